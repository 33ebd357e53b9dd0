/* The shims are the parts of runner/shim/c that are linked into a program. Each is compiled once
 * for a toolchain. */
#include "runner/languages/c/link.h"

extern const char runner_shim_c_ledger_h[], runner_shim_c_shim_h[], runner_shim_c_streams_c[],
    runner_shim_c_entry_c[], runner_shim_c_heap_c[], runner_shim_c_calls_c[],
    runner_shim_c_storage_c[], runner_shim_c_shuffle_c[], runner_shim_c_watch_c[],
    runner_shim_c_watch_h[], runner_shim_c_blocks_c[], runner_shim_c_blocks_h[];

/* In the order of their bits. */
static const struct {
    const char *object, *source;
} shims[] = {
    {"streams.o", runner_shim_c_streams_c}, {"entry.o", runner_shim_c_entry_c},
    {"heap.o", runner_shim_c_heap_c},       {"calls.o", runner_shim_c_calls_c},
    {"storage.o", runner_shim_c_storage_c}, {"shuffle.o", runner_shim_c_shuffle_c},
    {"watch.o", runner_shim_c_watch_c},     {"blocks.o", runner_shim_c_blocks_c},
};

/* The library's functions that watch.c stands in for. */
static const char *const watched[] = {
    "printf",   "fprintf",   "sprintf", "snprintf", "vprintf", "vfprintf",
    "vsprintf", "vsnprintf", "puts",    "fflush",   "rand",    "qsort",
    "malloc",   "calloc",    "write",   "pwrite",   "fwrite",
};

static char *shim_object(Worker *worker, const Toolchain *toolchain, size_t part) {
    char *path = toolchain_path(toolchain, shims[part].object, runner_source_digest);
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(toolchain->lock);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    worker_write(worker, "ledger.h", runner_shim_c_ledger_h);
    worker_write(worker, "shim.h", runner_shim_c_shim_h);
    worker_write(worker, "watch.h", runner_shim_c_watch_h);
    worker_write(worker, "blocks.h", runner_shim_c_blocks_h);
    worker_write(worker, "shim.c", shims[part].source);
    /* watch.c has a thread-local variable, so it needs -fPIC to go into a shared object. */
    const char *model = 1U << part == SHIM_WATCH ? "-fPIC" : "-fPIE";
    g_autoptr(Ending) ending = worker_build(
        worker, (Step){toolchain, .command = WORDS(toolchain->command, "-xc", "-std=gnu11", "-O1",
                                                   "-D_GNU_SOURCE", "-U_FORTIFY_SOURCE",
                                                   "-fno-builtin", "-fno-inline", model,
                                                   "-fno-omit-frame-pointer", "-c", "shim.c")});
    if (worker_expect_success(worker, toolchain, ending))
        worker_keep(worker, "shim.o", path);
    return path;
}

void c_add_shims(Worker *worker, GPtrArray *command, Build build) {
    for (size_t part = 0; part < G_N_ELEMENTS(shims); part++)
        if (build.shims & 1U << part)
            g_ptr_array_add(command, shim_object(worker, build.toolchain, part));
    if (build.shims & SHIM_ENTRY)
        words_add(command, "--wrap=main", NULL);
    for (size_t i = 0; build.shims & SHIM_WATCH && i < G_N_ELEMENTS(watched); i++)
        g_ptr_array_add(command, g_strconcat("--wrap=", watched[i], NULL));
}
