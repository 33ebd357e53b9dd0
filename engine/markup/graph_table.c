/* A graph as tables, and as a sentence, which hold all that its picture shows except the positions.
 */
#include "engine/markup/graph.h"

#include "engine/base/text.h"
#include "engine/markup/table.h"
#include "runner/json.h"

#include <string.h>

enum { USUAL_WIDTH = 80, MOST_COLUMNS = 5, LONGEST_NAME = 28, FEW_EDGES = 6 };
enum { EDGE_ENDS, EDGE_LABEL, EDGE_LOOK };
enum { NODE_NAME, NODE_LABEL, NODE_LOOK, NODE_GROUP };

static bool all_share(const json_t *all, const json_t *one, const char *name) {
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *other = json_array_get(all, i);
        if (!json_flag(other, "hidden") && g_strcmp0(json_text(other, "shape"), "point") != 0 &&
            g_strcmp0(json_text(other, name), json_text(one, name)) != 0)
            return false;
    }
    return true;
}

/* A double outline has a meaning even where every node has one. */
char *graph_look(const json_t *all, const json_t *one) {
    const char *shape = json_text_or_empty(one, "shape"), *look = json_text_or_empty(one, "look");
    shape = all_share(all, one, "shape") && !g_str_has_prefix(shape, "double") ? "" : shape;
    look = all_share(all, one, "look") ? "" : look;
    return g_strconcat(shape, *shape && *look ? ", " : "", look, NULL);
}

/* ---- Names ---------------------------------------------------------------------------------- */

typedef struct {
    const json_t *nodes, *edges;
    GPtrArray *names; /* for each node; "" for one that is only the loose end of an edge */
} GraphNames;

static size_t end_of(const json_t *edge, const char *end) {
    return json_index_of(edge, end);
}

static unsigned degree(const json_t *edges, size_t node, const char *end) {
    unsigned count = 0;
    for (size_t i = 0; i < json_array_size(edges); i++)
        count += !json_flag(json_array_get(edges, i), "hidden") &&
                 end_of(json_array_get(edges, i), end) == node;
    return count;
}

/* An automaton's start arrow comes from nothing, or from a dot. */
static bool is_loose_end(const GraphNames *graph, size_t index) {
    const json_t *node = json_array_get(graph->nodes, index);
    unsigned out = degree(graph->edges, index, "from"), in = degree(graph->edges, index, "to");
    if (json_flag(node, "hidden"))
        return in == 0 || out == 0;
    return g_strcmp0(json_text(node, "shape"), "point") == 0 && out == 1 && in == 0;
}

static bool label_names_it(const json_t *nodes, size_t index) {
    const char *label = json_text_or_empty(json_array_get(nodes, index), "label");
    for (size_t i = 0; i < json_array_size(nodes); i++)
        if (i != index && g_str_equal(json_text_or_empty(json_array_get(nodes, i), "label"), label))
            return false;
    return *label && !strchr(label, '\n') && text_width(label) <= LONGEST_NAME;
}

/* A node whose label is long, empty or also another's gets a number. */
static GraphNames name_nodes(const json_t *json) {
    GraphNames graph = {json_object_get(json, "nodes"), json_object_get(json, "edges"),
                        g_ptr_array_new_with_free_func(g_free)};
    for (size_t i = 0, numbered = 0; i < json_array_size(graph.nodes); i++) {
        const char *label = json_text_or_empty(json_array_get(graph.nodes, i), "label");
        g_ptr_array_add(graph.names, is_loose_end(&graph, i) ? g_strdup("")
                                     : label_names_it(graph.nodes, i)
                                         ? g_strdup(label)
                                         : g_strdup_printf("#%zu", ++numbered));
    }
    return graph;
}

