/* The JSON files in a paper's folder, each of which names its format. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* Reads a stored JSON file, unless it is damaged, or its `format` is newer than `format`. */
json_t *stored_json_load(const char *path, int format, GError **error);
bool stored_json_damaged(const char *path, const char *why, GError **error);
