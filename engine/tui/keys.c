/* The key table. Where two rows have the same key, the earlier one has it. */
#include "engine/tui/keys.h"

#include <curses.h>

#define CONTROL(letter) ((letter) - '@')

enum { ENTER = '\r', ESCAPE = 0x1b, RUB_OUT = 0x7f };

// clang-format off
const Binding bindings[] = {
    {IN_CODE,     ACTION_EDIT,     {'e', -KEY_F(2)},     "edit",     "Write the code in $EDITOR; each save runs the shown tests"},
    {IN_CODE,     ACTION_TRY,      {'y', CONTROL('Y')},  "try",      "Run the shown tests; nothing is recorded"},
    {IN_CODE,     ACTION_FILE,     {0},                  "file",     "Take the code from a file, and try it"},
    {IN_QUESTION, ACTION_ACCEPT,   {ENTER},              "answer",   "Give this answer"},
    {IN_FEEDBACK | IN_REVIEW, ACTION_NEXT, {ENTER, ' ', 'n'}, "next", "Go on to the next question"},
    {IN_REVIEW,   ACTION_SKIP,     {'N'},                "mistake",  "Go on to the next question that was wrong or blank"},
    {IN_EXAM,     ACTION_NEXT,     {ENTER, '\t', 'n'},   "next",     "Go on to the next question"},
    {IN_CODE,     ACTION_TRACE,    {'t', -KEY_F(3)},     "trace",    "Step through the first shown test that fails"},
    {IN_MULTIPLE_SELECT, ACTION_CHOOSE_NONE, {'0'},      "none",     "Say that no choice applies"},
    {IN_QUESTION, ACTION_HINT,     {'h', CONTROL('T')},  "hint",     "Show the hint; the question then comes back sooner"},
    {IN_QUESTION, ACTION_SKIP,     {'s', CONTROL('N')},  "skip",     "Skip this question for now"},
    {IN_QUESTION, ACTION_REVEAL,   {'r', CONTROL('R')},  "reveal",   "Show the answer, which counts as wrong"},
    {IN_FEEDBACK | IN_WHAT_IF | IN_REVIEW, ACTION_TRACE, {'t'}, "trace", "Step through the run, with its stack and heap"},
    {IN_FEEDBACK | IN_REVIEW, ACTION_SOURCE, {'s'},      "source",   "Show the hidden code or solver; again for its library files"},
    {IN_FEEDBACK | IN_REVIEW, ACTION_WHAT_IF, {'w'},     "what-if",  "Edit the code or the solver in $EDITOR, and see the new answer"},
    {IN_FEEDBACK | IN_WHAT_IF | IN_REVIEW, ACTION_FLIP, {'\t'}, "code", "Switch between the code and the answer"},
    {IN_FEEDBACK | IN_REVIEW, ACTION_UNFOLD, {'u'}, "unfold", "Show all of the evidence, or shorten it again"},
    {IN_FEEDBACK, ACTION_GUESSED,  {'g'},                "guessed",  "It was a guess: count it as wrong"},
    {IN_FEEDBACK, ACTION_EASY,     {'z'},                "easy",     "It was easy: wait longer before the next review"},
    {IN_TURN | IN_REVIEW, ACTION_BOOKMARK, {'m', CONTROL('O')}, "bookmark", "Keep it for 'quiz --bookmarked', or undo that"},
    {IN_FEEDBACK | IN_REVIEW, ACTION_NOTE, {'o'},        "note",     "Write a note, shown whenever you answer this question"},
    {IN_TURN | IN_REVIEW, ACTION_FLAG, {'x', CONTROL('X')}, "flag",     "Flag it as faulty: it is not asked until it is edited"},
    {IN_TURN | IN_WHAT_IF | IN_EXAM | IN_REVIEW, ACTION_PICTURE, {'v', CONTROL('V')}, "picture", "Open the pictures in a viewer"},
    {IN_WHAT_IF,  ACTION_WHAT_IF,  {'w'},                "edit",     "Edit the code further"},
    {IN_NOTE,     ACTION_ACCEPT,   {ENTER},              "save",     "Keep this note; an empty one is removed"},
    {IN_NOTE,     ACTION_QUIT,     {ESCAPE, CONTROL('C')}, "cancel", "Leave the note as it was"},
    {IN_SUMMARY,  ACTION_RETRY,    {'r'},                "retry",    "Try the ones that you got wrong again"},

    {IN_COVER,    ACTION_ACCEPT,   {ENTER},              "begin",    "Start the clock"},
    {IN_EXAM | IN_REVIEW, ACTION_BACK, {'p', CONTROL('P'), -KEY_BTAB}, "back", "Go back one question"},
    {IN_EXAM,     ACTION_GO,             {'g', CONTROL('G')},  "go",       "See which questions are answered, and go to any"},
    {IN_EXAM,     ACTION_MARK,     {'m', CONTROL('R')},  "mark",     "Mark this question for review, or undo that"},
    {IN_EXAM,     ACTION_CLEAR,    {'x', CONTROL('X')},  "clear",    "Clear your answer"},
    {IN_EXAM,     ACTION_SUBMIT,   {'s', CONTROL('T')},  "submit",   "End the exam, and see the result"},
    {IN_PALETTE,  ACTION_ACCEPT,   {ENTER},              "go",       "Go to this question; digits pick one by its number"},
    {IN_SUBMIT,   ACTION_ACCEPT,   {'y'},                "submit",   "Yes, end the exam"},
    {IN_RESULT,   ACTION_ACCEPT,   {ENTER},              "review",   "Go through the questions, each with its evidence"},

    {IN_STEPPER,  ACTION_NEXT,        {-KEY_RIGHT, ' ', 'l'},         "step",   "Go forward one step, into any call"},
    {IN_STEPPER,  ACTION_BACK,        {-KEY_LEFT, -KEY_BACKSPACE, 'h'}, "back", "Go back one step"},
    {IN_STEPPER,  ACTION_OVER,        {'n'},                          "over",   "Go forward, without entering calls"},
    {IN_STEPPER,  ACTION_BACK_OVER,   {'N'},                          NULL,     "Go back, without entering calls"},
    {IN_STEPPER,  ACTION_OUT,         {'o'},                          "out",    "Go forward, out of this call"},
    {IN_STEPPER,  ACTION_BACK_OUT,    {'O'},                          NULL,     "Go back to where this call was made"},
    {IN_STEPPER,  ACTION_OUTPUT,      {'p'},                          "output", "Go to the next output"},
    {IN_STEPPER,  ACTION_BACK_OUTPUT, {'P'},                          NULL,     "Go back to the previous output"},
    {IN_STEPPER,  ACTION_GO,          {'/'},                          "find",   "Go to a line, or to the next change of a variable"},
    {IN_STEPPER,  ACTION_AGAIN,       {'.'},                          NULL,     "Repeat the search"},
    {IN_STEPPER,  ACTION_BACK_AGAIN,  {','},                          NULL,     "Repeat the search backwards"},
    {IN_STEPPER,  ACTION_FIRST,       {'g', -KEY_HOME},               NULL,     "Go to the first step"},
    {IN_STEPPER,  ACTION_LAST,        {'G', -KEY_END},                "end",    "Go to the last step"},
    {IN_STEPPER,  ACTION_DEPARTURE,   {'d'},                          NULL,     "Go to where the run differs from your answer"},
    {IN_STEPPER,  ACTION_FLIP,        {'\t'},                         "code",   "Switch between scrolling the code and the picture"},
    {IN_SEEKING,  ACTION_ACCEPT,      {ENTER},                        "go",     "Go there"},
    {IN_SEEKING,  ACTION_QUIT,        {ESCAPE},                       "cancel", "Stay at this step"},

    {IN_TEXT,     ACTION_NEW_LINE,      {CONTROL('J')},               NULL, "Start another line"},
    {IN_TEXT | IN_PALETTE, ACTION_CURSOR_LEFT,  {-KEY_LEFT, CONTROL('B')},  NULL, "Move left"},
    {IN_TEXT | IN_PALETTE, ACTION_CURSOR_RIGHT, {-KEY_RIGHT, CONTROL('F')}, NULL, "Move right"},
    {IN_SEVERAL_LINES | IN_PALETTE, ACTION_CURSOR_UP,   {-KEY_UP},    NULL, "Move up"},
    {IN_SEVERAL_LINES | IN_PALETTE, ACTION_CURSOR_DOWN, {-KEY_DOWN},  NULL, "Move down"},
    {IN_TEXT,     ACTION_CURSOR_HOME,   {-KEY_HOME, CONTROL('A')},    NULL, "Move to the start of the line"},
    {IN_TEXT,     ACTION_CURSOR_END,    {-KEY_END, CONTROL('E')},     NULL, "Move to the end of the line"},
    {IN_TEXT | IN_SEEKING, ACTION_ERASE_BEFORE, {-KEY_BACKSPACE},     NULL, "Erase the character before"},
    {IN_TEXT,     ACTION_ERASE_AFTER,   {-KEY_DC, CONTROL('D')},      NULL, "Erase the character after"},
    {IN_TEXT,     ACTION_ERASE_WORD,    {CONTROL('W')},               NULL, "Erase the word before"},
    {IN_TEXT,     ACTION_ERASE_TO_HOME, {CONTROL('U')},               NULL, "Erase to the start of the line"},
    {IN_TEXT,     ACTION_ERASE_TO_END,  {CONTROL('K')},               NULL, "Erase to the end of the line"},

    {ANYWHERE,    ACTION_UP,        {-KEY_UP, 'k'},            NULL, "Scroll up"},
    {ANYWHERE,    ACTION_DOWN,      {-KEY_DOWN, 'j'},          NULL, "Scroll down"},
    {ANYWHERE,    ACTION_PAGE_UP,   {-KEY_PPAGE},              NULL, "Scroll up a page"},
    {ANYWHERE,    ACTION_PAGE_DOWN, {-KEY_NPAGE},              NULL, "Scroll down a page"},
    {ANYWHERE,    ACTION_LEFT,      {-KEY_LEFT, -KEY_SLEFT},   NULL, "Scroll long lines left"},
    {ANYWHERE,    ACTION_RIGHT,     {-KEY_RIGHT, -KEY_SRIGHT}, NULL, "Scroll long lines right"},
    {ANYWHERE,    ACTION_REDRAW,    {CONTROL('L')},            NULL, "Redraw the screen"},

    {IN_SUBMIT,   ACTION_QUIT,      {'n'},                     NULL,    "No, go on with the exam"},
    {IN_OVERLAY,  ACTION_QUIT,      {ESCAPE, 'q'},             "close", "Return to the previous screen"},
    {IN_EXAM,     ACTION_QUIT,      {'q', CONTROL('C')},       "quit",  "Leave for now: the clock keeps running"},
    {IN_SUMMARY,  ACTION_QUIT,      {'q', ENTER},              "quit",  "Leave"},
    {IN_WAITING | IN_TURN | IN_COVER | IN_RESULT, ACTION_QUIT, {'q', CONTROL('C')}, "quit", "Leave; each answer is already saved"},
    {IN_HELP,     ACTION_QUIT,      {'?', ENTER, -KEY_F(1)},   NULL,    "Return to the previous screen"},
    {ANYWHERE,    ACTION_HELP,      {'?', -KEY_F(1)},          "help",  "Show this help"},
    {0},
};
// clang-format on

