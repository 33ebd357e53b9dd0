/* The record holds responses, and the page also needs revisions, so that it can tell when an answer
 * was changed elsewhere. Those are kept here. They start from the current time, so they are higher
 * than any that a page has from an earlier run of the server. */
#include "engine/serve/mock_seat.h"

#include "engine/base/text.h"
#include "engine/markup/web/question.h"
#include "engine/model/exam_rules.h"
#include "engine/serve/site.h"
#include "engine/serve/student.h"

/* An open page is heard from every 15 seconds. */
enum { AWAY_MILLISECONDS = 40 * 1000 };

MockSeat *mock_seat_new(Record *record, Exam *exam) {
    MockSeat *seat = g_new(MockSeat, 1);
    *seat = (MockSeat){{.record = record, .exam = exam, .clock = moment_now},
                       seat_answers_new(exam->questions->len),
                       g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_set_size(seat->seen, (int)exam->questions->len);
    for (unsigned place = 0; place < seat->answers->len; place++)
        g_array_index(seat->answers, SeatAnswer, place).revision = moment_now().milliseconds;
    return seat;
}

void mock_seat_free(MockSeat *seat) {
    exam_free(seat->sitting.exam);
    g_array_unref(seat->answers);
    g_ptr_array_unref(seat->seen);
    g_free(seat);
}

static void follow_record(MockSeat *seat) {
    const Exam *exam = seat->sitting.exam;
    for (unsigned place = 0; place < exam->questions->len; place++) {
        const ExamQuestion *question = exam->questions->pdata[place];
        SeatAnswer *held = &g_array_index(seat->answers, SeatAnswer, place);
        char **seen = (char **)&seat->seen->pdata[place];
        held->visited = question->visited;
        held->counts = question->response != NULL;
        if (g_strcmp0(*seen, question->response) == 0 && held->marked == question->marked)
            continue;
        text_set(seen, g_strdup(question->response));
        text_set(&held->text, web_response(question->item, question->response));
        text_set(&held->tab, NULL);
        held->marked = question->marked;
        held->revision++;
    }
}

/* Time away from the page counts against the exam, but not as time spent on a question. */
bool mock_seat_catch_up(MockSeat *seat, GError **error) {
    if (moment_now().milliseconds - seat->sitting.viewed_since > AWAY_MILLISECONDS)
        seat->sitting.viewed_since = 0;
    if (!sitting_tick(&seat->sitting, error))
        return false;
    follow_record(seat);
    return true;
}

/* ---- Requests, each of which comes just after catching up ----------------------------------- */

static MockSeat *seat_of(const HttpRequest *request) {
    return ((const Site *)request->site)->mock;
}

static unsigned length(const HttpRequest *request) {
    return seat_of(request)->answers->len;
}

static const Item *item(const HttpRequest *request, unsigned place) {
    return ((const ExamQuestion *)seat_of(request)->sitting.exam->questions->pdata[place])->item;
}

static SeatSummary summary(const HttpRequest *request) {
    const Sitting *sitting = &seat_of(request)->sitting;
    gint64 left = sitting_time_left(sitting);
    SeatStatus ended = left ? SEAT_SUBMITTED : SEAT_OVER;
    return (SeatSummary){HALL_OPEN, sitting->exam->submitted ? ended : SEAT_WRITING, .left = left};
}

static SeatAnswer copy_answer(const MockSeat *seat, unsigned place) {
    return seat_answer_copy(&g_array_index(seat->answers, SeatAnswer, place));
}

static GArray *answers(const HttpRequest *request, G_GNUC_UNUSED GError **error) {
    GArray *copies = seat_answers_new(length(request));
    for (unsigned place = 0; place < copies->len; place++)
        g_array_index(copies, SeatAnswer, place) = copy_answer(seat_of(request), place);
    return copies;
}

static bool start(const HttpRequest *request, GError **error) {
    return sitting_begin(&seat_of(request)->sitting, error);
}

static bool submit(const HttpRequest *request, GError **error) {
    return sitting_submit(&seat_of(request)->sitting, error);
}

static bool visit(const HttpRequest *request, unsigned place, SeatAnswer *held, GError **error) {
    MockSeat *seat = seat_of(request);
    if (!sitting_go(&seat->sitting, place, error))
        return false;
    follow_record(seat);
    *held = copy_answer(seat, place);
    return true;
}

/* The seat takes an answer only once the record has it, and time may run out in between. */
static bool save(const HttpRequest *request, unsigned place, const SeatAnswer *sent,
                 SaveOutcome *outcome, SeatAnswer *held, GError **error) {
    MockSeat *seat = seat_of(request);
    const Exam *exam = seat->sitting.exam;
    const ExamQuestion *question = exam->questions->pdata[place];
    SeatAnswer *kept = &g_array_index(seat->answers, SeatAnswer, place);
    g_auto(SeatAnswer) trial = seat_answer_copy(kept);
    SeatAnswer change = *sent;
    if (!kept->text && !kept->marked && !kept->tab) /* there is nothing to conflict with */
        change.revision = kept->revision;
    *outcome = seat_answer_take(&trial, &change, !exam->submitted);
    if (trial.revision != kept->revision) {
        if (!sitting_save(&seat->sitting, place, sent->text, sent->marked, error))
            return false;
        *outcome = seat_answer_take(kept, &change, !exam->submitted);
        if (!exam->submitted)
            text_set((char **)&seat->seen->pdata[place], g_strdup(question->response));
        follow_record(seat);
    }
    *held = copy_answer(seat, place);
    return true;
}

const SeatKeeper mock_keeper = {length, item, summary, answers, start, submit, visit, save};
