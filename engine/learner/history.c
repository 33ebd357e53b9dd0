/* Replays reviews into a card for each question and a tally for each day. */
#include "engine/learner/history.h"

#include "engine/base/text.h"

#include <string.h>

struct History {
    GHashTable *cards;   /* Card, by question */
    GHashTable *efforts; /* Effort, by day */
    gint64 latest;       /* the number of the last review that was replayed */
    unsigned replayed;   /* by the latest history_catch_up() */
};

Day card_due(const Card *card) {
    return card->last_day + (card->missed_in_exam ? 1 : (Day)fsrs_interval(card->memory));
}

/* A learner who flies west can be on a day before their last review. */
static unsigned days_since(const Card *card, Day today) {
    return (unsigned)MAX(today - card->last_day, 0);
}

double card_recall(const Card *card, Day today) {
    return card->days ? fsrs_recall(card->memory, days_since(card, today)) : 0;
}

bool card_is_flagged(const Card *card, const Entry *entry) {
    return card->flagged && g_str_equal(card->flagged, entry->digest);
}

static void forget_key(Card *card) {
    g_free(card->key.params);
    g_free(card->key.answer);
    g_free(card->key.stamp);
}

static void card_free(void *data) {
    Card *card = data;
    forget_key(card);
    g_free(card->flagged);
    g_free(card->note);
    g_free(card);
}

History *history_new(void) {
    History *history = g_new0(History, 1);
    history->cards = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, card_free);
    history->efforts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return history;
}

void history_free(History *history) {
    g_hash_table_unref(history->cards);
    g_hash_table_unref(history->efforts);
    g_free(history);
}

static Card *card_for(History *history, const char *question) {
    Card *card = g_hash_table_lookup(history->cards, question);
    if (!card)
        g_hash_table_insert(history->cards, g_strdup(question), card = g_new0(Card, 1));
    return card;
}

static Effort *effort_for(History *history, Day day) {
    Effort *effort = g_hash_table_lookup(history->efforts, GINT_TO_POINTER(day));
    if (!effort)
        g_hash_table_insert(history->efforts, GINT_TO_POINTER(day), effort = g_new0(Effort, 1));
    return effort;
}

/* `card` is as it was before the review. */
static void add_effort(Effort *effort, const Card *card, const Review *review) {
    effort->answers++;
    effort->right += review->rating != RATING_AGAIN;
    effort->milliseconds += review->milliseconds;
    if (review->occasion == OCCASION_PRACTICE) {
        effort->started += !card->days;
        effort->practised +=
            !card->days || card->missed_in_exam || card->last_day != moment_day(review->at);
    }
}

/* A mistake in an exam counts as forgetting. A right answer there does not change the schedule,
 * since it may be a guess and an exam has no way to say so. */
static void reschedule(Card *card, const Review *review) {
    Day day = moment_day(review->at);
    card->memory = fsrs_review(card->memory, days_since(card, day), review->rating);
    if (!card->days || day != card->last_day) {
        card->days++;
        card->day_before_last = card->last_day;
        card->last_day = day;
    }
    card->missed_in_exam = review->occasion == OCCASION_EXAM;
}

static void keep_key(Card *card, const Review *review) {
    forget_key(card);
    card->key.review = review->number;
    card->key.variant = review->variant;
    card->key.params = g_strdup(review->params);
    card->key.answer = g_strdup(review->answer);
    card->key.stamp = g_strdup(review->stamp);
}

void history_add(History *history, const Review *review) {
    Card *card = card_for(history, review->question);
    add_effort(effort_for(history, moment_day(review->at)), card, review);
    history->latest = review->number;
    history->replayed++;

    card->first_right |= !card->answers && review->rating != RATING_AGAIN;
    card->answers++;
    card->missed = review->rating == RATING_AGAIN;
    card->right += !card->missed;
    card->answered = moment_day(review->at);
    if (review->occasion != OCCASION_EXAM) {
        card->variant = review->variant;
        card->last_quiz = review->number;
    }
    if (review->occasion == OCCASION_PRACTICE ||
        (review->occasion == OCCASION_EXAM && card->missed))
        reschedule(card, review);
    if (review->occasion == OCCASION_PRACTICE)
        keep_key(card, review);
}

static void on_review(const Review *review, void *history) {
    history_add(history, review);
}

static void on_labels(const char *question, const Labels *labels, void *history) {
    Card *card = card_for(history, question);
    card->bookmarked = labels->bookmarked;
    g_free(card->flagged);
    card->flagged = g_strdup(labels->flagged);
}

static void on_note(const char *question, const char *note, void *history) {
    text_set(&card_for(history, question)->note, *note ? g_strdup(note) : NULL);
}

bool history_catch_up_in_transaction(History *history, Record *record, GError **error) {
    return record_each_review(record, history->latest, on_review, history, error) &&
           record_each_labels(record, on_labels, history, error) &&
           record_each_note(record, on_note, history, error);
}

/* ---- The summary ---------------------------------------------------------------------------- */

