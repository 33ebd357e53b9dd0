/* What a pointer points at, in words.
 *
 * An address alone does not always say. The end of one object may be the start of the next, and a
 * new frame takes the place of one that has returned. The pointer's type settles most such cases,
 * and what it pointed at before settles the rest. */
#include "runner/sandbox/warden/values/internal.h"

#include <string.h>

/* A part of an object, as words and as an id. */
typedef struct {
    GString *words, *id;
    bool is_shown; /* otherwise the id has stopped at the nearest part that is */
    guint64 rest;  /* how far into the part the address is */
} Path;

static void path_add(Path *path, const char *name, bool is_worded) {
    if (is_worded)
        g_string_append_printf(path->words, "%s%s", *name == '[' ? "" : ".", name);
    if (path->is_shown)
        g_string_append_printf(path->id, "/%s", name);
}

/* ---- Parts ----------------------------------------------------------------------------------- */

static bool is_opaque(Type *type) {
    return type->kind != TYPE_ARRAY && type_printer(type);
}

static bool field_holds(const Field *field, Type *type, guint64 offset) {
    return !field->bits && !field->is_virtual && offset - field->offset < type->size;
}

/* Whether a part of that type starts at the offset. `room` is for a flexible array member. */
static bool has_part(Type *type, guint64 room, guint64 offset, Type *wanted) {
    if (!offset && type_same(type, wanted))
        return true;
    if (type->kind == TYPE_ARRAY)
        return offset < type->size &&
               has_part(type->target, 0, offset % type->target->size, wanted);
    EACH_FIELD(type, field) {
        Type *inner = field_type_within(field, room);
        if (field_holds(field, inner, offset) && has_part(inner, 0, offset - field->offset, wanted))
            return true;
    }
    return false;
}

/* Goes down to the part of the wanted type, or if that is NULL, to the largest that starts there.
 */
static void descend(Type *type, guint64 room, guint64 offset, Type *wanted, Path *path) {
    path->rest = offset;
    if (!offset && (!wanted || type_same(type, wanted)))
        return;
    if (type->kind == TYPE_ARRAY && offset < type->size) {
        guint64 index = offset / type->target->size;
        char name[32];
        g_snprintf(name, sizeof name, "[%" G_GUINT64_FORMAT "]", index);
        path->is_shown &= index < shown_count(type->target, type->count);
        path_add(path, name, true);
        descend(type->target, 0, offset % type->target->size, wanted, path);
        return;
    }
    if (is_opaque(type)) {
        path->rest = 0;
        return;
    }
    EACH_FIELD(type, field) {
        Type *inner = field_type_within(field, room);
        if (!field_holds(field, inner, offset) ||
            (wanted && !has_part(inner, 0, offset - field->offset, wanted)))
            continue;
        if (field->name || (field->is_base && type_fields(inner)->len))
            path_add(path, field->name ? field->name : inner->name, field->name || field->offset);
        descend(inner, 0, offset - field->offset, wanted, path);
        return;
    }
    /* Beyond every field of a class are its virtual bases, whose places only a run tells. */
    if (type->kind == TYPE_STRUCT && type_state(type)->dialect->dynamic_type)
        path->rest = 0;
}

static bool object_has_part(const Object *object, guint64 address, Type *wanted) {
    return object->type && has_part(object->type, object->size, address - object->address, wanted);
}

/* ---- The type of a block --------------------------------------------------------------------- */

enum { BY_INNER_POINTER = 1, BY_BYTE_POINTER, BY_POINTER };

static bool is_flexible(Type *type) {
    const GArray *fields = type_fields(type);
    Type *last = fields->len ? g_array_index(fields, Field, fields->len - 1).type : NULL;
    return last && last->kind == TYPE_ARRAY && !last->count;
}

static Type *element_of(const Object *block) {
    return block->type->kind == TYPE_ARRAY ? block->type->target : block->type;
}

/* Infers a block's type from a pointer. A pointer to its start is the best evidence, then a char
 * pointer to its start, and then a pointer into its middle. */
