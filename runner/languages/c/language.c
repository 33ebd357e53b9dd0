/* C and C++ as languages: their toolchains, and the steps of observing a job. */
#include "runner/languages/c/checker.h"

#include <stdlib.h>
#include <string.h>

static const CLanguage c = {"snippet.c", "-std=gnu17", "gcc", "clang", false};
static const CLanguage cpp = {"snippet.cpp", "-std=gnu++17", "g++", "clang++", true};

const CLanguage *c_language(const Toolchain *toolchain) {
    return toolchain->language == &language_cpp ? &cpp : &c;
}

bool c_is_clang(const Toolchain *toolchain) {
    return g_str_has_prefix(toolchain->name, "clang");
}

static const char *partner(const Toolchain *toolchain) {
    return c_is_clang(toolchain) ? c_language(toolchain)->gcc : c_language(toolchain)->clang;
}

void c_note_missing_partner(const Job *job, Observation *seen) {
    const Toolchain *own = job->toolchain;
    if (own->partner)
        return;
    const char *checks = c_is_clang(own) ? "the other compiler"
                         : c_language(own)->is_cpp
                             ? "the other compiler, order of evaluation and traps"
                             : "the other compiler, MSan, order of evaluation and traps";
    observation_skip_check(seen, checks, "there is no working %s on PATH. Install it",
                           partner(own));
}

/* Depends on a file that the compiler names, and learns where it is if `fact` is not NULL. */
static void locate(Toolchain *toolchain, const char *question, const char *fact) {
    g_autofree char *name = toolchain_ask(WORDS(toolchain->command, question), NULL);
    g_autofree char *path = !name                      ? NULL
                            : g_path_is_absolute(name) ? g_strdup(name)
                                                       : g_find_program_in_path(name);
    if (!path)
        return;
    toolchain_depend_on(toolchain, path);
    if (fact) {
        toolchain_learn(toolchain, fact, path);
        toolchain_let_read_prefix(toolchain, path);
    }
}

/* The folder of a compiler's own C library. clang names it only in the commands that it would run.
 */
static char *find_sysroot(const Toolchain *toolchain, bool clang) {
    if (!clang)
        return toolchain_ask(WORDS(toolchain->command, "-print-sysroot"), NULL);
    g_autofree char *commands = toolchain_ask(
        WORDS("sh", "-c", "\"$0\" -### -E -xc /dev/null 2>&1", toolchain->command), NULL);
    g_auto(GStrv) found = commands ? regex_find("\"-isysroot\" \"(.*?)\"", commands) : NULL;
    return found ? g_strdup(found[1]) : NULL;
}

static void survey_files(Toolchain *toolchain, bool clang) {
    if (clang) {
        locate(toolchain, "-print-runtime-dir", NULL);
    } else {
        locate(toolchain,
               c_language(toolchain)->is_cpp ? "-print-prog-name=cc1plus" : "-print-prog-name=cc1",
               NULL);
        locate(toolchain, "-print-file-name=libasan.so", NULL);
    }
    locate(toolchain, "-print-file-name=libc.so.6", NULL);
    if (c_language(toolchain)->is_cpp)
        locate(toolchain, "-print-file-name=libstdc++.so", NULL);
    locate(toolchain, "-print-prog-name=ld", "linker");
    locate(toolchain, "-print-prog-name=addr2line", "addr2line");

    g_autofree char *sysroot = find_sysroot(toolchain, clang);
    if (sysroot && strlen(sysroot) > 1)
        toolchain_let_read(toolchain, sysroot);
    toolchain_let_read_prefix(toolchain, toolchain->command);
}

static unsigned macro_value(const char *macros, const char *name) {
    g_autofree char *definition = g_strdup_printf("#define %s ", name);
    const char *found = strstr(macros, definition);
    return found ? number_in(found + strlen(definition)) : 0;
}

static void survey_platform(Toolchain *toolchain, const char *macros) {
    g_autofree char *sizes = g_strdup_printf(
        "%u-byte int, %u-byte long, %u-byte pointers, %s-endian",
        macro_value(macros, "__SIZEOF_INT__"), macro_value(macros, "__SIZEOF_LONG__"),
        macro_value(macros, "__SIZEOF_POINTER__"),
        strstr(macros, "__BYTE_ORDER__ __ORDER_BIG_ENDIAN__") ? "big" : "little");
    toolchain_learn(toolchain, "sizes", sizes);
    toolchain_learn(toolchain, "char",
                    macro_value(macros, "__CHAR_UNSIGNED__") ? "unsigned" : "signed");
}

