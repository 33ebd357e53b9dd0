/* Editing a program's text at the places that its syntax tree gives. */
#include "runner/languages/c/tree.h"

#include <string.h>

extern const char runner_shim_c_watch_h[];

typedef struct {
    size_t start, end;
    char *before, *after;
    const json_t *node;  /* where operands are hoisted, and otherwise NULL */
    GPtrArray *operands; /* likewise */
} Edit;

struct Rewriter {
    const Tree *tree;
    GArray *edits;
    unsigned next; /* the first edit that has not been written */
    unsigned temporaries;
};

static void edit_clear(void *data) {
    Edit *edit = data;
    g_free(edit->before);
    g_free(edit->after);
    g_clear_pointer(&edit->operands, g_ptr_array_unref);
}

Rewriter *rewrite_new(const Tree *tree) {
    Rewriter *rewrite = g_new(Rewriter, 1);
    *rewrite = (Rewriter){tree, .edits = g_array_new(false, false, sizeof(Edit))};
    g_array_set_clear_func(rewrite->edits, edit_clear);
    return rewrite;
}

void rewrite_free(Rewriter *rewrite) {
    g_array_unref(rewrite->edits);
    g_free(rewrite);
}

bool rewrite_is_empty(const Rewriter *rewrite) {
    return rewrite->edits->len == 0;
}

/* A template's text is in the tree once for each instance, and is edited only once. */
static void add_edit(Rewriter *rewrite, Edit edit) {
    bool known = edit.start == 0 || edit.end < edit.start;
    for (unsigned i = 0; !known && i < rewrite->edits->len; i++) {
        const Edit *old = &g_array_index(rewrite->edits, Edit, i);
        known = old->start == edit.start && old->end == edit.end &&
                g_strcmp0(old->before, edit.before) == 0;
    }
    if (known)
        edit_clear(&edit);
    else
        g_array_append_val(rewrite->edits, edit);
}

void rewrite_wrap(Rewriter *rewrite, const json_t *node, const char *before, const char *after) {
    add_edit(rewrite,
             (Edit){node_start(node), node_end(node), g_strdup(before), .after = g_strdup(after)});
}

void rewrite_insert(Rewriter *rewrite, size_t offset, const char *text) {
    add_edit(rewrite, (Edit){offset, offset, g_strdup(text), .after = g_strdup("")});
}

/* An initialiser is no expression, so its elements go before the whole declaration. */
void rewrite_hoist(Rewriter *rewrite, const json_t *node, const GPtrArray *operands) {
    const Tree *tree = rewrite->tree;
    const json_t *whole =
        node_is(node, "InitListExpr") ? node_parent(tree, node_parent(tree, node)) : node;
    add_edit(rewrite, (Edit){node_start(whole), node_end(whole), .node = node,
                             .operands = g_ptr_array_copy((GPtrArray *)operands, NULL, NULL)});
}

/* ---- Writing -------------------------------------------------------------------------------- */

static void write_stretch(Rewriter *rewrite, GString *out, size_t start, size_t end);

static bool is_lvalue(const json_t *node) {
    return g_str_equal(node_string(node, "valueCategory"), "lvalue");
}

/* A temporary holds an lvalue by its address. The plus promotes a bit-field as its use would. */
static char *declare_operand(Rewriter *rewrite, const json_t *operand, unsigned number) {
    bool is_number = !regex_occurs("[*(\\[]|\\b(struct|union)\\b", node_type(operand));
    GString *out = g_string_new(NULL);
    g_string_printf(out, "__auto_type runkey_%u = %s(", number,
                    is_lvalue(operand)                    ? "&"
                    : is_number && !rewrite->tree->is_cpp ? "+"
                                                          : "");
    write_stretch(rewrite, out, node_start(operand), node_end(operand));
    return g_string_free(g_string_append(out, "); "), false);
}

/* f() - g() becomes ({ auto b = g(); auto a = f(); a - b; }). */
static void write_hoisted(Rewriter *rewrite, GString *out, const Edit *edit) {
    g_auto(GStrv) declarations = g_new0(char *, edit->operands->len + 1);
    g_autoptr(GString) rest = g_string_new(NULL);
    size_t at = edit->start;
    const json_t *child;
    for (size_t i = 0; (child = node_child(edit->node, i)); i++) {
        unsigned turn;
        if (!g_ptr_array_find(edit->operands, child, &turn))
            continue;
        unsigned number = rewrite->temporaries++;
        write_stretch(rewrite, rest, at, node_start(child));
        declarations[turn] = declare_operand(rewrite, child, number);
        g_string_append_printf(rest, is_lvalue(child) ? "(*runkey_%u)" : " runkey_%u ", number);
        at = node_end(child);
    }
    write_stretch(rewrite, rest, at, edit->end);
    g_autofree char *first = g_strjoinv("", declarations);
    if (node_is(edit->node, "InitListExpr"))
        g_string_append_printf(out, "%s%s", first, rest->str);
    else if (is_lvalue(edit->node))
        g_string_append_printf(out, "(*({ %s&(%s); }))", first, rest->str);
    else
        g_string_append_printf(out, "({ %s%s; })", first, rest->str);
}

static void write_stretch(Rewriter *rewrite, GString *out, size_t start, size_t end) {
    const char *text = rewrite->tree->text;
    while (rewrite->next < rewrite->edits->len) {
        const Edit *edit = &g_array_index(rewrite->edits, Edit, rewrite->next);
        if (edit->start >= end || edit->end > end)
            break;
        rewrite->next++;
        if (edit->start < start)
            continue;
        g_string_append_len(out, text + start, edit->start - start);
        if (edit->operands) {
            write_hoisted(rewrite, out, edit);
        } else {
            g_string_append(out, edit->before);
            write_stretch(rewrite, out, edit->start, edit->end);
            g_string_append(out, edit->after);
        }
        start = edit->end;
    }
    g_string_append_len(out, text + start, end - start);
}

/* At one place, an insertion comes first, and then the outer edit before the inner. */
static int compare_edits(const void *first, const void *second) {
    const Edit *a = first, *b = second;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if ((a->end == a->start) != (b->end == b->start))
        return a->end == a->start ? -1 : 1;
    return (a->end < b->end) - (a->end > b->end);
}

const char *rewrite_save(Rewriter *rewrite, Worker *worker) {
    bool is_cpp = rewrite->tree->is_cpp;
    g_autoptr(GString) out = g_string_new("#pragma clang diagnostic ignored \"-Weverything\"\n");
    g_string_append_printf(out, is_cpp ? "extern \"C\" {\n%s}\n" : "%s", runner_shim_c_watch_h);
    g_array_sort(rewrite->edits, compare_edits);
    rewrite->next = 0;
    write_stretch(rewrite, out, 0, strlen(rewrite->tree->text));
    const char *file = is_cpp ? "rewritten.ii" : "rewritten.i";
    worker_write(worker, file, out->str);
    return file;
}
