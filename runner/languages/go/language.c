/* Go as a language: its toolchain, and the steps of observing a job. */
#include "runner/languages/go/heap.h"

#include "runner/further.h"

#include <stdlib.h>

enum { COUNTING_TIME_FACTOR = 6, SHARED_TEST_MS = 200 };

static void use_path(Toolchain *toolchain, const char *folder, const char *name, const char *fact) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    toolchain_depend_on(toolchain, path);
    toolchain_let_read(toolchain, path);
    if (fact)
        toolchain_learn(toolchain, fact, path);
}

/* Debian's GOROOT is made of symbolic links, so its parts are named one by one. */
static bool survey(Toolchain *toolchain, GError **error) {
    g_autofree char *about =
        toolchain_ask(WORDS(toolchain->command, "env", "GOVERSION", "GOROOT", "GOTOOLDIR"), error);
    if (!about)
        return false;
    g_auto(GStrv) found = regex_find("\\A.*?go(1\\.(\\d+)(?:\\.\\d+)?).*\\n(.+)\\n(.+)", about);
    if (!found || number_in(found[2]) < 19) {
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN, "it is not Go 1.19 or later");
        return false;
    }
    g_autofree char *name = g_strconcat("go", found[1], NULL);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", found[1]);
    toolchain_learn(toolchain, "about", about);
    use_path(toolchain, found[3], "", "root");
    use_path(toolchain, found[3], "bin/go", "go");
    use_path(toolchain, found[3], "src", NULL);
    use_path(toolchain, found[3], "pkg/include", NULL);
    use_path(toolchain, found[4], "", "tools");
    use_path(toolchain, found[4], "compile", NULL);
    use_path(toolchain, found[4], "link", NULL);
    return true;
}

static void compile_for_escapes(Worker *worker, const Job *job, bool explained, Observation *seen) {
    g_autoptr(GPtrArray) flags = go_flags(job);
    words_add(flags, "-m", NULL);
    if (explained)
        go_add_log_flag(worker, flags);
    g_autofree char *messages = go_build_job(worker, job, AS_WORDS(flags), false, NULL, seen);
    g_autofree char *log = explained ? go_take_log(worker) : NULL;
    if (messages)
        go_read_escapes(messages, log, seen);
}

static void observe_escapes(Worker *worker, const Job *job, Observation *seen) {
    compile_for_escapes(worker, job, !job->quick, seen);
    if (job->quick || seen->outcome != OUTCOME_OK)
        return;
    g_autoptr(Observation) again = observation_new();
    compile_for_escapes(worker, job, false, again);
    compare_result(seen, again, "repeat", BETWEEN_RUNS,
                   "the compiler's report changes from run to run");
}

static void time_statements(Worker *worker, const Job *job, Observation *seen) {
    Executable timed = go_executable(job, "own", "timed");
    g_autoptr(Observation) run = execute_again(worker, job, &timed, NULL, seen);
    observation_copy_times(seen, run);
}

static void observe_built(Worker *worker, const Job *job, GoBuilt *built, Observation *seen) {
    if (job->test_count) {
        observe_tests(worker, job, seen, go_observe_test, built);
        return;
    }
    execute_own(worker, job, built->own, seen);
    if (!job->quick && (!built->shared || seen->outcome == OUTCOME_OK))
        go_cross_check(worker, job, built, seen);
    go_locate_allocations(worker, job, built->own, built->log, seen);
}

static void observe_alone(Worker *worker, const Job *job, Observation *seen) {
    g_autoptr(GPtrArray) flags = go_flags(job);
    if (go_needs_log(job))
        go_add_log_flag(worker, flags);
    g_autofree char *messages = go_build_job(worker, job, AS_WORDS(flags), false, "own", seen);
    g_autofree char *log = go_take_log(worker);
    if (!messages)
        return;
    Executable own = go_executable(job, "own", NULL);
    g_auto(GoBuilt) built = {&own, .log = log};
    observe_built(worker, job, &built, seen);
    if (job->timed && job_counts_heap(job) && seen->outcome == OUTCOME_OK)
        time_statements(worker, job, seen);
}

static bool ran_cleanly(const Observation *seen) {
    g_autofree char *output = bytes_to_text(seen->output);
    return seen->outcome == OUTCOME_OK && !regex_occurs(SHARED_PACKAGE "|0x[0-9a-f]{5}", output);
}

/* Returns NULL unless all went well: any doubt is settled by a build alone. */
static Observation *observe_shared(Worker *worker, const Job *job, const Shared *shared) {
    g_autoptr(Observation) seen = observation_new();
    Executable own = go_executable(job, shared->path, NULL);
    g_auto(GoBuilt) built = {&own, shared, .log = shared->escapes};
    own.arguments = WORDS("./snippet", shared->own);
    Job short_job = *job;
    if (job->test_count) /* so that an endless loop is not waited for twice */
        short_job.snippet.limits.milliseconds = MIN(job_limits(job).milliseconds, SHARED_TEST_MS);
    observe_built(worker, &short_job, &built, seen);
    bool clean = ran_cleanly(seen);
    for (unsigned i = 0; seen->tests && i < seen->tests->len; i++)
        clean &= ran_cleanly(seen->tests->pdata[i]);
    return clean ? g_steal_pointer(&seen) : NULL;
}

