/* Grades a batch of responses. Those that are code are built and run together. */
#include "engine/judge/grader.h"

#include "engine/base/error.h"
#include "engine/judge/test_evidence.h"
#include "engine/model/kinds.h"

#include <string.h>

/* What a run printed is held until it is assessed, so a large class goes a part at a time. */
enum { MOST_AT_ONCE = 512 };

bool item_takes_code(const Item *item) {
    return kind_rules(item->kind)->is_code;
}

static Assessment assessment_with_words(Grade grade, const char *words) {
    Assessment assessment = assessment_of(grade);
    assessment.evidence = evidence_new();
    evidence_add_prose(assessment.evidence, "%s", words);
    return assessment;
}

/* Gives NULL for a response that is assessed with no run. */
static char *code_to_run(Grading *grading) {
    if (!item_takes_code(grading->item)) {
        grading->assessment = assess(grading->item, grading->response);
        return NULL;
    }
    const char *response = grading->response ? grading->response : "";
    if (strlen(response) > MOST_SUBMISSION_BYTES) {
        g_autofree char *words = g_strdup_printf(
            "The answer is longer than %d KiB, so it was not run.", MOST_SUBMISSION_BYTES >> 10);
        grading->assessment = assessment_with_words(GRADE_WRONG, words);
        return NULL;
    }
    g_autofree char *code = submission_fill(response, grading->item->program);
    grading->assessment =
        *code ? assessment_of(GRADE_UNDECIDED)
              : assessment_with_words(GRADE_BLANK,
                                      "The answer is empty, so there is nothing to run.");
    return *code ? g_steal_pointer(&code) : NULL;
}

/* A stored item may come from anywhere, so its flags and compiler are checked as a bank's are. */
static bool is_fit_to_run(const Judge *judge, const Item *item, GError **error) {
    const Exercise *exercise = item->exercise;
    bool whole = item->program && exercise->solution && *exercise->solution && exercise->tests->len;
    for (unsigned i = 0; i < exercise->tests->len; i++)
        whole &= ((const ExerciseTest *)exercise->tests->pdata[i])->expected != NULL;
    if (!whole)
        return fail(error, "%s was stored without its tests", item->id);
    g_autoptr(Diagnostics) mistakes = diagnostics_new();
    judge_lint_program(judge, item->program, NULL, mistakes);
    for (unsigned i = 0; i < mistakes->len; i++) {
        const Diagnostic *mistake = mistakes->pdata[i];
        if (mistake->severity == SEVERITY_ERROR)
            return fail(error, "%s cannot be run: %s", item->id, mistake->message);
    }
    return true;
}

Submission *submission_for_item(const Judge *judge, const Item *item, const char *const *fills,
                                TestScope scope, GError **error) {
    if (!is_fit_to_run(judge, item, error))
        return NULL;
    Submission *submission = submission_new(item->program, item->exercise, fills, scope);
    submission->trial->about_outcome = scope == TESTS_ALL; /* even if the judge is quick */
    submission->trial->rows = submission_rows(item->compare);
    return submission;
}

static Assessment assess_run(const Item *item, const Submission *submission) {
    const Trial *trial = submission->trial;
    Fraction earned = fraction_of(0, 1), all = earned;
    bool passes = trial->outcome == OUTCOME_OK;
    for (unsigned i = 0; i < submission->runs->len; i++) {
        const ExerciseTest *test = i < submission->tests->len ? submission->tests->pdata[i] : NULL;
        TestResult result = submission_result(submission, i, test, item->compare);
        if (result == TEST_UNDECIDED) {
            g_autofree char *fault = submission_fault(submission, i, test, item->compare);
            return (Assessment){GRADE_UNDECIDED, fraction_of(0, 1), evidence_of_no_grade(fault)};
        }
        if (!test)
            break;
        passes &= result == TEST_PASSED;
        all = fraction_add(all, test->marks);
        earned = result == TEST_PASSED ? fraction_add(earned, test->marks) : earned;
    }
    Assessment assessment = assessment_of(passes ? GRADE_RIGHT : GRADE_WRONG);
    if (all.numerator > 0)
        assessment.score = fraction_divide(earned, all);
    assessment.evidence = evidence_of_tests(item, submission);
    return assessment;
}

static bool run_all(Judge *judge, Grading *gradings, char **codes, size_t count, TestScope scope,
                    GError **error) {
    g_autoptr(GPtrArray) submissions =
        g_ptr_array_new_with_free_func((GDestroyNotify)submission_free);
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        if (!codes[i])
            continue;
        Submission *submission = submission_for_item(
            judge, gradings[i].item, (const char *[]){codes[i], NULL}, scope, error);
        if (!submission)
            return false;
        g_ptr_array_add(submissions, submission);
        g_ptr_array_add(trials, submission->trial);
    }
    if (trials->len && !judge_try(judge, trials, error))
        return false;
    for (size_t i = 0, next = 0; i < count; i++)
        if (codes[i])
            gradings[i].assessment = assess_run(gradings[i].item, submissions->pdata[next++]);
    return true;
}

bool judge_assess_all(Judge *judge, Grading *gradings, size_t count, TestScope scope,
                      GError **error) {
    g_autoptr(GPtrArray) codes = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(codes, code_to_run(&gradings[i]));
    for (size_t start = 0, end = 0; start < count; start = end) {
        for (unsigned taken = 0; end < count && taken < MOST_AT_ONCE; end++)
            taken += codes->pdata[end] != NULL;
        if (!run_all(judge, gradings + start, (char **)codes->pdata + start, end - start, scope,
                     error))
            return false;
    }
    return true;
}

bool judge_assess(Judge *judge, const Item *item, const char *response, TestScope scope,
                  Assessment *assessment, GError **error) {
    Grading grading = {.item = item, .response = response};
    bool graded = judge_assess_all(judge, &grading, 1, scope, error);
    *assessment = grading.assessment;
    return graded;
}
