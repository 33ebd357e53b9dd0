/* Reading the shim's ledger: the measures, and the evidence behind them. A snippet with a wild
 * pointer could have written anything there, so no count in it is trusted as an index. */
#include "runner/languages/c/probe.h"
#include "runner/languages/c/sanitizers.h"

#include "runner/further.h"
#include "runner/shim/c/ledger.h"

#include <stdlib.h>
#include <string.h>

#define ASAN "-fsanitize=address"

static const Ledger *ledger_in(GBytes *bytes) {
    size_t size;
    const Ledger *ledger = g_bytes_get_data(bytes, &size);
    return size == sizeof(Ledger) && ledger->started ? ledger : NULL;
}

static const Ledger *ledger_of(const Ending *ending) {
    return ledger_in(ending->ledger);
}

static Area area_of(const Job *job, unsigned i, const LedgerEntry *entry, Observation *seen) {
    const char *object = job->snippet.of[i];
    switch (entry->areas) {
    case SEEN_STATIC:
        return AREA_STATIC;
    case SEEN_STACK:
        return AREA_STACK;
    case SEEN_HEAP:
        return AREA_HEAP;
    case 0:
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL, "the run never gets to `// here`");
        break;
    case SEEN_NOWHERE:
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "%s is not in static storage, the live stack or a live block", object);
        break;
    default:
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "%s lies in different areas at different visits to `// here`", object);
    }
    return AREA_NONE;
}

static void read_test(const Execution *run, const Ledger *ledger, Observation *seen) {
    bool exited = !run->ending->breach && !run->ending->signal;
    seen->left_early = exited && !(ledger && (ledger->finished || !test_statements(run->worker)));
    const LedgerEntry *entry = ledger ? ledger->entries : &(LedgerEntry){0};
    Measure measure = {entry->allocs, entry->frees, entry->bytes, .leaks = entry->leaks};
    if (run->job->counted)
        g_array_append_val(seen->measures, measure);
}

void c_read_ledger(const Execution *run, Observation *seen) {
    const Job *job = run->job;
    const Ledger *ledger = ledger_of(run->ending);
    if (job->test_count) {
        read_test(run, ledger, seen);
        return;
    }
    if (ledger && ledger->lacks_main) {
        observation_find(seen, OUTCOME_COMPILE_ERROR, 0, NULL, NO_MAIN);
        return;
    }
    if (ledger && ledger->other_stacks && job->snippet.ask == ASK_DEPTH)
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "it switches between stacks, so what is alive at once cannot be told");
    bool cut_short = !ledger || (job_counts_heap(job) && ledger->finished != job_entries(job));
    if (cut_short) {
        observation_set_answer(seen, "");
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL, "it ended before all was measured");
        return;
    }
    for (unsigned i = 0; i < MAX(job_entries(job), 1); i++) {
        const LedgerEntry *entry = &ledger->entries[i];
        Measure measure = {entry->allocs, entry->frees, entry->bytes,   entry->leaks,
                           entry->calls,  entry->depth, entry->address, .area = AREA_NONE};
        if (job->snippet.ask == ASK_STORAGE)
            measure.area = area_of(job, i, entry, seen);
        g_array_append_val(seen->measures, measure);
    }
    observation_answer_from_measures(seen, job->snippet.ask);
}

/* ---- Evidence ------------------------------------------------------------------------------- */

/* What addr2line says of each address: its function and place, and with -i those around it. */
static GStrv symbolise(Worker *worker, const Executable *executable, const char *options,
                       const GString *addresses) {
    const char *tool = toolchain_fact(executable->toolchain, "addr2line");
    if (!*tool || addresses->len == 0)
        return g_new0(char *, 1);
    Step step = {executable->toolchain, WORDS(tool, options, executable->path),
                 .input = addresses->str};
    g_autoptr(Ending) ending = worker_build(worker, step);
    g_autofree char *text = further_renumber(worker->job, ending->output_text);
    return g_strsplit(g_str_has_prefix(text, "0x") ? text + 2 : text, "\n0x", -1);
}

static void add_frames(GString *report, const char *place) {
    g_autoptr(GPtrArray) frames = regex_find_all("\\n(.+)\\n(\\S+:[1-9]\\d*).*", place);
    for (unsigned i = 0; i < frames->len; i++) {
        char **frame = frames->pdata[i];
        g_string_append_printf(report, "    #0 %s %s\n", frame[1], frame[2]);
    }
}

char *c_name_frames(const Execution *run) {
    const char *errors = run->ending->error_text;
    g_auto(GStrv) pieces =
        regex_split("(?m)^ +#\\d+ 0x\\w+ +\\(.*/other(?:-\\d+)?\\+0x(\\w+)\\).*\\n", errors);
    size_t count = g_strv_length(pieces) / 2;
    g_autoptr(GString) addresses = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(addresses, "%s\n", pieces[2 * i + 1]);
    g_auto(GStrv) places = symbolise(run->worker, run->executable, "-Cafise", addresses);
    if (count == 0 || g_strv_length(places) != count)
        return g_strdup(errors);
    GString *report = g_string_new(*pieces);
    for (size_t i = 0; i < count; i++) {
        add_frames(report, places[i]);
        g_string_append(report, pieces[2 * i + 2]);
    }
    return g_string_free(report, false);
}