static char *name_end(const GraphNames *graph, const json_t *edge, const char *end) {
    size_t index = end_of(edge, end);
    const char *name = index < graph->names->len ? graph->names->pdata[index] : "";
    bool starts = g_strcmp0(json_text(edge, "arrows"), g_str_equal(end, "from") ? "→" : "←") == 0;
    GString *text = g_string_new(*name ? name : starts ? "(start)" : "(nothing)");
    g_autofree char *field = g_strconcat(end, "_field", NULL);
    g_autofree char *label = g_strconcat(end, "_label", NULL);
    if (json_object_get(edge, field))
        g_string_append_printf(text, " field %zu", end_of(edge, field));
    if (json_text(edge, label))
        g_string_append_printf(text, " (%s)", json_text(edge, label));
    return g_string_free(text, false);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

static GPtrArray *rows_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

/* The order in which they were written could tell more than the picture does. */
static int by_name(const void *a, const void *b) {
    return strverscmp(**(const GStrv *)a, **(const GStrv *)b);
}

static void add_row(GPtrArray *rows, const char *const *cells) {
    g_ptr_array_add(rows, g_strdupv((GStrv)cells));
}

/* Name, label, look and group. There are none if the edges say as much. */
static GPtrArray *node_rows(const GraphNames *graph) {
    GPtrArray *rows = rows_new();
    bool needed = false;
    for (size_t i = 0; i < graph->names->len; i++) {
        const json_t *node = json_array_get(graph->nodes, i);
        const char *name = graph->names->pdata[i], *label = json_text_or_empty(node, "label");
        const char *group = json_text_or_empty(node, "group");
        g_autofree char *look = graph_look(graph->nodes, node);
        if (!*name)
            continue;
        label = g_str_equal(name, label) ? "" : label;
        add_row(rows, (const char *[]){name, label, look, group, NULL});
        needed |= *label || *look || *group ||
                  degree(graph->edges, i, "from") + degree(graph->edges, i, "to") == 0;
    }
    g_ptr_array_set_size(rows, needed ? (int)rows->len : 0);
    g_ptr_array_sort(rows, by_name);
    return rows;
}

/* The edge, its label and its look. */
static GPtrArray *edge_rows(const GraphNames *graph) {
    GPtrArray *rows = rows_new();
    for (size_t i = 0; i < json_array_size(graph->edges); i++) {
        const json_t *edge = json_array_get(graph->edges, i);
        if (json_flag(edge, "hidden"))
            continue;
        const char *arrows = json_text(edge, "arrows");
        bool back = g_strcmp0(arrows, "←") == 0;
        g_autofree char *from = name_end(graph, edge, back ? "to" : "from");
        g_autofree char *to = name_end(graph, edge, back ? "from" : "to");
        g_autofree char *both = g_strjoin(" ", from, back ? "→" : arrows ? arrows : "—", to, NULL);
        g_autofree char *look = graph_look(graph->edges, edge);
        add_row(rows, (const char *[]){both, json_text_or_empty(edge, "label"), look, NULL});
    }
    g_ptr_array_sort(rows, by_name);
    return rows;
}

/* ---- Tables and sentences ------------------------------------------------------------------- */

static bool column_is_used(const GPtrArray *rows, unsigned column) {
    for (unsigned i = 0; i < rows->len; i++)
        if (*((GStrv)rows->pdata[i])[column])
            return true;
    return false;
}

static void add_table(Styled *styled, const char *const *headings, const GPtrArray *rows,
                      unsigned width) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    bool used[MOST_COLUMNS];
    for (unsigned column = 0; headings[column]; column++)
        used[column] = column_is_used(rows, column);
    for (unsigned i = 0; i <= rows->len; i++)
        for (unsigned column = 0; headings[column]; column++) {
            if (!used[column])
                continue;
            Styled *cell = styled_new();
            styled_add(cell, i ? ((GStrv)rows->pdata[i - 1])[column] : headings[column],
                       (Style){.bold = i == 0});
            g_ptr_array_add(cells, cell);
        }
    if (rows->len)
        table_add(styled, cells, (Alignment[MOST_COLUMNS]){ALIGN_LEFT},
                  cells->len / (rows->len + 1), width);
    styled->open = false;
}

/* As in "Drawn as circle: p, q. Drawn as double circle: r.", which takes fewer rows than a table.
 */
static void add_looks(Styled *styled, const GPtrArray *nodes, unsigned width) {
    g_autoptr(Styled) line = styled_new();
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    const GStrv *rows = (const GStrv *)nodes->pdata;
    for (unsigned i = 0; i < nodes->len; i++) {
        char *look = rows[i][NODE_LOOK];
        if (!g_hash_table_add(told, look))
            continue;
        g_autoptr(GString) text = g_string_new(i ? " " : "");
        g_string_append_printf(text, "Drawn %s%s: ", *look ? "as " : "plainly", look);
        for (unsigned j = i; j < nodes->len; j++)
            if (g_str_equal(rows[j][NODE_LOOK], look))
                g_string_append_printf(text, "%s%s", j > i ? ", " : "", rows[j][NODE_NAME]);
        styled_add(line, g_string_append_c(text, '.')->str, (Style){0});
    }
    styled_add_wrapped(styled, line, width);
    styled->open = false;
}

