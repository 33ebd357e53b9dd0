/* Takes from a layout what a reader of the picture would see. */
#include "engine/markup/graph.h"

#include "engine/base/text.h"
#include "runner/json.h"
#include "runner/regex.h"

#include <math.h>
#include <string.h>

/* ---- Labels --------------------------------------------------------------------------------- */

static void add_marked(GString *label, const char *text, json_int_t marks) {
    g_autofree char *printable = text_printable(text, -1);
    g_strdelimit(printable, "\t", ' ');
    const char *format = marks & DOT_SUBSCRIPT     ? "_%s"
                         : marks & DOT_SUPERSCRIPT ? "^%s"
                         : marks & DOT_UNDERLINE   ? "%s (underlined)"
                         : marks & DOT_OVERLINE    ? "%s (overlined)"
                                                   : "%s";
    g_string_append_printf(label, format, printable);
}

/* The text that is drawn within a box of left, bottom, right and top, or all of it for NULL. In an
 * HTML table each cell's border comes before its text. */
static char *text_within(const json_t *ops, const double *box) {
    GString *label = g_string_new(NULL);
    json_int_t marks = 0;
    double line = 0, end = 0;
    for (size_t i = 0; i < json_array_size(ops); i++) {
        const json_t *op = json_array_get(ops, i), *at = json_object_get(op, "pt");
        double x = json_real_at(at, 0), y = json_real_at(at, 1);
        if (json_object_get(op, "fontchar"))
            marks = json_integer_value(json_object_get(op, "fontchar"));
        if (!at || (box && (x < box[0] || y < box[1] || x > box[2] || y > box[3])))
            continue;
        if (label->len)
            g_string_append(label, fabs(y - line) > 4 ? "\n" : x > end + 2 ? " | " : "");
        add_marked(label, json_text_or_empty(op, "text"), marks);
        line = y;
        end = x + json_number_of(op, "width");
    }
    return g_strstrip(g_string_free(label, false));
}

/* Four numbers for each field of a record. */
static GArray *field_boxes(const json_t *node) {
    GArray *boxes = g_array_new(false, false, sizeof(double));
    g_auto(GStrv) numbers = g_strsplit_set(json_text_or_empty(node, "rects"), ", ", -1);
    for (unsigned i = 0; i < g_strv_length(numbers) / 4 * 4; i++)
        g_array_append_vals(boxes, &(double){g_ascii_strtod(numbers[i], NULL)}, 1);
    return boxes;
}

static char *node_label(const json_t *node) {
    const json_t *ops = json_object_get(node, "_ldraw_");
    g_autoptr(GArray) boxes = field_boxes(node);
    if (!boxes->len) {
        g_autofree char *text = text_within(ops, NULL);
        bool table = regex_occurs("(?i)^\\s*<table", json_text_or_empty(node, "label"));
        return table && *text ? g_strconcat("[", text, "]", NULL) : g_steal_pointer(&text);
    }
    GString *label = g_string_new("[");
    for (unsigned i = 0; i < boxes->len; i += 4) {
        g_autofree char *field = text_within(ops, &g_array_index(boxes, double, i));
        g_string_append_printf(label, "%s%s", i ? "|" : "", *field ? field : " ");
    }
    return g_string_free(g_string_append_c(label, ']'), false);
}

static void set_text(json_t *object, const char *name, char *taken) {
    if (*taken)
        json_object_set_new(object, name, json_string(taken));
    g_free(taken);
}

static void set_drawn(json_t *object, const char *name, const json_t *drawn, const char *part) {
    set_text(object, name, text_within(json_object_get(drawn, part), NULL));
}

/* ---- Looks ---------------------------------------------------------------------------------- */

static void add_word(GString *look, const char *before, const char *word) {
    g_autofree char *printable = text_printable(word, -1);
    if (*word)
        g_string_append_printf(look, "%s%s%s", look->len ? ", " : "", before, printable);
}

