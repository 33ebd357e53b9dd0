/* Building up an Observation. */
#pragma once

#include "runner/serial.h"

/* Its outcome is ok, and its texts and lists are empty. */
Observation *observation_new(void);
GPtrArray *observations_new(void); /* which frees them */
void observation_swap(Observation *a, Observation *b);

/* Records a finding about the job's own build, unless one that outranks it is already there.
 * Returns whether it was recorded. `detail` may be NULL. */
bool observation_find(Observation *seen, Outcome outcome, unsigned line, const char *detail,
                      const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Whether the outcome is one that further checks cannot change. */
bool observation_is_settled(const Observation *seen);

/* The place in a compiler's message, from a match whose first three groups are the entry of `of`
 * or "", the line and the column. */
Remark remark_place(char **found, RemarkKind kind);
/* A remark that is already there is not added again. `place` gives all but the text, and
 * its file is copied. */
void observation_remark(Observation *seen, Remark place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Records a compile error for each such match, whose fourth group is the message. */
void observation_add_errors(Observation *seen, const GPtrArray *errors, const char *detail);
void observation_blame_compiler(Observation *seen, unsigned line, const char *detail);
void observation_add_activation(Observation *seen, unsigned level, const char *function);
/* A check of the same name is listed once, with the first answer that differed. */
void observation_add_check(Observation *seen, const char *name, GBytes *differing);
/* Records a check that the program needs but this machine cannot start, with the cause and cure. */
void observation_skip_check(Observation *seen, const char *name, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void observation_set_answer(Observation *seen, const char *answer);
/* Sets the answer to what was asked of each measure, joined by spaces. */
void observation_answer_from_measures(Observation *seen, Ask ask);
/* Sets it to the places of the remarks, which are sorted: "3 7", or "none". */
void observation_answer_from_remarks(Observation *seen);

/* Says why a traced job has no trace: "it uses cgo". */
void observation_refuse_trace(Observation *seen, const char *reason);

void measure_set_times(Measure *measure, const double *samples, size_t count);
/* Takes the times from the measures of another run. */
void observation_copy_times(Observation *seen, const Observation *timed);
