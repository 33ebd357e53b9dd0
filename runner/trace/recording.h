/* Recording a trace. This needs only GLib and jansson, so the warden and `frames` link it too.
 *
 * A recorder gives the whole state of each step, and only what changed is kept.
 *
 *   step      {line, event, printed, frames, statics, heap, note?, fault?}
 *   frame     {function, variables, line?, control_link?, access_link?}
 *   block     {name, members, bytes?, line?, type?, freed?, leaked?}
 *   variable  {name, type?, value?, members?, points_to?, target?, dangling?, returned?,
 * parameter?}
 *
 * - `event` is "call", "line" or "return". A call step has the new frame, and a return step still
 *   has the old one. Frames are outermost first. A caller's `line` is where it waits; the
 *   innermost frame needs none.
 * - `printed` is how many bytes of standard output there are so far.
 * - `note` is a few words, such as "thread 2", on a step or on any frame, block or variable.
 * - `fault` says what is wrong with running this step's line. Such a step is the last.
 * - Each frame, block and variable has an `id`, which no other has in that step, and which it
 *   keeps from step to step. Left out, it is "f" and the index for a frame ("f0"), the name for a
 *   block ("heap 1"), "s/" and the name for a static, and otherwise the owner's id, "/" and the
 *   name ("f0/a/[2]"). A second variable of that id gets a "'" added. Give your own where
 *   that is easier, but never an address, since ids are the same in every run.
 * - `value` is text, or null where nothing was stored yet. An array or structure has `members`,
 *   named "[0]" or "next", and may have a `value` too, as a string has. A block of one structure
 *   has its members, and one of a scalar has a single member, "[0]". Members that are left out
 *   are one last member named "...", whose value says how many.
 * - A pointer has `points_to`, in words ("heap 1", "a[2]"), and `target`, the id at which an arrow
 *   ends, if that is shown. If its target is freed or has returned, it has `dangling`: true. A
 *   null pointer has `value` "NULL" or "nil", and `points_to` null. An unset one has `value` null.
 * - A return value is the last variable of its frame: {name: "return value", returned: true, ...}.
 * - A parameter has `parameter`: true.
 * - A link is the id of a frame.
 * - A freed block stays, with `freed`: true and no members. One that nothing reaches any more, or
 *   that is never freed, has `leaked`: true.
 *
 * The written form is one JSON object a line. A step is
 *
 *   {"line": 7, "event": "line", "printed": 0, "drop": ["f1", "f1/n"],
 *    "set": {"f0/n": {"in": "f0", "at": 0, "name": "n", "type": "int", "value": "3"}}}
 *
 * To make it, flatten the state to {id: node}. A node is its object without `id`, `variables` and
 * `members`, but with `in`, its owner's id or "frames", "statics" or "heap", and `at`, by which it
 * is sorted there. One with a list of members, even an empty one, has "members": true. `drop` has
 * each id that is gone, and `set` each node that is new or differs. `drop` is applied first.
 *
 * The other lines are {"cut": why} after the last step that fits, {"fault": words} for the step
 * before it, {"note": words} about the whole trace, and {"reason": why there is no trace}. */
#pragma once

#include "runner/json.h"

#include <glib.h>
#include <stdbool.h>

/* Past any of these a trace is cut. The last counts the values that are compared, over all steps,
 * so that a large state cannot make a recording slow. */
enum { TRACE_MOST_STEPS = 10000, TRACE_MOST_BYTES = 16 << 20, TRACE_MOST_VALUES = 2000000 };

typedef struct Recording Recording;

Recording *recording_new(void);

/* Takes the step, of which no part may be changed afterwards. A frame, block or variable that is
 * the very json_t of the step before costs nothing. False means that the trace has ended: stop
 * stepping, and let the program run to its end, since its output is still compared. */
bool recording_add_step(Recording *recording, json_t *step);

/* Each writes the line of that name. All but a note end the trace. */
void recording_cut(Recording *recording, const char *why); /* "it has too many steps" */
void recording_fault(Recording *recording, const char *words);
void recording_note(Recording *recording, const char *words);
void recording_refuse(Recording *recording, const char *reason);

/* A recording of only that note, to be joined to another. */
GBytes *recording_of_note(const char *words);
/* In the text of a recording, shows the function that was `built` under another name. */
void recording_rename(GString *text, const char *built, const char *shown);

/* What was written since the last call, for a recorder that must not lose it to a crash. */
GBytes *recording_take(Recording *recording);
/* Frees the recording, and returns what was not yet taken. */
GBytes *recording_finish(Recording *recording);
