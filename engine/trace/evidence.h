/* The traces that evidence draws on: for a tree of calls, and for the table of values that stands
 * in for an explanation. Each of these records in one batch, and sets `trace` in the trials. They
 * cannot fail: a trial is then left with no trace, and its evidence does without. */
#pragma once

#include "engine/judge/judge.h"

/* Call this before verdict_item(), unless only the key is wanted. */
void trace_verdicts(Judge *judge, Verdict *const *verdicts, size_t count);

/* For a program that is no question's. */
void trace_calls_of(Judge *judge, Trial *trial);
