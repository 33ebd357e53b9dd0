/* Building blocks for reports that are laid out as styled lines. */
#pragma once

#include "engine/markup/styled.h"

#define STYLE(role_name) ((Style){.role = ROLE_##role_name})
#define BOLD(role_name) ((Style){.role = ROLE_##role_name, .bold = true})

void lines_printf(Styled *lines, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Plain text as a paragraph, wrapped to the width, or not at all for 0. */
void lines_say(Styled *lines, unsigned width, Style style, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Ends the open line, and leaves one empty line, but not at the top. */
void lines_gap(Styled *lines);
void lines_heading(Styled *lines, const char *heading); /* after a gap */
/* Markdown after a label, with its later lines indented to match. */
void lines_hang(Styled *lines, unsigned width, Style style, const char *label,
                const char *markdown);
/* Printable text, cut with an ellipsis if it is wider than that. */
char *lines_cut(const char *text, unsigned columns);
/* Text that is padded, or cut with an ellipsis, to exactly so many columns. */
void lines_cell(Styled *lines, unsigned columns, Style style, const char *text);
void lines_bar(Styled *lines, unsigned columns, Style style, double share);
