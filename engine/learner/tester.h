/* Runs the tests of answers on a thread, so that the screen stays responsive and can cancel
 * them. */
#pragma once

#include "engine/judge/grader.h"
#include "engine/learner/tracing.h"

typedef struct Tester Tester;

Tester *tester_new(const JudgeMaker *judges, bool shows_progress);
void tester_free(Tester *tester);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tester, tester_free)

/* Cancels any earlier work. Do not touch the gradings until tester_wait() is true or it is
 * stopped. */
void tester_start(Tester *tester, Grading *gradings, size_t count, TestScope scope);
void tester_stop(Tester *tester);
bool tester_wait(Tester *tester, unsigned milliseconds); /* true once the work is done */
const GError *tester_error(const Tester *tester);        /* of that work, or NULL */

/* The file extension of a language, or NULL if no judge can be opened. Call it only while idle. */
const char *tester_extension(Tester *tester, const char *language);
