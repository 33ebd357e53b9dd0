/* One program under several builds, side by side. */
#pragma once

#include "engine/judge/trial.h"
#include "engine/model/evidence.h"

/* Adds a table of the counts and lines that differ, with one column for each trial, after the
 * sentence `intro`. Returns false, and adds nothing, if none does. */
bool contrast_add(Evidence *evidence, const char *intro, const GPtrArray *trials,
                  const char *const *headings);
