/* The way through the screens of an exam. */
#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"
#include "engine/tui/tui.h"

static void sit(Sitting *sitting, const char *instructions, GError **error) {
    const Exam *exam = sitting->exam;
    if (!exam->number && cover_screen(exam, instructions) != ACTION_ACCEPT)
        return;
    if (sitting_begin(sitting, error) && !exam->submitted)
        exam_screen(sitting, error);
}

bool tui_exam(Sitting *sitting, const char *instructions, const JudgeMaker *judges,
              GError **error) {
    terminal_open();
    if (!sitting->exam->submitted)
        sit(sitting, instructions, error);
    if (!*error && sitting->exam->submitted)
        result_screen(sitting->exam, judges);
    terminal_close();
    return !*error;
}
