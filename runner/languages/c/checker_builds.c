/* The builds that one job's cross-checks have made, so that none is made twice. Some of them were
 * made ahead of time, by a rehearsal. */
#include "runner/languages/c/checker.h"

#include <stdio.h>

typedef struct {
    char *program;        /* NULL if it could not be made */
    Observation *failure; /* why not */
    char *messages;
} MadeBuild;

struct Rehearsal {
    char *folder;
    GHashTable *builds;
    GPtrArray *trees;
};

static void made_build_free(void *data) {
    MadeBuild *made = data;
    g_free(made->program);
    observation_free(made->failure);
    g_free(made->messages);
    g_free(made);
}

GHashTable *checker_builds_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, made_build_free);
}

Rehearsal *rehearsal_new(Worker *spare, const Job *job, char *symbols, void (*check)(Checker *)) {
    g_autoptr(Observation) unused = observation_new();
    g_autoptr(GString) messages = g_string_new(NULL);
    g_autoptr(GHashTable) none = checker_builds_new();
    Checker checker = {spare,
                       job,
                       .whole = unused,
                       .seen = unused,
                       .builds = checker_builds_new(),
                       .ready = none,
                       .symbols = symbols,
                       .messages = messages,
                       .rehearsing = true};
    check(&checker);
    Rehearsal rehearsal = {spare->build_folder, checker.builds, checker.trees};
    return g_memdup2(&rehearsal, sizeof rehearsal);
}

void rehearsal_free(void *data) {
    Rehearsal *rehearsal = data;
    g_hash_table_unref(rehearsal->builds);
    g_clear_pointer(&rehearsal->trees, g_ptr_array_unref);
    g_free(rehearsal);
}

void checker_adopt(Checker *checker, Rehearsal *rehearsal) {
    if (!rehearsal)
        return;
    if (!checker->trees)
        checker->trees = g_steal_pointer(&rehearsal->trees);
    GHashTableIter each;
    g_hash_table_iter_init(&each, rehearsal->builds);
    for (void *key, *value; g_hash_table_iter_next(&each, &key, &value);) {
        MadeBuild *made = value;
        g_autofree char *name = made->program;
        made->program = name ? g_build_filename(rehearsal->folder, name, NULL) : NULL;
        g_hash_table_iter_steal(&each);
        g_hash_table_insert(checker->ready, key, made);
    }
}

/* Every rewritten copy has the same file name, so its text is part of the key. */
static char *identify(const Checker *checker, Build build) {
    g_autofree char *text = build.source ? worker_read(checker->worker, build.source, NULL) : NULL;
    g_autofree char *command = describe_build(build.toolchain, build.flags, WORDS(build.unit));
    return g_strdup_printf("%s %u %d %d %d\n%s", command, build.shims, build.rigour, build.reversed,
                           build.hosted, text ? text : "");
}

/* Moves a rehearsal's build to where the check would have made it. NULL if there is none. */
static MadeBuild *take_ready(Checker *checker, const char *key, const char *name) {
    MadeBuild *made = g_hash_table_lookup(checker->ready, key);
    g_autofree char *path = worker_path(checker->worker, name), *its_key = NULL;
    if (!made || (made->program && rename(made->program, path) != 0))
        return NULL;
    g_hash_table_steal_extended(checker->ready, key, (void **)&its_key, NULL);
    if (made->program) {
        g_free(made->program);
        made->program = g_strdup(name);
    }
    return made;
}

static MadeBuild *build_now(Checker *checker, Build build) {
    MadeBuild *made = g_new0(MadeBuild, 1);
    made->failure = observation_new();
    if (c_build(checker->worker, checker->job, build, &made->messages, made->failure))
        made->program = g_strdup(build.program);
    else
        c_read_errors(made->messages, made->failure);
    return made;
}

static MadeBuild *make_build(Checker *checker, const char *key, Build build) {
    g_autofree char *name = g_strdup_printf("other-%u", g_hash_table_size(checker->builds));
    build.program = name;
    MadeBuild *made = take_ready(checker, key, name);
    if (!made)
        made = build_now(checker, build);
    if (made->program) {
        g_string_append(checker->messages, made->messages);
        c_read_warnings(checker->job, made->messages, PROOF, checker->whole);
    }
    return made;
}

const char *checker_build(Checker *checker, Build build, Observation *failure) {
    g_autofree char *key = identify(checker, build);
    MadeBuild *made = g_hash_table_lookup(checker->builds, key);
    if (!made) {
        made = make_build(checker, key, build);
        g_hash_table_insert(checker->builds, g_steal_pointer(&key), made);
    }
    const Observation *why = made->failure;
    if (!made->program && failure)
        observation_find(failure, why->outcome, why->line, why->detail, "%s", why->cause);
    return made->program;
}

bool checker_has_built(const Checker *checker, Build build) {
    g_autofree char *key = identify(checker, build);
    return g_hash_table_contains(checker->builds, key);
}
