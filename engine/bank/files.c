/* Walks a bank's folders. Every command does this first, so it makes one system call a file. */
#include "engine/bank/files.h"

#include "engine/base/error.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    DEEPEST_FOLDER = 32,
    COARSEST_TICK = 2, /* seconds: that of FAT */
};

typedef struct {
    BankFiles *files;
    Diagnostics *diagnostics;
    time_t started;
    GHashTable *seen; /* Inode */
    GString *path;
    size_t root_length; /* of the part of `path` that the user gave */
    unsigned root;      /* which of the user's paths that is */
    Library *library;   /* of the bank that holds that path */
    const Bank *bank;
} FolderWalk;

typedef struct {
    ino_t number;
    dev_t device;
} Inode;

static guint inode_hash(const void *inode) {
    return ((const Inode *)inode)->number;
}

static gboolean inode_equal(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Inode)) == 0;
}

static bool is_first_visit(FolderWalk *walk, const struct stat *status) {
    Inode inode = {status->st_ino, status->st_dev};
    return g_hash_table_add(walk->seen, g_memdup2(&inode, sizeof inode));
}

static void refuse(FolderWalk *walk, const char *what, const char *cause) {
    diagnostics_add(walk->diagnostics, SEVERITY_ERROR, walk->path->str, (Position){0},
                    "cannot read this %s: %s", what, cause);
}

const char *path_within(const char *folder, const char *path) {
    if (!folder || !path || !g_str_has_prefix(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    return *rest == '/' ? rest + 1 : !*rest || rest[-1] == '/' ? rest : NULL;
}

/* ---- Files ---------------------------------------------------------------------------------- */

/* The length of the name without .yaml or .yml, or 0 if it has neither. */
static size_t yaml_stem(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && (!g_ascii_strcasecmp(dot, ".yaml") || !g_ascii_strcasecmp(dot, ".yml"))
               ? dot - name
               : 0;
}

static FileRole role_of(const char *name) {
    size_t stem = yaml_stem(name), paper = strlen(".paper");
    if (stem == strlen("topic") && g_ascii_strncasecmp(name, "topic", stem) == 0)
        return FILE_OF_TOPIC;
    if (stem > paper && g_ascii_strncasecmp(name + stem - paper, ".paper", paper) == 0)
        return FILE_OF_BLUEPRINT;
    return FILE_OF_QUESTIONS;
}

/* No program can set the time of the last status change, so `touch -r` hides no edit. */
static gint64 stamp_of(const FolderWalk *walk, const struct stat *status) {
    if (status->st_ctime >= walk->started - COARSEST_TICK)
        return 0;
    const guint64 parts[] = {status->st_ctim.tv_sec,  status->st_ctim.tv_nsec,
                             status->st_mtim.tv_sec,  status->st_mtim.tv_nsec,
                             (guint64)status->st_ino, status->st_size};
    guint64 stamp = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(parts); i++)
        stamp = (stamp + parts[i]) * 0x9e3779b97f4a7c15;
    return (gint64)stamp;
}

static void add_file(FolderWalk *walk, const char *name, const char *topic,
                     const struct stat *status) {
    if (!is_first_visit(walk, status))
        return;
    BankFile file = {.topic = topic,
                     .role = role_of(name),
                     .library = walk->library,
                     .bank = walk->bank,
                     .stamp = stamp_of(walk, status)};
    file.path = g_string_chunk_insert(walk->files->names, walk->path->str);
    file.key = file.path + walk->root_length;
    if (walk->root > 0) {
        g_autofree char *key = g_strdup_printf("/%u/%s", walk->root, file.key);
        file.key = g_string_chunk_insert(walk->files->names, key);
    }
    g_array_append_val(walk->files->list, file);
}

/* ---- Folders -------------------------------------------------------------------------------- */

static const char *keep_topic(FolderWalk *walk, const char *above, const char *name) {
    g_autofree char *joined = g_build_filename(above, name, NULL);
    g_autofree char *valid = g_utf8_make_valid(joined, -1);
    return g_string_chunk_insert(walk->files->names, valid);
}

static bool leads_back_up(const char *link) {
    g_autofree char *folder = g_path_get_dirname(link);
    g_autofree char *from = realpath(folder, NULL);
    g_autofree char *to = realpath(link, NULL);
    return path_within(to, from);
}

static bool is_library(const FolderWalk *walk) {
    g_autofree char *library = realpath(library_folder(walk->library), NULL);
    g_autofree char *real = realpath(walk->path->str, NULL);
    return g_strcmp0(library, real) == 0;
}

static void walk_folder(FolderWalk *walk, const char *topic, unsigned depth);

/* An entry is its type, as one byte, and then its name. */
static void visit(FolderWalk *walk, DIR *folder, const char *entry, const char *topic,
                  unsigned depth) {
    const char *name = entry + 1;
    struct stat status;
    if (fstatat(dirfd(folder), name, &status, 0) != 0) {
        if (errno == ENOENT ? *entry == DT_LNK && yaml_stem(name) : true)
            refuse(walk, *entry == DT_LNK ? "link" : "file", g_strerror(errno));
    } else if (!S_ISDIR(status.st_mode)) {
        if (yaml_stem(name) && S_ISREG(status.st_mode))
            add_file(walk, name, topic, &status);
        else if (yaml_stem(name))
            refuse(walk, "file", "it is not a regular file");
    } else if (*entry != DT_DIR && is_library(walk)) {
        return;
    } else if (*entry != DT_DIR && leads_back_up(walk->path->str)) {
        refuse(walk, "link", "it makes a loop, by leading to a folder that holds it");
    } else if (depth == DEEPEST_FOLDER) {
        diagnostics_add(walk->diagnostics, SEVERITY_ERROR, walk->path->str, (Position){0},
                        "this folder lies deeper than the limit of %d levels", DEEPEST_FOLDER);
    } else if (is_first_visit(walk, &status)) {
        walk_folder(walk, keep_topic(walk, topic, name), depth + 1);
    }
}

/* Links come last, so that what they lead to is known by its own name. */
static int compare_entries(const void *left, const void *right) {
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    int by_type = (*a == DT_LNK) - (*b == DT_LNK);
    return by_type ? by_type : strcmp(a + 1, b + 1);
}

static GPtrArray *read_entries(DIR *folder) {
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *found; (found = readdir(folder));) {
        if (found->d_name[0] == '.' || (found->d_type == DT_REG && !yaml_stem(found->d_name)))
            continue;
        char *entry = g_strconcat(" ", found->d_name, NULL);
        *entry = (char)found->d_type;
        g_ptr_array_add(entries, entry);
    }
    g_ptr_array_sort(entries, compare_entries);
    return entries;
}

