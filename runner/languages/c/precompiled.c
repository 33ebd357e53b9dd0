/* Much of a small build goes to parsing the standard headers, so they are precompiled.
 *
 * A precompiled header holds the #include lines that a source starts with, in their order, and
 * nothing else. One that held more could supply a forgotten #include, or give a call another
 * overload. The source is left as it is: the headers' own guards make its lines do nothing. */
#include "runner/languages/c/precompiled.h"

#include "runner/further.h"
#include "runner/languages/c/header_cache.h"

#include <string.h>

#define LEADING_INCLUDES "runkey-library.h"
#define MACRO "RUNKEY_PRECOMPILED"
#define IF_PRECOMPILED "#ifdef " MACRO "\n"

enum { MOST_INCLUDES = 32, LARGEST_REST = 64 << 10 };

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

/* ---- Which builds get a header -------------------------------------------------------------- */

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
    g_autofree char *path = header_cache_find(worker, &header, !job->quick && !build.flags);
    if (!path)
        return NULL;
    GPtrArray *flags = words_new();
    words_add_all(flags, clang ? WORDS("-Xclang", "-include-pch", "-Xclang", path)
                               : WORDS("-include", path));
    words_add_all(flags, is_expanded ? WORDS("-Xclang", "-D" MACRO) : NULL);
    return flags;
}

/* ---- Using one ------------------------------------------------------------------------------ */

/* Whether a build without the precompiled header would say the same. A message with a path in it
 * may show how a header was included. A failure that blames no line may be the header's fault. */
static bool is_unaffected(const Ending *ending) {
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
    if (!is_unaffected(ending))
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
    g_autofree char *library = worker_path(worker, LEADING_INCLUDES);
    g_autoptr(GString) includes = is_cpp ? leading_includes(worker, job, build.source) : NULL;
    if (is_cpp)
        worker_write(worker, LEADING_INCLUDES, includes->str);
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
