/* One step: finds what has changed, shows that again, and lists the rest as it was. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <string.h>

static bool is_cxx(Dwarf_Die *unit) {
    int language = dwarf_srclang(unit);
    return language == DW_LANG_C_plus_plus || language == DW_LANG_C_plus_plus_11 ||
           language == DW_LANG_C_plus_plus_14;
}

State *state_new(Program *program, const Dialect *dialect) {
    State *state = g_new(State, 1);
    *state = (State){
        .program = program,
        .dialect = dialect ? dialect : &dialect_c,
        .bias = program->debuggee->bias,
        .objects = g_ptr_array_new_with_free_func(object_free),
        .all_frames = g_ptr_array_new_with_free_func(frame_free),
        .frames = g_ptr_array_new(),
        .statics = g_ptr_array_new(),
        .blocks = g_ptr_array_new(),
        .reached = g_ptr_array_new(),
        .revealed = g_ptr_array_new(),
        .by_address = address_tree_new(NULL),
        .scopes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .dangling = g_hash_table_new(NULL, NULL),
        .symbols = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .code = g_array_new(false, false, sizeof(CodeRow)),
        .lines_run = g_hash_table_new(NULL, NULL),
        .literals = g_hash_table_new(NULL, NULL),
        .chunks = changes_new(),
        .always_stale = g_hash_table_new(NULL, NULL),
        .leaves = leaves_new(),
        .old_edges = g_array_new(false, false, sizeof(Edge)),
        .scratch = g_ptr_array_new_with_free_func(g_free),
        .heap_start = G_MAXUINT64,
        .statics_are_stale = true,
        .heap_is_stale = true,
    };
    Dwarf_Die unit;
    EACH_UNIT(state, &unit) {
        if (!dialect && is_cxx(&unit))
            state->dialect = &dialect_cxx;
    }
    g_array_set_clear_func(state->code, code_clear_row);
    state->types = types_new(state);
    return state;
}

void state_free(State *state) {
    GPtrArray *arrays[] = {state->objects, state->all_frames, state->frames,  state->statics,
                           state->blocks,  state->revealed,   state->reached, state->scratch};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    GHashTable *tables[] = {state->scopes,    state->dangling, state->leaves, state->symbols,
                            state->lines_run, state->literals, state->chunks, state->always_stale};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_tree_unref(state->by_address);
    g_array_unref(state->code);
    g_array_unref(state->old_edges);
    json_decref(state->statics_json);
    json_decref(state->heap_json);
    types_free(state->types);
    g_free(state);
}

bool state_read(State *state, guint64 address, void *bytes, size_t size) {
    return debuggee_read(state->program->debuggee, address, bytes, size);
}

/* ---- New objects ----------------------------------------------------------------------------- */

static void read_units(State *state) {
    Dwarf_Die unit;
    state->thread_storage = symbols_thread_storage(state);
    EACH_UNIT(state, &unit) {
        if (is_cxx(&unit))
            types_index(state->types, &unit);
        scopes_add_statics(state, &unit);
    }
}

static void add_block(State *state, const HeapBlock *from) {
    Object *block = object_new(state, OBJECT_BLOCK, NULL, NULL);
    block->line = from->line;
    block->is_hidden = true;
    block->by_library = from->by_library;
    if (!from->by_library && !state->dialect->hides_blocks && !state->dialect->collects_garbage)
        block_reveal(state, block);
    g_ptr_array_add(state->blocks, block);
    object_place(state, block, from->address, from->size);
    state->heap_start = MIN(state->heap_start, from->address);
    state->heap_end = MAX(state->heap_end, from->address + from->size);
    state->may_leak = true;
}

/* Blocks are numbered as they are first shown, so that the library's own leave no gaps. */
void block_reveal(State *state, Object *block) {
    if (!block->name) {
        block->name = g_strdup_printf("heap %u", state->revealed->len + 1);
        block->id = g_strdup(block->name);
        g_ptr_array_add(state->revealed, block);
    }
    if (block->is_hidden)
        object_queue(state, block);
    block->is_hidden = false;
}

static void update_blocks(State *state) {
    const GArray *blocks = state->program->blocks;
    for (guint i = 0; i < blocks->len; i++) {
        const HeapBlock *from = &g_array_index(blocks, HeapBlock, i);
        if (i == state->blocks->len)
            add_block(state, from);
        Object *block = state->blocks->pdata[i];
        if (from->freed && !block->is_dead) {
            object_end(state, block);
            object_queue(state, block);
        }
    }
}

