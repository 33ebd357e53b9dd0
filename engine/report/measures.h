/* What a trial measured, as the rows and blocks that evidence and `run --json` share. */
#pragma once

#include "engine/judge/trial.h"
#include "engine/model/evidence.h"

/* {of, each count by its ask's name, storage?, nanoseconds?} for each entry of `of`, or for main.
 */
json_t *measures_rows(const Trial *trial);
/* {file?, line?, code?, text, allocs?, bytes?} for each line that allocated, or that the compiler
 * reports. For Go's counts these are the rows of escapes_site_rows(). */
json_t *measures_allocation_rows(const Trial *trial);

void measures_add_counts(Evidence *evidence, const Trial *trial); /* the table of those rows */

/* One for each family of asks that measures something. */
void measures_add_heap(Evidence *evidence, const Trial *trial);
void measures_add_storage(Evidence *evidence, const Trial *trial);
void measures_add_escapes(Evidence *evidence, const Trial *trial);
