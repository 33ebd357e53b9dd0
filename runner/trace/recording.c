/* Each step is compared with the one before it, list by list, and the differences are written. */
#include "runner/trace/recording.h"

#include <stdlib.h>
#include <string.h>

struct Recording {
    GString *text;
    json_t *previous;
    size_t steps, bytes, values;
    bool ended;
    json_t *set, *drop; /* of the step being added */
};

static const char *const areas[] = {"frames", "statics", "heap"};

Recording *recording_new(void) {
    Recording *recording = g_new0(Recording, 1);
    recording->text = g_string_new(NULL);
    return recording;
}

static void write_line(Recording *recording, json_t *taken) {
    char *line = json_dumps(taken, JSON_COMPACT);
    g_string_append_c(g_string_append(recording->text, line), '\n');
    recording->bytes += strlen(line) + 1;
    free(line);
    json_decref(taken);
}

static void write_words(Recording *recording, const char *name, const char *words) {
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    write_line(recording, json_pack("{ss}", name, valid));
}

static void end_with(Recording *recording, const char *name, const char *words) {
    if (!recording->ended)
        write_words(recording, name, words);
    recording->ended = true;
}

void recording_cut(Recording *recording, const char *why) {
    end_with(recording, "cut", why);
}

void recording_fault(Recording *recording, const char *words) {
    end_with(recording, "fault", words);
}

void recording_note(Recording *recording, const char *words) {
    write_words(recording, "note", words);
}

void recording_refuse(Recording *recording, const char *reason) {
    write_words(recording, "reason", reason);
    recording->ended = true;
}

GBytes *recording_of_note(const char *words) {
    Recording *recording = recording_new();
    recording_note(recording, words);
    return recording_finish(recording);
}

void recording_rename(GString *text, const char *built, const char *shown) {
    json_auto_t *name = json_string(shown);
    g_autofree char *old = g_strconcat("\"", built, "\"", NULL);
    g_autofree char *new = json_dumps(name, JSON_ENCODE_ANY);
    if (new)
        g_string_replace(text, old, new, 0);
    /* A pointer says whose variable it points to, and a whole statement is too long for that. */
    g_autofree char *place = g_strconcat(" in ", built, "\"", NULL);
    g_string_replace(text, place, " in the first frame\"", 0);
}

/* ---- Differences ---------------------------------------------------------------------------- */

static json_t *parts_of(const json_t *node) {
    json_t *variables = json_object_get(node, "variables");
    return variables ? variables : json_object_get(node, "members");
}

static char *id_of(const json_t *node, const char *owner, size_t at) {
    const char *id = json_text(node, "id");
    const char *name = json_text(node, "name");
    if (id)
        return g_strdup(id);
    if (g_str_equal(owner, "frames"))
        return g_strdup_printf("f%zu", at);
    if (g_str_equal(owner, "heap"))
        return g_strdup(name ? name : "");
    return g_strconcat(g_str_equal(owner, "statics") ? "s" : owner, "/", name, NULL);
}

/* How many frames or blocks at the start are the very ones of the step before. Variables are never
 * passed over, since a variable's id may depend on the names before it. */
static size_t count_kept(const json_t *old, const json_t *new, const char *owner) {
    size_t kept = 0;
    if (g_str_equal(owner, "frames") || g_str_equal(owner, "heap"))
        while (kept < json_array_size(new) &&
               json_array_get(old, kept) == json_array_get(new, kept))
            kept++;
    return kept;
}

/* The ids of a list from `first` on, and in `places` each one's index plus 1. */
static GPtrArray *list_ids(const json_t *list, size_t first, const char *owner,
                           GHashTable *places) {
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = first; i < json_array_size(list); i++) {
        char *id = id_of(json_array_get(list, i), owner, i);
        while (g_hash_table_contains(places, id)) {
            g_autofree char *taken = id;
            id = g_strconcat(taken, "'", NULL);
        }
        g_hash_table_insert(places, id, GSIZE_TO_POINTER(i + 1));
        g_ptr_array_add(ids, id);
    }
    return ids;
}

