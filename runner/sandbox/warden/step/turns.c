/* Taking turns, where only the first task is stepped.
 *
 * The others are held while it runs. When it makes a system call that may wait, the breakpoints are
 * taken out and the others run at full speed. It goes on once they have all ended or blocked. So
 * they never stop at a line, and what it sees of their work is the same in every run. */
#include "runner/sandbox/warden/step/stepping.h"

#include <unistd.h>

/* A task that spins until the first does something would never block. */
enum { MOST_HELD_MS = 1500 };

/* The tracer and the first task never run at once, and switching between them is fastest when both
 * are on one CPU. */
void turns_begin(Stepping *stepping) {
    cpu_set_t one = {0};
    CPU_SET(sched_getcpu(), &one);
    sched_getaffinity(0, sizeof stepping->cpus, &stepping->cpus);
    sched_setaffinity(0, sizeof one, &one);
    sched_setaffinity(stepping->debuggee.process, sizeof one, &one);
}

static void restore_cpus(const Stepping *stepping, pid_t task) {
    if (CPU_COUNT(&stepping->cpus) > 0 && family_has(task))
        sched_setaffinity(task, sizeof stepping->cpus, &stepping->cpus);
}

static bool may_wait(const struct __ptrace_syscall_info *call) {
    static const guint64 never_block[] = {
        SYS_clone,  SYS_clone3, SYS_mmap,      SYS_munmap,       SYS_mprotect,      SYS_brk,
        SYS_getpid, SYS_close,  SYS_getrandom, SYS_rt_sigaction, SYS_rt_sigprocmask};
    for (size_t i = 0; i < G_N_ELEMENTS(never_block); i++)
        if (call->entry.nr == never_block[i])
            return false;
    return call->entry.nr != SYS_write || call->entry.args[0] > STDERR_FILENO;
}

static void let_others_run(Stepping *stepping) {
    breakpoints_hide(stepping, true);
    GHashTableIter each;
    g_hash_table_iter_init(&each, stepping->others);
    for (void *task, *held; g_hash_table_iter_next(&each, &task, &held);) {
        g_hash_table_iter_replace(&each, NULL);
        if (held)
            stepping_resume(stepping, GPOINTER_TO_INT(task), false, 0);
    }
}

void turns_hold(Stepping *stepping, pid_t task) {
    g_hash_table_insert(stepping->others, GINT_TO_POINTER(task),
                        GINT_TO_POINTER(!stepping->hidden));
}

bool turns_holds(const Stepping *stepping, pid_t task) {
    return task == stepping->debuggee.process
               ? stepping->first_is_held
               : g_hash_table_lookup(stepping->others, GINT_TO_POINTER(task)) != NULL;
}

static void notice_call(Stepping *stepping) {
    struct __ptrace_syscall_info call = tracee_call_info(stepping->debuggee.process);
    if (call.op == PTRACE_SYSCALL_INFO_ENTRY && may_wait(&call)) {
        let_others_run(stepping);
    } else if (call.op == PTRACE_SYSCALL_INFO_EXIT && stepping->hidden) {
        stepping->first_is_held = true;
        stepping->held_since = g_get_monotonic_time();
    }
}

/* A new task's first stop and its parent's report of it come in either order. */
static void notice_new_task(Stepping *stepping, pid_t parent) {
    unsigned long task = 0;
    stepping->had_others = true;
    ptrace(PTRACE_GETEVENTMSG, parent, 0L, &task);
    restore_cpus(stepping, (pid_t)task);
    if (!g_hash_table_contains(stepping->others, GINT_TO_POINTER(task)))
        g_hash_table_insert(stepping->others, GINT_TO_POINTER(task), NULL);
}

void turns_notice(Stepping *stepping, pid_t task, int event, int signal) {
    bool first = task == stepping->debuggee.process;
    if (event == PTRACE_EVENT_FORK || event == PTRACE_EVENT_VFORK || event == PTRACE_EVENT_CLONE)
        notice_new_task(stepping, task);
    if (event == PTRACE_EVENT_SECCOMP && tracee_call_info(task).seccomp.nr == SYS_sched_getaffinity)
        restore_cpus(stepping, task);
    if (!first && event == PTRACE_EVENT_STOP && signal == SIGTRAP)
        turns_hold(stepping, task);
    else if (first && event == PTRACE_EVENT_VFORK)
        let_others_run(stepping);
    else if (first && signal == CALL_RETURNED && stepping->had_others)
        notice_call(stepping);
}

static bool others_are_busy(const Stepping *stepping) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, stepping->others);
    for (void *task; g_hash_table_iter_next(&each, &task, NULL);)
        if (family_task_has_state(GPOINTER_TO_INT(task), "RDt"))
            return true;
    return false;
}

/* It looks twice, since a task can wake one that was already looked at, and then block. */
bool turns_poll(Stepping *stepping) {
    if (!stepping->first_is_held)
        return false;
    gint64 held = stepping->held_for + g_get_monotonic_time() - stepping->held_since;
    for (int look = 0; look < 2 && held < MOST_HELD_MS * G_TIME_SPAN_MILLISECOND; look++)
        if (others_are_busy(stepping))
            return true;
    stepping->held_for = held;
    stepping->first_is_held = false;
    breakpoints_hide(stepping, false);
    stepping_resume(stepping, stepping->debuggee.process, false, 0);
    return false;
}

void turns_end(Stepping *stepping) {
    restore_cpus(stepping, stepping->debuggee.process);
    sched_setaffinity(0, sizeof stepping->cpus, &stepping->cpus);
    let_others_run(stepping);
    stepping->held_for = MOST_HELD_MS * G_TIME_SPAN_MILLISECOND;
}
