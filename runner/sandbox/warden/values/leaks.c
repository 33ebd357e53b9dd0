/* Which blocks nothing reaches. Any word that holds a block's address counts as a pointer to it, so
 * that one which is kept in a union, an integer or a library's class is not called leaked. */
#include "runner/sandbox/warden/values/internal.h"

#include <string.h>

enum { MOST_SCANNED = 4 << 20 }; /* bytes of one object */

void leaks_scan_bytes(State *state, Object *object, const guint8 *bytes, size_t size) {
    for (size_t at = 0; at + sizeof(guint64) <= size; at += sizeof(guint64)) {
        guint64 word;
        memcpy(&word, bytes + at, sizeof word);
        if (word < state->heap_start || word > state->heap_end)
            continue;
        Object *block = object_at(state, word);
        if (block && block->kind == OBJECT_BLOCK && !block->is_dead) {
            g_ptr_array_add(object->holds, block);
            state->may_leak = true;
        }
    }
}

static bool may_hold_pointers(Type *type) {
    while (type && type->kind == TYPE_ARRAY)
        type = type->target;
    return !type || (type->size >= sizeof(guint64) && type->kind != TYPE_FLOAT);
}

static void scan(State *state, Object *object, guint64 most) {
    state->may_leak |= object->holds->len;
    g_ptr_array_set_size(object->holds, 0);
    if (object->is_dead || !object->address || !state->blocks->len ||
        (object->size > LARGE_DATUM && !may_hold_pointers(object->type)))
        return;
    guint8 bytes[LARGE_DATUM];
    guint64 size = MIN(object->size, most);
    for (guint64 at = 0; at < size; at += sizeof bytes) {
        size_t length = MIN(size - at, sizeof bytes);
        if (state_read(state, object->address + at, bytes, length))
            leaks_scan_bytes(state, object, bytes, length);
    }
}

/* The rest of a large object is not watched, and is read only before a leak is declared. */
void leaks_scan(State *state, Object *object) {
    if (!state->dialect->collects_garbage)
        scan(state, object, LARGE_DATUM);
}

static void reach(State *state, Object *object) {
    if (object->reached == state->search || object->is_dead)
        return;
    object->reached = state->search;
    g_ptr_array_add(state->reached, object);
}

/* Once the outermost function returns, only statics keep anything. */
static void reach_root(State *state, Object *object) {
    bool is_over =
        state->program->returned && state->frames->len == 1 && !state->dialect->collects_garbage;
    if (!object->is_nameless && !(object->frame && is_over && object != state->returned) &&
        !(object->is_hidden && object->frame && !object->frame->is_caller))
        reach(state, object);
}

static void search(State *state, bool is_thorough) {
    state->search++;
    g_ptr_array_set_size(state->reached, 0);
    state_visit_variables(state, reach_root);
    for (guint i = 0; i < state->blocks->len; i++)
        if (((Object *)state->blocks->pdata[i])->by_library)
            reach(state, state->blocks->pdata[i]);
    for (guint i = 0; i < state->reached->len; i++) {
        Object *object = state->reached->pdata[i];
        if (is_thorough && object->address)
            scan(state, object, MOST_SCANNED);
        for (guint j = 0; j < object->holds->len; j++)
            reach(state, object->holds->pdata[j]);
        EACH_OF(Edge, edge, object->edges) {
            if (edge->target->kind == OBJECT_BLOCK || edge->target->is_nameless)
                reach(state, edge->target);
        }
    }
}

static bool is_lost(State *state, const Object *object) {
    return !object->is_dead && object->reached != state->search;
}

static bool has_new_loss(State *state) {
    for (guint i = 0; i < state->blocks->len; i++) {
        const Object *block = state->blocks->pdata[i];
        if (is_lost(state, block) && !block->is_leaked)
            return true;
    }
    return false;
}

static void hide(State *state, Object *object) {
    if (!object->is_hidden)
        object_queue(state, object);
    object->is_hidden = true;
}

static void drop_if_lost(State *state, Object *object) {
    if (object->is_nameless && is_lost(state, object))
        object_end(state, object);
}

/* A new-expression comes back to its line after each constructor, and g++ goes back and forth
 * between lines before the first. */
static bool is_being_made(State *state, const Object *block, const ShownFrame *frame) {
    unsigned line = frame->stack.line;
    return state->dialect->hides_blocks && !state->program->returned &&
           (line == block->line ||
            (!block->is_target && (line < block->line || line == frame->last_line)));
}

/* While a line is calling a function, it may hold a block in a register: f(make(), make()). */
static void judge_block(State *state, Object *block) {
    unsigned depth = state->frames->len;
    const ShownFrame *innermost = depth ? state->frames->pdata[depth - 1] : NULL;
    bool is_call = innermost && innermost->born == state->step, lost = is_lost(state, block);
    unsigned older = depth;
    while (older && ((ShownFrame *)state->frames->pdata[older - 1])->born == state->step)
        older--;
    if (!lost)
        block->grace = 0;
    else if (!block->grace)
        block->grace = 1 + older;
    bool is_under_way =
        innermost && depth + 1 == block->grace && is_being_made(state, block, innermost);
    bool is_leaked = lost && (block->is_leaked || !older || older + 1 < block->grace ||
                              (!is_call && !is_under_way && depth < block->grace));
    state->may_leak |= lost && !is_leaked;
    if (is_leaked == block->is_leaked || block->is_dead)
        return;
    block->is_leaked = is_leaked;
    if (!block->part)
        block_reveal(state, block);
    object_queue(state, block);
}

void leaks_find(State *state) {
    bool is_last = state->program->returned && state->frames->len == 1;
    if (!(state->may_leak || is_last) || !(state->blocks->len || state->has_nameless))
        return;
    bool is_collected = state->dialect->collects_garbage;
    search(state, false);
    if (!is_collected && has_new_loss(state))
        search(state, true);
    state->may_leak = false;
    if (state->has_nameless && !is_last)
        state_visit_variables(state, drop_if_lost);
    for (guint i = 0; i < state->blocks->len; i++) {
        Object *block = state->blocks->pdata[i];
        if (!is_collected)
            judge_block(state, block);
        else if (block->reached != state->search)
            hide(state, block);
    }
}
