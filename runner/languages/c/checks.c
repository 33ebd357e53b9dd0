/* The cross-checks for C and C++. No single one finds every unsound program:
 *
 *   warnings          what no run shows, such as i++ + ++i
 *   types             an external name that two files declare differently
 *   ASan and UBSan    bad accesses and arithmetic, with memory filled with a pattern; and, through
 *                     the watch shim, what glibc forgives and what it is free to choose
 *   TSan              data races, where there are threads
 *   a repeat          addresses, clocks and stale memory, on a dirty stack and heap
 *   other schedules   order among processes and threads
 *   another level     what the optimiser assumes cannot happen, and copies that it may leave out
 *   a rewritten copy  order of evaluation, and faults that no sanitizer sees
 *   another link      in C++, the order in which files are initialised
 *   another compiler  its own choices; and, under clang's MSan, branches on unset values
 *
 * Which checks a program needs is read from its symbols, never from its text. Proof of undefined
 * behaviour ends the checks. A difference does not, since its cause may yet turn out to be
 * undefined behaviour. */
#include "runner/languages/c/checker.h"

#include <signal.h>
#include <string.h>

#define THREAD "-fsanitize=thread"
#define IMPORTS(names) "(?m)^imports (" names ")$"

/* A sanitizer's own code makes gcc see reads of unset values that are not there. */
#define SANITIZED "-O0", DEBUG_INFO, "-Wno-uninitialized", "-U_FORTIFY_SOURCE"

extern const char runner_shim_c_fence_h[];

enum { SCHEDULES = 12, REPEATS_OF_CHANCE = 32 };

static bool has_symbol(const Checker *checker, const char *pattern) {
    return regex_occurs(pattern, checker->symbols);
}

static bool has_threads(const Checker *checker) {
    return has_symbol(checker, IMPORTS("pthread_create|thrd_create|.*_M_start_thread.*"));
}

static bool is_cpp(const Checker *checker) {
    return c_language(checker->job->toolchain)->is_cpp;
}

static void note_overflow(Checker *checker, const Observation *sanitized) {
    Observation *seen = checker->seen;
    checker->overflowed = true;
    if (seen->outcome == OUTCOME_CRASH && seen->signal == SIGSEGV) {
        g_free(seen->cause);
        seen->cause = g_strdup(STACK_OVERFLOW);
        seen->line = sanitized->line;
    }
}

#define RANDOM_NUMBERS "the result depends on which numbers rand gives"

/* What the watch shim can choose the other way. */
static const struct {
    const char *variable, *check, *cause;
} choices[] = {
    {"RUNKEY_OTHER=rand", "another rand", RANDOM_NUMBERS},
    {"RUNKEY_OTHER=rand-again", "another rand", RANDOM_NUMBERS},
    {"RUNKEY_OTHER=qsort", "another qsort",
     "the result depends on the order in which qsort compares elements, or leaves equal ones"},
    {"RUNKEY_OTHER=malloc", "another malloc",
     "the result depends on whether malloc gives a null pointer for 0 bytes"},
};

static void check_library(Checker *checker, OtherBuild *watched, const Observation *first) {
    g_autofree char *notes = bytes_to_text(first->errors);
    for (size_t i = 0; i < G_N_ELEMENTS(choices) && watched->path; i++) {
        if (observation_is_settled(checker->seen) || !strstr(notes, choices[i].variable))
            continue;
        if (watched->build.hosted) {
            watched->build.hosted = false;
            observation_free(checker_try_alone(checker, watched));
        }
        if (!watched->path)
            return;
        g_autoptr(Observation) run = checker_rerun(checker, watched, choices[i].variable);
        checker_weigh_experiment(checker, run, choices[i].check, choices[i].cause);
    }
}

/* Returns false, and records nothing, if `extra` may have changed the result. */
static bool sanitize_addresses(Checker *checker, const Toolchain *toolchain, const char *extra,
                               bool may_change_result) {
    g_auto(OtherBuild) other =
        checker_plan(checker, toolchain,
                     WORDS(SANITIZED, ADDRESS, extra, PATTERN_FILL, "-includefence.h"), true);
    g_autoptr(Observation) run = checker_try(checker, &other);
    if (may_change_result && run->outcome != OUTCOME_UNDEFINED &&
        (checker_differs(checker, run) || !other.path))
        return false;
    if (run->outcome == OUTCOME_CRASH && g_str_equal(run->cause, STACK_OVERFLOW))
        note_overflow(checker, run);
    checker_weigh(checker, run, "ASan and UBSan", "the result changes when it is built with ASan");
    check_library(checker, &other, run);
    return true;
}

