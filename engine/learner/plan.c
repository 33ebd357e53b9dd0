/* Divides the day's cap among new questions and reviews, in this order:
 *
 * 1. With an exam date: enough new questions to see them all in time, up to a third of the cap.
 * 2. Due reviews whose last answer was wrong.
 * 3. In the last two weeks before an exam, every question gets one final review: today's share.
 * 4. The other due reviews.
 * 5. More new questions, if there is still room.
 *
 * Work done earlier in the day counts towards the cap, so planning again never adds work. */
#include "engine/learner/plan.h"

enum {
    FINAL_PASS_DAYS = 14,
    DAYS_WITHOUT_NEW = 7,   /* before an exam, where there is time */
    ANSWERS_A_QUESTION = 3, /* the first and two reviews, which must all fit under the cap */
};

typedef struct {
    const Entry *entry;
    double urgency;
} UrgentEntry;

/* The entries, by what they need today. */
typedef struct {
    GArray *final, *missed, *due, *fresh; /* UrgentEntry */
    unsigned final_done;                  /* had their final review today */
    unsigned started;                     /* were new today */
} PlanGroups;

static unsigned minus(unsigned a, unsigned b) {
    return a > b ? a - b : 0;
}

static unsigned daily_share(unsigned work, int days) {
    return (work + days - 1) / days;
}

/* Whether the card still needed its final review when today began. */
static bool needed_final_review(const Card *card, Day exam, Day today) {
    bool done_today = card->last_day == today;
    unsigned days = card->days - done_today;
    Day last = done_today ? card->day_before_last : card->last_day;
    bool in_final_pass = today < exam && today >= exam - FINAL_PASS_DAYS;
    return in_final_pass && days > 0 && (days == 1 || last < exam - FINAL_PASS_DAYS);
}

static void add_to(GArray *group, const Entry *entry, double urgency) {
    g_array_append_vals(group, &(UrgentEntry){entry, urgency}, 1);
}

/* Of due reviews, those most likely to be remembered go first, since a day's delay costs little to
 * one that is already forgotten. The final pass starts with the weakest. */
static void classify(PlanGroups *groups, const Entry *entry, const Card *card, Day exam,
                     Day today) {
    bool final = needed_final_review(card, exam, today);
    if (!card->days) {
        add_to(groups->fresh, entry, 0);
    } else if (card->last_day == today) {
        groups->final_done += final;
        groups->started += card->days == 1;
    } else {
        if (final)
            add_to(groups->final, entry, -card_recall(card, today));
        if (card_due(card) <= today)
            add_to(card->missed ? groups->missed : groups->due, entry, card_recall(card, today));
    }
}

static int compare_urgency(const void *left, const void *right) {
    const UrgentEntry *a = left, *b = right;
    return (a->urgency < b->urgency) - (a->urgency > b->urgency);
}

/* Adds the most urgent that are not yet taken, until the list has `length`. */
static void fill(GPtrArray *list, unsigned length, GArray *group, GHashTable *taken) {
    g_array_sort(group, compare_urgency); /* stable */
    for (unsigned i = 0; i < group->len && list->len < length; i++) {
        Entry *entry = (Entry *)g_array_index(group, UrgentEntry, i).entry;
        if (g_hash_table_add(taken, entry))
            g_ptr_array_add(list, entry);
    }
}

static void plan_for_exam(Plan *plan, const PlanGroups *groups, const Goals *goals, int days,
                          unsigned room, GHashTable *taken) {
    int days_for_new = MAX(days - DAYS_WITHOUT_NEW, (days + 1) / 2);
    unsigned unseen = groups->fresh->len + groups->started;
    unsigned fastest = daily_share(goals->daily_cap, ANSWERS_A_QUESTION);
    unsigned pace = MIN(daily_share(unseen, days_for_new), fastest);
    fill(plan->fresh, MIN(minus(pace, groups->started), room), groups->fresh, taken);
    plan->unreached = minus(groups->fresh->len, fastest * (days - 1));
    plan->cap_needed = daily_share(unseen, days) * ANSWERS_A_QUESTION;
    unsigned share =
        minus(daily_share(groups->final->len + groups->final_done, days), groups->final_done);
    room -= plan->fresh->len;
    fill(plan->reviews, room, groups->missed, taken);
    fill(plan->reviews, MIN(plan->reviews->len + share, room), groups->final, taken);
}

Plan plan_day(const GPtrArray *entries, const History *history, const Goals *goals, Day today) {
    g_autoptr(GArray) final = g_array_new(false, false, sizeof(UrgentEntry));
    g_autoptr(GArray) missed = g_array_new(false, false, sizeof(UrgentEntry));
    g_autoptr(GArray) due = g_array_new(false, false, sizeof(UrgentEntry));
    g_autoptr(GArray) fresh = g_array_new(false, false, sizeof(UrgentEntry));
    PlanGroups groups = {.final = final, .missed = missed, .due = due, .fresh = fresh};
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const Card *card = history_card(history, entry->id);
        if (!card_is_flagged(card, entry))
            classify(&groups, entry, card, goals->exam_day, today);
    }

    Plan plan = {.reviews = g_ptr_array_new(),
                 .fresh = g_ptr_array_new(),
                 .backlog = g_ptr_array_new(),
                 .unseen = g_ptr_array_new()};
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Effort done = history_effort(history, today);
    unsigned room = minus(goals->daily_cap, done.practised);
    if (goals->exam_day > today)
        plan_for_exam(&plan, &groups, goals, goals->exam_day - today, room, taken);
    fill(plan.reviews, minus(room, plan.fresh->len), missed, taken);
    fill(plan.reviews, minus(room, plan.fresh->len), due, taken);
    unsigned new_room = MIN(minus(room, plan.reviews->len), minus(goals->daily_new, done.started));
    fill(plan.fresh, new_room, fresh, taken);
    fill(plan.backlog, G_MAXUINT, missed, taken);
    fill(plan.backlog, G_MAXUINT, due, taken);
    fill(plan.unseen, G_MAXUINT, fresh, taken);
    plan.unreached = minus(plan.unreached, plan.fresh->len);
    return plan;
}

unsigned plan_due(const Plan *plan) {
    return plan->reviews->len + plan->backlog->len;
}

GHashTable *plan_due_set(const Plan *plan) {
    GHashTable *due = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < plan->reviews->len; i++)
        g_hash_table_add(due, plan->reviews->pdata[i]);
    for (unsigned i = 0; i < plan->backlog->len; i++)
        g_hash_table_add(due, plan->backlog->pdata[i]);
    return due;
}

void plan_clear(Plan *plan) {
    g_clear_pointer(&plan->reviews, g_ptr_array_unref);
    g_clear_pointer(&plan->fresh, g_ptr_array_unref);
    g_clear_pointer(&plan->backlog, g_ptr_array_unref);
    g_clear_pointer(&plan->unseen, g_ptr_array_unref);
}
