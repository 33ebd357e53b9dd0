/* The one table of keys. It decides what a key does, and makes the footer, the help, and the
 * `:word` commands of the plain quiz and exam. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A character, or the negative of a curses KEY_ code. 0 is no key. */
typedef int Key;

typedef enum {
    ACTION_NONE,
    ACTION_ANSWER_CHANGED, /* no key of its own: a letter was chosen, or the text was edited */
    ACTION_ACCEPT,
    ACTION_QUIT,
    ACTION_HELP,

    ACTION_HINT,
    ACTION_SKIP,
    ACTION_REVEAL,
    ACTION_BOOKMARK,
    ACTION_FLAG,
    ACTION_NOTE,
    ACTION_UNFOLD,
    ACTION_WHAT_IF,
    ACTION_GUESSED,
    ACTION_EASY,
    ACTION_RETRY,
    ACTION_TRACE,
    ACTION_PICTURE,
    ACTION_SOURCE,
    ACTION_EDIT,
    ACTION_TRY,
    ACTION_FILE,

    ACTION_NEXT,
    ACTION_BACK,
    ACTION_GO,
    ACTION_MARK,
    ACTION_CLEAR,
    ACTION_SUBMIT,

    ACTION_FIRST,
    ACTION_LAST,
    ACTION_OVER,
    ACTION_BACK_OVER,
    ACTION_OUT,
    ACTION_BACK_OUT,
    ACTION_OUTPUT,
    ACTION_BACK_OUTPUT,
    ACTION_AGAIN,
    ACTION_BACK_AGAIN,
    ACTION_DEPARTURE,

    ACTION_CHOOSE_NONE,
    ACTION_NEW_LINE,
    ACTION_CURSOR_LEFT,
    ACTION_CURSOR_RIGHT,
    ACTION_CURSOR_UP,
    ACTION_CURSOR_DOWN,
    ACTION_CURSOR_HOME,
    ACTION_CURSOR_END,
    ACTION_ERASE_BEFORE,
    ACTION_ERASE_AFTER,
    ACTION_ERASE_WORD,
    ACTION_ERASE_TO_HOME,
    ACTION_ERASE_TO_END,

    ACTION_UP,
    ACTION_DOWN,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FLIP,
    ACTION_REDRAW,
    ACTION_COUNT,
} Action;

/* Where the learner is: one screen, and perhaps a way of answering. */
typedef enum {
    IN_WAITING = 1 << 0,
    IN_QUESTION = 1 << 1,
    IN_FEEDBACK = 1 << 2,
    IN_WHAT_IF = 1 << 3,
    IN_SUMMARY = 1 << 4,
    IN_COVER = 1 << 5,
    IN_EXAM = 1 << 6,
    IN_PALETTE = 1 << 7,
    IN_SUBMIT = 1 << 8,
    IN_RESULT = 1 << 9,
    IN_REVIEW = 1 << 10,
    IN_HELP = 1 << 11,
    IN_RECORDING = 1 << 12,
    IN_STEPPER = 1 << 13,
    IN_SEEKING = 1 << 14, /* at the stepper's prompt */
    IN_NOTE = 1 << 15,
    IN_TURN = IN_QUESTION | IN_FEEDBACK,
    IN_OVERLAY =
        IN_WHAT_IF | IN_PALETTE | IN_SUBMIT | IN_REVIEW | IN_HELP | IN_RECORDING | IN_STEPPER,
    ANYWHERE = (1 << 16) - 1,

    IN_MULTIPLE_SELECT = 1 << 16,
    IN_TEXT = 1 << 17,
    IN_SEVERAL_LINES = 1 << 18,
    IN_CODE = 1 << 19, /* before an exercise is answered */
} Places;

enum { MOST_KEYS = 3 };

typedef struct {
    Places places;
    Action action;
    Key keys[MOST_KEYS]; /* the easiest first; the others work while letters go to the answer */
    const char *word;    /* for the footer and as a command; NULL if only the help lists it */
    const char *help;
} Binding;

extern const Binding bindings[]; /* ends with ACTION_NONE */

/* The first binding that has the key, or the word, in one of the places; or NULL. */
const Binding *binding_for_key(Places places, Key key);
const Binding *binding_for_word(Places places, const char *word);

char *key_label(Key key); /* "q", "^T", "Enter" */
