/* Sums up a history by topic and by day, and estimates the marks that it would earn. */
#include "engine/learner/progress.h"

#include "engine/learner/scope.h"

#include <math.h>
#include <string.h>

enum { WEAKEST_SHOWN = 3, ANSWERS_TO_JUDGE_BY = 4 };

static void topic_progress_free(void *topic) {
    g_free(((TopicProgress *)topic)->name);
    g_free(topic);
}

/* Finds or adds the topic. `named` indexes `topics` by name. */
static TopicProgress *topic_named(GPtrArray *topics, GHashTable *named, const char *name) {
    TopicProgress *topic = g_hash_table_lookup(named, name);
    if (!topic) {
        g_ptr_array_add(topics, topic = g_new0(TopicProgress, 1));
        g_hash_table_insert(named, topic->name = g_strdup(name), topic);
    }
    return topic;
}

/* A question answered only in an exam or while cramming is not in the schedule, so it is treated as
 * if it had one good review. */
static double chance_of_recall(const Card *card, Day today) {
    if (card->missed)
        return 0;
    Memory memory = card->days ? card->memory : fsrs_review((Memory){0}, 0, RATING_GOOD);
    return fsrs_recall(memory, MAX(today - card->answered, 0));
}

static void count_card(TopicProgress *topic, const Card *card, bool due, Day today) {
    double lasting = MIN(card->memory.stability / MASTERED_DAYS, 1);
    topic->questions++;
    topic->due += due;
    topic->mastery += (lasting * card_recall(card, today) - topic->mastery) / topic->questions;
    if (!card->answers)
        return;
    topic->seen++;
    topic->answers += card->answers;
    topic->right += card->right;
    topic->first_right += card->first_right;
    topic->retention += (chance_of_recall(card, today) - topic->retention) / topic->seen;
}

static void count_entry(Progress *progress, const Entry *entry, const Card *card, bool due) {
    bool flagged = card_is_flagged(card, entry);
    int wait = due ? 0 : MAX(card_due(card) - progress->today, 1);
    count_card(&progress->all, card, due, progress->today);
    if (card->days && !flagged && wait < FORECAST_DAYS)
        progress->forecast[wait]++;
    if (card->bookmarked)
        g_ptr_array_add(progress->bookmarked, (Entry *)entry);
    if (flagged)
        g_ptr_array_add(progress->flagged, (Entry *)entry);
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(TopicProgress *const *)a)->name, (*(TopicProgress *const *)b)->name);
}

static void count_entries(Progress *progress) {
    g_autoptr(GHashTable) due = plan_due_set(&progress->plan);
    g_autoptr(GHashTable) topics = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) subjects = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < progress->agenda.entries->len; i++) {
        const Entry *entry = progress->agenda.entries->pdata[i];
        const Card *card = history_card(progress->history, entry->id);
        g_autofree char *subject = scope_subject(entry->topic);
        bool is_due = g_hash_table_contains(due, entry);
        count_card(topic_named(progress->topics, topics, entry->topic), card, is_due,
                   progress->today);
        count_card(topic_named(progress->subjects, subjects, subject), card, is_due,
                   progress->today);
        count_entry(progress, entry, card, is_due);
    }
    g_ptr_array_sort(progress->topics, compare_names);
    g_ptr_array_sort(progress->subjects, compare_names);
}

/* The upper end of Wilson's interval: the true rate is below it nine times in ten. */
static double rate_at_best(unsigned right, unsigned tries) {
    if (tries < ANSWERS_TO_JUDGE_BY)
        return 1;
    double z = 1.28, n = tries, p = right / n;
    return (p + z * z / (2 * n) + z * sqrt(p * (1 - p) / n + z * z / (4 * n * n))) /
           (1 + z * z / n);
}

/* Repeats of a few questions can hide that new ones go badly, so first tries count too. */
static double accuracy_at_best(const TopicProgress *topic) {
    return MIN(rate_at_best(topic->right, topic->answers),
               rate_at_best(topic->first_right, topic->seen));
}

static int compare_accuracy(const void *left, const void *right) {
    double a = accuracy_at_best(*(TopicProgress *const *)left);
    double b = accuracy_at_best(*(TopicProgress *const *)right);
    return (a > b) - (a < b);
}

