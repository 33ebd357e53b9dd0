/* What happened at a step of a trace, in words. */
#pragma once

#include "engine/markup/styled.h"
#include "engine/trace/trace.h"

/* One line: "Line 7: n 2 → 3, p → heap 1". */
void step_add_summary(Styled *line, const Trace *trace, size_t step);
/* The fault, the cut, the notes and the departure, each at the step that it is about. */
void step_add_remarks(Styled *lines, unsigned width, const Trace *trace, size_t step,
                      const TraceDeparture *departure);
/* The name of a variable that changed at the step, or NULL. */
char *step_changed_name(const Trace *trace, size_t step);
