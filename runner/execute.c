/* From an Ending to an Observation, and from two of those to `varies`. */
#include "runner/execute.h"

#include "runner/job.h"
#include "runner/languages/language.h"
#include "runner/observation.h"
#include "runner/source.h"

#include <signal.h>
#include <string.h>

enum {
    ROOM = 4, /* how much more time and memory a cross-check may take */
    ROOMY_STACK_MIB = 128,
    REPEAT_FOR_SECONDS = 20,
    FEWEST_REPEATS = 4,
    DISGUISE_FOR_SECONDS = 3,
    DISGUISES = 32,
    ENDURANCE = 6, /* how many times its limit a program runs before it is called endless */
    NOTICEABLE_MS = 40,
    HURRIED_MS = 1300, /* a hurried alarm still takes a second */
};

/* Files that libraries and runtimes look for of their own accord, and do the same without. */
#define ROUTINE_FILES                                                                              \
    "/sys/(kernel/mm|fs/cgroup|devices/system/cpu)/|/proc/self/(cgroup|mountinfo|maps|auxv|fd)$|"  \
    "/proc/(stat|filesystems|mounts|sys/vm/.*)$|/usr/share/locale/|.*/openssl\\.cnf$|"             \
    "/etc/(localtime|locale\\.alias)$|.*/(site|dist)-packages$"

/* Nothing is known of the runtime that a language file names, which may look in more places. */
#define RUNTIME_FILES                                                                              \
    "|/(proc|sys|usr)/|/etc/(?!passwd|group|hostname|os-release)|/dev/tty$|/tmp/hsperfdata"

/* It may also ask libc who the user is, as bash and Java do. */
#define USER_LOOKUP "/etc/nsswitch.conf\n"

static char *breach_words(Breach breach, const Limits *limits) {
    switch (breach) {
    case BREACH_TIME:
        return g_strdup_printf("still running after %g s", limits->milliseconds / 1000.0);
    case BREACH_MEMORY:
        return g_strdup_printf("it reached the memory limit of %u MiB", limits->memory_mib);
    case BREACH_PROCESSES:
        return g_strdup_printf("it reached the limit of %u processes and threads",
                               limits->processes);
    case BREACH_OUTPUT:
        return g_strdup_printf("it reached the output limit of %u KiB", limits->output_kib);
    case BREACH_DISK:
        return g_strdup_printf("it reached the disk limit of %u MiB", limits->disk_mib);
    case BREACH_STARVED:
        return g_strdup("the machine is too busy to run it");
    case BREACH_SHORTAGE:
        return g_strdup("the machine ran short of disk space, processes or stack: see `df $TMPDIR` "
                        "and `ulimit -aH`");
    default:
        return g_strdup("it was killed from outside");
    }
}

static GBytes *without_final_newline(GBytes *output) {
    size_t size;
    const char *text = g_bytes_get_data(output, &size);
    return g_bytes_new_from_bytes(output, 0, size - (size > 0 && text[size - 1] == '\n'));
}

static void take_streams(const Ending *ending, Observation *seen) {
    g_bytes_unref(seen->answer);
    g_bytes_unref(seen->output);
    g_bytes_unref(seen->errors);
    seen->answer = without_final_newline(ending->output);
    seen->output = g_bytes_ref(ending->output);
    seen->errors = g_bytes_ref(ending->errors);
    seen->exit_status = ending->exit_status;
    seen->signal = ending->signal;
}

static void find_signal(const Ending *ending, Observation *seen) {
    g_autofree char *errors = bytes_to_text(ending->errors);
    g_autofree char *detail = first_lines(errors, 10);
    const char *name = sigabbrev_np(ending->signal);
    observation_find(seen, OUTCOME_CRASH, 0, detail, "killed by SIG%s (%s)", name ? name : "RT",
                     name ? sigdescr_np(ending->signal) : "a real-time signal");
}

/* Even a file that it looks for of its own accord may be one that a runtime cannot do without. */
static bool failed_over_a_file(const Ending *ending) {
    g_autofree char *errors = bytes_to_text(ending->errors);
    g_auto(GStrv) paths = g_strsplit(ending->hidden, "\n", -1);
    for (char **path = paths; *path && **path && !ending_is_success(ending); path++)
        if (strstr(errors, *path))
            return true;
    return false;
}

