/* runkey new: writes an example of a kind of question, or a question about a source file. */
#include "engine/author/scaffold.h"
#include "engine/bank/bank.h"
#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/cli/cli.h"
#include "engine/judge/fit.h"
#include "engine/markup/styled.h"
#include "runner/regex.h"

#include <string.h>

/* ---- Its id and its file -------------------------------------------------------------------- */

typedef struct {
    char *id, *path;
} Target;

static void target_clear(Target *target) {
    g_free(target->id);
    g_free(target->path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_clear)

/* "labs/My swap.c" gives "My-swap". */
static char *id_from_path(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *spaced =
        regex_substitute(REGEX_UNICODE "^\\W+|\\W*\\.\\w+$|[^\\w]+", name, " ");
    return g_strdelimit(text_squeeze(g_strdelimit(spaced, "_", ' ')), " ", '-');
}

static bool names_a_file(const char *out) {
    return out && (g_str_has_suffix(out, ".yaml") || g_str_has_suffix(out, ".yml"));
}

static char *path_for(const Call *call, const char *stem, const char *extension) {
    const char *out = call_value(call, "out");
    g_autofree char *top = call_has(call, "mine") ? call_personal_bank(call) : g_strdup("");
    g_autofree char *name = names_a_file(out) ? NULL : g_strconcat(stem, extension, NULL);
    return g_build_filename(top, out ? out : "", name, NULL);
}

/* With --mine, --out names a place in the personal bank, where a quiz will find it. */
static bool check_out(const Call *call, GError **error) {
    const char *out = call_value(call, "out");
    return !out || !call_has(call, "mine") || !regex_occurs("^/|(^|/)\\.(?!/|$)|^lib(/|$)", out) ||
           fail_usage(error,
                      "with --mine, --out names a topic or a file among your own questions, such "
                      "as c/pointers, but '%s' is not one",
                      out);
}

/* An id that was not asked for gets a number, if the bank has it or its file is taken. */
static bool choose_target(const Call *call, const char *usual, Target *target, GError **error) {
    const char *given = call_value(call, "id"), *out = call_value(call, "out");
    g_autofree char *stem = names_a_file(out) ? id_from_path(out) : g_strdup(usual);
    g_autoptr(Index) index = call_index(call, NULL, NULL); /* a new bank may not be there yet */
    const Entry *holder = index && given ? index_find(index, given, NULL) : NULL;
    if (holder)
        return fail(error, "%s:%u has the id %s already", holder->file, holder->line, given);
    target->id = g_strdup(given ? given : *stem ? stem : "question");
    g_autofree char *first = g_strdup(target->id);
    for (unsigned number = 2;; number++) {
        target->path = path_for(call, target->id, ".yaml");
        bool taken = (index && index_find(index, target->id, NULL)) ||
                     (!names_a_file(out) && g_file_test(target->path, G_FILE_TEST_EXISTS));
        if (given || !taken)
            return true;
        target_clear(target);
        target->id = g_strdup_printf("%s-%u", first, number);
    }
}

/* The question in the text; if it has mistakes, an error with the first. */
static GPtrArray *read_back(const Target *target, const GString *yaml, GError **error) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(GPtrArray) questions =
        bank_read_questions(yaml->str, yaml->len, target->path, "", diagnostics);
    for (unsigned i = 0; i < diagnostics->len; i++) {
        const Diagnostic *fault = diagnostics->pdata[i];
        if (fault->severity == SEVERITY_ERROR) {
            fail(error, "%s%s%s", fault->message, fault->help ? ": " : "",
                 fault->help ? fault->help : "");
            return NULL;
        }
    }
    return g_steal_pointer(&questions);
}

static bool save(const char *path, const GString *yaml, const char *next, GError **error) {
    if (!output_file(path, yaml, false, error))
        return false;
    g_autofree char *shown = text_printable(path, -1);
    printf("Wrote %s. %s\n", shown, next);
    return true;
}

