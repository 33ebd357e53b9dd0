/* SQLite gives a value where the standard gives an error: for a subquery of many rows, a division
 * by zero, or text among numbers. One run passes such values through functions that stop it. */
#include "runner/sql/run.h"

#include <string.h>

enum { MET_TEXT = 1, MET_NUMBER = 2 };
enum { DIVISOR = 1, IN_REMAINDER = 2, NOT_NEGATIVE = 4 };

/* ---- The functions. The first argument of each guard is its line. --------------------------- */

static void stop(sqlite3_context *call, sqlite3_value **arguments, const char *outcome,
                 const char *cause) {
    sql_fail(sqlite3_user_data(call), outcome, sqlite3_value_int(arguments[0]), "%s", cause);
    sqlite3_result_error(call, cause, -1);
}

/* Whether a correlated subquery is run for a given row is up to each database. */
static void guard_single(sqlite3_context *call, int count G_GNUC_UNUSED,
                         sqlite3_value **arguments) {
    if (sqlite3_value_int64(arguments[2]) > 1)
        stop(call, arguments, sqlite3_value_int(arguments[1]) ? REFUSED : ERROR_IN_RUN,
             "a subquery that is used as one value gives more than one row");
    else
        sqlite3_result_int(call, 1);
}

/* The second argument has a flag for each further check of the value. */
static void guard_number(sqlite3_context *call, int count G_GNUC_UNUSED,
                         sqlite3_value **arguments) {
    int type = sqlite3_value_type(arguments[2]);
    if (type == SQLITE_TEXT || type == SQLITE_BLOB)
        stop(call, arguments, REFUSED,
             "it does arithmetic on text or a date, which SQLite reads "
             "as whatever number it starts with");
    else if (type != SQLITE_NULL && sqlite3_value_int(arguments[1]) & DIVISOR &&
             sqlite3_value_double(arguments[2]) == 0)
        stop(call, arguments, REFUSED,
             "it divides by zero, which is an error in the standard and NULL in SQLite");
    else if (type == SQLITE_FLOAT && sqlite3_value_int(arguments[1]) & IN_REMAINDER &&
             !sql_fits_type(arguments[2], "INT"))
        stop(call, arguments, REFUSED, "SQLite drops the fraction from each side of `%`");
    else if (sqlite3_value_int(arguments[1]) & NOT_NEGATIVE &&
             sqlite3_value_double(arguments[2]) < 0)
        stop(call, arguments, REFUSED,
             "SQLite has its own meaning for a negative position or length");
    else
        sqlite3_result_value(call, arguments[2]);
}

/* Checks one side of a comparison. Rounding it shows whether the result depends on the last bits of
 * a binary fraction. */
static void guard_side(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **arguments) {
    const SqlRun *run = sqlite3_user_data(call);
    unsigned site = sqlite3_value_int(arguments[1]);
    int type = sqlite3_value_type(arguments[2]);
    if (type != SQLITE_NULL && site < run->compared->len &&
        (run->compared->data[site] |= type == SQLITE_TEXT ? MET_TEXT : MET_NUMBER) ==
            (MET_TEXT | MET_NUMBER))
        stop(call, arguments, REFUSED, "it compares text with a number, on which databases differ");
    else if (type == SQLITE_FLOAT)
        sqlite3_result_double(call, sql_rounded(sqlite3_value_double(arguments[2])));
    else
        sqlite3_result_value(call, arguments[2]);
}

static void guard_cast(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **arguments) {
    const char *type = (const char *)sqlite3_value_text(arguments[1]);
    bool is_date = type && (strstr(type, "DATE") || strstr(type, "TIME"));
    if (type && strstr(type, "INT"))
        sqlite3_value_numeric_type(arguments[2]);
    if (type && !is_date && sql_fits_type(arguments[2], type))
        sqlite3_result_value(call, arguments[2]);
    else
        stop(call, arguments, REFUSED,
             "SQLite does not round, cut or check the value in this CAST "
             "as other databases do");
}

void sql_define_guards(SqlRun *run) {
    static const struct {
        const char *name;
        void (*function)(sqlite3_context *, int, sqlite3_value **);
    } guards[] = {{"runkey_single", guard_single},
                  {"runkey_number", guard_number},
                  {"runkey_side", guard_side},
                  {"runkey_cast", guard_cast}};
    for (size_t i = 0; i < G_N_ELEMENTS(guards); i++)
        sqlite3_create_function(run->database, guards[i].name, 3, SQLITE_UTF8, run,
                                guards[i].function, NULL, NULL);
}

/* ---- The edits ------------------------------------------------------------------------------ */

static void guard(SqlText *text, int start, int end, const char *name, unsigned argument) {
    sql_wrap(text, start, end,
             sql_format(text, "runkey_%s(%u, %u, ", name, sql_at(text, start)->line, argument),
             ")");
}

