/* Opens the learner's record, and keeps its reviews, labels, notes and goals. */
#include "engine/store/record_private.h"

#include "engine/base/error.h"
#include "engine/base/json.h"

static const Goals default_goals = {.daily_cap = 60, .daily_new = 15};

char *record_path(const char *data_folder) {
    return g_build_filename(data_folder, "record.sqlite", NULL);
}

Record *record_open(const char *data_folder, GError **error) {
    g_autofree char *path = record_path(data_folder);
    g_autoptr(GError) cause = NULL;
    Db *db = db_open_durable(path, engine_store_record_sql, &cause);
    if (!db) {
        bool damaged = g_error_matches(cause, DB_ERROR, DB_ERROR_DAMAGED);
        fail(error, "cannot open your record: %s%s", cause->message,
             damaged ? ". It was left as it is. Use 'runkey restore FILE' if you have a backup, "
                       "or move it away to start afresh"
                     : "");
        return NULL;
    }
    Record *record = g_new(Record, 1);
    *record = (Record){.db = db, .path = g_steal_pointer(&path)};
    record->scopes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    return record;
}

void record_close(Record *record) {
    g_clear_pointer(&record->bank, bank_in_use_free);
    db_close(record->db);
    g_hash_table_unref(record->scopes);
    g_free(record->path);
    g_free(record);
}

Transaction *record_begin(Record *record, GError **error) {
    return db_begin(record->db, error);
}

Transaction *record_begin_reading(Record *record, GError **error) {
    return db_begin_reading(record->db, error);
}

bool record_add_review(Record *record, Review *review, const Assessment *assessment,
                       GError **error) {
    g_autofree char *stored = assessment_write(assessment);
    if (!review->card && !(review->card = record_card_for(record, review->question, error)))
        return false;
    if (!db_run(record->db, "add_review",
                DB_ARGS(db_text(review->question), db_int(review->at.milliseconds),
                        db_int(review->at.utc_offset), db_int(review->occasion),
                        db_int(review->rating), db_int(review->milliseconds),
                        db_text(review->response), db_int((gint64)review->variant),
                        db_text(review->params), db_text(review->answer), db_text(review->stamp),
                        db_int(review->card), db_text(stored)),
                error))
        return false;
    review->number = db_last_id(record->db);
    return true;
}

bool record_set_rating(Record *record, gint64 review, Rating rating, GError **error) {
    return db_run(record->db, "set_rating", DB_ARGS(db_int(rating), db_int(review)), error);
}

bool record_set_stamp(Record *record, gint64 review, const char *stamp, GError **error) {
    return db_run(record->db, "set_stamp", DB_ARGS(db_text(stamp), db_int(review)), error);
}

static Review read_review(Rows *rows) {
    return (Review){
        .number = rows_int(rows, 0),
        .question = rows_text(rows, 1),
        .at = {rows_int(rows, 2), (int)rows_int(rows, 3)},
        .occasion = (Occasion)rows_int(rows, 4),
        .rating = (Rating)rows_int(rows, 5),
        .milliseconds = rows_int(rows, 6),
        .response = rows_text(rows, 7),
        .variant = (guint64)rows_int(rows, 8),
        .params = rows_text(rows, 9),
        .answer = rows_text(rows, 10),
        .stamp = rows_text(rows, 11),
        .card = rows_int(rows, 12),
    };
}

bool record_each_review(Record *record, gint64 after, ReviewVisitor visit, void *data,
                        GError **error) {
    if (!record_read_cards(record, error))
        return false;
    g_autoptr(Rows) rows = db_query(record->db, "reviews_after", DB_ARGS(db_int(after)));
    while (rows_next(rows)) {
        Review review = read_review(rows);
        if ((review.question = record_card_question(record, review.card)))
            visit(&review, data);
    }
    return rows_check(rows, error);
}

bool record_each_labels(Record *record, LabelsVisitor visit, void *data, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "labels", NULL);
    for (const char *question; rows_next(rows);)
        if ((question = record_card_question(record, rows_int(rows, 0))))
            visit(question, &(Labels){rows_int(rows, 2), rows_text(rows, 3)}, data);
    return rows_check(rows, error);
}

bool record_set_labels(Record *record, const char *question, const Labels *labels, GError **error) {
    gint64 card = record_card_for(record, question, error);
    return card &&
           db_run(record->db, "set_labels",
                  DB_ARGS(db_int(card), db_int(labels->bookmarked), db_text(labels->flagged)),
                  error);
}

bool record_each_note(Record *record, NoteVisitor visit, void *data, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "notes", NULL);
    for (const char *question; rows_next(rows);)
        if ((question = record_card_question(record, rows_int(rows, 0))))
            visit(question, rows_text(rows, 2), data);
    return rows_check(rows, error);
}

bool record_set_note(Record *record, const char *question, const char *note, GError **error) {
    gint64 card = record_card_for(record, question, error);
    return card && db_run(record->db, "set_note", DB_ARGS(db_text(note), db_int(card)), error);
}

static GStrv read_topics(const json_t *topics) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (size_t i = 0; json_is_string(json_array_get(topics, i)); i++)
        g_strv_builder_add(names, json_string_value(json_array_get(topics, i)));
    return g_strv_builder_end(names);
}

static const char *const *read_scope(Record *record, const char *stored) {
    json_auto_t *json = stored ? json_loads(stored, 0, NULL) : NULL;
    const json_t *topics = json_object_get(json, "topics");
    if (topics && !g_hash_table_contains(record->scopes, stored))
        g_hash_table_insert(record->scopes, g_strdup(stored), read_topics(topics));
    return topics ? g_hash_table_lookup(record->scopes, stored) : NULL;
}

bool record_goals(Record *record, Goals *goals, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "goals", NULL);
    *goals = default_goals;
    if (rows_next(rows))
        *goals = (Goals){rows_int(rows, 0), rows_int(rows, 1), rows_int(rows, 2),
                         read_scope(record, rows_text(rows, 3))};
    return rows_check(rows, error);
}

bool record_set_goals(Record *record, const Goals *goals, GError **error) {
    json_auto_t *json = json_pack("{so}", "topics", texts_to_json((char *const *)goals->scope));
    g_autofree char *scope = goals->scope ? json_dumps(json, JSON_COMPACT) : NULL;
    return db_run(record->db, "set_goals",
                  DB_ARGS(db_int(goals->daily_cap), db_int(goals->daily_new),
                          db_int(goals->exam_day), db_text(scope)),
                  error);
}
