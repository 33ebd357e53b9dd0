/* Where a variable is: the part of DWARF's stack machine that unoptimised builds use. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <string.h>

enum { STACK_DEPTH = 16 };

typedef struct {
    State *state;
    const StackFrame *frame;
    Dwarf_Attribute *attribute;
    guint64 stack[STACK_DEPTH];
    unsigned depth;
    bool is_value; /* the result is the variable's value, and not its address */
} Evaluation;

static bool evaluate(State *state, const StackFrame *frame, Dwarf_Attribute *attribute,
                     guint64 *result, bool *is_value);

static bool push(Evaluation *evaluation, guint64 number) {
    if (evaluation->depth == STACK_DEPTH)
        return false;
    evaluation->stack[evaluation->depth++] = number;
    return true;
}

static bool push_register(Evaluation *evaluation, guint64 number, guint64 offset) {
    return number < REGISTER_COUNT &&
           push(evaluation, evaluation->frame->registers[number] + offset);
}

static bool push_frame_base(Evaluation *evaluation, guint64 offset) {
    Dwarf_Attribute attribute;
    guint64 base;
    bool is_value;
    Dwarf_Die function = evaluation->frame->function;
    /* An inlined call has no base of its own, and Go's is always the canonical frame address. */
    if (!die_location(&function, DW_AT_frame_base, &attribute))
        return push(evaluation, evaluation->frame->cfa + offset);
    return evaluate(evaluation->state, evaluation->frame, &attribute, &base, &is_value) &&
           push(evaluation, base + offset);
}

static bool push_indexed_address(Evaluation *evaluation, const Dwarf_Op *operation) {
    Dwarf_Attribute entry;
    Dwarf_Addr address;
    return dwarf_getlocation_attr(evaluation->attribute, operation, &entry) == 0 &&
           dwarf_formaddr(&entry, &address) == 0 &&
           push(evaluation, address + evaluation->state->bias);
}

static bool apply_to_top(Evaluation *evaluation, const Dwarf_Op *operation) {
    if (!evaluation->depth)
        return false;
    guint64 *top = &evaluation->stack[evaluation->depth - 1], address = *top;
    switch (operation->atom) {
    case DW_OP_deref:
        return state_read(evaluation->state, address, top, sizeof *top);
    case DW_OP_plus_uconst:
        *top += operation->number;
        return true;
    case DW_OP_plus:
    case DW_OP_minus:
        if (--evaluation->depth)
            top[-1] += operation->atom == DW_OP_plus ? *top : -*top;
        return evaluation->depth;
    case DW_OP_stack_value:
        return evaluation->is_value = true;
    case DW_OP_form_tls_address:
    case DW_OP_GNU_push_tls_address:
        *top += evaluation->state->thread_storage;
        return evaluation->state->thread_storage;
    default:
        return false;
    }
}

static bool apply(Evaluation *evaluation, const Dwarf_Op *operation) {
    unsigned atom = operation->atom;
    if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31)
        return push(evaluation, atom - DW_OP_lit0);
    if (atom >= DW_OP_const1u && atom <= DW_OP_consts)
        return push(evaluation, operation->number);
    if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31)
        return push_register(evaluation, atom - DW_OP_breg0, operation->number);
    if (atom >= DW_OP_reg0 && atom <= DW_OP_reg31)
        return evaluation->is_value = push_register(evaluation, atom - DW_OP_reg0, 0);
    switch (atom) {
    case DW_OP_addr:
        return push(evaluation, operation->number + evaluation->state->bias);
    case DW_OP_addrx:
        return push_indexed_address(evaluation, operation);
    case DW_OP_fbreg:
        return push_frame_base(evaluation, operation->number);
    case DW_OP_call_frame_cfa:
        return push(evaluation, evaluation->frame->cfa);
    default:
        return apply_to_top(evaluation, operation);
    }
}

static bool run(Evaluation evaluation, const Dwarf_Op *operations, size_t count, guint64 *result,
                bool *is_value) {
    for (size_t i = 0; i < count; i++)
        if (!apply(&evaluation, &operations[i]))
            return false;
    if (!evaluation.depth)
        return false;
    *result = evaluation.stack[evaluation.depth - 1];
    *is_value = evaluation.is_value;
    return true;
}

