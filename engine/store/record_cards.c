/* Finds which cards of the record belong to each bank in use.
 *
 * A card is a row that notes where a question was last seen, and reviews and labels refer to it. An
 * id alone is not enough, since any bank may have a `q1`. runkey never writes to a bank, so it
 * recognises one by its path, by its folder's inode, which survives a rename, and by a sample of
 * its questions. A question may have several cards, whose reviews count together. */

#include "engine/base/error.h"
#include "engine/base/output.h"
#include "engine/store/record_private.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Stands for the shipped bank's path, which changes when runkey is installed or upgraded. */
#define SHIPPED "shipped:"

enum { SAMPLE_SIZE = 32 };

struct BankInUse {
    char *given, *real, *shipped;
    char *path, *folder, *sample; /* as in the table `bank` */
    bool moved_here;              /* its folder was seen at another path */
    bool shares_version_1;        /* another bank has taken a card of version 1 */
    GHashTable *entries;          /* Entry, by its own id */
    GHashTable *digests;
    GHashTable *cards;    /* by number: the Entry of each that belongs */
    GHashTable *gone;     /* by number: a name for each that belongs but has no Entry */
    GHashTable *writable; /* by own id: the card that takes new reviews */
    GHashTable *proven;   /* by own id: a card of version 1 that is known to belong */
    gint64 last_read;
    BankInUse *next; /* the one that is used beside it, or NULL */
};

/* A row of `cards_after`. The last three are NULL until some bank takes the card. */
typedef struct {
    gint64 number;
    const char *question, *file, *digest, *old_digest;
    const char *path, *folder, *sample;
} StoredCard;

/* ---- Places --------------------------------------------------------------------------------- */

/* What follows `folder` in `path`, or NULL unless the path is that folder or lies within it. */
static const char *path_within(const char *path, const char *folder) {
    const char *rest = g_str_has_prefix(path, folder) ? path + strlen(folder) : NULL;
    return rest && (!*rest || *rest == '/') ? rest : NULL;
}

/* A path as the record keeps it. */
static char *stored_path(const BankInUse *bank, const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    const char *rest = path_within(absolute, bank->given);
    g_autofree char *real = rest ? g_strconcat(bank->real, rest, NULL) : path_resolve(path);
    rest = path_within(real, bank->shipped);
    return rest ? g_strconcat(SHIPPED, rest, NULL) : g_steal_pointer(&real);
}

/* An inode's number is soon used again, so it names a folder only together with its birth time. */
static char *identify_folder(const char *path) {
    struct statx status;
    if (statx(AT_FDCWD, path, 0, STATX_INO | STATX_BTIME, &status) != 0 ||
        !(status.stx_mask & STATX_BTIME) || !status.stx_btime.tv_sec)
        return g_strdup("");
    return g_strdup_printf("%llu %lld.%09u", status.stx_ino, status.stx_btime.tv_sec,
                           status.stx_btime.tv_nsec);
}

static bool is_gone(const char *path) {
    return !path_within(path, SHIPPED) && !g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The smallest digests are a fair sample, and one that changes little as a bank is edited. */
static char *take_sample(GHashTable *digests) {
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(digests), (GCompareFunc)strcmp);
    const char *sample[SAMPLE_SIZE + 1] = {0};
    unsigned count = 0;
    for (const GList *link = sorted; link && count < SAMPLE_SIZE; link = link->next)
        sample[count++] = link->data;
    return g_strjoinv(" ", (GStrv)sample);
}

static bool has_any_of(const BankInUse *bank, const char *sample) {
    g_auto(GStrv) digests = g_strsplit(sample, " ", -1);
    for (GStrv digest = digests; *digest; digest++)
        if (g_hash_table_contains(bank->digests, *digest))
            return true;
    return false;
}

/* ---- Which cards belong --------------------------------------------------------------------- */

/* For a card that is assigned to some bank. `entry` is NULL if this bank has no such question. */
static bool belongs_to(const BankInUse *bank, const StoredCard *card, const Entry *entry) {
    bool same_text = entry && g_str_equal(entry->digest, card->digest);
    if (*bank->folder && g_str_equal(card->folder, bank->folder))
        return true;
    /* A card whose file is here belongs, unless a different bank has since moved to this path. */
    if (path_within(card->file, bank->path))
        return !bank->moved_here || !g_str_equal(card->path, bank->path) || same_text ||
               has_any_of(bank, card->sample);
    /* This is a folder or a file within the card's bank. */
    if (path_within(bank->path, card->path))
        return !entry || same_text || is_gone(card->file);
    return is_gone(card->path) && (same_text || has_any_of(bank, card->sample));
}

