/* Starting tasks on spare workers. The runner's lock guards its offers and each task's state.
 *
 * Each unfinished job counts as a busy worker, whether it has started or not, so no task ever
 * takes the place of a job. A job that waits for one task lends its place to another. */
#include "runner/ahead.h"

#include "runner/internal.h"
#include "runner/sandbox/folder.h"

#include <sys/stat.h>

typedef struct {
    AheadWork work;
    Worker *owner;
    GHashTable *files; /* from name to GBytes */
    char *folder;
    GThread *thread;  /* from when it starts until it is joined */
    Sandbox *sandbox; /* while it works */
    bool ended, awaited, withdrawn;
    void *result;
} AheadTask;

static GHashTable *read_files(const Worker *worker) {
    GHashTable *files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GDir) folder = g_dir_open(worker->build_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        size_t size;
        char *data = worker_read(worker, name, &size);
        if (data)
            g_hash_table_insert(files, g_strdup(name), g_bytes_new_take(data, size));
    }
    return files;
}

static bool write_files(const AheadTask *task) {
    bool written = mkdir(task->folder, 0700) == 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, task->files);
    for (void *name, *bytes; written && g_hash_table_iter_next(&each, &name, &bytes);) {
        g_autofree char *path = g_build_filename(task->folder, name, NULL);
        written = g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
    return written;
}

/* Says which sandbox a withdrawal has to cancel. Returns whether the task is still wanted. */
static bool use_sandbox(AheadTask *task, Sandbox *sandbox) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&task->owner->runner->lock);
    task->sandbox = sandbox;
    return !task->withdrawn;
}

static void work_on(AheadTask *task, Worker *lender) {
    Worker spare = {lender->sandbox, task->folder, lender->run_folder, .job = task->owner->job};
    if (use_sandbox(task, spare.sandbox) && write_files(task))
        task->result = task->work.work(&spare, task->work.job, task->work.number);
    if (!use_sandbox(task, NULL)) /* the sandbox may have been cancelled, so it is not kept */
        worker_fail(&spare, g_error_new(RUNNER_ERROR, RUNNER_ERROR_CANCELLED, "cancelled"));
    if (spare.error || spare.interruption)
        g_clear_pointer(&task->result, task->work.free_result);
    worker_fail(lender, spare.error);
}

static void *run_task(void *data) {
    AheadTask *task = data;
    Runner *runner = task->owner->runner;
    Worker *lender = runner_borrow_worker(runner, NULL);
    if (lender) {
        work_on(task, lender);
        runner_return_worker(runner, lender, NULL);
    }
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    task->ended = true;
    runner_add_demand(runner, task->awaited ? 0 : -1); /* a job that waits takes its place back */
    return NULL;
}

void runner_add_demand(Runner *runner, int change) {
    runner->demand += change;
    for (AheadTask *task;
         runner->demand < runner->threads && (task = g_queue_pop_head(&runner->offers));)
        if ((task->thread = g_thread_try_new("ahead", run_task, task, NULL)))
            runner->demand++;
}

void ahead_offer(Worker *worker, AheadWork work) {
    Runner *runner = worker->runner;
    if (runner->threads == 1)
        return;
    AheadTask *task = g_new(AheadTask, 1);
    *task = (AheadTask){work, worker, read_files(worker),
                        .folder = g_strdup_printf("%s-%u", worker->build_folder, work.number)};
    worker->tasks = g_slist_prepend(worker->tasks, task);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&runner->lock);
    g_queue_push_tail(&runner->offers, task);
    runner_add_demand(runner, 0);
}

/* Returns whether it had started, and had not been waited for already. */
static bool await_task(AheadTask *task) {
    Runner *runner = task->owner->runner;
    g_mutex_lock(&runner->lock);
    g_queue_remove(&runner->offers, task);
    GThread *thread = g_steal_pointer(&task->thread);
    task->awaited = true;
    if (thread && !task->ended)
        runner_add_demand(runner, -1);
    g_mutex_unlock(&runner->lock);
    if (thread)
        g_thread_join(thread);
    return thread;
}

void *ahead_collect(Worker *worker, unsigned number) {
    for (const GSList *each = worker->tasks; each; each = each->next) {
        AheadTask *task = each->data;
        if (task->work.number == number && await_task(task))
            return task->result;
    }
    return NULL;
}

static void free_task(void *data) {
    AheadTask *task = data;
    await_task(task);
    g_clear_pointer(&task->result, task->work.free_result);
    folder_remove(task->folder);
    g_hash_table_unref(task->files);
    g_free(task->folder);
    g_free(task);
}

void ahead_withdraw(Worker *worker) {
    g_mutex_lock(&worker->runner->lock);
    for (const GSList *each = worker->tasks; each; each = each->next) {
        AheadTask *task = each->data;
        g_queue_remove(&worker->runner->offers, task);
        task->withdrawn = true;
        if (task->sandbox)
            sandbox_cancel(task->sandbox);
    }
    g_mutex_unlock(&worker->runner->lock);
    g_clear_slist(&worker->tasks, free_task);
}
