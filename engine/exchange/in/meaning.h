/* What the answers of an old question say of a run: "Compilation error", "It prints 5". */
#pragma once

#include "engine/exchange/in/old.h"
#include "engine/judge/trial.h"

/* Gives each answer its `outcome`, `output` or `otherwise`. Returns true if the key may be right
 * even though the run does not select it. */
bool meaning_read(OldQuestion *old, const Trial *trial);

/* Whether a choice other than "none of these" stands for this answer of a run. */
bool meaning_names(const OldQuestion *old, const char *answer);

/* Its text, with the white space that runkey's own exports draw put back. */
char *answer_undraw(const OldAnswer *answer);
