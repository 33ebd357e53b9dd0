/* Divides the screen, and keeps what matters in view. */
#include "engine/learner/views/step.h"

#include "engine/base/text.h"
#include "engine/learner/picture/picture.h"
#include "engine/learner/views/step_words.h"
#include "engine/report/lines.h"

#include <string.h>

enum {
    DIVIDER = 2,
    NARROWEST_CODE = 24,
    NARROWEST_PICTURE = 38,
    CONTEXT_ROWS = 2,
    FEWEST_OUTPUT_ROWS = 3,
    LONGEST_OUTPUT = 8192, /* bytes, of which the end is shown */
};

static int count(const Styled *lines) {
    return (int)lines->lines->len;
}

static const GArray *line_at(const Styled *lines, int row) {
    return row >= 0 && row < count(lines) ? lines->lines->pdata[row] : NULL;
}

/* Adds the columns of a line from `skip` on, and returns the first that did not fit. Half of a wide
 * character is a space. */
static int add_part(Styled *out, const GArray *spans, int skip, int columns) {
    int column = 0, end = skip + columns;
    for (unsigned i = 0; spans && i < spans->len && column < end; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        g_autoptr(GString) part = g_string_new(NULL);
        for (const char *at = span->text, *next; *at && column < end; at = next) {
            next = text_next_character(at);
            g_autofree char *character = g_strndup(at, next - at);
            int start = column;
            column += (int)text_width(character);
            if (column > skip)
                g_string_append(part, start < skip || column > end ? " " : character);
        }
        styled_add(out, part->str, span->style);
    }
    styled_add_repeated(out, " ", CLAMP(end - column, 0, columns), STYLE(PLAIN));
    return column > end ? end - 1 : end;
}

/* The same, with a mark where the line goes on. */
static void add_window(Styled *out, const GArray *spans, int skip, int columns) {
    bool cut = columns > 0 && spans && (int)spans_width(spans) > skip + columns;
    add_part(out, spans, skip, MAX(columns - cut, 0));
    styled_add(out, cut ? "…" : "", STYLE(FAINT));
}

/* Moves a scroll as little as will show so much from `start`, or at least the start. */
static int reveal(int scroll, int room, int start, int length) {
    return MIN(MAX(scroll, start + length - room), start);
}

/* ---- The code ------------------------------------------------------------------------------- */

static bool is_waiting(const json_t *state, int line) {
    const json_t *frames = json_object_get(state, "frames");
    for (size_t i = 0; i + 1 < json_array_size(frames); i++)
        if (json_integer_value(json_object_get(json_array_get(frames, i), "line")) == line)
            return true;
    return false;
}

static int indentation(const GArray *spans) {
    int columns = 0;
    for (unsigned i = 0; i < spans->len; i++) {
        const char *text = g_array_index(spans, Span, i).text;
        columns += (int)strspn(text, " ");
        if (text[strspn(text, " ")])
            break;
    }
    return columns;
}

static void add_gutter(Styled *pane, const StepView *view, const json_t *state, int line,
                       int digits) {
    const Trace *trace = view->trace;
    bool fails = trace->fault && view->step + 1 == trace->count;
    if (line == (int)trace->steps[view->step].line)
        lines_printf(pane, (Style){fails ? ROLE_BAD : ROLE_GOOD, true, .reverse = true}, "%s%*d",
                     fails ? "✗" : "▸", digits, line);
    else if (is_waiting(state, line))
        lines_printf(pane, BOLD(PLAIN), "▹%*d", digits, line);
    else
        lines_printf(pane, STYLE(FAINT), " %*d", digits, line);
    styled_add(pane, " ", STYLE(PLAIN));
}

static int gutter_digits(const Styled *code) {
    return g_snprintf(NULL, 0, "%d", count(code));
}

/* The line that is next is shown whole, on as many rows as it needs. */
static void add_whole_line(Styled *pane, GArray *spans, int skip, int gutter, int columns) {
    int hang = MIN(MAX(indentation(spans) - skip, 0) + 2, columns / 2);
    for (unsigned i = 0; i < spans->len; i++)
        g_array_index(spans, Span, i).style.bold = true;
    skip = add_part(pane, spans, skip, columns);
    while (skip < (int)spans_width(spans) && columns - hang > 1) {
        lines_printf(pane, STYLE(FAINT), "\n%*s↪%*s", gutter - 2, "", hang + 1, "");
        skip = add_part(pane, spans, skip, columns - hang);
    }
}

/* Code that is too wide loses half of its indentation. Returns the rows of the next line. */
static Rectangle add_code(Styled *pane, StepView *view, const json_t *state, const Styled *code,
                          int width) {
    int digits = gutter_digits(code), gutter = digits + 2, columns = MAX(width - gutter, 1);
    int excess = (int)styled_width(code) - columns;
    view->code.left = CLAMP(view->code.left, 0, MAX(excess, 0));
    Rectangle next = {0};
    for (int i = 0; i < count(code); i++) {
        GArray *spans = code->lines->pdata[i];
        int skip = view->code.left + (excess > 0 ? indentation(spans) / 2 : 0), row = count(pane);
        add_gutter(pane, view, state, i + 1, digits);
        if (i + 1 == (int)view->trace->steps[view->step].line) {
            add_whole_line(pane, spans, skip, gutter, columns);
            next = (Rectangle){.row = row, .rows = count(pane) - row};
        } else {
            add_window(pane, spans, skip, columns);
        }
        pane->open = false;
    }
    return next;
}

/* ---- The output ----------------------------------------------------------------------------- */

