/* Draws one block of the heap: as a box with a cell for each member, where that fits.
 *
 *     ┌val┬next┐
 *     │ 1 │ ●  │       [1│●]
 *     └#1─┴────┘ */
#include "engine/learner/picture/scene.h"

#include "engine/base/text.h"

#include <string.h>

static Style border_style(const json_t *block) {
    if (json_flag(block, "leaked") || json_flag(block, "freed"))
        return STYLE(BAD);
    return json_flag(block, "changed") ? BOLD(GOOD) : STYLE(FAINT);
}

/* "heap 12" is "#12". */
static char *short_name(const json_t *block) {
    const char *name = entity_name(block);
    return g_str_has_prefix(name, "heap ") ? g_strconcat("#", name + strlen("heap "), NULL)
                                           : g_strdup(name);
}

static int put_after(Drawing *drawing, int row, int column, const char *text, Style style) {
    return text ? drawing_put(drawing, row, column + 1, text, style) : column;
}

static int put_remarks(Drawing *drawing, int row, int column, const json_t *block) {
    Style alarm = {.role = ROLE_BAD, .bold = true, .reverse = json_flag(block, "changed")};
    column = put_after(drawing, row, column, json_text(block, "note"), STYLE(COMMENT));
    return put_after(drawing, row, column, json_flag(block, "leaked") ? "leaked" : NULL, alarm);
}

static void mark_block(Drawing *drawing, const Scene *scene, const json_t *block, Rectangle area) {
    mark_head(drawing, scene, block, area, ANY_WAY);
    if (json_flag(block, "changed"))
        drawing_anchor(drawing, (Anchor){ANCHOR_CHANGE, .area = area});
}

/* ---- A box ---------------------------------------------------------------------------------- */

/* Draws a cell and its left side, and returns the column of its right side. */
static int add_cell(Drawing *box, int left, const char *name, Drawing *value, Style border) {
    int width = MAX(value->columns + 2, (int)text_width(name));
    drawing_put(box, 0, left, left ? "┬" : "┌", border);
    drawing_put(box, 1, left, "│", border);
    drawing_put(box, 2, left, left ? "┴" : "└", border);
    drawing_put_border(box, 0, left + 1, "─", width, border);
    drawing_put_border(box, 1, left + 1, " ", width, STYLE(PLAIN));
    drawing_put_border(box, 2, left + 1, "─", width, border);
    drawing_put(box, 0, left + 1 + (width - (int)text_width(name)) / 2, name, STYLE(FAINT));
    drawing_paste(box, 1, left + 1 + (width - value->columns) / 2, value);
    return left + 1 + width;
}

/* The name is in the bottom border, unless it would stand in an arrow's way. */
static void close_box(Drawing *box, const Scene *scene, const json_t *block, int right) {
    Style border = border_style(block);
    g_autofree char *name = short_name(block);
    int room = right;
    for (unsigned i = 0; i < box->anchors->len; i++)
        if (g_array_index(box->anchors, Anchor, i).kind == ANCHOR_TAIL)
            room = MIN(room, g_array_index(box->anchors, Anchor, i).area.column);
    drawing_put_border(box, 1, 0, "│", 1, border);
    drawing_put(box, 0, right, "┐", border);
    drawing_put_border(box, 1, right, "│", 1, border);
    int end = drawing_put(box, 2, right, "┘", border);
    bool fits = (int)text_width(name) < room;
    int name_end = drawing_put(box, 2, fits ? 1 : end, name, STYLE(FAINT));
    put_remarks(box, 2, MAX(end, name_end), block);
    mark_block(box, scene, block, (Rectangle){0, 0, 3, end});
}

static Drawing *draw_emptiness(const json_t *block) {
    Drawing *words = drawing_new();
    json_int_t bytes = json_integer_value(json_object_get(block, "bytes"));
    g_autofree char *size = g_strdup_printf("%" JSON_INTEGER_FORMAT " bytes", bytes);
    const char *value = json_text(block, "value"), *type = json_text(block, "type");
    if (json_flag(block, "freed"))
        drawing_put(words, 0, 0, "freed",
                    (Style){.role = ROLE_BAD, .reverse = json_flag(block, "changed")});
    else
        drawing_put(words, 0, 0, value ? value : bytes ? size : type ? "empty" : " ", STYLE(FAINT));
    return words;
}

/* NULL if an arrow would have to start or end deep within a cell. */
static Drawing *draw_box(const Scene *scene, const json_t *block, int width) {
    g_autoptr(Drawing) box = drawing_new();
    size_t count = json_array_size(entity_parts(block));
    int right = count ? 0 : add_cell(box, 0, "", draw_emptiness(block), border_style(block));
    for (size_t i = 0; i < count; i++) {
        const json_t *member = json_array_get(entity_parts(block), i);
        g_autoptr(Drawing) value = draw_value(scene, member, false);
        if (right > width || drawing_count(value, ANCHOR_HEAD) ||
            (entity_parts(member) && drawing_count(value, ANCHOR_TAIL)))
            return NULL;
        g_autofree char *name = g_strdup(entity_name(member));
        if (entity_is_array(block))
            g_strstrip(g_strdelimit(name, count > 1 ? "[]" : "[0]", ' '));
        int left = right;
        right = add_cell(box, left, name, g_steal_pointer(&value), border_style(block));
        if (count == 1)
            mark_head(box, scene, member, (Rectangle){0, 0, 3, right + 1}, ANY_WAY);
        else
            mark_head(box, scene, member, (Rectangle){0, (left + right) / 2, 3, 1}, UPRIGHT);
    }
    close_box(box, scene, block, right);
    return count && right >= width ? NULL : g_steal_pointer(&box);
}

/* ---- The other forms ------------------------------------------------------------------------ */

static Drawing *draw_line(const Scene *scene, const json_t *block, int width) {
    bool is_empty = !json_array_size(entity_parts(block));
    g_autoptr(Drawing) line = is_empty ? draw_emptiness(block) : draw_value(scene, block, true);
    if (line->columns > width && !is_empty)
        return NULL;
    int end = line->columns;
    if (json_flag(block, "leaked"))
        end = drawing_put_border(line, 0, end, "!", 1, BOLD(BAD));
    else
        put_remarks(line, 0, end, block);
    mark_block(line, scene, block, (Rectangle){0, 0, 1, end});
    return g_steal_pointer(&line);
}

static Drawing *draw_rows(const Scene *scene, const json_t *block, int width) {
    Drawing *rows = drawing_new();
    Style style = {.role = ROLE_HEADING, .reverse = json_flag(block, "changed")};
    int end = drawing_put(rows, 0, 0, entity_name(block), style);
    end = put_after(rows, 0, end, json_text(block, "type"), STYLE(FAINT));
    end = put_remarks(rows, 0, end, block);
    mark_block(rows, scene, block,
               (Rectangle){0, 0, 1, drawing_put(rows, 0, end, " ", STYLE(PLAIN))});
    drawing_paste(rows, 1, 1, draw_members(scene, block, width - 1));
    return rows;
}

Drawing *draw_block(const Scene *scene, const json_t *block, int width, bool terse) {
    Drawing *drawing = terse ? NULL : draw_box(scene, block, width);
    if (!drawing && (terse || entity_is_array(block)))
        drawing = draw_line(scene, block, width);
    return drawing ? drawing : draw_rows(scene, block, width);
}
