/* The questions of a submitted exam: the quiz's feedback screen, with a way to move among them. */
#include "engine/learner/views/exam_result.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    FeedbackScreen feedback;
    const Exam *exam;
    unsigned position;
} ReviewScreen;

static const ExamQuestion *question_at(const ReviewScreen *review, unsigned position) {
    return review->exam->questions->pdata[position];
}

static bool is_in_bank(const ReviewScreen *review) {
    return practice_turn(review->feedback.turn.practice)->entry;
}

static void compose(void *self, Frame *frame) {
    const ReviewScreen *review = self;
    g_autofree char *score = exam_describe_score(question_at(review, review->position));
    feedback_kind.compose(self, frame);
    styled_add(frame->caption, score, STYLE(PLAIN));
    if (!is_in_bank(review)) {
        lines_gap(frame->side);
        lines_say(frame->side, frame->side_width, STYLE(FAINT), EXAM_NOT_IN_BANK);
    }
}

/* Past the last question, it closes. */
static void go(ReviewScreen *review, unsigned position) {
    Screen *screen = &review->feedback.turn.screen;
    review->feedback.source = SOURCE_NONE;
    screen->view = (View){.to_side = true};
    screen->unfolded = false;
    if (position == review->exam->questions->len)
        screen->closed_by = ACTION_NEXT;
    else if (practice_review_question(review->feedback.turn.practice, review->exam, position,
                                      &screen->error))
        review->position = position;
}

static void next(void *self) {
    go(self, ((ReviewScreen *)self)->position + 1);
}

static void next_mistake(void *self) {
    const ReviewScreen *review = self;
    unsigned position = review->position + 1;
    while (position < review->exam->questions->len &&
           question_at(review, position)->assessment.grade == GRADE_RIGHT)
        position++;
    go(self, position);
}

static void back(void *self) {
    go(self, MAX(((ReviewScreen *)self)->position, 1) - 1);
}

static bool act(void *self, Action action) {
    if (feedback_kind.handlers[action])
        feedback_kind.handlers[action](self);
    return feedback_kind.handlers[action];
}

static bool offers(const void *self, Action action) {
    bool labels = action == ACTION_BOOKMARK || action == ACTION_FLAG || action == ACTION_NOTE;
    return labels ? is_in_bank(self) : feedback_kind.offers(self, action);
}

static const ScreenKind kind = {
    .place = IN_REVIEW,
    .split = true,
    .compose = compose,
    .act = act,
    .offers = offers,
    .handlers = {[ACTION_NEXT] = next, [ACTION_SKIP] = next_mistake, [ACTION_BACK] = back},
};

void review_screen(Screen *under, const ExamReview *review, GError **error) {
    Screen screen = {.kind = &kind, .under = under, .view.to_side = true};
    ReviewScreen shown = {{{screen, review->practice}, .judges = review->judges}, review->exam, 0};
    if (practice_review_question(review->practice, review->exam, 0, error))
        screen_run(&shown.feedback.turn.screen, error);
}
