/* What an exam scored, in all, by subject and by topic. */
#pragma once

#include "engine/model/attempt.h"

/* The marks of a whole exam, or of one topic in it. */
typedef struct {
    const char *topic;                /* or subject; an interned string */
    unsigned right, wrong, blank;     /* blank includes what could not be graded */
    unsigned partly, pending;         /* counted in `wrong` and in `blank` respectively */
    unsigned missed;                  /* see exam_question_is_missed() */
    Fraction lost;                    /* the marks that those did not earn */
    Fraction score, total, penalties; /* the score is after the penalties, which are positive */
    gint64 milliseconds;
} Marks;

Marks exam_marks(const Exam *exam);
GArray *exam_marks_by_topic(const Exam *exam); /* Marks, by name */
/* Marks, sorted by the marks lost, most first. A subject is a top-level folder of the bank. An exam
 * with only one subject is divided by that subject's subfolders. */
GArray *exam_marks_by_subject(const Exam *exam);