void state_add_nameless(State *state, guint64 address, Type *type) {
    ShownFrame *frame = frame_holding(state, address);
    char *name = g_strdup_printf("temporary %u", ++state->nameless);
    char *id =
        frame ? g_strdup_printf("f%u/%s", frame->index, name) : g_strconcat("s/", name, NULL);
    Object *object = object_new(state, frame ? OBJECT_LOCAL : OBJECT_STATIC, name, id);
    object->frame = frame;
    object->type = type;
    object->is_nameless = state->has_nameless = true;
    object_place(state, object, address, type->size);
    if (object_at(state, address) == object) {
        g_ptr_array_add(frame ? frame->objects : state->statics, object);
    } else {
        object->is_dead = true;
        state->nameless--;
    }
}

/* ---- Showing an object ----------------------------------------------------------------------- */

static Datum variable_datum(State *state, Object *object) {
    Datum datum = {.type = object->type};
    if (object->address) {
        datum = datum_at(state, object->address, object->type);
    } else if (datum.type->size <= LARGE_DATUM) {
        guint8 *bytes = g_malloc(2 * datum.type->size + 1), *unset = bytes + datum.type->size;
        g_ptr_array_add(state->scratch, bytes);
        location_read(state, object->frame ? &object->frame->stack : &(StackFrame){0}, &object->die,
                      datum.type->size, bytes, unset);
        datum.bytes = bytes;
        datum.unset = unset;
    }
    return datum;
}

static void show_variable(State *state, Object *object, Value *value) {
    Datum datum = variable_datum(state, object);
    Type *type = object->is_indirect ? type_target(object->type) : object->type;
    if (g_str_equal(object->name, "this") && object->is_parameter)
        type = type_unqualified(type);
    value_mark(value, "type", text_json(type->name));
    if (object->is_parameter)
        value_mark(value, "parameter", json_true());
    if (object->is_shadowed)
        value_mark(value, "note", json_string("shadowed"));
    if (object->function)
        value_mark(value, "note", json_sprintf("in %s", object->function));
    if (state->dialect->variable_is_unset && object->frame && !object->is_nameless &&
        state->dialect->variable_is_unset(state, &object->die, datum)) {
        value_mark(value, "value", json_null());
    } else if (object->is_indirect) {
        show(state, datum, value);
        const Object *target = object_at(state, datum_number(datum));
        bool is_on_heap = target && target->kind == OBJECT_BLOCK;
        value_mark(value, "note", json_string(is_on_heap ? "on the heap" : "captured"));
    } else {
        show(state, datum, value);
    }
}

static void show_block(State *state, Object *block, Value *value) {
    value_mark(value, "bytes", json_integer(block->header + block->size));
    if (block->line)
        value_mark(value, "line", json_integer(block->line));
    if (block->type)
        value_mark(value, "type", text_json(block->type->name));
    value_mark(value, "freed", json_boolean(block->is_dead));
    if (block->is_leaked && !block->is_dead)
        value_mark(value, "leaked", json_true());
    value_mark(value, "members", json_array());
    if (block->type && !block->is_dead)
        show_contents(state, block, value);
}

static void show_visible(State *state, Object *object) {
    json_t *json = json_object();
    Value *value = value_new(state, json, NULL);
    value_mark(value, "id", text_json(object->id));
    value_mark(value, "name", text_json(object->name));
    if (object == state->returned)
        state->dialect->show_returned(state, &object->frame->stack, value);
    else
        (object->kind == OBJECT_BLOCK ? show_block : show_variable)(state, object, value);
    object->json = json;
}

static void show_object(State *state, Object *object) {
    object->is_queued = false;
    if (object->is_dead && object->kind != OBJECT_BLOCK)
        return;
    GArray *old_edges = object->edges;
    object->edges = g_array_set_size(state->old_edges, 0);
    state->old_edges = old_edges;
    state->showing = object;
    state->budget = MOST_VALUES;
    object->is_always_stale = object->frame && !object->address;
    object_forget(object);
    if (!object->is_hidden && !object->part)
        show_visible(state, object);
    if (!object->readings->len && object->address && !object->is_dead)
        object_read(state, object, object->address, MIN(object->size, LARGE_DATUM));
    if (object != state->returned)
        leaks_scan(state, object);
    state->may_leak |= (old_edges->len || object->edges->len);
    if (object->is_always_stale)
        g_hash_table_add(state->always_stale, object);
    object_touch(state, object);
    g_ptr_array_set_size(state->scratch, 0);
}

