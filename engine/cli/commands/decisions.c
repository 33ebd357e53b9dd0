/* runkey decisions: lists the log of marks and regradings, or undoes one of them. */
#include "engine/base/text.h"
#include "engine/class/regrade.h"
#include "engine/cli/call_grading.h"

static void list(const Call *call, const GPtrArray *decisions) {
    g_autofree bool *standing = decisions_standing(decisions);
    g_autoptr(GString) csv = g_string_new("number,time,decision,reason,undone\n");
    json_auto_t *rows = json_array();
    for (unsigned i = 0; i < decisions->len; i++) {
        const Decision *decision = decisions->pdata[i];
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        g_autofree char *words = decision_describe(decision);
        sheet_add_row(csv, (const char *[]){number, decision->time, words,
                                            decision->reason ? decision->reason : "",
                                            standing[i] ? "no" : "yes", NULL});
        json_array_append_new(rows, json_pack("{si ss ss ss? sb}", "number", i + 1, "time",
                                              decision->time, "decision", words, "reason",
                                              decision->reason, "undone", !standing[i]));
    }
    g_autofree char *printable = text_printable(csv->str, -1);
    if (call_has(call, "json"))
        print_json(json_pack("{sO}", "decisions", rows));
    else
        fputs(printable, stdout);
}

static ExitStatus run(const Call *call, GError **error) {
    const char *folder = call_arguments(call)[0], *undone = call_value(call, "undo");
    if (!undone && call_has(call, "reason")) {
        fail_usage(error, "--reason needs --undo");
        return EXIT_TROUBLE;
    }
    g_autoptr(Frozen) frozen = frozen_load(folder, error);
    g_autoptr(GPtrArray) decisions = frozen ? decisions_load(folder, error) : NULL;
    if (!decisions)
        return EXIT_TROUBLE;
    if (!undone) {
        list(call, decisions);
        return EXIT_WELL;
    }
    g_autoptr(Decision) decision =
        regrade_revert(decisions, undone, call_value(call, "reason"), error);
    unsigned number = decision ? grading_decide(call, frozen, decision, error) : 0;
    if (number)
        grading_print_decision(call, decision, number);
    return number ? EXIT_WELL : EXIT_TROUBLE;
}

const Command command_decisions = {
    .name = "decisions",
    .audience = FOR_INSTRUCTORS,
    .summary = "List every mark given and every regrading, or undo one",
    .details = "Prints the log in DIR/decisions.json as CSV, oldest first. Entries are never "
               "removed: an undo adds a new entry, which you can also undo.",
    .example = "runkey decisions midterm\n"
               "runkey decisions midterm --undo 12 --reason 'The wrong student'",
    .arguments = "DIR",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_RUNS | TAKES_JSON,
    .flags = (const Flag[]){{"undo", 0, "NUMBER", "Undo that decision, and keep the rest"},
                            {"reason", 0, "TEXT", "The reason for the undo, to save in the log"},
                            {0}},
    .run = run,
};
