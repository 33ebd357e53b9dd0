/* A question of an exam. A choice is saved as it is picked, and text whenever the typing pauses. */
#include "engine/learner/views/exam_palette.h"
#include "engine/learner/views/exam_result.h"
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

enum { LAST_MINUTES_MS = 5 * 60 * 1000, NOTE_TIME_EVERY = 5 /* seconds */ };

typedef struct {
    Screen screen;
    Sitting *sitting;
    const JudgeMaker *judges;
    Answer answer;
    bool unsaved;
    char *stored;   /* the response in the record, as last seen */
    gint64 seconds; /* left, as last shown */
} ExamScreen;

void sitting_compose_clock(const Sitting *sitting, Frame *frame) {
    gint64 left = sitting_time_left(sitting);
    g_autofree char *time = duration_format(left);
    lines_printf(frame->status, left < LAST_MINUTES_MS ? BOLD(BAD) : BOLD(PLAIN), "  %s left",
                 time);
}

static void compose_palette(const Exam *exam, Frame *frame) {
    if (!frame->wide) {
        palette_add_strip(frame->rule, frame->full_width, exam);
        return;
    }
    styled_add_repeated(frame->side, "─", frame->side_width, STYLE(FAINT));
    lines_gap(frame->side);
    palette_add_grid(frame->side, frame->side_width, exam, exam->position);
    palette_add_legend(frame->side, exam);
}

static void compose(void *self, Frame *frame) {
    const ExamScreen *shown = self;
    const Exam *exam = shown->sitting->exam;
    const ExamQuestion *question = sitting_question(shown->sitting);
    g_autofree char *number = g_strdup_printf("%u of %u", exam->position + 1, exam->questions->len);
    g_autofree char *terms = exam_describe_question(question);
    compose_title(frame, number, terms);
    palette_add_standing(frame->status, exam_question_standing(question));
    sitting_compose_clock(shown->sitting, frame);
    feedback_add_question(frame->main, frame->width, question->item);
    answer_compose(&shown->answer, frame, true);
    compose_palette(exam, frame);
}

/* ---- Keeping in step with the record -------------------------------------------------------- */

static void note_stored(ExamScreen *shown) {
    g_free(shown->stored);
    shown->stored = g_strdup(sitting_question(shown->sitting)->response);
    shown->unsaved = false;
}

/* After any step, the exam may be over, or another terminal may have changed the answer. */
static void follow_record(ExamScreen *shown) {
    const ExamQuestion *question = sitting_question(shown->sitting);
    if (shown->sitting->exam->submitted)
        shown->screen.closed_by = ACTION_SUBMIT;
    if (question->item != shown->answer.item)
        shown->screen.view = (View){0};
    else if (shown->answer.workspace || g_strcmp0(question->response, shown->stored) == 0)
        return;
    answer_reset(&shown->answer, question->item, question->response);
    if (item_takes_code(question->item) && !shown->screen.closed_by)
        answer_take_workspace(&shown->answer, sitting_open_workspace(shown->sitting, shown->judges,
                                                                     &shown->screen.error));
    note_stored(shown);
}

static bool save(ExamScreen *shown) {
    if (shown->unsaved) {
        g_autofree char *response = answer_response(&shown->answer);
        if (!answer_keep(&shown->answer, &shown->screen.error) ||
            !sitting_answer(shown->sitting, *response ? response : NULL, &shown->screen.error))
            return false;
        note_stored(shown);
        follow_record(shown);
    }
    return !shown->screen.closed_by;
}

static bool watch_draft(ExamScreen *shown) {
    const Workspace *workspace = shown->answer.workspace;
    unsigned saves = workspace ? workspace->saves : 0;
    bool changed = exercise_tick(shown);
    shown->unsaved |= workspace && workspace->saves != saves;
    return changed;
}

