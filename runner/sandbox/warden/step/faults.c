/* Stopping at undefined behaviour, which the traced build runs straight through.
 *
 * A sanitized build is stepped first, with nothing recorded, and tells where it was when it died.
 * The two builds differ in their addresses and a little in their steps, so that moment is put in
 * terms which they share. If the traced build never comes to it, no fault is claimed. */
#include "runner/sandbox/warden/step/stepper.h"

#include <string.h>

/* A statement of several lines comes to each more than once, but a new pass takes a jump back. */
typedef struct {
    guint64 pc;
    unsigned pass, arrival;
} Visit;

typedef struct {
    unsigned calls; /* so far, in the whole run */
    unsigned frame, line, pass, arrival;
} Moment;

static Visit *visit_of(const Stepper *stepper, const StackFrame *frame) {
    void *key = GSIZE_TO_POINTER((guint64)frame->serial << 32 | frame->line);
    Visit *visit = g_hash_table_lookup(stepper->visits, key);
    if (!visit)
        g_hash_table_insert(stepper->visits, key, visit = g_new0(Visit, 1));
    return visit;
}

void faults_count_visit(Stepper *stepper, const StackFrame *frame) {
    Visit *visit = visit_of(stepper, frame);
    bool again = frame->pc <= visit->pc;
    *visit = (Visit){frame->pc, visit->pass + again, again ? 1 : visit->arrival + 1};
}

static Moment moment_of(const Stepper *stepper, const StackFrame *frame) {
    const Visit *visit = visit_of(stepper, frame);
    return (Moment){stepper->calls, frame->serial, frame->line, visit->pass, visit->arrival};
}

GBytes *faults_describe_moment(const Stepper *stepper, const StackFrame *frame) {
    Moment now = moment_of(stepper, frame);
    return g_bytes_new(&now, sizeof now);
}

bool faults_is_due(const Stepper *stepper, const StackFrame *frame) {
    GBytes *fault = stepper->program.debuggee->fault;
    if (!fault || !frame || g_bytes_get_size(fault) != sizeof(Moment))
        return false;
    Moment now = moment_of(stepper, frame);
    return memcmp(&now, g_bytes_get_data(fault, NULL), sizeof now) == 0;
}
