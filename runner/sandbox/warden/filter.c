/* The seccomp filter: an allow-list of calls that can affect only the run itself, or that Landlock
 * governs. Every other call is referred to the warden, which refuses most (see referee.c).
 *
 * A filter is a BPF program of up to three parts. A call that one part does not decide goes on to
 * the next:
 *
 *   1. a bitmap of the calls that are always allowed;
 *   2. libseccomp's code for the calls that fail, or that are allowed with some arguments;
 *   3. for a watched run, libseccomp's code for the allowed calls that effects.c wants to see.
 *
 * tests/unit/filter.c checks that it decides as a plain list of the same rules would. */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <stddef.h>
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

/* These fail with ENOSYS, and libraries then do without them. clone3 and openat2 pass their flags
 * in memory, which a filter cannot read. */
static const char absent[] = "clone3 openat2 pidfd_open pidfd_send_signal get_mempolicy "
                             "io_uring_setup pkey_alloc getxattr lgetxattr fgetxattr listxattr";

/* This fails with EOPNOTSUPP, which linkers accept. It could take disk space that no file's size
 * shows. */
static const char unsupported[] = "fallocate";

/* A call is allowed where (argument & mask) == value. */
typedef struct {
    const char *call;
    unsigned argument;
    guint32 mask, value;
} ArgumentRule;

#define ALL_BITS G_MAXUINT32

static const ArgumentRule argument_rules[] = {
    /* Below ABI 3, Landlock lets O_TRUNC empty a file that is opened only for reading. */
    {"open", 1, O_TRUNC, 0},
    {"open", 1, O_ACCMODE, O_WRONLY},
    {"open", 1, O_ACCMODE, O_RDWR},
    {"openat", 2, O_TRUNC, 0},
    {"openat", 2, O_ACCMODE, O_WRONLY},
    {"openat", 2, O_ACCMODE, O_RDWR},
    /* Not F_SETOWN, F_SETLEASE or F_NOTIFY, which send signals. */
    {"fcntl", 1, ~7U, 0}, /* F_DUPFD to F_SETLKW */
    {"fcntl", 1, ALL_BITS, F_DUPFD_CLOEXEC},
    {"fcntl", 1, ALL_BITS, F_GETPIPE_SZ},
    {"ioctl", 1, ALL_BITS, TCGETS},
    {"ioctl", 1, ALL_BITS, FIONREAD},
    {"ioctl", 1, ALL_BITS, FIONBIO},
    {"ioctl", 1, ALL_BITS, FIOCLEX},
    {"ioctl", 1, ALL_BITS, FIONCLEX},
    {"prctl", 0, ALL_BITS, PR_SET_NAME},
    {"prctl", 0, ALL_BITS, PR_GET_NAME},
    {"prlimit64", 0, ALL_BITS, 0},
    {"sched_setaffinity", 0, ALL_BITS, 0},
    /* A datagram socket could send to any address. */
    {"socketpair", 1, 0xf, SOCK_STREAM},
    {"socketpair", 1, 0xf, SOCK_SEQPACKET},
};

/* A call that this architecture lacks is skipped. */
static void add_calls(scmp_filter_ctx context, guint32 action, const char *names) {
    g_auto(GStrv) calls = g_strsplit(names, " ", -1);
    for (char **call = calls; *call; call++)
        seccomp_rule_add(context, action, seccomp_syscall_resolve_name(*call), 0);
}

