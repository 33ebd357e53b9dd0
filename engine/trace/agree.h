/* Checks that a recorded run agrees with the run that gave the key. */
#pragma once

#include "engine/judge/trial.h"
#include "runner/trace/trace.h"

/* The trial that records a key's program, or NULL if the key's run leaves nothing to trace. */
Trial *trial_to_record(const Trial *key);

/* The trace, with the key's fault on its last step; or one that says how the two runs differ. */
Trace *trace_agreeing_with(const Trial *key, const Observation *recorded);