static bool save_question(const Call *call, const Target *target, const GString *yaml,
                          GError **error) {
    if (!save(target->path, yaml, "Edit it while 'runkey watch FILE' shows it.", error))
        return false;
    if (call_has(call, "mine"))
        printf("'runkey quiz' now includes it, and 'runkey quiz --mine --id %s' asks "
               "it alone.\n",
               target->id);
    return true;
}

/* ---- Examples ------------------------------------------------------------------------------- */

static bool write_fixed(const Call *call, const char *kind, GError **error) {
    bool paper = g_str_equal(kind, "paper");
    g_autofree char *path = path_for(call, paper ? "exam.paper" : "topic", ".yaml");
    g_autofree char *name = g_path_get_basename(path);
    if (!regex_occurs(paper ? "\\.paper\\.ya?ml$" : "^topic\\.ya?ml$", name))
        return fail_usage(error, "a bank finds that file by its name, so call it %s",
                          paper ? "NAME.paper.yaml" : "topic.yaml");
    g_autoptr(GString) yaml = scaffold_example(kind, "c", "");
    const char *use =
        call_has(call, "mine") ? "'runkey exam' lists it." : "'runkey paper' sets it.";
    return save(path, yaml, paper ? use : "It describes its folder.", error);
}

static bool write_example(const Call *call, const char *kind, GError **error) {
    if (call_has(call, "ask") || call_has(call, "of") || call_has(call, "stdin") ||
        call_has(call, "flag") || call_has(call, "dialect"))
        return fail_usage(error,
                          "--ask, --of, --stdin, --dialect and --flag are for a source file");
    if (g_str_equal(kind, "paper") || g_str_equal(kind, "topic"))
        return write_fixed(call, kind, error);
    const char *language = call_value(call, "language");
    if (language_traits(kind)->name) {
        language = language ? language : kind;
        kind = *scaffold_kinds;
    }
    g_auto(GStrv) languages = scaffold_languages(kind);
    language = language ? language : *languages;
    g_autofree char *offered = g_strjoinv(", ", languages);
    if (!g_strv_contains((const char *const *)languages, language))
        return fail_usage(error, "there is an example of `%s` in %s, but not in `%s`", kind,
                          offered, language);
    g_autofree char *usual = g_strjoin("-", language, kind, NULL);
    g_auto(Target) target = {0};
    if (!choose_target(call, usual, &target, error))
        return false;
    g_autoptr(GString) yaml = scaffold_example(kind, language, target.id);
    g_autoptr(GPtrArray) sound = read_back(&target, yaml, error);
    return sound && save_question(call, &target, yaml, error);
}

/* ---- A source file -------------------------------------------------------------------------- */

/* It is the text itself that is judged, so what is saved is what was verified. */
static Verdict *judge_wrapped(Judge *judge, const Program *program, const Target *target,
                              GError **error) {
    g_autoptr(GString) yaml = scaffold_wrap(program, target->id);
    g_autoptr(GPtrArray) questions = read_back(target, yaml, error);
    return questions ? judge_case(judge, questions->pdata[0], 0, error) : NULL;
}

/* If the output cannot be a key, changes the program to ask the next best thing, and returns true.
 */
static bool ask_otherwise(Program *program, const Verdict *verdict) {
    if (verdict->status == STATUS_OK || program->snippet.ask != ASK_OUTPUT ||
        verdict->reason == REASON_INVALID)
        return false;
    if (!program->ends_in_crash)
        style_print(stdout, (Style){0}, "Its output cannot be the key: %s.\n", verdict->message);
    program->ends_in_crash = verdict->reason == REASON_CRASH;
    program->snippet.ask = program->ends_in_crash ? ASK_OUTPUT : ASK_OUTCOME;
    return true;
}

static bool fit(Judge *judge, Program *program, GError **error) {
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    g_ptr_array_add(programs, program);
    g_autoptr(GPtrArray) trials = programs_fit(judge, programs, error);
    return trials != NULL;
}

