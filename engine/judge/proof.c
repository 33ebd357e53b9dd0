/* The steps from an exercise's runs to its key. */
#include "engine/judge/proof.h"

#include "engine/base/text.h"
#include "engine/judge/decide.h"
#include "engine/judge/mutants.h"
#include "engine/markup/markdown.h"
#include "engine/model/kinds.h"

enum { MOST_MUTANTS = 8, MOST_NAMED_MUTANTS = 3, MUTANT_MS = 500 };

static bool is_sound_exercise(const Verdict *verdict) {
    return verdict->model && verdict->status == STATUS_OK;
}

void proof_plan(Verdict *verdict) {
    const Question *question = verdict->question;
    verdict->model = submission_new(question->program, question->exercise,
                                    (const char *const *)question->exercise->solution, TESTS_ALL);
}

/* ---- The solution --------------------------------------------------------------------------- */

static bool take_budget(Verdict *verdict, unsigned index) {
    const Exercise *exercise = verdict->question->exercise;
    ExerciseTest *test = exercise->tests->pdata[index];
    test->counts = submission_counts(verdict->model, index);
    for (BudgetKind kind = 0; kind < BUDGET_COUNT; kind++) {
        gint64 most = exercise->budget[kind];
        gint64 used = (gint64)budget_used(kind, test->counts);
        test->budget[kind] = most == BUDGET_OF_SOLUTION ? used : most;
        if (most >= 0 && used > most)
            return verdict_fail(verdict, REASON_OVER_BUDGET, exercise->budget_at,
                                "fix the solution, raise the budget, or write `solution` for it",
                                "the solution is over its own budget in test %u: `%s` is "
                                "%" G_GINT64_FORMAT ", and the budget is %" G_GINT64_FORMAT,
                                index + 1, budget_name(kind), used, most);
    }
    return true;
}

/* Tests that print nothing can still reject an answer, if the question shows that they do. */
static bool can_fail_without_output(const Question *question) {
    const Exercise *exercise = question->exercise;
    return question->program->silent || exercise_has_budget(exercise) || exercise->starter ||
           exercise->wrong || question->options->len > 0;
}

static bool take_results(Verdict *verdict) {
    Question *question = verdict->question;
    const GPtrArray *tests = question->exercise->tests;
    g_autoptr(GString) printed = g_string_new(NULL);
    bool prints = false;
    for (unsigned i = 0; i < tests->len; i++) {
        ExerciseTest *test = tests->pdata[i];
        if (submission_result(verdict->model, i, NULL, question->compare) != TEST_PASSED)
            return proof_fail_test(verdict, i);
        if (!take_budget(verdict, i))
            return false;
        test->expected = submission_output(verdict->model, i);
        prints |= !answers_equal(test->expected, "", false);
        g_string_append_printf(printed, "%s%s", i ? " | " : "", test->expected);
    }
    if (!prints && !can_fail_without_output(question))
        return verdict_fail(verdict, REASON_NO_ANSWER, question->exercise->solution_at,
                            "print each test's result; if the tests fail by crashing, as with "
                            "assert, add a `wrong` answer that shows it",
                            "the solution prints nothing in any test");
    const Observation *first = submission_seen(verdict->model, 0);
    if (first->tables && question->compare == COMPARE_WORDS)
        question->compare = first->ordered ? COMPARE_ORDERED_ROWS : COMPARE_ROWS;
    proof_add_doubts(verdict);
    verdict->printed = g_strdup(printed->str);
    return true;
}

/* ---- Other answers -------------------------------------------------------------------------- */

typedef enum { ROLE_OPTION, ROLE_STARTER, ROLE_WRONG, ROLE_MUTANT } AnswerRole;

typedef struct {
    Verdict *verdict;
    AnswerRole role;
    GStrv fills;
    Position at;
    char *name;      /* of a mutant */
    Program program; /* borrows all that it points to */
    Submission *submission;
} OtherAnswer;

static void other_free(void *data) {
    OtherAnswer *other = data;
    submission_free(other->submission);
    g_strfreev(other->fills);
    g_free(other->name);
    g_free(other);
}

static OtherAnswer *add_other(GPtrArray *others, Verdict *verdict, AnswerRole role, char **fills,
                              Position at) {
    OtherAnswer *other = g_new(OtherAnswer, 1);
    *other =
        (OtherAnswer){verdict, role, g_strdupv(fills), at, .program = *verdict->question->program};
    g_ptr_array_add(others, other);
    return other;
}

static TestResult result_of(const OtherAnswer *other, unsigned test) {
    const Question *question = other->verdict->question;
    return submission_result(other->submission, test, question->exercise->tests->pdata[test],
                             question->compare);
}