static void check_addresses(Checker *checker) {
    const Toolchain *toolchain = checker_sanitizing(checker, ADDRESS);
    if (!toolchain) {
        observation_find(checker->seen, OUTCOME_BROKEN, 0, NULL,
                         "cannot cross-check: %s cannot build and run a program with "
                         "ASan and UBSan. %s",
                         checker->job->toolchain->name, c_sanitizer_cure(checker->job->toolchain));
        return;
    }
    worker_write(checker->worker, "fence.h", runner_shim_c_fence_h);
    /* C++'s own containers order unrelated pointers, as they may. In debug mode they know which
     * iterators are stale, but have other sizes and names. */
    bool has_containers = has_symbol(checker, "iterator|St\\d+(vector|deque|_Rb_tree|_Hashtable)");
    if (!is_cpp(checker))
        sanitize_addresses(checker, toolchain, "-fsanitize=pointer-compare,pointer-subtract",
                           false);
    else if (!has_containers || !sanitize_addresses(checker, toolchain, "-D_GLIBCXX_DEBUG", true))
        sanitize_addresses(checker, toolchain, "-D_GLIBCXX_ASSERTIONS", false);
}

static void check_races(Checker *checker) {
    if (!has_threads(checker))
        return;
    const Toolchain *toolchain = checker_sanitizing(checker, THREAD);
    if (!toolchain) {
        c_note_missing_sanitizer(checker->job->toolchain, "TSan", checker->seen);
        return;
    }
    g_auto(OtherBuild) other = checker_plan(checker, toolchain, WORDS(SANITIZED, THREAD), true);
    g_autoptr(Observation) run = checker_try(checker, &other);
    if (run->outcome == OUTCOME_UNDEFINED)
        checker_weigh(checker, run, "TSan", NULL);
    else if (run->outcome == OUTCOME_BROKEN || run->outcome == OUTCOME_COMPILE_ERROR)
        observation_skip_check(checker->seen, "TSan", "%s", run->cause);
    else
        observation_add_check(checker->seen, "TSan", NULL);
}

/* A program that overflows its stack gets further in some runs, with the same outcome. */
static void check_repeat(Checker *checker) {
    if (checker->overflowed && checker->job->patient)
        return;
    g_autoptr(GPtrArray) environment = words_new();
    words_add_all(environment, checker->own->environment);
    words_add(environment, "MALLOC_PERTURB_=170", "RUNKEY_DIRTY=1", NULL);
    Executable dirty = *checker->own;
    dirty.environment = AS_WORDS(environment);
    /* std::random_device may ask the processor, which no system call shows. */
    Repeats repeats = {"repeat",
                       .runs = has_symbol(checker, "random_device") ? REPEATS_OF_CHANCE : 1};
    check_repeats(checker->worker, checker->job, &dirty, repeats, checker->seen);
}

static void check_schedules(Checker *checker) {
    const Job *job = checker->job;
    Build build = {job->toolchain, .flags = WORDS("-U_FORTIFY_SOURCE"),
                   .shims = c_shims(job) | SHIM_SHUFFLE};
    if (!has_threads(checker) && !has_symbol(checker, IMPORTS("fork")))
        return;
    g_autoptr(Observation) failure = observation_new();
    build.program = checker_build(checker, build, failure);
    if (outcome_is_cut_short(failure->outcome))
        checker_weigh(checker, failure, "shuffled schedules", NULL);
    if (!build.program)
        return;
    Executable shuffled = c_executable(job, build);
    Repeats repeats = {"shuffled schedule", SCHEDULES, "RUNKEY_SCHEDULE",
                       "the result depends on which process or thread runs first"};
    check_repeats(checker->worker, job, &shuffled, repeats, checker->seen);
}

static void check_build_date(Checker *checker) {
    if (!strstr(checker->messages->str, "-Wdate-time"))
        return;
    g_autoptr(Observation) run = checker_try_flags(
        checker, checker->job->toolchain,
        WORDS("-Wno-builtin-macro-redefined", "-D__DATE__=\"___ __ ____\"",
              "-D__TIME__=\"__:__:__\"", "-D__TIMESTAMP__=\"___ ___ __ __:__:__ ____\""));
    checker_weigh_experiment(checker, run, "a build with no date",
                             "the result depends on when it is compiled");
}

static Observation *try_level(Checker *checker, const char *level, const char *extra) {
    const Toolchain *toolchain = checker->job->toolchain;
    return checker_try_flags(checker, toolchain,
                             WORDS(level, "-U_FORTIFY_SOURCE", "-Wstrict-aliasing",
                                   c_is_clang(toolchain) ? "-Wformat" : "-Wrestrict", extra));
}

/* The optimiser may turn a recursion that overflows into a loop that never ends. In C++ this build
 * also makes every copy that may be left out, and a second tells the two causes apart. */
static void check_other_level(Checker *checker) {
    if (checker->overflowed)
        return;
    const Toolchain *toolchain = checker->job->toolchain;
    const char *level = c_is_optimised(checker->job) ? "-O0" : "-O2";
    const char *copying = is_cpp(checker) ? "-fno-elide-constructors" : NULL;
    g_autoptr(Observation) run = try_level(checker, level, copying);
    g_autoptr(Observation) eliding =
        copying && checker_differs(checker, run) ? try_level(checker, level, NULL) : NULL;
    g_autofree char *check = describe_build(toolchain, WORDS(level), NULL);
    checker_weigh(checker, eliding ? eliding : run, check,
                  "the result changes with the optimisation level");
    if (eliding && !checker_differs(checker, eliding))
        checker_weigh_experiment(checker, run, copying,
                                 "the result depends on whether a copy is elided");
}

