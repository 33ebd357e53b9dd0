/* An exam's cover page, shown while its paper is made. The clock has not started. */
#include "engine/learner/views/exam_result.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const MockPaper *paper;
    bool accepted, ready;
    unsigned ticks;
} Cover;

static bool tick(void *self) {
    Cover *cover = self;
    bool was_ready = cover->ready;
    cover->ready = mock_paper_is_ready(cover->paper);
    cover->ticks++;
    if (mock_paper_has_failed(cover->paper))
        cover->screen.closed_by = ACTION_QUIT;
    else if (cover->ready && cover->accepted)
        cover->screen.closed_by = ACTION_ACCEPT;
    return !was_ready;
}

static void agree(void *self) {
    ((Cover *)self)->accepted = true;
    tick(self);
}

static void compose(void *self, Frame *frame) {
    const Cover *cover = self;
    compose_title(frame, "Exam", NULL);
    styled_add(frame->main, "\n", STYLE(PLAIN));
    exam_add_cover(frame->main, frame->width, mock_paper_cover(cover->paper),
                   cover->paper->instructions);
    g_autofree char *progress = mock_paper_progress(cover->paper);
    if (cover->ready)
        styled_add(frame->caption, "The clock starts when you press Enter.", STYLE(PLAIN));
    else
        lines_printf(frame->caption, STYLE(PLAIN), "%s %s %s", spinner_at(cover->ticks), progress,
                     cover->accepted ? "The exam starts when it is ready."
                                     : "Enter starts the exam once it is ready.");
}

static const ScreenKind kind = {
    .place = IN_COVER, .compose = compose, .handlers = {[ACTION_ACCEPT] = agree}, .tick = tick};

Action cover_screen(const MockPaper *paper) {
    Cover cover = {{.kind = &kind}, .paper = paper};
    tick(&cover);
    return screen_run(&cover.screen, NULL);
}
