/* A trace takes two trials: the key's, which says what the program does, and a recorded one. */
#include "engine/base/text.h"
#include "engine/trace/agree.h"
#include "engine/trace/trace.h"

#include <string.h>

static Trace *label(Trace *trace, const char *language, const char *code) {
    if (trace) {
        trace->language = g_strdup(language);
        trace->code = g_strdup(code);
    }
    return trace;
}

static bool try_one(Judge *judge, Trial *trial, GError **error) {
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    g_ptr_array_add(trials, trial);
    return judge_try(judge, trials, error);
}

static Trace *refuse_for_outcome(const Trial *key) {
    if (key->seen && key->seen->own_outcome == OUTCOME_COMPILE_ERROR)
        return trace_refused("it does not compile: %s", key->seen->cause);
    g_autofree char *words = key->seen ? trial_describe_outcome(key) : g_strdup(key->fault);
    return trace_refused("%s", words);
}

static Trace *trace_of_trial(Judge *judge, const Trial *key, GError **error) {
    g_autoptr(Trial) recorded = trial_to_record(key);
    if (!recorded)
        return refuse_for_outcome(key);
    return try_one(judge, recorded, error) ? trace_agreeing_with(key, recorded->seen) : NULL;
}

/* Most programs end well, so one is recorded while its key is still being checked. A fault needs
 * another recording, which knows to look for it. */
static Trace *trace_of_new_trial(Judge *judge, Trial *key, GError **error) {
    g_autoptr(Trial) early = trial_new(key->program, key->code);
    early->compiler = key->compiler;
    early->traced = true;
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    g_ptr_array_add(trials, key);
    g_ptr_array_add(trials, early);
    if (!judge_try(judge, trials, error))
        return NULL;
    bool serves = key->seen &&
                  (key->seen->own_outcome == OUTCOME_OK || key->seen->own_outcome == OUTCOME_LIMIT);
    Trace *trace =
        serves ? trace_agreeing_with(key, early->seen) : trace_of_trial(judge, key, error);
    return label(trace, key->program->language, trial_code(key));
}

Trace *trace_of_program(Judge *judge, const Program *program, const char *compiler,
                        GError **error) {
    g_autoptr(Trial) key = trial_new(program, NULL);
    key->compiler = compiler;
    return trace_of_new_trial(judge, key, error);
}

static Trace *refuse_for_basis(Basis basis) {
    if (basis == BASIS_SOLVED)
        return trace_refused("its key comes from a solver, and it shows no code");
    return trace_refused(basis == BASIS_WITNESS
                             ? "each of its statements is checked by a separate program"
                             : "its key is cited, and comes from no run");
}

Trace *trace_of_question(Judge *judge, const Question *question, guint64 variant, GError **error) {
    if (!question->program)
        return refuse_for_basis(question_basis(question));
    g_autoptr(Verdict) verdict = judge_case(judge, question, variant, error);
    if (!verdict)
        return NULL;
    Trace *trace = verdict->own ? trace_of_trial(judge, verdict->own, error)
                                : trace_refused("%s", verdict->message);
    const Program *program = verdict->question->program;
    return label(trace, program->language, program->snippet.code);
}

/* ---- Exercises ------------------------------------------------------------------------------ */

static unsigned choose_test(const Item *item, const Submission *submission, int test) {
    const GPtrArray *tests = submission->tests;
    for (unsigned i = 0; i < tests->len; i++)
        if (test == FIRST_FAILING_TEST
                ? submission_result(submission, i, tests->pdata[i], item->compare) != TEST_PASSED
                : submission_test_number(submission, i) == (unsigned)test + 1)
            return i;
    return test == FIRST_FAILING_TEST ? 0 : tests->len;
}

static void name_test(Trace *trace, const Submission *submission, unsigned index) {
    const ExerciseTest *test = submission->tests->pdata[index];
    g_autofree char *run = text_squeeze(test->run ? test->run : "");
    g_autofree char *sentence = g_strdup_printf(
        "This is test %u%s%s", submission_test_number(submission, index), *run ? ": " : ".", run);
    trace_add_note(trace, sentence);
}

/* The recording must agree with the test's own run. */
static Trace *trace_of_test(Judge *judge, const Submission *submission, unsigned index,
                            GError **error) {
    if (index >= submission->tests->len)
        return trace_refused("no such test is shown");
    Trial key = *submission->trial;
    if (!submission_seen(submission, index))
        return key.seen ? trace_refused("it could not be built") : refuse_for_outcome(&key);
    key.seen = (Observation *)submission_seen(submission, index);
    key.outcome = trial_outcome_of(&key, key.seen);
    g_autoptr(GArray) one = g_array_new(false, false, sizeof(TestRun));
    key.tests = g_array_append_val(one, g_array_index(submission->runs, TestRun, index));
    Trace *trace = trace_of_trial(judge, &key, error);
    if (trace && !trace->reason)
        name_test(trace, submission, index);
    else if (trace && key.outcome == OUTCOME_UNDEFINED)
        text_set(&trace->reason, trial_describe_outcome(&key));
    return trace;
}

