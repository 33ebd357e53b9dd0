/* Much of a small build goes to parsing the standard headers, so they are precompiled.
 *
 * A precompiled header holds the #include lines that a source starts with, in their order, and
 * nothing else. One that held more could supply a forgotten #include, or give a call another
 * overload. The source is left as it is: the headers' own guards make its lines do nothing.
 *
 * Each header has a folder within the toolchain's. It is made from the names of system headers and
 * from flags, so no text of a snippet gets there. */
#include "runner/languages/c/precompiled.h"

#include "runner/further.h"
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

#define MACRO "RUNKEY_PRECOMPILED"
#define IF_PRECOMPILED "#ifdef " MACRO "\n"

/* gcc takes three times as long to make a header as to parse it. A header saves much less where a
 * shorter one is there already. */
enum { USES_TO_MAKE = 3, USES_TO_LENGTHEN = 12 };
enum { MOST_INCLUDES = 32, LARGEST_REST = 64 << 10 };
enum { MOST_BYTES = 1 << 30, LEAST_BYTES = 1 << 20 }; /* for a toolchain, and for each folder */

/* ---- The leading #include lines ------------------------------------------------------------- */

/* A backslash or a trigraph could join a comment to the next line, so either ends the list. */
#define IN_COMMENT "(?!\\?\\?)[^\\\\]"
#define BLANKS "(?:\\s|//(?:(?![\\r\\n])" IN_COMMENT ")*+\\r?\\n|/\\*(?:" IN_COMMENT ")*?\\*/)*+"
#define NEXT_INCLUDE                                                                               \
    "\\G" BLANKS "#[ \\t]*include[ \\t]*<((?:bits/|sys/)?[a-z_+]+(?:\\.h)?)>[ \\t]*(?=\\r?\\n|//)"

/* `source` is NULL for the job's code. */
static GString *leading_includes(Worker *worker, const Job *job, const char *source) {
    g_autofree char *text =
        worker_read(worker, source ? source : c_language(job->toolchain)->file, NULL);
    g_autoptr(GPtrArray) found = regex_find_all(NEXT_INCLUDE, text ? text : "");
    GString *lines = g_string_new(NULL);
    for (unsigned i = 0; i < MIN(found->len, MOST_INCLUDES); i++)
        g_string_append_printf(lines, "#include <%s>\n", ((char **)found->pdata[i])[1]);
    return lines;
}

static void drop_last_line(GString *lines) {
    g_string_truncate(lines, strrchr(lines->str, '#') - lines->str);
}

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

typedef struct {
    const Toolchain *toolchain;
    GPtrArray *flags;
    GString *includes;
    bool fenced; /* it starts with fence.h, which must come before any header's own variables */
    bool grew;   /* the search for it has added to the toolchain's folder */
} Precompiled;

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

/* Returns false if a flag names a file, or holds text that other questions should not read. */
static bool take_flags(Precompiled *header, const Job *job, Build build) {
    c_add_flags(header->flags, job);
    for (const char *const *flag = build.flags; flag && *flag; flag++) {
        if (g_str_equal(*flag, "-includefence.h"))
            header->fenced = true;
        else
            words_add(header->flags, *flag, NULL);
    }
    for (unsigned i = 0; i < header->flags->len; i++)
        if (regex_occurs("\\A(@|-include|-D.*=)", header->flags->pdata[i]))
            return false;
    return true;
}

static bool can_skip_headers(Worker *worker, const char *expanded) {
    g_autofree char *text = worker_read(worker, expanded, NULL);
    return text && strstr(text, IF_PRECOMPILED);
}

/* C gains only with gcc, and with three headers or more. Exam C has a header that must come first,
 * and a count of calls takes away built-in functions, which a precompiled header would bring back.
 */
static bool is_suited(const Job *job, Build build, const GString *includes) {
    if (c_language(build.toolchain)->is_cpp)
        return includes->len > 0;
    return !c_is_clang(build.toolchain) && job->snippet.dialect != DIALECT_EXAM &&
           !(build.shims & SHIM_CALLS) && regex_occurs("(.*\\n){3}", includes->str);
}

