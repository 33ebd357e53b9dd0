/* What the parts of the index share. */
#pragma once

#include "engine/bank/bank.h"
#include "engine/bank/files.h"
#include "engine/store/db.h"
#include "engine/store/index.h"

/* A question that has an id, even if it has errors. */
typedef struct {
    Entry entry; /* first, so that an Entry leads back here */
    const BankFile *file;
    unsigned column;   /* of its id */
    const char *uses;  /* its library files, with spaces between */
    const char *fault; /* why it cannot be used, or NULL */
} Indexed;

/* What the files held when the index was opened. */
typedef struct {
    GArray *slots; /* Indexed, by file and line */
    GStringChunk *strings;
    Diagnostics *diagnostics;
} Contents;

struct Index {
    char *path; /* of the database, or NULL for one that is not kept */
    Db *db;
    Bank *banks;
    BankFiles *files;
    Contents *contents;
    GHashTable *by_id; /* Indexed */
};

/* The slot for a row of the database, by its file's key and its id there; or NULL. */
Indexed *index_slot(const Index *index, const char *file_key, const char *own_id);

/* Brings the database up to date with the files, and reads it. */
Contents *index_refresh(Db *db, const BankFiles *files, GError **error);
void contents_free(Contents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contents, contents_free)

/* Fills the database anew, after a statement on it has failed. Entries stay as they are. */
bool index_repair(Index *index, GError **error);

/* In index_rows.c: a question to its rows, and the rows to slots. */
char *document_digest(const Document *document);
bool rows_add_question(Db *db, gint64 file, const Document *document, const char *digest,
                       const Question *question, bool warned, GError **error);
bool rows_read_slots(Db *db, GHashTable *files_by_id, Contents *contents, GError **error);
