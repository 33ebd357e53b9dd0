/* runkey export: the bank's verified questions in another program's format. */
#include "engine/cli/call_selection.h"

#include "engine/base/text.h"
#include "engine/exchange/export.h"
#include "engine/report/diagnostics.h"

static bool read_request(const Call *call, ExportRequest *request, GError **error) {
    *request = (ExportRequest){
        .path = call_value(call, "out"), .title = call_value(call, "title"), .variants = 1};
    if (!request->path || !*request->path)
        return fail_usage(error, "export needs --out FILE");
    request->format = format_find(DIRECTION_OUT, call_value(call, "format"), request->path, error);
    return request->format &&
           call_number(call, "variants", 1, MOST_EXPORTED_VARIANTS, &request->variants, error);
}

static void print_summary(const ExportRequest *request, ExportTally tally) {
    g_autofree char *path = text_printable(request->path, -1);
    printf("Wrote %u question%s", tally.questions, text_plural(tally.questions));
    if (tally.variants > tally.questions)
        printf(", in %u variants,", tally.variants);
    printf(" to %s (%s).\n", path, request->format->name);
}

static void report(const Call *call, const ExportRequest *request, const Diagnostics *diagnostics,
                   const Notes *notes, ExportTally tally) {
    if (call_has(call, "json")) {
        print_json(json_pack("{s:s, s:i, s:i, s:o, s:o}", "format", request->format->name,
                             "questions", (int)tally.questions, "variants", (int)tally.variants,
                             "notes", notes_to_json(notes), "diagnostics",
                             diagnostics_to_json(diagnostics)));
        return;
    }
    diagnostics_print(diagnostics, stderr);
    notes_print(notes, stdout);
    if (tally.questions > 0)
        print_summary(request, tally);
}

static ExitStatus run(const Call *call, GError **error) {
    ExportRequest request;
    if (!read_request(call, &request, error))
        return EXIT_TROUBLE;
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_auto(Filter) own = {0};
    request.filter = index ? call_selection(call, index, &own, error) : NULL;
    g_autoptr(Judge) judge = request.filter ? call_judge(call, true, error) : NULL;
    g_autoptr(Notes) notes = notes_new();
    ExportTally tally = {0};
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    if (!judge || !export_bank(&request, index, judge, notes, diagnostics, &tally, error))
        return EXIT_TROUBLE;

    diagnostics_extend(diagnostics, index_diagnostics(index));
    report(call, &request, diagnostics, notes, tally);
    bool faulty = notes_have_faults(notes) || diagnostics_count(diagnostics, SEVERITY_ERROR) > 0;
    if (tally.questions == 0) {
        call_explain_selection(call, index, request.filter);
        fail_with(error, faulty ? RUNKEY_ERROR_FAULTY : RUNKEY_ERROR_FAILED,
                  "there is no question to export, so %s is not written", request.path);
    }
    return faulty ? EXIT_FAULTY : EXIT_WELL;
}

const Command command_export = {
    .name = "export",
    .audience = FOR_INSTRUCTORS,
    .summary = "Write verified questions for Moodle, Canvas, Anki or the web",
    .details = "Every question is verified first. A report lists each question that failed, or "
               "that had to be changed or left out to fit the format.",
    .example = "runkey export --format moodle --topic c/pointers --out pointers.xml\n"
               "runkey export --title 'Go escape analysis' --topic go --out go.html\n"
               "runkey export --mistakes --format anki --out mistakes.tsv",
    .takes = TAKES_BANK | TAKES_FILTERS | TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"format", 0, "F", "moodle, gift, qti, anki, json or html (default: from FILE's name)"},
            {"out", 'o', "FILE", "The file to write"},
            {"variants", 0, "N", "Export up to N variants of each question (default: 1)"},
            {"title", 0, "TEXT", "The name of the page, quiz, deck or top category"},
            SELECTION_FLAGS,
            {0},
        },
    .run = run,
};
