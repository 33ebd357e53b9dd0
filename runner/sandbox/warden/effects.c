/* What a watched run learns of the machine: the time, random numbers, its user and host, and files
 * that it may not open. Each is recorded. On a fake machine it also gets other answers than this
 * one would give, so that a result that depends on them changes. */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

enum { MOST_HIDDEN_BYTES = 1 << 14, ANOTHER_USER = 4242, MANY_CPUS = 7 };

/* Odd and even fake machines differ in every way, so two of them are enough. */
static bool is_odd(const Run *run) {
    return run->launch->fake % 2;
}

/* Until a shim has written to the ledger, it is the language's runtime that is starting. */
bool snippet_has_started(const Run *run) {
    struct stat ledger;
    return !run->launch->ledger || (fstat(LEDGER_FD, &ledger) == 0 && ledger.st_size > 0);
}

/* ---- Fakes ---------------------------------------------------------------------------------- */

static void fake_user(Run *run, const Call *call, gint64 result G_GNUC_UNUSED) {
    tracee_set_result(call->task, is_odd(run) ? ANOTHER_USER : 0);
}

static void fake_users(Run *run, const Call *call, gint64 result G_GNUC_UNUSED) {
    uid_t user = is_odd(run) ? ANOTHER_USER : 0;
    for (int i = 0; i < 3; i++)
        tracee_write(call->task, call->arguments[i], &user, sizeof user);
}

/* The warden is the parent of each run, and adopts its orphans as init does on some machines. */
static void fake_parent(Run *run, const Call *call, gint64 result) {
    bool adopted = call->task != run->first && !is_odd(run);
    if (result == getpid())
        tracee_set_result(call->task, adopted ? 1 : result + run->launch->fake);
}

static void fake_host(Run *run, const Call *call, gint64 result) {
    struct utsname host;
    uname(&host);
    g_strlcpy(host.nodename, is_odd(run) ? "x" : "Another-Host.example", sizeof host.nodename);
    g_strlcpy(host.release, is_odd(run) ? "5.13.0" : "9.1.2-other", sizeof host.release);
    g_strlcpy(host.version, "#0", sizeof host.version);
    if (result == 0)
        tracee_write(call->task, call->arguments[0], &host, sizeof host);
}

static void fake_cpus(Run *run, const Call *call, gint64 result) {
    guint8 cpus[128] = {is_odd(run) ? (1 << MANY_CPUS) - 1 : 1};
    if (result > 0)
        tracee_write(call->task, call->arguments[2], cpus, MIN((size_t)result, sizeof cpus));
}

static void fake_memory(Run *run, const Call *call, gint64 result) {
    struct sysinfo machine;
    sysinfo(&machine);
    machine.uptime += run->uptime_shift / 1000000000;
    machine.totalram = is_odd(run) ? machine.totalram * 4 : machine.totalram / 2;
    if (result == 0)
        tracee_write(call->task, call->arguments[0], &machine, sizeof machine);
}

/* ---- Chance and files ----------------------------------------------------------------------- */

/* glibc's malloc draws one word in this way, in every program. */
static void notice_random(Run *run, Call *call) {
    if (call->arguments[1] != sizeof(void *) || call->arguments[2] != GRND_NONBLOCK)
        run->ending->effects |= EFFECT_CHANCE;
}

/* Where a path is not a call's first argument, it follows the folder that it starts from. */
static char *path_of(const Call *call) {
    g_autofree char *path = tracee_read_path(call->task, call->arguments[call->subject]);
    int folder = call->subject ? (int)call->arguments[call->subject - 1] : AT_FDCWD;
    g_autofree char *link = folder == AT_FDCWD
                                ? g_strdup_printf("/proc/%d/cwd", call->task)
                                : g_strdup_printf("/proc/%d/fd/%d", call->task, folder);
    g_autofree char *start = *path == '/' ? NULL : g_file_read_link(link, NULL);
    return g_canonicalize_filename(path, start && *start == '/' ? start : "/");
}

static void note_hidden(Run *run, const char *path) {
    g_autofree char *old = run->ending->hidden;
    g_autofree char *line = g_strdelimit(g_utf8_make_valid(path, -1), "\n", '?');
    bool full = old && strlen(old) > MOST_HIDDEN_BYTES;
    run->ending->hidden = g_strconcat(old ? old : "", full ? NULL : line, "\n", NULL);
}

/* A shell that the snippet starts looks for a terminal and for its user, and does without. */
static bool is_routine_for_a_child(Run *run, pid_t task, const char *path) {
    bool begins_look_up = g_str_equal(path, "/etc/nsswitch.conf");
    if (begins_look_up)
        run->looks_up_user = task;
    return task != run->first && (begins_look_up || g_str_equal(path, "/dev/tty") ||
                                  (task == run->looks_up_user && g_str_equal(path, "/etc/passwd")));
}

