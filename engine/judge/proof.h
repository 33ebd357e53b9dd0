/* Proves an exercise. Its solution runs first, and gives each test its expected result. Its other
 * answers are then checked against those: the options, the starter and each of `wrong`. */
#pragma once

#include "engine/judge/judge.h"

void proof_plan(Verdict *verdict); /* makes the submission of its solution */
/* Each passes over a verdict that is not of an exercise, or has failed. The first is for once the
 * solutions have been tried, and the second warns of mutants that pass. */
bool judge_prove_exercises(Judge *judge, const GPtrArray *verdicts, GError **error);
bool judge_try_mutants(Judge *judge, Verdict *const *verdicts, size_t count, GError **error);

/* In proof_faults.c. Refuses the verdict, with errors on the lines of the question's file. */
bool proof_fail_test(Verdict *verdict, unsigned test);
void proof_add_doubts(Verdict *verdict);
Position proof_locate(Position start, unsigned line); /* a line of the text that starts there */
