/* A trial is one program given to the runner, and what the judge makes of the run: an answer that
 * can be relied on, or the reason why there is none. A question's code, a witness, a mutant and a
 * learner's own edit are all tried by the same rules. */
#pragma once

#include "engine/model/question.h"
#include "runner/trace/trace.h"

typedef enum {
    REASON_NONE,
    REASON_COMPILE_ERROR,
    REASON_CRASH,
    REASON_LIMIT,
    REASON_UNDEFINED,
    REASON_VARIES,
    REASON_NO_OPTION,
    REASON_SEVERAL_OPTIONS,
    REASON_PUBLISHED_DIFFERS,
    REASON_REQUIRES,
    REASON_NO_ANSWER,   /* the run gave nothing that the question can use */
    REASON_INVALID,     /* judge_lint() found an error */
    REASON_BROKEN,      /* a compiler or the machine failed: no fault of the question */
    REASON_UNCONFIRMED, /* it is tagged so, and waits for a person */
    REASON_SOLVER_DIFFERS,
    REASON_SKIPPED, /* by its solver */
    REASON_WEAK_TESTS,
    REASON_OVER_BUDGET,
} Reason;

extern const char *const reason_names[]; /* "" for none; ends in NULL */
Reason outcome_reason(Outcome outcome);  /* where the outcome was not the question */

typedef struct {
    /* What to try. Change these only before judge_try(). */
    const Program *program;   /* borrowed */
    char *code;               /* in place of the program's own, or NULL */
    const char *compiler;     /* borrowed until judge_try() returns; as in a Case */
    bool about_outcome;       /* the outcome decides something, so it is always cross-checked */
    bool patient;             /* "never ends" may be the answer */
    bool traced;              /* only record it: that gives `seen`, and no answer */
    Outcome key_outcome;      /* as in a Job */
    bool quick;               /* skip the cross-checks, whatever the judge's settings */
    const GArray *tests;      /* TestRun, borrowed; they give `seen` and `outcome`, and no answer */
    bool counted, keeps_main; /* these three are as in a Job */
    RowOrder rows;

    /* What judge_try() found. */
    const Toolchain *toolchain; /* the judge's own */
    char *toolchain_name;
    unsigned observable; /* see trial_observes() */
    Observation *seen;   /* NULL if the toolchain does not meet `requires` */
    char *built_with;    /* the build, and what it leaves to the platform */
    bool cached;
    Outcome outcome; /* once `assumes` is allowed for */
    char *answer;    /* printable; NULL if there is none to rely on, and then these say why: */
    Reason reason;
    char *fault;
    const char *help; /* how an author can fix it, or NULL */

    Trace *trace; /* for its evidence, if trace_trials() has found one that is fit for that */
} Trial;

/* `code` is an edit of the program's code, or NULL. */
Trial *trial_new(const Program *program, const char *code);
void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

const char *trial_code(const Trial *trial);
const AskTraits *trial_ask(const Trial *trial);
bool program_is_excused(const Program *program); /* whether its result may vary by build */

/* judge_try() ends each trial with one of these: once it has `seen`, or if it is not to be run. */
void trial_conclude(Trial *trial);
void trial_skip(Trial *trial);

/* How its run, or that of one of its tests, ended, once `assumes` is allowed for. */
Outcome trial_outcome_of(const Trial *trial, const Observation *seen);

/* Whether its language can answer that ask: Go, for one, has no releases to count. */
bool trial_observes(const Trial *trial, Ask ask);
char *trial_describe_outcome(const Trial *trial); /* "the program crashes: abort" */
/* Each Check that gave another result, after the trial's own under that name. They are borrowed. */
GArray *trial_differences(const Trial *trial, char *own_name);
