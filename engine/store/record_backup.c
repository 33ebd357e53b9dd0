/* Backs up and restores the learner's record. Each copy is made under another name and then
 * renamed, so a file with the final name is always whole. */
#include "engine/store/record_private.h"

#include "engine/base/error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static char *unfinished_path(const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_strdup_printf("%s.%d.part", absolute, getpid());
}

static bool move(const char *from, const char *to, GError **error) {
    return g_rename(from, to) == 0 || fail(error, "cannot write %s: %s", to, g_strerror(errno));
}

/* SQLite's errors name the record even when the copy is at fault. The record is only read here, so
 * any error other than damage is about the copy. */
static bool copy_record(Record *record, const char *part, const char *path, GError **error) {
    g_autoptr(GError) cause = NULL;
    if (db_run(record->db, "copy_into", DB_ARGS(db_text(part)), &cause))
        return true;
    if (!g_error_matches(cause, DB_ERROR, DB_ERROR_DAMAGED))
        return fail(error, "cannot write %s%s", path, strrchr(cause->message, ':'));
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

bool record_back_up(Record *record, const char *path, GError **error) {
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail(error, "%s already exists; name a new file for the backup", path);
    g_autofree char *part = unfinished_path(path);
    if (!g_file_set_contents_full(part, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        return fail(error, "cannot write %s: %s", path, g_strerror(errno));
    bool done = db_run(record->db, "allow_copy", NULL, error) &&
                copy_record(record, part, path, error) && move(part, path, error);
    g_unlink(part);
    return done;
}

/* The copy is what gets checked and migrated, so the backup itself is only ever read. */
static bool check_copy(const char *copy, const char *backup, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(Db) db = db_open_durable(copy, engine_store_record_sql, &cause);
    if (db)
        return true;
    g_autoptr(GString) message = g_string_new(cause->message);
    g_string_replace(message, copy, backup, 0);
    return fail(error, "%s", message->str);
}

static bool copy_backup(const char *backup, const char *copy, GError **error) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(backup, false, error);
    if (!file)
        return false;
    gssize length = (gssize)g_mapped_file_get_length(file);
    if (length == 0)
        return fail(error, "%s is empty, and so is not a backup", backup);
    return g_file_set_contents_full(copy, g_mapped_file_get_contents(file), length,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, error) &&
           check_copy(copy, backup, error);
}

/* A journal left by a crash moves with its file. SQLite would otherwise apply it to the restored
 * one, and corrupt that. */
static bool set_aside(const char *path, char **kept, GError **error) {
    for (unsigned n = 1; !*kept || g_file_test(*kept, G_FILE_TEST_EXISTS); n++) {
        g_free(*kept);
        *kept = g_strdup_printf("%s.before-restore-%u", path, n);
    }
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    g_autofree char *kept_journal = g_strconcat(*kept, "-journal", NULL);
    return move(path, *kept, error) &&
           (!g_file_test(journal, G_FILE_TEST_EXISTS) || move(journal, kept_journal, error));
}

/* A record that the user moved away may have left such a journal behind. */
static bool make_room(const char *path, char **kept, GError **error) {
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return set_aside(path, kept, error);
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    return g_unlink(journal) == 0 || errno == ENOENT ||
           fail(error, "cannot remove %s: %s", journal, g_strerror(errno));
}

bool record_restore(const char *data_folder, const char *backup, char **kept, GError **error) {
    g_autofree char *path = record_path(data_folder);
    g_autofree char *part = unfinished_path(path);
    *kept = NULL;
    if (g_mkdir_with_parents(data_folder, 0700) != 0)
        return fail(error, "cannot make %s: %s", data_folder, g_strerror(errno));
    bool done =
        copy_backup(backup, part, error) && make_room(path, kept, error) && move(part, path, error);
    g_unlink(part);
    return done;
}
