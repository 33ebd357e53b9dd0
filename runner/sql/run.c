/* Runs statements on a database in memory that can reach nothing else. */
#include "runner/sql/run.h"

#include <string.h>

enum { MOST_ROWS = 10000, MOST_VALUE_BYTES = 1 << 20, STEPS_A_CALL = 1000 };

/* SQLite has one clock for the whole process, so read_clock() reports to the newest run. */
static SqlRun *latest;

void sql_fail(SqlRun *run, const char *outcome, unsigned line, const char *format, ...) {
    if (run->outcome)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    run->outcome = outcome;
    run->cause = g_utf8_make_valid(cause, -1);
    run->fault_line = line ? line : run->line;
}

/* ---- What SQLite asks of its host ----------------------------------------------------------- */

static int authorize_function(SqlRun *run, const char *name) {
    if (g_str_has_prefix(name, "random"))
        run->nondeterminism = "it uses random numbers";
    if (g_str_has_suffix(name, "group_concat") || g_str_equal(name, "string_agg") ||
        g_str_has_prefix(name, "json_group_"))
        run->nondeterminism =
            "it concatenates the values of a group, and their order is not defined";
    if (!g_str_equal(name, "load_extension") && !g_str_equal(name, "fts3_tokenizer"))
        return SQLITE_OK;
    sql_fail(run, "denied", 0, "a question cannot load an extension");
    return SQLITE_DENY;
}

static int authorize(void *data, int action, const char *first, const char *second,
                     const char *schema G_GNUC_UNUSED, const char *trigger G_GNUC_UNUSED) {
    SqlRun *run = data;
    if (!run->in_user_sql)
        return SQLITE_OK;
    if (action == SQLITE_FUNCTION)
        return authorize_function(run, second);
    if (action == SQLITE_UPDATE && !run->in_before && !g_str_has_prefix(first, "sqlite_"))
        run->updates = true;
    if (action == SQLITE_READ && !g_strcmp0(second, "ROWID") && !g_str_has_prefix(first, "sqlite_"))
        run->nondeterminism = "it reads a rowid, which depends on how the rows are stored";
    bool keeps_keys = action == SQLITE_PRAGMA && !g_ascii_strcasecmp(first, "foreign_keys") &&
                      second && !g_ascii_strcasecmp(second, "on");
    if (keeps_keys ||
        (action != SQLITE_ATTACH && action != SQLITE_PRAGMA && action != SQLITE_CREATE_VTABLE))
        return SQLITE_OK;
    sql_fail(run, "denied", 0, "a question cannot use ATTACH, VACUUM, PRAGMA or a virtual table");
    return SQLITE_DENY;
}

static int count_steps(void *data) {
    SqlRun *run = data;
    run->steps += STEPS_A_CALL;
    return run->most_steps && run->steps > run->most_steps;
}

/* Each run sees another moment from 1970 to 2070, in milliseconds of Julian days. */
static int read_clock(sqlite3_vfs *system G_GNUC_UNUSED, sqlite3_int64 *now) {
    latest->nondeterminism = "it reads the clock";
    *now = (sqlite3_int64)(g_rand_double_range(latest->random, 2440588, 2477113) * 86400000);
    return SQLITE_OK;
}

static int read_seed(sqlite3_vfs *system G_GNUC_UNUSED, int size, char *seed) {
    memset(seed, 0, size);
    return size;
}

static const char *register_vfs(void) {
    static sqlite3_vfs system;
    if (!system.zName) {
        system = *sqlite3_vfs_find(NULL);
        system.zName = "runkey";
        system.xCurrentTimeInt64 = read_clock;
        system.xRandomness = read_seed;
        sqlite3_vfs_register(&system, true);
    }
    return system.zName;
}

/* runkey_draw(): numbers that fall, or that are shuffled. The low bits make each one unique. */
static void draw(sqlite3_context *call, int count G_GNUC_UNUSED,
                 sqlite3_value **arguments G_GNUC_UNUSED) {
    SqlRun *run = sqlite3_user_data(call);
    gint64 high_bits = run->variation->draw == DRAW_SHUFFLED ? g_rand_int(run->random) >> 2 : 0;
    sqlite3_result_int64(call, (high_bits << 32) - ++run->draws);
}

SqlRun *sql_run_new(SqlRequirements required, const SqlVariation *variation, unsigned seed) {
    SqlRun *run = latest = g_new(SqlRun, 1);
    *run = (SqlRun){.required = required,
                    .variation = variation,
                    .random = g_rand_new_with_seed(seed),
                    .compared = g_byte_array_new(),
                    .definitions = g_string_new(NULL),
                    .columns = json_array(),
                    .rows = json_array()};
    sqlite3_open_v2(":memory:", &run->database, SQLITE_OPEN_READWRITE, register_vfs());
    sqlite3 *database = run->database;
    sqlite3_exec(database,
                 "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; "
                 "PRAGMA case_sensitive_like = ON; PRAGMA recursive_triggers = ON",
                 NULL, NULL, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_DQS_DDL, 0, NULL);
    sqlite3_limit(database, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, MOST_VALUE_BYTES);
    sqlite3_limit(database, SQLITE_LIMIT_VARIABLE_NUMBER, 0);
    sqlite3_set_authorizer(database, authorize, run);
    sqlite3_progress_handler(database, STEPS_A_CALL, count_steps, run);
    if (!variation)
        return run;
    sqlite3_exec(database, variation->setting, NULL, NULL, NULL);
    sqlite3_create_function(database, "runkey_draw", 0, SQLITE_UTF8, run, draw, NULL, NULL);
    sql_define_guards(run);
    return run;
}

