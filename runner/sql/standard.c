/* Puts standard SQL that SQLite lacks, or reads in another way, into SQL of the same meaning.
 * Each rule looks at one token, and returns whether it made an edit there. */
#include "runner/sql/run.h"

#include <string.h>

enum { MOST_TOKENS = 100000, MOST_PASSES = 200 };

#define QUERY_END " ORDER LIMIT FETCH OFFSET "

/* (SELECT …) UNION (SELECT …), and a whole query in brackets. */
static bool bracketed_query(SqlText *text, int i) {
    if (!sql_is_subquery(text, i))
        return false;
    int end = sql_at(text, i)->end, before = i - 1 - sql_is(text, i - 1, " ALL DISTINCT ");
    bool starts = i == 0 || (sql_is(text, i - 1, " ( ) AS ") && sql_is(text, end, SET_OPERATORS));
    bool doubled = sql_is(text, i - 2, " IN EXISTS ALL ANY SOME AS ") &&
                   sql_is(text, i - 1, " ( ") && sql_is(text, end, " ) ");
    bool defines = sql_is(text, 0, " CREATE ") && sql_is(text, i - 1, " AS ") &&
                   sql_find(text, 0, " AS ") == i - 1;
    if (!starts && !doubled && !defines && !sql_is(text, before, SET_OPERATORS))
        return false;
    sql_wrap(text, i, end, "SELECT * FROM ", "");
    return true;
}

/* INTERSECT binds more tightly than UNION and EXCEPT. */
static bool intersection(SqlText *text, int i) {
    if (!sql_is(text, i, " UNION EXCEPT ") ||
        !sql_is(text, sql_find(text, i + 1, SET_OPERATORS), " INTERSECT "))
        return false;
    sql_wrap(text, i + 1 + sql_is(text, i + 1, " ALL DISTINCT "),
             sql_find(text, i + 1, " UNION EXCEPT" QUERY_END), "SELECT * FROM (", ")");
    return true;
}

static bool needless_word(SqlText *text, int i) {
    bool is_date = sql_is(text, i, " DATE ") && sql_at(text, i + 1)->kind == SQL_STRING;
    if (!is_date && !(sql_is(text, i, " DISTINCT ") && sql_is(text, i - 1, SET_OPERATORS)))
        return false;
    sql_replace(text, i, i + 1, "");
    return true;
}

static bool is_unknown(SqlText *text, int i) {
    if (!sql_is(text, i, " UNKNOWN ") ||
        !sql_is(text, i - 1 - sql_is(text, i - 1, " NOT "), " IS "))
        return false;
    sql_replace(text, i, i + 1, "NULL");
    return true;
}

/* [OFFSET m ROWS] FETCH FIRST [n] ROWS ONLY */
static bool fetch_first(SqlText *text, int i) {
    bool skips = sql_is(text, i, " OFFSET ") && sql_is(text, i + 2, " ROW ROWS ");
    int fetch = skips ? i + 3 : i;
    bool counted = sql_at(text, fetch + 2)->kind == SQL_NUMBER;
    if (sql_is(text, i - 1, " ROW ROWS ") || !sql_is(text, fetch, " FETCH ") ||
        !sql_is(text, fetch + 1, " FIRST NEXT ") ||
        !sql_is(text, fetch + 2 + counted, " ROW ROWS ") ||
        !sql_is(text, fetch + 3 + counted, " ONLY "))
        return false;
    sql_replace(text, i, fetch + 4 + counted,
                sql_format(text, "LIMIT %s OFFSET %s",
                           counted ? sql_at(text, fetch + 2)->text : "1",
                           skips ? sql_at(text, i + 1)->text : "0"));
    return true;
}

/* FROM (SELECT …) AS name(a, b) */
static bool named_columns(SqlText *text, int i) {
    int end = sql_at(text, i)->end, list = end + sql_is(text, end, " AS ") + 1;
    if (!sql_is_subquery(text, i) || !sql_in_from(text, i) || !sql_at(text, list - 1)->name ||
        !sql_is(text, list, " ( "))
        return false;
    const char *names = sql_copy(text, list, sql_at(text, list)->end);
    sql_wrap(text, i, end, sql_format(text, "(WITH runkey_rows%s AS ", names),
             " SELECT * FROM runkey_rows)");
    sql_replace(text, list, sql_at(text, list)->end, "");
    return true;
}

