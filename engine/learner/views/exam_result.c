/* An exam's cover and its result, as lines and as JSON. */
#include "engine/learner/views/exam_result.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/learner/exam_marks.h"
#include "engine/learner/sitting.h"
#include "engine/markup/markdown.h"
#include "engine/model/kinds.h"
#include "engine/report/lines.h"
#include "runner/regex.h"

enum { NAME_WIDTH = 26, BAR_WIDTH = 14 };

static const char *const grade_words[] = {
    [GRADE_RIGHT] = "right",      [GRADE_WRONG] = "wrong",        [GRADE_BLANK] = "blank",
    [GRADE_UNREADABLE] = "blank", [GRADE_UNDECIDED] = "ungraded",
};

const char *exam_describe_grade(const Assessment *assessment) {
    bool earned = assessment->grade == GRADE_WRONG && assessment->score.numerator;
    return earned ? "partly" : grade_words[assessment->grade];
}

static void add_marking(Styled *lines, unsigned width, const Exam *exam) {
    unsigned told = 0;
    for (unsigned i = 0; i < exam->questions->len; i++) {
        const ExamQuestion *question = exam->questions->pdata[i];
        Kind kind = question->item->kind;
        if (!question->penalty.numerator || told >> kind & 1)
            continue;
        told |= 1U << kind;
        g_autofree char *share = fraction_exact(question->penalty);
        lines_say(lines, width, STYLE(PLAIN), "A wrong %s answer costs %s of its marks.",
                  kind_rules(kind)->adjective, share);
    }
    lines_say(lines, width, STYLE(PLAIN),
              "%s wrong answer costs nothing, and neither does a blank.", told ? "Any other" : "A");
}

void exam_add_cover(Styled *lines, unsigned width, const Exam *exam, const char *instructions) {
    g_autofree char *marks = marks_describe(exam->total);
    unsigned minutes = (unsigned)(exam_allowance(exam) / 60000);
    lines_say(lines, width, BOLD(HEADING), "%s", exam->title);
    lines_say(lines, width, STYLE(PLAIN), "%u question%s, %s, %u minute%s.", exam->questions->len,
              text_plural(exam->questions->len), marks, minutes, text_plural(minutes));
    lines_gap(lines);
    styled_add_markdown(lines, instructions ? instructions : "", width);
    lines_gap(lines);
    add_marking(lines, width, exam);
    lines_gap(lines);
    lines_say(
        lines, width, STYLE(PLAIN),
        "Each answer is saved as you give it. The clock keeps running if you leave, and the exam "
        "is submitted when time is up.");
}

char *exam_describe_question(const ExamQuestion *question) {
    g_autofree char *marks = marks_describe(question->marks);
    g_autofree char *cost = fraction_exact(fraction_multiply(question->marks, question->penalty));
    GString *text = g_string_new(marks);
    if (question->penalty.numerator)
        g_string_append_printf(text, " · -%s if wrong", cost);
    if (question->section)
        g_string_append_printf(text, " · %s", question->section);
    return g_string_free(text, false);
}

/* A line break in Markdown. */
#define BREAK "\\\n"

static void describe_disputes(GString *text, const Exam *exam) {
    for (unsigned i = 0; i < exam->questions->len; i++)
        if (((const ExamQuestion *)exam->questions->pdata[i])->item->disputed)
            g_string_append_printf(text,
                                   BREAK
                                   "The answer to question %u differs from its published key. The "
                                   "review says why.",
                                   i + 1);
}

char *exam_describe_result(const Exam *exam) {
    Marks marks = exam_marks(exam);
    g_autofree char *score = fraction_rounded(marks.score), *exact = fraction_exact(marks.score);
    g_autofree char *total = fraction_rounded(marks.total);
    g_autofree char *used = duration_format(exam->touched - exam->started.milliseconds);
    g_autofree char *allowed = duration_format(exam_allowance(exam));
    g_autofree char *lost = fraction_rounded(marks.penalties);
    g_autofree char *partly = g_strdup_printf("%u partly right, ", marks.partly);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "**Score: %s of %s**", score, total);
    if (marks.score.denominator > 1)
        g_string_append_printf(text, " (exactly %s)", exact);
    g_string_append_printf(text, ". Negative marks for wrong answers: %s", lost);
    g_string_append_printf(text, BREAK "%u right, %s%u wrong, %u not answered, in %s of %s.%s",
                           marks.right, marks.partly ? partly : "", marks.wrong - marks.partly,
                           marks.blank - marks.pending, used, allowed,
                           exam->touched >= exam->deadline ? " Time ran out." : "");
    if (marks.pending)
        g_string_append_printf(text,
                               BREAK "**The score is not final:** %u answer%s still to be graded. "
                                     "`runkey exam --review %d` tries again.",
                               marks.pending, marks.pending == 1 ? " is" : "s are",
                               (int)exam->number);
    describe_disputes(text, exam);
    return g_string_free(text, false);
}

char *exam_describe_revision(const Exam *exam) {
    g_autoptr(GArray) subjects = exam_marks_by_subject(exam);
    const Marks *first = &g_array_index(subjects, Marks, 0);
    unsigned missed = exam_marks(exam).missed;
    g_autofree char *lost = marks_describe(first->lost);
    GString *text = g_string_new(NULL);
    if (missed)
        g_string_printf(text, "Your %u mistake%s back in the quiz a day after the exam.", missed,
                        missed == 1 ? " comes" : "s come");
    if (missed && *first->topic) {
        g_string_append(text, BREAK "**Revise first:** ");
        markdown_add_code(text, first->topic);
        g_string_append_printf(text, ", where %u mistake%s cost %s.", first->missed,
                               first->missed == 1 ? "" : "s", lost);
    }
    return g_string_free(text, false);
}