static void end_with_slash(GString *path) {
    if (!g_str_has_suffix(path->str, "/"))
        g_string_append_c(path, '/');
}

static void walk_folder(FolderWalk *walk, const char *topic, unsigned depth) {
    DIR *folder = opendir(walk->path->str);
    if (!folder) {
        refuse(walk, "folder", g_strerror(errno));
        return;
    }
    g_autoptr(GPtrArray) entries = read_entries(folder);
    end_with_slash(walk->path);
    size_t length = walk->path->len;
    for (unsigned i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        g_string_append(g_string_truncate(walk->path, length), entry + 1);
        visit(walk, folder, entry, topic, depth);
    }
    closedir(folder);
}

/* ---- Roots ---------------------------------------------------------------------------------- */

/* NULL for a path that lies outside the bank. */
static char *topic_in(const char *bank, const char *path, bool is_folder) {
    g_autofree char *folder = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *real_bank = realpath(bank, NULL);
    return g_strdup(path_within(real_bank, real_folder));
}

void bank_clear(Bank *bank) {
    g_free(bank->name);
    g_free(bank->path);
}

const Bank *bank_holding(const Bank *banks, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = realpath(folder, NULL), *real = realpath(path, NULL);
    for (; banks->path; banks++) {
        g_autofree char *top = realpath(banks->path, NULL);
        if (path_within(top, real_folder) || path_within(top, real))
            return banks;
    }
    return NULL;
}

/* Neither a home's lib folder nor one of the system's belongs to a bank. */
static bool may_be_bank(const char *real) {
    g_autofree char *home = realpath(g_get_home_dir(), NULL);
    return strchr(real + 1, '/') && g_strcmp0(real, home) != 0;
}

static bool has_entry(const char *folder, const char *name, GFileTest test) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, test);
}

/* Finds the top of a bank that the user did not name: the nearest folder, at or above this one,
 * that has a lib folder. The search stops at the top of a git repository. */
