/* The result of an exam. */
#include "engine/learner/views/exam_result.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const Exam *exam;
    const JudgeMaker *judges;
} ResultScreen;

static void compose(void *self, Frame *frame) {
    const Exam *exam = ((ResultScreen *)self)->exam;
    compose_title(frame, "Result", exam->title);
    exam_add_result(frame->main, frame->width, exam, "");
    exam_add_marks(frame->side, exam);
}

static void review(void *self) {
    const ResultScreen *result = self;
    review_screen(self, result->exam, result->judges);
}

static const ScreenKind kind = {
    .place = IN_RESULT,
    .split = true,
    .compose = compose,
    .handlers = {[ACTION_ACCEPT] = review},
};

void result_screen(const Exam *exam, const JudgeMaker *judges) {
    ResultScreen result = {{.kind = &kind}, exam, judges};
    screen_run(&result.screen, NULL);
}
