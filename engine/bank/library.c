/* Reads the files of a bank's lib folder, each when it is first asked for. */
#include "engine/bank/library.h"

#include "engine/bank/files.h"
#include "engine/base/input.h"
#include "engine/base/text.h"

#include <errno.h>
#include <stdlib.h>

struct Library {
    char *bank, *folder;
    GHashTable *files; /* LibraryFile, by name */
};

typedef struct {
    char *text, *digest;
    char *fault; /* why it has neither, unless it is simply missing */
} LibraryFile;

static void library_file_free(void *data) {
    LibraryFile *file = data;
    g_free(file->text);
    g_free(file->digest);
    g_free(file->fault);
    g_free(file);
}

Library *library_new(const char *bank) {
    Library *library = g_new(Library, 1);
    char *real = realpath(bank, NULL);
    *library = (Library){real ? real : g_strdup(bank),
                         g_build_filename(g_str_equal(bank, ".") ? "" : bank, LIBRARY_FOLDER, NULL),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, library_file_free)};
    return library;
}

void library_free(Library *library) {
    g_free(library->bank);
    g_free(library->folder);
    g_hash_table_unref(library->files);
    g_free(library);
}

const char *library_bank(const Library *library) {
    return library->bank;
}

const char *library_folder(const Library *library) {
    return library->folder;
}

GStrv library_names(const Library *library) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GDir) folder = g_dir_open(library->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (*name != '.')
            g_strv_builder_add(names, name);
    return g_strv_builder_end(names);
}

/* Returns what is wrong with the file at that real path, or NULL. */
static char *read_within_bank(const Library *library, const char *path, GString *text) {
    if (!path_within(library->bank, path))
        return g_strdup("a link leads out of the bank");
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_strdup("it is not a regular file");
    if (!input_append(text, path, LARGEST_FURTHER_FILE_KIB << 10))
        return g_strdup(g_strerror(errno));
    if (text->len > LARGEST_FURTHER_FILE_KIB << 10)
        return g_strdup_printf("it is larger than the limit of %d KiB", LARGEST_FURTHER_FILE_KIB);
    return g_utf8_validate_len(text->str, text->len, NULL) ? NULL
                                                           : g_strdup("it is not UTF-8 text");
}

static const LibraryFile *find_file(Library *library, const char *name) {
    LibraryFile *file = g_hash_table_lookup(library->files, name);
    if (file)
        return file;
    g_hash_table_insert(library->files, g_strdup(name), file = g_new0(LibraryFile, 1));
    g_autofree char *path = g_build_filename(library->folder, name, NULL);
    g_autofree char *real = realpath(path, NULL);
    if (!real) {
        file->fault = errno == ENOENT || errno == ENOTDIR ? NULL : g_strdup(g_strerror(errno));
        return file;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    if ((file->fault = read_within_bank(library, real, text)))
        return file;
    file->digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, text->len);
    file->text = g_string_free(g_steal_pointer(&text), false);
    return file;
}

const char *library_digest(Library *library, const char *name) {
    return find_file(library, name)->digest;
}

static void report_missing(const Library *library, const char *name, Diagnostic *error) {
    g_auto(GStrv) names = library_names(library);
    const char *nearest = text_nearest((const char *const *)names, name);
    if (nearest)
        diagnostic_help(error, "did you mean `%s`?", nearest);
    else
        diagnostic_help(error, "`uses` names files in the `lib` folder at the top of the bank");
}

static bool supply_program(Library *library, Program *program, const char *path,
                           Diagnostics *diagnostics) {
    unsigned before = diagnostics->len;
    g_autoptr(GStrvBuilder) used = g_strv_builder_new();
    for (char **name = program->uses; *name; name++) {
        const LibraryFile *file = find_file(library, *name);
        if (file->text)
            g_strv_builder_add_many(used, *name, file->text, NULL);
        else if (file->fault)
            diagnostics_add(diagnostics, SEVERITY_ERROR, path, program->uses_at,
                            "cannot use %s/%s: %s", library->folder, *name, file->fault);
        else
            report_missing(library, *name,
                           diagnostics_add(diagnostics, SEVERITY_ERROR, path, program->uses_at,
                                           "there is no `%s` in %s", *name, library->folder));
    }
    g_strfreev(program->snippet.uses);
    program->snippet.uses = g_strv_builder_end(used);
    g_free(program->library);
    program->library = g_strdup(library->folder);
    return diagnostics->len == before;
}

bool library_supply(Library *library, Question *question, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) programs = library_users(question);
    bool supplied = true;
    for (unsigned i = 0; i < programs->len; i++)
        supplied &= supply_program(library, programs->pdata[i], question->file, diagnostics);
    return supplied;
}

GPtrArray *library_users(const Question *question) {
    GPtrArray *programs = question_programs(question);
    for (unsigned i = programs->len; i-- > 0;)
        if (!((const Program *)programs->pdata[i])->uses)
            g_ptr_array_remove_index(programs, i);
    return programs;
}
