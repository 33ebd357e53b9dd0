/* An audit as JSON, and back again for `merge`. */
#include "engine/audit/report.h"

#include "engine/audit/audit_private.h"
#include "engine/base/error.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/report/diagnostics.h"

/* ---- Writing -------------------------------------------------------------------------------- */

json_t *result_to_json(const Result *result) {
    return json_pack(
        "{ss ss si ss ss? ss? ss? ss ss? ss? ss ss? sO sO so si sb sb}", "id", result->id, "file",
        result->file, "line", result->line, "topic", result->topic, "language", result->language,
        "ask", result->ask, "source", result->source, "status", status_names[result->status],
        "reason", result->reason ? reason_names[result->reason] : NULL, "message", result->message,
        "basis", basis_names[result->basis], "answer", result->answer, "runs", result->runs,
        "checks", result->checks, "skipped_checks",
        result->skipped_checks ? json_incref(result->skipped_checks) : json_array(), "variants",
        result->variants, "drift", result->drift, "cached", result->cached);
}

json_t *audit_to_json(const Audit *audit) {
    json_t *questions = json_array(), *toolchains = json_array();
    for (unsigned i = 0; i < audit->toolchains->len; i++)
        json_array_append_new(toolchains, text_to_json(audit->toolchains->pdata[i]));
    for (unsigned i = 0; i < audit->results->len; i++)
        json_array_append_new(questions, result_to_json(audit_result(audit, i)));
    json_t *shard = audit->shard.count ? json_pack("{si si ss}", "number", audit->shard.number,
                                                   "of", audit->shard.count, "whole", audit->whole)
                                       : json_null();
    return json_pack("{so so sb so so}", "questions", questions, "diagnostics",
                     diagnostics_to_json(audit->diagnostics), "quick", audit->quick, "toolchains",
                     toolchains, "shard", shard);
}

/* ---- Reading -------------------------------------------------------------------------------- */

typedef struct {
    Audit *audit;
    const char *faulty; /* the first key whose value was not as it should be */
} AuditReader;

static json_t *expect(AuditReader *reader, json_t *object, const char *key, json_type type) {
    json_t *value = json_object_get(object, key);
    if (!reader->faulty && (!value || json_typeof(value) != type))
        reader->faulty = key;
    return value;
}

static const char *text_at(AuditReader *reader, json_t *object, const char *key) {
    const char *text = json_string_value(expect(reader, object, key, JSON_STRING));
    return audit_keep(reader->audit, text ? text : "");
}

static const char *optional_text_at(AuditReader *reader, json_t *object, const char *key) {
    return json_is_null(json_object_get(object, key)) ? NULL : text_at(reader, object, key);
}

static unsigned number_at(AuditReader *reader, json_t *object, const char *key) {
    return json_integer_value(expect(reader, object, key, JSON_INTEGER));
}

static unsigned word_at(AuditReader *reader, json_t *object, const char *key,
                        const char *const *words) {
    const char *word = optional_text_at(reader, object, key);
    int place = text_index(words, word ? word : "");
    if (place < 0 && !reader->faulty)
        reader->faulty = key;
    return MAX(place, 0);
}

static void check_run(AuditReader *reader, json_t *run) {
    json_t *was = json_object_get(run, "was");
    expect(reader, run, "toolchain", JSON_STRING);
    if (!json_is_null(json_object_get(run, "answer")))
        expect(reader, run, "answer", JSON_STRING);
    if (was) {
        expect(reader, was, "toolchain", JSON_STRING);
        expect(reader, was, "answer", JSON_STRING);
    }
}

static void read_each(AuditReader *reader, json_t *object, const char *key,
                      void (*read)(AuditReader *, json_t *)) {
    json_t *array = expect(reader, object, key, JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(array); i++)
        read(reader, json_array_get(array, i));
}

static void read_findings(AuditReader *reader, json_t *answers, json_t *json, Result *result) {
    result->ask = optional_text_at(reader, json, "ask");
    result->source = optional_text_at(reader, json, "source");
    result->status = word_at(reader, json, "status", status_names);
    result->reason = word_at(reader, json, "reason", reason_names);
    result->message = optional_text_at(reader, json, "message");
    result->answer = optional_text_at(reader, answers, "answer");
    read_each(reader, answers, "runs", check_run);
    expect(reader, json, "checks", JSON_ARRAY);
    result->variants = number_at(reader, json, "variants");
    if (reader->faulty)
        return;
    result->drift = json_flag(json, "drift");
    result->runs = json_incref(json_object_get(answers, "runs"));
    result->checks = json_incref(json_object_get(json, "checks"));
    result->skipped_checks = json_incref(json_object_get(json, "skipped_checks"));
}

bool result_findings_from_json(Audit *audit, json_t *answers, json_t *json, Result *result) {
    AuditReader reader = {audit, NULL};
    read_findings(&reader, answers, json, result);
    return !reader.faulty;
}

static void read_result(AuditReader *reader, json_t *json) {
    Result *result = audit_add(reader->audit);
    result->id = text_at(reader, json, "id");
    result->file = text_at(reader, json, "file");
    result->line = number_at(reader, json, "line");
    result->topic = text_at(reader, json, "topic");
    result->language = optional_text_at(reader, json, "language");
    result->basis = word_at(reader, json, "basis", basis_names);
    result->cached = json_flag(json, "cached");
    read_findings(reader, json, json, result);
}

static void read_diagnostic(AuditReader *reader, json_t *json) {
    Position at = {number_at(reader, json, "line"), number_at(reader, json, "column")};
    diagnostics_add(reader->audit->diagnostics, word_at(reader, json, "severity", severity_names),
                    optional_text_at(reader, json, "file"), at, "%s",
                    text_at(reader, json, "message"))
        ->help = g_strdup(optional_text_at(reader, json, "help"));
}

static void read_toolchain(AuditReader *reader, json_t *json) {
    if (json_is_string(json))
        g_ptr_array_add(reader->audit->toolchains,
                        (void *)audit_keep(reader->audit, json_string_value(json)));
}

static void read_shard(AuditReader *reader, json_t *json) {
    Shard shard = {number_at(reader, json, "number"), number_at(reader, json, "of")};
    if (!reader->faulty &&
        (!shard.number || shard.number > shard.count || shard.count > MOST_SHARDS))
        reader->faulty = "shard";
    reader->audit->shard = shard;
    reader->audit->whole = text_at(reader, json, "whole");
}

/* A shard comes from elsewhere, and its text goes to a terminal. */
static void make_printable(json_t *json) {
    g_autofree char *text =
        json_is_string(json) ? text_printable(json_string_value(json), -1) : NULL;
    json_string_set(json, text);
    for (size_t i = 0; i < json_array_size(json); i++)
        make_printable(json_array_get(json, i));
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        make_printable(json_object_iter_value(at));
}

Audit *audit_from_json(json_t *json, const char *name, GError **error) {
    g_autoptr(Audit) audit = audit_new();
    AuditReader reader = {audit, NULL};
    make_printable(json);
    read_each(&reader, json, "questions", read_result);
    read_each(&reader, json, "diagnostics", read_diagnostic);
    read_each(&reader, json, "toolchains", read_toolchain);
    audit->quick = json_flag(json, "quick");
    if (!json_is_null(json_object_get(json, "shard")))
        read_shard(&reader, json_object_get(json, "shard"));
    if (!reader.faulty)
        return g_steal_pointer(&audit);
    fail(error, "%s is not what `verify --json` prints: `%s` is missing or wrong", name,
         reader.faulty);
    return NULL;
}
