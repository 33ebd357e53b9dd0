/* Every line is given as the learner's own, or else as code that they were shown. Nothing is quoted
 * from hidden code, so a compiler's full words, which have lines of the source, are never used. */
#include "engine/judge/test_evidence.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/judge/escapes.h"
#include "engine/markup/markdown.h"

#include <string.h>

enum { MOST_PLACES = 8, MOST_KEPT_BYTES = 4000, LINES_BEFORE_DIFFERENCE = 10 };

static char *as_markdown(const char *text) {
    GString *markdown = g_string_new(NULL);
    markdown_add_text(markdown, text);
    return g_string_free(markdown, false);
}

Evidence *evidence_of_no_grade(const char *fault) {
    Evidence *evidence = evidence_new();
    g_autofree char *words = as_markdown(fault);
    evidence_add_prose(evidence, "The answer has no mark yet, through no fault of its own: it %s.",
                       words);
    return evidence;
}

/* ---- Places --------------------------------------------------------------------------------- */

static bool is_hidden(const Submission *submission, const char *file) {
    return snippet_hides(&submission->trial->program->snippet, file);
}

/* Takes the text, which is Markdown. `entry` counts the tests that were run, from 1. */
static void add_place(json_t *places, const Submission *submission, const char *file, unsigned line,
                      unsigned entry, char *text) {
    json_t *place = json_pack("{so}", "text", text_take_to_json(text));
    unsigned own = file || entry ? 0 : submission_line(submission, line);
    if (entry && entry <= submission->tests->len)
        json_object_set_new(place, "test",
                            json_integer(submission_test_number(submission, entry - 1)));
    else if (is_hidden(submission, file))
        json_object_set_new(place, "hidden", json_true());
    else
        row_set_place(place, submission->trial, file, line, 0);
    if (own)
        json_object_set_new(place, "line", json_integer(own));
    else if (!file)
        json_object_del(place, "line");
    json_array_append_new(places, place);
}

/* An open bracket makes many errors in what follows the answer, so only the first of those is
 * given. Its words are left out if they are about hidden code, or about runkey's own. */
static void add_build_errors(json_t *places, const Submission *submission) {
    const Observation *seen = submission->trial->seen;
    bool told_of_others = false;
    for (unsigned i = 0; i < seen->remarks->len && json_array_size(places) < MOST_PLACES; i++) {
        const Remark *remark = &g_array_index(seen->remarks, Remark, i);
        bool own = !remark->file && !remark->entry && submission_line(submission, remark->line);
        if (remark->kind != REMARK_ERROR || (!own && told_of_others))
            continue;
        told_of_others |= !own;
        bool withheld =
            is_hidden(submission, remark->file) || (!own && strstr(remark->text, "runkey"));
        add_place(places, submission, remark->file, remark->line, remark->entry,
                  as_markdown(withheld ? "your answer does not fit it. Check your names and types, "
                                         "and that each bracket is closed."
                                       : remark->text));
    }
    if (json_array_size(places) == 0 && seen->cause)
        add_place(places, submission, NULL, seen->line, 0, as_markdown(seen->cause));
}

/* The failure's own text has the cause. */
static void add_fault(json_t *places, const Submission *submission, unsigned test) {
    const Observation *seen = submission_seen(submission, test);
    if (seen->line)
        add_place(places, submission, NULL, seen->line, 0, g_strdup(""));
    for (unsigned i = 0; i < seen->remarks->len && json_array_size(places) == 0; i++) {
        const Remark *remark = &g_array_index(seen->remarks, Remark, i);
        if (remark->kind == REMARK_ERROR && (remark->file || remark->entry))
            add_place(places, submission, remark->file, remark->line, remark->entry ? test + 1 : 0,
                      g_strdup(""));
    }
}

static char *describe_blocks(guint64 blocks, guint64 bytes, const char *more) {
    return g_strdup_printf("%" G_GUINT64_FORMAT " allocation%s, %" G_GUINT64_FORMAT " byte%s%s",
                           blocks, text_plural(blocks), bytes, text_plural(bytes), more);
}

