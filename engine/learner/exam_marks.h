/* What an exam scored, in all, by subject and by topic. */
#pragma once

#include "engine/model/attempt.h"

/* The marks of a whole exam, or of one topic in it. */
typedef struct {
    const char *topic;                /* or subject; it lasts as long as the program */
    unsigned right, wrong, blank;     /* blank includes what could not be graded */
    unsigned partly, pending;         /* of the wrong, and of the blank */
    unsigned missed;                  /* see exam_question_is_missed() */
    Fraction lost;                    /* the marks that those did not earn */
    Fraction score, total, penalties; /* the score is after the penalties, which are positive */
    gint64 milliseconds;
} Marks;

Marks exam_marks(const Exam *exam);
GArray *exam_marks_by_topic(const Exam *exam); /* Marks, by name */
/* Marks, with the most lost to misses first. A subject is a folder at the top of the bank. An exam
 * in one subject is divided by the folders in that. */
GArray *exam_marks_by_subject(const Exam *exam);
