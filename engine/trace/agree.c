/* A trace is shown only if the recorded run agrees with the run that gave the key. What must agree
 * depends on how the key's run ended, so each outcome has a rule. */
#include "engine/trace/agree.h"

#include <string.h>

typedef struct {
    const Trial *key;
    const Observation *recorded;
    Trace *trace;
    const char *own; /* what the key's run printed */
    size_t shared;   /* how many bytes the two outputs start with */
} TwoRuns;

/* Returns why the trace is not to be shown, or NULL. */
typedef const char *(*AgreementRule)(TwoRuns *runs);

static const char other_output[] = "the traced run printed different output from the key's run";
static const char other_ending[] = "the traced run did not end as the key's run did";

static size_t shared_start(const char *a, const char *b) {
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

static const TraceStep *last_step(const Trace *trace) {
    return &trace->steps[trace->count - 1];
}

static void add_note(TwoRuns *runs, const char *start) {
    const Observation *seen = runs->key->seen;
    g_autofree char *place = seen->line ? g_strdup_printf(" at line %u", seen->line) : g_strdup("");
    g_autofree char *sentence = g_strdup_printf("%s%s: %s.", start, place, seen->cause);
    trace_add_note(runs->trace, sentence);
}

/* The key's run repeats measured statements to warm them up, and a trace runs them once. */
static bool key_repeats(const Program *program) {
    return language_traits(program->language)->counts_warm &&
           ask_traits(program->snippet.ask)->family == FAMILY_HEAP;
}

static const char *same_run(TwoRuns *runs) {
    const Observation *own = runs->key->seen, *recorded = runs->recorded;
    if (own->exit_status != recorded->exit_status || own->signal != recorded->signal)
        return other_ending;
    bool same = g_bytes_equal(own->output, recorded->output) ||
                (key_repeats(runs->key->program) && !runs->trace->output[runs->shared]);
    return same ? NULL : other_output;
}

static const char *ends_well(TwoRuns *runs) {
    Outcome outcome = runs->recorded->outcome;
    return outcome == OUTCOME_CRASH || outcome == OUTCOME_UNDEFINED ? other_ending : same_run(runs);
}

static const char *varies(TwoRuns *runs) {
    return same_run(runs) ? "its result varies, and the traced run differed from the key's run"
                          : NULL;
}

/* Counts the steps that start the key's line with no more output than `most`, and finds the last.
 */
static unsigned find_passes(const TwoRuns *runs, size_t most, size_t *last) {
    unsigned passes = 0;
    for (size_t i = 0; i < runs->trace->count && runs->trace->steps[i].printed <= most; i++) {
        const TraceStep *step = &runs->trace->steps[i];
        if (step->line == runs->key->seen->line && step->event == TRACE_LINE) {
            *last = i;
            passes++;
        }
    }
    return passes;
}

static const char *crashes(TwoRuns *runs) {
    Trace *trace = runs->trace;
    if (runs->recorded->outcome == OUTCOME_OK && !trace->fault)
        return other_ending;
    if (!g_bytes_equal(runs->key->seen->output, runs->recorded->output))
        return other_output;
    g_autofree char *fault = g_strconcat("the program crashes: ", runs->key->seen->cause, NULL);
    if (trace->cut)
        add_note(runs, "After the last step shown, the program crashes");
    else if (!trace->fault)
        trace_end_at(trace, trace->count - 1, fault);
    return NULL;
}

/* What follows undefined behaviour means nothing, so only the output before it is compared. Where
 * the recorder did not see the fault, the key gives its line, but not which pass through it. */
static const char *is_undefined(TwoRuns *runs) {
    Trace *trace = runs->trace;
    const Observation *seen = runs->key->seen;
    size_t last = trace->count - 1;
    bool agrees = last_step(trace)->printed <= runs->shared;
    if (trace->fault && agrees && last_step(trace)->line != seen->line)
        return NULL;
    unsigned passes = trace->fault && agrees ? 1 : find_passes(runs, runs->shared, &last);
    if (!passes || trace->cut) {
        add_note(runs, "The behaviour is undefined");
        return agrees ? NULL : other_output;
    }
    g_autofree char *fault =
        g_strconcat("the behaviour is undefined: ", seen->cause,
                    passes > 1 ? ", in this or an earlier pass through the line" : "", NULL);
    trace_end_at(trace, last, fault);
    return NULL;
}

/* The two runs were stopped at different points, and only the start of the key's output is kept. */
static const char *is_stopped(TwoRuns *runs) {
    Trace *trace = runs->trace;
    const char *rest = runs->own + runs->shared;
    if (runs->recorded->outcome == OUTCOME_OK)
        return other_ending;
    if (last_step(trace)->printed > runs->shared && *rest && !g_str_equal(rest, "…"))
        return other_output;
    trace->output[last_step(trace)->printed] = '\0';
    add_note(runs, "The run was stopped");
    return NULL;
}

static const AgreementRule rules[OUTCOME_BROKEN + 1] = {
    [OUTCOME_OK] = ends_well,           [OUTCOME_UNMEASURED] = same_run,
    [OUTCOME_VARIES] = varies,          [OUTCOME_CRASH] = crashes,
    [OUTCOME_UNDEFINED] = is_undefined, [OUTCOME_TIMEOUT] = is_stopped,
    [OUTCOME_LIMIT] = is_stopped,
};

/* A program that hit a limit is recorded as if it never ends, which avoids waiting for the limit
 * again. */
Trial *trial_to_record(const Trial *key) {
    AgreementRule rule = key->seen ? rules[key->seen->own_outcome] : NULL;
    if (!rule)
        return NULL;
    Trial *trial = trial_new(key->program, key->code);
    trial->compiler = key->compiler;
    trial->tests = key->tests;
    trial->keeps_main = key->keeps_main;
    trial->traced = true;
    trial->key_outcome = rule == is_stopped ? OUTCOME_TIMEOUT : key->seen->own_outcome;
    return trial;
}

static bool was_lost(const Observation *recorded, AgreementRule rule) {
    if (recorded->outcome == OUTCOME_LIMIT || recorded->outcome == OUTCOME_TIMEOUT)
        return !recorded->recording || (rule != is_stopped && rule != is_undefined);
    return outcome_is_cut_short(recorded->outcome) || recorded->outcome == OUTCOME_COMPILE_ERROR;
}

Trace *trace_agreeing_with(const Trial *key, const Observation *recorded) {
    AgreementRule rule = rules[key->seen->own_outcome];
    if (was_lost(recorded, rule))
        return trace_refused("the traced run failed: %s", recorded->cause);
    g_autoptr(Trace) trace = trace_read(recorded->recording, recorded->output);
    if (trace->reason)
        return g_steal_pointer(&trace);
    g_autofree char *own = bytes_to_text(key->seen->output);
    TwoRuns runs = {key, recorded, trace, own, shared_start(own, trace->output)};
    const char *difference = rule(&runs);
    if (difference)
        return trace_refused("%s", difference);
    if (key->outcome == OUTCOME_VARIES)
        add_note(&runs, "This is one possible run, since the result varies");
    return g_steal_pointer(&trace);
}
