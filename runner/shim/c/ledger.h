/* The ledger: where the shim in a C or C++ program records what it sees.
 *
 * It is a memory file that the shim maps and closes before any of the snippet's code runs. So
 * nothing that the snippet prints can reach it, and it survives a crash, an _exit() and a fork().
 * The shim is compiled by the snippet's own compiler, with nothing but libc. */
#pragma once

#include <stdint.h>

enum {
    LEDGER_ENTRIES = 64,
    LEDGER_SITES = 128,
    LEDGER_CALLERS = 32,
    LEDGER_CALLS = 200,
    LEDGER_SAMPLES = 15,
};

/* Priorities up to 100 are reserved, so this runs before any constructor of the snippet's. */
#define BEFORE_CONSTRUCTORS __attribute__((constructor(100)))

/* Bits, so that an object seen in two areas shows as such. */
enum { SEEN_NOWHERE = 1, SEEN_STATIC = 2, SEEN_STACK = 4, SEEN_HEAP = 8, SEEN_DEAD = 16 };

typedef struct {
    uint64_t allocs, frees, bytes, leaks;
    uint64_t calls, depth;
    uint64_t address, areas;
    double nanoseconds[LEDGER_SAMPLES];
} LedgerEntry;

/* One place that allocates. Addresses are the program file's own, as addr2line takes them. */
typedef struct {
    uint64_t callers[LEDGER_CALLERS];
    uint64_t blocks, bytes, freed;
} LedgerSite;

typedef struct {
    uint64_t function;
    uint64_t caller; /* the number, from 1, of the call that made this one; or 0 */
} LedgerCall;

typedef struct {
    uint64_t started;  /* main was reached */
    uint64_t finished; /* statements */
    uint64_t lacks_main;
    uint64_t other_stacks; /* a thread ran on more than one, so what was alive is not known */
    uint64_t site_count, untraced, call_count;
    LedgerEntry entries[LEDGER_ENTRIES];
    LedgerSite sites[LEDGER_SITES];
    LedgerCall calls[LEDGER_CALLS];
} Ledger;
