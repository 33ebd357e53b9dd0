/* Checks an old bank's keys against real runs. */
#pragma once

#include "engine/exchange/in/old.h"
#include "engine/judge/judge.h"
#include "engine/judge/trial.h"

/* Runs each question that has a program or a sample answer, and sets its `by_run` and its
 * `finding`. */
bool audit_bank(OldBank *bank, Judge *judge, GError **error);

/* Gives each answer its `outcome`, `output` or `otherwise`. Returns true if the key may be right
 * even though the run does not select it. */
bool meaning_read(OldQuestion *old, const Trial *trial);
/* Whether a choice other than "none of these" stands for this answer of a run. */
bool meaning_names(const OldQuestion *old, const char *answer);
