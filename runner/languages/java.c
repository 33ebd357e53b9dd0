/* Java: output and outcome. runner/shim/java/ has what drives the compiler, and the agent that the
 * JVM runs before the snippet. */
#include "runner/languages/language.h"

#include <stdlib.h>
#include <string.h>

extern const char runner_shim_java_Agent_java[], runner_shim_java_Build_java[];
extern const char runner_shim_java_Pauses_java[], runner_shim_java_Tests_java[];

enum { FEW_REPEATS = 2, REPEATS = 16, SCHEDULES = 12, OUT_OF_MEMORY = 3, START_MS = 500 };

/* A JVM is slow to start, and an exercise has many tests, each of which can show a difference. */
enum { FEWER_IN_A_TEST = 4 };

#define VARIES_IN_A_TEST                                                                           \
    "its result changes from run to run: look for a hash code, a random number or a clock"

/* What one run or test starts. */
typedef struct {
    const char *jar;
    const char *folder; /* has its classes, and is all that it may read */
    const char *start, *checks;
} JavaProgram;

/* Left alone, a JVM takes its threads and its heap from the size of the machine, and its language
 * and encoding from the user. */
#define JVM_FLAGS                                                                                  \
    "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:CICompilerCount=1", "-XX:-UsePerfData",    \
        "-XX:-UseContainerSupport", "-XX:+DisableAttachMechanism", "-Xms16m", "-Xlog:disable",     \
        "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8", \
        "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Djava.io.tmpdir=.",                \
        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=3"

/* A repeat has another heap, another stack and other hash codes, in every thread. It passes over
 * System.gc(), which is only a hint. */
#define OWN_FLAGS "-Xmx512m"
#define REPEAT_FLAGS                                                                               \
    "-Xmx640m", "-XX:+DisableExplicitGC", "-Xss2m", "-XX:+UnlockExperimentalVMOptions",            \
        "-XX:hashCode=0"

/* The command may be a version manager's script, so the JVM says where it really is. Debian keeps
 * some of its files under /etc. */
static bool survey(Toolchain *toolchain, GError **error) {
    static const char *const parts[] = {"lib/modules", "lib/jvm.cfg", "lib/tzdb.dat",
                                        "conf/security/java.security", "conf/logging.properties"};
    const char *script = "\"$0\" -J-XshowSettings:properties -version 2>&1";
    g_autofree char *about =
        toolchain_ask(WORDS("/bin/sh", "-c", script, toolchain->command), error);
    g_auto(GStrv) found =
        about ? regex_find("(?s)java\\.home = ([^\\n]+).*java\\.version = ([\\d.]+)", about) : NULL;
    if (!found || number_in(found[2]) < 11) {
        if (about)
            g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN,
                        "it is not the compiler of Java 11 or later");
        return false;
    }
    g_autofree char *name = g_strconcat("Java ", found[2], NULL);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", found[2]);
    toolchain_learn(toolchain, "about", name);
    toolchain_learn(toolchain, "home", found[1]);
    toolchain_let_read(toolchain, found[1]);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *path = g_build_filename(found[1], parts[i], NULL);
        toolchain_depend_on(toolchain, path);
        toolchain_let_read(toolchain, path);
    }
    return true;
}

/* Tools other than `java` pass on to their JVM the flags that start with -J. */
static GPtrArray *tool_command(const Toolchain *toolchain, const char *tool) {
    GPtrArray *words = words_new();
    g_ptr_array_add(words, g_build_filename(toolchain_fact(toolchain, "home"), "bin", tool, NULL));
    for (const char *const *flag = WORDS(JVM_FLAGS); *flag; flag++)
        g_ptr_array_add(words, g_strconcat(g_str_equal(tool, "java") ? "" : "-J", *flag, NULL));
    return words;
}

static bool run_tool(Worker *worker, const Toolchain *toolchain, const char *tool,
                     const char *const *arguments) {
    g_autoptr(GPtrArray) words = tool_command(toolchain, tool);
    words_add_all(words, arguments);
    g_autoptr(Ending) ending = worker_build(worker, (Step){toolchain, .command = AS_WORDS(words)});
    return worker_expect_success(worker, toolchain, ending);
}

