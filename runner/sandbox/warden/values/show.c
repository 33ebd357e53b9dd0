/* A datum as a tree of values, in the shape that recording.h describes. */
#include "runner/sandbox/warden/values/internal.h"

#include <string.h>

/* ---- Values ---------------------------------------------------------------------------------- */

json_t *text_json(const char *text) {
    json_t *json = json_string(text);
    g_autofree char *valid = json ? NULL : g_utf8_make_valid(text, -1);
    return json ? json : json_string(valid);
}

Value *value_new(State *state, json_t *json, Value *parent) {
    Value *value = g_new(Value, 1);
    *value = (Value){state, json, parent, 0, parent ? parent->depth + 1 : 0};
    g_ptr_array_add(state->scratch, value);
    return value;
}

void value_mark(Value *value, const char *key, json_t *taken) {
    json_object_set_new_nocheck(value->json, key, taken);
}

void value_set(Value *value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    value_mark(value, "value", text_json(text));
}

const char *value_name(const Value *value) {
    return json_text(value->json, "name");
}

static json_t *members_of(Value *value) {
    if (!json_object_get(value->json, "members"))
        value_mark(value, "members", json_array());
    return json_object_get(value->json, "members");
}

Value *value_add(Value *parent, const char *name, const char *type) {
    Value *value = value_new(parent->state, json_object(), parent);
    value_mark(value, "name", text_json(name));
    if (type)
        value_mark(value, "type", text_json(type));
    json_array_append_new(members_of(parent), value->json);
    parent->state->budget -= parent->state->budget > 0;
    return value;
}

/* ---- Data ------------------------------------------------------------------------------------ */

static Datum nothing(State *state) {
    return (Datum){.type = types_void(state->types)};
}

Datum datum_at(State *state, guint64 address, Type *type) {
    Datum datum = {.type = type, .address = address};
    if (type->size <= LARGE_DATUM &&
        !(datum.bytes = object_read(state, state->showing, address, type->size)))
        return nothing(state);
    return datum;
}

Datum datum_part(Datum whole, guint64 offset, Type *type) {
    guint64 address = whole.address ? whole.address + offset : 0;
    if (!whole.bytes || offset > whole.type->size || type->size > whole.type->size - offset)
        return address ? datum_at(type_state(type), address, type) : nothing(type_state(type));
    return (Datum){type, address, whole.bytes + offset, whole.unset ? whole.unset + offset : NULL};
}

Datum datum_field(Datum datum, const char *name) {
    const Field *field = type_field(datum.type, name);
    return field ? datum_part(datum, field->offset, field->type) : nothing(type_state(datum.type));
}

Datum datum_element(Datum array, guint64 index) {
    Type *element = type_target(array.type);
    return datum_part(array, index * element->size, element);
}

guint64 datum_number(Datum datum) {
    guint64 number = 0, size = MIN(datum.type->size, sizeof number);
    if (!datum.bytes || !size)
        return 0;
    memcpy(&number, datum.bytes, size);
    unsigned spare = 64 - 8 * size;
    return datum.type->is_signed ? (guint64)((gint64)(number << spare) >> spare) : number;
}

static bool is_scalar(const Type *type) {
    return type->kind > TYPE_VOID && type->kind <= TYPE_REFERENCE;
}

bool datum_is_unset(Datum datum) {
    State *state = type_state(datum.type);
    if (datum.unset && memchr(datum.unset, 1, datum.type->size))
        return true;
    return datum.address && datum.bytes && is_scalar(datum.type) &&
           state->dialect->scalar_is_unset &&
           state->dialect->scalar_is_unset(state->program, datum.address, datum.bytes,
                                           datum.type->size);
}

/* ---- Arrays ---------------------------------------------------------------------------------- */

/* How many values it takes to show one. */
static guint64 weight(Type *type) {
    Type *plain = type->plain;
    if (plain->weight)
        return plain->weight;
    plain->weight = 1;
    guint64 sum = 0;
    if (plain->kind == TYPE_ARRAY)
        sum = shown_count(plain->target, plain->count) * weight(plain->target);
    else if (!type_printer(plain))
        EACH_FIELD(plain, field) {
            sum += weight(field->type);
        }
    return plain->weight = MAX(sum, 1);
}

guint64 shown_count(Type *element, guint64 count) {
    return MIN(count, CLAMP(MOST_LEAVES / weight(element), 2, MOST_ELEMENTS));
}

