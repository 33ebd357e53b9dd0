/* Asking clang for its syntax tree of a snippet. It prints the tree as JSON, with the offset of
 * each node in the text that it was given. */
#include "runner/languages/c/tree.h"

#include "runner/further.h"
#include "runner/languages/c/precompiled.h"
#include "runner/languages/c/probe.h"

#include <string.h>

#define LINE_MARKER "(?m)^# (\\d+) \"(.)"

/* C++'s headers make a tree of hundreds of megabytes, and clang can leave out only what lies
 * outside a namespace. This one changes the meaning of no name. */
#define NAMESPACE "runkey_snippet"
#define OPENING "inline namespace " NAMESPACE " {\n"
#define CLOSING "}\n"

enum { LARGEST_TREE = 128 << 20 };

/* ---- Nodes ---------------------------------------------------------------------------------- */

const char *node_string(const json_t *node, const char *member) {
    const char *text = json_text(node, member);
    return text ? text : "";
}

bool node_is(const json_t *node, const char *kind) {
    return g_str_equal(node_string(node, "kind"), kind);
}

const char *node_type(const json_t *node) {
    const json_t *type = json_object_get(node, "type");
    const char *plain = node_string(type, "desugaredQualType");
    return *plain ? plain : node_string(type, "qualType");
}

const json_t *node_child(const json_t *node, size_t i) {
    return json_array_get(json_object_get(node, "inner"), i);
}

const json_t *node_parent(const Tree *tree, const json_t *node) {
    return g_hash_table_lookup(tree->parents, node);
}

const char *node_referent(const json_t *node) {
    while (node_is(node, "ParenExpr") || node_is(node, "ImplicitCastExpr"))
        node = node_child(node, 0);
    return node_string(json_object_get(node, "referencedDecl"), "id");
}

static size_t token_number(const json_t *node, const char *token, const char *member) {
    const json_t *range = json_object_get(node, "range");
    return json_integer_value(json_object_get(json_object_get(range, token), member));
}

size_t node_start(const json_t *node) {
    return token_number(node, "begin", "offset");
}

size_t node_end(const json_t *node) {
    return token_number(node, "end", "offset") + token_number(node, "end", "tokLen");
}

unsigned node_line(const Tree *tree, const json_t *node) {
    const char *place = tree->text + node_start(node);
    const char *marker = g_strrstr_len(tree->text, place - tree->text, "\n# ");
    if (!marker)
        return 0;
    unsigned line = number_in(marker + 3) + line_at(marker + 1, place) - 2;
    g_autofree char *start = first_lines(marker + 1, 1);
    g_auto(GStrv) file = regex_find("\"(?:\\./)?(.*?)\"", start);
    if (file && regex_occurs("\\Aof-\\d+\\z", file[1]))
        return LINE_OF_ENTRIES + number_in(file[1] + strlen("of-"));
    return MAX(line, file ? further_line(tree->snippet, file[1], line) : 0);
}

/* ---- The text ------------------------------------------------------------------------------- */

/* Both texts keep the same offsets. */
static void add_bracket(GString *parsed, GString *plain, const char *bracket) {
    g_string_append(parsed, bracket);
    g_string_append_printf(plain, "%*s\n", (int)strlen(bracket) - 1, "");
}

/* Returns the text to parse, in which the snippet's own lines are in the namespace. A header has an
 * absolute path, and the compiler's own text has a name in angle brackets. */
static char *enclose_snippet(Tree *tree) {
    GString *parsed = g_string_new(NULL), *plain = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(tree->text, "\n", -1);
    bool inside = false;
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) marker = **line == '#' ? regex_find(LINE_MARKER, *line) : NULL;
        if (marker && line > lines && inside != !strchr("/<", *marker[2])) {
            inside = !inside;
            add_bracket(parsed, plain, inside ? OPENING : CLOSING);
        }
        g_string_append_c(g_string_append(parsed, *line), '\n');
        g_string_append_c(g_string_append(plain, *line), '\n');
    }
    if (inside)
        add_bracket(parsed, plain, CLOSING);
    g_free(tree->text);
    tree->text = g_string_free(plain, false);
    return g_string_free(parsed, false);
}

/* ---- The tree ------------------------------------------------------------------------------- */

/* clang prints the tree only to standard output, and it is more than a build may print. A tree with
 * an error in it still serves. */
