/* Starting a run's first process, and confining it before it executes anything of the run's.
 *
 * The child waits on a pipe until the warden traces it. If it then fails, it says why in memory
 * that the two share. execve() unmaps that memory, so the program cannot write there. */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_BUSY_MS = 2000, NOT_STARTED = 127 };

static struct {
    const char *step;
    int number;
} * failure;

static void fail(const char *step) {
    failure->step = step;
    failure->number = errno;
}

/* With no_new_privs, not even root gets a capability back from execve(). NOROOT, which only root
 * can set, keeps the kernel from trying, and from resetting the personality as it does so. */
static bool drop_privileges(void) {
    prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED);
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

static bool enter_filter(const struct sock_fprog *filter) {
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, filter) ==
           0;
}

/* A file that runkey has just written is busy for a moment if, meanwhile, another of its threads
 * started a warden, which holds a copy of each descriptor until its own execve(). */
static void execute(const Launch *launch) {
    for (int waited_ms = 0; waited_ms < MOST_BUSY_MS; waited_ms++) {
        execve(launch->program, (char *const *)launch->arguments,
               (char *const *)launch->environment);
        if (errno != ETXTBSY)
            return;
        usleep(1000);
    }
}

/* Returns the step that failed. */
static const char *confine_and_execute(const Warden *warden, const Launch *launch, int ruleset) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* Some containers forbid fixed addresses, and most runs do without. */
    personality(launch->fixed_addresses ? ADDR_NO_RANDOMIZE : PER_LINUX);

    if (setsid() < 0 || chdir(launch->folder) != 0)
        return launch->folder;
    if (!rlimits_enter(launch) || !drop_privileges())
        return "limits";
    if (syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        return "Landlock";
    if (!enter_filter(launch->watched ? &warden->watched_filter : &warden->filter))
        return "seccomp";
    execute(launch);
    return launch->program;
}

/* On a quiet machine, process ids go up by the same amount for each run, and so might always be
 * even. Using one up makes a program that prints getpid() % 2 show that it varies. */
static void skip_process_id(void) {
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    if (child > 0)
        waitpid(child, NULL, 0);
}

static void start_traced(const Warden *warden, Run *run, int ruleset, const int gate[2]) {
    char go = 0;
    if ((run->first = fork()) == 0) {
        close(gate[1]);
        if (read(gate[0], &go, 1) == 1)
            fail(confine_and_execute(warden, run->launch, ruleset));
        _exit(NOT_STARTED);
    }
    if (run->first < 0) {
        fail("fork");
        return;
    }
    landlock_allow_own_files(ruleset, run);
    if (!trace_begin(run->first) || write(gate[1], &go, 1) != 1)
        fail("ptrace (is runkey being traced, or kernel.yama.ptrace_scope above 1?)");
}

void spawn(const Warden *warden, Run *run) {
    if (!failure)
        failure =
            mmap(NULL, sizeof *failure, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (run->launch->fake % 3 == 2)
        skip_process_id();
    int ruleset = landlock_prepare(warden->abi, run->launch), gate[2] = {-1, -1};
    if (ruleset < 0 || pipe2(gate, O_CLOEXEC) != 0)
        fail(ruleset < 0 ? "Landlock" : "pipe");
    else
        start_traced(warden, run, ruleset, gate);
    close(gate[0]);
    close(gate[1]);
    close(ruleset);
}

char *spawn_failure(void) {
    if (!failure || !failure->step)
        return NULL;
    g_autofree char *step = g_utf8_make_valid(g_steal_pointer(&failure->step), -1);
    return g_strdup_printf("%s: %s", step, g_strerror(failure->number));
}
