/* Says in words what the picture shows in reverse. */
#include "engine/learner/views/step_words.h"

#include "engine/base/text.h"
#include "engine/learner/picture/scene.h"

enum { MOST_CHANGES = 12 };

static bool holds_a_value(const json_t *node) {
    return json_text(node, "value") || json_text(node, "points_to");
}

static bool is_block(const json_t *node) {
    return g_strcmp0(json_text(node, "in"), "heap") == 0;
}

static char *describe_block(const json_t *block, const json_t *old) {
    const char *fate = json_flag(block, "freed")    ? "is freed"
                       : json_flag(block, "leaked") ? "is leaked"
                       : old                        ? NULL
                                                    : "is new";
    return fate ? g_strdup_printf("%s %s", entity_name(block), fate) : NULL;
}

static char *describe_variable(const char *name, const json_t *node, const json_t *old) {
    const char *value = json_text(node, "value"), *was = json_text(old, "value");
    const char *target = json_text(node, "points_to");
    if (json_flag(node, "dangling"))
        return g_strdup_printf("%s is dangling", name);
    if (target)
        return g_strdup_printf("%s → %s", name, target);
    if (was && !g_str_equal(was, value) && !json_text(old, "points_to"))
        return g_strdup_printf("%s = %s (was %s)", name, value, was);
    return g_strdup_printf("%s = %s", name, value);
}

/* The members of something new go without saying, and so do those of a string. */
static bool is_left_out(const Trace *trace, size_t step, const json_t *node) {
    const char *id = json_text(node, "in");
    const json_t *owner = id ? trace_node(trace, step, id) : NULL;
    const char *text = json_text(owner, "value");
    return json_flag(node, "returned") || json_flag(owner, "returned") ||
           (json_flag(owner, "members") &&
            (!step || !trace_node(trace, step - 1, id) || (text && *text == '"')));
}

static char *describe_change(const Trace *trace, size_t step, const char *id) {
    const json_t *node = trace_node(trace, step, id);
    const json_t *old = step ? trace_node(trace, step - 1, id) : NULL;
    if (is_block(node))
        return describe_block(node, old);
    if (!holds_a_value(node) || is_left_out(trace, step, node))
        return NULL;
    g_autofree char *name = trace_name(trace, step, id);
    return describe_variable(name, node, old);
}

static void add_event(Styled *line, const Trace *trace, size_t step) {
    const TraceStep *now = &trace->steps[step], *before = step ? now - 1 : NULL;
    if (now->event == TRACE_CALL)
        lines_printf(line, BOLD(PLAIN), "%s %s", now->function, step ? "is called" : "starts");
    else if (now->event == TRACE_RETURN)
        lines_printf(line, BOLD(PLAIN), "%s returns", now->function);
    else if (before && before->event == TRACE_RETURN)
        lines_printf(line, BOLD(PLAIN), "Back in %s", now->function);
    else if (before && before->event == TRACE_LINE)
        lines_printf(line, BOLD(PLAIN), "Line %u ran", before->line);
    else
        lines_printf(line, BOLD(PLAIN), "Line %u is next", now->line);
    if (now->note)
        lines_printf(line, STYLE(COMMENT), " (%s)", now->note);
}

void step_add_summary(Styled *line, const Trace *trace, size_t step) {
    g_autoptr(GPtrArray) ids = trace_changes(trace, step);
    unsigned said = 0;
    add_event(line, trace, step);
    for (unsigned i = 0; i < ids->len && said < MOST_CHANGES; i++) {
        g_autofree char *words = describe_change(trace, step, ids->pdata[i]);
        if (words)
            lines_printf(line, STYLE(PLAIN), "%s%s", said++ ? ", " : ": ",
                         g_strdelimit(words, "\n\t", ' '));
    }
}

char *step_changed_name(const Trace *trace, size_t step) {
    g_autoptr(GPtrArray) ids = trace_changes(trace, step);
    for (unsigned i = 0; i < ids->len; i++) {
        const json_t *node = trace_node(trace, step, ids->pdata[i]);
        if (holds_a_value(node) && !is_left_out(trace, step, node))
            return trace_name(trace, step, ids->pdata[i]);
    }
    return NULL;
}

void step_add_remarks(Styled *lines, unsigned width, const Trace *trace, size_t step,
                      const TraceDeparture *departure) {
    bool is_last = step + 1 == trace->count;
    if (!step && trace->note)
        lines_say(lines, width, STYLE(COMMENT), "%s", trace->note);
    if (departure && departure->words && departure->step == step)
        lines_say(lines, width, BOLD(PLAIN), "≠ %s", departure->words);
    if (is_last && trace->fault)
        lines_say(lines, width, BOLD(BAD), "✗ Line %u goes wrong: %s", trace->steps[step].line,
                  trace->fault);
    if (is_last && trace->cut)
        lines_say(lines, width, BOLD(PLAIN), "The run goes on, but the trace stops here: %s.",
                  trace->cut);
}
