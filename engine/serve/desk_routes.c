/* What the instructor's link can do. Every field of a form arrives as a string. */
#include "engine/base/error.h"
#include "engine/class/hall.h"
#include "engine/class/pages/slips.h"
#include "engine/class/regrade.h"
#include "engine/model/exam_rules.h"
#include "engine/serve/desk.h"
#include "engine/serve/desk_pages.h"
#include "engine/serve/site.h"

extern const char engine_serve_web_desk_css[], engine_serve_web_desk_js[];

/* A student's page calls every 15 seconds, so this is three calls missed. */
enum { SILENT_MS = 45000 };

static const char *field(const HttpRequest *request, const char *name) {
    return json_text_or_empty(request->body ? request->body : request->query, name);
}

/* A usage error is shown to the instructor. Any other error is a failure of the server. */
static HttpReply reply_trouble(const GError *error) {
    if (g_error_matches(error, RUNKEY_ERROR, RUNKEY_ERROR_USAGE))
        return reply_error(HTTP_CONFLICT, "%s", error->message);
    return reply_failure(error);
}

static HttpReply reply_outcome(const GError *error) {
    return error ? reply_trouble(error) : reply_json(json_object());
}

/* ---- The sitting ---------------------------------------------------------------------------- */

static HttpReply show_sitting(const HttpRequest *request) {
    return reply_text(MEDIA_HTML, desk_sitting_page(((const Site *)request->site)->frozen));
}

static json_t *seat_to_json(const Site *site, const Paper *paper) {
    static const char *const words[] = {[SEAT_WAITING] = "Not started",
                                        [SEAT_READY] = "Not started",
                                        [SEAT_WRITING] = "Working",
                                        [SEAT_SUBMITTED] = "Submitted",
                                        [SEAT_OVER] = "Stopped"};
    SeatSummary seat = hall_summary(site->hall, paper);
    bool dropped = seat.status == SEAT_WRITING && seat.now - seat.seen > SILENT_MS;
    bool timed = seat.status != SEAT_SUBMITTED && seat.phase != HALL_RELEASED;
    const char *status = dropped ? "Dropped off" : words[seat.started ? seat.status : SEAT_READY];
    g_autofree char *left = timed ? duration_format(seat.left) : NULL;
    g_autofree char *silent = dropped ? duration_format(seat.now - seat.seen) : NULL;
    return json_pack("{ss ss ss ss* si ss si}", "student", paper->student, "name",
                     paper->name ? paper->name : "", "status", status, "silent", silent, "answered",
                     seat.answered, "left", left ? left : "", "extra",
                     (int)(seat.extra / EXAM_MINUTE));
}

static HttpReply list_seats(const HttpRequest *request) {
    const Site *site = request->site;
    const Draw *draw = site->frozen->draw;
    json_t *seats = json_array();
    for (unsigned i = 0; i < draw->papers->len; i++)
        json_array_append_new(seats, seat_to_json(site, draw->papers->pdata[i]));
    return reply_json(json_pack("{ss si so}", "phase", hall_phase_names[hall_phase(site->hall)],
                                "questions", draw->length, "seats", seats));
}

static HttpReply set_phase(const HttpRequest *request) {
    const Site *site = request->site;
    bool open = g_str_equal(field(request, "phase"), "open");
    if (!open && !g_str_equal(field(request, "phase"), "closed"))
        return reply_error(HTTP_BAD_REQUEST, "The phase is `open` or `closed`.");
    g_autoptr(GError) error = NULL;
    if (hall_set_phase(site->hall, open ? HALL_OPEN : HALL_CLOSED, &error))
        desk_forget(site->desk);
    return reply_outcome(error);
}

/* ---- One student ---------------------------------------------------------------------------- */

/* `place` gets their place on the roster, and may be NULL. */
static const Paper *find_student(const HttpRequest *request, unsigned *place, GError **error) {
    const Site *site = request->site;
    const Paper *paper = hall_paper(site->hall, field(request, "student"));
    if (g_ptr_array_find(site->frozen->draw->papers, paper, place))
        return paper;
    fail_usage(error, "There is no student `%s`.", field(request, "student"));
    return NULL;
}

