/* frames: output, outcome, calls and depth. Its interpreter is carried inside runkey, and tells how
 * a run went in a report, as JSON. A frames program has no clock, no input and no
 * unspecified order, so one run is all there is to see. */
#include "runner/languages/carried.h"

#include <string.h>

extern const char carried_frames[];
extern const size_t carried_frames_size;

static bool survey(Toolchain *toolchain, GError **error G_GNUC_UNUSED) {
    toolchain_learn(toolchain, "name", "frames " RUNKEY_VERSION);
    toolchain_learn(toolchain, "version", RUNKEY_VERSION);
    return true;
}

static json_int_t integer_in(const json_t *object, const char *name) {
    return json_integer_value(json_object_get(object, name));
}

/* The interpreter's columns count characters, and a remark's count bytes. */
static void read_fault(const json_t *report, const char *code, Observation *seen) {
    const char *cause = json_text(report, "cause");
    unsigned line = integer_in(report, "line"), column = integer_in(report, "column");
    for (unsigned i = 1; i < line && strchr(code, '\n'); i++)
        code = strchr(code, '\n') + 1;
    const char *at = code;
    for (unsigned i = 1; i < column && *at; i++)
        at = g_utf8_find_next_char(at, NULL);
    observation_find(seen, report_outcome(report), line, NULL, "%s", cause);
    observation_remark(seen, (Remark){REMARK_ERROR, line, .column = at - code + 1}, "%s", cause);
}

/* Only a program that got as far as running is known to have listed all its procedures. */
static bool lacks_a_procedure(const json_t *report, const Job *job, Observation *seen) {
    bool ran = report_outcome(report) == OUTCOME_OK || report_outcome(report) == OUTCOME_CRASH;
    for (unsigned i = 0; ran && i < job_entries(job); i++) {
        const char *name = job->snippet.of[i];
        if (json_object_get(json_object_get(report, "counts"), name))
            continue;
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL, "there is no procedure `%s`", name);
        observation_remark(seen, (Remark){REMARK_ERROR, .entry = i + 1}, "%s", seen->cause);
        return true;
    }
    return false;
}

static void read_calls(const json_t *report, const Job *job, Observation *seen) {
    for (unsigned i = 0; i < job_entries(job); i++) {
        const json_t *counts =
            json_object_get(json_object_get(report, "counts"), job->snippet.of[i]);
        Measure measure = {.calls = integer_in(counts, "calls"),
                           .depth = integer_in(counts, "depth")};
        g_array_append_val(seen->measures, measure);
    }
    observation_answer_from_measures(seen, job->snippet.ask);
    const json_t *calls = json_object_get(report, "activations"), *call;
    for (size_t i = 0; (call = json_array_get(calls, i)); i++)
        observation_add_activation(seen, integer_in(call, "level"), json_text(call, "function"));
    seen->more_activations = json_flag(report, "more_activations");
}

/* An interpreter that was stopped, or that failed, says nothing about the program. */
static void read_report(const Execution *run, Observation *seen) {
    const Job *job = run->job;
    if (job->traced)
        bytes_replace(&seen->recording, g_bytes_ref(run->ending->ledger));
    if (run->ending->breach)
        return;
    g_autofree char *path = g_build_filename(run->worker->run_folder, REPORT, NULL);
    json_auto_t *report = json_load_file(path, 0, NULL);
    if (run->ending->signal || run->ending->exit_status > 1 || !report) {
        observation_find(seen, OUTCOME_BROKEN, 0, run->ending->error_text,
                         "the frames interpreter could not finish");
        return;
    }
    seen->exit_status = 0; /* the interpreter's: a frames program has none */
    seen->records = json_incref(json_object_get(report, "records"));
    seen->records_line = integer_in(report, "records_line");
    if (lacks_a_procedure(report, job, seen))
        return;
    if (json_text(report, "cause"))
        read_fault(report, job->snippet.code, seen);
    if (job_counts_calls(job))
        read_calls(report, job, seen);
}

static void interpret(Worker *worker, const Job *job, Observation *seen, void *frames) {
    execute_own(worker, job, frames, seen);
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    const char *const *flags = (const char *const *)job->snippet.flags;
    seen->build = describe_build(job->toolchain, flags, NULL);
    if (refuse_statements(job, seen))
        return;
    g_autofree char *interpreter =
        carried_path(worker, job->toolchain, "frames", carried_frames, carried_frames_size);
    worker_write(worker, "snippet.frames", job->snippet.code);

    g_autofree char *source = worker_path(worker, "snippet.frames");
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, "frames", "--report=" REPORT, source, job->traced ? "--trace" : NULL, NULL);
    words_add_all(command, flags);
    Executable frames = {job->toolchain,
                         interpreter,
                         AS_WORDS(command),
                         .readable = source,
                         .runtime_effects = EFFECT_CHANCE, /* to seed its hash tables */
                         .ledger = job->traced,
                         .read = read_report};
    if (job->traced)
        interpret(worker, job, seen, &frames);
    else
        observe_tests(worker, job, seen, interpret, &frames);
}

static const LanguageSyntax syntax = {
    "//" REST_OF_LINE, "\"[^\"\\n]*+\"?",
    "(?<=[(,]|, )(?:value-result|value|reference|name|need|macro)(?= \\w++[,)])",
    " and do else end for hops if links mod not or print procedure program return then to var"
    " while ",
    " "};

static const LanguagePolicy policies[] = {
    {"storage", WORDS("static", "stack", "heap")},
    {"scope", WORDS("static", "dynamic")},
    {"pass", WORDS("value", "reference", "value-result", "name", "need", "macro")},
    {0},
};

const Language language_frames = {
    .traits = {"frames", "frames", .syntax = &syntax, .policies = policies, .has_mark = true},
    .extensions = WORDS("frames"),
    .flags = "--storage=(static|stack|heap)|--scope=(static|dynamic)|"
             "--pass=(value|reference|value-result|name|need|macro)",
    .asks = ASKS_BEHAVIOUR | ASKS(ASK_CALLS) | ASKS(ASK_DEPTH),
    .sample = "procedure times(a, b) return a * b end\nprint times(6, 7)\n",
    .sample_output = "42",
    .survey = survey,
    .observe = observe,
    .trace = observe,
};
