/* SQL: output and outcome. runner/sql, which is carried inside runkey, runs it on SQLite with all
 * its cross-checks, and tells how that went in a report, as JSON. */
#include "runner/languages/carried.h"

#include <dlfcn.h>
#include <sqlite3.h>
#include <string.h>

extern const char carried_sql[];
extern const size_t carried_sql_size;

static bool survey(Toolchain *toolchain, GError **error G_GNUC_UNUSED) {
    Dl_info library;
    g_autofree char *name = g_strconcat("SQLite ", sqlite3_libversion(), NULL);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", sqlite3_libversion());
    if (dladdr(sqlite3_sourceid(), &library))
        toolchain_depend_on(toolchain, library.dli_fname);
    return true;
}

/* An error in `before` is the author's mistake, and so is never the answer. A test's statements
 * follow `before`. */
static void read_fault(const Execution *run, const json_t *report, Observation *seen) {
    const char *cause = json_text(report, "cause");
    bool in_before = json_flag(report, "in_before");
    unsigned line = json_integer_value(json_object_get(report, "line"));
    /* In an exercise, the query's first line may not be one that the learner wrote. */
    line = run->worker->test && json_flag(report, "of_whole_query") ? 0 : line;
    Outcome outcome = report_outcome(report);
    if (in_before && !outcome_is_cut_short(outcome))
        outcome = OUTCOME_UNMEASURED;
    const char *before = run->job->snippet.before ? run->job->snippet.before : "";
    bool in_test = in_before && line > line_at(before, strchr(before, '\0'));
    const char *where = in_test ? "in the test, " : "in `before`, ";
    observation_find(seen, outcome, in_before ? 0 : line, NULL, "%s%s", in_before ? where : "",
                     cause);
    Remark place = {REMARK_ERROR, line, .file = in_before ? "before" : NULL};
    observation_remark(seen, in_test ? (Remark){REMARK_ERROR, .entry = run->worker->test} : place,
                       "%s", cause);
}

static void read_checks(const json_t *checks, Observation *seen) {
    const json_t *check;
    for (size_t i = 0; (check = json_array_get(checks, i)); i++) {
        const char *rows = json_text(check, "rows");
        g_autoptr(GBytes) differing = rows ? g_bytes_new(rows, strlen(rows)) : NULL;
        observation_add_check(seen, json_text(check, "name"), differing);
    }
}

static void read_report(const Execution *run, Observation *seen) {
    g_autofree char *path = g_build_filename(run->worker->run_folder, REPORT, NULL);
    json_auto_t *report = json_load_file(path, 0, NULL);
    seen->tables = json_incref(json_object_get(report, "tables"));
    if (run->ending->breach == BREACH_TIME && (!report || json_flag(report, "answered")))
        observation_find(seen, OUTCOME_LIMIT, 0, NULL, "%s ran out of time",
                         report ? "a cross-check" : "making the tables");
    if (run->ending->breach)
        return;
    if (!ending_is_success(run->ending) || !report) {
        observation_find(seen, OUTCOME_BROKEN, 0, run->ending->error_text,
                         "SQLite could not finish");
        return;
    }
    seen->ordered = json_flag(report, "ordered");
    read_checks(json_object_get(report, "checks"), seen);
    if (json_text(report, "cause"))
        read_fault(run, report, seen);
    else if (!json_object_get(seen->tables, "result") && run->job->snippet.ask == ASK_OUTPUT)
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL, "the code does not end in a query");
}

/* An exercise may change the tables only if `after` is there to show what became of them. */
static void run_code(Worker *worker, const Job *job, Observation *seen, void *program) {
    static const char *const orders[] = {
        [ROWS_AS_QUERY] = NULL, [ROWS_ANY_ORDER] = "any-order", [ROWS_SORTED] = "sorted"};
    const Snippet *snippet = &job->snippet;
    g_autofree char *before =
        g_strjoin("\n;", snippet->before ? snippet->before : "", test_statements(worker), NULL);
    worker_write(worker, "before.sql", before);
    g_autofree char *before_path = worker_path(worker, "before.sql");
    g_autofree char *code_path = worker_path(worker, "code.sql");
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, "sql", before_path, code_path, REPORT, orders[job->rows], NULL);
    words_add(command, job->test_count && !snippet->after ? "only-queries" : NULL, NULL);
    const Executable sql = {job->toolchain,
                            program,
                            AS_WORDS(command),
                            .readable = worker->build_folder,
                            .runtime_effects = EFFECT_CHANCE, /* to seed its hash tables */
                            .read = read_report};
    execute_own(worker, job, &sql, seen);
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    const Snippet *snippet = &job->snippet;
    seen->build = describe_build(job->toolchain, NULL, NULL);
    if (snippet->files || snippet->uses) {
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "SQL takes no `files` or `uses`: make the tables in `before`");
        return;
    }
    g_autofree char *program =
        carried_path(worker, job->toolchain, "sql", carried_sql, carried_sql_size);
    /* The empty comment ends one that the code left open. */
    g_autofree char *code = g_strconcat(snippet->code, "\n;/**/;", snippet->after, NULL);
    worker_write(worker, "code.sql", code);
    observe_tests(worker, job, seen, run_code, program);
    /* SQLite compiles the query for each test. */
    if (seen->tests && ((Observation *)seen->tests->pdata[0])->outcome == OUTCOME_COMPILE_ERROR) {
        g_autoptr(Observation) first = g_ptr_array_steal_index(seen->tests, 0);
        first->build = g_steal_pointer(&seen->build);
        observation_swap(seen, first);
    }
}

static const LanguageSyntax syntax = {
    "--" REST_OF_LINE "|/\\*" UP_TO("\\*/"), "'[^']*+'?", "(*FAIL)",
    " add all alter and any as asc begin between by cascade case cast check commit constraint"
    " create cross default delete desc distinct drop else end except exists false fetch first"
    " foreign from full group having in index inner insert intersect into is join key last left"
    " like limit natural not null nulls offset on only or order outer over partition primary"
    " recursive references right rollback rows select set some table then trigger true union"
    " unique update using values view when where with ",
    " bigint boolean char date decimal double float int integer numeric real smallint text"
    " varchar "};

const Language language_sql = {
    .traits = {"sql", "SQL", WORDS("sqlite"), &syntax, .gives_rows = true, .ignores_case = true},
    .extensions = WORDS("sql"),
    .asks = ASKS_BEHAVIOUR,
    .keeps_apart = true,
    .replaceable = true,
    .sample = "SELECT 6 * 7;\n",
    .sample_output = "42",
    .survey = survey,
    .observe = observe,
};
