/* The screens, a file each. One that returns an Action gives the one that closed it. */
#pragma once

#include "engine/learner/mock_paper.h"
#include "engine/learner/practice.h"
#include "engine/learner/sitting.h"
#include "engine/learner/tracing.h"
#include "engine/learner/views/feedback.h"
#include "engine/tui/screen.h"
#include "engine/tui/tui.h"

void help_screen(Screen *about);
/* For an item that has been answered. Gives the new note, which may be "", or NULL to leave it. */
char *note_screen(Screen *under, const Item *item, const char *old);
/* Records the trace, and opens the stepper on it or says why there is none. */
void trace_screen(Screen *under, TraceRequest request);
/* Opens at the departure, if there is one. It may be NULL, and so may `under`. */
void stepper_screen(Screen *under, const char *title, const Trace *trace,
                    const TraceDeparture *departure);

/* ---- Exercises ------------------------------------------------------------------------------ */

/* Handlers for a screen whose answer has a workspace. Its tick must call exercise_tick(). */
bool exercise_tick(void *self);
void exercise_edit(void *self);
void exercise_try(void *self);
void exercise_trace(void *self);
/* Runs all the tests. False if the learner gave up waiting. */
bool handing_in_screen(Screen *under);
void exercise_what_if_screen(Screen *under, const Turn *turn, const JudgeMaker *judges);

/* ---- The quiz ------------------------------------------------------------------------------- */

/* Moves on to the next question, and shows itself only if that takes a while. NEXT_WAITING means
 * that the learner gave up waiting. `skipped` gets a message about any question that was
 * skipped. */
Next waiting_screen(Practice *practice, char **skipped, GError **error);
/* ACTION_ACCEPT once the question is answered. */
Action question_screen(Practice *practice, const JudgeMaker *judges, const char *skipped,
                       GError **error);
Action feedback_screen(Practice *practice, const JudgeMaker *judges, GError **error);
void what_if_screen(Screen *under, Practice *practice, const JudgeMaker *judges);
Action summary_screen(Practice *practice);

/* The first member of the state of any screen about the current question. */
typedef struct {
    Screen screen;
    Practice *practice;
} TurnScreen;

void turn_compose(const TurnScreen *self, Frame *frame);
void turn_bookmark(void *self);
void turn_flag(void *self);
void turn_note(void *self);

/* An exam's review builds on this one. */
typedef struct {
    TurnScreen turn;
    const JudgeMaker *judges;
    SourcePage source;
} FeedbackScreen;

extern const ScreenKind feedback_kind;

/* ---- The exam ------------------------------------------------------------------------------- */

Action cover_screen(const MockPaper *paper); /* ACTION_ACCEPT only once the paper is ready */
void exam_screen(Sitting *sitting, const JudgeMaker *judges, GError **error);
/* The position of the question to go to. */
unsigned palette_screen(Screen *under, const Sitting *sitting);
bool submit_screen(Screen *under, const Sitting *sitting); /* whether to submit */
void result_screen(const ExamReview *review, GError **error);
void review_screen(Screen *under, const ExamReview *review, GError **error);

void sitting_compose_clock(const Sitting *sitting, Frame *frame);
