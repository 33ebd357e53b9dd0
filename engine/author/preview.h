/* A question for its author: as a learner will see it, and then all that lies behind it. */
#pragma once

#include "engine/judge/judge.h"

/* Each Verdict is of a variant of one question. The first is shown whole, and the rest by their
 * answers. */
void preview_add(GString *markdown, const GPtrArray *verdicts, guint64 variants);
