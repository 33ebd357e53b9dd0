/* An experiment's findings: the trial that was asked for, its counts, and its comparisons. */
#include "engine/author/experiment.h"

#include "engine/author/contrast.h"
#include "engine/base/text.h"
#include "engine/judge/escapes.h"
#include "engine/markup/markdown.h"
#include "engine/report/evidence.h"
#include "engine/report/measures.h"
#include "engine/report/prompt.h"

enum { MOST_ROWS = 20 };

/* To a user, what the confinement denies is one of its limits. */
static const char *outcome_name(const Trial *trial) {
    return outcome_names[trial->outcome == OUTCOME_DENIED ? OUTCOME_LIMIT : trial->outcome];
}

/* ---- Side by side --------------------------------------------------------------------------- */

/* The lines of its answer; or those of its output, and then how it ended. */
static GStrv column_of(const Trial *trial) {
    g_autofree char *output = text_from_bytes(trial->seen->output);
    g_autoptr(GString) text = g_string_new(trial->answer ? trial->answer : g_strchomp(output));
    if (!trial->answer)
        g_string_append_printf(text, "%s(%s)", text->len ? "\n" : "", outcome_name(trial));
    return g_strsplit(text->str, "\n", -1);
}

static void add_table(Evidence *evidence, const Comparison *comparison, const GPtrArray *results) {
    json_t *columns = json_array(), *rows = json_pack("[{}]");
    for (unsigned i = 0; i < results->len; i++) {
        const char *name = comparison->values[i];
        GStrv lines = results->pdata[i];
        json_array_append_new(columns, evidence_column(name, name, "text"));
        for (unsigned row = 0; row <= MOST_ROWS && lines[row]; row++) {
            g_autofree char *cell = answer_abridge(lines[row]);
            if (row == json_array_size(rows))
                json_array_append_new(rows, json_object());
            json_object_set_new(json_array_get(rows, row), name,
                                json_string(row < MOST_ROWS || !*cell ? cell : "…"));
        }
    }
    evidence_add_prose(evidence, "Under each `--%s`:", comparison->name);
    evidence_add_table(evidence, columns, rows);
}

static void add_comparison(Evidence *evidence, const Comparison *comparison) {
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    bool alike = true;
    for (unsigned i = 0; i < comparison->trials->len; i++) {
        g_ptr_array_add(results, column_of(comparison->trials->pdata[i]));
        alike &= g_strv_equal(results->pdata[0], results->pdata[i]);
    }
    if (alike) {
        evidence_add_prose(evidence, "The result is the same under each `--%s`.", comparison->name);
        return;
    }
    add_table(evidence, comparison, results);
    for (unsigned i = 0; i < comparison->trials->len; i++) {
        const Trial *trial = comparison->trials->pdata[i];
        g_autofree char *with =
            g_strdup_printf("With `--%s=%s`, ", comparison->name, comparison->values[i]);
        if (trial->fault)
            evidence_add_fact(evidence, with, trial->fault, ".");
    }
}

static void add_uninlined(Evidence *evidence, const Experiment *experiment) {
    const Trial *measured = experiment_measured(experiment);
    if (!experiment->asked->answer || !measured->answer || !experiment->uninlined)
        return;
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    g_ptr_array_add(trials, (void *)measured);
    g_ptr_array_add(trials, experiment->uninlined);
    contrast_add(evidence, "With inlining off, as a question is measured, these differ:", trials,
                 (const char *const[]){"Inlining on", "Inlining off", NULL});
}

static void add_toolchains(Evidence *evidence, const GPtrArray *trials) {
    static const char *const subjects[] = {[FAMILY_BEHAVIOUR] = "result",
                                           [FAMILY_HEAP] = "count of allocations",
                                           [FAMILY_CALLS] = "result",
                                           [FAMILY_STORAGE] = "result",
                                           [FAMILY_ESCAPES] = "report"};
    if (trials->len < 2)
        return;
    const char *subject = subjects[trial_ask(trials->pdata[0])->family];
    g_autofree const char **names = g_new0(const char *, trials->len + 1);
    for (unsigned i = 0; i < trials->len; i++)
        names[i] = ((const Trial *)trials->pdata[i])->toolchain_name;
    g_autofree char *intro = g_strdup_printf("Where the %s differs by toolchain:", subject);
    if (!contrast_add(evidence, intro, trials, names))
        evidence_add_prose(evidence, "The %s is the same under each toolchain.", subject);
}

/* ---- The whole ------------------------------------------------------------------------------ */

