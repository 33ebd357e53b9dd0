/* Graphs, from the layout that `dot -Tjson` gives to a picture, and to text.
 *
 * Both hold only what is drawn, and so no comment, link, script or name of a node.
 *
 * A graph is {label?, downward, nodes, edges}, and is part of a figure's stored form.
 *   node: {label, x, y, shape?, look?, group?, hidden?}
 *   edge: {from, to, arrows?, label?, look?, side?, from_label?, to_label?, from_field?, to_field?,
 *          hidden?}
 * `downward` says that its ranks run from the top down, as y does. `from` and `to` are places among
 * the nodes, and `arrows` is "→", "←" or "↔". */
#pragma once

#include "engine/markup/styled.h"

#include <jansson.h>
#include <math.h>

/* The bits of a layout's `fontchar`. */
enum { DOT_BOLD = 1, DOT_ITALIC = 2, DOT_UNDERLINE = 4, DOT_SUPERSCRIPT = 8 };
enum { DOT_SUBSCRIPT = 16, DOT_STRUCK = 32, DOT_OVERLINE = 64 };

char *graph_svg(const json_t *layout);
json_t *graph_of_layout(const json_t *layout);

/* A drawing if it is a tree, and otherwise tables. A width of 0 is taken for 80. */
void styled_add_graph(Styled *styled, const json_t *graph, unsigned width);
/* False, with nothing added, unless a drawing of a tree would say all that there is to say. */
bool styled_add_tree(Styled *styled, const json_t *graph, unsigned width);
char *graph_describe(const json_t *graph); /* as alt text */
char *tree_describe(const json_t *graph);  /* the same, or NULL if it is not such a tree */

/* What sets a node or an edge apart, as "box, dashed"; "" if all that show look alike. */
char *graph_look(const json_t *all, const json_t *one);

static inline double json_real_at(const json_t *array, size_t index) {
    return json_number_value(json_array_get(array, index));
}

static inline double json_number_of(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

static inline size_t json_index_of(const json_t *object, const char *name) {
    return (size_t)json_integer_value(json_object_get(object, name));
}

/* Reads a coordinate, and keeps it so small that the difference of two fits an int. */
static inline double graph_coordinate(const char *text, char **rest) {
    return fmin(fmax(g_ascii_strtod(text, rest), -1e8), 1e8);
}
