/* The stepper by itself. */
#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"
#include "engine/tui/tui.h"

void tui_trace(const Trace *trace, const char *title) {
    terminal_open();
    stepper_screen(NULL, title, trace, NULL);
    terminal_close();
}
