/* Running a batch: jobs are put in groups, and a pool of workers takes one group at a time. */
#include "runner/further.h"
#include "runner/internal.h"
#include "runner/joined.h"
#include "runner/languages/language.h"

/* Past this, sharing gains little more, and the first result takes longer to come. */
enum { LARGEST_GROUP = 64 };

typedef struct {
    Runner *runner;
    GAsyncQueue *results; /* JobResult */
    int abandoned;
} JobBatch;

/* One for each job, whatever became of it. */
typedef struct {
    const Job *job;
    Observation *seen;
    GError *error;
} JobResult;

/* ---- Idle workers --------------------------------------------------------------------------- */

static bool was_cancelled(const Runner *runner, GError **error) {
    if (runner->cancelled)
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_CANCELLED, "cancelled");
    return runner->cancelled;
}

/* The lock is not held while a warden starts, so that several can start side by side. */
static Worker *start_worker(Runner *runner, GError **error) {
    Worker *worker = worker_new(error);
    if (!worker)
        return NULL;
    worker->runner = runner;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    g_ptr_array_add(runner->workers, worker);
    return was_cancelled(runner, error) ? NULL : worker;
}

Worker *runner_borrow_worker(Runner *runner, GError **error) {
    g_mutex_lock(&runner->lock);
    bool cancelled = was_cancelled(runner, error);
    Worker *worker = cancelled ? NULL : g_queue_pop_head(&runner->idle);
    g_mutex_unlock(&runner->lock);
    return worker || cancelled ? worker : start_worker(runner, error);
}

bool runner_return_worker(Runner *runner, Worker *worker, GError **error) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    if (!worker->error) {
        g_queue_push_head(&runner->idle, worker);
        return true;
    }
    if (!was_cancelled(runner, error))
        g_propagate_error(error, g_steal_pointer(&worker->error));
    g_ptr_array_remove(runner->workers, worker);
    return false;
}

void runner_cancel(Runner *runner) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    runner->cancelled = true;
    for (unsigned i = 0; i < runner->workers->len; i++)
        sandbox_cancel(((Worker *)runner->workers->pdata[i])->sandbox);
}

/* ---- Workers -------------------------------------------------------------------------------- */

static void count_jobs(Runner *runner, int change) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    runner_add_demand(runner, change);
}

static void report(JobBatch *batch, JobResult result) {
    count_jobs(batch->runner, -1);
    g_async_queue_push(batch->results, g_memdup2(&result, sizeof result));
}

static Observation *observe_once(Worker *worker, const Job *job) {
    Observation *seen = observation_new();
    worker_empty(worker, worker->build_folder);
    worker->job = job;
    further_write(worker, job, worker->build_folder);
    worker->interruption = BREACH_NONE;
    worker->effects = 0;
    worker->test = job->traced && job->test_count;
    const Language *language = job->toolchain->language;
    if (!job->traced)
        language->observe(worker, job, seen);
    else if (language->trace)
        language->trace(worker, job, seen);
    else
        observation_refuse_trace(seen, "runkey cannot step through this language");
    seen->unsteady = worker->effects & (job->traced ? EFFECT_CHANCE : EFFECT_DATE | EFFECT_TIMER);
    find_interruption(worker, seen);
    worker->job = NULL;
    worker->test = 0;
    return seen;
}

/* The program counts the lines of `before`, and the learner cannot. */
static void check_line_numbers(Worker *worker, const JoinedJob *joined, Observation *seen) {
    g_autofree char *code = joined_shifted_code(joined);
    if (!code || observation_is_settled(seen))
        return;
    Job shifted = joined->job;
    shifted.snippet.code = code;
    shifted.quick = true;
    g_autoptr(Observation) other = observe_once(worker, &shifted);
    if (seen->outcome != OUTCOME_VARIES && !results_agree(seen, other)) {
        g_autoptr(Observation) refusal = observation_new();
        observation_find(refusal, OUTCOME_UNMEASURED, 0, NULL,
                         "its result rests on its line numbers, which `before` changes");
        refusal->build = g_steal_pointer(&seen->build);
        observation_swap(seen, refusal);
    }
}

