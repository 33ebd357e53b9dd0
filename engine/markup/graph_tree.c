/* Draws a graph that is a tree from the top down, or as an outline if that is too wide.
 *
 * A lone child is to the left or right only where the picture has it so: beside an invisible or
 * empty sibling, at a corner or a field of its parent, or plainly to one side. */
#include "engine/markup/graph.h"

#include "engine/base/text.h"
#include "runner/json.h"

#include <math.h>
#include <string.h>

enum { GAP = 2, PLAINLY_ASIDE = 12 /* points */ };

typedef struct Subtree Subtree;
struct Subtree {
    const json_t *node, *edge; /* the edge from its parent */
    Subtree *parent;
    GPtrArray *children; /* those that show, from the left */
    char *label, *note;  /* the note is the edge's */
    int side;            /* -1 for a left child, 1 for a right one, and otherwise 0 */
    int offset;          /* of its middle, from its parent's */
    GArray *outline;     /* Extent, for its own row and each below */
};

typedef struct {
    int left, right; /* columns from a branch's middle; `right` is past the end */
} Extent;

typedef struct {
    const json_t *nodes, *edges;
    Subtree *branches, *root;
    size_t count;
    GPtrArray *links; /* edges within a rank, such as those along the leaves of a B+ tree */
} TreeLayout;

static void tree_clear(TreeLayout *tree) {
    for (size_t i = 0; i < tree->count; i++) {
        Subtree *branch = &tree->branches[i];
        g_ptr_array_unref(branch->children);
        g_array_unref(branch->outline);
        g_free(branch->label);
        g_free(branch->note);
    }
    g_free(tree->branches);
    g_ptr_array_unref(tree->links);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TreeLayout, tree_clear)

/* ---- Is it a tree? -------------------------------------------------------------------------- */

static double x_of(const Subtree *branch) {
    return json_number_of(branch->node, "x");
}

static Subtree *end_of(const TreeLayout *tree, const json_t *edge, const char *end) {
    size_t index = json_index_of(edge, end);
    return index < tree->count ? &tree->branches[index] : NULL;
}

static bool is_record(const Subtree *branch) {
    return *json_text_or_empty(branch->node, "label") == '[';
}

/* The drawing has no arrows, so all must point down, or none. */
static bool join(TreeLayout *tree, const json_t *edge, const char **arrows) {
    Subtree *from = end_of(tree, edge, "from"), *to = end_of(tree, edge, "to");
    if (!from || !to || json_text(edge, "from_label") || json_text(edge, "to_label"))
        return false;
    double drop = json_number_of(to->node, "y") - json_number_of(from->node, "y");
    if (json_flag(edge, "hidden")) {
        if (drop > 0 && json_flag(to->node, "hidden"))
            g_ptr_array_add(from->children, to);
        return true;
    }
    if (drop == 0 && is_record(from) && from != to && !json_text(edge, "label")) {
        g_ptr_array_add(tree->links, (void *)edge);
        return true;
    }
    const char *own = json_text_or_empty(edge, "arrows");
    *arrows = *arrows ? *arrows : own;
    Subtree *upper = drop < 0 && !*own ? to : from, *lower = upper == to ? from : to;
    if (!g_str_equal(own, *arrows) || drop == 0 || (*own && (drop < 0 || !g_str_equal(own, "→"))) ||
        lower->parent || json_flag(upper->node, "hidden"))
        return false;
    lower->parent = upper;
    lower->edge = edge;
    g_ptr_array_add(upper->children, lower);
    return true;
}

static int field_of(const Subtree *branch) {
    return (int)json_index_of(branch->edge, "from_field");
}

static int by_place(const void *a, const void *b) {
    const Subtree *one = *(Subtree *const *)a, *other = *(Subtree *const *)b;
    if (field_of(one) && field_of(other) && field_of(one) != field_of(other))
        return field_of(one) - field_of(other);
    return (x_of(one) > x_of(other)) - (x_of(one) < x_of(other));
}

