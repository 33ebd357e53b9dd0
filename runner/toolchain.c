/* Finding a toolchain, and remembering it until it changes. */
#include "runner/toolchain.h"

#include "runner/job.h"
#include "runner/languages/language.h"
#include "runner/sandbox/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *short_digest(const char *text) {
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    digest[16] = '\0';
    return digest;
}

static char *digest_of(const char *first, const char *second) {
    g_autofree char *both = g_strjoin("\n", first, second, NULL);
    return short_digest(both);
}

/* ---- Facts ---------------------------------------------------------------------------------- */

char *toolchain_ask(const char *const *command, GError **error) {
    g_auto(GStrv) environment = g_get_environ();
    environment = g_environ_setenv(environment, "LC_ALL", "C", true);
    environment = g_environ_setenv(environment, "GOTOOLCHAIN", "local", true);
    environment = g_environ_unsetenv(environment, "GOROOT");
    g_autofree char *output = NULL;
    int status;
    if (!g_spawn_sync("/", (char **)command, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL,
                      &status, error) ||
        !g_spawn_check_wait_status(status, error))
        return NULL;
    return g_strstrip(g_utf8_make_valid(output, -1));
}

void toolchain_learn(Toolchain *toolchain, const char *fact, const char *value) {
    json_object_set_new(toolchain->facts, fact, json_string(value));
}

const char *toolchain_fact(const Toolchain *toolchain, const char *fact) {
    const char *value = json_text(toolchain->facts, fact);
    return value ? value : "";
}

static void learn_another(Toolchain *toolchain, const char *fact, const char *value) {
    const char *old = toolchain_fact(toolchain, fact);
    g_autofree char *longer = g_strconcat(old, *old ? "\n" : "", value, NULL);
    toolchain_learn(toolchain, fact, longer);
}

static GStrv all_learnt(const Toolchain *toolchain, const char *fact) {
    return g_strsplit(toolchain_fact(toolchain, fact), "\n", -1);
}

void toolchain_depend_on(Toolchain *toolchain, const char *path) {
    learn_another(toolchain, "files", path);
}

void toolchain_let_read(Toolchain *toolchain, const char *path) {
    learn_another(toolchain, "readable", path);
}

/* The whole prefix is never opened, since it may be a home folder. */
void toolchain_let_read_prefix(Toolchain *toolchain, const char *program) {
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include", NULL};
    g_autofree char *real = realpath(program, NULL);
    g_autofree char *folder = g_path_get_dirname(real ? real : program);
    if (!g_str_has_suffix(folder, "/bin") || g_str_equal(folder, "/usr/bin"))
        return;
    for (const char *const *part = parts; *part; part++) {
        g_autofree char *path = g_build_filename(folder, "..", *part, NULL);
        toolchain_let_read(toolchain, path);
    }
}

/* This uses each file's ctime, because a package manager may keep the old mtime. */
static char *stamp_now(const Toolchain *toolchain) {
    g_auto(GStrv) files = all_learnt(toolchain, "files");
    g_autoptr(GString) stamp = g_string_new(toolchain_fact(toolchain, "about"));
    for (char **file = files; *file; file++) {
        struct stat now = {0};
        stat(*file, &now);
        g_string_append_printf(stamp, "\n%s %ld %ld.%ld", *file, (long)now.st_size,
                               (long)now.st_ctim.tv_sec, now.st_ctim.tv_nsec);
    }
    return short_digest(stamp->str);
}

/* A script may choose another compiler tomorrow without changing, so it is asked each time. */
static bool is_script(const char *path) {
    char start[2] = "";
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool script = read(file, start, sizeof start) == sizeof start && !memcmp(start, "#!", 2);
    close(file);
    return script;
}

static bool facts_hold(const Toolchain *toolchain) {
    g_autofree char *now = stamp_now(toolchain);
    return g_str_equal(toolchain_fact(toolchain, "runner"), runner_source_digest) &&
           g_str_equal(toolchain_fact(toolchain, "stamp"), now) && !toolchain->language->recipe &&
           !(toolchain->command && is_script(toolchain->command));
}

