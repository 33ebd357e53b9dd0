/* A question's result as it is cached between audits. It spares an unchanged question from being
 * parsed and judged, and it remembers the answer for the day when a toolchain is upgraded.
 *
 * A summary is a row of texts, each ending in NUL, and each after a byte that says it is present:
 *
 *   the question's digest
 *   a toolchain and an answer for each reading, and then an absent text
 *   the engine's digest; or an absent text and no more, if the result may not be used again
 *   a language, a compiler and an identity for each toolchain used, and then an absent text
 *   the rest of the result
 *
 * Any release can read the first two parts. The rest is only for the one that wrote it. */
#include "engine/audit/audit_private.h"

#include <stdlib.h>
#include <string.h>

extern const char engine_source_digest[];

enum { PRESENT = '+' };

/* ---- Writing -------------------------------------------------------------------------------- */

static void put(GString *row, const char *text) {
    if (text)
        g_string_append(g_string_append_c(row, PRESENT), text);
    g_string_append_c(row, '\0');
}

static void put_number(GString *row, unsigned number) {
    g_string_append_printf(row, "%c%u%c", PRESENT, number, '\0');
}

static void put_toolchains(GString *row, const Grid *grid) {
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < grid->rows * grid->columns; i++) {
        g_autoptr(GPtrArray) trials = findings_trials(grid->verdicts[i]->findings, false);
        for (unsigned j = 0; j < trials->len; j++) {
            const Trial *trial = trials->pdata[j];
            if (!g_hash_table_add(listed, (void *)trial->toolchain))
                continue;
            put(row, trial->program->language);
            put(row, trial->compiler);
            put(row, toolchain_identity(trial->toolchain));
        }
    }
    put(row, NULL);
}

static void put_rest(GString *row, const Result *result) {
    put(row, result->ask);
    put(row, result->source);
    put(row, result->message);
    put(row, result->answer);
    put(row, result->checks);
    put_number(row, result->status);
    put_number(row, result->reason);
    put_number(row, result->variants);
    put_number(row, result->drift);
}

GBytes *summary_make(const Entry *entry, const Grid *grid, const Result *result, bool reusable) {
    GString *row = g_string_new(NULL);
    put(row, entry->digest);
    for (unsigned i = 0; i < result->readings->len; i++) {
        put(row, result_reading(result, i)->toolchain);
        put(row, result_reading(result, i)->answer);
    }
    put(row, NULL);
    put(row, reusable ? engine_source_digest : NULL);
    if (reusable) {
        put_toolchains(row, grid);
        put_rest(row, result);
    }
    return g_string_free_to_bytes(row);
}

/* ---- Reading -------------------------------------------------------------------------------- */

typedef struct {
    const char *at, *end;
} Cursor;

static const char *take(Cursor *cursor) {
    const char *text = cursor->at;
    const char *nul = text < cursor->end ? memchr(text, '\0', cursor->end - text) : NULL;
    cursor->at = nul ? nul + 1 : cursor->end;
    return nul && *text == PRESENT ? text + 1 : NULL;
}

static unsigned take_number(Cursor *cursor) {
    const char *digits = take(cursor);
    return digits ? strtoul(digits, NULL, 10) : 0;
}

static bool take_reading(Cursor *cursor, Reading *reading) {
    *reading = (Reading){.toolchain = take(cursor)};
    if (reading->toolchain)
        reading->answer = take(cursor);
    return reading->toolchain;
}

/* Leaves the cursor at the readings. False unless the summary is of this very text. */
static bool open_summary(GBytes *summary, const Entry *entry, Cursor *cursor) {
    if (!summary)
        return false;
    cursor->at = g_bytes_get_data(summary, NULL);
    cursor->end = cursor->at + g_bytes_get_size(summary);
    return g_strcmp0(take(cursor), entry->digest) == 0;
}

static bool toolchains_are_the_same(Judge *judge, Cursor *cursor) {
    for (const char *language; (language = take(cursor));) {
        const Toolchain *now = runner_toolchain(judge->runner, language, take(cursor), NULL);
        if (!now || g_strcmp0(take(cursor), toolchain_identity(now)) != 0)
            return false;
    }
    return true;
}

static void take_rest(Cursor *cursor, Audit *audit, Result *result) {
    result->ask = audit_keep(audit, take(cursor));
    result->source = audit_keep(audit, take(cursor));
    result->message = audit_keep(audit, take(cursor));
    result->answer = audit_keep(audit, take(cursor));
    result->checks = audit_keep(audit, take(cursor));
    result->status = take_number(cursor);
    result->reason = take_number(cursor);
    result->variants = take_number(cursor);
    result->drift = take_number(cursor);
    result->cached = true;
}

bool summary_recall(Judge *judge, GBytes *summary, const Entry *entry, Audit *audit,
                    Result *result) {
    Cursor cursor;
    Reading reading;
    if (!open_summary(summary, entry, &cursor))
        return false;
    Cursor readings = cursor;
    while (take_reading(&cursor, &reading)) {
    }
    if (g_strcmp0(take(&cursor), engine_source_digest) != 0 ||
        !toolchains_are_the_same(judge, &cursor))
        return false;
    take_rest(&cursor, audit, result);
    while (take_reading(&readings, &reading)) {
        reading.toolchain = audit_keep(audit, reading.toolchain);
        reading.answer = audit_keep(audit, reading.answer);
        g_array_append_val(result->readings, reading);
    }
    return true;
}

/* Readings pair up by place, which holds as long as the same number of toolchains meet `requires`.
 */
void summary_compare(GBytes *summary, const Entry *entry, Audit *audit, Result *result) {
    g_autoptr(GArray) former = g_array_new(false, false, sizeof(Reading));
    Cursor cursor;
    Reading reading;
    for (bool open = open_summary(summary, entry, &cursor);
         open && take_reading(&cursor, &reading);)
        g_array_append_val(former, reading);
    for (unsigned i = 0; former->len == result->readings->len && i < former->len; i++) {
        const Reading *then = &g_array_index(former, Reading, i);
        Reading *now = result_reading(result, i);
        if (then->answer && g_strcmp0(then->answer, now->answer) != 0) {
            now->former_toolchain = audit_keep(audit, then->toolchain);
            now->former_answer = audit_keep(audit, then->answer);
        }
    }
}
