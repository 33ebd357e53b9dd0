/* The folder that `paper` writes:
 *
 *   papers/ID.html      each student's paper, with no trace of the key
 *   all-papers.html     all of those, to print at once
 *   sets/A.html         with sets, in place of papers/: a paper to copy
 *   answer-sheets.html  with sets, in place of all-papers.html
 *   rooms/ROOM.html     with rooms, in place of either of those long pages
 *   solutions/ID.html   each student's paper, worked
 *   key.csv             student,number,id,answer
 *   responses.csv       an empty response sheet, and responses.xlsx likewise
 *   record.json         the frozen record */
#pragma once

#include "engine/class/frozen.h"

/* The folder appears whole or not at all. */
bool papers_write(const Frozen *frozen, const char *folder, Judge *judge, GError **error);
/* Replaces key.csv and the solutions with ones that follow the rulings, each file whole or not at
 * all. */
bool papers_rewrite_keys(const Frozen *frozen, const GArray *rulings, const char *folder,
                         Judge *judge, GError **error);
/* The name of what to print for the whole class: one long page, or the folder of rooms. */
const char *papers_to_print(const Frozen *frozen);
