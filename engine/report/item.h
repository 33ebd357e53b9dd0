/* Makes the Item of a verdict. Nothing else turns a run into a key for a learner. */
#pragma once

#include "engine/judge/judge.h"

/* The question ready to be asked, or NULL unless the verdict is ok and cross-checked. Fixed options
 * are in the author's order; distractors are in an order that follows from the id. */
Item *verdict_item(const Verdict *verdict);
