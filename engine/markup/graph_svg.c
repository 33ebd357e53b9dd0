/* Writes SVG from the drawing operations of a layout. dot's own SVG passes on links, names and
 * some attributes unescaped. This is made only of numbers, checked colours and escaped text. */
#include "engine/markup/graph.h"

#include "engine/markup/html.h"
#include "runner/json.h"
#include "runner/regex.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 6 };

typedef struct {
    GString *svg;
    const char *ink, *fill, *face, *dashes;
    double size, thickness;
    json_int_t marks; /* of text */
} GraphPen;

/* As a browser reads it, whatever the locale. */
static void add_number(GString *svg, const char *before, double value, const char *after) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(svg, "%s%s%s", before,
                           g_ascii_formatd(digits, sizeof digits, "%.6g", value + 0.0), after);
}

/* dot's y runs upward. */
static void add_point(GString *svg, const char *x, const char *y, const json_t *point) {
    add_number(svg, x, json_real_at(point, 0), y);
    add_number(svg, "", -json_real_at(point, 1), "");
}

/* A gradient is drawn in its first colour. */
static const char *colour_of(const json_t *op) {
    const json_t *stop = json_array_get(json_object_get(op, "stops"), 0);
    const char *colour = json_text_or_empty(stop ? stop : op, "color");
    return regex_occurs("^#[0-9a-f]{6,8}\\z", colour) ? colour : "#000";
}

static void set_ink(GraphPen *pen, const json_t *op) {
    pen->ink = colour_of(op);
}

static void set_fill(GraphPen *pen, const json_t *op) {
    pen->fill = colour_of(op);
}

static void set_font(GraphPen *pen, const json_t *op) {
    pen->face = json_text_or_empty(op, "face");
    pen->size = json_number_of(op, "size");
}

static void set_marks(GraphPen *pen, const json_t *op) {
    pen->marks = json_integer_value(json_object_get(op, "fontchar"));
}

static void set_style(GraphPen *pen, const json_t *op) {
    const char *style = json_text_or_empty(op, "style");
    if (g_str_has_prefix(style, "setlinewidth("))
        pen->thickness = g_ascii_strtod(strchr(style, '(') + 1, NULL);
    else if (g_str_equal(style, "bold"))
        pen->thickness = 2;
    else
        pen->dashes = g_str_equal(style, "dashed")   ? "5 3"
                      : g_str_equal(style, "dotted") ? "1 3"
                                                     : NULL;
}

/* A capital letter is the filled form of a shape, but for the line, L. */
static void end_shape(GraphPen *pen, const json_t *op) {
    g_string_append_printf(pen->svg, "\" stroke=\"%s\"", pen->ink);
    if (strpbrk(json_text(op, "op"), "EPB"))
        g_string_append_printf(pen->svg, " fill=\"%s\"", pen->fill);
    if (pen->dashes)
        g_string_append_printf(pen->svg, " stroke-dasharray=\"%s\"", pen->dashes);
    if (pen->thickness != 1)
        add_number(pen->svg, " stroke-width=\"", pen->thickness, "\"");
    g_string_append(pen->svg, "/>");
}

static void add_ellipse(GraphPen *pen, const json_t *op) {
    const json_t *rect = json_object_get(op, "rect");
    add_point(pen->svg, "<ellipse cx=\"", "\" cy=\"", rect);
    add_number(pen->svg, "\" rx=\"", json_real_at(rect, 2), "\"");
    add_number(pen->svg, " ry=\"", json_real_at(rect, 3), "");
    end_shape(pen, op);
}

static void add_path(GraphPen *pen, const json_t *op) {
    const json_t *points = json_object_get(op, "points");
    char kind = g_ascii_tolower(*json_text(op, "op"));
    g_string_append(pen->svg, "<path d=\"");
    for (size_t i = 0; i < json_array_size(points); i++)
        add_point(pen->svg,
                  i == 0                  ? "M"
                  : i == 1 && kind == 'b' ? "C"
                                          : " ",
                  ",", json_array_get(points, i));
    g_string_append(pen->svg, kind == 'p' ? "Z" : "");
    end_shape(pen, op);
}

