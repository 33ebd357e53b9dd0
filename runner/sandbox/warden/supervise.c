/* Watching one run: its output, its referred calls, its totals, and its end. */
#include "runner/sandbox/folder.h"
#include "runner/sandbox/warden/step/stepping.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MS = 20, LARGEST_LEDGER = TRACE_MOST_BYTES * 2, EVENTS_AT_ONCE = 64 };

/* A run is starved once it has waited this many times its limit, and this long, for the machine. */
enum { STARVED_FACTOR = 20, LEAST_STARVED_MS = 30000 };

void run_breach(Run *run, Breach breach) {
    if (!run->ending->breach)
        run->ending->breach = breach;
}

/* ---- Descriptors ---------------------------------------------------------------------------- */

static bool open_stream(Run *run, int stream, int fd) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    run->polled[stream].fd = ends[0];
    dup2(ends[1], fd);
    return close(ends[1]) == 0;
}

/* Input is a sealed file and not a pipe, so the warden never blocks on writing it. Its access time
 * starts at 0, and any read changes that, even one at the end of the file. */
static bool open_input(const char *input) {
    int file = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    bool opened = pwrite(file, input, strlen(input), 0) == (ssize_t)strlen(input) &&
                  fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) == 0 &&
                  futimens(file, (struct timespec[2]){0}) == 0 && dup2(file, STDIN_FILENO) >= 0;
    close(file);
    return opened;
}

static bool input_was_read(void) {
    struct stat input;
    return fstat(STDIN_FILENO, &input) == 0 && input.st_atime != 0;
}

static bool open_ledger(Run *run) {
    if (!run->launch->ledger)
        return fcntl(LEDGER_FD, F_SETFD, FD_CLOEXEC) == 0;
    run->ledger = memfd_create("ledger", MFD_CLOEXEC);
    return dup2(run->ledger, LEDGER_FD) >= 0;
}

static void start(const Warden *warden, Run *run) {
    const char *input = run->launch->input;
    if (open_input(input ? input : "") && open_stream(run, OUTPUT, STDOUT_FILENO) &&
        open_stream(run, ERRORS, STDERR_FILENO) && open_ledger(run))
        spawn(warden, run);
    else
        run->ending->failure = g_strdup(g_strerror(errno));

    /* The warden lets go of the pipes, but keeps their numbers taken. */
    dup2(STDIN_FILENO, STDOUT_FILENO);
    dup2(STDIN_FILENO, STDERR_FILENO);
}

/* Returns false at the end of the stream. */
static bool collect(Run *run, int stream) {
    guint8 buffer[1 << 16];
    ssize_t size = read(run->polled[stream].fd, buffer, sizeof buffer);
    if (size <= 0) {
        close(run->polled[stream].fd);
        run->polled[stream].fd = -1;
        return false;
    }
    size_t room = run->launch->limits.output_kib * 1024 - run->streams[stream]->len;
    g_byte_array_append(run->streams[stream], buffer, MIN((size_t)size, room));
    run->overflowed |= (size_t)size > room;
    if (run->overflowed && !run->launch->outlasts_output)
        run_breach(run, BREACH_OUTPUT);
    return true;
}

void run_collect_output(Run *run) {
    while (!run->overflowed && poll(&run->polled[OUTPUT], 1, 0) > 0 && collect(run, OUTPUT))
        continue;
}

static GBytes *read_ledger(int ledger) {
    size_t size = CLAMP(lseek(ledger, 0, SEEK_END), 0, LARGEST_LEDGER);
    void *data = g_malloc(size);
    ssize_t got = pread(ledger, data, size, 0);
    return g_bytes_new_take(data, MAX(got, 0));
}

/* ---- Limits --------------------------------------------------------------------------------- */

static void check_disk(Run *run, guint64 unlinked) {
    guint64 most = (guint64)run->launch->limits.disk_mib << 20;
    if (folder_size(run->launch->folder, most) + unlinked >= most)
        run_breach(run, BREACH_DISK);
    if (run->used_folder && folder_lacks_room(run->launch->folder, most))
        run_breach(run, BREACH_SHORTAGE);
}

/* A run is charged for computing and for being blocked, and not for waiting its turn for a CPU or
 * a disk, or for being stopped by another. If the warden itself was kept from looking, it does not
 * know how long the run was blocked. */
static void check_time(Run *run, const GArray *family) {
    const gint64 now = g_get_monotonic_time(), cpu_time = family_cpu_time(family);
    const gint64 limit = run->launch->limits.milliseconds * G_TIME_SPAN_MILLISECOND;
    bool waiting = family_has_state(family, sigismember(&run->sent, SIGSTOP) ? "RD" : "RDt");
    gint64 blocked = waiting ? 0 : MIN(now - run->checked, G_TIME_SPAN_MILLISECOND * TICK_MS * 3);
    if (!waiting && family_has_state(family, "S"))
        run->ending->effects |= EFFECT_SLEEP;
    run->spent += MAX(blocked, cpu_time - run->cpu_time);
    run->cpu_time = MAX(run->cpu_time, cpu_time);
    run->checked = now;
    if (run->spent >= MIN(limit, run->allowed))
        run_breach(run, BREACH_TIME);
    if (now - run->started >
        MAX(STARVED_FACTOR * limit, LEAST_STARVED_MS * G_TIME_SPAN_MILLISECOND))
        run_breach(run, BREACH_STARVED);
}

