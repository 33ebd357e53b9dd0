/* Keeps what a replay of the reviews gave, so that the next start replays only the newer ones.
 *
 * A summary cannot disagree with a replay. It is written in the transaction that read its reviews,
 * and a trigger deletes it when one of them changes. Its digest covers the rest of what it depends
 * on: the program's source, and which question each card stands for in the banks in use. */
#include "engine/store/record_private.h"

extern const char engine_source_digest[];

static char *digest_cards(const Record *record, gint64 last_card) {
    g_autoptr(GString) text = g_string_new(engine_source_digest);
    g_string_append_printf(text, " %zu %d", sizeof(void *), G_BYTE_ORDER);
    for (gint64 card = 1; card <= last_card; card++) {
        const char *question = record_card_question(record, card);
        g_string_append(g_string_append_c(text, '\n'), question ? question : "");
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text->str, (gssize)text->len);
}

/* Advances the rows to the summary that is still valid, if there is one. */
static bool find_summary(const Record *record, Rows *rows) {
    while (rows_next(rows)) {
        g_autofree char *digest = digest_cards(record, rows_int(rows, 1));
        if (g_str_equal(digest, rows_text(rows, 2)))
            return true;
    }
    return false;
}

GBytes *record_summary(Record *record) {
    g_autoptr(Rows) rows = db_query(record->db, "summaries", NULL);
    return record_read_cards(record, NULL) && find_summary(record, rows) ? rows_bytes(rows, 3)
                                                                         : NULL;
}

static gint64 summary_number(Record *record) {
    g_autoptr(Rows) rows = db_query(record->db, "summaries", NULL);
    return find_summary(record, rows) ? rows_int(rows, 0) : 0;
}

static gint64 last_card(Record *record) {
    g_autoptr(Rows) rows = db_query(record->db, "last_card", NULL);
    return rows_next(rows) ? rows_int(rows, 0) : 0;
}

bool record_keep_summary(Record *record, gint64 latest, GBytes *state) {
    gint64 last = last_card(record);
    g_autofree char *digest = digest_cards(record, last);
    DbValue blob = db_blob(g_bytes_get_data(state, NULL), g_bytes_get_size(state));
    return db_run(record->db, "drop_summaries", DB_ARGS(db_int(summary_number(record))), NULL) &&
           db_run(record->db, "add_summary",
                  DB_ARGS(db_int(latest), db_int(last), db_text(digest), blob), NULL);
}
