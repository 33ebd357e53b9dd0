/* runkey verify: derives every key, and says which questions have none. */
#include "engine/cli/call_audit.h"

static bool read_shard(const char *text, Shard *shard, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    guint64 number, count;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, MOST_SHARDS, &count, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, count, &number, NULL))
        return fail_usage(error, "--shard takes K/N, with K from 1 to N and N up to %d, not '%s'",
                          MOST_SHARDS, text);
    *shard = (Shard){number, count};
    return true;
}

static bool read_scope(const Call *call, AuditScope *scope, GError **error) {
    guint64 variants = DEFAULT_VARIANTS;
    if (!call_number(call, "variants", 1, MOST_VARIANTS, &variants, error))
        return false;
    if (call_has(call, "sharing") && !call_has(call, "json"))
        return fail_usage(error, "--sharing needs --json");
    *scope = (AuditScope){.filter = call_filter(call),
                          .compilers = call_values(call, "toolchain"),
                          .variants = variants};
    return !call_has(call, "shard") || read_shard(call_value(call, "shard"), &scope->shard, error);
}

static ExitStatus run(const Call *call, GError **error) {
    AuditScope scope;
    if (!read_scope(call, &scope, error))
        return EXIT_TROUBLE;
    g_autoptr(Index) index = call_index(call, call_arguments(call), error);
    g_autoptr(Judge) judge = index ? call_judge(call, true, error) : NULL;
    g_autoptr(Audit) audit = judge ? judge_audit(judge, index, &scope, error) : NULL;
    if (judge && !audit)
        call_explain_filters(call, index);
    return audit ? call_report_audit(call, audit, error) : EXIT_TROUBLE;
}

const Command command_verify = {
    .name = "verify",
    .audience = FOR_CI,
    .summary = "Run every question, and report those with no reliable answer",
    .details = "Runs each question's code in the sandbox, then cross-checks it for undefined "
               "behaviour and results that vary. With no PATH, the whole bank is verified. The "
               "exit status is 1 if a question fails or a file has an error.",
    .example = "runkey verify\n"
               "runkey verify week3/ --variants 100\n"
               "runkey verify --toolchain gcc --toolchain clang --junit report.xml",
    .arguments = "[PATH…]",
    .most = ANY_NUMBER,
    .takes = TAKES_BANK | TAKES_FILTERS | TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"quick", 0, NULL, "Skip the cross-checks; such answers never become keys"},
            {"toolchain", 0, "COMPILER…", "Use this compiler; give several to compare them"},
            {"variants", 0, "N", "Try up to N variants of each question (default: 16)"},
            {"shard", 0, "K/N", "Verify only the Kth of N even parts, for `merge` to join"},
            {"sharing", 0, NULL, "With --json, count the C programs that shared no build, and why"},
            JUNIT_FLAG,
            {0},
        },
    .run = run,
};