/* The predefined macros say which compiler it is, whatever it is called. */
static bool survey(Toolchain *toolchain, GError **error) {
    g_autofree char *macros =
        toolchain_ask(WORDS(toolchain->command, "-dM", "-E", "-xc", "/dev/null"), error);
    if (!macros)
        return false;
    bool clang = strstr(macros, "__clang__");
    g_auto(GStrv) found =
        regex_find(clang ? "__clang_version__ \"([0-9.]+)" : "__VERSION__ \"([0-9.]+)", macros);
    if (!found) {
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN, "it is neither gcc nor clang");
        return false;
    }
    const CLanguage *language = c_language(toolchain);
    g_autofree char *name = g_strjoin(" ", clang ? language->clang : language->gcc, found[1], NULL);
    g_autofree char *about = g_compute_checksum_for_string(G_CHECKSUM_SHA256, macros, -1);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", found[1]);
    toolchain_learn(toolchain, "about", about);
    survey_platform(toolchain, macros);
    survey_files(toolchain, clang);
    return true;
}

static void observe_program(Worker *worker, const Job *job, Observation *seen) {
    g_autofree char *source = c_probed_source(worker, job, seen);
    if (!source)
        return;
    worker_write(worker, c_language(job->toolchain)->file, source);
    c_rehearse_checks(worker, job);

    bool by_line = job->counted || (!job->quick && (job_counts_heap(job) || job_counts_calls(job)));
    Build build = {job->toolchain, .program = "own", .flags = by_line ? WORDS(DEBUG_INFO) : NULL,
                   .shims = c_shims(job)};
    g_autofree char *messages = NULL;
    if (!c_build(worker, job, build, &messages, seen)) {
        c_judge_refusal(worker, job, build, messages, seen);
        return;
    }
    if (job->test_count) {
        c_observe_tests(worker, job, build, messages, seen);
        return;
    }
    Executable own = c_executable(job, build);
    Executable with_evidence = own;
    if (by_line)
        with_evidence.read = c_read_evidence;
    execute_own(worker, job, &with_evidence, seen);

    if (!job->quick) {
        g_autoptr(Checker) checker = checker_new(worker, job, &own, messages, seen);
        checker_check_build(checker);
        checker_check(checker, job, seen);
        c_complete_probes(worker, job, seen);
    }
    if (job->timed && seen->outcome == OUTCOME_OK)
        c_time_statements(worker, job, seen);
}

/* What the standard leaves to the platform, and an answer may rest on. */
static char *describe_platform(const Job *job) {
    const char *sign = toolchain_fact(job->toolchain, "char");
    for (char **flag = job->snippet.flags; flag && *flag; flag++)
        if (g_str_has_suffix(*flag, "signed-char"))
            sign = regex_occurs("(?m)^-f(no-un)?signed", *flag) ? "signed" : "unsigned";
    return g_strdup_printf("%s char, %s", sign, toolchain_fact(job->toolchain, "sizes"));
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    bool exam = job->snippet.dialect == DIALECT_EXAM;
    g_autoptr(GPtrArray) flags = words_new();
    c_add_flags(flags, job);
    seen->platform = describe_platform(job);
    seen->build = describe_build(job->toolchain, AS_WORDS(flags), exam ? WORDS("as exam C") : NULL);
    Job whole = *job;
    g_autofree char *completed = NULL;
    if (exam)
        whole.snippet.code = completed = c_complete_exam_code(worker, job, seen);
    if (whole.snippet.code && job->traced)
        c_trace(worker, &whole, job->snippet.code, seen);
    else if (whole.snippet.code)
        observe_program(worker, exam ? &whole : job, seen); /* a group knows its jobs by address */
    ahead_withdraw(worker);
}

