/* What Go's pointers lead to, and which of its variables are shown. */
#include "runner/sandbox/warden/go/go.h"

#include <dwarf.h>
#include <string.h>

enum { CERTAIN = 100 }; /* no pointer's type changes that of such a block */

GoMemory *go_memory_of(State *state) {
    return (GoMemory *)state->program;
}

guint64 go_pointer(State *state, Datum pointer) {
    guint64 address = 0;
    if (pointer.bytes)
        memcpy(&address, pointer.bytes, sizeof address);
    GoMemory *memory = go_memory_of(state);
    return go_memory_find(memory, address) ? address : goroutine_follow(memory->running, address);
}

/* ---- Blocks --------------------------------------------------------------------------------- */

const GoAllocation *go_memory_find(const GoMemory *memory, guint64 address) {
    const GoAllocation *found = address_tree_floor(memory->allocations, address);
    return found && address - found->address < found->size ? found : NULL;
}

static bool forget_last_before(GoMemory *memory, guint64 start, guint64 end, bool *was_shown) {
    const GoAllocation *old = address_tree_floor(memory->allocations, end - 1);
    if (!old || old->address + old->size <= start)
        return false;
    Object *block = object_at(memory->state, old->address);
    if (block) {
        *was_shown |= !block->is_hidden;
        object_place(memory->state, block, 0, block->size);
    }
    return g_tree_remove(memory->allocations, GSIZE_TO_POINTER(old->address));
}

bool go_memory_add(GoMemory *memory, GoAllocation allocation) {
    bool was_shown = false;
    while (forget_last_before(memory, allocation.address, allocation.address + allocation.size,
                              &was_shown))
        continue;
    g_tree_insert(memory->allocations, GSIZE_TO_POINTER(allocation.address),
                  g_memdup2(&allocation, sizeof allocation));
    return !was_shown;
}

Type *go_described_type(State *state, guint64 descriptor) {
    Dwarf_Die *die = go_image_find(go_memory_of(state)->image->descriptors, descriptor);
    return die ? types_get(state->types, die) : NULL;
}

Type *go_synthetic_type(State *state, const char *name, guint64 size, const Printer *printer) {
    GHashTable *made = go_memory_of(state)->synthetic_types;
    g_autofree char *key = g_strdup_printf("%s %" G_GUINT64_FORMAT, name, size);
    Type *type = g_hash_table_lookup(made, key);
    if (type)
        return type;
    type = g_new(Type, 1);
    *type = (Type){state->types,
                   TYPE_STRUCT,
                   name,
                   type,
                   .size = size,
                   .is_matched = true,
                   .printer = printer,
                   .fields = go_memory_of(state)->no_fields,
                   .before = name,
                   .after = ""};
    g_hash_table_insert(made, g_steal_pointer(&key), type);
    return type;
}

/* The allocator is given the type of one element, or none if that holds no pointer. For a map, a
 * channel or a closure it is given an internal type, so the pointer's type is used instead. */
static Type *block_type(State *state, const GoAllocation *allocation, Type *target) {
    const Printer *printer = type_printer(target);
    Type *told = go_described_type(state, allocation->descriptor);
    if (printer && printer->has_members && !(told && told->size > target->size))
        return target;
    bool is_array = target->kind == TYPE_ARRAY;
    Type *element = is_array ? type_target(target) : target;
    if (told && (!is_array || told->size > element->size)) {
        element = told;
        is_array = false;
    }
    guint64 count = allocation->size / MAX(element->size, 1);
    return is_array || count > 1 ? type_array_of(element, count) : element;
}

static void add_block(State *state, const GoAllocation *allocation, Type *target) {
    Object *block = object_new(state, OBJECT_BLOCK, NULL, NULL);
    block->line = allocation->line;
    block->type = block_type(state, allocation, target);
    block->certainty = CERTAIN;
    block->is_hidden = true;
    g_ptr_array_add(state->blocks, block);
    object_place(state, block, allocation->address, allocation->size);
    state->may_leak = true;
}

/* A block that was made before the snippet's first line is known only by the pointer to it. */
static void discover(State *state, guint64 address, Type *target) {
    GoMemory *memory = go_memory_of(state);
    const GoAllocation *allocation = go_memory_find(memory, address);
    GoStack stack = memory->running->stack;
    guint8 byte;
    if (allocation)
        add_block(state, allocation, target);
    else if (!target->size || !state_read(state, address, &byte, 1))
        return;
    else if (address < memory->image->end || frame_holding(state, address))
        state_add_nameless(state, address, target);
    else if (address < stack.low || address >= stack.high)
        add_block(state, &(GoAllocation){address, target->size, 0, 0}, target);
}

/* All values of size zero may share one address. */
void go_show_pointer(State *state, guint64 address, Type *target, guint64 count, Value *value) {
    if (address && !target->size && target->kind != TYPE_VOID)
        value_mark(value, "points_to", json_string("an empty value"));
    else if (count)
        show_slice(state, address, target, count, value);
    else
        show_pointer(state, address, target, value);
}

/* ---- Names ---------------------------------------------------------------------------------- */

