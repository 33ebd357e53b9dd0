/* Holding a recorded run to the key's run. */
#pragma once

#include "engine/judge/trial.h"
#include "runner/trace/trace.h"

bool outcome_can_be_traced(Outcome outcome);

/* The trace, with the key's fault on its last step; or one that says how the two runs differ. */
Trace *trace_agreeing_with(const Trial *key, const Observation *recorded);
