/* Reading the Go module around a package folder, or a library file, into a snippet. */
#include "engine/cli/cli.h"

#include "engine/base/input.h"
#include "runner/regex.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_MODULE_MIB = 64, MOST_FILES = 20000 };

typedef struct {
    const char *root;
    GPtrArray *files; /* the path and then the text of each */
    size_t size;
    bool alone; /* there is no go.mod, so there are no other packages */
} ModuleReader;

static bool has_module_file(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "go.mod", NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static char *find_root(const char *folder) {
    if (has_module_file(folder))
        return g_strdup(folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    return g_str_equal(parent, folder) ? NULL : find_root(parent);
}

static bool add_file(ModuleReader *reader, const char *name, const char *path, GError **error) {
    GString *text = input_file(path, LARGEST_MODULE_MIB << 20, error);
    if (!text)
        return false;
    reader->size += text->len;
    bool whole = strlen(text->str) == text->len;
    g_ptr_array_add(reader->files, g_strdup(name));
    g_ptr_array_add(reader->files, g_string_free(text, false));
    if (!whole)
        return fail_faulty(error, "%s is not text", path);
    return (reader->size <= LARGEST_MODULE_MIB << 20 && reader->files->len <= 2 * MOST_FILES) ||
           fail_faulty(error, "the module in %s is larger than the limit of %d MiB or %d files",
                       reader->root, LARGEST_MODULE_MIB, MOST_FILES);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Skips the files that the go command skips. The order is fixed, for the cache. */
static bool add_folder(ModuleReader *reader, const char *within, GError **error) {
    g_autofree char *folder = g_build_filename(reader->root, within, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, *within ? NULL : error);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (!regex_occurs("\\A[._]|\\Atestdata\\z|_test\\.go\\z", name))
            g_ptr_array_add(names, g_build_filename(within, name, NULL));
    g_ptr_array_sort(names, compare_names);
    bool well = entries || *within;
    for (unsigned i = 0; well && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(reader->root, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            well = !regex_occurs("\\.(go|s)\\z|\\A(go\\.mod|vendor/modules\\.txt)\\z", name) ||
                   add_file(reader, name, path, error);
        else if (!reader->alone && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                 !has_module_file(path))
            well = add_folder(reader, name, error);
    }
    return well;
}

static bool has_code(const GPtrArray *files, const char *package) {
    for (unsigned i = 0; i < files->len; i += 2) {
        g_autofree char *folder = g_path_get_dirname(files->pdata[i]);
        if (g_str_equal(folder, *package ? package : ".") &&
            g_str_has_suffix(files->pdata[i], ".go"))
            return true;
    }
    return false;
}

char *call_read_module(const char *path, Snippet *snippet, GError **error) {
    g_autofree char *real = realpath(path, NULL);
    g_autofree char *found = real ? find_root(real) : NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_null_terminated(0, g_free, true);
    ModuleReader reader = {found ? found : real ? real : path, files, .alone = !found};
    if (!add_folder(&reader, "", error))
        return NULL;
    const char *package = found ? real + strlen(found) : "";
    snippet->package = g_strdup(package + (*package == '/'));
    if (!has_code(files, snippet->package)) {
        fail_usage(error, "%s has no Go files: run takes a source file, or a Go package's folder",
                   path);
        return NULL;
    }
    snippet->files = (GStrv)g_ptr_array_free(g_steal_pointer(&files), false);
    return g_strdup(*snippet->package ? reader.root : path);
}
