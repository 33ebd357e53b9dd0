/* An answer that is typed as text. */
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/model/kinds.h"
#include "runner/regex.h"

#include <string.h>

char *response_plain(const char *response) {
    g_autofree char *plain = typography_undo(response, "");
    return text_squeeze(plain);
}

bool item_answers_equal(const Item *item, const char *answer, const char *typed) {
    Matching how = {.rule = item->compare,
                    .listed = item->listed,
                    .any_layout = true,
                    .cited = item->basis == BASIS_CITED};
    return answer_closeness(answer, typed, how) > 0;
}

bool typed_is_accepted(const Item *item, const char *response) {
    for (GStrv text = item->accepted; text && *text; text++)
        if (item_answers_equal(item, *text, response))
            return true;
    return false;
}

static Grade grade_by_pattern(const char *pattern, const char *response, bool exact) {
    static const Grade grades[] = {
        [REGEX_NO] = GRADE_WRONG, [REGEX_YES] = GRADE_RIGHT, [REGEX_UNDECIDED] = GRADE_UNDECIDED};
    g_autofree char *text = answer_comparable(response, exact);
    return grades[regex_match_whole(pattern, text, strlen(text))];
}

/* A pattern may spell out its line breaks, so it sees the response both as typed and squeezed. */
static Grade grade_by_accept(const Item *item, const char *response) {
    Grade as_typed = grade_by_pattern(item->accept, response, true);
    if (item->compare == COMPARE_EXACT || as_typed == GRADE_RIGHT)
        return as_typed;
    Grade squeezed = grade_by_pattern(item->accept, response, false);
    return squeezed == GRADE_WRONG ? as_typed : squeezed;
}

static Grade grade(const Item *item, const char *response) {
    g_autofree char *plain = typography_undo(response, "");
    bool says_none = lists_equal(plain, NO_OUTPUT) || lists_equal(plain, "no output");
    if (typed_is_accepted(item, response) || (says_none && typed_is_accepted(item, "")))
        return GRADE_RIGHT;
    Grade as_typed = item->accept ? grade_by_accept(item, response) : GRADE_WRONG;
    bool again = item->accept && as_typed == GRADE_WRONG && !g_str_equal(plain, response);
    return again ? grade_by_accept(item, plain) : as_typed;
}

static char *key(const Item *item) {
    if (item->answer && answers_equal(item->answer, "", item->compare == COMPARE_EXACT))
        return g_strdup(item->compare == COMPARE_SET             ? "{}"
                        : rule_is_for_collections(item->compare) ? "no rows"
                                                                 : NO_OUTPUT);
    if (item_grade(item, item->answer) == GRADE_RIGHT)
        return g_strdup(item->answer);
    return g_strdup(item->accepted && item->accepted[0] ? item->accepted[0] : item->answer);
}

static const char *missing_key(const Item *item) {
    return (item->accepted && item->accepted[0]) || item->accept ? NULL : "accepted";
}

const KindRules kind_typed = {
    .is_text = true,
    .gate_penalty = {0, 1},
    .grade = grade,
    .key = key,
    .missing_key = missing_key,
    .instruction = "Type the answer",
    .adjective = "typed",
    .paper_instruction = "write the answer",
    .paper_adjective = "short",
    .page_instruction = "Your answer",
};
