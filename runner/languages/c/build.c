/* Compiling and linking a C or C++ program. */
#include "runner/languages/c/link.h"
#include "runner/languages/c/precompiled.h"
#include "runner/languages/c/probe.h"

#include <string.h>
#include <sys/stat.h>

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

/* These come before the build's own flags, which may turn a warning off again. */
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
    c_add_shims(worker, inputs, build);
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
