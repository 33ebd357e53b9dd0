/* A submitted exam, printed whole. */
#include "engine/learner/views/exam_result.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/plain/prompt.h"
#include "engine/tui/tui.h"

#include <unistd.h>

typedef struct {
    const Exam *exam;
    const JudgeMaker *judges;
    bool leaving;
} PlainReview;

static void leave(void *self, G_GNUC_UNUSED const char *reply) {
    ((PlainReview *)self)->leaving = true;
}

static void trace(void *self, const char *argument) {
    const PlainReview *review = self;
    const GPtrArray *questions = review->exam->questions;
    guint64 number = 0;
    if (!argument || !g_ascii_string_to_unsigned(argument, 10, 1, questions->len, &number, NULL)) {
        say(STYLE(PLAIN), "Say which question, from 1 to %u, as in :trace 1.", questions->len);
        return;
    }
    const ExamQuestion *question = questions->pdata[number - 1];
    say_trace((TraceRequest){review->judges, question->item, NULL, question->response,
                             question->assessment.grade});
}

static const Dialogue reviewing = {
    .place = IN_REVIEW,
    .handlers = {[ACTION_ACCEPT] = leave, [ACTION_TRACE] = trace},
};

bool plain_review(const Exam *exam, const JudgeMaker *judges, GError **error) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    exam_add_review(lines, stream_width(stdout), exam);
    say_lines(lines);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return true;
    PlainReview review = {exam, judges, false};
    interrupt_catch();
    while (!review.leaving &&
           dialogue_take_reply(&reviewing, &review, "Enter to leave, or :trace N", error)) {
    }
    return !*error;
}
