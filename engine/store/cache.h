/* Results that took a run to get, by a key that names all that they depend on. Whatever is here
 * can be made again, so a read that fails is a miss, and a write that fails is left undone. */
#pragma once

#include <glib.h>

typedef struct Cache Cache;

/* Past `most_bytes`, the cache forgets what was written longest ago. */
Cache *cache_open(const char *folder, gint64 most_bytes, GError **error);
void cache_close(Cache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cache, cache_close)

/* For each key, in order, its GBytes or NULL. */
GPtrArray *cache_get(Cache *cache, const GPtrArray *keys);

/* An empty table for cache_put(). It owns its keys and their GBytes. */
GHashTable *cache_batch_new(void);
/* Writes all of the batch in one transaction. */
void cache_put(Cache *cache, GHashTable *batch);

void cache_clear(Cache *cache);
