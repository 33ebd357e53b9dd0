/* Work that a job will probably need, done ahead of time while the runner has a worker to spare.
 *
 * A task works on a copy of the job's build folder, which lies in the scratch folder of the job's
 * own worker. A task may never start, and one that meets any trouble is dropped, so the job must
 * be able to do without it. */
#pragma once

#include "runner/worker.h"

typedef struct {
    /* Runs on another thread. `spare` has the same job, and the copy as its build folder. */
    void *(*work)(Worker *spare, const Job *job, unsigned number);
    GDestroyNotify free_result;
    const Job *job;  /* must last until ahead_withdraw() */
    unsigned number; /* tells a job's tasks apart */
} AheadWork;

/* Copies the build folder as it is now. Tasks start in the order of their offers. */
void ahead_offer(Worker *worker, AheadWork work);
/* Gives the task's result, once, and waits for it if it has started. NULL if there is none. The
 * result and the task's files last until ahead_withdraw(). */
void *ahead_collect(Worker *worker, unsigned number);
/* Stops the job's tasks, and removes all that they made. */
void ahead_withdraw(Worker *worker);
