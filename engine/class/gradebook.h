/* The marks that a class's answers earn, by the frozen record and the regrading decisions. */
#pragma once

#include "engine/class/decisions.h"
#include "engine/class/frozen.h"
#include "engine/class/tested.h"

/* One answer of one student. */
typedef struct {
    Assessment assessment; /* after regrading, though giving marks to all leaves it alone */
    guint32 chosen;        /* among the item's own choices, before their shuffle */
    const Assessment *run; /* of code that was tested, with the evidence; or NULL */
    const Decision *given; /* the decision that set these marks by hand, or NULL */
    bool dropped;
    bool open; /* it counts towards the total, but has no marks yet */
    Fraction earned;
} Mark;

typedef enum {
    SCRIPT_GRADED,
    SCRIPT_BLANK,    /* every answer is blank, as for someone absent */
    SCRIPT_UNGRADED, /* some answer has no marks yet, so there is no total */
} ScriptStatus;
extern const char *const script_status_names[];

typedef struct {
    const Script *script;
    ScriptStatus status;
    Fraction total, out_of;
    GArray *marks; /* Mark, for each place on the paper */
} MarkedScript;

typedef struct {
    const Frozen *frozen;
    const Responses *responses;
    GArray *rulings; /* Ruling, for each item */
    GArray *results; /* MarkedScript, for each script */
} Gradebook;

/* Gives a script to each student who has marks from a person, but handed in nothing else. */
void responses_add_marked(Responses *responses, const GPtrArray *decisions);

/* An unreadable answer counts as `unreadable`: wrong, blank, or left open as GRADE_UNREADABLE. In
 * any case it is reported in `diagnostics`. The gradebook borrows all that it is given. */
Gradebook *gradebook_new(const Frozen *frozen, const Responses *responses, const TestedCode *tested,
                         const GPtrArray *decisions, Grade unreadable, Diagnostics *diagnostics);
void gradebook_free(Gradebook *gradebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gradebook, gradebook_free)

/* NULL if the student handed in nothing. */
const MarkedScript *gradebook_script(const Gradebook *gradebook, const Paper *paper);

/* The item's own choices that letters on a paper name. False if they are unreadable. */
bool slot_read_letters(const Slot *slot, const Item *item, const char *letters, guint32 *chosen);
