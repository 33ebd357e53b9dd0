/* Choices go one below another if there is room, and otherwise side by side. If they would still
 * crowd the question out, the dock has the start of each, and they follow the question in full. */
#include "engine/tui/choices.h"

#include "engine/base/text.h"
#include "engine/markup/present.h"
#include "engine/model/kinds.h"
#include "engine/report/lines.h"

enum { GAP = 3, FEWEST_QUESTION_ROWS = 5, WHOLE = G_MAXINT };

static Styled *set_choice(unsigned width, const char *box, char letter, const Choice *choice) {
    g_autofree char *label = g_strdup_printf("%s%c. ", box, letter);
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_choice(markdown, choice);
    Styled *lines = styled_for_stream(stdout);
    lines_hang(lines, width, BOLD(PLAIN), label, markdown->str);
    return lines;
}

static GPtrArray *set_choices(const Answer *answer, unsigned width, bool boxes) {
    static const char *const squares[] = {"[ ] ", "[x] "}, *const rounds[] = {"( ) ", "(•) "};
    GPtrArray *choices = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    bool multiple = kind_rules(answer->item->kind)->takes_several;
    for (unsigned i = 0; i < answer->item->choices->len; i++) {
        bool chosen = answer->chosen >> i & 1;
        const char *box = multiple ? squares[chosen] : boxes ? rounds[chosen] : "";
        g_ptr_array_add(choices,
                        set_choice(width, box, (char)('A' + i), answer->item->choices->pdata[i]));
    }
    if (answer->none)
        g_ptr_array_add(choices, set_choice(width, squares[true], '0', &(Choice){.text = "None"}));
    return choices;
}

static unsigned divide_up(unsigned number, unsigned by) {
    return (number + by - 1) / by;
}

/* Adds as much of the line as leaves room for an ellipsis, and then that. */
static void add_start(Styled *lines, const GArray *line, unsigned room) {
    for (unsigned i = 0, used = 1; i < line->len; i++) {
        const Span *span = &g_array_index(line, Span, i);
        for (const char *at = span->text; *at; at = text_next_character(at)) {
            g_autofree char *character = g_strndup(at, text_next_character(at) - at);
            if ((used += text_width(character)) <= room)
                styled_add(lines, character, span->style);
        }
    }
    styled_add(lines, "…", BOLD(CODE));
}

/* One line of a row of choices, of which only the first `most` lines are shown. */
static void add_line(Styled *lines, Styled *const *row, unsigned count, unsigned pitch, unsigned y,
                     unsigned most) {
    g_autoptr(Styled) line = styled_new();
    for (unsigned i = 0; i < count; i++) {
        const GPtrArray *own = row[i]->lines;
        if (y >= own->len)
            continue;
        styled_add_repeated(line, " ", i * pitch - styled_width(line), STYLE(PLAIN));
        if ((y + 1 == most && own->len > most) ||
            (i + 1 < count && spans_width(own->pdata[y]) + GAP > pitch))
            add_start(line, own->pdata[y], pitch - GAP);
        else
            styled_add_spans(line, own->pdata[y]);
    }
    if (line->lines->len)
        styled_add_spans(lines, line->lines->pdata[0]);
    styled_add(lines, "\n", STYLE(PLAIN));
}

static void add_grid(Styled *lines, const GPtrArray *choices, unsigned width, unsigned columns,
                     unsigned most, bool spaced) {
    unsigned pitch = MAX((width + GAP) / columns, GAP + 1);
    for (unsigned first = 0; first < choices->len; first += columns) {
        Styled *const *row = (Styled *const *)choices->pdata + first;
        unsigned count = MIN(columns, choices->len - first), height = 0;
        for (unsigned i = 0; i < count; i++)
            height = MAX(height, row[i]->lines->len);
        if (spaced)
            lines_gap(lines);
        for (unsigned y = 0; y < MIN(height, most); y++)
            add_line(lines, row, count, pitch, y, most);
    }
}

/* As many as fit side by side, less any that would only leave the last row shorter. */
static unsigned most_columns(const GPtrArray *choices, unsigned width) {
    unsigned widest = 0;
    for (unsigned i = 0; i < choices->len; i++)
        widest = MAX(widest, styled_width(choices->pdata[i]));
    unsigned most = MAX((width + GAP) / (widest + GAP), 1);
    return divide_up(choices->len, divide_up(choices->len, most));
}

static bool has_tall_choice(const GPtrArray *choices) {
    for (unsigned i = 0; i < choices->len; i++)
        if (((const Styled *)choices->pdata[i])->lines->len > 1)
            return true;
    return false;
}

/* Leaves the dock as it was if they would take it past so many rows. */
static bool try_grid(Frame *frame, const GPtrArray *choices, unsigned columns, bool spaced,
                     int rows) {
    GPtrArray *dock = frame->dock->lines;
    int before = (int)dock->len;
    add_grid(frame->dock, choices, frame->side_width, columns, WHOLE, spaced);
    if ((int)dock->len <= rows)
        return true;
    g_ptr_array_set_size(dock, before);
    return false;
}

static void abridge(const Answer *answer, Frame *frame, const GPtrArray *choices, unsigned rows) {
    g_autoptr(GPtrArray) whole = set_choices(answer, frame->width, false);
    lines_heading(frame->main, "The choices in full");
    add_grid(frame->main, whole, frame->width, 1, WHOLE, true);
    lines_say(frame->dock, 0, STYLE(FAINT), "Scroll down to read them in full.");
    unsigned columns = divide_up(choices->len, rows);
    add_grid(frame->dock, choices, frame->side_width, columns,
             MIN(rows / divide_up(choices->len, columns), frame->wide ? WHOLE : 1), false);
}

void choices_compose(const Answer *answer, Frame *frame, bool boxes) {
    g_autoptr(GPtrArray) choices = set_choices(answer, frame->side_width, boxes);
    int rows = (int)frame->rows;
    int question = frame->wide ? 0 : (int)(frame->main->lines->len + frame->side->lines->len);
    int most =
        rows - (frame->wide ? FEWEST_QUESTION_ROWS / 2 : MIN(question, FEWEST_QUESTION_ROWS));
    unsigned columns = most_columns(choices, frame->side_width);
    if (!(frame->wide && try_grid(frame, choices, 1, true, most)) &&
        !try_grid(frame, choices, 1, false, MIN(most, rows - question)) &&
        !(columns > 1 && has_tall_choice(choices) &&
          try_grid(frame, choices, columns, true, most)) &&
        !try_grid(frame, choices, columns, false, most))
        abridge(answer, frame, choices, MAX(rows / 2 - 1, 1));
}
