/* The cross-checks for Go. There is one compiler to ask, so what the language leaves open is tried
 * the other way in a rewritten program: runner/shim/go/rewrite.go makes those that apply. */
#include "runner/addresses.h"
#include "runner/languages/go/heap.h"

#include <string.h>

extern const char runner_shim_go_rewrite_go[], runner_shim_go_support_go[],
    runner_shim_go_displace_go[];

#define READ_ORDER                                                                                 \
    "the result depends on whether a variable is read before or after a call in the same "         \
    "statement, which Go leaves open"
#define RACE_CHECK "race detector"
#define MAP_ORDER "the result changes from run to run, as the order of a map does"

enum {
    /* A map of two entries comes out in the other order only one time in eight. */
    REPEATS_FOR_CHANCE = 100,
    REPEATS = 2,
    RACE_RUNS = 3,
    FIRST_WITH_GENERICS = 18,
};

typedef struct {
    const char *version;
    Repeats repeats;
    bool one_thread; /* on which a goroutine that yields really does let another run */
} GoRewrite;

static const GoRewrite experiments[] = {
    {"shuffles",
     .repeats = {"shuffled map order", REPEATS_FOR_CHANCE, "RUNKEY_SCHEDULE", .cause = MAP_ORDER}},
    {"pauses", .one_thread = true,
     .repeats = {"shuffled schedule", 24, "RUNKEY_SCHEDULE",
                 .cause = "the result depends on which goroutine runs first"}},
    {"early", .repeats = {"early read", 1, .cause = READ_ORDER}},
    {"late", .repeats = {"late read", 1, .cause = READ_ORDER}},
};

static const GoRewrite displacement = {
    "displaced", .one_thread = true,
    .repeats = {"other addresses", 1, .cause = "it prints an address"}};

static bool has_race_detector(Worker *worker, const Toolchain *toolchain, Observation *seen) {
    g_autoptr(GPtrArray) none = words_new();
    g_autofree char *library = go_library(worker, toolchain, none, true);
    if (!library)
        observation_skip_check(seen, RACE_CHECK,
                               "%s cannot build it. Install gcc, and a Go that has cgo",
                               toolchain->name);
    return library;
}

void go_built_clear(GoBuilt *built) {

    g_clear_pointer(&built->versions, g_hash_table_unref);
}

/* What was built for one test serves the rest. */
static bool is_built(const Worker *worker, const char *program) {
    g_autofree char *path = worker_path(worker, program);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void check_races(Worker *worker, const Job *job, Observation *seen) {
    g_autoptr(Observation) unbuilt = observation_new();
    const char *const *flags = (const char *const *)job->snippet.flags;
    if (!is_built(worker, "race"))
        g_free(go_build_job(worker, job, flags, true, "race", unbuilt));
    if (unbuilt->outcome != OUTCOME_OK) {
        observation_skip_check(seen, RACE_CHECK, "the program cannot be built for it: %s",
                               unbuilt->cause);
        return;
    }
    Executable racing = go_executable(job, "race", "once");
    racing.cross_check = racing.sanitized = true;
    for (int i = 0; i < RACE_RUNS && !observation_is_settled(seen); i++) {
        g_autoptr(Observation) run = execute_again(worker, job, &racing, NULL, seen);
        g_autofree char *errors = bytes_to_text(run->errors);
        if (run->outcome != OUTCOME_UNDEFINED && strstr(errors, "ThreadSanitizer")) {
            observation_skip_check(seen, RACE_CHECK, "it does not start with %s. %s",
                                   job->toolchain->name, sanitizer_cure("Try a newer Go"));
            return;
        }
        if (run->outcome == OUTCOME_UNDEFINED)
            observation_find(seen, run->outcome, run->line, run->detail, "%s", run->cause);
        observation_add_check(seen, RACE_CHECK, NULL);
        if (run->outcome == OUTCOME_TIMEOUT || outcome_is_cut_short(run->outcome))
            return;
    }
}

char *go_own_tool(Worker *worker, const Toolchain *toolchain, const char *name,
                  const char *source) {
    char *tool = toolchain_path(toolchain, name, source);
    if (g_file_test(tool, G_FILE_TEST_EXISTS))
        return tool;
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(toolchain->lock);
    if (!g_file_test(tool, G_FILE_TEST_EXISTS)) {
        g_autoptr(Observation) unbuilt = observation_new();
        g_free(go_build(worker, toolchain, (Unit){.source = source}, name, unbuilt));
        worker_keep(worker, name, tool);
    }
    return tool;
}

/* The source of each version of the program, by its name. */
static GHashTable *rewrite(Worker *worker, const Job *job, Observation *seen) {
    g_autofree char *tool =
        go_own_tool(worker, job->toolchain, "rewrite", runner_shim_go_rewrite_go);
    g_autofree char *source = go_probed_source(job);
    g_autoptr(Ending) ending =
        worker_build(worker, (Step){job->toolchain, WORDS(tool), .input = source});
    GHashTable *versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!ending_is_success(ending)) {
        observation_find(seen, OUTCOME_BROKEN, 0, NULL, "it cannot be read for the cross-checks");
        return versions;
    }
    size_t size;
    const char *output = g_bytes_get_data(ending->output, &size);
    for (size_t at = 0; at < size; at += strnlen(output + at, size - at) + 1) {
        g_autofree char *version = g_strndup(output + at, size - at);
        size_t length = strcspn(version, "\n");
        g_hash_table_replace(versions, g_strndup(version, length),
                             g_strdup(version + length + (version[length] != '\0')));
    }
    return versions;
}

