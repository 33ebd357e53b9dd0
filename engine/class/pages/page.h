/* The frame of a self-contained HTML page: a paper, its solutions, or an analysis. */
#pragma once

#include <glib.h>

GString *page_open(const char *title);
void page_close(GString *html);
/* The page of one student or set, with the stepper if the body has a trace. */
GString *page_whole(const char *title, const char *whose, const char *body);

/* Writes `before`, the text with HTML escaped, and `after`. */
void page_add(GString *html, const char *before, const char *text, const char *after);