static Observation *observe(Worker *worker, const Job *job) {
    const JoinedJob *joined = (const JoinedJob *)job;
    g_autoptr(Observation) seen = observe_once(worker, job);
    check_line_numbers(worker, joined, seen);
    joined_restore_lines(joined, seen);
    if (job->snippet.ask == ASK_OUTCOME)
        observation_set_answer(seen, outcome_names[seen->outcome]);
    return worker->error ? NULL : g_steal_pointer(&seen);
}

/* Returns how many of the jobs it reported. */
static unsigned observe_group(JobBatch *batch, Worker *worker, const GPtrArray *group) {
    const Job *const *jobs = (const Job *const *)group->pdata;
    const Language *language = jobs[0]->toolchain->language;
    if (group->len > 1) {
        worker_empty(worker, worker->build_folder);
        worker->group = language->share(worker, jobs, group->len);
    }
    unsigned done = 0;
    for (Observation *seen; done < group->len && !g_atomic_int_get(&batch->abandoned) &&
                            (seen = observe(worker, jobs[done]));
         done++)
        report(batch, (JobResult){jobs[done], .seen = seen});
    if (group->len > 1) {
        g_clear_pointer(&worker->group, language->unshare);
        worker_empty(worker, worker->group_folder);
    }
    return done;
}

static void work(void *taken_group, void *data) {
    g_autoptr(GPtrArray) group = taken_group;
    JobBatch *batch = data;
    GError *error = NULL;
    unsigned done = 0;
    Worker *worker =
        g_atomic_int_get(&batch->abandoned) ? NULL : runner_borrow_worker(batch->runner, &error);
    if (worker) {
        done = observe_group(batch, worker, group);
        runner_return_worker(batch->runner, worker, &error);
    }
    if (error)
        g_atomic_int_set(&batch->abandoned, true);
    for (; done < group->len; done++)
        report(batch, (JobResult){group->pdata[done], .error = g_steal_pointer(&error)});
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
static void push_jobs(GThreadPool *pool, const JoinedJob *jobs, size_t count, unsigned workers) {
    g_autoptr(GHashTable) sharers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) loners = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        const Job *job = &jobs[i].job;
        const Language *language = job->toolchain->language;
        GPtrArray *list = loners;
        bool fits = language->shares_files || !(job->snippet.files || job->snippet.uses);
        /* Counting calls takes builds of another kind. */
        g_autofree char *kind =
            g_strdup_printf("%p %d", (void *)job->toolchain, job_counts_calls(job));
        if (!job->traced && fits && language->share && language->can_share(job) &&
            !(list = g_hash_table_lookup(sharers, kind)))
            g_hash_table_insert(sharers, g_steal_pointer(&kind), list = g_ptr_array_new());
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
    JobBatch batch = {runner, results, false};
    GThreadPool *pool = g_thread_pool_new(work, &batch, MIN(runner->threads, count), true, error);
    if (!pool)
        return false;
    g_autofree JoinedJob *joined = g_new(JoinedJob, count);
    for (size_t i = 0; i < count; i++)
        joined[i] = joined_job(&jobs[i]);
    count_jobs(runner, (int)count);
    push_jobs(pool, joined, count, runner->threads);

    GError *first = NULL;
    for (size_t i = 0; i < count; i++) {
        g_autofree JobResult *result = g_async_queue_pop(results);
        if (result->seen)
            observer((const JoinedJob *)result->job - joined, result->seen, data);
        if (!first)
            first = g_steal_pointer(&result->error);
        g_clear_error(&result->error);
    }
    g_thread_pool_free(pool, false, true);
    for (size_t i = 0; i < count; i++)
        g_free(joined[i].code);
    if (first)
        g_propagate_error(error, first);
    return !first;
}
