/* The source file that a command line names, with the flags that say how to run it. */
#include "engine/cli/cli.h"

#include "engine/base/input.h"
#include "engine/base/text.h"
#include "runner/regex.h"

enum { LARGEST_FILE_KIB = 1024 };

static char *read_text(const char *path, GError **error) {
    g_autoptr(GString) text = input_file(path, LARGEST_FILE_KIB << 10, error);
    if (!text)
        return NULL;
    if (text->len > LARGEST_FILE_KIB << 10)
        fail_faulty(error, "%s is larger than the limit of %d KiB", path, LARGEST_FILE_KIB);
    else if (!g_utf8_validate_len(text->str, text->len, NULL))
        fail_faulty(error, "%s is not UTF-8 text", path);
    else
        return g_strdup(text->str + text_bom_length(text->str));
    return NULL;
}

static bool read_language(const Call *call, Judge *judge, const char *usual, Program *program,
                          GError **error) {
    const char *path = call_arguments(call)[0], *named = call_value(call, "language");
    program->language = g_strdup(named ? named : usual);
    if (!program->language)
        return fail_usage(error, "cannot tell the language of %s from its name: give --language",
                          path);
    for (const char *const *compiler = call_values(call, "toolchain"); compiler && *compiler;
         compiler++) {
        const char *its = judge_language_of_compiler(judge, *compiler, error);
        if (!its)
            return false;
        if (!g_str_equal(its, program->language))
            return fail_usage(error, "%s is a compiler for %s, and %s is in %s", *compiler, its,
                              path, program->language);
    }
    return true;
}

static bool read_ask(const Call *call, Snippet *snippet, GError **error) {
    const char *name = call_value(call, "ask");
    snippet->of = g_strdupv((GStrv)call_values(call, "of"));
    int ask = name ? text_index(ask_words(), name) : snippet->of ? ASK_ALLOCS : ASK_OUTPUT;
    if (ask < 0) {
        g_autofree char *names = g_strjoinv(", ", (GStrv)ask_words());
        return fail_usage(error, "--ask takes one of %s, not '%s'", names, name);
    }
    snippet->ask = ask;
    const AskTraits *traits = ask_traits(ask);
    if (snippet->of ? !traits->of : traits->needs_of)
        return fail_usage(error, "--ask %s %s --of", name, snippet->of ? "takes no" : "needs");
    return !call_has(call, "time") || (traits->family == FAMILY_HEAP && snippet->of) ||
           fail_usage(error, "--time needs statements whose allocations are counted: give --of");
}

static bool read_dialect(const Call *call, Program *program, GError **error) {
    const char *name = call_value(call, "dialect");
    int dialect = name ? text_index(dialect_names, name) : DIALECT_STANDARD;
    if (dialect < 0)
        return fail_usage(error, "--dialect takes standard or exam, not '%s'", name);
    program->snippet.dialect = dialect;
    return !dialect || language_traits(program->language)->has_dialects ||
           fail_usage(error, "--dialect is only for C");
}

static void add_policies(const Call *call, const LanguagePolicy *policy, GStrvBuilder *flags) {
    for (; policy && policy->name; policy++) {
        const char *value = call_value(call, policy->name);
        g_autofree char *flag = value ? g_strdup_printf("--%s=%s", policy->name, value) : NULL;
        if (flag)
            g_strv_builder_add(flags, flag);
    }
}

/* Another language's policy is passed on too, so that it is refused rather than ignored. */
static GStrv read_flags(const Call *call) {
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    if (call_has(call, "flag"))
        g_strv_builder_addv(flags, (const char **)call_values(call, "flag"));
    for (size_t i = 0; language_built_in(i); i++)
        add_policies(call, language_built_in(i)->policies, flags);
    return g_strv_builder_end(flags);
}

