/* The value that a function has just returned, by the System V rules for x86-64. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <string.h>

enum { WORD = 8, MOST_IN_REGISTERS = 2 * WORD };

static bool copies_or_destroys(Type *type, Dwarf_Die *function) {
    const char *name = dwarf_diename(function);
    if (!name || dwarf_hasattr(function, DW_AT_artificial) ||
        die_number(function, DW_AT_defaulted, 0) == DW_DEFAULTED_in_class)
        return false;
    if (*name == '~' || dwarf_hasattr(function, DW_AT_virtuality))
        return true;
    const char *own = dwarf_diename(&type->plain->die);
    if (!own || strlen(name) != strcspn(own, "<") || !g_str_has_prefix(own, name))
        return false;
    EACH_CHILD(function, parameter) {
        Type *taken = types_of(type->types, &parameter);
        if (taken->kind == TYPE_REFERENCE && type_same(taken->target, type))
            return true;
    }
    return false;
}

/* Marks the words that hold an integer. False means that the whole is returned in memory. */
static bool classify(Type *type, guint64 offset, bool is_integer[2]) {
    if (type->kind == TYPE_ARRAY) {
        for (guint64 i = 0; i < type->count && i < MOST_IN_REGISTERS; i++)
            if (!classify(type->target, offset + i * type->target->size, is_integer))
                return false;
    } else if (type->kind == TYPE_STRUCT || type->kind == TYPE_UNION) {
        EACH_CHILD(&type->plain->die, child) {
            if (dwarf_tag(&child) == DW_TAG_subprogram && copies_or_destroys(type, &child))
                return false;
        }
        EACH_FIELD(type, field) {
            if (field->bits)
                is_integer[(offset + field->offset) / WORD % 2] = true;
            else if (field->is_virtual ||
                     !classify(field->type, offset + field->offset, is_integer))
                return false;
        }
    } else if (type->kind != TYPE_FLOAT && type->kind != TYPE_COMPLEX && type->size) {
        is_integer[offset / WORD % 2] = is_integer[(offset + type->size - 1) / WORD % 2] = true;
        return offset % type->size == 0;
    }
    return true;
}

static bool is_long_double(Type *type) {
    const GArray *fields = type_fields(type);
    return fields->len == 1 ? is_long_double(g_array_index(fields, Field, 0).type)
                            : type->kind == TYPE_FLOAT && type->size > WORD;
}

static Datum returned_datum(State *state, Type *type, guint8 bytes[2 * MOST_IN_REGISTERS]) {
    const Stop *stop = state->program->returned;
    FloatRegisters floats = {0};
    bool is_integer[2] = {0}, is_x87 = is_long_double(type) || (type->kind == TYPE_COMPLEX &&
                                                                type->size == sizeof floats.st);
    if (!is_x87 && (type->size > MOST_IN_REGISTERS || !classify(type, 0, is_integer)))
        return datum_at(state, stop->registers[REGISTER_RAX], type);
    if (!is_integer[0] || (type->size > WORD && !is_integer[1]))
        debuggee_read_floats(stop, &floats);
    for (unsigned i = 0, integers = 0, reals = 0; i < 2; i++)
        memcpy(bytes + i * WORD,
               is_integer[i] ? (const void *)&stop->registers[integers++] : floats.xmm[reals++],
               WORD);
    if (is_x87)
        memcpy(bytes, floats.st, sizeof floats.st);
    return (Datum){.type = type, .bytes = bytes};
}

void returns_show(State *state, const StackFrame *frame, Value *variables) {
    Dwarf_Die function = frame->function;
    Type *type = types_of(state->types, &function);
    if (type->kind == TYPE_VOID)
        return;
    guint8 bytes[2 * MOST_IN_REGISTERS];
    Datum datum = returned_datum(state, type, bytes);
    if (datum.bytes)
        leaks_scan_bytes(state, state->showing, datum.bytes, datum.type->size);
    value_mark(show_member(state, datum, variables, "return value"), "returned", json_true());
}
