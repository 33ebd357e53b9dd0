/* How Go's own types are shown. */
#include "runner/sandbox/warden/go/go.h"

#include <dwarf.h>
#include <string.h>

enum { GO_KIND = 0x2900, GO_KIND_SLICE = 23, GO_KIND_STRING = 24 };
/* In the runtime's description of a type. Go 1.26 moved the last bit from its kind to its flags. */
enum { FLAGS_AT = 20, KIND_AT = 23, NAME_AT = 40, EXTRA_STAR = 2, HELD_DIRECTLY = 32 };
enum { MOST_QUEUED = 32 };

void go_show_count(Value *parent, const char *name, guint64 count) {
    value_set(value_add(parent, name, "int"), "%" G_GUINT64_FORMAT, count);
}

/* ---- Slices and strings --------------------------------------------------------------------- */

static bool is_slice(Type *type) {
    return die_number(&type->die, GO_KIND, 0) == GO_KIND_SLICE;
}

static void show_slice_header(State *state, Datum slice, Value *value) {
    Datum array = datum_field(slice, "array");
    Type *element = type_target(array.type);
    guint64 capacity = datum_number(datum_field(slice, "cap"));
    Value *pointer = value_add(value, "array", array.type->name);
    if (datum_number(array) && (!capacity || !element->size))
        value_set(pointer, "empty");
    else
        go_show_pointer(state, go_pointer(state, array), element, capacity, pointer);
    go_show_count(value, "len", datum_number(datum_field(slice, "len")));
    go_show_count(value, "cap", capacity);
}

static bool is_string(Type *type) {
    return die_number(&type->die, GO_KIND, 0) == GO_KIND_STRING;
}

/* A block may be larger than the text that it was made for. */
static void show_letters(State *state, Datum block, Value *value) {
    guint64 length = block.type->size;
    while (block.bytes && length && !block.bytes[length - 1])
        length--;
    show_text(state, block.address, length, value_add(value, "text", "string"));
}

/* Where its bytes are matters only if they were allocated. */
static void show_string(State *state, Datum string, Value *value) {
    static const Printer letters = {.show = show_letters, .has_members = true};
    Datum bytes = datum_field(string, "str");
    guint64 length = datum_number(datum_field(string, "len")), address = go_pointer(state, bytes);
    const GoAllocation *allocation = go_memory_find(go_memory_of(state), address);
    show_text(state, address, length, value);
    if (length && allocation)
        show_pointer(state, address, go_synthetic_type(state, "bytes", allocation->size, &letters),
                     value_add(value, "bytes", bytes.type->name));
}

/* ---- Interfaces ----------------------------------------------------------------------------- */

static bool is_interface(Type *type) {
    return g_str_equal(type->name, "runtime.eface") || g_str_equal(type->name, "runtime.iface");
}

/* A name is a byte of flags, its length and its letters. */
static char *described_name(State *state, guint64 descriptor) {
    guint8 description[NAME_AT + 4] = {0}, start[2] = {0};
    guint32 offset;
    state_read(state, descriptor, description, sizeof description);
    memcpy(&offset, description + NAME_AT, sizeof offset);
    guint64 address = go_memory_of(state)->image->types + offset;
    char name[G_MAXINT8 + 1] = "";
    if (!state_read(state, address, start, sizeof start) || start[1] > G_MAXINT8 ||
        !state_read(state, address + sizeof start, name, start[1]))
        return g_strdup("?");
    return g_utf8_make_valid(name + (description[FLAGS_AT] & EXTRA_STAR ? 1 : 0), -1);
}

static bool is_held_directly(State *state, guint64 descriptor) {
    guint8 description[KIND_AT + 1] = {0};
    state_read(state, descriptor, description, sizeof description);
    return (description[FLAGS_AT] | description[KIND_AT]) & HELD_DIRECTLY;
}

/* An interface holds a pointer, or else points at a copy of its value. The copy is shown as a
 * separate block only if it is on the heap. */
static void show_interface(State *state, Datum interface, Value *value) {
    guint64 descriptor;
    memcpy(&descriptor, interface.bytes, sizeof descriptor);
    if (!descriptor) {
        value_set(value, "nil");
        return;
    }
    if (type_field(interface.type, "tab"))
        state_read(state, descriptor + WORD, &descriptor, sizeof descriptor);
    g_autofree char *name = described_name(state, descriptor);
    value_set(value_add(value, "type", NULL), "%s", name);
    Type *type = go_described_type(state, descriptor);
    Datum data = datum_field(interface, "data");
    guint64 address = go_pointer(state, data);
    if (!type)
        value_set(value_add(value, "value", name), "…");
    else if (is_held_directly(state, descriptor))
        show_member(state, (Datum){type, data.address, data.bytes, data.unset}, value, "value");
    else if (go_memory_find(go_memory_of(state), address))
        go_show_pointer(state, address, type, 0, value_add(value, "value", name));
    else
        show_member(state, datum_at(state, address, type), value, "value");
}

/* ---- Functions ------------------------------------------------------------------------------ */

static bool is_function(Type *type) {
    return type->kind == TYPE_FUNCTION;
}

/* A function value points at a closure: the address of its code, and then what it captured. */
static guint64 code_of(State *state, guint64 closure) {
    return debuggee_word(go_memory_of(state)->image->debuggee, closure);
}

