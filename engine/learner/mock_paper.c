#include "engine/learner/mock_paper.h"

#include "engine/learner/history.h"

enum { RECENT_DAYS = 7 };

static GHashTable *recently_answered(Record *record, GError **error) {
    History *history = history_new();
    GHashTable *ids = history_catch_up(history, record, error)
                          ? history_answered_since(history, moment_day(moment_now()) - RECENT_DAYS)
                          : NULL;
    history_free(history);
    return ids;
}

Exam *mock_paper_draw(const Blueprint *blueprint, Index *index, Record *record, Judge *judge,
                      const guint64 *seed, Diagnostics *diagnostics, GError **error) {
    static const char *const students[] = {"learner", NULL};
    g_autoptr(GHashTable) recent = seed ? NULL : recently_answered(record, error);
    if (!seed && !recent)
        return NULL;
    DrawSettings settings = {.seed = seed ? *seed : g_random_int(),
                             .students = students,
                             .replace_unfit = true,
                             .avoided = recent};
    g_autoptr(Draw) draw = draw_papers(blueprint, index, judge, &settings, diagnostics, error);
    return draw ? exam_from_draw(blueprint, draw) : NULL;
}
