/* The memory model, the order of topics, and the day's plan as a simulated learner lives it. */
#include "engine/learner/plan.h"
#include "engine/learner/syllabus.h"

enum { FIRST_DAY = 20000, DAY_MS = 24 * 60 * 60 * 1000 };

/* ---- FSRS ----------------------------------------------------------------------------------- */

static void test_published_vector(void) {
    const unsigned days[] = {0, 0, 1, 3, 8, 21};
    Memory memory = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++)
        memory = fsrs_review(memory, days[i], i ? RATING_GOOD : RATING_AGAIN);
    g_assert_cmpfloat_with_epsilon(memory.stability, 53.62691, 1e-4);
    g_assert_cmpfloat_with_epsilon(memory.difficulty, 6.3574867, 1e-6);
}

static void test_agrees_with_ts_fsrs(void) {
    enum { STEP, DAYS, RATING, STABILITY, DIFFICULTY, INTERVAL, COLUMNS };
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents("tests/fixtures/learner/ts-fsrs.tsv", &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    Memory memory = {0};
    unsigned checked = 0;
    for (GStrv line = lines; *line; line++) {
        if (**line == '#')
            continue;
        double row[COLUMNS];
        char *at = *line;
        for (int i = 0; i < COLUMNS; i++)
            row[i] = g_ascii_strtod(at, &at);
        memory = fsrs_review(row[STEP] ? memory : (Memory){0}, row[DAYS], (Rating)row[RATING]);
        g_assert_cmpfloat_with_epsilon(memory.stability / row[STABILITY], 1, 1e-5);
        g_assert_cmpfloat_with_epsilon(memory.difficulty, row[DIFFICULTY], 1e-6);
        g_assert_cmpuint(fsrs_interval(memory), ==, row[INTERVAL]);
        checked++;
    }
    g_assert_cmpuint(checked, ==, 160);
}

/* ---- Topics --------------------------------------------------------------------------------- */

static void test_prerequisites_come_first(void) {
    Entry entries[] = {
        {"a", .topic = "a"},        {"b-hard", .topic = "b/x", .difficulty = DIFFICULTY_HARD},
        {"b-easy", .topic = "b/x"}, {"c", .topic = "c"},
        {"d", .topic = "d"},
    };
    Topic topics[] = {
        {"a", .prerequisites = (char *[]){"b", NULL}},
        {"b", .prerequisites = (char *[]){"d", "gone", NULL}},
        {"c", .prerequisites = (char *[]){"c", NULL}},
    };
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        g_ptr_array_add(sorted, &entries[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(topics); i++)
        g_ptr_array_add(known, &topics[i]);
    syllabus_sort(sorted, known);
    const char *expected[] = {"d", "b-easy", "b-hard", "a", "c"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpstr(((Entry *)sorted->pdata[i])->id, ==, expected[i]);
}

/* ---- A simulated learner -------------------------------------------------------------------- */

typedef struct {
    GPtrArray *entries;
    History *history;
    Goals goals;
    Random random;
    unsigned busiest_day, most_new, days_short, started;
} Learner;

static void entry_free(void *entry) {
    g_free((char *)((Entry *)entry)->id);
    g_free(entry);
}

static Learner learner_new(unsigned questions, Goals goals) {
    Learner learner = {g_ptr_array_new_with_free_func(entry_free), history_new(), goals,
                       .random = random_new(1, "learner")};
    for (unsigned i = 0; i < questions; i++) {
        Entry entry = {g_strdup_printf("q%u", i), .digest = ""};
        g_ptr_array_add(learner.entries, g_memdup2(&entry, sizeof entry));
    }
    return learner;
}

static void learner_clear(Learner *learner) {
    g_ptr_array_unref(learner->entries);
    history_free(learner->history);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Learner, learner_clear)

/* They get half of the new questions right, and forget as the model says. */
static void answer_all(Learner *learner, const GPtrArray *entries, Day today) {
    for (unsigned i = 0; i < entries->len; i++) {
        const char *id = ((const Entry *)entries->pdata[i])->id;
        const Card *card = history_card(learner->history, id);
        double chance = card->days ? card_recall(card, today) : 0.5;
        bool right = (double)random_below(&learner->random, 1000) < chance * 1000;
        history_add(learner->history, &(Review){.question = id,
                                                .at = {(gint64)today * DAY_MS, 0},
                                                .rating = right ? RATING_GOOD : RATING_AGAIN});
    }
}

static void live_a_day(Learner *learner, Day today) {
    g_auto(Plan) plan = plan_day(learner->entries, learner->history, &learner->goals, today);
    answer_all(learner, plan.reviews, today);
    answer_all(learner, plan.fresh, today);
    learner->busiest_day = MAX(learner->busiest_day, plan.reviews->len + plan.fresh->len);
    learner->most_new = MAX(learner->most_new, plan.fresh->len);
    learner->days_short += plan.unreached > 0;
    learner->started += history_effort(learner->history, today).started;
    if (!learner->goals.exam_day && plan.backlog->len)
        g_assert_cmpuint(plan.fresh->len, ==, 0);

    g_auto(Plan) again = plan_day(learner->entries, learner->history, &learner->goals, today);
    g_assert_cmpuint(again.reviews->len + again.fresh->len, ==, 0);
}

/* They rest on one day in seven, and are away for ten. */
static void live(Learner *learner, int days) {
    for (int day = 0; day < days; day++)
        if (day % 7 != 3 && (day < 30 || day >= 40))
            live_a_day(learner, FIRST_DAY + day);
    g_test_message("busiest day %u, most new %u, days short of time %u, started %u",
                   learner->busiest_day, learner->most_new, learner->days_short, learner->started);
}

static void assert_ready_for_exam(const Learner *learner) {
    for (unsigned i = 0; i < learner->entries->len; i++) {
        const Card *card =
            history_card(learner->history, ((Entry *)learner->entries->pdata[i])->id);
        g_assert_cmpuint(card->days, >=, 2);
        g_assert_cmpint(card->last_day, >=, learner->goals.exam_day - 14);
        g_assert_cmpint(card->last_day, <, learner->goals.exam_day);
    }
}

static void test_caps_hold(void) {
    g_auto(Learner) learner = learner_new(2000, (Goals){40, 12, 0, NULL});
    live(&learner, 90);
    g_assert_cmpuint(learner.busiest_day, ==, 40);
    g_assert_cmpuint(learner.most_new, ==, 12);
    g_assert_cmpuint(learner.started, >, 300);
}

static void test_cap_and_exam_date_hold(void) {
    g_auto(Learner) learner = learner_new(400, (Goals){60, 15, FIRST_DAY + 90, NULL});
    live(&learner, 90);
    assert_ready_for_exam(&learner);
    g_assert_cmpuint(learner.busiest_day, <=, 60);
    g_assert_cmpuint(learner.days_short, ==, 0);
}

/* What the first day says will not fit is just what is left unseen. */
static void test_near_exam_keeps_to_cap(void) {
    g_auto(Learner) learner =
        learner_new(400, (Goals){.daily_cap = 30, .daily_new = 5, .exam_day = FIRST_DAY + 20});
    g_auto(Plan) first = plan_day(learner.entries, learner.history, &learner.goals, FIRST_DAY);
    for (int day = 0; day < 20; day++)
        live_a_day(&learner, FIRST_DAY + day);
    g_assert_cmpuint(learner.busiest_day, ==, 30);
    g_assert_cmpuint(first.unreached, ==, 200);
    g_assert_cmpuint(learner.started, ==, 200);

    learner.goals.daily_cap = first.cap_needed;
    History *blank = history_new();
    g_auto(Plan) raised = plan_day(learner.entries, blank, &learner.goals, FIRST_DAY);
    g_assert_cmpuint(raised.unreached, ==, 0);
    history_free(blank);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fsrs/published-vector", test_published_vector);
    g_test_add_func("/fsrs/agrees-with-ts-fsrs", test_agrees_with_ts_fsrs);
    g_test_add_func("/syllabus/prerequisites-come-first", test_prerequisites_come_first);
    g_test_add_func("/90-days/caps-hold", test_caps_hold);
    g_test_add_func("/90-days/cap-and-exam-date-hold", test_cap_and_exam_date_hold);
    g_test_add_func("/20-days/near-exam-keeps-to-cap", test_near_exam_keeps_to_cap);
    return g_test_run();
}
