/* frames: output, outcome, calls and depth. Its interpreter is carried inside runkey, and tells how
 * a run went in a report (runner/frames/report.h). A frames program has no clock, no input and no
 * unspecified order, so one run is all there is to see. */
#include "runner/languages/language.h"

#include <string.h>

extern const char carried_frames[];
extern const size_t carried_frames_size;

#define REPORT "report"

static bool survey(Toolchain *toolchain, GError **error G_GNUC_UNUSED) {
    toolchain_learn(toolchain, "name", "frames " RUNKEY_VERSION);
    toolchain_learn(toolchain, "version", RUNKEY_VERSION);
    return true;
}

static Outcome outcome_in(GKeyFile *report) {
    g_autofree char *name = g_key_file_get_string(report, "run", "outcome", NULL);
    for (Outcome outcome = OUTCOME_OK; outcome_names[outcome]; outcome++)
        if (g_strcmp0(name, outcome_names[outcome]) == 0)
            return outcome;
    return OUTCOME_LIMIT;
}

/* The interpreter's columns count characters, and a remark's count bytes. */
static Remark place_in(GKeyFile *report, const char *code) {
    unsigned line = g_key_file_get_uint64(report, "run", "line", NULL);
    unsigned column = g_key_file_get_uint64(report, "run", "column", NULL);
    for (unsigned i = 1; i < line && strchr(code, '\n'); i++)
        code = strchr(code, '\n') + 1;
    const char *at = code;
    for (unsigned i = 1; i < column && *at; i++)
        at = g_utf8_find_next_char(at, NULL);
    return (Remark){REMARK_ERROR, .line = line, .column = at - code + 1};
}

static void read_fault(GKeyFile *report, const Job *job, Observation *seen) {
    g_autofree char *cause = g_key_file_get_string(report, "run", "cause", NULL);
    if (!cause)
        return;
    Remark place = place_in(report, job->snippet.code);
    observation_find(seen, outcome_in(report), place.line, NULL, "%s", cause);
    observation_remark(seen, place, "%s", cause);
}

static void read_activations(GKeyFile *report, Observation *seen) {
    size_t count = 0;
    g_autofree int *levels = g_key_file_get_integer_list(report, "tree", "levels", &count, NULL);
    g_auto(GStrv) names = g_key_file_get_string_list(report, "tree", "names", NULL, NULL);
    for (size_t i = 0; names && i < count && names[i]; i++)
        observation_add_activation(seen, levels[i], names[i]);
    seen->more_activations = g_key_file_get_boolean(report, "tree", "more", NULL);
}

/* Only a program that got as far as running is known to have listed all its procedures. */
static bool lacks_a_procedure(GKeyFile *report, const Job *job, Observation *seen) {
    Outcome outcome = outcome_in(report);
    if (outcome != OUTCOME_OK && outcome != OUTCOME_CRASH)
        return false;
    for (unsigned i = 0; i < job_entries(job); i++) {
        const char *name = job->snippet.of[i];
        if (g_key_file_has_key(report, "calls", name, NULL))
            continue;
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL, "there is no procedure `%s`", name);
        observation_remark(seen, (Remark){REMARK_ERROR, .entry = i + 1}, "%s", seen->cause);
        return true;
    }
    return false;
}

static void read_counts(GKeyFile *report, const Job *job, Observation *seen) {
    for (unsigned i = 0; i < job_entries(job); i++) {
        const char *name = job->snippet.of[i];
        Measure measure = {.calls = g_key_file_get_uint64(report, "calls", name, NULL),
                           .depth = g_key_file_get_uint64(report, "depth", name, NULL)};
        g_array_append_val(seen->measures, measure);
    }
    observation_answer_from_measures(seen, job->snippet.ask);
}

/* An interpreter that was stopped, or that failed, says nothing about the program. */
static void read_report(Workshop *workshop, const Job *job,
                        const Executable *executable G_GNUC_UNUSED, const Ending *ending,
                        Observation *seen) {
    if (ending->breach)
        return;
    g_autofree char *path = g_build_filename(workshop->run_folder, REPORT, NULL);
    g_autoptr(GKeyFile) report = g_key_file_new();
    if (ending->signal || ending->exit_status > 1 ||
        !g_key_file_load_from_file(report, path, G_KEY_FILE_NONE, NULL)) {
        g_autofree char *errors = bytes_to_text(ending->errors);
        observation_find(seen, OUTCOME_LIMIT, 0, errors, "the frames interpreter could not finish");
        return;
    }
    seen->exit_status = 0; /* the interpreter's: a frames program has none */
    seen->drawing = g_key_file_get_string(report, "run", "drawing", NULL);
    if (lacks_a_procedure(report, job, seen))
        return;
    read_fault(report, job, seen);
    if (job_counts_calls(job)) {
        read_counts(report, job, seen);
        read_activations(report, seen);
    }
}

static void observe(Workshop *workshop, const Job *job, Observation *seen) {
    const char *const *flags = (const char *const *)job->snippet.flags;
    seen->built_with = describe_build(job->toolchain, flags, NULL);
    GError *error = NULL;
    g_autofree char *interpreter =
        toolchain_install(job->toolchain, "frames", carried_frames, carried_frames_size, &error);
    workshop_fail(workshop, error);
    workshop_write(workshop, "snippet.frames", job->snippet.code);

    g_autofree char *source = workshop_path(workshop, "snippet.frames");
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, "frames", "--report=" REPORT, source, NULL);
    words_add_all(command, flags);
    const Executable frames = {job->toolchain, interpreter, AS_WORDS(command), .readable = source,
                               .read = read_report};
    execute_own(workshop, job, &frames, seen);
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
    .traits = {"frames", "frames", .syntax = &syntax, .policies = policies,
               .mark_note =
                   "`// here` changes nothing. It marks where the solution draws the records."},
    .extensions = WORDS("frames"),
    .flags = "--storage=(static|stack|heap)|--scope=(static|dynamic)|"
             "--pass=(value|reference|value-result|name|need|macro)",
    .asks = ASKS_BEHAVIOUR | ASKS(ASK_CALLS) | ASKS(ASK_DEPTH),
    .sample = "procedure times(a, b) return a * b end\nprint times(6, 7)\n",
    .sample_output = "42",
    .survey = survey,
    .observe = observe,
};
