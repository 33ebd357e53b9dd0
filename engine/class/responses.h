/* What the students handed in, matched to the papers that were set. A response sheet has a
 * `student` column, and a column for each question's number. Other columns are left alone. */
#pragma once

#include "engine/base/sheet.h"
#include "engine/paper/draw.h"
#include "engine/store/class_sitting.h"

/* A file that answers an exercise. */
typedef struct {
    char *path, *code; /* or NULL */
    bool doubtful;     /* it cannot be read, or it is not clear which file is the answer */
} HandedFile;

/* What one student handed in. As in exam boards' usage, it is called their script. */
typedef struct {
    const Paper *paper;
    const SheetRow *row; /* or NULL */
    HandedFile *files;   /* for each place on the paper; NULL if they have none */
    const Seat *seat;    /* NULL unless they started in a browser */
    bool doubtful; /* the student has another row too, or this one has too few or too many cells */
} Script;

typedef struct {
    const Draw *draw;
    Sheet *sheet;          /* or NULL */
    int *columns;          /* for each place on a paper */
    GArray *scripts;       /* Script, in the order of the sheet and then of the roster */
    GHashTable *places;    /* from a Paper to the place of its script, plus 1 */
    ClassSitting *sitting; /* or NULL */
    char *sitting_path;
} Responses;

Responses *responses_new(const Draw *draw); /* which it borrows */
void responses_free(Responses *responses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Responses, responses_free)

/* Takes the sheet, and fails for NULL.
 * Unknown and repeated students go into `diagnostics`, and the rest are still read. A sheet whose
 * columns are not the paper's is an error, but `with_files` an exercise needs none. */
bool responses_add_sheet(Responses *responses, Sheet *sheet, bool with_files,
                         Diagnostics *diagnostics, GError **error);
/* Adds the answers that were saved in browsers, if the papers' folder has any. Call it last: an
 * answer that the sheet or a file also gives, and differently, is an error and is not graded. */
bool responses_add_sitting(Responses *responses, const char *folder, Diagnostics *diagnostics,
                           GError **error);
Script *responses_find(const Responses *responses, const Paper *paper); /* or NULL */
Script *responses_script(Responses *responses, const Paper *paper);     /* added if there is none */
/* Call it once everything is read. Warns of students with no script, or only part of one. `source`
 * is the file or folder to name. */
void responses_name_gaps(const Responses *responses, const char *source, Diagnostics *diagnostics);

bool script_is_doubtful(const Script *script, unsigned place);
/* Whether it was saved in a browser, so that no typist or spreadsheet has had a hand in it. */
bool script_was_saved(const Script *script, unsigned place);
const char *responses_answer(const Responses *responses, const Script *script, unsigned place);
/* The file that an answer is in, and its line if that is the sheet. NULL if there is neither. */
const char *responses_source(const Responses *responses, const Script *script, unsigned place,
                             Position *at);