/* Version 1 of the record stored no bank: only the question's digest, or the exam's blueprint. */
static bool old_card_belongs_to(const BankInUse *bank, const StoredCard *card, const Entry *entry) {
    if (!entry || !card->old_digest)
        return false;
    g_autofree char *blueprint = !card->path && *card->file ? stored_path(bank, card->file) : NULL;
    return g_str_equal(entry->digest, card->old_digest) ||
           (blueprint && path_within(blueprint, bank->path));
}

static const Entry *entry_of_card(const Record *record, gint64 card) {
    const Entry *entry = NULL;
    for (const BankInUse *bank = record->bank; bank && !entry; bank = bank->next)
        entry = g_hash_table_lookup(bank->cards, GSIZE_TO_POINTER(card));
    return entry;
}

static void count_card(BankInUse *bank, gint64 card, const char *question) {
    Entry *entry = g_hash_table_lookup(bank->entries, question);
    if (entry)
        g_hash_table_insert(bank->cards, GSIZE_TO_POINTER(card), entry);
    else
        g_hash_table_insert(bank->gone, GSIZE_TO_POINTER(card),
                            g_strdup_printf("%s (once in %s)", question, bank->path));
}

static void keep_card(BankInUse *bank, const StoredCard *card, const Entry *entry) {
    GHashTable *by_id = card->old_digest ? bank->proven : bank->writable;
    count_card(bank, card->number, card->question);
    if (entry && !g_hash_table_contains(by_id, entry->own_id))
        g_hash_table_insert(by_id, (char *)entry->own_id, GSIZE_TO_POINTER(card->number));
}

static bool is_out_of_date(const BankInUse *bank, const StoredCard *card, const Entry *entry) {
    g_autofree char *file = stored_path(bank, entry->file);
    return !card->path || !g_str_equal(file, card->file) ||
           !g_str_equal(entry->digest, card->digest) ||
           (g_str_equal(card->path, bank->path) &&
            !(g_str_equal(card->folder, bank->folder) && g_str_equal(card->sample, bank->sample)));
}

/* Puts the Entry of each card that is out of date into `moved`, by number, unless that is NULL. */
static bool read_cards(Record *record, BankInUse *bank, GHashTable *moved, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "cards_after", DB_ARGS(db_int(bank->last_read)));
    while (rows_next(rows)) {
        StoredCard card = {rows_int(rows, 0),  rows_text(rows, 1), rows_text(rows, 2),
                           rows_text(rows, 3), rows_text(rows, 4), rows_text(rows, 5),
                           rows_text(rows, 6), rows_text(rows, 7)};
        bank->last_read = card.number;
        if (entry_of_card(record, card.number)) /* another bank in use has it */
            continue;
        const Entry *entry = g_hash_table_lookup(bank->entries, card.question);
        bool ours =
            card.path ? belongs_to(bank, &card, entry) : old_card_belongs_to(bank, &card, entry);
        /* What version 1 recorded counts for every exact copy of a bank. */
        if (ours || old_card_belongs_to(bank, &card, entry))
            keep_card(bank, &card, entry);
        else
            bank->shares_version_1 |= card.path && card.old_digest;
        if (ours && entry && moved && is_out_of_date(bank, &card, entry))
            g_hash_table_insert(moved, GSIZE_TO_POINTER(card.number), (Entry *)entry);
    }
    return rows_check(rows, error);
}

/* Other cards of version 1 may be for questions that were since edited or removed. They count for a
 * bank that is known to have been used then, until the bank with their very text takes them. */
static bool borrow_old_cards(Record *record, BankInUse *bank, GError **error) {
    bool used = g_hash_table_size(bank->proven) > 0, shipped = path_within(bank->path, SHIPPED);
    g_autoptr(Rows) rows = db_query(record->db, "cards_of_no_bank", NULL);
    while (rows_next(rows)) {
        gint64 card = rows_int(rows, 0);
        gint64 proven = (gint64)g_hash_table_lookup(bank->proven, rows_text(rows, 1));
        g_autoptr(Rows) clash =
            db_query(record->db, "clash", DB_ARGS(db_int(card), db_int(proven)));
        bool present = g_hash_table_contains(bank->entries, rows_text(rows, 1));
        if (present ? shipped || rows_int(rows, 2) || (used && !rows_next(clash))
                    : used && !bank->shares_version_1)
            count_card(bank, card, rows_text(rows, 1));
    }
    return rows_check(rows, error);
}

bool record_read_cards(Record *record, GError **error) {
    for (BankInUse *bank = record->bank; bank; bank = bank->next)
        if (!read_cards(record, bank, NULL, error))
            return false;
    return true;
}

const char *record_card_question(const Record *record, gint64 card) {
    const Entry *entry = entry_of_card(record, card);
    const char *name = entry ? entry->id : NULL;
    for (const BankInUse *bank = record->bank; bank && !name; bank = bank->next)
        name = g_hash_table_lookup(bank->gone, GSIZE_TO_POINTER(card));
    return name;
}