/* An array is shown again whenever one element changes, so the others are remembered. */
typedef struct {
    Type *type;
    guint64 number, index, is_unset;
} Leaf;

static guint leaf_hash(const void *key) {
    const Leaf *leaf = key;
    return (leaf->number ^ leaf->number >> 32) * 1000003 + leaf->index;
}

static gboolean leaf_equal(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Leaf)) == 0;
}

GHashTable *leaves_new(void) {
    return g_hash_table_new_full(leaf_hash, leaf_equal, g_free, (GDestroyNotify)json_decref);
}

static void show_element(State *state, Datum element, guint64 index, Value *parent) {
    Type *type = element.type;
    bool is_leaf = type->kind > TYPE_VOID && type->kind < TYPE_POINTER && type->size <= 8;
    Leaf leaf = {type, datum_number(element), index, is_leaf && datum_is_unset(element)};
    json_t *known = is_leaf ? g_hash_table_lookup(state->leaves, &leaf) : NULL;
    if (known) {
        json_array_append(members_of(parent), known);
        return;
    }
    char name[32];
    g_snprintf(name, sizeof name, "[%" G_GUINT64_FORMAT "]", index);
    guint edges = state->showing->edges->len;
    Value *value = show_member(state, element, parent, name);
    if (is_leaf && edges == state->showing->edges->len)
        g_hash_table_insert(state->leaves, g_memdup2(&leaf, sizeof leaf), json_incref(value->json));
}

void show_rest(Value *value, guint64 count) {
    if (count)
        value_set(value_add(value, "...", NULL), "%" G_GUINT64_FORMAT " more", count);
}

/* Shows the first of an array's elements, and says how many more there are of `count`. */
static void show_first(State *state, Datum array, guint64 count, Value *value) {
    guint64 shown = shown_count(array.type->target, count), i = 0;
    members_of(value);
    for (; i < shown && state->budget; i++)
        show_element(state, datum_element(array, i), i, value);
    show_rest(value, count - i);
}

void show_elements(State *state, guint64 address, Type *element, guint64 count, Value *value) {
    Datum array = datum_at(state, address, type_array_of(element, shown_count(element, count)));
    if (array.type->kind == TYPE_ARRAY)
        show_first(state, array, count, value);
    else if (count)
        value_set(value, "unreadable");
}

void show_text(State *state, guint64 address, guint64 length, Value *value) {
    guint64 shown = MIN(length, MOST_TEXT);
    const guint8 *bytes = object_read(state, state->showing, address, shown);
    g_autofree char *text = bytes || !length ? quoted_text(bytes, shown, shown < length) : NULL;
    value_set(value, "%s", text ? text : "unreadable");
}

/* An array of char is a string if it is set up to a null character. */
static void show_string(Datum array, Value *value) {
    Type *element = array.type->target;
    if (element->kind != TYPE_CHARACTER || !g_str_equal(element->plain->name, "char"))
        return;
    Datum start = datum_part(array, 0, type_array_of(element, MIN(array.type->count, MOST_TEXT)));
    guint64 length = 0;
    for (; length < start.type->count; length++) {
        if (datum_is_unset(datum_element(start, length)))
            return;
        if (!start.bytes[length])
            break;
    }
    if (length == array.type->count || !start.bytes)
        return;
    g_autofree char *text = quoted_text(start.bytes, length, length == MOST_TEXT);
    value_set(value, "%s", text);
}

static void show_array(State *state, Datum datum, Value *value) {
    Type *element = datum.type->target;
    guint64 count = datum.type->count;
    show_string(datum, value);
    if (datum.bytes || !datum.address)
        show_first(state, datum, count, value);
    else
        show_elements(state, datum.address, element, count, value);
}

/* ---- Structures ------------------------------------------------------------------------------ */

static void show_bits(State *state, Datum whole, const Field *field, Value *parent) {
    Value *value = value_add(parent, field->name, field->type->name);
    guint8 bytes[16] = {0};
    Type span = *field->type;
    span.size = MIN((field->first_bit + field->bits + 7) / 8, sizeof bytes);
    Datum datum = datum_part(whole, field->offset, &span);
    if (!datum.bytes || field->bits > 64 || (datum.unset && *datum.unset) ||
        (datum.address &&
         program_bits_are_unset(state->program, datum.address, field->first_bit, field->bits))) {
        value_mark(value, "value", json_null());
        return;
    }
    __extension__ unsigned __int128 number = 0;
    memcpy(&number, datum.bytes, span.size);
    number <<= 128 - field->first_bit - field->bits;
    number = field->type->is_signed ? __extension__((__int128)number >> (128 - field->bits))
                                    : __extension__(__int128)(number >> (128 - field->bits));
    memcpy(bytes, &number, sizeof bytes);
    span.size = field->type->size;
    if (span.kind == TYPE_CHARACTER)
        span.kind = span.is_signed ? TYPE_SIGNED : TYPE_UNSIGNED;
    g_autofree char *text = number_text(&span, bytes);
    value_set(value, "%s", text);
}

