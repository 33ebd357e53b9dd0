/* The parts of the warden. runner/sandbox/sandbox.h says what it is for. */
#pragma once

#include "runner/sandbox/sandbox.h"

#include <linux/filter.h>
#include <poll.h>
#include <seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/types.h>

enum { CALL_RETURNED = SIGTRAP | 0x80 };
enum { LEDGER_FD = 3, FIRST_PRIVATE_FD = 10, OWN_FILES = 3 };

typedef struct {
    int socket;
    int signals; /* a signalfd, for children that end and for requests to stop */
    unsigned abi;
    struct sock_fprog filter, watched_filter;
    bool stopping; /* runkey has gone, or the warden was told to stop */
} Warden;

typedef struct Stepping Stepping;

typedef struct {
    pid_t task;
    gint64 until; /* on the monotonic clock */
} HeldTask;

/* What the warden polls during a run: its two streams, and the warden's own descriptors. */
enum { OUTPUT, ERRORS, SIGNALS, SOCKET, POLLED };

/* One run in progress. */
typedef struct {
    const Launch *launch;
    Ending *ending;
    pid_t first;
    unsigned tasks;                  /* at least as many as are alive */
    int own_files[OWN_FILES];        /* its entries in /proc, held open while it lasts */
    sigset_t sent;                   /* the signals that the run itself has sent */
    GHashTable *calls;               /* by task, the Call whose result is awaited */
    gint64 date_shift, uptime_shift; /* of a fake machine, in nanoseconds */
    time_t began;                    /* by the real clock */
    pid_t looks_up_user;             /* the last task that began to look up a user */
    bool used_folder;
    HeldTask held[16]; /* in a staggered run */
    unsigned holds;
    Stepping *stepping; /* or NULL */
    struct pollfd polled[POLLED];
    GByteArray *streams[2]; /* OUTPUT and ERRORS */
    bool overflowed;        /* one of them passed its limit */
    int ledger;
    gint64 started, checked; /* in microseconds, as are the next two lines */
    gint64 cpu_time;         /* the most that the family has shown */
    gint64 spent, allowed;   /* the time charged to it, and the most that may be */
} Run;

/* A system call that a filter sent to the warden, and why it did. */
typedef struct Call Call;
typedef void (*ReturnHandler)(Run *run, const Call *call, gint64 result);
enum { CALL_REFERRED = 1, CALL_WATCHED };

struct Call {
    pid_t task;
    long number;
    guint64 arguments[6];
    guint64 stack;
    unsigned subject;        /* which argument is its path, its deadline or its buffer */
    ReturnHandler on_return; /* what to do when it returns, or NULL */
};

/* main.c: supervises the launch, and sends its ending to runkey. */
void warden_answer(Warden *warden, const Launch *launch);

/* supervise.c: runs a launch until its last descendant has gone. The first breach ends it. */
Ending *supervise(Warden *warden, const Launch *launch);
void run_breach(Run *run, Breach breach);
void run_allow_time(Run *run, unsigned milliseconds); /* only that much more, within its limit */
void run_collect_output(Run *run);                    /* all that has been written so far */

/* spawn.c: starts the first process, on the warden's descriptors 0 to 3. Once the run is over, the
 * second function says why the command never started, or gives NULL. */
void spawn(const Warden *warden, Run *run);
char *spawn_failure(void);

/* rlimits.c */
const char *rlimits_problem(void); /* which limit of the caller's is too low, or NULL */
void rlimits_raise(void);
bool rlimits_enter(const Launch *launch);
/* Whether the caller's hard limit is below the launch's own. */
bool rlimits_stack_is_capped(const Launch *launch);
bool rlimits_files_are_capped(const Launch *launch);

/* landlock.c: these return -1 and set errno on failure. */
int landlock_prepare(unsigned abi, const Launch *launch);
void landlock_allow_own_files(int ruleset, Run *run);

/* filter.c: what the kernel lets through by itself. */
bool filter_compile(Warden *warden);

/* trace.c: handles a task that has stopped, and resumes it. */
bool trace_begin(pid_t first);
void trace_stop(Run *run, pid_t task, int status);
void trace_forget(Run *run, pid_t task);

/* stagger.c: whether it keeps the task stopped for now, and whether it still keeps any. */
bool stagger_hold(Run *run, pid_t task);
bool stagger_release(Run *run);

/* tracee.c */
struct __ptrace_syscall_info tracee_call_info(pid_t task);
bool tracee_read(pid_t task, guint64 address, void *data, size_t size);
bool tracee_write(pid_t task, guint64 address, const void *data, size_t size);
char *tracee_read_path(pid_t task, guint64 address);
bool tracee_answer(pid_t task, gint64 result); /* skips its call, and returns this */
void tracee_set_result(pid_t task, gint64 result);
void tracee_set_argument(pid_t task, unsigned index, guint64 value);
void tracee_resume_wait(pid_t task); /* restarts a call that an unhandled signal interrupted */

/* referee.c: allows or refuses a call that the filter referred to the warden. */
void referee(Run *run, Call *call);

/* effects.c: the calls of a watched run that tell it about the machine. */
void effects_add_rules(scmp_filter_ctx context);
void effects_notice(Run *run, Call *call);
bool snippet_has_started(const Run *run);

/* clocks.c */
void clocks_set(Run *run);
void clocks_hide_vdso(pid_t task, guint64 stack);
void clocks_read(Run *run, Call *call);
void clocks_wait_until(Run *run, Call *call);
void clocks_sleep(Run *run, Call *call);
void clocks_set_alarm(Run *run, Call *call);
void clocks_after_stat(Run *run, const Call *call, gint64 result);
void clocks_after_statx(Run *run, const Call *call, gint64 result);
void clocks_set_timer(Run *run, Call *call);
void clocks_after_gettimeofday(Run *run, const Call *call, gint64 result);
void clocks_after_time(Run *run, const Call *call, gint64 result);

/* family.c: the warden's descendants, as /proc shows them. */
typedef struct {
    pid_t pid;
    unsigned tasks;
    char state;   /* of its first thread */
    gint64 ticks; /* of CPU time */
} Member;

bool family_is_visible(void);
GArray *family_list(void); /* Member */
unsigned family_tasks(const GArray *family);
/* In microseconds, with the warden's own and that of reaped children. `family` may be NULL. */
gint64 family_cpu_time(const GArray *family);
/* Whether any task is in one of these states, as ps(1) writes them. */
bool family_has_state(const GArray *family, const char *states);
bool family_task_has_state(pid_t task, const char *states);
guint64 family_memory(const GArray *family);
guint64 family_unlinked_bytes(const GArray *family);
bool family_has(pid_t task);
bool family_has_group(pid_t group);
void family_kill(void); /* returns once all are reaped */
