/* A trace written out whole: as a table, and as JSON. */
#pragma once

#include "runner/trace/trace.h"

#include <stdio.h>

/* "n = 3", "p → heap 1" or "heap 1 freed", printable. NULL for a node that has nothing of its own
 * to say, such as a frame, a structure or an unset variable. */
char *trace_describe(const Trace *trace, size_t step, const char *id);

void trace_print_table(const Trace *trace, FILE *stream);
/* One step at a time, since the whole of it grows with steps times state. */
void trace_print_json(const Trace *trace, FILE *stream);
