/* runkey doctor: can this machine run questions, and confine them? */
#include "engine/cli/cli.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/cli/features.h"
#include "engine/markup/styled.h"

static const char *const health_names[] = {"ok", "missing", "failed"};
static const Role health_roles[] = {ROLE_GOOD, ROLE_WARNING, ROLE_BAD};

static unsigned count_of(const GPtrArray *checkups, Health health) {
    unsigned count = 0;
    for (unsigned i = 0; i < checkups->len; i++)
        count += ((const Checkup *)checkups->pdata[i])->health == health;
    return count;
}

static json_t *checkups_to_json(const GPtrArray *checkups) {
    json_t *array = json_array();
    for (unsigned i = 0; i < checkups->len; i++) {
        const Checkup *checkup = checkups->pdata[i];
        json_array_append_new(array, json_pack("{ss ss ss* ss}", "name", checkup->name, "status",
                                               health_names[checkup->health], "toolchain",
                                               checkup->toolchain, "detail", checkup->detail));
    }
    return array;
}

static void print_checkups(const char *heading, const GPtrArray *checkups) {
    style_print(stdout, (Style){.role = ROLE_HEADING}, "%s\n", heading);
    for (unsigned i = 0; i < checkups->len; i++) {
        const Checkup *checkup = checkups->pdata[i];
        style_print(stdout, (Style){.role = health_roles[checkup->health]}, "  %-8s",
                    health_names[checkup->health]);
        printf("%-12s %s%s%s\n", checkup->name, checkup->toolchain ? checkup->toolchain : "",
               checkup->toolchain ? ": " : "", checkup->detail);
    }
    putchar('\n');
}

static void print_places(const Call *call) {
    style_print(stdout, (Style){.role = ROLE_HEADING}, "Folders\n");
    for (const Bank *bank = call_banks(call); bank->path; bank++)
        style_print(stdout, (Style){0}, "  bank     %s\n", bank->path);
    style_print(stdout, (Style){0}, "  cache    %s\n  record   %s\n  config   %s\n\n",
                call_cache_folder(call), call_data_folder(call), call_config_folder(call));
}

static void print_skipped_checks(const GPtrArray *skipped) {
    if (skipped->len == 0)
        return;
    style_print(stdout, (Style){.role = ROLE_HEADING}, "Cross-checks that cannot start\n");
    for (unsigned i = 0; i < skipped->len; i++)
        style_print(stdout, (Style){.role = ROLE_WARNING}, "  %s.\n", (char *)skipped->pdata[i]);
    putchar('\n');
}

static void print_conclusion(unsigned broken, unsigned missing, unsigned skipped) {
    if (broken > 0)
        printf("%u check%s failed.\n", broken, text_plural(broken));
    else if (missing > 0)
        puts("Every guard holds. Questions that need what is missing cannot run here.");
    else
        puts("Every toolchain and feature works, and every guard holds.");
    if (skipped > 0)
        puts("Some cross-checks cannot start, so an unsound program may be given a key.");
}

/* A result from the cache would say nothing of the machine as it is now. */
static Judge *fresh_judge(const Call *call, GError **error) {
    JudgeSettings settings = {call_cache_folder(call), call_config_folder(call), .no_cache = true};
    return judge_new(&settings, error);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Judge) judge = fresh_judge(call, error);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autoptr(GPtrArray) toolchains =
        judge ? judge_check_toolchains(judge, call_values(call, "toolchain"), skipped, error)
              : NULL;
    if (!toolchains)
        return EXIT_TROUBLE;
    bool as_json = call_has(call, "json");
    if (!as_json)
        print_checkups("Toolchains", toolchains);
    g_autoptr(GPtrArray) features = features_check(judge, skipped);
    g_autoptr(GPtrArray) guards = judge_check_guards(judge);
    g_autofree char *confinement = judge_describe_confinement();
    g_autofree char *heading = g_strdup_printf("Guards (%s)", confinement);
    unsigned broken = count_of(toolchains, HEALTH_BROKEN) + count_of(features, HEALTH_BROKEN) +
                      count_of(guards, HEALTH_BROKEN);
    if (as_json) {
        print_json(json_pack("{sb ss so so so so}", "ok", broken == 0, "confinement", confinement,
                             "toolchains", checkups_to_json(toolchains), "features",
                             checkups_to_json(features), "guards", checkups_to_json(guards),
                             "skipped_checks", texts_to_json((GStrv)skipped->pdata)));
    } else {
        print_checkups("Features", features);
        print_checkups(heading, guards);
        print_skipped_checks(skipped);
        print_places(call);
        print_conclusion(broken,
                         count_of(toolchains, HEALTH_MISSING) + count_of(features, HEALTH_MISSING),
                         skipped->len);
    }
    return broken == 0 ? EXIT_WELL : EXIT_TROUBLE;
}

const Command command_doctor = {
    .name = "doctor",
    .audience = FOR_CI,
    .summary = "Try each toolchain, feature and guard on this machine",
    .details = "It runs a sample in each language, and tries traces, solvers, figures, exercises "
               "and serving. Then a program of its own tries each guard of the confinement. The "
               "exit status is 2 if any of these fails. A language that is not installed, or a "
               "cross-check that cannot start, is only reported.",
    .example = "runkey doctor\nrunkey doctor --toolchain clang --json",
    .takes = TAKES_BANK | TAKES_PERSONAL | TAKES_JSON,
    .flags = (const Flag[]){{"toolchain", 0, "COMPILER…", "Try this compiler as well"}, {0}},
    .run = run,
};
