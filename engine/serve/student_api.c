/* What a student's requests do. A reply holds nothing but their own answers and clock, or a run of
 * the shown tests. */
#include "engine/judge/grader.h"
#include "engine/model/attempt.h"
#include "engine/model/kinds.h"
#include "engine/serve/site.h"
#include "engine/serve/student.h"
#include "engine/serve/test_queue.h"

#include <string.h>

enum { LONGEST_TAB = 64 };

static const char *const refusals[] = {
    [SEAT_WAITING] = "The exam has not opened.",
    [SEAT_READY] = "You have not started.",
    [SEAT_WRITING] = "The exam was closed for a moment. Try again.",
    [SEAT_SUBMITTED] = "You have submitted your answers.",
    [SEAT_OVER] = "The exam is over.",
};

static const SeatKeeper *keeper_of(const HttpRequest *request) {
    return ((const Site *)request->site)->mock ? &mock_keeper : &hall_keeper;
}

static const Item *item_of(const HttpRequest *request, unsigned place) {
    return keeper_of(request)->item(request, place);
}

static SeatStatus status_of(const HttpRequest *request) {
    return keeper_of(request)->summary(request).status;
}

/* ---- Replies -------------------------------------------------------------------------------- */

static json_t *clock_json(const HttpRequest *request) {
    SeatSummary seat = keeper_of(request)->summary(request);
    return json_pack("{s:s, s:s, s:I}", "phase", hall_phase_names[seat.phase], "status",
                     seat_status_names[seat.status], "left", (json_int_t)seat.left);
}

static const char *problem_with(const Item *item, const SeatAnswer *answer) {
    if (answer->counts || !answer->text || response_is_readable(item, answer->text))
        return NULL;
    return kind_rules(item->kind)->is_number
               ? "This is not a number such as 1024 or -2.5, so it does not count as an answer."
               : "This is not among the choices, so it does not count as an answer.";
}

static json_t *answer_json(const HttpRequest *request, unsigned place, const SeatAnswer *answer) {
    ExamStanding standing = exam_question_standing(&(ExamQuestion){
        .response = answer->counts ? answer->text : NULL,
        .visited = answer->visited,
        .marked = answer->marked,
    });
    return json_pack("{s:i, s:o, s:b, s:b, s:I, s:s, s:s?}", "question", place + 1, "answer",
                     text_to_json(answer->text ? answer->text : ""), "marked", answer->marked,
                     "visited", answer->visited, "revision", (json_int_t)answer->revision,
                     "standing", exam_standing_names[standing], "problem",
                     problem_with(item_of(request, place), answer));
}

static json_t *question_json(const HttpRequest *request, unsigned place, const SeatAnswer *answer) {
    json_t *json = clock_json(request);
    json_object_update_new(json, answer_json(request, place, answer));
    return json;
}

static json_t *student_state(const HttpRequest *request, GError **error) {
    g_autoptr(GArray) answers = keeper_of(request)->answers(request, error);
    if (!answers)
        return NULL;
    json_t *state = clock_json(request), *list = json_array();
    for (unsigned place = 0; place < answers->len; place++)
        json_array_append_new(
            list, answer_json(request, place, &g_array_index(answers, SeatAnswer, place)));
    json_object_set_new(state, "answers", list);
    return state;
}

/* The disk may have room again in a moment, so the page is asked to send the request again. */
static HttpReply reply_unwritten(const GError *error) {
    HttpReply reply = reply_failure(error);
    reply.status = HTTP_UNAVAILABLE;
    return reply;
}

/* ---- Requests ------------------------------------------------------------------------------- */

static bool read_place(const HttpRequest *request, unsigned *place, HttpReply *refusal) {
    json_int_t number = json_integer_value(json_object_get(request->body, "question"));
    unsigned length = keeper_of(request)->length(request);
    if (number < 1 || number > length) {
        *refusal = reply_error(HTTP_BAD_REQUEST, "`question` is a number from 1 to %u.", length);
        return false;
    }
    *place = (unsigned)number - 1;
    return true;
}

static const char *read_text(const HttpRequest *request, HttpReply *refusal) {
    const char *text = json_text(request->body, "answer");
    if (text && strlen(text) <= MOST_SUBMISSION_BYTES)
        return text;
    *refusal = text ? reply_error(HTTP_TOO_LARGE, "An answer holds at most %d KiB.",
                                  MOST_SUBMISSION_BYTES >> 10)
                    : reply_error(HTTP_BAD_REQUEST, "`answer` is text.");
    return NULL;
}