static int side_of_lone(const Subtree *parent, const Subtree *child) {
    const char *side = json_text(child->edge, "side");
    int fields = 1;
    for (const char *at = json_text_or_empty(parent->node, "label"); *at; at++)
        fields += *at == '|';
    if (field_of(child))
        return CLAMP(2 * field_of(child) - fields - 1, -1, 1);
    if (side)
        return g_str_equal(side, "left") ? -1 : 1;
    double aside = x_of(child) - x_of(parent);
    if (parent->children->len > 1) {
        aside = 0;
        for (unsigned i = 0; i < parent->children->len; i++)
            aside += x_of(child) - x_of(parent->children->pdata[i]);
    }
    return fabs(aside) < PLAINLY_ASIDE ? 0 : aside < 0 ? -1 : 1;
}

static void order_children(Subtree *parent) {
    GPtrArray *shown = g_ptr_array_new();
    for (unsigned i = 0; i < parent->children->len; i++)
        if (((Subtree *)parent->children->pdata[i])->parent == parent)
            g_ptr_array_add(shown, parent->children->pdata[i]);
    g_ptr_array_sort(shown, by_place);
    for (unsigned i = 0; shown->len <= 2 && i < shown->len; i++) {
        Subtree *child = shown->pdata[i];
        child->side = shown->len == 1 ? side_of_lone(parent, child) : i ? 1 : -1;
    }
    g_ptr_array_unref(parent->children);
    parent->children = shown;
}

static char *with_look(const char *text, const json_t *all, const json_t *one) {
    g_autofree char *look = one && !json_flag(one, "hidden") ? graph_look(all, one) : g_strdup("");
    g_autofree char *whole = *look ? g_strdup_printf("%s (%s)", text, look) : g_strdup(text);
    return g_strstrip(g_strdelimit(g_steal_pointer(&whole), "\n", ' '));
}

static void label_branch(const TreeLayout *tree, Subtree *branch) {
    const char *label = json_text_or_empty(branch->node, "label");
    bool dot = g_strcmp0(json_text(branch->node, "shape"), "point") == 0;
    branch->label = json_flag(branch->node, "hidden") || dot
                        ? g_strdup("·")
                        : with_look(*label ? label : "○", tree->nodes, branch->node);
    branch->note = with_look(json_text_or_empty(branch->edge, "label"), tree->edges, branch->edge);
}

static bool find_root(TreeLayout *tree) {
    for (size_t i = 0; i < tree->count; i++) {
        Subtree *branch = &tree->branches[i];
        if (json_text(branch->node, "group"))
            return false;
        if (branch->parent || json_flag(branch->node, "hidden"))
            continue;
        if (tree->root || g_strcmp0(json_text(branch->node, "shape"), "point") == 0)
            return false;
        tree->root = branch;
    }
    return tree->root;
}

/* Every edge leads down, so there is no cycle, and one root makes it a tree. */
static bool tree_read(TreeLayout *tree, const json_t *graph) {
    *tree = (TreeLayout){json_object_get(graph, "nodes"), json_object_get(graph, "edges"),
                         .links = g_ptr_array_new()};
    tree->count = json_array_size(tree->nodes);
    tree->branches = g_new(Subtree, tree->count);
    for (size_t i = 0; i < tree->count; i++)
        tree->branches[i] = (Subtree){json_array_get(tree->nodes, i), .children = g_ptr_array_new(),
                                      .outline = g_array_new(false, false, sizeof(Extent))};
    const char *arrows = NULL;
    bool fits = json_flag(graph, "downward");
    for (size_t i = 0; fits && i < json_array_size(tree->edges); i++)
        fits = join(tree, json_array_get(tree->edges, i), &arrows);
    if (!fits || !find_root(tree))
        return false;
    for (size_t i = 0; i < tree->count; i++) {
        order_children(&tree->branches[i]);
        label_branch(tree, &tree->branches[i]);
    }
    return true;
}

/* ---- From the top down ---------------------------------------------------------------------- */

#define EXTENT(outline, row) g_array_index(outline, Extent, row)

static int start_of(const char *text) {
    return -(int)(text_width(text) - 1) / 2;
}