static void give_type(State *state, Object *block, guint64 address, Type *target, bool is_slice) {
    guint64 offset = address - block->address;
    if (!target->size || offset % target->size || offset >= block->size)
        return;
    unsigned certainty = offset                           ? BY_INNER_POINTER
                         : target->kind == TYPE_CHARACTER ? BY_BYTE_POINTER
                                                          : BY_POINTER;
    bool encloses = block->type && certainty == BY_POINTER && target->size <= block->size &&
                    !type_same(target, element_of(block)) && target->kind == TYPE_STRUCT &&
                    has_part(target, 0, 0, element_of(block));
    if (certainty <= block->certainty && !encloses)
        return;
    if (block->type && !encloses && object_has_part(block, address, target))
        return;
    guint64 count = is_flexible(target) || (block->by_library && block->header)
                        ? 1
                        : block->size / target->size;
    target = type_unqualified(target);
    block->type = count > 1 || is_slice ? type_array_of(target, count) : target;
    block->certainty = certainty;
    object_rename(state, block);
    object_queue(state, block);
}

/* ---- Which object ---------------------------------------------------------------------------- */

static const Edge *edge_before(State *state, guint64 slot) {
    EACH_OF(Edge, edge, state->old_edges) {
        if (edge->slot == slot)
            return edge;
    }
    return NULL;
}

static bool may_be_reassigned(State *state, const Object *new_variable, guint64 address,
                              Type *type) {
    const Object *holder = state->showing;
    return !new_variable->is_hidden && object_has_part(new_variable, address, type) &&
           (!holder->frame || holder->is_target || holder->frame == new_variable->frame) &&
           code_last_taken(state, new_variable);
}

/* The dead local that the pointer still means, though another may be at its address. */
static Object *dead_target(State *state, const Edge *before, guint64 address, Type *type) {
    Object *found = object_at(state, address);
    bool is_kept = before && before->address == address && before->target->is_dead;
    Object *dead =
        is_kept ? before->target : g_hash_table_lookup(state->dangling, GSIZE_TO_POINTER(address));
    if (!dead || !dead->frame || dead->is_nameless || (found && !found->frame))
        return NULL;
    if (!found || (found->is_dead && is_kept))
        return dead;
    if (found->is_dead)
        return NULL;
    if (found->frame->born == state->step)
        return dead;
    return is_kept && !may_be_reassigned(state, found, address, type) ? dead : NULL;
}

static bool ends_at(const Object *object, guint64 address) {
    return object && object->size && object->address + object->size == address;
}

/* A variable of a returned frame no longer counts once a live frame covers its address. */
static Object *occupant(State *state, guint64 address) {
    Object *object = object_at(state, address);
    const ShownFrame *frame =
        object && object->frame && object->frame->is_dead ? frame_holding(state, address) : NULL;
    return frame && address >= frame->stack.registers[REGISTER_SP] ? NULL : object;
}

static bool any_points(const GPtrArray *holders, const Object *target, guint64 size) {
    for (guint i = 0; i < holders->len; i++) {
        EACH_OF(Edge, edge, ((Object *)holders->pdata[i])->edges) {
            if (edge->target == target && edge->address - target->address < size)
                return true;
        }
    }
    return false;
}

/* Whether the line that has just run could have copied a pointer into the first bytes of it. */
static bool may_be_copied(State *state, const Object *target, guint64 size) {
    guint count = state->frames->len;
    const ShownFrame *frame = count ? state->frames->pdata[count - 1] : NULL;
    if (count > 1 && frame->born == state->step)
        frame = state->frames->pdata[count - 2];
    return (frame && any_points(frame->objects, target, size)) ||
           any_points(state->statics, target, size) || any_points(state->revealed, target, size) ||
           (state->has_returned && target->is_target);
}

static bool is_just_taken(State *state, const Object *object) {
    return code_last_taken(state, object) + 1 == state->step;
}

/* Whether a pointer to where one array ends and another object starts means the end. */
static bool means_end(State *state, const Object *array, const Object *next, Type *type) {
    if (next->is_hidden || !object_has_part(next, next->address, type))
        return true;
    if (next->kind == OBJECT_BLOCK || state->step == 1 || is_just_taken(state, next) ||
        may_be_copied(state, next, 1))
        return false;
    if (is_just_taken(state, array))
        return true;
    return may_be_copied(state, array, array->size + 1) &&
           !may_be_copied(state, next, next->size + 1);
}

static Object *find_target(State *state, const Edge *before, guint64 address, Type *type) {
    Object *dead = dead_target(state, before, address, type);
    if (dead)
        return dead;
    Object *found = occupant(state, address), *ending = object_at(state, address - 1);
    bool has_walked_there = before && before->target == ending;
    if (!ends_at(ending, address) || (ending->is_dead && ending->frame && !has_walked_there) ||
        (found && (ending->is_dead || (before && before->target == found))))
        return found;
    if (!found || found->is_dead)
        return ending;
    bool is_its_array = ending->type && ending->type->kind == TYPE_ARRAY && type->size &&
                        object_has_part(ending, address - type->size, type);
    if (!is_its_array)
        return found;
    return has_walked_there || means_end(state, ending, found, type) ? ending : found;
}

