/* The seccomp filter: an allow-list of calls that can affect only the run itself, or that Landlock
 * governs. Every other call is referred to the warden, which refuses most (see referee.c). */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

static const char allowed[] =
    /* descriptors */
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile copy_file_range splice tee ftruncate fsync "
    "fdatasync flock fadvise64 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2 recvfrom recvmsg sendto shutdown "
    "getsockname getpeername "
    /* paths */
    "creat stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename "
    "renameat renameat2 link linkat symlink symlinkat mknod mknodat umask "
    /* memory */
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier "
    /* processes and threads */
    "execve exit exit_group wait4 waitid getpid getppid gettid getpgid getpgrp getsid setpgid "
    "setsid futex set_tid_address set_robust_list rseq arch_prctl sched_yield sched_getaffinity "
    "sched_getparam sched_get_priority_min sched_get_priority_max "
    "getcpu getuid geteuid getgid getegid getresuid getresgid getgroups getrlimit setrlimit "
    "getrusage personality "
    /* signals and time */
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack signalfd signalfd4 pause restart_syscall alarm getitimer setitimer timer_create "
    "timer_settime timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime "
    "timerfd_gettime nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    /* the machine */
    "uname sysinfo getrandom capget";

/* Libraries try these and do without. The first two keep their flags where no filter can look. */
static const char absent[] = "clone3 openat2 pidfd_open pidfd_send_signal get_mempolicy "
                             "io_uring_setup pkey_alloc getxattr lgetxattr fgetxattr listxattr";

/* Linkers try this, which can take disk space that no file's size shows. */
static const char unsupported[] = "fallocate";

/* A call is allowed where (argument & mask) == value. */
typedef struct {
    const char *call;
    unsigned argument;
    guint32 mask, value;
} Exception;

#define WHOLE G_MAXUINT32

static const Exception exceptions[] = {
    /* Below ABI 3, Landlock lets O_TRUNC empty a file that is opened only for reading. */
    {"open", 1, O_TRUNC, 0},
    {"open", 1, O_ACCMODE, O_WRONLY},
    {"open", 1, O_ACCMODE, O_RDWR},
    {"openat", 2, O_TRUNC, 0},
    {"openat", 2, O_ACCMODE, O_WRONLY},
    {"openat", 2, O_ACCMODE, O_RDWR},
    /* Not F_SETOWN, leases or notices, which send signals. */
    {"fcntl", 1, ~7U, 0}, /* F_DUPFD to F_SETLKW */
    {"fcntl", 1, WHOLE, F_DUPFD_CLOEXEC},
    {"fcntl", 1, WHOLE, F_GETPIPE_SZ},
    {"ioctl", 1, WHOLE, TCGETS},
    {"ioctl", 1, WHOLE, FIONREAD},
    {"ioctl", 1, WHOLE, FIONBIO},
    {"ioctl", 1, WHOLE, FIOCLEX},
    {"ioctl", 1, WHOLE, FIONCLEX},
    {"prctl", 0, WHOLE, PR_SET_NAME},
    {"prctl", 0, WHOLE, PR_GET_NAME},
    {"prlimit64", 0, WHOLE, 0},
    {"sched_setaffinity", 0, WHOLE, 0},
    /* A datagram socket could send to any address. */
    {"socketpair", 1, 0xf, SOCK_STREAM},
    {"socketpair", 1, 0xf, SOCK_SEQPACKET},
};

/* A name that this architecture lacks is passed over. */
static void add_calls(scmp_filter_ctx context, guint32 action, const char *names) {
    g_auto(GStrv) calls = g_strsplit(names, " ", -1);
    for (char **call = calls; *call; call++)
        seccomp_rule_add(context, action, seccomp_syscall_resolve_name(*call), 0);
}

static void add_rules(scmp_filter_ctx context) {
    seccomp_attr_set(context, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    seccomp_attr_set(context, SCMP_FLTATR_CTL_OPTIMIZE, 2);
    add_calls(context, SCMP_ACT_ALLOW, allowed);
    add_calls(context, SCMP_ACT_ERRNO(ENOSYS), absent);
    add_calls(context, SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported);
    for (size_t i = 0; i < G_N_ELEMENTS(exceptions); i++) {
        const Exception *rule = &exceptions[i];
        seccomp_rule_add(context, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(rule->call), 1,
                         SCMP_CMP(rule->argument, SCMP_CMP_MASKED_EQ, rule->mask, rule->value));
    }
}

/* A filter is compiled once, and each run loads the result. */
static bool compile(struct sock_fprog *filter, guint32 otherwise, void (*add)(scmp_filter_ctx)) {
    scmp_filter_ctx context = seccomp_init(otherwise);
    if (!context)
        return false;
    add(context);
    int file = memfd_create("filter", MFD_CLOEXEC);
    off_t size = seccomp_export_bpf(context, file) == 0 ? lseek(file, 0, SEEK_END) : 0;
    filter->len = size / sizeof *filter->filter;
    filter->filter = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    seccomp_release(context);
    return filter->filter != MAP_FAILED;
}

bool filter_compile(Warden *warden) {
    return compile(&warden->filter, SCMP_ACT_TRACE(CALL_REFERRED), add_rules) &&
           compile(&warden->watch, SCMP_ACT_ALLOW, effects_add_rules);
}