static bool tick(void *self) {
    ExamScreen *shown = self;
    bool tested = watch_draft(shown);
    gint64 left = sitting_time_left(shown->sitting), seconds = left / 1000;
    bool changed = tested || shown->unsaved || seconds != shown->seconds;
    bool due = !left || (seconds != shown->seconds && seconds % NOTE_TIME_EVERY == 0);
    shown->seconds = seconds;
    if (!shown->screen.error && save(shown) && due &&
        sitting_tick(shown->sitting, &shown->screen.error))
        follow_record(shown);
    return changed;
}

/* Text that is not a number would be stored as no answer, so it must be fixed or cleared first. */
static bool may_move_on(ExamScreen *shown) {
    g_autofree char *response = answer_response(&shown->answer);
    if (response_is_readable(shown->answer.item, response))
        return save(shown);
    g_autofree char *message = feedback_unreadable(shown->answer.item);
    screen_notify(&shown->screen, message);
    return false;
}

/* ---- Actions -------------------------------------------------------------------------------- */

static void answer_changed(void *self) {
    ExamScreen *shown = self;
    shown->unsaved = true;
    if (!(answer_places(&shown->answer) & IN_TEXT))
        save(shown);
}

static void clear(void *self) {
    ExamScreen *shown = self;
    if (shown->answer.workspace) {
        shown->answer.field.cursor = g_string_truncate(shown->answer.field.text, 0)->len;
        shown->answer.typed = true;
    } else {
        answer_reset(&shown->answer, shown->answer.item, NULL);
    }
    shown->unsaved = true;
    save(shown);
}

/* A long draft cannot be cleared, or one wrong key would destroy it. */
static bool offers(const void *self, Action action) {
    return action != ACTION_CLEAR || !((const ExamScreen *)self)->answer.in_editor;
}

static void mark(void *self) {
    ExamScreen *shown = self;
    if (save(shown) && sitting_toggle_mark(shown->sitting, &shown->screen.error))
        follow_record(shown);
}

static void go_to(ExamScreen *shown, unsigned position) {
    if (!shown->screen.error && sitting_go(shown->sitting, position, &shown->screen.error))
        follow_record(shown);
}

static void submit(void *self) {
    ExamScreen *shown = self;
    if (may_move_on(shown) && submit_screen(self, shown->sitting) &&
        sitting_submit(shown->sitting, &shown->screen.error))
        follow_record(shown);
}

static void next(void *self) {
    ExamScreen *shown = self;
    const Exam *exam = shown->sitting->exam;
    if (exam->position + 1 == exam->questions->len)
        submit(shown);
    else if (may_move_on(shown))
        go_to(shown, exam->position + 1);
}

static void back(void *self) {
    ExamScreen *shown = self;
    unsigned position = shown->sitting->exam->position;
    if (position && may_move_on(shown))
        go_to(shown, position - 1);
}

static void go(void *self) {
    ExamScreen *shown = self;
    if (may_move_on(shown))
        go_to(shown, palette_screen(self, shown->sitting));
}

static const ScreenKind kind = {
    .place = IN_EXAM,
    .split = true,
    .compose = compose,
    .tick = tick,
    .offers = offers,
    .handlers = {[ACTION_EDIT] = exercise_edit,
                 [ACTION_TRY] = exercise_try,
                 [ACTION_TRACE] = exercise_trace,
                 [ACTION_ANSWER_CHANGED] = answer_changed,
                 [ACTION_CLEAR] = clear,
                 [ACTION_MARK] = mark,
                 [ACTION_NEXT] = next,
                 [ACTION_BACK] = back,
                 [ACTION_GO] = go,
                 [ACTION_SUBMIT] = submit},
};

void exam_screen(Sitting *sitting, const JudgeMaker *judges, GError **error) {
    ExamScreen shown = {
        .screen = {.kind = &kind, .answer = &shown.answer}, .sitting = sitting, .judges = judges};
    follow_record(&shown);
    screen_run(&shown.screen, error);
    if (!*error) {
        save(&shown);
        if (shown.screen.error)
            g_propagate_error(error, shown.screen.error);
        else
            sitting_tick(sitting, error);
    }
    answer_clear(&shown.answer);
    g_free(shown.stored);
}
