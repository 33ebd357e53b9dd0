/* Turns a quiz's settings and the learner's history into a queue of questions. It runs no code. */
#include "engine/learner/agenda.h"

#include "engine/model/kinds.h"

#include "engine/learner/preparer.h"
#include "engine/learner/scope.h"
#include "engine/learner/syllabus.h"

/* Questions whose answer may have changed are run again to check. Up to this many are checked right
 * after the reviews. More, as after a compiler upgrade, go last, so the quiz starts at once. */
enum { FEW_CHECKS = 3 };

static Task *task_new(const Entry *entry, const History *history) {
    Task *task = g_new(Task, 1);
    *task = (Task){.entry = entry, .answers = history_card(history, entry->id)->answers};
    return task;
}

void agenda_add(Agenda *agenda, const Entry *entry, const History *history) {
    g_queue_push_tail(&agenda->tasks, task_new(entry, history));
}

static void add_all(Agenda *agenda, const GPtrArray *entries, const History *history) {
    for (unsigned i = 0; i < entries->len; i++)
        agenda_add(agenda, entries->pdata[i], history);
}

static void keep_first(Agenda *agenda, unsigned count) {
    while (agenda->tasks.length > count)
        g_queue_push_head(&agenda->spares, g_queue_pop_tail(&agenda->tasks));
}

static void add_daily(Agenda *agenda, unsigned count, const History *history, Day today) {
    g_auto(Plan) plan = plan_day(agenda->entries, history, &agenda->goals, today);
    add_all(agenda, plan.reviews, history);
    add_all(agenda, count ? plan.backlog : plan.fresh, history);
    add_all(agenda, count ? plan.fresh : plan.backlog, history);
    add_all(agenda, plan.unseen, history);
    keep_first(agenda, count ? count : plan.reviews->len + plan.fresh->len);
}

bool quiz_follows_scope(const QuizSettings *settings) {
    return filter_is_empty(settings->filter) && !settings->mistakes && !settings->bookmarked;
}

static GPtrArray *entries_in_view(const QuizSettings *settings, const Index *index,
                                  const Goals *goals) {
    GPtrArray *entries = index_entries(index, settings->filter);
    if (quiz_follows_scope(settings))
        scope_narrow(entries, index, goals);
    return entries;
}

static GPtrArray *select_entries(const GPtrArray *entries, const QuizSettings *settings,
                                 const History *history, const Goals *goals, Day today) {
    g_auto(Plan) plan = plan_day(entries, history, goals, today);
    g_autoptr(GHashTable) due = plan_due_set(&plan);
    bool wants_all = !settings->mistakes && !settings->bookmarked && !settings->due;
    GPtrArray *chosen = g_ptr_array_new();
    for (unsigned i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        const Card *card = history_card(history, entry->id);
        if (card_is_flagged(card, entry) && !settings->filter->ids)
            continue;
        if (wants_all || (settings->mistakes && card->missed) ||
            (settings->bookmarked && card->bookmarked) ||
            (settings->due && g_hash_table_contains(due, entry)))
            g_ptr_array_add(chosen, entry);
    }
    return chosen;
}

GPtrArray *agenda_select(const QuizSettings *settings, const Index *index, const History *history,
                         const Goals *goals, Day today) {
    g_autoptr(GPtrArray) entries = entries_in_view(settings, index, goals);
    return select_entries(entries, settings, history, goals, today);
}

static void add_selected(Agenda *agenda, const QuizSettings *settings, const History *history,
                         Day today) {
    g_autoptr(GPtrArray) chosen =
        select_entries(agenda->entries, settings, history, &agenda->goals, today);
    Random random = random_new(settings->seed, "cram");
    if (settings->cram)
        random_shuffle(&random, chosen);
    add_all(agenda, chosen, history);
    keep_first(agenda, settings->count ? settings->count : G_MAXUINT);
}

static bool is_stale(const Entry *entry, const Card *card, Judge *judge) {
    if (!card->key.review || card_is_flagged(card, entry))
        return false;
    g_autofree char *stamp = entry_stamp(entry, judge);
    return !g_str_equal(stamp, card->key.stamp);
}

