/* The day's plan: which reviews and which new questions are left to do today. */
#pragma once

#include "engine/learner/history.h"

/* Lists of Entry, each with the most urgent first. */
typedef struct {
    GPtrArray *reviews; /* these come first */
    GPtrArray *fresh;   /* never practised */
    GPtrArray *backlog; /* reviews that are due, but must wait for another day */
    GPtrArray *unseen;  /* new questions that must wait */
    /* This many at the end of `unseen` will not be reached by the exam date. */
    unsigned unreached;
    unsigned cap_needed; /* the daily cap that would reach them all */
} Plan;

/* `entries` are in the order in which new questions should be asked. */
Plan plan_day(const GPtrArray *entries, const History *history, const Goals *goals, Day today);
unsigned plan_due(const Plan *plan);        /* the reviews left, whether or not today has room */
GHashTable *plan_due_set(const Plan *plan); /* the same, as a set of Entry */
void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)
