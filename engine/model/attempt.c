/* An exam's questions: how each one stands, and what it scores. */
#include "engine/model/attempt.h"

const char *const exam_standing_names[] = {
    "not visited", "not answered", "answered", "marked for review", "answered and marked", NULL,
};

static void exam_question_free(void *data) {
    ExamQuestion *question = data;
    g_free(question->section);
    g_clear_pointer(&question->item, item_free);
    g_free(question->response);
    assessment_clear(&question->assessment);
    g_free(question);
}

Exam *exam_new(void) {
    Exam *exam = g_new0(Exam, 1);
    exam->score = exam->total = fraction_of(0, 1);
    exam->questions = g_ptr_array_new_with_free_func(exam_question_free);
    return exam;
}

void exam_free(Exam *exam) {
    g_free(exam->title);
    g_free(exam->blueprint);
    g_ptr_array_unref(exam->questions);
    g_free(exam);
}

ExamQuestion *exam_add_question(Exam *exam) {
    ExamQuestion *question = g_new0(ExamQuestion, 1);
    question->assessment = assessment_of(GRADE_BLANK);
    g_ptr_array_add(exam->questions, question);
    return question;
}

ExamStanding exam_question_standing(const ExamQuestion *question) {
    if (question->marked)
        return question->response ? STANDING_ANSWERED_AND_MARKED : STANDING_MARKED;
    if (question->response)
        return STANDING_ANSWERED;
    return question->visited ? STANDING_NOT_ANSWERED : STANDING_NOT_VISITED;
}

unsigned exam_count(const Exam *exam, ExamStanding standing) {
    unsigned count = 0;
    for (unsigned i = 0; i < exam->questions->len; i++)
        count += exam_question_standing(exam->questions->pdata[i]) == standing;
    return count;
}

Fraction exam_question_score(const ExamQuestion *question) {
    return assessment_marks(&question->assessment, question->marks, question->penalty);
}
