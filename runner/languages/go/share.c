/* One link for many Go snippets. Linking takes several times as long as compiling, so each snippet
 * is compiled as a package of its own, and one program starts whichever its first argument names.
 *
 * Two things differ from a program built alone: the package's path is not "main", and the other
 * packages' initialisers run too. So a snippet shares only if it has no way to see its path, and
 * no initialiser that could do anything. A shared run that fails is made again alone. */
#include "runner/languages/go/heap.h"

#include <string.h>

/* These show a type's name, but its package's path only within a generic type's arguments. */
#define HARMLESS_IMPORT                                                                            \
    "\\A(bufio|bytes|errors|fmt|io|math|math/bits|os|sort|strconv|strings|sync|sync/atomic|"       \
    "unicode|unicode/utf8|unsafe)\\z"

/* In the compiler's listing, an init that does more than return, on x86-64 or arm64. */
#define ACTIVE_INITIALISER                                                                         \
    "(?m)^" SHARED_PACKAGE "\\d+\\.init\\S* STEXT (?!(nosplit )?size=(1|16) )"

static const char *const unshareable[] = {
    "\\b(func|type)\\s+\\w+\\s*\\[\\s*\\w+[\\s,]", /* a generic declaration */
    "\\btype\\s*\\(",                              /* which a group could hide */
    "\\batomic\\s*\\.\\s*Pointer\\b",
    "\\bos\\s*\\.(?!(Exit|Stdin|Stdout|Stderr)\\b)",
    "\\b(uintptr|print|println)\\b", /* these can show an address */
    "\\brecover\\b",                 /* a panic's message can hold a package's path */
};

static bool has_harmless_imports(const char *code, const char *skeleton) {
    g_autoptr(GPtrArray) imports = words_new();
    go_add_imports(imports, code);
    for (unsigned i = 0; i < imports->len; i++)
        if (!regex_occurs(HARMLESS_IMPORT, imports->pdata[i]))
            return false;
    /* Under another name, a package would slip past the patterns above. */
    return !regex_occurs(
        "(?s)\\A((?!\\b(func|var|const|type)\\b).)*?[^\\s(;\"`](?<!import)\\s*[\"`]", skeleton);
}

bool go_can_share(const Job *job) {
    if (job->snippet.ask == ASK_ESCAPES || job->timed || job->snippet.package ||
        (job->snippet.calls_kept && job_entries(job)))
        return false;
    g_autofree char *source = go_probed_source(job);
    g_autofree char *skeleton = source_skeleton(source);
    for (size_t i = 0; i < G_N_ELEMENTS(unshareable); i++)
        if (regex_occurs(unshareable[i], skeleton))
            return false;
    return regex_occurs("\\A\\s*package\\s+main\\b", skeleton) &&
           !regex_occurs("//go:(?!noinline\\b)|%[-+# \\d]*p|\\bRunkey", source) &&
           has_harmless_imports(source, skeleton);
}

typedef struct {
    Worker *worker;
    const Toolchain *toolchain;
    GString *config, *imports, *cases;
    GHashTable *members;
    unsigned count;
} Link;

/* Compiles one more package. Returns whether it can be shared. */
static bool add_package(Link *link, const Job *job, const char *const *flags, char name[16]) {
    g_snprintf(name, 16, SHARED_PACKAGE "%u", link->count++);
    g_autofree char *source = go_probed_source(job);
    g_autofree char *starter = go_starter(job, true);
    g_autofree char *object = g_strconcat(name, ".a", NULL);
    g_autoptr(Ending) ending = go_compile(link->worker, link->toolchain,
                                          (Unit){source, starter, .flags = flags}, name, object);
    if (!ending_is_success(ending) || regex_occurs(ACTIVE_INITIALISER, ending->output_text)) {
        *name = '\0';
        return false;
    }
    g_string_append_printf(link->config, "packagefile %s=%s\n", name, object);
    g_string_append_printf(link->imports, "import %s \"%s\"\n", name, name);
    g_string_append_printf(link->cases, "case \"%s\": %s.RunkeyStart()\n", name, name);
    return true;
}

/* `given` is the job as it will be looked up. */
static void add_job(Link *link, const Job *job, const Job *given) {
    g_autoptr(GPtrArray) flags = go_flags(job);
    words_add(flags, "-S", NULL);
    if (go_needs_log(job))
        go_add_log_flag(link->worker, flags);
    Shared names = {0};
    bool added = add_package(link, job, AS_WORDS(flags), names.own);
    g_autofree char *log = go_take_log(link->worker);
    if (!added)
        return;
    g_autoptr(GPtrArray) other_flags = go_other_flags(job);
    if (!job->quick && job_is_behavioural(job))
        add_package(link, job, AS_WORDS(other_flags), names.other);

    Shared *shared = g_malloc(sizeof names + strlen(log) + 1);
    *shared = names;
    g_snprintf(shared->path, sizeof shared->path, "%s/shared", link->worker->group_folder);
    memcpy(shared->escapes, log, strlen(log) + 1);
    g_hash_table_insert(link->members, (void *)given, shared);
}

static bool finish(Link *link) {
    g_autofree char *source = g_strdup_printf(
        "package main\nimport \"os\"\n%sfunc main() {\nswitch os.Args[1] {\n%s}\n}\n",
        link->imports->str, link->cases->str);
    worker_write(link->worker, "importcfg", link->config->str);
    g_autoptr(Ending) compiled = go_compile(link->worker, link->toolchain,
                                            (Unit){source, .flags = WORDS("-l")}, "main", "main.a");
    if (!ending_is_success(compiled))
        return false;
    g_autoptr(Ending) linked =
        go_link(link->worker, link->toolchain, (Unit){0}, "main.a", "shared");
    if (ending_is_success(linked))
        g_free(worker_share_file(link->worker, "shared"));
    return ending_is_success(linked);
}

/* The code that is compiled, or NULL. Tests may have what rules out sharing, too. With `unsafe`, an
 * answer could read the others in the program. */
static char *code_to_share(Worker *worker, Job job) {
    if (!job.test_count)
        return g_strdup(job.snippet.code);
    g_autoptr(Observation) unused = observation_new();
    g_autofree char *source = job.snippet.code = go_tested_source(worker, &job, unused);
    bool shares = source && go_can_share(&job) && !strstr(source, "\"unsafe\"");
    return shares ? g_steal_pointer(&source) : NULL;
}

void *go_share(Worker *worker, const Job *const *jobs, size_t count) {
    g_autoptr(GPtrArray) packages = words_new(), codes = g_ptr_array_new_with_free_func(g_free);
    words_add(packages, "os", NULL);
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(codes, code_to_share(worker, *jobs[i]));
        if (codes->pdata[i])
            go_add_imports(packages, codes->pdata[i]);
        if (job_counts_heap(jobs[i]) || jobs[i]->test_count)
            words_add(packages, SHIM_PACKAGE, NULL);
    }
    g_autofree char *library = go_library(worker, jobs[0]->toolchain, packages, false);
    if (!library)
        return NULL;
    g_autoptr(GHashTable) members = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GString) config = g_string_new(library), imports = g_string_new(NULL),
                       cases = g_string_new(NULL);
    Link link = {worker, jobs[0]->toolchain, config, imports, cases, members, 0};
    worker_write(worker, "importcfg", library);
    for (size_t i = 0; i < count; i++) {
        Job job = *jobs[i];
        if ((job.snippet.code = codes->pdata[i]))
            add_job(&link, &job, jobs[i]);
    }
    return g_hash_table_size(members) > 0 && finish(&link) ? g_steal_pointer(&members) : NULL;
}
