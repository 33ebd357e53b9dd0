/* The result of a submitted exam, and then its questions, with all that the quiz offers after an
 * answer. */
#pragma once

#include "engine/learner/practice_turn.h"
#include "engine/learner/tracing.h"

typedef struct {
    const Exam *exam;
    Practice *practice; /* from practice_of_exam() */
    const JudgeMaker *judges;
    const char *banks; /* as exam_add_result() takes them */
} ExamReview;

bool tui_review(const ExamReview *review, GError **error);
/* Prints it whole. At a terminal it then takes commands about any question. */
bool plain_review(const ExamReview *review, GError **error);