static void add_rules(scmp_filter_ctx context) {
    seccomp_attr_set(context, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    add_calls(context, SCMP_ACT_ERRNO(ENOSYS), absent);
    add_calls(context, SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported);
    for (size_t i = 0; i < G_N_ELEMENTS(argument_rules); i++) {
        const ArgumentRule *rule = &argument_rules[i];
        seccomp_rule_add(context, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(rule->call), 1,
                         SCMP_CMP(rule->argument, SCMP_CMP_MASKED_EQ, rule->mask, rule->value));
    }
}

/* ---- The programs --------------------------------------------------------------------------- */

typedef struct sock_filter Instruction;

#define LOAD(member) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, member))

/* The bitmap has room for the calls numbered 0 to 511. */
enum { WORD_BITS = 32, MOST_WORDS = 16 };

/* Sets the bit of each allowed call, and returns how many words are in use. */
static unsigned allowed_as_bits(guint32 words[MOST_WORDS]) {
    g_auto(GStrv) calls = g_strsplit(allowed, " ", -1);
    unsigned count = 0;
    for (char **call = calls; *call; call++) {
        int number = seccomp_syscall_resolve_name(*call);
        if (number < 0 || number >= MOST_WORDS * WORD_BITS)
            continue;
        words[number / WORD_BITS] |= 1U << number % WORD_BITS;
        count = MAX(count, (unsigned)number / WORD_BITS + 1);
    }
    return count;
}

/* The kernel compiles the filter again for each run, and a long one takes longer. libseccomp would
 * spend an instruction on each allowed call, so they are looked up in a bitmap instead:
 *
 *     if (arch != native) return KILL_PROCESS;
 *     word = nr / 32 < count ? words[nr / 32] : 0;
 *     if (word >> nr % 32 & 1) return ALLOW;
 *
 * BPF has two registers, A and X, and no arrays. A jump gives the number of instructions to skip:
 * one number if its test is true, and another if it is false. */
static void append_bitmap(GArray *program) {
    enum { CHOICE_LENGTH = 3 };
    guint32 words[MOST_WORDS] = {0};
    unsigned count = allowed_as_bits(words);
    const Instruction start[] = {
        LOAD(arch),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, seccomp_arch_native(), 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SCMP_ACT_KILL_PROCESS),
        LOAD(nr),
        BPF_STMT(BPF_ALU | BPF_AND | BPF_K, WORD_BITS - 1),
        BPF_STMT(BPF_MISC | BPF_TAX, 0), /* X = nr % 32 */
        LOAD(nr),
        BPF_STMT(BPF_ALU | BPF_DIV | BPF_K, WORD_BITS), /* A = nr / 32 */
    };
    g_array_append_vals(program, start, G_N_ELEMENTS(start));
    for (unsigned i = 0; i < count; i++) {
        unsigned to_shift = (count - i - 1) * CHOICE_LENGTH + 1; /* the later choices, and A = 0 */
        const Instruction choice[CHOICE_LENGTH] = {
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, i, 0, 2), /* if A == i, then */
            BPF_STMT(BPF_LD | BPF_IMM, words[i]),         /* A = words[i], and */
            BPF_STMT(BPF_JMP | BPF_JA, to_shift),         /* go to the shift */
        };
        g_array_append_vals(program, choice, CHOICE_LENGTH);
    }
    const Instruction end[] = {
        BPF_STMT(BPF_LD | BPF_IMM, 0),                 /* A = 0, for a call past the last word */
        BPF_STMT(BPF_ALU | BPF_RSH | BPF_X, 0),        /* A >>= X */
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, 1, 0, 1), /* if A & 1, then */
        BPF_STMT(BPF_RET | BPF_K, SCMP_ACT_ALLOW),
    };
    g_array_append_vals(program, end, G_N_ELEMENTS(end));
}

/* Appends what libseccomp makes of the rules, which it can export only to a file. */
static bool append_rules(GArray *program, guint32 otherwise, void (*add)(scmp_filter_ctx)) {
    scmp_filter_ctx context = seccomp_init(otherwise);
    if (!context)
        return false;
    add(context);
    int file = memfd_create("filter", MFD_CLOEXEC);
    off_t size = seccomp_export_bpf(context, file) == 0 ? lseek(file, 0, SEEK_END) : 0;
    unsigned start = program->len;
    g_array_set_size(program, start + MAX(size, 0) / sizeof(Instruction));
    bool was_read =
        size > 0 && pread(file, &g_array_index(program, Instruction, start), size, 0) == size;
    close(file);
    seccomp_release(context);
    return was_read;
}

/* Each "return ALLOW" becomes a jump to whatever is appended next. So that part sees only the
 * allowed calls, and cannot allow any other. */
static void turn_allows_into_jumps(GArray *program) {
    for (unsigned i = 0; i < program->len; i++) {
        Instruction *each = &g_array_index(program, Instruction, i);
        if (each->code == (BPF_RET | BPF_K) && each->k == SCMP_ACT_ALLOW)
            *each = (Instruction)BPF_STMT(BPF_JMP | BPF_JA, program->len - i - 1);
    }
}

static struct sock_fprog copy_of(const GArray *program) {
    return (struct sock_fprog){program->len,
                               g_memdup2(program->data, program->len * sizeof(Instruction))};
}

/* The filters are made once, and each run loads one of them. */
bool filter_compile(Warden *warden) {
    g_autoptr(GArray) program = g_array_new(false, false, sizeof(Instruction));
    append_bitmap(program);
    if (!append_rules(program, SCMP_ACT_TRACE(CALL_REFERRED), add_rules))
        return false;
    warden->filter = copy_of(program);
    turn_allows_into_jumps(program);
    if (!append_rules(program, SCMP_ACT_ALLOW, effects_add_rules))
        return false;
    warden->watched_filter = copy_of(program);
    return true;
}
