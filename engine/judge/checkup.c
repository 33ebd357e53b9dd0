/* Tries each toolchain and each guard for real, with no cache in between. */
#include "engine/judge/checkup.h"

#include "engine/base/text.h"
#include "engine/judge/answers.h"
#include "engine/judge/private.h"

static void checkup_free(void *data) {
    Checkup *checkup = data;
    g_free(checkup->name);
    g_free(checkup->toolchain);
    g_free(checkup->detail);
    g_free(checkup);
}

GPtrArray *checkups_new(void) {
    return g_ptr_array_new_with_free_func(checkup_free);
}

Checkup *checkups_add(GPtrArray *checkups, const char *name, Health health, const char *detail) {
    Checkup *checkup = g_new(Checkup, 1);
    *checkup = (Checkup){g_strdup(name), health, NULL, text_printable(detail, -1)};
    g_ptr_array_add(checkups, checkup);
    return checkup;
}

static void keep_observation(G_GNUC_UNUSED size_t job, Observation *seen, void *place) {
    *(Observation **)place = seen;
}

static void describe_run(GString *detail, const Observation *seen, const char *answer) {
    g_autofree char *quoted = answer_quote(answer);
    if (seen->outcome != OUTCOME_OK) {
        g_string_printf(detail, "the sample gave %s: %s", outcome_names[seen->outcome],
                        seen->cause);
        return;
    }
    g_string_printf(detail, "the sample printed %s", quoted);
    for (unsigned i = 0; i < seen->checks->len; i++)
        g_string_append_printf(detail, "%s%s", i ? "; " : ". Cross-checks: ",
                               g_array_index(seen->checks, Check, i).name);
}

static Health run_sample(Judge *judge, const char *language, const Toolchain *toolchain,
                         GString *detail, GPtrArray *skipped_checks) {
    const char *expected, *code = runner_sample(judge->runner, language, &expected);
    g_autoptr(Observation) seen = NULL;
    g_autoptr(GError) error = NULL;
    if (!code) {
        g_string_assign(detail, "it gave its version; a language file has no sample to run");
        return HEALTH_WELL;
    }
    Job job = {toolchain, .snippet.code = (char *)code};
    if (!runner_run(judge->runner, &job, 1, keep_observation, (void *)&seen, &error)) {
        g_string_assign(detail, error->message);
        return HEALTH_BROKEN;
    }
    g_autofree char *answer = text_from_bytes(seen->answer);
    describe_run(detail, seen, answer);
    names_add_skipped_checks(skipped_checks, seen);
    return seen->outcome == OUTCOME_OK && g_str_equal(answer, expected) ? HEALTH_WELL
                                                                        : HEALTH_BROKEN;
}

static void check_toolchain(Judge *judge, GPtrArray *checkups, const char *language,
                            const char *compiler, GPtrArray *skipped_checks) {
    g_autoptr(GError) error = NULL;
    const Toolchain *toolchain = runner_toolchain(judge->runner, language, compiler, &error);
    if (!toolchain) {
        checkups_add(checkups, language, HEALTH_MISSING, error->message);
        return;
    }
    g_autoptr(GString) detail = g_string_new(NULL);
    Health health = run_sample(judge, language, toolchain, detail, skipped_checks);
    checkups_add(checkups, language, health, detail->str)->toolchain =
        text_printable(toolchain_name(toolchain), -1);
}

GPtrArray *judge_check_toolchains(Judge *judge, const char *const *compilers,
                                  GPtrArray *skipped_checks, GError **error) {
    g_autoptr(GPtrArray) checkups = checkups_new();
    g_auto(GStrv) languages = judge_languages(judge);
    for (char **language = languages; *language; language++)
        check_toolchain(judge, checkups, *language, NULL, skipped_checks);
    for (; compilers && *compilers; compilers++) {
        const char *language = judge_language_of_compiler(judge, *compilers, error);
        if (!language)
            return NULL;
        check_toolchain(judge, checkups, language, *compilers, skipped_checks);
    }
    return g_steal_pointer(&checkups);
}

GPtrArray *judge_check_guards(Judge *judge) {
    GPtrArray *checkups = checkups_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) guards = runner_try_guards(judge->runner, &error);
    if (!guards)
        checkups_add(checkups, "all", HEALTH_BROKEN, error->message);
    for (unsigned i = 0; guards && i < guards->len; i++) {
        const Guard *guard = &g_array_index(guards, Guard, i);
        g_autofree char *detail =
            g_strdup_printf("a snippet could %s%s", guard->held ? "not " : "", guard->detail);
        checkups_add(checkups, guard->name, guard->held ? HEALTH_WELL : HEALTH_BROKEN, detail);
    }
    return checkups;
}

char *judge_describe_confinement(void) {
    return runner_describe_confinement();
}
