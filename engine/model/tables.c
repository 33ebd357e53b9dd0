/* Answers that are tables. The answer is read in the one way that fits it. What was written is read
 * with each usual separator in turn, and is right if one reading gives the answer's own cells.
 * exchange/out/compare.js follows the same rules. */
#include "engine/model/compare.h"

#include "engine/base/text.h"
#include "runner/regex.h"

#include <string.h>

/* No printable cell holds these. */
#define BETWEEN "\x1f"
#define NULL_CELL "\x1e"

#define QUOTED "\"(?:[^\"]|\"\")*+\"|'(?:[^'\\n]|'')*+'"
#define RULE "^[-+|:= \\t]*(?:---|-\\|-|-\\+-|===)[-+|:= \\t]*$"

static const char cell_separators[] = "|\t,; ";
static const char *const no_rows[] = {"", "no rows", "(no rows)", "{}", "∅", NULL};
static const char *const nothing[] = {"empty", "none", "nothing", "empty set", "0 rows", NULL};

typedef struct {
    GPtrArray *rows; /* each is its cells, with BETWEEN between them */
    char *heading;   /* the row above a rule, or NULL */
} TableReading;

static void reading_clear(TableReading *table) {
    g_clear_pointer(&table->rows, g_ptr_array_unref);
    g_clear_pointer(&table->heading, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TableReading, reading_clear)

/* ---- Reading -------------------------------------------------------------------------------- */

/* Cuts at each separator that is not within a quoted cell. */
static GStrv cut(const char *text, char separator) {
    g_autofree char *pattern =
        g_strdup_printf("(?<![^\\s|,;])(?:" QUOTED ")(?![^\\s|,;])(*SKIP)(*FAIL)|[%c]%s", separator,
                        separator == ' ' ? "+" : "");
    return regex_split(pattern, text);
}

static char *spell_cell(const char *written) {
    g_autofree char *cell = text_squeeze(written);
    if (g_ascii_strcasecmp(cell, "null") == 0)
        return g_strdup(NULL_CELL);
    if (strchr("\"'", *cell) && regex_occurs("^(?:" QUOTED ")$", cell)) {
        char quote[] = {*cell, '\0'}, doubled[] = {*cell, *cell, '\0'};
        GString *inside = g_string_new_len(cell + 1, (gssize)strlen(cell) - 2);
        g_string_replace(inside, doubled, quote, 0);
        g_free(cell);
        cell = g_string_free(inside, false);
    }
    /* 2.50 is 2.5, but 007 is a name. */
    return regex_substitute("^(-?(?:0|[1-9]\\d*))(?:\\.0*|(\\.\\d*[1-9])0+)$", cell, "$1$2");
}

static char *spell_row(const char *line, char separator) {
    g_autofree char *unframed =
        regex_substitute("^\\|(.*)\\|$", line, separator == '|' ? "$1" : "$0");
    g_auto(GStrv) cells = cut(unframed, separator);
    for (GStrv cell = cells; *cell; cell++) {
        g_autofree char *written = *cell;
        *cell = spell_cell(written);
    }
    return g_strjoinv(BETWEEN, cells);
}

static TableReading read_table(const char *text, char row_end, char separator) {
    TableReading table = {.rows = g_ptr_array_new_with_free_func(g_free)};
    g_auto(GStrv) lines = cut(text, row_end);
    bool ruled = false;
    for (GStrv each = lines; *each; each++) {
        g_autofree char *line = regex_substitute("^[ \\r]+|(?<![ \\r])[ \\r]+$", *each, "");
        bool is_rule = regex_occurs(RULE, line);
        if (*line && !is_rule)
            g_ptr_array_add(table.rows, spell_row(line, separator));
        if (is_rule && !ruled && table.rows->len == 1 && (each[1] || each == lines + 1))
            table.heading = g_ptr_array_steal_index(table.rows, 0);
        ruled |= is_rule && (table.heading || table.rows->len);
    }
    return table;
}

/* "{(1, a), (2, b)}" as a row a line; or NULL if it is not written so. */
static char *from_tuples(const char *text) {
    g_auto(GStrv) found = regex_find("(?s)^[{\\[]?\\s*\\((.*?),?\\)\\s*[}\\]]?$", text);
    return found ? regex_substitute("(?:" QUOTED ")(*SKIP)(*FAIL)|,?\\)\\s*[,;]?\\s*\\(", found[1],
                                    "\n")
                 : NULL;
}

static unsigned width_of(const char *row) {
    unsigned cells = 1;
    for (; (row = strchr(row, *BETWEEN)); row++)
        cells++;
    return cells;
}

static bool has_columns(const GPtrArray *rows) {
    for (unsigned i = 1; i < rows->len; i++)
        if (width_of(rows->pdata[i]) != width_of(rows->pdata[0]))
            return false;
    return rows->len > 0 && width_of(rows->pdata[0]) > 1;
}

static char row_end_of(const char *text) {
    return strchr(text, '\n') ? '\n' : ';';
}

/* With the first separator that gives every row as many cells, or else as one column. */
static TableReading read_answer(const char *text) {
    g_autofree char *tuples = strchr(text, '|') ? NULL : from_tuples(text);
    if (tuples)
        return read_table(tuples, '\n', ',');
    for (const char *separator = cell_separators; *separator; separator++) {
        TableReading table = read_table(text, row_end_of(text), *separator);
        if (has_columns(table.rows))
            return table;
        reading_clear(&table);
    }
    return read_table(text, row_end_of(text), '|');
}

/* ---- Comparing ------------------------------------------------------------------------------ */

static int compare_rows(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Where only spaces separate the cells, nothing shows which of them lie within a cell. */
static char *spell_rows(const GPtrArray *rows, unsigned first, bool ordered, bool by_words) {
    g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(rows->len + 1, g_free, true);
    for (unsigned i = first; i < rows->len; i++)
        g_ptr_array_add(all, g_strconcat(rows->pdata[i], "\n", NULL));
    for (unsigned i = 0; by_words && i < all->len; i++)
        g_strdelimit(all->pdata[i], " ", *BETWEEN);
    if (!ordered)
        g_ptr_array_sort(all, compare_rows);
    return g_strjoinv("", (GStrv)all->pdata);
}

static bool reads_as(const TableReading *key, const char *text, char row_end, char separator,
                     bool ordered) {
    g_auto(TableReading) table = read_table(text, row_end, separator);
    bool headed = key->heading && !table.heading && table.rows->len == key->rows->len + 1 &&
                  g_ascii_strcasecmp(key->heading, table.rows->pdata[0]) == 0;
    bool by_words = separator == ' ' && !strpbrk(text, "\"'");
    g_autofree char *right = spell_rows(key->rows, 0, ordered, by_words);
    g_autofree char *given = spell_rows(table.rows, headed, ordered, by_words);
    return *given && g_str_equal(right, given);
}

static char *without_blank_ends(const char *text) {
    return regex_substitute("^[ \\r\\n]+|(?<![ \\r\\n])[ \\r\\n]+$", text, "");
}

static bool says(const char *const *words, const char *text) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return g_strv_contains(words, lower);
}

bool tables_equal(const char *answer, const char *written, bool ordered) {
    g_autofree char *right = without_blank_ends(answer), *text = without_blank_ends(written);
    g_auto(TableReading) key = read_answer(says(no_rows, right) ? "" : right);
    if (key.rows->len == 0)
        return says(no_rows, text) || says(nothing, text) || g_str_equal(right, text);
    g_autofree char *tuples = from_tuples(text);
    if (tuples && reads_as(&key, tuples, '\n', ',', ordered))
        return true;
    for (const char *separator = cell_separators; *separator; separator++)
        if (reads_as(&key, text, row_end_of(text), *separator, ordered) ||
            (*separator != ';' && reads_as(&key, text, '\n', *separator, ordered)))
            return true;
    return false;
}
