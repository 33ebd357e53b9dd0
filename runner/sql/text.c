/* Splits a statement into tokens, and finds its brackets, clauses and operands. */
#include "runner/sql/text.h"

#include <string.h>

#define RESERVED                                                                                   \
    " ALL AND ANY AS ASC BEGIN BETWEEN BY CASE CHECK COLLATE DEFAULT DESC DISTINCT ELSE END"       \
    " ESCAPE EXCEPT EXISTS FILTER FROM GLOB GROUP HAVING IN INTERSECT INTO IS JOIN LIKE LIMIT"     \
    " MATERIALIZED NOT OFFSET ON OR ORDER OVER RETURNING SELECT SET SOME THEN UNION USING VALUES"  \
    " WHEN WHERE WITH "
#define CLAUSES                                                                                    \
    " SELECT FROM JOIN ON WHERE GROUP HAVING WINDOW ORDER LIMIT SET VALUES RETURNING "             \
    ";" SET_OPERATORS

static SqlToken *token(const SqlText *text, int i) {
    return &g_array_index(text->tokens, SqlToken, i);
}

static bool is_listed(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strstr(at + 1, word));)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

/* ---- Tokens --------------------------------------------------------------------------------- */

static const char *past(const char *at, const char *closing) {
    const char *found = strstr(at, closing);
    return found ? found + strlen(closing) : strchr(at, '\0');
}

static const char *gap_end(const char *at) {
    for (;;) {
        if (g_ascii_isspace(*at))
            at++;
        else if (!strncmp(at, "--", 2) || !strncmp(at, "/*", 2))
            at = past(at + 2, *at == '-' ? "\n" : "*/");
        else
            return at;
    }
}

static bool is_letter(char c) {
    return g_ascii_isalnum(c) || c == '_' || c == '$' || c & 0x80;
}

static const char *token_end(const char *at, SqlTokenKind *kind) {
    const char *end = at + 1;
    if (strchr("'\"`[", *at)) {
        const char closing[] = {*at == '[' ? ']' : *at, '\0'};
        *kind = *at == '\'' ? SQL_STRING : SQL_QUOTED;
        for (end = past(end, closing); *end == *closing;)
            end = past(end + 1, closing);
    } else if (g_ascii_isdigit(at[*at == '.'])) {
        *kind = SQL_NUMBER;
        while (is_letter(*end) || *end == '.' ||
               ((*end == '+' || *end == '-') && g_ascii_tolower(end[-1]) == 'e'))
            end++;
    } else if (is_letter(*at)) {
        *kind = SQL_WORD;
        while (is_letter(*end))
            end++;
    } else {
        *kind = SQL_SYMBOL;
        end += is_listed((char[]){at[0], at[1], '\0'}, " <= >= <> != == || << >> -> ") && at[1];
    }
    return end;
}

static const char *capitals(SqlText *text, const char *start, size_t length) {
    g_autofree char *upper = g_ascii_strup(start, length);
    return g_string_chunk_insert(text->strings, upper);
}

static void add_token(SqlText *text, SqlToken added, size_t length) {
    bool quoted = added.kind == SQL_QUOTED && length > 1;
    added.word = added.before = added.after = "";
    added.shown = added.text;
    if (added.kind == SQL_WORD || added.kind == SQL_SYMBOL)
        added.word = capitals(text, added.text, length);
    if (quoted || (added.kind == SQL_WORD && !is_listed(added.word, RESERVED)))
        added.name = quoted ? capitals(text, added.text + 1, length - 2) : added.word;
    if (g_str_equal(added.word, "FROM") && sql_is(text, text->count - 1, " DISTINCT "))
        added.word = "IS";
    added.end = ++text->count;
    g_array_append_val(text->tokens, added);
}

/* What is never closed runs to the end. */
static void link_tokens(SqlText *text) {
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(int));
    for (int i = 0, parent = -1, clause = -1; i < text->count; i++) {
        if (sql_is(text, i, " ) ") && parent >= 0) {
            token(text, parent)->end = i + 1;
            clause = token(text, parent)->clause;
            parent = token(text, parent)->parent;
        }
        bool after_join = sql_is(text, clause, " ON ") && token(text, clause)->parent == parent;
        if (sql_is(text, i, CLAUSES) || (after_join && sql_is(text, i, " , ")))
            clause = i;
        token(text, i)->parent = parent;
        token(text, i)->clause = clause;
        if (sql_is(text, i, " ( "))
            token(text, parent = i)->end = text->count;
        if (sql_is(text, i, " CASE "))
            g_array_append_val(cases, i);
        if (sql_is(text, i, " END ") && cases->len) {
            token(text, g_array_index(cases, int, cases->len - 1))->end = i + 1;
            g_array_set_size(cases, cases->len - 1);
        }
    }
}

static unsigned count_lines(const char *start, const char *end) {
    unsigned lines = 0;
    for (; start < end; start++)
        lines += *start == '\n';
    return lines;
}

SqlText *sql_text_new(const char *source, unsigned first_line) {
    SqlText *text = g_new(SqlText, 1);
    *text = (SqlText){g_array_new(false, false, sizeof(SqlToken)), g_string_chunk_new(1024), 0};
    unsigned line = first_line;
    for (const char *gap = source, *at, *end; *(at = gap_end(gap)); gap = end) {
        SqlToken added = {.offset = at - source, .line = line + count_lines(gap, at)};
        end = token_end(at, &added.kind);
        added.gap = g_string_chunk_insert_len(text->strings, gap, at - gap);
        added.text = g_string_chunk_insert_len(text->strings, at, end - at);
        add_token(text, added, end - at);
        line += count_lines(gap, end);
    }
    link_tokens(text);
    return text;
}

