/* Python: output and outcome. Its runs differ by the hash seed, which orders a set of strings. */
#include "runner/further.h"
#include "runner/languages/language.h"
#include "runner/languages/python_repeats.h"
#include "runner/languages/python_site.h"
#include "runner/trace/hiding.h"
#include "runner/trace/recording.h"

#include <string.h>

extern const char runner_shim_python_sitecustomize_py[], runner_shim_python_sharing_py[];
extern const char runner_shim_python_runkey_tracer_py[], runner_shim_python_runkey_objects_py[];

/* As sitecustomize.py has them. */
#define UNCAUGHT "runkey: uncaught\n"
#define ENDED "runkey: ended\n"
#define END_OF_TEST "__runkey_end__()\n"
/* With -S, Python loads sitecustomize.py only to find the class that a warning filter names. */
#define WITHOUT_SITE "-sBSWignore::sitecustomize.NeverRaised"

/* After the name of a file in a traceback: its line, and the exception. */
#define RAISED ", line (\\d+).*?\\n(\\w[^\\n]*)"

#define UNSTEADY                                                                                   \
    "its result changes from run to run: look for the order of a set, chance or a clock"

enum { SEEDS = 16, SCHEDULES = 12, TRACING_MS = 10000 };

typedef void (*PythonUser)(Worker *worker, const Job *job, Executable python, Observation *seen,
                           void *data);

/* The job's own run, which also says what sitecustomize.py found in the compiled code. */
typedef struct {
    Executable executable;
    char **signs;
} Surveyed;

/* The command may be a version manager's script, so the interpreter says where it really is. */
static bool survey(Toolchain *toolchain, GError **error) {
    const char *script =
        "import os, sys; print('%d.%d.%d' % sys.version_info[:3], "
        "os.path.realpath(sys.executable), os.path.dirname(os.__file__), sep='\\n')";
    g_autofree char *about = toolchain_ask(WORDS(toolchain->command, "-ISc", script), error);
    g_auto(GStrv) lines = about ? g_strsplit(about, "\n", 3) : NULL;
    if (!lines || g_strv_length(lines) != 3) {
        if (about)
            g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN, "it is not Python 3");
        return false;
    }
    if (strverscmp(lines[0], "3.9") < 0) {
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN,
                    "it is Python %s, and the cross-checks need 3.9 or later", lines[0]);
        return false;
    }
    g_autofree char *name = g_strconcat("Python ", lines[0], NULL);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", lines[0]);
    toolchain_learn(toolchain, "about", about);
    toolchain_learn(toolchain, "interpreter", lines[1]);
    toolchain_depend_on(toolchain, lines[1]);
    toolchain_let_read_prefix(toolchain, lines[1]);
    /* The copy of Python in a virtual environment does not start unless it can read these. */
    g_autofree char *settings = g_canonicalize_filename("../../pyvenv.cfg", lines[1]);
    toolchain_let_read(toolchain, settings);
    toolchain_let_read(toolchain, lines[2]);
    return true;
}

/* A test's statements follow this line of the file. */
static unsigned last_line(const Job *job) {
    return line_at(job->snippet.code, strchr(job->snippet.code, '\0'));
}

static bool move_to_test(const void *job, const char **file, unsigned *line) {
    if (!g_str_equal(*file, "snippet.py") || *line <= last_line(job) || *line >= LINES_APART)
        return false;
    *file = "test";
    *line -= last_line(job);
    return true;
}

static GString *errors_of(const Execution *run) {
    g_autofree char *folder = g_strconcat(run->worker->build_folder, "/", NULL);
    GString *errors = g_string_new(run->ending->error_text);
    g_string_replace(errors, folder, "", 0);
    g_autofree char *moved = test_statements(run->worker)
                                 ? places_change(errors->str, move_to_test, run->worker->job)
                                 : NULL;
    return moved ? g_string_assign(errors, moved) : errors;
}

