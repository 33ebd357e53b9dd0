/* What a solver prints, for a question of each kind. Either the question is refused with a reason,
 * or it gets a key that its own grader marks as right. */
#include "engine/bank/bank.h"
#include "engine/base/text.h"
#include "engine/judge/decide.h"
#include "engine/judge/solution.h"
#include "runner/observation.h"
#include "tests/fuzz/fuzz.h"

#define QUESTION(fields)                                                                           \
    "id: a\nparams: {n: [1, 2]}\nsolver: {language: python, code: 'print(${n})'}\n"                \
    "prompt: What is ${x}?\nexplanation: It is ${answer}.\n" fields

static const char *const questions[] = {
    QUESTION(""),
    QUESTION("type: nat\n"),
    QUESTION("compare: set\n"),
    QUESTION("compare: rows\n"),
    QUESTION("distractors: ['${x}', '$2.50$', 'no']\n"),
    QUESTION("options: ['1', '2.5', '${x}', 'yes']\n"),
    QUESTION("type: msq\noptions: [a, b, '1']\n"),
};

static bool check_question(const char *yaml, const GString *output) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(GPtrArray) read = bank_read_questions(yaml, strlen(yaml), "a.yaml", "", diagnostics);
    g_assert_cmpuint(read->len, ==, 1);
    g_autoptr(Verdict) verdict = verdict_new(read->pdata[0], 0);
    Trial *run = verdict->solver = trial_new(verdict->question->solver, NULL);
    run->answer = text_printable(output->str, -1);
    run->seen = observation_new();
    g_bytes_unref(run->seen->output);
    run->seen->output = g_bytes_new(output->str, output->len);
    g_ptr_array_set_size(verdict->mutants, (int)verdict->question->distractors->len);
    if (solution_apply(verdict, read->pdata[0], 0))
        verdict_decide(verdict);
    if (verdict->status != STATUS_OK) {
        g_assert_nonnull(verdict->message);
        return false;
    }
    assert_printable(verdict->answer);
    g_autofree char *key = item_key(verdict->key);
    g_assert_cmpint(item_grade(verdict->key, key), ==, GRADE_RIGHT);
    return true;
}

bool fuzz_one(const GString *input) {
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++)
        any |= check_question(questions[i], input);
    return any;
}