static void find_hidden_file(const Job *job, const Ending *ending, Observation *seen) {
    if (!ending->hidden)
        return;
    const char *routine = ROUTINE_FILES;
    if (job->toolchain->language->recipe)
        routine = strstr(ending->hidden, USER_LOOKUP) ? ROUTINE_FILES RUNTIME_FILES "|/etc/passwd$"
                                                      : ROUTINE_FILES RUNTIME_FILES;
    g_autofree char *telling = g_strdup_printf("^(?!%s)/.*", routine);
    g_auto(GStrv) path =
        pattern_find(failed_over_a_file(ending) ? "^/.*" : telling, ending->hidden);
    if (path)
        observation_find(
            seen, OUTCOME_LIMIT, 0, NULL,
            "the confinement denied it a file, %s, so this run is not what it would do "
            "elsewhere",
            path[0]);
}

/* The language reads first, since it has the better words for a crash. */
static void interpret(Workshop *workshop, const Job *job, const Executable *executable,
                      const Launch *launch, const Ending *ending, Observation *seen) {
    take_streams(ending, seen);
    if (!job->snippet.input && ending->senses & SENSE_INPUT)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL,
                         "it reads standard input, and was given none: give it with `stdin` or "
                         "--stdin, or say `stdin: ''` if empty input is meant");
    if (executable->read)
        executable->read(workshop, job, executable, ending, seen);
    if (ending->breach) {
        g_autofree char *words = breach_words(ending->breach, &launch->limits);
        bool endless = job->patient && ending->breach == BREACH_TIME;
        observation_find(seen, endless ? OUTCOME_TIMEOUT : OUTCOME_LIMIT, 0, NULL, "%s", words);
    } else if (ending->signal) {
        find_signal(ending, seen);
    }
    if (ending->refused)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL,
                         "the confinement refused its call of %s(), so this run is not what it "
                         "would do elsewhere",
                         ending->refused);
}

static Ending *launch_once(Workshop *workshop, const Job *job, const Executable *executable,
                           const char *variable, Launch *launch) {
    g_autoptr(GPtrArray) environment = words_new();
    words_add(environment, "PATH=/usr/bin:/bin", "TMPDIR=.", "TZ=UTC", variable, NULL);
    words_add_all(environment, executable->environment);
    g_autoptr(GPtrArray) readable = words_new();
    words_add_all(readable, (const char *const *)executable->toolchain->readable);
    words_add(readable, executable->readable, NULL);

    Launch whole = *launch;
    whole.program = executable->path;
    whole.arguments = executable->arguments ? executable->arguments : WORDS("./snippet");
    whole.environment = AS_WORDS(environment);
    whole.readable = AS_WORDS(readable);
    whole.folder = workshop->run_folder;
    whole.input = job->snippet.input;
    whole.ledger = executable->ledger;
    whole.outlasts_output = job->patient;
    whole.fixed_addresses = executable->sanitized;
    workshop_empty(workshop, workshop->run_folder);
    return workshop_launch(workshop, &whole);
}

void execute_own(Workshop *workshop, const Job *job, const Executable *executable,
                 Observation *seen) {
    Launch launch = {.limits = job_limits(job), .watched = true};
    if (job->patient)
        launch.limits.milliseconds *= ENDURANCE;
    g_autoptr(Ending) ending = launch_once(workshop, job, executable, NULL, &launch);
    workshop->senses = ending->senses & ~executable->habits;
    workshop->delayed = ending->delay_ms >= NOTICEABLE_MS;
    workshop->disguised = false;
    interpret(workshop, job, executable, &launch, ending, seen);
    find_hidden_file(job, ending, seen);
    g_autofree char *output = bytes_to_text(seen->output);
    if (!job->quick && job_is_behavioural(job) && strstr(output, sandbox_folder(workshop->sandbox)))
        observation_find(seen, OUTCOME_VARIES, 0, NULL, "it prints the path of its own folder");
}

/* A program that never ended is not waited for at length again. One that may have overflowed its
 * stack keeps the same stack, so that a sanitizer can see it do so. */
static Launch room_for(const Job *job, const Executable *executable, const Observation *own) {
    Launch launch = {.limits = job_limits(job)};
    if (own->own_outcome == OUTCOME_TIMEOUT)
        launch.limits.milliseconds /= executable->sanitized ? 2 : 5;
    else
        launch.limits.milliseconds *= job->patient ? 2 * ENDURANCE : ROOM;
    if (executable->cross_check) {
        launch.limits.memory_mib *= ROOM;
        launch.limits.processes *= 2;
        launch.stack_mib = own->signal == SIGSEGV ? 0 : ROOMY_STACK_MIB;
    }
    launch.limits.milliseconds = MAX(launch.limits.milliseconds, 1);
    return launch;
}

