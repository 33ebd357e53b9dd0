/* An exam, line by line. An answer moves on to the next question, and an empty line skips one. */
#include "engine/base/text.h"
#include "engine/learner/views/exam_palette.h"
#include "engine/learner/views/exam_result.h"
#include "engine/learner/views/feedback.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/plain/exercise.h"
#include "engine/tui/tui.h"

#include <unistd.h>

enum { NOTE_TIME_EVERY_MS = 5000, WAIT_MS = 100, POLL_US = 5000 };

typedef struct {
    PlainExercise code;
    Sitting *sitting;
    const JudgeMaker *judges;
    unsigned saves; /* how many saves of the current draft the record has */
} PlainExam;

static void say_question(PlainExam *plain) {
    const Sitting *sitting = plain->sitting;
    const Exam *exam = sitting->exam;
    const ExamQuestion *question = sitting_question(sitting);
    g_autofree char *terms = exam_describe_question(question);
    g_autofree char *left = duration_format(sitting_time_left(sitting));
    putchar('\n');
    say(BOLD(HEADING), "Question %u of %u (%s), %s left", exam->position + 1, exam->questions->len,
        terms, left);
    say_item(question->item);
    g_clear_pointer(&plain->code.workspace, workspace_free);
    plain->saves = 0;
    if (item_takes_code(question->item))
        plain->code.workspace = sitting_open_workspace(sitting, plain->judges, plain->code.error);
    if (plain->code.workspace)
        say_workspace(plain->code.workspace);
    else if (question->response)
        say(STYLE(PLAIN), "Your answer so far: %s", question->response);
}

static void go_to(PlainExam *plain, unsigned position) {
    Sitting *sitting = plain->sitting;
    if (sitting_go(sitting, position, plain->code.error) && !sitting->exam->submitted)
        say_question(plain);
}

static void next(void *self, G_GNUC_UNUSED const char *argument) {
    const Exam *exam = ((PlainExam *)self)->sitting->exam;
    if (exam->position + 1 < exam->questions->len)
        go_to(self, exam->position + 1);
    else
        say(STYLE(PLAIN),
            "This is the last question. :submit ends the exam, and :go lists the questions.");
}

static void back(void *self, G_GNUC_UNUSED const char *argument) {
    unsigned position = ((PlainExam *)self)->sitting->exam->position;
    go_to(self, position - (position > 0));
}

static void go(void *self, const char *argument) {
    const Exam *exam = ((PlainExam *)self)->sitting->exam;
    guint64 number;
    if (argument &&
        g_ascii_string_to_unsigned(argument, 10, 1, exam->questions->len, &number, NULL)) {
        go_to(self, number - 1);
        return;
    }
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    palette_add_lists(lines, stream_width(stdout), exam);
    say_lines(lines);
    say(STYLE(PLAIN), "Name a question from 1 to %u, as in :go 1.", exam->questions->len);
}

/* A step that came too late has only submitted the exam, and is not acknowledged. */
static bool acknowledge(const PlainExam *plain, bool stepped) {
    if (!stepped || plain->sitting->exam->submitted)
        return false;
    ExamStanding standing = exam_question_standing(sitting_question(plain->sitting));
    say(STYLE(PLAIN), "Saved: question %u is %s.", plain->sitting->exam->position + 1,
        exam_standing_names[standing]);
    return true;
}

static void answer(void *self, const char *response) {
    PlainExam *plain = self;
    Sitting *sitting = plain->sitting;
    if (!response)
        response = plain->code.workspace->text;
    if (!response_is_readable(sitting_question(sitting)->item, response)) {
        g_autofree char *message = feedback_unreadable(sitting_question(sitting)->item);
        say(STYLE(PLAIN), "%s", message);
    } else if (!*response ||
               acknowledge(self, sitting_answer(sitting, response, plain->code.error))) {
        next(self, NULL);
    }
}

static void clear(void *self, G_GNUC_UNUSED const char *argument) {
    PlainExam *plain = self;
    Workspace *workspace = plain->code.workspace;
    if (!workspace || workspace_write(workspace, draft_starter(workspace->item), plain->code.error))
        acknowledge(self, sitting_answer(plain->sitting, NULL, plain->code.error));
}

static void mark(void *self, G_GNUC_UNUSED const char *argument) {
    PlainExam *plain = self;
    acknowledge(self, sitting_toggle_mark(plain->sitting, plain->code.error));
}

static void submit(void *self, G_GNUC_UNUSED const char *argument) {
    PlainExam *plain = self;
    sitting_submit(plain->sitting, plain->code.error);
}

