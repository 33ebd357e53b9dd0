/* What practice.c, which brings questions, shares with practice_turn.c, which takes what is done to
 * them. */
#pragma once

#include "engine/learner/practice.h"

struct Practice {
    Record *record;
    const Judge *judge; /* the preparer's: here, only for its tables */
    Wishes wishes;
    Clock clock;
    History *history;
    Agenda agenda;
    Preparer *preparer;
    GQueue ahead;          /* Order: one for each of the agenda's first tasks */
    GHashTable *lacking;   /* the languages that have no compiler here */
    GPtrArray *missed;     /* Entry */
    unsigned most_to_show; /* or 0 */
    char *news;
    Tally tally;

    Order *order; /* of the question in hand */
    Turn turn;
    char *draft_folder; /* of an exercise, once it is opened */
    gint64 shown_at, review;
    gint64 last_quiz; /* its card's, when it was shown */
};

void practice_end_turn(Practice *practice);
