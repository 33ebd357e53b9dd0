/* An answer as it is being given: the choices picked, or the text typed. */
#pragma once

#include "engine/learner/workspace.h"
#include "engine/tui/field.h"

typedef struct {
    const Item *item; /* borrowed */
    guint32 chosen;
    bool none; /* it says that no choice applies */
    TextBox field;
    Workspace *workspace; /* owned, if the answer is code */
    bool in_editor;       /* that code is too long for the field */
    bool typed;           /* the field has text that is not yet in the draft */
} Answer;

/* Starts again, for an item and from a response, which may be NULL. */
void answer_reset(Answer *answer, const Item *item, const char *response);
void answer_clear(Answer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answer, answer_clear)

/* Starts again, for code. False if the workspace is NULL. */
bool answer_take_workspace(Answer *answer, Workspace *workspace);
bool answer_keep(Answer *answer, GError **error); /* puts any typed code in the draft */
void answer_follow_draft(Answer *answer);         /* after it was saved elsewhere */

char *answer_response(const Answer *answer); /* "" if there is none yet */

Places answer_places(const Answer *answer);
/* Whether the key is part of the answer rather than a command. While the field is empty, `?` is a
 * command, and so is a letter where a number is wanted. */
bool answer_claims(const Answer *answer, Key key);
void answer_put(Answer *answer, Key key);
bool answer_edit(Answer *answer, Action action); /* false if the action is not for it */

/* Draws the answer and how to give it. With `boxes`, a single choice shows what is picked. */
void answer_compose(const Answer *answer, Frame *frame, bool boxes);
