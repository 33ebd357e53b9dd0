/* Linked into a cross-check's build, where it stands between the snippet and the C library: the
 * linker sends the snippet's calls of NAME to __wrap_NAME. It stops the program at a fault that
 * glibc would forgive. And where the standard leaves the library a choice, it says that the program
 * met one, so that the runner can have the other choice made with RUNKEY_OTHER. */
#include "watch.h"

#include <printf.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker and the sanitizers choose these names

#define WEAK __attribute__((weak))
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

WEAK void __sanitizer_print_stack_trace(void);
WEAK void __msan_scoped_disable_interceptor_checks(void);
WEAK void __msan_scoped_enable_interceptor_checks(void);
int runkey_wants(char **environment, const char *variable);

enum { MOST_ARGUMENTS = 64 };

/* clang copies a struct or a va_list by calling memcpy, which must not reach the snippet's own. */
__attribute__((used)) static void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++)
        ((volatile char *)to)[i] = ((const char *)from)[i];
    return to;
}

/* ---- Faults --------------------------------------------------------------------------------- */

static void stop(const char *fault, unsigned line) {
    dprintf(STDERR_FILENO, "\nrunkey fault: %s\n", fault);
    if (line)
        dprintf(STDERR_FILENO, "snippet.c:%u\n", line);
    else if (__sanitizer_print_stack_trace)
        __sanitizer_print_stack_trace();
    syscall(SYS_exit_group, EXIT_FAILURE);
}

static void check_string(const void *text) {
    if (!text)
        stop("null string", 0);
}

/* glibc prints "(null)" in place of a crash. */
static void check_format(const char *format, va_list given) {
    int types[MOST_ARGUMENTS] = {0};
    size_t count = parse_printf_format(format, MOST_ARGUMENTS, types);
    va_list arguments;
    va_copy(arguments, given);
    for (size_t i = 0; i < count && i < MOST_ARGUMENTS; i++) {
        // NOLINTBEGIN(bugprone-branch-clone): the types differ
        if (types[i] == PA_STRING || types[i] == PA_WSTRING)
            check_string(va_arg(arguments, void *));
        else if (types[i] == (PA_DOUBLE | PA_FLAG_LONG_DOUBLE))
            (void)va_arg(arguments, long double);
        else if (types[i] == PA_DOUBLE)
            (void)va_arg(arguments, double);
        else
            (void)va_arg(arguments, long);
        // NOLINTEND(bugprone-branch-clone)
    }
    va_end(arguments);
}

#define LIST(...) __VA_ARGS__
#define FORMATS(name, parameters, arguments)                                                       \
    WRAP(int, v##name, (LIST parameters, va_list list)) {                                          \
        check_format(format, list);                                                                \
        return __real_v##name(LIST arguments, list);                                               \
    }                                                                                              \
    WRAP(int, name, (LIST parameters, ...)) {                                                      \
        va_list list;                                                                              \
        va_start(list, format);                                                                    \
        int written = __wrap_v##name(LIST arguments, list);                                        \
        va_end(list);                                                                              \
        return written;                                                                            \
    }

// clang-format off
FORMATS(printf, (const char *format), (format))
FORMATS(fprintf, (FILE *file, const char *format), (file, format))
FORMATS(sprintf, (char *buffer, const char *format), (buffer, format))
FORMATS(snprintf, (char *buffer, size_t size, const char *format), (buffer, size, format))
// clang-format on

/* A compiler turns printf("%s\n", text) into this. */
WRAP(int, puts, (const char *text)) {
    check_string(text);
    return __real_puts(text);
}

WRAP(int, fflush, (FILE * file)) {
    if (file == stdin)
        stop("flushed input", 0);
    return __real_fflush(file);
}

/* ---- What a rewritten program calls --------------------------------------------------------- */

static _Thread_local int returned_nothing;

void runkey_read_unset(unsigned line) {
    stop("use-of-uninitialized", line);
}

void runkey_return_nothing(void) {
    returned_nothing = 1;
}

void runkey_take_value(unsigned line) {
    if (returned_nothing && line)
        stop("without returning a value", line);
    returned_nothing = 0;
}

char *runkey_check_fit(char *string, unsigned long size, unsigned line) {
    for (unsigned long i = 0; i < size; i++)
        if (!string[i])
            return string;
    stop("member overrun", line);
    return NULL;
}

