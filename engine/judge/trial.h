/* A trial is one program put to the runner, and what the judge makes of the run: an answer that
 * can be relied on, or the reason why there is none. A question's code, a witness, a mutant and a
 * learner's own edit are all tried by the same rules. */
#pragma once

#include "engine/model/question.h"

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
    REASON_UNCONFIRMED, /* it is tagged so, and waits for a person */
} Reason;

extern const char *const reason_names[]; /* "" for none; ends in NULL */

typedef struct {
    /* What to try. Change these only before judge_try(). */
    const Program *program; /* borrowed */
    char *code;             /* in place of the program's own, or NULL */
    const char *compiler;   /* borrowed until judge_try() returns; as in a Case */
    bool about_outcome;     /* the outcome decides something, so it is always cross-checked */
    bool patient;           /* "never ends" may be the answer */

    /* What judge_try() found. */
    const Toolchain *toolchain; /* the judge's own */
    char *toolchain_name;
    unsigned observable; /* see trial_observes() */
    Observation *seen;   /* NULL if the toolchain does not meet `requires` */
    bool cached;
    Outcome outcome; /* once `assumes` is allowed for */
    char *answer;    /* printable; NULL if there is none to rely on, and then these say why: */
    Reason reason;
    char *fault;
    const char *help; /* how an author can mend it, or NULL */
} Trial;

/* `code` is an edit of the program's code, or NULL. */
Trial *trial_new(const Program *program, const char *code);
void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

const char *trial_code(const Trial *trial);
bool trial_can_be_timed(const Trial *trial); /* it counts the allocations of statements */

/* Go's runtime allocates for itself on first use, so its counts are taken over many calls. */
bool program_is_counted_warm(const Program *program);
#define WARM_COUNTS "Counts are per call, and leave out what only the first calls allocate."

/* These take a trial that has been tried. */

/* Whether its language can answer that ask: Go, for one, has no releases to count. */
bool trial_observes(const Trial *trial, Ask ask);

/* What the measure at that index is of: an entry of `of`, or main. */
const char *trial_subject(const Trial *trial, unsigned index);

/* What the run showed, sound or not, as Markdown. The evidence is the findings, then the checks. */
void trial_add_evidence(GString *markdown, const Trial *trial);
void trial_add_findings(GString *markdown, const Trial *trial);
void trial_add_details(GString *markdown, const Trial *trial); /* findings, less how it ended */
void trial_add_checks(GString *markdown, const Trial *trial);

/* Its fault as errors, and any doubt about it as warnings, placed in the program's file. */
void trial_add_faults(Diagnostics *diagnostics, const char *file, const Trial *trial);
/* Without the differing results, which the details show, or the remedy for a question's author. */
void trial_add_bare_faults(Diagnostics *diagnostics, const char *file, const Trial *trial);
void trial_add_doubts(Diagnostics *diagnostics, const char *file, const Trial *trial);

/* The figure that one of the counting asks, from `allocs` to `depth`, takes from a measure. */
guint64 measure_count(const Measure *measure, Ask ask);
/* The start of a printable answer, on one line. */
char *answer_abridge(const char *answer);