static char *guess_bank(const char *folder) {
    g_autofree char *above = realpath(folder, NULL);
    while (above && !has_entry(above, LIBRARY_FOLDER, G_FILE_TEST_IS_DIR)) {
        if (has_entry(above, ".git", G_FILE_TEST_EXISTS))
            return g_strdup(folder);
        *strrchr(above, '/') = '\0';
        if (!*above || !may_be_bank(above))
            return g_strdup(folder);
    }
    g_autofree char *here = realpath(".", NULL);
    const char *relative = g_path_is_absolute(folder) ? NULL : path_within(here, above);
    return g_strdup(!above ? folder : !relative ? above : *relative ? relative : ".");
}

static void add_library_files(FolderWalk *walk) {
    g_auto(GStrv) names = library_names(walk->library);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(library_folder(walk->library), *name, NULL);
        g_autofree char *key = g_strdup_printf("/lib%u/%s", walk->root, *name);
        struct stat status;
        if (stat(path, &status) != 0)
            continue;
        BankFile file = {g_string_chunk_insert(walk->files->names, path),
                         "",
                         g_string_chunk_insert(walk->files->names, key),
                         FILE_OF_LIBRARY,
                         walk->library,
                         stamp_of(walk, &status),
                         walk->bank};
        g_array_append_val(walk->files->list, file);
    }
}

/* The lib folder counts as visited, so that the walk finds no questions and no topic in it. */
static void enter_bank(FolderWalk *walk, const char *top) {
    g_autofree char *real = realpath(top, NULL);
    GPtrArray *known = walk->files->libraries;
    for (unsigned i = 0; i < known->len; i++)
        if (g_strcmp0(library_bank(walk->library = known->pdata[i]), real) == 0)
            return;
    g_ptr_array_add(known, walk->library = library_new(top));
    struct stat status;
    if (lstat(library_folder(walk->library), &status) == 0)
        is_first_visit(walk, &status);
    add_library_files(walk);
}

static bool walk_root(FolderWalk *walk, const char *path, GError **error) {
    const char *bank = walk->bank->path;
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(error, "cannot read %s%s: %s", path == bank ? "the bank " : "", path,
                    g_strerror(errno));
    bool is_folder = S_ISDIR(status.st_mode);
    g_autofree char *inner = topic_in(bank, path, is_folder);
    const char *topic = keep_topic(walk, "", inner ? inner : "");
    g_autofree char *real = realpath(path, NULL);
    g_autofree char *name = g_path_get_basename(path);
    if (real && (is_folder || path == bank))
        g_string_append_printf(walk->files->identity, "%u %s\n%s\n", walk->root, real, topic);
    g_autofree char *folder = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *top = inner ? g_strdup(bank) : guess_bank(folder);
    enter_bank(walk, top);
    g_string_assign(walk->path, path);
    if (is_folder)
        end_with_slash(walk->path);
    walk->root_length = is_folder ? walk->path->len : 0;
    if (!is_folder)
        add_file(walk, name, topic, &status);
    else if (is_first_visit(walk, &status))
        walk_folder(walk, topic, 0);
    return true;
}

static int compare_files(const void *left, const void *right) {
    const BankFile *a = left, *b = right;
    return a->bank != b->bank ? (int)(a->bank - b->bank) : strcmp(a->path, b->path);
}

BankFiles *bank_files_find(const Bank *banks, const char *const *paths, Diagnostics *diagnostics,
                           GError **error) {
    g_autoptr(BankFiles) files = g_new(BankFiles, 1);
    *files = (BankFiles){g_array_new(false, false, sizeof(BankFile)), g_string_new(NULL),
                         g_string_chunk_new(1 << 16),
                         g_ptr_array_new_with_free_func((GDestroyNotify)library_free)};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(inode_hash, inode_equal, g_free, NULL);
    g_autoptr(GString) path = g_string_new(NULL);
    FolderWalk walk = {files, diagnostics, time(NULL), seen, .path = path};
    bool whole = !paths || !*paths;
    for (const char *root; (root = whole ? banks[walk.root].path : paths[walk.root]); walk.root++) {
        walk.bank = whole ? &banks[walk.root] : bank_holding(banks, root);
        walk.bank = walk.bank ? walk.bank : banks;
        if (!walk_root(&walk, root, error))
            return NULL;
    }
    g_array_sort(files->list, compare_files);
    return g_steal_pointer(&files);
}

void bank_files_free(BankFiles *files) {
    if (!files)
        return;
    g_array_unref(files->list);
    g_string_free(files->identity, true);
    g_string_chunk_free(files->names);
    g_ptr_array_unref(files->libraries);
    g_free(files);
}
