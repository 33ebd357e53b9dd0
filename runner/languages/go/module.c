/* Building a job: one file of code, or a package among the files of a module. `go list` says which
 * files each package has and what it imports, and then the compiler is called for each in turn. */
#include "runner/languages/go/heap.h"

#include <string.h>

extern const char runner_shim_go_statements_go[];

#define STATEMENTS_FILE "runkey-statements.go"

enum { MOST_ERRORS = 10 };

/* What is the same for each package of one build. */
typedef struct {
    Worker *worker;
    const Job *job;
    const char *const *flags;
    bool race;
    const char *tool; /* that prepares the statements, or NULL if they need none */
    Observation *seen;
} ModuleBuild;

void go_remark(Observation *seen, char **found, RemarkKind kind) {
    json_auto_t *place = go_place(found[1], 0);
    Remark remark = {kind, .entry = json_integer_value(json_object_get(place, "statement"))};
    if (!remark.entry) {
        remark.line = number_in(found[2]);
        remark.column = number_in(found[3]);
        remark.file = (char *)json_text(place, "file");
    }
    observation_remark(seen, remark, "%s", found[4]);
}

static bool keeps_calls(const Job *job) {
    return job->snippet.calls_kept && job->snippet.inlining;
}

/* Changes the files, of which the last holds the statements. */
static void prepare_statements(const ModuleBuild *build, const char *const *files) {
    const Job *job = build->job;
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, build->tool, NULL);
    words_add(command, keeps_calls(job) ? "-keep" : "-", NULL);
    words_add_all(command, files);
    g_autoptr(Ending) ending =
        worker_build(build->worker, (Step){job->toolchain, .command = AS_WORDS(command)});
    if (!ending_is_success(ending))
        observation_find(build->seen, OUTCOME_BROKEN, 0, NULL, "its statements cannot be prepared");
}

static char *build_code(const ModuleBuild *build, const char *program) {
    const Job *job = build->job;
    g_autofree char *source = go_probed_source(job);
    g_autofree char *starter = go_starter(job, false);
    if (build->tool) {
        worker_write(build->worker, "snippet.go", source);
        prepare_statements(build, WORDS("snippet.go"));
        g_free(source);
        source = worker_read(build->worker, "snippet.go", NULL);
    }
    Unit unit = {source ? source : "", starter, .flags = build->flags, .race = build->race};
    return go_build(build->worker, job->toolchain, unit, program, build->seen);
}

/* ---- Listing the packages ------------------------------------------------------------------- */

static const char *file_named(const Job *job, const char *name) {
    for (char **file = job->snippet.files; *file; file += 2)
        if (g_str_equal(*file, name))
            return file[1];
    return NULL;
}

/* Unless they are vendored, the requirements are left out: the go command would want to download
 * even those that the package does not use. It would also want a newer Go, if one is named. */
static char *module_file(const Job *job) {
    const char *given = file_named(job, "go.mod");
    if (given && file_named(job, "vendor/modules.txt"))
        return g_strdup(given);
    g_auto(GStrv) path = regex_find("(?m)^\\s*module\\s+(\\S+)", given ? given : "");
    g_auto(GStrv) named = regex_find("(?m)^\\s*go\\s+1\\.(\\d+)", given ? given : "");
    unsigned own = number_in(job->toolchain->version + strlen("1."));
    unsigned version = named ? MIN(number_in(named[1]), own) : given ? 16 : own;
    return g_strdup_printf("module %s\ngo 1.%u\n", path ? path[1] : "runkey.invalid/own", version);
}

static void write_module(Worker *worker, const Job *job) {
    g_autofree char *root = worker_path(worker, MODULE_FOLDER);
    g_mkdir_with_parents(root, 0700);
    worker_empty(worker, root);
    for (char **file = job->snippet.files; *file; file += 2) {
        g_autofree char *name = g_strconcat(MODULE_FOLDER, *file, NULL);
        g_autofree char *path = worker_path(worker, name), *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, 0700);
        worker_write(worker, name, file[1]);
    }
    g_autofree char *module = module_file(job);
    worker_write(worker, MODULE_FOLDER "go.mod", module);
}