/* The answer borrows its texts. */
static bool read_save(const HttpRequest *request, SeatAnswer *sent, HttpReply *refusal) {
    const char *text = read_text(request, refusal), *tab;
    json_int_t revision, sequence;
    int marked;
    if (!text)
        return false;
    if (json_unpack(request->body, "{s:b, s:I, s:s, s:I}", "marked", &marked, "revision", &revision,
                    "tab", &tab, "sequence", &sequence) != 0 ||
        strlen(tab) > LONGEST_TAB) {
        *refusal = reply_error(HTTP_BAD_REQUEST,
                               "A save needs `marked`, `revision`, `sequence`, and a `tab` of at "
                               "most %d bytes.",
                               LONGEST_TAB);
        return false;
    }
    *sent = (SeatAnswer){.text = *text ? (char *)text : NULL,
                         .marked = marked,
                         .revision = revision,
                         .tab = (char *)tab,
                         .sequence = sequence};
    return true;
}

static HttpReply state(const HttpRequest *request) {
    g_autoptr(GError) error = NULL;
    json_t *json = student_state(request, &error);
    return json ? reply_json(json) : reply_unwritten(error);
}

static HttpReply start(const HttpRequest *request) {
    g_autoptr(GError) error = NULL;
    return keeper_of(request)->start(request, &error) ? state(request) : reply_unwritten(error);
}

static HttpReply submit(const HttpRequest *request) {
    g_autoptr(GError) error = NULL;
    return keeper_of(request)->submit(request, &error) ? state(request) : reply_unwritten(error);
}

static HttpReply visit(const HttpRequest *request) {
    HttpReply reply;
    unsigned place;
    if (!read_place(request, &place, &reply))
        return reply;
    g_autoptr(GError) error = NULL;
    g_auto(SeatAnswer) held = {0};
    return keeper_of(request)->visit(request, place, &held, &error)
               ? reply_json(question_json(request, place, &held))
               : reply_unwritten(error);
}

static HttpReply save(const HttpRequest *request) {
    static const HttpStatus statuses[] = {
        [SAVE_KEPT] = HTTP_OK, [SAVE_CONFLICT] = HTTP_CONFLICT, [SAVE_REFUSED] = HTTP_FORBIDDEN};
    HttpReply reply;
    unsigned place;
    SeatAnswer sent;
    if (!read_place(request, &place, &reply) || !read_save(request, &sent, &reply))
        return reply;
    g_autoptr(GError) error = NULL;
    g_auto(SeatAnswer) held = {0};
    SaveOutcome outcome;
    if (!keeper_of(request)->save(request, place, &sent, &outcome, &held, &error))
        return reply_unwritten(error);
    json_t *json = question_json(request, place, &held);
    if (outcome == SAVE_REFUSED)
        json_object_set_new(json, "error", json_string(refusals[status_of(request)]));
    reply = reply_json(json);
    reply.status = statuses[outcome];
    return reply;
}

static HttpReply last_run(const HttpRequest *request) {
    return reply_json(test_queue_report(((const Site *)request->site)->tests, request->student));
}

static HttpReply run(const HttpRequest *request) {
    HttpReply reply;
    unsigned place;
    const char *code;
    SeatStatus status = status_of(request);
    if (status != SEAT_WRITING)
        return reply_error(HTTP_FORBIDDEN, "%s", refusals[status]);
    if (!read_place(request, &place, &reply) || !(code = read_text(request, &reply)))
        return reply;
    const Item *item = item_of(request, place);
    if (!item_takes_code(item))
        return reply_error(HTTP_BAD_REQUEST, "Question %u is not answered with code.", place + 1);
    return test_queue_add(((const Site *)request->site)->tests, request->student, place + 1, item,
                          code)
               ? last_run(request)
               : reply_error(HTTP_TOO_MANY, "Wait for your last run to end.");
}

const Route student_api_routes[] = {
    {ROLE_STUDENT, "GET", "state", .handle = state},
    {ROLE_STUDENT, "POST", "start", .handle = start},
    {ROLE_STUDENT, "POST", "visit", .handle = visit},
    {ROLE_STUDENT, "POST", "save", .handle = save},
    {ROLE_STUDENT, "POST", "submit", .handle = submit},
    {ROLE_STUDENT, "POST", "run", .handle = run},
    {ROLE_STUDENT, "GET", "run", .handle = last_run},
    {0},
};