static char *look_of(const json_t *object) {
    GString *look = g_string_new(NULL);
    const char *style = json_text_or_empty(object, "style");
    const char *colour = json_text_or_empty(object, "color");
    const char *fill = json_text_or_empty(object, "fillcolor");
    for (const char *const *word = (const char *const[]){"dashed", "dotted", "rounded", NULL};
         *word; word++)
        add_word(look, "", strstr(style, *word) ? *word : "");
    if (strstr(style, "bold") || g_ascii_strtod(json_text_or_empty(object, "penwidth"), NULL) > 1)
        add_word(look, "", "bold");
    if (strstr(style, "filled"))
        add_word(look, "filled ", *fill ? fill : *colour ? colour : "grey");
    else if (!g_str_equal(colour, "black"))
        add_word(look, "", colour);
    const char *head = json_text_or_empty(object, "arrowhead");
    const char *tail = json_text_or_empty(object, "arrowtail");
    if (json_object_get(object, "_hdraw_") && !g_str_equal(head, "normal"))
        add_word(look, "head: ", head);
    if (json_object_get(object, "_tdraw_") && !g_str_equal(tail, "normal"))
        add_word(look, "tail: ", tail);
    return g_string_free(look, false);
}

static char *shape_of(const json_t *node) {
    static const char *const words[][2] = {{"^$|oval", "ellipse"},
                                           {"^rect", "box"},
                                           {"^(plain|none)", "no outline"},
                                           {"^doublecircle", "double circle"},
                                           {"record", "record"}};
    const char *shape = json_text_or_empty(node, "shape");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (regex_occurs(words[i][0], shape)) {
            shape = words[i][1];
            break;
        }
    bool doubled = g_ascii_strtod(json_text_or_empty(node, "peripheries"), NULL) > 1 &&
                   !g_str_has_prefix(shape, "double");
    g_autofree char *printable = text_printable(shape, -1);
    return g_strconcat(doubled ? "double " : "", printable, NULL);
}

/* Whether it has a shape in some colour other than white or none. */
static bool leaves_a_mark(const json_t *object) {
    const json_t *ops = json_object_get(object, "_draw_");
    for (size_t i = 0; i < json_array_size(ops); i++) {
        const json_t *op = json_array_get(ops, i);
        if (json_object_get(op, "grad") &&
            !regex_occurs("^#(ffffff|......00)$", json_text_or_empty(op, "color")))
            return true;
    }
    return false;
}

/* ---- Nodes and edges ------------------------------------------------------------------------ */

typedef struct {
    const json_t *objects; /* the subgraphs, and then the nodes */
    size_t first_node;
} GraphLayout;

static char *groups_of(const GraphLayout *layout, size_t node) {
    GString *groups = g_string_new(NULL);
    for (size_t i = 0, boxes = 0; i < layout->first_node; i++) {
        const json_t *group = json_array_get(layout->objects, i);
        const json_t *members = json_object_get(group, "nodes");
        g_autofree char *label = text_within(json_object_get(group, "_ldraw_"), NULL);
        if (!json_object_get(group, "_draw_") && !*label)
            continue;
        g_autofree char *number = g_strdup_printf("box %zu", ++boxes);
        for (size_t j = 0; j < json_array_size(members); j++)
            if ((size_t)json_integer_value(json_array_get(members, j)) == node)
                add_word(groups, "", *label ? label : number);
    }
    return g_string_free(groups, false);
}

static json_t *node_of(const GraphLayout *layout, size_t index) {
    const json_t *drawn = json_array_get(layout->objects, index);
    g_autofree char *label = node_label(drawn);
    char *rest;
    double x = graph_coordinate(json_text_or_empty(drawn, "pos"), &rest);
    double y = graph_coordinate(rest + (*rest == ','), NULL);
    json_t *node = json_pack("{s:s, s:i, s:i}", "label", label, "x", (int)x, "y", -(int)y);
    if (!json_object_get(drawn, "_ldraw_") || !*label) {
        json_object_set_new(node, "label", json_string(""));
        if (!leaves_a_mark(drawn)) {
            json_object_set_new(node, "hidden", json_true());
            return node;
        }
    }
    set_text(node, "shape", shape_of(drawn));
    set_text(node, "look", look_of(drawn));
    set_text(node, "group", groups_of(layout, index));
    return node;
}

