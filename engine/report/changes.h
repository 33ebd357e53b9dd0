#pragma once

#include "engine/model/evidence.h"
#include "runner/trace/trace.h"

/* A short table of the values that each variable took. Adds nothing if none was set. */
void changes_add(Evidence *evidence, const Trace *trace);