static size_t operations_at(guint64 pc, Dwarf_Attribute *attribute, Dwarf_Op **found) {
    size_t count;
    return dwarf_getlocation_addr(attribute, pc, found, &count, 1) == 1 ? count : 0;
}

static bool evaluate(State *state, const StackFrame *frame, Dwarf_Attribute *attribute,
                     guint64 *result, bool *is_value) {
    Dwarf_Op *operations = NULL;
    size_t count = operations_at(frame->pc - state->bias, attribute, &operations);
    Evaluation evaluation = {.state = state, .frame = frame, .attribute = attribute};
    return run(evaluation, operations, count, result, is_value);
}

guint64 location_address(State *state, const StackFrame *frame, Dwarf_Die *variable) {
    Dwarf_Attribute attribute;
    guint64 address;
    bool is_value;
    return die_location(variable, DW_AT_location, &attribute) &&
                   evaluate(state, frame, &attribute, &address, &is_value) && !is_value
               ? address
               : 0;
}

static void read_piece(Evaluation evaluation, const Dwarf_Op *operations, size_t count,
                       guint64 size, guint8 *bytes, guint8 *unset) {
    guint64 result;
    bool is_value;
    if (!run(evaluation, operations, count, &result, &is_value))
        return;
    if (is_value && size <= sizeof result) {
        memcpy(bytes, &result, size);
        memset(unset, 0, size);
    } else if (!is_value && state_read(evaluation.state, result, bytes, size)) {
        memset(unset, 0, size);
    }
}

/* A constant that takes no storage has its value in the debug information. */
static void read_constant(Dwarf_Die *variable, guint64 size, guint8 *bytes, guint8 *unset) {
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    Dwarf_Block block;
    if (!dwarf_attr_integrate(variable, DW_AT_const_value, &attribute))
        return;
    if (dwarf_formudata(&attribute, &number) == 0)
        block = (Dwarf_Block){sizeof number, (unsigned char *)&number};
    else if (dwarf_formblock(&attribute, &block) != 0)
        return;
    memcpy(bytes, block.data, MIN(size, block.length));
    memset(unset, 0, MIN(size, block.length));
}

void location_read(State *state, const StackFrame *frame, Dwarf_Die *variable, guint64 size,
                   guint8 *bytes, guint8 *unset) {
    memset(bytes, 0, size);
    memset(unset, 1, size);
    Dwarf_Attribute attribute;
    if (!die_location(variable, DW_AT_location, &attribute)) {
        read_constant(variable, size, bytes, unset);
        return;
    }
    Dwarf_Op *operations = NULL;
    size_t count = operations_at(frame->pc - state->bias, &attribute, &operations), first = 0;
    Evaluation evaluation = {.state = state, .frame = frame, .attribute = &attribute};
    guint64 done = 0;
    for (size_t i = 0; i <= count && done < size; i++) {
        if (i < count && operations[i].atom != DW_OP_piece)
            continue;
        guint64 length = i < count ? MIN(operations[i].number, size - done) : size - done;
        if (i > first)
            read_piece(evaluation, operations + first, i - first, length, bytes + done,
                       unset + done);
        done += length;
        first = i + 1;
    }
}

/* gcc gives a variable-length array's last index as an expression, and clang its count as a
 * hidden variable. */
guint64 location_count(State *state, const StackFrame *frame, Dwarf_Attribute *bound) {
    guint64 number = 0;
    guint8 unset[sizeof number];
    bool is_value;
    Dwarf_Die variable;
    if (dwarf_formref_die(bound, &variable))
        location_read(state, frame, &variable,
                      MIN(types_of(state->types, &variable)->size, sizeof number),
                      (guint8 *)&number, unset);
    else if (!evaluate(state, frame, bound, &number, &is_value))
        return 0;
    number += dwarf_whatattr(bound) == DW_AT_upper_bound;
    return number <= G_MAXUINT32 ? number : 0;
}

/* Go writes an expression as a block, which libdw refuses since DWARF 4. The two forms are the same
 * bytes where the length is less than 128. */
Dwarf_Attribute *die_location(Dwarf_Die *die, unsigned name, Dwarf_Attribute *result) {
    Dwarf_Attribute *found = dwarf_attr(die, name, result);
    if (found && found->form == DW_FORM_block1 && *found->valp <= G_MAXINT8)
        found->form = DW_FORM_exprloc;
    return found;
}
