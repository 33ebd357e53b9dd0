/* Answering with code, line by line. */
#pragma once

#include "engine/learner/workspace.h"
#include "engine/tui/plain/prompt.h"

/* The first member of the `self` of any dialogue that may ask for code. */
typedef struct {
    Workspace *workspace; /* or NULL, if the current question takes no code */
    GError **error;
    /* Called during every wait, and after each change to the draft; or NULL. False if time is up.
     */
    bool (*tick)(void *self);
} PlainExercise;

void say_workspace(const Workspace *workspace); /* the draft, and how to answer */
/* Like dialogue_take_reply(), but typed code goes to the draft. The handler of ACTION_ACCEPT gets
 * NULL when the draft is handed in, and "" for an empty line. */
bool dialogue_take_code(const Dialogue *dialogue, PlainExercise *self);
/* Opens the editor, and says how the tests went. */
void plain_edit(void *self, const char *argument);
bool plain_await_tests(PlainExercise *self); /* false if it was interrupted */