static GList *first_fresh(const Agenda *agenda, const History *history) {
    GList *link = agenda->tasks.head;
    while (link && history_card(history, ((Task *)link->data)->entry->id)->days)
        link = link->next;
    return link;
}

static void add_checks(Agenda *agenda, GHashTable *stale, const History *history) {
    GList *before = g_hash_table_size(stale) <= FEW_CHECKS ? first_fresh(agenda, history) : NULL;
    for (unsigned i = 0; i < agenda->entries->len; i++) {
        if (!g_hash_table_contains(stale, agenda->entries->pdata[i]))
            continue;
        Task *task = task_new(agenda->entries->pdata[i], history);
        task->stale = task->only_if_changed = true;
        g_queue_insert_before(&agenda->tasks, before, task);
    }
}

static void mark_stale(Agenda *agenda, Judge *judge, const History *history) {
    g_autoptr(GHashTable) stale = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < agenda->entries->len; i++) {
        Entry *entry = agenda->entries->pdata[i];
        if (is_stale(entry, history_card(history, entry->id), judge))
            g_hash_table_add(stale, entry);
    }
    for (GList *link = agenda->tasks.head; link; link = link->next) {
        Task *task = link->data;
        task->stale = g_hash_table_remove(stale, task->entry);
    }
    if (agenda->daily)
        add_checks(agenda, stale, history);
}

static void drop_written(GPtrArray *entries) {
    for (unsigned i = entries->len; i--;)
        if (kind_rules(((const Entry *)entries->pdata[i])->kind)->is_written)
            g_ptr_array_remove_index(entries, i);
}

/* Makes every second new question one of the learner's own. Otherwise those would wait for weeks
 * behind a large bank. */
static void bring_own_forward(GPtrArray *entries, const History *history) {
    for (unsigned i = 0, place = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (!entry->bank->is_personal || history_card(history, entry->id)->days)
            continue;
        g_ptr_array_insert(entries, (int)MIN(place, i), g_ptr_array_steal_index(entries, i));
        place = MIN(place, i) + 1;
        while (place < i && history_card(history, ((Entry *)entries->pdata[place])->id)->days)
            place++;
        place++;
    }
}

void agenda_gather(Agenda *agenda, const QuizSettings *settings, const Index *index, Judge *judge,
                   const History *history, Day today) {
    g_autoptr(GPtrArray) topics = index_topics(index);
    agenda->scope = quiz_follows_scope(settings) ? scope_describe(index, &agenda->goals) : NULL;
    agenda->entries = entries_in_view(settings, index, &agenda->goals);
    drop_written(agenda->entries);
    if (!settings->filter->ids)
        agenda->unmet = judge_drop_unmet(judge, agenda->entries);
    syllabus_sort(agenda->entries, topics);
    g_auto(Plan) plan = plan_day(agenda->entries, history, &agenda->goals, today);
    if (plan.unreached) {
        agenda->weights = weights_new(index);
        weights_sort(agenda->weights, agenda->entries);
    }
    bring_own_forward(agenda->entries, history);
}

void agenda_draw_up(Agenda *agenda, const QuizSettings *settings, const Index *index, Judge *judge,
                    const History *history, Day today) {
    agenda_gather(agenda, settings, index, judge, history, today);
    agenda->daily = !settings->mistakes && !settings->bookmarked && !settings->due &&
                    !settings->cram && !settings->filter->ids;
    if (agenda->daily)
        add_daily(agenda, settings->count, history, today);
    else
        add_selected(agenda, settings, history, today);
    mark_stale(agenda, judge, history);
}

void agenda_clear(Agenda *agenda) {
    g_queue_clear_full(&agenda->tasks, g_free);
    g_queue_clear_full(&agenda->spares, g_free);
    g_clear_pointer(&agenda->entries, g_ptr_array_unref);
    g_clear_pointer(&agenda->scope, g_free);
    g_clear_pointer(&agenda->weights, weights_free);
}
