/* The blocks of a function, and the places of its variables, which unset.c fills with its
 * pattern. */
#include "runner/sandbox/warden/step/lines.h"

#include <dwarf.h>

enum { DEEPEST_BLOCK = 128, MOST_ENTRIES = 1 << 16 };

typedef struct {
    Function *function;
    guint64 bias;
    GArray *edges;
    unsigned frame_base;
    unsigned entries;
} Walk;

/* Anything longer goes through a pointer, to storage that is not this frame's. */
static const Dwarf_Op *only_operation(Dwarf_Die *die, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Op *operations;
    size_t count;
    return dwarf_getlocation(dwarf_attr(die, name, &attribute), &operations, &count) == 0 &&
                   count == 1
               ? operations
               : NULL;
}

static void add_variable(Walk *walk, Dwarf_Die *variable) {
    Dwarf_Attribute attribute;
    Dwarf_Die type;
    Dwarf_Word size;
    if (!dwarf_hasattr(variable, DW_AT_location) ||
        dwarf_hasattr_integrate(variable, DW_AT_artificial) ||
        !dwarf_formref_die(dwarf_attr_integrate(variable, DW_AT_type, &attribute), &type))
        return;
    if (dwarf_aggregate_size(&type, &size) != 0) {
        walk->function->has_open_array = true;
        return;
    }
    const Dwarf_Op *place = only_operation(variable, DW_AT_location);
    if (!place)
        return;
    Slot slot = {walk->frame_base, (gint64)place->number, size};
    if (place->atom >= DW_OP_breg0 && place->atom < DW_OP_breg0 + REGISTER_PC)
        slot.base = place->atom - DW_OP_breg0;
    else if (place->atom != DW_OP_fbreg)
        return;
    g_array_append_val(walk->function->slots, slot);
}

static void add_edges(Walk *walk, LexicalScope *block) {
    Dwarf_Addr base, edges[2];
    block->start = G_MAXUINT64;
    for (ptrdiff_t next = 0;
         walk->entries++ < MOST_ENTRIES &&
         (next = dwarf_ranges(&block->die, next, &base, edges, edges + 1)) > 0;) {
        edges[0] += walk->bias;
        edges[1] += walk->bias;
        block->start = MIN(block->start, edges[0]);
        g_array_append_vals(walk->edges, edges, 2);
    }
}

static void read_scope(Walk *walk, LexicalScope *scope, unsigned depth) {
    scope->first_slot = walk->function->slots->len;
    Dwarf_Die child;
    for (int end = dwarf_child(&scope->die, &child); !end && walk->entries++ < MOST_ENTRIES;
         end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_variable)
            add_variable(walk, &child);
        if (dwarf_tag(&child) != DW_TAG_lexical_block || depth == DEEPEST_BLOCK)
            continue;
        LexicalScope block = {.die = child};
        add_edges(walk, &block);
        read_scope(walk, &block, depth + 1);
        g_array_append_val(walk->function->blocks, block);
    }
    scope->end_slot = walk->function->slots->len;
}

void scopes_read(Function *function, guint64 bias, GArray *edges) {
    const Dwarf_Op *base = only_operation(&function->body.die, DW_AT_frame_base);
    bool in_register = base && base->atom >= DW_OP_reg0 && base->atom < DW_OP_reg0 + REGISTER_PC;
    Walk walk = {function, bias, edges, in_register ? base->atom - DW_OP_reg0 : REGISTER_COUNT, 0};
    read_scope(&walk, &function->body, 0);
}
