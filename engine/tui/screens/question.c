/* A question of a quiz, waiting for its answer. */
#include "engine/learner/views/feedback.h"
#include "engine/model/kinds.h"
#include "engine/tui/screens/screens.h"

static bool takes_one_letter(const Item *item) {
    return kind_rules(item->kind)->has_choices && !kind_rules(item->kind)->takes_several;
}

static void compose(void *self, Frame *frame) {
    const TurnScreen *shown = self;
    const Turn *turn = practice_turn(shown->practice);
    turn_compose(shown, frame);
    answer_compose(shown->screen.answer, frame, false);
    if (turn->hinted)
        feedback_add_hint(frame->side, frame->side_width, turn->item);
}

static bool offers(const void *self, Action action) {
    const Item *item = practice_turn(((const TurnScreen *)self)->practice)->item;
    if (action == ACTION_HINT)
        return item->hint != NULL;
    return action != ACTION_ACCEPT || !takes_one_letter(item);
}

static void give(TurnScreen *shown, const char *response) {
    const Turn *turn = practice_turn(shown->practice);
    if (!practice_answer(shown->practice, response, &shown->screen.error))
        return;
    if (turn->answered) {
        shown->screen.closed_by = ACTION_ACCEPT;
    } else if (turn->assessment.grade == GRADE_UNREADABLE) {
        g_autofree char *complaint = feedback_unreadable(turn->item);
        screen_notify(&shown->screen, complaint);
    } else {
        screen_notify(&shown->screen, "There is no answer yet.");
    }
}

static void accept(void *self) {
    g_autofree char *response = answer_response(((Screen *)self)->answer);
    give(self, response);
}

static void accept_single_choice(void *self) {
    if (takes_one_letter(((Screen *)self)->answer->item))
        accept(self);
}

static void reveal(void *self) {
    give(self, NULL);
}

static void hint(void *self) {
    TurnScreen *shown = self;
    practice_take_hint(shown->practice);
    shown->screen.view.to_side = true;
}

static const ScreenKind kind = {
    .place = IN_QUESTION,
    .split = true,
    .compose = compose,
    .offers = offers,
    .handlers = {[ACTION_ACCEPT] = accept,
                 [ACTION_ANSWER_CHANGED] = accept_single_choice,
                 [ACTION_REVEAL] = reveal,
                 [ACTION_HINT] = hint,
                 [ACTION_BOOKMARK] = turn_bookmark,
                 [ACTION_FLAG] = turn_flag},
};

Action question_screen(Practice *practice, const char *news, GError **error) {
    g_auto(Answer) answer = {0};
    answer_reset(&answer, practice_turn(practice)->item, NULL);
    TurnScreen shown = {{.kind = &kind, .answer = &answer}, practice};
    screen_notify(&shown.screen, news);
    return screen_run(&shown.screen, error);
}
