/* A response sheet, matched to the papers that were set: a `student` column, and a column for each
 * question's number. Other columns are left alone. */
#pragma once

#include "engine/base/sheet.h"
#include "engine/paper/draw.h"

/* What one student handed in. */
typedef struct {
    const Paper *paper;
    const SheetRow *row;
    bool doubtful; /* the student has another row too, or this one's cells are out of line */
} Script;

typedef struct {
    Sheet *sheet;
    int *columns;    /* for each place on a paper */
    GArray *scripts; /* Script, in the order of the sheet */
} Responses;

/* Unknown, repeated and absent students go into `diagnostics`, and the rest are still read. A sheet
 * whose columns are not the paper's is an error. It borrows the draw. */
Responses *responses_load(const char *path, const Draw *draw, Diagnostics *diagnostics,
                          GError **error);
void responses_free(Responses *responses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Responses, responses_free)

const char *responses_cell(const Responses *responses, const Script *script, unsigned place);
