/* The terminal, taken over for a full screen. Rows and columns count from 0. */
#pragma once

#include "engine/markup/styled.h"
#include "engine/tui/keys.h"

/* Call it only if tui_is_possible(). The terminal is given back even after a crash. */
void terminal_open(void);
void terminal_close(void);
/* Gives it back until the next terminal_show(), for another program to use. */
void terminal_lend(void);

int terminal_rows(void);
int terminal_columns(void);

void terminal_erase(void);
/* Draws at most `columns` of a line of spans, less its first `skip`, and marks a cut end. */
void terminal_draw(int row, int column, int columns, const GArray *spans, int skip);
/* Shows what was drawn, with the cursor at that place, or hidden for a negative row. */
void terminal_show(int cursor_row, int cursor_column);
void terminal_forget(void); /* what is on the screen, so that all of it is redrawn */

/* Waits for a key, and gives 0 if none came in time. A resize comes as a key with no binding. */
Key terminal_read(int milliseconds);
bool terminal_has_gone(void);
