/* A screen is a table of operations, and screen_run() is the loop that all of them share. Each
 * screen's state starts with a Screen, and is the `self` that its operations are given. */
#pragma once

#include "engine/tui/answer.h"
#include "engine/tui/pictures.h"

typedef struct {
    Places place;
    bool split; /* see frame_new() */
    void (*compose)(void *self, Frame *frame);
    /* An action that has no handler, and is not a scroll or an edit, closes the screen. */
    void (*handlers[ACTION_COUNT])(void *self);

    /* These may be NULL. */
    const char *legend;                              /* for the help: what the marks mean */
    bool (*act)(void *self, Action action);          /* may take an action that has no handler */
    bool (*offers)(const void *self, Action action); /* whether it can be done just now */
    void (*type)(void *self, Key key);               /* takes a key that has no binding */
    bool (*tick)(void *self); /* called while no key comes; true if there is more to show */
} ScreenKind;

typedef struct Screen Screen;
struct Screen {
    const ScreenKind *kind;
    Screen *under;  /* the screen below, which keeps ticking; if it closes, so does this one */
    Answer *answer; /* is offered each key first; or NULL */
    View view;
    bool unfolded;      /* long evidence is shown whole */
    Pictures *pictures; /* as last drawn */
    char *notice;       /* owned; replaces the caption until the next key */
    Action closed_by;   /* set it to close the screen */
    GError *error;      /* setting this also closes it */
};

/* Returns the action that closed it. An interrupt or an error is ACTION_QUIT. */
Action screen_run(Screen *screen, GError **error);
void screen_notify(Screen *screen, const char *notice);

/* The names of the keys, at most `most`, that would do what the binding says just now; or "". */
char *screen_keys_for(const Screen *screen, const Binding *binding, unsigned most);

/* How to unfold long evidence, in words; NULL once it is unfolded. */
const char *screen_unfold_words(const Screen *screen);

const char *spinner_at(unsigned ticks);
void compose_title(Frame *frame, const char *title, const char *detail); /* `detail` may be NULL */
