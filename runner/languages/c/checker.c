/* Making and running the builds of the cross-checks, and holding each against the job's own. */
#include "runner/languages/c/checker.h"

#include "runner/sharing.h"

#include <stdio.h>

typedef struct {
    char *program;        /* NULL if it could not be made */
    Observation *failure; /* why not */
    char *messages;
} MadeBuild;

struct Rehearsal {
    char *folder;
    GHashTable *builds;
    GPtrArray *trees;
};

static void made_build_free(void *data) {
    MadeBuild *made = data;
    g_free(made->program);
    observation_free(made->failure);
    g_free(made->messages);
    g_free(made);
}

static GHashTable *builds_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, made_build_free);
}

Checker *checker_new(Worker *worker, const Job *job, const Executable *own, const char *messages,
                     Observation *whole) {
    Checker checker = {worker,
                       job,
                       own,
                       whole,
                       whole,
                       builds_new(),
                       builds_new(),
                       .symbols = c_read_symbols(worker, job),
                       .messages = g_string_new(messages)};
    checker.why_alone = c_why_alone(worker, checker.symbols);
    checker.may_share = !checker.why_alone;
    return g_memdup2(&checker, sizeof checker);
}

void checker_free(Checker *checker) {
    if (!checker->worker->job->quick)
        sharing_count(checker->why_alone);
    g_hash_table_unref(checker->builds);
    g_hash_table_unref(checker->ready);
    g_clear_pointer(&checker->trees, g_ptr_array_unref);
    g_free(checker->symbols);
    g_string_free(checker->messages, true);
    g_free(checker);
}

Rehearsal *rehearsal_new(Worker *spare, const Job *job, char *symbols, void (*check)(Checker *)) {
    g_autoptr(Observation) unused = observation_new();
    g_autoptr(GString) messages = g_string_new(NULL);
    g_autoptr(GHashTable) none = builds_new();
    Checker checker = {spare,
                       job,
                       .whole = unused,
                       .seen = unused,
                       .builds = builds_new(),
                       .ready = none,
                       .symbols = symbols,
                       .messages = messages,
                       .rehearsing = true};
    check(&checker);
    Rehearsal rehearsal = {spare->build_folder, checker.builds, checker.trees};
    return g_memdup2(&rehearsal, sizeof rehearsal);
}

void rehearsal_free(void *data) {
    Rehearsal *rehearsal = data;
    g_hash_table_unref(rehearsal->builds);
    g_clear_pointer(&rehearsal->trees, g_ptr_array_unref);
    g_free(rehearsal);
}

void checker_adopt(Checker *checker, Rehearsal *rehearsal) {
    if (!rehearsal)
        return;
    if (!checker->trees)
        checker->trees = g_steal_pointer(&rehearsal->trees);
    GHashTableIter each;
    g_hash_table_iter_init(&each, rehearsal->builds);
    for (void *key, *value; g_hash_table_iter_next(&each, &key, &value);) {
        MadeBuild *made = value;
        g_autofree char *name = made->program;
        made->program = name ? g_build_filename(rehearsal->folder, name, NULL) : NULL;
        g_hash_table_iter_steal(&each);
        g_hash_table_insert(checker->ready, key, made);
    }
}

/* A rewritten source has one name, whatever the edits. */
static char *identify(const Checker *checker, Build build) {
    g_autofree char *text = build.source ? worker_read(checker->worker, build.source, NULL) : NULL;
    g_autofree char *command = describe_build(build.toolchain, build.flags, WORDS(build.unit));
    return g_strdup_printf("%s %u %d %d %d\n%s", command, build.shims, build.rigour, build.reversed,
                           build.hosted, text ? text : "");
}

/* Moves a rehearsal's build to where the check would have made it. NULL if there is none. */
static MadeBuild *take_ready(Checker *checker, const char *key, const char *name) {
    MadeBuild *made = g_hash_table_lookup(checker->ready, key);
    g_autofree char *path = worker_path(checker->worker, name), *its_key = NULL;
    if (!made || (made->program && rename(made->program, path) != 0))
        return NULL;
    g_hash_table_steal_extended(checker->ready, key, (void **)&its_key, NULL);
    if (made->program) {
        g_free(made->program);
        made->program = g_strdup(name);
    }
    return made;
}

