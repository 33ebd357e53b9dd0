/* `exams` offers the papers and makes one. `exam/N/` is where an exam is sat, and then its result.
 * Each request reads the record afresh, since a terminal may be at work on the same exam. */
#include "engine/serve/mocks.h"

#include "engine/judge/grader.h"
#include "engine/serve/mock_pages.h"
#include "engine/serve/mock_seat.h"
#include "engine/serve/site.h"
#include "engine/serve/test_queue.h"

extern const char engine_serve_web_student_css[], engine_serve_web_student_js[],
    engine_serve_web_mock_css[], engine_serve_web_mock_js[];

struct WebMocks {
    GMutex lock;
    Materials materials; /* opened with `tests`, on the first request */
    TestQueue *tests;
    GHashTable *seats; /* MockSeat by exam number; kept, since test runs borrow their items */
    MockDraw *draw;    /* a paper that is not yet begun, or NULL */
};

WebMocks *web_mocks_new(void) {
    WebMocks *mocks = g_new0(WebMocks, 1);
    g_mutex_init(&mocks->lock);
    mocks->seats = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)mock_seat_free);
    return mocks;
}

void web_mocks_free(WebMocks *mocks) {
    g_clear_pointer(&mocks->draw, mock_draw_free);
    test_queue_free(mocks->tests);
    g_hash_table_unref(mocks->seats);
    materials_clear(&mocks->materials);
    g_mutex_clear(&mocks->lock);
    g_free(mocks);
}

static bool open_once(const LearnerSite *site, GError **error) {
    WebMocks *mocks = site->mocks;
    if (mocks->tests)
        return true;
    g_auto(Materials) opened = {0};
    if (!site->open(site, &opened, error))
        return false;
    mocks->materials = opened;
    opened = (Materials){0};
    mocks->tests = test_queue_new(&site->judges);
    return true;
}

/* A handler is called with the lock held. After an error, its reply is empty. */
typedef HttpReply (*MockHandler)(WebMocks *mocks, const HttpRequest *request, GError **error);

static HttpReply handle(const HttpRequest *request) {
    const MockHandler *handler = request->data;
    const LearnerSite *site = request->site;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&site->mocks->lock);
    g_autoptr(GError) error = NULL;
    HttpReply reply =
        open_once(site, &error) ? (*handler)(site->mocks, request, &error) : (HttpReply){0};
    return error ? learner_failure(error) : reply;
}

static HttpReply reply_go(const char *address) {
    return reply_json(json_pack("{s:s}", "go", address));
}

/* The exam at the question that was last in view anywhere. NULL with no error if there is none. */
static MockSeat *resume_seat(WebMocks *mocks, unsigned number, GError **error) {
    Record *record = mocks->materials.record;
    MockSeat *seat = g_hash_table_lookup(mocks->seats, GUINT_TO_POINTER(number));
    g_autoptr(GPtrArray) exams = record_exams(record, error);
    for (unsigned i = 0; exams && i < exams->len; i++) {
        Exam *exam = exams->pdata[i];
        if (exam->number != number)
            continue;
        if (!seat && !record_load_questions(record, exam, error))
            return NULL;
        if (!seat) {
            seat = mock_seat_new(record, g_ptr_array_steal_index(exams, i));
            g_hash_table_insert(mocks->seats, GUINT_TO_POINTER(number), seat);
        }
        seat->sitting.exam->position = MIN(exam->position, seat->answers->len - 1);
        seat->sitting.viewed_since = 0;
        return mock_seat_catch_up(seat, error) ? seat : NULL;
    }
    return NULL;
}

/* A page that is open keeps its own question in view, as a terminal does. */
static MockSeat *find_seat(WebMocks *mocks, unsigned number, GError **error) {
    MockSeat *seat = g_hash_table_lookup(mocks->seats, GUINT_TO_POINTER(number));
    if (!seat)
        return resume_seat(mocks, number, error);
    return mock_seat_catch_up(seat, error) ? seat : NULL;
}

/* Code is graded when its exam is looked at after the submission. What cannot be run stays to be
 * graded, and the result says so. */
static bool grade_code(WebMocks *mocks, Sitting *sitting, GError **error) {
    g_autoptr(GArray) gradings = exam_pending(sitting->exam);
    g_autoptr(GError) trouble = NULL;
    sitting_remove_drafts(sitting);
    if (!gradings->len)
        return true;
    if (!judge_assess_all(mocks->materials.judge, (Grading *)gradings->data, gradings->len,
                          TESTS_ALL, &trouble))
        fprintf(stderr, "runkey: the tests could not run: %s\n", trouble->message);
    return sitting_take_grades(sitting, gradings, error);
}

/* ---- Choosing a paper ----------------------------------------------------------------------- */

/* Sets `open` if an exam is under way. One whose time ran out is submitted and graded. */
static bool find_open(WebMocks *mocks, const Sitting **open, GError **error) {
    g_autoptr(GPtrArray) exams = record_exams(mocks->materials.record, error);
    const Exam *last = exams && exams->len ? exams->pdata[exams->len - 1] : NULL;
    *open = NULL;
    if (!last || last->submitted)
        return exams != NULL;
    MockSeat *seat = resume_seat(mocks, last->number, error);
    if (seat && !seat->sitting.exam->submitted)
        *open = &seat->sitting;
    return seat && (*open || grade_code(mocks, &seat->sitting, error));
}

