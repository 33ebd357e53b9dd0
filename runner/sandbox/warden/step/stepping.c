/* Stepping a run. The warden already hears of every signal of every task, so a breakpoint is one
 * more kind of stop, and the run keeps all of its confinement and limits.
 *
 * A snippet writes its own debug information. So a stepped run has a forked copy of the warden,
 * with bounds on its memory and time, and the warden outlives whatever libdw makes of it. */
#include "runner/sandbox/warden/step/stepping.h"

#include "runner/sandbox/protocol.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* After its last recorded step, a run gets this long to flush its output. */
enum { GRACE_MS = 300 };
enum { MOST_TRACER_MIB = 1024, LOOK_MS = 50, SPARE_SECONDS = 5 };

extern const Tracer tracer_c, tracer_c_fault, tracer_go, tracer_go_allocations;

static const Tracer *const tracers[] = {
    &tracer_c,
    &tracer_go,
    &tracer_go_allocations,
    &tracer_c_fault,
};

static void refuse(Warden *warden, const char *reason) {
    g_autoptr(Ending) ending = ending_new();
    Recording *recording = recording_new();
    recording_refuse(recording, reason);
    ending->recording = recording_finish(recording);
    message_send(warden->socket, ending_members, ending);
}

/* The copy cannot check the run's memory while it is busy in libdw, so the parent checks it too. */
static int wait_for_tracer(Warden *warden, const Launch *launch, pid_t copy) {
    int status = 0;
    while (waitpid(copy, &status, WNOHANG) == 0) {
        struct signalfd_siginfo heard;
        if (poll(&(struct pollfd){warden->signals, POLLIN, 0}, 1, LOOK_MS) > 0) {
            warden->stopping |=
                read(warden->signals, &heard, sizeof heard) > 0 && heard.ssi_signo != SIGCHLD;
            if (!warden->stopping)
                continue;
        }
        g_autoptr(GArray) family = family_list();
        if (warden->stopping ||
            family_memory(family) >> 20 > launch->limits.memory_mib + MOST_TRACER_MIB)
            kill(copy, SIGKILL);
    }
    return status;
}

void stepping_serve(Warden *warden, const Launch *launch) {
    pid_t parent = getpid(), copy = fork();
    if (copy == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        if (getppid() == parent)
            warden_answer(warden, launch);
        _exit(warden->stopping);
    }
    int status = copy > 0 ? wait_for_tracer(warden, launch, copy) : 0;
    family_kill();
    warden->stopping |= copy < 0 || (WIFEXITED(status) && WEXITSTATUS(status) != 0);
    if (WIFSIGNALED(status) && !warden->stopping)
        refuse(warden, "its debug information or its memory is too large or too damaged to read");
}

static void limit_self(int resource, rlim_t most) {
    setrlimit(resource, &(struct rlimit){most, most});
}

/* The run has started by now, and so does not inherit these bounds. */
Stepping *stepping_new(Run *run) {
    limit_self(RLIMIT_AS, (rlim_t)MOST_TRACER_MIB << 20);
    limit_self(RLIMIT_CPU, run->launch->limits.milliseconds / 1000 + SPARE_SECONDS);
    limit_self(RLIMIT_CORE, 1);
    Stepping *stepping = g_new(Stepping, 1);
    *stepping = (Stepping){
        .debuggee = {.process = run->first,
                     .recording = recording_new(),
                     .output = run->streams[OUTPUT],
                     .earlier_notes = run->launch->notes,
                     .fault = run->launch->fault},
        .run = run,
        .file = -1,
        .memory = -1,
        .pages = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .breakpoints = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .passing = g_hash_table_new(NULL, NULL),
        .interrupted = g_hash_table_new(NULL, NULL),
        .others = g_hash_table_new(NULL, NULL),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tracers); i++)
        if (g_str_equal(tracers[i]->name, run->launch->tracer))
            stepping->tracer = tracers[i];
    return stepping;
}

void stepping_finish(Stepping *stepping) {
    Ending *ending = stepping->run->ending;
    if (stepping->had_others)
        recording_note(stepping->debuggee.recording,
                       "Only the first thread of the first process is shown. The others run "
                       "whenever it waits.");
    if (stepping->state)
        stepping->tracer->end(stepping->state, ending->signal);
    ending->recording = recording_finish(stepping->debuggee.recording);
    ending->notes = stepping->debuggee.notes;
    debuggee_close(stepping);
    g_hash_table_unref(stepping->pages);
    g_hash_table_unref(stepping->breakpoints);
    g_hash_table_unref(stepping->passing);
    g_hash_table_unref(stepping->interrupted);
    g_hash_table_unref(stepping->others);
    g_free(stepping);
}

