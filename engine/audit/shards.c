/* Splits a bank between machines, and joins what they found. */
#include "engine/audit/audit_private.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <string.h>

enum { DIGEST_CHARACTERS = 16, MOST_NAMED = 20 };

static int by_id(const void *a, const void *b) {
    return strcmp((*(const Entry *const *)a)->id, (*(const Entry *const *)b)->id);
}

static GPtrArray *sorted_by_id(const GPtrArray *entries) {
    GPtrArray *sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)entries, NULL, NULL);
    g_ptr_array_sort(sorted, by_id);
    return sorted;
}

/* Each id draws shards from a stream of its own until one has room. So sizes differ by at most one,
 * and a new question moves only the few that it crowds out. */
GPtrArray *shard_choose(const GPtrArray *entries, Shard shard) {
    if (shard.count <= 1)
        return g_ptr_array_ref((GPtrArray *)entries);
    g_autoptr(GPtrArray) sorted = sorted_by_id(entries);
    g_autofree unsigned *sizes = g_new0(unsigned, shard.count);
    unsigned share = entries->len / shard.count, left_over = entries->len % shard.count;
    GPtrArray *chosen = g_ptr_array_new();
    for (unsigned i = 0; i < sorted->len; i++) {
        Random random = random_new(0, ((const Entry *)sorted->pdata[i])->id);
        guint64 place = random_below(&random, shard.count);
        while (sizes[place] >= share + (left_over > 0))
            place = random_below(&random, shard.count);
        left_over -= ++sizes[place] > share;
        if (place + 1 == shard.number)
            g_ptr_array_add(chosen, sorted->pdata[i]);
    }
    return chosen;
}

char *shard_digest_whole(const GPtrArray *entries, const Audit *audit, unsigned variants) {
    g_autoptr(GPtrArray) sorted = sorted_by_id(entries);
    g_autoptr(GString) all = g_string_new(NULL);
    g_string_printf(all, "%d %u", audit->quick, variants);
    for (unsigned i = 0; i < sorted->len; i++)
        g_string_append_printf(all, " %s", ((const Entry *)sorted->pdata[i])->digest);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, all->str, -1);
    return g_strndup(digest, DIGEST_CHARACTERS);
}

/* ---- Joining -------------------------------------------------------------------------------- */

static bool none_is_missing(const char *const *sources, unsigned count, GError **error) {
    g_autoptr(GString) numbers = g_string_new(NULL);
    unsigned missing = 0;
    for (unsigned i = 0; i < count; i++)
        if (!sources[i] && ++missing <= MOST_NAMED)
            g_string_append_printf(numbers, "%s%u/%u", missing > 1 ? ", " : "", i + 1, count);
    return missing == 0 || fail(error, "missing shard%s: %s%s", text_plural(missing), numbers->str,
                                missing > MOST_NAMED ? ", …" : "");
}

bool shards_are_complete(const GPtrArray *shards, const GPtrArray *names, GError **error) {
    const Audit *first = shards->pdata[0];
    unsigned count = MAX(first->shard.count, 1);
    g_autofree const char **sources = g_new0(const char *, count);
    for (unsigned i = 0; i < shards->len; i++) {
        const Audit *audit = shards->pdata[i];
        const char *name = names->pdata[i];
        unsigned number = MAX(audit->shard.number, 1);
        if (MAX(audit->shard.count, 1) != count)
            return fail(error, "%s is one shard of %u, but %s is one of %u", name,
                        MAX(audit->shard.count, 1), (const char *)names->pdata[0], count);
        if (g_strcmp0(audit->whole, first->whole) != 0)
            return fail(error, "%s and %s were made from different questions, filters or flags",
                        (const char *)names->pdata[0], name);
        if (sources[number - 1])
            return fail(error, "shard %u/%u is repeated: it is in %s and again in %s", number,
                        count, sources[number - 1], name);
        sources[number - 1] = name;
    }
    return none_is_missing(sources, count, error);
}

/* Every shard reads the whole bank, and so reports the same mistakes in its files. */
static void add_new_diagnostics(Diagnostics *all, GHashTable *known, const Diagnostics *some) {
    g_autoptr(GPtrArray) fresh = g_ptr_array_new();
    for (unsigned i = 0; i < some->len; i++) {
        const Diagnostic *one = some->pdata[i];
        if (g_hash_table_add(known, g_strdup_printf("%s:%u:%u: %s", one->file, one->at.line,
                                                    one->at.column, one->message)))
            g_ptr_array_add(fresh, some->pdata[i]);
    }
    diagnostics_extend(all, fresh);
}

Audit *shards_join(const GPtrArray *shards) {
    const Audit *first = shards->pdata[0];
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Audit *whole = audit_new();
    whole->quick = first->quick;
    g_ptr_array_extend(whole->toolchains, first->toolchains, NULL, NULL);
    for (unsigned i = 0; i < shards->len; i++) {
        const Audit *shard = shards->pdata[i];
        for (unsigned j = 0; j < shard->results->len; j++) {
            json_incref(audit_result(shard, j)->runs);
            json_incref(audit_result(shard, j)->checks);
            json_incref(audit_result(shard, j)->skipped_checks);
        }
        g_array_append_vals(whole->results, shard->results->data, shard->results->len);
        add_new_diagnostics(whole->diagnostics, known, shard->diagnostics);
    }
    audit_sort(whole);
    return whole;
}
