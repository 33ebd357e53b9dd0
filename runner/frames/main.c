/* frames: a small language that runs one program under any policy of storage, scope and parameter
 * passing. docs/frames.md teaches it. To read the source, start at syntax.h and then machine.h.
 *
 * Exit status: 0 the program ran to its end, 1 it has a fault, 2 the interpreter could not work. */
#include "runner/frames/machine.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SOURCE_KIB = 256, TRACE_FILE = 3 };

static const char usage[] = "usage: frames [--storage=static|stack|heap] [--scope=static|dynamic]\n"
                            "              [--pass=value|reference|value-result|name|need|macro]\n"
                            "              [--report=FILE] [--trace 3>FILE] PROGRAM\n";

typedef struct {
    Policy policy;
    const char *report, *source;
    bool traced;
} Options;

static const char *after(const char *argument, const char *flag) {
    return g_str_has_prefix(argument, flag) ? argument + strlen(flag) : NULL;
}

/* Which of the names follows the flag, or -1. */
static int choice(const char *argument, const char *flag, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (g_strcmp0(after(argument, flag), names[i]) == 0)
            return i;
    return -1;
}

static bool read_option(Options *options, const char *argument) {
    int storage = choice(argument, "--storage=", storage_names);
    int scope = choice(argument, "--scope=", scope_names);
    int pass = choice(argument, "--pass=", pass_names);
    if (storage >= 0)
        options->policy.storage = storage;
    else if (scope >= 0)
        options->policy.scope = scope;
    else if (pass >= 0)
        options->policy.pass = pass;
    else if (after(argument, "--report="))
        options->report = after(argument, "--report=");
    else if (g_str_equal(argument, "--trace"))
        options->traced = true;
    else if (argument[0] != '-' && !options->source)
        options->source = argument;
    else
        return false;
    return true;
}

static void run_stages(Machine *machine, Program *program, const char *source) {
    static const Position start = {1, 1};
    if (strlen(source) > MAX_SOURCE_KIB << 10)
        fault_raise(machine->fault, FAULT_LIMIT, start, "the program is longer than %d KiB",
                    MAX_SOURCE_KIB);
    program_lex(program, source, machine->fault);
    program_parse(program, machine->policy.pass, machine->fault);
    program_resolve(program, machine->policy, machine->fault);
    machine_run(machine, program);
}

/* Any stage may jump back here with a fault. */
static void interpret(Machine *machine, Program *program, const char *source) {
    if (setjmp(machine->fault->escape) == 0)
        run_stages(machine, program, source);
}

/* For the runner. Only a program that was parsed whole has `counts` for all its procedures. */
static bool save_report(Machine *machine, const Program *program, const char *path,
                        GError **error) {
    const Fault *fault = machine->fault;
    if (fault->kind != FAULT_NONE && machine->running)
        describe_records(machine, fault->at.line);
    json_t *counts = json_object();
    for (unsigned i = 1; i < program->procedures->len; i++) {
        const char *name = ((const Procedure *)program->procedures->pdata[i])->name;
        const Tally *tally = g_hash_table_lookup(machine->tallies, name);
        json_object_set_new(counts, name,
                            json_pack("{sI si}", "calls", (json_int_t)(tally ? tally->calls : 0),
                                      "depth", tally ? tally->depth : 0));
    }
    json_auto_t *report =
        json_pack("{ss ss* si si so sO sb sO* si}", "outcome", fault_outcome(fault), "cause",
                  fault->cause, "line", fault->at.line, "column", fault->at.column, "counts",
                  counts, "activations", machine->tree, "more_activations", machine->more_calls,
                  "records", machine->boxes, "records_line", machine->boxes_line);
    g_autofree char *text = json_dumps(report, JSON_COMPACT);
    return g_file_set_contents_full(path, text ? text : "", -1, G_FILE_SET_CONTENTS_NONE, 0600,
                                    error);
}

static bool run(const Options *options, Fault *fault, GError **error) {
    g_autofree char *bytes = NULL;
    size_t length;
    if (!g_file_get_contents(options->source, &bytes, &length, error))
        return false;
    g_autofree char *source = g_utf8_make_valid(bytes, length);
    g_autoptr(Program) program = program_new();
    g_autoptr(Machine) machine = machine_new(options->policy, fault);
    if (options->traced)
        trace_start(machine, TRACE_FILE);
    interpret(machine, program, source);
    if (options->traced)
        trace_finish(machine);
    if (options->report)
        return save_report(machine, program, options->report, error);
    if (fault->kind != FAULT_NONE)
        fprintf(stderr, "%s:%u:%u: %s: %s\n", options->source, fault->at.line, fault->at.column,
                fault_outcome(fault), fault->cause);
    return true;
}

int main(int argc, char **argv) {
    Options options = {.policy = default_policy};
    bool understood = true;
    for (int i = 1; i < argc; i++)
        understood &= read_option(&options, argv[i]);
    if (!understood || !options.source) {
        fputs(usage, stderr);
        return 2;
    }
    setlinebuf(stdout); /* so that a program stopped from outside has still printed its lines */
    Fault fault = {0};
    g_autoptr(GError) error = NULL;
    bool worked = run(&options, &fault, &error);
    g_free(fault.cause);
    if (!worked)
        fprintf(stderr, "frames: %s\n", error->message);
    return worked ? fault.kind != FAULT_NONE : 2;
}
