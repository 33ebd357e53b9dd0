/* Running one command, confined.
 *
 * Each Sandbox has a warden: a small process of its own that starts the command under Landlock,
 * seccomp and limits, and is the ancestor of all that the command starts. The warden traces them,
 * answers the system calls that take judgement, watches the totals that no rlimit can, and replies
 * only when the last descendant is gone. If runkey dies, even by SIGKILL, the warden sees its
 * socket close, ends the run and removes the scratch folder. */
#pragma once

#include "runner/runner.h"

typedef struct {
    const char *program;            /* a path */
    const char *const *arguments;   /* from argv[0] on */
    const char *const *environment; /* all of it */
    const char *folder;             /* where it starts, and may write */
    const char *const *readable;    /* beside the system's programs, libraries and headers */
    const char *const *writable;    /* beside `folder`; these count toward no limit */
    const char *input;
    Limits limits;
    unsigned stack_mib;
    bool ledger;           /* open a memory file as descriptor 3, and bring back what it holds */
    bool probes_network;   /* socket() is not reported until the ledger is written to */
    bool staggered;        /* start its threads and processes with random delays */
    bool outlasts_output;  /* drop output past the limit, so as to see whether the run ends */
    bool fixed_addresses;  /* sanitizers cannot start under some address layouts */
    bool watched;          /* record what it learns of the machine, and the files hidden from it */
    unsigned fake;         /* 0, or which fake date, host and user a watched run sees */
    bool hurried;          /* the fake machine skips sleeps, and its clocks race */
    const char *tracer;    /* the name of a Tracer (warden/step/debuggee.h) to step it, or NULL */
    GBytes *notes, *fault; /* for the tracer, from earlier runs; or NULL */
    unsigned between_stops_ms; /* the time limit from one breakpoint to the next */
    bool ends_with_trace;      /* end the run soon after its last recorded step */
} Launch;

typedef enum {
    BREACH_NONE,
    BREACH_TIME,
    BREACH_MEMORY,
    BREACH_PROCESSES,
    BREACH_OUTPUT,
    BREACH_DISK,
    BREACH_KILLED,   /* by something outside the run, such as the kernel's OOM killer */
    BREACH_STARVED,  /* the machine was too busy to give it its time */
    BREACH_SHORTAGE, /* the machine, or a limit of runkey's caller, denied it something */
} Breach;

static inline bool breach_is_external(Breach breach) {
    return breach == BREACH_KILLED || breach == BREACH_STARVED || breach == BREACH_SHORTAGE;
}

/* What a run read from outside itself. Reads of a clock are seen only on a fake machine. */
typedef enum {
    EFFECT_DATE = 1 << 0,
    EFFECT_TIMER = 1 << 1,  /* a monotonic clock */
    EFFECT_CHANCE = 1 << 2, /* random bytes, process ids, or the CPU time used */
    EFFECT_HOST = 1 << 3,   /* the host's name, the user, the CPUs or the memory */
    EFFECT_TASKS = 1 << 4,  /* it started a process or a thread */
    EFFECT_INPUT = 1 << 5,
    EFFECT_SLEEP = 1 << 6, /* all of its tasks were blocked at once */
} Effect;

typedef struct {
    int exit_status, signal; /* of the first process */
    Breach breach;
    unsigned effects;      /* Effect */
    unsigned milliseconds; /* spent computing or blocked */
    unsigned delay_ms;     /* spent waiting for the machine */
    char *hidden;  /* the files outside its folder that it was denied, one a line; or NULL */
    char *refused; /* the first system call that was refused, or NULL; the run went on */
    char *failure; /* why the command never started, or NULL */
    GBytes *output, *errors, *ledger;
    GBytes *recording;              /* of a stepped run, or NULL */
    GBytes *notes;                  /* what its tracer learnt for another run, or NULL */
    char *output_text, *error_text; /* the first two as UTF-8, which worker_launch() adds */
} Ending;

Ending *ending_new(void);
void ending_free(Ending *ending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ending, ending_free)

bool ending_is_success(const Ending *ending);

typedef struct Sandbox Sandbox;

Sandbox *sandbox_new(GError **error);
void sandbox_free(Sandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)

/* A private folder that lasts as long as the sandbox. */
const char *sandbox_folder(const Sandbox *sandbox);

Ending *sandbox_run(Sandbox *sandbox, const Launch *launch, GError **error);

/* From any thread: ends the current run, and makes it and all later ones fail. */
void sandbox_cancel(Sandbox *sandbox);

/* The Landlock ABI in use, or 0. RUNKEY_LANDLOCK_ABI can hold it below the kernel's. */
unsigned sandbox_landlock_abi(void);
