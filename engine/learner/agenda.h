/* Which questions a session of practice will ask, and in what order. */
#pragma once

#include "engine/judge/judge.h"
#include "engine/learner/plan.h"
#include "engine/learner/weights.h"

/* With no ids in the filter and none of the switches, it is the day's plan. The saved scope holds
 * unless there is a filter, or mistakes or bookmarks are asked for. */
typedef struct {
    const Filter *filter;
    bool mistakes;   /* those whose latest answer was wrong */
    bool bookmarked; /* with `mistakes`, those that are either */
    bool due;        /* or due for review */
    bool cram;       /* in any order, and leaving the schedule alone */
    unsigned count;  /* this many, past the daily caps if need be; or 0 */
    guint64 seed;
} Wishes;

bool wishes_follow_scope(const Wishes *wishes);

typedef struct {
    const Entry *entry;
    bool only_if_changed; /* it is not due, but its text or toolchain is not what it was */
    bool stale;           /* due or not, its answer may have changed */
    unsigned answers;     /* how many it had when the agenda was drawn up */
} Task;

typedef struct {
    GQueue tasks;       /* Task */
    GQueue spares;      /* Task: to stand in for one that cannot be asked */
    GPtrArray *entries; /* Entry: all that pass the filter, but for the unmet */
    unsigned unmet;     /* those that require another version of a toolchain */
    Goals goals;
    char *scope;      /* in words, if the entries were narrowed to it */
    Weights *weights; /* NULL until they are needed */
    bool daily;       /* it is the day's plan */
} Agenda;

/* Each Entry that the filter, the scope and the switches pick, in the bank's order. */
GPtrArray *agenda_select(const Wishes *wishes, const Index *index, const History *history,
                         const Goals *goals, Day today);

/* Finds its entries, and puts them in the order in which to meet them: that of the syllabus, or of
 * the papers' marks if the exam is too near for them all. Set its goals first. */
void agenda_gather(Agenda *agenda, const Wishes *wishes, const Index *index, Judge *judge,
                   const History *history, Day today);
/* That, and then its tasks. */
void agenda_draw_up(Agenda *agenda, const Wishes *wishes, const Index *index, Judge *judge,
                    const History *history, Day today);
void agenda_add(Agenda *agenda, const Entry *entry, const History *history);
void agenda_clear(Agenda *agenda);
