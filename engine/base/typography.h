/* Undoes what keyboards and word processors put in place of the characters that were typed. */
#pragma once

#include <glib.h>

typedef struct {
    const char *characters; /* each of these */
    const char *plain;      /* stands for this */
} Substitute;

extern const Substitute substitutes[]; /* ends with NULLs */

/* The text with composed letters, and with plain characters for the substitutes and full-width
 * forms. What `key` has in such a form is meant, and so it stays. `key` may be "". */
char *typography_undo(const char *text, const char *key);
