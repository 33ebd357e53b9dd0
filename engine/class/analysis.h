/* Item analysis by classical test theory, over the scripts that are graded and not blank. A
 * statistic that cannot be computed is NAN. */
#pragma once

#include "engine/class/gradebook.h"

enum { BANDS = 5 };

/* An option, a wrong answer or a failed test. Those of different variants count together if they
 * read alike. */
typedef struct {
    char *text;
    bool literal; /* otherwise inline Markdown */
    bool right;
    unsigned count, strong; /* students who gave it, and strong ones among them */
    const char *student;    /* the first who gave it, or NULL */
} AnswerCount;

typedef struct {
    const Item *item; /* one of its variants */
    unsigned number;  /* on every paper, from 1; or 0 if it differs between papers */
    char label[12];   /* in tables and plots: that number, or else P1, P2, … */
    unsigned variants;
    bool dropped, to_all, accepts, keyless; /* for some variant */

    unsigned students, right, blank;
    double score; /* the share who were right; with part marks, the mean share of its marks */
    double
        discrimination;  /* the correlation of being right with the marks on the other questions */
    double bands[BANDS]; /* the share who were right, from the weakest fifth to the strongest */

    /* The strong are the top 27% by their marks on the other questions, with any who tie. */
    unsigned strong, strong_right;
    /* A wrong answer that more of the strong gave than were right, or NULL. */
    const AnswerCount *rival;
    bool inverted; /* the weak did better than the strong, beyond chance */

    GPtrArray *options; /* AnswerCount, in the author's order */
    GPtrArray *wrong;   /* AnswerCount, commonest first */
} QuestionAnalysis;

typedef struct {
    const char *title;
    GArray *totals;    /* double, ascending */
    unsigned left_out; /* scripts that are ungraded or blank */
    double out_of;     /* the most on any paper */
    double mean, median, deviation;
    double alpha;         /* Cronbach's, over the places on a paper that are not dropped */
    double error;         /* the standard error of measurement, in marks */
    GPtrArray *questions; /* QuestionAnalysis, by their first place on a paper */
} Analysis;

Analysis *analysis_new(const Gradebook *gradebook); /* which it borrows */
void analysis_free(Analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)

/* Whether strong students disagree with the key of a question that still counts as it was set. */
bool analysis_doubts_key(const QuestionAnalysis *question);
