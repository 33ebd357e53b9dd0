/* The two tracers of Go. One records steps. Both make a digest of the run's allocations, so that
 * the unoptimised build can be compared with the question's own. The digest is the last note of the
 * recording, and runner/languages/go/trace.c takes it out. */
#include "runner/sandbox/warden/go/go.h"

enum { COMPARED_ALLOCATIONS = 2000, MOST_ALLOCATIONS = 30000 };

typedef struct {
    GoImage *image;
    GoScheduler *scheduler;
    GoSteps steps;
    guint64 start, allocator, panic; /* addresses of the runtime's functions */
    unsigned allocations;
    guint64 digest; /* of the first ones' sizes */
} GoTracer;

static void *begin_counting(Debuggee *debuggee) {
    GoTracer *tracer = g_new(GoTracer, 1);
    GoImage *image = go_image_new(debuggee);
    *tracer = (GoTracer){image, go_scheduler_new(image), .steps.ended = true,
                         .start = debuggee_symbol(debuggee, "runtime.main"),
                         .panic = debuggee_symbol(debuggee, "runtime.fatalpanic")};
    debuggee_set_breakpoint(debuggee, tracer->start);
    return tracer;
}

static void *begin_stepping(Debuggee *debuggee) {
    GoTracer *tracer = begin_counting(debuggee);
    GoSteps *steps = &tracer->steps;
    *steps = (GoSteps){.sites = go_sites_new(tracer->image)};
    steps->memory = go_memory_new(tracer->image, steps->sites);
    debuggee_set_breakpoint(debuggee, tracer->panic);
    return tracer;
}

static void cut(GoTracer *tracer, const char *why) {
    recording_cut(tracer->image->debuggee->recording, why);
    tracer->steps.ended = true;
}

static void start(GoTracer *tracer, const Stop *stop) {
    Debuggee *debuggee = tracer->image->debuggee;
    go_scheduler_fix_hashes(tracer->scheduler);
    go_scheduler_seed(tracer->scheduler, stop, 0);
    debuggee_clear_breakpoint(debuggee, tracer->start);
    Dwarf_Die *allocator =
        go_image_find(tracer->image->functions, debuggee_symbol(debuggee, "runtime.mallocgc"));
    tracer->allocator = go_end_of_prologue(debuggee, allocator);
    debuggee_set_breakpoint(debuggee, tracer->allocator);
}

/* What the runtime allocates for itself depends on timing. Some of that is on a stack that has no
 * goroutine's id, and the rest is of its own types, but for maps and channels. */
static bool is_runtime_allocation(GoTracer *tracer, const Goroutine *goroutine,
                                  guint64 descriptor) {
    Dwarf_Die *type = go_image_find(tracer->image->descriptors, descriptor);
    const char *name = type ? go_die_name(type) : "";
    return !goroutine->id ||
           (g_str_has_prefix(name, "runtime.") &&
            !g_strv_contains((const char *[]){"runtime.hmap", "runtime.hchan", NULL}, name));
}

static void allocate(GoTracer *tracer, Goroutine *goroutine, const Stop *stop) {
    Debuggee *debuggee = tracer->image->debuggee;
    guint64 size = stop->registers[REGISTER_RAX];
    if (!size || is_runtime_allocation(tracer, goroutine, stop->registers[REGISTER_RBX]))
        return;
    if (++tracer->allocations <= COMPARED_ALLOCATIONS)
        tracer->digest += size * size * size + 1;
    go_scheduler_seed(tracer->scheduler, stop, tracer->allocations);
    if (tracer->steps.ended || !goroutine->calls->len)
        return;
    goroutine->allocating =
        (GoAllocation){0, size, stop->registers[REGISTER_RBX], go_steps_line(goroutine)};
    guint64 cfa = debuggee_cfa(debuggee, stop);
    goroutine->allocator_depth = goroutine->stack.high - cfa;
    go_sites_add(tracer->steps.sites, debuggee_word(debuggee, cfa - WORD));
    if (tracer->allocations > MOST_ALLOCATIONS)
        cut(tracer, "it allocates too often");
}

static void arrive(GoTracer *tracer, Goroutine *goroutine, const Stop *stop) {
    GoSite *site = go_sites_find(tracer->steps.sites, stop->registers[REGISTER_PC]);
    if (goroutine->allocating.size &&
        goroutine->allocator_depth == goroutine->stack.high - stop->registers[REGISTER_SP]) {
        goroutine->allocating.address = stop->registers[REGISTER_RAX];
        if (!go_memory_add(tracer->steps.memory, goroutine->allocating))
            cut(tracer, "the collector has reused memory that is shown");
        goroutine->allocating.size = 0;
    }
    if (goroutine != tracer->steps.memory->running)
        go_scheduler_seed(tracer->scheduler, stop, tracer->allocations);
    tracer->steps.memory->running = goroutine;
    if (stop->registers[REGISTER_PC] == tracer->panic)
        go_steps_panic(&tracer->steps, stop);
    else if (site && goroutine->id)
        go_steps_arrive(&tracer->steps, site, stop);
}

static void on_breakpoint(void *state, const Stop *stop) {
    GoTracer *tracer = state;
    Debuggee *debuggee = tracer->image->debuggee;
    guint64 pc = stop->registers[REGISTER_PC];
    Goroutine *goroutine = go_scheduler_running(tracer->scheduler, stop);
    if (pc == tracer->start)
        start(tracer, stop);
    else if (pc == tracer->allocator)
        allocate(tracer, goroutine, stop);
    else if (tracer->steps.ended)
        debuggee_clear_breakpoint(debuggee, pc);
    else
        arrive(tracer, goroutine, stop);
    if (tracer->steps.ended && tracer->allocations >= COMPARED_ALLOCATIONS)
        debuggee_release(debuggee);
}

static void end(void *state, int signal G_GNUC_UNUSED) {
    GoTracer *tracer = state;
    g_autofree char *digest = g_strdup_printf("allocations %" G_GUINT64_FORMAT, tracer->digest);
    recording_note(tracer->image->debuggee->recording, digest);
    if (tracer->steps.memory) {
        go_memory_free(tracer->steps.memory);
        go_sites_free(tracer->steps.sites);
    }
    go_scheduler_free(tracer->scheduler);
    go_image_free(tracer->image);
    g_free(tracer);
}

const Tracer tracer_go = {"go", begin_stepping, on_breakpoint, .end = end};
const Tracer tracer_go_allocations = {"go-allocations", begin_counting, on_breakpoint, .end = end};