static char *replace(char *taken, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *text = g_utf8_make_valid(taken, -1);
    g_free(taken);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

static char *shorten(char *name) {
    return strstr(name, "go.shape.")
               ? replace(name, "go\\.shape\\.(.*?)(_\\d+\\b|(?=[],]|$))", "\\1")
               : name;
}

const char *go_function_name(const char *name) {
    g_autofree char *brief = shorten(g_strdup(name + (g_str_has_prefix(name, "main.") ? 5 : 0)));
    return g_intern_string(brief);
}

bool go_is_generated(const char *name) {
    name += *name == '&';
    return !*name || strchr("~.#", *name) || g_str_equal(name, "_") || strchr(name, '.');
}

static const char *variable_name(Dwarf_Die *variable G_GNUC_UNUSED, const char *name) {
    name += g_str_has_prefix(name, "main.") ? strlen("main.") : 0;
    return go_is_generated(name) ? NULL : name;
}

static bool has_statics(Dwarf_Die *unit) {
    return g_str_equal(go_die_name(unit), "main");
}

/* A generic function has a typedef, such as .param0, for each type that depends on a parameter. */
static void name_type_parameters(GoMemory *memory) {
    Types *types = memory->state->types;
    for (unsigned i = 0; i < memory->sites->functions->len; i++)
        EACH_CHILD(&((GoFunction *)memory->sites->functions->pdata[i])->die, die)
    if (dwarf_tag(&die) == DW_TAG_typedef)
        types_get(types, &die)->name = types_of(types, &die)->name;
}

/* ---- Variables ------------------------------------------------------------------------------ */

/* What a function captured, and an argument that it moved to the heap, are declared no later than
 * the function is. A statement of `of` has no lines. */
static bool is_given(State *state, const StackFrame *frame, Dwarf_Die *variable) {
    Dwarf_Die function = frame->function;
    const GoSite *site = go_sites_find(go_memory_of(state)->sites, frame->pc);
    return site && site->function && dwarf_tag(&function) == DW_TAG_subprogram &&
           (!frame->line || die_number(variable, DW_AT_decl_line, 0) <= site->function->line);
}

static bool is_marked(State *state, Datum datum) {
    guint8 bytes[MOST_UNSET_BYTES];
    size_t size = MIN(datum.type->size, sizeof bytes), marked = 0;
    if (!datum.address || !state_read(state, datum.address, bytes, size))
        return false;
    while (marked < size && bytes[marked] == UNSET_BYTE)
        marked++;
    return size && marked == size;
}

/* A small number may equal the fill pattern by chance, so it counts as set after the line that
 * declares it. */
static bool variable_is_unset(State *state, Dwarf_Die *variable, Datum datum) {
    const StackFrame *frame = &state->showing->frame->stack;
    bool is_small = datum.type->size < 4 && datum.type->kind != TYPE_BOOL;
    if (!is_marked(state, datum))
        return false;
    state->showing->is_always_stale |= is_small;
    return !is_small || (dwarf_tag(variable) == DW_TAG_variable &&
                         frame->line == die_number(variable, DW_AT_decl_line, 0));
}

static bool is_result(Dwarf_Die *die) {
    Dwarf_Attribute attribute;
    bool flag = false;
    dwarf_formflag(dwarf_attr_integrate(die, DW_AT_variable_parameter, &attribute), &flag);
    return flag;
}

/* Without optimisation, a function stores its results in its frame before it returns them. */
static void show_returned(State *state, const StackFrame *frame, Value *variables) {
    g_autoptr(GArray) results = g_array_new(false, false, sizeof(Datum));
    Dwarf_Die function = frame->function;
    EACH_CHILD(&function, die) {
        if (!is_result(&die))
            continue;
        Type *type = types_of(state->types, &die);
        Datum result = datum_at(state, location_address(state, frame, &die), type);
        if (result.type != type || (type->size >= 4 && is_marked(state, result)))
            return;
        g_array_append_val(results, result);
    }
    if (!results->len)
        return;
    Value *value = results->len > 1
                       ? value_add(variables, "return value", NULL)
                       : show_member(state, *(Datum *)results->data, variables, "return value");
    value_mark(value, "returned", json_true());
    for (unsigned i = 0; results->len > 1 && i < results->len; i++) {
        g_autofree char *name = g_strdup_printf("[%u]", i);
        show_member(state, g_array_index(results, Datum, i), value, name);
    }
}

static const Dialect dialect_go = {
    .printers = go_printers,
    .null = "nil",
    .names_are_whole = true,
    .collects_garbage = true,
    .shorten = shorten,
    .variable_name = variable_name,
    .function_name = go_function_name,
    .has_statics = has_statics,
    .is_given = is_given,
    .variable_is_unset = variable_is_unset,
    .discover = discover,
    .show_returned = show_returned,
};

/* ---- The whole ------------------------------------------------------------------------------ */

GoMemory *go_memory_new(GoImage *image, GoSites *sites) {
    GoMemory *memory = g_new(GoMemory, 1);
    *memory = (GoMemory){
        .program = {image->debuggee, g_array_new(false, false, sizeof(StackFrame)),
                    .blocks = g_array_new(false, false, sizeof(HeapBlock))},
        .image = image,
        .sites = sites,
        .allocations = address_tree_new(g_free),
        .synthetic_types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .no_fields = g_array_new(false, false, sizeof(Field)),
    };
    memory->state = state_new(&memory->program, &dialect_go);
    name_type_parameters(memory);
    return memory;
}

void go_memory_free(GoMemory *memory) {
    state_free(memory->state);
    g_array_unref(memory->program.frames);
    g_array_unref(memory->program.blocks);
    g_array_unref(memory->no_fields);
    g_tree_unref(memory->allocations);
    g_hash_table_unref(memory->synthetic_types);
    g_free(memory);
}
