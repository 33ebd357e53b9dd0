/* Breakpoints: an int3 in place of an instruction's first byte.
 *
 * One that was cleared is still remembered. A thread may have run into it just before, and a forked
 * child has its own copy of each that was set at the time. */
#include "runner/sandbox/warden/step/stepping.h"

#include <unistd.h>

enum { INT3 = 0xcc };

typedef struct {
    guint64 address;
    guint8 original;
    bool wanted, in_memory;
    unsigned passing; /* how many tasks are being stepped over it */
} Breakpoint;

static Breakpoint *breakpoint_at(const Stepping *stepping, guint64 address) {
    return g_hash_table_lookup(stepping->breakpoints, GSIZE_TO_POINTER(address));
}

static void update(const Stepping *stepping, Breakpoint *breakpoint) {
    bool due = breakpoint->wanted && !breakpoint->passing && !stepping->hidden;
    guint8 byte = due ? INT3 : breakpoint->original;
    if (due != breakpoint->in_memory &&
        pwrite(stepping->memory, &byte, 1, (off_t)breakpoint->address) == 1)
        breakpoint->in_memory = due;
}

void debuggee_set_breakpoint(Debuggee *debuggee, guint64 address) {
    Stepping *stepping = (Stepping *)debuggee;
    Breakpoint *breakpoint = breakpoint_at(stepping, address);
    if (!breakpoint) {
        Breakpoint made = {.address = address};
        if (!debuggee_read(debuggee, address, &made.original, 1) || made.original == INT3)
            return;
        breakpoint = g_memdup2(&made, sizeof made);
        g_hash_table_insert(stepping->breakpoints, GSIZE_TO_POINTER(address), breakpoint);
    }
    breakpoint->wanted = true;
    update(stepping, breakpoint);
}

void debuggee_clear_breakpoint(Debuggee *debuggee, guint64 address) {
    Breakpoint *breakpoint = breakpoint_at((Stepping *)debuggee, address);
    if (!breakpoint)
        return;
    breakpoint->wanted = false;
    update((Stepping *)debuggee, breakpoint);
}

void breakpoints_hide(Stepping *stepping, bool hidden) {
    stepping->hidden = hidden || stepping->released;
    GHashTableIter each;
    g_hash_table_iter_init(&each, stepping->breakpoints);
    for (void *breakpoint; g_hash_table_iter_next(&each, NULL, &breakpoint);)
        update(stepping, breakpoint);
}

bool breakpoints_recognise(Stepping *stepping, Stop *stop) {
    siginfo_t origin;
    if (!breakpoint_at(stepping, stop->registers[REGISTER_PC] - 1) ||
        ptrace(PTRACE_GETSIGINFO, stop->task, 0L, &origin) != 0 || origin.si_code != SI_KERNEL)
        return false;
    machine_set_pc(stop->task, --stop->registers[REGISTER_PC]);
    return true;
}

void breakpoints_remove_from_child(Stepping *stepping, const Stop *stop) {
    guint64 pc = stop->registers[REGISTER_PC], start = pc - pc % sizeof(long);
    long word = ptrace(PTRACE_PEEKTEXT, stop->task, start, 0L);
    ((guint8 *)&word)[pc - start] = breakpoint_at(stepping, pc)->original;
    ptrace(PTRACE_POKETEXT, stop->task, start, word);
}

void breakpoints_begin_pass(Stepping *stepping, const Stop *stop) {
    Breakpoint *breakpoint = breakpoint_at(stepping, stop->registers[REGISTER_PC]);
    if (!breakpoint->wanted || stepping->hidden)
        return;
    breakpoint->passing++;
    update(stepping, breakpoint);
    g_hash_table_insert(stepping->passing, GINT_TO_POINTER(stop->task), breakpoint);
}

guint64 breakpoints_end_pass(Stepping *stepping, pid_t task) {
    Breakpoint *breakpoint = g_hash_table_lookup(stepping->passing, GINT_TO_POINTER(task));
    if (!breakpoint)
        return 0;
    g_hash_table_remove(stepping->passing, GINT_TO_POINTER(task));
    breakpoint->passing--;
    update(stepping, breakpoint);
    return breakpoint->address;
}
