/* A quiz or an exam in a terminal: on the full screen, or line by line for pipes and screen
 * readers. Each returns when the learner finishes, leaves or interrupts it. */
#pragma once

#include "engine/learner/mock_paper.h"
#include "engine/learner/practice.h"
#include "engine/learner/tracing.h"

/* Whether standard input and output are a terminal that can show a full screen. */
bool tui_is_possible(void);

bool tui_quiz(Practice *practice, const JudgeMaker *judges, GError **error);
bool plain_quiz(Practice *practice, const JudgeMaker *judges, GError **error);

/* These resume the sitting's exam. Given a `paper` instead, they show its cover, and it becomes the
 * sitting's exam unless the learner leaves or it cannot be made. */
bool tui_exam(Sitting *sitting, const MockPaper *paper, const JudgeMaker *judges, GError **error);
bool plain_exam(Sitting *sitting, const MockPaper *paper, const JudgeMaker *judges, GError **error);
/* Runs the tests of the code that a submitted exam has yet to grade. What an interrupt or a failure
 * of the machine leaves undecided waits for the next call. */
bool plain_grade(Sitting *sitting, const JudgeMaker *judges, GError **error);

typedef struct {
    const Exam *exam;
    Practice *practice; /* from practice_of_exam() */
    const JudgeMaker *judges;
    const char *banks; /* as exam_add_result() takes them */
} ExamReview;

/* These show the result of a submitted exam, and then its questions. The plain one prints it all,
 * and at a terminal then takes commands about any question. */
bool tui_review(const ExamReview *review, GError **error);
bool plain_review(const ExamReview *review, GError **error);

void tui_trace(const Trace *trace, const char *title); /* it must have steps */
