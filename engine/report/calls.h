#pragma once

#include "engine/judge/trial.h"
#include "engine/model/evidence.h"

/* The counts of calls, and the tree of them: with arguments and results if the trial has a trace.
 */
void calls_add(Evidence *evidence, const Trial *trial);
