/* An experiment's findings: the trial that was asked for, its counts, and its comparisons. */
#include "engine/author/experiment.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"

enum { MOST_ROWS = 20 };

/* ---- Side by side --------------------------------------------------------------------------- */

/* The lines of its answer; or those of its output, and then how it ended. */
static GStrv column_of(const Trial *trial) {
    g_autofree char *output = text_from_bytes(trial->seen->output);
    g_autoptr(GString) text = g_string_new(trial->answer ? trial->answer : g_strchomp(output));
    if (!trial->answer)
        g_string_append_printf(text, "%s(%s)", text->len ? "\n" : "",
                               outcome_names[trial->outcome]);
    return g_strsplit(text->str, "\n", -1);
}

static void add_row(GString *markdown, const GPtrArray *columns, unsigned row) {
    g_string_append(markdown, "\n|");
    for (unsigned i = 0; i < columns->len; i++) {
        GStrv lines = columns->pdata[i];
        g_autofree char *cell = answer_abridge(row < g_strv_length(lines) ? lines[row] : "");
        markdown_add_text(g_string_append_c(markdown, ' '), row < MOST_ROWS || !*cell ? cell : "…");
        g_string_append(markdown, " |");
    }
}

static void add_table(GString *markdown, const Comparison *comparison, const GPtrArray *columns) {
    g_autoptr(GString) rule = g_string_new("\n|");
    unsigned rows = 1;
    g_string_append_printf(markdown, "Under each `--%s`:\n\n|", comparison->name);
    for (unsigned i = 0; i < columns->len; i++) {
        g_string_append_printf(markdown, " %s |", comparison->values[i]);
        g_string_append(rule, "---|");
        rows = MAX(rows, g_strv_length(columns->pdata[i]));
    }
    g_string_append(markdown, rule->str);
    for (unsigned row = 0; row < MIN(rows, MOST_ROWS + 1); row++)
        add_row(markdown, columns, row);
}

static void add_faults(GString *markdown, const Comparison *comparison) {
    for (unsigned i = 0; i < comparison->trials->len; i++) {
        const Trial *trial = comparison->trials->pdata[i];
        if (!trial->fault)
            continue;
        markdown_end_paragraph(markdown);
        g_string_append_printf(markdown, "With `--%s=%s`, ", comparison->name,
                               comparison->values[i]);
        markdown_add_text(markdown, trial->fault);
        g_string_append_c(markdown, '.');
    }
}

static void add_comparison(GString *markdown, const Comparison *comparison) {
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    bool alike = true;
    for (unsigned i = 0; i < comparison->trials->len; i++) {
        g_ptr_array_add(columns, column_of(comparison->trials->pdata[i]));
        alike &= g_strv_equal(columns->pdata[0], columns->pdata[i]);
    }
    markdown_end_paragraph(markdown);
    if (alike) {
        g_string_append_printf(markdown, "The result is the same under each `--%s`.",
                               comparison->name);
        return;
    }
    add_table(markdown, comparison, columns);
    add_faults(markdown, comparison);
}

/* ---- The whole ------------------------------------------------------------------------------ */

static void add_counts(GString *markdown, const Trial *counted) {
    markdown_end_paragraph(markdown);
    if (!counted->answer) {
        markdown_add_text(g_string_append(markdown, "Its allocations have no count, because "),
                          counted->fault);
        g_string_append_c(markdown, '.');
        return;
    }
    markdown_add_code(g_string_append(markdown, "Its allocations, with "),
                      counted->seen->built_with);
    trial_add_findings(g_string_append_c(markdown, ':'), counted);
}

