/* SQLite also rejects SQL that is right. So its error is an answer only where the standard has the
 * same rule, and any doubt of that makes it a refusal. */
#include "runner/sql/run.h"

#include <string.h>

/* Words of the standard, or of a well-known dialect, that SQLite does not know. */
#define UNSUPPORTED_WORDS                                                                          \
    " ANY APPLY ARRAY ASYMMETRIC AT BOTH COLLATE CONNECT CONTAINS CORRESPONDING CUBE"              \
    " CURRENT_CATALOG CURRENT_PATH CURRENT_ROLE CURRENT_SCHEMA CURRENT_USER CYCLE DIV DUAL"        \
    " EXTRACT FETCH FOR GROUPING IGNORE ILIKE INFORMATION_SCHEMA INTERVAL LATERAL LEADING"         \
    " LIKE_REGEX LOCALTIME LOCALTIMESTAMP MATCH MATCH_RECOGNIZE MEMBER MINUS MOD MULTISET"         \
    " NORMALIZED OF OFFSET ONLY OVERLAPS OVERLAY PIVOT POSITION QUALIFY RESPECT ROLLUP ROW ROWNUM" \
    " SEARCH SESSION_USER SIMILAR SOME SYMMETRIC SYSDATE SYSTEM_USER TABLESAMPLE TIME TIMESTAMP"   \
    " TOP TRAILING UNIQUE UNKNOWN UNNEST USER WITHIN XOR : ^ { @ "
#define OTHER_STATEMENTS                                                                           \
    " ABORT ALTER BEGIN CALL CLOSE COMMENT COMMIT CREATE DEALLOCATE DECLARE DELETE DESC DESCRIBE"  \
    " DISCONNECT DO DROP END EXEC EXECUTE EXPLAIN GET GRANT INSERT LOCK MERGE OPEN PREPARE"        \
    " RELEASE RENAME REPLACE REVOKE ROLLBACK SAVEPOINT SET SHOW START TABLE TRUNCATE UPDATE USE "

static const char *const certain_errors[] = {
    "no such table: *",
    "no such column: *",
    "ambiguous column name: *",
    "misuse of aggregate*",
    "misuse of window function*",
    "aggregate functions are not allowed in the GROUP BY clause",
    "SELECTs to the left and right of * do not have the same number of result columns",
    "sub-select returns * columns - expected *",
    "* ORDER BY term out of range *",
    "cannot join using column *",
    "table * has no column named *",
    "* values for * columns",
    "table * already exists",
    "incomplete input",
};

static bool has_unsupported_syntax(const SqlText *text) {
    for (int i = 0; i < text->count; i++) {
        const SqlToken *next = sql_at(text, i + 1);
        if ((sql_is(text, i, " ALL ") && !sql_is(text, i - 1, " UNION SELECT ( ")) ||
            (sql_at(text, i)->name && next->kind == SQL_STRING && !*next->gap))
            return true;
    }
    return sql_has(text, UNSUPPORTED_WORDS);
}

/* Whether a syntax error at this token is certainly one in standard SQL too. */
static bool is_misplaced(const SqlText *text, int i) {
    const SqlToken *token = sql_at(text, i);
    bool in_call = sql_at(text, token->parent - 1)->name;
    bool is_plain = token->kind == SQL_NUMBER ||
                    (token->name && !sqlite3_keyword_check(token->text, (int)strlen(token->text)));
    return !sql_is(text, 0, OTHER_STATEMENTS) && !sql_has(text, " INSERT UPDATE DELETE TABLE ") &&
           !in_call &&
           (is_plain || sql_is(text, i, " FROM WHERE GROUP HAVING BY AND OR ; *" COMPARISONS));
}

/* In a subquery of SELECT or HAVING, the standard lets an aggregate belong to the outer query. */
static bool may_have_outer_aggregate(const SqlText *text) {
    for (int i = 0; i < text->count; i++)
        if (sql_is_subquery(text, i) && sql_in_clause(text, i, " SELECT HAVING "))
            return true;
    return false;
}

