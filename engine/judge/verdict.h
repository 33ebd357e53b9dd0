/* A verdict is one variant's key, or the reason why it has none. */
#pragma once

#include "engine/judge/submission.h"
#include "engine/model/item.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_SKIPPED } Status;

extern const char *const status_names[];

typedef struct {
    Question *question; /* the variant that was judged */
    Status status;
    Reason reason;
    char *message;            /* unless ok, why */
    char *answer;             /* printable; NULL if there is none */
    char *toolchain;          /* NULL if nothing ran */
    Diagnostics *diagnostics; /* faults and warnings, placed in the question's file */

    /* What it rests on. */
    bool quick;           /* nothing was cross-checked, so it gives no Item */
    Trial *own;           /* the question's code, or NULL */
    GPtrArray *witnesses; /* a Trial or NULL for each statement */
    GPtrArray *mutants;   /* a Trial or NULL for each distractor */
    GArray *truths;       /* a bool for each statement */
    Item *key;            /* only the key's fields are filled in; choices are in the order shown */
    unsigned collisions;  /* options or distractors that are the same as another */
    bool published_agrees;

    /* For an exercise, which has no `own`. */
    Submission *model; /* its solution */
    char *printed;     /* by that, in all the tests */
    bool ran_others;   /* another answer needed a run */

    /* Each is NULL without a solver. */
    Trial *solver;
    json_t *solution;      /* what it printed, with every scalar as a string */
    json_t *solver_answer; /* for this question or part, if it gave one */
    GStrv solved;          /* where that is the key: the text of each right choice, or the answer */
} Verdict;

Verdict *verdict_new(const Question *question, guint64 variant);
void verdict_free(Verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)

/* The list is the caller's, but not the trials. The solver's is the first. */
GPtrArray *verdict_trials(const Verdict *verdict, bool with_mutants);
GStrv verdict_right_texts(const Verdict *verdict); /* the answer, or each text of a cited key */

/* The first refusal stands. All three return false, and the last two add an error. */
bool verdict_refuse(Verdict *verdict, Reason reason, char *message); /* takes the message */
bool verdict_fail(Verdict *verdict, Reason reason, Position at, const char *help,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);
bool verdict_fail_undecided(Verdict *verdict, Position at);
bool verdict_is_valid(Verdict *verdict); /* refuses it if its diagnostics have an error */

/* Adds a copy of the name to a list of toolchains, checks or variants, unless it is there. */
void names_add_once(GPtrArray *names, const char *name);
void names_add_checks(GPtrArray *names, const Observation *seen); /* with those of its tests */
void names_add_skipped_checks(GPtrArray *names, const Observation *seen); /* likewise */
