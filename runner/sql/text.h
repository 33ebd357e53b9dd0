/* One statement as tokens, which can be edited and then written out for SQLite to compile.
 *
 * Edits never add or remove a line, so a line of what is written out is a line of what the author
 * wrote. A range of tokens is [start, end). A list of words has a space on each side of each. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SET_OPERATORS " UNION INTERSECT EXCEPT "
#define AFTER_GROUP " HAVING WINDOW ORDER LIMIT RETURNING" SET_OPERATORS
#define AFTER_FROM " WHERE GROUP" AFTER_GROUP
#define JOINS " , JOIN NATURAL LEFT RIGHT FULL INNER CROSS "
#define COMPARISONS " = == <> != < <= > >= "
#define ARITHMETIC " + - * / % "

typedef enum { SQL_NOTHING, SQL_WORD, SQL_QUOTED, SQL_STRING, SQL_NUMBER, SQL_SYMBOL } SqlTokenKind;

typedef struct {
    SqlTokenKind kind;
    const char *gap, *text; /* the white space and comments before it, and itself */
    const char *word;       /* a word in capitals, or a symbol; otherwise "" */
    const char *name;       /* in capitals and without quotes, if it can be a name; or NULL */
    size_t offset;
    unsigned line;
    int parent; /* the bracket that it is in, or -1 */
    int end;    /* the next token, or the one after its closing bracket or the END of its CASE */
    int clause; /* the word that began its clause, or -1 */
    const char *before, *shown, *after; /* what is written out for it */
} SqlToken;

typedef struct {
    GArray *tokens;
    GStringChunk *strings;
    int count;
} SqlText;

SqlText *sql_text_new(const char *source, unsigned first_line);
void sql_text_free(SqlText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SqlText, sql_text_free)

/* ---- Reading. Outside the text, there are empty tokens. ------------------------------------- */

const SqlToken *sql_at(const SqlText *text, int i);
bool sql_is(const SqlText *text, int i, const char *words);
bool sql_in_clause(const SqlText *text, int i, const char *words);
bool sql_in_from(const SqlText *text, int i);
bool sql_has(const SqlText *text, const char *words);
/* The first of those words from `i` on, outside brackets; or where its bracket or statement ends.
 */
int sql_find(const SqlText *text, int i, const char *words);
/* The first token in the same bracket or statement. */
int sql_first(const SqlText *text, int i);
/* The token at that byte of the source. */
int sql_token_at_offset(const SqlText *text, int offset);
bool sql_is_subquery(const SqlText *text, int i);
bool sql_is_row(const SqlText *text, int i); /* such as (a, b) */

/* An operand is a column, literal, call, CASE or bracket. A sum is operands joined by arithmetic.
 * Each gives `i` if none starts there. */
int sql_column_end(const SqlText *text, int i);
int sql_operand_end(const SqlText *text, int i);
int sql_sum_end(const SqlText *text, int i);
bool sql_ends_operand(const SqlText *text, int i);

/* ---- Editing -------------------------------------------------------------------------------- */

/* This text lasts as long as the tokens. */
const char *sql_format(SqlText *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A later wrap goes around an earlier one. */
void sql_wrap(SqlText *text, int start, int end, const char *before, const char *after);
void sql_replace(SqlText *text, int start, int end, const char *replacement);
/* The range as edited, on one line. */
const char *sql_copy(SqlText *text, int start, int end);
char *sql_write(const SqlText *text);