/* Nothing here names a file, loads code into the compiler or silences a warning. */
#define FLAGS                                                                                      \
    "-O[0-3sg]?|-g|-lm|-pthread|-W(all|extra)|-[DU][A-Za-z_]\\w*(=.*)?|"                           \
    "-f(no-)?(builtin|common|inline|optimize-sibling-calls|omit-frame-pointer|short-enums|"        \
    "signed-char|unsigned-char|stack-protector|strict-aliasing)|-fwrapv|-fpack-struct|"            \
    "-fno-builtin-[a-z]+"
#define VERSIONED "(-[0-9][0-9.]*)?"
#define ASKS_HEAP (ASKS(ASK_ALLOCS) | ASKS(ASK_FREES) | ASKS(ASK_BYTES) | ASKS(ASK_LEAKS))

#define DIRECTIVE "^[ \\t]*+#[ \\t]*+(?:include[ \\t]*+<[^>\\n]*+>?|\\w*+)"
#define KEYWORDS                                                                                   \
    " auto break case const continue default do else enum extern for goto if inline register"      \
    " restrict return sizeof static struct switch typedef union volatile while alignof"            \
    " static_assert _Alignas _Alignof _Atomic _Generic _Static_assert _Thread_local NULL true"     \
    " false "
#define TYPES                                                                                      \
    " bool char double float int long short signed unsigned void _Bool FILE size_t ssize_t"        \
    " ptrdiff_t intptr_t uintptr_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t"       \
    " uint64_t pid_t wchar_t va_list "

static const LanguageSyntax c_syntax = {SLASH_COMMENT, C_STRING, DIRECTIVE, KEYWORDS, TYPES};
static const LanguageSyntax cpp_syntax = {
    SLASH_COMMENT, "R\"(\\w{0,16})\\(" UP_TO("\\)\\g{-1}\"") "|" C_STRING, DIRECTIVE,
    KEYWORDS "catch class concept const_cast consteval constexpr decltype delete dynamic_cast"
             " explicit final friend mutable namespace new noexcept nullptr operator override"
             " private protected public reinterpret_cast requires static_cast template this"
             " thread_local throw try typeid typename using virtual ",
    TYPES "string string_view vector unique_ptr shared_ptr weak_ptr "};

const Language language_c = {
    .traits = {"c", "C", WORDS("h"), &c_syntax, SIGNS_OF_C, SIGNS_AGAINST_C,
               .labels = "(?i)^(c|clike|(c_)?cpp)$", .standard_error = STANDARD_ERROR_NAMES,
               .has_mark = true, .has_dialects = true},
    .extensions = WORDS("c"),
    .compiler = "cc",
    .compilers = "cc|(gcc|clang)" VERSIONED,
    .flags = FLAGS "|-std=(c|gnu)(89|90|99|11|17|18|2x|23)",
    .asks = ASKS_BEHAVIOUR | ASKS_HEAP | ASKS(ASK_CALLS) | ASKS(ASK_DEPTH) | ASKS(ASK_STORAGE),
    .line_directive = "#line ",
    .sample = "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", 6 * 7); }\n",
    .sample_output = "42",
    .survey = survey,
    .partner = partner,
    .observe = observe,
    .trace = observe,
    .share = c_share,
    .unshare = c_unshare,
    .can_share = c_can_share,
};

const Language language_cpp = {
    .traits = {"cpp", "C++", WORDS("c++", "cc", "cxx"), &cpp_syntax, SIGNS_OF_CPP,
               SIGNS_OF_OTHER_MAIN, .labels = "(?i)^(c|(c_)?cpp|c\\+\\+|cxx|clike)$",
               .standard_error = STANDARD_ERROR_NAMES},
    .extensions = WORDS("cpp", "cc", "cxx"),
    .compiler = "c++",
    .compilers = "(c|g|clang)\\+\\+" VERSIONED,
    .flags = FLAGS "|-std=(c|gnu)\\+\\+(98|03|11|14|17|20|2b|23)|-fno-elide-constructors",
    .asks = ASKS_BEHAVIOUR | ASKS_HEAP,
    .line_directive = "#line ",
    .sample =
        "#include <cstdio>\nint main() { int *n = new int(6); std::printf(\"%d\\n\", *n * 7); }\n",
    .sample_output = "42",
    .survey = survey,
    .partner = partner,
    .observe = observe,
    .trace = observe,
};