static bool is_fit_to_run(const Judge *judge, const Program *program, GError **error) {
    g_autoptr(Diagnostics) mistakes = diagnostics_new();
    judge_lint_program(judge, program, NULL, mistakes);
    const Diagnostic *first = mistakes->len ? mistakes->pdata[0] : NULL;
    return !first || fail_usage(error, "%s%s%s", first->message, first->help ? "; " : "",
                                first->help ? first->help : "");
}

/* Reads everything about the program except its code. */
static Program *read_program(const Call *call, Judge *judge, const char *language, GError **error) {
    const char *input = call_value(call, "stdin");
    g_autoptr(Program) program = program_new();
    program->silent = program->code_is_block = true;
    program->code_at = (Position){1, 1};
    program->snippet.flags = read_flags(call);
    program->snippet.inlining = call_has(call, "inline");
    if (!read_language(call, judge, language, program, error) ||
        !read_ask(call, &program->snippet, error) || !read_dialect(call, program, error) ||
        !is_fit_to_run(judge, program, error) ||
        (input && !(program->snippet.input = read_text(input, error))))
        return NULL;
    return g_steal_pointer(&program);
}

Program *call_program(const Call *call, Judge *judge, GError **error) {
    const char *path = call_arguments(call)[0];
    g_autoptr(Program) program =
        read_program(call, judge, judge_language_of_file(judge, path), error);
    return program && (program->snippet.code = read_text(path, error)) ? g_steal_pointer(&program)
                                                                       : NULL;
}

/* ---- Go code that is more, or less, than one program ---------------------------------------- */

#define GO_GAP "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)"

static bool is_go_library(const char *code) {
    return regex_occurs("\\A" GO_GAP "*+package" GO_GAP "++(?!main\\b)\\w", code);
}

/* A generator, which its build constraint leaves out, may be package main in a library's folder. */
static bool holds_library(const Snippet *snippet) {
    for (char **file = snippet->files; *file; file += 2) {
        g_autofree char *folder = g_path_get_dirname(*file);
        if (g_str_equal(folder, *snippet->package ? snippet->package : ".") &&
            is_go_library(file[1]))
            return true;
    }
    return false;
}

/* A library prints nothing, so with no statements to measure, its escapes are shown. */
static bool ask_of_library(const Call *call, Snippet *snippet, GError **error) {
    if (snippet->of || snippet->ask == ASK_ESCAPES)
        return true;
    snippet->ask = ASK_ESCAPES;
    return !call_has(call, "ask") ||
           fail_usage(
               error,
               "%s is not package main, so it has nothing to run: give --of, or --ask escapes",
               call_arguments(call)[0]);
}

static void make_package_of_file(const char *path, Snippet *snippet) {
    g_autofree char *base = g_path_get_basename(path);
    /* The go command would skip a file with such a name. */
    g_autofree char *stem = regex_substitute("\\A[-._]+|(_test)?\\.go\\z", base, "");
    g_autofree char *name = g_strconcat(*stem ? stem : "library", ".go", NULL);
    snippet->files = g_strdupv((char *[]){name, snippet->code, NULL});
    snippet->package = g_strdup("");
    *snippet->code = '\0';
}

Program *call_own_code(const Call *call, Judge *judge, char **place, GError **error) {
    const char *path = call_arguments(call)[0];
    bool folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autoptr(Program) program =
        folder ? read_program(call, judge, "go", error) : call_program(call, judge, error);
    if (!program)
        return NULL;
    Snippet *snippet = &program->snippet;
    bool is_go = g_str_equal(program->language, "go");
    if (folder && !is_go) {
        fail_usage(error, "%s is a folder, and only a Go package can be run from one", path);
        return NULL;
    }
    if (folder)
        snippet->code = g_strdup("");
    else if (is_go && is_go_library(snippet->code))
        make_package_of_file(path, snippet);
    *place = folder ? call_read_module(path, snippet, error) : g_strdup(path);
    if (!*place ||
        (snippet->files && holds_library(snippet) && !ask_of_library(call, snippet, error)))
        return NULL;
    return g_steal_pointer(&program);
}
