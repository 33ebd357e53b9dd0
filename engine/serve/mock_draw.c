#include "engine/serve/mock_draw.h"

#include "engine/bank/bank.h"
#include "engine/judge/progress.h"
#include "engine/learner/mock_paper.h"
#include "engine/report/diagnostics.h"

#include <stdlib.h>

static void note_progress(size_t done, size_t total, void *data) {
    MockDraw *draw = data;
    draw->total = total;
    draw->done = done;
}

static char *describe_trouble(const char *message, const Diagnostics *diagnostics) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "%s\n", message);
    diagnostics_print(diagnostics, stream);
    fclose(stream);
    return text;
}

static void *work(void *data) {
    MockDraw *draw = data;
    const Materials *own = &draw->materials;
    g_autoptr(GError) error = NULL;
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    draw->exam = mock_paper_draw(draw->blueprint, own->index, own->record, own->judge, NULL,
                                 diagnostics, &error);
    if (!draw->exam)
        draw->trouble = describe_trouble(error->message, diagnostics);
    draw->ended = true;
    return NULL;
}

MockDraw *mock_draw_start(const LearnerSite *site, const char *blueprint_path, GError **error) {
    g_autoptr(MockDraw) draw = g_new0(MockDraw, 1);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    draw->blueprint = bank_load_blueprint(blueprint_path, diagnostics);
    if (!draw->blueprint) {
        draw->trouble = describe_trouble("The blueprint is faulty.", diagnostics);
        draw->ended = true;
        return g_steal_pointer(&draw);
    }
    if (!site->open(site, &draw->materials, error))
        return NULL;
    judge_set_progress(draw->materials.judge, note_progress, draw);
    draw->thread = g_thread_new("draw", work, draw);
    return g_steal_pointer(&draw);
}

void mock_draw_free(MockDraw *draw) {
    if (draw->thread) {
        judge_cancel(draw->materials.judge);
        g_thread_join(draw->thread);
    }
    g_clear_pointer(&draw->exam, exam_free);
    g_clear_pointer(&draw->blueprint, blueprint_free);
    materials_clear(&draw->materials);
    free(draw->trouble);
    g_free(draw);
}