typedef struct {
    const Executable *executable;
    const Observation *own;
    Launch launch;
    unsigned spent_ms; /* by all the runs so far */
} Rerun;

/* A program that sleeps may count on waking in time, which a busy machine does not let it do. */
static Observation *rerun(Workshop *workshop, const Job *job, Rerun *again, const char *variable) {
    const Executable *executable = again->executable;
    g_autoptr(Ending) ending = launch_once(workshop, job, executable, variable, &again->launch);
    Observation *seen = observation_new();
    interpret(workshop, job, executable, &again->launch, ending, seen);
    again->spent_ms += ending->milliseconds;
    if (again->launch.watched)
        workshop->senses |= ending->senses & ~(executable->habits | SENSE_SLEEP);
    if (workshop->senses & SENSE_SLEEP &&
        (workshop->delayed || ending->delay_ms >= NOTICEABLE_MS) && job_is_behavioural(job) &&
        seen->outcome == OUTCOME_OK && !results_agree(again->own, seen))
        observation_find(seen, OUTCOME_LIMIT, 0, NULL,
                         "its result changed, but the machine was too busy to wake it on time");
    return seen;
}

/* A sanitizer's runtime can die for reasons of its own. A death that is the program's comes again.
 */
Observation *execute_again(Workshop *workshop, const Job *job, const Executable *executable,
                           const char *variable, const Observation *own) {
    Rerun again = {executable, own, .launch = room_for(job, executable, own)};
    Observation *seen = rerun(workshop, job, &again, variable);
    if (!executable->sanitized || seen->outcome == own->own_outcome)
        return seen;
    if (seen->outcome == OUTCOME_TIMEOUT)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "the sanitizer made it too slow");
    if (seen->outcome != OUTCOME_CRASH)
        return seen;
    g_autoptr(Observation) second = rerun(workshop, job, &again, variable);
    if (second->outcome != OUTCOME_CRASH)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "it died in one run, and not in the next");
    return seen;
}

bool results_agree(const Observation *own, const Observation *other) {
    return own->own_outcome == other->outcome &&
           (other->outcome == OUTCOME_TIMEOUT || g_bytes_equal(own->answer, other->answer));
}

/* The other run's answer, and how it ended if that was not well. */
static GBytes *result_of(const Observation *other) {
    if (other->outcome == OUTCOME_OK)
        return g_bytes_ref(other->answer);
    size_t size;
    const char *answer = g_bytes_get_data(other->answer, &size);
    GString *result = g_string_new_len(answer, other->outcome == OUTCOME_TIMEOUT ? 0 : size);
    g_string_append_printf(result, "%s(%s)", result->len ? " " : "", other->cause);
    return g_string_free_to_bytes(result);
}

static void find_difference(Observation *own, const Observation *other, Difference kind,
                            const char *cause) {
    Outcome before = own->own_outcome;
    bool excusable = kind == BETWEEN_BUILDS && (before == OUTCOME_OK || before == OUTCOME_CRASH);
    if (excusable && own->outcome == OUTCOME_VARIES)
        return;
    observation_find(own, OUTCOME_VARIES, other->line, other->detail, "%s", cause);
    if (excusable)
        own->own_outcome = before;
}

bool compare_result(Observation *own, const Observation *other, const char *check, Difference kind,
                    const char *cause) {
    bool agree = results_agree(own, other);
    bool news = own->own_outcome != OUTCOME_VARIES && own->own_outcome != OUTCOME_UNDEFINED &&
                other->outcome != OUTCOME_UNDEFINED;
    g_autoptr(GBytes) result = agree || !news ? NULL : result_of(other);
    observation_add_check(own, check, result);
    if (other->outcome == OUTCOME_UNDEFINED)
        observation_find(own, other->outcome, other->line, other->detail, "%s", other->cause);
    else if (other->outcome == OUTCOME_LIMIT)
        observation_find(own, other->outcome, 0, NULL, "in a cross-check (%s), %s", check,
                         other->cause);
    else if (!agree && (own->own_outcome == OUTCOME_TIMEOUT ? other->outcome == OUTCOME_OK
                                                            : other->outcome == OUTCOME_TIMEOUT))
        observation_find(own, OUTCOME_LIMIT, 0, NULL,
                         "one run ended and another (%s) ran out of time, so it may be only slow",
                         check);
    else if (!agree)
        find_difference(own, other, kind, cause);
    return agree;
}

