/* One step of a trace, to fill a screen:
 *
 *     code   │ picture
 *     output │
 *     what is to be said of this step */
#pragma once

#include "engine/markup/styled.h"
#include "engine/trace/trace.h"

typedef struct {
    int top, left;
} Scroll;

typedef struct {
    const Trace *trace;
    const TraceDeparture *departure; /* or NULL */
    size_t step;
    bool follows; /* until the next scroll, the line and the change are kept in view */
    bool on_code; /* the code has all the width that it needs */
    Scroll code, picture;
} StepView;

/* Adds exactly so many rows, and settles the view's scrolls. */
void step_add_screen(Styled *lines, StepView *view, int width, int rows);
