/* A query, through runkey's own checks and rewritings of SQL. A run gives rows or has a cause, at a
 * line that the query has, and no rewriting turns a query into one that does not compile. */
#include "runner/sql/run.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_STEPS = 100000, MOST_BYTES = 64 << 20 };

static const char tables[] =
    "CREATE TABLE dept (id INTEGER PRIMARY KEY, name VARCHAR(10));"
    "CREATE TABLE emp (id INT, name TEXT, dept INT, pay INT, rate DECIMAL(4, 2), hired DATE);"
    "INSERT INTO dept VALUES (1, 'Sales'), (2, NULL);"
    "INSERT INTO emp VALUES (1, 'Asha', 1, 30, 7, '2020-01-05'), (2, 'Dev', 2, NULL, 1.5, NULL);";

static SqlRun *run_query(const char *query, const SqlVariation *variation) {
    SqlRun *run = sql_run_new((SqlRequirements){0}, variation, 1);
    run->most_steps = MOST_STEPS;
    sql_run_before(run, tables);
    sql_run_code(run, query);
    g_assert_true(!run->outcome == !run->cause);
    g_free(sql_write_rows(run->rows));
    return run;
}

bool fuzz_one(const GString *input) {
    sqlite3_hard_heap_limit64(MOST_BYTES);
    g_autofree char *query = g_utf8_make_valid(input->str, -1);
    g_autoptr(SqlRun) own = run_query(query, NULL);
    g_assert_cmpuint(own->fault_line, <=, count_lines(input));
    if (own->outcome)
        return false;
    for (const SqlVariation *variation = sql_variations; variation->name; variation++) {
        g_autoptr(SqlRun) other = run_query(query, variation);
        g_assert_cmpstr(other->outcome, !=, ERROR_IN_QUERY);
    }
    return true;
}