/* ---- A step ---------------------------------------------------------------------------------- */

static void visit_all(State *state, const GPtrArray *objects, ObjectVisitor visit) {
    for (guint i = 0; i < objects->len; i++)
        visit(state, objects->pdata[i]);
}

void state_visit_variables(State *state, ObjectVisitor visit) {
    visit_all(state, state->statics, visit);
    for (guint i = 0; i < state->frames->len; i++)
        visit_all(state, ((ShownFrame *)state->frames->pdata[i])->objects, visit);
    if (state->returned)
        visit(state, state->returned);
}

static void check_edges(State *state, Object *object) {
    EACH_OF(Edge, edge, object->edges) {
        if (edge->version != edge->target->version)
            object_queue(state, object);
    }
}

/* Showing one object may give another its type, and so rename what a third points at. */
static void show_changes(State *state) {
    enum { MOST_ROUNDS = 8 };
    for (unsigned round = 0; round < MOST_ROUNDS; round++) {
        if (state->has_renamed) {
            state_visit_variables(state, check_edges);
            visit_all(state, state->revealed, check_edges);
        }
        state->has_renamed = false;
        if (!state->queue.length)
            return;
        for (Object *object; (object = g_queue_pop_head(&state->queue));)
            show_object(state, object);
    }
}

static void update_returned(State *state) {
    state->has_returned = state->returned && state->returned->edges->len;
    if (state->returned) {
        EACH_OF(Edge, edge, state->returned->edges) {
            if (edge->target->frame == state->returned->frame)
                g_hash_table_insert(state->dangling, GSIZE_TO_POINTER(edge->address), edge->target);
        }
        object_end(state, g_steal_pointer(&state->returned));
    }
    if (!state->program->returned || !state->dialect->show_returned || !state->frames->len)
        return;
    state->returned = object_new(state, OBJECT_LOCAL, g_strdup("return value"), g_strdup(""));
    state->returned->frame = state->frames->pdata[state->frames->len - 1];
    object_queue(state, state->returned);
}

static json_t *list_objects(const GPtrArray *objects) {
    json_t *list = json_array();
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        if (object->json)
            json_array_append(list, object->json);
    }
    return list;
}

static json_t *describe_frame(State *state, ShownFrame *frame) {
    if (!frame->is_stale)
        return frame->json;
    json_t *variables = list_objects(frame->objects);
    if (state->returned && state->returned->frame == frame)
        json_array_extend(variables, json_object_get(state->returned->json, "members"));
    json_decref(frame->json);
    frame->json = json_object();
    json_object_set_new(frame->json, "id", json_sprintf("f%u", frame->index));
    json_object_set_new(frame->json, "function", text_json(frame->function));
    if (frame->is_caller)
        json_object_set_new(frame->json, "line", json_integer(frame->stack.line));
    json_object_set_new(frame->json, "variables", variables);
    frame->is_stale = false;
    return frame->json;
}

static json_t *describe_area(const GPtrArray *objects, json_t **list, bool *is_stale) {
    if (*is_stale) {
        json_decref(*list);
        *list = list_objects(objects);
    }
    *is_stale = false;
    return *list;
}

void state_describe(State *state, json_t *step) {
    if (!state->step++)
        read_units(state);
    update_blocks(state);
    scopes_update(state);
    update_returned(state);
    changes_find(state);
    show_changes(state);
    leaks_find(state);
    show_changes(state);
    const GArray *stacks = state->program->frames;
    if (stacks->len)
        code_note_line(state, g_array_index(stacks, StackFrame, stacks->len - 1).line);

    json_t *frames = json_array();
    for (guint i = 0; i < state->frames->len; i++)
        json_array_append(frames, describe_frame(state, state->frames->pdata[i]));
    json_object_set_new(step, "frames", frames);
    json_object_set(step, "statics",
                    describe_area(state->statics, &state->statics_json, &state->statics_are_stale));
    json_object_set(step, "heap",
                    describe_area(state->revealed, &state->heap_json, &state->heap_is_stale));
}