/* Each package comes after those that it imports, so the job's own is the last. */
static json_t *list_packages(const ModuleBuild *build) {
    const Toolchain *toolchain = build->job->toolchain;
    const char *folder = build->worker->build_folder;
    g_autofree char *root = g_strconcat("GOROOT=", toolchain_fact(toolchain, "root"), NULL);
    g_autofree char *cache = g_strconcat("GOCACHE=", folder, "/cache", NULL);
    g_autofree char *path = g_strconcat("GOPATH=", folder, "/path", NULL);
    g_autofree char *package = g_strconcat("./", build->job->snippet.package, NULL);
    Step step = {
        toolchain,
        WORDS("/usr/bin/env", "-C", MODULE_FOLDER, toolchain_fact(toolchain, "go"), "list", "-e",
              "-deps", "-buildvcs=false",
              "-json=ImportPath,Name,Dir,Standard,Module,GoFiles,SFiles,EmbedPatterns,Error",
              package),
        .environment = WORDS(root, cache, path, "GOPROXY=off", "GOTOOLCHAIN=local", "GOENV=off",
                             "GOWORK=off", "CGO_ENABLED=0")};
    g_autoptr(Ending) ending = worker_build(build->worker, step);
    g_autofree char *items = regex_substitute("(?m)^\\}\\n\\{", ending->output_text, "},{");
    g_autofree char *array = g_strconcat("[", items, "]", NULL);
    json_auto_t *packages = json_loads(array, 0, NULL);
    if (ending_is_success(ending) && json_array_size(packages) > 0)
        return g_steal_pointer(&packages);
    g_autofree char *words = first_lines(ending->error_text, 3);
    if (!build_was_cut_short(ending, build->seen))
        observation_find(build->seen, OUTCOME_COMPILE_ERROR, 0, NULL, "%s", g_strchomp(words));
    return NULL;
}

static bool refuse_at(const ModuleBuild *build, Outcome outcome, const char *position,
                      const char *words) {
    g_autofree char *root = worker_path(build->worker, MODULE_FOLDER);
    g_autoptr(GString) cause = g_string_new(words);
    g_string_replace(cause, root, "", 0);
    g_autofree char *message = g_strconcat(*position == '/' ? "" : MODULE_FOLDER, position,
                                           *position ? ": " : "", cause->str, NULL);
    g_auto(GStrv) found = regex_find(OWN_PLACE "(.*)", message);
    if (found)
        go_remark(build->seen, found, REMARK_ERROR);
    observation_find(build->seen, outcome, 0, NULL, "%s", found ? found[4] : cause->str);
    return false;
}

static bool can_build(const ModuleBuild *build, const json_t *package) {
    const json_t *error = json_object_get(package, "Error");
    const char *path = json_text_or_empty(package, "ImportPath"),
               *words = json_text_or_empty(error, "Err");
    const char *lacked = json_object_get(package, "EmbedPatterns") ? "//go:embed"
                         : json_object_get(package, "SFiles")      ? "assembly"
                                                                   : NULL;
    g_autofree char *own = NULL;
    if (lacked && !json_object_get(package, "Standard"))
        own = g_strdup_printf("%s uses %s, which is not supported", path, lacked);
    else if (regex_occurs("no required module|cannot find module|GOPROXY|go\\.sum", words))
        own = g_strdup_printf("%s is not in this module, and runkey downloads nothing; "
                              "run `go mod vendor` to copy it into the module",
                              path);
    if (own)
        return refuse_at(build, OUTCOME_UNMEASURED, json_text_or_empty(error, "Pos"), own);
    return !error ||
           refuse_at(build, OUTCOME_COMPILE_ERROR, json_text_or_empty(error, "Pos"), words);
}

/* ---- Compiling them ------------------------------------------------------------------------- */

