/* The judge's own state. A case goes through its files in this order:
 *
 *   solution.c what does its solver put in it?
 *   lint.c     can it be run?
 *   cases.c    which trials does it need?
 *   runs.c     get their observations, from the cache or the runner
 *   trial.c    can each observation be relied on?
 *   proof.c    for an exercise: what must an answer print, and do the wrong ones fail?
 *   decide.c   what is the answer, and what is the key? */
#pragma once

#include "engine/judge/judge.h"

struct Judge {
    JudgeSettings settings; /* its folders are only borrowed */
    Runner *runner;
    Cache *cache;            /* NULL for no_cache */
    GHashTable *solver_runs; /* packed, by digest: those that this judge itself has just made */
    size_t solver_bytes;
    int cancelled;
    Stage stage;
};

void judge_report_progress(const Judge *judge, size_t done, size_t total);

/* As judge_try(), and each run is remembered, so that the search for a variant, the verdict on it
 * and each of its parts share one. */
bool judge_try_solvers(Judge *judge, const GPtrArray *trials, bool quick, GError **error);
bool shortlist_fail_empty(Verdict *verdict, const Question *original); /* for NO_VARIANT */

/* judge_lint() for a variant that has its solver's members in it, or has no solver. */
void judge_lint_variant(const Judge *judge, const Question *question, Diagnostics *diagnostics);

/* How many times the text that a mutant replaces occurs in the code. */
unsigned mutant_places(const Option *mutant, const char *code);
