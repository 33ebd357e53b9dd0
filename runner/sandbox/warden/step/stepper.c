/* The tracer of C and C++. It stops where each line starts, and where the innermost frame returns.
 *
 * It keeps its own list of frames, and never unwinds the stack. A frame is known by its CFA, so one
 * that longjmp() or an exception has left is dropped at the next stop, and a library's frames, as
 * between qsort() and its comparison, need no thought. */
#include "runner/sandbox/warden/step/stepper.h"
#include "runner/sandbox/warden/values/values.h"

#include <signal.h>
#include <string.h>

enum { OPEN_ARRAY_FILL = 1 << 15 };

/* Each step looks at every frame, so a runaway recursion would take quadratic time. */
#define MOST_FRAMES 500

static StackFrame *top_frame(const Stepper *stepper) {
    GArray *frames = stepper->program.frames;
    return frames->len ? &g_array_index(frames, StackFrame, frames->len - 1) : NULL;
}

static const Callee *top_callee(const Stepper *stepper) {
    GArray *callees = stepper->callees;
    return callees->len ? &g_array_index(callees, Callee, callees->len - 1) : NULL;
}

/* ---- Steps ----------------------------------------------------------------------------------- */

static void stop_stepping(Stepper *stepper) {
    stepper->ended = true;
    blocks_stop(stepper);
    debuggee_release(stepper->program.debuggee);
}

static void record(Stepper *stepper, const char *event) {
    Debuggee *debuggee = stepper->program.debuggee;
    unsigned line = top_frame(stepper)->line;
    stepper->at_line = g_str_equal(event, "line");
    if (stepper->ended || !line)
        return;
    if (++stepper->steps > TRACE_MOST_STEPS && stepper->only_finds_fault)
        stop_stepping(stepper);
    if (stepper->only_finds_fault)
        return;
    unset_before_step(stepper);
    size_t printed = debuggee->output->len + blocks_buffered_output(stepper);
    json_t *step =
        json_pack("{si ss sI}", "line", line, "event", event, "printed", (json_int_t)printed);
    state_describe(stepper->values, step);
    if (!recording_add_step(debuggee->recording, step))
        stop_stepping(stepper);
}

/* A line may go wrong after a call in it has returned, and the last step must be of that line. */
static void come_back_to_line(Stepper *stepper) {
    if (!stepper->at_line && top_frame(stepper))
        record(stepper, "line");
}

static void check_fault(Stepper *stepper) {
    if (stepper->ended || !faults_is_due(stepper, top_frame(stepper)))
        return;
    come_back_to_line(stepper);
    recording_fault(stepper->program.debuggee->recording, "the behaviour is undefined");
    stop_stepping(stepper);
}

/* ---- Frames ---------------------------------------------------------------------------------- */

static void pop_frame(Stepper *stepper) {
    g_array_set_size(stepper->program.frames, stepper->program.frames->len - 1);
    g_array_set_size(stepper->callees, stepper->callees->len - 1);
}

static void move_frame(StackFrame *frame, const Stop *stop) {
    frame->pc = stop->registers[REGISTER_PC];
    memcpy(frame->registers, stop->registers, sizeof frame->registers);
}

static void fill_scope(Stepper *stepper, const LexicalScope *scope) {
    const StackFrame *frame = top_frame(stepper);
    for (unsigned i = scope->first_slot; i < scope->end_slot; i++) {
        const Slot *slot = &g_array_index(top_callee(stepper)->function->slots, Slot, i);
        guint64 base = slot->base < REGISTER_COUNT ? frame->registers[slot->base] : frame->cfa;
        unset_fill(stepper, base + slot->offset, slot->size);
    }
}

static void fill_entered_blocks(Stepper *stepper, const Site *site, guint64 from) {
    for (unsigned i = 0; site->bounds_block && i < site->function->blocks->len; i++) {
        LexicalScope *block = &g_array_index(site->function->blocks, LexicalScope, i);
        if (block->start == site->address &&
            dwarf_haspc(&block->die, from - stepper->program.debuggee->bias) == 0)
            fill_scope(stepper, block);
    }
}

