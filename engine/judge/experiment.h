/* An experiment is a program outside any question, and all the trials worth making of it. */
#pragma once

#include "engine/judge/judge.h"

/* One of a language's policies, and the program under each of its values. */
typedef struct {
    const char *name; /* "storage" */
    const char *const *values;
    GPtrArray *trials;
} Comparison;

typedef struct {
    Trial *asked;     /* the program, as it was given */
    Trial *counted;   /* its allocations, if its output was asked and its language has any */
    Trial *uninlined; /* the counts or escapes with inlining off, or NULL */
    /* `asked` and `counted` under each compiler, from the first. */
    GPtrArray *asked_by_compiler, *counted_by_compiler;
    GArray *comparisons; /* Comparison, for each policy that the program's flags leave open */
    GPtrArray *trials, *programs; /* own all of these */
} Experiment;

/* Borrows the program, which has passed judge_lint_program(). `compilers` may be NULL. Unless the
 * program settles that, it is built with inlining, as its owner would build it. */
Experiment *judge_experiment(Judge *judge, const Program *program, const char *const *compilers,
                             GError **error);
const Trial *experiment_measured(const Experiment *experiment); /* `counted`, or else `asked` */
void experiment_free(Experiment *experiment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Experiment, experiment_free)
