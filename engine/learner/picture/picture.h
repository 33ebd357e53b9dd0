/* One state of a trace as a picture: the statics, the stack and the heap, with an arrow for each
 * pointer. What has just changed is in reverse video. */
#pragma once

#include "engine/learner/picture/drawing.h"

#include <jansson.h>

typedef struct {
    Styled *lines;           /* the caller frees them */
    Rectangle frame, change; /* the running call, and something that changed; or all zero */
} Picture;

/* It tries to fit the room, by folding calls and using smaller boxes, but may be larger. */
Picture picture_draw(const json_t *state, int width, int height);
