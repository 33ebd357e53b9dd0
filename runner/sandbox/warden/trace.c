/* The warden traces every task of a run, and so hears of the calls that a filter refers to it, and
 * of each signal. Seccomp's own notices would not do: a signal can cut the wait for one short, and
 * then fork() or kill() fails with EINTR, as it never does elsewhere. */
#include "runner/sandbox/warden/step/stepping.h"

#include <sys/wait.h>

bool trace_begin(pid_t first) {
    long options = PTRACE_O_EXITKILL | PTRACE_O_TRACESECCOMP | PTRACE_O_TRACESYSGOOD |
                   PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                   PTRACE_O_TRACEEXEC;
    return ptrace(PTRACE_SEIZE, first, 0L, options) == 0;
}

/* A task whose call cannot be read is killed, since the call must not go ahead unchecked. */
static void begin_call(Run *run, pid_t task) {
    struct __ptrace_syscall_info state = tracee_call_info(task);
    Call call = {task, (long)state.seccomp.nr, .stack = state.stack_pointer};
    memcpy(call.arguments, state.seccomp.args, sizeof call.arguments);
    if (state.op != PTRACE_SYSCALL_INFO_SECCOMP)
        kill(task, SIGKILL);
    else if (state.seccomp.ret_data == CALL_WATCHED)
        effects_notice(run, &call);
    else
        referee(run, &call);
    if (call.on_return)
        g_hash_table_insert(run->calls, GINT_TO_POINTER(task), g_memdup2(&call, sizeof call));
}

static void end_call(Run *run, pid_t task) {
    struct __ptrace_syscall_info state = tracee_call_info(task);
    const Call *call = g_hash_table_lookup(run->calls, GINT_TO_POINTER(task));
    if (call && state.op == PTRACE_SYSCALL_INFO_EXIT)
        call->on_return(run, call, state.exit.rval);
    trace_forget(run, task);
}

static void begin_program(Run *run, pid_t task) {
    trace_forget(run, task);
    if (run->launch->fake)
        clocks_hide_vdso(task, tracee_call_info(task).stack_pointer);
}

/* SIGSTOP and SIGCONT do not count, since they only delay a run. */
static bool came_from_outside(const Run *run, pid_t task, int signal) {
    siginfo_t origin;
    if (signal == SIGSTOP || signal == SIGCONT || sigismember(&run->sent, signal) ||
        ptrace(PTRACE_GETSIGINFO, task, 0L, &origin) != 0)
        return false;
    bool sent = origin.si_code == SI_USER || origin.si_code == SI_TKILL;
    return sent && !family_has(origin.si_pid);
}

/* Even a signal that it ignores wakes a traced task, which must then go back to waiting. */
static void notice_signal(Run *run, pid_t task, int signal) {
    if (signal == SIGXFSZ && !sigismember(&run->sent, signal))
        run_breach(run, rlimits_files_are_capped(run->launch) ? BREACH_SHORTAGE : BREACH_DISK);
    if (came_from_outside(run, task, signal))
        run_breach(run, BREACH_KILLED);
    tracee_resume_wait(task);
}

/* In a run that is not watched, the only calls whose return is awaited are those that start tasks.
 */
void trace_stop(Run *run, pid_t task, int status) {
    int event = status >> 16, signal = WSTOPSIG(status);
    long delivered = 0;
    if (event == PTRACE_EVENT_STOP && signal != SIGTRAP) {
        ptrace(PTRACE_LISTEN, task, 0L, 0L); /* it stays stopped until a SIGCONT */
        return;
    }
    if (run->stepping && stepping_handle_stop(run->stepping, task, event, signal))
        return;
    if (event == PTRACE_EVENT_SECCOMP)
        begin_call(run, task);
    else if (event == PTRACE_EVENT_EXEC)
        begin_program(run, task);
    else if (signal == CALL_RETURNED)
        end_call(run, task);
    else if (!event)
        notice_signal(run, task, (int)(delivered = signal));
    bool awaited = g_hash_table_contains(run->calls, GINT_TO_POINTER(task));
    bool starting =
        event == PTRACE_EVENT_STOP || (signal == CALL_RETURNED && !run->launch->watched);
    if (run->ending->breach || (starting && stagger_hold(run, task)))
        return;
    if (run->stepping)
        stepping_resume(run->stepping, task, awaited, delivered);
    else
        ptrace(awaited ? PTRACE_SYSCALL : PTRACE_CONT, task, 0L, delivered);
}

void trace_forget(Run *run, pid_t task) {
    g_hash_table_remove(run->calls, GINT_TO_POINTER(task));
}
