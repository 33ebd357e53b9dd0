/* Text as JSON values. */
#pragma once

#include "runner/json.h"

#include <glib.h>

/* NULL for NULL. Text that is not UTF-8, as a path may be, is made printable, since JSON cannot
 * hold it. */
json_t *text_to_json(const char *text);
json_t *text_take_to_json(char *text);     /* and frees it */
json_t *texts_to_json(char *const *texts); /* an array, empty for NULL */

/* Appends any value, with those flags of json_dumps(). */
void text_add_json(GString *text, const json_t *value, size_t flags);