static bool succeeded(const ModuleBuild *build, const Ending *ending) {
    if (ending_is_success(ending) || build_was_cut_short(ending, build->seen))
        return ending_is_success(ending);
    g_autofree char *messages = g_strconcat(ending->output_text, ending->error_text, NULL);
    g_autofree char *detail = first_lines(messages, MOST_ERRORS);
    g_autoptr(GPtrArray) errors = regex_find_all(OWN_PLACE "(?!" REPORTED ")(.*)", messages);
    for (unsigned i = 0; i < MIN(errors->len, MOST_ERRORS); i++) {
        char **found = errors->pdata[i];
        go_remark(build->seen, found, REMARK_ERROR);
        observation_find(build->seen, OUTCOME_COMPILE_ERROR, 0, detail, "%s", found[4]);
    }
    if (regex_occurs("function main is undeclared|undefined: main\\b", messages))
        observation_find(build->seen, OUTCOME_COMPILE_ERROR, 0, NULL, "it has no function main");
    if (build->seen->outcome != OUTCOME_COMPILE_ERROR)
        observation_blame_compiler(build->seen, 0, detail);
    return false;
}

static void add_file(const ModuleBuild *build, GPtrArray *files, const json_t *package,
                     const char *name, const char *text) {
    const char *folder =
        json_text_or_empty(package, "Dir") + strlen(build->worker->build_folder) + 1;
    g_ptr_array_add(files, g_build_filename(folder, name, NULL));
    if (text)
        worker_write(build->worker, files->pdata[files->len - 1], text);
}

static void add_measuring(const ModuleBuild *build, GPtrArray *files, const json_t *package) {
    g_autofree char *clause =
        g_strconcat("package ", json_text_or_empty(package, "Name"), "\n", NULL);
    Job bare = *build->job;
    bare.snippet.code = clause;
    if (job_has_statements(&bare)) {
        g_autofree char *statements = go_probed_source(&bare);
        add_file(build, files, package, STATEMENTS_FILE, statements);
        prepare_statements(build, AS_WORDS(files));
    }
    g_autofree char *starter =
        go_measuring_file(&bare, json_text_or_empty(package, "Name"), "init");
    add_file(build, files, package, STARTER_FILE, starter);
}

static char *object_of(size_t index) {
    return g_strdup_printf("package-%zu.a", index);
}

/* A program with statements may lack a main, so it is then a package like any other. */
static bool is_program(const ModuleBuild *build, const json_t *package) {
    return g_str_equal(json_text_or_empty(package, "Name"), "main") &&
           !job_has_statements(build->job);
}

static char *compile_package(const ModuleBuild *build, const json_t *package, size_t index,
                             bool own) {
    g_autoptr(GPtrArray) files = words_new(), arguments = words_new();
    const json_t *names = json_object_get(package, "GoFiles");
    for (size_t i = 0; i < json_array_size(names); i++)
        add_file(build, files, package, json_string_value(json_array_get(names, i)), NULL);
    if (own && job_counts_heap(build->job))
        add_measuring(build, files, package);
    g_autofree char *starter = own && build->job->test_count ? go_starter(build->job, false) : NULL;
    if (starter)
        add_file(build, files, package, STARTER_FILE, starter);
    g_auto(GStrv) version = regex_find(
        "\\d+\\.\\d+", json_text_or_empty(json_object_get(package, "Module"), "GoVersion"));
    g_autofree char *language = g_strconcat("-lang=go", version ? version[0] : "1.16", NULL);
    g_autofree char *object = object_of(index);
    words_add(arguments, "-p",
              is_program(build, package) ? "main" : json_text_or_empty(package, "ImportPath"), "-o",
              object, "-pack", "-complete", "-nolocalimports", "-dwarf=false", "-trimpath",
              build->worker->build_folder, language, build->race ? "-race" : NULL, NULL);
    words_add_all(arguments, build->flags);
    words_add_all(arguments, AS_WORDS(files));
    g_autoptr(Ending) ending =
        go_run_tool(build->worker, build->job->toolchain, "compile", arguments);
    return succeeded(build, ending) ? g_strdup(ending->output_text) : NULL;
}

