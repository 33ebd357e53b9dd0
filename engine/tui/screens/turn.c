/* What the screens before and after an answer have in common. */
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

static void compose_status(const Practice *practice, Styled *status) {
    const Turn *turn = practice_turn(practice);
    Score score = practice_score(practice);
    styled_add(status, turn->flagged ? "  ⚑ flagged" : "", STYLE(BAD));
    styled_add(status, turn->bookmarked ? "  ★ bookmarked" : "", STYLE(CODE));
    if (score.right)
        lines_printf(status, STYLE(GOOD), "  ✓ %u", score.right);
    if (score.answered > score.right)
        lines_printf(status, STYLE(BAD), "  ✗ %u", score.answered - score.right);
    lines_printf(status, BOLD(PLAIN), "  %u of %u", turn->number, turn->out_of);
}

/* A title or an id may give the answer away, so they wait until it is given. */
void turn_compose(const TurnScreen *self, Frame *frame) {
    const Turn *turn = practice_turn(self->practice);
    const char *name = turn->item->title ? turn->item->title : turn->item->id;
    compose_title(frame, turn->entry->topic,
                  turn->answered ? name
                  : turn->is_new ? "new"
                                 : "review");
    compose_status(self->practice, frame->status);
    frame_show_progress(frame, (double)(turn->number - !turn->answered) / turn->out_of);
    if (!turn->answered)
        feedback_add_change(frame->main, frame->width, turn);
    feedback_add_question(frame->main, frame->width, turn->item);
}

void turn_bookmark(void *self) {
    TurnScreen *shown = self;
    practice_toggle_bookmark(shown->practice, &shown->screen.error);
}

void turn_flag(void *self) {
    TurnScreen *shown = self;
    if (practice_toggle_flag(shown->practice, &shown->screen.error))
        screen_notify(&shown->screen, feedback_flag(practice_turn(shown->practice)));
}