/* A frame can also be met in the middle of its function, on a stack that the program switched to.
 */
static void push_frame(Stepper *stepper, const Site *site, const Stop *stop, Callee callee,
                       guint64 cfa) {
    if (stepper->calls == 0)
        blocks_start(stepper);
    if (stepper->callees->len == MOST_FRAMES) {
        recording_cut(stepper->program.debuggee->recording,
                      "it goes more than " G_STRINGIFY(MOST_FRAMES) " calls deep");
        stop_stepping(stepper);
    }
    StackFrame frame = {.serial = ++stepper->calls, site->function->body.die, .cfa = cfa};
    move_frame(&frame, stop);
    g_array_append_val(stepper->program.frames, frame);
    g_array_append_val(stepper->callees, callee);
    if (site->address != site->function->body.start)
        return;
    fill_scope(stepper, &site->function->body);
    top_frame(stepper)->line = site->function->line;
    record(stepper, "call");
}

/* Makes the frame that has stopped the innermost. Returns whether it is a new one. */
static bool find_frame(Stepper *stepper, const Site *site, const Stop *stop) {
    Debuggee *debuggee = stepper->program.debuggee;
    guint64 cfa = debuggee_cfa(debuggee, stop);
    Callee callee = {site->function, debuggee_word(debuggee, cfa - sizeof(guint64))};
    for (; top_frame(stepper) && top_frame(stepper)->cfa <= cfa; pop_frame(stepper))
        if (top_frame(stepper)->cfa == cfa && top_callee(stepper)->function == site->function)
            return false;
    push_frame(stepper, site, stop, callee, cfa);
    return true;
}

static void reach_site(Stepper *stepper, const Site *site, const Stop *stop) {
    bool is_new = find_frame(stepper, site, stop);
    StackFrame *frame = top_frame(stepper);
    guint64 from = frame->pc;
    move_frame(frame, stop);
    fill_entered_blocks(stepper, site, from);
    if (site->function->has_open_array)
        unset_fill(stepper, stop->registers[REGISTER_SP] - OPEN_ARRAY_FILL, OPEN_ARRAY_FILL);
    bool turned = from >= site->address && from <= site->loop_end;
    if (is_new || (site->line && site->line != frame->line) || turned) {
        frame->line = site->line;
        record(stepper, "line");
        faults_count_visit(stepper, frame);
        check_fault(stepper);
    }
}

static void leave_frame(Stepper *stepper, const Stop *stop) {
    stepper->program.returned = stop;
    record(stepper, "return");
    stepper->program.returned = NULL;
    pop_frame(stepper);
    check_fault(stepper);
}

/* ---- Breakpoints ----------------------------------------------------------------------------- */

static const Site *site_at(const Stepper *stepper, guint64 address) {
    const Site *site = lines_find(&stepper->lines, address);
    return site && site->address == address ? site : NULL;
}

static bool needs_breakpoint(const Stepper *stepper, guint64 address) {
    const Site *site = site_at(stepper, address);
    if (!site || address == stepper->awaited)
        return address == stepper->awaited;
    return !stepper->stretch || site->stretch_start != stepper->stretch->stretch_start ||
           site->loop_end || address == site->function->body.start;
}

static void update_breakpoint(Stepper *stepper, guint64 address) {
    if (needs_breakpoint(stepper, address))
        debuggee_set_breakpoint(stepper->program.debuggee, address);
    else
        debuggee_clear_breakpoint(stepper->program.debuggee, address);
}

static void update_stretch(Stepper *stepper, const Site *site) {
    for (unsigned i = site ? site->stretch_start : 0; site && i < site->stretch_end; i++)
        update_breakpoint(stepper, g_array_index(stepper->lines.sites, Site, i).address);
}

