/* Where SQLite's joins and set operations are not the standard's. */
#include "runner/sql/run.h"

#include <string.h>

/* Part of a statement, with its WITH; or NULL if that does not compile by itself. */
static sqlite3_stmt *compile_part(SqlRun *run, SqlText *text, const char *opening, int start,
                                  int end) {
    int body = sql_is(text, 0, " WITH ") ? sql_find(text, 0, " SELECT INSERT UPDATE DELETE ") : 0;
    const char *source =
        sql_format(text, "%s %s %s", sql_copy(text, 0, body), opening, sql_copy(text, start, end));
    sqlite3_stmt *statement;
    sqlite3_prepare_v2(run->database, source, -1, &statement, NULL);
    return statement;
}

static json_t *columns_of(SqlRun *run, SqlText *text, int start, int end) {
    sqlite3_stmt *statement = compile_part(run, text, "SELECT * FROM", start, end);
    json_t *names = statement ? sql_read_columns(statement) : NULL;
    sqlite3_finalize(statement);
    return names;
}

static int place_of(const json_t *names, const char *name) {
    for (size_t i = 0; name && i < json_array_size(names); i++)
        if (!g_ascii_strcasecmp(json_string_value(json_array_get(names, i)), name))
            return (int)i;
    return -1;
}

static bool is_natural(const SqlText *text, int join) {
    while (sql_is(text, join - 1, " LEFT RIGHT FULL INNER OUTER "))
        join--;
    return sql_is(text, join - 1, " NATURAL ");
}

/* Joins the next table to those columns. Returns false if a name would then stand for two. */
static bool join_columns(json_t *columns, const json_t *right, const SqlText *text, int join,
                         int condition) {
    size_t shared = 0, left = json_array_size(columns);
    for (size_t i = 0; i < left; i++) {
        const char *name = json_string_value(json_array_get(columns, i));
        if (place_of(right, name) < 0)
            continue;
        bool used = is_natural(text, join);
        for (int t = condition + 2;
             sql_is(text, condition, " USING ") && t < sql_at(text, condition + 1)->end; t++)
            used |= sql_at(text, t)->name && !g_ascii_strcasecmp(sql_at(text, t)->name, name);
        if (!used)
            return false;
        json_array_insert(columns, shared++, json_array_get(columns, i));
        json_array_remove(columns, i + 1);
    }
    for (size_t i = 0; i < json_array_size(right); i++)
        if (place_of(columns, json_string_value(json_array_get(right, i))) < 0)
            json_array_append(columns, json_array_get(right, i));
    return json_array_size(columns) + shared == left + json_array_size(right);
}

static const char *list_columns(SqlRun *run, SqlText *text, int from) {
    json_auto_t *columns = json_array();
    for (int join = from, end = sql_find(text, from, AFTER_FROM); join < end;
         join = sql_find(text, join + 1, " , JOIN ")) {
        int condition = MIN(sql_find(text, join + 1, JOINS "ON USING "), end);
        bool nested = sql_is(text, join + 1, " ( ") && !sql_is_subquery(text, join + 1);
        json_auto_t *right = nested ? NULL : columns_of(run, text, join + 1, condition);
        if (!right || !join_columns(columns, right, text, join, condition))
            return NULL;
    }
    const char *list = "";
    for (size_t i = 0; i < json_array_size(columns); i++) {
        char *name = sqlite3_mprintf("\"%w\"", json_string_value(json_array_get(columns, i)));
        list = sql_format(text, "%s%s%s", list, i ? ", " : "", name);
        sqlite3_free(name);
    }
    return list;
}

/* If this is a `*` whose columns the standard puts in another order, its FROM; or else 0. */
static int reordering_from(const SqlText *text, int i) {
    if (!sql_is(text, i, " * ") || !sql_is(text, i - 1, " SELECT DISTINCT ALL , "))
        return 0;
    int from = sql_find(text, i, " FROM "), end = sql_find(text, from, AFTER_FROM);
    if (sql_is(text, sql_at(text, i)->parent - 1, " EXISTS ") &&
        !sql_is(text, sql_find(text, sql_first(text, i), SET_OPERATORS), SET_OPERATORS))
        return 0;
    for (int t = from; t < end; t = sql_is_subquery(text, t) ? sql_at(text, t)->end : t + 1)
        if (sql_is(text, t, " NATURAL USING "))
            return from;
    return 0;
}

