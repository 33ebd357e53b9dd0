/* A learner's note on the question in hand, and the review of an exam.
 *
 * A review is a Practice whose turns are the exam's questions, already answered. So a bookmark, a
 * flag, a note and a what-if are those of practice.h. It asks nothing, and rates nothing. */
#pragma once

#include "engine/learner/practice.h"

/* The note on the question in hand, or NULL. It lasts until the next call that takes `practice`. */
const char *practice_note(const Practice *practice);
bool practice_set_note(Practice *practice, const char *note, GError **error); /* "" removes it */

/* Whether another quiz has taken an answer to the question in hand, which has none here. */
bool practice_was_answered_elsewhere(Practice *practice);

/* Borrows as practice_new() does, and takes the first question in hand. The index is NULL if the
 * banks cannot be opened. */
Practice *practice_of_exam(Index *index, Judge *judge, Record *record, const Exam *exam,
                           Clock clock, GError **error);
/* Takes one of its questions in hand. The turn's `entry` is NULL if the banks in use do not have
 * the question, and then nothing can be done with it but to read it and trace it. */
bool practice_look_back(Practice *practice, const Exam *exam, unsigned position, GError **error);
