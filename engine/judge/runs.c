/* Gets each trial its observation: from the cache where it can, and otherwise from one batch of
 * runs, in which identical jobs run once. */
#include "engine/judge/private.h"

#include "runner/trace/trace.h"

/* How much finished work an interrupt can lose. */
enum { SAVING_INTERVAL = G_USEC_PER_SEC };
enum { MOST_REMEMBERED_BYTES = 64 << 20 };

/* One job, and the trials that wait for it. */
typedef struct {
    Job job;
    char *digest;
    GPtrArray *trials;
} Need;

typedef struct {
    Judge *judge;
    GPtrArray *needs;  /* those still to run */
    GHashTable *fresh; /* for the cache */
    Cache *bypassed;   /* the cache that --no-cache takes no answer from, or NULL */
    gint64 saved_at;
    size_t done;
    bool of_solvers;
} Runs;

static void need_free(void *data) {
    Need *need = data;
    g_free(need->digest);
    g_ptr_array_unref(need->trials);
    g_free(need);
}

static const char *compiler_of(const Judge *judge, const Trial *trial) {
    if (trial->program->toolchain || !trial->compiler)
        return trial->program->toolchain;
    const char *language = runner_language_of_compiler(judge->runner, trial->compiler);
    return g_strcmp0(language, trial->program->language) == 0 ? trial->compiler : NULL;
}

static bool find_toolchain(Judge *judge, Trial *trial, GError **error) {
    const char *language = trial->program->language;
    trial->compiler = compiler_of(judge, trial);
    if (!(trial->toolchain = runner_toolchain(judge->runner, language, trial->compiler, error)))
        return false;
    trial->toolchain_name = g_strdup(toolchain_name(trial->toolchain));
    for (Ask ask = 0; ask < ASK_COUNT; ask++)
        trial->observable |= (unsigned)judge_answers(judge, language, ask) << ask;
    return true;
}

static Job job_of(const Judge *judge, const Trial *trial, bool quick) {
    Job job = {
        .toolchain = trial->toolchain,
        .snippet = trial->program->snippet,
        .quick = trial->quick || (quick && !trial->about_outcome),
        .patient = trial->patient,
        .timed = judge->settings.timed && trial->program->snippet.of &&
                 trial_ask(trial)->family == FAMILY_HEAP,
    };
    if (trial->traced)
        job = (Job){job.toolchain, job.snippet, .traced = true, .key_outcome = trial->key_outcome};
    if (trial->code)
        job.snippet.code = trial->code;
    if (trial->tests) {
        job.tests = (const TestRun *)trial->tests->data;
        job.test_count = trial->tests->len;
        job.counted = trial->counted;
        job.keeps_main = trial->keeps_main;
        job.rows = trial->rows;
    }
    return job;
}

static void add_need(GPtrArray *needs, GHashTable *by_digest, Job job, Trial *trial) {
    g_autofree char *digest = job_digest(&job);
    Need *need = g_hash_table_lookup(by_digest, digest);
    if (!need) {
        need = g_new(Need, 1);
        *need = (Need){job, g_steal_pointer(&digest), g_ptr_array_new()};
        g_hash_table_insert(by_digest, need->digest, need);
        g_ptr_array_add(needs, need);
    }
    g_ptr_array_add(need->trials, trial);
}

static bool list_needs(Judge *judge, const GPtrArray *trials, bool quick, GPtrArray *needs,
                       GError **error) {
    g_autoptr(GHashTable) by_digest = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < trials->len; i++) {
        Trial *trial = trials->pdata[i];
        const char *requirement = trial->program->requires;
        if (!find_toolchain(judge, trial, error))
            return false;
        if (requirement && !requirement_is_met(requirement, toolchain_version(trial->toolchain)))
            trial_skip(trial);
        else
            add_need(needs, by_digest, job_of(judge, trial, quick), trial);
    }
    return true;
}

/* Gives each waiting trial an observation of its own. False if the bytes are damaged. */
static bool satisfy(const Need *need, GBytes *packed, bool cached) {
    for (unsigned i = 0; i < need->trials->len; i++) {
        Trial *trial = need->trials->pdata[i];
        if (!(trial->seen = observation_unpack(packed)))
            return false;
        trial->cached = cached;
        if (!trial->traced)
            trial_conclude(trial);
    }
    return true;
}

static GBytes *look_up(Cache *cache, Job job, bool quick) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    job.quick = quick;
    g_ptr_array_add(keys, job_digest(&job));
    g_autoptr(GPtrArray) found = cache_get(cache, keys);
    return g_steal_pointer(&found->pdata[0]);
}

static bool outcome_is_fault(Outcome outcome) {
    return outcome != OUTCOME_OK;
}

/* Whether the job, or any of its tests, had such an outcome. */
static bool any_outcome(const Observation *seen, bool (*is_such)(Outcome)) {
    for (unsigned i = 0; seen->tests && i < seen->tests->len; i++)
        if (any_outcome(seen->tests->pdata[i], is_such))
            return true;
    return is_such(seen->outcome);
}

static bool went_well(GBytes *packed) {
    g_autoptr(Observation) seen = observation_unpack(packed);
    return seen && !any_outcome(seen, outcome_is_fault);
}

/* A cross-checked run that found no fault has the answer that a quick one would. Never the
 * reverse. */
static bool recall(Cache *cache, const Need *need) {
    g_autoptr(GBytes) checked = look_up(cache, need->job, false);
    if (checked && (!need->job.quick || went_well(checked)))
        return satisfy(need, checked, true);
    g_autoptr(GBytes) quick = need->job.quick ? look_up(cache, need->job, true) : NULL;
    return quick && satisfy(need, quick, true);
}

