/* Runs SQL on SQLite, and holds it to the standard. docs/languages.md says what that takes.
 *
 *   sql BEFORE CODE REPORT [only-queries] [any-order|sorted]
 *
 * The first run gives the rows, which are printed. Each of variations.c then runs it all again in
 * another way. The report is JSON, and is first written with the tables alone, so that a query that
 * never ends still has them. Exit status: 0 the report is whole, 2 it could not work. */
#include "runner/sql/run.h"

#include <stdio.h>

enum { SPARE_STEPS = 50000000, SLOWDOWN = 50 };

typedef struct {
    char *before, *code;
    json_t *report;
    SqlRequirements required;
} SqlRequest;

static void report_fault(json_t *report, const SqlRun *run, const char *outcome,
                         const char *cause) {
    json_object_set_new(report, "of_whole_query", json_boolean(!run->outcome));
    json_object_update_new(report, json_pack("{ss ss si sb}", "outcome", outcome, "cause", cause,
                                             "line", run->outcome ? run->fault_line : run->line,
                                             "in_before", run->in_before));
}

/* Returns whether it gave the same. SQLite lets an UPDATE see the rows that it has changed, so
 * there a difference may be SQLite's alone. */
static bool run_variation(const SqlRequest *request, const SqlRun *own,
                          const SqlVariation *variation, unsigned seed, json_t *check) {
    g_autoptr(SqlRun) run = sql_run_new(request->required, variation, seed);
    run->most_steps = own->steps * SLOWDOWN + SPARE_STEPS;
    sql_run_before(run, request->before);
    sql_run_code(run, request->code);
    if (run->outcome && g_strcmp0(run->cause, own->cause)) {
        bool is_guard = variation->edit == sql_add_guards && !own->outcome;
        bool is_crash = g_str_equal(run->outcome, ERROR_IN_RUN);
        report_fault(request->report, run, is_crash && !is_guard ? REFUSED : run->outcome,
                     run->cause);
        return false;
    }
    if (own->outcome ? run->outcome != NULL : json_equal(own->rows, run->rows))
        return true;
    g_autofree char *rows = sql_write_rows(run->rows);
    json_object_set_new(check, "rows", json_string(g_strchomp(rows)));
    const char *outcome = own->nondeterminism ? "varies" : variation->outcome;
    report_fault(request->report, own, own->updates || own->outcome ? REFUSED : outcome,
                 own->nondeterminism ? own->nondeterminism : variation->cause);
    return false;
}

static void cross_check(const SqlRequest *request, const SqlRun *own) {
    json_t *checks = json_array();
    json_object_set_new(request->report, "checks", checks);
    unsigned seed = 0;
    for (const SqlVariation *variation = sql_variations; variation->name; variation++) {
        json_t *check = json_pack("{ss}", "name", variation->name);
        json_array_append_new(checks, check);
        for (unsigned i = 0; i < variation->runs; i++)
            if (!run_variation(request, own, variation, ++seed, check))
                return;
    }
    if (own->nondeterminism)
        report_fault(request->report, own, REFUSED, own->nondeterminism);
}

static void answer(const SqlRequest *request, const char *path) {
    g_autoptr(SqlRun) run = sql_run_new(request->required, NULL, 0);
    sql_run_before(run, request->before);
    g_autofree char *definitions = g_utf8_make_valid(run->definitions->str, -1);
    json_t *tables =
        json_pack("{so ss}", "given", sql_describe_tables(run), "definitions", definitions);
    json_object_set_new(request->report, "tables", tables);
    json_dump_file(request->report, path, JSON_COMPACT);

    sql_run_code(run, request->code);
    json_object_set_new(request->report, "answered", json_true());
    json_dump_file(request->report, path, JSON_COMPACT);
    if (run->outcome)
        report_fault(request->report, run, run->outcome, run->cause);
    if (!run->outcome || (g_str_equal(run->outcome, ERROR_IN_RUN) && !run->in_before))
        cross_check(request, run);
    const char *outcome = json_text(request->report, "outcome");
    if (json_array_size(run->columns) == 0 || (outcome && !g_str_equal(outcome, "varies")))
        return;
    g_autofree char *rows = sql_write_rows(run->rows);
    fputs(rows, stdout);
    json_object_set_new(request->report, "ordered", json_boolean(run->ordered));
    json_object_set_new(tables, "result",
                        json_pack("{sO sO}", "columns", run->columns, "rows", run->rows));
}

int main(int argc, char **argv) {
    g_autofree char *before = NULL, *code = NULL;
    if (argc < 4 || !g_file_get_contents(argv[1], &before, NULL, NULL) ||
        !g_file_get_contents(argv[2], &code, NULL, NULL)) {
        fputs("usage: sql BEFORE CODE REPORT [only-queries] [any-order|sorted]\n", stderr);
        return 2;
    }
    json_auto_t *report = json_object();
    const char *const *words = (const char *const *)argv + 4;
    SqlRequirements required = {g_strv_contains(words, "only-queries"),
                                g_strv_contains(words, "any-order"),
                                g_strv_contains(words, "sorted")};
    answer(&(SqlRequest){before, code, report, required}, argv[3]);
    return json_dump_file(report, argv[3], JSON_COMPACT) == 0 ? 0 : 2;
}
