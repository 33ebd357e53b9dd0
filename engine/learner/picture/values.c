/* Draws variables. A value that fits is on one line, as [1│2│3] or {x 1│y 2}. */
#include "engine/learner/picture/scene.h"

#include "engine/base/text.h"

#include <string.h>

enum { SHORTEST_RUN = 9, LONGEST_TEXT = 120, WIDEST_NAME = 10, INDENT = 2 };

void mark_head(Drawing *drawing, const Scene *scene, const json_t *node, Rectangle area,
               unsigned ways) {
    if (scene_is_target(scene, node))
        drawing_anchor(drawing, (Anchor){ANCHOR_HEAD, area, node, .ways = ways});
}

static bool is_string(const json_t *node) {
    const char *value = json_text(node, "value");
    return value && *value == '"';
}

static int append(Drawing *line, const char *text, Style style) {
    g_autofree char *start = NULL, *cut = NULL;
    if (g_utf8_strlen(text, -1) > LONGEST_TEXT) {
        start = g_utf8_substring(text, 0, LONGEST_TEXT);
        text = cut = g_strconcat(start, "…", NULL);
    }
    return drawing_put(line, 0, line->columns, text, style);
}

static void append_word(Drawing *line, const char *text, Style style) {
    append(line, line->columns ? " " : "", STYLE(PLAIN));
    append(line, text, style);
}

static Style lit(Style style, const json_t *node) {
    style.reverse = json_flag(node, "changed");
    style.bold |= style.reverse;
    return style;
}

/* ---- One value ------------------------------------------------------------------------------ */

/* A by-name argument or a procedure points at a whole frame, so its name is shown as well. */
static bool stands_for_code(const json_t *node, const json_t *target) {
    return (json_text(target, "function") || json_flag(target, "record")) &&
           !json_flag(node, "link") && !json_flag(node, "record") && json_text(node, "points_to");
}

/* A target that is not in the picture is named. */
static void append_pointer(Drawing *line, const Scene *scene, const json_t *node) {
    const json_t *target = scene_target(scene, node);
    const char *to = json_text(node, "points_to");
    Style style = lit(json_flag(node, "dangling") ? BOLD(BAD) : STYLE(CODE), node);
    if (json_flag(node, "dangling"))
        append_word(line, "dangling", style);
    if (stands_for_code(node, target))
        append_word(line, to, lit(STYLE(PLAIN), node));
    g_autofree char *named = g_strconcat("→ ", to, NULL);
    append_word(line, target ? "●" : named, style);
    style.reverse = false;
    if (target)
        drawing_anchor(line, (Anchor){ANCHOR_TAIL,
                                      {0, line->columns - 1, 1, 1},
                                      target,
                                      .style = style,
                                      .from = entity_name(node),
                                      .to = to ? to : entity_name(target)});
}

static bool is_pointer(const json_t *node) {
    return json_text(node, "points_to") || json_text(node, "target");
}

static void append_scalar(Drawing *line, const json_t *node, bool terse) {
    const char *value = json_text(node, "value");
    bool is_null = json_is_null(json_object_get(node, "points_to"));
    if (!value)
        append(line, "?", STYLE(WARNING));
    else
        append(line, is_null && terse ? "∅" : value, lit(STYLE(PLAIN), node));
}

/* How many members from this one on are alike, and may be shown as one. */
static size_t run_length(const Scene *scene, const json_t *members, size_t start) {
    const json_t *first = json_array_get(members, start), *next;
    size_t length = 0;
    while ((next = json_array_get(members, start + length)) && !entity_parts(next) &&
           !is_pointer(next) && !scene_is_target(scene, next) &&
           json_flag(next, "changed") == json_flag(first, "changed") &&
           g_strcmp0(json_text(next, "value"), json_text(first, "value")) == 0)
        length++;
    return length < SHORTEST_RUN ? 1 : length;
}

