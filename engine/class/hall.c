/* The whole sitting is in memory, under one lock. A thread that needs a change to be on the disk
 * commits all that is unwritten, unless another is committing: then it waits, and looks again. The
 * lock is let go while the disk works, so the changes for the next commit gather meanwhile. */
#include "engine/class/hall.h"

#include "engine/base/error.h"
#include "engine/model/exam_rules.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { MOST_EXTRA_MINUTES = 7 * 24 * 60, STALEST_TIME_MS = 1000 };

const char *const seat_status_names[] = {"waiting", "ready", "writing", "submitted", "over", NULL};

struct Hall {
    const Frozen *frozen;
    GHashTable *papers; /* by the student's id */
    Clock clock;
    int lock_file; /* held against a second hall */
    Db *db;        /* used by the thread that is committing */

    GMutex lock;
    GCond committed;
    ClassSitting *sitting;
    GHashTable *unwritten;    /* from a SeatAnswer, or from a Seat for its times, to the Seat */
    guint64 changes, written; /* how many were made, and how many are on the disk */
    gint64 written_at;
    bool committing;
};

/* ---- Commits -------------------------------------------------------------------------------- */

static void note_change(Hall *hall, Seat *seat, void *part) {
    g_hash_table_insert(hall->unwritten, part, seat);
    hall->changes++;
}

static bool write_parts(Hall *hall, GHashTable *parts, GError **error) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, parts);
    for (void *part, *seat; g_hash_table_iter_next(&each, &part, &seat);)
        if (!(part == seat ? class_sitting_write_times(hall->db, seat, error)
                           : class_sitting_write_answer(hall->db, seat, part, error)))
            return false;
    return class_sitting_write_phase(hall->db, hall->sitting->phase, hall->sitting->touched, error);
}

static void keep_unwritten(void *part, void *seat, void *hall) {
    g_hash_table_insert(((Hall *)hall)->unwritten, part, seat);
}

/* If a commit fails, its changes go into the next one. */
static bool commit(Hall *hall, GError **error) {
    g_mutex_unlock(&hall->lock);
    g_autoptr(Transaction) transaction = db_begin(hall->db, error);
    g_mutex_lock(&hall->lock);
    guint64 changes = hall->changes;
    hall->written_at = hall->sitting->touched;
    g_autoptr(GHashTable) parts = hall->unwritten;
    hall->unwritten = g_hash_table_new(NULL, NULL);
    bool done = transaction && write_parts(hall, parts, error);
    g_mutex_unlock(&hall->lock);
    done = done && db_commit(transaction, error);
    g_mutex_lock(&hall->lock);
    if (done)
        hall->written = changes;
    else
        g_hash_table_foreach(parts, keep_unwritten, hall);
    return done;
}

/* Returns once every change so far is on the disk, and lets go of the lock. */
static bool leave(Hall *hall, GError **error) {
    bool well = true;
    for (guint64 needed = hall->changes; well && hall->written < needed;) {
        if (hall->committing) {
            g_cond_wait(&hall->committed, &hall->lock);
            continue;
        }
        hall->committing = true;
        well = commit(hall, error);
        hall->committing = false;
        g_cond_broadcast(&hall->committed);
    }
    g_mutex_unlock(&hall->lock);
    return well;
}

/* ---- Time ----------------------------------------------------------------------------------- */

/* Takes the lock and reads the clock, so that `touched` is now. */
static void enter(Hall *hall) {
    g_mutex_lock(&hall->lock);
    ClassSitting *sitting = hall->sitting;
    gint64 now = hall->clock().milliseconds;
    GHashTableIter each;
    g_hash_table_iter_init(&each, sitting->seats);
    for (Seat *seat; now < sitting->touched && g_hash_table_iter_next(&each, NULL, (void **)&seat);)
        if (seat->times.started) {
            seat->times.deadline = exam_deadline_at(seat->times.deadline, sitting->touched, now);
            note_change(hall, seat, seat);
        }
    sitting->touched = now;
}

static Seat *enter_seat(Hall *hall, const Paper *paper) {
    enter(hall);
    return class_sitting_seat(hall->sitting, paper->student);
}

/* Notes when the student was last seen, to be saved with the next commit. If there has been none
 * for a second, this forces one, so that a server that restarts with its clock set back knows how
 * much time had passed. */
static Seat *enter_as_student(Hall *hall, const Paper *paper) {
    Seat *seat = enter_seat(hall, paper);
    seat->times.seen = hall->sitting->touched;
    keep_unwritten(seat, seat, hall);
    hall->changes += ABS(seat->times.seen - hall->written_at) > STALEST_TIME_MS;
    return seat;
}

SeatStatus seat_status(const Seat *seat, HallPhase phase, gint64 now) {
    if (seat->times.submitted)
        return SEAT_SUBMITTED;
    if (phase != HALL_OPEN)
        return phase == HALL_WAITING ? SEAT_WAITING : SEAT_OVER;
    if (!seat->times.started)
        return SEAT_READY;
    return now < seat->times.deadline ? SEAT_WRITING : SEAT_OVER;
}

