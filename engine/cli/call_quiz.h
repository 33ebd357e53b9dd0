/* What is settled before a quiz starts. */
#pragma once

#include "engine/cli/cli.h"
#include "engine/learner/agenda.h"

/* Fails if the filters leave nothing to ask. Otherwise a misspelt topic would look like a finished
 * day.
 */
bool call_has_questions(const Call *call, const Index *index, GError **error);
/* At a terminal, asks what the learner is studying, if they have never said. False with no error if
 * they leave without saying. */
bool ask_scope_once(Record *record, const Index *index, const QuizSettings *settings,
                    GError **error);