/* The characters of a string go without their quotes. */
static Drawing *draw_character(const json_t *node) {
    const char *value = json_text(node, "value"), *open = value ? strchr(value, '\'') : NULL;
    if (!open || strlen(open) < 3 || !g_str_has_suffix(open, "'"))
        return NULL;
    g_autofree char *bare = g_strndup(open + 1, strlen(open) - 2);
    Drawing *line = drawing_new();
    append(line, bare, lit(STYLE(STRING), node));
    if (json_flag(node, "changed"))
        drawing_anchor(line, (Anchor){ANCHOR_CHANGE, .area = {0, 0, 1, line->columns}});
    return line;
}

/* Draws the member at `*at`, or the run that starts there, and moves past it. */
static Drawing *draw_cell(const Scene *scene, const json_t *owner, size_t *at, bool terse) {
    const json_t *member = json_array_get(entity_parts(owner), *at);
    size_t run = entity_is_array(owner) ? run_length(scene, entity_parts(owner), *at) : 1;
    Drawing *cell = drawing_new(), *value = is_string(owner) ? draw_character(member) : NULL;
    bool is_rest = g_str_equal(entity_name(member), "...");
    if (is_rest || (!terse && !entity_is_array(owner))) {
        append(cell, is_rest ? "…" : entity_name(member), STYLE(FAINT));
        append(cell, " ", STYLE(PLAIN));
    }
    int start = cell->columns;
    drawing_paste(cell, 0, start, value ? value : draw_value(scene, member, terse));
    int width = entity_parts(member) ? 1 : MAX(cell->columns - start, 1);
    mark_head(cell, scene, member, (Rectangle){0, start, 1, width}, UPRIGHT);
    g_autofree char *times = g_strdup_printf(" ×%zu", run);
    append(cell, run > 1 ? times : "", STYLE(FAINT));
    *at += run;
    return cell;
}

/* Appends members from `*at` until the next would pass the width. */
static void append_cells(Drawing *line, const Scene *scene, const json_t *node, size_t *at,
                         int width, bool terse) {
    bool is_array = terse || entity_is_array(node) || !json_array_size(entity_parts(node));
    drawing_put_border(line, 0, line->columns, is_array ? "[" : "{", 1, STYLE(FAINT));
    for (size_t first = *at, next = *at; next < json_array_size(entity_parts(node)); *at = next) {
        const json_t *member = json_array_get(entity_parts(node), next);
        g_autoptr(Drawing) cell = draw_cell(scene, node, &next, terse);
        if (*at > first && line->columns + cell->columns + 2 > width)
            break;
        append(line, *at == first ? "" : entity_parts(member) ? " " : "│", STYLE(FAINT));
        drawing_paste(line, 0, line->columns, g_steal_pointer(&cell));
    }
    drawing_put_border(line, 0, line->columns, is_array ? "]" : "}", 1, STYLE(FAINT));
}

