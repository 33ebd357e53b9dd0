/* For whoever is handed a judge, and shows its progress somewhere other than the terminal. */
#pragma once

#include "engine/judge/judge.h"

/* Replaces the `progress` of its settings. Call it while the judge is idle. */
void judge_set_progress(Judge *judge, void (*progress)(size_t, size_t, void *), void *data);
