/* A worker's folders, and the confined steps of a build. */
#include "runner/workshop.h"

#include "runner/observation.h"
#include "runner/sandbox/folder.h"
#include "runner/source.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static const Limits build_limits = {.milliseconds = 60000,
                                    .memory_mib = 2048,
                                    .processes = 1024,
                                    .output_kib = 4096,
                                    .disk_mib = 512};

enum { LIBRARY_BUILD_MS = 600000, ROOM_TO_BUILD = 16 << 20 };

static void fail_on(Workshop *workshop, const char *path) {
    workshop_fail(workshop, g_error_new(RUNNER_ERROR, RUNNER_ERROR_CONFINEMENT,
                                        "cannot prepare %s: %s", path, g_strerror(errno)));
}

static char *make_folder(Workshop *workshop, const char *name) {
    char *path = g_build_filename(sandbox_folder(workshop->sandbox), name, NULL);
    if (mkdir(path, 0700) != 0)
        fail_on(workshop, path);
    return path;
}

Workshop *workshop_new(GError **error) {
    Sandbox *sandbox = sandbox_new(error);
    if (!sandbox)
        return NULL;
    Workshop *workshop = g_new0(Workshop, 1);
    workshop->sandbox = sandbox;
    workshop->build_folder = make_folder(workshop, "build");
    workshop->run_folder = make_folder(workshop, "run");
    workshop->shelf_folder = make_folder(workshop, "shelf");
    return workshop;
}

void workshop_free(Workshop *workshop) {
    sandbox_free(workshop->sandbox);
    g_free(workshop->build_folder);
    g_free(workshop->run_folder);
    g_free(workshop->shelf_folder);
    g_clear_error(&workshop->error);
    g_free(workshop);
}

void workshop_fail(Workshop *workshop, GError *error) {
    if (workshop->error)
        g_clear_error(&error);
    else
        workshop->error = error;
}

void workshop_empty(Workshop *workshop, const char *folder) {
    if (!folder_empty(folder))
        fail_on(workshop, folder);
}

char *workshop_path(const Workshop *workshop, const char *name) {
    return g_build_filename(workshop->build_folder, name, NULL);
}

void workshop_write(Workshop *workshop, const char *name, const char *text) {
    g_autofree char *path = workshop_path(workshop, name);
    GError *error = NULL;
    remove(path);
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &error);
    workshop_fail(workshop, error);
}

void workshop_keep(Workshop *workshop, const char *name, const char *path) {
    g_autofree char *built = workshop_path(workshop, name);
    g_autofree char *data = NULL;
    size_t size;
    if (!workshop->error && g_file_get_contents(built, &data, &size, &workshop->error))
        toolchain_keep(path, data, size, &workshop->error);
}

char *workshop_shelve(Workshop *workshop, const char *name) {
    g_autofree char *built = workshop_path(workshop, name);
    char *shelved = g_build_filename(workshop->shelf_folder, name, NULL);
    if (rename(built, shelved) != 0)
        fail_on(workshop, shelved);
    return shelved;
}

Ending *workshop_launch(Workshop *workshop, const Launch *launch) {
    Ending *ending =
        workshop->error ? NULL : sandbox_run(workshop->sandbox, launch, &workshop->error);
    if (!ending) {
        ending = ending_new();
        ending->breach = BREACH_KILLED;
    }
    if (ending->breach >= BREACH_KILLED)
        workshop->mishap = ending->breach;
    return ending;
}

/* A full disk is not the snippet's fault, and must not pass for a compile error. A quota shows
 * only in the tool's own words, which are not the lines of code that it quotes after a margin. */
static void notice_full_disk(Workshop *workshop, const Ending *ending) {
    g_autofree char *errors = bytes_to_text(ending->errors);
    g_autofree char *output = bytes_to_text(ending->output);
    const char *full = "(?i)^[^\\s|][^|\\n]*: .?(no space left on device|disk quota exceeded)\\W*$";
    errno = ENOSPC;
    if (folder_lacks_room(workshop->build_folder, ROOM_TO_BUILD) || pattern_occurs(full, errors) ||
        pattern_occurs(full, output))
        fail_on(workshop, workshop->build_folder);
}

Ending *workshop_build(Workshop *workshop, Step step) {
    g_autofree char *bin = g_path_get_dirname(step.command[0]);
    g_autoptr(GPtrArray) environment = words_new();
    g_ptr_array_add(environment, g_strconcat("PATH=", bin, ":/usr/bin:/bin", NULL));
    g_ptr_array_add(environment, g_strconcat("TMPDIR=", workshop->build_folder, NULL));
    words_add(environment, "LC_ALL=C", "CCACHE_DISABLE=1", NULL);
    words_add_all(environment, step.environment);

    Launch launch = {
        .program = step.command[0],
        .arguments = step.command,
        .environment = AS_WORDS(environment),
        .folder = workshop->build_folder,
        .readable = (const char *const *)step.toolchain->readable,
        .writable = WORDS(step.cache),
        .input = step.input,
        .limits = build_limits,
    };
    if (step.cache)
        launch.limits.milliseconds = LIBRARY_BUILD_MS;
    Ending *ending = workshop_launch(workshop, &launch);
    if (ending->exit_status)
        notice_full_disk(workshop, ending);
    return ending;
}

bool workshop_expect_success(Workshop *workshop, const Toolchain *toolchain, const Ending *ending) {
    if (ending_is_success(ending))
        return true;
    g_autofree char *output = bytes_to_text(ending->output);
    g_autofree char *errors = bytes_to_text(ending->errors);
    g_autofree char *words = first_lines(*errors ? errors : output, 10);
    workshop_fail(workshop, g_error_new(RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN,
                                        "%s cannot build runkey's own support code:\n%s",
                                        toolchain->name, g_strchomp(words)));
    return false;
}
