/* What the standard leaves open, each chosen in another way than SQLite chooses it. */
#include "runner/sql/run.h"

#define FRAME " ROWS RANGE GROUPS "

/* The ORDER BY of a compound query can name only its columns, so it becomes a simple one. */
static void break_ties_of_query(SqlText *text, int i, int end, const char *term) {
    int first = sql_find(text, sql_first(text, i), " SELECT VALUES ");
    if (sql_find(text, first, SET_OPERATORS) < i)
        sql_wrap(text, first, i, "SELECT * FROM (", ")");
    sql_wrap(text, end - 1, end, "", term);
}

/* Ties do not matter to RANK() or to a RANGE frame. They do to ROW_NUMBER() or a ROWS frame. */
static void break_ties_of_window(SqlText *text, int over) {
    int end = sql_find(text, over + 2, FRAME), name = over - 1;
    while (name > 0 && sql_at(text, name + 1)->end != over)
        name--;
    bool counts_rows = sql_is(text, end, " ROWS ") &&
                       !sql_is(text, name, " RANK DENSE_RANK PERCENT_RANK CUME_DIST ");
    bool picks = sql_is(text, name, " ROW_NUMBER NTILE LAG LEAD FIRST_VALUE LAST_VALUE NTH_VALUE ");
    bool sorted = sql_find(text, over + 2, " ORDER ") < end;
    if (counts_rows || (picks && sql_is(text, end, " ) ")))
        sql_wrap(text, end - 1, end, "", sorted ? ", runkey_draw()" : " ORDER BY runkey_draw()");
}

/* Moving the stored rows is not enough, since groups and unions come out sorted in any case. */
static void break_ties(SqlRun *run G_GNUC_UNUSED, SqlText *text) {
    for (int i = 0; i < text->count; i++) {
        int first = sql_is(text, i, " ORDER LIMIT ") ? sql_first(text, i) : i;
        bool in_query = first < i && sql_find(text, first, " SELECT ") < i;
        if (sql_is(text, i, " OVER ") && sql_is(text, i + 1, " ( "))
            break_ties_of_window(text, i);
        else if (in_query && sql_is(text, i, " ORDER "))
            break_ties_of_query(text, i, sql_find(text, i, " LIMIT "), ", runkey_draw()");
        else if (in_query && sql_find(text, first, " ORDER ") > i)
            break_ties_of_query(text, i, i, " ORDER BY runkey_draw()");
    }
}

static void sort_null_as_greatest(SqlRun *run G_GNUC_UNUSED, SqlText *text) {
    for (int i = 0; i < text->count; i++)
        for (int end = i + 1; sql_is(text, i, " ORDER ") && sql_is(text, end, " BY , ");) {
            end = sql_find(text, MIN(sql_at(text, end + 1)->end, text->count), " , LIMIT" FRAME);
            if (!sql_is(text, end - 2, " NULLS "))
                sql_wrap(text, end - 1, end, "",
                         sql_is(text, end - 1, " DESC ") ? " NULLS FIRST" : " NULLS LAST");
        }
}

static void divide_exactly(SqlRun *run G_GNUC_UNUSED, SqlText *text) {
    for (int i = 0; i < text->count; i++)
        if (sql_is(text, i, " / "))
            sql_replace(text, i, i + 1, "* 1.0 /");
}

#define STORAGE "its rows depend on the order in which the tables are stored"

const SqlVariation sql_variations[] = {
    {"the standard's errors", REFUSED,
     "its rows depend on SQLite's binary fractions, or on its conversion of text", sql_add_guards,
     .runs = 1},
    {"reversed storage", "varies", STORAGE, .setting = "PRAGMA reverse_unordered_selects = ON",
     .runs = 1},
    {"reversed ties", "varies",
     "its rows, or their order, depend on the order of rows that no ORDER BY tells apart",
     break_ties, .draw = DRAW_FALLING, .runs = 1},
    {"shuffled storage", "varies", STORAGE, break_ties, .draw = DRAW_SHUFFLED, .moves_rows = true,
     .runs = 6},
    {"NULL sorted last", "varies",
     "each database chooses where NULL sorts: say NULLS FIRST or NULLS LAST", sort_null_as_greatest,
     .runs = 1},
    {"exact division", REFUSED,
     "it divides integers, and only some databases drop the remainder: write `a * 1.0 / b` to keep "
     "it, or `FLOOR(a * 1.0 / b)` to drop it",
     divide_exactly, .runs = 1},
    {"LIKE in any case", REFUSED,
     "its rows depend on whether LIKE is case-sensitive, on which databases differ",
     .setting = "PRAGMA case_sensitive_like = OFF", .runs = 1},
    {0},
};
