/* The system calls that no fixed rule can decide: a fork is fine up to a limit, and a signal is
 * fine within the run. Each decision rests on registers alone, which the caller cannot change
 * while it waits. */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/socket.h>

/* A rule returns one of these, or an errno. The call then fails, but is not reported as refused. */
enum { LET_THROUGH = 0, REFUSE = -1 };

typedef int (*Rule)(Run *run, Call *call);

static void after_fork(Run *run, const Call *call G_GNUC_UNUSED, gint64 result) {
    if (result == -EAGAIN || result == -ENOMEM)
        run_breach(run, BREACH_SHORTAGE);
}

static int rule_on_fork(Run *run, Call *call) {
    if (run->tasks >= run->launch->limits.processes) {
        g_autoptr(GArray) family = family_list();
        run->tasks = family_tasks(family);
    }
    if (run->tasks++ >= run->launch->limits.processes) {
        run_breach(run, BREACH_PROCESSES);
        return EAGAIN;
    }
    run->ending->effects |= EFFECT_TASKS;
    call->on_return = after_fork;
    return LET_THROUGH;
}

static int rule_on_clone(Run *run, Call *call) {
    const guint64 escapes = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                            CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_UNTRACED;
    return call->arguments[0] & escapes ? REFUSE : rule_on_fork(run, call);
}

/* Group 0 is the caller's own, which lies within the run's session. */
static int rule_on_signal(Run *run, pid_t target, int number) {
    sigaddset(&run->sent, number);
    if (target == 0 || (target > 0 && family_has(target)) ||
        (target < -1 && target != G_MININT && family_has_group(-target)))
        return LET_THROUGH;
    return kill(target, 0) != 0 && errno == ESRCH ? ESRCH : REFUSE;
}

static int rule_on_kill(Run *run, Call *call) {
    return rule_on_signal(run, (pid_t)call->arguments[0], (int)call->arguments[1]);
}

static int rule_on_tgkill(Run *run, Call *call) {
    return rule_on_signal(run, (pid_t)call->arguments[0], (int)call->arguments[2]);
}

/* libc asks for a local socket to look up a user's name, and copes without one. So does a
 * runtime that finds out, as it starts, which kinds of network there are. */
static int rule_on_socket(Run *run, Call *call) {
    bool probing = run->launch->probes_network && !snippet_has_started(run);
    return (int)call->arguments[0] == AF_UNIX || probing ? EACCES : REFUSE;
}

static int rule_on_ioctl(Run *run G_GNUC_UNUSED, Call *call G_GNUC_UNUSED) {
    return ENOTTY;
}

static int rule_on_prctl(Run *run G_GNUC_UNUSED, Call *call G_GNUC_UNUSED) {
    return EINVAL;
}

/* A run sees the usual priority, however runkey was started. */
static int rule_on_getpriority(Run *run G_GNUC_UNUSED, Call *call) {
    enum { NICENESS_OF_ZERO = 20 };
    tracee_answer(call->task, NICENESS_OF_ZERO);
    return LET_THROUGH;
}

static int rule_on_getscheduler(Run *run G_GNUC_UNUSED, Call *call) {
    tracee_answer(call->task, SCHED_OTHER);
    return LET_THROUGH;
}

static const struct {
    int call;
    Rule rule;
} rules[] = {
    {SCMP_SYS(clone), rule_on_clone},
    {SCMP_SYS(fork), rule_on_fork},
    {SCMP_SYS(vfork), rule_on_fork},
    {SCMP_SYS(kill), rule_on_kill},
    {SCMP_SYS(tkill), rule_on_kill},
    {SCMP_SYS(rt_sigqueueinfo), rule_on_kill},
    {SCMP_SYS(tgkill), rule_on_tgkill},
    {SCMP_SYS(rt_tgsigqueueinfo), rule_on_tgkill},
    {SCMP_SYS(socket), rule_on_socket},
    {SCMP_SYS(ioctl), rule_on_ioctl},
    {SCMP_SYS(prctl), rule_on_prctl},
    {SCMP_SYS(getpriority), rule_on_getpriority},
    {SCMP_SYS(sched_getscheduler), rule_on_getscheduler},
};

/* A refusal may change what the program prints, so it is recorded. A call too new to have a name
 * fails with ENOSYS instead, as on an older kernel. */
static int refuse(Run *run, int call) {
    char *name = seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, call);
    if (!name)
        return ENOSYS;
    if (!run->ending->refused)
        run->ending->refused = g_strdup(name);
    free(name);
    return EPERM;
}

void referee(Run *run, Call *call) {
    int ruling = REFUSE;
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].call == call->number)
            ruling = rules[i].rule(run, call);
    if (ruling == REFUSE)
        ruling = refuse(run, (int)call->number);
    if (ruling != LET_THROUGH && !tracee_answer(call->task, -ruling))
        kill(call->task, SIGKILL);
}
