/* Runs the tree. Everything is evaluated from left to right. */
#include "runner/frames/machine.h"

/* Arguments passed by name nest without any call, so counting calls would not keep this
 * interpreter within its own stack of 8 MiB. */
enum { MAX_OWN_STACK = 6 << 20 };

static bool execute(Machine *machine, const Node *node, Value *result);

static void check_own_stack(Machine *machine, const Node *node) {
    if (machine->stack_start - (const char *)__builtin_frame_address(0) > MAX_OWN_STACK)
        CRASH(machine, node, "stack overflow: too much is being evaluated at once");
}

static void wait_for_the_rest(Machine *machine, Slot slot, const Node *node) {
    if (machine->waiting->len == MAX_OWN_STACK / sizeof(Slot))
        CRASH(machine, node, "stack overflow: too many values are waiting");
    g_array_append_val(machine->waiting, slot);
}

/* ---- Values --------------------------------------------------------------------------------- */

static Value number(gint64 n) {
    return (Value){VALUE_NUMBER, .number = n};
}

static Value evaluate_as(Machine *machine, Record *from, const Node *node, ValueKind kind) {
    static const char *const kinds[] = {NULL, "a number", "text", "an array", "a procedure"};
    Value value = evaluate(machine, from, node);
    if (value.kind != kind)
        CRASH(machine, node, "expected %s, but found %s", kinds[kind], kinds[value.kind]);
    return value;
}

static gint64 evaluate_number(Machine *machine, Record *from, const Node *node) {
    return evaluate_as(machine, from, node, VALUE_NUMBER).number;
}

/* An array stays in the record that made it, so it is not assigned, returned or printed. */
static Value evaluate_single(Machine *machine, Record *from, const Node *node) {
    Value value = evaluate(machine, from, node);
    if (value.kind == VALUE_ARRAY)
        CRASH(machine, node, "a whole array can only be passed to a procedure");
    return value;
}

static Value *locate_element(Machine *machine, Record *from, const Node *node) {
    Value array = evaluate_as(machine, from, part(node, 0), VALUE_ARRAY);
    gint64 index = evaluate_number(machine, from, part(node, 1));
    if (index < 0 || index >= array.length)
        UNDEFINED(machine, node,
                  "index %" G_GINT64_FORMAT
                  " is outside %s, whose indices are 0 to %" G_GINT64_FORMAT,
                  index, node->text, array.length - 1);
    return &array.elements[index];
}

Value *locate(Machine *machine, Record *from, const Node *node) {
    check_own_stack(machine, node);
    if (node->kind == NODE_NAME)
        return name_locate(machine, from, node);
    return node->kind == NODE_INDEX ? locate_element(machine, from, node) : NULL;
}

/* ---- Operators ------------------------------------------------------------------------------ */

/* Returns whether the result overflowed. */
static bool calculate(Operator operation, gint64 a, gint64 b, gint64 *result) {
    switch (operation) {
    case ADD:
        return __builtin_add_overflow(a, b, result);
    case SUBTRACT:
        return __builtin_sub_overflow(a, b, result);
    case MULTIPLY:
        return __builtin_mul_overflow(a, b, result);
    case DIVIDE:
    case MODULO:
        if (a == G_MININT64 && b == -1)
            return true;
        *result = operation == DIVIDE ? a / b : a % b;
        return false;
    default:
        *result = (const bool[]){
            [EQUAL] = (a == b),   [UNEQUAL] = (a != b), [LESS] = (a < b),
            [AT_MOST] = (a <= b), [MORE] = (a > b),     [AT_LEAST] = (a >= b)}[operation];
        return false;
    }
}

/* The left operand waits in the running record, as it would in compiled code. */
static Value evaluate_operator(Machine *machine, Record *from, const Node *node) {
    unsigned temporary =
        record_hold(machine->running, evaluate_number(machine, from, part(node, 0)));
    gint64 right = evaluate_number(machine, from, part(node, 1));
    gint64 left = record_release(machine->running, temporary);
    gint64 result;
    if (right == 0 && (node->operation == DIVIDE || node->operation == MODULO))
        UNDEFINED(machine, node, "division by zero");
    if (calculate(node->operation, left, right, &result))
        UNDEFINED(machine, node, "integer overflow: the result does not fit in 64 bits");
    return number(result);
}

