/* Reading rows and tables, and holding the tables to their declared types. A cell is JSON. */
#include "runner/sql/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN_ROWS = 100 };

#define NO_ROWS "no rows"
#define TABLES                                                                                     \
    "SELECT name, sql FROM (SELECT * FROM sqlite_schema UNION ALL "                                \
    "SELECT * FROM sqlite_temp_schema) WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"

/* ---- Rows ----------------------------------------------------------------------------------- */

/* Rounding to 12 digits hides the error of binary fractions. A large number gets up to 15, so that
 * its whole part and its first decimals are kept. */
double sql_rounded(double value) {
    if (value == floor(value))
        return value + 0.0; /* which turns -0 into 0 */
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    int whole_digits = (int)log10(fabs(value)) + 1;
    g_snprintf(text, sizeof text, "%.*g", CLAMP(whole_digits + 3, 12, 15), value);
    return strtod(text, NULL);
}

static json_t *valid_text(const char *text, gssize length) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", text ? length : 0);
    return json_string(valid);
}

static json_t *read_cell(sqlite3_stmt *statement, int column) {
    int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL)
        return json_null();
    if (type == SQLITE_FLOAT)
        return json_sprintf("%.15g", sql_rounded(sqlite3_column_double(statement, column)));
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return valid_text(text, sqlite3_column_bytes(statement, column));
}

json_t *sql_read_columns(sqlite3_stmt *statement) {
    json_t *names = json_array();
    for (int i = 0; i < sqlite3_column_count(statement); i++)
        json_array_append_new(names, valid_text(sqlite3_column_name(statement, i), -1));
    return names;
}

json_t *sql_read_row(sqlite3_stmt *statement) {
    json_t *row = json_array();
    for (int i = 0; i < sqlite3_column_count(statement); i++)
        json_array_append_new(row, read_cell(statement, i));
    return row;
}

json_t *sql_query(SqlRun *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *source = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    sqlite3_stmt *statement;
    json_t *rows = json_array();
    sqlite3_prepare_v2(run->database, source, -1, &statement, NULL);
    while (statement && sqlite3_step(statement) == SQLITE_ROW)
        json_array_append_new(rows, sql_read_row(statement));
    sqlite3_finalize(statement);
    sqlite3_free(source);
    return rows;
}

const char *sql_cell(const json_t *rows, size_t row, size_t column) {
    return json_string_value(json_array_get(json_array_get(rows, row), column));
}

/* A cell that could be read as something else goes in double quotes. */
static void write_cell(GString *text, const char *cell) {
    g_autoptr(GString) written = g_string_new(cell ? cell : "NULL");
    bool quoted =
        cell && (strchr("\"'({[ ", *cell) || g_str_has_suffix(cell, " ") ||
                 strpbrk(cell, "|;,\t\r\n") || strstr(cell, "---") || strstr(cell, "===") ||
                 !g_ascii_strcasecmp(cell, "null") || !g_ascii_strcasecmp(cell, NO_ROWS));
    if (quoted)
        g_string_replace(written, "\"", "\"\"", 0);
    g_string_append_printf(text, quoted ? "\"%s\"" : "%s", written->str);
}

char *sql_write_rows(const json_t *rows) {
    GString *text = g_string_new(json_array_size(rows) ? "" : NO_ROWS "\n");
    for (size_t r = 0; r < json_array_size(rows); r++) {
        for (size_t c = 0; c < json_array_size(json_array_get(rows, r)); c++)
            write_cell(g_string_append(text, c ? " | " : ""), sql_cell(rows, r, c));
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}

/* Numbers come first, then text, then NULL. */
static int compare_cells(const char *a, const char *b) {
    if (!a || !b)
        return !a - !b;
    char *a_end, *b_end;
    double x = strtod(a, &a_end), y = strtod(b, &b_end);
    bool a_text = *a_end || isnan(x), b_text = *b_end || isnan(y);
    if (a_text != b_text)
        return a_text - b_text;
    return a_text || x == y ? strcmp(a, b) : (x > y) - (x < y);
}

static int compare_rows(const void *a, const void *b) {
    const json_t *one = *(json_t *const *)a, *other = *(json_t *const *)b;
    int order = 0;
    for (size_t i = 0; !order && i < json_array_size(one); i++)
        order = compare_cells(json_string_value(json_array_get(one, i)),
                              json_string_value(json_array_get(other, i)));
    return order;
}

void sql_sort_rows(json_t *rows) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(rows); i++)
        g_ptr_array_add(sorted, json_incref(json_array_get(rows, i)));
    g_ptr_array_sort(sorted, compare_rows);
    for (unsigned i = 0; i < sorted->len; i++)
        json_array_set_new(rows, i, sorted->pdata[i]);
}

/* ---- Tables --------------------------------------------------------------------------------- */

/* The type is in capitals. */
bool sql_fits_type(sqlite3_value *value, const char *type) {
    int kind = sqlite3_value_type(value);
    const char *size = strchr(type, '('), *scale = strchr(type, ',');
    if (kind == SQLITE_NULL)
        return true;
    if (strstr(type, "CHAR"))
        return !size || g_utf8_strlen((const char *)sqlite3_value_text(value), -1) <=
                            strtol(size + 1, NULL, 10);
    bool is_integer = strstr(type, "INT");
    if (!is_integer && !strstr(type, "REAL") && !strstr(type, "FLOA") && !strstr(type, "DOUB"))
        return true;
    bool is_decimal = size && g_str_has_prefix(type, "REAL");
    double places = is_decimal && scale ? strtod(scale + 1, NULL) : 0;
    double scaled = sql_rounded(sqlite3_value_double(value) * pow(10, places));
    return (kind == SQLITE_INTEGER || kind == SQLITE_FLOAT) &&
           (!(is_integer || is_decimal) || scaled == floor(scaled)) &&
           (!is_decimal || fabs(scaled) < pow(10, strtod(size + 1, NULL)));
}

