/* Trying what runkey does beyond running a program: traces, solvers, figures and the like. */
#pragma once

#include "engine/judge/checkup.h"

/* A Checkup for each. Cross-checks that could not start are added to `skipped_checks`. */
GPtrArray *features_check(Judge *judge, GPtrArray *skipped_checks);
