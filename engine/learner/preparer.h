/* A thread that builds and runs the next questions while the learner answers the current one. */
#pragma once

#include "engine/learner/what_if.h"
#include "engine/store/index.h"

/* One piece of work. It is reference-counted, and the thread holds a reference while it works. */
typedef struct PrepareJob PrepareJob;
struct PrepareJob {
    const Entry *entry;
    guint64 variant;

    /* If these are set, the job only runs an edit of the question that `asked` prepared. */
    PrepareJob *asked;
    WhatIf *edit;

    /* If there is an old answer, first check whether the same variant still gives it. */
    guint64 old_variant;
    char *old_params, *old_answer;
    bool only_if_changed;

    /* The results, to be read once preparer_wait() is true. */
    bool done;
    char *new_answer; /* of the old variant, if it has changed */
    bool unchanged;   /* the old variant was run, and its answer has not changed */
    Verdict *verdict; /* of `variant`, which is advanced past a few that fail */
    Item *item;       /* NULL unless the verdict is ok */
    char *stamp;
    GError *error;
};

PrepareJob *prepare_job_new(const Entry *entry);
void prepare_job_unref(PrepareJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrepareJob, prepare_job_unref)

/* Changes when the entry's text or its toolchain does, and so whenever its answer might. */
char *entry_stamp(const Entry *entry, Judge *judge);
/* Steps through all of an entry's variants, in a scattered order, before it repeats one. */
guint64 entry_next_variant(const Entry *entry, guint64 variant);

typedef struct Preparer Preparer;

/* Until it is freed, no other thread may use the judge, or load from the index. Freeing it cancels
 * the judge for good. */
Preparer *preparer_new(Index *index, Judge *judge);
void preparer_free(Preparer *preparer);

/* Jobs are done in the order added, except that an edit goes first. */
void preparer_add(Preparer *preparer, PrepareJob *job);
bool preparer_wait(Preparer *preparer, const PrepareJob *job, unsigned milliseconds);
