/* After an answer: the verdict and the evidence, beside the code. */
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

static void compose(void *self, Frame *frame) {
    const TurnScreen *shown = self;
    const Turn *turn = practice_turn(shown->practice);
    g_autofree char *schedule = feedback_schedule(turn);
    turn_compose(shown, frame);
    SourcePage source = ((const FeedbackScreen *)self)->source;
    if (source)
        feedback_add_source(frame->side, frame->side_width, turn->item, source);
    else
        feedback_add_outcome(frame->side, frame->side_width, shown->practice,
                             screen_unfold_words(self));
    styled_add(frame->caption, schedule, STYLE(PLAIN));
}

static bool offers(const void *self, Action action) {
    const Practice *practice = ((const TurnScreen *)self)->practice;
    if (action == ACTION_TRACE)
        return practice_turn(practice)->item->code || practice_turn(practice)->item->exercise;
    if (action == ACTION_SOURCE)
        return feedback_next_source(practice_turn(practice)->item, SOURCE_NONE);
    if (action == ACTION_UNFOLD)
        return feedback_folds(practice_turn(practice)->item);
    if (action == ACTION_WHAT_IF)
        return practice_extension(practice) != NULL;
    return (action != ACTION_GUESSED && action != ACTION_EASY) || practice_can_rate(practice);
}

static void what_if(void *self) {
    const FeedbackScreen *shown = self;
    const Turn *turn = practice_turn(shown->turn.practice);
    if (item_takes_code(turn->item))
        exercise_what_if_screen(self, turn, shown->judges);
    else
        what_if_screen(self, shown->turn.practice, shown->judges);
}

static void trace(void *self) {
    const FeedbackScreen *shown = self;
    const Turn *turn = practice_turn(shown->turn.practice);
    trace_screen(self, (TraceRequest){shown->judges, turn->item, NULL, turn->response,
                                      turn->assessment.grade, false});
}

static void source(void *self) {
    FeedbackScreen *shown = self;
    shown->source = feedback_next_source(practice_turn(shown->turn.practice)->item, shown->source);
    shown->turn.screen.view = (View){.to_side = true};
}

static void guessed(void *self) {
    TurnScreen *shown = self;
    practice_toggle_rating(shown->practice, RATING_AGAIN, &shown->screen.error);
}

static void easy(void *self) {
    TurnScreen *shown = self;
    practice_toggle_rating(shown->practice, RATING_EASY, &shown->screen.error);
}

const ScreenKind feedback_kind = {
    .place = IN_FEEDBACK,
    .split = true,
    .compose = compose,
    .offers = offers,
    .handlers = {[ACTION_WHAT_IF] = what_if,
                 [ACTION_TRACE] = trace,
                 [ACTION_SOURCE] = source,
                 [ACTION_NOTE] = turn_note,
                 [ACTION_GUESSED] = guessed,
                 [ACTION_EASY] = easy,
                 [ACTION_BOOKMARK] = turn_bookmark,
                 [ACTION_FLAG] = turn_flag},
};

Action feedback_screen(Practice *practice, const JudgeMaker *judges, GError **error) {
    FeedbackScreen shown = {
        {{.kind = &feedback_kind, .view.to_side = true}, practice}, judges, SOURCE_NONE};
    return screen_run(&shown.turn.screen, error);
}
