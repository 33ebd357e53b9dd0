/* Sitting an exam. Every step is committed to the record before it returns, and the deadline is a
 * time of day, so an exam that is interrupted loses no answer and gains no time.
 *
 * A step taken after the deadline only submits the exam, and one taken after another terminal has
 * submitted it does nothing: look at `submitted` after each one. */
#pragma once

#include "engine/learner/workspace.h"
#include "engine/paper/draw.h"
#include "engine/store/record.h"

typedef struct {
    Record *record;
    Exam *exam; /* both borrowed */
    Clock clock;
    gint64 viewed_since; /* 0 before the first step */
} Sitting;

/* The first paper of the draw as an exam, not yet begun. */
Exam *exam_from_draw(const Blueprint *blueprint, const Draw *draw);
/* The time allowed. A blueprint that states none allows two minutes a mark. */
gint64 exam_allowance(const Exam *exam);

/* Starts the clock of a new exam, or resumes one from the record. */
bool sitting_begin(Sitting *sitting, GError **error);

ExamQuestion *sitting_question(const Sitting *sitting); /* the one in view */
gint64 sitting_time_left(const Sitting *sitting);       /* in milliseconds */

bool sitting_go(Sitting *sitting, unsigned position, GError **error);
/* A response that is NULL, blank or unreadable leaves the question unanswered. */
bool sitting_answer(Sitting *sitting, const char *response, GError **error);
bool sitting_toggle_mark(Sitting *sitting, GError **error);
/* Answers and marks any question, and leaves the position alone. Code also replaces any draft. */
bool sitting_save(Sitting *sitting, unsigned position, const char *response, bool marked,
                  GError **error);
bool sitting_tick(Sitting *sitting, GError **error); /* only records the time */
bool sitting_submit(Sitting *sitting, GError **error);

/* Once it is submitted: it was wrong, or it was read and left blank. It is then due the next day.
 */
bool exam_question_is_missed(const ExamQuestion *question);

/* ---- Exercises ------------------------------------------------------------------------------ */

/* For the current question. Each step reads what was saved to any draft before the deadline. */
Workspace *sitting_open_workspace(const Sitting *sitting, const JudgeMaker *judges, GError **error);
void sitting_remove_drafts(const Sitting *sitting);

/* Code stays undecided when the exam is submitted, until its tests have run. */
bool exam_question_is_pending(const ExamQuestion *question);
GArray *exam_pending(const Exam *exam); /* a Grading for each such answer */
/* Records the assessments that the tests gave to those answers. */
bool sitting_take_grades(Sitting *sitting, GArray *gradings, GError **error);
