/* The JSON of `runkey trace`. It has each step's whole state, so the changes are applied in order
 * to one tree, in which each node keeps its text until it or a part of it changes. */
#include "engine/trace/plain.h"

#include "engine/base/json.h"

#include <string.h>

/* A deep recursion would otherwise write gigabytes. */
enum { MOST_JSON_BYTES = 128 << 20 };
enum { PIPE_BYTES = 60 << 10 }; /* written at once, so that a reader is woken seldom */

typedef struct WrittenNode WrittenNode;
struct WrittenNode {
    json_t *fields; /* borrowed */
    json_int_t at;
    WrittenNode *owner;
    GPtrArray *parts;
    GString *text; /* empty when it is out of date */
};

static const char *const areas[] = {"frames", "statics", "heap"};

typedef struct {
    GHashTable *nodes;                       /* by id */
    WrittenNode *areas[G_N_ELEMENTS(areas)]; /* the roots */
} WrittenState;

static WrittenNode *node_new(void) {
    WrittenNode *node = g_new0(WrittenNode, 1);
    node->parts = g_ptr_array_new();
    node->text = g_string_new(NULL);
    return node;
}

static void node_free(void *data) {
    WrittenNode *node = data;
    g_ptr_array_unref(node->parts);
    g_string_free(node->text, true);
    g_free(node);
}

static WrittenNode *find_node(WrittenState *state, const char *id) {
    WrittenNode *node = g_hash_table_lookup(state->nodes, id);
    if (!node)
        g_hash_table_insert(state->nodes, (char *)id, node = node_new());
    return node;
}

static WrittenNode *find_owner(WrittenState *state, const json_t *fields) {
    const char *id = json_text(fields, "in");
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++)
        if (g_str_equal(id, areas[i]))
            return state->areas[i];
    return find_node(state, id);
}

static void outdate(WrittenNode *node) {
    for (; node && node->text->len; node = node->owner)
        g_string_truncate(node->text, 0);
}

/* NULL drops the node. */
static void set_node(WrittenState *state, const char *id, json_t *fields) {
    WrittenNode *node = find_node(state, id), *owner = fields ? find_owner(state, fields) : NULL;
    outdate(node);
    outdate(owner);
    if (node->owner && node->owner != owner)
        g_ptr_array_remove(node->owner->parts, node);
    if (owner && node->owner != owner)
        g_ptr_array_add(owner->parts, node);
    node->owner = owner;
    node->fields = fields;
    node->at = json_integer_value(json_object_get(fields, "at"));
}

static void apply_step(WrittenState *state, const json_t *step) {
    size_t i;
    const char *id;
    json_t *each;
    json_array_foreach(json_object_get(step, "drop"), i, each)
        set_node(state, json_string_value(each), NULL);
    json_object_foreach(json_object_get(step, "set"), id, each) set_node(state, id, each);
}

/* ---- Writing -------------------------------------------------------------------------------- */

static void add_value(GString *text, const json_t *value) {
    text_add_json(text, value, JSON_ENSURE_ASCII);
}

static void add_text(GString *text, const char *name, const char *words) {
    json_auto_t *value = words ? json_string(words) : NULL;
    if (!value)
        return;
    g_string_append_printf(text, ", \"%s\": ", name);
    add_value(text, value);
}

