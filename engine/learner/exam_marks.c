/* Sums up the questions of an exam. */
#include "engine/learner/exam_marks.h"

#include "engine/learner/sitting.h"

#include <string.h>

static Marks no_marks(const char *topic) {
    Fraction zero = fraction_of(0, 1);
    return (Marks){.topic = topic, .lost = zero, .score = zero, .total = zero, .penalties = zero};
}

static void add_marks(Marks *marks, const ExamQuestion *question) {
    Grade grade = question->assessment.grade;
    Fraction score = exam_question_score(question);
    marks->right += grade == GRADE_RIGHT;
    marks->wrong += grade == GRADE_WRONG;
    marks->blank += grade != GRADE_RIGHT && grade != GRADE_WRONG;
    marks->score = fraction_add(marks->score, score);
    marks->total = fraction_add(marks->total, question->marks);
    marks->partly += grade == GRADE_WRONG && question->assessment.score.numerator;
    marks->pending += exam_question_is_pending(question);
    if (grade == GRADE_WRONG && score.numerator < 0)
        marks->penalties = fraction_subtract(marks->penalties, score);
    if (exam_question_is_missed(question)) {
        marks->missed++;
        marks->lost = fraction_add(marks->lost, question->marks);
        if (score.numerator > 0)
            marks->lost = fraction_subtract(marks->lost, score);
    }
    marks->milliseconds += question->milliseconds;
}

Marks exam_marks(const Exam *exam) {
    Marks marks = no_marks(NULL);
    for (unsigned i = 0; i < exam->questions->len; i++)
        add_marks(&marks, exam->questions->pdata[i]);
    return marks;
}

/* The first `depth` folders of its topic. */
static const char *topic_of(const ExamQuestion *question, unsigned depth) {
    g_autofree char *topic = g_strdup(question->item->topic ? question->item->topic : "");
    for (char *slash = topic; (slash = strchr(slash, '/')); slash++)
        if (!--depth)
            *slash = '\0';
    return g_intern_string(topic);
}

static int compare_topics(const void *a, const void *b) {
    return strcmp(((const Marks *)a)->topic, ((const Marks *)b)->topic);
}

static GArray *marks_at_depth(const Exam *exam, unsigned depth) {
    GArray *topics = g_array_new(false, false, sizeof(Marks));
    for (unsigned i = 0; i < exam->questions->len; i++) {
        Marks first = no_marks(topic_of(exam->questions->pdata[i], depth));
        unsigned place = 0;
        while (place < topics->len && g_array_index(topics, Marks, place).topic != first.topic)
            place++;
        if (place == topics->len)
            g_array_append_val(topics, first);
        add_marks(&g_array_index(topics, Marks, place), exam->questions->pdata[i]);
    }
    g_array_sort(topics, compare_topics);
    return topics;
}

GArray *exam_marks_by_topic(const Exam *exam) {
    return marks_at_depth(exam, G_MAXUINT);
}

static int compare_losses(const void *left, const void *right) {
    const Marks *a = left, *b = right;
    gint64 more = fraction_subtract(b->lost, a->lost).numerator;
    return more ? (more > 0) - (more < 0) : (int)b->missed - (int)a->missed;
}

GArray *exam_marks_by_subject(const Exam *exam) {
    GArray *subjects = marks_at_depth(exam, 1);
    if (subjects->len == 1) {
        g_array_unref(subjects);
        subjects = marks_at_depth(exam, 2);
    }
    g_array_sort(subjects, compare_losses); /* stable */
    return subjects;
}