/* ---- Writing cards -------------------------------------------------------------------------- */

/* Card 0 is a new one. */
static bool write_card(Record *record, const BankInUse *bank, gint64 card, const Entry *entry,
                       GError **error) {
    g_autofree char *file = stored_path(bank, entry->file);
    DbValue path = db_text(bank->path), folder = db_text(bank->folder);
    return db_run(record->db, "set_bank", DB_ARGS(path, folder, db_text(bank->sample)), error) &&
           db_run(record->db, "set_card",
                  DB_ARGS(db_int(card), db_text(entry->own_id), db_text(file),
                          db_text(entry->digest), path, folder),
                  error);
}

/* The bank whose Entry has this id, or NULL. */
static const BankInUse *find_question(const Record *record, const char *id, const Entry **entry) {
    const char *colon = strchr(id, ':');
    for (const BankInUse *bank = record->bank; bank; bank = bank->next)
        if ((*entry = g_hash_table_lookup(bank->entries, colon ? colon + 1 : id)) &&
            g_str_equal((*entry)->id, id))
            return bank;
    return NULL;
}

gint64 record_find_card(const Record *record, const char *question) {
    const Entry *entry;
    const BankInUse *bank = find_question(record, question, &entry);
    return bank ? (gint64)g_hash_table_lookup(bank->writable, entry->own_id) : 0;
}

gint64 record_card_for(Record *record, const char *question, GError **error) {
    const Entry *entry;
    const BankInUse *bank = find_question(record, question, &entry);
    if (!bank)
        return fail(error, "the bank no longer has the question %s", question);
    gint64 card = record_find_card(record, question);
    return card || !write_card(record, bank, 0, entry, error) ? card : db_last_id(record->db);
}

/* A read-only record is still usable, so a failure is ignored, and the next run tries again. */
static void update_cards(Record *record, const BankInUse *bank, GHashTable *moved) {
    g_autoptr(Transaction) transaction = db_begin(record->db, NULL);
    GHashTableIter cards;
    g_hash_table_iter_init(&cards, moved);
    for (void *card, *entry; transaction && g_hash_table_iter_next(&cards, &card, &entry);)
        if (!write_card(record, bank, (gint64)card, entry, NULL))
            return;
    if (transaction)
        db_commit(transaction, NULL);
}

/* ---- The bank ------------------------------------------------------------------------------- */

static BankInUse *bank_in_use_new(const char *path, const char *shipped, const GPtrArray *entries) {
    BankInUse *bank = g_new(BankInUse, 1);
    *bank = (BankInUse){
        .given = g_canonicalize_filename(path, NULL),
        .real = path_resolve(path),
        .shipped = path_resolve(shipped),
        .folder = identify_folder(path),
        .entries = g_hash_table_new(g_str_hash, g_str_equal),
        .digests = g_hash_table_new(g_str_hash, g_str_equal),
        .cards = g_hash_table_new(NULL, NULL),
        .gone = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .writable = g_hash_table_new(g_str_hash, g_str_equal),
        .proven = g_hash_table_new(g_str_hash, g_str_equal),
    };
    for (unsigned i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        g_hash_table_insert(bank->entries, (char *)entry->own_id, entry);
        g_hash_table_add(bank->digests, (char *)entry->digest);
    }
    bank->path = stored_path(bank, path);
    bank->sample = take_sample(bank->digests);
    return bank;
}

void bank_in_use_free(BankInUse *bank) {
    char *texts[] = {bank->given, bank->real,   bank->shipped,
                     bank->path,  bank->folder, bank->sample};
    GHashTable *tables[] = {bank->entries, bank->digests,  bank->cards,
                            bank->gone,    bank->writable, bank->proven};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_clear_pointer(&bank->next, bank_in_use_free);
    g_free(bank);
}

static bool look_for_move(Record *record, BankInUse *bank, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "folder_elsewhere",
                                    DB_ARGS(db_text(bank->folder), db_text(bank->path)));
    bank->moved_here = rows_next(rows) && !path_within(bank->path, SHIPPED);
    return rows_check(rows, error);
}

bool record_use_bank(Record *record, const char *path, const char *shipped,
                     const GPtrArray *entries, GError **error) {
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    BankInUse **last = &record->bank;
    while (*last)
        last = &(*last)->next;
    BankInUse *bank = *last = bank_in_use_new(path, shipped, entries);
    if (!look_for_move(record, bank, error) || !read_cards(record, bank, moved, error))
        return false;
    if (g_hash_table_size(moved))
        update_cards(record, bank, moved);
    return borrow_old_cards(record, bank, error);
}
