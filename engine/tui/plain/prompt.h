/* A dialogue line by line: what is said to the learner, and the replies. */
#pragma once

#include "engine/learner/tracing.h"
#include "engine/model/item.h"
#include "engine/report/lines.h"
#include "engine/tui/keys.h"

typedef void (*Handler)(void *self, const char *argument);

typedef struct {
    Places place;
    /* A command has what follows its word, and ACTION_ACCEPT has a reply that is no command. */
    Handler handlers[ACTION_COUNT];
    bool (*is_late)(void *self); /* ends the wait for a reply; or NULL */
} Dialogue;

/* Prompts for one reply, and hands it to its handler. A reply goes on to the next line after a
 * backslash. False if the learner quits, or can no longer be heard or spoken to. */
bool dialogue_take_reply(const Dialogue *dialogue, void *self, const char *prompt, GError **error);
/* Its parts, for a reply of many lines. Listening gives one line as it is, or NULL if none came. */
char *dialogue_listen(const Dialogue *dialogue, void *self, const char *prompt, GError **error);
bool reply_is_command(const char *reply);
bool dialogue_knows(const Dialogue *dialogue, const char *reply); /* as one of its commands */
bool dialogue_obey(const Dialogue *dialogue, void *self, const char *reply); /* false to quit */
bool dialogue_is_cut_off(void); /* by an interrupt, or by output that fails */

void say(Style style, const char *format, ...) G_GNUC_PRINTF(2, 3); /* a paragraph */
void say_lines(const Styled *lines);
void say_page(const Styled *lines); /* in the pager, if they are long */
void say_item(const Item *item);    /* the question and its choices */
/* What was hidden, or for "lib" the files that it uses. */
void say_source(const Item *item, const char *argument);
void say_trace(TraceRequest request); /* as a table, or why there is none */
/* The new note: the command's argument, or else what is typed. "" removes it; NULL leaves it. */
char *prompt_note(const char *old, const char *argument);
