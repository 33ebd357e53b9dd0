/* Lays a frame out on the terminal. */
#include "engine/tui/frame.h"

#include "engine/report/lines.h"
#include "engine/tui/terminal.h"

enum {
    MARGIN = 1,
    GUTTER = 3,
    HEADER_ROWS = 2,
    FOOTER_ROWS = 2,
    NARROWEST = 12,
    NARROWEST_MAIN = 66, /* beside a side: 60 columns of code, and their numbers */
    NARROWEST_SIDE = 45,
    WIDEST_PANE = 96,
    WIDEST_COLUMN = 78,
    SIDEWAYS_STEP = 8,
};

static const size_t parts[] = {
    offsetof(Frame, title),   offsetof(Frame, status), offsetof(Frame, rule),
    offsetof(Frame, caption), offsetof(Frame, keys),   offsetof(Frame, exit_keys),
    offsetof(Frame, main),    offsetof(Frame, side),   offsetof(Frame, dock),
};

Frame frame_new(bool split) {
    unsigned full = MAX(terminal_columns() - 2 * MARGIN, NARROWEST);
    Frame frame = {.full_width = full, .cursor_line = -1};
    frame.rows = MAX(terminal_rows() - HEADER_ROWS - FOOTER_ROWS, 1);
    frame.wide = split && full >= NARROWEST_MAIN + GUTTER + NARROWEST_SIDE;
    frame.width = frame.side_width = MIN(full, split ? full : WIDEST_COLUMN);
    if (frame.wide) {
        frame.width = CLAMP((full - GUTTER) / 2, NARROWEST_MAIN, WIDEST_PANE);
        frame.side_width = MIN(full - GUTTER - frame.width, WIDEST_PANE);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        G_STRUCT_MEMBER(Styled *, &frame, parts[i]) = styled_for_stream(stdout);
    return frame;
}

void frame_clear(Frame *frame) {
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        styled_free(G_STRUCT_MEMBER(Styled *, frame, parts[i]));
}

void frame_show_progress(Frame *frame, double share) {
    styled_add_repeated(frame->rule, "━", (unsigned)(share * frame->full_width), STYLE(CODE));
}

bool view_scroll(View *view, Action action) {
    int page = MAX(view->page - 2, 1);
    int down[ACTION_COUNT] = {
        [ACTION_UP] = -1, [ACTION_DOWN] = 1, [ACTION_PAGE_UP] = -page, [ACTION_PAGE_DOWN] = page};
    int across[ACTION_COUNT] = {[ACTION_LEFT] = -SIDEWAYS_STEP, [ACTION_RIGHT] = SIDEWAYS_STEP};
    view->top += down[action];
    view->left += across[action];
    if (action == ACTION_FLIP)
        view->top = view->top && view->top >= view->side_top ? 0 : view->side_top;
    view->to_side &= !down[action] && action != ACTION_FLIP;
    return down[action] || across[action] || action == ACTION_FLIP;
}

/* ---- The middle ----------------------------------------------------------------------------- */

static int count(const Styled *lines) {
    return (int)lines->lines->len;
}

/* Moves one part to the end of another, and returns the line at which it starts there. */
static int append(Styled *lines, Styled *more) {
    if (count(more))
        lines_gap(lines);
    int start = count(lines);
    g_ptr_array_extend_and_steal(lines->lines, g_steal_pointer(&more->lines));
    more->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    return start;
}

static int lines_below(const Styled *lines, int rows) {
    return MAX(count(lines) - rows, 0);
}

static int columns_beyond(const Styled *lines, unsigned width) {
    return MAX((int)styled_width(lines) - (int)width, 0);
}

/* A pane scrolls only as far as it has more to show, so short code stays beside long evidence. */
static void draw_pane(const Styled *lines, const View *view, int row, int rows, int column,
                      unsigned width) {
    int top = MIN(view->top, lines_below(lines, rows));
    int left = MIN(view->left, columns_beyond(lines, width));
    for (int i = 0; i < rows && top + i < count(lines); i++)
        terminal_draw(row + i, column, (int)width, lines->lines->pdata[top + i], left);
}

/* Returns how many lines are out of sight below. */
static int settle_view(const Frame *frame, View *view, int side_start, int side_rows) {
    int most = MAX(lines_below(frame->main, view->page), lines_below(frame->side, side_rows));
    int widest = MAX(columns_beyond(frame->main, frame->width),
                     columns_beyond(frame->side, frame->side_width));
    widest = MAX(widest, columns_beyond(frame->dock, frame->side_width));
    view->side_top = MIN(side_start, most);
    view->top = view->to_side ? view->side_top : CLAMP(view->top, 0, most);
    view->left = CLAMP(view->left, 0, widest);
    return most - view->top;
}

/* ---- The edges ------------------------------------------------------------------------------ */

/* The right end is drawn whole, and the left gives way to it. */
static void draw_ends(int row, unsigned width, const Styled *left, const Styled *right) {
    int taken = (int)styled_width(right);
    if (count(left))
        terminal_draw(row, MARGIN, (int)width - taken, left->lines->pdata[0], 0);
    if (count(right))
        terminal_draw(row, MARGIN + (int)width - taken, taken, right->lines->pdata[0], 0);
}

static void draw_rule(int row, unsigned width, Styled *left, const Styled *right) {
    unsigned taken = styled_width(left) + styled_width(right);
    styled_add_repeated(left, "─", width - MIN(taken, width), STYLE(FAINT));
    draw_ends(row, width, left, right);
}

static void draw_caption(const Frame *frame, int row, int above, int below) {
    g_autoptr(Styled) left = styled_new();
    g_autoptr(Styled) right = styled_new();
    if (styled_width(frame->caption)) {
        styled_add(left, "── ", STYLE(FAINT));
        styled_add_spans(left, frame->caption->lines->pdata[0]);
        styled_add(left, " ", STYLE(PLAIN));
    }
    if (above)
        lines_printf(right, STYLE(FAINT), " ↑ %d", above);
    if (below)
        lines_printf(right, BOLD(CODE), " ↓ %d more", below);
    styled_add(right, above || below ? " ──" : "", STYLE(FAINT));
    draw_rule(row, frame->full_width, left, right);
}

static void draw_edges(Frame *frame, const View *view, int below) {
    g_autoptr(Styled) nothing = styled_new();
    draw_ends(0, frame->full_width, frame->title, frame->status);
    draw_rule(1, frame->full_width, frame->rule, nothing);
    draw_caption(frame, HEADER_ROWS + view->page, view->top, below);
    draw_ends(terminal_rows() - 1, frame->full_width, frame->keys, frame->exit_keys);
}

/* ---- The two forms -------------------------------------------------------------------------- */

static void draw_dock(const Frame *frame, const View *view, int row, int column) {
    draw_pane(frame->dock, view, row, count(frame->dock), column, frame->side_width);
    terminal_show(frame->cursor_line < 0 ? -1 : row + frame->cursor_line,
                  column + frame->cursor_column);
}

static void draw_wide(Frame *frame, View *view, int rows) {
    int side_column = MARGIN + (int)frame->width + GUTTER;
    if (count(frame->side))
        lines_gap(frame->dock);
    int side_rows = MAX(rows - count(frame->dock), 0);
    view->page = rows;
    draw_edges(frame, view, settle_view(frame, view, 0, side_rows));
    draw_pane(frame->main, view, HEADER_ROWS, rows, MARGIN, frame->width);
    draw_pane(frame->side, view, HEADER_ROWS + rows - side_rows, side_rows, side_column,
              frame->side_width);

    g_autoptr(Styled) divider = styled_new();
    styled_add_repeated(divider, "│\n", rows, STYLE(FAINT));
    draw_pane(divider, view, HEADER_ROWS, rows, side_column - 2, 1);
    draw_dock(frame, view, HEADER_ROWS, side_column);
}

/* The dock sits right under a short question, and a long one scrolls above it. */
static void draw_narrow(Frame *frame, View *view, int rows) {
    int side_start = append(frame->main, frame->side);
    view->page = MAX(rows - count(frame->dock), 1);
    if (count(frame->dock))
        view->page = MIN(view->page, count(frame->main) + 1);
    draw_edges(frame, view, settle_view(frame, view, side_start, view->page));
    int column = MARGIN + (int)(frame->full_width - frame->width) / 2;
    draw_pane(frame->main, view, HEADER_ROWS, view->page, column, frame->width);
    draw_dock(frame, view, HEADER_ROWS + view->page + 1, MARGIN);
}

void frame_draw(Frame *frame, View *view) {
    terminal_erase();
    (frame->wide ? draw_wide : draw_narrow)(frame, view, (int)frame->rows);
}
