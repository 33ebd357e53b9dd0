/* Which variables there are: the statics, and those of each frame's open blocks. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <string.h>

typedef struct {
    Dwarf_Die die;
    const char *name;
    bool is_indirect;
    unsigned line; /* of its declaration, or 0 for a parameter */
} Variable;

static const char *shown_name(State *state, Dwarf_Die *variable) {
    const char *name = dwarf_diename(variable);
    return name && state->dialect->variable_name ? state->dialect->variable_name(variable, name)
                                                 : name;
}

static bool has_fixed_address(Dwarf_Die *variable) {
    Dwarf_Attribute attribute;
    Dwarf_Op *operations;
    size_t count;
    if (dwarf_getlocation(die_location(variable, DW_AT_location, &attribute), &operations,
                          &count) ||
        !count)
        return false;
    unsigned first = operations[0].atom, last = operations[count - 1].atom;
    return (count == 1 && (first == DW_OP_addr || first == DW_OP_addrx)) ||
           last == DW_OP_form_tls_address || last == DW_OP_GNU_push_tls_address;
}

char *function_name(State *state, Dwarf_Die *function) {
    Dwarf_Die origin = *function;
    die_follow(function, DW_AT_abstract_origin, &origin);
    char *name = types_qualified_name(state->types, &origin);
    if (!state->dialect->function_name)
        return name;
    g_autofree char *whole = name;
    return g_strdup(state->dialect->function_name(whole));
}

/* ---- Statics --------------------------------------------------------------------------------- */

/* libdw 0.188 takes the file numbered 0, which clang uses in DWARF 5, for none. */
bool die_is_in_snippet(Dwarf_Die *die) {
    Dwarf_Die unit;
    Dwarf_Files *files;
    size_t count;
    guint64 index = die_number(die, DW_AT_decl_file, G_MAXUINT64);
    if (dwarf_getsrcfiles(dwarf_diecu(die, &unit, NULL, NULL), &files, &count) || index >= count)
        return false;
    return program_is_snippet_file(dwarf_filesrc(files, index, NULL, NULL));
}

static bool id_is_taken(const GPtrArray *objects, const char *id) {
    for (guint i = 0; i < objects->len; i++)
        if (g_str_equal(((Object *)objects->pdata[i])->id, id))
            return true;
    return false;
}

static char *new_id(const GPtrArray *siblings, const char *owner, const char *name) {
    GString *id = g_string_new(NULL);
    g_string_printf(id, "%s/%s", owner, name);
    while (id_is_taken(siblings, id->str))
        g_string_append_c(id, '\'');
    return g_string_free(id, false);
}

static void add_static(State *state, Dwarf_Die *die, Dwarf_Die *function) {
    const char *name = shown_name(state, die);
    bool is_constant = !function && dwarf_hasattr(die, DW_AT_const_value);
    if (!name || !(is_constant || has_fixed_address(die)) ||
        !(state->dialect->has_statics || die_is_in_snippet(die)) ||
        state->statics->len > MOST_VALUES)
        return;
    char *whole =
        state->dialect->omits_tags ? types_qualified_name(state->types, die) : g_strdup(name);
    Object *object = object_new(state, OBJECT_STATIC, whole, new_id(state->statics, "s", whole));
    if (function) {
        g_autofree char *owner = function_name(state, function);
        object->function = g_intern_string(owner);
    }
    object->die = *die;
    object->type = types_of(state->types, die);
    object_place(state, object, location_address(state, &(StackFrame){0}, die), object->type->size);
    g_ptr_array_add(state->statics, object);
}

static void add_statics_within(State *state, Dwarf_Die *scope, Dwarf_Die *function) {
    EACH_CHILD(scope, child) {
        int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable)
            add_static(state, &child, function);
        else if (tag == DW_TAG_subprogram && !state->dialect->has_statics)
            add_statics_within(state, &child, &child);
        else if (tag == DW_TAG_lexical_block ||
                 (tag == DW_TAG_namespace && g_strcmp0(dwarf_diename(&child), "std") != 0))
            add_statics_within(state, &child, function);
    }
}

static int by_declaration(const void *one, const void *other) {
    return (int)die_number(&(*(Object **)one)->die, DW_AT_decl_line, 0) -
           (int)die_number(&(*(Object **)other)->die, DW_AT_decl_line, 0);
}

void scopes_add_statics(State *state, Dwarf_Die *unit) {
    if (state->dialect->has_statics && !state->dialect->has_statics(unit))
        return;
    if (!state->dialect->has_statics)
        code_add_unit(state, unit);
    add_statics_within(state, unit, NULL);
    g_ptr_array_sort(state->statics, by_declaration);
}

/* ---- Locals ---------------------------------------------------------------------------------- */

