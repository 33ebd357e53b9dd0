/* Writing files and folders so that they appear whole or not at all, and replace nothing unasked.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* An absolute path, with its symbolic links followed if it exists. */
char *path_resolve(const char *path);

/* Makes the folders on the way. Only with `replace` may there be a file at the path already. */
bool output_file(const char *path, const GString *text, bool replace, GError **error);

/* Replaces the file with the rest of the stream, and keeps its mode and the symbolic links to it. A
 * pipe or a device is simply written to. */
bool output_copy(const char *path, FILE *from, GError **error);

/* Removes a folder of runkey's own making, and follows no link in it. */
void output_remove_folder(const char *path);

/* A folder that is filled under a hidden name, and gets its own once it is complete. Meanwhile an
 * interrupt waits, so that it leaves nothing behind. */
typedef struct Staging Staging;

/* Whether the path is free, or an empty folder. Ask before long work. */
bool staging_check(const char *path, GError **error);
Staging *staging_new(const char *path, GError **error);
/* Adds to the end of a file, and makes it and its folder if need be. */
bool staging_append(Staging *staging, const char *name, const GString *text, GError **error);
bool staging_commit(Staging *staging, GError **error);
void staging_free(Staging *staging); /* removes what was not committed */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staging, staging_free)
