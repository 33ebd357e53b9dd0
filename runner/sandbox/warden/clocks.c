/* The clocks of a run on a fake machine. They tick as usual, from another date and another uptime,
 * so a program that measures or waits behaves as ever, and one that depends on the time shows it.
 */
#include "runner/sandbox/warden/warden.h"

#include <elf.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>

#define SECOND G_GINT64_CONSTANT(1000000000)

/* The dates step back from late 2037, the last year that fits an int. The step is 76 days, 7 hours,
 * 37 minutes and 11 seconds, so that every field of the date soon takes many values. */
enum { LAST_DATE = 2145830399, DATE_STEP = 6593831, UPTIME_STEP = 100003, PHASE_STEP_NS = 1001003 };

/* A deadline past this is a date, and one before it is an uptime. */
enum { FIRST_DATE = 1000000000 };

/* The clocks of a hurried run leap an hour whenever they are read, for a century. */
#define LEAP (3600 * SECOND)
#define LAST_LEAP (LEAP * 24 * 365 * 100)

/* Scratch space this far below the stack pointer is clear of the red zone. */
enum { SPARE_STACK = 256 };

static gint64 now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

void clocks_set(Run *run) {
    gint64 number = run->launch->fake, phase = number * PHASE_STEP_NS;
    run->began = now(CLOCK_REALTIME_COARSE) / SECOND;
    run->date_shift = (LAST_DATE - (number - 1) * DATE_STEP) * SECOND + phase - now(CLOCK_REALTIME);
    run->uptime_shift = number * UPTIME_STEP * SECOND + phase - now(CLOCK_MONOTONIC);
}

/* Programs read the clock through the vDSO, with no system call, unless its entry is taken out of
 * the auxiliary vector. That vector follows the arguments and the environment on a new stack. */
void clocks_hide_vdso(pid_t task, guint64 stack) {
    guint64 word, at = stack + sizeof word;
    for (int lists = 2; lists > 0 && tracee_read(task, at, &word, sizeof word); at += sizeof word)
        lists -= word == 0;
    for (; tracee_read(task, at, &word, sizeof word) && word != AT_NULL; at += 2 * sizeof word)
        if (word == AT_SYSINFO_EHDR)
            tracee_write(task, at, &(guint64){AT_IGNORE}, sizeof word);
}

static struct timespec shifted(struct timespec time, gint64 shift) {
    gint64 fraction = time.tv_nsec + shift % SECOND + SECOND;
    return (struct timespec){time.tv_sec + (shift / SECOND + fraction / SECOND - 1),
                             fraction % SECOND};
}

static Effect effect_of_clock(clockid_t clock) {
    if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI)
        return EFFECT_DATE;
    bool is_cpu_time =
        clock < 0 || clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
    return is_cpu_time ? EFFECT_CHANCE : EFFECT_TIMER;
}

static struct timespec fake_time(Run *run, clockid_t clock) {
    gint64 shift = effect_of_clock(clock) == EFFECT_DATE ? run->date_shift : run->uptime_shift;
    gint64 leap = run->launch->hurried && run->uptime_shift < LAST_LEAP ? LEAP : 0;
    run->date_shift += leap;
    run->uptime_shift += leap;
    return shifted((struct timespec){0}, now(clock) + shift);
}

/* The warden answers in place of the kernel, so the task stops once and not again on return. */
void clocks_read(Run *run, Call *call) {
    clockid_t clock = (clockid_t)call->arguments[0];
    Effect effect = effect_of_clock(clock);
    struct timespec time;
    run->ending->effects |= effect;
    if (!run->launch->fake || effect == EFFECT_CHANCE || clock_getres(clock, &time) != 0)
        return;
    time = fake_time(run, clock);
    if (tracee_write(call->task, call->arguments[1], &time, sizeof time))
        tracee_answer(call->task, 0);
}

