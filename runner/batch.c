/* Running a batch: jobs are put in groups, and a pool of workers takes one group at a time. */
#include "runner/internal.h"
#include "runner/languages/language.h"

/* Past this, sharing gains little more, and the first result takes longer to come. */
enum { LARGEST_GROUP = 64 };

typedef struct {
    Runner *runner;
    GAsyncQueue *results; /* Result */
    int abandoned;
} Batch;

/* One for each job, whatever became of it. */
typedef struct {
    const Job *job;
    Observation *seen;
    GError *error;
} Result;

/* ---- Workshops ------------------------------------------------------------------------------ */

static bool was_cancelled(const Runner *runner, GError **error) {
    if (runner->cancelled)
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_CANCELLED, "cancelled");
    return runner->cancelled;
}

Workshop *runner_borrow_workshop(Runner *runner, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    if (was_cancelled(runner, error))
        return NULL;
    Workshop *workshop = g_queue_pop_head(&runner->idle);
    if (!workshop && (workshop = workshop_new(error)))
        g_ptr_array_add(runner->workshops, workshop);
    return workshop;
}

bool runner_return_workshop(Runner *runner, Workshop *workshop, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    if (!workshop->error) {
        g_queue_push_head(&runner->idle, workshop);
        return true;
    }
    if (!was_cancelled(runner, error))
        g_propagate_error(error, g_steal_pointer(&workshop->error));
    g_ptr_array_remove(runner->workshops, workshop);
    return false;
}

void runner_cancel(Runner *runner) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    runner->cancelled = true;
    for (unsigned i = 0; i < runner->workshops->len; i++)
        sandbox_cancel(((Workshop *)runner->workshops->pdata[i])->sandbox);
}

/* ---- Workers -------------------------------------------------------------------------------- */

static void report(Batch *batch, Result result) {
    g_async_queue_push(batch->results, g_memdup2(&result, sizeof result));
}

static Observation *observe(Workshop *workshop, const Job *job) {
    g_autoptr(Observation) seen = observation_new();
    workshop_empty(workshop, workshop->build_folder);
    workshop->mishap = BREACH_NONE;
    job->toolchain->language->observe(workshop, job, seen);
    find_mishap(workshop, seen);
    if (job->snippet.ask == ASK_OUTCOME)
        observation_set_answer(seen, outcome_names[seen->outcome]);
    return workshop->error ? NULL : g_steal_pointer(&seen);
}

/* Returns how many of the jobs it reported. */
static unsigned observe_group(Batch *batch, Workshop *workshop, const GPtrArray *group) {
    const Job *const *jobs = (const Job *const *)group->pdata;
    const Language *language = jobs[0]->toolchain->language;
    if (group->len > 1) {
        workshop_empty(workshop, workshop->build_folder);
        workshop->shelf = language->share(workshop, jobs, group->len);
    }
    unsigned done = 0;
    for (Observation *seen; done < group->len && !g_atomic_int_get(&batch->abandoned) &&
                            (seen = observe(workshop, jobs[done]));
         done++)
        report(batch, (Result){jobs[done], .seen = seen});
    if (group->len > 1) {
        g_clear_pointer(&workshop->shelf, language->unshare);
        workshop_empty(workshop, workshop->shelf_folder);
    }
    return done;
}

static void work(void *taken_group, void *data) {
    g_autoptr(GPtrArray) group = taken_group;
    Batch *batch = data;
    GError *error = NULL;
    unsigned done = 0;
    Workshop *workshop =
        g_atomic_int_get(&batch->abandoned) ? NULL : runner_borrow_workshop(batch->runner, &error);
    if (workshop) {
        done = observe_group(batch, workshop, group);
        runner_return_workshop(batch->runner, workshop, &error);
    }
    if (error)
        g_atomic_int_set(&batch->abandoned, true);
    for (; done < group->len; done++)
        report(batch, (Result){group->pdata[done], .error = g_steal_pointer(&error)});
    g_clear_error(&error);
}

/* ---- Groups --------------------------------------------------------------------------------- */

/* Equal groups, in a number that keeps every worker busy to the end. */
static void push_groups(GThreadPool *pool, const GPtrArray *jobs, unsigned workers) {
    unsigned rounds = (jobs->len + workers * LARGEST_GROUP - 1) / (workers * LARGEST_GROUP);
    unsigned groups = MIN(rounds * workers, jobs->len);
    for (unsigned first = 0; first < groups; first++) {
        GPtrArray *group = g_ptr_array_new();
        for (unsigned i = first; i < jobs->len; i += groups)
            g_ptr_array_add(group, jobs->pdata[i]);
        g_thread_pool_push(pool, group, NULL);
    }
}

/* Groups go first, as they are the long pieces of work. */
static void push_jobs(GThreadPool *pool, const Job *jobs, size_t count, unsigned workers) {
    g_autoptr(GHashTable) sharers =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) loners = g_ptr_array_new();
    for (const Job *job = jobs; job < jobs + count; job++) {
        const Language *language = job->toolchain->language;
        GPtrArray *list = loners;
        if (language->share && language->can_share(job) &&
            !(list = g_hash_table_lookup(sharers, job->toolchain)))
            g_hash_table_insert(sharers, (void *)job->toolchain, list = g_ptr_array_new());
        g_ptr_array_add(list, (void *)job);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, sharers);
    for (void *list; g_hash_table_iter_next(&each, NULL, &list);)
        push_groups(pool, list, workers);
    if (loners->len > 0)
        push_groups(pool, loners, loners->len);
}

bool runner_run(Runner *runner, const Job *jobs, size_t count, Observer observer, void *data,
                GError **error) {
    if (count == 0)
        return true;
    g_autoptr(GAsyncQueue) results = g_async_queue_new();
    Batch batch = {runner, results, false};
    GThreadPool *pool = g_thread_pool_new(work, &batch, MIN(runner->workers, count), true, error);
    if (!pool)
        return false;
    push_jobs(pool, jobs, count, runner->workers);

    GError *first = NULL;
    for (size_t i = 0; i < count; i++) {
        g_autofree Result *result = g_async_queue_pop(results);
        if (result->seen)
            observer(result->job - jobs, result->seen, data);
        if (!first)
            first = g_steal_pointer(&result->error);
        g_clear_error(&result->error);
    }
    g_thread_pool_free(pool, false, true);
    if (first)
        g_propagate_error(error, first);
    return !first;
}
