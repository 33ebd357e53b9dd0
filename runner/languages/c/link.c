/* Linking without the compiler's driver, against stubs of the shared libraries.
 *
 * For each set of sanitizers, the driver says once how it would call the linker, and a trial of
 * that command shows which libraries it opens. That is kept as a plan. If there can be no plan, or
 * a link fails, the caller has the driver link the program as usual. */
#include "runner/languages/c/link.h"

#include "runner/json.h"

#include <elf.h>
#include <stdio.h>
#include <string.h>

#define INPUTS "/dev/null"
#define OUTPUT "runkey-output"

static bool has_word(const GPtrArray *words, const char *word) {
    return g_ptr_array_find_with_equal_func((GPtrArray *)words, word, g_str_equal, NULL);
}

/* ---- Making the plan ------------------------------------------------------------------------ */

static GStrv drivers_command(Worker *worker, const Toolchain *toolchain, const GPtrArray *flags) {
    g_autoptr(GPtrArray) question = words_new();
    words_add(question, toolchain->command, "-###", INPUTS, "-o", OUTPUT, "-lm",
              c_is_clang(toolchain) ? NULL : "-fno-use-linker-plugin", NULL);
    words_add_all(question, AS_WORDS(flags));
    g_autofree char *answer = NULL;
    run_compiler(worker, toolchain, question, &answer, NULL);
    g_auto(GStrv) line = regex_find("(?m)^ .* \"?" OUTPUT "\\b.*", answer);
    GStrv words = NULL;
    if (line && g_shell_parse_argv(line[0], NULL, &words, NULL) &&
        g_str_has_suffix(*words, "/collect2")) {
        g_free(*words);
        *words = g_strdup(toolchain_fact(toolchain, "linker"));
    }
    return words;
}

/* Each library in the linker's trace that the command does not name, once. Those that the trial
 * loads, with no code of its own, are loaded by every program. */
static json_t *list_libraries(const char *trace, const GPtrArray *command, const char *trial) {
    g_autoptr(GPtrArray) loaded = c_dynamic_names(trial, DT_NEEDED), listed = words_new();
    json_t *libraries = json_array();
    g_auto(GStrv) paths = g_strsplit(trace, "\n", -1);
    for (char **path = paths; *path; path++) {
        g_autoptr(GPtrArray) names = c_dynamic_names(*path, DT_SONAME);
        const char *name = names->len ? names->pdata[0] : *path;
        bool is_archive = g_str_has_suffix(*path, ".a") && !has_word(command, *path);
        if (!(is_archive || names->len) || has_word(listed, name))
            continue;
        words_add(listed, name, NULL);
        json_array_append_new(libraries, json_pack("{sssbsb}", "path", *path, "archive", is_archive,
                                                   "always", has_word(loaded, name)));
    }
    return libraries;
}

static json_t *make_plan(Worker *worker, const Toolchain *toolchain, const GPtrArray *flags) {
    g_auto(GStrv) words = drivers_command(worker, toolchain, flags);
    if (!words || !g_path_is_absolute(*words))
        return NULL;
    g_autoptr(GPtrArray) trial = words_new(), command = words_new();
    for (char **word = words; *word; word++) {
        words_add(trial, *word, NULL);
        words_add(command, regex_occurs("\\A-[lL].", *word) ? NULL : *word, NULL);
    }
    words_add(trial, "--trace", "--unresolved-symbols=ignore-all", NULL);
    g_autoptr(Ending) ending = worker_build(worker, (Step){toolchain, .command = AS_WORDS(trial)});
    if (!ending_is_success(ending) || !has_word(command, INPUTS))
        return NULL;
    g_autofree char *program = worker_path(worker, OUTPUT);
    g_autofree char *lines = g_strjoinv("\n", (char **)AS_WORDS(command));
    return json_pack("{ssso}", "command", lines, "libraries",
                     list_libraries(ending->output_text, command, program));
}

