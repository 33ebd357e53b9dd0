/* A question of a quiz, waiting for its answer. */
#include "engine/learner/views/feedback.h"
#include "engine/learner/views/workspace.h"
#include "engine/model/kinds.h"
#include "engine/tui/screens/screens.h"

static bool takes_one_letter(const Item *item) {
    return kind_rules(item->kind)->has_choices && !kind_rules(item->kind)->takes_several;
}

static void compose(void *self, Frame *frame) {
    const TurnScreen *shown = self;
    const Turn *turn = practice_turn(shown->practice);
    turn_compose(shown, frame);
    if (turn->hinted)
        feedback_add_hint(frame->side, frame->side_width, turn->item);
    answer_compose(shown->screen.answer, frame, false);
}

static bool offers(const void *self, Action action) {
    const Item *item = practice_turn(((const TurnScreen *)self)->practice)->item;
    if (action == ACTION_HINT)
        return item->hint != NULL;
    return action != ACTION_ACCEPT || !takes_one_letter(item);
}

/* The result of all the tests reveals hidden ones, so it is dropped unless it is recorded. */
static void give_code(TurnScreen *shown, bool gives_up) {
    Screen *screen = &shown->screen;
    Workspace *workspace = screen->answer->workspace;
    if (answer_keep(screen->answer, &screen->error) && (gives_up || handing_in_screen(screen)) &&
        practice_answer_code(shown->practice, workspace, gives_up, &screen->error)) {
        g_autofree char *reason = workspace_why_ungraded(workspace);
        if (practice_turn(shown->practice)->answered)
            screen->closed_by = ACTION_ACCEPT;
        else
            screen_notify(screen, reason);
    }
    workspace_stop(workspace);
}

static void give(TurnScreen *shown, const char *response) {
    const Turn *turn = practice_turn(shown->practice);
    if (shown->screen.answer->workspace) {
        give_code(shown, !response);
        return;
    }
    if (!practice_answer(shown->practice, response, &shown->screen.error))
        return;
    if (turn->answered) {
        shown->screen.closed_by = ACTION_ACCEPT;
    } else if (turn->assessment.grade == GRADE_UNREADABLE) {
        g_autofree char *message = feedback_unreadable(turn->item);
        screen_notify(&shown->screen, message);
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
    .tick = exercise_tick,
    .handlers = {[ACTION_EDIT] = exercise_edit,
                 [ACTION_TRY] = exercise_try,
                 [ACTION_TRACE] = exercise_trace,
                 [ACTION_ACCEPT] = accept,
                 [ACTION_ANSWER_CHANGED] = accept_single_choice,
                 [ACTION_REVEAL] = reveal,
                 [ACTION_HINT] = hint,
                 [ACTION_BOOKMARK] = turn_bookmark,
                 [ACTION_FLAG] = turn_flag},
};

Action question_screen(Practice *practice, const JudgeMaker *judges, const char *skipped,
                       GError **error) {
    g_auto(Answer) answer = {0};
    const Item *item = practice_turn(practice)->item;
    if (!item_takes_code(item))
        answer_reset(&answer, item, NULL);
    else if (!answer_take_workspace(&answer, practice_open_workspace(practice, judges, error)))
        return ACTION_QUIT;
    TurnScreen shown = {{.kind = &kind, .answer = &answer}, practice};
    screen_notify(&shown.screen, skipped);
    Action action = screen_run(&shown.screen, error);
    return *error || answer_keep(&answer, error) ? action : ACTION_QUIT;
}