static void save(Runs *runs) {
    if (runs->judge->cache)
        cache_put(runs->judge->cache, runs->fresh);
    g_hash_table_remove_all(runs->fresh);
    runs->saved_at = g_get_monotonic_time();
}

static bool contradicts(const Observation *fresh, const Observation *kept) {
    for (unsigned i = 0; fresh->tests && kept->tests && i < fresh->tests->len; i++)
        if (i >= kept->tests->len || contradicts(fresh->tests->pdata[i], kept->tests->pdata[i]))
            return true;
    return kept->outcome != fresh->outcome ||
           (kept->outcome == OUTCOME_OK && !g_bytes_equal(kept->answer, fresh->answer));
}

/* Verdicts in the cache may rest on a stale run, and nothing says which, so all of it goes. */
static void drop_if_stale(Cache *cache, const Need *need, const Observation *fresh) {
    g_autoptr(GBytes) packed = look_up(cache, need->job, need->job.quick);
    g_autoptr(Observation) kept = packed ? observation_unpack(packed) : NULL;
    if (kept && !any_outcome(fresh, outcome_is_cut_short) && contradicts(fresh, kept))
        cache_clear(cache);
}

/* A recorder may have failed because of the machine, so only a recording with steps is kept. A
 * program that never ends is always stopped, but a full recording of it is the same each time. */
static bool is_worth_keeping(const Job *job, const Observation *seen) {
    if (!job->traced)
        return !any_outcome(seen, outcome_is_cut_short) && !job->timed;
    if (job->key_outcome == OUTCOME_TIMEOUT && seen->outcome == OUTCOME_LIMIT)
        return trace_recording_has(seen->recording, "cut");
    return trace_recording_has(seen->recording, "line") && !outcome_is_cut_short(seen->outcome);
}

static void remember(Judge *judge, const Need *need, GBytes *packed) {
    if ((judge->solver_bytes += g_bytes_get_size(packed)) > MOST_REMEMBERED_BYTES) {
        g_hash_table_remove_all(judge->solver_runs);
        judge->solver_bytes = 0;
    }
    g_hash_table_replace(judge->solver_runs, g_strdup(need->digest), g_bytes_ref(packed));
}

static void observe(size_t job, Observation *taken, void *data) {
    Runs *runs = data;
    const Need *need = runs->needs->pdata[job];
    g_autoptr(Observation) observation = taken;
    g_autoptr(GBytes) packed = observation_pack(observation);
    if (!satisfy(need, packed, false))
        g_assert_not_reached();
    if (runs->bypassed && !need->job.traced)
        drop_if_stale(runs->bypassed, need, observation);
    if (runs->of_solvers && is_worth_keeping(&need->job, observation))
        remember(runs->judge, need, packed);
    if (is_worth_keeping(&need->job, observation))
        g_hash_table_replace(runs->fresh, g_strdup(need->digest), g_steal_pointer(&packed));
    if (g_get_monotonic_time() - runs->saved_at > SAVING_INTERVAL)
        save(runs);
    judge_report_progress(runs->judge, ++runs->done, runs->needs->len);
}

static bool run(Judge *judge, GPtrArray *needs, bool of_solvers, GError **error) {
    g_autoptr(GHashTable) fresh = cache_batch_new();
    g_autofree Job *jobs = g_new(Job, needs->len);
    for (unsigned i = 0; i < needs->len; i++)
        jobs[i] = ((const Need *)needs->pdata[i])->job;

    const char *folder = judge->settings.cache_folder;
    g_autoptr(Cache) bypassed =
        judge->cache || !folder ? NULL : cache_open(folder, G_MAXINT64, NULL);
    Runs runs = {judge, .needs = needs, .fresh = fresh, .bypassed = bypassed,
                 .of_solvers = of_solvers};
    judge_report_progress(judge, 0, needs->len);
    bool ran = runner_run(judge->runner, jobs, needs->len, observe, &runs, error);
    if (!ran)
        judge_report_progress(judge, needs->len, needs->len);
    save(&runs);
    return ran;
}

static bool try_all(Judge *judge, const GPtrArray *trials, bool quick, bool of_solvers,
                    GError **error) {
    if (g_atomic_int_get(&judge->cancelled)) {
        g_set_error_literal(error, RUNNER_ERROR, RUNNER_ERROR_CANCELLED, "cancelled");
        return false;
    }
    g_autoptr(GPtrArray) needs = g_ptr_array_new_with_free_func(need_free);
    if (!list_needs(judge, trials, quick, needs, error))
        return false;
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (unsigned i = 0; i < needs->len; i++) {
        Need *need = needs->pdata[i];
        GBytes *recent = of_solvers ? g_hash_table_lookup(judge->solver_runs, need->digest) : NULL;
        if (recent)
            satisfy(need, recent, false);
        else if (!judge->cache || need->job.timed || !recall(judge->cache, need))
            g_ptr_array_add(missing, need);
    }
    return missing->len == 0 || run(judge, missing, of_solvers, error);
}

bool judge_try(Judge *judge, const GPtrArray *trials, GError **error) {
    return try_all(judge, trials, judge->settings.quick, false, error);
}

bool judge_try_solvers(Judge *judge, const GPtrArray *trials, bool quick, GError **error) {
    return try_all(judge, trials, quick || judge->settings.quick, true, error);
}
