/* Exam C: C as textbooks and exam papers print it. This file turns such code into a whole program
 * with the same line numbers, which is then built and cross-checked like any other.
 *
 * The compiler says what is missing. A name that it finds undeclared brings in its header, through
 * EXAM_HEADER, and statements with no `main` are given one. */
#include "runner/languages/c/probe.h"

#include <string.h>

#define EXAM_HEADER "exam.h"
#define NAMES(names) "\\A(" names ")\\z"
#define UNDECLARED                                                                                 \
    "(?|'(\\w+)' undeclared|(?:implicit declaration of function|implicitly declaring library "     \
    "function|undeclared (?:library )?function|undeclared identifier|unknown type name) '(\\w+)')"
#define NESTED_FUNCTION "forbids nested functions|function definition is not allowed here"

/* %d or its kin, given an integer as wide as a size. Group 1 is the name of the argument's type. */
#define WIDE_INTEGER                                                                               \
    "(?:expects argument of type|specifies type) '(?:unsigned )?int',? but (?:the )?argument "     \
    "(?:\\d+ )?has type '((?:unsigned )?long(?: unsigned)?(?: int)?|_*size_t|_*ptrdiff_t)'"

enum { MOST_PLACES_FOR_MAIN = 40 };

static const struct {
    const char *names, *text;
} declarations[] = {
    {NAMES("NULL|size_t|ptrdiff_t|offsetof"), "#include <stddef.h>"},
    {NAMES("v?(f|s|sn)?(print|scan)f|f?(put|get)[cs]|(put|get)char|ungetc|perror|rewind|EOF|FILE|"
           "f(open|close|flush|read|write|seek|tell|eof)|std(in|out|err)|SEEK_(SET|CUR|END)"),
     "#include <stdio.h>"},
    {NAMES("(m|c|re)alloc|free|exit|atexit|abort|l?abs|ato[ilf]|strto(u?l|d)|qsort|bsearch|s?rand|"
           "getenv|RAND_MAX|EXIT_(SUCCESS|FAILURE)"),
     "#include <stdlib.h>"},
    {NAMES("mem(cpy|move|set|cmp|chr)|str(len|n?cpy|n?cat|n?cmp|r?chr|str|dup|tok|c?spn|pbrk)"),
     "#include <string.h>"},
    {NAMES("sqrt|cbrt|pow|exp|log(2|10)?|floor|ceil|round|trunc|f(abs|mod)|a?(sin|cos|tan)"),
     "#include <math.h>"},
    {NAMES("is(al(pha|num)|x?digit|space|upper|lower|punct|print)|to(upper|lower)"),
     "#include <ctype.h>"},
    {NAMES("CHAR_BIT|[US]?(CHAR|SHRT|INT|L?LONG)_M(AX|IN)"), "#include <limits.h>"},
    {NAMES("bool|true|false"), "#include <stdbool.h>"},
    {NAMES("u?int(8|16|32|64)_t"), "#include <stdint.h>"},
    {NAMES("va_(list|start|arg|end)"), "#include <stdarg.h>"},
    {NAMES("fork|getp?pid|sleep|pid_t"), "#include <unistd.h>"},
    {NAMES("wait(pid)?"), "#include <sys/wait.h>"},
    {NAMES("(FLT|DBL)_(M(AX|IN)|EPSILON|DIG)"), "#include <float.h>"},
    {NAMES("assert"), "#include <assert.h>"},
    {NAMES("strrev"), "static char *strrev(char *s) { char *a = s, *z = s; while (*z) z++;"
                      " while (z - a > 1) { char c = *a; *a++ = *--z; *z = c; } return s; }"},
    {NAMES("strupr"), "static char *strupr(char *s) { char *a = s;"
                      " for (; *a; a++) if (*a >= 'a' && *a <= 'z') *a -= 32; return s; }"},
    {NAMES("strlwr"), "static char *strlwr(char *s) { char *a = s;"
                      " for (; *a; a++) if (*a >= 'A' && *a <= 'Z') *a += 32; return s; }"},
    {NAMES("clrscr"), "static void clrscr(void) {}"},
    {NAMES("getch"), "#ifdef GETCH_ONLY_PAUSES\nstatic void getch(void) {}\n#else\n"
                     "#include <stdio.h>\nstatic int getch(void) { return getchar(); }\n#endif"},
};

typedef struct {
    Worker *worker;
    const Job *job;
    Observation *seen;
    GString *header; /* what is included before the code */
    char *messages;  /* from the last call of the compiler */
} ExamCode;