static json_t *flat_node(json_t *node, const char *owner, size_t at) {
    json_t *flat = json_pack("{sssI}", "in", owner, "at", (json_int_t)at);
    json_object_update(flat, node);
    json_object_del(flat, "id");
    json_object_del(flat, "variables");
    if (json_object_get(flat, "members"))
        json_object_set_new(flat, "members", json_true());
    return flat;
}

static void compare_lists(Recording *recording, json_t *old, json_t *new, const char *owner);

static void compare_nodes(Recording *recording, json_t *old, size_t old_at, json_t *new, size_t at,
                          const char *owner, const char *id) {
    if (old_at == at && json_equal(old, new))
        return;
    json_auto_t *before = old ? flat_node(old, owner, old_at) : NULL;
    json_auto_t *after = flat_node(new, owner, at);
    if (!json_equal(before, after))
        json_object_set(recording->set, id, after);
    compare_lists(recording, parts_of(old), parts_of(new), id);
}

static void compare_lists(Recording *recording, json_t *old, json_t *new, const char *owner) {
    if (old == new)
        return;
    g_autoptr(GHashTable) old_places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    size_t kept = count_kept(old, new, owner);
    g_autoptr(GPtrArray) old_ids = list_ids(old, kept, owner, old_places);
    g_autoptr(GPtrArray) ids = list_ids(new, kept, owner, places);
    for (size_t i = 0; i < old_ids->len; i++) {
        if (g_hash_table_contains(places, old_ids->pdata[i]))
            continue;
        json_array_append_new(recording->drop, json_string(old_ids->pdata[i]));
        compare_lists(recording, parts_of(json_array_get(old, kept + i)), NULL, old_ids->pdata[i]);
    }
    for (size_t i = 0; i < ids->len; i++) {
        size_t was = GPOINTER_TO_SIZE(g_hash_table_lookup(old_places, ids->pdata[i]));
        compare_nodes(recording, was ? json_array_get(old, was - 1) : NULL, was - 1,
                      json_array_get(new, kept + i), kept + i, owner, ids->pdata[i]);
    }
}

/* How many nodes the recorder made anew for this step. */
static size_t count_fresh(const json_t *old, const json_t *new) {
    size_t count = 0;
    for (size_t i = 0; old != new &&i < json_array_size(new); i++) {
        const json_t *before = json_array_get(old, i), *after = json_array_get(new, i);
        if (before != after)
            count += 1 + count_fresh(parts_of(before), parts_of(after));
    }
    return count;
}

static json_t *difference(Recording *recording, json_t *step) {
    json_t *line = json_copy(step);
    json_auto_t *set = recording->set = json_object();
    json_auto_t *drop = recording->drop = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        json_t *old = json_object_get(recording->previous, areas[i]);
        json_t *new = json_object_get(step, areas[i]);
        recording->values += count_fresh(old, new);
        compare_lists(recording, old, new, areas[i]);
        json_object_del(line, areas[i]);
    }
    if (json_array_size(drop))
        json_object_set(line, "drop", drop);
    if (json_object_size(set))
        json_object_set(line, "set", set);
    return line;
}

bool recording_add_step(Recording *recording, json_t *step) {
    json_auto_t *taken = step;
    if (recording->steps == TRACE_MOST_STEPS)
        recording_cut(recording, "it has too many steps");
    if (recording->bytes > TRACE_MOST_BYTES || recording->values > TRACE_MOST_VALUES)
        recording_cut(recording, "it has too much data");
    if (recording->ended)
        return false;
    write_line(recording, difference(recording, taken));
    recording->steps++;
    recording->ended = json_object_get(taken, "fault") != NULL;
    json_decref(recording->previous);
    recording->previous = json_incref(taken);
    return !recording->ended;
}

GBytes *recording_take(Recording *recording) {
    GBytes *written = g_string_free_to_bytes(recording->text);
    recording->text = g_string_new(NULL);
    return written;
}

GBytes *recording_finish(Recording *recording) {
    GBytes *written = g_string_free_to_bytes(recording->text);
    json_decref(recording->previous);
    g_free(recording);
    return written;
}
