/* Drives a target with libFuzzer. */
#include "tests/fuzz/fuzz.h"

#include <signal.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static void finish(G_GNUC_UNUSED int number) {
    raise(SIGUSR1);
}

/* GLib ends a program with SIGTRAP, for which libFuzzer would not save the input. */
static void crash(G_GNUC_UNUSED int number) {
    abort();
}

/* libFuzzer counts only wall time. This lets `ulimit -t` end it in good order. */
int LLVMFuzzerInitialize(G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv) {
    signal(SIGXCPU, finish);
    signal(SIGTRAP, crash);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);
    fuzz_one(input);
    return 0;
}
