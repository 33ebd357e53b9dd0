/* What the machine code of the snippet's lines says about its variables.
 *
 * A pointer can lead to a variable only if some line has taken that variable's address, which
 * unoptimised code does with one instruction of a fixed form. That tells the end of one array from
 * the start of the next, and a dangling pointer from one to whatever has taken its target's place.
 */
#include "runner/sandbox/warden/values/internal.h"

#include <string.h>

enum { LONGEST_ROW = 512 };

void code_add_unit(State *state, Dwarf_Die *unit) {
    Dwarf_Lines *rows;
    size_t count = 0;
    dwarf_getsrclines(unit, &rows, &count);
    for (size_t i = 0; i + 1 < count; i++) {
        Dwarf_Line *row = dwarf_onesrcline(rows, i);
        Dwarf_Addr pc, end;
        int line;
        bool is_end;
        if (!dwarf_lineaddr(row, &pc) && !dwarf_lineaddr(dwarf_onesrcline(rows, i + 1), &end) &&
            !dwarf_lineno(row, &line) && !dwarf_lineendsequence(row, &is_end) && !is_end &&
            program_is_snippet_file(dwarf_linesrc(row, NULL, NULL)))
            g_array_append_vals(state->code, &(CodeRow){pc, end, line, NULL}, 1);
    }
}

void code_clear_row(void *row) {
    g_clear_pointer(&((CodeRow *)row)->taken, g_array_unref);
}

unsigned code_last_line(State *state, Dwarf_Die *function) {
    Dwarf_Addr low, high;
    unsigned last = 0;
    if (dwarf_lowpc(function, &low) != 0 || dwarf_highpc(function, &high) != 0)
        return 0;
    EACH_OF(CodeRow, row, state->code) {
        if (row->pc >= low && row->pc < high)
            last = MAX(last, row->line);
    }
    return last;
}

bool code_is_between(State *state, unsigned first_line, unsigned end_line) {
    EACH_OF(CodeRow, row, state->code) {
        if (row->line >= first_line && row->line < end_line)
            return true;
    }
    return false;
}

/* An address that a row takes: a static's, or an offset from the frame pointer. */
typedef struct {
    gint64 place;
    bool is_local;
} Taken;

static void add_taken(const guint8 *bytes, guint64 address, GArray *taken) {
    enum { LEA = 0x8d, MODE = 0xc7, RBP_NEAR = 0x45, RBP_FAR = 0x85, RIP = 0x05, MOVE = 0xb8 };
    gint32 near = bytes[2] - (bytes[2] & 128) * 2, far, absolute;
    memcpy(&far, bytes + 2, sizeof far);
    memcpy(&absolute, bytes + 1, sizeof absolute);
    unsigned mode = bytes[0] == LEA ? bytes[1] & MODE : 0;
    if (mode == RBP_NEAR || mode == RBP_FAR)
        g_array_append_vals(taken, &(Taken){mode == RBP_NEAR ? near : far, true}, 1);
    else if (mode == RIP)
        g_array_append_vals(taken, &(Taken){address + 6 + far, false}, 1);
    else if ((bytes[0] & ~7) == MOVE)
        g_array_append_vals(taken, &(Taken){absolute, false}, 1);
}

/* The executable is read, and not the memory, which has breakpoints in it. */
static const GArray *taken_by(State *state, CodeRow *row) {
    if (row->taken)
        return row->taken;
    row->taken = g_array_new(false, false, sizeof(Taken));
    guint8 bytes[LONGEST_ROW + 8] = {0};
    size_t size = MIN(row->end - row->pc, LONGEST_ROW);
    if (symbols_read_code(state, row->pc, bytes, size))
        for (size_t i = 0; i < size; i++)
            add_taken(bytes + i, row->pc + state->bias + i, row->taken);
    return row->taken;
}

void code_note_line(State *state, unsigned line) {
    g_hash_table_insert(state->lines_run, GUINT_TO_POINTER(line), GUINT_TO_POINTER(state->step));
}

unsigned code_last_taken(State *state, const Object *object) {
    ShownFrame *frame = object->frame;
    guint64 base = frame ? frame->stack.registers[REGISTER_FP] : 0;
    unsigned last = 0;
    EACH_OF(CodeRow, row, state->code) {
        unsigned step =
            GPOINTER_TO_UINT(g_hash_table_lookup(state->lines_run, GUINT_TO_POINTER(row->line)));
        if (step <= last ||
            (frame && (step < frame->born || dwarf_haspc(&frame->stack.function, row->pc) <= 0)))
            continue;
        const GArray *addresses = taken_by(state, row);
        for (guint i = 0; i < addresses->len; i++) {
            const Taken *taken = &g_array_index(addresses, Taken, i);
            if (taken->is_local == !!frame && base + taken->place - object->address < object->size)
                last = step;
        }
    }
    return last;
}
