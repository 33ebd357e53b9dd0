/* Opens the full screen, and goes from one screen to the next for a quiz, an exam or a trace. */
#include "engine/tui/tui.h"

#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"

static Action take_turn(Practice *practice, const JudgeMaker *judges, const char *skipped,
                        GError **error) {
    Action action = question_screen(practice, judges, skipped, error);
    return action == ACTION_ACCEPT ? feedback_screen(practice, judges, error) : action;
}

static Action go_on(Practice *practice, const JudgeMaker *judges, GError **error) {
    g_autofree char *skipped = NULL;
    Next next = waiting_screen(practice, &skipped, error);
    if (next == NEXT_QUESTION)
        return take_turn(practice, judges, skipped, error);
    if (next != NEXT_FINISHED || !practice_tally(practice).shown)
        return ACTION_QUIT;
    Action action = summary_screen(practice);
    if (action == ACTION_RETRY)
        practice_retry(practice);
    return action;
}

bool tui_quiz(Practice *practice, const JudgeMaker *judges, GError **error) {
    terminal_open();
    while (go_on(practice, judges, error) != ACTION_QUIT) {
    }
    terminal_close();
    return !*error;
}

static void sit(Sitting *sitting, const MockPaper *paper, const JudgeMaker *judges,
                GError **error) {
    if (paper && cover_screen(paper) == ACTION_ACCEPT)
        sitting->exam = paper->exam;
    const Exam *exam = sitting->exam;
    if (exam && !exam->submitted && sitting_begin(sitting, error) && !exam->submitted)
        exam_screen(sitting, judges, error);
}

bool tui_exam(Sitting *sitting, const MockPaper *paper, const JudgeMaker *judges, GError **error) {
    terminal_open();
    sit(sitting, paper, judges, error);
    terminal_close();
    return !*error;
}

bool tui_review(const ExamReview *review, GError **error) {
    terminal_open();
    result_screen(review, error);
    terminal_close();
    return !*error;
}

void tui_trace(const Trace *trace, const char *title) {
    terminal_open();
    stepper_screen(NULL, title, trace, NULL);
    terminal_close();
}
