/* Goroutines, and what makes them run alike in every trace.
 *
 * The run is kept to one processor, with no signals for preemption. Its monitor would still take
 * the processor from a goroutine that breakpoints have made slow, so that is turned off too, and
 * then goroutines change turns only where they block. The runtime's seeds, which order maps and
 * choose among the cases of a select, are fixed. */
#include "runner/sandbox/warden/go/go.h"

#include <elf.h>
#include <string.h>

enum { RANDOM_BYTES = 16, HASH_KEY_BYTES = 32, AES_KEY_BYTES = 128 };

static void write_seed(Debuggee *debuggee, guint64 address, size_t size) {
    guint8 seed[AES_KEY_BYTES];
    for (size_t i = 0; i < size; i++)
        seed[i] = i * 74 + 29;
    if (address)
        debuggee_write(debuggee, address, seed, size);
}

static void disable(Debuggee *debuggee, const char *function, guint8 result) {
    const guint8 code[] = {0xb8, result, 0, 0, 0, 0xc3}; /* mov eax, result; ret */
    guint64 address = debuggee_symbol(debuggee, function);
    if (address)
        debuggee_write(debuggee, address, code, sizeof code);
}

static void goroutine_free(Goroutine *goroutine) {
    g_array_unref(goroutine->old_stacks);
    g_array_unref(goroutine->calls);
    g_free(goroutine);
}

GoScheduler *go_scheduler_new(GoImage *image) {
    GoScheduler *scheduler = g_new(GoScheduler, 1);
    *scheduler = (GoScheduler){
        image, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)goroutine_free),
        .id = go_image_offset(image, "runtime.g", "goid"),
        .thread = go_image_offset(image, "runtime.g", "m"),
        .random = MAX(go_image_offset(image, "runtime.m", "fastrand"),
                      go_image_offset(image, "runtime.m", "cheaprand"))};
    write_seed(image->debuggee, debuggee_auxv(image->debuggee, AT_RANDOM), RANDOM_BYTES);
    disable(image->debuggee, "runtime.retake", 0);
    disable(image->debuggee, "runtime.GOMAXPROCS", 1);
    return scheduler;
}

void go_scheduler_free(GoScheduler *scheduler) {
    g_hash_table_unref(scheduler->goroutines);
    g_free(scheduler);
}

/* Before Go 1.22 these keys have the time mixed in. */
void go_scheduler_fix_hashes(GoScheduler *scheduler) {
    Debuggee *debuggee = scheduler->image->debuggee;
    write_seed(debuggee, debuggee_symbol(debuggee, "runtime.aeskeysched"), AES_KEY_BYTES);
    write_seed(debuggee, debuggee_symbol(debuggee, "runtime.hashkey"), HASH_KEY_BYTES);
}

void go_scheduler_seed(GoScheduler *scheduler, const Stop *stop, guint64 seed) {
    Debuggee *debuggee = scheduler->image->debuggee;
    guint64 thread =
        debuggee_word(debuggee, stop->registers[REGISTER_GOROUTINE] + scheduler->thread);
    seed = (seed + 1) * 0x9e3779b97f4a7c15;
    if (scheduler->random >= 0)
        debuggee_write(debuggee, thread + scheduler->random, &seed, sizeof seed);
}

Goroutine *go_scheduler_running(GoScheduler *scheduler, const Stop *stop) {
    Debuggee *debuggee = scheduler->image->debuggee;
    guint64 record = stop->registers[REGISTER_GOROUTINE];
    guint64 id = debuggee_word(debuggee, record + scheduler->id);
    Goroutine *goroutine = g_hash_table_lookup(scheduler->goroutines, GSIZE_TO_POINTER(id));
    if (!goroutine) {
        goroutine = g_new(Goroutine, 1);
        *goroutine = (Goroutine){id, .old_stacks = g_array_new(false, false, sizeof(GoStack)),
                                 .calls = g_array_new(false, false, sizeof(GoCall))};
        g_hash_table_insert(scheduler->goroutines, GSIZE_TO_POINTER(id), goroutine);
    }
    GoStack stack = {debuggee_word(debuggee, record), debuggee_word(debuggee, record + WORD)};
    if (goroutine->calls->len && stack.high != goroutine->stack.high)
        g_array_append_val(goroutine->old_stacks, goroutine->stack);
    goroutine->stack = stack;
    return goroutine;
}

/* When it moves a stack, the runtime updates only the pointers that are still live. */
guint64 goroutine_follow(const Goroutine *goroutine, guint64 address) {
    if (address >= goroutine->stack.low && address < goroutine->stack.high)
        return address;
    for (unsigned i = goroutine->old_stacks->len; i-- > 0;) {
        GoStack old = g_array_index(goroutine->old_stacks, GoStack, i);
        if (address >= old.low && address < old.high)
            return goroutine->stack.high - (old.high - address);
    }
    return address;
}
