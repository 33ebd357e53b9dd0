/* Decides whether one observation gives an answer that can be relied on. Every key that comes from
 * a run has passed through trial_conclude(). */
#include "engine/judge/trial.h"

#include "engine/base/text.h"
#include "runner/regex.h"

enum { RUNAWAY_BYTES = 2048 };

const char *const reason_names[] = {
    [REASON_NONE] = "",
    [REASON_COMPILE_ERROR] = "compile-error",
    [REASON_CRASH] = "crash",
    [REASON_LIMIT] = "limit",
    [REASON_UNDEFINED] = "undefined",
    [REASON_VARIES] = "varies",
    [REASON_NO_OPTION] = "no-option",
    [REASON_SEVERAL_OPTIONS] = "several-options",
    [REASON_PUBLISHED_DIFFERS] = "published-differs",
    [REASON_REQUIRES] = "requires",
    [REASON_NO_ANSWER] = "no-answer",
    [REASON_INVALID] = "invalid",
    [REASON_BROKEN] = "broken",
    [REASON_UNCONFIRMED] = "unconfirmed",
    [REASON_SOLVER_DIFFERS] = "solver-differs",
    [REASON_SKIPPED] = "no-variant",
    [REASON_WEAK_TESTS] = "weak-tests",
    [REASON_OVER_BUDGET] = "over-budget",
    NULL,
};

/* What each outcome means for a program whose outcome was not the question. */
static const struct {
    Reason reason;
    const char *words, *help;
} outcomes[] = {
    [OUTCOME_OK] = {REASON_NONE, "the program runs to its end", NULL},
    [OUTCOME_COMPILE_ERROR] = {REASON_COMPILE_ERROR, "the code does not compile", NULL},
    [OUTCOME_UNDEFINED] = {REASON_UNDEFINED, "the behaviour is undefined",
                           "fix the code, or ask about this with `ask: outcome`"},
    [OUTCOME_VARIES] = {REASON_VARIES, "the result varies",
                        "fix the code, or ask about this with `ask: outcome`"},
    [OUTCOME_CRASH] = {REASON_CRASH, "the program crashes", "if it is meant to, say `ends: crash`"},
    [OUTCOME_TIMEOUT] = {REASON_LIMIT, "the program does not end", NULL},
    [OUTCOME_LIMIT] = {REASON_LIMIT, "the run was stopped", NULL},
    [OUTCOME_DENIED] = {REASON_LIMIT, "the run was stopped", NULL},
    [OUTCOME_BROKEN] = {REASON_BROKEN, "runkey could not finish the run",
                        "the question is not at fault: try again, or see `runkey doctor`"},
    [OUTCOME_UNMEASURED] = {REASON_NO_ANSWER, "there is no answer", NULL},
};

Reason outcome_reason(Outcome outcome) {
    return outcomes[outcome].reason;
}

Trial *trial_new(const Program *program, const char *code) {
    Trial *trial = g_new0(Trial, 1);
    trial->program = program;
    trial->code = g_strdup(code);
    trial->about_outcome = trial->patient = program->snippet.ask == ASK_OUTCOME;
    return trial;
}

void trial_free(Trial *trial) {
    if (!trial)
        return;
    g_free(trial->code);
    g_free(trial->toolchain_name);
    g_clear_pointer(&trial->seen, observation_free);
    g_free(trial->built_with);
    g_free(trial->answer);
    g_free(trial->fault);
    trace_free(trial->trace);
    g_free(trial);
}

const char *trial_code(const Trial *trial) {
    return trial->code ? trial->code : trial->program->snippet.code;
}

const AskTraits *trial_ask(const Trial *trial) {
    return ask_traits(trial->program->snippet.ask);
}

bool trial_observes(const Trial *trial, Ask ask) {
    return trial->observable & 1U << ask;
}

bool program_is_excused(const Program *program) {
    return program->assumes && program->toolchain;
}

char *trial_describe_outcome(const Trial *trial) {
    const char *words = outcomes[trial->outcome].words;
    if (!trial->seen->cause || trial->outcome != trial->seen->outcome)
        return g_strdup(words);
    g_autofree char *cause = text_printable(trial->seen->cause, -1);
    if (trial->outcome == OUTCOME_VARIES && g_str_has_prefix(cause, "the result "))
        return g_steal_pointer(&cause);
    return g_strdup_printf("%s: %s", words, cause);
}

static void refuse(Trial *trial, Reason reason, char *fault, const char *help) {
    trial->reason = reason;
    trial->fault = fault;
    trial->help = help;
}

void trial_skip(Trial *trial) {
    refuse(trial, REASON_REQUIRES,
           g_strdup_printf("needs a toolchain %s, and this is %s", trial->program->requires,
                           trial->toolchain_name),
           NULL);
}

static bool varies_only_by_build(const Observation *seen) {
    return seen->outcome == OUTCOME_VARIES &&
           (seen->own_outcome == OUTCOME_OK || seen->own_outcome == OUTCOME_CRASH ||
            seen->own_outcome == OUTCOME_COMPILE_ERROR);
}

Outcome trial_outcome_of(const Trial *trial, const Observation *seen) {
    bool excused = program_is_excused(trial->program) && varies_only_by_build(seen);
    return excused ? seen->own_outcome : seen->outcome;
}

