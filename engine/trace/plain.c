/* The table of `runkey trace`. */
#include "engine/trace/plain.h"

#include "engine/base/text.h"
#include "engine/markup/table.h"

enum { MOST_CHANGES = 12, LONGEST_OUTPUT = 200 };

static char *on_one_line(const char *text, gssize length) {
    g_autofree char *printable = text_printable(text, length);
    GString *line = g_string_new(printable);
    g_string_replace(line, "\n", "\\n", 0);
    g_string_replace(line, "\t", "\\t", 0);
    return g_string_free(line, false);
}

static char *describe_node(const json_t *node, const char *name) {
    if (g_strcmp0(json_text(node, "in"), "heap") == 0)
        return g_strconcat(name,
                           json_flag(node, "freed")    ? " freed"
                           : json_flag(node, "leaked") ? " leaked"
                                                       : " allocated",
                           NULL);
    if (json_text(node, "points_to"))
        return g_strconcat(name, " → ", json_text(node, "points_to"),
                           json_flag(node, "dangling") ? " (dangling)" : "", NULL);
    return json_text(node, "value") ? g_strconcat(name, " = ", json_text(node, "value"), NULL)
                                    : NULL;
}

char *trace_describe(const Trace *trace, size_t step, const char *id) {
    g_autofree char *name = trace_name(trace, step, id);
    g_autofree char *words = describe_node(trace_node(trace, step, id), name);
    return words ? on_one_line(words, -1) : NULL;
}

/* ---- The table ------------------------------------------------------------------------------ */

/* A string's new value already shows its characters. */
static bool is_told_by_owner(const Trace *trace, size_t step, const char *id) {
    const char *owner = json_text(trace_node(trace, step, id), "in");
    const json_t *now = trace_node(trace, step, owner);
    const json_t *before = step ? trace_node(trace, step - 1, owner) : NULL;
    return json_text(now, "value") && g_strcmp0(json_text(now, "in"), "heap") != 0 &&
           g_strcmp0(json_text(now, "value"), json_text(before, "value")) != 0;
}

/* A block also changes when it gains a type or a note, which the table does not show. */
static bool is_as_before(const Trace *trace, size_t step, const char *id, const char *words) {
    g_autofree char *before = step ? trace_describe(trace, step - 1, id) : NULL;
    return g_strcmp0(before, words) == 0;
}

static char *list_changes(const Trace *trace, size_t step) {
    g_autoptr(GPtrArray) ids = trace_changes(trace, step);
    GString *list = g_string_new(NULL);
    unsigned count = 0;
    for (unsigned i = 0; i < ids->len; i++) {
        g_autofree char *words = trace_describe(trace, step, ids->pdata[i]);
        if (words && !is_as_before(trace, step, ids->pdata[i], words) &&
            !is_told_by_owner(trace, step, ids->pdata[i]) && count++ < MOST_CHANGES)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", words);
    }
    if (count > MOST_CHANGES)
        g_string_append_printf(list, " and %u more", count - MOST_CHANGES);
    return g_string_free(list, false);
}

static char *new_output(const Trace *trace, size_t step) {
    size_t start = step ? trace->steps[step - 1].printed : 0;
    size_t length = trace->steps[step].printed - start;
    const char *text = trace->output + start;
    if (length <= LONGEST_OUTPUT)
        return on_one_line(text, length);
    g_autofree char *shown = on_one_line(text, g_utf8_prev_char(text + LONGEST_OUTPUT) - text);
    return g_strconcat(shown, "…", NULL);
}

static char *describe_place(const TraceStep *step) {
    static const char *const events[] = {"call ", "", "return from "};
    g_autofree char *place =
        g_strconcat(events[step->event], step->function, step->note ? ", " : "", step->note, NULL);
    return on_one_line(place, -1);
}

static void add_cell(GPtrArray *cells, char *taken) {
    Styled *cell = styled_new();
    styled_add(cell, taken, (Style){0});
    g_ptr_array_add(cells, cell);
    g_free(taken);
}

static void add_sentence(Styled *page, Role role, const char *start, const char *words) {
    if (!words)
        return;
    g_autofree char *shown = on_one_line(words, -1);
    bool ended = g_str_has_suffix(shown, ".") || g_str_has_suffix(shown, "!");
    g_autofree char *sentence = g_strconcat(start, shown, ended ? "\n" : ".\n", NULL);
    styled_add(page, sentence, (Style){.role = role});
}

static void add_steps(Styled *page, const Trace *trace, unsigned width) {
    static const char *const headings[] = {"Step", "Line", "In", "Printed", "Changed"};
    static const Alignment alignments[] = {ALIGN_RIGHT, ALIGN_RIGHT, ALIGN_LEFT, ALIGN_LEFT,
                                           ALIGN_LEFT};
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        add_cell(cells, g_strdup(headings[i]));
    for (size_t i = 0; i < trace->count; i++) {
        add_cell(cells, g_strdup_printf("%zu", i + 1));
        add_cell(cells, g_strdup_printf("%u", trace->steps[i].line));
        add_cell(cells, describe_place(&trace->steps[i]));
        add_cell(cells, new_output(trace, i));
        add_cell(cells, list_changes(trace, i));
    }
    table_add(page, cells, alignments, G_N_ELEMENTS(headings), width);
}

void trace_print_table(const Trace *trace, FILE *stream) {
    g_autoptr(Styled) page = styled_for_stream(stream);
    g_autofree char *at = g_strdup_printf("\nAt line %u, ", trace->steps[trace->count - 1].line);
    g_autofree char *after =
        g_strdup_printf("\nThe trace is cut after step %zu, since ", trace->count);
    styled_add_code(page, trace->code, trace->language, true);
    styled_add(page, "\nEach step is the state just before its line runs.\n\n", (Style){0});
    add_steps(page, trace, stream_width(stream));
    add_sentence(page, ROLE_BAD, at, trace->fault);
    add_sentence(page, ROLE_WARNING, after, trace->cut);
    add_sentence(page, ROLE_PLAIN, "", trace->note);
    styled_print(page, stream);
}