/* Which field of a record, from 1, the port names. */
static void set_field(json_t *edge, const char *name, const json_t *node, const char *port) {
    if (!port || !json_object_get(node, "rects"))
        return;
    g_autofree char *bare = g_strndup(port, strcspn(port, ":")), *quoted = regex_escape(bare);
    g_autofree char *pattern = g_strdup_printf("(?s)^(.*?)<\\s*%s\\s*>", quoted);
    g_auto(GStrv) before = regex_find(pattern, json_text_or_empty(node, "label"));
    g_autoptr(GArray) bars = before ? regex_spans("(?<!\\\\)\\|", before[1]) : NULL;
    if (bars)
        json_object_set_new(edge, name, json_integer(bars->len + 1));
}

/* The compass point at which an edge leaves may be all that tells a left child from a right. */
static const char *side_of(const char *port) {
    return regex_occurs("(^|:)s?w$", port)   ? "left"
           : regex_occurs("(^|:)s?e$", port) ? "right"
                                             : "";
}

static json_t *edge_of(const GraphLayout *layout, const json_t *drawn) {
    static const char *const arrows[2][2] = {{"", "→"}, {"←", "↔"}};
    size_t tail = json_index_of(drawn, "tail"), head = json_index_of(drawn, "head");
    json_t *edge = json_pack("{s:i, s:i}", "from", (int)(tail - layout->first_node), "to",
                             (int)(head - layout->first_node));
    set_drawn(edge, "label", drawn, "_ldraw_");
    if (!leaves_a_mark(drawn) && !json_object_get(edge, "label")) {
        json_object_set_new(edge, "hidden", json_true());
        return edge;
    }
    set_text(edge, "side", g_strdup(side_of(json_text_or_empty(drawn, "tailport"))));
    set_text(edge, "look", look_of(drawn));
    set_text(edge, "arrows",
             g_strdup(arrows[json_object_get(drawn, "_tdraw_") != NULL]
                            [json_object_get(drawn, "_hdraw_") != NULL]));
    set_drawn(edge, "from_label", drawn, "_tldraw_");
    set_drawn(edge, "to_label", drawn, "_hldraw_");
    set_field(edge, "from_field", json_array_get(layout->objects, tail),
              json_text(drawn, "tailport"));
    set_field(edge, "to_field", json_array_get(layout->objects, head),
              json_text(drawn, "headport"));
    return edge;
}

json_t *graph_of_layout(const json_t *layout) {
    GraphLayout drawing = {json_object_get(layout, "objects"),
                           json_index_of(layout, "_subgraph_cnt")};
    json_t *nodes = json_array(), *edges = json_array();
    for (size_t i = drawing.first_node; i < json_array_size(drawing.objects); i++)
        json_array_append_new(nodes, node_of(&drawing, i));
    const json_t *drawn = json_object_get(layout, "edges");
    for (size_t i = 0; i < json_array_size(drawn); i++)
        json_array_append_new(edges, edge_of(&drawing, json_array_get(drawn, i)));
    const char *engine = json_text_or_empty(layout, "layout");
    bool downward = regex_occurs("^(dot)?$", engine) &&
                    regex_occurs("^(TB)?$", json_text_or_empty(layout, "rankdir"));
    json_t *graph =
        json_pack("{s:b, s:o, s:o}", "downward", downward, "nodes", nodes, "edges", edges);
    set_drawn(graph, "label", layout, "_ldraw_");
    return graph;
}
