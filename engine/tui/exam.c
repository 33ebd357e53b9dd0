/* The way through the screens of an exam. */
#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"
#include "engine/tui/tui.h"

static void sit(Sitting *sitting, const char *instructions, const JudgeMaker *judges,
                GError **error) {
    const Exam *exam = sitting->exam;
    if (!exam->number && cover_screen(exam, instructions) != ACTION_ACCEPT)
        return;
    if (sitting_begin(sitting, error) && !exam->submitted)
        exam_screen(sitting, judges, error);
}

bool tui_exam(Sitting *sitting, const char *instructions, const JudgeMaker *judges,
              GError **error) {
    terminal_open();
    if (!sitting->exam->submitted)
        sit(sitting, instructions, judges, error);
    terminal_close();
    return !*error;
}

bool tui_review(const ExamReview *review, GError **error) {
    terminal_open();
    result_screen(review, error);
    terminal_close();
    return !*error;
}
