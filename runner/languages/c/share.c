/* One cross-check build for many C snippets. Most of a sanitized build's time goes to starting the
 * compiler and to linking, so a group's snippets are made one translation unit, in which an
 * environment variable picks the one to run. Such a build never gives a key, nor finds a fault: it
 * clears a snippet, or leaves it to be built alone. */
#include "runner/languages/c/checker.h"
#include "runner/languages/c/rename.h"
#include "runner/shim/c/ledger.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TRIES = 3 };

typedef struct {
    const Job *job;
    char *source; /* NULL if it cannot be renamed, or has failed to compile */
} Member;

typedef struct {
    char *path;     /* NULL if it could not be built */
    char *messages; /* of the compiler */
} SharedBuild;

typedef struct {
    GArray *members;
    GHashTable *builds; /* by compiler and flags */
    GHashTable *header_names;
} Group;

/* ---- Who may share -------------------------------------------------------------------------- */

static const char *obstacle_in(const Job *job) {
    if (c_language(job->toolchain)->is_cpp)
        return "it is C++";
    if (job->snippet.dialect != DIALECT_STANDARD)
        return "it is exam C";
    if (job->snippet.flags && *job->snippet.flags)
        return "it has compiler flags";
    if (job->snippet.files || job->snippet.uses)
        return "it has further files";
    return c_renaming_obstacle(job);
}

bool c_can_share(const Job *job) {
    return !job->quick && !obstacle_in(job);
}

const char *c_why_alone(const Worker *worker, const char *symbols) {
    if (worker->group)
        return c_defines_library_name(symbols) ? "it defines a name that the library has" : NULL;
    const char *obstacle = obstacle_in(worker->job);
    return obstacle ? obstacle : "too few programs were run with it";
}

/* ---- The translation unit ------------------------------------------------------------------- */

/* A sanitizer checks what the real main returns, so that is passed on. */
static const char starter[] =
    "char *getenv(const char *);\n"
    "int atoi(const char *);\n"
    "__attribute__((no_sanitize(\"undefined\")))\n"
    "int main(int count, char **words, char **environment) {\n"
    "    const char *test = getenv(\"" TEST_VARIABLE "\");\n"
    "    const volatile struct member *member = &members[atoi(getenv(\"RUNKEY_MEMBER\"))];\n"
    "    for (int i = 0; member->functions && member->functions[i]; i++)\n"
    "        runkey_functions[i] = member->functions[i];\n"
    "    if (member->statements && member->statements(test ? atoi(test) : 0))\n"
    "        return 0;\n"
    "    return member->main(count, words, environment);\n"
    "}\n";

static void add_table_row(GString *table, const Job *job, unsigned number) {
    g_string_append_printf(table, "[%u] = {", number);
    if (c_has_statements(job))
        g_string_append_printf(table, ".statements = statements" NAME_SUFFIX "%u, ", number);
    if (!c_has_statements(job) || job_tests_with_statements(job) < job->test_count)
        g_string_append_printf(table, ".main = (Start *)main" NAME_SUFFIX "%u, ", number);
    if (job_counts_calls(job))
        g_string_append_printf(table, ".functions = (void *)functions" NAME_SUFFIX "%u", number);
    g_string_append(table, "},\n");
}

/* Every header comes first, since a snippet may include one from within a function. */
static char *joined_source(const Group *group) {
    GString *source = g_string_new(NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, group->header_names);
    for (void *header; g_hash_table_iter_next(&each, &header, NULL);)
        g_string_append_printf(source, "#include <%s>\n", (char *)header);
    g_autoptr(GString) table = g_string_new(NULL);
    for (unsigned i = 0; i < group->members->len; i++) {
        const Member *member = &g_array_index(group->members, Member, i);
        if (!member->source)
            continue;
        g_string_append_printf(source, "#line 1 \"" NAME_SUFFIX "%u\"\n%s", i, member->source);
        add_table_row(table, member->job, i);
    }
    g_string_append_printf(source,
                           "#line 1 \"start\"\n"
                           "typedef int Start();\n"
                           "static const volatile struct member {\n"
                           "    Start *statements, *main;\n"
                           "    void *const *functions;\n"
                           "} members[] = {%s};\n"
                           "void *runkey_functions[%d];\n%s",
                           table->str, LEDGER_ENTRIES + 1, starter);
    return g_string_free(source, false);
}

/* ---- Building ------------------------------------------------------------------------------- */

/* Returns whether any was left out. */
static bool leave_out_faulty(Group *group, const char *messages) {
    g_autoptr(GPtrArray) blamed = regex_find_all(
        "(?m)^(?=.*(?:error:|undefined reference)).*?" NAME_SUFFIX "(\\d+)", messages);
    for (unsigned i = 0; i < blamed->len; i++) {
        unsigned number = number_in(((char **)blamed->pdata[i])[1]);
        if (number < group->members->len)
            g_clear_pointer(&g_array_index(group->members, Member, number).source, g_free);
    }
    return blamed->len > 0;
}

