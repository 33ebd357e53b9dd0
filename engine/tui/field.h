/* A line editor, for a typed answer of one line or several. */
#pragma once

#include "engine/tui/frame.h"

enum { LONGEST_ANSWER = 16 * 1024 }; /* bytes */

typedef struct {
    GString *text;
    size_t cursor;
} TextBox;

void field_insert(TextBox *field, gunichar character);
bool field_edit(TextBox *field, Action action); /* false if the action is not an edit or a move */
/* Puts the rows around the cursor in the dock. */
void field_compose(const TextBox *field, Frame *frame);
