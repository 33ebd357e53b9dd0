/* Which variants a solver keeps. Whoever chooses a variant for someone asks here first. */
#pragma once

#include "engine/judge/judge.h"

/* In place of a variant's number, where a solver keeps none. Its verdict says so. */
#define NO_VARIANT G_MAXUINT64

typedef struct {
    const Question *question;
    GArray *variants; /* guint64: distinct candidates, the best first, and at least one */
    unsigned wanted;
} Shortlist;

GArray *shortlists_new(void); /* Shortlist, and it frees the `variants` of each */

/* Leaves in each list the first `wanted` candidates that are kept. If they are too few, it goes on
 * through the other variants, in an order that follows from the last candidate, and up to a bound.
 * A list never ends up empty. A variant whose solver fails is kept, so that its fault is seen. Pass
 * many at once: their runs share the cores. */
bool judge_shortlist(Judge *judge, const Shortlist *lists, size_t count, GError **error);

/* The same result in fewer runs, where the first variant that each list keeps is judged next. Also
 * give it the questions that have only one variant, so that all the solvers are checked together.
 */
bool judge_shortlist_and_solve(Judge *judge, const Shortlist *lists, size_t count, GError **error);

/* A list of the first `wanted` variants that are kept, for judge_shortlist(). The caller frees its
 * `variants`. */
Shortlist shortlist_of_first(const Question *question, unsigned wanted);
bool judge_first_variant(Judge *judge, const Question *question, guint64 *variant, GError **error);
