/* runkey results: writes each student's marked script. */
#include "engine/class/pages/results.h"

#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/cli/call_grading.h"

static ExitStatus run(const Call *call, GError **error) {
    const char *folder = call_value(call, "out");
    if (!(folder ? staging_check(folder, error) : fail_usage(error, "results needs --out FOLDER")))
        return EXIT_TROUBLE;
    g_autoptr(ExamMarking) grading = grading_open(call, call_arguments(call)[1], error);
    if (!grading || !(grading->judge || (grading->judge = call_judge(call, true, error))))
        return EXIT_TROUBLE;
    g_autoptr(Gradebook) gradebook = grading_mark(grading, grading->diagnostics);
    if (!results_write(gradebook, grading->judge, true, folder, error))
        return EXIT_TROUBLE;
    unsigned count = gradebook->results->len;
    if (call_has(call, "json"))
        return grading_finish(grading, json_pack("{si}", "students", count));
    g_autofree char *shown = text_printable(folder, -1);
    printf("Wrote the results of %u student%s in %s\n", count, text_plural(count), shown);
    return grading_finish(grading, NULL);
}

const Command command_results = {
    .name = "results",
    .audience = FOR_INSTRUCTORS,
    .summary = "Write each student's answers, marks and worked solutions",
    .details =
        "DIR and SHEET are as for `grade`. Writes FOLDER/STUDENT.html for each student who took "
        "the exam. Each page has only that student's results, so you can send it to them.",
    .example = "runkey results midterm responses.csv --out returned",
    .arguments = "DIR [SHEET]",
    .fewest = 1,
    .most = 2,
    .takes = TAKES_RUNS | TAKES_JSON,
    .flags = (const Flag[]){{"out", 0, "FOLDER", "A new folder for the pages"}, ANSWER_FLAGS, {0}},
    .run = run,
};
