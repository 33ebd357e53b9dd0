/* Every question of an exam and how it stands, to pick one from. */
#include "engine/learner/views/exam_palette.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const Sitting *sitting;
    int picked, per_row;
    int typed; /* the number that the digits so far make */
} Palette;

static void compose(void *self, Frame *frame) {
    Palette *palette = self;
    const Exam *exam = palette->sitting->exam;
    compose_title(frame, "Go to a question", exam->title);
    sitting_compose_clock(palette->sitting, frame);
    styled_add(frame->main, "\n", STYLE(PLAIN));
    palette->per_row = (int)palette_add_grid(frame->main, frame->width, exam, palette->picked);
    palette_add_legend(frame->main, exam);
    styled_add(frame->caption, "Use the arrows, or type a number", STYLE(PLAIN));
}

static bool is_position(const Palette *palette, int position) {
    return position >= 0 && position < (int)palette->sitting->exam->questions->len;
}

static void step(Palette *palette, int by) {
    palette->typed = 0;
    if (is_position(palette, palette->picked + by))
        palette->picked += by;
}

static void left(void *self) {
    step(self, -1);
}

static void right(void *self) {
    step(self, 1);
}

static void up(void *self) {
    step(self, -((Palette *)self)->per_row);
}

static void down(void *self) {
    step(self, ((Palette *)self)->per_row);
}

/* A digit that would make too large a number starts another. */
static void type(void *self, Key key) {
    Palette *palette = self;
    if (key < '0' || key > '9')
        return;
    int longer = palette->typed * 10 + key - '0';
    palette->typed = is_position(palette, longer - 1) ? longer : key - '0';
    if (is_position(palette, palette->typed - 1))
        palette->picked = palette->typed - 1;
}

static const ScreenKind kind = {
    .place = IN_PALETTE,
    .compose = compose,
    .type = type,
    .handlers = {[ACTION_CURSOR_LEFT] = left,
                 [ACTION_CURSOR_RIGHT] = right,
                 [ACTION_CURSOR_UP] = up,
                 [ACTION_CURSOR_DOWN] = down},
};

unsigned palette_screen(Screen *under, const Sitting *sitting) {
    unsigned position = sitting->exam->position;
    Palette palette = {{.kind = &kind, .under = under}, sitting, .picked = (int)position};
    return screen_run(&palette.screen, NULL) == ACTION_ACCEPT ? (unsigned)palette.picked : position;
}