/* The first test that it does not pass, or -1. */
static int failed_test(const OtherAnswer *other) {
    for (unsigned i = 0; i < other->submission->tests->len; i++)
        if (result_of(other, i) != TEST_PASSED)
            return (int)i;
    return -1;
}

static Trial *submit(OtherAnswer *other, bool quick) {
    const Question *question = other->verdict->question;
    submission_free(other->submission);
    other->submission = submission_new(&other->program, question->exercise,
                                       (const char *const *)other->fills, TESTS_ALL);
    Trial *trial = other->submission->trial;
    trial->compiler = other->verdict->model->trial->compiler;
    trial->rows = submission_rows(question->compare);
    trial->quick = quick;
    trial->about_outcome = !quick;
    return trial;
}

/* Most answers fail in a plain run, so only the rest are cross-checked. An option always is, since
 * the learner is told how it failed. */
static bool try_others(Judge *judge, const GPtrArray *others, GError **error) {
    for (int quick = true; quick >= false; quick--) {
        g_autoptr(GPtrArray) batch = g_ptr_array_new();
        for (unsigned i = 0; i < others->len; i++) {
            OtherAnswer *other = others->pdata[i];
            if (other->role == ROLE_OPTION ? !quick : quick || failed_test(other) < 0)
                g_ptr_array_add(batch, submit(other, quick));
        }
        if (batch->len > 0 && !judge_try(judge, batch, error))
            return false;
    }
    for (unsigned i = 0; i < others->len; i++) {
        const OtherAnswer *other = others->pdata[i];
        other->verdict->ran_others |= !other->submission->trial->cached;
    }
    return true;
}

static void add_answers(GPtrArray *others, Verdict *verdict) {
    const Exercise *exercise = verdict->question->exercise;
    const GPtrArray *options = verdict->question->options;
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        add_other(others, verdict, ROLE_OPTION, option->fill, option->at);
    }
    if (exercise->starter)
        add_other(others, verdict, ROLE_STARTER, (char *[]){exercise->starter, NULL},
                  exercise->starter_at);
    for (unsigned i = 0; i < exercise->wrong_at->len; i++)
        add_other(others, verdict, ROLE_WRONG, (char *[]){exercise->wrong[i], NULL},
                  g_array_index(exercise->wrong_at, Position, i));
}

static char *describe_failure(const OtherAnswer *other, unsigned index) {
    const Question *question = other->verdict->question;
    const ExerciseTest *test = question->exercise->tests->pdata[index];
    g_autofree char *fault = submission_fault(other->submission, index, test, question->compare);
    if (question->exercise->tests->len == 1 || result_of(other, index) == TEST_NOT_BUILT)
        return g_strdup_printf("It %s.", fault);
    return g_strdup_printf("In test %u it %s.", index + 1, fault);
}

static void add_choice(const OtherAnswer *other, int failed) {
    Verdict *verdict = other->verdict;
    const Option *option = verdict->question->options->pdata[verdict->key->choices->len];
    g_autofree char *text = answer_from_text(option->text);
    Choice *choice = choice_add(verdict, text, option->rule == OPTION_TEXT);
    choice->right = failed < 0;
    choice->pinned = option->pinned;
    GString *why = g_string_new(option->why);
    g_autofree char *failure = failed < 0 ? NULL : describe_failure(other, failed);
    g_string_truncate(why, strlen(g_strchomp(why->str)));
    if (failure)
        markdown_add_text(g_string_append(why, why->len ? " " : ""), failure);
    choice->why = g_string_free(why, why->len == 0);
}

static void conclude_answer(const OtherAnswer *other) {
    Verdict *verdict = other->verdict;
    int failed = failed_test(other);
    if (failed >= 0 && result_of(other, failed) == TEST_UNDECIDED)
        verdict_fail(verdict, REASON_BROKEN, other->at,
                     "the question is not at fault: try again, or see `runkey doctor`",
                     "runkey could not finish the run of this answer");
    if (other->role == ROLE_OPTION)
        add_choice(other, failed);
    else if (failed < 0)
        verdict_fail(verdict, REASON_WEAK_TESTS, other->at,
                     "add a test that it fails, or a `budget` that it is over",
                     "%s passes every test",
                     other->role == ROLE_STARTER ? "the starter" : "a `wrong` answer");
    else if (other->role == ROLE_WRONG && result_of(other, failed) == TEST_NOT_BUILT &&
             !answers_equal(other->fills[0], "", false))
        diagnostic_help(diagnostics_add(verdict->diagnostics, SEVERITY_WARNING,
                                        verdict->question->file, other->at,
                                        "this `wrong` answer does not compile"),
                        "fix it, or it shows nothing about the tests");
}

