/* A goroutine's calls, and the steps that they make. */
#include "runner/sandbox/warden/go/go.h"

#include <dwarf.h>
#include <string.h>

/* Each step lists every call, so a runaway recursion would take quadratic time. */
#define MOST_CALLS 500

static GoCall *innermost(const Goroutine *goroutine) {
    GArray *calls = goroutine->calls;
    return calls->len ? &g_array_index(calls, GoCall, calls->len - 1) : NULL;
}

static bool is_shown(const GoCall *call) {
    return call->serial && (call->inlining || !call->function->hidden);
}

static guint64 depth_of(const Goroutine *goroutine, guint64 address) {
    return goroutine->stack.high - address;
}

unsigned go_steps_line(const Goroutine *goroutine) {
    for (unsigned i = goroutine->calls->len; i-- > 0;)
        if (is_shown(&g_array_index(goroutine->calls, GoCall, i)))
            return g_array_index(goroutine->calls, GoCall, i).line;
    return 0;
}

static void list_frames(GoSteps *steps, const Goroutine *goroutine) {
    g_array_set_size(steps->memory->program.frames, 0);
    for (unsigned i = 0; i < goroutine->calls->len; i++) {
        const GoCall *call = &g_array_index(goroutine->calls, GoCall, i);
        StackFrame frame = {call->serial, call->die, call->line,
                            goroutine->stack.high - call->depth,
                            .pc = MAX(call->pc, call->function->described)};
        frame.registers[REGISTER_SP] = frame.cfa - call->function->frame_size;
        if (is_shown(call))
            g_array_append_val(steps->memory->program.frames, frame);
    }
}

/* The goroutine that runs the initialisers is not the one that runs the statements of `of`, so one
 * gets a new number only if it starts while another is in the snippet. */
static void number_goroutine(GoSteps *steps, Goroutine *goroutine) {
    if (goroutine->number)
        return;
    bool alone = steps->goroutines <= 1 && !(steps->last && steps->last->calls->len);
    goroutine->number = steps->goroutines = alone ? 1 : steps->goroutines + 1;
    if (goroutine->number == 2)
        recording_note(steps->memory->program.debuggee->recording,
                       "Each step shows the stack of the goroutine that makes it. Here goroutines "
                       "take turns only where they block, which is one of the possible orders.");
}

static void make_step(GoSteps *steps, const char *event) {
    Goroutine *goroutine = steps->memory->running;
    GoCall *call = innermost(goroutine);
    call->step = ++steps->count;
    if (steps->ended || !is_shown(call) || !call->line)
        return;
    if (goroutine->calls->len > MOST_CALLS) {
        recording_cut(steps->memory->program.debuggee->recording,
                      "it goes more than " G_STRINGIFY(MOST_CALLS) " calls deep");
        steps->ended = true;
        return;
    }
    number_goroutine(steps, goroutine);
    steps->last = goroutine;
    steps->last_call = call->serial;
    list_frames(steps, goroutine);
    Program *program = &steps->memory->program;
    json_t *step = json_pack("{sisssI}", "line", call->line, "event", event, "printed",
                             (json_int_t)program->debuggee->output->len);
    if (steps->goroutines > 1)
        json_object_set_new(step, "note", json_sprintf("goroutine %u", goroutine->number));
    state_describe(steps->memory->state, step);
    steps->ended = !recording_add_step(program->debuggee->recording, step);
}

/* A panic that is recovered leaves calls without their returning. */
static void drop_calls(Goroutine *goroutine, guint64 depth) {
    while (innermost(goroutine) && innermost(goroutine)->depth >= depth)
        g_array_set_size(goroutine->calls, goroutine->calls->len - 1);
}

/* The frame is not made yet, so nothing in it is in use. If the stack has no room for it, the
 * function starts again on a larger one. */
static void mark_unset(Debuggee *debuggee, const Goroutine *goroutine, const GoFunction *function,
                       guint64 cfa) {
    guint8 marks[MOST_UNSET_BYTES];
    memset(marks, UNSET_BYTE, sizeof marks);
    for (unsigned i = 0; i < function->slots->len; i++) {
        GoSlot slot = g_array_index(function->slots, GoSlot, i);
        if (cfa + slot.offset >= goroutine->stack.low)
            debuggee_write(debuggee, cfa + slot.offset, marks, slot.size);
    }
}

