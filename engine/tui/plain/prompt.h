/* A dialogue line by line: what is said to the learner, and the replies. */
#pragma once

#include "engine/learner/tracing.h"
#include "engine/model/item.h"
#include "engine/report/lines.h"
#include "engine/tui/keys.h"

typedef void (*Handler)(void *self, const char *argument);

typedef struct {
    Places place;
    /* A command's handler gets the text after its word. ACTION_ACCEPT's gets any other reply. */
    Handler handlers[ACTION_COUNT];
    bool (*is_late)(void *self); /* ends the wait for a reply; or NULL */
} Dialogue;

/* Prompts for one reply, and passes it to its handler. A backslash continues a reply on the next
 * line. False if the learner quits, the input ends or the output fails. */
bool dialogue_take_reply(const Dialogue *dialogue, void *self, const char *prompt, GError **error);
/* The parts of that, for a reply of many lines. The first gives a line, or NULL if none came. */
char *dialogue_read_line(const Dialogue *dialogue, void *self, const char *prompt, GError **error);
bool reply_is_command(const char *reply);
bool dialogue_has_command(const Dialogue *dialogue, const char *reply); /* as one of its commands */
bool dialogue_run_command(const Dialogue *dialogue, void *self,
                          const char *reply); /* false to quit */
bool dialogue_is_interrupted(void);           /* by an interrupt, or by output that fails */

void say(Style style, const char *format, ...) G_GNUC_PRINTF(2, 3); /* a paragraph */
void say_lines(const Styled *lines);
void say_page(const Styled *lines); /* in the pager, if they are long */
void say_item(const Item *item);    /* the question and its choices */
/* What was hidden, or for "lib" the files that it uses. */
void say_source(const Item *item, const char *argument);
void say_trace(TraceRequest request); /* as a table, or why there is none */
/* The new note: the command's argument, or else what is typed. "" removes it; NULL leaves it. */
char *prompt_note(const char *old, const char *argument);
