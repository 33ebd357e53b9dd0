/* What `grade`, `regrade` and `analyse` start from: the arguments DIR and RESPONSES.csv, read. */
#pragma once

#include "engine/class/gradebook.h"
#include "engine/cli/cli.h"

#define UNREADABLE_FLAG                                                                            \
    { "unreadable", 0, "AS", "Count an unreadable answer as `wrong` or as `blank`" }

typedef struct {
    Frozen *frozen;
    GPtrArray *decisions; /* Decision */
    Responses *responses;
    Grade unreadable;
    Diagnostics *diagnostics;
} Grading;

Grading *grading_open(const Call *call, GError **error);
void grading_free(Grading *grading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grading, grading_free)

/* Marks the sheet by the decisions as they stand, and adds to the diagnostics. */
Gradebook *grading_mark(const Grading *grading);

/* With --json, prints `result`, which it takes, and the diagnostics in it. Otherwise `result` is
 * NULL, and the diagnostics go to standard error. */
ExitStatus grading_finish(const Grading *grading, json_t *result);