/* Macros can hide a definition from the renaming, and one member's strcpy would then serve all. */
static bool replaces_library(Worker *worker, const Job *job) {
    g_autofree char *symbols = c_read_symbols(worker, job);
    return c_defines_library_name(symbols);
}

/* The job's later builds can read this folder, and these hold the code of the others. */
static void remove_sources(const Worker *worker) {
    const char *const *names = WORDS("group.c", "expanded", "parsed.i", "tree.json", "rewritten.i");
    for (; *names; names++) {
        g_autofree char *path = worker_path(worker, *names);
        remove(path);
    }
}

/* Line numbers are not needed, since no report from this build is read. If gcc merged two equal
 * functions, it would warn of only one. */
static SharedBuild *build_shared(Worker *worker, const Job *job, Build build) {
    Group *group = worker->group;
    g_autofree char *name = g_strdup_printf("shared-%u", g_hash_table_size(group->builds));
    g_autoptr(GPtrArray) flags = words_new();
    words_add_all(flags, build.flags);
    words_add(flags, "-g0", "-Wno-return-type", "-Werror=implicit-function-declaration",
              c_is_clang(build.toolchain) ? "-ferror-limit=0" : "-fno-ipa-icf", NULL);
    bool rewritten = build.source;
    build.program = name;
    build.flags = AS_WORDS(flags);

    SharedBuild *shared = g_new0(SharedBuild, 1);
    for (int try = 0; try < MOST_TRIES && !shared->path; try++) {
        g_autofree char *source = joined_source(group);
        build.source = "group.c";
        worker_write(worker, build.source, source);
        if (rewritten && !(build.source = c_rewrite(worker, job, build)))
            break;
        bool built = c_build(worker, job, build, &shared->messages, NULL);
        if (built ? replaces_library(worker, job) : !leave_out_faulty(group, shared->messages))
            break;
        if (built)
            shared->path = worker_share_file(worker, name);
    }
    remove_sources(worker);
    return shared;
}

static const SharedBuild *shared_build_for(Worker *worker, const Job *job, Build build) {
    Group *group = worker->group;
    g_autofree char *key = describe_build(build.toolchain, build.flags, WORDS(build.source));
    SharedBuild *shared = g_hash_table_lookup(group->builds, key);
    if (!shared) {
        shared = build_shared(worker, job, build);
        g_hash_table_insert(group->builds, g_steal_pointer(&key), shared);
    }
    return shared;
}

/* Whether the compiler gave a warning about that member that could affect its verdict. */
static bool is_suspected(const Job *job, unsigned number, const char *messages) {
    g_autofree char *place = g_strdup_printf("(?m)^" NAME_SUFFIX "%u:", number);
    g_autofree char *own = regex_substitute(place, messages, "snippet.c:");
    g_autoptr(Observation) unused = observation_new();
    return c_read_warnings(job, own, PROOF, unused) || c_read_warnings(job, own, SUSPICION, unused);
}

const char *c_find_shared(Worker *worker, OtherBuild *other) {
    const Group *group = worker->group;
    unsigned number = 0;
    while (number < group->members->len &&
           g_array_index(group->members, Member, number).job != worker->job)
        number++;
    if (number == group->members->len)
        return "it is a changed copy";
    const Member *member = &g_array_index(group->members, Member, number);
    const SharedBuild *shared =
        member->source ? shared_build_for(worker, worker->job, other->build) : NULL;
    if (!shared || !member->source)
        return "it does not work once it is renamed";
    if (!shared->path)
        return "the shared build failed";
    if (is_suspected(worker->job, number, shared->messages))
        return "a compiler warns of it";
    other->path = g_strdup(shared->path);
    other->selector = g_strdup_printf("RUNKEY_MEMBER=%u", number);
    return NULL;
}

/* ---- The group ------------------------------------------------------------------------------ */

static void member_clear(void *member) {
    g_free(((Member *)member)->source);
}

static void shared_build_free(void *data) {
    SharedBuild *shared = data;
    g_free(shared->path);
    g_free(shared->messages);
    g_free(shared);
}

/* Nothing is built until a cross-check asks for it. */
void *c_share(Worker *worker, const Job *const *jobs, size_t count) {
    Group *group = g_new(Group, 1);
    group->members = g_array_new(false, false, sizeof(Member));
    g_array_set_clear_func(group->members, member_clear);
    group->builds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, shared_build_free);
    group->header_names = c_header_names_new();
    for (size_t i = 0; i < count; i++) {
        Member member = {jobs[i], c_renamed_source(worker, jobs[i], i, group->header_names)};
        g_array_append_val(group->members, member);
    }
    return group;
}

void c_unshare(void *data) {
    Group *group = data;
    g_array_unref(group->members);
    g_hash_table_unref(group->builds);
    g_hash_table_unref(group->header_names);
    g_free(group);
}
