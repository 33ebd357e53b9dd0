/* Notices which questions an author has edited. It looks, rather than waiting for the kernel to say
 * so, since that works on a shared folder too, and however an editor saves. */
#pragma once

#include "engine/store/index.h"

typedef struct Edits Edits;

/* It borrows the three names. `path` is a file or a folder. */
Edits *edits_new(const char *cache_folder, const Bank *banks, const char *path);
void edits_free(Edits *edits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edits, edits_free)

/* The index, if its questions or faults differ from when it was last given. It stays the watcher's,
 * until the next look. NULL if nothing has changed, and also, with an error, if the path is gone.
 */
Index *edits_look(Edits *edits, GError **error);

/* Each Entry of that index that was edited last. At first, those of the file saved last. */
GPtrArray *edits_latest(const Edits *edits);
