/* The file in which a class's sitting is kept: its phase, each student's clock, and the answers. */
#pragma once

#include "engine/base/moment.h"
#include "engine/store/db.h"

#define SITTING_FILE "sitting.db"

/* The file stores these numbers. A sitting that was never opened is waiting. */
typedef enum { HALL_WAITING, HALL_OPEN, HALL_CLOSED, HALL_RELEASED } HallPhase;
extern const char *const hall_phase_names[]; /* "waiting", "open", "closed", "released", NULL */

/* Times are in milliseconds since 1970, and 0 for never. */
typedef struct {
    gint64 started, deadline, submitted, seen;
    gint64 extra; /* the time that was added to the allowance, which `deadline` includes */
} SeatTimes;

typedef struct {
    char *text; /* as it was typed, with the letters of that student's paper; or NULL */
    bool visited, marked;
    gint64 revision; /* how often the text or the mark has changed */
    char *tab;       /* the page that last changed them, or NULL */
    gint64 sequence; /* that page's count of its requests */
    bool counts;     /* whether the text is an answer; not stored */
} SeatAnswer;

SeatAnswer seat_answer_copy(const SeatAnswer *answer);
void seat_answer_clear(SeatAnswer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SeatAnswer, seat_answer_clear)
GArray *seat_answers_new(unsigned length); /* that many, all empty */

typedef struct {
    char *student;
    SeatTimes times;
    GArray *answers; /* SeatAnswer, for each place on the paper */
} Seat;

typedef struct {
    HallPhase phase;
    gint64 touched;    /* the time of the last write */
    GHashTable *seats; /* from a student's id to their Seat */
    unsigned length;   /* of a paper */
} ClassSitting;

bool class_sitting_exists(const char *folder);
Db *class_sitting_open(const char *folder, GError **error); /* a new one only its owner can read */
/* With a write-ahead log, a commit syncs once and not five times, and a reader never holds it up.
 * Without one, the file can be copied alone. */
bool class_sitting_log_ahead(Db *db, bool on, GError **error);
ClassSitting *class_sitting_read(Db *db, unsigned length, GError **error);
void class_sitting_free(ClassSitting *sitting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassSitting, class_sitting_free)

Seat *class_sitting_seat(ClassSitting *sitting, const char *student); /* added if there is none */

/* Within a transaction. The answer is one of the seat's own. */
bool class_sitting_write_phase(Db *db, HallPhase phase, gint64 touched, GError **error);
bool class_sitting_write_times(Db *db, const Seat *seat, GError **error);
bool class_sitting_write_answer(Db *db, const Seat *seat, const SeatAnswer *answer, GError **error);
