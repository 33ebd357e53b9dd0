/* The frames interpreter, under the policy that the input's hash picks. A fault has a cause and a
 * line that the program has. A program that ends well on a stack prints the same on the heap,
 * unless it shows a popped record, and when it is saved on Windows. */
#include "runner/frames/machine.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LOOKUPS = 3000 };

static unsigned lookups;

Binding __real_scope_find(Machine *machine, Record *from, const Node *name);
Binding __wrap_scope_find(Machine *machine, Record *from, const Node *name);

/* Every run must end. The linker sends each search for a name through here, and that bounds calls
 * and `for` loops. */
Binding __wrap_scope_find(Machine *machine, Record *from, const Node *name) {
    if (++lookups > MOST_LOOKUPS)
        fault_raise(machine->fault, FAULT_LIMIT, name->at, "the run is too long");
    return __real_scope_find(machine, from, name);
}

/* `while 1` searches for no name, so here it goes round once. */
static void bound_loops(Program *program) {
    for (unsigned i = 0; i < program->nodes->len; i++) {
        Node *node = program->nodes->pdata[i];
        if (node->kind == NODE_WHILE)
            node->kind = NODE_IF;
    }
}

static void interpret(Machine *machine, Program *program, const char *source) {
    if (setjmp(machine->fault->escape) != 0)
        return;
    program_lex(program, source, machine->fault);
    program_parse(program, machine->policy.pass, machine->fault);
    program_resolve(program, machine->policy, machine->fault);
    bound_loops(program);
    lookups = 0;
    machine_run(machine, program);
}

static void check_fault(Machine *machine, const GString *text) {
    const Fault *fault = machine->fault;
    g_assert_true(*fault->cause && g_utf8_validate(fault->cause, -1, NULL));
    g_assert_cmpuint(fault->at.line, >=, 1);
    g_assert_cmpuint(fault->at.line, <=, count_lines(text));
    if (machine->running)
        describe_records(machine, fault->at.line);
}

static FaultKind run(const GString *text, Policy policy, char **output) {
    g_autofree char *source = g_utf8_make_valid(text->str, text->len);
    Fault fault = {0};
    g_autoptr(Program) program = program_new();
    g_autoptr(Machine) machine = machine_new(policy, &fault);
    size_t length;
    FILE *terminal = stdout;
    stdout = open_memstream(output, &length);
    interpret(machine, program, source);
    fclose(stdout);
    stdout = terminal;
    if (fault.kind != FAULT_NONE)
        check_fault(machine, text);
    g_free(fault.cause);
    return fault.kind;
}

/* The heap frees nothing, so it may reach the limit on memory. */
static void assert_prints(const GString *text, Policy policy, const char *expected) {
    g_autofree char *output = NULL;
    FaultKind fault = run(text, policy, &output);
    if (fault == FAULT_LIMIT && policy.storage == STORAGE_HEAP)
        return;
    g_assert_cmpint(fault, ==, FAULT_NONE);
    g_assert_cmpstr(output, ==, expected);
}

bool fuzz_one(const GString *input) {
    unsigned hash = g_str_hash(input->str);
    Policy policy = {hash % 3, hash / 3 % 2, hash / 6 % 6};
    g_autofree char *output = NULL;
    FaultKind fault = run(input, policy, &output);
    g_autoptr(GString) saved = saved_on_windows(input);
    if (fault == FAULT_NONE && saved)
        assert_prints(saved, policy, output);
    if (fault == FAULT_NONE && policy.storage == STORAGE_STACK && !strstr(output, "(popped)"))
        assert_prints(input, (Policy){STORAGE_HEAP, policy.scope, policy.pass}, output);
    return fault != FAULT_COMPILE_ERROR;
}