static void add_edge(State *state, Object *target, guint64 address, const Value *value) {
    Edge edge = {value->address, address, target, target->version};
    g_array_append_val(state->showing->edges, edge);
    target->is_target = true;
    if (target->is_dead && target->frame) {
        g_hash_table_insert(state->dangling, GSIZE_TO_POINTER(address), target);
        state->showing->is_always_stale = true;
    }
}

/* ---- Words ----------------------------------------------------------------------------------- */

static void add_function_words(State *state, const Object *object, GString *words) {
    const Object *owner = object->owner ? object->owner : object;
    if (owner->frame && owner->frame != state->showing->frame)
        g_string_append_printf(words, " in %s", owner->frame->title);
    else if (owner->function)
        g_string_append_printf(words, " in %s", owner->function);
    if (owner->is_shadowed && !owner->is_dead)
        g_string_append(words, " (shadowed)");
}

static void name_part(const Object *object, guint64 address, Type *type, Path *path) {
    guint64 offset = address - object->address;
    path->rest = offset;
    if (offset >= object->size && (offset || object->size)) {
        bool is_adjacent = offset == object->size;
        g_string_prepend(path->words, is_adjacent ? "one past the end of " : "outside ");
        path->rest = 0;
    } else if (object->type) {
        Type *wanted = object_has_part(object, address, type) ? type : NULL;
        descend(object->type, object->size, offset, wanted, path);
    }
    if (path->rest) {
        g_autofree char *prefix = g_strdup_printf("byte %" G_GUINT64_FORMAT " of ", path->rest);
        g_string_prepend(path->words, prefix);
    }
}

static void point_into(State *state, Object *object, guint64 address, Type *type, Value *value) {
    const Object *named = object->part ? object->part : object;
    g_autoptr(GString) words = g_string_new(named->name), id = g_string_new(named->id);
    Path path = {words, id, !object->is_dead, 0};
    if (object->part && object->is_dead)
        g_string_prepend(words, "the old ");
    name_part(named, address, type, &path);
    add_function_words(state, named, words);
    value_mark(value, "points_to", text_json(words->str));
    if (object->is_dead)
        value_mark(value, "dangling", json_true());
    bool is_listed = object->part ? !object->is_dead && !named->owner->is_dead
                                  : !object->is_hidden && !(object->is_dead && object->frame);
    if (is_listed)
        value_mark(value, "target", text_json(id->str));
}

static bool is_array_near(const Object *object, guint64 address, Type *type) {
    enum { NEAR = 64 };
    return !object->is_dead && object->type && object->type->kind == TYPE_ARRAY &&
           address - (object->address - NEAR) < object->size + 2 * NEAR &&
           address - object->address >= object->size &&
           object_has_part(object, object->address, type);
}

/* The array that this pointer has moved a little way out of, or NULL. It may have landed on another
 * variable by accident. */
static Object *array_overrun(State *state, const Edge *before, const Object *found, guint64 address,
                             Type *type) {
    if (!state->code->len ||
        (found && (found->is_nameless || !found->frame || ends_at(found, address) ||
                   (before && before->target == found))))
        return NULL;
    Object *array = before && is_array_near(before->target, address, type) ? before->target : NULL;
    const ShownFrame *frame = state->showing->frame;
    for (guint i = 0; !array && frame && i < frame->objects->len; i++) {
        Object *object = frame->objects->pdata[i];
        if (is_array_near(object, address, type) && is_just_taken(state, object))
            array = object;
    }
    if (!array || !found || (before && before->address == address))
        return array;
    bool is_open = found->type->kind == TYPE_ARRAY && !found->type->die.addr;
    return is_open || is_just_taken(state, found) || may_be_copied(state, found, found->size)
               ? NULL
               : array;
}

/* Where there is a collector, no pointer dangles or leaves its object. */
static Object *resolve_collected(State *state, guint64 address, Type *whole) {
    Object *object = object_at(state, address);
    if (!object || object->is_dead) {
        state->dialect->discover(state, address, whole);
        object = object_at(state, address);
    }
    return object && !object->is_dead ? object : NULL;
}

