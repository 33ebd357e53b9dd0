/* What `serve DIR` serves: the `site` of each of its requests, and its routes. */
#pragma once

#include "engine/class/frozen.h"
#include "engine/serve/links.h"

typedef struct {
    const char *folder;
    const Frozen *frozen;                /* a request's `student` is a place in its papers */
    const struct Typesetter *typesetter; /* with no steppers */
    struct Hall *hall;
    struct TestQueue *tests;
    struct Desk *desk;
    Links *links;
    struct MockSeat *mock; /* for the learner's own exam, which needs only this and `tests` */
} Site;

/* Each ends in a row with no method. */
extern const Route student_api_routes[], student_page_routes[], desk_routes[];
