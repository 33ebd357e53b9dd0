/* What a function literal captures.
 *
 * Its first instructions copy each captured variable from the closure, which rdx points at, to a
 * slot in its frame. Before Go 1.23, only they tell how the closure is laid out. */
#include "runner/sandbox/warden/go/go.h"

#include <dwarf.h>

enum { GO_CLOSURE_OFFSET = 0x2907, OPENING_BYTES = 512, LONGEST_MOVE = 16 };
enum { CLOSURE_BASE = 2, STACK_BASE = 4, FLOAT_REGISTERS = 16 }; /* rdx and rsp, as encoded */
enum { NOP = 0x90, RSP_TO_RBP = 0xe5 };

typedef enum { MOVE_NONE, MOVE_LOAD, MOVE_STORE, MOVE_OTHER } MoveKind;

typedef struct {
    unsigned operation;
    MoveKind kind;
    unsigned base, immediate;
    bool is_float;
} MoveForm;

static const MoveForm forms[] = {
    {0x8b, MOVE_LOAD, CLOSURE_BASE, 0, false},   {0x0fb6, MOVE_LOAD, CLOSURE_BASE, 0, false},
    {0x0fb7, MOVE_LOAD, CLOSURE_BASE, 0, false}, {0x0f10, MOVE_LOAD, CLOSURE_BASE, 0, true},
    {0x88, MOVE_STORE, STACK_BASE, 0, false},    {0x89, MOVE_STORE, STACK_BASE, 0, false},
    {0x0f11, MOVE_STORE, STACK_BASE, 0, true},   {0x8d, MOVE_OTHER, STACK_BASE, 0, false},
    {0xc6, MOVE_OTHER, STACK_BASE, 1, false},    {0xc7, MOVE_OTHER, STACK_BASE, 4, false},
    {0x0fd6, MOVE_OTHER, STACK_BASE, 0, false},
};

/* An instruction between a register and memory at a distance from rdx or rsp. */
typedef struct {
    MoveKind kind;
    unsigned length, held;
    gint64 distance;
    bool stores_elsewhere; /* it is none of those, but a store to other memory */
} MemoryMove;

static const MoveForm *find_form(unsigned operation, unsigned base) {
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        if (forms[i].operation == operation && forms[i].base == base)
            return &forms[i];
    return NULL;
}

static MemoryMove decode_move(const guint8 *code) {
    const guint8 *next = code + (*code == 0x66 || *code == 0xf2 || *code == 0xf3);
    if (*next == NOP)
        return (MemoryMove){MOVE_OTHER, .length = next + 1 - code};
    unsigned extension = (*next & 0xf0) == 0x40 ? *next++ : 0;
    unsigned operation = *next == 0x0f ? 0x0f00 | *++next : *next;
    unsigned operands = *++next, mode = operands >> 6;
    if (operation == 0x89 && operands == RSP_TO_RBP)
        return (MemoryMove){MOVE_OTHER, .length = next + 1 - code};
    const MoveForm *form = find_form(operation, operands & 7);
    if (!form || mode == 3 || extension & 1)
        return (MemoryMove){.stores_elsewhere =
                                mode != 3 && (operation == 0x88 || operation == 0x89)};
    next += form->base == STACK_BASE ? 2 : 1;
    MemoryMove move = {form->kind, .held = (operands >> 3 & 7) + (extension & 4 ? 8 : 0) +
                                           (form->is_float ? FLOAT_REGISTERS : 0)};
    for (unsigned i = 0; i < mode * mode; i++)
        move.distance |= (gint64)*next++ << 8 * i;
    move.length = next + form->immediate - code;
    return move;
}

/* Fills `offsets`, which are by slot, and returns the address after the last copy. */
static guint64 read_copies(Debuggee *debuggee, Dwarf_Die *function, GHashTable *offsets) {
    guint8 code[OPENING_BYTES + LONGEST_MOVE] = {0};
    gint64 loaded[2 * FLOAT_REGISTERS] = {0};
    guint64 start = go_end_of_prologue(debuggee, function);
    guint64 end = 0;
    debuggee_read(debuggee, start, code, OPENING_BYTES);
    MemoryMove move;
    for (size_t at = 0; at < OPENING_BYTES && (move = decode_move(code + at)).kind;) {
        at += move.length;
        if (move.kind == MOVE_LOAD)
            loaded[move.held] = move.distance;
        if (move.kind != MOVE_STORE || !loaded[move.held])
            continue;
        g_hash_table_insert(offsets,
                            GINT_TO_POINTER(move.distance - go_frame_size(debuggee, start)),
                            GINT_TO_POINTER(loaded[move.held]));
        loaded[move.held] = 0;
        end = start + at;
    }
    return end;
}

guint64 go_first_store(Debuggee *debuggee, Dwarf_Die *function) {
    guint8 code[OPENING_BYTES + LONGEST_MOVE] = {0};
    guint64 start = go_end_of_prologue(debuggee, function);
    debuggee_read(debuggee, start, code, OPENING_BYTES);
    size_t at = 0;
    MemoryMove move;
    while ((move = decode_move(code + at)).kind && at + move.length < OPENING_BYTES)
        at += move.length;
    return move.stores_elsewhere ? start + at : G_MAXUINT64;
}

static int compare_captures(const void *a, const void *b) {
    return (int)((const GoCapture *)a)->offset - (int)((const GoCapture *)b)->offset;
}

guint64 go_find_captures(Debuggee *debuggee, GoFunction *function) {
    g_autoptr(GHashTable) offsets = g_hash_table_new(NULL, NULL);
    guint64 end = read_copies(debuggee, &function->die, offsets);
    EACH_CHILD(&function->die, die) {
        GoCapture capture = {die, die_number(&die, GO_CLOSURE_OFFSET, 0)};
        gint64 slot;
        if (!capture.offset && dwarf_tag(&die) == DW_TAG_variable && go_die_slot(&die, &slot))
            capture.offset = GPOINTER_TO_INT(g_hash_table_lookup(offsets, GINT_TO_POINTER(slot)));
        if (capture.offset)
            g_array_append_val(function->captures, capture);
    }
    g_array_sort(function->captures, compare_captures);
    return end;
}