/* A comma within a name would make a list of names unclear. */
static bool fit_in_list(const GPtrArray *nodes) {
    for (unsigned i = 0; i < nodes->len; i++)
        if (strchr(((GStrv)nodes->pdata[i])[NODE_NAME], ','))
            return false;
    return column_is_used(nodes, NODE_LOOK) && !column_is_used(nodes, NODE_LABEL) &&
           !column_is_used(nodes, NODE_GROUP);
}

static bool are_many_and_simple(const GPtrArray *edges) {
    for (unsigned i = 0; i < edges->len; i++)
        if (strpbrk(((GStrv)edges->pdata[i])[EDGE_LABEL], "[]\n"))
            return false;
    return edges->len > FEW_EDGES && !column_is_used(edges, EDGE_LOOK);
}

/* As in "p → q [0]; p → r [1]": edges from one node share a row, as far as the width allows. */
static void add_edge_list(Styled *styled, const GPtrArray *edges, unsigned width) {
    const GStrv *rows = (const GStrv *)edges->pdata;
    for (unsigned i = 0; i < edges->len;) {
        g_autoptr(Styled) line = styled_new();
        const char *first = rows[i][EDGE_ENDS];
        size_t start = strcspn(first, " ") + 1;
        for (unsigned used = 0; i < edges->len && !strncmp(rows[i][EDGE_ENDS], first, start); i++) {
            const char *label = rows[i][EDGE_LABEL];
            g_autofree char *edge = g_strconcat(used ? "; " : "", rows[i][EDGE_ENDS],
                                                *label ? " [" : NULL, label, "]", NULL);
            if (used && used + text_width(edge) > width)
                break;
            used += text_width(edge);
            styled_add(line, edge, (Style){0});
        }
        styled_add_wrapped(styled, line, width);
        styled->open = false;
    }
}

void styled_add_graph(Styled *styled, const json_t *graph, unsigned width) {
    width = width ? width : USUAL_WIDTH;
    if (json_text(graph, "label")) {
        g_autoptr(Styled) title = styled_new();
        styled_add(title, json_text(graph, "label"), (Style){.bold = true});
        styled_add_wrapped(styled, title, width);
        styled->open = false;
    }
    if (styled_add_tree(styled, graph, width))
        return;
    GraphNames named = name_nodes(graph);
    g_autoptr(GPtrArray) nodes = node_rows(&named), edges = edge_rows(&named);
    if (fit_in_list(nodes))
        add_looks(styled, nodes, width);
    else
        add_table(styled, (const char *[]){"Node", "Label", "Drawn as", "Within", NULL}, nodes,
                  width);
    if (nodes->len && edges->len)
        styled_add(styled, "\n", (Style){0});
    if (are_many_and_simple(edges))
        add_edge_list(styled, edges, width);
    else
        add_table(styled, (const char *[]){"Edge", "Label", "Drawn as", NULL}, edges, width);
    g_ptr_array_unref(named.names);
}

static void describe_rows(GString *text, const char *heading, const GPtrArray *rows) {
    for (unsigned i = 0; i < rows->len; i++) {
        g_string_append(text, i ? "; " : heading);
        for (GStrv first = rows->pdata[i], cell = first; *cell; cell++)
            if (**cell)
                g_string_append_printf(text, "%s%s", cell == first ? "" : ", ", *cell);
    }
    g_string_append(text, rows->len ? "." : "");
}

char *graph_describe(const json_t *graph) {
    g_autoptr(GString) text = g_string_new(json_text(graph, "label"));
    g_autofree char *tree = tree_describe(graph);
    GraphNames named = name_nodes(graph);
    g_autoptr(GPtrArray) nodes = node_rows(&named), edges = edge_rows(&named);
    g_string_append_printf(text, "%s%s", text->len ? ". " : "", tree ? tree : "A graph.");
    if (!tree) {
        describe_rows(text, " Nodes: ", nodes);
        describe_rows(text, " Edges: ", edges);
    }
    g_ptr_array_unref(named.names);
    return text_squeeze(text->str);
}
