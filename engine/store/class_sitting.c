/* Reads a sitting whole, and writes it a row at a time. */
#include "engine/store/class_sitting.h"

#include "engine/base/error.h"

#include <errno.h>
#include <sys/stat.h>

extern const char engine_store_class_sitting_sql[];

const char *const hall_phase_names[] = {"waiting", "open", "closed", "released", NULL};

SeatAnswer seat_answer_copy(const SeatAnswer *answer) {
    SeatAnswer copy = *answer;
    copy.text = g_strdup(answer->text);
    copy.tab = g_strdup(answer->tab);
    return copy;
}

void seat_answer_clear(SeatAnswer *answer) {
    g_clear_pointer(&answer->text, g_free);
    g_clear_pointer(&answer->tab, g_free);
}

GArray *seat_answers_new(unsigned length) {
    GArray *answers = g_array_sized_new(false, true, sizeof(SeatAnswer), length);
    g_array_set_clear_func(answers, (GDestroyNotify)seat_answer_clear);
    return g_array_set_size(answers, length);
}

static void seat_free(void *data) {
    Seat *seat = data;
    g_free(seat->student);
    g_array_unref(seat->answers);
    g_free(seat);
}

Seat *class_sitting_seat(ClassSitting *sitting, const char *student) {
    Seat *seat = g_hash_table_lookup(sitting->seats, student);
    if (seat)
        return seat;
    seat = g_new(Seat, 1);
    *seat = (Seat){g_strdup(student), .answers = seat_answers_new(sitting->length)};
    g_hash_table_insert(sitting->seats, seat->student, seat);
    return seat;
}

void class_sitting_free(ClassSitting *sitting) {
    g_hash_table_unref(sitting->seats);
    g_free(sitting);
}

bool class_sitting_exists(const char *folder) {
    g_autofree char *path = g_build_filename(folder, SITTING_FILE, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Closing any descriptor of a file drops the process's SQLite locks on it, so this opens none. */
Db *class_sitting_open(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, SITTING_FILE, NULL);
    if (class_sitting_exists(folder) || mknod(path, S_IFREG | 0600, 0) == 0)
        return db_open_durable(path, engine_store_class_sitting_sql, error);
    fail(error, "cannot make %s: %s", path, g_strerror(errno));
    return NULL;
}

bool class_sitting_log_ahead(Db *db, bool on, GError **error) {
    return db_run(db, on ? "log_ahead" : "fold_log", NULL, error);
}

static bool read_phase(Db *db, ClassSitting *sitting, GError **error) {
    g_autoptr(Rows) rows = db_query(db, "phase", NULL);
    while (rows_next(rows)) {
        sitting->phase = (HallPhase)CLAMP(rows_int(rows, 0), HALL_WAITING, HALL_RELEASED);
        sitting->touched = rows_int(rows, 1);
    }
    return rows_check(rows, error);
}

static bool read_seats(Db *db, ClassSitting *sitting, GError **error) {
    g_autoptr(Rows) rows = db_query(db, "seats", NULL);
    while (rows_next(rows))
        class_sitting_seat(sitting, rows_text(rows, 0))->times =
            (SeatTimes){rows_int(rows, 1), rows_int(rows, 2), rows_int(rows, 3), rows_int(rows, 4),
                        rows_int(rows, 5)};
    return rows_check(rows, error);
}

static bool read_answers(Db *db, ClassSitting *sitting, GError **error) {
    g_autoptr(Rows) rows = db_query(db, "answers", NULL);
    while (rows_next(rows)) {
        gint64 number = rows_int(rows, 1);
        if (number < 1 || number > sitting->length)
            return fail(error, "%s belongs to another paper: it has a question %" G_GINT64_FORMAT,
                        SITTING_FILE, number);
        Seat *seat = class_sitting_seat(sitting, rows_text(rows, 0));
        g_array_index(seat->answers, SeatAnswer, number - 1) = (SeatAnswer){
            .text = g_strdup(rows_text(rows, 2)),
            .visited = rows_int(rows, 3),
            .marked = rows_int(rows, 4),
            .revision = rows_int(rows, 5),
            .tab = g_strdup(rows_text(rows, 6)),
            .sequence = rows_int(rows, 7),
        };
    }
    return rows_check(rows, error);
}

ClassSitting *class_sitting_read(Db *db, unsigned length, GError **error) {
    g_autoptr(ClassSitting) sitting = g_new0(ClassSitting, 1);
    sitting->seats = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, seat_free);
    sitting->length = length;
    g_autoptr(Transaction) transaction = db_begin_reading(db, error);
    bool read = transaction && read_phase(db, sitting, error) && read_seats(db, sitting, error) &&
                read_answers(db, sitting, error);
    return read ? g_steal_pointer(&sitting) : NULL;
}

bool class_sitting_write_phase(Db *db, HallPhase phase, gint64 touched, GError **error) {
    return db_run(db, "write_phase", DB_ARGS(db_int(phase), db_int(touched)), error);
}

bool class_sitting_write_times(Db *db, const Seat *seat, GError **error) {
    const SeatTimes *times = &seat->times;
    return db_run(db, "write_times",
                  DB_ARGS(db_text(seat->student), db_int(times->started), db_int(times->deadline),
                          db_int(times->submitted), db_int(times->seen), db_int(times->extra)),
                  error);
}

bool class_sitting_write_answer(Db *db, const Seat *seat, const SeatAnswer *answer,
                                GError **error) {
    gint64 number = answer - &g_array_index(seat->answers, SeatAnswer, 0) + 1;
    return db_run(db, "write_answer",
                  DB_ARGS(db_text(seat->student), db_int(number), db_text(answer->text),
                          db_int(answer->visited), db_int(answer->marked), db_int(answer->revision),
                          db_text(answer->tab), db_int(answer->sequence)),
                  error);
}