Drawing *draw_value(const Scene *scene, const json_t *node, bool terse) {
    Drawing *line = drawing_new();
    const char *value = json_text(node, "value"), *note = json_text(node, "note");
    bool has_cells = entity_parts(node) && (json_array_size(entity_parts(node)) || !value);
    if (has_cells)
        append_cells(line, scene, node, &(size_t){0}, G_MAXINT, terse);
    else if (value || !is_pointer(node))
        append_scalar(line, node, terse);
    if (has_cells && value && !is_string(node) && !terse)
        append_word(line, value, lit(STYLE(FAINT), node));
    if (note && !terse)
        append_word(line, note, STYLE(COMMENT));
    if (is_pointer(node) &&
        (scene_target(scene, node) || !is_string(node) || json_flag(node, "dangling")))
        append_pointer(line, scene, node);
    if (json_flag(node, "changed") && !has_cells && (value || is_pointer(node)))
        drawing_anchor(line, (Anchor){ANCHOR_CHANGE, .area = {0, 0, 1, line->columns}});
    return line;
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* A value fits on one line only if any arrow starts at the line's end, where it has room. */
static bool suits_one_line(const Drawing *line, int width) {
    unsigned tails = drawing_count(line, ANCHOR_TAIL);
    return line->columns <= width &&
           (!tails || (tails == 1 && drawing_find(line, ANCHOR_TAIL).column >= line->columns - 2));
}

/* An arrow to a member comes from below, and so needs an empty row. */
static void add_line(Drawing *rows, int row, int column, Drawing *line) {
    bool is_pointed_into = drawing_count(line, ANCHOR_HEAD);
    drawing_paste(rows, row, column, line);
    rows->rows = row + 1 + is_pointed_into;
}

static bool is_flat_array(const json_t *node) {
    bool flat = entity_is_array(node);
    for (size_t i = 0; flat && i < json_array_size(entity_parts(node)); i++) {
        const json_t *member = json_array_get(entity_parts(node), i);
        flat = !entity_parts(member) && !is_pointer(member);
    }
    return flat;
}

Drawing *draw_members(const Scene *scene, const json_t *node, int width) {
    if (!is_flat_array(node))
        return draw_variables(scene, entity_parts(node), width);
    Drawing *rows = drawing_new();
    size_t count = json_array_size(entity_parts(node));
    int digits = g_snprintf(NULL, 0, "%zu", count);
    for (size_t at = 0; at < count;) {
        Drawing *line = drawing_new();
        g_autofree char *index = g_strdup_printf("%*zu ", digits, at);
        append(line, index, STYLE(FAINT));
        append_cells(line, scene, node, &at, width, false);
        add_line(rows, rows->rows, 0, line);
    }
    return rows;
}

static const char *label_of(const json_t *node) {
    return json_flag(node, "returned") ? "returns" : entity_name(node);
}

/* The value without its members: what goes beside the name when they go under it. */
static Drawing *draw_summary(const Scene *scene, const json_t *node) {
    Drawing *line = drawing_new();
    if (json_text(node, "value"))
        append_scalar(line, node, false);
    if (is_pointer(node))
        append_pointer(line, scene, node);
    return line;
}

static Drawing *draw_unset(void) {
    Drawing *line = drawing_new();
    append(line, "?", STYLE(WARNING));
    append_word(line, "unset", STYLE(FAINT));
    return line;
}

static void add_variable(Drawing *rows, const Scene *scene, const json_t *node, int column,
                         int width) {
    int row = rows->rows;
    Style style = json_flag(node, "returned") ? BOLD(GOOD) : STYLE(PLAIN);
    column = drawing_pad(rows, row, drawing_put(rows, row, 0, label_of(node), style), column);
    bool unset = !entity_parts(node) && !is_pointer(node) && !json_text(node, "value") &&
                 !json_text(node, "note");
    Drawing *line = unset ? draw_unset() : draw_value(scene, node, false);
    bool is_link = scene_is_target(scene, node) && drawing_count(line, ANCHOR_TAIL);
    bool unfolds =
        json_array_size(entity_parts(node)) && (is_link || !suits_one_line(line, width - column));
    if (unfolds) {
        drawing_free(line);
        line = draw_summary(scene, node);
    }
    if (drawing_count(line, ANCHOR_TAIL)) {
        mark_head(line, scene, node, (Rectangle){0, 0, 1, 1}, UPRIGHT);
    } else if (scene_is_target(scene, node)) {
        int end = column + append(line, " ", STYLE(PLAIN));
        mark_head(rows, scene, node, (Rectangle){row, 0, 1, end}, 1 << WAY_LEFT);
    }
    add_line(rows, row, column, line);
    if (unfolds)
        drawing_paste(rows, rows->rows, INDENT, draw_members(scene, node, width - INDENT));
}

Drawing *draw_variables(const Scene *scene, const json_t *variables, int width) {
    Drawing *rows = drawing_new();
    unsigned column = 0;
    for (size_t i = 0; i < json_array_size(variables); i++) {
        const json_t *node = json_array_get(variables, i);
        unsigned name = text_width(entity_name(node));
        column = name > WIDEST_NAME || json_flag(node, "returned") ? column : MAX(column, name + 1);
    }
    for (size_t i = 0; i < json_array_size(variables); i++)
        add_variable(rows, scene, json_array_get(variables, i), (int)column, width);
    return rows;
}
