/* Repeats that Python jobs share.
 *
 * Starting Python takes far longer than most snippets do, so one interpreter for each seed forks
 * for every job of a group. That can only confirm what a job's own run gave. A job for which it
 * does not is repeated in the usual way. */
#pragma once

#include "runner/worker.h"

typedef struct {
    GHashTable *repeats; /* by job, where they all printed the same */
    unsigned effects;    /* of all the jobs together, on the fake machines */
} SharedRepeats;

/* Job N is laid out in the folder N, within the build folder. One that cannot use a set is run
 * under the first seed only. */
SharedRepeats *shared_repeats_run(Worker *worker, const Job *const *jobs, size_t count,
                                  unsigned seeds);
void shared_repeats_free(void *shared);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SharedRepeats, shared_repeats_free)

/* Whether that many seeds all printed what the job's own run did. `shared` may be NULL. */
bool shared_repeats_confirm(const SharedRepeats *shared, const Job *job, unsigned seeds,
                            const Observation *seen);