void experiment_add_markdown(GString *markdown, const Experiment *experiment) {
    const Trial *asked = experiment->asked;
    const Trial *measured = experiment->counted ? experiment->counted : asked;
    if (asked->answer)
        trial_add_findings(markdown, asked);
    else
        trial_add_details(markdown, asked);
    if (asked->answer && experiment->counted)
        add_counts(markdown, experiment->counted);
    if (asked->answer && measured->answer && program_is_counted_warm(measured->program)) {
        markdown_end_paragraph(markdown);
        g_string_append(markdown, WARM_COUNTS);
    }
    for (unsigned i = 0; i < experiment->comparisons->len; i++)
        add_comparison(markdown, &g_array_index(experiment->comparisons, Comparison, i));
    if (asked->answer && asked->program->snippet.ask != ASK_OUTPUT) {
        markdown_end_paragraph(markdown);
        g_string_append_printf(markdown, "The answer to `%s` is ",
                               ask_names[asked->program->snippet.ask]);
        markdown_add_code(markdown, asked->answer);
        g_string_append_c(markdown, '.');
    }
    trial_add_checks(markdown, asked);
}

/* ---- JSON ----------------------------------------------------------------------------------- */

static json_t *measure_to_json(const Trial *trial, unsigned index) {
    const Snippet *snippet = &trial->program->snippet;
    const Measure *measure = &g_array_index(trial->seen->measures, Measure, index);
    json_t *json = json_pack("{ss}", "of", trial_subject(trial, index));
    bool heap = snippet->ask <= ASK_LEAKS;
    for (Ask ask = ASK_ALLOCS; snippet->ask <= ASK_DEPTH && ask <= ASK_DEPTH; ask++)
        if (trial_observes(trial, ask) && (ask <= ASK_LEAKS) == heap)
            json_object_set_new(json, ask_names[ask],
                                json_integer((json_int_t)measure_count(measure, ask)));
    if (measure->area)
        json_object_set_new(json, "storage", json_string(area_names[measure->area]));
    if (measure->slowest_ns > 0)
        json_object_set_new(json, "nanoseconds",
                            json_pack("{sf sf sf}", "median", measure->median_ns, "fastest",
                                      measure->fastest_ns, "slowest", measure->slowest_ns));
    return json;
}

static json_t *measures_to_json(const Trial *trial) {
    json_t *array = json_array();
    for (unsigned i = 0; trial->answer && i < trial->seen->measures->len; i++)
        json_array_append_new(array, measure_to_json(trial, i));
    return array;
}

static json_t *allocations_to_json(const Trial *trial) {
    json_t *array = json_array();
    for (unsigned i = 0; trial->answer && i < trial->seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(trial->seen->remarks, Remark, i);
        if (remark->kind == REMARK_ALLOCATION)
            json_array_append_new(array,
                                  json_pack("{si ss}", "line", remark->entry ? 0 : remark->line,
                                            "text", remark->text));
    }
    return array;
}

static json_t *result_to_json(const Trial *trial) {
    g_autofree char *output = text_from_bytes(trial->seen->output);
    g_autofree char *errors = text_from_bytes(trial->seen->errors);
    return json_pack("{ss ss ss? ss? ss ss si si}", "toolchain", trial->seen->built_with, "outcome",
                     outcome_names[trial->outcome], "message", trial->fault, "answer",
                     trial->answer, "output", output, "errors", errors, "exit_status",
                     trial->seen->exit_status, "signal", trial->seen->signal);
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

json_t *experiment_to_json(const Experiment *experiment) {
    const Trial *asked = experiment->asked;
    const Trial *measured = experiment->counted ? experiment->counted : asked;
    json_t *json = result_to_json(asked), *checks = json_array();
    for (unsigned i = 0; i < asked->seen->checks->len; i++)
        json_array_append_new(checks,
                              json_string(g_array_index(asked->seen->checks, Check, i).name));
    json_object_update_new(
        json,
        json_pack("{ss ss so so so so}", "language", asked->program->language, "ask",
                  ask_names[asked->program->snippet.ask], "measures", measures_to_json(measured),
                  "allocations", allocations_to_json(measured), "policies",
                  comparisons_to_json(experiment->comparisons), "checks", checks));
    return json;
}