static void add_link_flags(GPtrArray *flags, const char *const *all) {
    for (; all && *all; all++)
        if (g_str_has_prefix(*all, "-fsanitize") || g_str_equal(*all, "-pthread"))
            words_add(flags, *all, NULL);
}

static json_t *plan_for(Worker *worker, const Job *job, Build build) {
    g_autoptr(GPtrArray) flags = words_new();
    add_link_flags(flags, (const char *const *)job->snippet.flags);
    /* With -Bsymbolic, a snippet's own `read` or `round` still means its own. */
    if (build.hosted)
        words_add(flags, "-shared", "-Wl,-Bsymbolic", NULL);
    else
        add_link_flags(flags, build.flags);
    g_autofree char *key =
        describe_build(build.toolchain, AS_WORDS(flags), WORDS(runner_source_digest));
    g_autofree char *path = toolchain_path(build.toolchain, "link", key);
    json_t *plan = json_load_file(path, 0, NULL);
    if (plan)
        return plan;
    plan = make_plan(worker, build.toolchain, flags);
    g_autofree char *text = json_dumps(plan, 0);
    if (text)
        toolchain_keep(path, text, strlen(text), NULL);
    return plan;
}

/* ---- Following it --------------------------------------------------------------------------- */

static void collect_names(Worker *worker, const char *const *words, GHashTable *names) {
    for (; *words; words++) {
        g_autofree char *path = worker_path(worker, *words);
        if (g_str_has_suffix(path, ".o") || g_str_has_suffix(path, ".a"))
            c_collect_names(g_path_is_absolute(*words) ? *words : path, names);
    }
}

static void add_stub(Worker *worker, GPtrArray *command, const json_t *library, GHashTable *names) {
    bool always = json_is_true(json_object_get(library, "always")), needed = always;
    g_autoptr(GString) stub = c_stub_library(json_text(library, "path"), names, &needed);
    if (!stub || !needed)
        return;
    g_autofree char *name = g_strdup_printf("runkey-%u.so", command->len);
    g_autofree char *path = worker_path(worker, name);
    remove(path);
    g_file_set_contents_full(path, stub->str, stub->len, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    words_add(command, always ? "--no-as-needed" : "--as-needed", name, NULL);
}

/* An archive that defines nothing that is wanted is left out. Any other wants more names. */
static void add_libraries(Worker *worker, GPtrArray *command, const json_t *libraries,
                          GHashTable *names) {
    g_autoptr(GPtrArray) archives = words_new();
    size_t i;
    const json_t *library;
    json_array_foreach(libraries, i, library) {
        const char *path = json_text(library, "path");
        if (json_is_true(json_object_get(library, "archive")) &&
            c_archive_defines_any(path, names)) {
            c_collect_names(path, names);
            words_add(archives, path, NULL);
        }
    }
    /* What one library wants of another is no concern of this link. */
    words_add(command, "--allow-shlib-undefined", "--push-state", "--start-group", NULL);
    json_array_foreach(libraries, i, library) {
        if (!json_is_true(json_object_get(library, "archive")))
            add_stub(worker, command, library, names);
        else if (has_word(archives, json_text(library, "path")))
            words_add(command, json_text(library, "path"), NULL);
    }
    words_add(command, "--end-group", "--pop-state", NULL);
}

bool c_link_directly(Worker *worker, const Job *job, Build build, const char *const *inputs) {
    json_auto_t *plan = plan_for(worker, job, build);
    if (!plan)
        return false;
    g_auto(GStrv) words = g_strsplit(json_text(plan, "command"), "\n", -1);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    collect_names(worker, (const char *const *)words, names);
    collect_names(worker, inputs, names);
    g_autoptr(GPtrArray) command = words_new();
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, INPUTS)) {
            words_add_all(command, inputs);
            add_libraries(worker, command, json_object_get(plan, "libraries"), names);
        } else {
            words_add(command, g_str_equal(*word, OUTPUT) ? build.program : *word, NULL);
        }
    }
    return run_compiler(worker, build.toolchain, command, NULL, NULL);
}
