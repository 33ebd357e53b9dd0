/* Replays reviews into a card for each question and a tally for each day. */
#include "engine/learner/history.h"

#include "engine/base/text.h"

struct History {
    GHashTable *cards;   /* Card, by question */
    GHashTable *efforts; /* Effort, by day */
    Effort total;
    gint64 latest; /* the number of the last review that was replayed */
};

Day card_due(const Card *card) {
    return card->last_day + (Day)fsrs_interval(card->memory);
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
        effort->practised += !card->days || card->last_day != moment_day(review->at);
    }
}

static void practise(Card *card, const Review *review) {
    Day day = moment_day(review->at);
    card->memory = fsrs_review(card->memory, days_since(card, day), review->rating);
    if (!card->days || day != card->last_day) {
        card->days++;
        card->day_before_last = card->last_day;
        card->last_day = day;
    }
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
    add_effort(&history->total, card, review);
    history->latest = review->number;

    card->first_right |= !card->answers && review->rating != RATING_AGAIN;
    card->answers++;
    card->missed = review->rating == RATING_AGAIN;
    card->right += !card->missed;
    card->answered = moment_day(review->at);
    if (review->occasion != OCCASION_EXAM) {
        card->variant = review->variant;
        card->last_quiz = review->number;
    }
    if (review->occasion == OCCASION_PRACTICE)
        practise(card, review);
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

bool history_catch_up(History *history, Record *record, GError **error) {
    return record_each_review(record, history->latest, on_review, history, error) &&
           record_each_labels(record, on_labels, history, error) &&
           record_each_note(record, on_note, history, error);
}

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

Effort history_total(const History *history) {
    return history->total;
}