void c_add_exam_flags(GPtrArray *command, const Toolchain *toolchain) {
    words_add(command, "-include", EXAM_HEADER, "-Wno-int-conversion",
              "-Wno-incompatible-pointer-types", "-Wno-implicit-int",
              "-Wno-implicit-function-declaration", NULL);
    if (c_is_clang(toolchain))
        words_add(command, "-Wno-error=return-type", NULL);
    if (number_in(toolchain->version) >= (c_is_clang(toolchain) ? 19 : 14))
        words_add(command, "-Wno-return-mismatch", NULL);
}

bool c_exam_allows_warning(const char *warning) {
    return regex_occurs(WIDE_INTEGER, warning);
}

static bool call_compiler(ExamCode *exam, const char *const *arguments) {
    const Toolchain *toolchain = exam->job->toolchain;
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, toolchain->command, NULL);
    c_add_flags(command, exam->job);
    c_add_exam_flags(command, toolchain);
    words_add(command, "-Wformat", "-Wpedantic", "-Wimplicit-function-declaration",
              "-Wno-error=implicit-function-declaration",
              c_is_clang(toolchain) ? "-ferror-limit=0" : NULL, NULL);
    words_add_all(command, arguments);
    worker_write(exam->worker, EXAM_HEADER, exam->header->str);
    return run_compiler(exam->worker, toolchain, command, &exam->messages, exam->seen);
}

static bool compiles(ExamCode *exam, const char *code) {
    worker_write(exam->worker, "snippet.c", code);
    return call_compiler(exam, WORDS("-fsyntax-only", "snippet.c"));
}

/* ---- Headers -------------------------------------------------------------------------------- */

/* An #include that has spaces in its name or code after it moves to the header. Those of Turbo C
 * are dropped, as what the code uses of them is declared like any other missing name. */
static char *move_odd_includes(ExamCode *exam) {
    g_auto(GStrv) lines = g_strsplit(exam->job->snippet.code, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) found = regex_find(
            "(?m)^\\s*#\\s*include\\s*[<\"]\\s*([\\w/]+)\\s*\\.\\s*h\\s*[>\"];?\\s*", *line);
        if (!found)
            continue;
        bool turbo = regex_occurs(NAMES("conio|alloc|process|dos"), found[1]);
        if (!turbo && regex_occurs("(?m)[<\"][\\w/]+\\.h[>\"]\\s*($|/[/*])", *line))
            continue;
        if (!turbo)
            g_string_append_printf(exam->header, "#include <%s.h>\n", found[1]);
        memset(*line, ' ', strlen(found[0]));
        line--; /* another may follow on the same line */
    }
    return g_strjoinv("\n", lines);
}

/* Returns whether the header grew. */
static bool declare_missing_names(ExamCode *exam) {
    size_t before = exam->header->len;
    g_autoptr(GPtrArray) missing = regex_find_all(UNDECLARED, exam->messages);
    for (unsigned i = 0; i < missing->len; i++)
        for (size_t j = 0; j < G_N_ELEMENTS(declarations); j++)
            if (regex_occurs(declarations[j].names, ((char **)missing->pdata[i])[1]) &&
                !strstr(exam->header->str, declarations[j].text))
                g_string_append_printf(exam->header, "%s\n", declarations[j].text);
    return exam->header->len > before;
}

/* A header may clash with a name of the code's own, so code that compiled without it goes without.
 * Returns whether it compiles. */
static bool add_headers(ExamCode *exam, const char *code) {
    bool compiled = compiles(exam, code);
    for (size_t before = exam->header->len; declare_missing_names(exam);
         before = exam->header->len) {
        bool without = compiled;
        compiled = compiles(exam, code);
        if (without && !compiled) {
            g_string_truncate(exam->header, before);
            return compiles(exam, code);
        }
    }
    return compiled;
}

/* A function that is called before its definition is taken to return an int. Old compilers let it
 * turn out to return nothing. Returns whether the code compiles. */
static bool declare_procedures(ExamCode *exam, const char *code, bool compiled) {
    size_t before = exam->header->len;
    g_autoptr(GPtrArray) names = regex_find_all("conflicting types for '(\\w+)'", exam->messages);
    for (unsigned i = 0; i < names->len; i++)
        g_string_append_printf(exam->header, "void %s();\n", ((char **)names->pdata[i])[1]);
    if (names->len == 0 || compiles(exam, code))
        return compiled || names->len > 0;
    g_string_truncate(exam->header, before);
    return compiles(exam, code);
}

