/* runkey grade: marks a response sheet against the frozen record. */
#include "engine/class/pages/marks.h"
#include "engine/cli/call_grading.h"

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Grading) grading = grading_open(call, error);
    if (!grading)
        return EXIT_TROUBLE;
    g_autoptr(Gradebook) gradebook = grading_mark(grading);
    if (call_has(call, "json"))
        return grading_finish(grading, json_pack("{s:o}", "students", marks_to_json(gradebook)));
    g_autoptr(GString) csv = marks_to_csv(gradebook);
    fputs(csv->str, stdout);
    return grading_finish(grading, NULL);
}

const Command command_grade = {
    .name = "grade",
    .audience = FOR_INSTRUCTORS,
    .summary = "Mark a response sheet, and print the marks as CSV",
    .details = "DIR is a folder that `paper` wrote, and the sheet has the columns student,1,2,… "
               "Marks follow the questions as they were set, and any regrading since. Unknown and "
               "repeated students and unreadable answers are named, and get no total.",
    .example = "runkey grade midterm responses.csv > marks.csv",
    .arguments = "DIR RESPONSES.csv",
    .fewest = 2,
    .most = 2,
    .takes = TAKES_JSON,
    .flags = (const Flag[]){UNREADABLE_FLAG, {0}},
    .run = run,
};
