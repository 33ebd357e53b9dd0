/* A learner's progress over their scope, or over what a filter passes. */
#pragma once

#include "engine/learner/agenda.h"

enum { FORECAST_DAYS = 14, MASTERED_DAYS = 21, TRIES_TO_ESTIMATE = 20 };

typedef struct {
    char *name;
    unsigned questions, seen, due;
    unsigned answers, right; /* accuracy is `right` divided by `answers` */
    unsigned first_right;    /* of those seen, how many were right at the first try */
    /* From 0 to 1: the mean over those seen of the chance of recall today. One whose latest answer
     * was wrong counts as 0. */
    double retention;
    /* From 0 to 1: the mean over all its questions of that chance. A question counts in full once
     * its memory lasts MASTERED_DAYS, and in proportion until then. */
    double mastery;
} TopicProgress;

/* The marks that the learner would score today in an average paper. */
typedef struct {
    bool is_known; /* there are papers, and TRIES_TO_ESTIMATE first tries in their topics */
    double marks;
    double margin;  /* two standard errors */
    double out_of;  /* the marks of the topics in view */
    double untried; /* the marks of those with no answer yet, which count as 0 */
    unsigned tries; /* the first tries that it is based on */
} Estimate;

typedef struct {
    Day today;
    History *history;
    bool is_filtered;
    GStrv scope;   /* the saved topics, even if a filter replaces them */
    Agenda agenda; /* for its goals, scope, entries and weights; it has no tasks */
    Plan plan;
    TopicProgress all;
    GPtrArray *subjects, *topics; /* TopicProgress, by name. A subject is a topmost folder */
    GPtrArray *weakest;           /* up to three topics with clearly poor answers */
    Estimate estimate;
    unsigned forecast[FORECAST_DAYS]; /* reviews due from today on; today has those overdue too */
    unsigned streak;                  /* days in a row, up to today or yesterday */
    GPtrArray *exams;                 /* Exam: those submitted, oldest first */
    GPtrArray *bookmarked, *flagged;  /* Entry */
} Progress;

/* An empty filter stands for the saved scope. It borrows from the index and the record. */
Progress *progress_new(const Index *index, Judge *judge, Record *record, const Filter *filter,
                       Day today, GError **error);
void progress_free(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)
