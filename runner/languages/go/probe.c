/* What is added to a Go snippet to measure it, and how its runs are read. */
#include "runner/languages/go/go.h"

#include <signal.h>
#include <string.h>

#define OWN_FRAME "(?:\\s" MODULE_FOLDER "|\\b(?=snippet\\.go))(\\S+\\.go:\\d+)"

enum { SAMPLES = 15 };

GPtrArray *go_flags(const Job *job) {
    GPtrArray *flags = words_new();
    const char *const *own = (const char *const *)job->snippet.flags;
    bool measures = job->counted || !job_is_behavioural(job);
    if (measures && !job->snippet.inlining && !(own && g_strv_contains(own, "-l")))
        words_add(flags, "-l", NULL);
    words_add_all(flags, own);
    return flags;
}

bool go_needs_log(const Job *job) {
    return job->counted || (!job->quick && job_counts_heap(job));
}

void go_add_statement(GString *source, unsigned index, const char *statements) {
    g_string_append_printf(source, "\nfunc runkeyStatement%u() {\n//line of-%u:1\n%s\n}\n", index,
                           index + 1, statements);
}

/* The statements go in the snippet's own file, where its imports are. */
char *go_probed_source(const Job *job) {
    GString *source = g_string_new(job->snippet.code);
    for (unsigned i = 0; job_counts_heap(job) && i < job_entries(job); i++)
        go_add_statement(source, i, job->snippet.of[i]);
    return g_string_free(source, false);
}

char *go_measuring_file(const Job *job, const char *package, const char *starter) {
    GString *file = g_string_new(NULL);
    g_string_printf(file, "package %s\nimport runkeyShim \"" SHIM_PACKAGE "\"\n", package);
    g_string_append_printf(file, "func %s() { runkeyShim.Measure(%s", starter,
                           job_entries(job) ? "" : "main");
    for (unsigned i = 0; i < job_entries(job); i++)
        g_string_append_printf(file, "runkeyStatement%u, ", i);
    return g_string_free(g_string_append(file, ") }\n"), false);
}

static bool defines_main(const char *source) {
    g_autofree char *skeleton = source_skeleton(source);
    return regex_occurs("\\bfunc\\s+main\\s*\\(", skeleton);
}

bool go_has_main(const Job *job) {
    bool found = defines_main(job->snippet.code);
    for (char **file = job->snippet.files; job->snippet.package && *file; file += 2)
        found |= g_str_has_suffix(*file, ".go") && defines_main(file[1]);
    return found;
}

/* In a program of its own, measuring starts from the last initialiser, so main may be missing. */
char *go_starter(const Job *job, bool shared) {
    if (!job_counts_heap(job) && !job->test_count)
        return shared ? g_strdup("package main\nfunc RunkeyStart() { main() }\n") : NULL;
    g_autofree char *file = job->test_count
                                ? go_tests_starter(job, shared)
                                : go_measuring_file(job, "main", shared ? "RunkeyStart" : "init");
    bool spares_main =
        job->test_count ? job_tests_with_statements(job) == job->test_count : job_entries(job) > 0;
    return g_strconcat(file, spares_main && !go_has_main(job) ? "func main() {}\n" : "", NULL);
}

/* ---- Reading a run -------------------------------------------------------------------------- */

/* A fault in a module, or in a statement itself, has a place that a line alone cannot give. */
static void place_fault(const char *trace, const char *words, Observation *seen) {
    g_autofree char *frames = regex_substitute("(?m)^\\s+(.*:\\d+)( \\+0x.*)?$", trace, "$1: ");
    g_auto(GStrv) found = regex_find(OWN_PLACE, frames);
    if (found && (g_str_has_prefix(found[1], MODULE_FOLDER) || g_str_has_prefix(found[1], "of-")))
        go_remark(seen, (char *[]){found[0], found[1], found[2], found[3], (char *)words},
                  REMARK_ERROR);
}

/* GOTRACEBACK=crash ends a panic with SIGABRT, which tells it from os.Exit(2). */
void go_read_faults(const Executable *executable, const Ending *ending, Observation *seen) {
    const char *race =
        executable->sanitized ? strstr(ending->error_text, "WARNING: DATA RACE") : NULL;
    g_auto(GStrv) panic = regex_find("(?m)^(panic|fatal error): .*", ending->error_text);
    if (race) {
        g_auto(GStrv) other = regex_find("Previous (?s:.*?)" OWN_FRAME, race);
        g_auto(GStrv) one = regex_find(OWN_FRAME, race);
        g_autofree char *detail = g_strdup_printf("DATA RACE between %s and %s", one ? one[1] : "?",
                                                  other ? other[1] : "?");
        observation_find(seen, OUTCOME_UNDEFINED, snippet_line_in(race), detail,
                         "a data race: two goroutines use one variable, with no synchronisation, "
                         "and one writes it");
    } else if (panic && ending->signal == SIGABRT) {
        const char *trace = strstr(ending->error_text, panic[0]);
        g_auto(GStrv) words = regex_find("(?s)\\A.*?(?=\\n\\n|\\n\\[signal|\\z)", trace);
        place_fault(trace, panic[0], seen);
        observation_find(seen, OUTCOME_CRASH, seen->remarks->len ? 0 : snippet_line_in(trace),
                         words[0], "%s", panic[0]);
    }
}

