/* Asks before an exam is submitted. */
#include "engine/learner/views/exam_palette.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const Sitting *sitting;
} Submit;

static void compose(void *self, Frame *frame) {
    const Sitting *sitting = ((Submit *)self)->sitting;
    compose_title(frame, "Submit", sitting->exam->title);
    sitting_compose_clock(sitting, frame);
    styled_add(frame->main, "\nSubmit the exam?\n", BOLD(HEADING));
    lines_say(frame->main, frame->width, STYLE(PLAIN),
              "No answer can be changed afterwards. Answers marked for review are graded too.");
    lines_gap(frame->main);
    palette_add_grid(frame->main, frame->width, sitting->exam, G_MAXUINT);
    palette_add_legend(frame->main, sitting->exam);
}

static const ScreenKind kind = {.place = IN_SUBMIT, .compose = compose};

bool submit_screen(Screen *under, const Sitting *sitting) {
    Submit submit = {{.kind = &kind, .under = under}, sitting};
    return screen_run(&submit.screen, NULL) == ACTION_ACCEPT;
}
