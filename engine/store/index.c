/* Opens the index of some banks, and answers from it. */
#include "engine/store/index_private.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "runner/regex.h"

#include <glib/gstdio.h>

extern const char engine_store_index_sql[], engine_source_digest[];

enum { MOST_INDEXES = 16 };

/* ---- The database --------------------------------------------------------------------------- */

static gint64 written_at(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_mtime : 0;
}

static int newest_first(const void *left, const void *right) {
    gint64 a = written_at(*(char *const *)left), b = written_at(*(char *const *)right);
    return (a < b) - (a > b);
}

/* Makes room for one more index. A process that has a removed one open can still read it. */
static void remove_old_indexes(const char *folder) {
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; names && (name = g_dir_read_name(names));)
        if (g_str_has_suffix(name, ".db"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, newest_first);
    for (unsigned i = MOST_INDEXES - 1; i < paths->len; i++) {
        g_autofree char *lock = g_strconcat(paths->pdata[i], ".lock", NULL);
        g_unlink(paths->pdata[i]);
        g_unlink(lock);
    }
}

static char *choose_path(const char *cache_folder, const GString *identity) {
    if (identity->len == 0)
        return NULL;
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity->str, -1);
    g_autofree char *folder = g_build_filename(cache_folder, "index", NULL);
    char *path = g_strdup_printf("%s/%.16s.db", folder, digest);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        remove_old_indexes(folder);
    return path;
}

/* Whatever database was open has failed, so it is emptied first. */
static Contents *load(Index *index, GError **error) {
    g_clear_pointer(&index->db, db_discard);
    index->db = db_open_cache(index->path, engine_store_index_sql, engine_source_digest, error);
    return index->db ? index_refresh(index->db, index->files, error) : NULL;
}

/* If even a new index fails, as on a full disk, a temporary one is used. */
static Contents *load_anew(Index *index, GError **error) {
    Contents *contents = load(index, NULL);
    if (contents)
        return contents;
    g_clear_pointer(&index->path, g_free);
    contents = load(index, error);
    g_prefix_error(error, "cannot index the bank: ");
    return contents;
}

bool index_repair(Index *index, GError **error) {
    g_autoptr(Contents) contents = load_anew(index, error);
    return contents != NULL;
}

/* ---- Ids ------------------------------------------------------------------------------------ */

static Indexed *slot_at(const Index *index, unsigned place) {
    return &g_array_index(index->contents->slots, Indexed, place);
}

/* Two questions with one id are both refused, or an answer to one could be graded by the other. */
static void refuse_duplicate_id(Contents *contents, const char *id, Indexed *first,
                                Indexed *second) {
    const Entry *a = &first->entry, *b = &second->entry;
    diagnostic_help(diagnostics_add(contents->diagnostics, SEVERITY_ERROR, b->file,
                                    (Position){b->line, second->column},
                                    "the id `%s` is used twice: here and at %s:%u:%u", id, a->file,
                                    a->line, first->column),
                    "give the newer question an id of its own");
    g_autofree char *fault = g_strdup_printf("its id is used twice, at %s:%u and at %s:%u", a->file,
                                             a->line, b->file, b->line);
    first->fault = second->fault = g_string_chunk_insert(contents->strings, fault);
}

static bool map_id(Index *index, const char *id, Indexed *slot) {
    Indexed *first = g_hash_table_lookup(index->by_id, id);
    if (first)
        refuse_duplicate_id(index->contents, id, first, slot);
    else
        g_hash_table_insert(index->by_id, (void *)id, slot);
    return !first;
}

static bool is_in_another_bank(const Index *index, const char *id, const Bank *bank) {
    const Indexed *holder = id ? g_hash_table_lookup(index->by_id, id) : NULL;
    return holder && holder->entry.bank != bank;
}

static const char *keep_with_bank(Index *index, const Bank *bank, const char *id) {
    g_autofree char *named = id ? g_strconcat(bank->name, ":", id, NULL) : NULL;
    return id ? g_string_chunk_insert(index->contents->strings, named) : NULL;
}

/* Slots come bank by bank, so a later bank never changes the ids of an earlier one. */
static void place_in_bank(Index *index, Entry *entry, const Bank *bank) {
    entry->bank = bank;
    entry->own_id = entry->id;
    if (bank != index->banks && (is_in_another_bank(index, entry->id, bank) ||
                                 is_in_another_bank(index, entry->whole, bank))) {
        entry->id = keep_with_bank(index, bank, entry->id);
        entry->whole = keep_with_bank(index, bank, entry->whole);
    }
}

/* The id of a question with parts leads to its first part. */
static void map_ids(Index *index) {
    for (unsigned i = 0; i < index->contents->slots->len; i++) {
        Indexed *slot = slot_at(index, i);
        Entry *entry = &slot->entry;
        place_in_bank(index, entry, slot->file->bank);
        if (map_id(index, entry->id, slot) && entry->whole && g_str_has_suffix(entry->id, ".a"))
            map_id(index, entry->whole, slot);
    }
}

