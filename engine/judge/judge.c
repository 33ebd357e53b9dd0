/* Makes a judge, and answers for the languages: the runner's own, and the user's. */
#include "engine/judge/private.h"

#include "engine/bank/bank.h"
#include "engine/base/error.h"

#include <sys/statvfs.h>
#include <unistd.h>

enum { USUAL_CACHE_MIB = 256 };

static bool add_language(Runner *runner, const char *path, GError **error) {
    g_autoptr(Diagnostics) mistakes = diagnostics_new();
    Recipe *recipe = bank_load_recipe(path, mistakes);
    if (!recipe) {
        const Diagnostic *first = mistakes->pdata[0];
        return fail(error, "%s:%u:%u: %s", path, first->at.line, first->at.column, first->message);
    }
    g_autofree char *name = g_strdup(recipe->name);
    return runner_add_language(runner, recipe) ||
           fail(error, "%s: there is already a language named `%s`", path, name);
}

static bool add_languages(Runner *runner, const char *config_folder, GError **error) {
    g_autofree char *folder = g_build_filename(config_folder, "languages", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        bool is_yaml = g_str_has_suffix(name, ".yaml") || g_str_has_suffix(name, ".yml");
        if (is_yaml && name[0] != '.' && !add_language(runner, path, error))
            return false;
    }
    return true;
}

static bool takes_files(const char *folder) {
    struct statvfs disk;
    return g_mkdir_with_parents(folder, 0700) == 0 && access(folder, W_OK) == 0 &&
           statvfs(folder, &disk) == 0 && (disk.f_bavail > 0 || disk.f_blocks == 0);
}

/* With a full or read-only home, what is built for each toolchain is not kept. */
static Runner *make_runner(const JudgeSettings *settings) {
    g_autofree char *folder = g_build_filename(settings->cache_folder, "toolchains", NULL);
    return runner_new(takes_files(folder) ? folder : NULL, settings->workers);
}

Judge *judge_new(const JudgeSettings *settings, GError **error) {
    gint64 cache_mib = settings->cache_mib ? settings->cache_mib : USUAL_CACHE_MIB;
    g_autoptr(Judge) judge = g_new0(Judge, 1);
    judge->settings = *settings;
    judge->runner = make_runner(settings);
    judge->solver_runs = cache_batch_new();
    if (settings->config_folder && !add_languages(judge->runner, settings->config_folder, error))
        return NULL;
    if (!settings->no_cache &&
        !(judge->cache = cache_open(settings->cache_folder, cache_mib << 20, error)))
        return NULL;
    return g_steal_pointer(&judge);
}

void judge_free(Judge *judge) {
    if (!judge)
        return;
    g_clear_pointer(&judge->cache, cache_close);
    g_hash_table_unref(judge->solver_runs);
    runner_free(judge->runner);
    g_free(judge);
}

void judge_cancel(Judge *judge) {
    g_atomic_int_set(&judge->cancelled, true);
    runner_cancel(judge->runner);
}

void judge_report_progress(const Judge *judge, size_t done, size_t total) {
    if (!judge->settings.progress || total == 0)
        return;
    if (judge->stage.whole) {
        done = judge->stage.start + judge->stage.length * done / total;
        total = judge->stage.whole;
    }
    judge->settings.progress(done, total, judge->settings.progress_data);
}

void judge_set_progress(Judge *judge, void (*progress)(size_t, size_t, void *), void *data) {
    judge->settings.progress = progress;
    judge->settings.progress_data = data;
}

void judge_set_stage(Judge *judge, Stage stage) {
    judge->stage = stage;
    if (!stage.whole)
        judge_report_progress(judge, 1, 1);
}

bool judge_is_quick(const Judge *judge) {
    return judge->settings.quick;
}

Cache *judge_cache(const Judge *judge) {
    return judge->cache;
}

GStrv judge_languages(const Judge *judge) {
    return runner_languages(judge->runner);
}

const char *judge_language_of_file(const Judge *judge, const char *path) {
    return runner_language_of_file(judge->runner, path);
}

const char *judge_extension(const Judge *judge, const char *language) {
    return runner_extension(judge->runner, language);
}

bool judge_answers(const Judge *judge, const char *language, Ask ask) {
    return runner_answers(judge->runner, language, ask);
}

const char *judge_toolchain_name(Judge *judge, const char *language, const char *compiler) {
    const Toolchain *toolchain = runner_toolchain(judge->runner, language, compiler, NULL);
    return toolchain ? toolchain_name(toolchain) : NULL;
}

const char *judge_toolchain_identity(Judge *judge, const char *language, const char *compiler) {
    const Toolchain *toolchain = runner_toolchain(judge->runner, language, compiler, NULL);
    return toolchain ? toolchain_identity(toolchain) : NULL;
}

const char *judge_language_of_compiler(Judge *judge, const char *compiler, GError **error) {
    const char *language = runner_language_of_compiler(judge->runner, compiler);
    if (!language) {
        fail_usage(error,
                   "cannot tell which language `%s` is for: name a compiler such as gcc, clang++ "
                   "or go, or give the path of one",
                   compiler);
        return NULL;
    }
    return runner_toolchain(judge->runner, language, compiler, error) ? language : NULL;
}