static bool check_choices(Verdict *verdict) {
    const Question *question = verdict->question;
    Position at = ((const Option *)question->options->pdata[0])->at;
    guint32 right = choices_right(verdict->key);
    g_autofree char *letters = item_write_letters(right);
    if (!right)
        return verdict_fail(verdict, REASON_NO_OPTION, at, "add the solution to the options",
                            "no option passes every test");
    if (!kind_rules(question->kind)->takes_several && (right & (right - 1)))
        return verdict_fail(verdict, REASON_SEVERAL_OPTIONS, at,
                            "add a test that tells them apart, or say `type: msq`",
                            "more than one option passes every test: %s", letters);
    return true;
}

static void complete_key(Verdict *verdict) {
    const Question *question = verdict->question;
    Exercise *exercise = members_copy(&exercise_layout, question->exercise, NULL);
    g_clear_pointer(&exercise->wrong, g_strfreev);
    g_array_set_size(exercise->wrong_at, 0);
    verdict->key->exercise = exercise;
    g_autofree char *solution = g_strjoinv(" … ", exercise->solution);
    verdict->answer = answer_from_text(solution);
}

bool judge_prove_exercises(Judge *judge, const GPtrArray *verdicts, GError **error) {
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(other_free);
    for (unsigned i = 0; i < verdicts->len; i++)
        if (is_sound_exercise(verdicts->pdata[i]) && take_results(verdicts->pdata[i]))
            add_answers(others, verdicts->pdata[i]);
    if (!try_others(judge, others, error))
        return false;
    for (unsigned i = 0; i < others->len; i++)
        conclude_answer(others->pdata[i]);
    for (unsigned i = 0; i < verdicts->len; i++) {
        Verdict *verdict = verdicts->pdata[i];
        if (is_sound_exercise(verdict) &&
            (!verdict->question->options->len || check_choices(verdict)))
            complete_key(verdict);
    }
    return true;
}

/* ---- Mutants -------------------------------------------------------------------------------- */

static bool is_accepted(const Exercise *exercise, const char *name) {
    for (GStrv text = exercise->equivalent; text && *text; text++)
        if (answers_equal(*text, name, false))
            return true;
    return false;
}

/* Mutants often loop forever, so they get little time. At worst, that loses a warning. */
static void add_mutants(GPtrArray *others, Verdict *verdict) {
    const Question *question = verdict->question;
    const Exercise *exercise = question->exercise;
    const char *solution = exercise->solution[0], *language = question->program->language;
    g_autoptr(GArray) mutants = solution_mutants(solution, language, MOST_MUTANTS);
    for (unsigned i = 0; i < mutants->len; i++) {
        const SolutionMutant *mutant = &g_array_index(mutants, SolutionMutant, i);
        if (is_accepted(exercise, mutant->name))
            continue;
        OtherAnswer *other = add_other(others, verdict, ROLE_MUTANT, (char *[]){mutant->code, NULL},
                                       proof_locate(exercise->solution_at, mutant->line));
        Limits *limits = &other->program.snippet.limits;
        limits->milliseconds = limits->milliseconds ? limits->milliseconds : MUTANT_MS;
        other->name = g_strdup(mutant->name);
    }
}

static void warn_of_mutant(const OtherAnswer *other) {
    const Verdict *verdict = other->verdict;
    g_autoptr(GString) quoted = g_string_new(other->name);
    g_string_replace(quoted, "'", "''", 0);
    diagnostic_help(
        diagnostics_add(verdict->diagnostics, SEVERITY_WARNING, verdict->question->file, other->at,
                        "the tests may be weak: a mutant of the solution passes them "
                        "all: `%s`",
                        other->name),
        "add a test that it fails; or, if it is right too, add '%s' to `equivalent`", quoted->str);
}

bool judge_try_mutants(Judge *judge, Verdict *const *verdicts, size_t count, GError **error) {
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(other_free);
    for (size_t i = 0; i < count; i++) {
        Verdict *verdict = verdicts[i];
        if (is_sound_exercise(verdict) && !verdict->quick && verdict->question->options->len == 0)
            add_mutants(others, verdict);
    }
    if (!try_others(judge, others, error))
        return false;
    for (unsigned i = 0, named = 0; i < others->len; i++) {
        const OtherAnswer *other = others->pdata[i];
        named *= i > 0 && ((const OtherAnswer *)others->pdata[i - 1])->verdict == other->verdict;
        if (failed_test(other) < 0 && named++ < MOST_NAMED_MUTANTS)
            warn_of_mutant(other);
    }
    return true;
}
