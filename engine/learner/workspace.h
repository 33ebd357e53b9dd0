/* An exercise as it is being answered: its draft, which is watched, and the latest run of its
 * tests. Each save starts a run. Nothing here touches the record. */
#pragma once

#include "engine/learner/draft.h"
#include "engine/learner/tester.h"

typedef struct {
    const Item *item; /* borrowed, as are the judges */
    const JudgeMaker *judges;
    bool is_what_if; /* the question is answered, so all tests run, and the draft is not kept */
    char *path;
    char *text;              /* the answer, as it was last saved */
    unsigned saves, results; /* counts, which let a caller notice a new one */

    bool running;
    bool stale;      /* the text has changed since the result */
    bool has_result; /* while `running`, the cross-checks are still to come */
    TestScope scope; /* of the current run, or else of the result */
    Assessment result;
    char *trouble; /* why the tests could not run, or NULL */

    /* Private. */
    Tester *tester;
    Grading grading;
    int watch;
} Workspace;

/* Opens the draft in the folder. If there is none, it starts as `text`, or for NULL the starter. */
Workspace *workspace_open(const Item *item, const char *folder, const char *text,
                          const JudgeMaker *judges, GError **error);
/* The same in a temporary folder. With NULL, it starts as the solution. */
Workspace *workspace_for_what_if(const Item *item, const char *text, const JudgeMaker *judges,
                                 GError **error);
void workspace_free(Workspace *workspace); /* keeps the draft if it holds an answer */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_free)

bool workspace_write(Workspace *workspace, const char *text, GError **error); /* runs nothing */
void workspace_try(Workspace *workspace);
void workspace_hand_in(Workspace *workspace); /* runs all the tests, if there is an answer */
void workspace_stop(Workspace *workspace);    /* and forgets the result */

/* Reads any new save, and waits up to `milliseconds` for a result. True if anything has changed. */
bool workspace_poll(Workspace *workspace, unsigned milliseconds);

/* The first test that failed. Before the answer, that is among the shown ones. */
TraceRequest workspace_trace(const Workspace *workspace);
