/* Sums up a history by topic and by day. */
#include "engine/learner/progress.h"

#include <string.h>

enum { WEAKEST_SHOWN = 3, ANSWERS_TO_JUDGE_BY = 3 };

static void count_card(TopicProgress *topic, const Card *card, bool due, Day today) {
    double lasting = MIN(card->memory.stability / MASTERED_DAYS, 1);
    topic->questions++;
    topic->seen += card->days > 0;
    topic->due += due;
    topic->answers += card->answers;
    topic->right += card->right;
    topic->mastery += (lasting * card_recall(card, today) - topic->mastery) / topic->questions;
}

/* Entries come sorted by topic. */
static void count_entry(Progress *progress, const Entry *entry) {
    GArray *topics = progress->topics;
    if (!topics->len ||
        !g_str_equal(g_array_index(topics, TopicProgress, topics->len - 1).name, entry->topic))
        g_array_append_vals(topics, &(TopicProgress){.name = entry->topic}, 1);

    const Card *card = history_card(progress->history, entry->id);
    bool flagged = card_is_flagged(card, entry);
    int wait = card->days && !flagged ? MAX(card_due(card) - progress->today, 0) : FORECAST_DAYS;
    count_card(&g_array_index(topics, TopicProgress, topics->len - 1), card, !wait,
               progress->today);
    count_card(&progress->all, card, !wait, progress->today);
    if (wait < FORECAST_DAYS)
        progress->forecast[wait]++;
    if (card->bookmarked)
        g_ptr_array_add(progress->bookmarked, (Entry *)entry);
    if (flagged)
        g_ptr_array_add(progress->flagged, (Entry *)entry);
}

static int compare_topics(const void *a, const void *b) {
    return strcmp((*(const Entry *const *)a)->topic, (*(const Entry *const *)b)->topic);
}

static void count_entries(Progress *progress, const GPtrArray *entries) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_copy((GPtrArray *)entries, NULL, NULL);
    g_ptr_array_sort(sorted, compare_topics);
    for (unsigned i = 0; i < sorted->len; i++)
        count_entry(progress, sorted->pdata[i]);
}

static int compare_accuracy(const void *left, const void *right) {
    const TopicProgress *a = left, *b = right;
    return fraction_compare(fraction_of(a->right, a->answers), fraction_of(b->right, b->answers));
}

static void find_weakest(Progress *progress) {
    for (unsigned i = 0; i < progress->topics->len; i++) {
        const TopicProgress *topic = &g_array_index(progress->topics, TopicProgress, i);
        if (topic->answers >= ANSWERS_TO_JUDGE_BY && topic->right < topic->answers)
            g_array_append_vals(progress->weakest, topic, 1);
    }
    g_array_sort(progress->weakest, compare_accuracy);
    g_array_set_size(progress->weakest, MIN(progress->weakest->len, WEAKEST_SHOWN));
}

static unsigned count_streak(const History *history, Day today) {
    Day last = history_effort(history, today).answers ? today : today - 1, day = last;
    while (history_effort(history, day).answers)
        day--;
    return (unsigned)(last - day);
}

static bool read_record(Progress *progress, Record *record, GError **error) {
    if (!history_catch_up(progress->history, record, error) ||
        !record_goals(record, &progress->goals, error))
        return false;
    GPtrArray *exams = progress->exams = record_exams(record, error);
    if (exams && exams->len && !((Exam *)exams->pdata[exams->len - 1])->submitted)
        g_ptr_array_remove_index(exams, exams->len - 1);
    return exams != NULL;
}

Progress *progress_new(Record *record, Judge *judge, GPtrArray *entries, Day today,
                       GError **error) {
    g_autoptr(Progress) progress = g_new0(Progress, 1);
    progress->today = today;
    progress->history = history_new();
    progress->topics = g_array_new(false, false, sizeof(TopicProgress));
    progress->weakest = g_array_new(false, false, sizeof(TopicProgress));
    progress->bookmarked = g_ptr_array_new();
    progress->flagged = g_ptr_array_new();
    if (!read_record(progress, record, error))
        return NULL;
    progress->unmet = judge_drop_unmet(judge, entries);
    count_entries(progress, entries);
    find_weakest(progress);
    progress->streak = count_streak(progress->history, today);
    progress->plan = plan_day(entries, progress->history, &progress->goals, today);
    return g_steal_pointer(&progress);
}

void progress_free(Progress *progress) {
    history_free(progress->history);
    g_array_unref(progress->topics);
    g_array_unref(progress->weakest);
    plan_clear(&progress->plan);
    g_clear_pointer(&progress->exams, g_ptr_array_unref);
    g_ptr_array_unref(progress->bookmarked);
    g_ptr_array_unref(progress->flagged);
    g_free(progress);
}
