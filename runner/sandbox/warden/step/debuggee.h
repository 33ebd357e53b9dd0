/* A program that the warden steps through: its debug information, its memory and its breakpoints.
 *
 * The program wrote all of these itself, so whoever reads them must bound each loop and size. */
#pragma once

#include "runner/trace/recording.h"

#include <elfutils/libdw.h>
#include <sys/types.h>

/* DWARF's numbers for the registers of x86-64. */
enum {
    REGISTER_RAX,
    REGISTER_RDX,
    REGISTER_RCX,
    REGISTER_RBX,
    REGISTER_RSI,
    REGISTER_RDI,
    REGISTER_FP,
    REGISTER_SP,
    REGISTER_PC = 16, /* after r8 to r15 */
    REGISTER_COUNT,
};

/* A task that has stopped. At a breakpoint, its pc is the breakpoint's address. */
typedef struct {
    pid_t task;
    guint64 registers[REGISTER_COUNT];
} Stop;

typedef struct {
    pid_t process; /* the run's first; those that it forks run freely */
    Elf *elf;
    Dwarf *dwarf;
    guint64 bias; /* added to an address in the file, gives the address in memory */
    Recording *recording;
    const GByteArray *output; /* all that the run has written to standard output */
    GBytes *earlier_notes;    /* from the run before, if that one left any; or NULL */
    GBytes *notes;            /* a tracer sets these to be run once more, and given them */
    GBytes *fault;            /* the notes of a run that looked for undefined behaviour, or NULL */
} Debuggee;

/* Reads are served from pages that are fetched once for each stop. */
bool debuggee_read(Debuggee *debuggee, guint64 address, void *data, size_t size);
guint64 debuggee_word(Debuggee *debuggee, guint64 address); /* 0 if it cannot be read */
bool debuggee_write(Debuggee *debuggee, guint64 address, const void *data, size_t size);
guint64 debuggee_symbol(const Debuggee *debuggee, const char *name); /* in memory, or 0 */
guint64 debuggee_auxv(const Debuggee *debuggee, guint64 type);       /* as getauxval() */
/* The canonical frame address of the function that has stopped, or 0. */
guint64 debuggee_cfa(Debuggee *debuggee, const Stop *stop);

/* Where functions return floating-point values. */
typedef struct {
    guint8 xmm[16][16], st[2][16];
} FloatRegisters;

bool debuggee_read_floats(const Stop *stop, FloatRegisters *floats);

/* A task that stopped at a breakpoint which is still set is stepped over it. */
void debuggee_set_breakpoint(Debuggee *debuggee, guint64 address);
void debuggee_clear_breakpoint(Debuggee *debuggee, guint64 address);
/* The program runs on at full speed, and only `end` is called after this. */
void debuggee_release(Debuggee *debuggee);

/* How one language is stepped. Each is a row of the table in stepping.c, which a Launch names. */
typedef struct {
    const char *name;
    /* Called before the program's first instruction. It returns the state that the rest are given.
     */
    void *(*begin)(Debuggee *debuggee);
    void (*breakpoint)(void *state, const Stop *stop);
    void (*signal)(void *state, const Stop *stop, int signal); /* before it is delivered; or NULL */
    /* Frees the state. The program's memory has gone. The signal that killed it is given, or 0. */
    void (*end)(void *state, int signal);
    /* Other tasks run only while the first waits, and never reach a breakpoint. */
    bool first_thread_only;
} Tracer;