/* The subqueries that stand for ALL and ANY are known to give one row. */
static void add_single(SqlRun *run, SqlText *text, int i) {
    if (!sql_is_subquery(text, i) || sql_in_from(text, i) || sql_operand_end(text, i) == i ||
        sql_is(text, i - 1, " MATERIALIZED ") || sql_is(text, i + 2, " RUNKEY_ROWS "))
        return;
    int end = sql_at(text, i)->end;
    unsigned line;
    bool correlated = sql_compile_error(run, sql_copy(text, i + 1, end - 1), &line);
    sql_wrap(text, i, end, "(SELECT * FROM ",
             sql_format(text, " GROUP BY NULL HAVING runkey_single(%u, %d, count(*)))",
                        sql_at(text, i)->line, correlated));
}

static void add_number(SqlRun *run, SqlText *text, int i) {
    int end = sql_operand_end(text, i), sign = i - 1;
    while (sql_is(text, sign, " + - ") && !sql_ends_operand(text, sign - 1))
        sign--;
    bool follows = sql_is(text, i - 1, ARITHMETIC) && sql_ends_operand(text, sign - 1);
    bool divides = sql_is(text, sign, " / % ");
    bool remainder = sql_is(text, sign, " % ") || sql_is(text, end, " % ");
    if (end == i || !(follows || sql_is(text, end, ARITHMETIC)))
        return;
    if (sql_is(text, i - 1, " || ") || sql_is(text, end, " || "))
        sql_fail(run, REFUSED, sql_at(text, i)->line,
                 "databases differ on whether `||` or arithmetic comes first: add brackets");
    guard(text, i, end, "number", (divides ? DIVISOR : 0) | (remainder ? IN_REMAINDER : 0));
}

static void add_arguments(SqlRun *run G_GNUC_UNUSED, SqlText *text, int i) {
    if (!sql_is(text, i + 1, " ( "))
        return;
    int first = i + 2 + sql_is(text, i + 2, " DISTINCT ALL "),
        end = sql_find(text, first, " , AS ");
    if (sql_is(text, i, " SUM AVG ABS ROUND "))
        guard(text, first, end, "number", 0);
    if (sql_is(text, i, " MOD "))
        guard(text, end + 1, sql_find(text, end + 1, " , "), "number", DIVISOR);
    for (int comma = end; sql_is(text, i, " ROUND SUBSTR SUBSTRING ") && sql_is(text, comma, " , ");
         comma = sql_find(text, comma + 1, " , "))
        guard(text, comma + 1, sql_find(text, comma + 1, " , "), "number", NOT_NEGATIVE);
    if (!sql_is(text, i, " CAST "))
        return;
    g_autofree char *type =
        g_ascii_strup(sql_copy(text, end + 1, sql_at(text, i + 1)->end - 1), -1);
    sql_wrap(text, first, end,
             sql_format(text, "runkey_cast(%u, '%s', ", sql_at(text, i)->line,
                        g_strdelimit(type, "'", ' ')),
             ")");
}

static void add_members(SqlText *text, int list, unsigned site) {
    int end = sql_at(text, list)->end;
    if (sql_is_subquery(text, list))
        sql_wrap(text, list, end, "(WITH runkey_rows(v) AS ",
                 sql_format(text, " SELECT runkey_side(%u, %u, v) FROM runkey_rows)",
                            sql_at(text, list)->line, site));
    else
        for (int i = list + 1; i < end - 1; i = sql_find(text, i, " , ") + 1)
            guard(text, i, sql_find(text, i, " , "), "side", site);
}

static bool is_assigned(const SqlText *text, int i) {
    return sql_in_clause(text, i, " SET ") && sql_is(text, i - 1, " SET , ") &&
           sql_at(text, i)->parent == sql_at(text, sql_at(text, i)->clause)->parent;
}

static void add_sides(SqlRun *run, SqlText *text, int i) {
    int end = sql_sum_end(text, i), sign = end + sql_is(text, end, " NOT ");
    if (end == i || sql_is_row(text, i) || is_assigned(text, i) ||
        !sql_is(text, sign, COMPARISONS "IN BETWEEN "))
        return;
    unsigned site = run->compared->len;
    int right = sql_sum_end(text, sign + 1);
    if (right > sign + 1 && sql_is(text, right, COMPARISONS))
        sql_fail(run, REFUSED, sql_at(text, right)->line,
                 "the standard has no chain of comparisons: join them with AND");
    g_byte_array_append(run->compared, (const guint8[]){0}, 1);
    guard(text, i, end, "side", site);
    guard(text, sign + 1, right, "side", site);
    if (sql_is(text, sign, " BETWEEN "))
        guard(text, right + 1, sql_sum_end(text, right + 1), "side", site);
    if (sql_is(text, sign, " IN ") && sql_is(text, sign + 1, " ( "))
        add_members(text, sign + 1, site);
}

/* A later edit wraps around an earlier one, so the innermost comes first. */
void sql_add_guards(SqlRun *run, SqlText *text) {
    static void (*const edits[])(SqlRun *, SqlText *, int) = {add_single, add_number, add_sides,
                                                              add_arguments};
    for (size_t edit = 0; edit < G_N_ELEMENTS(edits); edit++)
        for (int i = 0; i < text->count; i++)
            edits[edit](run, text, i);
}
