/* What Go code puts on the heap, and why. An Observation's `heap` is one of these:
 *
 *   {sites: [site]}       for a count; those of each entry add up to its allocs and its bytes
 *   {escapes: [escape]}   for the compiler's report
 *
 *   site    {entry (from 0), place?, kind, function?, allocs, bytes, escapes: [escape]}
 *   escape  {place, kind, name?, steps: [step]}, from the value to what keeps it
 *   step    {place, kind, name?, parameter?}
 *   place   {file?, line}, or {statement} from 1 for an entry of `of`
 *
 * engine/judge/escapes.c lists the kinds, and has the words for each. */
#pragma once

#include "runner/languages/go/go.h"

/* ---- log.c: the compiler's log, which is -m=2 with the places of inlined code ---------------- */

/* Adds the flag that has the compiler write it. */
void go_add_log_flag(const Worker *worker, GPtrArray *flags);
/* What was logged since the last call, with the text of each file that it is about. */
char *go_take_log(Worker *worker);

/* By the lines of the file itself, whatever its //line comments say. */
typedef struct {
    const char *file;
    unsigned line, column;
} GoPosition;

/* One note of the compiler's on how a value gets from `from` to `to`. */
typedef struct {
    GoPosition at; /* the innermost that is in the user's code */
    bool in_library;
    const char *code, *how, *from, *to;
    bool inlined;
} FlowNote;

/* Why a value escapes, or where a parameter leaks to. */
typedef struct {
    bool parameter, in_library; /* it is of a library's code that was inlined */
    const char *subject;
    GoPosition at, outer; /* as in a note, and the call that it was inlined at */
    GArray *notes;        /* FlowNote; never empty */
} Flow;

typedef struct {
    GArray *flows;
    GHashTable *sources; /* the lines of each file */
    GStringChunk *texts;
} EscapeLog;

EscapeLog *escape_log_new(const char *text);
void escape_log_free(EscapeLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EscapeLog, escape_log_free)

/* The place of a file and line as a running program names them, and that of a position. */
json_t *go_place(const char *file, unsigned line);
json_t *escape_log_place(const EscapeLog *log, GoPosition position);

/* ---- chain.c, sites.c ----------------------------------------------------------------------- */

bool flow_is_of_variable(const Flow *flow);
json_t *go_chain(const EscapeLog *log, const Flow *flow, GoPosition place); /* an escape */

/* Sets the answer, the remarks and `heap` from the words of -m, and from the log if there is one.
 */
void go_read_escapes(const char *messages, const char *log, Observation *seen);
/* Sets `heap` from one more run of a program whose counts are in `seen`. */
void go_locate_allocations(Worker *worker, const Job *job, const Executable *own, const char *log,
                           Observation *seen);