static void print_tree(Worker *worker, const Job *job, Build build, const char *const *flags,
                       Tree *tree) {
    g_autoptr(GPtrArray) command = words_new();
    g_autofree char *script = g_strdup_printf("\"$@\" | head -c %d >tree.json", LARGEST_TREE);
    words_add(command, "/bin/sh", "-c", script, "sh", build.toolchain->command, build.source, NULL);
    c_add_flags(command, job);
    words_add(command, "-fsyntax-only", "-Wno-everything", "-Wuninitialized",
              "-fno-caret-diagnostics", "-Xclang", "-fno-diagnostics-use-presumed-location",
              "-Xclang", "-ast-dump=json", NULL);
    words_add_all(command, flags);
    run_compiler(worker, build.toolchain, command, &tree->warnings, NULL);
}

/* What is precompiled is not printed, so it needs no filter, which would have clang load it all. */
static void dump(Worker *worker, const Job *job, Build build, Tree *tree) {
    g_autofree char *parsed = tree->is_cpp ? enclose_snippet(tree) : g_strdup(tree->text);
    build.unit = build.source;
    build.source = tree->is_cpp ? "parsed.ii" : "parsed.i";
    worker_write(worker, build.source, parsed);
    g_autoptr(GPtrArray) header = precompiled_flags(worker, job, build);
    if (header)
        print_tree(worker, job, build, AS_WORDS(header), tree);
    if (!header || *tree->warnings)
        print_tree(worker, job, build,
                   tree->is_cpp ? WORDS("-Xclang", "-ast-dump-filter=" NAMESPACE)
                                : WORDS("-Wreturn-type", "-Wno-error=return-type"),
                   tree);
}

static void add_nodes(Tree *tree, const json_t *parent) {
    const json_t *child;
    for (size_t i = 0; (child = node_child(parent, i)); i++) {
        if (tree->is_cpp && node_is(parent, "TranslationUnitDecl") &&
            !g_str_equal(node_string(child, "name"), NAMESPACE))
            continue;
        g_ptr_array_add(tree->nodes, (void *)child);
        g_hash_table_insert(tree->parents, (void *)child, (void *)parent);
        add_nodes(tree, child);
    }
}

/* The end of the declaration that starts at this line, if it is a prototype at file scope. */
static const char *end_of_prototype(const char *line) {
    const char *end = g_str_has_prefix(line, "    {\n") ? strstr(line, "\n    }") : NULL;
    const char *kind = end ? strstr(line, "\"kind\": ") : NULL;
    bool is_prototype = kind && g_str_has_prefix(kind, "\"kind\": \"FunctionDecl\"") &&
                        !g_strstr_len(line, end - line, "Stmt\"") &&
                        !g_strstr_len(line, end - line, "Expr\"");
    return is_prototype && g_str_has_prefix(end, "\n    },\n") ? end + strlen("\n    },\n") : NULL;
}

/* Most of the JSON is indentation and the headers' prototypes, which are slow to parse and of no
 * use. Returns the length without them. */
static size_t shrink(char *json) {
    char *kept = json;
    for (const char *line = json; *line;) {
        const char *end = end_of_prototype(line);
        if (!end) {
            line += strspn(line, " ");
            end = line + strcspn(line, "\n");
            kept = (char *)memmove(kept, line, end - line) + (end - line);
            end += *end == '\n';
        }
        line = end;
    }
    *kept = '\0';
    return kept - json;
}

/* In C++ there is one document for each time that the namespace was opened. */
static void load(Worker *worker, Tree *tree) {
    g_autofree char *json = worker_read(worker, "tree.json", NULL);
    size_t size = json ? shrink(json) : 0;
    json_error_t reached;
    for (const char *next = json; next && (next = strchr(next, '{')); next += reached.position) {
        json_t *root = json_loadb(next, size - (next - json), JSON_DISABLE_EOF_CHECK, &reached);
        if (!root)
            return;
        g_ptr_array_add(tree->roots, root);
        add_nodes(tree, root);
    }
}

Tree *tree_new(Worker *worker, const Job *job, Build build) {
    g_autoptr(Tree) tree = g_new0(Tree, 1);
    tree->is_cpp = c_language(build.toolchain)->is_cpp;
    tree->snippet = &job->snippet;
    tree->nodes = g_ptr_array_new();
    tree->roots = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    tree->parents = g_hash_table_new(NULL, NULL);
    if (!(tree->text = precompiled_expand(worker, job, build)))
        return NULL;
    dump(worker, job, build, tree);
    load(worker, tree);
    return tree->roots->len ? g_steal_pointer(&tree) : NULL;
}

void tree_free(Tree *tree) {
    g_free(tree->text);
    g_free(tree->warnings);
    g_ptr_array_unref(tree->nodes);
    g_ptr_array_unref(tree->roots);
    g_hash_table_unref(tree->parents);
    g_free(tree);
}
