/* A thin layer over SQLite. The SQL lives in an embedded file, cut into named pieces:
 *
 *     -- name: version_1
 *     CREATE TABLE note (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;
 *
 *     -- name: add_note
 *     INSERT INTO note (text) VALUES (?);
 *
 * version_1 makes the schema, and each later version_N migrates it. Any other piece is one
 * statement, prepared on first use. Several processes may share a file. Use a Db from one thread
 * at a time, and never across fork(). */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define DB_ERROR (db_error_quark())
GQuark db_error_quark(void);

typedef enum {
    DB_ERROR_FAILED,
    DB_ERROR_DAMAGED, /* or not one of our files */
    DB_ERROR_NEWER,   /* written by a later release */
} DbError;

typedef struct Db Db;

/* Both create the file and its folders if needed, and borrow `sql` for the life of the Db. */

/* For what can be rebuilt. It starts empty if the file is damaged, or was made with other SQL or
 * another `edition` (which may be NULL). After a later DB_ERROR_DAMAGED, closing it empties it.
 * Where the file cannot be written, or the path is NULL, the cache lasts only until it is closed.
 */
Db *db_open_cache(const char *path, const char *sql, const char *edition, GError **error);

/* For what cannot be rebuilt. A commit has reached the disk when it returns. An older file is
 * migrated; a damaged or newer one is an error, and is left as it is. */
Db *db_open_durable(const char *path, const char *sql, GError **error);

void db_close(Db *db);
void db_discard(Db *db); /* closes a cache that proved unsound, and empties it */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Db, db_close)

/* ---- Statements ----------------------------------------------------------------------------- */

typedef struct {
    enum { DB_END, DB_NULL, DB_INT, DB_TEXT, DB_BLOB } type;
    gint64 integer;
    const void *data;
    size_t size;
} DbValue;

DbValue db_int(gint64 value);
DbValue db_text(const char *text); /* NULL is SQL's NULL */
DbValue db_blob(const void *data, size_t size);

/* A statement's parameters, in order. Pass NULL where it has none. They are copied. */
#define DB_ARGS(...) ((const DbValue[]){__VA_ARGS__, {.type = DB_END}})

/* Runs a statement to its end. */
bool db_run(Db *db, const char *name, const DbValue *args, GError **error);
gint64 db_last_id(const Db *db); /* the rowid of the last insert */
gint64 db_changes(const Db *db); /* the rows that the last statement changed */

/* A query under way. A failure ends the rows, and rows_check() tells the two apart:
 *
 *     g_autoptr(Rows) rows = db_query(db, "notes_like", DB_ARGS(db_text(word)));
 *     while (rows_next(rows))
 *         puts(rows_text(rows, 0));
 *     return rows_check(rows, error);
 *
 * Until they end or are freed, rows hold a read lock, and their statement cannot be used again. */
typedef struct Rows Rows;

Rows *db_query(Db *db, const char *name, const DbValue *args); /* never NULL */
bool rows_next(Rows *rows);
bool rows_check(const Rows *rows, GError **error);
void rows_free(Rows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rows, rows_free)

/* Columns count from 0. */
gint64 rows_int(Rows *rows, int column);
const char *rows_text(Rows *rows, int column); /* until the next row; NULL for SQL's NULL */
GBytes *rows_bytes(Rows *rows, int column);    /* the caller's */

/* ---- Transactions --------------------------------------------------------------------------- */

/* One that leaves scope before db_commit() is rolled back. They do not nest. */
typedef struct Transaction Transaction;

Transaction *db_begin(Db *db, GError **error); /* waits for the write lock, and takes it */
/* For several queries that must see the same state. */
Transaction *db_begin_reading(Db *db, GError **error);
bool db_commit(Transaction *transaction, GError **error);
void transaction_free(Transaction *transaction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transaction, transaction_free)
