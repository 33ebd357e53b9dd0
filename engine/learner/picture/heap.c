/* Lays out the heap. Each block hangs from the first block that points at it. A chain of them runs
 * from left to right, and anything that branches runs from the top down. */
#include "engine/learner/picture/scene.h"

enum { LIST_GAP = 3, SIBLING_GAP = 2, LEVEL_GAP = 2, OUTLINE_INDENT = 5 };

typedef struct Branch Branch;
struct Branch {
    const json_t *block;
    GPtrArray *slots; /* for each of its pointers a Branch, or NULL where that is a null pointer */
};

static void branch_free(void *data) {
    Branch *branch = data;
    if (branch)
        g_ptr_array_unref(branch->slots);
    g_free(branch);
}

static Branch *branch_new(const json_t *block, GHashTable *waiting) {
    g_hash_table_remove(waiting, block);
    Branch *branch = g_new(Branch, 1);
    *branch = (Branch){block, g_ptr_array_new_with_free_func(branch_free)};
    return branch;
}

static json_t *block_pointed_at(const Scene *scene, const json_t *pointer) {
    return g_hash_table_lookup(scene->owners, scene_target(scene, pointer));
}

static void fill_slots(const Scene *scene, Branch *branch, const json_t *node,
                       GHashTable *waiting) {
    const json_t *block = block_pointed_at(scene, node);
    if (g_hash_table_contains(waiting, block))
        g_ptr_array_add(branch->slots, branch_new(block, waiting));
    else if (json_is_null(json_object_get(node, "points_to")))
        g_ptr_array_add(branch->slots, NULL);
    for (size_t i = 0; i < json_array_size(entity_parts(node)); i++)
        fill_slots(scene, branch, json_array_get(entity_parts(node), i), waiting);
}

static Branch *grow(const Scene *scene, Branch *branch, GHashTable *waiting) {
    fill_slots(scene, branch, branch->block, waiting);
    for (unsigned i = 0; i < branch->slots->len; i++)
        if (branch->slots->pdata[i])
            grow(scene, branch->slots->pdata[i], waiting);
    return branch;
}

/* The only child, or NULL. */
static const Branch *next_in_chain(const Branch *branch) {
    const Branch *next = NULL;
    for (unsigned i = 0; i < branch->slots->len; i++) {
        if (next && branch->slots->pdata[i])
            return NULL;
        next = next ? next : branch->slots->pdata[i];
    }
    return next;
}

/* The ends of a doubly linked list have a null pointer, but a tree's leaf has two. */
static bool is_chain(const Branch *branch) {
    for (const Branch *next; (next = next_in_chain(branch));)
        branch = next;
    return !branch->slots->len || (branch->slots->len == 1 && !branch->slots->pdata[0]);
}

/* ---- Shapes --------------------------------------------------------------------------------- */

/* Puts a part to the right of the one before, or starts another band. */
typedef struct {
    Drawing *drawing;
    int row, column, width;
} Band;

static void band_add(Band *band, Drawing *part) {
    if (band->column && band->column + part->columns > band->width) {
        band->row = band->drawing->rows + 1;
        band->column = 0;
    }
    band->column = drawing_paste(band->drawing, band->row, band->column, part) + LIST_GAP;
}

static Drawing *draw_chain(const Scene *scene, const Branch *branch, int width, bool terse) {
    Band band = {drawing_new(), .width = width};
    for (; branch; branch = next_in_chain(branch))
        band_add(&band, draw_block(scene, branch->block, width, terse));
    return band.drawing;
}

/* A null pointer beside a child keeps some room, so that a left child is on the left. */
static Drawing *draw_tree(const Scene *scene, const Branch *branch, int width, bool terse) {
    Drawing *tree = drawing_new(), *below = drawing_new();
    Drawing *top = draw_block(scene, branch->block, width, terse);
    int column = 0;
    for (unsigned i = 0; i < branch->slots->len; i++) {
        const Branch *child = branch->slots->pdata[i];
        if (child)
            column = drawing_paste(below, 0, column, draw_tree(scene, child, width, terse));
        column += child ? SIBLING_GAP : branch->slots->len == 2 ? top->columns / 2 : 0;
    }
    int span = below->rows ? MAX(column - SIBLING_GAP, below->columns) : 0;
    int rows = top->rows + (below->rows ? LEVEL_GAP : 0), shift = (span - top->columns) / 2;
    drawing_paste(tree, 0, MAX(shift, 0), top);
    drawing_paste(tree, rows, below->rows ? MAX(-shift, 0) : 0, below);
    return tree;
}

static Drawing *draw_outline(const Scene *scene, const Branch *branch, int width, bool terse) {
    if (is_chain(branch))
        return draw_chain(scene, branch, width, terse);
    Drawing *outline = draw_block(scene, branch->block, width, terse);
    int narrower = MAX(width - OUTLINE_INDENT, width * 3 / 4);
    for (unsigned i = 0; i < branch->slots->len; i++)
        if (branch->slots->pdata[i])
            drawing_paste(outline, outline->rows + 1, OUTLINE_INDENT,
                          draw_outline(scene, branch->slots->pdata[i], narrower, terse));
    return outline;
}

/* The first shape that fits, or else the shortest that is narrow enough, or else the narrowest. */
static Drawing *draw_best(const Scene *scene, const Branch *root, int width, int height) {
    Drawing *best = NULL;
    for (int i = 0; i < (is_chain(root) ? 2 : 3); i++) {
        Drawing *(*draw)(const Scene *, const Branch *, int, bool) = is_chain(root) ? draw_chain
                                                                     : i < 2        ? draw_tree
                                                                                    : draw_outline;
        Drawing *next = draw(scene, root, width, i > 0);
        bool better =
            !best || (best->columns > width ? next->columns < best->columns
                                            : next->columns <= width && next->rows < best->rows);
        drawing_free(better ? best : next);
        best = better ? next : best;
        if (best->columns <= width && (best->rows <= height || best->rows <= 3))
            break;
    }
    return best;
}

/* ---- The whole heap ------------------------------------------------------------------------- */

static GHashTable *find_children(const Scene *scene) {
    GHashTable *children = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, scene->owners);
    for (void *node, *owner; g_hash_table_iter_next(&each, &node, &owner);)
        if (owner && !json_text(owner, "function") && block_pointed_at(scene, node) != owner)
            g_hash_table_add(children, block_pointed_at(scene, node));
    return children;
}

/* Blocks that no other block points at come first. What is left hangs from a cycle. */
Drawing *draw_heap(const Scene *scene, int width, int height) {
    g_autoptr(GHashTable) waiting = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) children = find_children(scene);
    unsigned count = scene->blocks->len;
    for (unsigned i = 0; i < count; i++)
        g_hash_table_add(waiting, scene->blocks->pdata[i]);
    Band band = {drawing_new(), .width = width};
    for (unsigned i = 0; i < 2 * count; i++) {
        const json_t *block = scene->blocks->pdata[i % count];
        if (!g_hash_table_contains(waiting, block) ||
            (i < count && g_hash_table_contains(children, block)))
            continue;
        Branch *root = grow(scene, branch_new(block, waiting), waiting);
        band_add(&band, draw_best(scene, root, width, height));
        branch_free(root);
    }
    return band.drawing;
}
