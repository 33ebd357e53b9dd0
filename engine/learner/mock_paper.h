/* Draws the paper of a mock exam, for the terminal and the browser alike. */
#pragma once

#include "engine/learner/sitting.h"

/* A new exam, not yet started. With no `seed` it is drawn at random, and avoids the questions
 * answered in the last week. With a seed, every learner gets the same paper. */
Exam *mock_paper_draw(const Blueprint *blueprint, Index *index, Record *record, Judge *judge,
                      const guint64 *seed, Diagnostics *diagnostics, GError **error);
/* Markdown for its cover: the blueprint's instructions, and what a mock leaves out. */
char *mock_paper_instructions(const Blueprint *blueprint, const Index *index);
