#include "runner/languages/c/sanitizers.h"

#include "runner/addresses.h"

extern const char runner_shim_c_host_c[];

#define SANITIZER_OPTIONS                                                                          \
    "halt_on_error=1:abort_on_error=1:allocator_may_return_null=1:allow_addr2line=1"

/* A sanitizer takes ten times as long to name a report's frames as c_name_frames() does. */
#define UNNAMED_FRAMES "symbolize=0:"

const char *const c_sanitizer_environment[] = {
    "ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=1:detect_invalid_pointer_pairs=1:"
    "max_malloc_fill_size=1048576:" UNNAMED_FRAMES SANITIZER_OPTIONS,
    "UBSAN_OPTIONS=" UNNAMED_FRAMES SANITIZER_OPTIONS,
    "MSAN_OPTIONS=" UNNAMED_FRAMES SANITIZER_OPTIONS,
    "TSAN_OPTIONS=report_thread_leaks=0:atexit_sleep_ms=0:detect_deadlocks=0:"
    "report_signal_unsafe=0:" SANITIZER_OPTIONS,
    NULL,
};

static bool make_host(Worker *worker, const Toolchain *toolchain, const char *flag,
                      const char *path) {
    const Job job = {toolchain, .quick = true};
    const Build build = {toolchain, "trial.c", "trial", .flags = WORDS(flag)};
    g_autoptr(Observation) seen = observation_new();
    worker_write(worker, build.source, runner_shim_c_host_c);
    if (!c_build(worker, &job, build, NULL, seen))
        return false;
    const Executable trial = {toolchain, build.program,
                              .environment = WORDS("ASAN_OPTIONS=detect_leaks=0"),
                              .cross_check = true, .sanitized = true};
    g_autoptr(Observation) run = execute_again(worker, &job, &trial, NULL, seen);
    if (run->outcome != OUTCOME_OK || run->exit_status != 0)
        return false;
    worker_keep(worker, build.program, path);
    return !worker->error;
}

static char *host_path(const Toolchain *toolchain, const char *flag) {
    g_autofree char *key = g_strconcat(flag, runner_shim_c_host_c, NULL);
    return toolchain_path(toolchain, "host", key);
}

/* Only success is remembered, so that a temporary failure does not turn a check off for good. */
bool c_can_sanitize(Worker *worker, const Toolchain *toolchain, const char *flag) {
    g_autofree char *host = host_path(toolchain, flag);
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(toolchain->lock);
    return g_file_test(host, G_FILE_TEST_EXISTS) || make_host(worker, toolchain, flag, host);
}

/* gcc's sanitizers are shared libraries, so they link quickly without a host. */
char *c_host(Build build) {
    const char *const *flag = build.flags;
    while (flag && *flag && !g_str_has_prefix(*flag, "-fsanitize="))
        flag++;
    if (!flag || !*flag || !c_is_clang(build.toolchain))
        return NULL;
    g_autofree char *host = host_path(build.toolchain, *flag);
    return g_file_test(host, G_FILE_TEST_EXISTS) ? g_steal_pointer(&host) : NULL;
}

const char *c_sanitizer_cure(const Toolchain *toolchain) {
    return sanitizer_cure(
        c_is_clang(toolchain)
            ? "Install its sanitizer libraries, which Debian has in libclang-rt-dev"
            : "Install its sanitizer libraries");
}

void c_note_missing_sanitizer(const Toolchain *toolchain, const char *sanitizer,
                              Observation *seen) {
    observation_skip_check(seen, sanitizer, "%s cannot build and run a program with it. %s",
                           toolchain->name, c_sanitizer_cure(toolchain));
}