static void widen(GArray *outline, unsigned row, Extent extent, int offset) {
    extent = (Extent){extent.left + offset, extent.right + offset};
    if (row == outline->len)
        g_array_append_val(outline, extent);
    EXTENT(outline, row).left = MIN(EXTENT(outline, row).left, extent.left);
    EXTENT(outline, row).right = MAX(EXTENT(outline, row).right, extent.right);
}

static Extent extent_of(const char *text) {
    return *text ? (Extent){start_of(text), start_of(text) + (int)text_width(text)}
                 : (Extent){0, 1};
}

/* Each child goes as near to those before it as all its rows allow. */
static void place_children(Subtree *branch) {
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(Extent));
    for (unsigned i = 0; i < branch->children->len; i++) {
        Subtree *child = branch->children->pdata[i];
        child->offset = i ? ((Subtree *)branch->children->pdata[i - 1])->offset + 2 * GAP : 0;
        for (unsigned row = 0; row < MIN(taken->len, child->outline->len); row++)
            child->offset = MAX(child->offset,
                                EXTENT(taken, row).right + GAP - EXTENT(child->outline, row).left);
        for (unsigned row = 0; row < child->outline->len; row++)
            widen(taken, row, EXTENT(child->outline, row), child->offset);
    }
}

static void measure(Subtree *branch) {
    unsigned count = branch->children->len;
    widen(branch->outline, 0, extent_of(branch->label), 0);
    widen(branch->outline, 0, extent_of(branch->note), 0);
    for (unsigned i = 0; i < count; i++)
        measure(branch->children->pdata[i]);
    place_children(branch);
    const Subtree *last = count ? branch->children->pdata[count - 1] : NULL;
    int middle = count == 1 ? -last->side * GAP : last ? last->offset / 2 : 0;
    if (count > 1 && count % 2 == 1)
        middle = ((const Subtree *)branch->children->pdata[count / 2])->offset;
    if (count == 1 && last->side)
        widen(branch->outline, 1, (Extent){0, 1}, 0);
    for (unsigned i = 0; i < count; i++) {
        Subtree *child = branch->children->pdata[i];
        child->offset -= middle;
        for (unsigned row = 0; row < child->outline->len; row++)
            widen(branch->outline, row + 1, EXTENT(child->outline, row), child->offset);
    }
}

/* Rows are filled from left to right. */
static void put(GString *row, int column, const char *text) {
    for (int at = (int)text_width(row->str); *text && at < column; at++)
        g_string_append_c(row, ' ');
    g_string_append(row, text);
}

static void put_fork(GString *row, const Subtree *branch, int middle) {
    static const char *const lines[] = {"─", "─", "─", "─", "│", "┐", "┌", "┬",
                                        "│", "┘", "└", "┴", "│", "┤", "├", "┼"};
    enum { LEFT = 1, RIGHT = 2, DOWN = 4, UP = 8 };
    Subtree **child = (Subtree **)branch->children->pdata, **end = child + branch->children->len;
    int first = MIN(child[0]->offset, 0), last = MAX(end[-1]->offset, 0);
    for (int at = first; at <= last; at++) {
        bool down = child < end && (*child)->offset == at;
        child += down;
        put(row, middle + at,
            lines[(at > first) * LEFT | (at < last) * RIGHT | down * DOWN | (at == 0) * UP]);
    }
}

enum { ROW_OF_NOTES, ROW_OF_LABELS, ROW_OF_FORKS, ROWS_A_RANK };

static void put_branch(GString **rows, const Subtree *branch, int middle) {
    put(rows[ROW_OF_NOTES], middle + extent_of(branch->note).left,
        *branch->note ? branch->note : "│");
    put(rows[ROW_OF_LABELS], middle + start_of(branch->label), branch->label);
    if (branch->children->len)
        put_fork(rows[ROW_OF_FORKS], branch, middle);
    for (unsigned i = 0; i < branch->children->len; i++) {
        const Subtree *child = branch->children->pdata[i];
        put_branch(rows + ROWS_A_RANK, child, middle + child->offset);
    }
}

static void add_line(Styled *styled, const char *text, Style style) {
    styled_add(styled, text, style);
    styled_add(styled, "\n", style);
}

