/* A recorded run, which can be read at any step. recording.h describes the members of a state.
 * Steps count from 0 here, and from 1 for people. Texts are valid UTF-8, but come from the program,
 * and may hold control characters. */
#pragma once

#include "runner/json.h"

#include <glib.h>
#include <stdbool.h>

/* A recording comes from the program's own process, so its nesting is not trusted. */
enum { TRACE_DEEPEST_MEMBER = 64 };

typedef enum { TRACE_CALL, TRACE_LINE, TRACE_RETURN } TraceEvent;
extern const char *const trace_event_names[];

typedef struct {
    unsigned line;
    TraceEvent event;
    unsigned depth;       /* how many frames there are */
    size_t printed;       /* how much of the trace's `output` there is so far */
    const char *function; /* of the innermost frame, or "" */
    const char *note;     /* or NULL */
} TraceStep;

typedef struct TraceHistory TraceHistory;

/* A text that does not apply is NULL. */
typedef struct {
    char *reason; /* why there is no trace: "it does not compile". Then it has no steps */
    char *language, *code;
    TraceStep *steps;
    size_t count;
    char *output; /* of the whole run; never NULL */
    char *fault;  /* what is wrong with the last step's line: "signed integer overflow" */
    char *cut;    /* why the run goes on past the last step: "it has too many steps" */
    char *note;   /* sentences about the whole trace, such as which process is shown */
    TraceHistory *history;
} Trace;

/* Reads a recording, given what its run printed. A damaged one gives a trace with a reason. */
Trace *trace_read(GBytes *recording, GBytes *output);
/* Whether a line of a recording starts with that member, which costs far less than reading it. */
bool trace_recording_has(GBytes *recording, const char *member);
Trace *trace_refused(const char *format, ...) G_GNUC_PRINTF(1, 2);
void trace_free(Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)

/* Makes this step the last, because of a fault in its line. */
void trace_end_at(Trace *trace, size_t step, const char *fault);
void trace_add_note(Trace *trace, const char *sentence);

/* The whole state, as a new {line, event, output, frames, statics, heap, note?, fault?}. Every
 * frame, block and variable has its `id`, and `changed`: true if it is new or differs from the
 * step before. A caller's moving on to another line is no change. */
json_t *trace_state(const Trace *trace, size_t step);

/* One frame, block or variable as it is written, with `in` and `at` and without its parts. It is
 * borrowed, and NULL if it does not exist at that step. */
const json_t *trace_node(const Trace *trace, size_t step, const char *id);
/* The ids that are `changed` at a step, in a new array of borrowed strings. */
GPtrArray *trace_changes(const Trace *trace, size_t step);
/* A node as a program would name it: "n", "a[2].next", "heap 1.value". */
char *trace_name(const Trace *trace, size_t step, const char *id);

/* A step in the written form of recording.h, borrowed. */
const json_t *trace_written_step(const Trace *trace, size_t step);

/* For pages: {language, code, output, steps, reason?, fault?, cut?, note?}. The steps are in the
 * written form of recording.h, but `printed` counts the UTF-16 units of `output`. */
json_t *trace_to_json(const Trace *trace);