/* An error with no traceback came before any of the code ran. */
static void read_exception(const Execution *run, Observation *seen) {
    g_autoptr(GString) errors = errors_of(run);
    bool uncaught = g_string_replace(errors, UNCAUGHT, "", 0);
    if (test_statements(run->worker) && !g_string_replace(errors, ENDED, "", 0))
        seen->left_early = !uncaught && !run->ending->breach && !run->ending->signal;
    bytes_replace(&seen->errors, g_bytes_new(errors->str, errors->len));

    g_auto(GStrv) place = regex_find("(?s)\\A.*File \"snippet\\.py\"" RAISED, errors->str);
    bool in_test = !place;
    if (in_test)
        place = regex_find("(?s)\\A.*File \"test\"" RAISED, errors->str);
    if (uncaught && !place)
        observation_find(seen, OUTCOME_CRASH, 0, NULL, "an uncaught exception");
    if (!uncaught || !place)
        return;
    bool ran = strstr(errors->str, "Traceback (most recent call last)");
    g_autofree char *detail = first_lines(errors->str, 20);
    Remark at = {REMARK_ERROR, .line = in_test ? 0 : number_in(place[1]),
                 .entry = in_test ? run->worker->test : 0};
    /* A syntax error may name a second line, by a number that the writer of an answer never sees.
     */
    g_autofree char *words =
        !ran && run->job->test_count
            ? regex_substitute(" on line \\d+| \\(detected at line \\d+\\)", place[2], "")
            : g_strdup(place[2]);
    observation_find(seen, ran ? OUTCOME_CRASH : OUTCOME_COMPILE_ERROR, at.line, detail, "%s%s",
                     ran ? "uncaught " : "", words);
    if (!ran || in_test)
        observation_remark(seen, at, "%s", words);
}

static void read_signs(const Execution *run, Observation *seen) {
    *((const Surveyed *)run->executable)->signs = bytes_to_text(run->ending->ledger);
    read_exception(run, seen);
}

/* Both runs use the harness, so that any change that it makes cancels out. */
static void check_sharing(Worker *worker, const Job *job, Executable python, Observation *seen) {
    const char *check = "equal objects shared and apart";
    g_autofree char *harness = worker_path(worker, "runkey_sharing.py");
    worker_write(worker, "runkey_sharing.py", runner_shim_python_sharing_py);
    const char *const *arguments = WORDS(python.path, "-sB", harness, python.arguments[2]);
    python.arguments = arguments;
    python.cross_check = true;
    g_autoptr(Observation) all = execute_again(worker, job, &python, "RUNKEY_SHARING=all", seen);
    g_autoptr(Observation) none = execute_again(worker, job, &python, "RUNKEY_SHARING=none", seen);
    if (results_agree(all, none) && !outcome_is_cut_short(all->outcome))
        observation_add_check(seen, check, NULL);
    else
        compare_result(seen, results_agree(seen, all) ? none : all, check, BETWEEN_BUILDS,
                       "the result depends on whether Python shares equal objects");
}

/* ---- Runs ----------------------------------------------------------------------------------- */

static bool can_share(const Job *job) {
    return !job->quick && !job->patient;
}

static void *share(Worker *worker, const Job *const *jobs, size_t count) {
    return shared_repeats_run(worker, jobs, count, SEEDS);
}

/* If any job of the group read the date, each is run alone on a fake machine to find out which. */
static void check_seeds(Worker *worker, const Job *job, Executable python, unsigned seeds,
                        Observation *seen) {
    bool gains = seeds > 1 || (worker->group && !(worker->effects & EFFECT_CHANCE));
    bool plain = (job->test_count || (gains && can_share(job))) && seen->outcome == OUTCOME_OK &&
                 !(worker->effects & ~(EFFECT_CHANCE | EFFECT_INPUT));
    g_autoptr(SharedRepeats) alone = plain && !worker->group ? share(worker, &job, 1) : NULL;
    const SharedRepeats *shared = alone ? alone : worker->group;
    if (plain && shared_repeats_confirm(shared, job, seeds, seen)) {
        observation_add_check(seen, seeds > 1 ? "16 hash seeds" : "repeat", NULL);
        if (!(shared->effects & EFFECT_DATE))
            return;
        python.runtime_effects |= EFFECT_CHANCE;
        worker->effects = 0;
        seeds = 1;
    }
    check_repeats(worker, job, &python,
                  (Repeats){"repeat", seeds, "PYTHONHASHSEED", worker->test ? UNSTEADY : NULL},
                  seen);
}

static unsigned seeds_for(const char *signs) {
    return strstr(signs, "hashes") ? SEEDS : 1;
}

static void cross_check(Worker *worker, const Job *job, const Executable *python, const char *signs,
                        Observation *seen) {
    check_seeds(worker, job, *python, seeds_for(signs), seen);
    if (worker->effects & EFFECT_TASKS)
        check_repeats(worker, job, python,
                      (Repeats){"shuffled schedule", SCHEDULES, "RUNKEY_SCHEDULE",
                                "the result depends on which process or thread runs first"},
                      seen);
    if (strstr(signs, "identity") &&
        (seen->outcome == OUTCOME_OK || seen->outcome == OUTCOME_CRASH))
        check_sharing(worker, job, *python, seen);
}