void sql_run_free(SqlRun *run) {
    sqlite3_close(run->database);
    g_rand_free(run->random);
    g_byte_array_unref(run->compared);
    g_string_free(run->definitions, true);
    json_decref(run->columns);
    json_decref(run->rows);
    g_free(run->cause);
    g_free(run);
}

/* ---- Statements ----------------------------------------------------------------------------- */

const char *sql_compile_error(SqlRun *run, const char *source, unsigned *line) {
    sqlite3_stmt *statement;
    *line = run->line;
    if (sqlite3_prepare_v2(run->database, source, -1, &statement, NULL) == SQLITE_OK) {
        sqlite3_finalize(statement);
        return NULL;
    }
    for (int i = 0; i < sqlite3_error_offset(run->database) && source[i]; i++)
        *line += source[i] == '\n';
    return sqlite3_errmsg(run->database);
}

/* `first` holds the type of the first value in each column that was not NULL. */
static void check_types(SqlRun *run, sqlite3_stmt *statement, int *first) {
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        int type = sqlite3_column_type(statement, i);
        if (type == SQLITE_NULL)
            continue;
        first[i] = first[i] ? first[i] : type;
        if ((first[i] == SQLITE_TEXT) != (type == SQLITE_TEXT))
            sql_fail(run, REFUSED, 0,
                     "column %d has both text and numbers, which the standard does not allow",
                     i + 1);
    }
}

static void read_rows(SqlRun *run, sqlite3_stmt *statement, const SqlText *text) {
    json_decref(run->columns);
    run->columns = sql_read_columns(statement);
    run->ordered =
        !run->required.any_order && sql_is(text, sql_find(text, 0, " ORDER "), " ORDER ");
    json_array_clear(run->rows);
    g_autofree int *types = g_new0(int, sqlite3_column_count(statement));
    int status = SQLITE_DONE;
    run->in_user_sql = true;
    while (!run->outcome && (status = sqlite3_step(statement)) == SQLITE_ROW) {
        check_types(run, statement, types);
        json_array_append_new(run->rows, sql_read_row(statement));
        if (json_array_size(run->rows) > MOST_ROWS)
            sql_fail(run, OVER_LIMIT, 0, "it gives more than %d rows", MOST_ROWS);
    }
    run->in_user_sql = false;
    if (status != SQLITE_DONE)
        sql_fail_to_finish(run, text);
    if (!run->ordered)
        sql_sort_rows(run->rows);
}

/* A table's constraints and an index can call none of runkey's functions. */
static bool takes_edits(const SqlText *text) {
    return !sql_is(text, 0, " CREATE ALTER ") || sql_has(text, " SELECT TRIGGER ");
}

static void run_statement(SqlRun *run, const char *written) {
    g_autoptr(SqlText) text = sql_translate(run, written);
    if (run->variation && run->variation->edit && takes_edits(text))
        run->variation->edit(run, text);
    g_autofree char *source = sql_write(text);
    sqlite3_stmt *statement = NULL;
    run->in_user_sql = true;
    if (!run->outcome && sqlite3_prepare_v2(run->database, source, -1, &statement, NULL)) {
        g_autoptr(SqlText) compiled = sql_text_new(source, run->line);
        sql_fail_to_compile(run, compiled);
    }
    run->in_user_sql = false;
    bool changes = statement && !run->in_before && !sqlite3_stmt_readonly(statement);
    if (changes && run->required.only_queries)
        sql_fail(run, REFUSED, 0, "it changes the database, and the answer must be only a query");
    if (statement && !run->variation) {
        sql_check_joins(run, text);
        sql_check_names(run, text);
    }
    if (statement && !run->outcome)
        read_rows(run, statement, text);
    if (changes)
        sql_check_tables(run);
    if (run->in_before && sql_is(text, 0, " CREATE ") && sql_is(text, 1, " VIEW TRIGGER UNIQUE "))
        g_string_append_printf(run->definitions, "%s\n", written);
    sqlite3_finalize(statement);
}

/* SQLite knows which semicolons end a statement, and which are inside a trigger. */
static void run_statements(SqlRun *run, const char *source) {
    g_autoptr(SqlText) text = sql_text_new(source, 1);
    for (int start = 0, i = 0; i < text->count && !run->outcome; i++) {
        const SqlToken *first = sql_at(text, start), *last = sql_at(text, i);
        if (i + 1 < text->count && !sql_is(text, i, " ; "))
            continue;
        g_autofree char *statement =
            g_strndup(source + first->offset, last->offset + strlen(last->text) - first->offset);
        if (i + 1 < text->count && !sqlite3_complete(statement))
            continue;
        if (!sql_is(text, start, " ; ")) {
            run->line = first->line;
            run_statement(run, statement);
        }
        start = i + 1;
    }
}

void sql_run_before(SqlRun *run, const char *source) {
    run->in_before = true;
    run_statements(run, source);
    if (!run->variation)
        sql_check_tables(run);
    else if (run->variation->moves_rows)
        sql_move_rows(run);
    json_array_clear(run->columns);
    json_array_clear(run->rows);
    run->in_before = run->outcome;
}

void sql_run_code(SqlRun *run, const char *source) {
    run_statements(run, source);
    if (run->required.sorted && !run->ordered && json_array_size(run->columns) > 0)
        sql_fail(run, REFUSED, 0,
                 "the rows must be sorted, and without ORDER BY they have no order");
}
