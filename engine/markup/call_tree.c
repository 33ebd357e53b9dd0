/* Draws and folds a tree of calls. A tree that is too long first loses its repeats: a call that
 * went just as an earlier one did is shown without its insides. Then its deep calls and the middle
 * of its long runs of calls are left out, until it fits. */
#include "engine/markup/call_tree.h"

#include "engine/markup/html.h"

#include <string.h>

enum { MOST_ROWS = 20, MOST_LEVELS = 12, FEWEST_SIBLINGS = 3 };

#define DOWN "│  "
#define BLANK "   "
#define BRANCH "├─ "
#define LAST_BRANCH "└─ "

typedef struct {
    unsigned level;
    char *label;
    unsigned end; /* the first row that is not inside this call */
    bool repeat;
} TreeRow;

/* How much of a tree is shown. */
typedef struct {
    unsigned levels, siblings;
    bool repeats;
} TreeFolding;

static void row_clear(void *row) {
    g_free(((TreeRow *)row)->label);
}

static GArray *rows_new(void) {
    GArray *rows = g_array_new(false, false, sizeof(TreeRow));
    g_array_set_clear_func(rows, row_clear);
    return rows;
}

static TreeRow *row_at(const GArray *rows, unsigned index) {
    return &g_array_index(rows, TreeRow, index);
}

/* Takes the label. A row is at most one level below the row before it. */
static void add_row(GArray *rows, size_t level, char *label) {
    unsigned deepest = rows->len ? row_at(rows, rows->len - 1)->level + 1 : 0;
    TreeRow row = {MIN(level, deepest), .label = label};
    g_array_append_val(rows, row);
}

/* ---- Drawing, and reading a drawing --------------------------------------------------------- */

static bool has_later_sibling(const GArray *rows, unsigned index) {
    unsigned level = row_at(rows, index)->level;
    while (++index < rows->len)
        if (row_at(rows, index)->level <= level)
            return row_at(rows, index)->level == level;
    return false;
}

static void draw(GString *drawing, const GArray *rows) {
    g_autofree bool *more = g_new0(bool, rows->len); /* at each level */
    for (unsigned i = 0; i < rows->len; i++) {
        unsigned level = row_at(rows, i)->level;
        more[level] = has_later_sibling(rows, i);
        for (unsigned outer = 1; outer < level; outer++)
            g_string_append(drawing, more[outer] ? DOWN : BLANK);
        if (level > 0)
            g_string_append(drawing, more[level] ? BRANCH : LAST_BRANCH);
        g_string_append_printf(drawing, "%s\n", row_at(rows, i)->label);
    }
}

void call_tree_draw(GString *drawing, const json_t *nodes) {
    g_autoptr(GArray) rows = rows_new();
    const json_t *node;
    for (size_t i = 0; (node = json_array_get(nodes, i)); i++) {
        const char *label = json_text(node, "label");
        add_row(rows, json_integer_value(json_object_get(node, "level")),
                g_strdelimit(g_strdup(label ? label : ""), "\n", ' '));
    }
    draw(drawing, rows);
}

static size_t indent_length(const char *line) {
    static const char *const indents[] = {DOWN, BLANK, BRANCH, LAST_BRANCH};
    for (size_t i = 0; i < G_N_ELEMENTS(indents); i++)
        if (g_str_has_prefix(line, indents[i]))
            return strlen(indents[i]);
    return 0;
}

/* Calls that went alike get the same shape: a number for their label and their callees' shapes. */
static void find_ends_and_repeats(GArray *rows) {
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree unsigned *shapes = g_new(unsigned, rows->len);
    for (unsigned i = rows->len; i-- > 0;) {
        TreeRow *row = row_at(rows, i);
        g_autoptr(GString) shape = g_string_new(row->label);
        for (row->end = i + 1; row->end < rows->len && row_at(rows, row->end)->level > row->level;
             row->end = row_at(rows, row->end)->end)
            g_string_append_printf(shape, "\n%u", shapes[row->end]);
        TreeRow *later = g_hash_table_lookup(numbers, shape->str);
        shapes[i] = later ? shapes[later - row_at(rows, 0)] : i;
        if (later)
            later->repeat = true;
        g_hash_table_insert(numbers, g_strdup(shape->str), row);
    }
}

static GArray *read_drawing(const char *drawing) {
    GArray *rows = rows_new();
    for (const char *line = drawing; *line;) {
        unsigned level = 0;
        for (; indent_length(line); line += indent_length(line))
            level++;
        size_t length = strcspn(line, "\n");
        add_row(rows, level, g_strndup(line, length));
        line += length + (line[length] == '\n');
    }
    find_ends_and_repeats(rows);
    return rows;
}

