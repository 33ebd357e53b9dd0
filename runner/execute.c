/* Running a built program: once for the answer, and again for the cross-checks. */
#include "runner/addresses.h"
#include "runner/further.h"
#include "runner/languages/language.h"

#include <signal.h>
#include <string.h>

enum {
    ROOM = 4, /* how much more time and memory a cross-check may take */
    ROOMY_STACK_MIB = 128,
    REPEAT_FOR_SECONDS = 20,
    FEWEST_REPEATS = 4,
    FAKE_FOR_SECONDS = 3,
    MOST_FAKES = 32,
    MOST_STARTS = 24,
    RESTART_FOR_SECONDS = 5,
    ENDURANCE = 6,       /* how many times its limit a program runs before it is called endless */
    STEPPING_MS = 10000, /* the tracer's time counts as the run's */
    NOTICEABLE_MS = 40,
    HURRIED_MS = 1300, /* a hurried alarm still takes a second */
};

static Ending *launch_once(Worker *worker, const Job *job, const Executable *executable,
                           const char *variable, Launch *launch) {
    g_autoptr(GPtrArray) environment = words_new();
    words_add(environment, "PATH=/usr/bin:/bin", "TMPDIR=.", "TZ=UTC", variable, NULL);
    words_add_all(environment, executable->environment);
    if (worker->test)
        g_ptr_array_add(environment, g_strdup_printf(TEST_VARIABLE "=%u", worker->test));
    g_autoptr(GPtrArray) readable = words_new();
    words_add_all(readable, (const char *const *)executable->toolchain->readable);
    words_add(readable, executable->readable, NULL);

    Launch whole = *launch;
    g_autofree char *program = worker_path(worker, executable->path);
    whole.program = g_path_is_absolute(executable->path) ? executable->path : program;
    whole.arguments = executable->arguments ? executable->arguments : WORDS("./snippet");
    whole.environment = AS_WORDS(environment);
    whole.readable = AS_WORDS(readable);
    whole.folder = worker->run_folder;
    whole.input = job->snippet.input;
    whole.ledger = executable->ledger;
    whole.probes_network = executable->toolchain->language->probes_network;
    whole.staggered = executable->staggered;
    whole.outlasts_output = job->patient;
    whole.fixed_addresses = executable->sanitized || job->traced;
    worker_empty(worker, worker->run_folder);
    further_write(worker, job, worker->run_folder);
    Ending *ending = worker_launch(worker, &whole);
    g_autofree char *errors = ending->error_text;
    ending->error_text = further_renumber(worker->job, errors);
    return ending;
}

void execute_own(Worker *worker, const Job *job, const Executable *executable, Observation *seen) {
    Launch launch = {.limits = job_limits(job), .watched = true};
    if (job->patient)
        launch.limits.milliseconds *= ENDURANCE;
    g_autoptr(Ending) ending = launch_once(worker, job, executable, NULL, &launch);
    worker->effects = ending->effects & ~executable->runtime_effects;
    worker->delayed = ending->delay_ms >= NOTICEABLE_MS;
    worker->faked = false;
    interpret_run(&(Execution){worker, job, executable, ending}, &launch.limits, seen);
    find_hidden_file(job, ending, seen);
    if (!job->quick && job_is_behavioural(job) &&
        strstr(ending->output_text, sandbox_folder(worker->sandbox)))
        observation_find(seen, OUTCOME_VARIES, 0, NULL, "it prints the path of its own folder");
}

/* A program that the key's run had to stop is not waited for at length again. */
static Launch stepped_launch(const Job *job, const Executable *executable, const char *tracer) {
    bool was_stopped = job->key_outcome == OUTCOME_TIMEOUT || job->key_outcome == OUTCOME_LIMIT;
    Launch launch = {.limits = job_limits(job),
                     .tracer = tracer,
                     .fault = executable->fault,
                     .ends_with_trace = was_stopped || executable->fault || executable->sanitized};
    unsigned usual_ms = launch.limits.milliseconds;
    launch.between_stops_ms = was_stopped ? HURRIED_MS : usual_ms + usual_ms / 4;
    launch.limits.milliseconds = 2 * usual_ms + STEPPING_MS;
    launch.limits.memory_mib *= executable->sanitized ? ROOM : 2;
    return launch;
}

