/* Shown while the next question is still being built. */
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

enum { UNNOTICED_MS = 300 };

typedef struct {
    Screen screen;
    Practice *practice;
    Next next;
    char **skipped;
    unsigned ticks;
} Waiting;

static void wait_for_next(Waiting *waiting, unsigned milliseconds) {
    while ((waiting->next = practice_next(waiting->practice, milliseconds,
                                          &waiting->screen.error)) == NEXT_SKIPPED) {
        g_free(*waiting->skipped);
        *waiting->skipped = g_strdup(practice_status(waiting->practice));
    }
    if (waiting->next != NEXT_WAITING)
        waiting->screen.closed_by = ACTION_NEXT;
}

static bool tick(void *self) {
    Waiting *waiting = self;
    waiting->ticks++;
    if (!waiting->screen.closed_by)
        wait_for_next(waiting, 0);
    return true;
}

static void compose(void *self, Frame *frame) {
    const Waiting *waiting = self;
    compose_title(frame, "Quiz", NULL);
    styled_add(frame->main, "\n", STYLE(PLAIN));
    lines_say(frame->main, frame->width, STYLE(PLAIN), "%s %s", spinner_at(waiting->ticks),
              practice_status(waiting->practice));
}

static const ScreenKind kind = {.place = IN_WAITING, .compose = compose, .tick = tick};

Next waiting_screen(Practice *practice, char **skipped, GError **error) {
    Waiting waiting = {.screen.kind = &kind, .practice = practice, .skipped = skipped};
    wait_for_next(&waiting, UNNOTICED_MS);
    screen_run(&waiting.screen, error);
    return waiting.next;
}