static HttpReply set_extra(const HttpRequest *request) {
    guint64 minutes;
    if (!g_ascii_string_to_unsigned(field(request, "minutes"), 10, 0, G_MAXUINT, &minutes, NULL))
        return reply_error(HTTP_BAD_REQUEST, "Extra time is a whole number of minutes.");
    g_autoptr(GError) error = NULL;
    const Paper *paper = find_student(request, NULL, &error);
    if (paper)
        hall_set_extra(((const Site *)request->site)->hall, paper, minutes, &error);
    return reply_outcome(error);
}

static HttpReply resume(const HttpRequest *request) {
    g_autoptr(GError) error = NULL;
    const Paper *paper = find_student(request, NULL, &error);
    if (paper)
        hall_resume(((const Site *)request->site)->hall, paper, &error);
    return reply_outcome(error);
}

/* A POST replaces the link first. */
static HttpReply give_link(const HttpRequest *request) {
    Links *links = ((const Site *)request->site)->links;
    g_autoptr(GError) error = NULL;
    unsigned student;
    if (!find_student(request, &student, &error) ||
        (request->body && !links_replace(links, student, &error)))
        return reply_trouble(error);
    g_autofree char *link = links_student(links, student);
    return reply_json(json_pack("{ss}", "link", link));
}

static HttpReply show_slips(const HttpRequest *request) {
    const Site *site = request->site;
    const GPtrArray *all = site->frozen->draw->papers;
    g_autoptr(GError) error = NULL;
    unsigned first = 0, count = *field(request, "student") ? 1 : all->len;
    if (*field(request, "student") && !find_student(request, &first, &error))
        return reply_trouble(error);
    g_autoptr(GPtrArray) papers = g_ptr_array_new(), links = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = first; i < first + count; i++) {
        g_ptr_array_add(papers, all->pdata[i]);
        g_ptr_array_add(links, links_student(site->links, i));
    }
    return reply_text(MEDIA_HTML,
                      slips_page(site->frozen->title, papers, (const char *const *)links->pdata));
}

/* ---- Marking and releasing ------------------------------------------------------------------ */

static bool answers_are_in(const Site *site, GError **error) {
    return hall_phase(site->hall) != HALL_OPEN || fail_usage(error, "Close the sitting first.");
}

static const Gradebook *lock_marks(const Site *site, GError **error) {
    return answers_are_in(site, error) ? desk_lock(site->desk, error) : NULL;
}

static HttpReply show_release(const HttpRequest *request) {
    const Site *site = request->site;
    HallPhase phase = hall_phase(site->hall);
    if (phase == HALL_OPEN)
        return reply_text(MEDIA_HTML, desk_release_page(site->frozen, NULL, phase));
    g_autoptr(GError) error = NULL;
    const Gradebook *book = desk_lock(site->desk, &error);
    if (!book)
        return reply_trouble(error);
    GString *html = desk_release_page(site->frozen, book, phase);
    desk_unlock(site->desk);
    return reply_text(MEDIA_HTML, html);
}

/* The request repeats how many answers the instructor was told are unmarked. */
static HttpReply release(const HttpRequest *request) {
    const Site *site = request->site;
    if (!g_str_equal(field(request, "confirmed"), "on"))
        return reply_error(HTTP_BAD_REQUEST, "A release cannot be taken back, so confirm it.");
    if (hall_phase(site->hall) == HALL_WAITING)
        return reply_error(HTTP_CONFLICT, "The sitting has not been held.");
    g_autoptr(GError) error = NULL;
    const Gradebook *book = lock_marks(site, &error);
    if (!book)
        return reply_trouble(error);
    desk_prepare_results(site->desk);
    g_autofree char *unmarked = g_strdup_printf("%u", desk_count_unmarked(book));
    if (g_str_equal(unmarked, field(request, "unmarked")))
        hall_set_phase(site->hall, HALL_RELEASED, &error);
    else
        fail_usage(&error, "The number of unmarked answers is now %s. Reload the page.", unmarked);
    desk_unlock(site->desk);
    return reply_outcome(error);
}

static HttpReply show_marking(const HttpRequest *request) {
    const Site *site = request->site;
    g_autoptr(GError) error = NULL;
    const Gradebook *book = lock_marks(site, &error);
    if (!book)
        return reply_trouble(error);
    GString *html = desk_marking_page(book, field(request, "question"),
                                      g_str_equal(field(request, "on"), "paper"));
    desk_unlock(site->desk);
    return html ? reply_text(MEDIA_HTML, html)
                : reply_error(HTTP_NOT_FOUND, "That question has no answers to mark by hand.");
}

