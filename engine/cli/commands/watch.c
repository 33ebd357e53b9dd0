/* runkey watch: on each save, shows the edited question, its answer, its evidence and its faults.
 */
#include "engine/author/edits.h"
#include "engine/author/preview.h"
#include "engine/bank/lint.h"
#include "engine/base/text.h"
#include "engine/cli/cli.h"
#include "engine/judge/proof.h"
#include "engine/judge/shortlist.h"
#include "engine/markup/styled.h"
#include "engine/report/diagnostics.h"
#include "engine/trace/evidence.h"

enum { PAUSE_MS = 200, MOST_SHOWN = 3, MOST_VARIANTS = 4 };

typedef struct {
    const char *path;
    Judge *judge;
    Edits *edits;
} Watch;

/* Faults are likeliest at the ends of a range, so the first and the last are among them. */
static GPtrArray *judge_variants(Judge *judge, const Question *question, GError **error) {
    guint64 last = question_variant_count(question) - 1, gaps = MIN(last, MOST_VARIANTS - 1);
    g_autoptr(GArray) variants = g_array_new(false, false, sizeof(guint64));
    for (guint64 i = 0; i <= gaps; i++)
        g_array_append_vals(variants, &(guint64){i == gaps ? last : last / gaps * i}, 1);
    if (!judge_shortlist(judge, &(Shortlist){question, variants, variants->len}, 1, error))
        return NULL;
    Case cases[MOST_VARIANTS];
    for (unsigned i = 0; i < variants->len; i++)
        cases[i] = (Case){.question = question, .variant = g_array_index(variants, guint64, i)};
    g_autoptr(GPtrArray) verdicts = judge_cases(judge, cases, variants->len, error);
    return verdicts && judge_try_mutants(judge, (Verdict **)verdicts->pdata, 1, error)
               ? g_steal_pointer(&verdicts)
               : NULL;
}

/* Variants mostly share their faults, so only the first that fails is shown. */
static const Verdict *worst_of(const GPtrArray *verdicts) {
    for (unsigned i = 0; i < verdicts->len; i++)
        if (((const Verdict *)verdicts->pdata[i])->status == STATUS_FAILED)
            return verdicts->pdata[i];
    return verdicts->pdata[0];
}

/* What stops a run, such as a missing compiler, is one more fault: the next save may mend it. */
static void try_entry(const Watch *watch, Index *index, const Entry *entry, GString *markdown,
                      Diagnostics *faults) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Question) question = index_load(index, entry, &error);
    g_autoptr(GPtrArray) verdicts =
        question ? judge_variants(watch->judge, question, &error) : NULL;
    if (!verdicts) {
        diagnostics_add(faults, SEVERITY_ERROR, entry->file, (Position){entry->line, 0}, "%s",
                        error->message);
        return;
    }
    lint_question(question, faults);
    if (markdown) {
        trace_verdicts(watch->judge, (Verdict **)verdicts->pdata, 1);
        preview_add(markdown, verdicts, entry->variants);
    }
    diagnostics_extend(faults, worst_of(verdicts)->diagnostics);
}

static void start_screen(void) {
    if (stream_is_screen(stdout))
        fputs("\033[H\033[2J", stdout);
}

static void end_screen(const Watch *watch, Role role, const char *news) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T");
    style_print(stdout, (Style){.role = role, .bold = true}, "\n%s", news);
    style_print(stdout, (Style){.role = ROLE_FAINT}, " at %s. Watching %s; Ctrl-C ends.", time,
                watch->path);
    putchar('\n');
    fflush(stdout);
}

/* The faults come last, where a terminal leaves them in view. */
static void show(const Watch *watch, Index *index) {
    g_autoptr(GPtrArray) entries = edits_latest(watch->edits);
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_autoptr(Diagnostics) faults = diagnostics_new();
    diagnostics_extend(faults, index_diagnostics(index));
    for (unsigned i = 0; i < entries->len; i++)
        try_entry(watch, index, entries->pdata[i], entries->len - i <= MOST_SHOWN ? markdown : NULL,
                  faults);
    start_screen();
    markdown_print(markdown->str, stdout);
    if (markdown->len > 0 && faults->len > 0)
        putchar('\n');
    diagnostics_sort(faults);
    diagnostics_print(faults, stdout);
    unsigned errors = diagnostics_count(faults, SEVERITY_ERROR), warnings = faults->len - errors;
    g_autofree char *news = g_strdup_printf("%u question%s run, %u error%s, %u warning%s",
                                            entries->len, text_plural(entries->len), errors,
                                            text_plural(errors), warnings, text_plural(warnings));
    end_screen(watch, errors ? ROLE_BAD : ROLE_GOOD, news);
}

/* An editor may remove the file for a moment as it saves, so watching goes on while it is missing.
 */
static void follow(const Watch *watch) {
    for (bool absent = false; !ferror(stdout);) {
        g_usleep(PAUSE_MS * 1000);
        g_autoptr(GError) error = NULL;
        Index *index = edits_look(watch->edits, &error);
        if (index)
            show(watch, index);
        else if (error && !absent)
            end_screen(watch, ROLE_BAD, error->message);
        absent = error != NULL;
    }
}

static ExitStatus run(const Call *call, GError **error) {
    const char *path = call_arguments(call)[0];
    if (g_file_test(path, G_FILE_TEST_EXISTS) &&
        !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)) {
        fail(error, "%s is neither a file nor a folder", path);
        return EXIT_TROUBLE;
    }
    g_autoptr(Judge) judge = call_judge(call, true, error);
    g_autoptr(Edits) edits = edits_new(call_cache_folder(call), call_banks(call), path);
    Index *index = judge ? edits_look(edits, error) : NULL;
    if (!index)
        return EXIT_TROUBLE;
    Watch watch = {path, judge, edits};
    show(&watch, index);
    follow(&watch);
    return EXIT_WELL;
}

const Command command_watch = {
    .name = "watch",
    .audience = FOR_INSTRUCTORS,
    .summary = "Preview a question and its answer each time you save it",
    .details = "PATH is a file or a folder. Each question that you edit is run, and shown as a "
               "learner will see it, with its answer, the evidence from the run and any errors.",
    .example = "runkey watch bank/pointers/swap.yaml",
    .arguments = "PATH",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_BANK | TAKES_RUNS,
    .run = run,
};
