/* runkey run: anyone's own source file, run and measured as a question's code would be. */
#include "engine/cli/cli.h"

#include "engine/author/experiment.h"
#include "engine/judge/faults.h"
#include "engine/markup/evidence.h"
#include "engine/markup/pager.h"
#include "engine/markup/styled.h"
#include "engine/report/diagnostics.h"
#include "engine/trace/evidence.h"

static void print_findings(const Call *call, const Experiment *experiment) {
    g_autoptr(Evidence) evidence = experiment_evidence(experiment);
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (call_has(call, "quick"))
        evidence_add_prose(evidence,
                           "`--quick` skipped the cross-checks and the evidence by line.");
    markdown_add_evidence(markdown, evidence);
    pager_start();
    markdown_print(markdown->str, stdout);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Judge) judge = call_judge(call, false, error);
    g_autofree char *place = NULL;
    g_autoptr(Program) program = judge ? call_own_code(call, judge, &place, error) : NULL;
    g_autoptr(Experiment) experiment =
        program ? judge_experiment(judge, program, call_values(call, "toolchain"), error) : NULL;
    if (!experiment)
        return EXIT_TROUBLE;
    g_autoptr(Diagnostics) faults = diagnostics_new();
    faults_add(faults, place, experiment->asked, true);
    if (call_has(call, "json")) {
        json_t *json = experiment_to_json(experiment);
        json_object_set_new(json, "diagnostics", diagnostics_to_json(faults));
        print_json(json);
    } else {
        diagnostics_print(faults, stderr);
        if (!call_has(call, "quick"))
            trace_calls_of(judge, experiment->asked);
        if (experiment->asked->reason != REASON_COMPILE_ERROR)
            print_findings(call, experiment);
    }
    if (experiment->asked->reason == REASON_BROKEN)
        return EXIT_TROUBLE;
    return experiment->asked->answer ? EXIT_WELL : EXIT_FAULTY;
}

const Command command_run = {
    .name = "run",
    .audience = FOR_INSTRUCTORS,
    .summary = "Run a source file safely, and show its output and allocations",
    .details =
        "No YAML is needed. The code runs in the sandbox, with the same cross-checks as a "
        "question. The exit status is 1 if it does not compile, crashes, has undefined behaviour "
        "or gives results that vary. A frames program is run under every policy, unless a flag "
        "chooses one. For Go, FILE may also be a library or a package's folder.",
    .example = "runkey run list.c\n"
               "runkey run sizes.go --of 'fill(16)' --of 'fill(4096)' --time\n"
               "runkey run ./cache --of 'New(\"k\")'\n"
               "runkey run fib.c --ask depth --of fib\n"
               "runkey run swap.frames --scope dynamic",
    .arguments = "FILE",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"ask", 0, "WHAT", "What to observe, as in a question: outcome, calls, storage…"},
            {"of", 0, "TEXT…", "A statement, function or object to measure; may be repeated"},
            {"time", 0, NULL, "Also time each statement"},
            SOURCE_FLAGS,
            {"toolchain", 0, "COMPILER…", "Use this compiler; give several to compare them"},
            {"flag", 0, "FLAG…", "A compiler flag, as --flag=-O2; may be repeated"},
            DIALECT_FLAG,
            {"inline", 0, NULL, "Go: do not also measure with inlining off"},
            POLICY_FLAGS,
            {"quick", 0, NULL, "Skip the cross-checks"},
            {0},
        },
    .run = run,
};