/* ---- Folding -------------------------------------------------------------------------------- */

static bool is_folded(const TreeRow *row, TreeFolding folding) {
    return row->level == folding.levels || (row->repeat && !folding.repeats);
}

static char *count_calls(const char *before, unsigned count, const char *after) {
    return g_strdup_printf("%s%u more call%s%s", before, count, count == 1 ? "" : "s", after);
}

static void fold_siblings(GArray *shown, const GArray *rows, unsigned first, unsigned end,
                          TreeFolding folding);

/* Of a plain recursion, the last call is kept, since it is the base case. */
static void fold_call(GArray *shown, const GArray *rows, unsigned index, TreeFolding folding) {
    const TreeRow *row = row_at(rows, index), *last = row_at(rows, row->end - 1);
    unsigned inside = row->end - index - 1;
    if (!inside || !is_folded(row, folding)) {
        add_row(shown, row->level, g_strdup(row->label));
        fold_siblings(shown, rows, index + 1, row->end, folding);
    } else if (row->end + 1 == rows->len &&
               g_str_equal(row_at(rows, row->end)->label, CALL_TREE_CUT)) {
        g_autofree char *note = count_calls("  [at least ", inside, "]");
        add_row(shown, row->level, g_strconcat(row->label, note, NULL));
    } else if (!row->repeat && inside > 2 && last->level == row->level + inside) {
        add_row(shown, row->level, g_strdup(row->label));
        add_row(shown, row->level + 1, count_calls("… ", inside - 1, ""));
        add_row(shown, row->level + 2, g_strdup(last->label));
    } else {
        g_autofree char *note = count_calls("  [", inside, row->repeat ? ", as before]" : "]");
        add_row(shown, row->level, g_strconcat(row->label, note, NULL));
    }
}

/* Of too many, the first ones and the last are kept. */
static void fold_siblings(GArray *shown, const GArray *rows, unsigned first, unsigned end,
                          TreeFolding folding) {
    unsigned count = 0, last = first, place = 0;
    for (unsigned i = first; i < end; i = row_at(rows, i)->end, count++)
        last = i;
    for (unsigned i = first; i < end; i = row_at(rows, i)->end) {
        if (count > folding.siblings && ++place == folding.siblings - 1) {
            add_row(shown, row_at(rows, i)->level, count_calls("… ", last - i, ""));
            i = last;
        }
        fold_call(shown, rows, i, folding);
    }
}

static GArray *fold(const GArray *rows, TreeFolding folding) {
    GArray *shown = rows_new();
    fold_siblings(shown, rows, 0, rows->len, folding);
    return shown;
}

static bool fits(const GArray *rows, TreeFolding folding) {
    g_autoptr(GArray) shown = fold(rows, folding);
    return shown->len <= MOST_ROWS;
}

static TreeFolding choose_folding(const GArray *rows) {
    TreeFolding folding = {MOST_LEVELS, MOST_ROWS, .repeats = rows->len <= MOST_ROWS};
    while (!fits(rows, folding)) {
        if (folding.siblings > MAX(folding.levels, FEWEST_SIBLINGS))
            folding.siblings--;
        else
            folding.levels--;
    }
    return folding;
}

char *call_tree_fold(const char *drawing) {
    g_autoptr(GArray) rows = read_drawing(drawing);
    g_autoptr(GArray) shown = fold(rows, choose_folding(rows));
    GString *folded = g_string_new(NULL);
    draw(folded, shown);
    return g_string_free(folded, false);
}

/* ---- Pages ---------------------------------------------------------------------------------- */

void call_tree_add_html(GString *html, const char *drawing) {
    g_autoptr(GArray) rows = read_drawing(drawing);
    TreeFolding folding = choose_folding(rows);
    g_string_append(html, "<div class=\"call-tree\">");
    for (unsigned i = 0; i < rows->len; i++) {
        const TreeRow *row = row_at(rows, i);
        bool leaf = row->end == i + 1;
        g_string_append(html, leaf                      ? "<div>"
                              : is_folded(row, folding) ? "<details><summary>"
                                                        : "<details open=\"\"><summary>");
        html_add_text(html, row->label);
        g_string_append(html, leaf ? "</div>" : "</summary>");
        for (unsigned next = i + 1 < rows->len ? row_at(rows, i + 1)->level : 0; next < row->level;
             next++)
            g_string_append(html, "</details>");
    }
    g_string_append(html, "</div>\n");
}
