/* The call tracer, behind -finstrument-functions. Each thread keeps a list of its activations, and
 * holds it against the real stack at every hook, since a longjmp() ends some without a word. */
#include "shim.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

/* The runner appends to the snippet the functions named in `of`, ending in NULL. */
extern void *const runkey_functions[];

void __cyg_profile_func_enter(void *function, void *return_address);
void __cyg_profile_func_exit(void *function, void *return_address);

/* The runner defines this if the snippet can put a thread on another stack. Addresses then say
 * nothing of which frames have ended, so calls are only counted. */
extern const char runkey_other_stacks __attribute__((weak));

enum { DEEPEST = 1 << 23, MOST_PAUSES = 8, PAUSE_NS = 40000000 };

typedef struct {
    void *function;
    void **frame; /* the caller's frame pointer, and then the return address */
    void *return_address;
    void *hook; /* the place from which the hook was called */
    uint64_t number;
} Activation;

static _Thread_local Activation *stack;
static _Thread_local size_t height;
static _Thread_local int unwinding; /* the unwinder may call the snippet's own strlen */

/* These are not in the ledger, because a process that forks leaves its child a copy of each. */
static uint64_t alive[LEDGER_ENTRIES];
static pthread_key_t thread_end;
static int ready; /* before that, a library that is starting may call the snippet's own malloc */
static int lingers, pauses;

static void raise_to(uint64_t *most, uint64_t value) {
    for (uint64_t old = 0; old < value;)
        if (__atomic_compare_exchange_n(most, &old, value, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
            return;
}

static void add_alive(const void *function, int change) {
    for (int i = 0; runkey_functions[i]; i++)
        if (runkey_functions[i] == function)
            raise_to(&runkey_ledger->entries[i].depth, ADD(alive[i], change));
}

static void pop(void) {
    void *function = stack[height - 1].function;
    height--;
    add_alive(function, -1);
}

static void end_thread(void *activations) {
    while (height > 0)
        pop();
    stack = NULL;
    syscall(SYS_munmap, activations, DEEPEST * sizeof(Activation));
}

static void keep_own_thread(void) {
    for (int i = 0; i < LEDGER_ENTRIES; i++)
        alive[i] = 0;
    for (size_t i = 0; i < height; i++)
        add_alive(stack[i].function, 1);
}

BEFORE_CONSTRUCTORS static void start_tracing(int argc, char **argv, char **env) {
    (void)argc, (void)argv;
    pthread_key_create(&thread_end, end_thread);
    pthread_atfork(NULL, NULL, keep_own_thread);
    lingers = runkey_wants(env, "RUNKEY_SCHEDULE=1");
    runkey_ledger->other_stacks = &runkey_other_stacks != NULL;
    ready = 1;
}

/* Stacks grow down on every machine that runkey supports. A frame above the present one has ended
 * too if it was written over, as by the arguments of a later call. */
static int has_ended(const Activation *activation, void **frame) {
    return activation->frame < frame || activation->frame[1] != activation->return_address;
}

/* An always_inline function shares the frame of its caller. Any other finds its frame vacated. */
static int is_inlined(const Activation *next) {
    size_t owner = height;
    while (owner > 0 && stack[owner - 1].frame == next->frame)
        owner--;
    if (owner == height || stack[owner].hook == next->hook)
        return 0;
    unwinding = 1;
    int same = _Unwind_FindEnclosingFunction(stack[owner].hook) ==
               _Unwind_FindEnclosingFunction(next->hook);
    unwinding = 0;
    return same;
}

static void drop_ended(void **frame) {
    while (height > 0 && has_ended(&stack[height - 1], frame))
        pop();
}

static void count_call(Activation *next) {
    next->number = ADD(runkey_ledger->call_count, 1);
    if (next->number <= LEDGER_CALLS)
        runkey_ledger->calls[next->number - 1] = (LedgerCall){
            (uintptr_t)next->function - runkey_load_address, height ? stack[height - 1].number : 0};
    for (int i = 0; runkey_functions[i]; i++)
        if (runkey_functions[i] == next->function)
            ADD(runkey_ledger->entries[i].calls, 1);
}

/* The snippet is built with frame pointers, so its frame is always one up. */
#pragma GCC diagnostic ignored "-Wframe-address"

void __cyg_profile_func_enter(void *function, void *return_address) {
    (void)return_address;
    if (!ready || unwinding)
        return;
    void **frame = __builtin_frame_address(1);
    Activation next = {function, frame, frame[1], __builtin_return_address(0), 0};
    if (runkey_ledger->other_stacks) {
        count_call(&next);
        return;
    }
    if (!stack) {
        stack = (void *)syscall(SYS_mmap, NULL, DEEPEST * sizeof *stack, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0L);
        pthread_setspecific(thread_end, stack);
    }
    drop_ended(frame);
    if (!is_inlined(&next))
        while (height > 0 && stack[height - 1].frame == frame)
            pop();
    count_call(&next);
    /* A signal's handler that comes in between writes over the entry, so it is stored again. */
    stack[height] = next;
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    height++;
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    stack[height - 1] = next;
    add_alive(function, 1);
}

/* In one shuffled schedule a call lasts long enough for other threads' calls to overlap it. */
static void linger(const void *function) {
    int saved = errno;
    for (int i = 0; lingers && runkey_functions[i]; i++)
        if (runkey_functions[i] == function && ADD(pauses, 1) <= MOST_PAUSES)
            syscall(SYS_nanosleep, &(struct timespec){0, PAUSE_NS}, NULL);
    errno = saved;
}

void __cyg_profile_func_exit(void *function, void *return_address) {
    (void)return_address;
    if (!ready || unwinding)
        return;
    void **frame = __builtin_frame_address(1);
    linger(function);
    drop_ended(frame);
    for (void *left = NULL; height > 0 && stack[height - 1].frame == frame && left != function;) {
        left = stack[height - 1].function;
        pop();
    }
}