/* Among the first `end` decisions, finds the last mark in force for the request's student and
 * question. Returns its number, from 1, or 0 if there is none. */
static unsigned find_mark(const HttpRequest *request, const GPtrArray *log, unsigned end) {
    g_autofree bool *standing = decisions_standing(log);
    for (; end > 0; end--) {
        const Decision *decision = log->pdata[end - 1];
        if (decision->remedy == REMEDY_MARK && standing[end - 1] &&
            g_str_equal(decision->student, field(request, "student")) &&
            g_str_equal(decision->id, field(request, "question")))
            break;
    }
    return end;
}

static HttpReply reply_mark(const Decision *given) {
    g_autofree char *marks = given ? desk_write_marks(given->marks) : NULL;
    return reply_json(
        json_pack("{ss? ss?}", "marks", marks, "reason", given ? given->reason : NULL));
}

/* The page names a question by its id, and an id such as "2" must not be read as a number. */
static char *question_number(const HttpRequest *request) {
    const Site *site = request->site;
    const Draw *draw = site->frozen->draw;
    const Paper *paper = hall_paper(site->hall, field(request, "student"));
    for (unsigned place = 0; paper && place < draw->length; place++)
        if (g_str_equal(draw_item_at(draw, paper, place)->id, field(request, "question")))
            return g_strdup_printf("%u", place + 1);
    return g_strdup(field(request, "question"));
}

static HttpReply give_mark(const HttpRequest *request) {
    const Site *site = request->site;
    g_autofree char *question = question_number(request);
    g_autofree char *marks = g_strstrip(g_strdup(field(request, "marks")));
    g_autoptr(GError) error = NULL;
    g_autoptr(Decision) decision = regrade_mark(site->frozen->draw, field(request, "student"),
                                                question, marks, field(request, "reason"), &error);
    if (!decision)
        return reply_error(HTTP_BAD_REQUEST, "Not saved: %s.", error->message);
    if (!answers_are_in(site, &error) || !decisions_add(site->folder, decision, &error))
        return reply_trouble(error);
    return reply_mark(decision);
}

/* Undoing a mark brings back the one before it, if there is one. */
static HttpReply undo_mark(const HttpRequest *request) {
    const Site *site = request->site;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) log = decisions_load(site->folder, &error);
    if (!log)
        return reply_trouble(error);
    unsigned last = find_mark(request, log, log->len);
    if (!last)
        return reply_error(HTTP_CONFLICT, "There is no mark to undo.");
    g_autofree char *number = g_strdup_printf("%u", last);
    g_autoptr(Decision) decision = regrade_revert(log, number, NULL, &error);
    if (!decision || !decisions_add(site->folder, decision, &error))
        return reply_trouble(error);
    unsigned before = find_mark(request, log, last - 1);
    return reply_mark(before ? log->pdata[before - 1] : NULL);
}

const Route desk_routes[] = {
    {ROLE_INSTRUCTOR, "GET", "", .handle = show_sitting},
    {ROLE_INSTRUCTOR, "GET", "desk.css", .asset = engine_serve_web_desk_css, .type = MEDIA_CSS},
    {ROLE_INSTRUCTOR, "GET", "desk.js", .asset = engine_serve_web_desk_js, .type = MEDIA_SCRIPT},
    {ROLE_INSTRUCTOR, "GET", "seats", .handle = list_seats},
    {ROLE_INSTRUCTOR, "POST", "phase", .handle = set_phase},
    {ROLE_INSTRUCTOR, "POST", "extra", .handle = set_extra},
    {ROLE_INSTRUCTOR, "POST", "resume", .handle = resume},
    {ROLE_INSTRUCTOR, "GET", "link", .handle = give_link},
    {ROLE_INSTRUCTOR, "POST", "link", .handle = give_link},
    {ROLE_INSTRUCTOR, "GET", "slips", .handle = show_slips, .slow = true},
    {ROLE_INSTRUCTOR, "GET", "marking", .handle = show_release, .slow = true},
    {ROLE_INSTRUCTOR, "POST", "release", .handle = release, .slow = true},
    {ROLE_INSTRUCTOR, "GET", "mark", .handle = show_marking, .slow = true},
    {ROLE_INSTRUCTOR, "POST", "mark", .handle = give_mark},
    {ROLE_INSTRUCTOR, "POST", "undo", .handle = undo_mark},
    {0},
};
