/* A question's result as it is cached between audits. It spares an unchanged question from being
 * parsed and judged, and it remembers the answer for the day when a toolchain is upgraded.
 *
 * A summary is the result's findings as `verify --json` gives them, on two lines. The first has
 * `digest`, `answer` and `runs`, and any release may read it. The second has the rest, with the
 * `engine` and `toolchains` that it holds for, and is absent if the result may not be used again.
 * Most questions have the same second line, so that is parsed only once. */
#include "engine/audit/audit_private.h"

#include "engine/base/json.h"

extern const char engine_source_digest[];

static json_t *toolchains_to_json(Judge *judge, const Grid *grid) {
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    json_t *array = json_array();
    for (unsigned i = 0; i < grid->rows * grid->columns; i++) {
        g_autoptr(GPtrArray) trials = verdict_trials(grid->verdicts[i], false);
        for (unsigned j = 0; j < trials->len; j++) {
            const Trial *trial = trials->pdata[j];
            const char *language = trial->program->language;
            if (g_hash_table_add(listed, (void *)trial->toolchain))
                json_array_append_new(
                    array, json_pack("{ss so* ss*}", "language", language, "compiler",
                                     text_to_json(trial->compiler), "identity",
                                     judge_toolchain_identity(judge, language, trial->compiler)));
        }
    }
    return array;
}

GBytes *summary_make(Judge *judge, const Entry *entry, const Grid *grid, const Result *result,
                     bool reusable) {
    static const char *const elsewhere[] = {"id",    "file",   "line",   "topic", "language",
                                            "basis", "cached", "answer", "runs"};
    json_auto_t *rest = result_to_json(result);
    json_auto_t *own = json_pack("{ss ss? sO}", "digest", entry->digest, "answer", result->answer,
                                 "runs", result->runs);
    for (size_t i = 0; i < G_N_ELEMENTS(elsewhere); i++)
        json_object_del(rest, elsewhere[i]);
    json_object_set_new(rest, "engine", json_string(engine_source_digest));
    json_object_set_new(rest, "toolchains", toolchains_to_json(judge, grid));
    g_autofree char *first = json_dumps(own, JSON_COMPACT),
                    *second = json_dumps(rest, JSON_COMPACT);
    char *text = g_strconcat(first, "\n", reusable ? second : "", NULL);
    return g_bytes_new_take(text, strlen(text) + 1);
}

/* The first line, or NULL unless the summary is of this very text. */
static json_t *open_summary(GBytes *summary, const Entry *entry) {
    const char *text = summary ? g_bytes_get_data(summary, NULL) : NULL;
    const char *end = text ? memchr(text, '\n', g_bytes_get_size(summary)) : NULL;
    json_auto_t *json = end ? json_loadb(text, end - text, 0, NULL) : NULL;
    return g_strcmp0(json_text(json, "digest"), entry->digest) == 0 ? json_incref(json) : NULL;
}

static bool toolchains_are_the_same(Judge *judge, const json_t *toolchains) {
    for (size_t i = 0; i < json_array_size(toolchains); i++) {
        const json_t *used = json_array_get(toolchains, i);
        const char *now = judge_toolchain_identity(judge, json_text(used, "language"),
                                                   json_text(used, "compiler"));
        if (!now || g_strcmp0(json_text(used, "identity"), now) != 0)
            return false;
    }
    return true;
}

/* NULL unless the line is from this engine, and for the toolchains that are here now. */
static json_t *recall_rest(Judge *judge, GHashTable *memo, const char *line) {
    void *rest;
    if (g_hash_table_lookup_extended(memo, line, NULL, &rest))
        return rest;
    json_auto_t *json = json_loads(line, 0, NULL);
    bool holds = g_strcmp0(json_text(json, "engine"), engine_source_digest) == 0 &&
                 toolchains_are_the_same(judge, json_object_get(json, "toolchains"));
    g_hash_table_insert(memo, (void *)line, holds ? json_incref(json) : NULL);
    return holds ? json : NULL;
}

bool summary_recall(Judge *judge, GHashTable *memo, GBytes *summary, const Entry *entry,
                    Audit *audit, Result *result) {
    json_auto_t *own = open_summary(summary, entry);
    json_t *rest =
        own ? recall_rest(judge, memo, strchr(g_bytes_get_data(summary, NULL), '\n') + 1) : NULL;
    return result->cached = rest && result_findings_from_json(audit, own, rest, result);
}

/* Runs are paired in order, which is right while as many toolchains as before meet `requires`. */
void summary_compare(GBytes *summary, const Entry *entry, Result *result) {
    json_auto_t *own = open_summary(summary, entry);
    json_t *former = json_object_get(own, "runs"), *then;
    if (json_array_size(former) != json_array_size(result->runs))
        return;
    for (size_t i = 0; (then = json_array_get(former, i)); i++) {
        json_t *now = json_array_get(result->runs, i);
        const char *answer = json_text(then, "answer");
        if (answer && g_strcmp0(answer, json_text(now, "answer")) != 0)
            json_object_set(now, "was", then);
    }
}