/* Returns the path of the shim's jar, which is built once for each toolchain. */
static char *shim_jar(Worker *worker, const Toolchain *toolchain) {
    char *jar = toolchain_path(toolchain, "runkey.jar", runner_source_digest);
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(toolchain->lock);
    if (g_file_test(jar, G_FILE_TEST_EXISTS))
        return jar;
    g_autofree char *folder = worker_path(worker, "runkey");
    g_mkdir_with_parents(folder, 0700);
    worker_write(worker, "runkey/Agent.java", runner_shim_java_Agent_java);
    worker_write(worker, "runkey/Build.java", runner_shim_java_Build_java);
    worker_write(worker, "runkey/Pauses.java", runner_shim_java_Pauses_java);
    worker_write(worker, "runkey/Tests.java", runner_shim_java_Tests_java);
    worker_write(worker, "runkey.mf", "Premain-Class: runkey.Agent\n");
    if (run_tool(worker, toolchain, "javac",
                 WORDS("-d", ".", "-XDstringConcat=inline", "runkey/Agent.java",
                       "runkey/Build.java", "runkey/Pauses.java", "runkey/Tests.java")) &&
        run_tool(worker, toolchain, "jar", WORDS("cfm0", "runkey.jar", "runkey.mf", "runkey")))
        worker_keep(worker, "runkey.jar", jar);
    return jar;
}

static char *test_folder(const Worker *worker, size_t test) {
    return g_strdup_printf("%s/tests/%zu", worker->build_folder, test);
}

static void write_tests(Worker *worker, const Job *job) {
    for (size_t i = 0; i < job->test_count; i++) {
        g_autofree char *folder = test_folder(worker, i + 1);
        g_autofree char *name = g_strdup_printf("tests/%zu/run", i + 1);
        g_mkdir_with_parents(folder, 0700);
        if (job->tests[i].run)
            worker_write(worker, name, job->tests[i].run);
    }
}

/* Returns the two lines of the plan that Build.java wrote, or NULL. */
static GStrv build(Worker *worker, const Job *job, const char *jar, Observation *seen) {
    g_autoptr(GPtrArray) words = tool_command(job->toolchain, "java");
    words_add(words, "-Xmx1g", "-cp", jar, "runkey.Build", "snippet.java", NULL);
    job_add_sources(job, words);
    worker_write(worker, "snippet.java", job->snippet.code);
    write_tests(worker, job);
    g_autofree char *messages = NULL;
    if (run_compiler(worker, job->toolchain, words, &messages, seen)) {
        g_autofree char *plan = worker_read(worker, "runkey.plan", NULL);
        return g_strsplit(plan ? plan : "\n", "\n", 2);
    }
    g_autofree char *detail = first_lines(messages, 20);
    g_autoptr(GPtrArray) errors =
        regex_find_all("(?m)^(?:test (\\d+)|snippet\\.java:(\\d+)):() error: (.*)", messages);
    observation_add_errors(seen, errors, detail);
    if (errors->len == 0)
        observation_blame_compiler(seen, 0, detail);
    return NULL;
}

/* The agent's ledger has a line as the snippet starts, and then any exception that left main.
 * One from the initializer of the first class is told only by the launcher. */
static void read_ending(const Execution *run, Observation *seen) {
    const Ending *ending = run->ending;
    g_autofree char *ledger = bytes_to_text(ending->ledger);
    g_autofree char *errors =
        regex_substitute("(?m)^\\tat \\S*\\$RunkeyTest\\d.*\\n", ending->error_text, "");
    g_autofree char *detail = first_lines(errors, 10);
    if (run->worker->test)
        bytes_replace(&seen->errors, g_bytes_new(errors, strlen(errors)));
    g_auto(GStrv) uncaught = regex_find("\\Astarted\\nuncaught (.*)", ledger);
    if (!uncaught && ending->exit_status == 1)
        uncaught = regex_find("(?m)Exception in thread \"main\" (.*)", ending->error_text);
    if (ending->breach)
        return;
    if (!*ledger)
        observation_find(seen, OUTCOME_BROKEN, 0, detail, "the JVM did not start");
    else if (ending->exit_status == OUT_OF_MEMORY &&
             strstr(ending->output_text, "Terminating due to java.lang.OutOfMemoryError"))
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "it filled the JVM's heap of 512 MiB");
    else if (uncaught)
        observation_find(seen, OUTCOME_CRASH, snippet_line_in(errors), detail, "uncaught %s",
                         uncaught[1]);
    else if (ending->exit_status &&
             regex_occurs("\\AError: .*(?i:main method|constructor)", detail))
        observation_find(seen, OUTCOME_UNMEASURED, 0, detail,
                         "Java cannot start it: it needs `public static void main(String[] args)`");
    else if (test_statements(run->worker) && !ending->signal)
        seen->left_early = !strstr(ledger, "ended");
}

