/* runkey regrade: records a decision on one question, and lists whose marks it changes. */
#include "engine/class/regrade.h"

#include "engine/base/text.h"
#include "engine/class/pages/marks.h"
#include "engine/cli/call_grading.h"

static bool has_sheet(const Call *call) {
    return call_arguments(call)[2] != NULL;
}

static bool read_appeal(const Call *call, Appeal *appeal, GError **error) {
    *appeal =
        (Appeal){.question = call_arguments(call)[has_sheet(call) ? 2 : 1],
                 .as_on = call_value(call, "as-on"),
                 .every_variant = call_has(call, "every-variant"),
                 .answers = call_values(call, call_has(call, "replace") ? "replace" : "accept"),
                 .reason = call_value(call, "reason")};
    static const Remedy remedies[] = {REMEDY_ACCEPT, REMEDY_REPLACE, REMEDY_WITHDRAW,
                                      REMEDY_ALL,    REMEDY_DROP,    REMEDY_UNDO};
    unsigned given = 0;
    for (size_t remedy = 0; remedy < G_N_ELEMENTS(remedies); remedy++) {
        if (call_has(call, remedy_names[remedies[remedy]])) {
            appeal->remedy = remedies[remedy];
            given++;
        }
    }
    return given == 1 ||
           fail_usage(error,
                      "give one of --accept, --replace, --withdraw, --all, --drop and --undo");
}

static bool has_ungraded(const Gradebook *book) {
    for (unsigned i = 0; i < book->results->len; i++)
        if (g_array_index(book->results, MarkedScript, i).status == SCRIPT_UNGRADED)
            return true;
    return false;
}

static ExitStatus report(const Call *call, ExamMarking *grading, const Gradebook *before,
                         const Decision *decision) {
    g_autoptr(Gradebook) after = grading_mark(grading, grading->diagnostics);
    g_autofree char *words = decision_describe(decision);
    bool saved = !call_has(call, "dry-run");
    if (call_has(call, "json"))
        return grading_finish(grading, json_pack("{s:s, s:b, s:o}", "decision", words, "saved",
                                                 saved, "changes", changes_to_json(before, after)));
    unsigned count;
    g_autoptr(GString) csv = changes_to_csv(before, after, &count);
    fputs(csv->str, stdout);
    ExitStatus status = grading_finish(grading, NULL);
    fprintf(stderr, "%s. This changes the marks of %u student%s, and is %s.\n", words, count,
            text_plural(count), saved ? "saved" : "not saved");
    if (has_ungraded(after))
        fputs("Students who have no total yet are not counted.\n", stderr);
    return status;
}

static ExitStatus run(const Call *call, GError **error) {
    Appeal appeal;
    if (!read_appeal(call, &appeal, error))
        return EXIT_TROUBLE;
    g_autoptr(ExamMarking) grading =
        grading_open(call, has_sheet(call) ? call_arguments(call)[1] : NULL, error);
    Decision *decision = grading ? regrade_decide(grading->frozen->draw, &appeal, error) : NULL;
    if (!decision)
        return EXIT_TROUBLE;
    g_autoptr(Diagnostics) outdated = diagnostics_new();
    g_autoptr(Gradebook) before = grading_mark(grading, outdated);
    g_ptr_array_add(grading->decisions, decision);
    if (!call_has(call, "dry-run") && !grading_decide(call, grading->frozen, decision, error))
        return EXIT_TROUBLE;
    return report(call, grading, before, decision);
}

static const Flag flags[] = {
    {"accept", 0, "ANSWER…", "Count this answer as right too; for a choice, give its text"},
    {"replace", 0, "ANSWER…", "Make this the key, so that the old one is wrong"},
    {"withdraw", 0, NULL, "Count the key as wrong, so that only accepted answers are right"},
    {"all", 0, NULL, "Give everyone who had the question its full marks"},
    {"drop", 0, NULL, "Take the question out of the totals and the maximum"},
    {"undo", 0, NULL, "Undo every regrading of the question"},
    {"as-on", 0, "STUDENT", "Use the numbers, letters and variant of this student's paper"},
    {"every-variant", 0, NULL, "Regrade every variant of the question"},
    {"reason", 0, "TEXT", "The reason, which students will see"},
    {"dry-run", 0, NULL, "List the changes, but save nothing"},
    ANSWER_FLAGS,
    {0},
};

const Command command_regrade = {
    .name = "regrade",
    .audience = FOR_INSTRUCTORS,
    .summary = "Change a question's key, give everyone its marks, or drop it",
    .details = "DIR and SHEET are as for `grade`. QUESTION is a number on the paper, or an id. "
               "Prints the students whose marks change, as CSV. The decision is saved in "
               "DIR/decisions.json, and the marks, key.csv and the solutions are updated.",
    .example = "runkey regrade midterm responses.csv 7 --accept B --as-on s001\n"
               "runkey regrade midterm responses.csv 12 --drop --reason 'Not covered in class'",
    .arguments = "DIR [SHEET] QUESTION",
    .fewest = 2,
    .most = 3,
    .takes = TAKES_RUNS | TAKES_JSON,
    .flags = flags,
    .run = run,
};