static bool write_config(const ModuleBuild *build, const json_t *packages) {
    g_autoptr(GPtrArray) standard = words_new();
    g_autoptr(GString) own = g_string_new(NULL);
    words_add(standard, job_counts_heap(build->job) || build->job->test_count ? SHIM_PACKAGE : NULL,
              NULL);
    for (size_t i = 0; i < json_array_size(packages); i++) {
        const json_t *package = json_array_get(packages, i);
        g_autofree char *object = object_of(i);
        if (json_object_get(package, "Standard"))
            words_add(standard, json_text_or_empty(package, "ImportPath"), NULL);
        else
            g_string_append_printf(own, "packagefile %s=%s\n",
                                   json_text_or_empty(package, "ImportPath"), object);
    }
    g_autofree char *library =
        go_library(build->worker, build->job->toolchain, standard, build->race);
    if (!library)
        return !observation_find(build->seen, OUTCOME_BROKEN, 0, NULL,
                                 "the standard library cannot be built");
    worker_write(build->worker, "importcfg", g_string_append(own, library)->str);
    return true;
}

/* The measuring starts from the package's last initialiser, so any main that imports it will do. */
static bool link_package(const ModuleBuild *build, const json_t *package, size_t index,
                         const char *program) {
    const Toolchain *toolchain = build->job->toolchain;
    g_autofree char *object = is_program(build, package) ? object_of(index) : g_strdup("main.a");
    if (!is_program(build, package)) {
        g_autofree char *source = g_strdup_printf("package main\nimport _ \"%s\"\nfunc main() {}\n",
                                                  json_text_or_empty(package, "ImportPath"));
        g_autoptr(Ending) compiled = go_compile(
            build->worker, toolchain, (Unit){source, .race = build->race}, "main", object);
        if (!succeeded(build, compiled))
            return false;
    }
    g_autoptr(Ending) linked =
        go_link(build->worker, toolchain, (Unit){.race = build->race}, object, program);
    return succeeded(build, linked);
}

static char *build_module(const ModuleBuild *build, const char *program) {
    write_module(build->worker, build->job);
    json_auto_t *packages = list_packages(build);
    for (size_t i = 0; i < json_array_size(packages); i++)
        if (!can_build(build, json_array_get(packages, i)))
            return NULL;
    if (!packages || !write_config(build, packages))
        return NULL;
    size_t last = json_array_size(packages) - 1;
    g_autofree char *messages = NULL;
    for (size_t i = 0; i <= last; i++) {
        if (json_object_get(json_array_get(packages, i), "Standard"))
            continue;
        g_free(messages);
        if (!(messages = compile_package(build, json_array_get(packages, i), i, i == last)))
            return NULL;
    }
    bool built = !program || link_package(build, json_array_get(packages, last), last, program);
    return built ? g_steal_pointer(&messages) : NULL;
}

static char *build_job(Worker *worker, const Job *job, const char *const *flags, bool race,
                       const char *program, Observation *seen) {
    bool prepared = job_has_statements(job) && (job->snippet.package || keeps_calls(job));
    g_autofree char *tool =
        prepared ? go_own_tool(worker, job->toolchain, "statements", runner_shim_go_statements_go)
                 : NULL;
    ModuleBuild build = {worker, job, flags, race, tool, seen};
    return job->snippet.package ? build_module(&build, program) : build_code(&build, program);
}

/* A compile error is reported for the code as written, without the copies of its functions. */
char *go_build_job(Worker *worker, const Job *job, const char *const *flags, bool race,
                   const char *program, Observation *seen) {
    char *messages = build_job(worker, job, flags, race, program, seen);
    if (seen->outcome != OUTCOME_COMPILE_ERROR || !job_has_statements(job) || !keeps_calls(job))
        return messages;
    Job plain = *job;
    plain.snippet.calls_kept = false;
    g_autoptr(Observation) again = observation_new();
    g_free(build_job(worker, &plain, flags, race, NULL, again));
    if (again->outcome == OUTCOME_COMPILE_ERROR)
        observation_swap(seen, again);
    return messages;
}
