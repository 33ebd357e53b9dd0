/* An exam's cover page. The clock has not started. */
#include "engine/learner/views/exam_result.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const Exam *exam;
    const char *instructions;
} Cover;

static void compose(void *self, Frame *frame) {
    const Cover *cover = self;
    compose_title(frame, "Exam", NULL);
    styled_add(frame->main, "\n", STYLE(PLAIN));
    exam_add_cover(frame->main, frame->width, cover->exam, cover->instructions);
    styled_add(frame->caption, "The clock starts when you press Enter.", STYLE(PLAIN));
}

static const ScreenKind kind = {.place = IN_COVER, .compose = compose};

Action cover_screen(const Exam *exam, const char *instructions) {
    Cover cover = {{.kind = &kind}, exam, instructions};
    return screen_run(&cover.screen, NULL);
}