/* A getch() whose value nobody takes only keeps a window open, and needs no input. */
static void let_getch_pause(ExamCode *exam, const char *code) {
    const char *definition = "#define GETCH_ONLY_PAUSES\n";
    if (exam->job->snippet.input || !strstr(exam->header->str, "getch"))
        return;
    g_string_prepend(exam->header, definition);
    if (!compiles(exam, code)) {
        g_string_erase(exam->header, 0, strlen(definition));
        compiles(exam, code);
    }
}

/* ---- Statements with no main ---------------------------------------------------------------- */

static bool lacks_main(ExamCode *exam, const char *code) {
    g_autofree char *naming = g_strconcat(code, "\n;char runkey_main[sizeof &main];\n", NULL);
    return !compiles(exam, naming) &&
           regex_occurs("'main' undeclared|undeclared identifier 'main'", exam->messages);
}

/* main starts after the last #include, or after a later closing brace: at the first such place that
 * leaves no function defined within it. A name that nothing declares is no compile error here, as
 * the rest of the program might have declared it. */
static char *add_main(ExamCode *exam, const char *code) {
    g_autofree char *skeleton = source_skeleton(code);
    g_autoptr(GPtrArray) pieces = regex_find_all(
        "(?m)(?:\\A(?:(?s:.*)^\\s*#\\s*include.*)?|\\G(?s:.*?)\\})(?:\\s|#.*)*+(?=\\S)", skeleton);
    g_auto(GStrv) name = NULL;
    size_t start = 0;
    for (unsigned i = 0; i < MIN(pieces->len, MOST_PLACES_FOR_MAIN); i++) {
        start += strlen(((char **)pieces->pdata[i])[0]);
        g_autofree char *whole =
            g_strdup_printf("%.*sint main(void) { %s\n}\n", (int)start, code, code + start);
        bool compiled = add_headers(exam, whole);
        if (regex_occurs(NESTED_FUNCTION, exam->messages))
            continue;
        if (!name)
            name = regex_find("error: (?:use of )?" UNDECLARED, exam->messages);
        if (compiled || !name)
            return g_steal_pointer(&whole);
    }
    g_auto(GStrv) fault =
        name || add_headers(exam, code) ? NULL : regex_find("error: (.*)", exam->messages);
    if (fault)
        observation_find(exam->seen, OUTCOME_UNMEASURED, 0, exam->messages,
                         "the compiler finds no main in it, and says: %s", fault[1]);
    else if (name)
        observation_find(exam->seen, OUTCOME_UNMEASURED, 0, NULL,
                         "it is only a part of a program: nothing declares `%s`", name[1]);
    else
        observation_find(exam->seen, OUTCOME_UNMEASURED, 0, NULL,
                         "it has no main, and no statements to make one of");
    return NULL;
}

/* ---- Sizes printed with %d ------------------------------------------------------------------ */

/* On a 32-bit target sizeof and a difference of pointers are ints, and a long is still a long. So
 * what the compiler objects to there is a real mismatch. */
static void check_wide_integers(ExamCode *exam) {
    if (!regex_occurs(WIDE_INTEGER, exam->messages))
        return;
    g_autofree char *native = g_strdup(exam->messages);
    bool narrow = call_compiler(exam, WORDS("-E", "snippet.c", "-o", "snippet.i")) &&
                  call_compiler(exam, WORDS("-m32", "-fsyntax-only", "snippet.i"));
    g_autoptr(GPtrArray) warnings = regex_find_all("(?m)^snippet\\.c:(\\d+):.*" WIDE_INTEGER ".*",
                                                   narrow ? exam->messages : native);
    for (unsigned i = 0; i < warnings->len; i++) {
        char **found = warnings->pdata[i];
        if (!g_str_has_suffix(found[2], "_t"))
            observation_find(exam->seen, narrow ? OUTCOME_UNDEFINED : OUTCOME_UNMEASURED,
                             number_in(found[1]), found[0],
                             "a format's conversion does not match the type of its argument");
    }
}

char *c_complete_exam_code(Worker *worker, const Job *job, Observation *seen) {
    g_autoptr(GString) header = g_string_new(NULL);
    ExamCode exam = {worker, job, seen, header, NULL};
    char *code = move_odd_includes(&exam);
    bool runs_main = !c_has_statements(job) && !job_has_sources(job);
    if (runs_main && lacks_main(&exam, code)) {
        g_autofree char *statements = code;
        code = add_main(&exam, statements);
    }
    if (code && declare_procedures(&exam, code, add_headers(&exam, code))) {
        let_getch_pause(&exam, code);
        check_wide_integers(&exam);
    }
    g_free(exam.messages);
    return code;
}
