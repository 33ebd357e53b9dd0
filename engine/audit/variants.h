/* What the variants of one question show when taken together. Each list has a Verdict for each. */
#pragma once

#include "engine/judge/judge.h"

/* Adds what `verify` would warn of, each thing once. */
void variants_warn(Diagnostics *diagnostics, const GPtrArray *verdicts);

/* A variant whose distractors coincide has fewer choices, and is easier to guess. This takes out of
 * the list each sound variant that has not as many choices as most have, and warns of that. */
void variants_keep_even(Diagnostics *diagnostics, GPtrArray *verdicts);