GPtrArray *go_ledger_lines(const Ending *ending, const char *pattern) {
    size_t size;
    const char *ledger = g_bytes_get_data(ending->ledger, &size);
    g_autofree char *text = g_strndup(size ? ledger : "", size);
    return regex_find_all(pattern, text);
}

static void read_count(const Job *job, char **line, Observation *seen) {
    guint64 calls = g_ascii_strtoull(line[2], NULL, 10),
            allocs = g_ascii_strtoull(line[3], NULL, 10),
            bytes = g_ascii_strtoull(line[4], NULL, 10);
    const char *statement = job_entries(job) ? job->snippet.of[seen->measures->len] : "main";
    if (line[1][0] == '0')
        observation_find(seen, OUTCOME_VARIES, 0, NULL,
                         "%s has no whole, repeatable count: it averaged %.3g allocations and %.4g "
                         "bytes over %s calls",
                         statement, (double)allocs / calls, (double)bytes / calls, line[2]);
    Measure measure = {.allocs = allocs / calls, .bytes = bytes / calls};
    g_array_append_val(seen->measures, measure);
}

static void read_run(const Execution *run, Observation *seen) {
    const Job *job = run->job;
    go_read_faults(run->executable, run->ending, seen);
    if (!run->executable->ledger)
        return;
    g_autoptr(GPtrArray) lines = go_ledger_lines(run->ending, COUNT_LINE);
    if (lines->len != MAX(job_entries(job), 1))
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL, "it ended before all was measured");
    else
        for (unsigned i = 0; i < lines->len; i++)
            read_count(job, lines->pdata[i], seen);
    observation_answer_from_measures(seen, job->snippet.ask);
}

static void read_test(const Execution *run, Observation *seen) {
    const Ending *ending = run->ending;
    go_read_faults(run->executable, ending, seen);
    g_autoptr(GPtrArray) ends = go_ledger_lines(ending, "\\A1\\n");
    seen->left_early = test_statements(run->worker) && ends->len == 0 && !ending->breach &&
                       !ending->signal && seen->outcome == OUTCOME_OK;
}

static void read_times(const Execution *run, Observation *seen) {
    g_autoptr(GPtrArray) lines = go_ledger_lines(run->ending, "(?m)^[\\d ]+\\n");
    g_array_set_size(seen->measures, lines->len);
    for (unsigned i = 0; i < lines->len; i++) {
        double nanoseconds[SAMPLES];
        char *next = ((char **)lines->pdata[i])[0];
        for (size_t j = 0; j < SAMPLES; j++)
            nanoseconds[j] = g_ascii_strtoull(next, &next, 10) / 1000.0;
        measure_set_times(&g_array_index(seen->measures, Measure, i), nanoseconds, SAMPLES);
    }
}

/* The number of threads is fixed, so that a large machine does not reach the limit on them. */
Executable go_executable(const Job *job, const char *path, const char *mode) {
#define ALWAYS "GOTRACEBACK=crash", "GORACE=halt_on_error=1 atexit_sleep_ms=0"
    static const char *const plain[] = {ALWAYS, "GOMAXPROCS=4", NULL};
    static const char *const once[] = {ALWAYS, "GOMAXPROCS=4", "RUNKEY_MEASURE=once", NULL};
    static const char *const timed[] = {ALWAYS, "GOMAXPROCS=1", "RUNKEY_MEASURE=timed", NULL};
    static const char *const counting[][6] = {
        {ALWAYS, "GOMAXPROCS=1", "GOGC=off", "RUNKEY_MEASURE=allocs"},
        {ALWAYS, "GOMAXPROCS=1", "GOGC=off", "RUNKEY_MEASURE=bytes"},
    };
    Executable executable = {job->toolchain, path, .environment = plain, .read = read_run,
                             .runtime_effects = EFFECT_TIMER};
    if (job->test_count) {
        executable.ledger = true;
        executable.read = read_test;
    }
    if (!job_counts_heap(job))
        return executable;
    executable.ledger = g_strcmp0(mode, "once") != 0;
    executable.environment = !mode               ? counting[job->snippet.ask == ASK_BYTES]
                             : executable.ledger ? timed
                                                 : once;
    executable.read = executable.environment == timed ? read_times : read_run;
    return executable;
}
