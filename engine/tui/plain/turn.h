/* The commands about the current question, which the plain quiz and an exam's review share. */
#pragma once

#include "engine/learner/practice.h"
#include "engine/tui/plain/exercise.h"

/* The first member of each command's `self`. A what-if may leave a workspace in `code`. Free it
 * before moving to another question. */
typedef struct {
    PlainExercise code;
    Practice *practice;
    const JudgeMaker *judges;
} PlainTurn;

void plain_turn_bookmark(void *self, const char *argument);
void plain_turn_flag(void *self, const char *argument);
void plain_turn_note(void *self, const char *argument);
void plain_turn_what_if(void *self, const char *argument);
void plain_turn_trace(void *self, const char *argument);
void plain_turn_source(void *self, const char *argument);
void plain_turn_unfold(void *self, const char *argument);
