/* Draws the paper of a mock exam, for the terminal and the browser alike. */
#pragma once

#include "engine/learner/sitting.h"

/* An exam that is not yet begun. With no `seed` it is drawn at random, and avoids what was answered
 * in the last week. With one, it does not depend on who sits it. */
Exam *mock_paper_draw(const Blueprint *blueprint, Index *index, Record *record, Judge *judge,
                      const guint64 *seed, Diagnostics *diagnostics, GError **error);
/* Markdown for its cover: the blueprint's instructions, and what a mock leaves out. */
char *mock_paper_instructions(const Blueprint *blueprint, const Index *index);