static Object *resolve(State *state, guint64 address, Type *type, Type *whole, const Value *value) {
    if (state->dialect->collects_garbage)
        return resolve_collected(state, address, whole);
    const Edge *before = edge_before(state, value->address);
    Object *object = find_target(state, before, address, type);
    Object *array = array_overrun(state, before, object, address, type);
    if (array)
        return array;
    bool is_doubtful = !object || (object->is_dead && object->is_nameless) ||
                       (ends_at(object, address) && !(before && before->target == object) &&
                        object->type && !object_has_part(object, address - type->size, type));
    if (is_doubtful && state->dialect->discover) {
        state->dialect->discover(state, address, whole);
        Object *found = object_at(state, address);
        object = found && !found->is_dead ? found : object;
    }
    return object;
}

/* An exception comes after the library's record of it, and new[] may put a count first. */
static bool has_header(State *state, const Object *block, guint64 address, Type *type) {
    guint64 offset = address - block->address, count;
    if (!offset || block->is_target || !state->dialect->hides_blocks || offset >= block->size)
        return false;
    if (block->by_library)
        return type->kind == TYPE_STRUCT || type->kind == TYPE_VOID;
    return state_read(state, address - sizeof count, &count, sizeof count) &&
           offset + count * type->size == block->size;
}

static void point(State *state, guint64 address, Type *type, Type *whole, Value *value) {
    const Dialect *dialect = state->dialect;
    if (!address) {
        value_set(value, "%s", dialect->null);
        value_mark(value, "points_to", json_null());
        return;
    }
    Object *object = resolve(state, address, type, whole, value);
    if (!object) {
        g_autofree char *words = symbols_describe(state, address, type);
        value_mark(value, "points_to", text_json(words));
        return;
    }
    if (object->kind == OBJECT_BLOCK && !object->part) {
        guint64 start = address;
        Type *dynamic = dialect->dynamic_type ? dialect->dynamic_type(state, &start, type) : NULL;
        block_reveal(state, object);
        if (has_header(state, object, start, type))
            state_skip_header(state, object->address, start);
        give_type(state, object, start, dynamic ? dynamic : type, whole != type);
    } else if (object->is_nameless && object->is_hidden) {
        object->is_hidden = false;
        object_queue(state, object);
    }
    add_edge(state, object, address, value);
    point_into(state, object, address, type, value);
}

void show_pointer(State *state, guint64 address, Type *target, Value *value) {
    point(state, address, target, target, value);
}

void show_slice(State *state, guint64 address, Type *element, guint64 count, Value *value) {
    point(state, address, element, type_array_of(element, count), value);
}

/* An address that was cast to an integer would differ from run to run. */
bool show_address(State *state, guint64 number, Value *value) {
    Object *object = number > G_MAXUINT32 ? object_at(state, number) : NULL;
    if (!object || !object->name)
        return false;
    add_edge(state, object, number, value);
    point_into(state, object, number, types_void(state->types), value);
    value_mark(value, "note", json_string("an address"));
    return true;
}

/* ---- Folding --------------------------------------------------------------------------------- */

static void add_ancestry(const Value *value, Path *path) {
    if (!value->parent)
        return;
    add_ancestry(value->parent, path);
    path_add(path, value_name(value), true);
}

void state_fold(State *state, guint64 address, Type *type, const Value *value) {
    Object *block = object_at(state, address), *owner = state->showing;
    if (!block || block->kind != OBJECT_BLOCK || block == owner || owner == state->returned)
        return;
    g_autoptr(GString) words = g_string_new(owner->name), id = g_string_new(owner->id);
    add_ancestry(value, &(Path){words, id, true, 0});
    if (!block->part) {
        block->part = object_new(state, OBJECT_BLOCK, NULL, NULL);
        object_queue(state, block);
    }
    Object *part = block->part;
    if (part->type != type || g_strcmp0(part->id, id->str) != 0)
        object_rename(state, block);
    g_free(part->name);
    g_free(part->id);
    part->name = g_strdup(words->str);
    part->id = g_strdup(id->str);
    part->owner = owner;
    part->type = type;
    part->address = address;
    part->size = type->size;
    add_edge(state, block, address, &(Value){0});
}

void state_skip_header(State *state, guint64 address, guint64 contents) {
    Object *block = object_at(state, contents);
    if (!block || block->kind != OBJECT_BLOCK || block->address != address || address == contents)
        return;
    block->header = contents - address;
    block->type = NULL;
    block->certainty = 0;
    object_place(state, block, contents, block->size - block->header);
}