/* What the rewritten code calls is generic. Up to Go 1.21, a later -lang changes no meaning. */
static GPtrArray *flags_with_generics(const Job *job) {
    GPtrArray *flags = words_new();
    for (char **flag = job->snippet.flags; flag && *flag; flag++) {
        g_auto(GStrv) version = regex_find("-lang=go1\\.(\\d+)", *flag);
        bool older = version && number_in(version[1]) < FIRST_WITH_GENERICS;
        words_add(flags, older ? "-lang=go1.18" : *flag, NULL);
    }
    return flags;
}

static void check_version(Worker *worker, const Job *job, Unit unit, const GoRewrite *experiment,
                          Observation *seen) {
    if (observation_is_settled(seen) || seen->own_outcome == OUTCOME_VARIES ||
        seen->own_outcome == OUTCOME_TIMEOUT)
        return;
    g_autoptr(GPtrArray) flags = flags_with_generics(job);
    g_autoptr(Observation) unbuilt = observation_new();
    g_autofree char *starter = go_starter(job, false);
    unit.flags = AS_WORDS(flags);
    unit.last = starter;
    if (!is_built(worker, experiment->version))
        g_free(go_build(worker, job->toolchain, unit, experiment->version, unbuilt));
    if (unbuilt->outcome != OUTCOME_OK) {
        observation_find(seen, OUTCOME_BROKEN, 0, unbuilt->detail,
                         "it cannot be built for a cross-check (%s): %s", experiment->repeats.name,
                         unbuilt->cause);
        return;
    }
    Executable version = go_executable(job, experiment->version, NULL);
    const char *const *one_thread = WORDS("GOTRACEBACK=crash", "GOMAXPROCS=1");
    if (experiment->one_thread)
        version.environment = one_thread;
    check_repeats(worker, job, &version, experiment->repeats, seen);
}

GPtrArray *go_other_flags(const Job *job) {
    GPtrArray *flags = words_new();
    bool optimised = true;
    for (char **flag = job->snippet.flags; flag && *flag; flag++) {
        optimised &= !g_str_equal(*flag, "-N");
        if (g_str_has_prefix(*flag, "-lang="))
            words_add(flags, *flag, NULL);
    }
    if (optimised)
        words_add(flags, "-N", "-l", NULL);
    return flags;
}

