/* The frame of a self-contained HTML page: a paper, its solutions, or an analysis. */
#pragma once

#include <glib.h>

GString *page_open(const char *title);
GString *page_open_with_stepper(const char *title);
void page_close(GString *html);

/* Writes `before`, the text as text, and `after`. */
void page_add(GString *html, const char *before, const char *text, const char *after);