void run_allow_time(Run *run, unsigned milliseconds) {
    run->allowed = run->spent + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void check_totals(Run *run) {
    g_autoptr(GArray) family = family_list();
    check_time(run, family);
    if (family_memory(family) >> 20 >= run->launch->limits.memory_mib)
        run_breach(run, BREACH_MEMORY);
    check_disk(run, family_unlinked_bytes(family));
}

/* A process may pass a limit and end between two ticks, so its final usage is checked too. */
static void check_ended(Run *run, int signal, const struct rusage *usage) {
    const Limits *limits = &run->launch->limits;
    long milliseconds = (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
                        (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000;
    if (milliseconds >= limits->milliseconds)
        run_breach(run, BREACH_TIME);
    if (usage->ru_maxrss >> 10 >= limits->memory_mib)
        run_breach(run, BREACH_MEMORY);
    if (signal == SIGKILL && !sigismember(&run->sent, SIGKILL))
        run_breach(run, BREACH_KILLED);
    if ((signal == SIGSEGV || signal == SIGABRT) && rlimits_stack_is_capped(run->launch))
        run_breach(run, BREACH_SHORTAGE);
}

/* ---- The loop ------------------------------------------------------------------------------- */

static void note_end(Run *run, pid_t task, int status, const struct rusage *usage) {
    int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    trace_forget(run, task);
    check_ended(run, signal, usage);
    if (task == run->first) {
        run->ending->signal = signal;
        run->ending->exit_status = signal ? 0 : WEXITSTATUS(status);
    }
    if (run->stepping)
        stepping_forget(run->stepping, task);
}

/* Handles tasks that have stopped or ended. Returns the last result of wait4(): less than 0 if no
 * task is left, and more than 0 if others may still be waiting. */
static pid_t handle_tasks(Run *run) {
    pid_t task = 0;
    for (int i = 0; i < EVENTS_AT_ONCE; i++) {
        int status;
        struct rusage usage;
        if ((task = wait4(-1, &status, WNOHANG | __WALL, &usage)) <= 0)
            break;
        if (WIFSTOPPED(status))
            trace_stop(run, task, status);
        else
            note_end(run, task, status, &usage);
    }
    return task;
}

static void poll_descriptors(Warden *warden, Run *run, int wait_ms) {
    struct pollfd *polled = run->polled;
    if (poll(polled, POLLED, wait_ms) <= 0)
        return;
    for (int stream = OUTPUT; stream <= ERRORS; stream++)
        if (polled[stream].revents)
            collect(run, stream);
    struct signalfd_siginfo signal;
    if (polled[SIGNALS].revents && read(warden->signals, &signal, sizeof signal) > 0)
        warden->stopping |= signal.ssi_signo != SIGCHLD;
    warden->stopping |= polled[SOCKET].revents != 0;
}

static void watch_until_end(Warden *warden, Run *run) {
    for (pid_t task; (task = handle_tasks(run)) >= 0;) {
        if (run->ending->breach || warden->stopping)
            return;
        bool held = run->stepping ? turns_poll(run->stepping) : stagger_release(run);
        poll_descriptors(warden, run, task ? 0 : held ? 1 : TICK_MS);
        if (g_get_monotonic_time() - run->checked >= TICK_MS * G_TIME_SPAN_MILLISECOND)
            check_totals(run);
    }
}

static void record_times(Run *run) {
    run->spent += MAX(family_cpu_time(NULL) - run->cpu_time, 0);
    gint64 delay = g_get_monotonic_time() - run->started - run->spent;
    run->ending->milliseconds = run->spent / G_TIME_SPAN_MILLISECOND;
    run->ending->delay_ms = MAX(delay, 0) / G_TIME_SPAN_MILLISECOND;
}

static void finish(Run *run) {
    Ending *ending = run->ending;
    family_kill();
    for (int stream = OUTPUT; stream <= ERRORS; stream++)
        while (collect(run, stream))
            continue;
    if (run->overflowed)
        run_breach(run, BREACH_OUTPUT);
    check_disk(run, 0);
    record_times(run);
    if (!ending->failure)
        ending->failure = spawn_failure();
    if (input_was_read())
        ending->effects |= EFFECT_INPUT;
    if (run->stepping)
        stepping_finish(run->stepping);

    ending->output = g_byte_array_free_to_bytes(run->streams[OUTPUT]);
    ending->errors = g_byte_array_free_to_bytes(run->streams[ERRORS]);
    ending->ledger = read_ledger(run->ledger);
    close(run->ledger);
    g_hash_table_unref(run->calls);
    for (int i = 0; i < OWN_FILES; i++)
        close(run->own_files[i]);
}

Ending *supervise(Warden *warden, const Launch *launch) {
    Run run = {
        .launch = launch,
        .ending = g_new0(Ending, 1),
        .tasks = 1,
        .own_files = {-1, -1, -1},
        .calls = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .polled = {{-1, POLLIN, 0},
                   {-1, POLLIN, 0},
                   {warden->signals, POLLIN, 0},
                   {warden->socket, POLLIN, 0}},
        .streams = {g_byte_array_new(), g_byte_array_new()},
        .ledger = -1,
        .started = g_get_monotonic_time(),
        .cpu_time = family_cpu_time(NULL),
        .allowed = G_MAXINT64,
    };
    run.checked = run.started;
    clocks_set(&run);
    start(warden, &run);
    if (launch->tracer)
        run.stepping = stepping_new(&run);
    watch_until_end(warden, &run);
    finish(&run);
    return run.ending;
}
