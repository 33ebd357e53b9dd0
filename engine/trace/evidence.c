#include "engine/trace/evidence.h"

#include "engine/trace/agree.h"

/* An Item must be the same each time that it is made, and so must any trace that goes into it. */
static bool is_repeatable(const Trial *trial) {
    return trial->seen && !trial->seen->unsteady &&
           (trial->seen->outcome == OUTCOME_OK || trial->seen->outcome == OUTCOME_CRASH);
}

static bool counts_calls(const Trial *trial) {
    return trial_ask(trial)->family == FAMILY_CALLS;
}

/* A note says that the trace is of one thread or process, or is partial in some other way. */
static void keep_trace(Trial *key, const Trial *recorded) {
    g_autoptr(Trace) trace = trace_agreeing_with(key, recorded->seen);
    if (!trace->reason && !trace->note && !recorded->seen->unsteady)
        key->trace = g_steal_pointer(&trace);
}

static void trace_trials(Judge *judge, const GPtrArray *keys) {
    g_autoptr(GPtrArray) recorded = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    for (unsigned i = 0; i < keys->len; i++)
        g_ptr_array_add(recorded, trial_to_record(keys->pdata[i]));
    if (keys->len == 0 || !judge_try(judge, recorded, NULL))
        return;
    for (unsigned i = 0; i < keys->len; i++)
        keep_trace(keys->pdata[i], recorded->pdata[i]);
}

static void add_if_wanted(GPtrArray *keys, Trial *trial, bool for_values) {
    if (trial && !trial->trace && is_repeatable(trial) && (for_values || counts_calls(trial)))
        g_ptr_array_add(keys, trial);
}

void trace_verdicts(Judge *judge, Verdict *const *verdicts, size_t count) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        const Verdict *verdict = verdicts[i];
        if (verdict->status != STATUS_OK || verdict->quick)
            continue;
        add_if_wanted(keys, verdict->own, verdict->question->explanation->len == 0);
        for (unsigned j = 0; j < verdict->witnesses->len; j++)
            add_if_wanted(keys, verdict->witnesses->pdata[j], false);
    }
    trace_trials(judge, keys);
}

void trace_calls_of(Judge *judge, Trial *trial) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    add_if_wanted(keys, trial, false);
    trace_trials(judge, keys);
}