static Datum virtual_base(State *state, Datum whole, const Field *field) {
    guint64 table, offset;
    if (!state_read(state, whole.address, &table, sizeof table) ||
        !state_read(state, table - field->offset, &offset, sizeof offset))
        return nothing(state);
    return datum_at(state, whole.address + offset, field->type);
}

/* A flexible array member has the rest of its block. */
Type *field_type_within(const Field *field, guint64 room) {
    Type *type = field->type;
    if (type->kind != TYPE_ARRAY || type->count || !type->target->size || room <= field->offset)
        return type;
    return type_array_of(type->target, (room - field->offset) / type->target->size);
}

static void show_fields(State *state, Datum datum, Value *value) {
    const Object *block = state->showing;
    guint64 room = block->kind == OBJECT_BLOCK && block->address == datum.address ? block->size : 0;
    members_of(value);
    EACH_FIELD(datum.type, field) {
        if (field->bits) {
            if (field->name)
                show_bits(state, datum, field, value);
            continue;
        }
        Datum part = field->is_virtual
                         ? virtual_base(state, datum, field)
                         : datum_part(datum, field->offset, field_type_within(field, room));
        if (field->name)
            show_member(state, part, value, field->name);
        else if (!field->is_base)
            show_fields(state, part, value);
        else if (type_fields(field->type)->len)
            show_member(state, part, value, field->type->name);
    }
}

/* ---- Any datum ------------------------------------------------------------------------------- */

static void show_scalar(State *state, Datum datum, Value *value) {
    TypeKind kind = datum.type->kind;
    if (!datum.bytes || datum_is_unset(datum)) {
        value_mark(value, "value", json_null());
    } else if (kind == TYPE_POINTER || kind == TYPE_REFERENCE) {
        show_pointer(state, datum_number(datum), datum.type->target, value);
    } else if (kind > TYPE_UNSIGNED || !show_address(state, datum_number(datum), value)) {
        g_autofree char *text = number_text(datum.type, datum.bytes);
        value_mark(value, "value", text_json(text));
    }
}

void show_plainly(State *state, Datum datum, Value *value) {
    TypeKind kind = datum.type->kind;
    value->address = datum.address;
    if (is_scalar(datum.type))
        show_scalar(state, datum, value);
    else if (kind == TYPE_ARRAY)
        show_array(state, datum, value);
    else if (kind == TYPE_STRUCT || kind == TYPE_UNION)
        show_fields(state, datum, value);
    else
        value_set(value, "not shown");
}

void show(State *state, Datum datum, Value *value) {
    const Printer *printer = type_printer(datum.type);
    const Object *block = state->showing;
    value->address = datum.address;
    if (!is_scalar(datum.type) && (value->depth >= MOST_DEPTH || !state->budget))
        value_set(value, "...");
    else if (block->kind == OBJECT_BLOCK && block->type &&
             datum.address - block->address < block->type->size &&
             datum.address + (is_scalar(datum.type) ? datum.type->size : 1) >
                 block->address + block->size)
        value_set(value, "outside the block");
    else if (printer && datum.unset && datum_is_unset(datum))
        value_mark(value, "value", json_null());
    else
        (printer ? printer->show : show_plainly)(state, datum, value);
}

Value *show_member(State *state, Datum datum, Value *parent, const char *name) {
    Value *value = value_add(parent, name, datum.type->name);
    show(state, datum, value);
    return value;
}

/* Such a block is shown with one member, "[0]", though it is no array. */
static bool block_has_one_member(const Object *block) {
    Type *type = block->type;
    const Printer *printer = type->kind == TYPE_ARRAY ? NULL : type_printer(type);
    return printer ? !printer->has_members : type->kind < TYPE_ARRAY;
}

void show_contents(State *state, Object *block, Value *value) {
    Datum datum = datum_at(state, block->address, block->type);
    if (block_has_one_member(block))
        show_member(state, datum, value, "[0]");
    else
        show(state, datum, value);
}
