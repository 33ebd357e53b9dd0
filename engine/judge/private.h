/* The judge's own state. A case goes through its files in this order:
 *
 *   lint.c     is it fit to run?
 *   cases.c    which trials does it need?
 *   runs.c     get their observations, from the cache or the runner
 *   trial.c    can each observation be relied on?
 *   decide.c   what is the answer, and what is the key? */
#pragma once

#include "engine/judge/judge.h"

struct Judge {
    JudgeSettings settings; /* its folders are only borrowed */
    Runner *runner;
    Cache *cache; /* NULL for no_cache */
    int cancelled;
    Stage stage;
};

void judge_report_progress(const Judge *judge, size_t done, size_t total);

/* How many times the text that a mutant replaces occurs in the code. */
unsigned mutant_places(const Option *mutant, const char *code);
