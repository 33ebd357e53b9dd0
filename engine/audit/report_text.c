/* An audit for a person: a line for each question, then what needs attention, then the totals. */
#include "engine/audit/report.h"

#include "engine/base/text.h"
#include "engine/markup/evidence.h"
#include "engine/markup/styled.h"
#include "engine/report/diagnostics.h"

enum { WIDEST_ID = 44, STATUS_WIDTH = sizeof "skipped" - 1 };

static const Style status_styles[] = {
    [STATUS_OK] = {.role = ROLE_GOOD},
    [STATUS_FAILED] = {.role = ROLE_BAD, .bold = true},
    [STATUS_SKIPPED] = {.role = ROLE_WARNING},
};

/* ---- A line for each question --------------------------------------------------------------- */

static void print_result(const Result *result, int id_width, bool coloured, FILE *stream) {
    const char *status = status_names[result->status];
    if (coloured)
        style_print(stream, status_styles[result->status], "%-*s", STATUS_WIDTH, status);
    else
        fprintf(stream, "%-*s", STATUS_WIDTH, status);
    fprintf(stream, " %-*s  ", id_width, result->id);
    if (result->status != STATUS_OK) {
        bool told_below = result->status == STATUS_FAILED || !result->message;
        fprintf(stream, "%s\n", told_below ? reason_names[result->reason] : result->message);
        return;
    }
    g_autofree char *answer = answer_abridge(result->answer ? result->answer : "");
    fputs(*answer ? answer : "(nothing)", stream);
    if (result->basis != BASIS_RUN)
        fprintf(stream, "  (%s)", basis_names[result->basis]);
    if (result->variants > 1)
        fprintf(stream, "  (first of %u variants)", result->variants);
    fputs(result->drift ? "  (drift)\n" : "\n", stream);
}

static const char *language_of(const Result *result) {
    return result->language ? result->language : "";
}

/* A question that is in a table needs a line as well only to say what went wrong. */
static void print_results(const Audit *audit, GHashTable *tabled, FILE *stream) {
    size_t id_width = 0;
    for (unsigned i = 0; i < audit->results->len; i++)
        id_width = MAX(id_width, strlen(audit_result(audit, i)->id));
    bool coloured = stream_has_colour(stream);
    for (unsigned i = 0, printed = 0; i < audit->results->len; i++) {
        const Result *result = audit_result(audit, i);
        if (result->status == STATUS_OK && g_hash_table_contains(tabled, result))
            continue;
        if (printed++ == 0 && g_hash_table_size(tabled) > 0)
            fputc('\n', stream);
        print_result(result, (int)MIN(id_width, WIDEST_ID), coloured, stream);
    }
}

/* ---- Answers by toolchain ------------------------------------------------------------------- */

static void set_cell(json_t *row, const char *name, const char *answer) {
    g_autofree char *brief = answer_abridge(answer ? answer : "no answer");
    json_object_set_new(row, name, json_string(*brief ? brief : "(nothing)"));
}

/* Where witnesses are in several languages, a run names a toolchain for each. */
static const json_t *run_on(const Result *result, const char *toolchain) {
    const json_t *run;
    for (size_t i = 0; (run = json_array_get(result->runs, i)); i++) {
        g_auto(GStrv) names = g_strsplit(json_text(run, "toolchain"), ", ", -1);
        if (g_strv_contains((const char *const *)names, toolchain))
            break;
    }
    return run;
}

static GPtrArray *toolchains_of(const Audit *audit, const char *language) {
    GPtrArray *used = g_ptr_array_new();
    for (unsigned i = 0; i < audit->toolchains->len; i++)
        for (unsigned j = 0; j < audit->results->len; j++)
            if (g_str_equal(language_of(audit_result(audit, j)), language) &&
                run_on(audit_result(audit, j), audit->toolchains->pdata[i])) {
                g_ptr_array_add(used, audit->toolchains->pdata[i]);
                break;
            }
    return used;
}

static bool ran_on_any(const Result *result, const GPtrArray *toolchains) {
    for (unsigned i = 0; i < toolchains->len; i++)
        if (run_on(result, toolchains->pdata[i]))
            return true;
    return false;
}

