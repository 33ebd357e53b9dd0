/* The quiz, line by line. On a pipe each line answers one question. At a terminal it also pauses
 * after each answer, so that the evidence can be read and the code edited. */
#include "engine/learner/views/feedback.h"
#include "engine/learner/views/workspace.h"
#include "engine/markup/markdown.h"
#include "engine/model/label.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/plain/turn.h"
#include "engine/tui/tui.h"

#include <unistd.h>

enum { WAIT_MS = 500 };

typedef struct {
    PlainTurn plain;
    const Turn *turn;
    bool moving_on;
} Quiz;

static void say_schedule(const Turn *turn) {
    g_autofree char *schedule = feedback_schedule(turn);
    if (*schedule)
        say(STYLE(FAINT), "%s", schedule);
}

static void say_feedback(const Practice *practice) {
    const Turn *turn = practice_turn(practice);
    unsigned width = stream_width(stdout);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    g_auto(ItemLabel) label = item_label(turn->item, true);
    g_autofree char *name = markdown_words(label.name);
    styled_add(lines, "\n", STYLE(PLAIN));
    feedback_add_outcome(lines, width, practice, isatty(STDIN_FILENO) ? "type :unfold" : NULL);
    lines_gap(lines);
    lines_say(lines, width, STYLE(FAINT), "That was: %s%s%s", name, *label.topic ? " · " : "",
              label.topic);
    say_page(lines);
    say_schedule(turn);
}

/* ---- Before the answer ---------------------------------------------------------------------- */

/* The result of all the tests reveals hidden ones, so it is dropped unless it is recorded. */
static void give_code(Quiz *quiz, bool gives_up) {
    Workspace *workspace = quiz->plain.code.workspace;
    if (!gives_up)
        workspace_hand_in(workspace);
    if ((gives_up || plain_await_tests(&quiz->plain.code)) &&
        practice_answer_code(quiz->plain.practice, workspace, gives_up, quiz->plain.code.error)) {
        g_autofree char *reason = workspace_why_ungraded(workspace);
        if (quiz->turn->answered)
            say_feedback(quiz->plain.practice);
        else
            say(STYLE(PLAIN), "%s", reason);
    }
    workspace_stop(workspace);
}

static void answer(void *self, const char *response) {
    Quiz *quiz = self;
    if (quiz->plain.code.workspace) {
        if (!response)
            give_code(quiz, false);
        return;
    }
    if (!practice_answer(quiz->plain.practice, response, quiz->plain.code.error))
        return;
    if (quiz->turn->answered) {
        say_feedback(quiz->plain.practice);
    } else if (quiz->turn->assessment.grade == GRADE_UNREADABLE) {
        g_autofree char *message = feedback_unreadable(quiz->turn->item);
        say(STYLE(PLAIN), "%s", message);
    } else {
        say(STYLE(PLAIN), "Give an answer, or :skip, :reveal or :help.");
    }
}

static void reveal(void *self, G_GNUC_UNUSED const char *argument) {
    if (((Quiz *)self)->plain.code.workspace)
        give_code(self, true);
    else
        answer(self, NULL);
}

static void hint(void *self, G_GNUC_UNUSED const char *argument) {
    Quiz *quiz = self;
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    practice_take_hint(quiz->plain.practice);
    feedback_add_hint(lines, stream_width(stdout), quiz->turn->item);
    say_lines(lines);
}

static void move_on(void *self, G_GNUC_UNUSED const char *argument) {
    ((Quiz *)self)->moving_on = true;
}

static const Dialogue asking = {
    .place = IN_QUESTION,
    .handlers = {[ACTION_ACCEPT] = answer,
                 [ACTION_REVEAL] = reveal,
                 [ACTION_HINT] = hint,
                 [ACTION_SKIP] = move_on,
                 [ACTION_BOOKMARK] = plain_turn_bookmark,
                 [ACTION_FLAG] = plain_turn_flag},
};

/* ---- After it ------------------------------------------------------------------------------- */

