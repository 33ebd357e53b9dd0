/* Moving through a trace. Each move is a search for the nearest step that passes a test. */
#include "engine/trace/trace.h"

#include <string.h>

typedef bool (*StepTest)(const Trace *trace, size_t step, const void *wanted);

static size_t search(const Trace *trace, size_t from, TraceDirection direction, StepTest test,
                     const void *wanted, size_t otherwise) {
    for (size_t step = from + direction; step < trace->count; step += direction)
        if (test(trace, step, wanted))
            return step;
    return otherwise;
}

static size_t far_end(const Trace *trace, TraceDirection direction) {
    return direction == TRACE_FORWARD && trace->count ? trace->count - 1 : 0;
}

size_t trace_move(const Trace *trace, size_t from, TraceDirection direction) {
    return from + direction < trace->count ? from + direction : from;
}

static bool is_shallower(const Trace *trace, size_t step, const void *depth) {
    return trace->steps[step].depth < *(const unsigned *)depth;
}

size_t trace_move_over(const Trace *trace, size_t from, TraceDirection direction) {
    unsigned depth = trace->steps[from].depth + 1;
    return search(trace, from, direction, is_shallower, &depth, far_end(trace, direction));
}

size_t trace_move_out(const Trace *trace, size_t from, TraceDirection direction) {
    return search(trace, from, direction, is_shallower, &trace->steps[from].depth,
                  far_end(trace, direction));
}

static bool is_on_line(const Trace *trace, size_t step, const void *line) {
    return trace->steps[step].line == *(const unsigned *)line;
}

size_t trace_move_to_line(const Trace *trace, size_t from, TraceDirection direction,
                          unsigned line) {
    size_t outside = far_end(trace, -direction) - direction;
    size_t first = search(trace, outside, direction, is_on_line, &line, from);
    return search(trace, from, direction, is_on_line, &line, first);
}

static bool has_printed(const Trace *trace, size_t step, const void *unused G_GNUC_UNUSED) {
    return trace->steps[step].printed > (step ? trace->steps[step - 1].printed : 0);
}

size_t trace_move_to_output(const Trace *trace, size_t from, TraceDirection direction) {
    return search(trace, from, direction, has_printed, NULL, from);
}

static bool is_part_of(const Trace *trace, size_t step, const char *id, const char *name) {
    g_autofree char *whole = trace_name(trace, step, id);
    if (g_str_has_prefix(whole, name) && strchr(".[", whole[strlen(name)]))
        return true;
    for (unsigned depth = 0; id && depth < TRACE_DEEPEST_MEMBER; depth++) {
        if (g_str_equal(id, name))
            return true;
        id = json_text(trace_node(trace, step, id), "in");
    }
    return false;
}

static bool has_changed(const Trace *trace, size_t step, const void *name) {
    g_autoptr(GPtrArray) ids = trace_changes(trace, step);
    for (unsigned i = 0; i < ids->len; i++)
        if (is_part_of(trace, step, ids->pdata[i], name))
            return true;
    return false;
}

size_t trace_move_to_change(const Trace *trace, size_t from, TraceDirection direction,
                            const char *name) {
    return search(trace, from, direction, has_changed, name, from);
}