/* The standard puts first the columns on which tables are joined by name. */
void sql_spell_out_stars(SqlRun *run, SqlText *text) {
    for (int i = text->count - 1; i >= 0; i--) {
        int from = reordering_from(text, i);
        const char *list = from ? list_columns(run, text, from) : NULL;
        if (list)
            sql_replace(text, i, i + 1, list);
    }
}

static bool lacks_condition(const SqlText *text, int i) {
    return sql_is(text, i, " JOIN ") && !sql_is(text, i - 1, " CROSS ") && !is_natural(text, i) &&
           !sql_is(text, sql_find(text, i + 1, " , JOIN ON USING" AFTER_FROM), " ON USING ");
}

/* In the standard a JOIN binds more tightly than a comma, and in SQLite it does not. */
static bool follows_comma(const SqlText *text, int i) {
    return sql_is(text, i, " , ") && sql_in_from(text, i) &&
           sql_find(text, i, " NATURAL USING RIGHT FULL ") < sql_find(text, i, AFTER_FROM);
}

static bool is_declared(sqlite3_stmt *statement, int column, bool as_text) {
    const char *declared = sqlite3_column_decltype(statement, column);
    g_autofree char *type = g_ascii_strup(declared ? declared : "", -1);
    return as_text ? strstr(type, "CHAR") || strstr(type, "TEXT")
                   : strstr(type, "INT") || strstr(type, "REAL");
}

/* Columns meet by their place in a set operation, and by their name in a natural join. */
static bool mixes_types(sqlite3_stmt *left, sqlite3_stmt *right, bool by_name) {
    bool mixed = false;
    for (int a = 0; a < sqlite3_column_count(left); a++)
        for (int b = 0; b < sqlite3_column_count(right); b++)
            if (by_name ? !g_ascii_strcasecmp(sqlite3_column_name(left, a),
                                              sqlite3_column_name(right, b))
                        : a == b)
                mixed |= (is_declared(left, a, true) && is_declared(right, b, false)) ||
                         (is_declared(left, a, false) && is_declared(right, b, true));
    sqlite3_finalize(left);
    sqlite3_finalize(right);
    return mixed;
}

static bool matches_text_with_number(SqlRun *run, SqlText *text, int i) {
    bool joins = sql_is(text, i, " JOIN ") && is_natural(text, i);
    if (!joins && !sql_is(text, i, SET_OPERATORS))
        return false;
    int start = sql_find(text, sql_first(text, i), " SELECT VALUES "), end = i;
    if (!joins)
        return mixes_types(compile_part(run, text, "", start, i),
                           compile_part(run, text, "", i + 1 + sql_is(text, i + 1, " ALL "),
                                        sql_find(text, i + 1, " ORDER LIMIT" SET_OPERATORS)),
                           false);
    for (int from = start;
         (from = sql_find(text, from, " FROM ")) < i && sql_is(text, from, " FROM ");)
        start = ++from;
    while (!sql_is(text, end, " NATURAL "))
        end--;
    return mixes_types(
        compile_part(run, text, "SELECT * FROM", start, end),
        compile_part(run, text, "SELECT * FROM", i + 1, sql_find(text, i + 1, JOINS AFTER_FROM)),
        true);
}

void sql_check_joins(SqlRun *run, SqlText *text) {
    for (int i = 0; i < text->count; i++) {
        unsigned line = sql_at(text, i)->line;
        if (follows_comma(text, i))
            sql_fail(run, REFUSED, line,
                     "SQLite and the standard join these tables in different orders: put the JOIN "
                     "in brackets, or before the comma");
        if (matches_text_with_number(run, text, i))
            sql_fail(run, REFUSED, line,
                     "it matches text with a number, on which databases differ");
        if (lacks_condition(text, i))
            sql_fail(run, REFUSED, line, "the standard needs ON or USING here, or CROSS JOIN");
        if (reordering_from(text, i))
            sql_fail(run, REFUSED, line,
                     "SQLite and the standard put these columns in different orders: name them in "
                     "place of `*`");
    }
}