/* MSan needs every library built for it, which holds for C's alone, but for a few functions
 * whose stores it does not see. */
static bool finds_unset_values(const Checker *checker, const Toolchain *toolchain) {
    if (!c_is_clang(toolchain) || is_cpp(checker) ||
        has_symbol(checker, IMPORTS("gets|swab|stpncpy|syscall|getentropy|getcontext")))
        return false;
    bool works = c_can_sanitize(checker->worker, toolchain, MEMORY);
    if (!works)
        c_note_missing_sanitizer(toolchain, "MSan", checker->seen);
    return works;
}

static void check_compiler(Checker *checker, const Toolchain *toolchain) {
    bool sanitized = finds_unset_values(checker, toolchain);
    if (toolchain == checker->job->toolchain && !sanitized)
        return;
    /* From clang 16 on, MSan would accuse a function whose missing return value nobody uses. */
    const char *lenient =
        number_in(toolchain->version) >= 16 ? "-fno-sanitize-memory-param-retval" : NULL;
    /* Equal string literals need not be one object, and with this flag they are not. */
    g_auto(OtherBuild) other = checker_plan(
        checker, toolchain,
        sanitized ? WORDS("-O0", DEBUG_INFO, MEMORY, "-fwritable-strings", lenient) : NULL,
        sanitized);
    g_autoptr(Observation) run = checker_try(checker, &other);
    g_autofree char *check = describe_build(toolchain, sanitized ? WORDS("with MSan") : NULL, NULL);
    checker_weigh(checker, run, check,
                  run->outcome == OUTCOME_COMPILE_ERROR ? ONE_COMPILER_ACCEPTS
                                                        : "the result depends on the compiler");
}

static void check_compilers(Checker *checker) {
    const Toolchain *own = checker->job->toolchain;
    c_note_missing_partner(checker->job, checker->seen);
    if (own->partner && !checker->overflowed)
        check_compiler(checker, own->partner);
    if (!observation_is_settled(checker->seen) && !checker->overflowed)
        check_compiler(checker, own);
}

void checker_check_build(Checker *checker) {
    if (observation_is_settled(checker->whole))
        return;
    observation_add_check(checker->whole, "warnings", NULL);
    if (!c_read_warnings(checker->job, checker->messages->str, PROOF, checker->whole))
        check_types_across_files(checker);
}

/* A test that crashes has failed, and only the sanitizer is asked why. */
static bool is_decided(const Checker *checker, size_t checks_made) {
    return observation_is_settled(checker->seen) || observation_is_settled(checker->whole) ||
           (checker->job->test_count && checks_made > 0 && checker->seen->outcome == OUTCOME_CRASH);
}

static void place_in_statements(Observation *seen) {
    if (seen->line > LINE_OF_ENTRIES) {
        observation_remark(seen, (Remark){REMARK_ERROR, .line = seen->line}, "%s", seen->cause);
        seen->line = 0;
    }
    for (unsigned i = 0; i < seen->remarks->len; i++) {
        Remark *remark = &g_array_index(seen->remarks, Remark, i);
        if (remark->line > LINE_OF_ENTRIES) {
            remark->entry = remark->line - LINE_OF_ENTRIES;
            remark->line = 0;
        }
    }
}

static void (*const checks[])(Checker *) = {
    check_addresses,  check_races,        check_repeat,        check_schedules,
    check_build_date, check_other_level,  check_rewritten,     check_link_order,
    check_compilers,  explain_difference, explain_endlessness,
};

/* The program has no symbols yet, so they are guessed. A wrong guess only wastes a build. */
static void *rehearse(Worker *spare, const Job *job, unsigned number) {
    bool has_containers = regex_occurs(
        "\\b(string|vector|deque|list|(unordered_)?(map|set)|queue|stack)\\b", job->snippet.code);
    return rehearsal_new(spare, job, has_containers ? "iterator" : "", checks[number]);
}

/* The slowest build is offered first. In C, the job's own worker reaches the ASan check so soon
 * that it makes that build itself. A job in a group seldom needs builds of its own. */
void c_rehearse_checks(Worker *worker, const Job *job) {
    static void (*const usual[])(Checker *) = {check_addresses, check_rewritten, check_compilers,
                                               check_other_level};
    size_t first = c_language(job->toolchain)->is_cpp ? 0 : 1;
    for (size_t i = first; i < G_N_ELEMENTS(usual) && !job->quick && !worker->group; i++)
        for (unsigned number = 0; number < G_N_ELEMENTS(checks); number++)
            if (checks[number] == usual[i])
                ahead_offer(worker, (AheadWork){rehearse, rehearsal_free, job, number});
}

void checker_check(Checker *checker, const Job *job, Observation *seen) {
    checker->job = job;
    checker->seen = seen;
    checker->overflowed = checker->explained = false;
    for (unsigned i = 0; i < G_N_ELEMENTS(checks) && !is_decided(checker, i); i++) {
        checker_adopt(checker, ahead_collect(checker->worker, i));
        checks[i](checker);
    }
    place_in_statements(seen);
}