/* `id` may start with its bank's name even where it need not. */
static Indexed *find_slot(const Index *index, const char *id) {
    Indexed *slot = g_hash_table_lookup(index->by_id, id);
    const char *colon = strchr(id, ':');
    if (slot || !colon || !(slot = g_hash_table_lookup(index->by_id, colon + 1)))
        return slot;
    g_autofree char *named = g_strconcat(slot->entry.bank->name, colon, NULL);
    return g_str_equal(named, id) ? slot : NULL;
}

Indexed *index_slot(const Index *index, const char *file_key, const char *own_id) {
    for (const Bank *bank = index->banks; own_id && bank->path; bank++) {
        g_autofree char *named = g_strconcat(bank->name, ":", own_id, NULL);
        Indexed *slot = find_slot(index, named);
        if (slot && g_strcmp0(slot->file->key, file_key) == 0)
            return slot;
    }
    return NULL;
}

const Entry *index_find(const Index *index, const char *id, GError **error) {
    const Indexed *slot = find_slot(index, id);
    if (slot && !slot->fault)
        return &slot->entry;
    /* A faulty question is known only by its own id, and not by those of its parts. */
    g_autofree char *whole = regex_substitute("\\.[a-z]$", id, "");
    slot = slot ? slot : find_slot(index, whole);
    if (slot && slot->fault) {
        fail_faulty(error, "the question '%s' is faulty: %s", id, slot->fault);
        return NULL;
    }
    g_autofree const char **ids = g_new0(const char *, index->contents->slots->len + 1);
    for (unsigned i = 0; i < index->contents->slots->len; i++)
        ids[i] = slot_at(index, i)->entry.id;
    const char *nearest = text_nearest(ids, id);
    if (nearest)
        fail(error, "there is no question '%s'; did you mean '%s'?", id, nearest);
    else if (diagnostics_count(index_diagnostics(index), SEVERITY_ERROR) > 0)
        fail(error, "there is no question '%s', unless it is in a faulty file: see 'runkey lint'",
             id);
    else
        fail(error, "there is no question '%s'; 'runkey list' shows them all", id);
    return NULL;
}

/* ---- The index ------------------------------------------------------------------------------ */

/* NULL if there is no such row, or its text is not what was stored. */
static Question *read_stored(Db *db, const Indexed *slot) {
    g_autoptr(Rows) row =
        db_query(db, "document", DB_ARGS(db_text(slot->file->key), db_text(slot->entry.own_id)));
    const char *yaml = rows_next(row) ? rows_text(row, 0) : NULL;
    if (!yaml)
        return NULL;
    Document document = {yaml, strlen(yaml), rows_int(row, 1)};
    g_autofree char *digest = document_digest(&document);
    if (g_strcmp0(digest, rows_text(row, 2)) != 0)
        return NULL;
    g_autoptr(Diagnostics) reported = diagnostics_new();
    g_autoptr(GPtrArray) questions =
        bank_read_document(&document, slot->entry.file, slot->entry.topic, reported, NULL, NULL);
    for (unsigned i = 0; i < questions->len; i++)
        if (g_str_equal(((const Question *)questions->pdata[i])->id, slot->entry.own_id))
            return g_ptr_array_steal_index(questions, i);
    return NULL;
}

/* Adds the digests of the library files that a question uses to its own, so that an edit to one of
 * them counts as an edit to the question. False if one of them cannot be used. */
static bool uses_mix_into_digest(Indexed *slot, GStringChunk *strings) {
    if (!slot->uses || !*slot->uses)
        return true;
    g_auto(GStrv) names = g_strsplit(slot->uses, " ", -1);
    g_autoptr(GString) all = g_string_new(slot->entry.digest);
    for (char **name = names; *name; name++) {
        const char *digest = library_digest(slot->file->library, *name);
        if (!digest)
            return false;
        g_string_append(all, digest);
    }
    g_autofree char *digest = document_digest(&(Document){all->str, .length = all->len});
    slot->entry.digest = g_string_chunk_insert(strings, digest);
    return true;
}

static void refuse_for_uses(Index *index, Indexed *slot) {
    Contents *contents = index->contents;
    g_autoptr(Question) question = read_stored(index->db, slot);
    g_autoptr(Diagnostics) found = diagnostics_new();
    if (!question || library_supply(slot->file->library, question, found))
        return;
    const Diagnostic *first = found->pdata[0];
    g_autofree char *fault = g_strdup_printf("%s:%u:%u: %s", first->file, first->at.line,
                                             first->at.column, first->message);
    slot->fault = g_string_chunk_insert(contents->strings, fault);
    diagnostics_extend(contents->diagnostics, found);
}

static Bank *copy_banks(const Bank *banks) {
    GArray *copy = g_array_sized_new(true, true, sizeof(Bank), 1);
    for (; banks->path; banks++) {
        Bank bank = {g_strdup(banks->name), g_strdup(banks->path), banks->is_personal,
                     banks->is_extra};
        g_array_append_val(copy, bank);
    }
    return (Bank *)(void *)g_array_free(copy, false);
}

