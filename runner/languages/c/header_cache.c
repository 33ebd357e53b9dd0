/* Each precompiled header has a folder within the toolchain's. It is made from the names of system
 * headers and from flags, so no text of a snippet gets there. */
#include "runner/languages/c/header_cache.h"

#include "runner/sandbox/folder.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

extern const char runner_shim_c_fence_h[];

#define TEXT "library.h"
#define COMPILED TEXT ".gch"
#define DEPENDENCIES "dependencies"
#define STAMP "stamp" /* is written last */
#define USES "uses"   /* has a byte for each build that could have used the header */

/* gcc takes three times as long to make a header as to parse it. A header saves much less where a
 * shorter one is there already. */
enum { USES_TO_MAKE = 3, USES_TO_LENGTHEN = 12 };
enum { MOST_BYTES = 1 << 30, LEAST_BYTES = 1 << 20 }; /* for a toolchain, and for each folder */

/* ---- The folders ---------------------------------------------------------------------------- */

static gint64 changed_at(const char *path) {
    struct stat status;
    return stat(path, &status) ? 0 : status.st_ctim.tv_sec * 1000000000LL + status.st_ctim.tv_nsec;
}

static int later_first(const void *first, const void *second) {
    gint64 a = changed_at(*(char *const *)first), b = changed_at(*(char *const *)second);
    return (a < b) - (a > b);
}

/* Removes the headers that were used longest ago, until the rest fit. */
static void prune(const Toolchain *toolchain) {
    g_autoptr(GDir) listing = g_dir_open(toolchain->folder, 0, NULL);
    g_autoptr(GPtrArray) folders = words_new();
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, "-header"))
            g_ptr_array_add(folders, g_build_filename(toolchain->folder, name, NULL));
    g_ptr_array_sort(folders, later_first);
    guint64 total = 0;
    for (unsigned i = 0; i < folders->len; i++) {
        guint64 size = folder_size(folders->pdata[i], MOST_BYTES);
        total += MAX(size, LEAST_BYTES);
        if (total > MOST_BYTES)
            folder_remove(folders->pdata[i]);
    }
}

/* It changes when any file that the header was made from does, which gcc would not notice. */
static char *stamp_now(const char *folder) {
    g_autofree char *list = g_build_filename(folder, DEPENDENCIES, NULL), *rule = NULL;
    g_file_get_contents(list, &rule, NULL, NULL);
    g_auto(GStrv) words = g_strsplit_set(rule ? rule : "", " \n", -1);
    guint64 stamp = 0;
    for (char **word = words; *word; word++)
        stamp = stamp * 31 + (**word == '/' ? changed_at(*word) : 0);
    return g_strdup_printf("%" G_GUINT64_FORMAT, stamp);
}

/* It also marks the folder as just used. */
static bool is_ready(const char *folder) {
    g_autofree char *path = g_build_filename(folder, STAMP, NULL), *stamp = NULL;
    if (!g_file_get_contents(path, &stamp, NULL, NULL))
        return false;
    g_autofree char *now = stamp_now(folder);
    return g_str_equal(stamp, now) && utimensat(AT_FDCWD, folder, NULL, 0) == 0;
}

/* ---- Making one ----------------------------------------------------------------------------- */

static char *folder_of(const Precompiled *header) {
    g_autofree char *flags = g_strjoinv("\n", (char **)AS_WORDS(header->flags));
    g_autofree char *key = g_strjoin("\n", flags, header->includes->str,
                                     header->fenced ? runner_shim_c_fence_h : "", NULL);
    return toolchain_path(header->toolchain, "header", key);
}

static bool write_text(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return toolchain_keep(path, text, strlen(text), NULL);
}

/* A build that has the old header open keeps it whole. */
static void publish(const char *folder, const char *draft) {
    g_autofree char *path = g_build_filename(folder, COMPILED, NULL), *stamp = stamp_now(folder);
    int file = open(draft, O_RDONLY | O_CLOEXEC);
    if (fsync(file) == 0 && rename(draft, path) == 0)
        write_text(folder, STAMP, stamp);
    close(file);
}

