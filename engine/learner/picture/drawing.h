/* Text placed by row and column, from 0. Small drawings are pasted into larger ones, and the arrows
 * find their way round the text only when all of it has its place. */
#pragma once

#include "engine/markup/styled.h"

typedef struct {
    int row, column, rows, columns;
} Rectangle;

typedef enum { WAY_RIGHT, WAY_DOWN, WAY_LEFT, WAY_UP, WAY_COUNT } Way;

/* Sets of the ways in which an arrow may be heading when it arrives. */
enum {
    SIDEWAYS = 1 << WAY_RIGHT | 1 << WAY_LEFT,
    UPRIGHT = 1 << WAY_DOWN | 1 << WAY_UP,
    ANY_WAY = SIDEWAYS | UPRIGHT,
};

typedef enum {
    ANCHOR_TAIL,  /* an arrow starts here, for the head that has the same key */
    ANCHOR_HEAD,  /* arrows end beside this */
    ANCHOR_FRAME, /* the call that is running */
    ANCHOR_CHANGE,
} AnchorKind;

typedef struct {
    AnchorKind kind;
    Rectangle area;
    const void *key;
    unsigned ways;    /* of a head */
    Style style;      /* of a tail's arrow */
    const char *from; /* printed as "from → to" if the arrow has no route; borrowed */
    const char *to;
} Anchor;

typedef struct {
    int row, column;
    char *text;
    Style style;
    bool is_border; /* an arrow from within may pass out through it */
} Stroke;

typedef struct {
    GArray *strokes, *anchors;
    int rows, columns;
} Drawing;

Drawing *drawing_new(void);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* These return the column after what they put. Text is made printable, and kept to one line. */
int drawing_put(Drawing *drawing, int row, int column, const char *text, Style style);
/* Fills a gap with spaces, so that no arrow passes through it. */
int drawing_pad(Drawing *drawing, int row, int column, int end);
int drawing_put_border(Drawing *drawing, int row, int column, const char *text, int count,
                       Style style);
int drawing_paste(Drawing *drawing, int row, int column, Drawing *part); /* frees the part */

void drawing_anchor(Drawing *drawing, Anchor anchor);
unsigned drawing_count(const Drawing *drawing, AnchorKind kind);
Rectangle drawing_find(const Drawing *drawing, AnchorKind kind); /* the last one; or all zero */

/* The drawing with its arrows, which may use up to `width` columns, or a few more than it has. */
Styled *drawing_render(const Drawing *drawing, int width);
