/* A submitted exam, printed whole, and the quiz's commands about any of its questions. */
#include "engine/tui/tui.h"

#include "engine/learner/views/exam_result.h"
#include "engine/learner/views/feedback.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/plain/prompt.h"
#include "engine/tui/plain/turn.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    PlainTurn plain;
    const Exam *exam;
    bool leaving;
} PlainReview;

static void leave(void *self, G_GNUC_UNUSED const char *reply) {
    ((PlainReview *)self)->leaving = true;
}

/* The argument starts with a question's number, and the handler gets the rest of it. */
static void run_on_question(PlainReview *review, Handler handler, const char *argument,
                            bool needs_bank) {
    PlainTurn *plain = &review->plain;
    unsigned count = review->exam->questions->len;
    g_auto(GStrv) words = g_strsplit(argument ? argument : "", " ", 2);
    guint64 number = 0;
    if (!*words || !g_ascii_string_to_unsigned(*words, 10, 1, count, &number, NULL)) {
        say(STYLE(PLAIN), "Say which question, from 1 to %u, as in :trace 1.", count);
        return;
    }
    if (number != practice_turn(plain->practice)->number) {
        g_clear_pointer(&plain->code.workspace, workspace_free);
        if (!practice_review_question(plain->practice, review->exam, number - 1, plain->code.error))
            return;
    }
    if (needs_bank && !practice_turn(plain->practice)->entry)
        say(STYLE(PLAIN), EXAM_NOT_IN_BANK);
    else
        handler(plain, words[1]);
}

#define NUMBERED(name, needs_bank)                                                                 \
    static void name(void *self, const char *argument) {                                           \
        run_on_question(self, plain_turn_##name, argument, needs_bank);                            \
    }

NUMBERED(trace, false)
NUMBERED(source, false)
NUMBERED(what_if, true)
NUMBERED(bookmark, true)
NUMBERED(flag, true)
NUMBERED(note, true)

static const Dialogue reviewing = {
    .place = IN_REVIEW,
    .handlers = {[ACTION_ACCEPT] = leave,
                 [ACTION_TRACE] = trace,
                 [ACTION_SOURCE] = source,
                 [ACTION_WHAT_IF] = what_if,
                 [ACTION_BOOKMARK] = bookmark,
                 [ACTION_FLAG] = flag,
                 [ACTION_NOTE] = note},
};

static void add_question(Styled *lines, unsigned width, const ExamReview *review) {
    const Turn *turn = practice_turn(review->practice);
    g_autofree char *heading = g_strdup_printf("Question %u (%s)", turn->number, turn->item->id);
    g_autofree char *score = exam_describe_score(review->exam->questions->pdata[turn->number - 1]);
    lines_heading(lines, heading);
    lines_say(lines, width, STYLE(PLAIN), "%s", score);
    lines_gap(lines);
    feedback_add_question(lines, width, turn->item);
    lines_gap(lines);
    feedback_add_outcome(lines, width, review->practice, NULL);
}

static bool say_exam(const ExamReview *review, GError **error) {
    unsigned width = stream_width(stdout);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    lines_heading(lines, review->exam->title);
    exam_add_result(lines, width, review->exam, review->banks);
    exam_add_marks(lines, review->exam);
    for (unsigned i = 0; i < review->exam->questions->len; i++) {
        if (!practice_review_question(review->practice, review->exam, i, error))
            return false;
        add_question(lines, width, review);
    }
    say_page(lines);
    return true;
}

bool plain_review(const ExamReview *review, GError **error) {
    PlainReview self = {{{.error = error}, review->practice, review->judges}, review->exam, false};
    bool heard = say_exam(review, error) && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (heard)
        interrupt_catch();
    while (heard && !self.leaving)
        heard = dialogue_take_reply(&reviewing, &self,
                                    "Enter to leave, or :trace N, :note N or :help", error);
    g_clear_pointer(&self.plain.code.workspace, workspace_free);
    return !*error;
}
