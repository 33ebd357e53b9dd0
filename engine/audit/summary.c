/* A question's result as it is cached between audits. It spares an unchanged question from being
 * parsed and judged, and it remembers the answer for the day when a toolchain is upgraded.
 *
 * A summary is the result's findings as `verify --json` gives them, and three more members:
 * `digest`, of the question; `engine`, unless the result may not be used again; and `toolchains`.
 * Any release may read `digest` and `runs`. The rest is only for the one that wrote it. */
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
    json_auto_t *json = result_findings_to_json(result);
    json_object_update_new(json, json_pack("{ss ss* so}", "digest", entry->digest, "engine",
                                           reusable ? engine_source_digest : NULL, "toolchains",
                                           toolchains_to_json(judge, grid)));
    char *text = json_dumps(json, JSON_COMPACT);
    return g_bytes_new_with_free_func(text, strlen(text), free, text);
}

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

/* NULL unless the summary is of this very text. */
static json_t *open_summary(GBytes *summary, const Entry *entry) {
    if (!summary)
        return NULL;
    json_auto_t *json =
        json_loadb(g_bytes_get_data(summary, NULL), g_bytes_get_size(summary), 0, NULL);
    return g_strcmp0(text_at(json, "digest"), entry->digest) == 0 ? json_incref(json) : NULL;
}

static bool toolchains_are_the_same(Judge *judge, const json_t *toolchains) {
    for (size_t i = 0; i < json_array_size(toolchains); i++) {
        const json_t *used = json_array_get(toolchains, i);
        const char *now =
            judge_toolchain_identity(judge, text_at(used, "language"), text_at(used, "compiler"));
        if (!now || g_strcmp0(text_at(used, "identity"), now) != 0)
            return false;
    }
    return true;
}

bool summary_recall(Judge *judge, GBytes *summary, const Entry *entry, Audit *audit,
                    Result *result) {
    json_auto_t *json = open_summary(summary, entry);
    result->cached = g_strcmp0(text_at(json, "engine"), engine_source_digest) == 0 &&
                     toolchains_are_the_same(judge, json_object_get(json, "toolchains")) &&
                     result_findings_from_json(audit, json, result);
    return result->cached;
}

/* Runs are paired in order, which is right while as many toolchains as before meet `requires`. */
void summary_compare(GBytes *summary, const Entry *entry, Audit *audit, Result *result) {
    json_auto_t *json = open_summary(summary, entry);
    const json_t *runs = json_object_get(json, "runs");
    for (size_t i = 0; json_array_size(runs) == result->readings->len && i < json_array_size(runs);
         i++) {
        const json_t *then = json_array_get(runs, i);
        Reading *now = result_reading(result, i);
        if (text_at(then, "answer") && g_strcmp0(text_at(then, "answer"), now->answer) != 0) {
            now->former_toolchain = audit_keep(audit, text_at(then, "toolchain"));
            now->former_answer = audit_keep(audit, text_at(then, "answer"));
        }
    }
}
