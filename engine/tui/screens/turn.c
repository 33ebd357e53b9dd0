/* What the screens before and after an answer have in common. */
#include "engine/learner/practice.h"
#include "engine/learner/views/feedback.h"
#include "engine/model/label.h"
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

void turn_compose(const TurnScreen *self, Frame *frame) {
    const Turn *turn = practice_turn(self->practice);
    g_auto(ItemLabel) label = item_label(turn->item, turn->answered);
    compose_title(frame, label.topic, label.name ? label.name : turn->is_new ? "new" : "review");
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

void turn_note(void *self) {
    TurnScreen *shown = self;
    const Turn *turn = practice_turn(shown->practice);
    g_autofree char *text = note_screen(self, turn->item, practice_note(shown->practice));
    if (text && practice_set_note(shown->practice, text, &shown->screen.error))
        screen_notify(self, feedback_noted(text));
}
