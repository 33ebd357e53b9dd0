/* Stepping a run: what the rest of the warden calls, and what the files of this folder share. */
#pragma once

#include "runner/sandbox/warden/step/debuggee.h"
#include "runner/sandbox/warden/warden.h"

#include <sched.h>

struct Stepping {
    Debuggee debuggee; /* first, so that a Debuggee * can be cast to a Stepping * */
    Run *run;
    const Tracer *tracer;
    void *state; /* the tracer's, once the program has begun */
    bool released;

    int file, memory;  /* its executable, and its /proc/PID/mem */
    Dwarf_CFI *cfi;    /* or NULL, if only the Dwarf has any */
    GHashTable *pages; /* by address, those that were read at this stop */

    GHashTable *breakpoints; /* by address, each that was ever set */
    GHashTable *passing;     /* by task, the breakpoint that it is being stepped over */
    GHashTable *interrupted; /* by task, the breakpoint where a signal interrupted that step */
    bool hidden;             /* no breakpoint is in memory for now */

    GHashTable *others; /* the tasks beside the first: true for one that is held */
    cpu_set_t cpus;     /* those that the run would have had */
    bool had_others, first_is_held;
    gint64 held_since, held_for; /* in microseconds */
};

/* ---- stepping.c ------------------------------------------------------------------------------ */

/* Does what warden_answer() does, in a process of its own. */
void stepping_serve(Warden *warden, const Launch *launch);
Stepping *stepping_new(Run *run);
void stepping_finish(Stepping *stepping); /* fills in the run's ending, and frees it */

/* Is called first for each stop. Returns true if it has dealt with the stop, as with a
 * breakpoint. */
bool stepping_handle_stop(Stepping *stepping, pid_t task, int event, int signal);
void stepping_forget(Stepping *stepping, pid_t task); /* which has ended */
/* In place of PTRACE_CONT, or of PTRACE_SYSCALL if the task's call is `awaited`. */
void stepping_resume(Stepping *stepping, pid_t task, bool awaited, long signal);

/* ---- debuggee.c ------------------------------------------------------------------------------ */

const char *debuggee_open(Stepping *stepping); /* returns why it cannot be traced, or NULL */
void debuggee_close(Stepping *stepping);

/* ---- machine.c ------------------------------------------------------------------------------- */

extern const bool machine_is_supported;
bool machine_read_stop(pid_t task, Stop *stop);
void machine_set_pc(pid_t task, guint64 pc);

/* ---- breakpoints.c --------------------------------------------------------------------------- */

/* Whether the task, which got SIGTRAP, is at a breakpoint. If so, it is put back to its start. */
bool breakpoints_recognise(Stepping *stepping, Stop *stop);
void breakpoints_remove_from_child(Stepping *stepping, const Stop *stop);
void breakpoints_hide(Stepping *stepping, bool hidden);
/* If the task's breakpoint is still in memory, these take it out for one instruction. */
void breakpoints_begin_pass(Stepping *stepping, const Stop *stop);
guint64 breakpoints_end_pass(Stepping *stepping, pid_t task); /* its address, or 0 */

/* ---- turns.c --------------------------------------------------------------------------------- */

void turns_begin(Stepping *stepping);
void turns_notice(Stepping *stepping, pid_t task, int event, int signal);
bool turns_holds(const Stepping *stepping, pid_t task);
void turns_hold(Stepping *stepping, pid_t task);
void turns_end(Stepping *stepping);
/* Resumes the first task once the others have blocked. Returns whether it is still held. */
bool turns_poll(Stepping *stepping);