static bool add_downward(Styled *styled, Subtree *root, unsigned width) {
    measure(root);
    Extent all = {0};
    for (unsigned row = 0; row < root->outline->len; row++)
        all = (Extent){MIN(all.left, EXTENT(root->outline, row).left),
                       MAX(all.right, EXTENT(root->outline, row).right)};
    if (all.right - all.left > (int)width)
        return false;
    unsigned count = root->outline->len * ROWS_A_RANK;
    g_autofree GString **rows = g_new(GString *, count);
    for (unsigned i = 0; i < count; i++)
        rows[i] = g_string_new(NULL);
    put_branch(rows, root, -all.left);
    for (unsigned i = 0; i < count; i++) {
        g_autofree char *row = g_string_free(rows[i], false);
        bool bare = i % ROWS_A_RANK == ROW_OF_NOTES && !row[strspn(row, " │")];
        if (*row && !bare)
            add_line(styled, row, (Style){.bold = i % ROWS_A_RANK == ROW_OF_LABELS});
    }
    return true;
}

/* ---- As an outline, and in words ------------------------------------------------------------ */

static char *introduce(const Subtree *child) {
    const char *side = child->side < 0 ? "left" : child->side > 0 ? "right" : "";
    return g_strconcat(side, *side && *child->note ? ", " : "", child->note,
                       *side || *child->note ? ": " : "", child->label, NULL);
}

static void add_outline(Styled *styled, const Subtree *branch, const char *margin) {
    for (unsigned i = 0; i < branch->children->len; i++) {
        bool last = i + 1 == branch->children->len;
        g_autofree char *child = introduce(branch->children->pdata[i]);
        g_autofree char *line = g_strconcat(margin, last ? "└─ " : "├─ ", child, NULL);
        g_autofree char *deeper = g_strconcat(margin, last ? "   " : "│  ", NULL);
        add_line(styled, line, (Style){0});
        add_outline(styled, branch->children->pdata[i], deeper);
    }
}

static char *describe_links(const TreeLayout *tree) {
    GString *text = g_string_new(NULL);
    const Subtree *reached = NULL;
    for (unsigned i = 0; i < tree->links->len; i++) {
        const json_t *edge = tree->links->pdata[i];
        const Subtree *from = end_of(tree, edge, "from");
        if (from != reached)
            g_string_append_printf(text, "%s%s", i ? "; " : "Links: ", from->label);
        reached = end_of(tree, edge, "to");
        g_string_append_printf(text, " %s %s",
                               json_text(edge, "arrows") ? json_text(edge, "arrows") : "—",
                               reached->label);
    }
    return g_string_free(text, false);
}

bool styled_add_tree(Styled *styled, const json_t *graph, unsigned width) {
    g_auto(TreeLayout) tree;
    if (!tree_read(&tree, graph))
        return false;
    if (!add_downward(styled, tree.root, width)) {
        add_line(styled, tree.root->label, (Style){0});
        add_outline(styled, tree.root, "");
    }
    g_autofree char *links = describe_links(&tree);
    g_autoptr(Styled) line = styled_new();
    styled_add(line, links, (Style){0});
    if (*links)
        styled_add_wrapped(styled, line, width);
    return true;
}

static void describe_branch(GString *text, const Subtree *branch) {
    g_autofree char *own = introduce(branch);
    g_string_append(text, own);
    for (unsigned i = 0; i < branch->children->len; i++)
        describe_branch(g_string_append(text, i ? "; " : " {"), branch->children->pdata[i]);
    g_string_append(text, branch->children->len ? "}" : "");
}

/* It is not called a tree, since that may be the question. */
char *tree_describe(const json_t *graph) {
    g_auto(TreeLayout) tree;
    if (!tree_read(&tree, graph))
        return NULL;
    GString *text = g_string_new("A graph, with what hangs below each node in braces: ");
    describe_branch(text, tree.root);
    g_autofree char *links = describe_links(&tree);
    g_string_append_printf(text, ". %s", links);
    return g_string_free(text, false);
}