static const char *name_of_code(State *state, guint64 closure) {
    Dwarf_Die *function =
        go_image_find(go_memory_of(state)->image->functions, code_of(state, closure));
    return function ? go_die_name(function) : "?";
}

/* The code of a method value is named after the method, with "-fm". */
static char *name_of_function(State *state, guint64 closure) {
    const char *name = name_of_code(state, closure);
    return g_strndup(name, strlen(name) - (g_str_has_suffix(name, "-fm") ? strlen("-fm") : 0));
}

static void show_code(State *state, guint64 closure, Value *value) {
    g_autofree char *name = name_of_function(state, closure);
    value_set(value, "%s", go_function_name(name));
}

/* A method value captures its receiver. */
static GArray *captures_of(State *state, guint64 closure) {
    GoMemory *memory = go_memory_of(state);
    GArray *captures = g_array_new(false, false, sizeof(GoCapture));
    if (g_str_has_suffix(name_of_code(state, closure), "-fm")) {
        g_autofree char *name = name_of_function(state, closure);
        GoCapture receiver = {.offset = WORD};
        if (dwarf_child(g_hash_table_lookup(memory->image->named, name), &receiver.variable) == 0 &&
            dwarf_tag(&receiver.variable) == DW_TAG_formal_parameter)
            g_array_append_val(captures, receiver);
        return captures;
    }
    const GoSite *site = go_sites_find(memory->sites, code_of(state, closure));
    if (site && site->function)
        g_array_append_vals(captures, site->function->captures->data,
                            site->function->captures->len);
    return captures;
}

/* What was captured by reference is a pointer, which the compiler names "&x". */
static void show_closure(State *state, Datum closure, Value *value) {
    g_autoptr(GArray) captures = captures_of(state, closure.address);
    show_code(state, closure.address, value_add(value, "code", "func"));
    EACH_OF(GoCapture, capture, captures) {
        Type *type = types_of(state->types, &capture->variable);
        const char *name = go_die_name(&capture->variable);
        if (!go_is_generated(name))
            show_member(state, datum_at(state, closure.address + capture->offset, type), value,
                        name);
    }
}

static guint64 closure_size(State *state, guint64 closure) {
    const GoAllocation *allocation = go_memory_find(go_memory_of(state), closure);
    g_autoptr(GArray) captures = captures_of(state, closure);
    if (allocation || !captures->len)
        return allocation ? allocation->size : 0;
    GoCapture last = g_array_index(captures, GoCapture, captures->len - 1);
    return last.offset + types_of(state->types, &last.variable)->size;
}

static void show_function(State *state, Datum function, Value *value) {
    static const Printer printer = {.show = show_closure, .has_members = true};
    guint64 closure = go_pointer(state, function), size = closure_size(state, closure);
    if (closure && !size)
        show_code(state, closure, value);
    else
        go_show_pointer(state, closure, go_synthetic_type(state, "closure", size, &printer), 0,
                        value);
}

/* ---- Channels, maps and the library's own --------------------------------------------------- */

static bool is_channel(Type *type) {
    return g_str_has_prefix(type->name, "hchan<");
}

static void show_channel(State *state, Datum channel, Value *value) {
    guint64 length = datum_number(datum_field(channel, "qcount"));
    guint64 capacity = datum_number(datum_field(channel, "dataqsiz"));
    guint64 first = datum_number(datum_field(channel, "recvx"));
    guint64 buffer = datum_number(datum_field(channel, "buf"));
    Type *element = go_described_type(state, datum_number(datum_field(channel, "elemtype")));
    go_show_count(value, "len", length);
    go_show_count(value, "cap", capacity);
    value_set(value_add(value, "closed", "bool"), "%s",
              datum_number(datum_field(channel, "closed")) ? "true" : "false");
    for (unsigned i = 0; element && i < MIN(MIN(length, capacity), MOST_QUEUED); i++) {
        g_autofree char *name = g_strdup_printf("[%u]", i);
        guint64 address = buffer + (first + i) % capacity * element->size;
        show_member(state, datum_at(state, address, element), value, name);
    }
}

static bool is_bucket_map(Type *type) {
    return g_str_has_prefix(type->name, "hash<");
}

static bool is_swiss_map(Type *type) {
    return g_str_has_prefix(type->name, "map<");
}

/* These hold addresses, descriptors and the state of the scheduler, which differ from run to run.
 */
static bool is_opaque(Type *type) {
    return type->kind == TYPE_STRUCT &&
           g_regex_match_simple("^(runtime|internal/.*|os|reflect|sync|syscall|time|testing)\\.",
                                type->name, 0, 0);
}

static void show_opaque(State *state G_GNUC_UNUSED, Datum datum G_GNUC_UNUSED, Value *value) {
    value_set(value, "{…}");
}

static bool is_pointer(Type *type) {
    return type->kind == TYPE_POINTER;
}

static void show_plain_pointer(State *state, Datum pointer, Value *value) {
    go_show_pointer(state, go_pointer(state, pointer), type_target(pointer.type), 0, value);
}

const Printer go_printers[] = {
    {is_slice, .show = show_slice_header},
    {is_string, .show = show_string},
    {is_interface, .show = show_interface},
    {is_function, .show = show_function},
    {is_channel, show_channel, .has_members = true},
    {is_bucket_map, go_show_buckets, .has_members = true},
    {is_swiss_map, go_show_groups, .has_members = true},
    {is_opaque, .show = show_opaque},
    {is_pointer, .show = show_plain_pointer},
    {.matches = NULL},
};
