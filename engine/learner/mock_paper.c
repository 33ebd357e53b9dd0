#include "engine/learner/mock_paper.h"

#include "engine/bank/files.h"
#include "engine/learner/history.h"
#include "engine/model/kinds.h"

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

static bool is_left_out(const Blueprint *blueprint, const Entry *entry) {
    for (unsigned i = 0; kind_rules(entry->kind)->is_written && i < blueprint->sections->len; i++)
        if (section_admits(blueprint->sections->pdata[i], entry))
            return true;
    return false;
}

char *mock_paper_instructions(const Blueprint *blueprint, const Index *index) {
    g_autoptr(GPtrArray) entries = index_entries(index, NULL);
    unsigned written = 0;
    const Bank *own = bank_holding(index_banks(index), blueprint->file);
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        written += (!own || entry->bank == own) && is_left_out(blueprint, entry);
    }
    GString *text = g_string_new(blueprint->instructions);
    if (written)
        g_string_append_printf(text,
                               "\n\nThis mock leaves out %u written question%s, which only a "
                               "person can mark.",
                               written, written == 1 ? "" : "s");
    return g_string_free(text, false);
}
