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

static bool is_left_out(const Blueprint *blueprint, const Entry *entry) {
    for (unsigned i = 0; kind_rules(entry->kind)->is_written && i < blueprint->sections->len; i++)
        if (section_admits(blueprint->sections->pdata[i], entry))
            return true;
    return false;
}

static char *instructions_of(const Blueprint *blueprint, const Index *index) {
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

static void note_progress(size_t done, size_t total, void *data) {
    MockPaper *paper = data;
    paper->total = total;
    paper->done = done;
}

static void *work(void *data) {
    MockPaper *paper = data;
    judge_set_progress(paper->judge, note_progress, paper);
    g_autoptr(Draw) draw = draw_papers(paper->blueprint, paper->index, paper->judge,
                                       &paper->settings, paper->diagnostics, &paper->error);
    judge_set_progress(paper->judge, NULL, NULL);
    paper->exam = draw ? exam_from_draw(paper->blueprint, draw) : NULL;
    paper->ended = true;
    return NULL;
}

MockPaper *mock_paper_start(const Blueprint *blueprint, Index *index, Record *record, Judge *judge,
                            const guint64 *seed, GError **error) {
    static const char *const students[] = {"learner", NULL};
    GHashTable *recent = seed ? NULL : recently_answered(record, error);
    if (!seed && !recent)
        return NULL;
    MockPaper *paper = g_new(MockPaper, 1);
    *paper = (MockPaper){blueprint, index, judge, instructions_of(blueprint, index),
                         .diagnostics = diagnostics_new()};
    paper->settings = (DrawSettings){.seed = seed ? *seed : g_random_int(),
                                     .students = students,
                                     .replace_unfit = true,
                                     .avoided = recent};
    g_autoptr(Draw) outline = draw_outline(blueprint, index, &paper->settings);
    if (outline) {
        paper->outline = exam_from_draw(blueprint, outline);
        paper->thread = g_thread_new("paper", work, paper);
    } else {
        work(paper); /* which fails at once, and says why */
    }
    return paper;
}

void mock_paper_free(MockPaper *paper) {
    if (!paper->ended)
        judge_cancel(paper->judge);
    g_clear_pointer(&paper->thread, g_thread_join);
    g_clear_pointer(&paper->settings.avoided, g_hash_table_unref);
    g_clear_pointer(&paper->outline, exam_free);
    g_clear_pointer(&paper->exam, exam_free);
    g_clear_error(&paper->error);
    g_ptr_array_unref(paper->diagnostics);
    g_free(paper->instructions);
    g_free(paper);
}

bool mock_paper_is_ready(const MockPaper *paper) {
    return paper->ended && paper->exam;
}

bool mock_paper_has_failed(const MockPaper *paper) {
    return paper->ended && !paper->exam;
}

const Exam *mock_paper_cover(const MockPaper *paper) {
    return mock_paper_is_ready(paper) ? paper->exam : paper->outline;
}

char *mock_paper_progress(const MockPaper *paper) {
    size_t done = paper->done, total = paper->total;
    return done < total ? g_strdup_printf("Making your paper: %zu of %zu runs.", done, total)
                        : g_strdup("Making your paper.");
}