static bool is_certain(const SqlText *text, int at, const char *message) {
    if (has_unsupported_syntax(text) || g_pattern_match_simple("no such table: *.*", message))
        return false;
    if (g_str_has_suffix(message, "syntax error"))
        return is_misplaced(text, at);
    if (g_str_has_prefix(message, "misuse of aggregate") && may_have_outer_aggregate(text))
        return false;
    /* SQLite looks in fewer places for the names in these clauses. */
    if (sql_in_clause(text, at, " ORDER GROUP LIMIT ") && strstr(message, " column") &&
        (sql_at(text, at)->parent >= 0 || g_str_has_prefix(message, "ambiguous")))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(certain_errors); i++)
        if (g_pattern_match_simple(certain_errors[i], message))
            return true;
    return false;
}

static bool names_a_quoted_text(const SqlText *text, const char *message) {
    for (int i = 0; i < text->count; i++) {
        const char *quoted = sql_at(text, i)->text;
        if (*quoted != '"' || !g_str_has_prefix(message, "no such column: "))
            continue;
        g_autofree char *bare = g_strndup(quoted + 1, MAX(strlen(quoted), 2) - 2);
        if (strstr(message, bare))
            return true;
    }
    return false;
}

static bool fail_if_over_limit(SqlRun *run) {
    int code = sqlite3_errcode(run->database);
    if (code == SQLITE_INTERRUPT)
        sql_fail(run, OVER_LIMIT, 0, "a cross-check takes far longer than the query itself");
    if (code == SQLITE_NOMEM || code == SQLITE_TOOBIG || code == SQLITE_FULL)
        sql_fail(run, OVER_LIMIT, 0, "%s", sqlite3_errmsg(run->database));
    return run->outcome;
}

/* SQLite gives no place for a missing table. */
static int place_of_error(SqlRun *run, const SqlText *text, const char *message) {
    int at = sql_token_at_offset(text, sqlite3_error_offset(run->database));
    const char *name = strrchr(message, ' ');
    for (int i = 0; at < 0 && name && i < text->count; i++)
        if (!g_ascii_strcasecmp(sql_at(text, i)->text, name + 1))
            at = i;
    return at;
}

void sql_fail_to_compile(SqlRun *run, const SqlText *text) {
    const char *message = sqlite3_errmsg(run->database);
    int at = place_of_error(run, text, message);
    unsigned line = sql_at(text, at)->line;
    if (fail_if_over_limit(run))
        return;
    if (run->variation)
        sql_fail(run, REFUSED, line, "SQLite cannot compile it for a cross-check (%s): %s",
                 run->variation->name, message);
    else if (names_a_quoted_text(text, message))
        sql_fail(run, REFUSED, line, "%s. Double quotes make a name: put text in single quotes",
                 message);
    else if (run->in_before || is_certain(text, at, message))
        sql_fail(run, ERROR_IN_QUERY, line, "%s", message);
    else
        sql_fail(run, REFUSED, line, "SQLite cannot compile it (%s), though it may be valid SQL",
                 message);
}

/* SQLite checks a key after each row of an UPDATE, and the standard after the last. */
void sql_fail_to_finish(SqlRun *run, const SqlText *text) {
    int code = sqlite3_extended_errcode(run->database);
    bool is_duplicate = code == SQLITE_CONSTRAINT_UNIQUE || code == SQLITE_CONSTRAINT_PRIMARYKEY;
    const char *message = sqlite3_errmsg(run->database);
    if (fail_if_over_limit(run))
        return;
    if ((code & 0xff) == SQLITE_CONSTRAINT && !(is_duplicate && sql_is(text, 0, " UPDATE ")))
        sql_fail(run, ERROR_IN_RUN, 0, "%s", message);
    else
        sql_fail(run, REFUSED, 0, "SQLite stops (%s) where another database may not", message);
}