void *runkey_check_aligned(const volatile void *pointer, unsigned long alignment, unsigned line) {
    if ((unsigned long)pointer % alignment)
        stop("misaligned", line);
    return (void *)pointer;
}

void runkey_check_apart(const volatile void *a, const volatile void *b, unsigned line) {
    if (a == b)
        stop("unsequenced", line);
}

void runkey_call_wrongly(unsigned line) {
    stop("incorrect function type", line);
}

struct runkey_constant runkey_note_constant(const void *address, unsigned long size,
                                            unsigned line) {
    unsigned long digest = 0;
    for (unsigned long i = 0; i < size; i++)
        digest = digest * 1099511628211U + ((const unsigned char *)address)[i];
    return (struct runkey_constant){address, size, digest, line};
}

void runkey_check_constant(const struct runkey_constant *constant) {
    if (runkey_note_constant(constant->address, constant->size, 0).digest != constant->digest)
        stop("changed constant", constant->line);
}

/* ---- The library's choices ------------------------------------------------------------------ */

static int chooses_other(const char *variable, int *met) {
    if (!__atomic_exchange_n(met, 1, __ATOMIC_RELAXED))
        dprintf(STDERR_FILENO, "\nrunkey choice: %s\n", variable);
    return runkey_wants(environ, variable);
}

/* Each seed still has one sequence. A program that takes only a bit or two of it would match by
 * chance, so one way flips every bit and the other moves them. */
WRAP(int, rand, (void)) {
    static int met[2];
    int number = __real_rand();
    if (chooses_other("RUNKEY_OTHER=rand", &met[0]))
        return RAND_MAX - number;
    return chooses_other("RUNKEY_OTHER=rand-again", &met[1]) ? number / 7 : number;
}

static void reverse(char *base, size_t count, size_t size) {
    for (size_t i = 0; i < count / 2; i++) {
        for (char *a = base + i * size, *b = base + (count - 1 - i) * size, *end = a + size;
             a < end; a++, b++) {
            char held = *a;
            *a = *b;
            *b = held;
        }
    }
}

/* glibc keeps equal elements in the order in which it finds them. */
WRAP(void, qsort,
     (void *base, size_t count, size_t size, int (*compare)(const void *, const void *))) {
    static int met;
    if (chooses_other("RUNKEY_OTHER=qsort", &met))
        reverse(base, count, size);
    __real_qsort(base, count, size, compare);
}

static int refuses_empty_block(void) {
    static int met;
    return chooses_other("RUNKEY_OTHER=malloc", &met);
}

WRAP(void *, malloc, (size_t size)) {
    return size == 0 && refuses_empty_block() ? NULL : __real_malloc(size);
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return (count == 0 || size == 0) && refuses_empty_block() ? NULL : __real_calloc(count, size);
}

/* ---- Where a sanitizer would accuse a sound program ----------------------------------------- */

/* MSan objects to a struct's padding being written out. */
#define WRITES(type, name, parameters, arguments)                                                  \
    WRAP(type, name, parameters) {                                                                 \
        if (__msan_scoped_disable_interceptor_checks)                                              \
            __msan_scoped_disable_interceptor_checks();                                            \
        type written = __real_##name arguments;                                                    \
        if (__msan_scoped_enable_interceptor_checks)                                               \
            __msan_scoped_enable_interceptor_checks();                                             \
        return written;                                                                            \
    }

// clang-format off
WRITES(ssize_t, write, (int fd, const void *data, size_t size), (fd, data, size))
WRITES(ssize_t, pwrite, (int fd, const void *data, size_t size, off_t at), (fd, data, size, at))
WRITES(size_t, fwrite, (const void *data, size_t size, size_t n, FILE *file), (data, size, n, file))
// clang-format on

static struct sigaction sanitizers_action[NSIG];

/* A signal that the program sent on purpose is no bad access. */
static void sort_signal(int number, siginfo_t *about, void *context) {
    if (about->si_code > SI_USER) {
        sanitizers_action[number].sa_sigaction(number, about, context);
    } else {
        sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        syscall(SYS_kill, syscall(SYS_getpid), number);
    }
}

__attribute__((constructor(102))) static void watch_signals(void) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        sigaction(faults[i], NULL, &sanitizers_action[faults[i]]);
        struct sigaction ours = sanitizers_action[faults[i]];
        ours.sa_sigaction = sort_signal;
        if (ours.sa_flags & SA_SIGINFO)
            sigaction(faults[i], &ours, NULL);
    }
}

// NOLINTEND(bugprone-reserved-identifier)
