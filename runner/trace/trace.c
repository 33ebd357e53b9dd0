/* Reading a recording. Each node keeps a list of its versions, so the state at any step costs one
 * binary search for each node. */
#include "runner/trace/trace.h"

#include "runner/trace/recording.h"

#include <string.h>

const char *const trace_event_names[] = {"call", "line", "return", NULL};

typedef struct {
    size_t step;
    json_t *node; /* NULL once it is dropped */
    bool changed;
} NodeVersion;

struct TraceHistory {
    json_t *lines;        /* the steps as written, which own every node and id */
    GHashTable *versions; /* of each id, a GArray of NodeVersion */
};

static size_t count_in(const json_t *object, const char *name) {
    return MAX(json_integer_value(json_object_get(object, name)), 0);
}

static const NodeVersion *version_at(const GArray *versions, size_t step) {
    size_t low = 0, high = versions ? versions->len : 0;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (g_array_index(versions, NodeVersion, middle).step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &g_array_index(versions, NodeVersion, low - 1) : NULL;
}

static const NodeVersion *find_version(const Trace *trace, size_t step, const char *id) {
    return version_at(g_hash_table_lookup(trace->history->versions, id), step);
}

const json_t *trace_node(const Trace *trace, size_t step, const char *id) {
    const NodeVersion *version = find_version(trace, step, id);
    return version ? version->node : NULL;
}

/* ---- Reading -------------------------------------------------------------------------------- */

static Trace *trace_new(void) {
    Trace *trace = g_new0(Trace, 1);
    trace->output = g_strdup("");
    trace->history = g_new0(TraceHistory, 1);
    trace->history->lines = json_array();
    trace->history->versions =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    return trace;
}

Trace *trace_refused(const char *format, ...) {
    Trace *trace = trace_new();
    va_list arguments;
    va_start(arguments, format);
    trace->reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return trace;
}

void trace_free(Trace *trace) {
    if (!trace)
        return;
    g_hash_table_unref(trace->history->versions);
    json_decref(trace->history->lines);
    void *owned[] = {trace->history, trace->reason, trace->language, trace->code, trace->steps,
                     trace->output,  trace->fault,  trace->cut,      trace->note, trace};
    for (size_t i = 0; i < G_N_ELEMENTS(owned); i++)
        g_free(owned[i]);
}

static bool is_frame(const json_t *node) {
    return g_strcmp0(json_text(node, "in"), "frames") == 0;
}

static bool differs_in_content(json_t *old, json_t *new) {
    json_auto_t *before = json_copy(old);
    json_auto_t *after = json_copy(new);
    for (const char *const *name = (const char *const[]){"at", "line", NULL}; *name; name++) {
        json_object_del(before, *name);
        json_object_del(after, *name);
    }
    return !json_equal(before, after);
}

/* `frames` holds the node of each live frame by its place. */
static void add_version(Trace *trace, const char *id, json_t *node, GTree *frames) {
    GArray *versions = g_hash_table_lookup(trace->history->versions, id);
    if (!versions) {
        versions = g_array_new(false, false, sizeof(NodeVersion));
        g_hash_table_insert(trace->history->versions, (char *)id, versions);
    }
    const NodeVersion *last = version_at(versions, trace->count);
    json_t *old = last ? last->node : NULL;
    void *old_place = GSIZE_TO_POINTER(count_in(old, "at"));
    if (is_frame(old) && g_tree_lookup(frames, old_place) == old)
        g_tree_remove(frames, old_place);
    if (is_frame(node))
        g_tree_insert(frames, GSIZE_TO_POINTER(count_in(node, "at")), node);
    NodeVersion version = {trace->count, node, node && (!old || differs_in_content(old, node))};
    g_array_append_val(versions, version);
}

static bool apply_changes(Trace *trace, const json_t *line, GTree *frames) {
    size_t i;
    const char *id;
    json_t *each;
    json_array_foreach(json_object_get(line, "drop"), i, each) {
        if (!json_is_string(each))
            return false;
        add_version(trace, json_string_value(each), NULL, frames);
    }
    json_object_foreach(json_object_get(line, "set"), id, each) {
        if (!json_text(each, "in"))
            return false;
        add_version(trace, id, each, frames);
    }
    return true;
}

static bool read_step(Trace *trace, json_t *line, GTree *frames) {
    TraceEvent event = TRACE_CALL;
    while (g_strcmp0(trace_event_names[event], json_text(line, "event")) != 0)
        if (event++ == TRACE_RETURN)
            return false;
    json_array_append(trace->history->lines, line);
    if (!apply_changes(trace, line, frames))
        return false;
    GTreeNode *top = g_tree_node_last(frames);
    const char *function = top ? json_text(g_tree_node_value(top), "function") : NULL;
    trace->steps[trace->count++] = (TraceStep){count_in(line, "line"),   event,
                                               g_tree_nnodes(frames),    count_in(line, "printed"),
                                               function ? function : "", json_text(line, "note")};
    return true;
}

void trace_add_note(Trace *trace, const char *sentence) {
    g_autofree char *old = trace->note;
    trace->note = old ? g_strjoin(" ", old, sentence, NULL) : g_strdup(sentence);
}

static void keep_first(char **text, const char *words) {
    if (!*text)
        *text = g_strdup(words);
}

static bool read_line(Trace *trace, json_t *line, GTree *frames) {
    bool is_step = json_object_get(line, "event"), ended = trace->fault || trace->cut;
    keep_first(&trace->reason, json_text(line, "reason"));
    if (!is_step && json_text(line, "note"))
        trace_add_note(trace, json_text(line, "note"));
    if (ended)
        return true;
    if (is_step && trace->count == TRACE_MOST_STEPS) {
        trace->cut = g_strdup("it has too many steps");
        return true;
    }
    trace->fault = g_strdup(json_text(line, "fault"));
    trace->cut = g_strdup(json_text(line, "cut"));
    return is_step ? read_step(trace, line, frames) : json_is_object(line);
}

static int compare_places(const void *a, const void *b) {
    return (GPOINTER_TO_SIZE(a) > GPOINTER_TO_SIZE(b)) -
           (GPOINTER_TO_SIZE(a) < GPOINTER_TO_SIZE(b));
}

/* A last line with no end was being written when the program died, and is left out. */
static bool read_lines(Trace *trace, GBytes *recording) {
    g_autoptr(GTree) frames = g_tree_new(compare_places);
    size_t size = 0;
    const char *text = recording ? g_bytes_get_data(recording, &size) : NULL;
    for (const char *end; size && (end = memchr(text, '\n', size)); text = end + 1) {
        json_auto_t *line = json_loadb(text, end - text, JSON_ALLOW_NUL, NULL);
        if (!read_line(trace, line, frames))
            return false;
        size -= end + 1 - text;
    }
    return true;
}

/* A program that dies loses what is in its buffer, and a printf() would seem to have done nothing.
 */
static void note_lost_output(Trace *trace, size_t size) {
    for (size_t i = 1; i < trace->count; i++) {
        TraceStep *step = &trace->steps[i];
        if (step->printed <= MAX(size, step[-1].printed) || step->note)
            continue;
        step->note = "what it printed is lost when the run ends abruptly";
        json_object_set_new(json_array_get(trace->history->lines, i), "note",
                            json_string(step->note));
    }
}

/* Makes the output valid text, and each count of bytes a place between its characters. What is
 * flushed as the program exits belongs to its last step. */
static void place_output(Trace *trace, GBytes *output) {
    size_t size, done = 0;
    const char *bytes = g_bytes_get_data(output, &size);
    GString *text = g_string_new(NULL);
    TraceStep *last = &trace->steps[trace->count - 1];
    note_lost_output(trace, size);
    if (!trace->cut && !trace->fault)
        last->printed = size;
    for (size_t i = 0; i <= trace->count; i++) {
        size_t end = i < trace->count ? MIN(trace->steps[i].printed, size) : size;
        while (end > done && end < size && (bytes[end] & 0xC0) == 0x80)
            end--;
        if (end > done) {
            g_autofree char *piece = g_utf8_make_valid(bytes + done, end - done);
            g_string_append(text, piece);
            done = end;
        }
        if (i < trace->count)
            trace->steps[i].printed = text->len;
    }
    g_free(trace->output);
    trace->output = g_string_free(text, false);
}

bool trace_recording_has(GBytes *recording, const char *member) {
    size_t size = 0;
    const char *text = recording ? g_bytes_get_data(recording, &size) : NULL;
    g_autofree char *start = g_strconcat("\n{\"", member, "\":", NULL);
    size_t length = strlen(start);
    return size >= length &&
           (memcmp(text, start + 1, length - 1) == 0 || memmem(text, size, start, length));
}

Trace *trace_read(GBytes *recording, GBytes *output) {
    g_autoptr(Trace) trace = trace_new();
    trace->steps = g_new(TraceStep, TRACE_MOST_STEPS);
    if (!read_lines(trace, recording))
        return trace_refused("its recording is damaged");
    if (trace->reason)
        return trace_refused("%s", trace->reason);
    if (!trace->count)
        return trace_refused("no line of it ran");
    trace->steps = g_renew(TraceStep, trace->steps, trace->count);
    place_output(trace, output);
    return g_steal_pointer(&trace);
}

void trace_end_at(Trace *trace, size_t step, const char *fault) {
    g_autofree char *old G_GNUC_UNUSED = trace->fault;
    trace->fault = g_strdup(fault);
    trace->count = step + 1;
    g_clear_pointer(&trace->cut, g_free);
}

/* ---- One step ------------------------------------------------------------------------------- */

typedef struct {
    const char *id;
    const NodeVersion *version;
    size_t at;
} LiveNode;

static int compare_live(const void *left, const void *right) {
    const LiveNode *a = left, *b = right;
    return a->at != b->at ? (a->at > b->at) - (a->at < b->at) : strcmp(a->id, b->id);
}

/* For each owner, a GArray of LiveNode. */
static GHashTable *live_nodes(const Trace *trace, size_t step) {
    GHashTable *owners =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    GHashTableIter each;
    g_hash_table_iter_init(&each, trace->history->versions);
    for (void *id, *versions; g_hash_table_iter_next(&each, &id, &versions);) {
        const NodeVersion *version = version_at(versions, step);
        if (!version || !version->node)
            continue;
        const char *owner = json_text(version->node, "in");
        GArray *list = g_hash_table_lookup(owners, owner);
        if (!list)
            g_hash_table_insert(owners, (char *)owner,
                                list = g_array_new(false, false, sizeof(LiveNode)));
        LiveNode live = {id, version, count_in(version->node, "at")};
        g_array_append_val(list, live);
    }
    return owners;
}

static json_t *build_list(GHashTable *owners, const char *owner, size_t step, unsigned depth);

static json_t *build_node(GHashTable *owners, const LiveNode *live, size_t step, unsigned depth) {
    json_t *node = json_copy(live->version->node);
    bool frame = is_frame(node);
    json_object_del(node, "in");
    json_object_del(node, "at");
    json_object_set_new_nocheck(node, "id", json_string_nocheck(live->id));
    if (live->version->changed && live->version->step == step)
        json_object_set_new_nocheck(node, "changed", json_true());
    if (frame || json_object_get(node, "members") || g_hash_table_contains(owners, live->id))
        json_object_set_new_nocheck(node, frame ? "variables" : "members",
                                    build_list(owners, live->id, step, depth + 1));
    return node;
}

/* Each list is removed as it is used, so that a damaged recording with a cycle of owners cannot
 * loop. */
static json_t *build_list(GHashTable *owners, const char *owner, size_t step, unsigned depth) {
    json_t *built = json_array();
    g_autoptr(GArray) list = NULL;
    if (depth > TRACE_DEEPEST_MEMBER ||
        !g_hash_table_steal_extended(owners, owner, NULL, (void **)&list))
        return built;
    g_array_sort(list, compare_live);
    for (unsigned i = 0; i < list->len; i++)
        json_array_append_new(built,
                              build_node(owners, &g_array_index(list, LiveNode, i), step, depth));
    return built;
}

json_t *trace_state(const Trace *trace, size_t step) {
    const TraceStep *at = &trace->steps[step];
    g_autoptr(GHashTable) owners = live_nodes(trace, step);
    json_t *frames = build_list(owners, "frames", step, 0);
    json_t *statics = build_list(owners, "statics", step, 0);
    json_t *heap = build_list(owners, "heap", step, 0);
    return json_pack(
        "{sisssosososo ss*ss*}", "line", at->line, "event", trace_event_names[at->event], "output",
        json_stringn_nocheck(trace->output, at->printed), "frames", frames, "statics", statics,
        "heap", heap, "note", at->note, "fault", step + 1 == trace->count ? trace->fault : NULL);
}

const json_t *trace_written_step(const Trace *trace, size_t step) {
    return json_array_get(trace->history->lines, step);
}

GPtrArray *trace_changes(const Trace *trace, size_t step) {
    GPtrArray *ids = g_ptr_array_new();
    const char *id;
    json_t *node;
    json_object_foreach(json_object_get(trace_written_step(trace, step), "set"), id,
                        node) if (find_version(trace, step, id)->changed)
        g_ptr_array_add(ids, (char *)id);
    return ids;
}

char *trace_name(const Trace *trace, size_t step, const char *id) {
    GString *whole = g_string_new(NULL);
    const json_t *node = trace_node(trace, step, id);
    if (is_frame(node) && json_text(node, "function"))
        g_string_assign(whole, json_text(node, "function"));
    for (unsigned depth = 0;
         json_text(node, "name") && !is_frame(node) && depth < TRACE_DEEPEST_MEMBER; depth++) {
        if (whole->len && *whole->str != '[')
            g_string_prepend_c(whole, '.');
        g_string_prepend(whole, json_text(node, "name"));
        node = trace_node(trace, step, json_text(node, "in"));
    }
    return g_string_free(whole, false);
}

/* ---- For pages ------------------------------------------------------------------------------ */

json_t *trace_to_json(const Trace *trace) {
    json_t *steps = json_array();
    size_t units = 0;
    const char *at = trace->output;
    for (size_t i = 0; i < trace->count; i++) {
        for (; at < trace->output + trace->steps[i].printed; at = g_utf8_next_char(at))
            units += g_utf8_get_char(at) > 0xFFFF ? 2 : 1;
        json_t *line = json_copy(json_array_get(trace->history->lines, i));
        json_object_set_new(line, "printed", json_integer(units));
        json_object_del(line, "fault");
        json_array_append_new(steps, line);
    }
    return json_pack("{ss*ss*ssso ss*ss*ss*ss*}", "language", trace->language, "code", trace->code,
                     "output", trace->output, "steps", steps, "reason", trace->reason, "fault",
                     trace->fault, "cut", trace->cut, "note", trace->note);
}
