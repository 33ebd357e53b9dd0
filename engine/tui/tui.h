/* A quiz or an exam in a terminal: on the full screen, or line by line for pipes and screen
 * readers. Each returns when the learner finishes, leaves or interrupts it. */
#pragma once

#include "engine/learner/practice.h"
#include "engine/learner/sitting.h"

/* Whether standard input and output are a terminal that can show a full screen. */
bool tui_is_possible(void);

bool tui_quiz(Practice *practice, GError **error);
bool plain_quiz(Practice *practice, GError **error);

/* These begin or resume the exam. `instructions` is Markdown for its cover, or NULL. The full
 * screen goes on to review an exam that is submitted. */
bool tui_exam(Sitting *sitting, const char *instructions, GError **error);
bool plain_exam(Sitting *sitting, const char *instructions, GError **error);
