/* Records the traces that evidence uses: for a tree of calls, and for the table of values shown
 * when a question has no explanation. Each function records in one batch, and sets `trace` in the
 * trials. If a recording fails, its trial has no trace, and the evidence leaves that part out. */
#pragma once

#include "engine/judge/judge.h"

/* Call this before verdict_item(), unless only the key is wanted. */
void trace_verdicts(Judge *judge, Verdict *const *verdicts, size_t count);

/* For a program that is not part of a question. */
void trace_calls_of(Judge *judge, Trial *trial);