static void add_variable(State *state, Dwarf_Die *die, GArray *variables) {
    const char *name = shown_name(state, die);
    if (!name || has_fixed_address(die) || dwarf_hasattr(die, DW_AT_declaration))
        return;
    Variable variable = {*die, name + (*name == '&'), *name == '&', 0};
    if (dwarf_tag(die) == DW_TAG_variable)
        variable.line = die_number(die, DW_AT_decl_line, 0);
    EACH_OF(Variable, other, variables) {
        if (variable.is_indirect && !other->line && g_str_equal(other->name, variable.name)) {
            *other = variable;
            other->line = 0;
            return;
        }
    }
    g_array_append_val(variables, variable);
}

static void list_variables(State *state, Dwarf_Die *scope, guint64 pc, GArray *variables) {
    EACH_CHILD(scope, child) {
        int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter)
            add_variable(state, &child, variables);
        else if (tag == DW_TAG_GNU_formal_parameter_pack)
            list_variables(state, &child, pc, variables);
    }
    EACH_CHILD(scope, child) {
        if (dwarf_tag(&child) == DW_TAG_lexical_block && dwarf_haspc(&child, pc) > 0)
            list_variables(state, &child, pc, variables);
    }
}

static int by_line(const void *one, const void *other) {
    return (int)((const Variable *)one)->line - (int)((const Variable *)other)->line;
}

static const GArray *variables_at(State *state, StackFrame *stack) {
    /* Inlined calls share a pc. */
    void *key = GSIZE_TO_POINTER(stack->pc ^ dwarf_dieoffset(&stack->function) << 36);
    GArray *variables = g_hash_table_lookup(state->scopes, key);
    if (!variables) {
        variables = g_array_new(false, false, sizeof(Variable));
        list_variables(state, &stack->function, stack->pc - state->bias, variables);
        g_array_sort(variables, by_line);
        g_hash_table_insert(state->scopes, key, variables);
    }
    return variables;
}

static Object *local_new(State *state, ShownFrame *frame, const Variable *variable) {
    char owner[16];
    g_snprintf(owner, sizeof owner, "f%u", frame->index);
    Object *object = object_new(state, OBJECT_LOCAL, g_strdup(variable->name),
                                new_id(frame->objects, owner, variable->name));
    object->die = variable->die;
    object->frame = frame;
    object->is_indirect = variable->is_indirect;
    object->is_parameter = !variable->line;
    object->is_hidden = true;
    g_ptr_array_add(frame->objects, object);
    return object;
}

static Object *local_of(State *state, ShownFrame *frame, const Variable *variable) {
    for (guint i = 0; i < frame->objects->len; i++)
        if (((Object *)frame->objects->pdata[i])->die.addr == variable->die.addr)
            return frame->objects->pdata[i];
    return local_new(state, frame, variable);
}

static bool is_listed(const GArray *variables, const Object *object) {
    EACH_OF(Variable, variable, variables) {
        if (variable->die.addr == object->die.addr)
            return true;
    }
    return false;
}

static bool is_set(State *state, Object *object) {
    guint32 word;
    guint64 address = location_address(state, &object->frame->stack, &object->die);
    const Type *type = types_of(state->types, &object->die);
    return type->kind < TYPE_ARRAY && type->size >= sizeof word &&
           state_read(state, address, &word, sizeof word) && state->dialect->scalar_is_unset &&
           !state->dialect->scalar_is_unset(state->program, address, &word, sizeof word);
}

/* A return jumps to the closing brace, past declarations that then never run. */
static bool is_skipped(State *state, const Variable *variable, ShownFrame *frame) {
    return variable->line > frame->furthest && frame->stack.line == frame->last_line &&
           code_is_between(state, variable->line, frame->last_line);
}

/* On its own line a variable appears once it is stored to, and stays for a loop's later visits. */
static bool is_declared(State *state, const Variable *variable, Object *object) {
    unsigned line = object->frame->stack.line;
    if (state->dialect->is_given &&
        state->dialect->is_given(state, &object->frame->stack, &object->die))
        return true;
    /* A test or a statement has no lines to go by, and its variables are what the call works on. */
    if (!line && g_str_has_prefix(object->frame->function, "runkey_statement_"))
        return true;
    if (variable->line != line)
        return variable->line < line && !is_skipped(state, variable, object->frame);
    return !object->is_hidden || object_has_changed(state, object) ||
           (object->frame->repeats_line && is_set(state, object));
}

static void update_local(State *state, const Variable *variable, Object *object) {
    const StackFrame *stack = &object->frame->stack;
    bool is_hidden = !is_declared(state, variable, object);
    Type *type = types_of(state->types, &object->die);
    if (is_hidden && type->is_variable)
        return;
    if (type->is_variable && type->kind == TYPE_ARRAY && !object->is_hidden && object->address) {
        /* Its stack space is released just before its block ends. Keep its last value. */
        if (object->address < stack->registers[REGISTER_SP])
            g_array_set_size(object->readings, 0);
        return;
    }
    type = type_in_frame(state, stack, type);
    guint64 address = location_address(state, stack, &object->die);
    if (!address || object->is_indirect)
        object_queue(state, object);
    if (is_hidden == object->is_hidden && address == object->address && type == object->type)
        return;
    object->is_hidden = is_hidden;
    object->type = type;
    object_place(state, object, address, type->size);
}

