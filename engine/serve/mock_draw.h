/* Draws a mock's paper on a thread, so that the browser can show how far it has come. */
#pragma once

#include "engine/model/blueprint.h"
#include "engine/serve/learner_site.h"

#include <stdatomic.h>

typedef struct {
    Blueprint *blueprint;
    Materials materials;
    atomic_size_t done, total; /* the runs of the batch that is being judged */
    atomic_bool ended;

    /* Once it has ended, one of these is set. */
    Exam *exam;
    char *trouble;

    GThread *thread;
} MockDraw;

MockDraw *mock_draw_start(const LearnerSite *site, const char *blueprint_path, GError **error);
void mock_draw_free(MockDraw *draw); /* cancels what is left to do */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MockDraw, mock_draw_free)
