/* Draws the paper of a mock exam on a thread, so that the terminal or the browser can show its
 * cover meanwhile. */
#pragma once

#include "engine/learner/sitting.h"

#include <stdatomic.h>

typedef struct {
    /* Borrowed. The index and the judge are the thread's until it has ended. */
    const Blueprint *blueprint;
    Index *index;
    Judge *judge;

    char *instructions;        /* Markdown: the blueprint's, and what a mock leaves out */
    Exam *outline;             /* only for the cover; NULL if the bank cannot fill the blueprint */
    atomic_size_t done, total; /* the runs of the current round */
    atomic_bool ended;

    /* Once it has ended, there is an exam that is not yet begun, or an error. */
    Exam *exam;
    GError *error;
    Diagnostics *diagnostics;

    DrawSettings settings;
    GThread *thread;
} MockPaper;

/* With no `seed` the paper is drawn at random, and avoids what was answered in the last week. With
 * a seed, every learner gets the same paper. */
MockPaper *mock_paper_start(const Blueprint *blueprint, Index *index, Record *record, Judge *judge,
                            const guint64 *seed, GError **error);
void mock_paper_free(MockPaper *paper); /* cancels what is left to do */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MockPaper, mock_paper_free)

bool mock_paper_is_ready(const MockPaper *paper);
bool mock_paper_has_failed(const MockPaper *paper);
/* What its cover describes: the exam once it is ready, and until then the outline. */
const Exam *mock_paper_cover(const MockPaper *paper);
char *mock_paper_progress(const MockPaper *paper); /* in words */
