/* Each step of an exam is one transaction: read what any terminal has done, count the time, make
 * the change, and write it. */
#include "engine/learner/sitting.h"

#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/model/exam_rules.h"

#include <sys/stat.h>

Exam *exam_from_draw(const Blueprint *blueprint, const Draw *draw) {
    const Paper *paper = draw->papers->pdata[0];
    Exam *exam = exam_new();
    exam->title = g_strdup(blueprint->title);
    exam->blueprint = g_canonicalize_filename(blueprint->file, NULL);
    exam->total = draw_total(draw, paper);
    exam->deadline = exam_time_allowed(blueprint->minutes, exam->total);
    for (unsigned place = 0; place < draw->length; place++) {
        ExamQuestion *question = exam_add_question(exam);
        question->section = g_strdup(draw_section(draw, place)->title);
        question->item = draw_item(draw, paper, place);
        question->marks = draw_marks(draw, paper, place);
        question->penalty = blueprint->marking.penalty[question->item->kind];
    }
    return exam;
}

gint64 exam_allowance(const Exam *exam) {
    return exam->deadline - exam->started.milliseconds;
}

ExamQuestion *sitting_question(const Sitting *sitting) {
    return sitting->exam->questions->pdata[sitting->exam->position];
}

gint64 sitting_time_left(const Sitting *sitting) {
    const Exam *exam = sitting->exam;
    gint64 now = sitting->clock().milliseconds;
    return MAX(exam->deadline - MAX(now, exam->touched), 0);
}

static void count_time(Sitting *sitting, gint64 now) {
    Exam *exam = sitting->exam;
    exam->deadline = exam_deadline_at(exam->deadline, exam->touched, now);
    exam->touched = MIN(now, exam->deadline);
    if (sitting->viewed_since)
        sitting_question(sitting)->milliseconds += MAX(exam->touched - sitting->viewed_since, 0);
    sitting->viewed_since = now;
}

/* A blank counts as a mistake only if the learner marked the question or stopped to read it. */
bool exam_question_is_missed(const ExamQuestion *question) {
    enum { TIME_TO_READ = 15 * 1000 };
    Grade grade = question->assessment.grade;
    return grade == GRADE_WRONG ||
           (grade == GRADE_BLANK && (question->marked || question->milliseconds >= TIME_TO_READ));
}

static bool add_review(Sitting *sitting, const ExamQuestion *question, GError **error) {
    const Exam *exam = sitting->exam;
    Grade grade = question->assessment.grade;
    Review review = {
        .question = question->item->id,
        .card = question->card,
        .at = {exam->touched, exam->started.utc_offset},
        .occasion = OCCASION_EXAM,
        .rating = grade == GRADE_RIGHT ? RATING_GOOD : RATING_AGAIN,
        .milliseconds = question->milliseconds,
        .response = question->response ? question->response : "",
        .params = question->item->variant ? question->item->variant : "",
        .answer = question->item->answer,
        .stamp = "",
    };
    return (grade != GRADE_RIGHT && !exam_question_is_missed(question)) ||
           record_add_review(sitting->record, &review, &question->assessment, error);
}

static bool mark_paper(Sitting *sitting, GError **error) {
    Exam *exam = sitting->exam;
    for (unsigned i = 0; i < exam->questions->len; i++) {
        ExamQuestion *question = exam->questions->pdata[i];
        question->assessment = assess(question->item, question->response);
        exam->score = fraction_add(exam->score, exam_question_score(question));
        if (!add_review(sitting, question, error) ||
            !record_write_answer(sitting->record, exam, i, error))
            return false;
    }
    return true;
}

static void set_response(ExamQuestion *question, const char *response) {
    bool counts = exam_is_answer(question->item, response);
    text_set(&question->response, counts ? g_strdup(response) : NULL);
}

