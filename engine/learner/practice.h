/* A session of practice: the rules that the plain quiz and the full screen share. */
#pragma once

#include "engine/learner/agenda.h"
#include "engine/learner/preparer.h"
#include "engine/learner/workspace.h"

typedef struct Practice Practice;

/* Borrows the index, the judge and the record, and leaves the judge cancelled. */
Practice *practice_new(Index *index, Judge *judge, Record *record, const Wishes *wishes,
                       Clock clock, GError **error);
void practice_free(Practice *practice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Practice, practice_free)

/* The question in hand. */
typedef struct {
    const Entry *entry;
    const Item *item;
    unsigned number, out_of;
    bool is_new;
    const char *old_answer, *new_answer; /* set if its answer has changed since it was last met */
    bool hinted, bookmarked, flagged;

    bool answered;
    char *response; /* NULL if the learner gave up */
    Assessment assessment;
    Rating rating;
    bool counted_elsewhere; /* another quiz had its answer first, so this one is not recorded */
    unsigned next_review;   /* in days; 0 if the schedule was left alone */
} Turn;

typedef enum {
    NEXT_QUESTION, /* see practice_turn() */
    NEXT_WAITING,  /* it is still being built: practice_news() says what */
    NEXT_SKIPPED,  /* one cannot be asked: practice_news() says why */
    NEXT_FINISHED,
    NEXT_FAILED,
} Next;

/* Leaves the question in hand, answered or not, and waits so long for another. */
Next practice_next(Practice *practice, unsigned milliseconds, GError **error);
const Turn *practice_turn(const Practice *practice);
const char *practice_news(const Practice *practice);

/* Grades the response, and commits it to the record if it is right or wrong. With NULL the learner
 * gives up, which is a miss. A blank or unreadable response leaves the question unanswered. */
bool practice_answer(Practice *practice, const char *response, GError **error);
/* For an item that takes code. */
Workspace *practice_open_workspace(Practice *practice, const JudgeMaker *judges, GError **error);
/* Commits the result of handing in, unless that is blank or undecided, and removes the draft. */
bool practice_answer_code(Practice *practice, Workspace *workspace, bool gives_up, GError **error);
void practice_take_hint(Practice *practice); /* a right answer then counts as hard */
/* Corrects the rating of a right answer: it was a guess, or it was easy. Twice undoes it. */
bool practice_can_rate(const Practice *practice);
bool practice_toggle_rating(Practice *practice, Rating rating, GError **error);
bool practice_toggle_bookmark(Practice *practice, GError **error);
/* A flagged question is left out of later sessions until it is edited. */
bool practice_toggle_flag(Practice *practice, GError **error);

/* The file extension of its code, or NULL if it has none to edit. */
const char *practice_extension(const Practice *practice);
/* Starts to try the question in hand with an edit of what_if_text(). The bank and the record are
 * untouched. */
Order *practice_what_if(Practice *practice, const char *text);
bool practice_wait(Practice *practice, const Order *order, unsigned milliseconds);

typedef struct {
    unsigned answered, right;
} Score;

Score practice_score(const Practice *practice);

typedef struct {
    Score score;
    unsigned shown;
    const GPtrArray *missed;        /* Entry: since the last practice_retry() */
    unsigned unfit;                 /* could not be asked */
    bool lacks_compiler, met_fault; /* why; if neither, they need another compiler version */
    unsigned unmet;                 /* were left out, as they require another version */
    bool daily;
    const char *scope;    /* in words, if the session kept to one */
    unsigned unreached;   /* new questions that will not fit before the exam */
    bool cut_short;       /* the learner left with work to come */
    unsigned due, unseen; /* those left, whether or not today has room for them */
    unsigned next_due;    /* days until the next review falls due; 0 if there is none */
} Tally;

Tally practice_tally(const Practice *practice);
void practice_retry(Practice *practice); /* asks the missed ones again */
