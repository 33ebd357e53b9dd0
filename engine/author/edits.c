/* Compares each state of the watched files with the one before. */
#include "engine/author/edits.h"

#include "engine/bank/files.h"

#include <sys/stat.h>

struct Edits {
    const char *cache_folder, *paths[2];
    const Bank *banks;
    guint64 stamp; /* of all the files, or 0 if one is too fresh to tell by */
    Index *index;
    char *state;        /* a digest of the index's questions and faults */
    GHashTable *latest; /* ids */
};

Edits *edits_new(const char *cache_folder, const Bank *banks, const char *path) {
    Edits *edits = g_new(Edits, 1);
    *edits = (Edits){.cache_folder = cache_folder, .banks = banks, .paths = {path}};
    edits->latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return edits;
}

void edits_free(Edits *edits) {
    g_clear_pointer(&edits->index, index_free);
    g_free(edits->state);
    g_hash_table_unref(edits->latest);
    g_free(edits);
}

static guint64 stamp_files(const Edits *edits) {
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(BankFiles) files = bank_files_find(edits->banks, edits->paths, ignored, NULL);
    guint64 stamp = 0;
    for (unsigned i = 0; files && i < files->list->len; i++) {
        const BankFile *file = bank_file(files, i);
        if (file->stamp == 0)
            return 0;
        stamp += (guint64)file->stamp ^ g_str_hash(file->path);
    }
    return stamp;
}

static char *describe_state(const Index *index) {
    g_autoptr(GString) state = g_string_new(NULL);
    g_autoptr(GPtrArray) entries = index_entries(index, NULL);
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_string_append_printf(state, "%s %u %s\n", entry->file, entry->line, entry->digest);
    }
    const Diagnostics *faults = index_diagnostics(index);
    for (unsigned i = 0; i < faults->len; i++) {
        const Diagnostic *fault = faults->pdata[i];
        g_string_append_printf(state, "%s %u %s\n", fault->file, fault->at.line, fault->message);
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, state->str, state->len);
}

static void keep_newest_file(Edits *edits, const GPtrArray *entries) {
    const char *newest = "";
    gint64 latest = G_MININT64;
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        struct stat status = {0};
        stat(entry->file, &status);
        gint64 saved = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
        if (saved > latest) {
            g_hash_table_remove_all(edits->latest);
            newest = entry->file;
            latest = saved;
        }
        if (g_str_equal(entry->file, newest))
            g_hash_table_add(edits->latest, g_strdup(entry->id));
    }
}

/* A save that edits no sound question leaves the choice as it was. */
static void keep_edited(Edits *edits, const GPtrArray *entries) {
    g_autoptr(GPtrArray) before = index_entries(edits->index, NULL);
    g_autoptr(GHashTable) digests = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < before->len; i++)
        g_hash_table_add(digests, (void *)((const Entry *)before->pdata[i])->digest);
    unsigned edited = 0;
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (g_hash_table_contains(digests, entry->digest))
            continue;
        if (edited++ == 0)
            g_hash_table_remove_all(edits->latest);
        g_hash_table_add(edits->latest, g_strdup(entry->id));
    }
}

Index *edits_look(Edits *edits, GError **error) {
    guint64 before = edits->stamp;
    edits->stamp = stamp_files(edits);
    if (edits->stamp != 0 && edits->stamp == before)
        return NULL;
    g_autoptr(Index) index = index_open(edits->cache_folder, edits->banks, edits->paths, error);
    g_autofree char *state = index ? describe_state(index) : NULL;
    if (g_strcmp0(state, edits->state) == 0)
        return NULL;
    g_free(edits->state);
    edits->state = g_steal_pointer(&state);
    if (!index)
        return NULL;
    g_autoptr(GPtrArray) entries = index_entries(index, NULL);
    (edits->index ? keep_edited : keep_newest_file)(edits, entries);
    g_clear_pointer(&edits->index, index_free);
    return edits->index = g_steal_pointer(&index);
}

GPtrArray *edits_latest(const Edits *edits) {
    g_autoptr(GPtrArray) entries = index_entries(edits->index, NULL);
    GPtrArray *latest = g_ptr_array_new();
    for (unsigned i = 0; i < entries->len; i++)
        if (g_hash_table_contains(edits->latest, ((const Entry *)entries->pdata[i])->id))
            g_ptr_array_add(latest, entries->pdata[i]);
    return latest;
}
