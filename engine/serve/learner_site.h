/* What `serve` with no folder serves: the `site` of each of its requests, and what its pages share.
 * Its routes are for ROLE_LEARNER. */
#pragma once

#include "engine/learner/practice.h"
#include "engine/markup/styled.h"
#include "engine/serve/http.h"

/* The bank, the record and a judge, as a command opens them. Each part of the site opens its own
 * and guards them with its own lock, so the parts share the record as two terminals would. */
typedef struct {
    Index *index;
    Record *record;
    Judge *judge;
} Materials;

void materials_clear(Materials *materials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Materials, materials_clear)

typedef struct LearnerSite LearnerSite;
struct LearnerSite {
    /* Any thread may call it. After a failure the materials are still to be cleared. */
    bool (*open)(const LearnerSite *site, Materials *materials, GError **error);
    JudgeMaker judges; /* whose data is the command line */
    const Filter *filter;
    struct WebQuizzes *quizzes;
    struct WebMocks *mocks;
};

/* Each ends in a row with no method. */
extern const Route learner_page_routes[], learner_quiz_routes[], learner_mock_routes[];

/* A page up to its open <main>. `root` leads from it to the home: "" or "../../". */
GString *learner_open_page(const char *title, const char *root);
HttpReply learner_close_page(GString *html); /* takes the text */
/* To show a terminal view in a page, write it into learner_lines() with a width of 0. Then pass the
 * lines to learner_add_lines(), which frees them. */
Styled *learner_lines(void);
void learner_add_lines(GString *html, Styled *lines);
/* The learner runs the server, so they are told the cause. */
HttpReply learner_failure(const GError *error);
