/* Catches Ctrl-C, SIGHUP and SIGTERM, so that runkey can save its state and exit cleanly. */
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_came(void);
/* Forgets a Ctrl-C that was meant for another program in this terminal. */
void interrupt_forget_keys(void);
