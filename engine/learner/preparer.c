/* The preparer's thread. A job belongs to it from preparer_add() until the job is marked done. */
#include "engine/learner/preparer.h"

#include "engine/judge/grader.h"
#include "engine/judge/shortlist.h"
#include "engine/report/item.h"
#include "engine/trace/evidence.h"

enum { VARIANTS_TO_TRY = 3, VARIANTS_IN_TURN = 200 };

struct Preparer {
    Index *index;
    Judge *judge;
    GThread *thread;
    GMutex lock; /* guards what follows, and each job's `done` */
    GCond changed;
    GQueue jobs;
    bool closing;
};

PrepareJob *prepare_job_new(const Entry *entry) {
    PrepareJob *job = g_atomic_rc_box_new0(PrepareJob);
    job->entry = entry;
    return job;
}

static void job_clear(void *data) {
    PrepareJob *job = data;
    g_clear_pointer(&job->edit, what_if_free);
    g_clear_pointer(&job->asked, prepare_job_unref);
    g_free(job->old_params);
    g_free(job->old_answer);
    g_free(job->new_answer);
    g_clear_pointer(&job->verdict, verdict_free);
    g_clear_pointer(&job->item, item_free);
    g_free(job->stamp);
    g_clear_error(&job->error);
}

void prepare_job_unref(PrepareJob *job) {
    g_atomic_rc_box_release_full(job, job_clear);
}

char *entry_stamp(const Entry *entry, Judge *judge) {
    const char *toolchain =
        *entry->language ? judge_toolchain_name(judge, entry->language, NULL) : NULL;
    return g_strjoin(" ", entry->digest, toolchain, NULL);
}

static bool are_coprime(guint64 a, guint64 b) {
    return b ? are_coprime(b, a % b) : a == 1;
}

guint64 entry_next_variant(const Entry *entry, guint64 variant) {
    guint64 count = entry->variants, stride = count / 2 + count / 8 + 1;
    while (!are_coprime(count, stride))
        stride++;
    variant %= count;
    stride %= count;
    return variant >= count - stride ? variant - (count - stride) : variant + stride;
}

/* ---- The work ------------------------------------------------------------------------------- */

/* After an edit to `params`, the old variant number may stand for other values. Then there is
 * nothing to compare. */
static void look_for_change(Judge *judge, const Question *question, PrepareJob *job) {
    g_autoptr(Verdict) verdict = judge_case(judge, question, job->old_variant, &job->error);
    g_autoptr(Item) item = verdict ? verdict_item(verdict) : NULL;
    /* An exercise's answer is its model solution, and a change to that does not matter here. */
    if (item && !item_takes_code(item) &&
        g_str_equal(item->variant ? item->variant : "", job->old_params) &&
        !answers_equal(item->answer, job->old_answer, item->compare == COMPARE_EXACT))
        job->new_answer = g_strdup(item->answer);
    job->unchanged = item && !job->new_answer;
}

/* Advances past variants that the question skips. They are tried in the order of
 * entry_next_variant(), so that each usable one is asked before any is repeated. */
static bool pass_skipped_variants(Judge *judge, const Question *question, PrepareJob *job) {
    g_autoptr(GArray) variants = g_array_new(false, false, sizeof(guint64));
    for (guint64 variant = job->variant;
         variants->len < MIN(job->entry->variants, VARIANTS_IN_TURN);
         variant = entry_next_variant(job->entry, variant))
        g_array_append_val(variants, variant);
    bool found = judge_shortlist(judge, &(Shortlist){question, variants, 1}, 1, &job->error);
    job->variant = g_array_index(variants, guint64, 0);
    return found;
}

static void make_item(Judge *judge, const Question *question, PrepareJob *job) {
    for (guint64 tries = MIN(job->entry->variants, VARIANTS_TO_TRY); tries--;) {
        g_clear_pointer(&job->verdict, verdict_free);
        if (!pass_skipped_variants(judge, question, job))
            return;
        job->verdict = judge_case(judge, question, job->variant, &job->error);
        if (job->verdict)
            trace_verdicts(judge, &job->verdict, 1);
        if (!job->verdict || (job->item = verdict_item(job->verdict)) || job->variant == NO_VARIANT)
            return;
        job->variant = entry_next_variant(job->entry, job->variant);
    }
}

static void do_job(Preparer *preparer, PrepareJob *job) {
    g_autoptr(Question) question = index_load(preparer->index, job->entry, &job->error);
    if (job->edit) {
        if (question)
            what_if_try(job->edit, preparer->judge, question, job->asked->variant, &job->error);
        return;
    }
    job->stamp = entry_stamp(job->entry, preparer->judge);
    if (question && job->old_answer)
        look_for_change(preparer->judge, question, job);
    if (!job->error && (job->new_answer || !job->only_if_changed))
        make_item(preparer->judge, question, job);
}

/* ---- The thread ----------------------------------------------------------------------------- */

static PrepareJob *take_job(Preparer *preparer) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&preparer->lock);
    while (!preparer->closing && g_queue_is_empty(&preparer->jobs))
        g_cond_wait(&preparer->changed, &preparer->lock);
    return preparer->closing ? NULL : g_queue_pop_head(&preparer->jobs);
}

static void *work(void *data) {
    Preparer *preparer = data;
    for (PrepareJob *job; (job = take_job(preparer)); prepare_job_unref(job)) {
        do_job(preparer, job);
        G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&preparer->lock);
        job->done = true;
        g_cond_broadcast(&preparer->changed);
    }
    return NULL;
}

Preparer *preparer_new(Index *index, Judge *judge) {
    Preparer *preparer = g_new0(Preparer, 1);
    preparer->index = index;
    preparer->judge = judge;
    g_mutex_init(&preparer->lock);
    g_cond_init(&preparer->changed);
    preparer->thread = g_thread_new("preparer", work, preparer);
    return preparer;
}

void preparer_free(Preparer *preparer) {
    g_mutex_lock(&preparer->lock);
    preparer->closing = true;
    g_cond_broadcast(&preparer->changed);
    g_mutex_unlock(&preparer->lock);
    judge_cancel(preparer->judge);
    g_thread_join(preparer->thread);
    g_queue_clear_full(&preparer->jobs, (GDestroyNotify)prepare_job_unref);
    g_cond_clear(&preparer->changed);
    g_mutex_clear(&preparer->lock);
    g_free(preparer);
}

void preparer_add(Preparer *preparer, PrepareJob *job) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&preparer->lock);
    g_queue_push_nth(&preparer->jobs, g_atomic_rc_box_acquire(job), job->edit ? 0 : -1);
    g_cond_broadcast(&preparer->changed);
}

bool preparer_wait(Preparer *preparer, const PrepareJob *job, unsigned milliseconds) {
    gint64 deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&preparer->lock);
    while (!job->done && g_cond_wait_until(&preparer->changed, &preparer->lock, deadline)) {
    }
    return job->done;
}