/* What each run draws afresh takes many runs to show. What stays the same on one machine takes two
 * disguises, which are opposites. */
static unsigned disguises_for(Repeats repeats, unsigned senses) {
    if (senses & (SENSE_DATE | SENSE_TIMER | SENSE_CHANCE))
        return DISGUISES;
    return senses & SENSE_HOST || repeats.runs > 1 ? 2 : 1;
}

static bool wants_more(unsigned made, unsigned wanted, unsigned spent_ms, unsigned seconds) {
    return made < wanted && (made < FEWEST_REPEATS || spent_ms < seconds * 1000);
}

static const char *cause_of_difference(Repeats repeats, unsigned senses) {
    if (repeats.cause)
        return repeats.cause;
    return senses & SENSE_DATE ? "it reads the clock, and gives different results from run to run"
                               : "one build gives different results from run to run";
}

/* A program that only waits for a long time ends when it is hurried. */
static void check_endless(Workshop *workshop, const Job *job, const Executable *executable,
                          Observation *own) {
    Rerun again = {executable, own, .launch = room_for(job, executable, own)};
    again.launch.watched = again.launch.hurried = true;
    again.launch.disguise = 1;
    again.launch.limits.milliseconds = MAX(again.launch.limits.milliseconds, HURRIED_MS);
    workshop->disguised = true;
    g_autoptr(Observation) hurried = rerun(workshop, job, &again, NULL);
    observation_add_check(own, "a hurried clock", NULL);
    if (hurried->outcome != OUTCOME_TIMEOUT)
        observation_find(
            own, OUTCOME_LIMIT, 0, NULL,
            "it ran out of time, but stops when the clock is hurried, so it is only slow");
}

void check_repeats(Workshop *workshop, const Job *job, const Executable *executable,
                   Repeats repeats, Observation *own) {
    if (own->own_outcome == OUTCOME_TIMEOUT && !workshop->disguised)
        check_endless(workshop, job, executable, own);
    if (observation_is_settled(own) || own->own_outcome == OUTCOME_VARIES ||
        own->own_outcome == OUTCOME_TIMEOUT)
        return;
    g_autoptr(Observation) other = NULL;
    Rerun again = {executable, own, .launch = room_for(job, executable, own)};
    Launch *launch = &again.launch;
    unsigned made = 0;
    launch->watched = !workshop->disguised;
    workshop->disguised = true;
    do {
        g_autofree char *variable =
            repeats.variable ? g_strdup_printf("%s=%u", repeats.variable, made + 1) : NULL;
        launch->disguise = launch->watched ? made + 1 : 0;
        observation_free(other);
        other = rerun(workshop, job, &again, variable);
        launch->watched &= wants_more(++made, disguises_for(repeats, workshop->senses),
                                      again.spent_ms, DISGUISE_FOR_SECONDS);
    } while (
        results_agree(own, other) &&
        (launch->watched || wants_more(made, repeats.runs, again.spent_ms, REPEAT_FOR_SECONDS)));

    g_autofree char *name =
        made == 1 ? g_strdup(repeats.name) : g_strdup_printf("%u %ss", made, repeats.name);
    compare_result(own, other, name, BETWEEN_RUNS, cause_of_difference(repeats, workshop->senses));
}

void find_mishap(const Workshop *workshop, Observation *seen) {
    g_autofree char *words = breach_words(workshop->mishap, &default_limits);
    if (workshop->mishap)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "a step did not finish, as %s", words);
}

bool build_was_cut_short(const Ending *ending, Observation *seen) {
    static const char *const limits[] = {
        [BREACH_TIME] = "time",     [BREACH_MEMORY] = "memory", [BREACH_PROCESSES] = "processes",
        [BREACH_OUTPUT] = "output", [BREACH_DISK] = "disk",
    };
    g_autofree char *words = breach_words(ending->breach, &default_limits);
    if (ending->breach > BREACH_KILLED)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "the compiler did not finish, as %s", words);
    else if (ending->breach && ending->breach != BREACH_KILLED)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "the compiler reached its limit of %s",
                         limits[ending->breach]);
    else if (ending->breach || ending->signal)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "the compiler was killed");
    return ending->breach || ending->signal;
}
