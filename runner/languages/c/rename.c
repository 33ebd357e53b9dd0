/* Every name in a snippet gets a suffix of its own, except the keywords and what its headers
 * declare. The compilers say what that is. A name that the snippet could define for the others is
 * renamed even so. No snippet can then see another's names, and one that needed the old name fails
 * to build, and is checked alone. */
#include "runner/languages/c/rename.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <string.h>

/* None of these headers changes what a name from another means. tgmath.h, for one, would. */
#define HEADERS                                                                                    \
    "assert|ctype|errno|fcntl|float|inttypes|limits|math|pthread|semaphore|setjmp|signal|"         \
    "stdalign|stdarg|stdatomic|stdbool|stddef|stdint|stdio|stdlib|string|strings|time|unistd|"     \
    "sys/(?:mman|stat|types|wait)"
#define INCLUDE "#[ \\t]*include[ \\t]*<((?:" HEADERS ")\\.h)>"
#define DEFINE "#[ \\t]*(?:define|undef)[ \\t]+"
#define NAME "\\b[A-Za-z_]\\w*"

#define RESERVED_KEYWORDS                                                                          \
    "_Alignas|_Alignof|_Atomic|_Bool|_Generic|_Static_assert|_Thread_local|__VA_ARGS__"
#define KEYWORDS                                                                                   \
    "auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|"    \
    "inline|int|long|register|restrict|return|short|signed|sizeof|static|struct|switch|typedef|"   \
    "union|unsigned|void|volatile|while|" RESERVED_KEYWORDS

/* In a header these are types and constants, to which a declaration cannot give a new meaning. */
#define TYPES_AND_CONSTANTS                                                                        \
    "[A-Z]\\w*|\\w+_t|bool|true|false|va_list|jmp_buf|atomic_(bool|u?(char|short|int|l?long))"

/* ---- The snippet's text --------------------------------------------------------------------- */

/* The function `statements` runs all of `of`, or the test named. It gives 0 if main is to run. */
static void add_statements(GString *source, const Job *job) {
    g_autoptr(GString) calls = g_string_new(NULL);
    for (unsigned i = 0; i < c_statement_count(job); i++) {
        if (job->test_count)
            g_string_append_printf(calls, "if (test_number == %u) ", i + 1);
        if (!c_statement(job, i)) {
            g_string_append(calls, "return 0;");
            continue;
        }
        g_string_append_printf(source, "\nstatic void statement_%u(void) {\n%s\n;}", i,
                               c_statement(job, i));
        g_string_append_printf(calls, "statement_%u();", i);
    }
    g_string_append_printf(source, "\nstatic int statements(int test_number) {%s return 1;}\n",
                           calls->str);
}

/* The code and what is added to it, with each line that ends in a backslash joined to the next. */
static char *whole_program(const Job *job) {
    g_autoptr(GString) source = g_string_new(job->snippet.code);
    g_string_append(source, "\n\n");
    if (c_has_statements(job))
        add_statements(source, job);
    if (job_counts_calls(job) && job->snippet.of) {
        g_autofree char *functions = g_strjoinv(", (void (*)(void))", job->snippet.of);
        g_string_append_printf(
            source, "void (*const functions[])(void) = {(void (*)(void))%s, 0};\n", functions);
    }
    return regex_substitute("\\\\\\r?\\n|\\r(?=\\n)", source->str, "");
}

/* What lies outside all braces; or NULL if they do not pair up. */
static char *file_scope(const char *skeleton) {
    g_autoptr(GString) outside = g_string_new(NULL);
    int depth = 0;
    for (const char *next = skeleton; *next && depth >= 0; next++) {
        depth += (*next == '{') - (*next == '}');
        if (depth == 0)
            g_string_append_c(outside, *next);
    }
    return depth == 0 ? g_string_free(g_steal_pointer(&outside), false) : NULL;
}

static const struct {
    const char *pattern, *reason;
} obstacles[] = {
    {"(?m)^(?![ \\t]*" INCLUDE "[ \\t]*$)[ \\t]*#[ \\t]*include", "it includes an unusual header"},
    {"(?m)^(?![ \\t]*(?:#[ \\t]*include.*|" DEFINE "\\w((?:[^#{}\\n]|\\{(?1)\\})*+))$).*#|"
     "\\bNDEBUG\\b",
     "it uses the preprocessor for more than plain macros"},
    {"\\b(?!(" RESERVED_KEYWORDS ")\\b)_[A-Z_]",
     "it uses a name that is reserved, such as __func__"},
};

const char *c_renaming_obstacle(const Job *job) {
    g_autofree char *source = whole_program(job);
    g_autofree char *skeleton = source_skeleton(source);
    g_autofree char *outside = file_scope(skeleton);
    if (!outside || regex_occurs("(?m)\\\\\\s*$|\\?\\?[=/'()!<>-]|\\r|" NAME_SUFFIX, source) ||
        regex_occurs("%:|<%|%>|R\"|[`$]|[^[:ascii:]]", skeleton) ||
        !source_is_code(source, strchr(source, '\0')))
        return "it has digraphs, an open comment or other unusual text";
    for (size_t i = 0; i < G_N_ELEMENTS(obstacles); i++)
        if (regex_occurs(obstacles[i].pattern, skeleton))
            return obstacles[i].reason;
    return NULL;
}