/* Each save goes to the record as it comes, since the file may be saved again too late. */
static bool tick(void *self) {
    PlainExam *plain = self;
    Sitting *sitting = plain->sitting;
    const Workspace *workspace = plain->code.workspace;
    bool saved = workspace && workspace->saves != plain->saves;
    bool due = sitting->clock().milliseconds - sitting->viewed_since > NOTE_TIME_EVERY_MS;
    plain->saves = workspace ? workspace->saves : 0;
    if (*plain->code.error || ((saved || due || !sitting_time_left(sitting)) &&
                               !sitting_tick(sitting, plain->code.error)))
        return false;
    return !sitting->exam->submitted;
}

static bool is_late(void *self) {
    return !tick(self);
}

static const Dialogue asking = {
    .place = IN_EXAM,
    .is_late = is_late,
    .handlers = {[ACTION_ACCEPT] = answer,
                 [ACTION_NEXT] = next,
                 [ACTION_BACK] = back,
                 [ACTION_GO] = go,
                 [ACTION_CLEAR] = clear,
                 [ACTION_MARK] = mark,
                 [ACTION_SUBMIT] = submit},
};

/* ---- The cover ------------------------------------------------------------------------------ */

static void agree(void *agreed, G_GNUC_UNUSED const char *reply) {
    *(bool *)agreed = true;
}

/* False if it cannot be made, or the learner interrupts. */
static bool await_paper(const MockPaper *paper) {
    bool shows_progress = stream_is_screen(stderr) && !paper->ended;
    for (g_autofree char *shown = NULL; !paper->ended && !interrupt_came(); g_usleep(POLL_US)) {
        char *progress = mock_paper_progress(paper);
        if (shows_progress && g_strcmp0(progress, shown) != 0)
            fprintf(stderr, "\r%s\033[K", progress);
        text_set(&shown, progress);
    }
    fputs(shows_progress ? "\r\033[K" : "", stderr);
    return mock_paper_is_ready(paper) && !interrupt_came();
}

/* Only a terminal is asked: a pipe's first line is its first answer. */
static bool read_cover(const Exam *exam, const char *instructions, GError **error) {
    static const Dialogue cover = {.place = IN_COVER, .handlers = {[ACTION_ACCEPT] = agree}};
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    exam_add_cover(lines, stream_width(stdout), exam, instructions);
    say_lines(lines);
    say(STYLE(FAINT), "An empty line skips a question. :help lists the commands.");
    bool agreed = !isatty(STDIN_FILENO);
    while (!agreed && dialogue_take_reply(&cover, &agreed, "Enter starts the clock", error)) {
    }
    return agreed;
}

/* A person reads the cover while the paper is made, and reads it again if it proves to be wrong. */
static Exam *open_paper(const MockPaper *paper, GError **error) {
    const Exam *early = isatty(STDIN_FILENO) && !paper->ended ? paper->outline : NULL;
    if ((early && !read_cover(early, paper->instructions, error)) || !await_paper(paper))
        return NULL;
    bool was_read = early && early->questions->len == paper->exam->questions->len &&
                    fraction_compare(early->total, paper->exam->total) == 0;
    return was_read || read_cover(paper->exam, paper->instructions, error) ? paper->exam : NULL;
}

bool plain_exam(Sitting *sitting, const MockPaper *paper, const JudgeMaker *judges,
                GError **error) {
    PlainExam plain = {{.error = error, .tick = tick}, sitting, judges, 0};
    interrupt_catch();
    if (paper)
        sitting->exam = open_paper(paper, error);
    const Exam *exam = sitting->exam;
    if (!exam || !sitting_begin(sitting, error))
        return !*error;
    if (!exam->submitted)
        say_question(&plain);
    for (bool heard = true; heard && !exam->submitted && !is_late(&plain);) {
        const char *prompt = feedback_instruction(sitting_question(sitting)->item);
        heard = plain.code.workspace ? dialogue_take_code(&asking, &plain.code)
                                     : dialogue_take_reply(&asking, &plain, prompt, error);
    }
    g_clear_pointer(&plain.code.workspace, workspace_free);
    putchar('\n');
    return !*error && sitting_tick(sitting, error) &&
           (!exam->submitted || plain_grade(sitting, judges, error));
}

/* ---- Grading -------------------------------------------------------------------------------- */

bool plain_grade(Sitting *sitting, const JudgeMaker *judges, GError **error) {
    g_autoptr(GArray) gradings = exam_pending(sitting->exam);
    sitting_remove_drafts(sitting);
    if (!gradings->len)
        return true;
    interrupt_catch();
    fprintf(stderr, "Running the tests of %u answer%s…\n", gradings->len,
            text_plural(gradings->len));
    g_autoptr(Tester) tester = tester_new(judges, true);
    tester_start(tester, (Grading *)gradings->data, gradings->len, TESTS_ALL);
    while (!tester_wait(tester, WAIT_MS))
        if (interrupt_came())
            return true;
    if (tester_error(tester))
        fprintf(stderr, "The tests could not run: %s\n", tester_error(tester)->message);
    return sitting_take_grades(sitting, gradings, error);
}
