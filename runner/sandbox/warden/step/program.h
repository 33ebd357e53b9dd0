/* A C or C++ program, stopped at one step. The debuggee has its memory and its Dwarf. */
#pragma once

#include "runner/sandbox/warden/step/debuggee.h"

/* An activation of one of the snippet's functions. The build is never optimised. */
typedef struct {
    unsigned serial;    /* from 1, and never used again */
    Dwarf_Die function; /* the subprogram that has the code; its name may be in its origin */
    unsigned line;
    guint64 cfa;
    /* These are as at its last stop. So an outer frame's pc is in the line and the block that made
     * the call, and a frame that is returning keeps those of its last line. */
    guint64 pc;
    guint64 registers[REGISTER_COUNT];
} StackFrame;

/* No address is used twice. realloc() frees one block and makes another. */
typedef struct {
    unsigned number; /* its index, plus 1 */
    guint64 address, size;
    unsigned line; /* that allocated it, or 0 if another thread did */
    bool freed;
    bool by_library; /* as by fopen(), which may keep the only pointer to it; not strdup or new */
} HeapBlock;

typedef struct {
    Debuggee *debuggee;
    GArray *frames; /* StackFrame, outermost first */
    GArray *blocks; /* HeapBlock, in order of allocation; none is ever removed */
    /* For a `return` step, the task just after the innermost frame has returned; otherwise NULL.
     * That frame is still listed, and its memory is as it left it. */
    const Stop *returned;
    bool must_reread; /* at this step, bytes that are as they were may no longer be unset */
} Program;

/* Whether nothing was ever stored in the scalar at that address, whose bytes were just read. Ask it
 * of a whole scalar. The answer holds until the bytes change, or until `must_reread`. */
bool program_is_unset(Program *program, guint64 address, const void *bytes, size_t size);
/* The same for a bit-field, whose first bit is counted from the lowest of the byte at `address`. */
bool program_bits_are_unset(Program *program, guint64 address, unsigned first, unsigned count);

/* Whether that file of the debug information holds the code that the learner sees. */
bool program_is_snippet_file(const char *path);
