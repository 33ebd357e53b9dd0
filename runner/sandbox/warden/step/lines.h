/* Where the snippet's functions, lines and blocks lie in a C or C++ program's code. */
#pragma once

#include "runner/sandbox/warden/step/debuggee.h"

/* A local variable's place: an offset from a register, or from the CFA for REGISTER_COUNT. */
typedef struct {
    unsigned base;
    gint64 offset;
    guint64 size;
} Slot;

/* A function's body or one of its blocks. Its slots include those of the blocks within it. */
typedef struct {
    Dwarf_Die die;
    guint64 start;
    unsigned first_slot, end_slot;
} LexicalScope;

typedef struct {
    LexicalScope body; /* which starts after the prologue */
    guint64 entry, end;
    unsigned line;       /* of its head; 0 for a statement of `of` */
    GArray *slots;       /* Slot */
    GArray *blocks;      /* LexicalScope, each after those within it */
    bool has_open_array; /* one whose length is known only as it runs */
} Function;

/* A place to stop. A stretch is a series of them in one line and one block. While a task is in a
 * stretch, only its loop heads need breakpoints, so most lines cost one stop. */
typedef struct {
    guint64 address;
    Function *function;
    unsigned line; /* 0 for code that belongs to no line of the snippet */
    unsigned stretch_start, stretch_end;
    guint64 loop_end; /* if a loop within one line starts here, where it ends; or 0 */
    bool bounds_block;
} Site;

typedef struct {
    GPtrArray *functions; /* Function */
    GArray *sites;        /* Site, by address */
} Lines;

Lines lines_read(Debuggee *debuggee);
void lines_clear(Lines *lines);
/* The last site at or before the address, if that is within its function; or NULL. */
const Site *lines_find(const Lines *lines, guint64 address);

/* scopes.c: finds the function's blocks and slots, and gives the address of each edge of a block.
 */
void scopes_read(Function *function, guint64 bias, GArray *edges);
