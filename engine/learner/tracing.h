/* Records the trace of an item on a thread, so that the learner can give up waiting for it. */
#pragma once

#include "engine/trace/trace.h"

/* Opens a judge. Each trace needs its own, since a cancelled judge cannot be used again. */
typedef struct {
    Judge *(*open)(const void *data, bool shows_progress, GError **error);
    const void *data;
} JudgeMaker;

/* The response is copied. All else is borrowed until tracing_free(). */
typedef struct {
    const JudgeMaker *judges;
    const Item *item;
    const char *code; /* an edit of the item's code, or NULL */
    const char *response;
    Grade grade;        /* of the response */
    bool before_answer; /* of an exercise, whose hidden tests then stay hidden */
} TraceRequest;

typedef struct Tracing Tracing;

Tracing *tracing_start(TraceRequest request);
void tracing_free(Tracing *tracing); /* cancels what is left to do */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracing, tracing_free)

/* NULL if it is not ready in that time. Any failure is a trace with a reason. */
const Trace *tracing_wait(Tracing *tracing, unsigned milliseconds);
const TraceDeparture *tracing_departure(const Tracing *tracing); /* once it is ready */