/* What was built by the compiler that used to be here is thrown away. */
static bool survey(Toolchain *toolchain, const char *file, GError **error) {
    g_autofree char *old_stamp = g_strdup(toolchain_fact(toolchain, "stamp"));
    json_object_clear(toolchain->facts);
    if (toolchain->command)
        toolchain_depend_on(toolchain, toolchain->command);
    if (!toolchain->language->survey(toolchain, error)) {
        g_prefix_error(error, "%s does not work as a toolchain for %s: ", toolchain->command,
                       toolchain->language->traits.name);
        return false;
    }
    g_autofree char *stamp = stamp_now(toolchain);
    toolchain_learn(toolchain, "stamp", stamp);
    toolchain_learn(toolchain, "runner", runner_source_digest);
    if (*old_stamp && !g_str_equal(old_stamp, stamp))
        folder_empty(toolchain->folder);
    if (g_mkdir_with_parents(toolchain->folder, 0700) != 0) {
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN,
                    "cannot make %s: %s. Set XDG_CACHE_HOME to a folder that can be written",
                    toolchain->folder, g_strerror(errno));
        return false;
    }
    g_autofree char *text = json_dumps(toolchain->facts, 0);
    return toolchain_keep(file, text, strlen(text), error);
}

/* ---- Opening -------------------------------------------------------------------------------- */

/* Links are left alone, since clang++ is clang by another name. */
static bool find_command(Toolchain *toolchain, const char *compiler, GError **error) {
    g_autofree char *found = compiler ? g_find_program_in_path(compiler) : NULL;
    if (compiler && !found) {
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN,
                    "cannot run %s code: there is no program '%s'%s",
                    toolchain->language->traits.name, compiler,
                    strchr(compiler, '/') ? "" : " on PATH");
        return false;
    }
    toolchain->command = found ? g_canonicalize_filename(found, NULL) : NULL;
    return true;
}

Toolchain *toolchain_open(const Language *language, const char *compiler, const char *parent_folder,
                          GError **error) {
    g_autoptr(Toolchain) toolchain = g_new0(Toolchain, 1);
    toolchain->language = language;
    toolchain->lock = g_new(GRecMutex, 1);
    g_rec_mutex_init(toolchain->lock);
    if (!find_command(toolchain, compiler, error))
        return NULL;

    g_autofree char *leaf = digest_of(language->traits.name, toolchain->command);
    toolchain->folder = g_build_filename(parent_folder, leaf, NULL);
    g_autofree char *file = g_build_filename(toolchain->folder, "facts", NULL);
    json_t *known = json_load_file(file, 0, NULL);
    toolchain->facts = known ? known : json_object();
    if (!facts_hold(toolchain) && !survey(toolchain, file, error))
        return NULL;

    g_autofree char *place = g_strconcat(leaf, toolchain_fact(toolchain, "stamp"), NULL);
    toolchain_let_read(toolchain, toolchain->folder);
    toolchain->readable = all_learnt(toolchain, "readable");
    toolchain->name = toolchain_fact(toolchain, "name");
    toolchain->version = toolchain_fact(toolchain, "version");
    toolchain->identity = digest_of(place, runner_source_digest);
    return g_steal_pointer(&toolchain);
}

void toolchain_pair(Toolchain *toolchain, const Toolchain *partner) {
    g_autofree char *alone = toolchain->identity;
    toolchain->partner = partner;
    toolchain->identity = digest_of(alone, toolchain_fact(partner, "stamp"));
}

void toolchain_free(Toolchain *toolchain) {
    g_free(toolchain->command);
    g_free(toolchain->folder);
    g_free(toolchain->identity);
    g_strfreev(toolchain->readable);
    json_decref(toolchain->facts);
    g_rec_mutex_clear(toolchain->lock);
    g_free(toolchain->lock);
    g_free(toolchain);
}

const char *toolchain_name(const Toolchain *toolchain) {
    return toolchain->name;
}

const char *toolchain_version(const Toolchain *toolchain) {
    return toolchain->version;
}

const char *toolchain_identity(const Toolchain *toolchain) {
    return toolchain->identity;
}

/* ---- Files ---------------------------------------------------------------------------------- */

char *toolchain_path(const Toolchain *toolchain, const char *name, const char *source) {
    g_autofree char *digest = short_digest(source);
    return g_strdup_printf("%s/%s-%s", toolchain->folder, digest, name);
}

bool toolchain_keep(const char *path, const void *data, size_t size, GError **error) {
    return g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_CONSISTENT, 0700, error);
}