static void rate(Quiz *quiz, Rating rating) {
    if (!practice_can_rate(quiz->plain.practice))
        say(STYLE(PLAIN),
            "Only a right answer can be marked as guessed or easy, and not with --cram.");
    else if (practice_toggle_rating(quiz->plain.practice, rating, quiz->plain.code.error))
        say_schedule(quiz->turn);
}

static void guessed(void *self, G_GNUC_UNUSED const char *argument) {
    rate(self, RATING_AGAIN);
}

static void easy(void *self, G_GNUC_UNUSED const char *argument) {
    rate(self, RATING_EASY);
}

static const Dialogue pausing = {
    .place = IN_FEEDBACK,
    .handlers = {[ACTION_ACCEPT] = move_on,
                 [ACTION_NEXT] = move_on,
                 [ACTION_WHAT_IF] = plain_turn_what_if,
                 [ACTION_TRACE] = plain_turn_trace,
                 [ACTION_SOURCE] = plain_turn_source,
                 [ACTION_UNFOLD] = plain_turn_unfold,
                 [ACTION_NOTE] = plain_turn_note,
                 [ACTION_GUESSED] = guessed,
                 [ACTION_EASY] = easy,
                 [ACTION_BOOKMARK] = plain_turn_bookmark,
                 [ACTION_FLAG] = plain_turn_flag},
};

/* ---- The turns ------------------------------------------------------------------------------ */

/* The id may give the answer away, so only a script, which has to know what is asked, gets it. */
static void say_question(const Turn *turn) {
    if (turn->number == 1)
        say(STYLE(FAINT), "Type each answer and press Enter. :help lists the commands.");
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    g_auto(ItemLabel) label = item_label(turn->item, false);
    const char *known = isatty(STDIN_FILENO) ? label.topic : turn->entry->id;
    lines_printf(lines, BOLD(HEADING), "\nQuestion %u of %u", turn->number, turn->out_of);
    lines_printf(lines, STYLE(FAINT), " (%s%s%s)", known, *known ? ", " : "",
                 turn->is_new ? "new" : "review");
    if (turn->old_answer)
        lines_say(lines, stream_width(stdout), BOLD(PLAIN), FEEDBACK_ANSWER_CHANGED);
    say_lines(lines);
    say_item(turn->item);
}

static bool ask(Quiz *quiz, GError **error) {
    const Item *item = quiz->turn->item;
    g_autoptr(Workspace) workspace = NULL;
    if (item_takes_code(item) &&
        !(workspace = practice_open_workspace(quiz->plain.practice, quiz->plain.judges, error)))
        return false;
    say_question(quiz->turn);
    if (workspace)
        say_workspace(workspace);
    quiz->plain.code.workspace = workspace;
    bool heard = true;
    while (heard && !quiz->moving_on && !quiz->turn->answered)
        heard = workspace ? dialogue_take_code(&asking, &quiz->plain.code)
                          : dialogue_take_reply(&asking, quiz, feedback_instruction(item), error);
    quiz->plain.code.workspace = NULL;
    return heard;
}

static bool take_turn(Practice *practice, const JudgeMaker *judges, GError **error) {
    Quiz quiz = {{{.error = error}, practice, judges}, practice_turn(practice), false};
    bool heard = ask(&quiz, error);
    while (heard && !quiz.moving_on && isatty(STDIN_FILENO))
        heard = dialogue_take_reply(&pausing, &quiz, "Enter to go on, or :help", error);
    g_clear_pointer(&quiz.plain.code.workspace, workspace_free);
    return heard;
}

bool plain_quiz(Practice *practice, const JudgeMaker *judges, GError **error) {
    interrupt_catch();
    for (Next next, before = NEXT_QUESTION; !dialogue_is_interrupted(); before = next) {
        next = practice_next(practice, WAIT_MS, error);
        if (next == NEXT_FINISHED || next == NEXT_FAILED ||
            (next == NEXT_QUESTION && !take_turn(practice, judges, error)))
            break;
        if (next == NEXT_SKIPPED ||
            (next == NEXT_WAITING && before != next && isatty(STDOUT_FILENO)))
            say(STYLE(FAINT), "%s", practice_status(practice));
    }
    if (practice_tally(practice).shown)
        putchar('\n');
    return !*error;
}
