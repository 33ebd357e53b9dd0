/* The table of objects. */
#include "runner/sandbox/warden/values/internal.h"

static void reading_clear(void *reading) {
    g_free(((Reading *)reading)->bytes);
}

Object *object_new(State *state, ObjectKind kind, char *name, char *id) {
    Object *object = g_new(Object, 1);
    *object = (Object){
        .kind = kind,
        .serial = state->objects->len,
        .name = name,
        .id = id,
        .readings = g_array_new(false, false, sizeof(Reading)),
        .edges = g_array_new(false, false, sizeof(Edge)),
        .holds = g_ptr_array_new(),
    };
    g_array_set_clear_func(object->readings, reading_clear);
    g_ptr_array_add(state->objects, object);
    return object;
}

void object_forget(Object *object) {
    g_array_set_size(object->readings, 0);
    g_clear_pointer(&object->json, json_decref);
}

void object_free(void *data) {
    Object *object = data;
    json_decref(object->json);
    g_array_unref(object->readings);
    g_array_unref(object->edges);
    g_ptr_array_unref(object->holds);
    g_free(object->name);
    g_free(object->id);
    g_free(object);
}

static int compare_addresses(const void *one, const void *other, void *unused G_GNUC_UNUSED) {
    return (one > other) - (one < other);
}

GTree *address_tree_new(GDestroyNotify free_value) {
    return g_tree_new_full(compare_addresses, NULL, NULL, free_value);
}

void *address_tree_floor(GTree *tree, guint64 address) {
    GTreeNode *after = g_tree_upper_bound(tree, GSIZE_TO_POINTER(address));
    GTreeNode *node = after ? g_tree_node_previous(after) : g_tree_node_last(tree);
    return node ? g_tree_node_value(node) : NULL;
}

static guint64 end_of(const Object *object) {
    return object->address + MAX(object->size, 1);
}

Object *object_at(State *state, guint64 address) {
    Object *object = address_tree_floor(state->by_address, address);
    return object && address < end_of(object) ? object : NULL;
}

/* Ends the objects that the new one overlaps. C++ may build a returned variable in its caller's
 * variable. The caller's name is then kept, and this returns false. */
static bool make_room(State *state, const Object *object) {
    for (Object *other; (other = address_tree_floor(state->by_address, end_of(object) - 1)) &&
                        end_of(other) > object->address;) {
        if (!other->is_dead && !other->is_nameless && object->kind != OBJECT_BLOCK)
            return false;
        g_tree_remove(state->by_address, GSIZE_TO_POINTER(other->address));
        if (!other->is_dead)
            object_end(state, other);
    }
    return true;
}

void object_place(State *state, Object *object, guint64 address, guint64 size) {
    void *key = GSIZE_TO_POINTER(object->address);
    if (object->address && g_tree_lookup(state->by_address, key) == object)
        g_tree_remove(state->by_address, key);
    object->address = address;
    object->size = size;
    if (address && address < end_of(object) && make_room(state, object))
        g_tree_insert(state->by_address, GSIZE_TO_POINTER(address), object);
    object_rename(state, object);
    object_queue(state, object);
}

void object_queue(State *state, Object *object) {
    if (!object->is_queued)
        g_queue_push_tail(&state->queue, object);
    object->is_queued = true;
}

void object_rename(State *state, Object *object) {
    object->version++;
    state->has_renamed |= object->is_target;
}

void object_touch(State *state, Object *object) {
    if (object->frame)
        object->frame->is_stale = true;
    state->statics_are_stale |= object->kind == OBJECT_STATIC;
    state->heap_is_stale |= object->kind == OBJECT_BLOCK;
}

void object_end(State *state, Object *object) {
    object->is_dead = true;
    state->may_leak |= object->holds->len || object->edges->len;
    g_array_set_size(object->edges, 0);
    g_ptr_array_set_size(object->holds, 0);
    object_forget(object);
    object_rename(state, object);
    object_touch(state, object);
}
