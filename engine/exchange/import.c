/* Reading an old bank, auditing it, and adding its new questions to a bank. */
#include "engine/exchange/import.h"

#include "engine/base/error.h"
#include "engine/exchange/in/audit.h"
#include "engine/store/index.h"

#include <errno.h>

typedef struct {
    const ImportRequest *request;
    GHashTable *files; /* each id in the bank, to its file */
    Notes *notes;
    ImportTally *tally;
} Importing;

/* A question is known by its id, so it is found even where its file has been moved. */
static bool list_bank(Importing *work, GError **error) {
    const ImportRequest *request = work->request;
    if (!g_file_test(request->folder, G_FILE_TEST_EXISTS))
        return true;
    if (!g_file_test(request->folder, G_FILE_TEST_IS_DIR))
        return fail(error, "cannot write into %s: it is not a folder", request->folder);
    const Bank banks[] = {{.name = "", .path = (char *)request->folder}, {0}};
    g_autoptr(Index) index = index_open(request->cache_folder, banks, NULL, error);
    g_autoptr(GPtrArray) entries = index ? index_entries(index, &(Filter){0}) : NULL;
    for (unsigned i = 0; entries && i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_hash_table_insert(work->files, g_strdup(entry->id), g_strdup(entry->file));
    }
    return index != NULL;
}

static void note(Importing *work, const OldQuestion *old, NoteKind kind, const char *message) {
    const char *name = old_get(old, old->refused && old_get(old, "title") ? "title" : "id");
    name = name ? name : old->opening && *old->opening ? old->opening : "(no name)";
    notes_add(work->notes, kind, (Subject){name, work->request->path, old->line}, message);
}

static bool file_holds(const char *path, const GString *text) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    return file && g_mapped_file_get_length(file) == text->len &&
           memcmp(g_mapped_file_get_contents(file), text->str, text->len) == 0;
}

/* Unlike output_file(), this does not wait for the disk: for thousands of files that takes minutes,
 * and all of them can be made again. */
static bool write_new(const char *path, const char *bytes, size_t length, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, "cannot make %s: %s", folder, g_strerror(errno));
    return g_file_set_contents_full(
        path, bytes, (gssize)length,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, error);
}

static bool is_taken(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* A picture's name has its digest, so a file of that name is that picture. */
static bool write_pictures(const OldQuestion *old, const char *beside, GError **error) {
    g_autofree char *folder = g_path_get_dirname(beside);
    GHashTableIter each;
    void *name, *bytes;
    for (g_hash_table_iter_init(&each, old->pictures);
         g_hash_table_iter_next(&each, &name, &bytes);) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!is_taken(path) &&
            !write_new(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
            return false;
    }
    return true;
}

static bool write_question(Importing *work, const OldQuestion *old, GError **error) {
    g_autoptr(GString) yaml = old_yaml(old, work->request->path, old->by_run);
    g_autofree char *name = g_strconcat(old_get(old, "id"), ".yaml", NULL);
    g_autofree char *path = g_build_filename(work->request->folder, old->topic, name, NULL);
    const char *known = g_hash_table_lookup(work->files, old_get(old, "id"));
    if (known || is_taken(path)) {
        work->tally->present++;
        if (!file_holds(known ? known : path, yaml))
            note(work, old, NOTE_KEPT,
                 "the bank already has a different version: to replace it, delete that file and "
                 "import again");
        return true;
    }
    for (unsigned i = 0; i < old->changes->len; i++)
        note(work, old, NOTE_CHANGED, old->changes->pdata[i]);
    ++*(old->by_run ? &work->tally->run : &work->tally->cited);
    return write_pictures(old, path, error) && write_new(path, yaml->str, yaml->len, error);
}

static bool add_question(Importing *work, OldQuestion *old, GError **error) {
    g_autofree char *fault = NULL;
    if (old->exercise && !old->by_run)
        old_note(old, NOTE_UNCONFIRMED,
                 "its sample answer was not run, so it may not print the outputs that were stored");
    old->by_run |= old->exercise != NULL;
    if (!old->refused)
        question_free(old_load(old, work->request->path, old->by_run, &fault));
    if (fault)
        old_note(old, NOTE_FAULTY, "%s", fault);
    if (old->finding)
        note(work, old, old->finding_kind, old->finding);
    return old->refused || write_question(work, old, error);
}

static bool add_category(const char *bank, const char *topic, const OldBank *old, GError **error) {
    const OldQuestion *notes = g_hash_table_lookup(old->notes_of, topic);
    g_autoptr(GString) yaml = g_string_new(NULL);
    g_autofree char *folder = g_build_filename(bank, topic, NULL);
    g_autofree char *path = g_build_filename(folder, "topic.yaml", NULL);
    yaml_add_fields(yaml, json_object_get(old->topics, topic), 0);
    return yaml->len == 0 || !g_file_test(folder, G_FILE_TEST_IS_DIR) || is_taken(path) ||
           ((!notes || write_pictures(notes, path, error)) &&
            write_new(path, yaml->str, yaml->len, error));
}

bool import_file(const ImportRequest *request, Judge *judge, Notes *notes, ImportTally *tally,
                 GError **error) {
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Importing work = {.request = request, .files = files, .notes = notes, .tally = tally};
    if (!list_bank(&work, error))
        return false;
    g_autoptr(OldBank) bank = old_bank_new(fopen(request->path, "re"), request->path, notes);
    bank->source = request->source;
    if (!old_bank_load(bank, request->format->importer, error) ||
        (judge && !audit_bank(bank, judge, error)))
        return false;
    tally->read = bank->questions->len;
    for (unsigned i = 0; i < bank->questions->len; i++)
        if (!add_question(&work, bank->questions->pdata[i], error))
            return false;
    for (void *each = json_object_iter(bank->topics); each;
         each = json_object_iter_next(bank->topics, each))
        if (!add_category(request->folder, json_object_iter_key(each), bank, error))
            return false;
    return true;
}
