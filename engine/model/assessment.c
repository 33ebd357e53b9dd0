/* Assesses a response, and turns an assessment into marks and into its stored form. */
#include "engine/model/assessment.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

static const char *const stored_grades[] = {
    [GRADE_RIGHT] = "right",           [GRADE_WRONG] = "wrong",         [GRADE_BLANK] = "blank",
    [GRADE_UNREADABLE] = "unreadable", [GRADE_UNDECIDED] = "undecided", NULL,
};

Assessment assess(const Item *item, const char *response) {
    return assessment_of(item_grade(item, response));
}

Assessment assessment_of(Grade grade) {
    return (Assessment){.grade = grade, .score = fraction_of(grade == GRADE_RIGHT, 1)};
}

void assessment_clear(Assessment *assessment) {
    g_clear_pointer(&assessment->evidence, evidence_free);
}

Fraction assessment_marks(const Assessment *assessment, Fraction marks, Fraction penalty) {
    bool penalised = assessment->grade == GRADE_WRONG && !assessment->score.numerator;
    Fraction share = penalised ? fraction_subtract(assessment->score, penalty) : assessment->score;
    return fraction_multiply(marks, share);
}

bool response_is_readable(const Item *item, const char *response) {
    return item_grade(item, response) != GRADE_UNREADABLE;
}

bool response_is_answer(const Item *item, const char *response) {
    Grade grade = item_grade(item, response);
    return grade != GRADE_BLANK && grade != GRADE_UNREADABLE;
}

char *assessment_write(const Assessment *assessment) {
    json_auto_t *json = json_pack("{s:s, s:o, s:o*}", "grade", stored_grades[assessment->grade],
                                  "score", text_take_to_json(fraction_exact(assessment->score)),
                                  "evidence", evidence_to_json(assessment->evidence));
    return json_dumps(json, JSON_COMPACT);
}

bool assessment_read(const char *text, Assessment *assessment) {
    json_auto_t *json = json_loads(text, 0, NULL);
    const char *grade, *score;
    json_t *evidence = NULL;
    if (json_unpack(json, "{s:s, s:s, s?o}", "grade", &grade, "score", &score, "evidence",
                    &evidence) != 0 ||
        text_index(stored_grades, grade) < 0)
        return false;
    assessment_clear(assessment);
    assessment->grade = text_index(stored_grades, grade);
    assessment->evidence = evidence ? evidence_from_json(evidence) : NULL;
    return fraction_parse(score, &assessment->score) && (!evidence || assessment->evidence);
}
