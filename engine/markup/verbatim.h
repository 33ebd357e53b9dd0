/* Finds the parts of Markdown that are grammars, regular expressions or other formal text. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* A copy of the same length, in which each such sign that md4c would take for markup is replaced
 * by one that it will not. */
char *verbatim_mask(const char *markdown);

/* Whether the line break at `newline` is meant, and is not where a sentence was wrapped. */
bool verbatim_keeps_break(const char *markdown, const char *newline);

/* Whether it has several lines, and neither prose nor markup in any of them. */
bool verbatim_is_drawing(const char *markdown);

static inline bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}