static void check_other_level(Worker *worker, const Job *job, const Shared *shared,
                              Observation *seen) {
    g_autoptr(GPtrArray) flags = go_other_flags(job);
    Executable executable = go_executable(job, "other", NULL);
    const char *const *arguments = WORDS("./snippet", shared ? shared->other : NULL);
    g_autoptr(Observation) other = observation_new();
    executable.cross_check = true;
    if (shared && *shared->other) {
        executable.path = shared->path;
        executable.arguments = arguments;
    } else if (!is_built(worker, "other")) {
        g_free(go_build_job(worker, job, AS_WORDS(flags), false, "other", other));
    }
    if (other->outcome == OUTCOME_OK) {
        observation_free(other);
        other = execute_again(worker, job, &executable, NULL, seen);
    }
    g_autofree char *check = describe_build(job->toolchain, AS_WORDS(flags), NULL);
    compare_result(seen, other, check, BETWEEN_BUILDS, "the result changes with optimisation");
}

/* Before Go 1.26 the heap starts at the same address in every run, so no repeat shows this. */
static void check_addresses(Worker *worker, const Job *job, Observation *seen) {
    g_autofree char *output = bytes_to_text(seen->output);
    Unit unit = {job->snippet.code, .first = runner_shim_go_displace_go};
    if (regex_occurs("(?i)0x[0-9a-f]{5}|c0[0-9a-f]{8}|82463\\d{7}", output))
        check_version(worker, job, unit, &displacement, seen);
}

static void check_chance(Worker *worker, const Job *job, const Executable *own,
                         GHashTable *versions, Observation *seen) {
    bool chance = g_hash_table_contains(versions, "chance");
    Repeats repeats = {"repeat",
                       !job_is_behavioural(job) ? 1 + chance * REPEATS
                       : chance                 ? REPEATS_FOR_CHANCE
                                                : REPEATS,
                       .cause = g_hash_table_contains(versions, "shuffles") ? MAP_ORDER : NULL};
    check_repeats(worker, job, own, repeats, seen);
}

/* The rewriter reads only one file, so a module is repeated as if chance may enter it. The race
 * detector's build is slow, and is spared where no code of the module can start a goroutine. */
static void check_module(Worker *worker, const Job *job, const Executable *own, Observation *seen) {
    bool concurrent = false;
    for (char **file = job->snippet.files; *file && !concurrent; file += 2) {
        g_autofree char *code = source_skeleton(file[1]);
        concurrent =
            g_str_has_suffix(*file, ".go") && regex_occurs("\\bgo\\b|\\.(Go|AfterFunc)\\(", code);
    }
    if (concurrent && has_race_detector(worker, job->toolchain, seen))
        check_races(worker, job, seen);
    Repeats repeats = {"repeat",
                       .runs = job_is_behavioural(job) ? REPEATS_FOR_CHANCE : 1 + REPEATS};
    check_repeats(worker, job, own, repeats, seen);
    if (job_is_behavioural(job) && !observation_is_settled(seen) && seen->outcome != OUTCOME_VARIES)
        check_other_level(worker, job, NULL, seen);
}

void go_cross_check(Worker *worker, const Job *job, GoBuilt *built, Observation *seen) {
    const Executable *own = built->own;
    if (observation_is_settled(seen))
        return;
    if (job->snippet.package) {
        check_module(worker, job, own, seen);
        return;
    }
    if (!built->versions)
        built->versions = rewrite(worker, job, seen);
    GHashTable *versions = built->versions;
    if (g_hash_table_contains(versions, "pauses") &&
        has_race_detector(worker, job->toolchain, seen))
        check_races(worker, job, seen);
    check_chance(worker, job, own, versions, seen);
    if (!job_is_behavioural(job))
        return;
    check_addresses(worker, job, seen);
    for (size_t i = 0; i < G_N_ELEMENTS(experiments); i++) {
        Unit unit = {g_hash_table_lookup(versions, experiments[i].version),
                     .first = runner_shim_go_support_go};
        if (unit.source)
            check_version(worker, job, unit, &experiments[i], seen);
    }
    if (!observation_is_settled(seen) && seen->outcome != OUTCOME_VARIES)
        check_other_level(worker, job, built->shared, seen);
}