/* A draft may be saved while another question is in view, or while runkey is not running. */
static bool take_draft(Sitting *sitting, unsigned position, GError **error) {
    const Exam *exam = sitting->exam;
    ExamQuestion *question = exam->questions->pdata[position];
    if (!item_takes_code(question->item))
        return true;
    g_autofree char *folder = record_exam_draft_folder(sitting->record, exam, position);
    g_autofree char *path = draft_find(folder), *before = g_strdup(question->response);
    g_autofree char *text = path ? draft_read(path, NULL) : NULL;
    struct stat file;
    if (text && stat(path, &file) == 0 && file.st_size &&
        file.st_mtim.tv_sec * 1000 + file.st_mtim.tv_nsec / 1000000 < exam->deadline)
        set_response(question, text);
    return g_strcmp0(before, question->response) == 0 ||
           record_write_answer(sitting->record, exam, position, error);
}

void sitting_remove_drafts(const Sitting *sitting) {
    for (unsigned i = 0; i < sitting->exam->questions->len; i++) {
        g_autofree char *folder = record_exam_draft_folder(sitting->record, sitting->exam, i);
        output_remove_folder(folder);
    }
}

typedef bool (*Change)(Sitting *sitting, const void *argument, GError **error);

static bool step(Sitting *sitting, Change change, const void *argument, GError **error) {
    Exam *exam = sitting->exam;
    g_autoptr(Transaction) transaction = record_begin(sitting->record, error);
    if (!transaction || !record_read_progress(sitting->record, exam, error))
        return false;
    if (exam->submitted)
        return true;

    unsigned left_behind = exam->position;
    for (unsigned i = 0; i < exam->questions->len; i++)
        if (!take_draft(sitting, i, error))
            return false;
    count_time(sitting, sitting->clock().milliseconds);
    if (exam->touched >= exam->deadline)
        exam->submitted = true;
    else if (change && !change(sitting, argument, error))
        return false;

    return (!exam->submitted || mark_paper(sitting, error)) &&
           record_write_answer(sitting->record, exam, left_behind, error) &&
           record_write_answer(sitting->record, exam, exam->position, error) &&
           record_write_progress(sitting->record, exam, error) && db_commit(transaction, error);
}

static bool go(Sitting *sitting, const void *position, G_GNUC_UNUSED GError **error) {
    sitting->exam->position = MIN(*(const unsigned *)position, sitting->exam->questions->len - 1);
    sitting_question(sitting)->visited = true;
    return true;
}

bool sitting_go(Sitting *sitting, unsigned position, GError **error) {
    return step(sitting, go, &position, error);
}

bool sitting_begin(Sitting *sitting, GError **error) {
    Exam *exam = sitting->exam;
    if (!exam->number) {
        exam->started = sitting->clock();
        exam->touched = exam->started.milliseconds;
        exam->deadline += exam->touched;
        if (!record_add_exam(sitting->record, exam, error))
            return false;
        sitting_remove_drafts(sitting);
    }
    return sitting_go(sitting, exam->position, error);
}

static bool answer(Sitting *sitting, const void *response, G_GNUC_UNUSED GError **error) {
    set_response(sitting_question(sitting), response);
    return true;
}

bool sitting_answer(Sitting *sitting, const char *response, GError **error) {
    if (step(sitting, answer, response, error))
        return true;
    g_prefix_error(error, "your answer was not saved: ");
    return false;
}

static bool toggle_mark(Sitting *sitting, G_GNUC_UNUSED const void *argument,
                        G_GNUC_UNUSED GError **error) {
    sitting_question(sitting)->marked ^= true;
    return true;
}

bool sitting_toggle_mark(Sitting *sitting, GError **error) {
    return step(sitting, toggle_mark, NULL, error);
}

typedef struct {
    unsigned position;
    const char *response;
    bool marked;
} AnswerChange;

