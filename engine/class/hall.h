/* A class's exam while it is served: each student's clock and answers. Any thread may call any
 * function.
 *
 * A change is made in memory, and then written with all those that came meanwhile, in one commit.
 * A function that can fail returns only when its change, and all that it shows, is on the disk. */
#pragma once

#include "engine/class/frozen.h"
#include "engine/store/class_sitting.h"

typedef struct Hall Hall;

/* Opens the sitting in the papers' folder, or makes a closed one. It borrows the record. A folder
 * has one hall at a time. */
Hall *hall_open(const char *folder, const Frozen *frozen, Clock clock, GError **error);
void hall_free(Hall *hall);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hall, hall_free)

const Paper *hall_paper(const Hall *hall, const char *student); /* or NULL */

/* ---- The instructor ------------------------------------------------------------------------- */

HallPhase hall_phase(Hall *hall);
/* Closing stops everyone, but not their clocks: those with time left go on if it is opened again.
 * A change that the rules forbid is a RUNKEY_ERROR_USAGE, with a message to show. */
bool hall_set_phase(Hall *hall, HallPhase phase, GError **error);
/* Sets the total extra time, so that a repeated request does not add to it. It may be given before
 * they start, or after their time ran out. */
bool hall_set_extra(Hall *hall, const Paper *paper, unsigned minutes, GError **error);
/* Takes back a submission that was made by mistake. The clock has run meanwhile. */
bool hall_resume(Hall *hall, const Paper *paper, GError **error);

typedef enum { SEAT_WAITING, SEAT_READY, SEAT_WRITING, SEAT_SUBMITTED, SEAT_OVER } SeatStatus;
/* "waiting" for the sitting to open, "ready" to start, "writing", "submitted", and "over" if their
 * time ran out or the sitting is closed. */
extern const char *const seat_status_names[];
SeatStatus seat_status(const Seat *seat, HallPhase phase, gint64 now);

/* Times are in milliseconds. */
typedef struct {
    HallPhase phase;
    SeatStatus status;
    gint64 now, started, seen; /* since 1970; 0 for never */
    gint64 left, extra;        /* before they start, `left` is all that they will have */
    unsigned answered;
} SeatSummary;

SeatSummary hall_summary(Hall *hall, const Paper *paper);

/* ---- A student ------------------------------------------------------------------------------ */

/* Each of these notes that the student was seen. One that the seat's status forbids does nothing,
 * and is no error. */
bool hall_start(Hall *hall, const Paper *paper, GError **error);
bool hall_submit(Hall *hall, const Paper *paper, GError **error);
bool hall_visit(Hall *hall, const Paper *paper, unsigned place, SeatAnswer *held, GError **error);
/* A copy of their answers, for each place; NULL on an error. */
GArray *hall_answers(Hall *hall, const Paper *paper, GError **error); /* SeatAnswer */

typedef enum { SAVE_KEPT, SAVE_CONFLICT, SAVE_REFUSED } SaveOutcome;

/* `sent->revision` is the last that its tab knew of. If another tab has changed the answer since,
 * that is a conflict. Where `held` is changed, its revision goes up. */
SaveOutcome seat_answer_take(SeatAnswer *held, const SeatAnswer *sent, bool writing);
/* Saves by that rule. `held` gets a copy of the answer as it then stands. */
bool hall_save(Hall *hall, const Paper *paper, unsigned place, const SeatAnswer *sent,
               SaveOutcome *outcome, SeatAnswer *held, GError **error);
