/* Collects strokes and anchors. */
#include "engine/learner/picture/drawing.h"

#include "engine/base/text.h"

static void stroke_clear(void *stroke) {
    g_free(((Stroke *)stroke)->text);
}

Drawing *drawing_new(void) {
    Drawing *drawing = g_new0(Drawing, 1);
    drawing->strokes = g_array_new(false, false, sizeof(Stroke));
    drawing->anchors = g_array_new(false, false, sizeof(Anchor));
    g_array_set_clear_func(drawing->strokes, stroke_clear);
    return drawing;
}

void drawing_free(Drawing *drawing) {
    if (!drawing)
        return;
    g_array_unref(drawing->strokes);
    g_array_unref(drawing->anchors);
    g_free(drawing);
}

static int add_stroke(Drawing *drawing, Stroke stroke) {
    int end = stroke.column + (int)text_width(stroke.text);
    g_array_append_val(drawing->strokes, stroke);
    drawing->rows = MAX(drawing->rows, stroke.row + 1);
    drawing->columns = MAX(drawing->columns, end);
    return end;
}

int drawing_put(Drawing *drawing, int row, int column, const char *text, Style style) {
    char *line = g_strdelimit(text_printable(text, -1), "\n\t", ' ');
    return add_stroke(drawing, (Stroke){row, column, line, style, false});
}

int drawing_pad(Drawing *drawing, int row, int column, int end) {
    char *spaces = g_strnfill(MAX(end - column, 1), ' ');
    return add_stroke(drawing, (Stroke){row, column, spaces, {0}, false});
}

int drawing_put_border(Drawing *drawing, int row, int column, const char *text, int count,
                       Style style) {
    GString *run = g_string_new(NULL);
    while (count-- > 0)
        g_string_append(run, text);
    return add_stroke(drawing, (Stroke){row, column, g_string_free(run, false), style, true});
}

int drawing_paste(Drawing *drawing, int row, int column, Drawing *part) {
    for (unsigned i = 0; i < part->strokes->len; i++) {
        Stroke *stroke = &g_array_index(part->strokes, Stroke, i);
        Stroke moved = {row + stroke->row, column + stroke->column, g_steal_pointer(&stroke->text),
                        stroke->style, stroke->is_border};
        g_array_append_val(drawing->strokes, moved);
    }
    for (unsigned i = 0; i < part->anchors->len; i++) {
        Anchor anchor = g_array_index(part->anchors, Anchor, i);
        anchor.area.row += row;
        anchor.area.column += column;
        drawing_anchor(drawing, anchor);
    }
    int end = column + part->columns;
    drawing->rows = MAX(drawing->rows, row + part->rows);
    drawing->columns = MAX(drawing->columns, end);
    drawing_free(part);
    return end;
}

void drawing_anchor(Drawing *drawing, Anchor anchor) {
    g_array_append_val(drawing->anchors, anchor);
}

unsigned drawing_count(const Drawing *drawing, AnchorKind kind) {
    unsigned count = 0;
    for (unsigned i = 0; i < drawing->anchors->len; i++)
        count += g_array_index(drawing->anchors, Anchor, i).kind == kind;
    return count;
}

Rectangle drawing_find(const Drawing *drawing, AnchorKind kind) {
    for (unsigned i = drawing->anchors->len; i--;)
        if (g_array_index(drawing->anchors, Anchor, i).kind == kind)
            return g_array_index(drawing->anchors, Anchor, i).area;
    return (Rectangle){0};
}