/* The draft is rewritten too. Otherwise the next step would read it, and undo the change. */
static bool save(Sitting *sitting, const void *argument, GError **error) {
    const AnswerChange *change = argument;
    ExamQuestion *question = sitting->exam->questions->pdata[change->position];
    g_autofree char *text = g_strdup(change->response ? change->response : "");
    g_autofree char *folder =
        record_exam_draft_folder(sitting->record, sitting->exam, change->position);
    g_autofree char *draft = draft_find(folder);
    set_response(question, item_takes_code(question->item) ? g_strchomp(text) : text);
    question->visited = true;
    question->marked = change->marked;
    return record_write_answer(sitting->record, sitting->exam, change->position, error) &&
           (!draft || draft_write(draft, question->item,
                                  *text ? text : draft_starter(question->item), error));
}

bool sitting_save(Sitting *sitting, unsigned position, const char *response, bool marked,
                  GError **error) {
    return step(sitting, save, &(AnswerChange){position, response, marked}, error);
}

bool sitting_tick(Sitting *sitting, GError **error) {
    return step(sitting, NULL, NULL, error);
}

static bool submit(Sitting *sitting, G_GNUC_UNUSED const void *argument,
                   G_GNUC_UNUSED GError **error) {
    sitting->exam->submitted = true;
    return true;
}

bool sitting_submit(Sitting *sitting, GError **error) {
    return step(sitting, submit, NULL, error);
}

/* ---- Exercises ------------------------------------------------------------------------------ */

Workspace *sitting_open_workspace(const Sitting *sitting, const JudgeMaker *judges,
                                  GError **error) {
    const ExamQuestion *question = sitting_question(sitting);
    g_autofree char *folder =
        record_exam_draft_folder(sitting->record, sitting->exam, sitting->exam->position);
    return workspace_open(question->item, folder, question->response, judges, error);
}

bool exam_question_is_pending(const ExamQuestion *question) {
    return item_takes_code(question->item) && question->assessment.grade == GRADE_UNDECIDED;
}

static void clear_grading(void *grading) {
    assessment_clear(&((Grading *)grading)->assessment);
}

GArray *exam_pending(const Exam *exam) {
    GArray *gradings = g_array_new(false, false, sizeof(Grading));
    g_array_set_clear_func(gradings, clear_grading);
    for (unsigned i = 0; i < exam->questions->len; i++) {
        const ExamQuestion *question = exam->questions->pdata[i];
        Grading grading = {question->item, question->response, assessment_of(GRADE_UNDECIDED)};
        if (exam_question_is_pending(question))
            g_array_append_val(gradings, grading);
    }
    return gradings;
}

/* Another terminal may have graded it meanwhile. */
static bool take_grade(Sitting *sitting, unsigned position, Grading *grading, GError **error) {
    Exam *exam = sitting->exam;
    ExamQuestion *question = exam->questions->pdata[position];
    if (question->item != grading->item || !exam_question_is_pending(question))
        return true;
    assessment_clear(&question->assessment);
    question->assessment = grading->assessment;
    grading->assessment.evidence = NULL;
    exam->score = fraction_add(exam->score, exam_question_score(question));
    return add_review(sitting, question, error) &&
           record_write_answer(sitting->record, exam, position, error);
}

bool sitting_take_grades(Sitting *sitting, GArray *gradings, GError **error) {
    Exam *exam = sitting->exam;
    g_autoptr(Transaction) transaction = record_begin(sitting->record, error);
    if (!transaction || !record_read_progress(sitting->record, exam, error))
        return false;
    for (unsigned i = 0; i < gradings->len; i++) {
        Grading *grading = &g_array_index(gradings, Grading, i);
        bool decided = grading->assessment.grade != GRADE_UNDECIDED;
        for (unsigned position = 0; decided && position < exam->questions->len; position++)
            if (!take_grade(sitting, position, grading, error))
                return false;
    }
    return record_write_progress(sitting->record, exam, error) && db_commit(transaction, error);
}
