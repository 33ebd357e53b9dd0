/* Long pages go through $PAGER. Both functions do nothing unless standard output is a terminal. */
#pragma once

#include <stdio.h>

/* Holds back what is printed from now on, which keeps the terminal's width and colours. */
void pager_start(void);
/* Shows what was held back, in the pager if it is more than a screenful. main() calls this, so a
 * command need do so only before it asks for input. */
void pager_finish(void);

/* The descriptor that the stream's text is bound for, whether or not it is held back. */
int pager_destination(FILE *stream);
