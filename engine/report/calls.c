/* The evidence for `calls` and `depth`. */
#include "engine/report/calls.h"

#include "engine/report/measures.h"
#include "engine/report/state.h"

enum { MOST_CALLS = 200 };

static const json_t *innermost(const json_t *state) {
    const json_t *frames = json_object_get(state, "frames");
    return json_array_get(frames, json_array_size(frames) - 1);
}

/* Appends each of the variables that has that flag, the first of them after `before`. */
static void add_flagged(GString *label, const json_t *state, const json_t *variables,
                        const char *flag, const char *before) {
    const json_t *variable;
    for (size_t i = 0; (variable = json_array_get(variables, i)); i++) {
        if (!json_flag(variable, flag))
            continue;
        g_autofree char *value = state_brief(state, variable);
        g_string_append_printf(label, "%s%s", before, value ? value : "?");
        before = ", ";
    }
}

/* The step at which a call returns, or 0 if a jump, a fault or the end of the trace comes first. */
static size_t return_of(const Trace *trace, size_t call) {
    unsigned depth = trace->steps[call].depth;
    for (size_t i = call + 1; i < trace->count && trace->steps[i].depth >= depth; i++)
        if (trace->steps[i].depth == depth && trace->steps[i].event != TRACE_LINE)
            return trace->steps[i].event == TRACE_RETURN ? i : 0;
    return 0;
}

/* "fib(3) → 2". The outermost call is only named, since its arguments are not the program's. */
static json_t *label_of(const Trace *trace, size_t call) {
    g_autoptr(GString) label = g_string_new(trace->steps[call].function);
    if (call == 0)
        return json_string(label->str);
    json_auto_t *first = trace_state(trace, call);
    g_string_append_c(label, '(');
    add_flagged(label, first, state_variables(first, innermost(first)), "parameter", "");
    g_string_append_c(label, ')');
    size_t end = return_of(trace, call);
    json_auto_t *last = end ? trace_state(trace, end) : NULL;
    add_flagged(label, last, json_object_get(innermost(last), "variables"), "returned", " → ");
    return json_string(label->str);
}

static bool add_traced_calls(json_t *nodes, const Trace *trace) {
    for (size_t i = 0; i < trace->count; i++) {
        if (i > 0 && trace->steps[i].event != TRACE_CALL)
            continue;
        if (json_array_size(nodes) == MOST_CALLS)
            return true;
        json_array_append_new(nodes,
                              json_pack("{si so}", "level", MAX(trace->steps[i].depth, 1) - 1,
                                        "label", label_of(trace, i)));
    }
    return trace->cut;
}

static bool add_counted_calls(json_t *nodes, const Observation *seen) {
    for (unsigned i = 0; i < seen->activations->len; i++) {
        const Activation *call = &g_array_index(seen->activations, Activation, i);
        json_array_append_new(nodes,
                              json_pack("{si ss}", "level", call->level, "label", call->function));
    }
    return seen->more_activations;
}

/* The traced build is not the counted one, and a trace may be cut or may follow one thread. */
static bool shows_every_call(const json_t *traced, bool cut, const json_t *counted) {
    return json_array_size(traced) >= MIN(json_array_size(counted), MOST_CALLS) &&
           (cut || json_array_size(traced) == json_array_size(counted));
}

void calls_add(Evidence *evidence, const Trial *trial) {
    measures_add_counts(evidence, trial);
    json_auto_t *counted = json_array();
    json_auto_t *traced = json_array();
    json_t *nodes = counted;
    bool cut = add_counted_calls(counted, trial->seen);
    bool traced_cut = trial->trace && add_traced_calls(traced, trial->trace);
    if (trial->trace && shows_every_call(traced, traced_cut, counted)) {
        nodes = traced;
        cut = traced_cut;
    }
    if (json_array_size(nodes) > 0)
        evidence_add_tree(evidence,
                          cut ? "The start of the activation tree" : "The activation tree",
                          json_incref(nodes), cut);
}
