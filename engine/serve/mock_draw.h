/* A mock's paper that the browser has asked for, with all that drawing it needs. */
#pragma once

#include "engine/learner/mock_paper.h"
#include "engine/serve/learner_site.h"

typedef struct {
    Materials materials;
    Blueprint *blueprint; /* or NULL, and then `mistakes` says why and there is no paper */
    Diagnostics *mistakes;
    MockPaper *paper;
} MockDraw;

MockDraw *mock_draw_start(const LearnerSite *site, const char *blueprint_path, GError **error);
void mock_draw_free(MockDraw *draw); /* cancels what is left to do */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MockDraw, mock_draw_free)

char *mock_draw_trouble(const MockDraw *draw); /* why there will be no paper, or NULL */