static void mark_shadowed(State *state, GPtrArray *objects) {
    for (guint i = 0; i < objects->len; i++) {
        Object *object = objects->pdata[i];
        bool is_shadowed = false;
        for (guint j = i + 1; j < objects->len && !is_shadowed; j++) {
            const Object *later = objects->pdata[j];
            is_shadowed = !later->is_hidden && later->name[0] == object->name[0] &&
                          g_str_equal(later->name, object->name);
        }
        if (is_shadowed != object->is_shadowed) {
            object_queue(state, object);
            object_rename(state, object);
        }
        object->is_shadowed = is_shadowed;
    }
}

static void update_frame(State *state, ShownFrame *frame, const StackFrame *stack) {
    guint64 shift = stack->cfa - frame->stack.cfa;
    frame->repeats_line = frame->stack.line == stack->line && frame->born < state->step;
    frame->stack = *stack;
    const GArray *variables = variables_at(state, &frame->stack);
    for (guint i = frame->objects->len; i--;) {
        Object *object = frame->objects->pdata[i];
        if (object->is_nameless && !object->is_dead) {
            if (shift)
                object_place(state, object, object->address + shift, object->size);
        } else if (!is_listed(variables, object)) {
            object_end(state, g_ptr_array_steal_index(frame->objects, i));
        }
    }
    EACH_OF(Variable, variable, variables) {
        update_local(state, variable, local_of(state, frame, variable));
    }
    mark_shadowed(state, frame->objects);
    if (stack->line != frame->last_line)
        frame->furthest = MAX(frame->furthest, stack->line);
}

/* ---- Frames ---------------------------------------------------------------------------------- */

static ShownFrame *push_frame(State *state, StackFrame stack) {
    ShownFrame *frame = g_new(ShownFrame, 1);
    *frame = (ShownFrame){
        .stack = stack,
        .index = state->frames->len,
        .born = state->step,
        .function = function_name(state, &stack.function),
        .last_line = code_last_line(state, &stack.function),
        .objects = g_ptr_array_new(),
        .is_stale = true,
    };
    for (guint i = frame->index; i-- && !frame->repeats;) {
        const ShownFrame *outer = state->frames->pdata[i];
        if (outer->stack.function.addr == stack.function.addr)
            frame->repeats = outer->repeats + 1;
    }
    frame->title = frame->repeats ? g_strdup_printf("%s #%u", frame->function, frame->repeats + 1)
                                  : g_strdup(frame->function);
    g_ptr_array_add(state->frames, frame);
    g_ptr_array_add(state->all_frames, frame);
    return frame;
}

static void pop_frame(State *state) {
    ShownFrame *frame = g_ptr_array_steal_index(state->frames, state->frames->len - 1);
    frame->is_dead = true;
    for (guint i = 0; i < frame->objects->len; i++)
        object_end(state, frame->objects->pdata[i]);
    g_clear_pointer(&frame->json, json_decref);
}

void frame_free(void *data) {
    ShownFrame *frame = data;
    json_decref(frame->json);
    g_ptr_array_unref(frame->objects);
    g_free(frame->function);
    g_free(frame->title);
    g_free(frame);
}

void scopes_update(State *state) {
    const GArray *stacks = state->program->frames;
    for (guint count; (count = state->frames->len);) {
        const ShownFrame *last = state->frames->pdata[count - 1];
        if (count <= stacks->len &&
            last->stack.serial == g_array_index(stacks, StackFrame, count - 1).serial)
            break;
        pop_frame(state);
    }
    guint kept = state->frames->len;
    for (guint i = 0; i < stacks->len; i++) {
        const StackFrame *stack = &g_array_index(stacks, StackFrame, i);
        ShownFrame *frame = i < kept ? state->frames->pdata[i] : push_frame(state, *stack);
        bool is_caller = i + 1 < stacks->len;
        frame->is_stale |=
            is_caller != frame->is_caller || (is_caller && stack->line != frame->stack.line);
        frame->is_caller = is_caller;
        if (i + 1 >= kept || stack->pc != frame->stack.pc || stack->cfa != frame->stack.cfa)
            update_frame(state, frame, stack);
    }
}

ShownFrame *frame_holding(State *state, guint64 address) {
    enum { RED_ZONE = 128 }; /* below the stack pointer, which a function that calls none may use */
    for (guint i = state->frames->len; i--;) {
        ShownFrame *frame = state->frames->pdata[i];
        guint64 below = frame->is_caller ? ((ShownFrame *)state->frames->pdata[i + 1])->stack.cfa
                                         : frame->stack.registers[REGISTER_SP] - RED_ZONE;
        if (address >= below && address < frame->stack.cfa)
            return frame;
    }
    return NULL;
}