static void check_column(SqlRun *run, const char *table, const char *name, const char *type,
                         bool is_key) {
    sqlite3_stmt *statement;
    char *source = sqlite3_mprintf("SELECT \"%w\" FROM \"%w\"", name, table);
    sqlite3_prepare_v2(run->database, source, -1, &statement, NULL);
    while (statement && !run->outcome && sqlite3_step(statement) == SQLITE_ROW) {
        sqlite3_value *value = sqlite3_value_dup(sqlite3_column_value(statement, 0));
        if (is_key && sqlite3_value_type(value) == SQLITE_NULL)
            sql_fail(run, ERROR_IN_RUN, 0, "the primary key %s.%s is NULL", table, name);
        else if (!sql_fits_type(value, type))
            sql_fail(run, REFUSED, 0,
                     "`%.40s` does not fit the type of %s.%s, which SQLite ignores",
                     sqlite3_value_text(value), table, name);
        sqlite3_value_free(value);
    }
    sqlite3_finalize(statement);
    sqlite3_free(source);
}

void sql_check_tables(SqlRun *run) {
    json_auto_t *orphans = sql_query(
        run, "SELECT t.name, k.\"table\" FROM (" TABLES ") t, pragma_foreign_key_list(t.name) k "
             "WHERE k.\"table\" COLLATE NOCASE NOT IN (SELECT name FROM (" TABLES "))");
    if (sql_cell(orphans, 0, 0))
        sql_fail(run, REFUSED, 0, "`%s` refers to `%s`, and there is no such table",
                 sql_cell(orphans, 0, 0), sql_cell(orphans, 0, 1));
    json_auto_t *columns = sql_query(run, "SELECT t.name, c.name, upper(c.type), nullif(c.pk, 0) "
                                          "FROM (" TABLES ") t, pragma_table_info(t.name) c");
    for (size_t i = 0; sql_cell(columns, i, 0); i++)
        check_column(run, sql_cell(columns, i, 0), sql_cell(columns, i, 1), sql_cell(columns, i, 2),
                     sql_cell(columns, i, 3));
}

/* Stores the rows in another order. A table whose primary key is its rowid is left alone, since
 * moving a row would change its key. */
void sql_move_rows(SqlRun *run) {
    json_auto_t *tables =
        sql_query(run, "SELECT name FROM (" TABLES ") t WHERE NOT EXISTS (SELECT * FROM "
                       "pragma_table_info(t.name) WHERE pk AND upper(type) = 'INTEGER' OR "
                       "lower(name) = '_rowid_')");
    sqlite3_db_config(run->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    for (size_t i = 0; sql_cell(tables, i, 0); i++)
        json_decref(
            sql_query(run, "UPDATE \"%w\" SET _rowid_ = runkey_draw()", sql_cell(tables, i, 0)));
    sqlite3_db_config(run->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 1, NULL);
}

/* Each column or clause of the declaration that constrains the rows, without the column's type. */
static json_t *constraints_in(const char *declaration) {
    static const char starts[] =
        " PRIMARY FOREIGN UNIQUE CHECK REFERENCES NOT DEFAULT COLLATE GENERATED AS ";
    g_autoptr(SqlText) text = sql_text_new(declaration, 1);
    json_t *constraints = json_array();
    for (int i = sql_find(text, 0, " ( "), end; sql_is(text, i++, " ( , "); i = end) {
        int start = sql_find(text, i, starts);
        end = sql_find(text, i, " , ");
        bool of_column = start > i && !sql_is(text, i, " CONSTRAINT ");
        if (start < end)
            json_array_append_new(
                constraints,
                valid_text(sql_format(text, "%s%s%s", of_column ? sql_at(text, i)->text : "",
                                      of_column ? " " : "", sql_copy(text, start, end)),
                           -1));
    }
    return constraints;
}

static json_t *describe_table(SqlRun *run, const char *name, const char *declaration) {
    json_auto_t *names = sql_query(run, "SELECT name FROM pragma_table_xinfo(%Q)", name);
    json_auto_t *count = sql_query(run, "SELECT count(*) FROM \"%w\"", name);
    json_t *columns = json_array();
    for (size_t i = 0; sql_cell(names, i, 0); i++)
        json_array_append_new(columns, json_string(sql_cell(names, i, 0)));
    return json_pack(
        "{ss so so ss? so}", "name", name, "columns", columns, "rows",
        sql_query(run, "SELECT * FROM \"%w\" NOT INDEXED LIMIT %d", name, MOST_SHOWN_ROWS), "count",
        sql_cell(count, 0, 0), "constraints", constraints_in(declaration));
}

json_t *sql_describe_tables(SqlRun *run) {
    json_auto_t *tables = sql_query(run, TABLES);
    json_t *described = json_array();
    for (size_t i = 0; sql_cell(tables, i, 0); i++)
        json_array_append_new(described,
                              describe_table(run, sql_cell(tables, i, 0), sql_cell(tables, i, 1)));
    return described;
}