static void enter(GoSteps *steps, GoFunction *function, const Stop *stop) {
    Goroutine *goroutine = steps->memory->running;
    Debuggee *debuggee = steps->memory->program.debuggee;
    guint64 cfa = stop->registers[REGISTER_SP] + WORD;
    GoCall call = {function, function->die, depth_of(goroutine, cfa), .line = function->line};
    drop_calls(goroutine, call.depth);
    g_array_append_val(goroutine->calls, call);
    go_sites_add(steps->sites, debuggee_word(debuggee, cfa - WORD))->is_return = true;
    mark_unset(debuggee, goroutine, function, cfa);
}

static void leave(GoSteps *steps, const Stop *stop) {
    GArray *calls = steps->memory->running->calls;
    steps->memory->program.returned = stop;
    make_step(steps, "return");
    steps->memory->program.returned = NULL;
    g_array_set_size(calls, calls->len - 1);
}

/* A line is a step when the call comes to it from another, or goes round a loop within it. */
static void reach_line(GoSteps *steps, GoSite *site, unsigned line, guint64 pc) {
    GoCall *call = innermost(steps->memory->running);
    bool is_step = !call->has_run || line != call->line || site->visit == call->step;
    call->pc = pc;
    call->line = line;
    call->has_run = true;
    if (is_step)
        make_step(steps, "line");
}

static void begin(GoSteps *steps, guint64 pc) {
    GoCall *call = innermost(steps->memory->running);
    call->serial = ++steps->calls;
    call->pc = pc;
    make_step(steps, "call");
}

static bool is_within(const GoSite *site, const GoCall *call) {
    return !call->inlining || (call->inlining <= site->depth &&
                               site->inlined[call->inlining - 1].addr == call->die.addr);
}

static void follow_inlining(GoSteps *steps, GoSite *site, const Stop *stop) {
    Goroutine *goroutine = steps->memory->running;
    guint64 pc = stop->registers[REGISTER_PC];
    while (!is_within(site, innermost(goroutine)))
        leave(steps, stop);
    for (unsigned depth = innermost(goroutine)->inlining; depth < site->depth; depth++) {
        Dwarf_Die *inlined = &site->inlined[depth];
        bool is_from_snippet = depth || site->function->line;
        reach_line(steps, &(GoSite){0}, is_from_snippet ? go_call_line(inlined) : 0, pc);
        GoCall call = {innermost(goroutine)->function, *inlined, innermost(goroutine)->depth,
                       .line = depth + 1 < site->depth ? go_call_line(inlined + 1) : site->line,
                       .inlining = depth + 1};
        g_array_append_val(goroutine->calls, call);
        begin(steps, pc);
    }
}

/* The code that grows the stack comes after the body, but runs before it, with no frame. */
static void pass(GoSteps *steps, GoSite *site, const Stop *stop) {
    Goroutine *goroutine = steps->memory->running;
    guint64 pc = stop->registers[REGISTER_PC], top = stop->registers[REGISTER_SP];
    GoCall *call = innermost(goroutine);
    if (!call || call->function != site->function || pc < site->function->body ||
        call->depth != depth_of(goroutine, top + site->function->frame_size))
        return;
    if (!call->serial)
        begin(steps, pc);
    follow_inlining(steps, site, stop);
    reach_line(steps, site, site->line, pc);
    site->visit = innermost(goroutine)->step;
}

void go_steps_arrive(GoSteps *steps, GoSite *site, const Stop *stop) {
    Goroutine *goroutine = steps->memory->running;
    guint64 depth = depth_of(goroutine, stop->registers[REGISTER_SP]);
    drop_calls(goroutine, depth + 1);
    while (site->is_return && innermost(goroutine) && innermost(goroutine)->depth == depth)
        leave(steps, stop);
    drop_calls(goroutine, depth);
    if (site->function && site->function->entry == stop->registers[REGISTER_PC])
        enter(steps, site->function, stop);
    if (site->function)
        pass(steps, site, stop);
}

/* Deferred calls have run since the line that panicked, whose frame is still there. */
void go_steps_panic(GoSteps *steps, const Stop *stop) {
    Goroutine *goroutine = steps->memory->running;
    drop_calls(goroutine, depth_of(goroutine, stop->registers[REGISTER_SP]));
    if (innermost(goroutine) && innermost(goroutine)->serial != steps->last_call)
        make_step(steps, "line");
}
