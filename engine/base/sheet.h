/* CSV and .xlsx as spreadsheets save and open them.
 *
 * CSV may have a BOM, any line ends, commas, semicolons, tabs or bars, a `sep=`
 * line, empty rows and a title above its header. What sheet_add_row() writes reads back the same.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { LARGEST_SHEET_MIB = 32, MOST_SHEET_ROWS = 100000, MOST_SHEET_CELLS = 2000000 };

typedef struct {
    unsigned line;  /* where the row starts, from 1 */
    unsigned count; /* of cells, up to the last that holds something */
    unsigned width; /* the same with the empty ones after it */
    GStrv cells;    /* white space around a cell is dropped, unless it is within quotes */
} SheetRow;

typedef struct {
    char *file;
    char separator;
    SheetRow *header;
    int key_column;  /* that of the heading by which the header was known */
    GPtrArray *rows; /* SheetRow: those below the header that hold something */
} Sheet;

/* What a file does not say of itself. Each may be NULL. */
typedef struct {
    const char *encoding;  /* of text with no byte order mark, if it is not UTF-8 */
    const char *worksheet; /* of a workbook, if several have the header */
} SheetSource;

/* The header is the first row that has a cell named in `headings`, which ends in NULL. A sheet
 * with no such row, or one that cannot be parsed, is a RUNKEY_ERROR_FAULTY that names the place. */
Sheet *sheet_load(const char *path, const char *const *headings, GError **error);
/* The same, but a sheet with no such row has NULL for its header. */
Sheet *sheet_open(const char *path, const SheetSource *source, const char *const *headings,
                  GError **error);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* Whatever the letter case, spaces and light punctuation: `Roll No.` is `roll_no`. */
bool sheet_is_named(const char *cell, const char *name);
/* The first column of that name, or -1. */
int sheet_column(const Sheet *sheet, const char *name);
/* "" for a column that the row does not reach, and for -1. */
const char *sheet_cell(const SheetRow *row, int column);

/* Adds a line; `cells` ends in NULL. A cell that a spreadsheet would take for a formula gets a
 * leading apostrophe, which reading drops. A number stays a number. A control character that a
 * terminal would obey is spelt out. */
void sheet_add_row(GString *csv, const char *const *cells);
