/* --mistakes, --bookmarked and --due, for commands that choose questions as a quiz would. */
#pragma once

#include "engine/cli/cli.h"
#include "engine/learner/agenda.h"

// clang-format off
#define SELECTION_FLAGS \
    {"mistakes", 0, NULL, "Only questions that you last got wrong"}, \
    {"bookmarked", 0, NULL, "Only questions that you bookmarked"}, \
    {"due", 0, NULL, "Only questions that are due for review"}
// clang-format on

QuizSettings call_quiz_settings(const Call *call); /* the filters and those flags */

/* What passes the filters and those flags. With one of the flags it reads the learner's record, and
 * fills and gives `own`, which the caller clears. */
const Filter *call_selection(const Call *call, const Index *index, Filter *own, GError **error);
/* If the selection passes nothing, says why on standard error. */
void call_explain_selection(const Call *call, const Index *index, const Filter *selection);
