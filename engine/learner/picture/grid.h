/* A drawing as one square for each column of each row. */
#pragma once

#include "engine/learner/picture/drawing.h"

typedef struct {
    const Stroke *stroke; /* NULL where there is no text */
    const char *text;     /* one character within the stroke; NULL for a wide one's second half */

    const Anchor *arrow; /* the tail of the arrow that passes */
    guint8 joins;        /* the ways in which its line leaves the square, a bit each */
    guint8 tip;          /* the way that its head points, plus one; or 0 */
    guint8 extra_cost;   /* what it costs to pass where another arrow may have to start or end */
} Square;

typedef struct {
    Square *squares;
    int rows, columns;
} Canvas;

/* Draws an arrow for each tail, and returns the tails, as Anchor, whose arrows found no way. */
GPtrArray *grid_add_arrows(Canvas *grid, const GArray *anchors);