/* Writes the program's files, and runs `use` on the command that starts it with that variable. */
static void with_python(Worker *worker, const Job *job, const char *variable, PythonUser use,
                        Observation *seen, void *data) {
    static const char *const buffering[] = {[BUFFERING_LINE] = "RUNKEY_LINE_BUFFERED=1",
                                            [BUFFERING_NONE] = "PYTHONUNBUFFERED=1",
                                            [BUFFERING_FULL] = NULL};
    seen->build = describe_build(job->toolchain, NULL, NULL);
    worker_write(worker, "snippet.py", job->snippet.code);
    worker_write(worker, "sitecustomize.py", runner_shim_python_sitecustomize_py);

    const char *interpreter = toolchain_fact(job->toolchain, "interpreter");
    g_autofree char *script = worker_path(worker, "snippet.py");
    g_autofree char *path = g_strconcat("PYTHONPATH=", worker->build_folder, NULL);
    g_autoptr(GPtrArray) environment = words_new();
    words_add(environment, path, variable, "PYTHONUTF8=1", buffering[job->snippet.buffering], NULL);
    const char *seed = job->test_count ? "PYTHONHASHSEED=0" : "PYTHONHASHSEED=1";
    words_add(environment, job->traced || job->test_count ? seed : NULL, NULL);
    words_add(environment, test_statements(worker) ? "RUNKEY_STATEMENTS=1" : NULL, NULL);
    const Executable python = {
        job->toolchain,
        interpreter,
        WORDS(interpreter, job->traced || python_needs_site(&job->snippet) ? "-sB" : WITHOUT_SITE,
              script),
        AS_WORDS(environment),
        .runtime_effects = EFFECT_TIMER, /* to take a lock */
        .ledger = true,
        .readable = worker->build_folder,
        .read = read_exception,
    };
    use(worker, job, python, seen, data);
}

/* Returns the signs. */
static char *run_own(Worker *worker, const Job *job, Executable python, Observation *seen) {
    char *signs = NULL;
    Surveyed own = {python, &signs};
    own.executable.read = read_signs;
    execute_own(worker, job, &own.executable, seen);
    return signs;
}

static void run_and_check(Worker *worker, const Job *job, Executable python, Observation *seen,
                          void *data G_GNUC_UNUSED) {
    g_autofree char *signs = run_own(worker, job, python, seen);
    if (!job->quick)
        cross_check(worker, job, &python, signs, seen);
}

/* ---- Tests -----------------------------------------------------------------------------------
 * Each is a program of its own: the code, which is known to compile alone, and then its statements.
 * The tests of a job share their repeats, as the jobs of a group do. */

typedef struct {
    GPtrArray *jobs; /* Job, each with its own code */
    unsigned seeds;  /* under which the worker's `group` has repeated them */
} PythonTests;

static Job *test_job_new(const Job *job, const TestRun *test) {
    Job *one = g_memdup2(job, sizeof *job);
    one->snippet.input = (char *)(test->input ? test->input : "");
    one->snippet.code = test->run ? g_strjoin("\n", job->snippet.code, test->run, END_OF_TEST, NULL)
                                  : g_strdup(job->snippet.code);
    return one;
}

static void test_job_free(void *job) {
    g_free(((Job *)job)->snippet.code);
    g_free(job);
}

/* What this lays out is removed, since the next test could read it and print it. */
static void repeat_tests(Worker *worker, PythonTests *tests, unsigned seeds) {
    g_clear_pointer(&worker->group, shared_repeats_free);
    worker->group =
        shared_repeats_run(worker, (const Job *const *)tests->jobs->pdata, tests->jobs->len, seeds);
    tests->seeds = seeds;
    for (unsigned i = 0; i < tests->jobs->len; i++) {
        g_autofree char *folder = g_strdup_printf("%s/%u", worker->build_folder, i);
        worker_empty(worker, folder);
    }
}

static void run_test(Worker *worker, const Job *job, Executable python, Observation *seen,
                     void *data) {
    PythonTests *tests = data;
    g_autofree char *signs = run_own(worker, job, python, seen);
    if (job->quick || seen->outcome != OUTCOME_OK || seen->left_early)
        return;
    if (tests->seeds < seeds_for(signs))
        repeat_tests(worker, tests, seeds_for(signs));
    cross_check(worker, job, &python, signs, seen);
}

static void observe_test(Worker *worker, const Job *job, Observation *seen, void *data) {
    Job *one = ((PythonTests *)data)->jobs->pdata[worker->test - 1];
    one->snippet.limits = job->snippet.limits;
    with_python(worker, one, "RUNKEY_SURVEY=1", run_test, seen, data);
}