static MadeBuild *build_now(Checker *checker, Build build) {
    MadeBuild *made = g_new0(MadeBuild, 1);
    made->failure = observation_new();
    if (c_build(checker->worker, checker->job, build, &made->messages, made->failure))
        made->program = g_strdup(build.program);
    else
        c_read_errors(made->messages, made->failure);
    return made;
}

static MadeBuild *make_build(Checker *checker, const char *key, Build build) {
    g_autofree char *name = g_strdup_printf("other-%u", g_hash_table_size(checker->builds));
    build.program = name;
    MadeBuild *made = take_ready(checker, key, name);
    if (!made)
        made = build_now(checker, build);
    if (made->program) {
        g_string_append(checker->messages, made->messages);
        c_read_warnings(checker->job, made->messages, PROOF, checker->whole);
    }
    return made;
}

const char *checker_build(Checker *checker, Build build, Observation *failure) {
    g_autofree char *key = identify(checker, build);
    MadeBuild *made = g_hash_table_lookup(checker->builds, key);
    if (!made) {
        made = make_build(checker, key, build);
        g_hash_table_insert(checker->builds, g_steal_pointer(&key), made);
    }
    const Observation *why = made->failure;
    if (!made->program && failure)
        observation_find(failure, why->outcome, why->line, why->detail, "%s", why->cause);
    return made->program;
}

/* Whether another build has to give the job's answer, and not only be free of faults. Calls are
 * counted as the source has them, so no build may change their number. */
static bool must_agree(const Checker *checker) {
    return !checker->rehearsing && !checker->overflowed &&
           checker->seen->own_outcome != OUTCOME_UNMEASURED &&
           (job_is_behavioural(checker->job) || job_counts_calls(checker->job));
}

#define SANITIZER_OPTIONS                                                                          \
    "halt_on_error=1:abort_on_error=1:allocator_may_return_null=1:allow_addr2line=1"

/* A sanitizer takes ten times as long to name a report's frames as c_name_frames() does. */
#define UNNAMED_FRAMES "symbolize=0:"

const char *const c_sanitizer_environment[] = {
    "ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=1:detect_invalid_pointer_pairs=1:"
    "max_malloc_fill_size=1048576:" UNNAMED_FRAMES SANITIZER_OPTIONS,
    "UBSAN_OPTIONS=" UNNAMED_FRAMES SANITIZER_OPTIONS,
    "MSAN_OPTIONS=" UNNAMED_FRAMES SANITIZER_OPTIONS,
    "TSAN_OPTIONS=report_thread_leaks=0:atexit_sleep_ms=0:detect_deadlocks=0:"
    "report_signal_unsafe=0:" SANITIZER_OPTIONS,
    NULL,
};

OtherBuild checker_plan(const Checker *checker, const Toolchain *toolchain,
                        const char *const *flags, bool sanitized) {
    const Job *job = checker->job;
    unsigned shims = job_counts_calls(job) ? c_shims(job) : c_bare_shims(job);
    Build build = {toolchain, .flags = flags, .shims = shims | (sanitized ? SHIM_WATCH : 0),
                   .rigour = c_chose_rules(job) ? RIGOUR_USUAL : RIGOUR_COMPILER};
    return (OtherBuild){build, .sanitized = sanitized};
}

void other_build_clear(OtherBuild *other) {
    g_clear_pointer(&other->path, g_free);
    g_clear_pointer(&other->selector, g_free);
}

Observation *checker_rerun(Checker *checker, const OtherBuild *other, const char *variable) {
    if (checker->rehearsing)
        return observation_new();
    Build build = other->build;
    build.program = other->path;
    Executable executable = c_executable(checker->job, build);
    g_autoptr(GPtrArray) environment = words_new();
    words_add_all(environment, executable.environment);
    words_add_all(environment, other->sanitized ? c_sanitizer_environment : NULL);
    words_add(environment, other->selector, NULL);
    g_autofree char *host = build.hosted ? c_host(build) : NULL;
    g_autofree char *hosted = worker_path(checker->worker, other->path);
    if (host) {
        executable.path = host;
        executable.readable = hosted;
        g_ptr_array_add(environment, g_strconcat("RUNKEY_HOSTED=", hosted, NULL));
    }
    executable.environment = AS_WORDS(environment);
    executable.cross_check = true;
    executable.sanitized = other->sanitized;
    executable.read = build.shims & SHIM_WATCH ? c_read_sanitizer : executable.read;
    return execute_again(checker->worker, checker->job, &executable, variable, checker->seen);
}

