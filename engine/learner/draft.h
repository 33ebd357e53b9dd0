/* The file in which an exercise is answered. The answer comes first, so that line numbers in
 * messages match the file. The task follows as comments, under a "--- >8 ---" line. Each draft has
 * its own folder, which also holds the editor's temporary files. */
#pragma once

#include "engine/model/exam_rules.h"

/* Whether the answer is a single line, which can be typed without an editor. */
bool draft_is_one_line(const Item *item);
const char *draft_starter(const Item *item);

char *draft_path(const char *folder, const char *extension);
char *draft_find(const char *folder); /* its path, or NULL */

/* The answer in a file, without the task if the file has one. */
char *draft_read(const char *path, GError **error);
bool draft_write(const char *path, const Item *item, const char *answer, GError **error);