static SeatStatus status_of(const Hall *hall, const Seat *seat) {
    return seat_status(seat, hall->sitting->phase, hall->sitting->touched);
}

static gint64 time_left(const Hall *hall, const Paper *paper, const Seat *seat) {
    if (seat->times.started)
        return MAX(seat->times.deadline - hall->sitting->touched, 0);
    Fraction total = draw_total(hall->frozen->draw, paper);
    return exam_time_allowed(hall->frozen->minutes, total) + seat->times.extra;
}

/* ---- Opening -------------------------------------------------------------------------------- */

/* White space alone is never shown as an answer. Showing it only when it is right would give the
 * key away. */
static bool is_answer(const Hall *hall, const Paper *paper, unsigned place, const char *text) {
    return text && !answers_equal(text, "", false) &&
           exam_is_answer(draw_item_at(hall->frozen->draw, paper, place), text);
}

static void add_paper(Hall *hall, Paper *paper) {
    g_hash_table_insert(hall->papers, paper->student, paper);
    const GArray *answers = class_sitting_seat(hall->sitting, paper->student)->answers;
    for (unsigned place = 0; place < answers->len; place++) {
        SeatAnswer *answer = &g_array_index(answers, SeatAnswer, place);
        answer->counts = is_answer(hall, paper, place, answer->text);
    }
}

/* Unlike flock(), this is not shared with a child, which might outlive a killed server. */
static bool lock_folder(Hall *hall, const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, ".sitting.lock", NULL);
    hall->lock_file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (hall->lock_file >= 0 && lockf(hall->lock_file, F_TLOCK, 0) == 0)
        return true;
    return hall->lock_file >= 0 && (errno == EAGAIN || errno == EACCES)
               ? fail(error, "%s is being served already", folder)
               : fail(error, "cannot lock %s: %s", path, g_strerror(errno));
}

Hall *hall_open(const char *folder, const Frozen *frozen, Clock clock, GError **error) {
    g_autoptr(Hall) hall = g_new(Hall, 1);
    *hall = (Hall){frozen, g_hash_table_new(g_str_hash, g_str_equal), clock,
                   .unwritten = g_hash_table_new(NULL, NULL)};
    g_mutex_init(&hall->lock);
    g_cond_init(&hall->committed);
    if (!lock_folder(hall, folder, error) || !(hall->db = class_sitting_open(folder, error)) ||
        !class_sitting_log_ahead(hall->db, true, error) ||
        !(hall->sitting = class_sitting_read(hall->db, frozen->draw->length, error)))
        return NULL;
    for (unsigned i = 0; i < frozen->draw->papers->len; i++)
        add_paper(hall, frozen->draw->papers->pdata[i]);
    return g_steal_pointer(&hall);
}

void hall_free(Hall *hall) {
    g_mutex_lock(&hall->lock);
    hall->changes += g_hash_table_size(hall->unwritten);
    leave(hall, NULL);
    g_clear_pointer(&hall->sitting, class_sitting_free);
    if (hall->db)
        class_sitting_log_ahead(hall->db, false, NULL);
    db_close(hall->db);
    if (hall->lock_file >= 0)
        close(hall->lock_file);
    g_hash_table_unref(hall->papers);
    g_hash_table_unref(hall->unwritten);
    g_mutex_clear(&hall->lock);
    g_cond_clear(&hall->committed);
    g_free(hall);
}

const Paper *hall_paper(const Hall *hall, const char *student) {
    return g_hash_table_lookup(hall->papers, student);
}

/* ---- The instructor ------------------------------------------------------------------------- */

HallPhase hall_phase(Hall *hall) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&hall->lock);
    return hall->sitting->phase;
}

static const char *phase_obstacle(HallPhase from, HallPhase to) {
    if (to == HALL_WAITING && from != to)
        return "A sitting that has begun can only be closed.";
    if (to == HALL_RELEASED && from == HALL_OPEN)
        return "Close the sitting before you release the results.";
    if (to == HALL_OPEN && from == HALL_RELEASED)
        return "The results are released, so the sitting cannot be opened.";
    return NULL;
}

static void hand_in(G_GNUC_UNUSED void *student, void *data, void *owner) {
    Hall *hall = owner;
    Seat *seat = data;
    if (seat->times.started && !seat->times.submitted) {
        seat->times.submitted = hall->sitting->touched;
        note_change(hall, seat, seat);
    }
}

/* Releasing the results submits every paper, so that nobody can answer after seeing them. */
bool hall_set_phase(Hall *hall, HallPhase phase, GError **error) {
    enter(hall);
    const char *obstacle = phase_obstacle(hall->sitting->phase, phase);
    if (!obstacle) {
        hall->sitting->phase = phase;
        hall->changes++;
    }
    if (!obstacle && phase == HALL_RELEASED)
        g_hash_table_foreach(hall->sitting->seats, hand_in, hall);
    return leave(hall, error) && (!obstacle || fail_usage(error, "%s", obstacle));
}