/* A failure is not reported, since the build itself will meet any that matters. */
static void make(Worker *worker, const Precompiled *header, const char *folder) {
    g_autofree char *source = g_build_filename(folder, TEXT, NULL);
    g_autofree char *draft = g_build_filename(folder, "draft", NULL);
    g_autofree char *list = g_build_filename(folder, DEPENDENCIES, NULL);
    g_autofree char *text =
        g_strconcat(header->fenced ? runner_shim_c_fence_h : "", header->includes->str, NULL);
    if (folder_lacks_room(folder, MOST_BYTES) || !write_text(folder, TEXT, text))
        return;
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, header->toolchain->command, NULL);
    words_add_all(command, AS_WORDS(header->flags));
    if (c_is_clang(header->toolchain))
        words_add(command, "-fpch-instantiate-templates", NULL);
    const char *kind = c_language(header->toolchain)->is_cpp ? "-xc++-header" : "-xc-header";
    words_add(command, "-MD", "-MT", "header", "-MF", list, kind, source, "-o", draft, NULL);
    g_autoptr(Ending) ending = worker_build(
        worker, (Step){header->toolchain, .command = AS_WORDS(command), .cache = folder});
    if (ending_is_success(ending))
        publish(folder, draft);
    remove(draft);
}

/* Counts a use, and makes the header if that many have been counted. Nobody waits for a header that
 * another thread or process is making. Returns whether it tried. */
static bool make_if_due(Worker *worker, Precompiled *header, const char *folder, int due) {
    g_autofree char *path = g_build_filename(folder, USES, NULL);
    bool is_new = mkdir(folder, 0700) == 0;
    int uses = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    bool makes = write(uses, "+", 1) == 1 && lseek(uses, 0, SEEK_CUR) >= due &&
                 flock(uses, LOCK_EX | LOCK_NB) == 0;
    if (makes && ftruncate(uses, 0) == 0 && !is_ready(folder))
        make(worker, header, folder);
    flock(uses, LOCK_UN);
    close(uses);
    header->grew |= is_new || makes;
    return makes;
}

/* ---- Choosing one --------------------------------------------------------------------------- */

/* clang makes a small header, in little more time than it takes to parse. The cross-checks have it
 * parse each program two or three times, so that pays at once. */
static char *choose_for_clang(Worker *worker, Precompiled *header, bool is_parsed_again) {
    g_autofree char *folder = folder_of(header);
    bool ready = is_ready(folder) ||
                 (make_if_due(worker, header, folder, is_parsed_again ? 1 : USES_TO_MAKE) &&
                  is_ready(folder));
    return ready ? g_steal_pointer(&folder) : NULL;
}

static void drop_last_line(GString *lines) {
    g_string_truncate(lines, strrchr(lines->str, '#') - lines->str);
}

/* gcc's headers are large, so one for the first few lines serves until a longer one is due. */
static char *choose_for_gcc(Worker *worker, Precompiled *header) {
    g_autofree char *all = g_strdup(header->includes->str), *best = NULL;
    for (; header->includes->len; drop_last_line(header->includes)) {
        best = folder_of(header);
        if (is_ready(best))
            break;
        g_clear_pointer(&best, g_free);
    }
    size_t covered = header->includes->len;
    for (g_string_assign(header->includes, all); header->includes->len > covered;
         drop_last_line(header->includes)) {
        g_autofree char *folder = folder_of(header);
        if (make_if_due(worker, header, folder, best ? USES_TO_LENGTHEN : USES_TO_MAKE))
            return is_ready(folder) ? g_steal_pointer(&folder) : g_steal_pointer(&best);
    }
    return g_steal_pointer(&best);
}

char *header_cache_find(Worker *worker, Precompiled *header, bool is_parsed_again) {
    bool clang = c_is_clang(header->toolchain);
    g_autofree char *folder =
        clang ? choose_for_clang(worker, header, is_parsed_again) : choose_for_gcc(worker, header);
    if (header->grew)
        prune(header->toolchain);
    return folder ? g_build_filename(folder, clang ? COMPILED : TEXT, NULL) : NULL;
}