static void find_weakest(Progress *progress) {
    const double sound = 0.7;
    for (unsigned i = 0; i < progress->topics->len; i++) {
        TopicProgress *topic = progress->topics->pdata[i];
        if (topic->right < sound * topic->answers && accuracy_at_best(topic) < sound)
            g_ptr_array_add(progress->weakest, topic);
    }
    g_ptr_array_sort(progress->weakest, compare_accuracy);
    g_ptr_array_set_size(progress->weakest, (int)MIN(progress->weakest->len, WEAKEST_SHOWN));
}

/* An exam's questions are new to the learner, so only first tries count. Each topic gets two
 * imaginary tries at the learner's overall rate, so that a single answer does not decide all its
 * marks. */
static Estimate estimate_marks(const Progress *progress) {
    Estimate estimate = {0};
    double usual = (double)progress->all.first_right / MAX(progress->all.seen, 1);
    for (unsigned i = 0; i < progress->topics->len; i++) {
        const TopicProgress *topic = progress->topics->pdata[i];
        TopicWeight weight = weights_of(progress->agenda.weights, topic->name);
        double chance = (topic->first_right + 2 * usual) / (topic->seen + 2);
        estimate.out_of += weight.marks;
        estimate.tries += weight.marks ? topic->seen : 0;
        if (topic->seen)
            estimate.marks += MAX(chance * weight.marks - (1 - chance) * weight.penalty, 0);
        else
            estimate.untried += weight.marks;
    }
    /* Adding two right and two wrong (Agresti-Coull) keeps the margin above 0 after a perfect
     * run. */
    double rate = (usual * estimate.tries + 2) / (estimate.tries + 4);
    estimate.margin =
        2 * sqrt(rate * (1 - rate) / (estimate.tries + 4)) * (estimate.out_of - estimate.untried);
    estimate.is_known = estimate.tries >= TRIES_TO_ESTIMATE;
    return estimate;
}

static unsigned count_streak(const History *history, Day today) {
    Day last = history_effort(history, today).answers ? today : today - 1, day = last;
    while (history_effort(history, day).answers)
        day--;
    return (unsigned)(last - day);
}

static bool read_record(Progress *progress, Record *record, GError **error) {
    if (!history_catch_up(progress->history, record, error) ||
        !record_goals(record, &progress->agenda.goals, error))
        return false;
    GPtrArray *exams = progress->exams = record_exams(record, error);
    if (exams && exams->len && !((Exam *)exams->pdata[exams->len - 1])->submitted)
        g_ptr_array_remove_index(exams, exams->len - 1);
    return exams != NULL;
}

Progress *progress_new(const Index *index, Judge *judge, Record *record, const Filter *filter,
                       Day today, GError **error) {
    g_autoptr(Progress) progress = g_new0(Progress, 1);
    progress->today = today;
    progress->is_filtered = !filter_is_empty(filter);
    progress->history = history_new();
    progress->subjects = g_ptr_array_new_with_free_func(topic_progress_free);
    progress->topics = g_ptr_array_new_with_free_func(topic_progress_free);
    progress->weakest = g_ptr_array_new();
    progress->bookmarked = g_ptr_array_new();
    progress->flagged = g_ptr_array_new();
    if (!read_record(progress, record, error))
        return NULL;
    progress->scope = scope_topics(index, &progress->agenda.goals);
    Agenda *agenda = &progress->agenda;
    agenda_gather(agenda, &(QuizSettings){.filter = filter}, index, judge, progress->history,
                  today);
    if (!agenda->weights)
        agenda->weights = weights_new(index);
    progress->plan = plan_day(agenda->entries, progress->history, &agenda->goals, today);
    count_entries(progress);
    find_weakest(progress);
    progress->estimate = estimate_marks(progress);
    progress->streak = count_streak(progress->history, today);
    return g_steal_pointer(&progress);
}

void progress_free(Progress *progress) {
    history_free(progress->history);
    g_strfreev(progress->scope);
    agenda_clear(&progress->agenda);
    g_ptr_array_unref(progress->subjects);
    g_ptr_array_unref(progress->topics);
    g_ptr_array_unref(progress->weakest);
    plan_clear(&progress->plan);
    g_clear_pointer(&progress->exams, g_ptr_array_unref);
    g_ptr_array_unref(progress->bookmarked);
    g_ptr_array_unref(progress->flagged);
    g_free(progress);
}