void debuggee_release(Debuggee *debuggee) {
    Stepping *stepping = (Stepping *)debuggee;
    stepping->released = true;
    turns_end(stepping);
    if (stepping->run->launch->ends_with_trace)
        run_allow_time(stepping->run, GRACE_MS);
}

/* After a second execve(), the open /proc/PID/mem no longer reaches the program. */
static void begin_program(Stepping *stepping) {
    Debuggee *debuggee = &stepping->debuggee;
    if (stepping->file >= 0) {
        recording_cut(debuggee->recording, "it starts another program with exec");
        debuggee_release(debuggee);
        return;
    }
    const char *obstacle = debuggee_open(stepping);
    if (obstacle) {
        recording_refuse(debuggee->recording, obstacle);
        debuggee_release(debuggee);
        return;
    }
    stepping->state = stepping->tracer->begin(debuggee);
    if (stepping->tracer->first_thread_only)
        turns_begin(stepping);
}

static bool shares_memory(const Stepping *stepping, pid_t task) {
    return task == stepping->debuggee.process || tgkill(stepping->debuggee.process, task, 0) == 0;
}

static void refresh(Stepping *stepping) {
    g_hash_table_remove_all(stepping->pages);
    run_collect_output(stepping->run);
}

/* If a signal arrives as a task is stepped over a breakpoint, the task hits that breakpoint again.
 * The tracer must not hear of it twice. */
static bool was_reported(Stepping *stepping, const Stop *stop) {
    void *task = GINT_TO_POINTER(stop->task);
    return g_hash_table_lookup(stepping->interrupted, task) ==
               GSIZE_TO_POINTER(stop->registers[REGISTER_PC]) &&
           g_hash_table_remove(stepping->interrupted, task);
}

static void handle_breakpoint(Stepping *stepping, const Stop *stop) {
    if (!shares_memory(stepping, stop->task)) {
        breakpoints_remove_from_child(stepping, stop);
    } else if (stepping->tracer->first_thread_only && stop->task != stepping->debuggee.process) {
        turns_hold(stepping, stop->task);
    } else if (!stepping->released) {
        refresh(stepping);
        run_allow_time(stepping->run, stepping->run->launch->between_stops_ms);
        if (!was_reported(stepping, stop))
            stepping->tracer->breakpoint(stepping->state, stop);
        breakpoints_begin_pass(stepping, stop);
    }
}

static void handle_signal(Stepping *stepping, const Stop *stop, int signal) {
    bool followed = stepping->tracer->first_thread_only ? stop->task == stepping->debuggee.process
                                                        : shares_memory(stepping, stop->task);
    if (!stepping->state || stepping->released || !stepping->tracer->signal || !followed)
        return;
    refresh(stepping);
    stepping->tracer->signal(stepping->state, stop, signal);
}

bool stepping_handle_stop(Stepping *stepping, pid_t task, int event, int signal) {
    guint64 passed = breakpoints_end_pass(stepping, task);
    if (event == PTRACE_EVENT_EXEC && task == stepping->debuggee.process)
        begin_program(stepping);
    if (stepping->tracer->first_thread_only && !stepping->released)
        turns_notice(stepping, task, event, signal);
    if (event || signal == CALL_RETURNED)
        return false;

    Stop stop = {0};
    if (signal == SIGTRAP && passed) {
        stepping_resume(stepping, task, false, 0);
        return true;
    }
    if (!machine_read_stop(task, &stop))
        return false;
    if (signal == SIGTRAP && breakpoints_recognise(stepping, &stop)) {
        handle_breakpoint(stepping, &stop);
        stepping_resume(stepping, task, false, 0);
        return true;
    }
    if (passed && passed == stop.registers[REGISTER_PC])
        g_hash_table_insert(stepping->interrupted, GINT_TO_POINTER(task), GSIZE_TO_POINTER(passed));
    handle_signal(stepping, &stop, signal);
    return false;
}

void stepping_forget(Stepping *stepping, pid_t task) {
    breakpoints_end_pass(stepping, task);
    g_hash_table_remove(stepping->others, GINT_TO_POINTER(task));
    if (task == stepping->debuggee.process && !stepping->released)
        debuggee_release(&stepping->debuggee);
}

void stepping_resume(Stepping *stepping, pid_t task, bool awaited, long signal) {
    if (turns_holds(stepping, task))
        return;
    bool takes_turns =
        task == stepping->debuggee.process && !stepping->released && stepping->had_others;
    if (g_hash_table_contains(stepping->passing, GINT_TO_POINTER(task)))
        ptrace(PTRACE_SINGLESTEP, task, 0L, signal);
    else
        ptrace(awaited || takes_turns ? PTRACE_SYSCALL : PTRACE_CONT, task, 0L, signal);
}