/* What is added after the time ran out counts from now, or the student might get none of it. */
bool hall_set_extra(Hall *hall, const Paper *paper, unsigned minutes, GError **error) {
    if (minutes > MOST_EXTRA_MINUTES)
        return fail_usage(error, "Extra time is at most %d minutes.", MOST_EXTRA_MINUTES);
    Seat *seat = enter_seat(hall, paper);
    SeatTimes *times = &seat->times;
    gint64 more = (gint64)minutes * EXAM_MINUTE - times->extra;
    times->extra += more;
    if (times->started)
        times->deadline = MAX(times->deadline, more > 0 ? hall->sitting->touched : 0) + more;
    note_change(hall, seat, seat);
    return leave(hall, error);
}

bool hall_resume(Hall *hall, const Paper *paper, GError **error) {
    Seat *seat = enter_seat(hall, paper);
    bool released = hall->sitting->phase == HALL_RELEASED;
    if (!released) {
        seat->times.submitted = 0;
        note_change(hall, seat, seat);
    }
    return leave(hall, error) &&
           (!released || fail_usage(error, "The results are released, so nobody can go on."));
}

SeatSummary hall_summary(Hall *hall, const Paper *paper) {
    const Seat *seat = enter_seat(hall, paper);
    SeatSummary summary = {
        .phase = hall->sitting->phase,
        .status = status_of(hall, seat),
        .now = hall->sitting->touched,
        .started = seat->times.started,
        .seen = seat->times.seen,
        .left = time_left(hall, paper, seat),
        .extra = seat->times.extra,
    };
    for (unsigned place = 0; place < seat->answers->len; place++)
        summary.answered += g_array_index(seat->answers, SeatAnswer, place).counts;
    g_mutex_unlock(&hall->lock);
    return summary;
}

/* ---- A student ------------------------------------------------------------------------------ */

bool hall_start(Hall *hall, const Paper *paper, GError **error) {
    Seat *seat = enter_as_student(hall, paper);
    if (status_of(hall, seat) == SEAT_READY) {
        seat->times.deadline = hall->sitting->touched + time_left(hall, paper, seat);
        seat->times.started = hall->sitting->touched;
        note_change(hall, seat, seat);
    }
    return leave(hall, error);
}

bool hall_submit(Hall *hall, const Paper *paper, GError **error) {
    Seat *seat = enter_as_student(hall, paper);
    if (status_of(hall, seat) == SEAT_WRITING)
        hand_in(NULL, seat, hall);
    return leave(hall, error);
}

bool hall_visit(Hall *hall, const Paper *paper, unsigned place, SeatAnswer *held, GError **error) {
    Seat *seat = enter_as_student(hall, paper);
    SeatAnswer *answer = &g_array_index(seat->answers, SeatAnswer, place);
    if (status_of(hall, seat) == SEAT_WRITING && !answer->visited) {
        answer->visited = true;
        note_change(hall, seat, answer);
    }
    *held = seat_answer_copy(answer);
    return leave(hall, error);
}

GArray *hall_answers(Hall *hall, const Paper *paper, GError **error) {
    const GArray *answers = enter_as_student(hall, paper)->answers;
    g_autoptr(GArray) copies = seat_answers_new(answers->len);
    for (unsigned place = 0; place < answers->len; place++)
        g_array_index(copies, SeatAnswer, place) =
            seat_answer_copy(&g_array_index(answers, SeatAnswer, place));
    return leave(hall, error) ? g_steal_pointer(&copies) : NULL;
}

/* A tab may write over its own earlier saves, whose replies it may never have had. A save that is
 * already held is acknowledged even after the deadline, since it came in time. */
SaveOutcome seat_answer_take(SeatAnswer *held, const SeatAnswer *sent, bool writing) {
    bool same_tab = g_strcmp0(held->tab, sent->tab) == 0;
    bool same = g_strcmp0(held->text, sent->text) == 0 && held->marked == sent->marked;
    bool in_turn = same_tab || sent->revision == held->revision;
    if (same_tab && sent->sequence <= held->sequence)
        return SAVE_KEPT;
    if (!writing)
        return same ? SAVE_KEPT : SAVE_REFUSED;
    if (!in_turn)
        return same ? SAVE_KEPT : SAVE_CONFLICT;
    gint64 revision = held->revision + 1;
    seat_answer_clear(held);
    *held = seat_answer_copy(sent);
    held->revision = revision;
    held->visited = true;
    return SAVE_KEPT;
}

bool hall_save(Hall *hall, const Paper *paper, unsigned place, const SeatAnswer *sent,
               SaveOutcome *outcome, SeatAnswer *held, GError **error) {
    SeatAnswer read = *sent;
    read.counts = is_answer(hall, paper, place, sent->text);
    Seat *seat = enter_as_student(hall, paper);
    SeatAnswer *answer = &g_array_index(seat->answers, SeatAnswer, place);
    gint64 revision = answer->revision;
    *outcome = seat->times.started
                   ? seat_answer_take(answer, &read, status_of(hall, seat) == SEAT_WRITING)
                   : SAVE_REFUSED;
    if (answer->revision != revision)
        note_change(hall, seat, answer);
    *held = seat_answer_copy(answer);
    return leave(hall, error);
}