static bool write_wrapped(const Call *call, const char *path, GError **error) {
    g_autoptr(Judge) judge = call_judge(call, false, error);
    g_autoptr(Program) program = judge ? call_program(call, judge, error) : NULL;
    g_autofree char *usual = id_from_path(path);
    g_auto(Target) target = {0};
    if (!program || !choose_target(call, usual, &target, error) ||
        (!call_has(call, "dialect") && !fit(judge, program, error)))
        return false;
    g_autoptr(Verdict) verdict = NULL;
    do {
        g_clear_pointer(&verdict, verdict_free);
        if (!(verdict = judge_wrapped(judge, program, &target, error)))
            return false;
    } while (!call_has(call, "ask") && ask_otherwise(program, verdict));
    if (verdict->status != STATUS_OK)
        return fail_faulty(error, "%s gives no answer: %s", path, verdict->message);

    g_autofree char *answer = answer_abridge(verdict->answer);
    style_print(stdout, (Style){0}, "It asks for the %s%s, and the run gives: %s\n",
                ask_traits(program->snippet.ask)->name,
                program->ends_in_crash ? " before the crash" : "", answer);
    g_autoptr(GString) yaml = scaffold_wrap(program, target.id);
    return save_question(call, &target, yaml, error);
}

/* ---- The command ---------------------------------------------------------------------------- */

static bool refuse_word(const char *word, GError **error) {
    const char *nearest = text_nearest(scaffold_kinds, word);
    g_autofree char *kinds = g_strjoinv(", ", (GStrv)scaffold_kinds);
    if (nearest)
        return fail_usage(error, "`%s` is neither a file nor a kind; did you mean `%s`?", word,
                          nearest);
    return fail_usage(error, "`%s` is not a file, and the kinds are %s", word, kinds);
}

static ExitStatus run(const Call *call, GError **error) {
    const char *what = *call_arguments(call) ? *call_arguments(call) : *scaffold_kinds;
    if (!check_out(call, error))
        return EXIT_TROUBLE;
    bool written = g_strv_contains(scaffold_kinds, what)   ? write_example(call, what, error)
                   : g_file_test(what, G_FILE_TEST_EXISTS) ? write_wrapped(call, what, error)
                                                           : refuse_word(what, error);
    return written ? EXIT_WELL : EXIT_TROUBLE;
}

static const Flag flags[] = {
    {"out", 0, "PATH", "The .yaml file to write, or a folder for it (default: here)"},
    {"mine", 0, NULL, "Add it to your own questions; --out then names its topic"},
    {"id", 0, "ID", "The question's id (default: from the name of the file)"},
    {"language", 0, "NAME", "The language: c, cpp, go, python, java, rust, sql or frames"},
    {"ask", 0, "WHAT", "For a source file: what to observe (default: output)"},
    {"of", 0, "ENTRY…", "For a source file: what to measure; may be repeated"},
    {"stdin", 0, "FILE", "For a source file: its standard input"},
    {"dialect", 0, "NAME", "For a C file: standard or exam (default: exam only if it needs it)"},
    {"flag", 0, "FLAG…", "For a source file: a compiler flag, as --flag=-O2"},
    {0},
};

const Command command_new = {
    .name = "new",
    .audience = FOR_INSTRUCTORS,
    .summary = "Start a question, from an example or from a source file",
    .details = "Writes a working question for you to edit, and never overwrites a file. KIND can "
               "be a way to answer (mcq, the default; options, msq, typed, nat, statements, "
               "cited), something to observe (outcome, allocs, frees, bytes, leaks, calls, depth, "
               "storage, escapes), or a feature or language (params, hidden, solver, figure, "
               "parts, sql, java, rust). In an `exercise` the learner writes code. `paper` writes "
               "a blueprint for an exam, and `topic` writes a topic.yaml.",
    .example = "runkey new mcq --language go --out bank/loops/squares.yaml\n"
               "runkey new swap.c --mine --out c/pointers",
    .arguments = "[KIND | SOURCE]",
    .most = 1,
    .takes = TAKES_BANK,
    .flags = flags,
    .run = run,
};