bool c_defines_library_name(const char *symbols) {
    void *libraries = dlopen(LIBM_SO, RTLD_LAZY);
    g_autoptr(GPtrArray) defined = regex_find_all("(?m)^defines (\\w+)$", symbols);
    bool found = !libraries;
    for (unsigned i = 0; !found && i < defined->len; i++)
        found = dlsym(libraries, ((char **)defined->pdata[i])[1]);
    if (libraries)
        dlclose(libraries);
    return found;
}

/* ---- Sets of names -------------------------------------------------------------------------- */

static GHashTable *name_set_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* A set also says, of each name, which of the two compilers declare it. */
enum { BY_OWN = 1, BY_PARTNER = 2, BY_BOTH = 3 };

static unsigned declarers(GHashTable *names, const char *name) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(names, name));
}

static void add_names(GHashTable *names, const char *text, unsigned by) {
    g_autoptr(GArray) spans = regex_spans(NAME, text);
    for (unsigned i = 0; i < spans->len; i++) {
        RegexSpan span = g_array_index(spans, RegexSpan, i);
        char *name = g_strndup(text + span.start, span.end - span.start);
        g_hash_table_insert(names, name, GUINT_TO_POINTER(declarers(names, name) | by));
    }
}

/* The words in a header, without reserved names, strings, and the parameters and bodies of macros.
 */
static char *read_header(Worker *worker, const Toolchain *toolchain, const char *header) {
    g_autofree char *path = toolchain_path(toolchain, "names", header);
    g_autofree char *include = g_strdup_printf("#include <%s>\n", header);
    char *text = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL))
        return text;
    const char *const *command =
        WORDS(toolchain->command, c_language(toolchain)->standard, "-xc", "-E", "-P", "-dD", "-");
    g_autoptr(Ending) ending = worker_build(worker, (Step){toolchain, command, .input = include});
    text = regex_substitute("(?m)^#define (?:_[A-Z_]|(\\w+)).*|\\b_[A-Z_]\\w*|\".*\"",
                            ending->output_text, "$1");
    if (ending_is_success(ending))
        toolchain_keep(path, text, strlen(text), NULL);
    return text;
}

GHashTable *c_header_names_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)g_hash_table_unref);
}

static GHashTable *names_in_header(Worker *worker, const Toolchain *own, const char *header,
                                   GHashTable *header_names) {
    GHashTable *names = g_hash_table_lookup(header_names, header);
    if (names)
        return names;
    g_hash_table_insert(header_names, g_strdup(header), names = name_set_new());
    g_autofree char *text = read_header(worker, own, header);
    g_autofree char *partners = read_header(worker, own->partner ? own->partner : own, header);
    add_names(names, text, BY_OWN);
    add_names(names, partners, BY_PARTNER);
    return names;
}

/* The set of names of each header that the snippet includes. A shared build reads every header
 * first, so this is NULL if a macro of the snippet's could have changed one. */
static GPtrArray *included_names(Worker *worker, const Job *job, const char *skeleton,
                                 GHashTable *header_names) {
    g_autoptr(GPtrArray) headers = g_ptr_array_new();
    g_autoptr(GPtrArray) directives = regex_find_all(INCLUDE "|" DEFINE "(\\w+)", skeleton);
    for (unsigned i = 0; i < directives->len; i++) {
        const char *header = ((char **)directives->pdata[i])[1];
        GHashTable *names =
            *header ? names_in_header(worker, job->toolchain, header, header_names) : NULL;
        if (!names || g_ptr_array_find(headers, names, NULL))
            continue;
        for (unsigned earlier = 0; earlier < i; earlier++)
            if (g_hash_table_contains(names, ((char **)directives->pdata[earlier])[2]))
                return NULL;
        g_ptr_array_add(headers, names);
    }
    return g_steal_pointer(&headers);
}

/* The names outside all braces, and those in each macro that is used there. Any keyword may be. */
static GHashTable *names_at_file_scope(const char *skeleton) {
    GHashTable *names = name_set_new();
    g_autofree char *code = regex_substitute("#.*", skeleton, ""), *outside = file_scope(code);
    g_autoptr(GPtrArray) macros = regex_find_all(DEFINE "(\\w+)(.*)", skeleton);
    add_names(names, outside, BY_BOTH);
    add_names(names, KEYWORDS, BY_BOTH);
    for (unsigned known = 0; known < g_hash_table_size(names);) {
        known = g_hash_table_size(names);
        for (unsigned i = 0; i < macros->len; i++)
            if (g_hash_table_contains(names, ((char **)macros->pdata[i])[1]))
                add_names(names, ((char **)macros->pdata[i])[2], BY_BOTH);
    }
    return names;
}

/* ---- Renaming ------------------------------------------------------------------------------- */

typedef struct {
    GHashTable *at_file_scope;
    GPtrArray *headers; /* the set of names of each one that the snippet includes */
} SnippetNames;

