/* Which columns of a roster or a response sheet tell who a student is. */
#pragma once

#include "engine/base/sheet.h"

/* What the user chose. Each may be NULL. */
typedef struct {
    SheetSource source;
    const char *id;
    const char *const *names; /* the parts of a name, in order */
} ColumnChoice;

/* The sheet's key column is that of the ids, and the extra rows that Canvas adds are removed. It is
 * an error if two columns are equally likely to hold the ids. */
Sheet *columns_load(const char *path, const ColumnChoice *choice, GError **error);
/* The columns, as int, that make up a name. There may be none. */
GArray *columns_of_name(const Sheet *sheet, const ColumnChoice *choice, GError **error);

bool heading_is_id(const char *heading);
/* Whether these are the headings that Canvas's gradebook exports. */
bool headings_are_canvas(const char *const *headings);