GPtrArray *precompiled_flags(Worker *worker, const Job *job, Build build) {
    const char *source = build.source ? build.source : "";
    bool is_expanded = g_str_has_suffix(source, ".ii"), clang = c_is_clang(build.toolchain);
    if (g_str_has_suffix(source, ".o") || (is_expanded && !can_skip_headers(worker, source)))
        return NULL;
    g_autoptr(GPtrArray) own_flags = words_new();
    g_autoptr(GString) includes =
        leading_includes(worker, job, is_expanded ? build.unit : build.source);
    Precompiled header = {build.toolchain, own_flags, .includes = includes};
    if (!is_suited(job, build, includes) || !take_flags(&header, job, build))
        return NULL;
    g_autofree char *folder = clang ? choose_for_clang(worker, &header, !job->quick && !build.flags)
                                    : choose_for_gcc(worker, &header);
    if (header.grew)
        prune(build.toolchain);
    if (!folder)
        return NULL;
    g_autofree char *path = g_build_filename(folder, clang ? COMPILED : TEXT, NULL);
    GPtrArray *flags = words_new();
    words_add_all(flags, clang ? WORDS("-Xclang", "-include-pch", "-Xclang", path)
                               : WORDS("-include", path));
    words_add_all(flags, is_expanded ? WORDS("-Xclang", "-D" MACRO) : NULL);
    return flags;
}

/* ---- Using one ------------------------------------------------------------------------------ */

/* A message that names a header would show how that was included, or may be of the precompiled
 * header itself. So may a failure that blames no line of the source. */
static bool is_as_plain(const Ending *ending) {
    const char *said = ending->error_text;
    return !strchr(said, '/') && !strstr(said, "fatal error") && !ending->breach &&
           (ending_is_success(ending) || regex_occurs("(?m)^\\S+:\\d+:\\d+: error: ", said));
}

bool precompiled_run(Worker *worker, const Job *job, Build build, const GPtrArray *command,
                     char **messages, Observation *seen) {
    g_autoptr(GPtrArray) flags =
        g_strv_contains(AS_WORDS(command), "-E") ? NULL : precompiled_flags(worker, job, build);
    if (!flags)
        return run_compiler(worker, build.toolchain, command, messages, seen);
    g_autoptr(GPtrArray) faster = words_new();
    for (unsigned i = 0; i < command->len; i++)
        if (!g_str_equal(command->pdata[i], "-includefence.h"))
            words_add(faster, command->pdata[i], NULL);
    words_add_all(faster, AS_WORDS(flags));
    g_autoptr(Ending) ending =
        worker_build(worker, (Step){build.toolchain, .command = AS_WORDS(faster)});
    if (ending->breach == BREACH_TIME && seen && build_was_cut_short(ending, seen))
        return false; /* it would only take longer without the header */
    if (!is_as_plain(ending))
        return run_compiler(worker, build.toolchain, command, messages, seen);
    if (messages) {
        g_free(*messages);
        *messages = further_renumber(worker->job, ending->error_text);
    }
    return ending_is_success(ending);
}

/* ---- Preprocessed text ---------------------------------------------------------------------- */

#define NAME_OF_A_MACRO                                                                            \
    "\\b(?!(?:(?:and|or|xor|not)(?:_eq)?|bit(?:and|or)|compl|defined)\\b)[A-Za-z_]\\w*"

/* The precompiled header brings back its macros, which must not be expanded a second time. */
static void undefine_words(GString *out, const char *text) {
    g_autoptr(GPtrArray) words = regex_find_all(NAME_OF_A_MACRO, text);
    for (unsigned i = 0; i < words->len; i++)
        g_string_append_printf(out, "#undef %s\n", *(char **)words->pdata[i]);
}

/* The leading headers are included first, so they end at the line marker that returns to the
 * source. Its flag goes, since the markers that it closes may be skipped. */
char *precompiled_expand(Worker *worker, const Job *job, Build build) {
    bool is_cpp = c_language(build.toolchain)->is_cpp;
    g_autofree char *library = worker_path(worker, "runkey-" TEXT);
    g_autoptr(GString) includes = is_cpp ? leading_includes(worker, job, build.source) : NULL;
    if (is_cpp)
        worker_write(worker, "runkey-" TEXT, includes->str);
    if (!c_compile(worker, job, build,
                   WORDS("-w", "-E", "-o", "expanded", is_cpp ? "-include" : NULL, library), NULL,
                   NULL))
        return NULL;
    g_autofree char *text = worker_read(worker, "expanded", NULL);
    g_autofree char *marker = g_strdup_printf(
        "\n# 1 \"%s\" 2\n", build.source ? build.source : c_language(build.toolchain)->file);
    const char *rest = is_cpp && text ? strstr(text, marker) : NULL;
    if (!rest || strlen(rest) > LARGEST_REST)
        return g_steal_pointer(&text);
    GString *out = g_string_new(IF_PRECOMPILED);
    undefine_words(out, rest);
    g_string_append(out, "#else");
    g_string_append_len(out, strchr(text, '\n'), rest - strchr(text, '\n'));
    g_string_append(out, "\n#endif");
    g_string_append_len(out, marker, strlen(marker) - strlen(" 2\n"));
    return g_string_free(g_string_append(out, rest + strlen(marker) - 1), false);
}
