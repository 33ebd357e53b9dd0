/* Each edit is a motion, which either moves the cursor or erases what it passes. */
#include "engine/tui/field.h"

#include "engine/base/text.h"
#include "engine/report/lines.h"

#include <string.h>

enum { PROMPT_WIDTH = 2, MOST_ROWS = 6 };

typedef size_t (*Motion)(const char *text, size_t at);

static size_t right(const char *text, size_t at) {
    return text[at] ? (size_t)(text_next_character(text + at) - text) : at;
}

static size_t home(const char *text, size_t at) {
    const char *newline = memrchr(text, '\n', at);
    return newline ? newline + 1 - text : 0;
}

static size_t end(const char *text, size_t at) {
    return at + strcspn(text + at, "\n");
}

static size_t left(const char *text, size_t at) {
    size_t place = home(text, at - (at > 0));
    while (right(text, place) < at)
        place = right(text, place);
    return place;
}

static size_t word_left(const char *text, size_t at) {
    while (at && g_ascii_isspace(text[at - 1]))
        at--;
    while (at && !g_ascii_isspace(text[at - 1]))
        at--;
    return at;
}

/* As many characters into the line that starts at `line` as `at` is into its own. */
static size_t level_with(const char *text, size_t at, size_t line) {
    for (size_t place = home(text, at); place < at && line < end(text, line);) {
        place = right(text, place);
        line = right(text, line);
    }
    return line;
}

static size_t up(const char *text, size_t at) {
    return home(text, at) ? level_with(text, at, home(text, home(text, at) - 1)) : at;
}

static size_t down(const char *text, size_t at) {
    return text[end(text, at)] ? level_with(text, at, end(text, at) + 1) : at;
}

static const struct {
    Motion motion;
    bool erases;
} edits[ACTION_COUNT] = {
    [ACTION_CURSOR_LEFT] = {left, false},    [ACTION_CURSOR_RIGHT] = {right, false},
    [ACTION_CURSOR_UP] = {up, false},        [ACTION_CURSOR_DOWN] = {down, false},
    [ACTION_CURSOR_HOME] = {home, false},    [ACTION_CURSOR_END] = {end, false},
    [ACTION_ERASE_BEFORE] = {left, true},    [ACTION_ERASE_AFTER] = {right, true},
    [ACTION_ERASE_WORD] = {word_left, true}, [ACTION_ERASE_TO_HOME] = {home, true},
    [ACTION_ERASE_TO_END] = {end, true},
};

void field_insert(TextBox *field, gunichar character) {
    size_t before = field->text->len;
    if (before < LONGEST_ANSWER)
        g_string_insert_unichar(field->text, (gssize)field->cursor, character);
    field->cursor += field->text->len - before;
}

bool field_edit(TextBox *field, Action action) {
    if (action == ACTION_NEW_LINE)
        field_insert(field, '\n');
    if (!edits[action].motion)
        return action == ACTION_NEW_LINE;
    size_t from = field->cursor, to = edits[action].motion(field->text->str, from);
    field->cursor = edits[action].erases ? MIN(from, to) : to;
    if (edits[action].erases)
        g_string_erase(field->text, (gssize)field->cursor, (gssize)(MAX(from, to) - field->cursor));
    return true;
}

/* ---- Showing it ----------------------------------------------------------------------------- */

/* Breaks the text into rows, and finds the cursor among them. A tab is shown as an arrow. */
static GStrv break_into_rows(const TextBox *field, unsigned width, int *row, int *column) {
    const char *text = field->text->str;
    g_autoptr(GString) broken = g_string_new(" ");
    for (size_t at = 0, rows = 0, used = 0;; at = right(text, at)) {
        if (at <= field->cursor) {
            *row = (int)rows;
            *column = (int)used;
        }
        if (!text[at])
            return g_strsplit(broken->str, "\n", -1);
        g_autofree char *character = g_strndup(text + at, right(text, at) - at);
        used += text_width(character);
        if (text[at] != '\n')
            g_string_append(broken, text[at] == '\t' ? "⇥" : character);
        if (text[at] == '\n' || used + 1 >= width) {
            g_string_append(broken, "\n ");
            rows++;
            used = 0;
        }
    }
}

void field_compose(const TextBox *field, Frame *frame) {
    int row = 0, column = 0;
    g_auto(GStrv) rows = break_into_rows(field, frame->side_width - PROMPT_WIDTH, &row, &column);
    int first = MAX(row + 1 - MOST_ROWS, 0);
    frame->cursor_line = (int)frame->dock->lines->len + row - first;
    frame->cursor_column = PROMPT_WIDTH + column;
    for (int i = first; rows[i] && i < first + MOST_ROWS; i++) {
        styled_add(frame->dock, i ? " " : "›", BOLD(CODE));
        lines_printf(frame->dock, STYLE(PLAIN), "%s\n", rows[i]);
    }
}
