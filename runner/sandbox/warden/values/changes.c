/* Noticing what has changed. Memory is compared in chunks, each of which knows the objects that
 * were shown from it, so a step looks only at the objects that are near a change. */
#include "runner/sandbox/warden/values/internal.h"

#include <string.h>

enum { CHUNK = 1024 };

typedef struct {
    guint64 address;
    guint8 bytes[CHUNK];
    GHashTable *readers;
} Chunk;

static void chunk_free(void *chunk) {
    g_hash_table_unref(((Chunk *)chunk)->readers);
    g_free(chunk);
}

GHashTable *changes_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, chunk_free);
}

static void add_reader(State *state, Object *object, guint64 index) {
    Chunk *chunk = g_hash_table_lookup(state->chunks, GSIZE_TO_POINTER(index));
    if (!chunk) {
        chunk = g_new0(Chunk, 1);
        chunk->address = index * CHUNK;
        chunk->readers = g_hash_table_new(NULL, NULL);
        state_read(state, chunk->address, chunk->bytes, CHUNK);
        g_hash_table_insert(state->chunks, GSIZE_TO_POINTER(index), chunk);
    }
    g_hash_table_add(chunk->readers, object);
}

const guint8 *object_read(State *state, Object *object, guint64 address, guint64 size) {
    Reading reading = {address, size, g_malloc(size + 1)};
    if (!state_read(state, address, reading.bytes, size)) {
        g_free(reading.bytes);
        return NULL;
    }
    g_array_append_val(object->readings, reading);
    for (guint64 index = address / CHUNK; size && index <= (address + size - 1) / CHUNK; index++)
        add_reader(state, object, index);
    return reading.bytes;
}

bool object_has_changed(State *state, const Object *object) {
    guint8 now[LARGE_DATUM];
    EACH_OF(Reading, reading, object->readings) {
        if (!state_read(state, reading->address, now, reading->size) ||
            memcmp(now, reading->bytes, reading->size) != 0)
            return true;
    }
    return false;
}

/* These three are for g_hash_table_foreach_remove(), so true removes the entry. */
static gboolean check_reader(void *key, void *unused G_GNUC_UNUSED, void *data) {
    Object *object = key;
    State *state = data;
    if (object->is_hidden && object->kind == OBJECT_BLOCK && state->dialect->collects_garbage)
        return true;
    if (!object->is_dead && !object->is_queued &&
        (state->program->must_reread || object_has_changed(state, object)))
        object_queue(state, object);
    return object->is_dead || object->is_queued;
}

static gboolean check_chunk(void *key G_GNUC_UNUSED, void *value, void *data) {
    Chunk *chunk = value;
    State *state = data;
    guint8 now[CHUNK];
    bool is_readable = state_read(state, chunk->address, now, CHUNK);
    if (is_readable && !state->program->must_reread && memcmp(now, chunk->bytes, CHUNK) == 0)
        return false;
    if (is_readable)
        memcpy(chunk->bytes, now, CHUNK);
    g_hash_table_foreach_remove(chunk->readers, check_reader, state);
    return g_hash_table_size(chunk->readers) == 0;
}

static gboolean check_always_stale(void *object, void *unused G_GNUC_UNUSED, void *state) {
    if (((Object *)object)->is_always_stale && !((Object *)object)->is_dead)
        object_queue(state, object);
    return true;
}

static int by_age(const void *one, const void *other, void *unused G_GNUC_UNUSED) {
    return (int)((const Object *)one)->serial - (int)((const Object *)other)->serial;
}

void changes_find(State *state) {
    g_hash_table_foreach_remove(state->chunks, check_chunk, state);
    g_hash_table_foreach_remove(state->always_stale, check_always_stale, state);
    /* The order of showing can decide a block's type, and must not depend on addresses. */
    g_queue_sort(&state->queue, by_age, NULL);
}
