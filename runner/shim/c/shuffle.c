/* Perturbs the schedule of a program that forks or starts threads, since left alone it runs in the
 * same order nearly every time. RUNKEY_SCHEDULE picks a plan. The first three are the orders most
 * likely to matter, and the others pause at random before each output and each lock. */
#include "ledger.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { PARENT_FIRST = 1, CHILD_FIRST, YOUNGEST_FIRST, FIRST_RANDOM_PLAN };
enum { STEP_MICROSECONDS = 1000, MOST_PAUSES = 40, MOST_THREADS = 4096 };

static long plan;
static _Thread_local uint64_t state;
static _Thread_local unsigned pauses, children;

/* The definitions are weak, so a snippet's own function of the same name wins. */
#define WEAK __attribute__((weak))
#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

BEFORE_CONSTRUCTORS static void choose_plan(void) {
    const char *chosen = getenv("RUNKEY_SCHEDULE");
    state = plan = chosen ? strtol(chosen, NULL, 10) : 0;
}

static unsigned draw(void) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return state >> 40;
}

static void pause_for(long steps) {
    int saved = errno;
    if (steps > 0 && pauses++ < MOST_PAUSES)
        syscall(SYS_nanosleep, &(struct timespec){0, steps * STEP_MICROSECONDS * 1000}, NULL);
    errno = saved;
}

static void pause_at_random(void) {
    if (plan >= FIRST_RANDOM_PLAN && draw() % 2)
        pause_for(1 + draw() % 2);
}

/* `number` is its place among its parent's children, from 0. */
static void pause_as_child(uint64_t seed, unsigned number) {
    state = seed;
    children = pauses = 0;
    pause_for(plan == PARENT_FIRST ? 5 : plan == YOUNGEST_FIRST ? 12 / (number + 1) : 0);
    pause_at_random();
}

static void pause_as_parent(void) {
    pause_for(plan == CHILD_FIRST ? 5 : 0);
    pause_at_random();
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved

WEAK pid_t fork(void) {
    unsigned seed = draw(), number = children++;
    pid_t child = REAL(fork)();
    if (child == 0)
        pause_as_child(seed, number);
    else
        pause_as_parent();
    return child;
}

typedef struct {
    void *(*routine)(void *);
    void *argument;
    unsigned seed, number;
} Start;

static void *start_thread(void *data) {
    Start start = *(Start *)data;
    pause_as_child(start.seed, start.number);
    return start.routine(start.argument);
}

WEAK int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                        void *(*routine)(void *), void *argument) {
    static Start starts[MOST_THREADS];
    static unsigned started;
    Start *start = &starts[__atomic_fetch_add(&started, 1, __ATOMIC_RELAXED) % MOST_THREADS];
    *start = (Start){routine, argument, draw(), children++};
    int failure = REAL(pthread_create)(thread, attributes, start_thread, start);
    pause_as_parent();
    return failure;
}

#define PAUSES_FIRST(type, name, parameters, arguments)                                            \
    WEAK type name parameters {                                                                    \
        static __typeof__(&(name)) real;                                                           \
        real = real ? real : REAL(name);                                                           \
        pause_at_random();                                                                         \
        return real arguments;                                                                     \
    }

// clang-format off
PAUSES_FIRST(int, pthread_mutex_lock, (pthread_mutex_t *mutex), (mutex))
PAUSES_FIRST(ssize_t, write, (int fd, const void *data, size_t size), (fd, data, size))
PAUSES_FIRST(size_t, fwrite, (const void *data, size_t size, size_t n, FILE *file), (data, size, n, file))
PAUSES_FIRST(int, fputs, (const char *text, FILE *file), (text, file))
PAUSES_FIRST(int, puts, (const char *text), (text))
PAUSES_FIRST(int, putchar, (int character), (character))
// clang-format on

WEAK int printf(const char *format, ...) {
    pause_at_random();
    va_list arguments;
    va_start(arguments, format);
    int written = vprintf(format, arguments);
    va_end(arguments);
    return written;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
