/* Works through an agenda, keeping the next few questions in preparation. */
#include "engine/learner/practice_private.h"

#include "engine/base/error.h"

enum { LOOKAHEAD = 3 };

Practice *practice_new(Index *index, Judge *judge, Record *record, const QuizSettings *settings,
                       Clock clock, GError **error) {
    g_autoptr(Practice) practice = g_new0(Practice, 1);
    practice->record = record;
    practice->judge = judge;
    practice->settings = *settings;
    practice->clock = clock;
    practice->most_to_show = settings->count;
    practice->missing_compilers = g_hash_table_new(g_str_hash, g_str_equal);
    practice->missed = g_ptr_array_new();
    practice->history = history_new();
    if (!history_catch_up(practice->history, record, error) ||
        !record_goals(record, &practice->agenda.goals, error))
        return NULL;
    agenda_draw_up(&practice->agenda, settings, index, judge, practice->history,
                   moment_day(clock()));
    practice->preparer = preparer_new(index, judge);
    return g_steal_pointer(&practice);
}

void practice_end_turn(Practice *practice) {
    g_clear_pointer(&practice->job, prepare_job_unref);
    g_clear_pointer(&practice->draft_folder, g_free);
    g_free(practice->turn.response);
    assessment_clear(&practice->turn.assessment);
    practice->turn = (Turn){0};
}

void practice_free(Practice *practice) {
    g_clear_pointer(&practice->preparer, preparer_free);
    practice_end_turn(practice);
    g_queue_clear_full(&practice->ahead, (GDestroyNotify)prepare_job_unref);
    agenda_clear(&practice->agenda);
    history_free(practice->history);
    g_hash_table_unref(practice->missing_compilers);
    g_ptr_array_unref(practice->missed);
    g_free(practice->status);
    g_free(practice);
}

static PrepareJob *job_for(const Practice *practice, const Task *task) {
    const Entry *entry = task->entry;
    const Card *card = history_card(practice->history, entry->id);
    Random random = random_new(practice->settings.seed, entry->id);
    PrepareJob *job = prepare_job_new(entry);
    job->variant = card->answers ? entry_next_variant(entry, card->variant)
                                 : random_below(&random, entry->variants);
    guint64 drafted;
    if (record_draft_variant(practice->record, entry->id, card->last_quiz, &drafted) &&
        drafted < entry->variants)
        job->variant = drafted;
    job->only_if_changed = task->only_if_changed;
    if (task->stale) {
        job->old_variant = card->key.variant;
        job->old_params = g_strdup(card->key.params);
        job->old_answer = g_strdup(card->key.answer);
    }
    return job;
}

static void look_ahead(Practice *practice) {
    while (practice->ahead.length < MIN(LOOKAHEAD, practice->agenda.tasks.length)) {
        const Task *task = g_queue_peek_nth(&practice->agenda.tasks, practice->ahead.length);
        g_queue_push_tail(&practice->ahead, job_for(practice, task));
        preparer_add(practice->preparer, g_queue_peek_tail(&practice->ahead));
    }
}

static Next set_status(Practice *practice, Next next, char *status) {
    g_free(practice->status);
    practice->status = status;
    return next;
}

static char *describe_wait(const PrepareJob *job) {
    const Entry *entry = job->entry;
    if (job->only_if_changed)
        return g_strdup_printf("Checking whether the answer to %s has changed…", entry->id);
    if (!language_traits(entry->language)->slow_first_build)
        return g_strdup("Building and running the next question…");
    return g_strdup_printf(
        "Building and running the next question… The first %s build takes some seconds.",
        language_traits(entry->language)->title);
}

static unsigned count_questions_left(const Practice *practice) {
    unsigned count = 0;
    for (const GList *link = practice->agenda.tasks.head; link; link = link->next)
        count += !((const Task *)link->data)->only_if_changed;
    return count;
}

static Next begin_turn(Practice *practice, PrepareJob *job) {
    const Card *card = history_card(practice->history, job->entry->id);
    Random random = random_new(practice->settings.seed + card->answers, job->entry->id);
    item_shuffle(job->item, &random);
    unsigned number = ++practice->tally.shown, out_of = number + count_questions_left(practice);
    practice->job = g_atomic_rc_box_acquire(job);
    practice->last_quiz = card->last_quiz;
    practice->shown_at = practice->clock().milliseconds;
    practice->turn = (Turn){
        .entry = job->entry,
        .item = job->item,
        .number = number,
        .out_of = practice->most_to_show ? MIN(out_of, practice->most_to_show) : out_of,
        .is_new = !card->answers,
        .old_answer = job->new_answer ? job->old_answer : NULL,
        .new_answer = job->new_answer,
        .bookmarked = card->bookmarked,
        .flagged = card_is_flagged(card, job->entry),
        .assessment = assessment_of(GRADE_BLANK),
    };
    look_ahead(practice);
    return NEXT_QUESTION;
}