static void add_counted_lines(json_t *places, const Submission *submission, unsigned test,
                              bool only_leaks) {
    const GArray *remarks = submission_seen(submission, test)->remarks;
    for (unsigned i = 0; i < remarks->len; i++) {
        const Remark *remark = &g_array_index(remarks, Remark, i);
        guint64 kept = remark->blocks - MIN(remark->freed, remark->blocks);
        if (remark->kind != REMARK_ALLOCATION || !remark->blocks || (only_leaks && !kept))
            continue;
        g_autofree char *leaks = g_strdup_printf(", %" G_GUINT64_FORMAT " never freed", kept);
        add_place(places, submission, remark->file, remark->line, remark->entry ? test + 1 : 0,
                  describe_blocks(remark->blocks, remark->bytes, only_leaks ? leaks : ""));
    }
}

/* "It escapes: its address is taken; it is returned; so it outlives the function's frame." */
static void add_reasons(GString *words, const Submission *submission, const json_t *site) {
    const json_t *escape, *step;
    for (size_t i = 0; (escape = json_array_get(json_object_get(site, "escapes"), i)); i++)
        for (size_t j = 0; (step = json_array_get(json_object_get(escape, "steps"), j)); j++) {
            bool hidden = is_hidden(submission, json_text(step, "file"));
            g_string_append(words, j ? "; " : ". It escapes: ");
            g_string_append(words, hidden ? "hidden code takes it" : json_text(step, "text"));
            if (hidden)
                break;
        }
}

static void add_sites(json_t *places, const Submission *submission, unsigned test) {
    Trial one = *submission->trial;
    one.seen = (Observation *)submission_seen(submission, test);
    one.answer = ""; /* only a trial with an answer has sites */
    json_auto_t *sites = escapes_site_rows(&one);
    const json_t *site;
    for (size_t i = 0; (site = json_array_get(sites, i)); i++) {
        const char *file = json_text(site, "file");
        const json_t *raw = json_array_get(json_object_get(one.seen->heap, "sites"), i);
        g_autoptr(GString) words = g_string_new(NULL);
        if (!is_hidden(submission, file))
            add_reasons(g_string_append(g_string_append(words, ": "), json_text(site, "text")),
                        submission, site);
        add_place(places, submission, file, json_integer_value(json_object_get(site, "line")),
                  json_object_get(json_object_get(raw, "place"), "statement") ? test + 1 : 0,
                  describe_blocks((guint64)json_number_value(json_object_get(site, "allocs")),
                                  (guint64)json_number_value(json_object_get(site, "bytes")),
                                  words->str));
    }
}

/* ---- The first failure ---------------------------------------------------------------------- */

static json_t *start_of(const char *text) {
    if (strlen(text) <= MOST_KEPT_BYTES)
        return text_to_json(text);
    const char *end = g_utf8_find_prev_char(text, text + MOST_KEPT_BYTES);
    return json_sprintf("%.*s…", (int)(end - text), text);
}

/* Of long outputs, what is kept starts a little before the first difference. */
static void set_outputs(json_t *failure, const char *expected, const char *actual) {
    size_t same = 0, start = 0;
    while (expected[same] && expected[same] == actual[same])
        same++;
    unsigned skipped = 0, lines = 0;
    for (size_t i = 0; i < same; i++)
        lines += expected[i] == '\n';
    while (lines - skipped > LINES_BEFORE_DIFFERENCE ||
           (skipped < lines && same - start > MOST_KEPT_BYTES / 2)) {
        start += strcspn(expected + start, "\n") + 1;
        skipped++;
    }
    json_object_update_new(failure, json_pack("{so so so*}", "expected", start_of(expected + start),
                                              "actual", start_of(actual + start), "skipped",
                                              skipped ? json_integer(skipped) : NULL));
}