GBytes *execute_to_fault(Worker *worker, const Job *job, const Executable *executable,
                         const char *tracer) {
    Launch launch = stepped_launch(job, executable, tracer);
    g_autoptr(Ending) ending = launch_once(worker, job, executable, NULL, &launch);
    g_autoptr(Observation) seen = observation_new();
    interpret_run(&(Execution){worker, job, executable, ending}, &launch.limits, seen);
    return seen->outcome == OUTCOME_UNDEFINED ? g_steal_pointer(&ending->notes) : NULL;
}

/* The first run may leave notes, with which a second one makes the recording. */
void execute_stepped(Worker *worker, const Job *job, const Executable *executable,
                     const char *tracer, Observation *seen) {
    Launch launch = stepped_launch(job, executable, tracer);
    launch.watched = true;
    g_autoptr(Ending) first = launch_once(worker, job, executable, NULL, &launch);
    worker->effects |= first->effects & ~executable->runtime_effects;
    launch.notes = first->notes;
    g_autoptr(Ending) second =
        launch.notes ? launch_once(worker, job, executable, NULL, &launch) : NULL;
    const Ending *ending = second ? second : first;
    interpret_run(&(Execution){worker, job, executable, ending}, &launch.limits, seen);
    if (ending->recording)
        seen->recording = g_bytes_ref(ending->recording);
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
static Observation *rerun(Worker *worker, const Job *job, Rerun *again, const char *variable) {
    const Executable *executable = again->executable;
    g_autoptr(Ending) ending = launch_once(worker, job, executable, variable, &again->launch);
    Observation *seen = observation_new();
    interpret_run(&(Execution){worker, job, executable, ending}, &again->launch.limits, seen);
    again->spent_ms += ending->milliseconds;
    if (again->launch.watched)
        worker->effects |= ending->effects & ~(executable->runtime_effects | EFFECT_SLEEP);
    if (worker->effects & EFFECT_SLEEP && (worker->delayed || ending->delay_ms >= NOTICEABLE_MS) &&
        job_is_behavioural(job) && seen->outcome == OUTCOME_OK && !results_agree(again->own, seen))
        observation_find(seen, OUTCOME_BROKEN, 0, NULL,
                         "its result changed, but the machine was too busy to wake it on time");
    return seen;
}

/* A sanitizer that has started catches SIGSEGV and reports it, once. */
static bool died_at_start(const Observation *seen) {
    g_autofree char *errors = bytes_to_text(seen->errors);
    return g_bytes_get_size(seen->output) == 0 &&
           (seen->signal == SIGSEGV || seen->outcome == OUTCOME_BROKEN ||
            regex_occurs("\\A(\\w+Sanitizer:DEADLYSIGNAL\\n){2}", errors));
}

/* At random addresses a sanitizer may die as it starts, which says nothing of the program. */
static Observation *rerun_until_started(Worker *worker, const Job *job, Rerun *again,
                                        const char *variable) {
    for (unsigned made = 0; made < MOST_STARTS && again->spent_ms < RESTART_FOR_SECONDS * 1000;
         made++) {
        g_autoptr(Observation) seen = rerun(worker, job, again, variable);
        if (!died_at_start(seen))
            return g_steal_pointer(&seen);
    }
    Observation *failure = observation_new();
    observation_find(failure, OUTCOME_BROKEN, 0, NULL,
                     "the sanitizer does not start. " FIXED_ADDRESSES_CURE);
    return failure;
}

/* A sanitizer can die for reasons of its own, so a crash counts only if it happens twice. */
Observation *execute_again(Worker *worker, const Job *job, const Executable *executable,
                           const char *variable, const Observation *own) {
    Rerun again = {executable, own, .launch = room_for(job, executable, own)};
    Observation *seen = executable->sanitized && !addresses_can_be_fixed()
                            ? rerun_until_started(worker, job, &again, variable)
                            : rerun(worker, job, &again, variable);
    if (!executable->sanitized || seen->outcome == own->own_outcome)
        return seen;
    if (seen->outcome == OUTCOME_TIMEOUT)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "the sanitizer made it too slow");
    if (seen->outcome != OUTCOME_CRASH)
        return seen;
    g_autoptr(Observation) second = rerun(worker, job, &again, variable);
    if (second->outcome != OUTCOME_CRASH)
        observation_find(seen, OUTCOME_BROKEN, 0, NULL, "it died in one run, and not in the next");
    return seen;
}

