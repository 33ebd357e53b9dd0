/* An image goes into papers and exports, so a bank from a stranger must not name any other file. */
#include "engine/bank/images.h"

#include "engine/bank/files.h"
#include "engine/base/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *bank_folder(const char *folder, const char *topic) {
    g_auto(GStrv) levels = g_strsplit(topic ? topic : "", "/", -1);
    g_autoptr(GString) path = g_string_new(folder);
    for (GStrv level = levels; *level; level++)
        g_string_append(path, "/..");
    return g_canonicalize_filename(path->str, NULL);
}

/* Returns what is wrong, or NULL. A topic may itself be a link to a folder elsewhere. */
static const char *read_image(const char *address, const char *file, const char *topic,
                              GString *content) {
    if (g_uri_peek_scheme(address) || g_path_is_absolute(address))
        return "is not named by its path from this file, and nothing is fetched";
    g_autofree char *decoded = g_uri_unescape_string(address, NULL);
    g_autofree char *folder = g_path_get_dirname(file), *bank = bank_folder(folder, topic);
    g_autofree char *path = g_build_filename(folder, decoded ? decoded : address, NULL);
    g_autofree char *real = realpath(path, NULL);
    if (!real)
        return errno == ENOENT ? "does not exist" : "cannot be reached";
    g_autofree char *real_bank = realpath(bank, NULL), *real_folder = realpath(folder, NULL);
    if (!path_within(real_bank, real) && !path_within(real_folder, real))
        return "lies outside the bank";
    if (!g_file_test(real, G_FILE_TEST_IS_REGULAR))
        return "is not a file";
    return input_append(content, real, LARGEST_IMAGE_MIB << 20) ? NULL : "cannot be read";
}

const Figure *bank_load_image(const char *address, const char *file, const char *topic,
                              char **fault) {
    GString *content = g_string_new(NULL);
    *fault = g_strdup(read_image(address, file, topic, content));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(content);
    return *fault ? NULL : figure_of_image(bytes, fault);
}