/* Threads and processes write their calls in turn, so the ledger's order is not the tree's. */
static void add_callees(const Ledger *ledger, char **places, size_t caller, unsigned level,
                        Observation *seen) {
    for (size_t i = caller; places[i]; i++) {
        if (ledger->calls[i].caller != caller)
            continue;
        g_auto(GStrv) function = regex_find("\\n(.*)", places[i]);
        observation_add_activation(seen, level, function ? function[1] : "?");
        add_callees(ledger, places, i + 1, level + 1, seen);
    }
}

static void read_activations(Worker *worker, const Executable *executable, const Ledger *ledger,
                             Observation *seen) {
    size_t count = MIN(ledger->call_count, LEDGER_CALLS);
    g_autoptr(GString) addresses = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(addresses, "%" G_GINT64_MODIFIER "x\n", ledger->calls[i].function);
    g_auto(GStrv) places = symbolise(worker, executable, "-afse", addresses);
    if (ledger->other_stacks || g_strv_length(places) != count)
        return;
    add_callees(ledger, places, 0, 0, seen);
    seen->more_activations = ledger->call_count > count;
}

/* The innermost caller that is the author's own. Line 0 is code that two lines share. */
static Remark place_of(const LedgerSite *site, GHashTable *numbers, char **places) {
    for (size_t i = 0; i < LEDGER_CALLERS && site->callers[i]; i++) {
        const char *place =
            places[GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &site->callers[i]))];
        g_auto(GStrv) found = regex_find("(?m)^(?:snippet\\.\\w+:(\\d+|\\?)|of-(\\d+):)", place);
        if (found)
            return (Remark){REMARK_ALLOCATION, number_in(found[1]), .entry = number_in(found[2])};
    }
    return (Remark){.kind = REMARK_ALLOCATION};
}

/* The sites on one line are added up. */
static void add_site(Observation *seen, Remark place, const LedgerSite *site, bool at_least) {
    Remark *sum = NULL;
    for (unsigned i = 0; i < seen->remarks->len; i++) {
        Remark *old = &g_array_index(seen->remarks, Remark, i);
        if (!old->text && old->line == place.line && old->entry == place.entry)
            sum = old;
    }
    if (!sum) {
        g_array_append_val(seen->remarks, place);
        sum = &g_array_index(seen->remarks, Remark, seen->remarks->len - 1);
    }
    sum->blocks += site->blocks;
    sum->bytes += site->bytes;
    sum->freed += site->freed;
    sum->at_least = at_least;
}

static size_t count_sites(const Ledger *ledger) {
    return ledger ? MIN(ledger->site_count, LEDGER_SITES) : 0;
}

/* Each address is listed once, and `numbers` says where. */
static void list_callers(const Ledger *ledger, GHashTable *numbers, GString *addresses) {
    for (size_t i = 0; i < count_sites(ledger); i++) {
        const uint64_t *callers = ledger->sites[i].callers;
        for (size_t j = 0; j < LEDGER_CALLERS && callers[j]; j++) {
            if (g_hash_table_contains(numbers, &callers[j]))
                continue;
            g_hash_table_insert(numbers, (void *)&callers[j],
                                GUINT_TO_POINTER(g_hash_table_size(numbers)));
            g_string_append_printf(addresses, "%" G_GINT64_MODIFIER "x\n", callers[j]);
        }
    }
}

void c_place_allocations(Worker *worker, const Executable *executable, GBytes *const *ledgers,
                         Observation *const *seen, size_t count) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GString) addresses = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        list_callers(ledger_in(ledgers[i]), numbers, addresses);
    g_auto(GStrv) places = symbolise(worker, executable, "-afise", addresses);
    if (g_strv_length(places) != g_hash_table_size(numbers))
        return;
    for (size_t i = 0; i < count; i++) {
        const Ledger *ledger = ledger_in(ledgers[i]);
        for (size_t j = 0; j < count_sites(ledger); j++)
            add_site(seen[i], place_of(&ledger->sites[j], numbers, places), &ledger->sites[j],
                     ledger->untraced);
    }
}

/* Builds the job's source another way, and runs that for `read`. Returns NULL if it cannot. */
static Observation *run_rebuilt(Worker *worker, const Job *job, Build build, ExecutionReader read,
                                const char *variable, Observation *seen) {
    if (!c_build(worker, job, build, NULL, seen))
        return NULL;
    Executable rebuilt = c_executable(job, build);
    rebuilt.read = read;
    rebuilt.cross_check = true;
    rebuilt.sanitized = build.flags && g_strv_contains(build.flags, ASAN);
    return execute_again(worker, job, &rebuilt, variable, seen);
}

static void read_with_allocations(const Execution *run, Observation *seen) {
    c_read_ledger(run, seen);
    c_place_allocations(run->worker, run->executable, &run->ending->ledger, &seen, 1);
}