/* A spare replaces it, or a faulty question would use up one of the new questions every day. A
 * missing compiler is reported only once. */
static Next skip(Practice *practice, const PrepareJob *job) {
    const Entry *entry = job->entry;
    if (!g_queue_is_empty(&practice->agenda.spares))
        g_queue_push_tail(&practice->agenda.tasks, g_queue_pop_head(&practice->agenda.spares));
    practice->tally.unfit++;
    practice->tally.met_fault |= !job->error && job->verdict->status == STATUS_FAILED;
    if (!job->error)
        return set_status(practice, NEXT_SKIPPED,
                          g_strdup_printf("Skipped %s: %s", entry->id, job->verdict->message));
    if (!g_hash_table_add(practice->missing_compilers, (char *)entry->language))
        return NEXT_WAITING;
    return set_status(
        practice, NEXT_SKIPPED,
        g_strdup_printf("Skipped %s, and any like it: %s", entry->id, job->error->message));
}

/* NEXT_WAITING means that this job has nothing to show or report. */
static Next take(Practice *practice, const Task *task, PrepareJob *job, GError **error) {
    if (job->error && !g_error_matches(job->error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN)) {
        g_propagate_error(error, g_error_copy(job->error));
        return NEXT_FAILED;
    }
    if (!history_catch_up(practice->history, practice->record, error))
        return NEXT_FAILED;
    const Card *card = history_card(practice->history, task->entry->id);
    if (job->unchanged && !record_set_stamp(practice->record, card->key.review, job->stamp, error))
        return NEXT_FAILED;
    bool done_elsewhere = practice->agenda.daily && card->answers != task->answers;
    if (done_elsewhere || (task->only_if_changed && !job->item))
        return NEXT_WAITING;
    return job->item ? begin_turn(practice, job) : skip(practice, job);
}

static bool is_over(const Practice *practice) {
    return !practice->agenda.tasks.length ||
           (practice->most_to_show && practice->tally.shown >= practice->most_to_show);
}

Next practice_next(Practice *practice, unsigned milliseconds, GError **error) {
    practice_end_turn(practice);
    while (!is_over(practice)) {
        look_ahead(practice);
        const PrepareJob *first = g_queue_peek_head(&practice->ahead);
        if (!preparer_wait(practice->preparer, first, milliseconds))
            return set_status(practice, NEXT_WAITING, describe_wait(first));
        g_autoptr(PrepareJob) job = g_queue_pop_head(&practice->ahead);
        g_autofree Task *task = g_queue_pop_head(&practice->agenda.tasks);
        Next next = take(practice, task, job, error);
        if (next != NEXT_WAITING)
            return next;
    }
    return NEXT_FINISHED;
}

const Turn *practice_turn(const Practice *practice) {
    return &practice->turn;
}

const char *practice_status(const Practice *practice) {
    return practice->status;
}

void practice_retry(Practice *practice) {
    g_queue_clear_full(&practice->ahead, (GDestroyNotify)prepare_job_unref);
    g_queue_clear_full(&practice->agenda.tasks, g_free);
    practice->most_to_show = 0;
    for (unsigned i = 0; i < practice->missed->len; i++)
        agenda_add(&practice->agenda, practice->missed->pdata[i], practice->history);
    g_ptr_array_set_size(practice->missed, 0);
}

Score practice_score(const Practice *practice) {
    return practice->tally.score;
}

Tally practice_tally(const Practice *practice) {
    Tally tally = practice->tally;
    tally.missed = practice->missed;
    tally.lacks_compiler = g_hash_table_size(practice->missing_compilers) > 0;
    tally.unmet = practice->agenda.unmet;
    tally.cut_short = !is_over(practice);
    tally.daily = practice->agenda.daily;
    tally.scope = practice->agenda.scope;
    Day today = moment_day(practice->clock());
    const Agenda *agenda = &practice->agenda;
    g_auto(Plan) plan = plan_day(agenda->entries, practice->history, &agenda->goals, today);
    tally.due = plan_due(&plan);
    tally.unseen = plan.fresh->len + plan.unseen->len;
    tally.unreached = plan.unreached;
    for (unsigned i = 0; i < agenda->entries->len; i++) {
        const Entry *entry = agenda->entries->pdata[i];
        const Card *card = history_card(practice->history, entry->id);
        unsigned wait = MAX(card_due(card) - today, 1);
        if (card->days && !card_is_flagged(card, entry))
            tally.next_due = tally.next_due ? MIN(tally.next_due, wait) : wait;
    }
    return tally;
}