/* Ids are left out, so a link is the index of its frame. */
static json_t *public_fields(WrittenState *state, json_t *fields) {
    static const char *const hidden[] = {"in", "at", "target", "members"};
    static const char *const links[] = {"control_link", "access_link"};
    json_t *shown = json_copy(fields);
    for (size_t i = 0; i < G_N_ELEMENTS(hidden); i++)
        json_object_del(shown, hidden[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        const char *id = json_text(fields, links[i]);
        const WrittenNode *frame = id ? g_hash_table_lookup(state->nodes, id) : NULL;
        if (frame && frame->owner == state->areas[0])
            json_object_set_new(shown, links[i], json_integer(frame->at));
    }
    return shown;
}

static int compare_places(const void *left, const void *right) {
    const WrittenNode *a = *(WrittenNode *const *)left, *b = *(WrittenNode *const *)right;
    return (a->at > b->at) - (a->at < b->at);
}

static void update_text(WrittenState *state, WrittenNode *node, unsigned depth);

static void add_parts(WrittenState *state, GString *text, GPtrArray *parts, unsigned depth) {
    g_ptr_array_sort(parts, compare_places);
    g_string_append_c(text, '[');
    for (unsigned i = 0; i < parts->len && depth <= TRACE_DEEPEST_MEMBER; i++) {
        WrittenNode *part = parts->pdata[i];
        if (!part->text->len)
            update_text(state, part, depth);
        g_string_append_len(g_string_append(text, i ? ", " : ""), part->text->str,
                            (gssize)part->text->len);
    }
    g_string_append_c(text, ']');
}

static void update_text(WrittenState *state, WrittenNode *node, unsigned depth) {
    json_auto_t *fields = public_fields(state, node->fields);
    bool frame = node->owner == state->areas[0];
    add_value(node->text, fields);
    if (!frame && !node->parts->len && !json_object_get(node->fields, "members"))
        return;
    g_string_truncate(node->text, node->text->len - strlen("}"));
    g_string_append(node->text, json_object_size(fields) ? ", " : "");
    g_string_append(node->text, frame ? "\"variables\": " : "\"members\": ");
    add_parts(state, node->text, node->parts, depth + 1);
    g_string_append_c(node->text, '}');
}

/* `output` is the output so far as a JSON string, less its closing quote. */
static void extend_output(GString *output, const Trace *trace, size_t step) {
    size_t start = step ? trace->steps[step - 1].printed : 0, end = output->len;
    if (trace->steps[step].printed == start)
        return;
    json_auto_t *more = json_stringn(trace->output + start, trace->steps[step].printed - start);
    add_value(output, more);
    g_string_erase(output, (gssize)end, 1);
    g_string_truncate(output, output->len - 1);
}

static void add_step(GString *text, WrittenState *state, const TraceStep *step,
                     const GString *output) {
    g_string_append_printf(text, "{\"line\": %u, \"event\": \"%s\", \"output\": ", step->line,
                           trace_event_names[step->event]);
    g_string_append_c(g_string_append_len(text, output->str, (gssize)output->len), '"');
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        g_string_append(g_string_append(g_string_append(text, ", \""), areas[i]), "\": ");
        add_parts(state, text, state->areas[i]->parts, 0);
    }
    add_text(text, "note", step->note);
}

/* Returns whether they all fitted. */
static bool print_steps(const Trace *trace, WrittenState *state, FILE *stream) {
    g_autoptr(GString) output = g_string_new("\"");
    g_autoptr(GString) text = g_string_new(NULL);
    size_t i = 0;
    for (size_t bytes = 0; i < trace->count && bytes <= MOST_JSON_BYTES && !ferror(stream); i++) {
        size_t start = text->len;
        apply_step(state, trace_written_step(trace, i));
        extend_output(output, trace, i);
        add_step(g_string_append(text, i ? ",\n" : "\n"), state, &trace->steps[i], output);
        add_text(text, "fault", i + 1 == trace->count ? trace->fault : NULL);
        bytes += g_string_append_c(text, '}')->len - start;
        if (text->len >= PIPE_BYTES) {
            fwrite(text->str, 1, text->len, stream);
            g_string_truncate(text, 0);
        }
    }
    fputs(text->str, stream);
    return i == trace->count;
}

void trace_print_json(const Trace *trace, FILE *stream) {
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, node_free);
    WrittenState state = {nodes, {node_new(), node_new(), node_new()}};
    fputs("{\"steps\": [", stream);
    bool whole = print_steps(trace, &state, stream);
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++)
        node_free(state.areas[i]);

    g_autoptr(GString) end = g_string_new(trace->cut || !whole ? "true" : "false");
    add_text(end, "note", trace->note);
    add_text(end, "reason", trace->reason);
    fprintf(stream, "],\n\"truncated\": %s}\n", end->str);
}
