/* An exercise's tests. Each is a function of the one program, twice over: as it was written, and
 * with no printing, to be counted. runner/shim/go/exercise.go makes that source, and from then on
 * it is the job's code. */
#include "runner/languages/go/heap.h"

#include <math.h>

extern const char runner_shim_go_exercise_go[];

#define SECOND_MAIN "it defines main, but the tests run in place of main"

char *go_tested_source(Worker *worker, const Job *job, Observation *seen) {
    g_autofree char *tool =
        go_own_tool(worker, job->toolchain, "exercise", runner_shim_go_exercise_go);
    g_autoptr(GString) source = g_string_new(job->snippet.code);
    g_autofree char *size = g_strdup_printf("%zu", source->len);
    for (unsigned i = 0; i < job->test_count; i++)
        if (job->tests[i].run)
            go_add_statement(source, i, job->tests[i].run);
    worker_write(worker, "snippet.go", source->str);
    Step step = {job->toolchain, .command = WORDS(tool, toolchain_fact(job->toolchain, "root"),
                                                  "snippet.go", size)};
    g_autoptr(Ending) ending = worker_build(worker, step);
    Remark main = {REMARK_ERROR, .line = number_in(ending->output_text)};
    if (!build_was_cut_short(ending, seen) && !ending_is_success(ending))
        observation_find(seen, OUTCOME_BROKEN, 0, NULL, "its tests cannot be prepared");
    if (main.line && !job->keeps_main && job_tests_with_statements(job) == job->test_count) {
        observation_find(seen, OUTCOME_COMPILE_ERROR, main.line, NULL, SECOND_MAIN);
        observation_remark(seen, main, SECOND_MAIN);
    }
    return seen->outcome == OUTCOME_OK ? worker_read(worker, "snippet.go", NULL) : NULL;
}

char *go_tests_starter(const Job *job, bool shared) {
    GString *file = g_string_new("package main\nimport runkeyShim \"" SHIM_PACKAGE "\"\n"
                                 "var runkeyQuiet runkeyShim.Quiet\n");
    g_string_append_printf(file, "func %s() { runkeyShim.Start(", shared ? "RunkeyStart" : "init");
    for (unsigned i = 0; i < job->test_count; i++)
        if (job->tests[i].run)
            g_string_append_printf(
                file, "runkeyShim.Test{Printing: runkeyStatement%u, Counted: runkeyCounted%u}, ", i,
                i);
        else
            g_string_append(file, "runkeyShim.Test{Counted: main}, ");
    return g_string_free(g_string_append(file, shared ? "); main() }\n" : ") }\n"), false);
}

/* ---- Counting ------------------------------------------------------------------------------- */

static guint64 per_call(const char *total, guint64 calls) {
    return (g_ascii_strtoull(total, NULL, 10) + calls - 1) / calls;
}

/* An average is rounded up, so that code which allocates only sometimes never counts as 0. */
static void read_counts(const Execution *run, Observation *seen) {
    go_read_faults(run->executable, run->ending, seen);
    g_autoptr(GPtrArray) lines = go_ledger_lines(run->ending, COUNT_LINE);
    if (lines->len != 1) {
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "it exits before the count is complete");
        return;
    }
    char **line = lines->pdata[0];
    guint64 calls = number_in(line[2]);
    Measure measure = {.allocs = per_call(line[3], calls), .bytes = per_call(line[4], calls)};
    g_array_append_val(seen->measures, measure);
    if (line[1][0] == '0')
        observation_remark(
            seen, (Remark){.kind = REMARK_WARNING},
            "what it allocates changes from call to call, so its counts are averages, "
            "rounded up");
}

static void add_allocation(Observation *seen, const json_t *site) {
    const json_t *place = json_object_get(site, "place");
    Remark remark = {REMARK_ALLOCATION,
                     .line = json_integer_value(json_object_get(place, "line")),
                     .entry = json_integer_value(json_object_get(place, "statement")),
                     .blocks = (guint64)ceil(json_number_value(json_object_get(site, "allocs"))),
                     .bytes = (guint64)ceil(json_number_value(json_object_get(site, "bytes"))),
                     .file = g_strdup(json_text(place, "file"))};
    if (place)
        g_array_append_val(seen->remarks, remark);
}

static void count_test(Worker *worker, Job job, const GoBuilt *built, Observation *seen) {
    Executable counting = *built->own;
    const char *const *environment =
        WORDS("GOTRACEBACK=crash", "GOMAXPROCS=1", "GOGC=off", "RUNKEY_MEASURE=test");
    counting.environment = environment;
    counting.read = read_counts;
    g_autoptr(Observation) run = execute_again(worker, &job, &counting, NULL, seen);
    if (run->outcome != OUTCOME_OK) {
        observation_find(seen, run->outcome, run->line, run->detail,
                         "when it is run repeatedly to count its allocations: %s", run->cause);
        return;
    }
    g_array_append_vals(seen->measures, run->measures->data, 1);
    for (unsigned i = 0; i < run->remarks->len; i++)
        observation_remark(seen, (Remark){.kind = REMARK_WARNING}, "%s",
                           g_array_index(run->remarks, Remark, i).text);
    job.quick = false;
    go_locate_allocations(worker, &job, &counting, built->log, seen);
    const json_t *sites = json_object_get(seen->heap, "sites");
    for (size_t i = 0; i < json_array_size(sites); i++)
        add_allocation(seen, json_array_get(sites, i));
}

void go_observe_test(Worker *worker, const Job *job, Observation *seen, void *data) {
    GoBuilt *built = data;
    execute_own(worker, job, built->own, seen);
    if (seen->left_early)
        return;
    if (!job->quick && (!built->shared || seen->outcome == OUTCOME_OK))
        go_cross_check(worker, job, built, seen);
    if (job->counted && seen->outcome == OUTCOME_OK)
        count_test(worker, *job, built, seen);
}
