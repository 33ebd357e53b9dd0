/* Walks the folder, settles which file is each student's answer to each exercise, and reads it.
 * No link is followed: one could lead to the key, or to another student's work. */
#include "engine/class/submissions.h"

#include "engine/base/error.h"
#include "engine/base/input.h"
#include "engine/base/text.h"
#include "engine/class/file_names.h"
#include "engine/judge/grader.h"
#include "runner/regex.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_SUBMITTED_FILES = 100000, DEEPEST_FOLDER = 8 };

/* What archivers, editors and compilers leave beside a student's work. */
#define CLUTTER                                                                                    \
    "(?i)^(\\.|#.*#$|(__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|a\\.out)$)"                   \
    "|(~|\\.(bak|orig|swp|save|tmp|o|obj|exe|class|pyc|dSYM))$"

/* Anything that is a student's, other than a folder. */
typedef struct {
    char *path;
    int place; /* that its name gives */
    bool used;
} FoundFile;

typedef struct {
    Responses *responses;
    const Judge *judge;
    Diagnostics *diagnostics;
    const Namer *namer;
    GHashTable *found; /* from a Paper to a GArray of its FoundFile */
    unsigned entries;
} Collector;

#define COMPLAIN(collector, path, ...)                                                             \
    diagnostics_add((collector)->diagnostics, SEVERITY_ERROR, path, (Position){0}, __VA_ARGS__)

/* ---- Walking -------------------------------------------------------------------------------- */

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_folder(Collector *collector, const char *path, GError **error) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    if (!folder)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name;
         (name = g_dir_read_name(folder)) && ++collector->entries <= MOST_SUBMITTED_FILES;)
        if (!regex_occurs(CLUTTER, name))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, by_name);
    return names;
}

