/* runkey merge: joins the shards of one verify into one report and one exit status. */
#include "engine/audit/report.h"
#include "engine/cli/call_audit.h"

#include <errno.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static bool has_more(FILE *stream) {
    int next;
    while (g_ascii_isspace(next = fgetc(stream))) {
    }
    return ungetc(next, stream) != EOF;
}

/* A stream may hold several reports, one after another, as GNU parallel prints them. */
static bool read_stream(FILE *stream, const char *name, GPtrArray *shards, GPtrArray *names,
                        GError **error) {
    if (!has_more(stream))
        return ferror(stream) ? fail(error, "cannot read %s: %s", name, g_strerror(errno))
                              : fail(error, "%s is empty: did its shard fail to run?", name);
    do {
        json_error_t fault;
        json_auto_t *json = json_loadf(stream, JSON_DISABLE_EOF_CHECK, &fault);
        if (!json)
            return fail(error, "%s is not what `verify --json` prints: %s", name, fault.text);
        Audit *shard = audit_from_json(json, name, error);
        if (!shard)
            return false;
        g_ptr_array_add(shards, shard);
        g_ptr_array_add(names, (void *)name);
    } while (has_more(stream));
    return true;
}

static bool read_path(const char *path, GPtrArray *shards, GPtrArray *names, GError **error) {
    if (g_str_equal(path, "-"))
        return read_stream(stdin, "standard input", shards, names, error);
    g_autoptr(FILE) stream = fopen(path, "re");
    return stream ? read_stream(stream, path, shards, names, error)
                  : fail(error, "cannot read %s: %s", path, g_strerror(errno));
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(GPtrArray) shards = g_ptr_array_new_with_free_func((GDestroyNotify)audit_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const char *const *path = call_arguments(call); *path; path++)
        if (!read_path(*path, shards, names, error))
            return EXIT_TROUBLE;
    if (!shards_are_complete(shards, names, error))
        return EXIT_TROUBLE;
    g_autoptr(Audit) whole = shards_join(shards);
    return call_report_audit(call, whole, error);
}

const Command command_merge = {
    .name = "merge",
    .audience = FOR_CI,
    .summary = "Join the results of several verify shards into one report",
    .details = "Each FILE holds the output of `verify --shard K/N --json`, and - means standard "
               "input. The report and the exit status are the same as if one `verify` had done all "
               "the work. It is an error if a shard is missing, repeated or from another bank.",
    .example = "runkey merge shard-*.json --junit report.xml\n"
               "parallel runkey verify --json --shard {}/4 ::: 1 2 3 4 | runkey merge -",
    .arguments = "FILE…",
    .fewest = 1,
    .most = ANY_NUMBER,
    .takes = TAKES_JSON,
    .flags = (const Flag[]){JUNIT_FLAG, {0}},
    .run = run,
};
