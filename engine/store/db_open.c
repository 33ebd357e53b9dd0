/* Opening a database, and bringing its schema up to date.
 *
 * A file's application_id says whose it is, and its user_version how many migrations it has had.
 * One that is up to date is opened with no write lock. The journal is the classic one, since WAL
 * needs shared memory, which home folders on a network do not give. */
#include "engine/store/db_private.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    DURABLE_EDITION = 0x726b6579, /* "rkey" */
    BUSY_TIMEOUT_MS = 120 * 1000,
};

typedef struct {
    int edition, version, objects;
} FileStamp;

static void finalize(void *statement) {
    sqlite3_finalize(statement);
}

static Db *db_new(const char *path, const char *sql, int edition) {
    Db *db = g_new0(Db, 1);
    db->path = g_strdup(path);
    db->sql = sql;
    db->edition = edition;
    db->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize);
    return db;
}

static bool make_folder_for(const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        return true;
    g_set_error(error, DB_ERROR, DB_ERROR_FAILED, "cannot make %s: %s", folder, g_strerror(errno));
    return false;
}

static bool connect_to(Db *db, const char *path, GError **error) {
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    sqlite3_close(db->handle);
    if (sqlite3_open_v2(path, &db->handle, flags, NULL) != SQLITE_OK)
        return db_fail(db, error);
    sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    return true;
}

/* ---- Versions ------------------------------------------------------------------------------- */

/* Runs a query that gives one row. The caller finalizes the result. */
static sqlite3_stmt *first_row(Db *db, const char *sql, GError **error) {
    sqlite3_stmt *row = NULL;
    if (sqlite3_prepare_v2(db->handle, sql, -1, &row, NULL) == SQLITE_OK &&
        sqlite3_step(row) == SQLITE_ROW)
        return row;
    db_fail(db, error);
    sqlite3_finalize(row);
    return NULL;
}

static bool read_stamp(Db *db, FileStamp *stamp, GError **error) {
    sqlite3_stmt *row = first_row(db,
                                  "SELECT *, (SELECT count(*) FROM sqlite_schema)"
                                  " FROM pragma_application_id, pragma_user_version",
                                  error);
    if (!row)
        return false;
    *stamp = (FileStamp){sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                         sqlite3_column_int(row, 2)};
    sqlite3_finalize(row);
    return true;
}

static char *migration(const Db *db, int version) {
    g_autofree char *name = g_strdup_printf("version_%d", version);
    return db_piece(db, name);
}

static int latest_version(const Db *db) {
    for (int version = 0;; version++) {
        g_autofree char *next = migration(db, version + 1);
        if (!next)
            return version;
    }
}

/* The file's version, or -1 unless this release can use the file. */
static int usable_version(Db *db, GError **error) {
    FileStamp stamp;
    if (!read_stamp(db, &stamp, error))
        return -1;
    if (!stamp.edition && !stamp.version && !stamp.objects)
        return 0;
    if (stamp.edition != db->edition || stamp.version < 1)
        g_set_error(error, DB_ERROR, DB_ERROR_DAMAGED, "%s is not a runkey database", db->path);
    else if (stamp.version > latest_version(db))
        g_set_error(error, DB_ERROR, DB_ERROR_NEWER,
                    "%s was written by a newer runkey (format %d, and this one reads up to %d)",
                    db->path, stamp.version, latest_version(db));
    else
        return stamp.version;
    return -1;
}

static bool migrate(Db *db, GError **error) {
    g_autoptr(Transaction) transaction = db_begin(db, error);
    /* Read under the lock: another process may just have migrated it. */
    int version = transaction ? usable_version(db, error) : -1;
    if (version < 0)
        return false;
    while (version < latest_version(db)) {
        g_autofree char *sql = migration(db, ++version);
        if (!db_script(db, sql, error))
            return false;
    }
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             db->edition, version);
    return db_script(db, stamp, error) && db_commit(transaction, error);
}

/* ---- Durable files -------------------------------------------------------------------------- */

