/* The tracer of C and C++: what its files share. */
#pragma once

#include "runner/sandbox/warden/step/lines.h"
#include "runner/sandbox/warden/step/program.h"

/* What the stepper knows of a frame, beside its StackFrame. */
typedef struct {
    const Function *function;
    guint64 return_address;
} Callee;

typedef struct {
    Program program; /* first, so that a Program * can be cast to a Stepper * */
    Lines lines;
    void *values;
    GArray *callees; /* Callee, one for each frame */
    unsigned calls, steps;
    bool ended;
    bool only_finds_fault; /* it records nothing, and changes no memory */
    bool at_line;          /* the last step was of the line that is running */

    const Site *stretch; /* a site of the stretch whose breakpoints are cleared, or NULL */
    guint64 awaited;     /* the innermost frame's return address, or 0 */

    guint64 log;         /* the address of the shim's BlockLog */
    guint64 events;      /* how many of its events have been read */
    GHashTable *numbers; /* of the blocks, by address */

    guint8 fill[4];
    bool needs_second_run;  /* something that was called unset may have been a real value */
    GArray *findings;       /* of the first run, for the second */
    GHashTable *lookalikes; /* the real values that now look like the second run's fill */
    unsigned next_finding;

    GHashTable *visits; /* to each line of each frame */
} Stepper;

/* ---- unset.c --------------------------------------------------------------------------------- */

void unset_begin(Stepper *stepper);
void unset_fill(Stepper *stepper, guint64 address, guint64 size);
void unset_before_step(Stepper *stepper);
void unset_end(Stepper *stepper);

/* ---- faults.c -------------------------------------------------------------------------------- */

/* These take the innermost frame. */
void faults_count_visit(Stepper *stepper, const StackFrame *frame);
GBytes *faults_describe_moment(const Stepper *stepper, const StackFrame *frame);
bool faults_is_due(const Stepper *stepper, const StackFrame *frame);

/* ---- blocks.c -------------------------------------------------------------------------------- */

void blocks_start(Stepper *stepper);
void blocks_stop(Stepper *stepper);
/* Takes in what was allocated and freed since the last stop. False if the shim lost count. */
bool blocks_update(Stepper *stepper, unsigned line);
size_t blocks_buffered_output(const Stepper *stepper);
