/* Exams in the learner's record. Each keeps its items whole, so it outlasts changes to the bank. */
#include "engine/store/record_private.h"

#include "engine/base/error.h"

static bool fail_damaged(const Record *record, const Exam *exam, GError **error) {
    return fail(error, "%s is damaged: exam %" G_GINT64_FORMAT " cannot be read", record->path,
                exam->number);
}

/* A sum of marks can be larger than fraction_parse() lets an author write. */
static Fraction read_fraction(Rows *rows, int column) {
    char *slash;
    gint64 numerator = g_ascii_strtoll(rows_text(rows, column), &slash, 10);
    gint64 denominator = *slash ? g_ascii_strtoll(slash + 1, NULL, 10) : 1;
    return fraction_of(numerator, MAX(denominator, 1));
}

static bool add_question(Record *record, const Exam *exam, unsigned position, GError **error) {
    ExamQuestion *question = exam->questions->pdata[position];
    g_autofree char *marks = fraction_exact(question->marks);
    g_autofree char *penalty = fraction_exact(question->penalty);
    json_auto_t *json = item_to_json(question->item);
    g_autofree char *item = json_dumps(json, JSON_COMPACT);
    question->card = record_card_for(record, question->item->id, error);
    return question->card &&
           db_run(record->db, "add_exam_question",
                  DB_ARGS(db_int(exam->number), db_int(position), db_text(question->section),
                          db_text(marks), db_text(penalty), db_text(item), db_int(question->card)),
                  error);
}

static bool add_heading(Record *record, Exam *exam, GError **error) {
    g_autofree char *total = fraction_exact(exam->total);
    if (!db_run(record->db, "add_exam",
                DB_ARGS(db_text(exam->title), db_text(exam->blueprint),
                        db_int(exam->started.milliseconds), db_int(exam->started.utc_offset),
                        db_int(exam->deadline), db_int(exam->touched), db_text(total)),
                error))
        return false;
    exam->number = db_last_id(record->db);
    return db_changes(record->db) ||
           fail(error, "another exam is under way; 'runkey exam' resumes it");
}

bool record_add_exam(Record *record, Exam *exam, GError **error) {
    g_autoptr(Transaction) transaction = db_begin(record->db, error);
    if (!transaction || !add_heading(record, exam, error))
        return false;
    for (unsigned i = 0; i < exam->questions->len; i++)
        if (!add_question(record, exam, i, error))
            return false;
    return db_commit(transaction, error);
}

static void read_progress(Rows *rows, Exam *exam) {
    exam->score = read_fraction(rows, 6);
    exam->deadline = rows_int(rows, 8);
    exam->touched = rows_int(rows, 9);
    exam->submitted = rows_int(rows, 10);
}

static Exam *read_heading(Rows *rows) {
    Exam *exam = exam_new();
    exam->number = rows_int(rows, 0);
    exam->title = g_strdup(rows_text(rows, 1));
    exam->blueprint = g_strdup(rows_text(rows, 2));
    exam->started = (Moment){rows_int(rows, 3), (int)rows_int(rows, 4)};
    exam->position = (unsigned)rows_int(rows, 5);
    exam->total = read_fraction(rows, 7);
    read_progress(rows, exam);
    return exam;
}

GPtrArray *record_exams(Record *record, GError **error) {
    g_autoptr(GPtrArray) exams = g_ptr_array_new_with_free_func((GDestroyNotify)exam_free);
    g_autoptr(Rows) rows = db_query(record->db, "exams", DB_ARGS(db_int(0)));
    while (rows_next(rows))
        g_ptr_array_add(exams, read_heading(rows));
    return rows_check(rows, error) ? g_steal_pointer(&exams) : NULL;
}

static bool read_question(Rows *rows, ExamQuestion *question) {
    question->section = g_strdup(rows_text(rows, 0));
    question->marks = read_fraction(rows, 1);
    question->penalty = read_fraction(rows, 2);
    question->card = rows_int(rows, 4);
    json_auto_t *json = json_loads(rows_text(rows, 3), 0, NULL);
    question->item = json ? item_from_json(json, NULL) : NULL;
    return question->item != NULL;
}

static bool read_answers(Record *record, Exam *exam, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "exam_answers", DB_ARGS(db_int(exam->number)));
    for (unsigned i = 0; i < exam->questions->len && rows_next(rows); i++) {
        ExamQuestion *question = exam->questions->pdata[i];
        g_free(question->response);
        question->response = g_strdup(rows_text(rows, 0));
        question->visited = rows_int(rows, 1);
        question->marked = rows_int(rows, 2);
        question->milliseconds = rows_int(rows, 3);
        if (rows_text(rows, 4) && !assessment_read(rows_text(rows, 4), &question->assessment))
            return fail_damaged(record, exam, error);
    }
    return rows_check(rows, error);
}

bool record_load_questions(Record *record, Exam *exam, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "exam_questions", DB_ARGS(db_int(exam->number)));
    while (rows_next(rows))
        if (!read_question(rows, exam_add_question(exam)))
            return fail_damaged(record, exam, error);
    if (!rows_check(rows, error))
        return false;
    return exam->position < exam->questions->len ? read_answers(record, exam, error)
                                                 : fail_damaged(record, exam, error);
}

bool record_read_progress(Record *record, Exam *exam, GError **error) {
    g_autoptr(Rows) rows = db_query(record->db, "exams", DB_ARGS(db_int(exam->number)));
    if (!rows_next(rows) || rows_int(rows, 0) != exam->number)
        return rows_check(rows, error) && fail_damaged(record, exam, error);
    read_progress(rows, exam);
    return read_answers(record, exam, error);
}

bool record_write_progress(Record *record, const Exam *exam, GError **error) {
    g_autofree char *score = fraction_exact(exam->score);
    return db_run(record->db, "set_exam_progress",
                  DB_ARGS(db_int(exam->deadline), db_int(exam->touched), db_int(exam->submitted),
                          db_int(exam->position), db_text(score), db_int(exam->number)),
                  error);
}

bool record_write_answer(Record *record, const Exam *exam, unsigned position, GError **error) {
    const ExamQuestion *question = exam->questions->pdata[position];
    g_autofree char *assessment = exam->submitted ? assessment_write(&question->assessment) : NULL;
    return db_run(record->db, "set_exam_answer",
                  DB_ARGS(db_text(question->response), db_int(question->visited),
                          db_int(question->marked), db_int(question->milliseconds),
                          db_text(assessment), db_int(exam->number), db_int(position)),
                  error);
}
