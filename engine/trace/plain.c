/* The table and the JSON of `runkey trace`. */
#include "engine/trace/plain.h"

#include "engine/base/text.h"
#include "engine/markup/table.h"

#include <stdlib.h>

enum { MOST_CHANGES = 12, LONGEST_OUTPUT = 200 };

static const char *text_in(const json_t *node, const char *name) {
    return json_string_value(json_object_get(node, name));
}

static bool is_marked(const json_t *node, const char *name) {
    return json_is_true(json_object_get(node, name));
}

static char *on_one_line(const char *text, gssize length) {
    g_autofree char *printable = text_printable(text, length);
    GString *line = g_string_new(printable);
    g_string_replace(line, "\n", "\\n", 0);
    g_string_replace(line, "\t", "\\t", 0);
    return g_string_free(line, false);
}

static char *describe_node(const json_t *node, const char *name) {
    if (g_strcmp0(text_in(node, "in"), "heap") == 0)
        return g_strconcat(name,
                           is_marked(node, "freed")    ? " freed"
                           : is_marked(node, "leaked") ? " leaked"
                                                       : " allocated",
                           NULL);
    if (text_in(node, "points_to"))
        return g_strconcat(name, " → ", text_in(node, "points_to"),
                           is_marked(node, "dangling") ? " (dangling)" : "", NULL);
    return text_in(node, "value") ? g_strconcat(name, " = ", text_in(node, "value"), NULL) : NULL;
}

char *trace_describe(const Trace *trace, size_t step, const char *id) {
    g_autofree char *name = trace_name(trace, step, id);
    g_autofree char *words = describe_node(trace_node(trace, step, id), name);
    return words ? on_one_line(words, -1) : NULL;
}

/* ---- The table ------------------------------------------------------------------------------ */

/* A string's new value already tells of its characters. */
static bool is_told_by_owner(const Trace *trace, size_t step, const char *id) {
    const char *owner = text_in(trace_node(trace, step, id), "in");
    const json_t *now = trace_node(trace, step, owner);
    const json_t *before = step ? trace_node(trace, step - 1, owner) : NULL;
    return text_in(now, "value") && g_strcmp0(text_in(now, "in"), "heap") != 0 &&
           g_strcmp0(text_in(now, "value"), text_in(before, "value")) != 0;
}

/* A block also changes when it gains a type or a note, which is no news in a table. */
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
    g_autofree char *sentence = g_strconcat(start, shown, *start ? ".\n" : "\n", NULL);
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

/* ---- JSON ----------------------------------------------------------------------------------- */

static void drop_bookkeeping(json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *node = json_array_get(list, i);
        json_object_del(node, "id");
        json_object_del(node, "target");
        json_object_del(node, "changed");
        drop_bookkeeping(json_object_get(node, "variables"));
        drop_bookkeeping(json_object_get(node, "members"));
    }
}

/* With no ids, a link is the index of its frame. */
static void number_links(json_t *frames, const char *link, const Trace *trace, size_t step) {
    for (size_t i = 0; i < json_array_size(frames); i++) {
        json_t *frame = json_array_get(frames, i);
        const char *id = text_in(frame, link);
        const json_t *linked = id ? trace_node(trace, step, id) : NULL;
        if (g_strcmp0(text_in(linked, "in"), "frames") == 0)
            json_object_set(frame, link, json_object_get(linked, "at"));
    }
}

static void print_value(FILE *stream, const char *before, const json_t *value) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    fprintf(stream, "%s%s", before, text);
    free(text);
}

static void print_text(FILE *stream, const char *before, const char *text) {
    json_auto_t *value = text ? json_string(text) : NULL;
    if (value)
        print_value(stream, before, value);
}

void trace_print_json(const Trace *trace, FILE *stream) {
    fputs("{\"steps\": [", stream);
    for (size_t i = 0; i < trace->count && !ferror(stream); i++) {
        json_auto_t *state = trace_state(trace, i);
        json_t *frames = json_object_get(state, "frames");
        number_links(frames, "control_link", trace, i);
        number_links(frames, "access_link", trace, i);
        drop_bookkeeping(frames);
        drop_bookkeeping(json_object_get(state, "statics"));
        drop_bookkeeping(json_object_get(state, "heap"));
        print_value(stream, i ? ",\n" : "\n", state);
    }
    fprintf(stream, "],\n\"truncated\": %s", trace->cut ? "true" : "false");
    print_text(stream, ", \"note\": ", trace->note);
    print_text(stream, ", \"reason\": ", trace->reason);
    fputs("}\n", stream);
}
