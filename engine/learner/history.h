/* What a learner knows of a bank, computed by replaying their reviews. The record stores only the
 * reviews and a summary that can be rebuilt, so a new memory model needs no migration. */
#pragma once

#include "engine/learner/fsrs.h"
#include "engine/store/record.h"

/* All that is known of one question. */
typedef struct {
    /* From all answers: in practice, cramming and exams. */
    unsigned answers, right;
    bool first_right; /* the first was right */
    bool missed;      /* the latest was wrong */
    Day answered;     /* the day of the latest */
    guint64 variant;  /* the latest */
    gint64 last_quiz; /* the number of its last review outside an exam, or 0 */

    /* From practice, and from mistakes in exams. These mean nothing while `days` is 0. */
    unsigned days; /* on how many different days it was practised */
    Day last_day, day_before_last;
    Memory memory;
    bool missed_in_exam; /* and not practised since, so it is due a day after that exam */
    struct {
        gint64 review;
        guint64 variant;
        char *params, *answer, *stamp;
    } key; /* the key that the learner last saw in practice; `review` is 0 if there is none */

    bool bookmarked;
    char *flagged; /* the digest of the text that the learner flagged as faulty, or NULL */
    char *note;    /* the learner's own, or NULL */
} Card;

Day card_due(const Card *card);
double card_recall(const Card *card, Day today);
/* A flag no longer counts once the question is edited. */
bool card_is_flagged(const Card *card, const Entry *entry);

/* One day's work. */
typedef struct {
    unsigned answers, right;
    unsigned practised, started; /* different questions practised, and those that were new */
    gint64 milliseconds;
} Effort;

typedef struct History History;

History *history_new(void);
void history_free(History *history);

void history_add(History *history, const Review *review);
/* Adds the reviews that any terminal has recorded since the last call, and reads the labels. */
bool history_catch_up(History *history, Record *record, GError **error);
bool history_catch_up_in_transaction(History *history, Record *record, GError **error);

/* A question that was never answered has a blank card. */
const Card *history_card(const History *history, const char *question);
GHashTable *history_answered_since(const History *history, Day day); /* their ids, as a set */
Effort history_effort(const History *history, Day day);