static void move_breakpoints(Stepper *stepper, guint64 pc) {
    const Site *left = stepper->stretch, *here = lines_find(&stepper->lines, pc);
    guint64 awaited = stepper->awaited;
    const Callee *callee = top_callee(stepper);
    bool is_known = here && callee && callee->function == here->function &&
                    (!here->line || here->line == top_frame(stepper)->line);
    stepper->stretch = is_known ? here : NULL;
    stepper->awaited = callee ? callee->return_address : 0;
    update_stretch(stepper, left);
    update_stretch(stepper, stepper->stretch);
    update_breakpoint(stepper, awaited);
    update_breakpoint(stepper, stepper->awaited);
}

/* ---- The tracer ------------------------------------------------------------------------------ */

static void update_heap(Stepper *stepper) {
    if (blocks_update(stepper, top_frame(stepper) ? top_frame(stepper)->line : 0))
        return;
    recording_cut(stepper->program.debuggee->recording, "it allocates too much to follow");
    stop_stepping(stepper);
}

static void on_breakpoint(void *state, const Stop *stop) {
    Stepper *stepper = state;
    guint64 pc = stop->registers[REGISTER_PC];
    update_heap(stepper);
    if (pc == stepper->awaited && stop->registers[REGISTER_SP] >= top_frame(stepper)->cfa)
        leave_frame(stepper, stop);
    const Site *site = site_at(stepper, pc);
    if (site)
        reach_site(stepper, site, stop);
    move_breakpoints(stepper, pc);
}

static void on_signal(void *state, const Stop *stop G_GNUC_UNUSED, int signal) {
    Stepper *stepper = state;
    bool is_fault = signal == SIGSEGV || signal == SIGFPE || signal == SIGILL || signal == SIGBUS ||
                    signal == SIGABRT;
    if (!is_fault)
        return;
    update_heap(stepper);
    come_back_to_line(stepper);
}

static void *begin(Debuggee *debuggee) {
    Stepper *stepper = g_new0(Stepper, 1);
    stepper->program = (Program){.debuggee = debuggee,
                                 g_array_new(false, false, sizeof(StackFrame)),
                                 g_array_new(false, false, sizeof(HeapBlock))};
    stepper->callees = g_array_new(false, false, sizeof(Callee));
    stepper->numbers = g_hash_table_new(NULL, NULL);
    stepper->visits = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    stepper->lines = lines_read(debuggee);
    stepper->values = state_new(&stepper->program, NULL);
    unset_begin(stepper);
    for (unsigned i = 0; i < stepper->lines.sites->len; i++)
        debuggee_set_breakpoint(debuggee, g_array_index(stepper->lines.sites, Site, i).address);
    return stepper;
}

static void end(void *state, int signal G_GNUC_UNUSED) {
    Stepper *stepper = state;
    if (stepper->steps == 0)
        recording_refuse(stepper->program.debuggee->recording, "none of its lines runs");
    state_free(stepper->values);
    unset_end(stepper);
    lines_clear(&stepper->lines);
    g_array_unref(stepper->program.frames);
    g_array_unref(stepper->program.blocks);
    g_array_unref(stepper->callees);
    g_hash_table_unref(stepper->numbers);
    g_hash_table_unref(stepper->visits);
    g_free(stepper);
}

static void *begin_finding_fault(Debuggee *debuggee) {
    Stepper *stepper = begin(debuggee);
    stepper->only_finds_fault = true;
    return stepper;
}

static void end_finding_fault(void *state, int signal) {
    Stepper *stepper = state;
    stepper->needs_second_run = false;
    if (signal && !stepper->ended && top_frame(stepper))
        stepper->program.debuggee->notes = faults_describe_moment(stepper, top_frame(stepper));
    end(stepper, signal);
}

const Tracer tracer_c_fault = {"c-fault", begin_finding_fault, on_breakpoint,
                               NULL,      end_finding_fault,   .first_thread_only = true};
const Tracer tracer_c = {"c", begin, on_breakpoint, on_signal, end, .first_thread_only = true};
