/* The end of a quiz: how it went, what was missed, and what comes next. */
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

enum { BAR_WIDTH = 40 };

typedef struct {
    Screen screen;
    Tally tally;
} Summary;

static void add_missed(Frame *frame, const GPtrArray *missed) {
    if (missed->len)
        lines_heading(frame->main, "Mistakes");
    for (unsigned i = 0; i < missed->len; i++) {
        const Entry *entry = missed->pdata[i];
        styled_add(frame->main, "✗ ", STYLE(BAD));
        styled_add(frame->main, entry->id, STYLE(PLAIN));
        lines_printf(frame->main, STYLE(FAINT), "  %s\n", entry->topic);
    }
}

static void compose(void *self, Frame *frame) {
    const Tally *tally = &((Summary *)self)->tally;
    compose_title(frame, "Quiz", "finished");
    frame_show_progress(frame, 1);
    styled_add(frame->main, "\n", STYLE(PLAIN));
    if (tally->score.answered)
        lines_bar(frame->main, MIN(BAR_WIDTH, frame->width), STYLE(GOOD),
                  (double)tally->score.right / tally->score.answered);
    lines_gap(frame->main);
    feedback_add_tally(frame->main, frame->width, tally);
    add_missed(frame, tally->missed);
}

static bool offers(const void *self, Action action) {
    return action != ACTION_RETRY || ((const Summary *)self)->tally.missed->len;
}

static const ScreenKind kind = {.place = IN_SUMMARY, .compose = compose, .offers = offers};

Action summary_screen(Practice *practice) {
    Summary summary = {{.kind = &kind}, practice_tally(practice)};
    return screen_run(&summary.screen, NULL);
}