static json_t *matrix_row(const Result *result, const GPtrArray *toolchains) {
    json_t *row = json_pack("{ss}", "id", result->id), *answers = json_object();
    for (unsigned i = 0; i < toolchains->len; i++) {
        const json_t *run = run_on(result, toolchains->pdata[i]);
        set_cell(answers, toolchains->pdata[i], run ? json_text(run, "answer") : "not run");
    }
    const char *passed = result->drift ? "drift" : status_names[result->status];
    set_cell(row, "result",
             result->status == STATUS_FAILED ? reason_names[result->reason] : passed);
    json_object_set_new(row, "on", answers);
    return row;
}

static json_t *matrix_columns(const GPtrArray *toolchains) {
    json_t *columns = json_pack("[o]", evidence_column("id", "Question", "text"));
    for (unsigned i = 0; i < toolchains->len; i++) {
        g_autofree char *name = g_strconcat("on.", toolchains->pdata[i], NULL);
        json_array_append_new(columns, evidence_column(name, toolchains->pdata[i], "text"));
    }
    json_array_append_new(columns, evidence_column("result", "Result", "text"));
    return columns;
}

/* A table of whatever ran on the language's toolchains, if it has several. */
static void print_matrix(const Audit *audit, const char *language, GHashTable *tabled,
                         FILE *stream) {
    g_autoptr(GPtrArray) toolchains = toolchains_of(audit, language);
    json_auto_t *rows = json_array();
    for (unsigned i = 0; toolchains->len > 1 && i < audit->results->len; i++)
        if (ran_on_any(audit_result(audit, i), toolchains) &&
            g_hash_table_add(tabled, audit_result(audit, i)))
            json_array_append_new(rows, matrix_row(audit_result(audit, i), toolchains));
    if (json_array_size(rows) == 0)
        return;
    g_autoptr(GString) table = g_string_new(NULL);
    markdown_add_table(table, matrix_columns(toolchains), json_incref(rows));
    fputs(g_hash_table_size(tabled) > json_array_size(rows) ? "\n" : "", stream);
    markdown_print(table->str, stream);
}

/* Returns the results that are in one. */
static GHashTable *print_matrices(const Audit *audit, FILE *stream) {
    g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *tabled = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; audit->toolchains->len > 1 && i < audit->results->len; i++) {
        const char *language = language_of(audit_result(audit, i));
        if (g_hash_table_add(tried, (void *)language))
            print_matrix(audit, language, tabled, stream);
    }
    return tabled;
}

/* ---- Answers that changed ------------------------------------------------------------------- */

static void print_change(const Result *result, const json_t *run, FILE *stream) {
    const json_t *was = json_object_get(run, "was");
    const char *answer = json_text(run, "answer");
    g_autofree char *then = answer_abridge(json_text(was, "answer"));
    g_autofree char *now = answer_abridge(answer ? answer : "no answer");
    fprintf(stream, "  %s: was %s on %s, now %s on %s\n", result->id, then,
            json_text(was, "toolchain"), now, json_text(run, "toolchain"));
}

static void print_changes(const Audit *audit, FILE *stream) {
    const json_t *run;
    for (unsigned i = 0, printed = 0; i < audit->results->len; i++)
        for (size_t j = 0; (run = json_array_get(audit_result(audit, i)->runs, j)); j++) {
            if (!json_object_get(run, "was"))
                continue;
            if (printed++ == 0)
                style_print(stream, (Style){.role = ROLE_WARNING},
                            "\nAnswers that changed since they were last verified:\n");
            print_change(audit_result(audit, i), run, stream);
        }
}

/* ---- Totals --------------------------------------------------------------------------------- */

/* Adds each part of the text that is not yet known. Most texts repeat, and are split only once. */
static void add_parts(GString *list, GHashTable *known, const char *text, const char *separator) {
    if (!text || g_hash_table_contains(known, text))
        return;
    g_auto(GStrv) parts = g_strsplit(text, separator, -1);
    for (char **part = parts; *part; part++)
        if (g_hash_table_add(known, g_strdup(*part)))
            g_string_append_printf(list, "%s%s", list->len ? "; " : "", *part);
    g_hash_table_add(known, g_strdup(text));
}

