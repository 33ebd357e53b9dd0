/* runkey grade: marks a class's answers against the frozen record. */
#include "engine/base/output.h"
#include "engine/class/pages/marks.h"
#include "engine/class/pages/marks_upload.h"
#include "engine/class/pages/results.h"
#include "engine/cli/call_grading.h"

static bool read_format(const Call *call, const UploadFormat **format, GError **error) {
    const char *name = call_value(call, "format");
    if (!name)
        return !call_has(call, "item") || fail_usage(error, "--item needs --format");
    if (call_has(call, "json"))
        return fail_usage(error, "give --format or --json, not both");
    return (*format = upload_format(name)) ||
           fail_usage(error, "--format takes `canvas` or `moodle`, not `%s`", name);
}

static ExitStatus run(const Call *call, GError **error) {
    const UploadFormat *format = NULL;
    const char *feedback = call_value(call, "feedback");
    if (!read_format(call, &format, error) || (feedback && !staging_check(feedback, error)))
        return EXIT_TROUBLE;
    g_autoptr(ExamMarking) grading = grading_open(call, call_arguments(call)[1], error);
    if (!grading)
        return EXIT_TROUBLE;
    g_autoptr(Gradebook) gradebook = grading_mark(grading, grading->diagnostics);
    if (feedback && !results_write(gradebook, NULL, false, feedback, error))
        return EXIT_TROUBLE;
    if (call_has(call, "json"))
        return grading_finish(grading, json_pack("{s:o}", "students", marks_to_json(gradebook)));
    g_autoptr(GString) csv =
        format ? marks_to_upload(gradebook, format, call_value(call, "item"), grading->diagnostics)
               : marks_to_csv(gradebook);
    fputs(csv->str, stdout);
    return grading_finish(grading, NULL);
}

const Command command_grade = {
    .name = "grade",
    .audience = FOR_INSTRUCTORS,
    .summary = "Mark students' answers or code, and print the marks as CSV",
    .details = "DIR is a folder that `paper` wrote. SHEET is a spreadsheet of answers, with the "
               "columns student, 1, 2 and so on. Without it, the answers that `serve` saved are "
               "used. Marks include any regrading. An unknown student, a repeated student or an "
               "unreadable answer is reported, and that row gets no total. Code can be in a cell "
               "or in a file such as STUDENT/QUESTION.c, and is run against the question's tests.",
    .example = "runkey grade midterm responses.xlsx > marks.csv\n"
               "runkey grade midterm --format canvas > upload.csv\n"
               "runkey grade lab --submissions handed-in --feedback returned > marks.csv",
    .arguments = "DIR [SHEET]",
    .fewest = 1,
    .most = 2,
    .takes = TAKES_RUNS | TAKES_JSON,
    .flags =
        (const Flag[]){
            ANSWER_FLAGS,
            {"format", 0, "SYSTEM", "Print the totals for the gradebook of `canvas` or `moodle`"},
            {"item", 0, "NAME", "The gradebook's name for this exam (default: the paper's title)"},
            {"feedback", 0, "FOLDER", "Also write each student's test results to this folder"},
            {0}},
    .run = run,
};
