/* Getting a trace, and moving through one.
 *
 * A trace is recorded once, and then comes from the cache. Where there is none, the Trace has a
 * `reason` and no steps. NULL and a GError mean that runkey could not work. */
#pragma once

#include "engine/judge/grader.h"
#include "engine/model/item.h"
#include "runner/trace/trace.h"

Trace *trace_of_question(Judge *judge, const Question *question, guint64 variant, GError **error);
/* `compiler` is NULL for the program's own, or its language's default. */
Trace *trace_of_program(Judge *judge, const Program *program, const char *compiler, GError **error);
/* With `code`, this traces that edit of the item's program; with NULL, the program itself. */
Trace *trace_of_item(Judge *judge, const Item *item, const char *code, GError **error);
/* A Trace for each Item, whose runs share the cores. `with_mutants` also puts the traces of their
 * mutants in the cache, for trace_find_departure(). */
GPtrArray *trace_of_items(Judge *judge, const GPtrArray *items, bool with_mutants, GError **error);

enum { FIRST_FAILING_TEST = -1 };

/* One test of an exercise, counted from 0, with the response in the blank, or the solution for
 * NULL. FIRST_FAILING_TEST is the first in the scope that fails, or else the first in the scope.
 * The trace's code is the whole filled program, and its note names the test. */
Trace *trace_of_answer(Judge *judge, const Item *item, const char *response, TestScope scope,
                       int test, GError **error);

/* ---- Moving --------------------------------------------------------------------------------- */

/* Each of these returns the step that it reaches, which is `from` if there is none. */
typedef enum { TRACE_BACK = -1, TRACE_FORWARD = 1 } TraceDirection;

size_t trace_move(const Trace *trace, size_t from, TraceDirection direction);
/* To the next step that is in no deeper call. */
size_t trace_move_over(const Trace *trace, size_t from, TraceDirection direction);
/* To the caller; or to the first or last step, from the outermost frame. */
size_t trace_move_out(const Trace *trace, size_t from, TraceDirection direction);
/* To the next step on that line, going round past the end. */
size_t trace_move_to_line(const Trace *trace, size_t from, TraceDirection direction, unsigned line);
/* To the next step that has more output than the one before it. */
size_t trace_move_to_output(const Trace *trace, size_t from, TraceDirection direction);
/* To the next step at which a variable, or a part of it, is changed. `name` is an id, or what
 * trace_name() gives, which stands for each variable of that name. */
size_t trace_move_to_change(const Trace *trace, size_t from, TraceDirection direction,
                            const char *name);

/* ---- Where a run differs from an answer ----------------------------------------------------- */

typedef struct {
    size_t step;
    char *words; /* a sentence for that step; NULL if there is no such step. The caller frees it */
} TraceDeparture;

/* For a wrong response to the item: the first step whose output differs from the response. For a
 * choice that is a mutant's answer, it is the first step at which the two runs differ, if that is
 * earlier. The mutant is recorded for this, unless `judge` is NULL. */
TraceDeparture trace_find_departure(Judge *judge, const Trace *trace, const Item *item,
                                    const char *response);