static void add_revision(Styled *lines, unsigned width, const Exam *exam, const Marks *first,
                         const char *banks) {
    if (!first->missed)
        return;
    g_autofree char *revision = exam_describe_revision(exam);
    g_autofree char *topic = exam_quote_word(first->topic);
    lines_gap(lines);
    styled_add_markdown(lines, revision, width);
    lines_printf(lines, STYLE(CODE), "  runkey quiz --mistakes%s%s%s\n",
                 *first->topic ? " --topic " : "", *first->topic ? topic : "", banks);
}

char *exam_quote_word(const char *word) {
    return regex_occurs("^[\\w./+-]+$", word) ? g_strdup(word) : g_shell_quote(word);
}

static void add_topic(Styled *lines, const Marks *marks) {
    g_autofree char *score = fraction_rounded(marks->score),
                    *total = fraction_rounded(marks->total);
    g_autofree char *time = duration_format(marks->milliseconds);
    double most = fraction_value(marks->total);
    lines_cell(lines, NAME_WIDTH, STYLE(PLAIN), *marks->topic ? marks->topic : "(no topic)");
    styled_add(lines, " ", STYLE(PLAIN));
    lines_bar(lines, BAR_WIDTH, STYLE(GOOD), most ? fraction_value(marks->score) / most : 0);
    lines_printf(lines, STYLE(PLAIN), " %6s of %-5s %8s\n", score, total, time);
}

static void add_question(Styled *lines, unsigned number, const ExamQuestion *question) {
    Grade grade = question->assessment.grade;
    g_autofree char *score = fraction_rounded(exam_question_score(question));
    g_autofree char *time = duration_format(question->milliseconds);
    Role role = grade == GRADE_RIGHT ? ROLE_GOOD : grade == GRADE_WRONG ? ROLE_BAD : ROLE_FAINT;
    lines_printf(lines, STYLE(FAINT), "%3u ", number);
    lines_cell(lines, NAME_WIDTH + BAR_WIDTH - 3, STYLE(PLAIN), question->item->id);
    lines_printf(lines, (Style){.role = role}, " %6s %-8s", score,
                 exam_describe_grade(&question->assessment));
    lines_printf(lines, STYLE(PLAIN), " %8s\n", time);
}

void exam_add_result(Styled *lines, unsigned width, const Exam *exam, const char *banks) {
    g_autofree char *result = exam_describe_result(exam);
    g_autoptr(GArray) subjects = exam_marks_by_subject(exam);
    styled_add_markdown(lines, result, width);
    add_revision(lines, width, exam, &g_array_index(subjects, Marks, 0), banks);
    lines_heading(lines, "Marks by subject");
    for (unsigned i = 0; i < subjects->len; i++)
        add_topic(lines, &g_array_index(subjects, Marks, i));
}

void exam_add_marks(Styled *lines, const Exam *exam) {
    lines_heading(lines, "Marks and time by question");
    for (unsigned i = 0; i < exam->questions->len; i++)
        add_question(lines, i + 1, exam->questions->pdata[i]);
}

char *exam_describe_score(const ExamQuestion *question) {
    g_autofree char *score = fraction_rounded(exam_question_score(question));
    g_autofree char *marks = marks_describe(question->marks);
    g_autofree char *time = duration_format(question->milliseconds);
    return exam_question_is_pending(question)
               ? g_strdup("")
               : g_strdup_printf("Scored %s of %s. Time spent: %s.", score, marks, time);
}

/* ---- JSON ----------------------------------------------------------------------------------- */

static json_t *topic_json(const Marks *marks) {
    return json_pack("{ss sf sf si si si sf}", "topic", marks->topic, "score",
                     fraction_value(marks->score), "total", fraction_value(marks->total), "right",
                     marks->right, "wrong", marks->wrong, "blank", marks->blank, "seconds",
                     marks->milliseconds / 1e3);
}

static json_t *topics_json(GArray *taken) {
    g_autoptr(GArray) marks = taken;
    json_t *topics = json_array();
    for (unsigned i = 0; i < marks->len; i++)
        json_array_append_new(topics, topic_json(&g_array_index(marks, Marks, i)));
    return topics;
}

static json_t *question_json(unsigned number, const ExamQuestion *question) {
    const Item *item = question->item;
    return json_pack(
        "{si ss ss? ss? so ss sf sf sf ss*}", "number", number, "id", item->id, "topic",
        item->topic, "response", question->response, "key", text_take_to_json(item_key(item)),
        "grade", exam_describe_grade(&question->assessment), "score",
        fraction_value(exam_question_score(question)), "marks", fraction_value(question->marks),
        "seconds", question->milliseconds / 1e3, "source_url", item->source_url);
}

json_t *exam_heading_to_json(const Exam *exam) {
    return json_pack(
        "{sI ss so sf so sf}", "number", (json_int_t)exam->number, "title", exam->title, "date",
        text_take_to_json(day_format(moment_day(exam->started), "%F")), "score",
        fraction_value(exam->score), "exact_score", text_take_to_json(fraction_exact(exam->score)),
        "total", fraction_value(exam->total));
}

json_t *exam_result_to_json(const Exam *exam) {
    json_t *json = exam_heading_to_json(exam), *questions = json_array();
    for (unsigned i = 0; i < exam->questions->len; i++)
        json_array_append_new(questions, question_json(i + 1, exam->questions->pdata[i]));
    json_object_set_new(json, "lost_to_guessing",
                        json_real(fraction_value(exam_marks(exam).penalties)));
    json_object_set_new(json, "topics", topics_json(exam_marks_by_topic(exam)));
    json_object_set_new(json, "subjects", topics_json(exam_marks_by_subject(exam)));
    json_object_set_new(json, "questions", questions);
    return json;
}