static bool check_pages(Db *db, GError **error) {
    sqlite3_stmt *row = first_row(db, "SELECT quick_check = 'ok' FROM pragma_quick_check", error);
    if (!row)
        return false;
    bool sound = sqlite3_column_int(row, 0);
    sqlite3_finalize(row);
    if (!sound)
        g_set_error(error, DB_ERROR, DB_ERROR_DAMAGED, "%s is damaged", db->path);
    return sound;
}

/* An older file that cannot be written can still be read, through a copy that takes no writes. */
static bool migrate_in_memory(Db *db, GError **error) {
    sqlite3 *file = g_steal_pointer(&db->handle);
    bool connected = connect_to(db, ":memory:", error);
    sqlite3_backup *copying = sqlite3_backup_init(db->handle, "main", file, "main");
    bool copied = copying && sqlite3_backup_step(copying, -1) == SQLITE_DONE;
    sqlite3_backup_finish(copying);
    sqlite3_close(file);
    return connected && (copied || db_fail(db, error)) && migrate(db, error) &&
           db_script(db, "PRAGMA query_only = 1", error);
}

Db *db_open_durable(const char *path, const char *sql, GError **error) {
    g_autoptr(Db) db = db_new(path, sql, DURABLE_EDITION);
    if (!make_folder_for(path, error) || !connect_to(db, path, error))
        return NULL;
    int version = usable_version(db, error);
    /* EXTRA also syncs the removal of the journal, which is the moment of commit. */
    if (version < 0 || !check_pages(db, error) ||
        !db_script(db, "PRAGMA synchronous = EXTRA", error))
        return NULL;
    if (version == latest_version(db))
        return g_steal_pointer(&db);
    bool read_only = sqlite3_db_readonly(db->handle, "main");
    return (read_only ? migrate_in_memory : migrate)(db, error) ? g_steal_pointer(&db) : NULL;
}

/* ---- Caches --------------------------------------------------------------------------------- */

static bool is_current(Db *db) {
    return usable_version(db, NULL) == latest_version(db);
}

/* Unlike removing the file, this respects the locks of other processes that have it open. */
static bool wipe(Db *db, GError **error) {
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_RESET_DATABASE, 1, NULL);
    bool wiped = db_script(db, "VACUUM", error);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_RESET_DATABASE, 0, NULL);
    db->damaged = false;
    return wiped && db_script(db, "PRAGMA application_id = 0; PRAGMA user_version = 0", error);
}

/* A damaged file cannot hold a transaction, so a lock beside it keeps one process from wiping
 * what another has just rebuilt. */
static bool rebuild(Db *db, bool even_if_current) {
    g_autofree char *path = g_strconcat(db->path, ".lock", NULL);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0)
        return false;
    flock(lock, LOCK_EX);
    db_script(db, "PRAGMA synchronous = OFF", NULL); /* an empty cache has nothing to lose */
    db->damaged = false;
    bool ready = (!even_if_current && is_current(db)) || (wipe(db, NULL) && migrate(db, NULL));
    close(lock);
    return ready;
}

static bool open_cache_file(Db *db) {
    return make_folder_for(db->path, NULL) && connect_to(db, db->path, NULL) &&
           !sqlite3_db_readonly(db->handle, "main") && (is_current(db) || rebuild(db, false));
}

Db *db_open_cache(const char *path, const char *sql, const char *edition, GError **error) {
    guint hash = g_str_hash(sql) * 31 + g_str_hash(edition ? edition : "");
    g_autoptr(Db) db = db_new(path ? path : "a temporary file", sql, (int)(hash & G_MAXINT));
    db->is_cache = path && open_cache_file(db);
    /* The empty path is SQLite's name for a temporary file. */
    if (!db->is_cache && !(connect_to(db, "", error) && migrate(db, error)))
        return NULL;
    return db_script(db, "PRAGMA synchronous = NORMAL", error) ? g_steal_pointer(&db) : NULL;
}

void db_close(Db *db) {
    if (!db)
        return;
    g_hash_table_unref(db->statements);
    if (db->is_cache && db->damaged)
        rebuild(db, true);
    sqlite3_close(db->handle);
    g_free(db->path);
    g_free(db);
}

void db_discard(Db *db) {
    db->damaged = true;
    db_close(db);
}