void sql_text_free(SqlText *text) {
    g_array_unref(text->tokens);
    g_string_chunk_free(text->strings);
    g_free(text);
}

/* ---- Reading -------------------------------------------------------------------------------- */

const SqlToken *sql_at(const SqlText *text, int i) {
    static const SqlToken none = {.gap = "", .text = "", .word = "", .parent = -1, .clause = -1};
    return i >= 0 && i < text->count ? token(text, i) : &none;
}

bool sql_is(const SqlText *text, int i, const char *words) {
    return is_listed(sql_at(text, i)->word, words);
}

bool sql_in_clause(const SqlText *text, int i, const char *words) {
    return sql_is(text, sql_at(text, i)->clause, words);
}

bool sql_in_from(const SqlText *text, int i) {
    return sql_in_clause(text, i, " FROM JOIN , ");
}

bool sql_has(const SqlText *text, const char *words) {
    for (int i = 0; i < text->count; i++)
        if (sql_is(text, i, words))
            return true;
    return false;
}

int sql_find(const SqlText *text, int i, const char *words) {
    while (i < text->count && !sql_is(text, i, words) && !sql_is(text, i, " ) ; "))
        i = token(text, i)->end;
    return i;
}

int sql_first(const SqlText *text, int i) {
    int parent = sql_at(text, i)->parent;
    while (i > parent + 1 && !sql_is(text, i - 1, " ; BEGIN "))
        i--;
    return i;
}

int sql_token_at_offset(const SqlText *text, int offset) {
    int i = 0;
    while (i < text->count && (int)token(text, i)->offset < offset)
        i++;
    return offset < 0 ? -1 : i;
}

bool sql_is_subquery(const SqlText *text, int i) {
    return sql_is(text, i, " ( ") &&
           (sql_is(text, i + 1, " SELECT WITH VALUES ") ||
            (sql_is(text, i + 1, " ( ") && sql_is(text, token(text, i + 1)->end, SET_OPERATORS)));
}

bool sql_is_row(const SqlText *text, int i) {
    return sql_is(text, i, " ( ") && !sql_is_subquery(text, i) &&
           sql_is(text, sql_find(text, i + 1, " , "), " , ");
}

bool sql_ends_operand(const SqlText *text, int i) {
    const SqlToken *last = sql_at(text, i);
    return last->name || last->kind == SQL_STRING || last->kind == SQL_NUMBER ||
           sql_is(text, i, " ) END ");
}

static bool may_start_operand(const SqlText *text, int i) {
    return !sql_ends_operand(text, i - 1) && !sql_is(text, i - 1, " . AS OVER FILTER IN EXISTS ");
}

int sql_column_end(const SqlText *text, int i) {
    if (!sql_at(text, i)->name || !may_start_operand(text, i))
        return i;
    int end = i + 1;
    while (sql_is(text, end, " . ") && sql_at(text, end + 1)->name)
        end += 2;
    return sql_is(text, end, " ( . ") ? i : end;
}

int sql_operand_end(const SqlText *text, int i) {
    const SqlToken *first = sql_at(text, i);
    if (!may_start_operand(text, i))
        return i;
    if (first->kind == SQL_STRING || first->kind == SQL_NUMBER || sql_is(text, i, " ( CASE "))
        return first->end;
    if (!first->name || !sql_is(text, i + 1, " ( "))
        return sql_column_end(text, i);
    int end = token(text, i + 1)->end;
    while (sql_is(text, end, " FILTER OVER ") && end + 1 < text->count)
        end = token(text, end + 1)->end;
    return end;
}

int sql_sum_end(const SqlText *text, int i) {
    int end = i;
    if (sql_ends_operand(text, i - 1) || sql_is(text, i - 1, ARITHMETIC "|| "))
        return i;
    for (int next = i;; next = end + 1) {
        while (sql_is(text, next, " + - "))
            next++;
        if (sql_operand_end(text, next) == next)
            return end;
        end = sql_operand_end(text, next);
        if (!sql_is(text, end, ARITHMETIC "|| "))
            return end;
    }
}

/* ---- Editing -------------------------------------------------------------------------------- */

const char *sql_format(SqlText *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *made = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(text->strings, made);
}

void sql_wrap(SqlText *text, int start, int end, const char *before, const char *after) {
    if (start < 0 || start >= end || end > text->count)
        return;
    token(text, start)->before = sql_format(text, " %s%s", before, token(text, start)->before);
    token(text, end - 1)->after = sql_format(text, "%s%s ", token(text, end - 1)->after, after);
}

void sql_replace(SqlText *text, int start, int end, const char *replacement) {
    for (int i = start; i < MIN(end, text->count); i++)
        token(text, i)->shown = i == start ? sql_format(text, " %s ", replacement) : "";
}

static char *write_range(const SqlText *text, int start, int end, bool one_line) {
    GString *out = g_string_new(NULL);
    for (int i = start; i < MIN(end, text->count); i++) {
        const SqlToken *each = token(text, i);
        g_string_append(out, one_line && *each->gap ? " " : each->gap);
        g_string_append(g_string_append(g_string_append(out, each->before), each->shown),
                        each->after);
    }
    return g_string_free(out, false);
}

const char *sql_copy(SqlText *text, int start, int end) {
    g_autofree char *copy = write_range(text, start, end, true);
    return g_string_chunk_insert(text->strings, g_strstrip(copy));
}

char *sql_write(const SqlText *text) {
    return write_range(text, 0, text->count, false);
}
