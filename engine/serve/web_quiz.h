/* The quizzes that are open in the learner's browser, and the review of a mock exam.
 *
 * The query of an address names its quiz: `quiz`, `quiz?of=mistakes`, `quiz?topic=c` or
 * `review?exam=3&question=12`. The server holds each one's place, so every tab and every reload
 * shows the same. A request names the turn that it was made in, and does nothing in any other. */
#pragma once

#include "engine/serve/learner_site.h"

typedef struct WebQuizzes WebQuizzes;

WebQuizzes *web_quizzes_new(void);
void web_quizzes_free(WebQuizzes *quizzes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebQuizzes, web_quizzes_free)
void web_quizzes_forget(WebQuizzes *quizzes); /* for when the scope has changed */

/* ---- What web_quiz*.c share ----------------------------------------------------------------- */

typedef struct {
    char *address; /* under the link, and without a review's question */
    const JudgeMaker *judges;
    Materials materials;
    Filter filter;
    char *topics[2], *ids[2];
    GPtrArray *exams; /* in a review */
    Exam *exam;       /* the one of those that is reviewed */
    unsigned position;
    Practice *practice;
    Day day; /* for which it was planned */
    Next state;
    GString *notice; /* to be shown once */

    /* Of the turn. */
    char *token;
    Workspace *workspace; /* an exercise's draft, or after the answer its what-if */
    char *replaced;       /* a draft from elsewhere that this page's has replaced */
    PrepareJob *what_if;
} WebQuiz;

/* What can be done now, as a set of these. */
enum {
    OFFER_ANSWER = 1 << 0,
    OFFER_DRAFT = 1 << 1,
    OFFER_NEXT = 1 << 2,
    OFFER_LABELS = 1 << 3,
    OFFER_NOTE = 1 << 4,
    OFFER_RATING = 1 << 5,
    OFFER_WHAT_IF = 1 << 6,
    OFFER_RETRY = 1 << 7,
};
unsigned web_quiz_offers(const WebQuiz *quiz);

void web_quiz_leave_turn(WebQuiz *quiz);
/* Does what the body of a POST asks, if the turn allows it. */
bool web_quiz_act(WebQuiz *quiz, const json_t *body, GError **error);
/* What goes in the page's <main>. */
void web_quiz_add_view(GString *html, WebQuiz *quiz);
/* Waits for the trace of the question, of the draft, or with `of_edit` of the what-if. */
HttpReply web_quiz_stepper(WebQuiz *quiz, bool of_edit);
