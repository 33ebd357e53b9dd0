/* runkey lint */
#include "engine/bank/lint.h"

#include "engine/bank/bank.h"
#include "engine/bank/files.h"
#include "engine/base/text.h"
#include "engine/cli/cli.h"
#include "engine/judge/figures.h"
#include "engine/paper/draw.h"
#include "engine/report/diagnostics.h"

static bool lint_entries(const Call *call, Index *index, const GPtrArray *entries,
                         Diagnostics *diagnostics, GError **error) {
    g_autoptr(Judge) judge = call_judge(call, false, error);
    if (!judge)
        return false;
    g_autoptr(Likeness) likeness = likeness_new();
    g_autoptr(GPtrArray) questions = g_ptr_array_new_with_free_func((GDestroyNotify)question_free);
    for (unsigned i = 0; i < entries->len; i++) {
        g_autoptr(Question) question = index_load(index, entries->pdata[i], error);
        if (!question)
            return false;
        judge_lint(judge, question, diagnostics);
        lint_question(question, diagnostics);
        likeness_add(likeness, entries->pdata[i], question, diagnostics);
        g_ptr_array_add(questions, g_steal_pointer(&question));
    }
    g_autoptr(GPtrArray) topics = index_topics(index);
    return judge_draw_topics(judge, topics, diagnostics, error) &&
           judge_lint_figures(judge, questions, diagnostics, error);
}

/* Mistakes in the blueprint's own fields have been reported by the index already. */
static void lint_blueprint(const char *path, const Index *bank, Diagnostics *diagnostics) {
    g_autoptr(Diagnostics) reported = diagnostics_new();
    g_autoptr(Blueprint) blueprint = bank_load_blueprint(path, reported);
    if (blueprint)
        draw_lint(blueprint, bank, diagnostics);
}

/* A blueprint draws on the whole bank, unless it came with a folder that is a bank of its own. */
static bool lint_blueprints(const Call *call, const Index *index, Diagnostics *diagnostics,
                            GError **error) {
    const char *const *named = call_arguments(call);
    g_auto(GStrv) paths = index_blueprints(index);
    g_autoptr(Index) bank = NULL;
    for (GStrv path = paths; *path; path++) {
        bool needs_bank =
            *named && (g_strv_contains(named, *path) || bank_holding(call_banks(call), *path));
        if (needs_bank && !bank && !(bank = call_index(call, NULL, error)))
            return false;
        lint_blueprint(*path, needs_bank ? bank : index, diagnostics);
    }
    return true;
}

static void print_findings(const Call *call, const Diagnostics *diagnostics, unsigned questions) {
    unsigned errors = diagnostics_count(diagnostics, SEVERITY_ERROR);
    unsigned warnings = diagnostics_count(diagnostics, SEVERITY_WARNING);
    if (call_has(call, "json")) {
        print_json(json_pack("{si si si so}", "loaded", questions, "errors", errors, "warnings",
                             warnings, "diagnostics", diagnostics_to_json(diagnostics)));
        return;
    }
    diagnostics_print(diagnostics, stdout);
    printf("%u question%s loaded, %u error%s, %u warning%s\n", questions, text_plural(questions),
           errors, text_plural(errors), warnings, text_plural(warnings));
}

static ExitStatus lint(const Call *call, GError **error) {
    g_autoptr(Index) index = call_index(call, call_arguments(call), error);
    if (!index)
        return EXIT_TROUBLE;
    g_autoptr(GPtrArray) topics = index_topics(index);
    g_autoptr(GPtrArray) entries = index_entries(index, NULL);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    diagnostics_extend(diagnostics, index_diagnostics(index));
    lint_topics(topics, !*call_arguments(call), diagnostics);
    if (!lint_entries(call, index, entries, diagnostics, error) ||
        !lint_blueprints(call, index, diagnostics, error))
        return EXIT_TROUBLE;
    diagnostics_sort(diagnostics);
    print_findings(call, diagnostics, entries->len);
    unsigned faults = call_has(call, "strict") ? diagnostics->len
                                               : diagnostics_count(diagnostics, SEVERITY_ERROR);
    return faults ? EXIT_FAULTY : EXIT_WELL;
}

const Command command_lint = {
    .name = "lint",
    .audience = FOR_INSTRUCTORS,
    .summary = "Find mistakes in a bank's files, without running any code",
    .details = "Checks the questions, topics and blueprints in each PATH, or in the whole bank, "
               "and shows every mistake at once. It also warns about missing explanations, code "
               "that is too long, and questions that are nearly the same.",
    .example = "runkey lint\nrunkey lint --strict questions/c midterm.paper.yaml",
    .arguments = "[PATH…]",
    .most = ANY_NUMBER,
    .takes = TAKES_BANK | TAKES_JSON,
    .flags = (const Flag[]){{"strict", 0, NULL, "Also exit with 1 if there is a warning"}, {0}},
    .run = lint,
};