static void after_path(Run *run, const Call *call, gint64 result) {
    g_autofree char *path = path_of(call);
    bool own = g_str_has_prefix(path, run->launch->folder);
    run->used_folder |= own;
    if (result == -EACCES && !own && !is_routine_for_a_child(run, call->task, path))
        note_hidden(run, path);
    if (result == -ENOSPC || result == -EDQUOT || result == -ENFILE || result == -ENOMEM)
        run_breach(run, BREACH_SHORTAGE);
    if (g_str_equal(path, "/dev/urandom") || g_str_equal(path, "/dev/random"))
        run->ending->effects |= EFFECT_CHANCE;
}

static void notice_path(Run *run, Call *call) {
    if (snippet_has_started(run))
        call->on_return = after_path;
}

/* ---- The calls ------------------------------------------------------------------------------ */

#define CALL(name) .number = SCMP_SYS(name)
#define WHERE(argument, mask, value) .condition = {argument, SCMP_CMP_MASKED_EQ, mask, value}
#define ABSOLUTE WHERE(1, TIMER_ABSTIME, TIMER_ABSTIME)

static const struct {
    int number;
    Effect effect;
    ReturnHandler fake;
    void (*notice)(Run *run, Call *call);
    unsigned subject;
    struct scmp_arg_cmp condition; /* if set, the subject must also not be NULL */
} watched[] = {
    {CALL(clock_gettime), .notice = clocks_read},
    {CALL(gettimeofday), EFFECT_DATE, clocks_after_gettimeofday},
    {CALL(time), EFFECT_DATE, clocks_after_time},
    {CALL(futex), .notice = clocks_wait_until, 3, WHERE(1, 0x7f, FUTEX_WAIT_BITSET)},
    {CALL(clock_nanosleep), .notice = clocks_sleep, 2},
    {CALL(alarm), .notice = clocks_set_alarm},
    {CALL(timer_settime), .notice = clocks_set_timer, 2, ABSOLUTE},
    {CALL(timerfd_settime), .notice = clocks_set_timer, 2, ABSOLUTE},
    {CALL(stat), .fake = clocks_after_stat, .subject = 1},
    {CALL(lstat), .fake = clocks_after_stat, .subject = 1},
    {CALL(fstat), .fake = clocks_after_stat, .subject = 1},
    {CALL(newfstatat), .fake = clocks_after_stat, .subject = 2},
    {CALL(statx), .fake = clocks_after_statx, .subject = 4},

    {CALL(getrandom), .notice = notice_random},
    {CALL(getpid), EFFECT_CHANCE},
    {CALL(getpgrp), EFFECT_CHANCE},
    {CALL(getpgid), EFFECT_CHANCE},
    {CALL(getsid), EFFECT_CHANCE},
    {CALL(times), EFFECT_CHANCE},
    {CALL(getrusage), EFFECT_CHANCE},
    {CALL(getppid), EFFECT_CHANCE, fake_parent},

    {CALL(getuid), EFFECT_HOST, fake_user},
    {CALL(geteuid), EFFECT_HOST, fake_user},
    {CALL(getgid), EFFECT_HOST, fake_user},
    {CALL(getegid), EFFECT_HOST, fake_user},
    {CALL(getresuid), EFFECT_HOST, fake_users},
    {CALL(getresgid), EFFECT_HOST, fake_users},
    {CALL(uname), EFFECT_HOST, fake_host},
    {CALL(sched_getaffinity), EFFECT_HOST, fake_cpus},
    {CALL(sysinfo), EFFECT_HOST, fake_memory},

    {CALL(open), .notice = notice_path},
    {CALL(creat), .notice = notice_path},
    {CALL(mkdir), .notice = notice_path},
    {CALL(mknod), .notice = notice_path},
    {CALL(rmdir), .notice = notice_path},
    {CALL(unlink), .notice = notice_path},
    {CALL(rename), .notice = notice_path},
    {CALL(execve), .notice = notice_path},
    {CALL(openat), .notice = notice_path, 1},
    {CALL(mkdirat), .notice = notice_path, 1},
    {CALL(mknodat), .notice = notice_path, 1},
    {CALL(unlinkat), .notice = notice_path, 1},
    {CALL(renameat), .notice = notice_path, 1},
    {CALL(renameat2), .notice = notice_path, 1},
};

void effects_add_rules(scmp_filter_ctx context) {
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++) {
        const struct scmp_arg_cmp conditions[] = {watched[i].condition,
                                                  {watched[i].subject, SCMP_CMP_NE, 0, 0}};
        seccomp_rule_add_array(context, SCMP_ACT_TRACE(CALL_WATCHED), watched[i].number,
                               watched[i].condition.op ? 2 : 0, conditions);
    }
}

void effects_notice(Run *run, Call *call) {
    unsigned before = run->ending->effects;
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++) {
        if (watched[i].number != call->number)
            continue;
        run->ending->effects |= watched[i].effect;
        call->subject = watched[i].subject;
        call->on_return = run->launch->fake ? watched[i].fake : NULL;
        if (watched[i].notice)
            watched[i].notice(run, call);
    }
    if (run->ending->effects != before && !snippet_has_started(run))
        run->ending->effects = before;
}