/* A result that rests on clocks or on chance may take many runs to change. One that rests on the
 * host changes within two, since the first two fake machines are opposites. */
static unsigned fakes_for(Repeats repeats, unsigned effects) {
    if (effects & (EFFECT_DATE | EFFECT_TIMER | EFFECT_CHANCE))
        return MOST_FAKES;
    return effects & EFFECT_HOST || repeats.runs > 1 ? 2 : 1;
}

static bool wants_more(unsigned made, unsigned wanted, unsigned spent_ms, unsigned seconds) {
    return made < wanted && (made < FEWEST_REPEATS || spent_ms < seconds * 1000);
}

static const char *cause_of_difference(Repeats repeats, unsigned effects) {
    if (repeats.cause)
        return repeats.cause;
    return effects & EFFECT_DATE ? "it reads the clock, and gives different results from run to run"
                                 : "one build gives different results from run to run";
}

/* A program that only waits for a long time ends when it is hurried. */
static void check_endless(Worker *worker, const Job *job, const Executable *executable,
                          Observation *own) {
    Rerun again = {executable, own, .launch = room_for(job, executable, own)};
    again.launch.watched = again.launch.hurried = true;
    again.launch.fake = 1;
    again.launch.limits.milliseconds = MAX(again.launch.limits.milliseconds, HURRIED_MS);
    worker->faked = true;
    g_autoptr(Observation) hurried = rerun(worker, job, &again, NULL);
    observation_add_check(own, "a hurried clock", NULL);
    if (hurried->outcome != OUTCOME_TIMEOUT)
        observation_find(
            own, OUTCOME_LIMIT, 0, NULL,
            "it ran out of time, but stops when the clock is hurried, so it is only slow");
}

void check_repeats(Worker *worker, const Job *job, const Executable *executable, Repeats repeats,
                   Observation *own) {
    if (own->own_outcome == OUTCOME_TIMEOUT && !worker->faked)
        check_endless(worker, job, executable, own);
    if (observation_is_settled(own) || own->own_outcome == OUTCOME_VARIES ||
        own->own_outcome == OUTCOME_TIMEOUT)
        return;
    g_autoptr(Observation) other = NULL;
    Rerun again = {executable, own, .launch = room_for(job, executable, own)};
    Launch *launch = &again.launch;
    unsigned made = 0;
    launch->watched = !worker->faked;
    worker->faked = true;
    do {
        g_autofree char *variable =
            repeats.variable ? g_strdup_printf("%s=%u", repeats.variable, made + 1) : NULL;
        launch->fake = launch->watched ? made + 1 : 0;
        observation_free(other);
        other = rerun(worker, job, &again, variable);
        launch->watched &= wants_more(++made, fakes_for(repeats, worker->effects), again.spent_ms,
                                      FAKE_FOR_SECONDS);
    } while (
        results_agree(own, other) &&
        (launch->watched || wants_more(made, repeats.runs, again.spent_ms, REPEAT_FOR_SECONDS)));

    g_autofree char *name =
        made == 1 ? g_strdup(repeats.name) : g_strdup_printf("%u %ss", made, repeats.name);
    compare_result(own, other, name, BETWEEN_RUNS, cause_of_difference(repeats, worker->effects));
}
