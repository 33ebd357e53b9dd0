/* Folders that a snippet may have changed in any way. No link in them is ever followed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The bytes it holds, each entry counting for at least a block. Counting stops past `enough`, and
 * a tree too deep or too locked to be measured counts as more than that. */
guint64 folder_size(const char *path, guint64 enough);

/* Nothing may be running in the folder. */
bool folder_empty(const char *path);
bool folder_remove(const char *path);

/* Whether its file system has less room than this, or hardly any inodes. */
bool folder_lacks_room(const char *path, guint64 bytes);
