/* Verifying a bank's questions and writing them in another program's format. */
#pragma once

#include "engine/exchange/format.h"
#include "engine/exchange/notes.h"
#include "engine/judge/judge.h"
#include "engine/store/index.h"

enum { MOST_EXPORTED_VARIANTS = 100 };

typedef struct {
    const Format *format;
    const char *path;
    const char *title; /* or NULL */
    const Filter *filter;
    guint64 variants; /* of each question, at most */
} ExportRequest;

typedef struct {
    unsigned questions, variants;
} ExportTally;

/* Writes each question that is sound and that the format can hold, and adds a note for each that
 * is left out or changed. The file is not touched until all are judged, nor if none is written. */
bool export_bank(const ExportRequest *request, Index *index, Judge *judge, Notes *notes,
                 Diagnostics *warnings, ExportTally *tally, GError **error);
