/* runkey trace: a question's code, or anyone's source file, step by step. */
#include "engine/cli/call_answer.h"
#include "engine/judge/shortlist.h"

#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/markup/pager.h"
#include "engine/trace/plain.h"
#include "engine/trace/trace.h"
#include "engine/trace/web/html.h"
#include "engine/tui/tui.h"

static const char *const question_flags[] = {"variant", "statement", "test", "file", NULL};
static const char *const exercise_flags[] = {"test", "file", NULL};
static const char *const file_flags[] = {"of",    "stdin",   "language", "toolchain",
                                         "flag",  "dialect", "inline",   "storage",
                                         "scope", "pass",    NULL};

static bool lacks_flags(const Call *call, const char *const *flags, const char *use,
                        GError **error) {
    for (; *flags; flags++)
        if (call_has(call, *flags))
            return fail_usage(error, "--%s is only for %s", *flags, use);
    return true;
}

static Trace *trace_file(const Call *call, Judge *judge, GError **error) {
    if (!lacks_flags(call, question_flags, "a question", error))
        return NULL;
    g_autoptr(Program) program = call_program(call, judge, error);
    if (program && !*program->snippet.code)
        return trace_refused("only one source file with code in it can be traced");
    return program ? trace_of_program(judge, program, call_value(call, "toolchain"), error) : NULL;
}

static Trace *trace_witness(const Call *call, Judge *judge, const Question *question,
                            guint64 variant, GError **error) {
    guint64 number = 0;
    if (!question->statements->len) {
        fail_usage(error, "%s has no statements", question->id);
        return NULL;
    }
    if (!call_number(call, "statement", 1, question->statements->len, &number, error))
        return NULL;
    g_autoptr(Verdict) verdict = judge_case(judge, question, variant, error);
    if (!verdict || verdict->reason == REASON_INVALID || !verdict->witnesses->len)
        return verdict ? trace_refused("%s", verdict->message) : NULL;
    const Statement *statement = verdict->question->statements->pdata[number - 1];
    return statement->witness
               ? trace_of_program(judge, statement->witness, NULL, error)
               : trace_refused("that statement %s, and has no program",
                               statement->holds ? "is settled by the solver" : "is cited");
}

static Trace *trace_exercise(const Call *call, Judge *judge, GError **error) {
    guint64 test = 0;
    g_autoptr(Item) item = call_item(call, error);
    if (!item || !call_number(call, "test", 1, item->exercise->tests->len, &test, error))
        return NULL;
    g_autofree char *answer = call_has(call, "file") ? call_answer_file(call, item, error) : NULL;
    if (call_has(call, "file") && !answer)
        return NULL;
    return trace_of_answer(judge, item, answer, TESTS_ALL,
                           test ? (int)test - 1 : FIRST_FAILING_TEST, error);
}

static Trace *trace_question(const Call *call, Judge *judge, GError **error) {
    guint64 variant = 0;
    g_autoptr(Index) index = call_index(call, NULL, error);
    const Entry *entry = index ? index_find(index, call_arguments(call)[0], error) : NULL;
    if (!entry || !lacks_flags(call, file_flags, "a source file", error) ||
        !call_number(call, "variant", 0, entry->variants - 1, &variant, error))
        return NULL;
    g_autoptr(Question) question = index_load(index, entry, error);
    if (question && question->exercise && !call_has(call, "statement"))
        return trace_exercise(call, judge, error);
    if (!question || !lacks_flags(call, exercise_flags, "an exercise", error) ||
        (!call_has(call, "variant") && !judge_first_variant(judge, question, &variant, error)))
        return NULL;
    if (call_has(call, "statement"))
        return trace_witness(call, judge, question, variant, error);
    if (question_basis(question) == BASIS_WITNESS)
        return trace_refused("each statement has its own program, so choose one with --statement");
    return trace_of_question(judge, question, variant, error);
}

static bool names_a_file(const Call *call, const Judge *judge) {
    const char *name = call_arguments(call)[0];
    return strchr(name, '/') || call_has(call, "language") || judge_language_of_file(judge, name) ||
           g_file_test(name, G_FILE_TEST_IS_REGULAR);
}

static bool write_page(const Call *call, const Trace *trace, GError **error) {
    g_autofree char *title = g_filename_display_basename(call_arguments(call)[0]);
    g_autoptr(GString) page = trace_html_page(trace, title, NULL);
    return output_file(call_value(call, "html"), page, call_has(call, "force"), error);
}

static bool show(const Call *call, const Trace *trace, GError **error) {
    bool paged = call_has(call, "html");
    if (paged && !write_page(call, trace, error))
        return false;
    if (call_has(call, "json")) {
        trace_print_json(trace, stdout);
    } else if (call_has(call, "plain") || (!paged && !tui_is_possible())) {
        pager_start();
        trace_print_table(trace, stdout);
    } else if (!paged) {
        tui_trace(trace, call_arguments(call)[0]);
    }
    return true;
}

static ExitStatus refuse(const Call *call, const Trace *trace, GError **error) {
    g_autofree char *reason = text_printable(trace->reason, -1);
    if (call_has(call, "json"))
        trace_print_json(trace, stdout);
    fail_faulty(error, "%s has no trace: %s", call_arguments(call)[0], reason);
    return EXIT_FAULTY;
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Judge) judge = call_judge(call, false, error);
    if (!judge)
        return EXIT_TROUBLE;
    g_autoptr(Trace) trace =
        (names_a_file(call, judge) ? trace_file : trace_question)(call, judge, error);
    if (!trace)
        return EXIT_TROUBLE;
    if (trace->reason)
        return refuse(call, trace, error);
    return show(call, trace, error) ? EXIT_WELL : EXIT_TROUBLE;
}

const Command command_trace = {
    .name = "trace",
    .audience = FOR_LEARNERS,
    .summary = "Step through a question's code or a source file, with its stack and heap",
    .details = "runkey runs the code once in its sandbox and records each step. At a terminal you "
               "can then move forwards and backwards through the steps. In a pipe it prints them "
               "as a table. If the code cannot be traced, it says why and exits with status 1.",
    .example = "runkey trace c-four-ways-to-a-buffer\n"
               "runkey trace list.c --plain\n"
               "runkey trace swap.frames --pass name --html swap.html",
    .arguments = "ID|FILE",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_BANK | TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"plain", 0, NULL, "Print a table of the steps"},
            {"html", 0, "FILE", "Write the steps as a web page that works offline"},
            {"force", 0, NULL, "Replace the --html file if it exists"},
            {"variant", 0, "N",
             "Trace this variant of a question with params (default: the first)"},
            {"statement", 0, "N", "Trace the program that tests statement N (the first is 1)"},
            {"test", 0, "N",
             "Trace this test of an exercise (default: the first that fails, or 1)"},
            {"file", 0, "PATH", "Trace an exercise with this answer in place of the solution"},
            {"of", 0, "TEXT…", "A statement to run, as for 'runkey run'; may be repeated"},
            SOURCE_FLAGS,
            {"toolchain", 0, "COMPILER", "Use this compiler"},
            {"flag", 0, "FLAG…", "A compiler flag, as --flag=-std=c99; may be repeated"},
            DIALECT_FLAG,
            {"inline", 0, NULL, "Go: leave inlining on"},
            POLICY_FLAGS,
            {"quick", 0, NULL, "Skip the cross-checks, which find undefined behaviour"},
            {0},
        },
    .run = run,
};
