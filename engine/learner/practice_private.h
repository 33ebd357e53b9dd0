/* The state that practice.c, practice_turn.c and practice_review.c share. */
#pragma once

#include "engine/learner/practice.h"

struct Practice {
    Record *record;
    const Judge *judge; /* used by the preparer's thread; only read here */
    QuizSettings settings;
    Clock clock;
    History *history;
    Agenda agenda;
    Preparer *preparer;
    GQueue ahead;                  /* PrepareJob: one for each of the agenda's first tasks */
    GHashTable *missing_compilers; /* the languages that have no compiler here */
    GPtrArray *missed;             /* Entry */
    unsigned most_to_show;         /* or 0 */
    char *status;
    Tally tally;

    PrepareJob *job; /* of the current question */
    Turn turn;
    char *draft_folder; /* of an exercise, once it is opened */
    gint64 shown_at, review;
    gint64 last_quiz; /* its card's `last_quiz` when the question was shown */
};

void practice_end_turn(Practice *practice);
