/* The cache of runs and verdicts: one table of keys and bytes, pruned oldest first. Reading never
 * writes, so a verify that finds nothing changed takes no write lock. */
#include "engine/store/cache.h"

#include "engine/store/db.h"

extern const char engine_store_cache_sql[];

struct Cache {
    Db *db;
    gint64 most_bytes;
};

Cache *cache_open(const char *folder, gint64 most_bytes, GError **error) {
    g_autofree char *path = g_build_filename(folder, "runs.sqlite", NULL);
    Db *db = db_open_cache(path, engine_store_cache_sql, NULL, error);
    if (!db)
        return NULL;
    Cache *cache = g_new(Cache, 1);
    *cache = (Cache){db, most_bytes};
    return cache;
}

void cache_close(Cache *cache) {
    db_close(cache->db);
    g_free(cache);
}

static gint64 sum_of(const char *key, GBytes *value) {
    return g_str_hash(key) ^ g_bytes_hash(value);
}

static GBytes *get_one(Db *db, const char *key) {
    g_autoptr(Rows) rows = db_query(db, "get", DB_ARGS(db_text(key)));
    g_autoptr(GBytes) value = rows_next(rows) ? rows_bytes(rows, 0) : NULL;
    return value && rows_int(rows, 1) == sum_of(key, value) ? g_steal_pointer(&value) : NULL;
}

GPtrArray *cache_get(Cache *cache, const GPtrArray *keys) {
    GPtrArray *values = g_ptr_array_new_full(keys->len, (GDestroyNotify)g_bytes_unref);
    G_GNUC_UNUSED g_autoptr(Transaction) one_lock_for_all = db_begin_reading(cache->db, NULL);
    for (unsigned i = 0; i < keys->len; i++)
        g_ptr_array_add(values, get_one(cache->db, keys->pdata[i]));
    return values;
}

GHashTable *cache_batch_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

static bool put_all(Db *db, GHashTable *batch) {
    GHashTableIter entries;
    void *key, *value;
    g_hash_table_iter_init(&entries, batch);
    while (g_hash_table_iter_next(&entries, &key, &value)) {
        DbValue blob = db_blob(g_bytes_get_data(value, NULL), g_bytes_get_size(value));
        if (!db_run(db, "put", DB_ARGS(db_text(key), blob, db_int(sum_of(key, value))), NULL))
            return false;
    }
    return true;
}

static bool is_too_large(Cache *cache) {
    g_autoptr(Rows) rows = db_query(cache->db, "size", NULL);
    return rows_next(rows) && rows_int(rows, 0) > cache->most_bytes;
}

static bool prune(Cache *cache) {
    while (is_too_large(cache)) {
        if (!db_run(cache->db, "prune", NULL, NULL))
            return false;
        if (db_changes(cache->db) == 0)
            break;
    }
    return true;
}

void cache_put(Cache *cache, GHashTable *batch) {
    if (g_hash_table_size(batch) == 0)
        return;
    g_autoptr(Transaction) transaction = db_begin(cache->db, NULL);
    if (transaction && put_all(cache->db, batch) && prune(cache))
        db_commit(transaction, NULL);
}

void cache_clear(Cache *cache) {
    db_run(cache->db, "clear", NULL, NULL);
}