static bool holds(Machine *machine, Record *from, const Node *condition) {
    return evaluate_number(machine, from, condition) != 0;
}

/* ---- Calls ---------------------------------------------------------------------------------- */

static Pass pass_of(const Procedure *procedure, unsigned parameter) {
    const Declaration *declaration = procedure->declarations->pdata[parameter];
    return declaration->pass;
}

/* Every argument is evaluated before the callee has a record. */
static Record *begin_call(Machine *machine, Record *from, const Node *call) {
    Value callee = evaluate_as(machine, from, part(call, 0), VALUE_PROCEDURE);
    const Procedure *procedure = callee.procedure;
    unsigned count = call->parts->len - 1, first = machine->waiting->len;
    if (count != procedure->parameters)
        CRASH(machine, call, WRONG_ARGUMENTS, procedure->name, procedure->parameters, count);
    for (unsigned i = 0; i < count; i++)
        wait_for_the_rest(machine,
                          argument_prepare(machine, from, part(call, i + 1), pass_of(procedure, i)),
                          call);
    Record *record = record_enter(machine, procedure, callee.home, call);
    for (unsigned i = 0; i < count; i++)
        parameter_bind(machine, record, &record->slots[i],
                       g_array_index(machine->waiting, Slot, first + i), call);
    g_array_set_size(machine->waiting, first);
    return record;
}

static Value evaluate_call(Machine *machine, Record *from, const Node *call) {
    Record *caller = machine->running;
    Record *record = begin_call(machine, from, call);
    Value result = {0};
    trace_call(machine);
    trace_return(machine, execute(machine, record->procedure->body, &result) ? &result : NULL);
    for (unsigned i = 0; i < record->procedure->parameters; i++)
        if (pass_of(record->procedure, i) == PASS_VALUE_RESULT)
            parameter_copy_back(&record->slots[i]);
    record_leave(machine, caller);
    return result;
}

/* ---- Expressions ---------------------------------------------------------------------------- */

static Value evaluate_unchecked(Machine *machine, Record *from, const Node *node) {
    const Node *left = part(node, 0), *right = part(node, 1);
    switch (node->kind) {
    case NODE_NUMBER:
        return number(node->number);
    case NODE_TEXT:
        return (Value){VALUE_TEXT, .text = node->text};
    case NODE_NAME:
        return name_read(machine, from, node);
    case NODE_INDEX:
        return *locate_element(machine, from, node);
    case NODE_CALL:
        return evaluate_call(machine, from, node);
    case NODE_HOPS:
        return number(scope_find(machine, from, left).hops);
    case NODE_NOT:
        return number(!holds(machine, from, left));
    case NODE_AND:
        return number(holds(machine, from, left) && holds(machine, from, right));
    case NODE_OR:
        return number(holds(machine, from, left) || holds(machine, from, right));
    default:
        return evaluate_operator(machine, from, node);
    }
}

Value evaluate(Machine *machine, Record *from, const Node *node) {
    check_own_stack(machine, node);
    Value value = evaluate_unchecked(machine, from, node);
    if (value.kind != VALUE_UNSET)
        return value;
    if (node->kind == NODE_CALL)
        UNDEFINED(machine, node, "%s returned no value", node->text);
    UNDEFINED(machine, node, "%s%s is read before it is set",
              node->kind == NODE_INDEX ? "this element of " : "", node->text);
}

/* ---- Statements ----------------------------------------------------------------------------- */

static Value *locate_target(Machine *machine, const Node *target) {
    Value *place = locate(machine, machine->running, target);
    if (!place)
        CRASH(machine, target, "%s does not stand for a variable, so it cannot be assigned",
              target->text);
    if (place->kind == VALUE_ARRAY)
        CRASH(machine, target, "a whole array can only be passed to a procedure");
    return place;
}

