/* What a learner did: reviews of single questions, and exams. */
#pragma once

#include "engine/base/moment.h"
#include "engine/model/assessment.h"

typedef enum { RATING_AGAIN = 1, RATING_HARD, RATING_GOOD, RATING_EASY } Rating;

/* Only practice moves the schedule. Records store these numbers. */
typedef enum { OCCASION_PRACTICE, OCCASION_CRAM, OCCASION_EXAM } Occasion;

/* One answer to one question. The text is borrowed, and what is absent is "". */
typedef struct {
    gint64 number; /* its place in the record */
    const char *question;
    gint64 card; /* which bank's question that is, as the record numbers them; or 0 */
    Moment at;
    Occasion occasion;
    Rating rating;
    gint64 milliseconds; /* spent on it */
    const char *response;

    guint64 variant;
    const char *params; /* of that variant: "n=3" */
    const char *answer; /* the key at the time */
    const char *stamp;  /* the question's text and toolchain for which that key is known to hold */
} Review;

typedef struct {
    char *section; /* or NULL */
    Item *item;
    gint64 card; /* as in a Review */
    Fraction marks;
    Fraction penalty; /* the share of the marks that a wrong answer costs */

    char *response; /* or NULL */
    bool visited, marked;
    gint64 milliseconds;
    Assessment assessment; /* blank until the exam is submitted */
} ExamQuestion;

/* Times are in milliseconds since 1970. */
typedef struct {
    gint64 number; /* its place in the record */
    char *title;
    char *blueprint; /* the absolute path of the file that it was drawn from */
    Moment started;
    gint64 deadline; /* until it begins, `started` is 0 and this is the time allowed */
    gint64 touched;  /* when it was last worked on */
    bool submitted;
    unsigned position;     /* of the question in view */
    Fraction score, total; /* the score is 0 until it is submitted */
    GPtrArray *questions;  /* ExamQuestion */
} Exam;

Exam *exam_new(void);
void exam_free(Exam *exam);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exam, exam_free)

ExamQuestion *exam_add_question(Exam *exam); /* an empty one, at the end */

/* The five states of GATE's question palette. */
typedef enum {
    STANDING_NOT_VISITED,
    STANDING_NOT_ANSWERED,
    STANDING_ANSWERED,
    STANDING_MARKED,
    STANDING_ANSWERED_AND_MARKED, /* graded like any other answer */
    STANDING_COUNT,
} ExamStanding;

extern const char *const exam_standing_names[];

ExamStanding exam_question_standing(const ExamQuestion *question);
unsigned exam_count(const Exam *exam, ExamStanding standing);
Fraction exam_question_score(const ExamQuestion *question);