static void refuse_outcome(Trial *trial) {
    const char *help = outcomes[trial->outcome].help;
    if (trial->outcome == OUTCOME_VARIES && varies_only_by_build(trial->seen))
        help = "if the question relies on one compiler's behaviour, pin it with `toolchain` and "
               "say so in `assumes`";
    refuse(trial, outcomes[trial->outcome].reason, trial_describe_outcome(trial), help);
}

static void take_answer(Trial *trial) {
    g_autofree char *answer = text_from_bytes(trial->seen->answer);
    g_autofree char *visible = text_squeeze(answer);
    if (*visible || trial->program->silent)
        trial->answer = g_steal_pointer(&answer);
    else if (g_bytes_get_size(trial->seen->errors) > 0)
        refuse(trial, REASON_NO_ANSWER, g_strdup("the program prints only to standard error"),
               "only standard output counts; if it is meant to be empty, say `silent: true`");
    else
        refuse(trial, REASON_NO_ANSWER, g_strdup("the program prints nothing"),
               "if it is meant to, say `silent: true`");
}

static void abridge(GBytes **bytes) {
    if (g_bytes_get_size(*bytes) <= RUNAWAY_BYTES)
        return;
    GString *start = g_string_new_len(g_bytes_get_data(*bytes, NULL), RUNAWAY_BYTES);
    g_bytes_unref(*bytes);
    *bytes = g_string_free_to_bytes(g_string_append(start, "…"));
}

/* The output of a program that was stopped is never an answer, and many would fill memory. */
static void forget_runaway_output(Observation *seen) {
    for (unsigned i = 0; seen->tests && i < seen->tests->len; i++)
        forget_runaway_output(seen->tests->pdata[i]);
    if (!outcome_is_cut_short(seen->outcome) && seen->outcome != OUTCOME_TIMEOUT)
        return;
    abridge(&seen->answer);
    abridge(&seen->output);
    abridge(&seen->errors);
}

/* A linker names no line, so its error counts as hidden if the shown code never has the symbol. */
static bool link_fault_is_hidden(const Snippet *snippet, const char *cause) {
    g_auto(GStrv) name = regex_find("\\A(?:undefined reference to|multiple definition of) "
                                    "'(?:[^(]*\\W)?(\\w+)[^\\w:]",
                                    cause);
    if (!name || !(snippet->before || snippet->after || snippet->uses))
        return false;
    g_autofree char *files = snippet->files ? g_strjoinv("\n", snippet->files) : g_strdup("");
    g_autofree char *word = g_strdup_printf("\\b%s\\b", name[1]);
    return !regex_occurs(word, snippet->code) && !regex_occurs(word, files);
}

/* The learner cannot be asked whether code compiles that they have not seen. */
static bool hidden_code_is_refused(const Trial *trial) {
    const Observation *seen = trial->seen;
    if (trial->code || trial->outcome != OUTCOME_COMPILE_ERROR)
        return false;
    for (unsigned i = 0; i < seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(seen->remarks, Remark, i);
        if (remark->kind == REMARK_ERROR)
            return snippet_hides(&trial->program->snippet, remark->file);
    }
    return seen->cause && link_fault_is_hidden(&trial->program->snippet, seen->cause);
}

void trial_conclude(Trial *trial) {
    const Program *program = trial->program;
    const char *build = trial->seen->build, *platform = trial->seen->platform;
    trial->built_with = platform ? g_strdup_printf("%s (%s)", build, platform) : g_strdup(build);
    forget_runaway_output(trial->seen);
    trial->outcome = trial_outcome_of(trial, trial->seen);
    if (trial->tests) {
        if (trial->outcome != OUTCOME_OK)
            refuse_outcome(trial);
        return;
    }

    Outcome expected = program->ends_in_crash ? OUTCOME_CRASH : OUTCOME_OK;
    bool observed = !outcome_is_cut_short(trial->outcome) && trial->outcome != OUTCOME_UNMEASURED;
    if (hidden_code_is_refused(trial))
        refuse(trial, REASON_COMPILE_ERROR, trial_describe_outcome(trial), NULL);
    else if (observed && program->snippet.ask == ASK_OUTCOME)
        trial->answer = g_strdup(outcome_names[trial->outcome]);
    else if (trial->outcome == expected)
        take_answer(trial);
    else if (trial->outcome == OUTCOME_OK)
        refuse(trial, REASON_NO_ANSWER, g_strdup("the program is meant to crash, but does not"),
               "fix the code, or remove `ends: crash`");
    else
        refuse_outcome(trial);
}

GArray *trial_differences(const Trial *trial, char *own_name) {
    const Observation *seen = trial->seen;
    bool by_output = trial->program->snippet.ask == ASK_OUTCOME || trial->reason == REASON_CRASH;
    GArray *results = g_array_new(false, false, sizeof(Check));
    for (unsigned i = 0; i < seen->checks->len; i++)
        if (g_array_index(seen->checks, Check, i).answer)
            g_array_append_val(results, g_array_index(seen->checks, Check, i));
    if (results->len > 0)
        g_array_prepend_vals(results, &(Check){own_name, by_output ? seen->output : seen->answer},
                             1);
    return results;
}