static void execute_assign(Machine *machine, const Node *node) {
    Value *place = locate_target(machine, part(node, 0));
    *place = evaluate_single(machine, machine->running, part(node, 1));
}

static void execute_array(Machine *machine, const Node *node) {
    Record *record = machine->running;
    gint64 length = evaluate_number(machine, record, part(node, 1));
    unsigned given = node->parts->len - 2;
    if (length < MAX(given, 1))
        UNDEFINED(machine, part(node, 1), "the length must be at least %u", MAX(given, 1));
    Value *variable = locate(machine, record, part(node, 0));
    record_make_array(machine, record, variable, length, node);
    Value *elements = variable->elements;
    for (unsigned i = 0; i < given; i++)
        elements[i] = evaluate_single(machine, record, part(node, i + 2));
}

static void execute_print(Machine *machine, const Node *node) {
    unsigned count = node->parts->len, first = machine->waiting->len;
    for (unsigned i = 0; i < count; i++)
        wait_for_the_rest(
            machine, (Slot){.value = evaluate_single(machine, machine->running, part(node, i))},
            node);
    for (unsigned i = 0; i < count; i++)
        print_value(machine, g_array_index(machine->waiting, Slot, first + i).value,
                    i + 1 < count ? ' ' : '\n');
    g_array_set_size(machine->waiting, first);
}

static bool execute_while(Machine *machine, const Node *node, Value *result) {
    while (holds(machine, machine->running, part(node, 0))) {
        if (execute(machine, part(node, 1), result))
            return true;
        trace_line(machine, node, true);
    }
    return false;
}

/* The bounds are evaluated once, and the variable is set afresh for each round. */
static bool execute_for(Machine *machine, const Node *node, Value *result) {
    gint64 first = evaluate_number(machine, machine->running, part(node, 1));
    gint64 last = evaluate_number(machine, machine->running, part(node, 2));
    for (gint64 i = first; i <= last; i++) {
        *locate_target(machine, part(node, 0)) = number(i);
        if (execute(machine, part(node, 3), result))
            return true;
        trace_line(machine, node, true);
        if (i == G_MAXINT64)
            break;
    }
    return false;
}

/* Returns whether a `return` was reached, whose value is then in `result`. */
static bool execute(Machine *machine, const Node *node, Value *result) {
    Record *record = machine->running;
    check_own_stack(machine, node);
    if (node->kind != NODE_BLOCK && node->kind != NODE_HERE)
        trace_line(machine, node, false);
    switch (node->kind) {
    case NODE_BLOCK:
        for (unsigned i = 0; i < node->parts->len; i++)
            if (execute(machine, part(node, i), result))
                return true;
        return false;
    case NODE_IF: {
        const Node *branch = part(node, holds(machine, record, part(node, 0)) ? 1 : 2);
        return branch && execute(machine, branch, result);
    }
    case NODE_WHILE:
        return execute_while(machine, node, result);
    case NODE_FOR:
        return execute_for(machine, node, result);
    case NODE_RETURN:
        if (part(node, 0))
            *result = evaluate_single(machine, record, part(node, 0));
        return true;
    case NODE_ARRAY:
        execute_array(machine, node);
        return false;
    case NODE_ASSIGN:
        execute_assign(machine, node);
        return false;
    case NODE_PRINT:
        execute_print(machine, node);
        return false;
    case NODE_LINKS:
        print_links(machine);
        return false;
    case NODE_HERE:
        if (!machine->boxes)
            describe_records(machine, node->at.line);
        return false;
    default:
        evaluate_call(machine, record, node);
        return false;
    }
}

void machine_run(Machine *machine, const Program *program) {
    const Procedure *whole = program->procedures->pdata[0];
    Value result;
    machine->stack_start = __builtin_frame_address(0);
    record_enter(machine, whole, link_to(NULL), whole->body);
    trace_call(machine);
    execute(machine, whole->body, &result);
    trace_return(machine, NULL);
}
