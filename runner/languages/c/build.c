/* Building a C or C++ program with the parts of the shim that it needs. */
#include "runner/languages/c/link.h"
#include "runner/languages/c/precompiled.h"
#include "runner/languages/c/probe.h"

#include <string.h>
#include <sys/stat.h>

extern const char runner_shim_c_ledger_h[], runner_shim_c_shim_h[], runner_shim_c_streams_c[],
    runner_shim_c_entry_c[], runner_shim_c_heap_c[], runner_shim_c_calls_c[],
    runner_shim_c_storage_c[], runner_shim_c_shuffle_c[], runner_shim_c_watch_c[],
    runner_shim_c_watch_h[], runner_shim_c_blocks_c[], runner_shim_c_blocks_h[],
    runner_shim_c_host_c[];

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

/* The last flag of the job's that starts so, or NULL. */
static const char *flag_starting(const Job *job, const char *prefix) {
    const char *last = NULL;
    for (char **flag = job->snippet.flags; flag && *flag; flag++)
        last = g_str_has_prefix(*flag, prefix) ? *flag : last;
    return last;
}

bool c_is_optimised(const Job *job) {
    const char *level = flag_starting(job, "-O");
    return level && !g_str_equal(level, "-O0");
}

const char *c_standard(const Job *job) {
    const char *standard = flag_starting(job, "-std=");
    return standard ? standard : c_language(job->toolchain)->standard;
}

bool c_chose_rules(const Job *job) {
    return job->snippet.dialect != DIALECT_STANDARD || flag_starting(job, "-std=");
}

void c_add_flags(GPtrArray *flags, const Job *job) {
    if (!flag_starting(job, "-std="))
        words_add(flags, c_language(job->toolchain)->standard, NULL);
    if (!flag_starting(job, "-O"))
        words_add(flags, "-O0", NULL);
    words_add_all(flags, (const char *const *)job->snippet.flags);
}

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
    /* The watch has a variable for each thread, and also goes into shared objects. */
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

/* From gcc 14 and clang 15 on, some old C that drew a warning is an error. No verdict may change
 * with that, so the errors are made warnings again. */
static void allow_old_code(GPtrArray *command, const Toolchain *toolchain) {
    if (c_language(toolchain)->is_cpp)
        return;
    if (c_is_clang(toolchain))
        words_add(command, "-Wno-error=implicit-int", "-Wno-error=implicit-function-declaration",
                  "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", NULL);
    else if (number_in(toolchain->version) >= 14)
        words_add(command, "-fpermissive", NULL);
}

/* -pedantic-errors without -Wpedantic makes an error of each constraint violation that a compiler
 * would only warn of, and leaves GNU extensions alone. Neither changes the code. */
static void add_rigour(GPtrArray *command, const Job *job, Build build) {
    if (build.rigour == RIGOUR_STANDARD)
        words_add(command, "-pedantic-errors",
                  c_is_clang(build.toolchain) ? "-Wno-strict-prototypes" : NULL, NULL);
    else if (build.rigour == RIGOUR_USUAL && job->snippet.dialect == DIALECT_STANDARD)
        words_add(command, "-pedantic-errors", "-Wno-pedantic", NULL);
    else
        allow_old_code(command, build.toolchain);
    words_add(command, "-Wno-main", NULL);
}

/* Those that ask for a warning come before the build's own, which may take one back. */
static void add_diagnostic_flags(GPtrArray *command, const Job *job, const Toolchain *toolchain) {
    if (c_is_clang(toolchain))
        words_add(command, "-Wno-main-return-type", "-fno-caret-diagnostics", NULL);
    else
        words_add(command, "-fno-diagnostics-show-caret", "-fdiagnostics-column-unit=byte", NULL);
    /* Older C may call printf undeclared, and any C may have a variable called index. */
    if (c_is_clang(toolchain) && regex_occurs("(?m)(89|90)$", c_standard(job)))
        words_add(command, "-Wno-implicit-function-declaration", NULL);
    if (c_is_clang(toolchain))
        words_add(command, "-fno-builtin-index", NULL);
    if (!job->quick)
        words_add(command, "-Wformat", "-Wsequence-point", "-Wuninitialized", "-Warray-bounds",
                  "-Wdate-time", NULL);
    if (!job->quick && c_is_clang(toolchain) && number_in(toolchain->version) >= 13)
        words_add(command, "-Wreserved-identifier", "-Wno-reserved-macro-identifier", NULL);
    if (job->snippet.dialect == DIALECT_EXAM)
        c_add_exam_flags(command, toolchain);
}

static void add_shims(Worker *worker, GPtrArray *command, Build build) {
    for (size_t part = 0; part < G_N_ELEMENTS(shims); part++)
        if (build.shims & 1U << part)
            g_ptr_array_add(command, shim_object(worker, build.toolchain, part));
    if (build.shims & SHIM_ENTRY)
        words_add(command, "--wrap=main", NULL);
    for (size_t i = 0; build.shims & SHIM_WATCH && i < G_N_ELEMENTS(watched); i++)
        g_ptr_array_add(command, g_strconcat("--wrap=", watched[i], NULL));
}

bool c_compile(Worker *worker, const Job *job, Build build, const char *const *then,
               char **messages, Observation *seen) {
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, build.toolchain->command, "-pipe", NULL);
    c_add_flags(command, job);
    add_rigour(command, job, build);
    add_diagnostic_flags(command, job, build.toolchain);
    words_add_all(command, build.flags);
    c_add_probe_flags(command, build);
    words_add(command, build.source ? build.source : c_language(build.toolchain)->file, NULL);
    words_add_all(command, then);
    return precompiled_run(worker, job, build, command, messages, seen);
}

