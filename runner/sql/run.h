/* One run of the tables and the query, on a database of its own in memory. */
#pragma once

#include "runner/json.h"
#include "runner/sql/text.h"

#include <sqlite3.h>

/* The outcomes, by the runner's names. A refusal is never an answer. */
#define REFUSED "unmeasured"
#define ERROR_IN_QUERY "compile-error"
#define ERROR_IN_RUN "crash"
#define OVER_LIMIT "limit"

/* Before DECIMAL, this keeps SQLite from storing 7.0 as an integer, and so dividing it as one. */
#define AS_REAL "REAL/**/"

typedef struct SqlRun SqlRun;
typedef void (*SqlEdit)(SqlRun *run, SqlText *text);

typedef enum { DRAW_FALLING, DRAW_SHUFFLED } SqlDraw;

/* A way to run the same statements that must give the same rows. */
typedef struct {
    const char *name;
    const char *outcome, *cause; /* if the rows differ */
    SqlEdit edit;                /* of each statement, or NULL */
    const char *setting;         /* a pragma, or NULL */
    SqlDraw draw;                /* the numbers that runkey_draw() gives */
    bool moves_rows;             /* they are stored in the order of those numbers */
    unsigned runs;
} SqlVariation;

/* What an exercise asks of the code. */
typedef struct {
    bool only_queries;
    bool any_order, sorted; /* with neither, the query says whether the order of its rows counts */
} SqlRequirements;

struct SqlRun {
    SqlRequirements required;
    sqlite3 *database;
    const SqlVariation *variation; /* NULL in the run that gives the answer */
    GRand *random;
    gint64 draws, steps, most_steps;
    GByteArray *compared; /* for each comparison, the types that it has met */
    bool in_user_sql;     /* SQLite is at work on the user's SQL, not on runkey's */
    bool in_before;
    unsigned line; /* where the present statement starts */

    const char *outcome; /* of the first fault, or NULL */
    char *cause;
    unsigned fault_line;
    const char *nondeterminism; /* why its rows could differ even if all runs agree, or NULL */
    bool updates;

    GString *definitions;   /* the views, triggers and indexes of `before`, as written */
    json_t *columns, *rows; /* of the last statement; no columns if it is not a query */
    bool ordered;
};

/* run.c */
SqlRun *sql_run_new(SqlRequirements required, const SqlVariation *variation, unsigned seed);
void sql_run_free(SqlRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SqlRun, sql_run_free)
void sql_run_before(SqlRun *run, const char *source);
void sql_run_code(SqlRun *run, const char *source);
/* Only the first fault is kept. Line 0 stands for that of the present statement. */
void sql_fail(SqlRun *run, const char *outcome, unsigned line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* SQLite's message if it cannot compile the text, or NULL. `line` gets the line that it names. */
const char *sql_compile_error(SqlRun *run, const char *source, unsigned *line);

/* standard.c: the statement with the standard's forms that SQLite lacks put into its own. */
SqlText *sql_translate(SqlRun *run, const char *source);

/* errors.c: what it means that SQLite could not compile or finish the statement. */
void sql_fail_to_compile(SqlRun *run, const SqlText *text);
void sql_fail_to_finish(SqlRun *run, const SqlText *text);

/* names.c: refuses a column or alias that SQLite takes where the standard does not. */
void sql_check_names(SqlRun *run, const SqlText *text);

/* joins.c: an edit for sql_translate(), and the refusal of what is left. */
void sql_spell_out_stars(SqlRun *run, SqlText *text);
void sql_check_joins(SqlRun *run, SqlText *text);

/* guards.c: an edit under which a run stops where the standard's would, and its functions. */
void sql_add_guards(SqlRun *run, SqlText *text);
void sql_define_guards(SqlRun *run);

/* variations.c: the list ends with one that has no name. */
extern const SqlVariation sql_variations[];

/* tables.c */
double sql_rounded(double value);
json_t *sql_read_columns(sqlite3_stmt *statement);
json_t *sql_read_row(sqlite3_stmt *statement);
/* The rows of one of runkey's own queries, whose format is that of sqlite3_mprintf(). */
json_t *sql_query(SqlRun *run, const char *format, ...);
const char *sql_cell(const json_t *rows, size_t row, size_t column); /* NULL for NULL, or none */
char *sql_write_rows(const json_t *rows);
void sql_sort_rows(json_t *rows);
bool sql_fits_type(sqlite3_value *value, const char *type);
void sql_check_tables(SqlRun *run);
void sql_move_rows(SqlRun *run);
json_t *sql_describe_tables(SqlRun *run);