/* dot measures any face as one of these three. */
static void add_face(GraphPen *pen) {
    if (regex_occurs("(?i)^cour", pen->face))
        g_string_append(pen->svg, " font-family=\"Courier,monospace\"");
    else if (!regex_occurs("(?i)^(arial|helvetica)", pen->face))
        g_string_append(pen->svg, " font-family=\"Times,serif\"");
    if (pen->marks & DOT_BOLD || regex_occurs("(?i)bold", pen->face))
        g_string_append(pen->svg, " font-weight=\"bold\"");
    if (pen->marks & DOT_ITALIC || regex_occurs("(?i)italic|oblique", pen->face))
        g_string_append(pen->svg, " font-style=\"italic\"");
    if (pen->marks & (DOT_UNDERLINE | DOT_OVERLINE | DOT_STRUCK))
        g_string_append_printf(pen->svg, " text-decoration=\"%s\"",
                               pen->marks & DOT_UNDERLINE  ? "underline"
                               : pen->marks & DOT_OVERLINE ? "overline"
                                                           : "line-through");
}

static void add_text(GraphPen *pen, const json_t *op) {
    char align = *json_text_or_empty(op, "align");
    double drop = pen->marks & DOT_SUBSCRIPT ? 0.25 : pen->marks & DOT_SUPERSCRIPT ? -0.35 : 0;
    add_point(pen->svg, "<text x=\"", "\" y=\"", json_object_get(op, "pt"));
    add_number(pen->svg, "\" font-size=\"", pen->size * (drop != 0 ? 0.75 : 1), "\"");
    if (drop != 0)
        add_number(pen->svg, " dy=\"", drop * pen->size, "\"");
    if (align != 'l')
        g_string_append_printf(pen->svg, " text-anchor=\"%s\"", align == 'r' ? "end" : "middle");
    add_face(pen);
    g_string_append_printf(pen->svg, " fill=\"%s\">", pen->ink);
    html_add_text(pen->svg, json_text_or_empty(op, "text"));
    g_string_append(pen->svg, "</text>");
}

static void add_object(GString *svg, const json_t *object) {
    static const char *const parts[] = {"_draw_",  "_ldraw_",  "_tdraw_",
                                        "_hdraw_", "_tldraw_", "_hldraw_"};
    static void (*const operations[UCHAR_MAX + 1])(GraphPen *, const json_t *) = {
        ['c'] = set_ink,    ['C'] = set_fill, ['F'] = set_font, ['t'] = set_marks,
        ['S'] = set_style,  ['T'] = add_text, ['L'] = add_path, ['p'] = add_path,
        ['P'] = add_path,   ['b'] = add_path, ['B'] = add_path, ['e'] = add_ellipse,
        ['E'] = add_ellipse};
    for (size_t part = 0; part < G_N_ELEMENTS(parts); part++) {
        const json_t *ops = json_object_get(object, parts[part]);
        GraphPen pen = {svg, "#000", "#000", "", .thickness = 1};
        for (size_t i = 0; i < json_array_size(ops); i++) {
            guchar code = *json_text_or_empty(json_array_get(ops, i), "op");
            if (operations[code])
                operations[code](&pen, json_array_get(ops, i));
        }
    }
}

static void add_objects(GString *svg, const json_t *objects) {
    for (size_t i = 0; i < json_array_size(objects); i++)
        add_object(svg, json_array_get(objects, i));
}

/* It is always on white: in a dark page, a black node must stay black. */
char *graph_svg(const json_t *layout) {
    g_auto(GStrv) corners = g_strsplit(json_text_or_empty(layout, "bb"), ",", -1);
    double box[4] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(box) && corners[i]; i++)
        box[i] = graph_coordinate(corners[i], NULL);
    int left = (int)box[0] - MARGIN, top = -(int)box[3] - MARGIN;
    int width = (int)(box[2] - box[0]) + 2 * MARGIN, height = (int)(box[3] - box[1]) + 2 * MARGIN;
    GString *svg = g_string_new(NULL);
    g_string_printf(svg,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"%d %d %d %d\" fill=\"none\" xml:space=\"preserve\" "
                    "font-family=\"Helvetica,Arial,sans-serif\">"
                    "<path d=\"M%d,%dh%dv%dH%dZ\" fill=\"#fff\"/>",
                    width, height, left, top, width, height, left, top, width, height, left);
    add_object(svg, layout);
    add_objects(svg, json_object_get(layout, "objects"));
    add_objects(svg, json_object_get(layout, "edges"));
    return g_string_free(g_string_append(svg, "</svg>\n"), false);
}
