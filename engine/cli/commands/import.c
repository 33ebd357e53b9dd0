/* runkey import: another program's questions as YAML, with their keys audited by runs. */
#include "engine/cli/cli.h"

#include "engine/base/text.h"
#include "engine/exchange/import.h"

static void print_summary(const ImportRequest *request, ImportTally tally) {
    g_autofree char *folder = text_printable(request->folder, -1);
    unsigned written = tally.run + tally.cited;
    printf("Wrote %u of %u question%s to %s: %u answered by a run, %u cited.", written, tally.read,
           text_plural(tally.read), folder, tally.run, tally.cited);
    if (tally.present > 0)
        printf(" %u %s there already.", tally.present, tally.present == 1 ? "was" : "were");
    putchar('\n');
}

static void report(const Call *call, const ImportRequest *request, const Notes *notes,
                   ImportTally tally) {
    if (call_has(call, "json")) {
        print_json(json_pack("{s:s, s:i, s:i, s:i, s:i, s:o}", "format", request->format->name,
                             "read", (int)tally.read, "run", (int)tally.run, "cited",
                             (int)tally.cited, "present", (int)tally.present, "notes",
                             notes_to_json(notes)));
        return;
    }
    notes_print(notes, stdout);
    print_summary(request, tally);
    if (call_has(call, "mine") && tally.run + tally.cited + tally.present > 0)
        puts("'runkey quiz' now includes them, and 'runkey quiz --mine' asks only "
             "your own.");
}

static bool read_request(const Call *call, const char *personal, ImportRequest *request,
                         GError **error) {
    if (personal && call_has(call, "out"))
        return fail_usage(error, "import takes --mine or --out, but not both");
    *request =
        (ImportRequest){.path = call_arguments(call)[0],
                        .source = {call_value(call, "encoding"), call_value(call, "worksheet")},
                        .folder = personal ? personal : call_value(call, "out"),
                        .cache_folder = call_cache_folder(call)};
    if (!request->folder || !*request->folder)
        return fail_usage(error, "import needs --out DIR, or --mine to add to your own questions");
    request->format = format_find(DIRECTION_IN, call_value(call, "format"), request->path, error);
    return request->format != NULL;
}

static ExitStatus run(const Call *call, GError **error) {
    ImportRequest request;
    g_autofree char *personal = call_has(call, "mine") ? call_personal_bank(call) : NULL;
    if (!read_request(call, personal, &request, error))
        return EXIT_TROUBLE;
    bool audited = !call_has(call, "no-audit");
    g_autoptr(Judge) judge = audited ? call_judge(call, true, error) : NULL;
    g_autoptr(Notes) notes = notes_new();
    ImportTally tally = {0};
    if ((audited && !judge) || !import_file(&request, judge, notes, &tally, error))
        return EXIT_TROUBLE;
    report(call, &request, notes, tally);
    return notes_have_faults(notes) ? EXIT_FAULTY : EXIT_WELL;
}

const Command command_import = {
    .name = "import",
    .audience = FOR_INSTRUCTORS,
    .summary = "Import Moodle XML, GIFT, Aiken or CSV, and check the keys",
    .details = "Each question becomes a YAML file, and each category a folder. If a question has a "
               "program, it is run to check the question's key. No file is ever overwritten.",
    .example = "runkey import old-quiz.xml --out bank\nrunkey import cards.csv --mine",
    .arguments = "FILE",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"out", 'o', "DIR", "The bank's folder, which is created if needed"},
            {"mine", 0, NULL, "Add to your own questions, which `quiz` asks with the shipped ones"},
            {"format", 0, "F", "moodle, gift, aiken or csv (default: from FILE's name)"},
            {"encoding", 0, "NAME", "The file's encoding if not Unicode, such as windows-1252"},
            {"worksheet", 0, "NAME", "The worksheet to read, if an .xlsx has several"},
            {"no-audit", 0, NULL, "Keep the old keys without running any code to check them"},
            {0},
        },
    .run = run,
};