static void add_counts(Evidence *evidence, const Trial *counted) {
    if (!counted->answer) {
        evidence_add_fact(evidence, "Its allocations have no count, because ", counted->fault, ".");
        return;
    }
    g_autoptr(GString) build = g_string_new(NULL);
    markdown_add_code(build, counted->built_with);
    evidence_add_prose(evidence, "Its allocations, with %s:", build->str);
    evidence_add_findings(evidence, counted, true);
}

/* An outcome that leaves no answer is told as a diagnostic, and so is not repeated here. */
Evidence *experiment_evidence(const Experiment *experiment) {
    const Trial *asked = experiment->asked;
    const Trial *measured = experiment_measured(experiment);
    Evidence *evidence = evidence_new();
    evidence_add_findings(evidence, asked, asked->answer);
    if (asked->answer && experiment->counted)
        add_counts(evidence, experiment->counted);
    if (asked->answer && measured->answer && prompt_counting_note(measured->program))
        evidence_add_prose(evidence, "%s", prompt_counting_note(measured->program));
    add_uninlined(evidence, experiment);
    add_toolchains(evidence, experiment->asked_by_compiler);
    if (asked->answer)
        add_toolchains(evidence, experiment->counted_by_compiler);
    for (unsigned i = 0; i < experiment->comparisons->len; i++)
        add_comparison(evidence, &g_array_index(experiment->comparisons, Comparison, i));
    if (asked->answer && asked->program->snippet.ask != ASK_OUTPUT)
        evidence_add_prose(evidence, "The answer to `%s` is `%s`.", trial_ask(asked)->name,
                           asked->answer);
    evidence_add_checks(evidence, asked);
    return evidence;
}

/* ---- JSON ----------------------------------------------------------------------------------- */

static json_t *allocations_to_json(const Trial *trial) {
    json_t *rows = measures_allocation_rows(trial), *row;
    for (size_t i = 0; (row = json_array_get(rows, i)); i++) {
        json_object_del(row, "code");
        json_object_update_missing_new(row, json_pack("{si}", "line", 0));
    }
    return rows;
}

static json_t *result_to_json(const Trial *trial) {
    g_autofree char *output = text_from_bytes(trial->seen->output);
    g_autofree char *errors = text_from_bytes(trial->seen->errors);
    return json_pack("{ss ss ss? ss? ss ss si si}", "toolchain", trial->built_with, "outcome",
                     outcome_name(trial), "message", trial->fault, "answer", trial->answer,
                     "output", output, "errors", errors, "exit_status", trial->seen->exit_status,
                     "signal", trial->seen->signal);
}

static json_t *comparisons_to_json(const GArray *comparisons) {
    json_t *object = json_object();
    for (unsigned i = 0; i < comparisons->len; i++) {
        const Comparison *comparison = &g_array_index(comparisons, Comparison, i);
        json_t *by_value = json_object();
        for (unsigned j = 0; j < comparison->trials->len; j++)
            json_object_set_new(by_value, comparison->values[j],
                                result_to_json(comparison->trials->pdata[j]));
        json_object_set_new(object, comparison->name, by_value);
    }
    return object;
}

static json_t *findings_to_json(const Trial *asked, const Trial *measured) {
    json_t *json = result_to_json(asked);
    json_object_update_new(json, json_pack("{so so so}", "measures", measures_rows(measured),
                                           "allocations", allocations_to_json(measured), "escapes",
                                           escapes_reported(measured)));
    return json;
}

static json_t *toolchains_to_json(const Experiment *experiment) {
    const GPtrArray *asked = experiment->asked_by_compiler;
    const GPtrArray *measured = experiment->counted ? experiment->counted_by_compiler : asked;
    json_t *array = json_array();
    for (unsigned i = 1; i < asked->len; i++)
        json_array_append_new(array, findings_to_json(asked->pdata[i], measured->pdata[i]));
    return array;
}

json_t *experiment_to_json(const Experiment *experiment) {
    const Trial *asked = experiment->asked;
    const Trial *uninlined = experiment->uninlined;
    json_t *json = findings_to_json(asked, experiment_measured(experiment)), *checks = json_array();
    for (unsigned i = 0; i < asked->seen->checks->len; i++)
        json_array_append_new(checks,
                              json_string(g_array_index(asked->seen->checks, Check, i).name));
    json_object_update_new(
        json, json_pack("{ss ss so? so so so}", "language", asked->program->language, "ask",
                        ask_traits(asked->program->snippet.ask)->name, "without_inlining",
                        uninlined ? findings_to_json(uninlined, uninlined) : NULL,
                        "other_toolchains", toolchains_to_json(experiment), "policies",
                        comparisons_to_json(experiment->comparisons), "checks", checks));
    json_t *skipped = asked->seen->skipped_checks;
    json_object_set_new(json, "skipped_checks", skipped ? json_incref(skipped) : json_array());
    return json;
}