static bool is_real_folder(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void found_file_clear(void *file) {
    g_free(((FoundFile *)file)->path);
}

static void add_found(Collector *collector, const Paper *paper, const char *path, int place) {
    GArray *files = g_hash_table_lookup(collector->found, paper);
    if (!files) {
        files = g_array_new(false, false, sizeof(FoundFile));
        g_array_set_clear_func(files, found_file_clear);
        g_hash_table_insert(collector->found, (void *)paper, files);
    }
    g_array_append_vals(files, &(FoundFile){.path = g_strdup(path), .place = place}, 1);
}

/* A file whose name gives no question takes that of its folder, as in 007/q2/Main.java. */
static void visit(Collector *collector, const Paper *paper, const char *path, int place,
                  unsigned depth) {
    g_autoptr(GPtrArray) names =
        is_real_folder(path) && depth < DEEPEST_FOLDER ? list_folder(collector, path, NULL) : NULL;
    if (!names)
        add_found(collector, paper, path, place);
    for (unsigned i = 0; names && i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        int named = namer_place(collector->namer, paper, names->pdata[i], is_real_folder(inner));
        visit(collector, paper, inner, named == NO_QUESTION ? place : named, depth + 1);
    }
}

static void visit_top(Collector *collector, const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    NameMatch match = namer_match(collector->namer, name, is_real_folder(path));
    if (match.paper)
        visit(collector, match.paper, path, match.place, 0);
    else
        diagnostic_help(
            COMPLAIN(collector, path, "this name fits %s, so it is not graded",
                     match.ambiguous ? "several students"
                                     : "no student and exercise of this paper"),
            "name it STUDENT/QUESTION.ext or STUDENT-QUESTION.ext, with the roster's id");
}

/* ---- Reading a file ------------------------------------------------------------------------- */

/* Returns what is wrong with the file, or NULL. */
static char *read_code(const char *path, char **code) {
    struct stat status;
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return g_strdup(S_ISLNK(status.st_mode) ? "is a link, which is not followed"
                                                : "is not a plain file");
    if (!input_append(bytes, path, MOST_SUBMISSION_BYTES))
        return g_strdup_printf("cannot be read: %s", g_strerror(errno));
    if (bytes->len > MOST_SUBMISSION_BYTES)
        return g_strdup_printf("is over %d KiB", MOST_SUBMISSION_BYTES >> 10);
    if (!g_utf8_validate_len(bytes->str, bytes->len, NULL))
        return g_strdup("is not UTF-8 text: save it as UTF-8");
    *code = g_strdup(bytes->str + text_bom_length(bytes->str));
    return NULL;
}

/* ---- Settling each answer ------------------------------------------------------------------- */

static bool is_source_for(const Collector *collector, const FoundFile *file, const Item *item) {
    g_autofree char *lower = g_ascii_strdown(file->path, -1);
    return g_strcmp0(judge_language_of_file(collector->judge, lower), item->language) == 0 ||
           (file->place >= 0 && g_str_has_suffix(lower, ".txt"));
}

static void take_file(Collector *collector, Script *script, unsigned place, const char *path) {
    HandedFile *handed = &script->files[place];
    g_autofree char *fault = NULL;
    if (handed->path)
        fault = g_strdup_printf("and %s are two answers; keep one", handed->path);
    else if (*responses_answer(collector->responses, script, place))
        fault = g_strdup("and the sheet's cell are two answers; keep one");
    else
        fault = read_code(path, &handed->code);
    if (fault)
        COMPLAIN(collector, path, "student `%s`, question %u: this file %s", script->paper->student,
                 place + 1, fault);
    handed->doubtful |= fault != NULL;
    if (!handed->path)
        handed->path = g_strdup(path);
}

static void take_files(Collector *collector, Script *script, unsigned place, GArray *files,
                       int named) {
    const Item *item = draw_item_at(collector->responses->draw, script->paper, place);
    for (unsigned i = 0; i < files->len; i++) {
        FoundFile *file = &g_array_index(files, FoundFile, i);
        if (file->place == named && is_source_for(collector, file, item)) {
            take_file(collector, script, place, file->path);
            file->used = true;
        }
    }
}

static const char *why_unused(const char *path) {
    if (is_real_folder(path))
        return access(path, R_OK) ? "it is a folder that cannot be opened"
                                  : "it is more than 8 folders deep";
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? "it is a link"
                                                     : "it is not a source file for any exercise";
}

/* While an exercise has no answer, a file that is left over may be that answer. */
static void name_unused(Collector *collector, Script *script, const FoundFile *file) {
    const Draw *draw = collector->responses->draw;
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (unsigned place = 0; place < draw->length; place++) {
        const Item *item = draw_item_at(draw, script->paper, place);
        if (!item_takes_code(item) || script->files[place].path ||
            *responses_answer(collector->responses, script, place))
            continue;
        script->files[place].doubtful = true;
        const char *extension = judge_extension(collector->judge, item->language);
        g_string_append_printf(wanted, "%s%u.%s", wanted->len ? " or " : "", place + 1,
                               extension ? extension : "txt");
    }
    Diagnostic *note =
        diagnostics_add(collector->diagnostics, wanted->len ? SEVERITY_ERROR : SEVERITY_WARNING,
                        file->path, (Position){0}, "student `%s`: this is not read, since %s",
                        script->paper->student, why_unused(file->path));
    if (wanted->len)
        diagnostic_help(note,
                        "if it is an answer, save it as %s in their folder; if not, remove it",
                        wanted->str);
}

static void settle(Collector *collector, const Paper *paper, GArray *files) {
    const Draw *draw = collector->responses->draw;
    Script *script = responses_script(collector->responses, paper);
    script->files = g_new0(HandedFile, draw->length);
    for (unsigned place = 0; place < draw->length; place++)
        take_files(collector, script, place, files, (int)place);
    int only = only_exercise(draw, paper);
    if (only >= 0 && !script->files[only].path)
        take_files(collector, script, only, files, NO_QUESTION);
    for (unsigned i = 0; i < files->len; i++)
        if (!g_array_index(files, FoundFile, i).used)
            name_unused(collector, script, &g_array_index(files, FoundFile, i));
}

bool submissions_add(Responses *responses, const char *folder, const Judge *judge,
                     Diagnostics *diagnostics, GError **error) {
    g_autoptr(Namer) namer = namer_new(responses->draw);
    g_autoptr(GHashTable) found =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    Collector collector = {responses, judge, diagnostics, namer, .found = found};
    g_autoptr(GPtrArray) names = list_folder(&collector, folder, error);
    if (!names)
        return false;
    for (unsigned i = 0; i < names->len && collector.entries <= MOST_SUBMITTED_FILES; i++)
        visit_top(&collector, folder, names->pdata[i]);
    if (collector.entries > MOST_SUBMITTED_FILES)
        return fail_faulty(error, "%s: a folder of submissions may hold at most %d files", folder,
                           MOST_SUBMITTED_FILES);
    const GPtrArray *papers = responses->draw->papers;
    for (unsigned i = 0; i < papers->len; i++)
        if (g_hash_table_contains(found, papers->pdata[i]))
            settle(&collector, papers->pdata[i], g_hash_table_lookup(found, papers->pdata[i]));
    return true;
}
