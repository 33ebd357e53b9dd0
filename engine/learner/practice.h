/* A quiz: the rules that the plain quiz, the full screen and the browser share. */
#pragma once

#include "engine/learner/agenda.h"
#include "engine/learner/preparer.h"
#include "engine/learner/workspace.h"

typedef struct Practice Practice;

/* Borrows the index, the judge and the record. practice_free() cancels the judge. */
Practice *practice_new(Index *index, Judge *judge, Record *record, const QuizSettings *settings,
                       Clock clock, GError **error);
void practice_free(Practice *practice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Practice, practice_free)

/* The current question. */
typedef struct {
    const Entry *entry;
    const Item *item;
    unsigned number, out_of;
    bool is_new;
    const char *old_answer, *new_answer; /* set if the key changed since it was last asked */
    bool hinted, bookmarked, flagged;

    bool answered;
    char *response; /* NULL if the learner gave up */
    Assessment assessment;
    Rating rating;
    bool counted_elsewhere; /* another quiz answered it first, so this one is not recorded */
    unsigned next_review;   /* in days; 0 if the schedule was left alone */
} Turn;

typedef enum {
    NEXT_QUESTION, /* see practice_turn() */
    NEXT_WAITING,  /* it is still being built: practice_status() says what */
    NEXT_SKIPPED,  /* one cannot be asked: practice_status() says why */
    NEXT_FINISHED,
    NEXT_FAILED,
} Next;

/* Leaves the current question, answered or not, and waits up to `milliseconds` for the next. */
Next practice_next(Practice *practice, unsigned milliseconds, GError **error);
const Turn *practice_turn(const Practice *practice);
const char *practice_status(const Practice *practice);

/* Grades the response, and commits it to the record if it is right or wrong. With NULL the learner
 * gives up, which is a miss. A blank or unreadable response leaves the question unanswered. */
bool practice_answer(Practice *practice, const char *response, GError **error);
/* For an item that takes code. */
Workspace *practice_open_workspace(Practice *practice, const JudgeMaker *judges, GError **error);
/* Records the result of all the tests and removes the draft, unless it is blank or undecided. */
bool practice_answer_code(Practice *practice, Workspace *workspace, bool gives_up, GError **error);
void practice_take_hint(Practice *practice); /* a right answer then counts as hard */
/* Marks a right answer as a guess or as easy. Doing it again undoes that. */
bool practice_can_rate(const Practice *practice);
bool practice_toggle_rating(Practice *practice, Rating rating, GError **error);
bool practice_toggle_bookmark(Practice *practice, GError **error);
/* A flagged question is left out of later sessions until it is edited. */
bool practice_toggle_flag(Practice *practice, GError **error);
/* The learner's note, or NULL. It is valid until the next call that takes `practice`. */
const char *practice_note(const Practice *practice);
bool practice_set_note(Practice *practice, const char *note, GError **error); /* "" removes it */
/* Whether the question is unanswered here, and another quiz has recorded an answer to it. */
bool practice_was_answered_elsewhere(Practice *practice);

/* The file extension of its code, or NULL if it has none to edit. */
const char *practice_extension(const Practice *practice);
/* Starts to run the current question with an edited what_if_text(). This changes neither the bank
 * nor the record. */
PrepareJob *practice_what_if(Practice *practice, const char *text);
bool practice_wait(Practice *practice, const PrepareJob *job, unsigned milliseconds);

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
    bool cut_short;       /* the learner quit before the end */
    unsigned due, unseen; /* those left, whether or not today has room for them */
    unsigned next_due;    /* days until the next review falls due; 0 if there is none */
} Tally;

Tally practice_tally(const Practice *practice);
void practice_retry(Practice *practice); /* asks the missed ones again */

/* The review of a submitted exam is a Practice whose turns are the exam's questions, already
 * answered. It starts at the first. `index` is NULL if the banks cannot be opened. */
Practice *practice_of_exam(Index *index, Judge *judge, Record *record, const Exam *exam,
                           Clock clock, GError **error);
/* Moves the review to another question. If the banks in use do not have it, the turn's `entry` is
 * NULL, and the question can only be read and traced. */
bool practice_review_question(Practice *practice, const Exam *exam, unsigned position,
                              GError **error);
