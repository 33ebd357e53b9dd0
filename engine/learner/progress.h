/* A learner's progress over a bank. */
#pragma once

#include "engine/judge/judge.h"
#include "engine/learner/plan.h"

enum { FORECAST_DAYS = 14, MASTERED_DAYS = 21 };

typedef struct {
    const char *name; /* borrowed from the entries */
    unsigned questions, seen, due;
    unsigned answers, right;
    /* From 0 to 1: the mean over its questions of the chance of recall today. A question counts in
     * full once its memory lasts MASTERED_DAYS, and in proportion until then. */
    double mastery;
} TopicProgress;

typedef struct {
    Day today;
    Goals goals;
    History *history;
    TopicProgress all;
    unsigned unmet;  /* questions that require another version of a toolchain, and count nowhere */
    GArray *topics;  /* TopicProgress, by name */
    GArray *weakest; /* TopicProgress: the few with most answers wrong */
    unsigned forecast[FORECAST_DAYS]; /* reviews due from today on; today has those overdue too */
    unsigned streak;                  /* days in a row, up to today or yesterday */
    Plan plan;
    GPtrArray *exams;                /* Exam: those submitted, oldest first */
    GPtrArray *bookmarked, *flagged; /* Entry */
} Progress;

/* It takes the unmet out of `entries`. */
Progress *progress_new(Record *record, Judge *judge, GPtrArray *entries, Day today, GError **error);
void progress_free(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)