static void print_list(const char *label, const char *list, FILE *stream) {
    g_autofree char *wrapped =
        regex_substitute(REGEX_UNICODE "(?=.{87})(.{1,85};) ", list, "$1\n  ");
    fprintf(stream, "%s%s\n", label, wrapped);
}

static void print_what_ran(const Audit *audit, FILE *stream) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) toolchains = g_string_new(NULL);
    g_autoptr(GString) checks = g_string_new(NULL);
    for (unsigned i = 0; i < audit->results->len; i++) {
        const Result *result = audit_result(audit, i);
        for (size_t j = 0; j < json_array_size(result->checks); j++)
            add_parts(checks, kinds, json_string_value(json_array_get(result->checks, j)), "\n");
        for (size_t j = 0; j < json_array_size(result->runs); j++)
            add_parts(toolchains, names, json_text(json_array_get(result->runs, j), "toolchain"),
                      ", ");
    }
    if (toolchains->len > 0)
        print_list("Toolchains: ", toolchains->str, stream);
    if (audit->quick)
        style_print(stream, (Style){.role = ROLE_WARNING},
                    "--quick: cross-checks were skipped, except where an outcome is asked. These "
                    "answers are not keys.\n");
    else if (checks->len > 0)
        print_list("Cross-checks: ", checks->str, stream);
}

static void print_skipped_checks(const Audit *audit, FILE *stream) {
    json_auto_t *counts = json_object();
    for (unsigned i = 0; i < audit->results->len; i++) {
        const json_t *skipped = audit_result(audit, i)->skipped_checks;
        for (size_t j = 0; j < json_array_size(skipped); j++) {
            const char *text = json_string_value(json_array_get(skipped, j));
            json_int_t count = json_integer_value(json_object_get(counts, text));
            json_object_set_new(counts, text, json_integer(count + 1));
        }
    }
    for (void *at = json_object_iter(counts); at; at = json_object_iter_next(counts, at)) {
        unsigned count = json_integer_value(json_object_iter_value(at));
        style_print(stream, (Style){.role = ROLE_WARNING}, "Not checked in %u question%s: %s.\n",
                    count, text_plural(count), json_object_iter_key(at));
    }
    if (json_object_size(counts) > 0)
        fputs("Once that is fixed, verify again with --no-cache.\n", stream);
}

static void print_count(unsigned count, const char *what, bool plural, FILE *stream) {
    if (count > 0)
        fprintf(stream, ", %u %s%s", count, what, plural ? text_plural(count) : "");
}

static void print_totals(const Audit *audit, FILE *stream) {
    unsigned count = audit->results->len, cached = 0, drifting = 0;
    for (unsigned i = 0; i < count; i++) {
        cached += audit_result(audit, i)->cached;
        drifting += audit_result(audit, i)->drift;
    }
    if (audit->shard.count)
        fprintf(stream, "Shard %u/%u, ", audit->shard.number, audit->shard.count);
    style_print(stream, status_styles[audit_passes(audit) ? STATUS_OK : STATUS_FAILED],
                "%u question%s: %u ok", count, text_plural(count), audit_count(audit, STATUS_OK));
    print_count(audit_count(audit, STATUS_FAILED), "failed", false, stream);
    print_count(audit_count(audit, STATUS_SKIPPED), "skipped", false, stream);
    print_count(drifting, "with drift", false, stream);
    print_count(diagnostics_count(audit->diagnostics, SEVERITY_ERROR), "error", true, stream);
    print_count(diagnostics_count(audit->diagnostics, SEVERITY_WARNING), "warning", true, stream);
    if (cached > 0)
        fprintf(stream, " (%u needed no run)", cached);
    fputc('\n', stream);
}

void audit_print(const Audit *audit, FILE *stream) {
    g_autoptr(GHashTable) tabled = print_matrices(audit, stream);
    print_results(audit, tabled, stream);
    print_changes(audit, stream);
    if (audit->diagnostics->len > 0 && audit->results->len > 0)
        fputc('\n', stream);
    diagnostics_print(audit->diagnostics, stream);
    fputc('\n', stream);
    print_what_ran(audit, stream);
    print_skipped_checks(audit, stream);
    print_totals(audit, stream);
}
