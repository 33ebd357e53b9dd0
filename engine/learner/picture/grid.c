/* Turns a drawing into lines of styled text. */
#include "engine/learner/picture/grid.h"

#include "engine/base/text.h"
#include "engine/report/lines.h"

#include <string.h>

enum { SPARE_COLUMNS = 2, MOST_SPARE_COLUMNS = 16, SPARE_ROWS = 2 };

static void place_stroke(Canvas *grid, const Stroke *stroke) {
    Square *square = &grid->squares[stroke->row * grid->columns + stroke->column];
    for (const char *at = stroke->text, *next; *at; at = next) {
        next = text_next_character(at);
        g_autofree char *character = g_strndup(at, next - at);
        for (unsigned i = 0, width = text_width(character); i < width; i++)
            *square++ = (Square){.stroke = stroke, .text = i ? NULL : at};
    }
}

/* An arrow has round corners, and a box square ones. */
static const char *arrow_glyph(const Square *square) {
    static const char *const tips[] = {"►", "▼", "◄", "▲"};
    static const char *const lines[] = {" ", "─", "│", "╭", "─", "─", "╮", "┬",
                                        "│", "╰", "│", "├", "╯", "┴", "┤", "┼"};
    return square->tip ? tips[square->tip - 1] : lines[square->joins];
}

static Style style_of(const Square *square) {
    return square->arrow    ? square->arrow->style
           : square->stroke ? square->stroke->style
                            : STYLE(PLAIN);
}

static void append_square(GString *run, const Square *square) {
    if (square->arrow || !square->stroke)
        g_string_append(run, arrow_glyph(square));
    else if (square->text)
        g_string_append_len(run, square->text, text_next_character(square->text) - square->text);
}

static void add_row(Styled *lines, const Square *squares, int count) {
    while (count && !squares[count - 1].stroke && !squares[count - 1].arrow)
        count--;
    for (int i = 0; i < count;) {
        g_autoptr(GString) run = g_string_new(NULL);
        const Square *first = &squares[i];
        for (; i < count && squares[i].stroke == first->stroke && squares[i].arrow == first->arrow;
             i++)
            append_square(run, &squares[i]);
        styled_add(lines, run->str, style_of(first));
    }
    styled_add(lines, "\n", STYLE(PLAIN));
}

static void drop_empty_end(GPtrArray *lines) {
    while (lines->len && !((GArray *)lines->pdata[lines->len - 1])->len)
        g_ptr_array_remove_index(lines, lines->len - 1);
}

Styled *drawing_render(const Drawing *drawing, int width) {
    Canvas grid = {.rows = drawing->rows + SPARE_ROWS};
    grid.columns =
        CLAMP(width, drawing->columns + SPARE_COLUMNS, drawing->columns + MOST_SPARE_COLUMNS);
    g_autofree Square *squares = grid.squares = g_new0(Square, (size_t)grid.rows * grid.columns);
    for (unsigned i = 0; i < drawing->strokes->len; i++)
        place_stroke(&grid, &g_array_index(drawing->strokes, Stroke, i));
    g_autoptr(GPtrArray) lost = grid_add_arrows(&grid, drawing->anchors);

    Styled *lines = styled_new();
    for (int row = 0; row < grid.rows; row++)
        add_row(lines, &squares[(size_t)row * grid.columns], grid.columns);
    drop_empty_end(lines->lines);
    for (unsigned i = 0; i < lost->len; i++) {
        const Anchor *tail = lost->pdata[i];
        lines_printf(lines, tail->style, "%s → %s\n", tail->from, tail->to);
    }
    return lines;
}
