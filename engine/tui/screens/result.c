/* The result of an exam. */
#include "engine/learner/views/exam_result.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const ExamReview *review;
} ResultScreen;

static void compose(void *self, Frame *frame) {
    const ExamReview *review = ((ResultScreen *)self)->review;
    compose_title(frame, "Result", review->exam->title);
    exam_add_result(frame->main, frame->width, review->exam, review->banks);
    exam_add_marks(frame->side, review->exam);
}

static void review(void *self) {
    ResultScreen *result = self;
    review_screen(self, result->review, &result->screen.error);
}

static const ScreenKind kind = {
    .place = IN_RESULT,
    .split = true,
    .compose = compose,
    .handlers = {[ACTION_ACCEPT] = review},
};

void result_screen(const ExamReview *review, GError **error) {
    ResultScreen result = {{.kind = &kind}, review};
    screen_run(&result.screen, error);
}
