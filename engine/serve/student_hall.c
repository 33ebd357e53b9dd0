/* A student's seat is kept by the hall, and found by their link. */
#include "engine/serve/site.h"
#include "engine/serve/student.h"

static Hall *hall_of(const HttpRequest *request) {
    return ((const Site *)request->site)->hall;
}

static const Draw *draw_of(const HttpRequest *request) {
    return ((const Site *)request->site)->frozen->draw;
}

static const Paper *paper_of(const HttpRequest *request) {
    return draw_of(request)->papers->pdata[request->student];
}

static unsigned length(const HttpRequest *request) {
    return draw_of(request)->length;
}

static const Item *item(const HttpRequest *request, unsigned place) {
    return draw_item_at(draw_of(request), paper_of(request), place);
}

static SeatSummary summary(const HttpRequest *request) {
    return hall_summary(hall_of(request), paper_of(request));
}

static GArray *answers(const HttpRequest *request, GError **error) {
    return hall_answers(hall_of(request), paper_of(request), error);
}

static bool start(const HttpRequest *request, GError **error) {
    return hall_start(hall_of(request), paper_of(request), error);
}

static bool submit(const HttpRequest *request, GError **error) {
    return hall_submit(hall_of(request), paper_of(request), error);
}

static bool visit(const HttpRequest *request, unsigned place, SeatAnswer *held, GError **error) {
    return hall_visit(hall_of(request), paper_of(request), place, held, error);
}

static bool save(const HttpRequest *request, unsigned place, const SeatAnswer *sent,
                 SaveOutcome *outcome, SeatAnswer *held, GError **error) {
    return hall_save(hall_of(request), paper_of(request), place, sent, outcome, held, error);
}

const SeatKeeper hall_keeper = {length, item, summary, answers, start, submit, visit, save};
