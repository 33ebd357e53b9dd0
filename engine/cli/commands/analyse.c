/* runkey analyse: how each question of a marked exam performed. */
#include "engine/base/output.h"
#include "engine/class/pages/analysis.h"
#include "engine/cli/call_grading.h"
#include "engine/markup/pager.h"
#include "engine/markup/styled.h"

static bool write_report(const Call *call, const Analysis *analysis, GError **error) {
    if (!call_has(call, "html"))
        return true;
    g_autoptr(GString) html = analysis_to_html(analysis);
    return output_file(call_value(call, "html"), html, call_has(call, "force"), error);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(ExamMarking) grading = grading_open(call, call_arguments(call)[1], error);
    if (!grading)
        return EXIT_TROUBLE;
    g_autoptr(Gradebook) gradebook = grading_mark(grading, grading->diagnostics);
    g_autoptr(Analysis) analysis = analysis_new(gradebook);
    if (analysis->totals->len == 0) {
        fail_faulty(error, "%s has no graded answers to analyse",
                    call_arguments(call)[1] ?: call_value(call, "submissions") ?: *call_arguments(call));
        return grading_finish(grading, NULL);
    }
    if (!write_report(call, analysis, error))
        return EXIT_TROUBLE;
    if (call_has(call, "json"))
        return grading_finish(grading, analysis_to_json(analysis));
    g_autoptr(GString) markdown = analysis_to_markdown(analysis);
    pager_start();
    markdown_print(markdown->str, stdout);
    return grading_finish(grading, NULL);
}

const Command command_analyse = {
    .name = "analyse",
    .audience = FOR_INSTRUCTORS,
    .summary = "Show how the class did on each question of an exam",
    .details = "DIR and SHEET are as for `grade`. The report starts with the hardest questions and "
               "the keys that may be wrong. It then gives the exam's reliability and, for each "
               "question, its score, its discrimination, how many students picked each choice, and "
               "the most common wrong answers.",
    .example = "runkey analyse midterm responses.csv --html analysis.html",
    .arguments = "DIR [SHEET]",
    .fewest = 1,
    .most = 2,
    .takes = TAKES_RUNS | TAKES_JSON,
    .flags = (const Flag[]){{"html", 0, "FILE", "Also write a report with plots"},
                            {"force", 0, NULL, "Overwrite the --html file if it exists"},
                            ANSWER_FLAGS,
                            {0}},
    .run = run,
};