static void compile_alone(Worker *worker, const Job *job, Executable python, Observation *seen,
                          void *data G_GNUC_UNUSED) {
    g_autoptr(Observation) alone = execute_again(worker, job, &python, "RUNKEY_COMPILE=1", seen);
    alone->build = g_steal_pointer(&seen->build);
    observation_swap(seen, alone);
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    with_python(worker, job, "RUNKEY_SURVEY=1", job->test_count ? compile_alone : run_and_check,
                seen, NULL);
    if (!job->test_count || seen->outcome != OUTCOME_OK)
        return;
    g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func(test_job_free);
    for (size_t i = 0; i < job->test_count; i++)
        g_ptr_array_add(jobs, test_job_new(job, &job->tests[i]));
    observe_tests(worker, job, seen, observe_test, &(PythonTests){jobs, 0});
    g_clear_pointer(&worker->group, shared_repeats_free);
}

/* ---- Traces --------------------------------------------------------------------------------- */

/* The warden knows of any thread or process, however it was started. */
static void read_recording(const Execution *run, Observation *seen) {
    read_exception(run, seen);
    g_autoptr(GBytes) note =
        run->ending->effects & EFFECT_TASKS
            ? recording_of_note("Only the main thread of the first process is shown.")
            : NULL;
    bytes_replace(&seen->recording, bytes_join(note, run->ending->ledger));
}

static void run_traced(Worker *worker, const Job *job, Executable python, Observation *seen,
                       void *data G_GNUC_UNUSED) {
    Job slower = *job;
    if (job->key_outcome != OUTCOME_TIMEOUT && job->key_outcome != OUTCOME_LIMIT)
        slower.snippet.limits.milliseconds = job_limits(job).milliseconds + TRACING_MS;
    python.read = read_recording;
    execute_own(worker, &slower, &python, seen);
}

static unsigned line_outside_test(const void *job, unsigned line) {
    return line <= last_line(job) ? line : 0;
}

static void trace(Worker *worker, const Job *job, Observation *seen) {
    worker_write(worker, "runkey_tracer.py", runner_shim_python_runkey_tracer_py);
    worker_write(worker, "runkey_objects.py", runner_shim_python_runkey_objects_py);
    g_autofree char *limits = g_strdup_printf("RUNKEY_TRACE=%d %d %d", TRACE_MOST_STEPS,
                                              TRACE_MOST_BYTES, TRACE_MOST_VALUES / 2);
    Job *test = test_statements(worker) ? test_job_new(job, job->tests) : NULL;
    with_python(worker, test ? test : job, limits, run_traced, seen, NULL);
    if (!test)
        return;
    bytes_replace(&seen->recording, recording_hide(seen->recording, seen->outcome == OUTCOME_CRASH,
                                                   line_outside_test, job));
    test_job_free(test);
}

#define LONG_QUOTED(q) q "{3}(?:[^" q "\\\\]++|\\\\(?s:.)|" q "(?!" q q "))*+" q "{0,3}"

static const LanguageSyntax syntax = {
    "#" REST_OF_LINE, "[rbfRBF]{0,2}(?:" LONG_QUOTED("\"") "|" LONG_QUOTED("'") "|" C_STRING ")",
    "^[ \\t]*+@[\\w.]*+",
    " and as assert async await break class continue def del elif else except finally for from"
    " global if import in is lambda nonlocal not or pass raise return try while with yield None"
    " True False ",
    " bool bytes dict float frozenset int list object set str tuple "};

const Language language_python = {
    .traits = {"python", "Python", WORDS("python3", "py"), &syntax,
               .signs = "(?sm)\\A(?!.*[;{] *$).*^[ \t]*+print\\(", .signs_are_weak = true,
               .signs_against = SIGNS_OF_C "|" SIGNS_AGAINST_C, .labels = "(?i)^(py|python3?)$",
               .standard_error = STANDARD_ERROR_NAMES},
    .extensions = WORDS("py"),
    .compiler = "python3",
    .compilers = "python(3(\\.[0-9]+)?)?",
    .asks = ASKS_BEHAVIOUR,
    .sample = "print(6 * 7)\n",
    .sample_output = "42",
    .survey = survey,
    .observe = observe,
    .trace = trace,
    .share = share,
    .unshare = shared_repeats_free,
    .can_share = can_share,
    .shares_files = true,
    .forking_files = "/proc/self/stat$", /* from 3.12, to count its threads */
};