Index *index_open(const char *cache_folder, const Bank *banks, const char *const *paths,
                  GError **error) {
    g_autoptr(Index) index = g_new0(Index, 1);
    g_autoptr(Diagnostics) unreadable = diagnostics_new();
    index->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    index->banks = copy_banks(banks);
    index->files = bank_files_find(index->banks, paths, unreadable, error);
    if (!index->files)
        return NULL;
    index->path = choose_path(cache_folder, index->files->identity);
    index->contents = load(index, NULL);
    if (!index->contents && !(index->contents = load_anew(index, error)))
        return NULL;
    map_ids(index);
    for (unsigned i = 0; i < index->contents->slots->len; i++)
        if (!uses_mix_into_digest(slot_at(index, i), index->contents->strings))
            refuse_for_uses(index, slot_at(index, i));
    diagnostics_extend(index->contents->diagnostics, unreadable);
    diagnostics_sort(index->contents->diagnostics);
    return g_steal_pointer(&index);
}

void index_free(Index *index) {
    if (!index)
        return;
    g_hash_table_unref(index->by_id);
    contents_free(index->contents);
    bank_files_free(index->files);
    for (Bank *bank = index->banks; bank->path; bank++)
        bank_clear(bank);
    g_free(index->banks);
    db_close(index->db);
    g_free(index->path);
    g_free(index);
}

const Diagnostics *index_diagnostics(const Index *index) {
    return index->contents->diagnostics;
}

GPtrArray *index_entries(const Index *index, const Filter *filter) {
    GPtrArray *entries = g_ptr_array_new();
    for (unsigned i = 0; i < index->contents->slots->len; i++) {
        Indexed *slot = slot_at(index, i);
        if (!slot->fault && filter_passes(filter, &slot->entry))
            g_ptr_array_add(entries, &slot->entry);
    }
    return entries;
}

Question *index_load(Index *index, const Entry *entry, GError **error) {
    const Indexed *slot = (const Indexed *)entry;
    Question *question = index->db ? read_stored(index->db, slot) : NULL;
    if (!question && index_repair(index, error) && !(question = read_stored(index->db, slot)))
        fail_faulty(error,
                    "%s has changed since runkey started, and '%s' is gone from it or faulty",
                    entry->file, entry->id);
    g_autoptr(Diagnostics) lacking = diagnostics_new();
    if (question && !library_supply(slot->file->library, question, lacking)) {
        fail_faulty(error, "the question '%s' is faulty: %s", entry->id,
                    ((const Diagnostic *)lacking->pdata[0])->message);
        g_clear_pointer(&question, question_free);
    }
    if (question) {
        g_free(question->id);
        g_free(question->whole);
        question->id = g_strdup(entry->id);
        question->whole = g_strdup(entry->whole);
    }
    return question;
}

static int compare_topics(const void *a, const void *b) {
    return strcmp((*(Topic *const *)a)->name, (*(Topic *const *)b)->name);
}

GPtrArray *index_topics(const Index *index) {
    GPtrArray *topics = g_ptr_array_new_with_free_func((GDestroyNotify)topic_free);
    g_autoptr(Diagnostics) reported = diagnostics_new();
    for (unsigned i = 0; i < index->files->list->len; i++) {
        const BankFile *file = bank_file(index->files, i);
        Topic *topic =
            file->role == FILE_OF_TOPIC ? bank_load_topic(file->path, file->topic, reported) : NULL;
        if (topic)
            g_ptr_array_add(topics, topic);
    }
    g_ptr_array_sort(topics, compare_topics);
    return topics;
}

GStrv index_blueprints(const Index *index) {
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (unsigned i = 0; i < index->files->list->len; i++)
        if (bank_file(index->files, i)->role == FILE_OF_BLUEPRINT)
            g_strv_builder_add(paths, bank_file(index->files, i)->path);
    return g_strv_builder_end(paths);
}

static char *blueprint_stem(const char *path) {
    char *name = g_path_get_basename(path), *ending = g_strrstr(name, ".paper.");
    if (ending)
        *ending = '\0';
    return name;
}

char *index_blueprint_name(const Index *index, const char *path) {
    const Bank *bank = bank_holding(index->banks, path);
    g_autofree char *name = blueprint_stem(path);
    for (unsigned i = 0; bank && i < index->files->list->len; i++) {
        const BankFile *file = bank_file(index->files, i);
        bool is_earlier = file->role == FILE_OF_BLUEPRINT && file->bank < bank;
        g_autofree char *other = is_earlier ? blueprint_stem(file->path) : NULL;
        if (g_strcmp0(other, name) == 0)
            return g_strconcat(bank->name, ":", name, NULL);
    }
    return g_steal_pointer(&name);
}

const Bank *index_banks(const Index *index) {
    return index->banks;
}
