/* What the files of the record share. */
#pragma once

#include "engine/store/record.h"

extern const char engine_store_record_sql[];

typedef struct BankInUse BankInUse;

struct Record {
    Db *db;
    char *path;
    BankInUse *bank;    /* the first of those in use, or NULL */
    GHashTable *scopes; /* the topics of each scope that was read, by its JSON */
};

char *record_path(const char *data_folder);

void bank_in_use_free(BankInUse *bank);
/* Takes in the cards that any terminal has added since the last call. */
bool record_read_cards(Record *record, GError **error);
gint64 record_find_card(const Record *record, const char *question); /* or 0 if it has none yet */
/* The card for a question of the bank in use, which is added if need be; or 0 on failure. */
gint64 record_card_for(Record *record, const char *question, GError **error);
