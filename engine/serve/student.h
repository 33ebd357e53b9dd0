/* The page on which an exam is sat. A class's papers and the learner's mocks share it. */
#pragma once

#include "engine/class/hall.h"
#include "engine/model/attempt.h"
#include "engine/serve/http.h"

typedef struct {
    const Item *item;
    const char *section;
    Fraction marks, penalty;
    /* HTML that is ready, with the choices in the order shown; or NULL to render the item. */
    const char *asked, *choices[MOST_CHOICES + 1];
} PageQuestion;

typedef struct {
    const char *title, *rules;  /* the rules are HTML */
    const char *student, *name; /* or NULL */
    gint64 started;
    Fraction total;
    unsigned length;
    const PageQuestion *questions; /* NULL while they may not be seen */
    bool is_mock;                  /* whose page is at exam/N/ */
    unsigned position;             /* at which a mock opens */
} ExamPage;

HttpReply exam_page_reply(const ExamPage *page);

/* What keeps the clock and the answers of the seat that a request is for. hall.h says what each
 * function does. */
typedef struct {
    unsigned (*length)(const HttpRequest *request);
    const Item *(*item)(const HttpRequest *request, unsigned place);
    SeatSummary (*summary)(const HttpRequest *request);
    GArray *(*answers)(const HttpRequest *request, GError **error);
    bool (*start)(const HttpRequest *request, GError **error);
    bool (*submit)(const HttpRequest *request, GError **error);
    bool (*visit)(const HttpRequest *request, unsigned place, SeatAnswer *held, GError **error);
    bool (*save)(const HttpRequest *request, unsigned place, const SeatAnswer *sent,
                 SaveOutcome *outcome, SeatAnswer *held, GError **error);
} SeatKeeper;

extern const SeatKeeper hall_keeper, mock_keeper;
