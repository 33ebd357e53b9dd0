/* Which questions a session of practice will ask, and in what order. */
#pragma once

#include "engine/judge/judge.h"
#include "engine/learner/plan.h"
#include "engine/learner/weights.h"

/* With no ids in the filter and none of the flags below, the quiz is the day's plan. The saved
 * scope applies unless there is a filter, or mistakes or bookmarks are asked for. */
typedef struct {
    const Filter *filter;
    bool mistakes;   /* those whose latest answer was wrong */
    bool bookmarked; /* with `mistakes`, those that are either */
    bool due;        /* or due for review */
    bool cram;       /* in random order, without changing the schedule */
    unsigned count;  /* how many to ask, even past the daily cap; or 0 */
    guint64 seed;
} QuizSettings;

bool quiz_follows_scope(const QuizSettings *settings);

typedef struct {
    const Entry *entry;
    bool only_if_changed; /* not due: ask it only if its answer has changed */
    bool stale;           /* its text or toolchain changed since the last answer */
    unsigned answers;     /* how many it had when the agenda was made */
} Task;

typedef struct {
    GQueue tasks;       /* Task */
    GQueue spares;      /* Task: to replace any that cannot be asked */
    GPtrArray *entries; /* Entry: all that pass the filter, less the `unmet` */
    unsigned unmet;     /* how many need another version of a toolchain */
    Goals goals;
    char *scope;      /* in words, if the entries were narrowed to it */
    Weights *weights; /* NULL until they are needed */
    bool daily;       /* it is the day's plan */
} Agenda;

/* Each Entry that the filter, the scope and the switches pick, in the bank's order. */
GPtrArray *agenda_select(const QuizSettings *settings, const Index *index, const History *history,
                         const Goals *goals, Day today);

/* Finds the agenda's entries, and sorts them in the order of the syllabus. If the exam is too near
 * to see them all, topics with more marks come first instead. Set `goals` before calling it. */
void agenda_gather(Agenda *agenda, const QuizSettings *settings, const Index *index, Judge *judge,
                   const History *history, Day today);
/* Calls agenda_gather(), and then fills `tasks`. */
void agenda_draw_up(Agenda *agenda, const QuizSettings *settings, const Index *index, Judge *judge,
                    const History *history, Day today);
void agenda_add(Agenda *agenda, const Entry *entry, const History *history);
void agenda_clear(Agenda *agenda);
