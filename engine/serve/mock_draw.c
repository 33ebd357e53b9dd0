#include "engine/serve/mock_draw.h"

#include "engine/bank/bank.h"
#include "engine/report/diagnostics.h"

MockDraw *mock_draw_start(const LearnerSite *site, const char *blueprint_path, GError **error) {
    g_autoptr(MockDraw) draw = g_new0(MockDraw, 1);
    Materials *own = &draw->materials;
    draw->mistakes = diagnostics_new();
    draw->blueprint = bank_load_blueprint(blueprint_path, draw->mistakes);
    if (draw->blueprint && site->open(site, own, error))
        draw->paper =
            mock_paper_start(draw->blueprint, own->index, own->record, own->judge, NULL, error);
    return draw->paper || !draw->blueprint ? g_steal_pointer(&draw) : NULL;
}

void mock_draw_free(MockDraw *draw) {
    g_clear_pointer(&draw->paper, mock_paper_free);
    g_clear_pointer(&draw->blueprint, blueprint_free);
    g_ptr_array_unref(draw->mistakes);
    materials_clear(&draw->materials);
    g_free(draw);
}

char *mock_draw_trouble(const MockDraw *draw) {
    const MockPaper *paper = draw->paper;
    if (paper && !mock_paper_has_failed(paper))
        return NULL;
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "%s\n", paper ? paper->error->message : "The blueprint is faulty.");
    diagnostics_print(paper ? paper->diagnostics : draw->mistakes, stream);
    fclose(stream);
    return text;
}