static bool link_by_driver(Worker *worker, const Job *job, Build build, const char *const *inputs,
                           char **messages, Observation *seen) {
    g_autoptr(GPtrArray) link = words_new();
    build.source = *inputs++;
    for (; *inputs; inputs++)
        words_add(link, "-Xlinker", *inputs, NULL);
    words_add(link, "-o", build.program, "-lm", NULL);
    return c_compile(worker, job, build, AS_WORDS(link), messages, seen);
}

/* The compiler's warnings are kept unless the link fails. */
static bool link_objects(Worker *worker, const Job *job, Build build, const char *const *objects,
                         char **messages, Observation *seen) {
    g_autoptr(GPtrArray) inputs = words_new();
    words_add_all(inputs, objects);
    add_shims(worker, inputs, build);
    if (c_link_directly(worker, job, build, AS_WORDS(inputs)))
        return true;
    if (build.hosted)
        return false;
    g_autofree char *complaint = NULL;
    if (link_by_driver(worker, job, build, AS_WORDS(inputs), &complaint, seen))
        return true;
    if (messages) {
        g_free(*messages);
        *messages = g_steal_pointer(&complaint);
    }
    return false;
}

GPtrArray *c_sources(const Job *job) {
    GPtrArray *sources = words_new();
    words_add(sources, c_language(job->toolchain)->file, NULL);
    job_add_sources(job, sources);
    return sources;
}

static bool build_by_objects(Worker *worker, const Job *job, Build build, char **messages,
                             Observation *seen) {
    g_autoptr(GPtrArray) sources = c_sources(job), objects = words_new();
    g_autoptr(GString) all = g_string_new(NULL);
    bool compiled = true;
    for (unsigned i = 0; compiled && i < sources->len; i++) {
        Build one = build;
        if (!g_str_equal(sources->pdata[i], build.unit ? build.unit : sources->pdata[0]))
            one.source = sources->pdata[i];
        char *object = i ? g_strdup_printf(FURTHER_OBJECT, i) : g_strdup(OBJECT_FILE);
        g_ptr_array_insert(objects, build.reversed ? 0 : -1, object);
        g_autofree char *said = NULL;
        compiled = c_compile(worker, job, one, WORDS("-c", "-o", object), &said, seen);
        g_string_append(all, said);
    }
    if (messages) {
        g_free(*messages);
        *messages = g_strdup(all->str);
    }
    return compiled && link_objects(worker, job, build, AS_WORDS(objects), messages, seen);
}

bool c_build(Worker *worker, const Job *job, Build build, char **messages, Observation *seen) {
    bool built = build_by_objects(worker, job, build, messages, seen);
    g_autofree char *path = worker_path(worker, build.program);
    /* The confinement lets no linker change a file's mode. */
    return built && chmod(path, 0700) == 0;
}

static bool make_host(Worker *worker, const Toolchain *toolchain, const char *flag,
                      const char *path) {
    const Job job = {toolchain, .quick = true};
    const Build build = {toolchain, "trial.c", "trial", .flags = WORDS(flag)};
    g_autoptr(Observation) seen = observation_new();
    worker_write(worker, build.source, runner_shim_c_host_c);
    if (!c_build(worker, &job, build, NULL, seen))
        return false;
    const Executable trial = {toolchain, build.program,
                              .environment = WORDS("ASAN_OPTIONS=detect_leaks=0"),
                              .cross_check = true, .sanitized = true};
    g_autoptr(Observation) run = execute_again(worker, &job, &trial, NULL, seen);
    if (run->outcome != OUTCOME_OK || run->exit_status != 0)
        return false;
    worker_keep(worker, build.program, path);
    return !worker->error;
}

static char *host_path(const Toolchain *toolchain, const char *flag) {
    g_autofree char *key = g_strconcat(flag, runner_shim_c_host_c, NULL);
    return toolchain_path(toolchain, "host", key);
}

/* Only success is remembered, so that a passing fault does not weaken the checks for good. */
bool c_can_sanitize(Worker *worker, const Toolchain *toolchain, const char *flag) {
    g_autofree char *host = host_path(toolchain, flag);
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(toolchain->lock);
    return g_file_test(host, G_FILE_TEST_EXISTS) || make_host(worker, toolchain, flag, host);
}

/* gcc's runtimes are shared libraries already. */
char *c_host(Build build) {
    const char *const *flag = build.flags;
    while (flag && *flag && !g_str_has_prefix(*flag, "-fsanitize="))
        flag++;
    if (!flag || !*flag || !c_is_clang(build.toolchain))
        return NULL;
    g_autofree char *host = host_path(build.toolchain, *flag);
    return g_file_test(host, G_FILE_TEST_EXISTS) ? g_steal_pointer(&host) : NULL;
}

Executable c_executable(const Job *job, Build build) {
    /* Each list's tail, without the first word, is the list for a run that is not traced. */
    static const char *const environments[][3] = {
        [BUFFERING_LINE] = {"RUNKEY_TRACE=1"},
        [BUFFERING_NONE] = {"RUNKEY_TRACE=1", "RUNKEY_BUFFERING=none"},
        [BUFFERING_FULL] = {"RUNKEY_TRACE=1", "RUNKEY_BUFFERING=full"},
    };
    bool traced = job->counted || (!job->quick && job_counts_heap(job));
    return (Executable){build.toolchain, build.program,
                        .environment = environments[job->snippet.buffering] + !traced,
                        .ledger = build.shims & SHIM_ENTRY,
                        .read = build.shims & SHIM_ENTRY ? c_read_ledger : NULL};
}
