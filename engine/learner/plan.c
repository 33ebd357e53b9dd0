/* Shares out a day's cap. An exam date has the first claim: enough new questions to have seen them
 * all in good time, up to a third of the cap. Then come the misses that are due, a share of the
 * final pass before the exam, in which each question is reviewed once more, and the other due
 * reviews. More new questions get what is left, so a backlog holds them back. What was done earlier
 * in the day counts, so planning again never adds work. */
#include "engine/learner/plan.h"

enum {
    FINAL_PASS_DAYS = 14,
    DAYS_WITHOUT_NEW = 7,   /* before an exam, where there is time */
    ANSWERS_A_QUESTION = 3, /* its first and two reviews, which the cap must have room for */
};

typedef struct {
    const Entry *entry;
    double urgency;
} PiledEntry;

/* The entries, by what they need today. */
typedef struct {
    GArray *owed, *missed, *due, *fresh; /* PiledEntry */
    unsigned paid;                       /* were owed a final review, and had it today */
    unsigned started;                    /* were new today */
} Piles;

static unsigned less(unsigned a, unsigned b) {
    return a > b ? a - b : 0;
}

static unsigned daily_share(unsigned work, int days) {
    return (work + days - 1) / days;
}

/* Whether the card was owed its final review when today began. */
static bool was_owed(const Card *card, Day exam, Day today) {
    bool done_today = card->last_day == today;
    unsigned days = card->days - done_today;
    Day last = done_today ? card->day_before_last : card->last_day;
    bool in_final_pass = today < exam && today >= exam - FINAL_PASS_DAYS;
    return in_final_pass && days > 0 && (days == 1 || last < exam - FINAL_PASS_DAYS);
}

static void pile(GArray *piled, const Entry *entry, double urgency) {
    g_array_append_vals(piled, &(PiledEntry){entry, urgency}, 1);
}

/* Of due reviews, those most likely to be remembered go first, since a day's delay costs little to
 * one that is already forgotten. The final pass starts with the weakest. */
static void sort_entry(Piles *piles, const Entry *entry, const Card *card, Day exam, Day today) {
    bool owed = was_owed(card, exam, today);
    if (!card->days) {
        pile(piles->fresh, entry, 0);
    } else if (card->last_day == today) {
        piles->paid += owed;
        piles->started += card->days == 1;
    } else {
        if (owed)
            pile(piles->owed, entry, -card_recall(card, today));
        if (card_due(card) <= today)
            pile(card->missed ? piles->missed : piles->due, entry, card_recall(card, today));
    }
}

static int compare_urgency(const void *left, const void *right) {
    const PiledEntry *a = left, *b = right;
    return (a->urgency < b->urgency) - (a->urgency > b->urgency);
}

/* Adds the most urgent that are not yet taken, until the list has `length`. */
static void fill(GPtrArray *list, unsigned length, GArray *piled, GHashTable *taken) {
    g_array_sort(piled, compare_urgency); /* stable */
    for (unsigned i = 0; i < piled->len && list->len < length; i++) {
        Entry *entry = (Entry *)g_array_index(piled, PiledEntry, i).entry;
        if (g_hash_table_add(taken, entry))
            g_ptr_array_add(list, entry);
    }
}

static void plan_for_exam(Plan *plan, const Piles *piles, const Goals *goals, int days,
                          unsigned room, GHashTable *taken) {
    int days_for_new = MAX(days - DAYS_WITHOUT_NEW, (days + 1) / 2);
    unsigned unseen = piles->fresh->len + piles->started;
    unsigned fastest = daily_share(goals->daily_cap, ANSWERS_A_QUESTION);
    unsigned pace = MIN(daily_share(unseen, days_for_new), fastest);
    fill(plan->fresh, MIN(less(pace, piles->started), room), piles->fresh, taken);
    plan->unreached = less(piles->fresh->len, fastest * (days - 1));
    plan->cap_needed = daily_share(unseen, days) * ANSWERS_A_QUESTION;
    unsigned owed = less(daily_share(piles->owed->len + piles->paid, days), piles->paid);
    room -= plan->fresh->len;
    fill(plan->reviews, room, piles->missed, taken);
    fill(plan->reviews, MIN(plan->reviews->len + owed, room), piles->owed, taken);
}

Plan plan_day(const GPtrArray *entries, const History *history, const Goals *goals, Day today) {
    g_autoptr(GArray) owed = g_array_new(false, false, sizeof(PiledEntry));
    g_autoptr(GArray) missed = g_array_new(false, false, sizeof(PiledEntry));
    g_autoptr(GArray) due = g_array_new(false, false, sizeof(PiledEntry));
    g_autoptr(GArray) fresh = g_array_new(false, false, sizeof(PiledEntry));
    Piles piles = {.owed = owed, .missed = missed, .due = due, .fresh = fresh};
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const Card *card = history_card(history, entry->id);
        if (!card_is_flagged(card, entry))
            sort_entry(&piles, entry, card, goals->exam_day, today);
    }

    Plan plan = {.reviews = g_ptr_array_new(),
                 .fresh = g_ptr_array_new(),
                 .backlog = g_ptr_array_new(),
                 .unseen = g_ptr_array_new()};
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Effort done = history_effort(history, today);
    unsigned room = less(goals->daily_cap, done.practised);
    if (goals->exam_day > today)
        plan_for_exam(&plan, &piles, goals, goals->exam_day - today, room, taken);
    fill(plan.reviews, less(room, plan.fresh->len), missed, taken);
    fill(plan.reviews, less(room, plan.fresh->len), due, taken);
    unsigned new_room = MIN(less(room, plan.reviews->len), less(goals->daily_new, done.started));
    fill(plan.fresh, new_room, fresh, taken);
    fill(plan.backlog, G_MAXUINT, missed, taken);
    fill(plan.backlog, G_MAXUINT, due, taken);
    fill(plan.unseen, G_MAXUINT, fresh, taken);
    plan.unreached = less(plan.unreached, plan.fresh->len);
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