static unsigned declarers_in_headers(const SnippetNames *names, const char *name) {
    unsigned by = 0;
    for (unsigned i = 0; i < names->headers->len; i++)
        by |= declarers(names->headers->pdata[i], name);
    return by;
}

static bool is_kept(const SnippetNames *names, const char *name) {
    if (regex_occurs("\\A(" KEYWORDS "|linux|unix)\\z", name))
        return true;
    return declarers_in_headers(names, name) &&
           (!g_hash_table_contains(names->at_file_scope, name) ||
            regex_occurs("\\A(" TYPES_AND_CONSTANTS ")\\z", name));
}

/* NULL if the snippet has a name that only one compiler's headers declare. The other compiler might
 * refuse the snippet alone, and yet accept it beside the headers of other snippets. */
static GString *add_suffixes(const char *source, const char *skeleton, const SnippetNames *names,
                             unsigned number) {
    g_autoptr(GArray) spans = regex_spans(
        "(?:" INCLUDE "|" DEFINE "|\\.?\\d[\\w.]*|\\b(?:[LuU]|u8)['\"])(*SKIP)(*FAIL)|" NAME,
        skeleton);
    g_autoptr(GString) renamed = g_string_new(NULL);
    size_t done = 0;
    for (unsigned i = 0; i < spans->len; i++) {
        RegexSpan span = g_array_index(spans, RegexSpan, i);
        g_autofree char *name = g_strndup(source + span.start, span.end - span.start);
        g_string_append_len(renamed, source + done, span.end - done);
        done = span.end;
        unsigned by = declarers_in_headers(names, name);
        if ((by == BY_OWN || by == BY_PARTNER) && !regex_occurs("\\A(" KEYWORDS ")\\z", name))
            return NULL;
        if (!is_kept(names, name))
            g_string_append_printf(renamed, NAME_SUFFIX "%u", number);
    }
    return g_string_append(g_steal_pointer(&renamed), source + done);
}

/* Only a function called main returns 0 at its closing brace, so a renamed one has to say so. A
 * macro may have given it another name, which the compiler knows. */
static void add_final_returns(GString *source, unsigned number) {
    g_autofree char *skeleton = source_skeleton(source->str);
    g_autofree char *statement = g_strdup_printf(
        "if (!__builtin_strcmp(__func__, \"main" NAME_SUFFIX "%u\")) return 0;", number);
    g_autoptr(GArray) bodies = regex_spans("\\bint\\s+main" NAME_SUFFIX
                                           "\\d+\\s*\\([^(){};]*\\)\\s*(\\{(?:[^{}]++|(?1))*+\\})",
                                           skeleton);
    for (unsigned i = bodies->len; i-- > 0;)
        g_string_insert(source, g_array_index(bodies, RegexSpan, i).end - 1, statement);
}

/* A macro that has a keyword's name, or one of the library's, must end with its snippet. */
static void confine_macros(GString *source) {
    g_autofree char *skeleton = source_skeleton(source->str);
    g_autoptr(GPtrArray) macros = regex_find_all(DEFINE "(\\w+)", skeleton);
    for (unsigned i = 0; i < macros->len; i++) {
        const char *name = ((char **)macros->pdata[i])[1];
        g_autofree char *push = g_strdup_printf("#pragma push_macro(\"%s\")\n", name);
        g_string_prepend(source, push);
        g_string_append_printf(source, "#pragma pop_macro(\"%s\")\n", name);
    }
}

/* clang refuses a main with unusual parameters, but cannot know one that is renamed. The assertion
 * also ends the snippet, so that a stray `unsigned` cannot join the next snippet's first line. */
static void add_assertion(GString *source, unsigned number) {
    g_autofree char *name = g_strdup_printf("main" NAME_SUFFIX "%u", number);
    if (!regex_occurs("\\bmain" NAME_SUFFIX, source->str)) {
        g_string_append(source, "_Static_assert(1, \"\");\n");
        return;
    }
    g_string_append(source, "_Static_assert(");
    const char *const *type = WORDS("int(void)", "void(void)", "int(int, char **)",
                                    "int(int, const char **)", "int(int, char **, char **)");
    for (; *type; type++)
        g_string_append_printf(source, "__builtin_types_compatible_p(__typeof__(%s), %s) || ", name,
                               *type);
    g_string_append(source, "0, \"\");\n");
}

char *c_renamed_source(Worker *worker, const Job *job, unsigned number, GHashTable *header_names) {
    g_autofree char *source = whole_program(job);
    g_autofree char *skeleton = source_skeleton(source);
    g_autoptr(GHashTable) at_file_scope = names_at_file_scope(skeleton);
    g_autoptr(GPtrArray) headers = included_names(worker, job, skeleton, header_names);
    if (!headers)
        return NULL;
    GString *renamed =
        add_suffixes(source, skeleton, &(SnippetNames){at_file_scope, headers}, number);
    if (!renamed)
        return NULL;
    add_final_returns(renamed, number);
    confine_macros(renamed);
    add_assertion(renamed, number);
    return g_string_free(renamed, false);
}