void clocks_after_gettimeofday(Run *run, const Call *call, gint64 result) {
    struct timespec date = fake_time(run, CLOCK_REALTIME);
    struct timeval coarser = {date.tv_sec, date.tv_nsec / 1000};
    if (result == 0)
        tracee_write(call->task, call->arguments[0], &coarser, sizeof coarser);
}

void clocks_after_time(Run *run, const Call *call, gint64 result) {
    time_t date = fake_time(run, CLOCK_REALTIME).tv_sec;
    if (result < 0)
        return;
    tracee_write(call->task, call->arguments[0], &date, sizeof date);
    tracee_set_result(call->task, date);
}

/* A file that the run made gets the fake date. */
static gint64 file_date(const Run *run, gint64 date) {
    return date < run->began ? date : date + run->date_shift / SECOND;
}

void clocks_after_stat(Run *run, const Call *call, gint64 result) {
    struct stat file;
    guint64 address = call->arguments[call->subject];
    if (result != 0 || !tracee_read(call->task, address, &file, sizeof file))
        return;
    file.st_atime = file_date(run, file.st_atime);
    file.st_mtime = file_date(run, file.st_mtime);
    file.st_ctime = file_date(run, file.st_ctime);
    tracee_write(call->task, address, &file, sizeof file);
}

void clocks_after_statx(Run *run, const Call *call, gint64 result) {
    struct statx file;
    guint64 address = call->arguments[call->subject];
    if (result != 0 || !tracee_read(call->task, address, &file, sizeof file))
        return;
    struct statx_timestamp *dates[] = {&file.stx_atime, &file.stx_btime, &file.stx_ctime,
                                       &file.stx_mtime};
    for (size_t i = 0; i < G_N_ELEMENTS(dates); i++)
        dates[i]->tv_sec = file_date(run, dates[i]->tv_sec);
    tracee_write(call->task, address, &file, sizeof file);
}

static void restore_argument(Run *run G_GNUC_UNUSED, const Call *call,
                             gint64 result G_GNUC_UNUSED) {
    tracee_set_argument(call->task, call->subject, call->arguments[call->subject]);
}

/* Turns a deadline on a fake clock into one on the real clock. The kernel gets a copy, since other
 * threads may be using the program's own. The deadline is the last of `count` times. */
static void move_deadline(Run *run, Call *call, size_t count) {
    struct timespec times[2], *deadline = &times[count - 1];
    size_t size = count * sizeof *times;
    guint64 copy = call->stack - SPARE_STACK;
    if (!run->launch->fake ||
        !tracee_read(call->task, call->arguments[call->subject], times, size) ||
        deadline->tv_sec <= 0 || deadline->tv_sec > G_MAXUINT32 ||
        (guint64)deadline->tv_nsec >= SECOND)
        return;
    *deadline =
        shifted(*deadline, deadline->tv_sec > FIRST_DATE ? -run->date_shift : -run->uptime_shift);
    if (deadline->tv_sec < 0)
        *deadline = (struct timespec){.tv_nsec = 1};
    if (tracee_write(call->task, copy, times, size)) {
        tracee_set_argument(call->task, call->subject, copy);
        call->on_return = restore_argument;
    }
}

void clocks_wait_until(Run *run, Call *call) {
    move_deadline(run, call, 1);
}

void clocks_sleep(Run *run, Call *call) {
    if (run->launch->hurried)
        tracee_answer(call->task, 0);
    else if (call->arguments[1] & TIMER_ABSTIME &&
             effect_of_clock((clockid_t)call->arguments[0]) != EFFECT_CHANCE)
        move_deadline(run, call, 1);
}

void clocks_set_alarm(Run *run, Call *call) {
    if (run->launch->hurried && (unsigned)call->arguments[0] > 0) {
        tracee_set_argument(call->task, call->subject, 1);
        call->on_return = restore_argument;
    }
}

void clocks_set_timer(Run *run, Call *call) {
    move_deadline(run, call, 2);
}
