/* The roster or the response sheet of a call. Standard error tells which columns were taken, unless
 * they are runkey's own. */
#pragma once

#include "engine/class/roster.h"
#include "engine/cli/cli.h"

// clang-format off
#define SHEET_FLAGS \
    {"id-column", 0, "HEADING", "The column of the students' ids"}, \
    {"worksheet", 0, "NAME", "The worksheet to read in an .xlsx"}, \
    {"encoding", 0, "NAME", "The encoding of a CSV file that is not Unicode, such as windows-1252"}
#define ROSTER_FLAGS \
    {"name-column", 0, "HEADING…", "The column of names; repeat for first and last names"}, \
    SHEET_FLAGS
// clang-format on

Roster *call_roster(const Call *call, Diagnostics *diagnostics, GError **error);
Sheet *call_response_sheet(const Call *call, const char *path, const json_t *roster,
                           GError **error);