Trace *trace_of_answer(Judge *judge, const Item *item, const char *response, TestScope scope,
                       int test, GError **error) {
    if (response && strlen(response) > MOST_SUBMISSION_BYTES)
        return label(trace_refused("the answer is too long"), item->language, "");
    g_autofree char *code =
        response && item_takes_code(item) ? submission_fill(response, item->program) : NULL;
    const char *const *fills =
        code ? (const char *const[]){code, NULL} : (const char *const *)item->exercise->solution;
    g_autoptr(Submission) submission = submission_for_item(judge, item, fills, scope, error);
    if (!submission || !try_one(judge, submission->trial, error))
        return NULL;
    Trace *trace = trace_of_test(judge, submission, choose_test(item, submission, test), error);
    return label(trace, item->language, submission->trial->code);
}

/* ---- Items ---------------------------------------------------------------------------------- */

/* A stored item may come from anywhere, so its flags and compiler are checked as a bank's are. */
static Trace *refuse_if_unfit(const Judge *judge, const Item *item) {
    if (!item->program)
        return item->basis == BASIS_RUN
                   ? trace_refused("it was saved without the settings needed to run its code")
                   : refuse_for_basis(item->basis);
    g_autoptr(Diagnostics) mistakes = diagnostics_new();
    judge_lint_program(judge, item->program, NULL, mistakes);
    return mistakes->len ? trace_refused("%s", ((const Diagnostic *)mistakes->pdata[0])->message)
                         : NULL;
}

static bool gives_the_key(const Trial *trial, const Item *item) {
    return !trial->seen || outcome_is_cut_short(trial->outcome) ||
           g_str_equal(outcome_names[trial->outcome], item->answer) ||
           (trial->answer && item_answers_equal(item, item->answer, trial->answer));
}

static Trial *key_trial(const Item *item, const char *code) {
    Trial *key = trial_new(item->program, code);
    key->patient |= !code && g_str_equal(item->answer, outcome_names[OUTCOME_TIMEOUT]);
    return key;
}

static void add_key_trials(GPtrArray *keys, const Item *item, bool with_mutants) {
    g_ptr_array_add(keys, key_trial(item, NULL));
    for (unsigned i = 0; with_mutants && i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        if (choice->mutant)
            g_ptr_array_add(keys, key_trial(item, choice->mutant));
    }
}

/* The recorded trial of each key that can have one. */
static GHashTable *record_all(Judge *judge, const GPtrArray *keys, GError **error) {
    g_autoptr(GHashTable) recorded =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)trial_free);
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    if (!judge_try(judge, keys, error))
        return NULL;
    for (unsigned i = 0; i < keys->len; i++) {
        Trial *trial = trial_to_record(keys->pdata[i]);
        if (!trial)
            continue;
        g_ptr_array_add(trials, trial);
        g_hash_table_insert(recorded, keys->pdata[i], trial);
    }
    return judge_try(judge, trials, error) ? g_steal_pointer(&recorded) : NULL;
}

static Trace *trace_of_key(const Item *item, const Trial *key, GHashTable *all_recorded) {
    if (!gives_the_key(key, item))
        return trace_refused("with %s, its code no longer gives the key", key->toolchain_name);
    const Trial *recorded = g_hash_table_lookup(all_recorded, key);
    return recorded ? trace_agreeing_with(key, recorded->seen) : refuse_for_outcome(key);
}

GPtrArray *trace_of_items(Judge *judge, const GPtrArray *items, bool with_mutants, GError **error) {
    g_autoptr(GPtrArray) traces = g_ptr_array_new_with_free_func((GDestroyNotify)trace_free);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    g_autofree unsigned *places = g_new(unsigned, items->len);
    for (unsigned i = 0; i < items->len; i++) {
        places[i] = keys->len;
        const Item *item = items->pdata[i];
        Trace *known = item->exercise ? trace_of_answer(judge, item, NULL, TESTS_ALL,
                                                        FIRST_FAILING_TEST, error)
                                      : refuse_if_unfit(judge, item);
        if (item->exercise && !known)
            return NULL;
        g_ptr_array_add(traces, known);
        if (!known)
            add_key_trials(keys, items->pdata[i], with_mutants && judge_cache(judge));
    }
    g_autoptr(GHashTable) recorded = record_all(judge, keys, error);
    for (unsigned i = 0; recorded && i < items->len; i++) {
        const Item *item = items->pdata[i];
        if (!traces->pdata[i])
            traces->pdata[i] = trace_of_key(item, keys->pdata[places[i]], recorded);
        if (!item->exercise)
            label(traces->pdata[i], item->language, item->code);
    }
    return recorded ? g_steal_pointer(&traces) : NULL;
}

Trace *trace_of_item(Judge *judge, const Item *item, const char *code, GError **error) {
    if (code) {
        Trace *refused = refuse_if_unfit(judge, item);
        g_autoptr(Trial) key = refused ? NULL : key_trial(item, code);
        return key ? trace_of_new_trial(judge, key, error) : label(refused, item->language, code);
    }
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_ptr_array_add(items, (Item *)item);
    g_autoptr(GPtrArray) traces = trace_of_items(judge, items, false, error);
    return traces ? g_ptr_array_steal_index(traces, 0) : NULL;
}