static Observation *leave_alone(Checker *checker, const char *why) {
    if (!checker->why_alone)
        checker->why_alone = why;
    return NULL;
}

/* A run that met one of the library's choices goes on to further runs, which can find a fault. */
Observation *checker_try_shared(Checker *checker, OtherBuild *other) {
    g_autofree char *key = identify(checker, other->build);
    if (!checker->may_share || g_hash_table_contains(checker->builds, key))
        return NULL;
    if (checker->seen->outcome != OUTCOME_OK)
        return leave_alone(checker, "it crashes, does not end, or varies");
    g_auto(OtherBuild) shared = {other->build, .sanitized = other->sanitized};
    if (!job_counts_calls(checker->job))
        shared.build.shims &= SHIM_STREAMS | SHIM_WATCH;
    const char *obstacle = c_find_shared(checker->worker, &shared);
    if (obstacle)
        return leave_alone(checker, obstacle);
    g_autoptr(Observation) run = checker_rerun(checker, &shared, NULL);
    if (run->outcome != OUTCOME_OK || checker_differs(checker, run))
        return leave_alone(checker, "a shared run found a fault or a difference");
    if (!g_bytes_equal(run->errors, checker->seen->errors))
        return leave_alone(checker, "it uses rand or qsort, or its standard error differs");
    return g_steal_pointer(&run);
}

Observation *checker_try_alone(Checker *checker, OtherBuild *other) {
    g_autoptr(Observation) failure = observation_new();
    other_build_clear(other);
    other->path = g_strdup(checker_build(checker, other->build, failure));
    return other->path ? checker_rerun(checker, other, NULL) : g_steal_pointer(&failure);
}

/* Code in a shared object lies elsewhere, and cannot replace the library's malloc. So such a run
 * can only clear a snippet, and all else is left to an ordinary program. */
static Observation *try_hosted(Checker *checker, OtherBuild *other) {
    g_autofree char *host = c_host(other->build);
    if (!host || checker->seen->outcome != OUTCOME_OK)
        return NULL;
    other->build.hosted = true;
    g_autoptr(Observation) run = checker_try_alone(checker, other);
    other->build.hosted = run->outcome == OUTCOME_OK && !checker_differs(checker, run);
    return other->build.hosted ? g_steal_pointer(&run) : NULL;
}

Observation *checker_try(Checker *checker, OtherBuild *other) {
    Observation *cleared = checker_try_shared(checker, other);
    if (!cleared)
        cleared = try_hosted(checker, other);
    return cleared ? cleared : checker_try_alone(checker, other);
}

Observation *checker_try_flags(Checker *checker, const Toolchain *toolchain,
                               const char *const *flags) {
    g_auto(OtherBuild) other = checker_plan(checker, toolchain, flags, false);
    return checker_try(checker, &other);
}

bool checker_differs(const Checker *checker, const Observation *run) {
    return must_agree(checker) && !results_agree(checker->seen, run);
}

void checker_weigh(Checker *checker, const Observation *other, const char *check,
                   const char *cause) {
    bool counts = other->outcome == OUTCOME_UNDEFINED || outcome_is_cut_short(other->outcome);
    if (counts || must_agree(checker))
        compare_result(checker->seen, other, check, BETWEEN_BUILDS, cause);
    else
        observation_add_check(checker->seen, check, NULL);
}

void checker_weigh_experiment(Checker *checker, const Observation *run, const char *check,
                              const char *cause) {
    checker->explained |= checker->seen->outcome != OUTCOME_VARIES && checker_differs(checker, run);
    checker_weigh(checker, run, check, cause);
}

/* The job's own compiler if it can, so that a difference is the sanitizer's alone. */
const Toolchain *checker_sanitizing(const Checker *checker, const char *flag) {
    const Toolchain *own = checker->job->toolchain;
    if (c_can_sanitize(checker->worker, own, flag))
        return own;
    return own->partner && c_can_sanitize(checker->worker, own->partner, flag) ? own->partner
                                                                               : NULL;
}
