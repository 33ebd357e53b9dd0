/* The day's plan: which reviews and which new questions are left to do today. */
#pragma once

#include "engine/learner/history.h"

/* Lists of Entry, each with the most urgent first. */
typedef struct {
    GPtrArray *reviews; /* these come first */
    GPtrArray *fresh;   /* never practised */
    GPtrArray *backlog; /* reviews that are due, but must wait for another day */
    GPtrArray *unseen;  /* new questions that must wait */
    bool over_cap;      /* the exam date needs more than the daily cap allows */
} Plan;

/* `entries` are in the order in which new ones should be met. */
Plan plan_day(const GPtrArray *entries, const History *history, const Goals *goals, Day today);
void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)