/* The output so far, in rows of that width. What this step added is in reverse. */
static Styled *wrap_output(const StepView *view, int width) {
    const Trace *trace = view->trace;
    size_t end = trace->steps[view->step].printed, start = end - MIN(end, LONGEST_OUTPUT);
    size_t fresh = CLAMP(view->step ? trace->steps[view->step - 1].printed : 0, start, end);
    g_autofree char *old = text_printable(trace->output + start, (gssize)(fresh - start));
    g_autofree char *new = text_printable(trace->output + fresh, (gssize)(end - fresh));
    g_autoptr(Styled) text = styled_new();
    styled_add(text, old, STYLE(PLAIN));
    styled_add(text, new, (Style){.bold = true, .reverse = true});
    Styled *rows = styled_new();
    for (int i = 0; i < count(text); i++)
        for (int skip = 0; !skip || skip < (int)spans_width(line_at(text, i)); rows->open = false)
            skip = add_part(rows, line_at(text, i), skip, MAX(width, 2));
    return rows;
}

static void add_output(Styled *pane, const StepView *view, int width, int rows) {
    g_autoptr(Styled) output = wrap_output(view, width);
    int first = MAX(count(output) - (rows - 1), 0);
    styled_add(pane, "Output", (Style){.role = ROLE_FAINT, .underline = true});
    styled_add(pane, first ? " (its end)\n" : count(output) ? "\n" : " (none yet)\n", STYLE(FAINT));
    for (int i = first; i < count(output); i++, pane->open = false)
        styled_add_spans(pane, line_at(output, i));
}

/* The whole run's output decides, so that the code does not move from step to step. */
static int output_rows(const Trace *trace, int code_rows, int rows) {
    int wanted = 2;
    for (const char *at = trace->output; wanted < rows && (at = strchr(at, '\n')) && *++at;)
        wanted++;
    int least = MIN(wanted, MAX(rows / 4, MIN(FEWEST_OUTPUT_ROWS, rows / 2)));
    return *trace->output ? MAX(least, rows - code_rows - 2) : 0;
}

static Styled *draw_left(StepView *view, const json_t *state, const Styled *code, int width,
                         int rows) {
    g_autoptr(Styled) marked = styled_new();
    Rectangle next = add_code(marked, view, state, code, width);
    int room = rows - output_rows(view->trace, count(code), rows);
    int context = CLAMP((room - next.rows) / 2, 0, CONTEXT_ROWS);
    if (view->follows)
        view->code.top = reveal(view->code.top, room, next.row - context, next.rows + 2 * context);
    view->code.top = CLAMP(view->code.top, 0, MAX(count(marked) - room, 0));
    Styled *pane = styled_new();
    for (int row = 0; row < room; row++, pane->open = false)
        add_part(pane, line_at(marked, view->code.top + row), 0, width);
    if (room < rows)
        add_output(pane, view, width, rows - room);
    return pane;
}

/* ---- The screen ----------------------------------------------------------------------------- */

static void settle_picture(StepView *view, const Picture *picture, int width, int rows) {
    Scroll *scroll = &view->picture;
    const Rectangle *frame = &picture->frame, *change = &picture->change;
    if (view->follows)
        *scroll = (Scroll){reveal(0, rows, frame->row, frame->rows), 0};
    if (view->follows && change->rows) {
        scroll->top = reveal(scroll->top, rows, change->row, change->rows + 1);
        scroll->left = reveal(0, width, change->column, change->columns + 2);
    }
    scroll->top = CLAMP(scroll->top, 0, MAX(count(picture->lines) - rows, 0));
    scroll->left = CLAMP(scroll->left, 0, MAX((int)styled_width(picture->lines) - width, 0));
}

/* The divider's ends say where there is more of the picture. */
static void add_divider(Styled *lines, int row, int rows, int above, int below) {
    const char *more = !row && above > 0 ? "↑ " : row == rows - 1 && below > 0 ? "↓ " : NULL;
    styled_add(lines, more ? more : "┊ ", more ? BOLD(CODE) : STYLE(FAINT));
}

static int code_width(const StepView *view, const Styled *code, int width) {
    int wanted = MAX((int)styled_width(code) + gutter_digits(code) + 3, NARROWEST_CODE);
    int picture = MAX(MIN(NARROWEST_PICTURE, width / 2), width * 2 / 5);
    return MAX(MIN(wanted, width - DIVIDER - (view->on_code ? 0 : picture)), 1);
}

void step_add_screen(Styled *lines, StepView *view, int width, int rows) {
    g_autoptr(Styled) remarks = styled_new();
    g_autoptr(Styled) code = styled_new();
    step_add_remarks(remarks, width, view->trace, view->step, view->departure);
    styled_add_code(code, view->trace->code, view->trace->language, false);
    int said = MIN(count(remarks), rows / 3), left = code_width(view, code, width);
    int right = MAX(width - left - DIVIDER, 0);
    rows -= said;

    json_t *state = trace_state(view->trace, view->step);
    g_autoptr(Styled) pane = draw_left(view, state, code, left, rows);
    Picture picture = picture_draw(state, right, rows);
    json_decref(state);
    settle_picture(view, &picture, right, rows);
    for (int row = 0, top = view->picture.top; row < rows; row++, lines->open = false) {
        add_window(lines, line_at(pane, row), 0, left);
        add_divider(lines, row, rows, top, count(picture.lines) - top - rows);
        add_window(lines, line_at(picture.lines, top + row), view->picture.left, right);
    }
    for (int row = 0; row < said; row++, lines->open = false)
        styled_add_spans(lines, line_at(remarks, row));
    styled_free(picture.lines);
}