static GPtrArray *run_command(const Job *job, const JavaProgram *program, const char *classes,
                              const char *const *flags) {
    GPtrArray *words = tool_command(job->toolchain, "java");
    words_add_all(words, flags);
    g_ptr_array_add(words, g_strconcat("-javaagent:", program->jar, NULL));
    words_add(words, "-XX:+ExitOnOutOfMemoryError", "-XX:-OmitStackTraceInFastThrow", "-cp", NULL);
    g_ptr_array_add(words, g_build_filename(program->folder, classes, NULL));
    words_add(words, program->start, NULL);
    return words;
}

/* The JVM's own threads read the clocks and the size of the machine all the time. */
static Executable executable_of(const Job *job, const JavaProgram *program,
                                const GPtrArray *command) {
    return (Executable){job->toolchain,
                        command->pdata[0],
                        AS_WORDS(command),
                        .readable = program->folder,
                        .runtime_effects = EFFECT_TIMER | EFFECT_CHANCE | EFFECT_TASKS,
                        .ledger = true,
                        .read = read_ending};
}

static void cross_check(Worker *worker, const Job *job, const JavaProgram *program,
                        Observation *seen) {
    g_autoptr(GPtrArray) again = run_command(job, program, "classes", WORDS(REPEAT_FLAGS));
    Executable java = executable_of(job, program, again);
    unsigned fewer = worker->test ? FEWER_IN_A_TEST : 1;
    unsigned runs = MAX((strstr(program->checks, "chance") ? REPEATS : FEW_REPEATS) / fewer, 1);
    check_repeats(worker, job, &java,
                  (Repeats){"repeat", runs, "RUNKEY_RUN", worker->test ? VARIES_IN_A_TEST : NULL},
                  seen);
    if (!strstr(program->checks, "threads"))
        return;
    g_autoptr(GPtrArray) paused = run_command(job, program, "paused", WORDS(REPEAT_FLAGS));
    java = executable_of(job, program, paused);
    check_repeats(worker, job, &java,
                  (Repeats){"shuffled schedule", SCHEDULES / fewer, "RUNKEY_RUN",
                            "the result depends on which thread runs first"},
                  seen);
}

static void run_program(Worker *worker, const Job *job, const JavaProgram *program,
                        Observation *seen) {
    if (!program->start || !*program->start) {
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "it compiles, but no top-level class has a `main` to run");
        return;
    }
    g_autoptr(GPtrArray) command = run_command(job, program, "classes", WORDS(OWN_FLAGS));
    const Executable java = executable_of(job, program, command);
    execute_own(worker, job, &java, seen);
    bool failed = worker->test && (seen->outcome != OUTCOME_OK || seen->left_early);
    if (!job->quick && !failed && seen->outcome != OUTCOME_UNMEASURED)
        cross_check(worker, job, program, seen);
}

static void run_test(Worker *worker, const Job *job, Observation *seen, void *data) {
    const JavaProgram *all = data;
    g_autofree char *folder = test_folder(worker, worker->test);
    g_autofree char *name = g_strdup_printf("tests/%u/start", worker->test);
    g_autofree char *start = worker_read(worker, name, NULL);
    run_program(worker, job, &(JavaProgram){all->jar, folder, start, all->checks}, seen);
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    seen->build = describe_build(job->toolchain, NULL, NULL);
    g_autofree char *jar = shim_jar(worker, job->toolchain);
    g_auto(GStrv) plan = build(worker, job, jar, seen);
    if (!plan)
        return;
    JavaProgram program = {jar, worker->build_folder, plan[0], plan[1]};
    if (job->test_count)
        observe_tests(worker, job, seen, run_test, &program);
    else
        run_program(worker, job, &program, seen);
}

static const LanguageSyntax syntax = {
    SLASH_COMMENT, "\"\"\"" UP_TO("\"\"\"") "|" C_STRING, "@\\w++",
    " abstract assert break case catch class continue default do else enum extends final finally"
    " for if implements import instanceof interface native new package private protected public"
    " record return static super switch synchronized this throw throws transient try var volatile"
    " while yield true false null ",
    " boolean byte char double float int long short void Integer Object String "};

const Language language_java = {
    .traits = {"java", "Java", .syntax = &syntax,
               .signs = "(?s)\\A(?=.*\\bclass\\b).*\\bvoid\\s+main\\s*\\(\\s*(final )?String\\b",
               .labels = "(?i)^(java|clike)$",
               .standard_error = "\\bSystem\\.err\\b|\\bprintStackTrace\\b"},
    .extensions = WORDS("java"),
    .compiler = "javac",
    .compilers = "javac",
    .asks = ASKS_BEHAVIOUR,
    .start_ms = START_MS,
    .sample = "class Sample {\n"
              "    public static void main(String[] args) { System.out.println(6 * 7); }\n"
              "}\n",
    .sample_output = "42",
    .replaceable = true,
    .probes_network = true,
    .survey = survey,
    .observe = observe,
};