/* A count takes hundreds of calls, so it gets more time. */
static Job with_time_to_count(const Job *job) {
    Job longer = *job;
    if (job_counts_heap(job))
        longer.snippet.limits.milliseconds =
            MIN(job_limits(job).milliseconds * COUNTING_TIME_FACTOR, largest_limits.milliseconds);
    return longer;
}

static void observe_job(Worker *worker, const Job *given, Observation *seen) {
    const Shared *shared = worker->group ? g_hash_table_lookup(worker->group, worker->job) : NULL;
    const Job longer = with_time_to_count(given), *job = &longer;
    g_autoptr(Observation) together = shared ? observe_shared(worker, job, shared) : NULL;
    if (job_counts_heap(job) && job->snippet.input && *job->snippet.input)
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "its allocations cannot be counted with `input`: counting calls the code "
                         "many times, and only the first call would get the input");
    else if (together)
        observation_swap(seen, together);
    else if (job->snippet.ask == ASK_ESCAPES)
        observe_escapes(worker, job, seen);
    else
        observe_alone(worker, job, seen);

    g_autoptr(GPtrArray) flags = go_flags(job);
    g_autofree char *joined = g_strjoinv(" ", (char **)flags->pdata);
    g_autofree char *shown =
        g_strdup_printf(flags->len > 1 ? "-gcflags='%s'" : "-gcflags=%s", joined);
    seen->build = describe_build(job->toolchain, flags->len ? WORDS(shown) : NULL, NULL);
}

/* With further sources, the code is one file of a module's only package. */
static void observe_among_files(Worker *worker, Job job, const char *name, Observation *seen) {
    g_autoptr(GPtrArray) files = words_new();
    words_add(files, name, job.snippet.code, NULL);
    char *const *file;
    for (unsigned i = 0; (file = further_file(&job.snippet, i)); i++)
        words_add(files, file[0], file[1], NULL);
    job.snippet.files = (GStrv)files->pdata;
    job.snippet.package = "";
    observe_job(worker, &job, seen);
}

/* Files are initialised in the order of their names, and the learner sees no name for the code's
 * file. So the result must not depend on it. */
static void check_file_order(Worker *worker, Job job, Observation *seen) {
    g_autoptr(Observation) last = observation_new();
    job.quick = true;
    observe_among_files(worker, job, "zzzz" CODE_FILE, last);
    for (unsigned i = 0; i < (last->tests ? last->tests->len : 1); i++)
        compare_result(last->tests ? seen->tests->pdata[i] : seen,
                       last->tests ? last->tests->pdata[i] : last, "another order of files",
                       BETWEEN_BUILDS,
                       "the result depends on the order in which its files are initialised");
}

static void observe_code(Worker *worker, const Job *job, Observation *seen) {
    if (!job_has_sources(job)) {
        observe_job(worker, job, seen);
        return;
    }
    observe_among_files(worker, *job, "0" CODE_FILE, seen);
    if (!job->quick && job_is_behavioural(job) &&
        (seen->outcome == OUTCOME_OK || seen->outcome == OUTCOME_CRASH))
        check_file_order(worker, *job, seen);
}

static void with_tests(Worker *worker, const Job *given, Observation *seen,
                       void (*act)(Worker *, const Job *, Observation *)) {
    g_autofree char *source = given->test_count ? go_tested_source(worker, given, seen) : NULL;
    Job job = *given;
    job.snippet.code = source;
    if (source || !given->test_count)
        act(worker, source ? &job : given, seen);
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    with_tests(worker, job, seen, observe_code);
}

static void trace(Worker *worker, const Job *job, Observation *seen) {
    with_tests(worker, job, seen, go_trace);
}

static const LanguageSyntax syntax = {
    "(?!//go:)(?:" SLASH_COMMENT ")", C_STRING "|`[^`]*+`?", "//go:" REST_OF_LINE,
    " break case chan const continue default defer else fallthrough for func go goto if import"
    " interface map package range return select struct switch type var nil true false iota ",
    " any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32"
    " int64 rune string uint uint8 uint16 uint32 uint64 uintptr "};

const Language language_go = {
    .traits = {"go", "Go", WORDS("golang"), &syntax,
               .signs = "(?s)\\A(?=.*\\bpackage main\\b).*\\bfunc main\\(",
               .labels = "^(go|golang)$",
               .standard_error = "(?<![.\\w])print(?:ln)?\\(|\\blog\\.Print|\\bStderr\\b",
               .counts_warm = true, .has_inlining = true, .slow_first_build = true},
    .extensions = WORDS("go"),
    .compiler = "go",
    .compilers = "go(1\\.[0-9.]+)?",
    .flags = "-[Nl]|-lang=go1\\.[0-9]+",
    .asks = ASKS_BEHAVIOUR | ASKS(ASK_ALLOCS) | ASKS(ASK_BYTES) | ASKS(ASK_ESCAPES),
    .sample = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(6 * 7) }\n",
    .sample_output = "42",
    .survey = survey,
    .observe = observe,
    .trace = trace,
    .share = go_share,
    .unshare = (GDestroyNotify)g_hash_table_unref,
    .can_share = go_can_share,
};