/* Only the program that wrote a summary reads it, so its structs are stored as they are. It has the
 * last review's number, the count of days, each day's effort, and then each card. */

enum { WORTH_A_SUMMARY = 1000 }; /* reviews */

#define PUT(bytes, value) g_byte_array_append(bytes, (const guint8 *)&(value), sizeof(value))
#define TAKE(reader, value) take(reader, &(value), sizeof(value))

static void put_text(GByteArray *bytes, const char *text) {
    g_byte_array_append(bytes, (const guint8 *)(text ? text : ""), text ? strlen(text) + 1 : 1);
}

/* Labels and notes are left out, since they are always read from the record. */
static void put_card(void *question, void *data, void *bytes) {
    Card card = *(const Card *)data;
    const char *texts[] = {question, card.key.params, card.key.answer, card.key.stamp};
    card.key.params = card.key.answer = card.key.stamp = card.flagged = card.note = NULL;
    card.bookmarked = false;
    PUT(bytes, card);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        put_text(bytes, texts[i]);
}

static void put_effort(void *key, void *effort, void *bytes) {
    Day day = GPOINTER_TO_INT(key);
    PUT(bytes, day);
    PUT(bytes, *(const Effort *)effort);
}

static GBytes *write_summary(const History *history) {
    GByteArray *bytes = g_byte_array_new();
    unsigned days = g_hash_table_size(history->efforts);
    PUT(bytes, history->latest);
    PUT(bytes, days);
    g_hash_table_foreach(history->efforts, put_effort, bytes);
    g_hash_table_foreach(history->cards, put_card, bytes);
    return g_byte_array_free_to_bytes(bytes);
}

typedef struct {
    const char *next;
    size_t left;
} SummaryReader;

static bool take(SummaryReader *reader, void *value, size_t size) {
    if (size > reader->left)
        return false;
    if (value)
        memcpy(value, reader->next, size);
    reader->next += size;
    reader->left -= size;
    return true;
}

static const char *take_text(SummaryReader *reader) {
    const char *text = reader->next;
    return take(reader, NULL, strnlen(text, reader->left) + 1) ? text : NULL;
}

static bool take_card(SummaryReader *reader, History *history) {
    Card card;
    if (!TAKE(reader, card))
        return false;
    const char *question = take_text(reader), *params = take_text(reader);
    const char *answer = take_text(reader), *stamp = take_text(reader);
    if (!stamp)
        return false;
    card.flagged = card.note = NULL;
    card.key.params = card.key.review ? g_strdup(params) : NULL;
    card.key.answer = card.key.review ? g_strdup(answer) : NULL;
    card.key.stamp = card.key.review ? g_strdup(stamp) : NULL;
    g_hash_table_insert(history->cards, g_strdup(question), g_memdup2(&card, sizeof card));
    return true;
}

static void read_summary(History *history, GBytes *bytes) {
    SummaryReader reader = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    unsigned days = 0;
    bool whole = TAKE(&reader, history->latest) && TAKE(&reader, days);
    for (Day day; whole && days--;)
        whole = TAKE(&reader, day) && TAKE(&reader, *effort_for(history, day));
    while (whole && reader.left)
        whole = take_card(&reader, history);
    if (whole)
        return;
    g_hash_table_remove_all(history->cards);
    g_hash_table_remove_all(history->efforts);
    *history = (History){.cards = history->cards, .efforts = history->efforts};
}

/* A summary is saved only for a history that was read in a single transaction. Otherwise another
 * terminal may have changed a rating that was read earlier. */
bool history_catch_up(History *history, Record *record, GError **error) {
    g_autoptr(Transaction) transaction = record_begin_reading(record, error);
    bool is_first = transaction && !history->latest;
    g_autoptr(GBytes) before = is_first ? record_summary(record) : NULL;
    if (before)
        read_summary(history, before);
    history->replayed = 0;
    if (!transaction || !history_catch_up_in_transaction(history, record, error))
        return false;
    g_autoptr(GBytes) after =
        is_first && history->replayed >= WORTH_A_SUMMARY ? write_summary(history) : NULL;
    if (after && record_keep_summary(record, history->latest, after))
        db_commit(transaction, NULL);
    return true;
}

/* ---- Reading it ----------------------------------------------------------------------------- */

const Card *history_card(const History *history, const char *question) {
    static const Card blank;
    const Card *card = g_hash_table_lookup(history->cards, question);
    return card ? card : &blank;
}

GHashTable *history_answered_since(const History *history, Day day) {
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, history->cards);
    for (void *id, *card; g_hash_table_iter_next(&each, &id, &card);)
        if (((const Card *)card)->answers && ((const Card *)card)->answered >= day)
            g_hash_table_add(ids, g_strdup(id));
    return ids;
}

Effort history_effort(const History *history, Day day) {
    const Effort *effort = g_hash_table_lookup(history->efforts, GINT_TO_POINTER(day));
    return effort ? *effort : (Effort){0};
}
