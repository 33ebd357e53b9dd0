/* runkey paper: sets a verified paper for each student on a roster. */
#include "engine/bank/bank.h"
#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/class/pages/handouts.h"
#include "engine/class/pages/papers.h"
#include "engine/class/roster.h"
#include "engine/class/seating.h"
#include "engine/cli/call_sheet.h"
#include "engine/report/diagnostics.h"

/* Each variant takes several builds to verify, so a wide range must not cost one a student. */
enum { USUAL_VARIANTS = 50 };
enum { MOST_SETS = 26 };

static bool read_flags(const Call *call, DrawSettings *settings, GError **error) {
    if (!call_has(call, "roster") || !call_has(call, "out"))
        return fail_usage(error, "paper needs --roster SHEET and --out DIR");
    guint64 variants = USUAL_VARIANTS;
    settings->seed = g_random_int();
    if (!call_number(call, "seed", 0, G_MAXUINT64, &settings->seed, error) ||
        !call_number(call, "variants", 1, MOST_STUDENTS, &variants, error))
        return false;
    settings->most_variants = variants;
    settings->for_class = true;
    settings->replace_unfit = call_has(call, "replace-unfit");
    return staging_check(call_value(call, "out"), error);
}

static void warn_of_broken_files(const Call *call, const Index *index, Diagnostics *diagnostics) {
    unsigned errors = diagnostics_count(index_diagnostics(index), SEVERITY_ERROR);
    if (errors == 0)
        return;
    Diagnostic *warning =
        diagnostics_add(diagnostics, SEVERITY_WARNING, call_bank(call), (Position){0},
                        "the bank has %u error%s, and a question with one is not drawn", errors,
                        text_plural(errors));
    diagnostic_help(warning, "`runkey lint` shows them");
}

static Frozen *write_from_bank(const Call *call, const Blueprint *blueprint, const Seating *seating,
                               const DrawSettings *settings, Diagnostics *diagnostics,
                               GError **error) {
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_autoptr(Judge) judge = index ? call_judge(call, true, error) : NULL;
    if (!judge)
        return NULL;
    warn_of_broken_files(call, index, diagnostics);
    Draw *draw = draw_papers(blueprint, index, judge, settings, diagnostics, error);
    if (!draw) {
        g_prefix_error(error, "no paper was set from %s: ", call_bank(call));
        return NULL;
    }
    g_autoptr(Frozen) frozen = frozen_new(blueprint, settings->seed, draw);
    seating_apply(seating, frozen);
    frozen->answer_sheets = call_has(call, "answer-sheets") || call_has(call, "sets");
    frozen->two_sided = call_has(call, "two-sided");
    bool written = papers_write(frozen, call_value(call, "out"), judge, error);
    return written ? g_steal_pointer(&frozen) : NULL;
}

static Frozen *set_papers(const Call *call, Diagnostics *diagnostics, GError **error) {
    const char *path = call_arguments(call)[0];
    DrawSettings settings = {0};
    guint64 sets = 0;
    if (!read_flags(call, &settings, error) ||
        !call_number(call, "sets", 1, MOST_SETS, &sets, error))
        return NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        fail(error, "there is no blueprint %s", path);
        return NULL;
    }
    g_autoptr(Blueprint) blueprint = bank_load_blueprint(path, diagnostics);
    g_autoptr(Roster) roster = call_roster(call, diagnostics, error);
    if (roster && !blueprint)
        fail_faulty(error, "the blueprint %s is faulty", path);
    if (!roster || !blueprint)
        return NULL;

    g_autoptr(Seating) seating = seating_new(roster, call_value(call, "rooms"), sets, error);
    if (!seating)
        return NULL;
    settings.students = seating_draw_names(seating);
    return write_from_bank(call, blueprint, seating, &settings, diagnostics, error);
}

static void print_summary(const Frozen *frozen, const char *out) {
    const Draw *draw = frozen->draw;
    g_autofree char *folder = text_printable(out, -1);
    printf("Set %u paper%s of %u question%s, from %u verified variant%s, with seed "
           "%" G_GUINT64_FORMAT ". In %s:\n",
           draw->papers->len, text_plural(draw->papers->len), draw->length,
           text_plural(draw->length), draw->items->len, text_plural(draw->items->len), frozen->seed,
           folder);
    if (((const Paper *)draw->papers->pdata[0])->set) {
        g_autofree char *copies = handout_copies(draw->papers);
        printf("  For students  %s, and copies of sets/: %s\n", papers_to_print(frozen), copies);
    } else {
        printf("  For students  papers/, or %s to print at once\n", papers_to_print(frozen));
    }
    puts("  To fill in    responses.xlsx, or responses.csv\n"
         "  Keep private  key.csv, solutions/, " FROZEN_FILE);
}

static json_t *summary_to_json(const Frozen *frozen, const Diagnostics *diagnostics) {
    json_t *json = json_pack("{s:o}", "diagnostics", diagnostics_to_json(diagnostics));
    if (!frozen)
        return json;
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, frozen->seed);
    json_object_update_new(
        json, json_pack("{s:i, s:i, s:i, s:s}", "papers", frozen->draw->papers->len, "questions",
                        frozen->draw->length, "variants", frozen->draw->items->len, "seed", seed));
    return json;
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(Frozen) frozen = set_papers(call, diagnostics, error);
    if (call_has(call, "json")) {
        print_json(summary_to_json(frozen, diagnostics));
    } else {
        diagnostics_print(diagnostics, stderr);
        if (frozen)
            print_summary(frozen, call_value(call, "out"));
    }
    return frozen ? EXIT_WELL : EXIT_FAULTY;
}

static const Flag flags[] = {
    {"roster", 0, "SHEET", "The students' ids, with or without names, as CSV or .xlsx"},
    ROSTER_FLAGS,
    {"out", 0, "DIR", "The folder to make"},
    {"seed", 0, "N", "The same seed gives the same papers (default: random)"},
    {"answer-sheets", 0, NULL, "Give each student one page for their answers"},
    {"sets", 0, "N", "Make N papers (A, B, …) to copy, and an answer sheet for each student"},
    {"rooms", 0, "COLUMN", "Make one file to print for each room in this column of the roster"},
    {"two-sided", 0, NULL, "Add blank pages, so that each paper starts on a new sheet"},
    {"variants", 0, "N", "Use at most N variants of any one question (default: 50)"},
    {"replace-unfit", 0, NULL, "Pick another question if one fails on this machine"},
    {0},
};

const Command command_paper = {
    .name = "paper",
    .audience = FOR_INSTRUCTORS,
    .summary = "Make an exam paper for each student, with keys and solutions",
    .details = "BLUEPRINT is a file that says which questions to use; `runkey new paper` writes an "
               "example. Each student gets their own variants of the questions and their own order "
               "of choices. Every variant is verified before anything is written, and no file is "
               "overwritten.",
    .example = "runkey paper midterm.paper.yaml --roster roster.csv --seed 8214 --out midterm",
    .arguments = "BLUEPRINT",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_BANK | TAKES_RUNS | TAKES_JSON,
    .flags = flags,
    .run = run,
};
