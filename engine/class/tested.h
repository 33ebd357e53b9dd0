/* The runs of a class's code against the frozen tests. They are made once, in one batch, and stay
 * valid after any regrading. */
#pragma once

#include "engine/class/responses.h"
#include "engine/judge/grader.h"

typedef struct TestedCode TestedCode;

bool draw_takes_code(const Draw *draw);

/* It borrows the responses. The judge may be NULL if no question takes code. */
TestedCode *tested_code_new(const Responses *responses, Judge *judge);
void tested_code_free(TestedCode *tested);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestedCode, tested_code_free)

/* NULL for an answer that is not code, or is empty or doubtful. */
const Assessment *tested_code_assessment(const TestedCode *tested, const Script *script,
                                         unsigned place);
/* Why this machine can grade no answer to one of the draw's items; or NULL. */
const char *tested_code_obstacle(const TestedCode *tested, unsigned item);

/* The `tests` block of an assessment's evidence, and its array with a row for each test. Both are
 * NULL if `run` is NULL or no test was run. */
const json_t *tested_block(const Assessment *run);
const json_t *tested_rows(const Assessment *run);
/* Why the test of that row fails. For NULL, why the first does, or why none was tried. */
const char *tested_fault(const Assessment *run, const json_t *row);