static HttpReply list(WebMocks *mocks, G_GNUC_UNUSED const HttpRequest *request, GError **error) {
    const Sitting *open;
    if (!find_open(mocks, &open, error))
        return (HttpReply){0};
    if (mocks->draw && !open)
        return mock_draw_page(mocks->draw);
    g_autoptr(GPtrArray) exams = record_exams(mocks->materials.record, error);
    return exams ? mock_list_page(mocks->materials.index, exams, open) : (HttpReply){0};
}

/* Only the bank's own blueprints can be named, and no other file. */
static HttpReply draw(WebMocks *mocks, const HttpRequest *request, GError **error) {
    g_auto(GStrv) paths = index_blueprints(mocks->materials.index);
    for (GStrv path = paths; *path; path++) {
        g_autofree char *name = index_blueprint_name(mocks->materials.index, *path);
        if (!g_str_equal(name, json_text_or_empty(request->body, "name")))
            continue;
        g_clear_pointer(&mocks->draw, mock_draw_free);
        mocks->draw = mock_draw_start(request->site, *path, error);
        return mocks->draw ? reply_go("exams") : (HttpReply){0};
    }
    return reply_error(HTTP_NOT_FOUND, "The bank has no blueprint of that name.");
}

static HttpReply progress(WebMocks *mocks, G_GNUC_UNUSED const HttpRequest *request,
                          G_GNUC_UNUSED GError **error) {
    const MockPaper *paper = mocks->draw ? mocks->draw->paper : NULL;
    return reply_json(json_pack("{s:b, s:i, s:i}", "ended", !paper || paper->ended, "done",
                                paper ? (int)paper->done : 0, "total",
                                paper ? (int)paper->total : 0));
}

static HttpReply cancel(WebMocks *mocks, G_GNUC_UNUSED const HttpRequest *request,
                        G_GNUC_UNUSED GError **error) {
    g_clear_pointer(&mocks->draw, mock_draw_free);
    return reply_go("exams");
}

/* A second tap, or an exam that a terminal began meanwhile, leads back to the list. */
static HttpReply begin(WebMocks *mocks, G_GNUC_UNUSED const HttpRequest *request, GError **error) {
    const Sitting *open;
    if (!find_open(mocks, &open, error))
        return (HttpReply){0};
    if (open || !mocks->draw || !mocks->draw->paper || !mock_paper_is_ready(mocks->draw->paper))
        return reply_go("exams");
    g_autoptr(MockDraw) drawn = g_steal_pointer(&mocks->draw);
    Sitting sitting = {
        .record = drawn->materials.record, .exam = drawn->paper->exam, .clock = moment_now};
    if (!sitting_begin(&sitting, error))
        return (HttpReply){0};
    g_autofree char *address = g_strdup_printf("exam/%d/", (int)sitting.exam->number);
    return reply_go(address);
}

/* ---- One exam ------------------------------------------------------------------------------- */

static HttpReply show_exam(WebMocks *mocks, Sitting *sitting, GError **error) {
    if (!sitting->exam->submitted)
        return mock_sitting_page(sitting->exam);
    return grade_code(mocks, sitting, error) ? mock_result_page(sitting->exam) : (HttpReply){0};
}

/* Below exam/N/ are the same requests as below a student's link. */
static HttpReply at_exam(WebMocks *mocks, const HttpRequest *request, GError **error) {
    char *slash;
    guint64 number = g_ascii_strtoull(request->rest, &slash, 10);
    bool is_page = g_str_equal(slash, "/") && !request->body;
    MockSeat *seat = *slash == '/' && number <= G_MAXINT
                         ? (is_page ? resume_seat : find_seat)(mocks, number, error)
                         : NULL;
    if (*error)
        return (HttpReply){0};
    if (seat && is_page)
        return show_exam(mocks, &seat->sitting, error);
    HttpRequest inner = *request;
    inner.site = &(Site){.mock = seat, .tests = mocks->tests};
    for (const Route *route = student_api_routes; seat && route->method; route++)
        if (g_str_equal(route->path, slash + 1) &&
            g_str_equal(route->method, request->body ? "POST" : "GET"))
            return route->handle(&inner);
    return reply_error(HTTP_NOT_FOUND, "There is no such exam.");
}

const Route learner_mock_routes[] = {
    {ROLE_LEARNER, "GET", "exams", handle, .data = &(const MockHandler){list}},
    {ROLE_LEARNER, "POST", "exams/draw", handle, .data = &(const MockHandler){draw}},
    {ROLE_LEARNER, "GET", "exams/progress", handle, .data = &(const MockHandler){progress}},
    {ROLE_LEARNER, "POST", "exams/cancel", handle, .data = &(const MockHandler){cancel}},
    {ROLE_LEARNER, "POST", "exams/begin", handle, .data = &(const MockHandler){begin}},
    {ROLE_LEARNER, "GET", "exam/*", handle, .data = &(const MockHandler){at_exam}},
    {ROLE_LEARNER, "POST", "exam/*", handle, .data = &(const MockHandler){at_exam}},
    {ROLE_LEARNER, "GET", "mock.css", .asset = engine_serve_web_mock_css, .type = MEDIA_CSS},
    {ROLE_LEARNER, "GET", "mock.js", .asset = engine_serve_web_mock_js, .type = MEDIA_SCRIPT},
    {ROLE_LEARNER, "GET", "student.css", .asset = engine_serve_web_student_css, .type = MEDIA_CSS},
    {ROLE_LEARNER, "GET", "student.js", .asset = engine_serve_web_student_js, .type = MEDIA_SCRIPT},
    {0},
};
