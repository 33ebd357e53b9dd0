/* Running the builds of the cross-checks, and comparing each run with the job's own. */
#include "runner/languages/c/checker.h"

#include "runner/sharing.h"

Checker *checker_new(Worker *worker, const Job *job, const Executable *own, const char *messages,
                     Observation *whole) {
    Checker checker = {worker,
                       job,
                       own,
                       whole,
                       whole,
                       checker_builds_new(),
                       checker_builds_new(),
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

/* Whether another build has to give the job's answer, and not only be free of faults. Calls are
 * counted as the source has them, so no build may change their number. */
static bool must_agree(const Checker *checker) {
    return !checker->rehearsing && !checker->overflowed &&
           checker->seen->own_outcome != OUTCOME_UNMEASURED &&
           (job_is_behavioural(checker->job) || job_counts_calls(checker->job));
}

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

/* The watch shim writes to standard error when a program calls rand or qsort. That program needs
 * further runs, which can find a fault, so they must be of a build of its own. */
Observation *checker_try_shared(Checker *checker, OtherBuild *other) {
    if (!checker->may_share || checker_has_built(checker, other->build))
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

/* Code in a shared object has other addresses, and cannot replace the library's malloc. So a fault
 * or a difference in this run is not believed until an ordinary program shows it too. */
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
