/* The table of formats. Each has a file in out/, in in/, or in both. */
#pragma once

#include "engine/model/item.h"

enum { BATCH_CASES = 256 }; /* judged at once: enough for the cores, and few enough for memory */

typedef struct Exporter Exporter;
typedef struct OldBank OldBank;
/* It only parses. A mistake in one question refuses that question. One that spoils the file sets
 * the bank's `error`, and ends the reading. */
typedef void Importer(OldBank *bank);

typedef struct {
    const char *name;
    const char *extension;    /* with its dot */
    const Exporter *exporter; /* or NULL */
    Importer *importer;       /* or NULL */
} Format;

typedef enum { DIRECTION_OUT, DIRECTION_IN } Direction;

/* The format called `name`, or if that is NULL, the one that the file `path` is in. Fails with the
 * names of those that go in that direction. */
const Format *format_find(Direction direction, const char *name, const char *path, GError **error);

bool text_matches(const char *text, const char *pattern); /* as a whole */
/* Moodle gives a range as its middle, which this returns, and the distance to either end. */
char *range_middle(const Range *range, char **tolerance);
