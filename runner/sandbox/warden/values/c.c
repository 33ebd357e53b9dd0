/* What is particular to C. C++ shares most of it. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>

/* The compiler's own, such as __func__ and the range of a for loop, are hidden. */
const char *c_variable_name(Dwarf_Die *variable, const char *name) {
    bool is_reserved = g_str_has_prefix(name, "__") || g_str_has_prefix(name, "_Z");
    return is_reserved && (dwarf_hasattr_integrate(variable, DW_AT_artificial) ||
                           !die_number(variable, DW_AT_decl_line, 0))
               ? NULL
               : name;
}

/* A compound literal has no entry in the debug information. Nor has what alloca() gives. */
static void discover(State *state, guint64 address, Type *target) {
    if (target->kind == TYPE_STRUCT && frame_holding(state, address))
        state_add_nameless(state, address, type_unqualified(target));
}

bool c_is_stream(Type *type) {
    return type->kind == TYPE_POINTER &&
           g_strcmp0(type->target->plain->die.addr ? dwarf_diename(&type->target->plain->die)
                                                   : NULL,
                     "_IO_FILE") == 0;
}

void c_show_stream(State *state, Datum datum, Value *value) {
    const Object *block = datum_is_unset(datum) ? NULL : object_at(state, datum_number(datum));
    if (!block || block->kind != OBJECT_BLOCK) {
        show_plainly(state, datum, value);
        return;
    }
    state->showing->is_always_stale |= !block->is_dead;
    value_mark(value, "points_to", json_string(block->is_dead ? "a closed file" : "an open file"));
    if (block->is_dead)
        value_mark(value, "dangling", json_true());
}

static const Printer printers[] = {{c_is_stream, c_show_stream, false}, {0}};

const Dialect dialect_c = {
    .printers = printers,
    .null = "NULL",
    .variable_name = c_variable_name,
    .scalar_is_unset = program_is_unset,
    .discover = discover,
    .show_returned = returns_show,
};
