/* Runs shim/python/seeds.py once for each hash seed. */
#include "runner/languages/python_repeats.h"

#include "runner/further.h"
#include "runner/languages/language.h"

#include <stdio.h>

extern const char runner_shim_python_seeds_py[], runner_shim_python_sitecustomize_py[];

#define COMPILED "runkey.compiled" /* as seeds.py has it */

enum { FAKES = 2 };

typedef struct {
    char *output;   /* in hexadecimal */
    unsigned seeds; /* under which the job printed that */
} JobRepeats;

static void job_repeats_free(void *made) {
    g_free(((JobRepeats *)made)->output);
    g_free(made);
}

void shared_repeats_free(void *shared) {
    g_hash_table_unref(((SharedRepeats *)shared)->repeats);
    g_free(shared);
}

static void lay_out(Worker *worker, const Job *job, const char *name) {
    g_autofree char *folder = worker_path(worker, name);
    g_autofree char *script = g_build_filename(name, "snippet.py", NULL);
    g_mkdir_with_parents(folder, 0700);
    further_write(worker, job, folder);
    worker_write(worker, script, job->snippet.code);
    g_autofree char *input = g_build_filename(name, "runkey.input", NULL);
    if (job->snippet.input)
        worker_write(worker, input, job->snippet.input);
}

/* seeds.py is imported, since Python keeps compiled code only for a module. */
static GPtrArray *seeds_command(const Worker *worker, const Toolchain *toolchain, const char *mode,
                                const GPtrArray *names) {
    const char *start =
        "import sys; sys.path[0] = sys.argv[1]; import runkey_seeds as it; it.main()";
    GPtrArray *command = words_new();
    words_add(command, toolchain_fact(toolchain, "interpreter"),
              g_str_equal(mode, "compile") ? "-sSc" : "-sSBc", start, worker->build_folder, mode,
              NULL);
    words_add_all(command, AS_WORDS(names));
    return command;
}

/* Returns a match for each line that seeds.py printed. The first seeds run on fake machines. Chance
 * calls for twice as many repeats as seeds do. */
static GPtrArray *run_seed(Worker *worker, const Toolchain *toolchain, unsigned seed,
                           const GPtrArray *names, unsigned *effects) {
    g_autofree char *variable = g_strdup_printf("PYTHONHASHSEED=%u", seed);
    g_autoptr(GPtrArray) command =
        seeds_command(worker, toolchain, *effects & EFFECT_CHANCE ? "twice" : "once", names);
    g_autoptr(GPtrArray) readable = words_new();
    words_add(readable, worker->build_folder, NULL);
    words_add_all(readable, (const char *const *)toolchain->readable);
    Launch launch = {
        command->pdata[0],  AS_WORDS(command),        WORDS(variable, "PYTHONUTF8=1", "TZ=UTC"),
        worker->run_folder, AS_WORDS(readable),       .limits = default_limits,
        .ledger = true,     .watched = seed <= FAKES, .fake = seed <= FAKES ? seed : 0};
    launch.limits.milliseconds = largest_limits.milliseconds;
    launch.limits.output_kib = largest_limits.output_kib;
    worker_empty(worker, worker->run_folder);
    g_autoptr(Ending) ending = worker_launch(worker, &launch);
    *effects |= ending->effects;
    bool whole = ending_is_success(ending) && !ending->refused;
    return regex_find_all("(?m)^(\\d+) (\\w+) ([0-9a-f]*+)$", whole ? ending->output_text : "");
}

/* Keeps the jobs that have printed the same so far, and names those that need another seed. */
static void take_lines(SharedRepeats *shared, const Job *const *jobs, size_t count,
                       const GPtrArray *lines, unsigned seed, GPtrArray *names) {
    g_ptr_array_set_size(names, 0);
    for (unsigned i = 0; i < lines->len; i++) {
        char **line = lines->pdata[i];
        const Job *job = number_in(line[1]) < count ? jobs[number_in(line[1])] : NULL;
        JobRepeats *made = g_hash_table_lookup(shared->repeats, job);
        if (job && !made && seed == 1) {
            made = g_new0(JobRepeats, 1);
            made->output = g_strdup(line[3]);
            g_hash_table_insert(shared->repeats, (void *)job, made);
        }
        if (!made || made->seeds != seed - 1 || !g_str_equal(made->output, line[3]))
            continue;
        made->seeds = seed;
        if (g_str_equal(line[2], "hashes"))
            words_add(names, line[1], NULL);
    }
}

/* This step may write to the build folder, so it runs no snippet. If it fails, each seed compiles
 * for itself. */
static void compile_once(Worker *worker, const Toolchain *toolchain, const GPtrArray *names) {
    g_autoptr(GPtrArray) command = seeds_command(worker, toolchain, "compile", names);
    ending_free(worker_build(worker, (Step){.toolchain = toolchain, .command = AS_WORDS(command)}));
}

SharedRepeats *shared_repeats_run(Worker *worker, const Job *const *jobs, size_t count,
                                  unsigned seeds) {
    SharedRepeats *shared = g_new0(SharedRepeats, 1);
    shared->repeats = g_hash_table_new_full(NULL, NULL, NULL, job_repeats_free);
    g_autoptr(GPtrArray) names = words_new();
    worker_write(worker, "runkey_seeds.py", runner_shim_python_seeds_py);
    worker_write(worker, "sitecustomize.py", runner_shim_python_sitecustomize_py);
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(names, g_strdup_printf("%zu", i));
        lay_out(worker, jobs[i], names->pdata[i]);
    }
    for (unsigned seed = 1; seed <= seeds && names->len > 0; seed++) {
        if (seed == 2)
            compile_once(worker, jobs[0]->toolchain, names);
        g_autoptr(GPtrArray) lines =
            run_seed(worker, jobs[0]->toolchain, seed, names, &shared->effects);
        take_lines(shared, jobs, count, lines, seed, names);
    }
    g_autofree char *compiled = worker_path(worker, COMPILED);
    remove(compiled); /* or a test could read the other tests from it */
    return shared;
}

bool shared_repeats_confirm(const SharedRepeats *shared, const Job *job, unsigned seeds,
                            const Observation *seen) {
    const JobRepeats *made = shared ? g_hash_table_lookup(shared->repeats, job) : NULL;
    if (!made || made->seeds < seeds)
        return false;
    size_t size;
    const guchar *output = g_bytes_get_data(seen->output, &size);
    g_autoptr(GString) own = g_string_new(NULL);
    for (size_t i = 0; i < size; i++)
        g_string_append_printf(own, "%02x", output[i]);
    return g_str_equal(own->str, made->output);
}