static const char *summary(SqlText *text, int query, const char *value) {
    return sql_format(text, "(WITH runkey_rows(v) AS %s SELECT %s FROM runkey_rows)",
                      sql_copy(text, query, sql_at(text, query)->end), value);
}

/* x > ALL (q) is true if q is empty. Otherwise it is the AND of x > v for each v. Among values that
 * are not NULL the least and the greatest decide that, and any NULL adds an unknown. ANY is the
 * dual. The left side stays outside every subquery, since it may be an aggregate. */
static void compare_with_extremes(SqlText *text, int left, int sign, bool all) {
    int query = sign + 2;
    const char *join = all ? "AND" : "OR";
    const char *unknown =
        all ? "CASE count(*) WHEN count(v) THEN 1 END" : "CASE count(*) WHEN count(v) THEN 0 END";
    const char *rest =
        sql_format(text, " %s %s %s %s %s ELSE %d END", join, sql_copy(text, left, sign + 1),
                   summary(text, query, "max(v)"), join, summary(text, query, unknown), all);
    const char *opening = sql_format(text, "CASE WHEN EXISTS %s THEN ",
                                     sql_copy(text, query, sql_at(text, query)->end));
    sql_replace(text, sign + 1, query, "");
    sql_wrap(text, query, sql_at(text, query)->end, "(WITH runkey_rows(v) AS ",
             " SELECT min(v) FROM runkey_rows)");
    sql_wrap(text, left, sql_at(text, query)->end, opening, rest);
}

static bool quantified(SqlText *text, int i) {
    int sign = sql_sum_end(text, i);
    if (sign == i || !sql_is(text, sign, COMPARISONS) ||
        !sql_is(text, sign + 1, " ALL ANY SOME ") || !sql_is_subquery(text, sign + 2) ||
        sql_is(text, i - 1, COMPARISONS "IS LIKE & | << >> ~ "))
        return false;
    bool all = sql_is(text, sign + 1, " ALL ");
    if (sql_is(text, sign, all ? " <> != " : " = == "))
        sql_replace(text, sign, sign + 2, all ? "NOT IN" : "IN");
    else if (sql_is_row(text, i))
        return false;
    else
        compare_with_extremes(text, i, sign, all);
    return true;
}

static bool (*const rules[])(SqlText *, int) = {
    needless_word, is_unknown,    fetch_first, bracketed_query,
    intersection,  named_columns, quantified,
};

/* An edit may copy or move what follows it, so a pass makes only the last edit that applies. Words
 * that are only dropped can all go at once. */
static bool apply_a_rule(SqlText *text) {
    bool edited = false;
    for (size_t rule = 0; rule < G_N_ELEMENTS(rules) && !edited; rule++)
        for (int i = text->count - 1; i >= 0 && (!edited || rules[rule] == needless_word); i--)
            edited |= rules[rule](text, i);
    return edited;
}

/* SQLite fills in an INTEGER PRIMARY KEY that is NULL, but not an INT. */
static void translate_types(SqlText *text) {
    bool declares = sql_is(text, 0, " CREATE ALTER ") && sql_has(text, " TABLE ");
    for (int i = 0; i < text->count; i++) {
        bool is_cast =
            sql_is(text, i - 1, " AS ") && sql_is(text, sql_at(text, i)->parent - 1, " CAST ");
        if (!is_cast && !(declares && sql_at(text, i - 1)->name))
            continue;
        if (sql_is(text, i, " DECIMAL NUMERIC DEC NUMBER "))
            sql_wrap(text, i, i + 1, AS_REAL, "");
        if (!is_cast && sql_is(text, i, " INTEGER ") && !sql_has(text, " AUTOINCREMENT "))
            sql_replace(text, i, i + 1, "INT");
    }
}

static SqlText *read_again(SqlRun *run, SqlText *text) {
    g_autofree char *edited = sql_write(text);
    sql_text_free(text);
    return sql_text_new(edited, run->line);
}

SqlText *sql_translate(SqlRun *run, const char *source) {
    SqlText *text = sql_text_new(source, run->line);
    translate_types(text);
    text = read_again(run, text);
    for (int pass = 0; !run->outcome && apply_a_rule(text); pass++) {
        text = read_again(run, text);
        if (text->count > MOST_TOKENS || pass == MOST_PASSES)
            sql_fail(run, OVER_LIMIT, 0, "the statement is too long or too deeply nested");
    }
    sql_spell_out_stars(run, text);
    return read_again(run, text);
}