static json_t *failure_of_test(const Item *item, const Submission *submission, unsigned index) {
    const ExerciseTest *test = submission->tests->pdata[index];
    const Observation *seen = submission_seen(submission, index);
    TestResult result = submission_result(submission, index, test, item->compare);
    json_t *places = json_array();
    json_t *failure =
        json_pack("{si so so}", "number", submission_test_number(submission, index), "text",
                  text_take_to_json(submission_fault(submission, index, test, item->compare)),
                  "places", places);
    if (result == TEST_FAULTED)
        add_fault(places, submission, index);
    else if (result == TEST_OVER_BUDGET && seen->heap)
        add_sites(places, submission, index);
    else if (result == TEST_OVER_BUDGET)
        add_counted_lines(places, submission, index,
                          budget_exceeded(test, submission_counts(submission, index)) ==
                              BUDGET_LEAKS);
    g_autofree char *actual = submission_output(submission, index);
    g_autofree char *errors = text_from_bytes(seen->errors);
    bool any_order = item->compare == COMPARE_SET || item->compare == COMPARE_ROWS;
    if (result != TEST_OVER_BUDGET)
        set_outputs(failure, test->expected, actual);
    if (*errors && result != TEST_FAULTED) /* a traceback may quote hidden code */
        json_object_set_new(failure, "errors", start_of(errors));
    if (result == TEST_WRONG_OUTPUT && !any_order)
        json_object_set_new(failure, "compare",
                            json_string(item->compare == COMPARE_EXACT ? "exact" : "lines"));
    return failure;
}

/* The cause is left to the places, since it may quote hidden code. */
static const char *describe_build(const Submission *submission) {
    Outcome outcome = submission->trial->outcome;
    return outcome == OUTCOME_COMPILE_ERROR ? "does not compile"
           : outcome == OUTCOME_UNDEFINED   ? "has undefined behaviour"
           : outcome == OUTCOME_VARIES      ? "depends on the compiler"
                                            : "could not be built";
}

static json_t *failure_of_build(const Submission *submission) {
    json_t *places = json_array();
    add_build_errors(places, submission);
    return json_pack("{ss so}", "text", describe_build(submission), "places", places);
}

/* ---- The block ------------------------------------------------------------------------------ */

static json_t *counts_of(const Submission *submission, unsigned index) {
    const ExerciseTest *test = submission->tests->pdata[index];
    const Observation *seen = submission_seen(submission, index);
    if (!submission->trial->counted || !seen || seen->outcome != OUTCOME_OK || seen->left_early)
        return NULL;
    json_t *counts = json_object();
    for (BudgetKind kind = 0; kind < BUDGET_COUNT; kind++) {
        if (test->budget[kind] < 0)
            continue;
        json_int_t yours = (json_int_t)budget_used(kind, submission_counts(submission, index));
        json_t *count =
            json_pack("{sI sI}", "yours", yours, "most", (json_int_t)test->budget[kind]);
        if (submission->scope == TESTS_ALL)
            json_object_set_new(count, "solution",
                                json_integer((json_int_t)budget_used(kind, test->counts)));
        json_object_set_new(counts, budget_name(kind), count);
    }
    return counts;
}

static json_t *row_of(const Item *item, const Submission *submission, unsigned index) {
    const ExerciseTest *test = submission->tests->pdata[index];
    char *fault = submission->trial->outcome == OUTCOME_OK
                      ? submission_fault(submission, index, test, item->compare)
                      : g_strdup(describe_build(submission));
    bool passed = !fault;
    return json_pack("{si sb sb so so* so* so* so*}", "number",
                     submission_test_number(submission, index), "hidden", test->hidden, "passed",
                     passed, "marks", text_take_to_json(fraction_exact(test->marks)), "run",
                     text_to_json(test->run), "input", test->input ? start_of(test->input) : NULL,
                     "fault", text_take_to_json(fault), "counts", counts_of(submission, index));
}

Evidence *evidence_of_tests(const Item *item, const Submission *submission) {
    json_t *rows = json_array();
    json_t *failure =
        submission->trial->outcome == OUTCOME_OK ? NULL : failure_of_build(submission);
    for (unsigned i = 0; i < submission->tests->len; i++) {
        json_array_append_new(rows, row_of(item, submission, i));
        if (!failure && !json_flag(json_array_get(rows, i), "passed"))
            failure = failure_of_test(item, submission, i);
    }
    Evidence *evidence = evidence_new();
    evidence_add_tests(evidence, rows,
                       json_pack("{ss si sb so*}", "language", item->language, "untried",
                                 item->exercise->tests->len - submission->tests->len, "checked",
                                 submission->scope != TESTS_SHOWN, "failure", failure));
    return evidence;
}