static bool counts_agree(const Observation *a, const Observation *b) {
    for (unsigned i = 0; i < MIN(a->measures->len, b->measures->len); i++) {
        const Measure *x = &g_array_index(a->measures, Measure, i),
                      *y = &g_array_index(b->measures, Measure, i);
        if (x->allocs != y->allocs || x->bytes != y->bytes || x->leaks != y->leaks)
            return false;
    }
    return a->measures->len == b->measures->len;
}

/* An optimiser merges like functions and like calls, and jumps to a call that comes last. Each puts
 * a block on another line, so the lines come from a build without them that has the same counts. */
static void trace_optimised(Worker *worker, const Job *job, Observation *seen) {
    const char *const *gcc = WORDS(DEBUG_INFO, "-fno-optimize-sibling-calls", "-fno-ipa-icf",
                                   "-fno-crossjumping", "-fno-tree-tail-merge");
    const char *const *clang = WORDS(
        DEBUG_INFO, "-fno-optimize-sibling-calls", "-mllvm", "-enable-tail-merge=false", "-mllvm",
        "-simplifycfg-sink-common=false", "-mllvm", "-simplifycfg-hoist-common=false");
    Build build = {job->toolchain, .program = "traced",
                   .flags = c_is_clang(job->toolchain) ? clang : gcc, .shims = c_shims(job)};
    g_autoptr(Observation) run = run_rebuilt(worker, job, build, read_with_allocations, NULL, seen);
    if (run && counts_agree(seen, run)) /* these remarks have no text, and so own nothing */
        g_array_append_vals(seen->remarks, run->remarks->data, run->remarks->len);
}

static void read_lifetimes(const Execution *run, Observation *seen) {
    const Ledger *ledger = ledger_of(run->ending);
    for (unsigned i = 0; ledger && i < job_entries(run->job); i++)
        if (ledger->entries[i].areas & SEEN_DEAD)
            observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                             "%s is not a live object at `// here`", run->job->snippet.of[i]);
}

/* A dead object's address is soon another's. ASan does not use it again, and so can tell. An unset
 * pointer is given a pattern that is no address, and looking that up ends the run. */
static void check_lifetimes(Worker *worker, const Job *job, Observation *seen) {
    const Toolchain *own = job->toolchain;
    Build build = {own->partner && !c_can_sanitize(worker, own, ASAN) ? own->partner : own,
                   .program = "lifetimes",
                   .flags = WORDS("-O0", ASAN, "-ftrivial-auto-var-init=pattern"),
                   .shims = c_shims(job) & ~SHIM_HEAP};
    g_autoptr(Observation) run =
        run_rebuilt(worker, job, build, read_lifetimes,
                    "ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=1:abort_on_error=1:"
                    "allocator_may_return_null=1:symbolize=0",
                    seen);
    if (run && (run->outcome == OUTCOME_UNMEASURED || outcome_is_cut_short(run->outcome)))
        observation_find(seen, run->outcome, 0, NULL, "%s", run->cause);
    else if (!run || (run->signal && !seen->signal))
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "not all of `of` can be shown to be live objects at `// here`");
}

void c_read_evidence(const Execution *run, Observation *seen) {
    const Job *job = run->job;
    c_read_ledger(run, seen);
    const Ledger *ledger = ledger_of(run->ending);
    if (!ledger || run->ending->breach)
        return;
    if (job_counts_calls(job))
        read_activations(run->worker, run->executable, ledger, seen);
    else if (job_counts_heap(job) && !c_is_optimised(job))
        c_place_allocations(run->worker, run->executable, &run->ending->ledger, &seen, 1);
}

void c_complete_probes(Worker *worker, const Job *job, Observation *seen) {
    if (seen->outcome != OUTCOME_OK && seen->outcome != OUTCOME_CRASH)
        return;
    if (job->snippet.ask == ASK_STORAGE)
        check_lifetimes(worker, job, seen);
    else if (job_counts_heap(job) && c_is_optimised(job))
        trace_optimised(worker, job, seen);
}

/* ---- Times ---------------------------------------------------------------------------------- */

static void read_times(const Execution *run, Observation *seen) {
    const Ledger *ledger = ledger_of(run->ending);
    g_array_set_size(seen->measures, ledger ? MIN(ledger->finished, job_entries(run->job)) : 0);
    for (unsigned i = 0; i < seen->measures->len; i++)
        measure_set_times(&g_array_index(seen->measures, Measure, i),
                          ledger->entries[i].nanoseconds, LEDGER_SAMPLES);
}

/* The counter is left out of this build, so that it is not timed too. A statement that cannot be
 * run twice may crash it, and then it and those after it have no time. */
void c_time_statements(Worker *worker, const Job *job, Observation *seen) {
    Build build = {job->toolchain, .program = "timed", .shims = c_bare_shims(job)};
    if (!(build.shims & SHIM_ENTRY))
        return;
    g_autoptr(Observation) run =
        run_rebuilt(worker, job, build, read_times, "RUNKEY_TIMED=1", seen);
    if (run)
        observation_copy_times(seen, run);
}
