/* The builds and runs of a Go trace.
 *
 * Variables can be read only in a build that is not optimised, and every call is seen only in one
 * with no inlining. Either may move something to the heap. So the job's own build is run first, for
 * its allocations alone, and a trace counts only if its run allocates the same. */
#include "runner/languages/go/go.h"

#include "runner/trace/recording.h"

#include <string.h>

static const char *const environment[] = {"GOTRACEBACK=crash",
                                          "GOMAXPROCS=1",
                                          "GODEBUG=asyncpreemptoff=1",
                                          "GOGC=off",
                                          "GOMEMLIMIT=128MiB",
                                          "RUNKEY_MEASURE=once",
                                          NULL};

/* Takes the tracer's sum of the allocations off the recording. Returns NULL if there is none. */
static char *take_allocations(Observation *seen) {
    size_t size = 0;
    const char *text = seen->recording ? g_bytes_get_data(seen->recording, &size) : NULL;
    const char *before = size > 1 ? memrchr(text, '\n', size - 1) : NULL;
    size_t start = before ? before + 1 - text : 0;
    g_autofree char *last = size ? g_strndup(text + start, size - start) : g_strdup("");
    if (!regex_occurs("\\A\\{\"note\": ?\"allocations \\d+\"", last))
        return NULL;
    g_autoptr(GBytes) whole = seen->recording;
    seen->recording = g_bytes_new_from_bytes(whole, 0, start);
    return g_steal_pointer(&last);
}

static char *run_build(Worker *worker, const Job *job, const char *const *flags, const char *tracer,
                       Observation *seen) {
    g_autofree char *source = go_probed_source(job);
    g_autofree char *starter = go_starter(job, false);
    g_autoptr(GPtrArray) all = go_flags(job);
    for (; flags && *flags; flags++)
        if (!g_strv_contains(AS_WORDS(all), *flags))
            words_add(all, *flags, NULL);
    Unit unit = {source, starter, .flags = AS_WORDS(all), .debug = true};
    g_autofree char *messages = go_build(worker, job->toolchain, unit, "traced", seen);
    if (!messages)
        return NULL;
    Executable executable = go_executable(job, "traced", "once");
    executable.environment = environment;
    execute_stepped(worker, job, &executable, tracer, seen);
    return take_allocations(seen);
}

/* The frame of a statement is named by the statement. */
static void name_statements(const Job *job, Observation *seen) {
    size_t size;
    g_autoptr(GBytes) recording = seen->recording;
    const char *data = g_bytes_get_data(recording, &size);
    GString *text = g_string_new_len(data, (gssize)size);
    for (unsigned i = 0; job_counts_heap(job) && i < job_entries(job); i++) {
        g_autofree char *built = g_strdup_printf("runkeyStatement%u", i);
        g_autofree char *words = g_strconcat("of: ", job->snippet.of[i], NULL);
        recording_rename(text, built, g_strdelimit(g_strstrip(words), "\n", ' '));
    }
    if (job->test_count)
        recording_rename(text, "runkeyStatement0", "the test");
    g_string_replace(text, "runkeyStatement", "statement", 0);
    seen->recording = g_string_free_to_bytes(text);
}

static bool trace_with_flags(Worker *worker, const Job *job, const char *const *flags,
                             const char *own, Observation *seen) {
    g_autoptr(Observation) traced = observation_new();
    g_autofree char *allocations = run_build(worker, job, flags, "go", traced);
    if (allocations && !g_str_equal(allocations, own))
        return false;
    if (allocations)
        name_statements(job, traced);
    observation_swap(seen, traced);
    return true;
}

static void add_note(Observation *seen, const char *words) {
    g_autoptr(GBytes) note = recording_of_note(words);
    bytes_replace(&seen->recording, bytes_join(seen->recording, note));
}

void go_trace(Worker *worker, const Job *job, Observation *seen) {
    if (!job_has_statements(job) && !job->test_count && !go_has_main(job)) {
        observation_refuse_trace(seen, "it has no main and no statements to run");
        return;
    }
    if (job_has_sources(job)) {
        observation_refuse_trace(seen, "it is a Go program of several files");
        return;
    }
    g_autofree char *own = run_build(worker, job, NULL, "go-allocations", seen);
    g_autoptr(GPtrArray) flags = go_flags(job);
    bool inlines = !g_strv_contains(AS_WORDS(flags), "-l");
    if (!own || trace_with_flags(worker, job, WORDS("-N", "-l"), own, seen))
        return;
    if (inlines && trace_with_flags(worker, job, WORDS("-N"), own, seen))
        add_note(seen, "Inlining keeps something off the heap here, so it is left on. An inlined "
                       "call shows only the lines that still have code of their own.");
    else
        observation_refuse_trace(seen, "stepping needs an unoptimised build, which allocates "
                                       "differently here and would show the wrong heap");
}