/* Terminals differ in what they send for these two keys. */
static Key usual_form(Key key) {
    if (key == RUB_OUT || key == CONTROL('H'))
        return -KEY_BACKSPACE;
    return key == -KEY_ENTER ? ENTER : key;
}

const Binding *binding_for_key(Places places, Key key) {
    for (const Binding *binding = bindings; key && binding->action; binding++)
        for (int i = 0; i < MOST_KEYS; i++)
            if (binding->places & places && binding->keys[i] == usual_form(key))
                return binding;
    return NULL;
}

const Binding *binding_for_word(Places places, const char *word) {
    for (const Binding *binding = bindings; binding->action; binding++)
        if (binding->places & places && g_strcmp0(binding->word, word) == 0)
            return binding;
    return NULL;
}

char *key_label(Key key) {
    static const struct {
        Key key;
        const char *name;
    } names[] = {
        {ENTER, "Enter"},         {'\t', "Tab"},
        {-KEY_BTAB, "Shift-Tab"}, {' ', "Space"},
        {ESCAPE, "Esc"},          {-KEY_BACKSPACE, "Backspace"},
        {-KEY_DC, "Delete"},      {-KEY_HOME, "Home"},
        {-KEY_END, "End"},        {-KEY_PPAGE, "PgUp"},
        {-KEY_NPAGE, "PgDn"},     {-KEY_UP, "↑"},
        {-KEY_DOWN, "↓"},         {-KEY_LEFT, "←"},
        {-KEY_RIGHT, "→"},        {-KEY_SLEFT, "Shift-←"},
        {-KEY_SRIGHT, "Shift-→"}, {-KEY_F(1), "F1"},
        {-KEY_F(2), "F2"},        {-KEY_F(3), "F3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i].key == key)
            return g_strdup(names[i].name);
    return key < ' ' ? g_strdup_printf("^%c", key + '@') : g_strdup_printf("%c", key);
}
