/* Writes a formula as Unicode. What cannot be raised, lowered or stacked is written in line, with
 * the brackets that keep its meaning: 2^(n/2), (a + b)/2, ‾(AB). Tables are drawn where they fit,
 * and are otherwise written as [1, 2; 3, 4]. */
#include "engine/base/text.h"
#include "engine/markup/tex/tex.h"

#include <string.h>

typedef struct {
    unsigned width; /* the most that a drawing may take, or 0 to write one line */
    bool display;
    bool overflowed;
} TexPage;

/* Text is added at the baseline, so no other line is longer. */
typedef struct {
    TexPage *page;
    GPtrArray *lines; /* GString */
    unsigned baseline;
} TexBox;

/* A node, and its neighbours in its row. */
typedef struct {
    const TexNode *before, *node, *after;
} TexPlace;

static void add_node(TexBox *box, TexPlace place);

/* ---- Boxes ---------------------------------------------------------------------------------- */

static void line_free(GString *line) {
    g_string_free(line, true);
}

static TexBox *box_new(TexPage *page) {
    TexBox *box = g_new0(TexBox, 1);
    box->page = page;
    box->lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    g_ptr_array_add(box->lines, g_string_new(NULL));
    return box;
}

static void box_free(TexBox *box) {
    g_ptr_array_unref(box->lines);
    g_free(box);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TexBox, box_free)

static GString *line_at(const TexBox *box, unsigned index) {
    return box->lines->pdata[index];
}

static GString *pen(const TexBox *box) {
    return line_at(box, box->baseline);
}

static void add(TexBox *box, const char *text) {
    g_string_append(pen(box), text);
}

static void repeat(GString *line, const char *text, unsigned count) {
    while (count--)
        g_string_append(line, text);
}

static void pad(GString *line, unsigned width) {
    repeat(line, " ", width - MIN(width, text_width(line->str)));
}

static bool fits(const TexBox *box, unsigned width) {
    box->page->overflowed |= width > box->page->width;
    return !box->page->overflowed;
}

/* Sets another box to the right, on the same baseline. */
static void add_box(TexBox *box, const TexBox *other) {
    if (other->lines->len == 1 || box->page->overflowed) {
        add(box, pen(other)->str);
        return;
    }
    unsigned left = text_width(pen(box)->str), width = left + text_width(pen(other)->str);
    if (!fits(box, width))
        return;
    for (; box->baseline < other->baseline; box->baseline++)
        g_ptr_array_insert(box->lines, 0, g_string_new(NULL));
    for (unsigned i = 0, to = box->baseline - other->baseline; i < other->lines->len; i++, to++) {
        if (to == box->lines->len)
            g_ptr_array_add(box->lines, g_string_new(NULL));
        pad(line_at(box, to), left);
        g_string_append(line_at(box, to), line_at(other, i)->str);
    }
}

static TexBox *box_of(TexPage *page, const TexNode *node) {
    TexBox *box = box_new(page);
    add_node(box, (TexPlace){.node = node});
    return box;
}

static void add_space(TexBox *box) {
    if (pen(box)->len && pen(box)->str[pen(box)->len - 1] != ' ')
        add(box, " ");
}

static void drop_space(TexBox *box) {
    if (box->lines->len == 1 && pen(box)->len && pen(box)->str[pen(box)->len - 1] == ' ')
        g_string_truncate(pen(box), pen(box)->len - 1);
}

/* A bracket as tall as `like`. Its pieces are the top, the side, the middle and the bottom. */
static void add_bracket(TexBox *box, const char *bracket, const TexBox *like) {
    static const char *const pieces[][5] = {
        {"(", "⎛", "⎜", "⎜", "⎝"}, {")", "⎞", "⎟", "⎟", "⎠"}, {"[", "⎡", "⎢", "⎢", "⎣"},
        {"]", "⎤", "⎥", "⎥", "⎦"}, {"{", "⎧", "⎪", "⎨", "⎩"}, {"}", "⎫", "⎪", "⎬", "⎭"},
        {"⌊", "⎢", "⎢", "⎢", "⎣"}, {"⌋", "⎥", "⎥", "⎥", "⎦"}, {"⌈", "⎡", "⎢", "⎢", "⎢"},
        {"⌉", "⎤", "⎥", "⎥", "⎥"}, {"|", "│", "│", "│", "│"}, {"‖", "║", "║", "║", "║"}};
    unsigned height = like->lines->len, kind = 0;
    while (kind < G_N_ELEMENTS(pieces) && !g_str_equal(pieces[kind][0], bracket))
        kind++;
    if (height == 1 || kind == G_N_ELEMENTS(pieces)) {
        add(box, bracket);
        return;
    }
    g_autoptr(TexBox) tall = box_new(box->page);
    add(tall, pieces[kind][1]);
    for (unsigned i = 1; i < height; i++)
        g_ptr_array_add(tall->lines, g_string_new(pieces[kind][i + 1 == height   ? 4
                                                               : i == height / 2 ? 3
                                                                                 : 2]));
    tall->baseline = like->baseline;
    add_box(box, tall);
}

static void add_between(TexBox *box, const char *opening, const TexBox *inner,
                        const char *closing) {
    const char *gap = inner->lines->len > 1 ? " " : "";
    add_bracket(box, opening, inner);
    add(box, *opening ? gap : "");
    add_box(box, inner);
    add(box, *closing ? gap : "");
    add_bracket(box, closing, inner);
}

/* ---- Operands and neighbours ---------------------------------------------------------------- */

static bool is_one_bracket(const char *text) {
    int depth = 0;
    const char *at = text;
    do {
        depth += (*at == '(') - (*at == ')');
    } while (*at && *++at && depth);
    return *text == '(' && !depth && !*at;
}

/* One number or symbol, with or without scripts; or something in brackets. */
static bool is_simple(const char *text) {
    const char *rest = text + strspn(text, "0123456789.");
    if (rest == text && *rest)
        rest = text_next_character(rest);
    while (*rest && (g_unichar_type(g_utf8_get_char(rest)) == G_UNICODE_MODIFIER_LETTER ||
                     g_unichar_type(g_utf8_get_char(rest)) == G_UNICODE_OTHER_NUMBER))
        rest = g_utf8_next_char(rest);
    return !*rest || is_one_bracket(text);
}

static void add_operand(TexBox *box, const TexNode *node) {
    g_autofree char *text = tex_to_line(node);
    g_string_append_printf(pen(box), is_simple(text) ? "%s" : "(%s)", text);
}

/* Whether a neighbour could be read as part of a quotient or a root that is written in line. */
static bool binds(const TexNode *neighbour, TexKind bracket) {
    if (!neighbour)
        return false;
    TexKind role = tex_role(neighbour);
    if (role == TEX_OPERATOR)
        return !*neighbour->text || !strstr("+-−±∓", neighbour->text);
    if (role == TEX_SPACE)
        return g_ascii_strtod(neighbour->text, NULL) < 1;
    return role != bracket && role != TEX_RELATION && role != TEX_PUNCTUATION &&
           !g_str_equal(neighbour->text, ".");
}

static bool is_bound(TexPlace place) {
    return binds(place.before, TEX_OPENING) || binds(place.after, TEX_CLOSING);
}

/* ---- Scripts -------------------------------------------------------------------------------- */

typedef struct {
    char mark;
    const char *plain, *shifted;
} Alphabet;

static const Alphabet raised = {'^', "0123456789+-−=()abcdefghijklmnoprstuvwxyzT*′'∘",
                                "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ*′′°"};
static const Alphabet lowered = {'_', "0123456789+-−=()aehijklmnoprstuvx,",
                                 "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ,"};

/* Adds nothing unless every character has a shifted form. A star that is not alone, as in 2^{a*b},
 * would look like one on the line. */
static bool add_shifted(GString *line, const char *text, const Alphabet *script) {
    size_t start = line->len;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const char *plain = g_utf8_strchr(script->plain, -1, g_utf8_get_char(at));
        if (plain &&
            !(text[1] && (*at == '*' || (g_str_has_prefix(at, "∘") && text[strlen("∘")])))) {
            glong index = g_utf8_pointer_to_offset(script->plain, plain);
            g_string_append_unichar(
                line, g_utf8_get_char(g_utf8_offset_to_pointer(script->shifted, index)));
        } else if (*at != ' ' || (at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]))) {
            g_string_truncate(line, start);
            return false;
        }
    }
    return true;
}

static void add_script(TexBox *box, const TexNode *node, const Alphabet *script, bool followed) {
    g_autofree char *text = tex_to_line(node);
    if (!add_shifted(pen(box), text, script))
        g_string_append_printf(pen(box),
                               g_utf8_strlen(text, -1) == 1 && !followed ? "%c%s" : "%c(%s)",
                               script->mark, text);
}

static bool is_followed(TexPlace place) {
    TexKind role = tex_role(place.node);
    return place.after && !place.after->spaced && role != TEX_OPERATOR && role != TEX_RELATION &&
           tex_role(place.after) != TEX_OPENING && tex_role(place.after) != TEX_FENCED &&
           binds(place.after, TEX_CLOSING);
}

static const TexNode *last_of(const TexNode *node) {
    return node->kind == TEX_ROW && node->parts->len ? last_of(tex_part(node, node->parts->len - 1))
                                                     : node;
}

static bool is_raised(const TexNode *node) {
    node = last_of(node);
    return node->kind == TEX_SCRIPTS && !tex_is_empty(tex_part(node, 2));
}

/* A drawing has its scripts at its corners. */
static void add_corners(TexBox *box, TexBox *drawing, const TexNode *node) {
    unsigned width = text_width(pen(drawing)->str), widest = width, baseline = drawing->baseline;
    for (unsigned part = 1; part <= 2; part++) {
        drawing->baseline = part == 1 ? drawing->lines->len - 1 : 0;
        pad(pen(drawing), width);
        add_script(drawing, tex_part(node, part), part == 1 ? &lowered : &raised, true);
        widest = MAX(widest, text_width(pen(drawing)->str));
    }
    drawing->baseline = baseline;
    pad(pen(drawing), widest);
    add_box(box, drawing);
}

static void add_scripts(TexBox *box, TexPlace place) {
    const TexNode *base = tex_part(place.node, 0), *upper = tex_part(place.node, 2);
    const TexNode *last = last_of(base);
    /* Without brackets, {x^2}^3 would be x²³. */
    bool compound = last->kind == TEX_FRACTION || last->kind == TEX_ROOT || is_raised(last) ||
                    (last->kind == TEX_SCRIPTS && !tex_is_empty(tex_part(place.node, 1)));
    if (tex_is_empty(base) && place.before && place.before->kind == TEX_SCRIPTS)
        add_space(box);
    g_autoptr(TexBox) inner = box_of(box->page, base);
    if (inner->baseline + 1 < inner->lines->len) {
        add_corners(box, inner, place.node);
        return;
    }
    add_between(box, compound ? "(" : "", inner, compound ? ")" : "");
    add_script(box, tex_part(place.node, 1), &lowered, !tex_is_empty(upper) || is_followed(place));
    add_script(box, upper, &raised, is_followed(place));
}

static void add_stack(TexBox *box, TexPlace place) {
    const TexNode *base = tex_part(place.node, 0), *over = tex_part(place.node, 2);
    bool rightward = g_str_equal(base->text, "→");
    if ((!rightward && !g_str_equal(base->text, "←")) || tex_is_empty(over)) {
        add_scripts(box, place);
        return;
    }
    g_autofree char *label = tex_to_line(over);
    g_string_append_printf(pen(box), rightward ? "─%s→" : "←%s─", label);
    add_script(box, tex_part(place.node, 1), &lowered, false);
}

/* ---- Structures ----------------------------------------------------------------------------- */

static void add_fraction(TexBox *box, TexPlace place) {
    add(box, is_bound(place) ? "(" : "");
    add_operand(box, tex_part(place.node, 0));
    add(box, "/");
    add_operand(box, tex_part(place.node, 1));
    add(box, is_bound(place) ? ")" : "");
}

static void add_binomial(TexBox *box, TexPlace place) {
    g_autofree char *above = tex_to_line(tex_part(place.node, 0));
    g_autofree char *below = tex_to_line(tex_part(place.node, 1));
    g_string_append_printf(pen(box), "C(%s, %s)", above, below);
}

/* The degree in x³√n would look like a power of x. */
static void add_root(TexBox *box, TexPlace place) {
    g_autofree char *radicand = tex_to_line(tex_part(place.node, 0));
    g_autofree char *degree = tex_to_line(tex_part(place.node, 1));
    bool apart = *degree && binds(place.before, TEX_OPENING);
    add(box, apart ? "(" : "");
    if (!add_shifted(pen(box), degree, &raised))
        g_string_append_printf(pen(box), "[%s]", degree);
    bool bare =
        is_one_bracket(radicand) || (is_simple(radicand) && !is_raised(tex_part(place.node, 0)) &&
                                     (apart || !binds(place.after, TEX_CLOSING)));
    g_string_append_printf(pen(box), bare ? "√%s%s" : "√(%s)%s", radicand, apart ? ")" : "");
}

/* One letter, which may have a subscript. */
static bool takes_mark(const TexNode *node) {
    if (node->kind == TEX_SCRIPTS && tex_is_empty(tex_part(node, 2)))
        node = tex_part(node, 0);
    return node->kind <= TEX_SIGN && g_utf8_strlen(node->text, -1) == 1;
}

static void draw_overline(TexBox *box, const TexNode *base) {
    g_autoptr(TexBox) inner = box_of(box->page, base);
    GString *rule = g_string_new(NULL);
    repeat(rule, "_", text_width(pen(inner)->str));
    g_ptr_array_insert(inner->lines, 0, rule);
    inner->baseline++;
    add_box(box, inner);
}

/* A mark over several letters goes before them, in brackets: joined marks would not tell the
 * complement of AB from the product of two complements. */
static void add_accent(TexBox *box, TexPlace place) {
    const TexNode *base = tex_part(place.node, 0);
    const char *mark = place.node->text, *combining = g_utf8_next_char(mark);
    if (place.node->kind == TEX_OVERLINE && box->page->display) {
        if (place.before && tex_role(place.before) == TEX_OVERLINE)
            add_space(box);
        draw_overline(box, base);
        return;
    }
    g_autofree char *text = tex_to_line(base);
    if (*combining && takes_mark(base))
        g_string_append_printf(pen(box), "%.*s%s%s", (int)(g_utf8_next_char(text) - text), text,
                               combining, g_utf8_next_char(text));
    else
        g_string_append_printf(pen(box), is_one_bracket(text) ? "%.*s%s" : "%.*s(%s)",
                               (int)(combining - mark), mark, text);
}

static void add_underline(TexBox *box, TexPlace place) {
    g_autofree char *text = tex_to_line(tex_part(place.node, 0));
    const char *combining = g_utf8_next_char(place.node->text);
    if (!*text)
        add(box, "____");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        g_string_append_unichar(pen(box), g_utf8_get_char(at));
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            add(box, combining);
    }
}

static void add_boxed(TexBox *box, TexPlace place) {
    g_autoptr(TexBox) inner = box_of(box->page, tex_part(place.node, 0));
    add_between(box, "[", inner, pen(inner)->len ? "]" : " ]");
}

/* ---- Tables --------------------------------------------------------------------------------- */

typedef struct {
    const TexNode *table;
    GPtrArray *cells; /* TexBox, row by row */
    unsigned columns, widths[TEX_MOST_COLUMNS];
} TexGrid;

static void write_table(TexBox *box, const TexNode *table) {
    for (unsigned i = 0; i < table->parts->len; i++) {
        const TexNode *row = tex_part(table, i);
        add(box, i ? "; " : "");
        for (unsigned column = 0; column < row->parts->len; column++) {
            g_autofree char *cell = tex_to_line(tex_part(row, column));
            bool joined = (table->equations && column % 2) || g_str_has_suffix(pen(box)->str, ",");
            add(box, !column ? "" : joined ? " " : ", ");
            add(box, cell);
        }
    }
}

/* What stands before a column, or after the last: a rule, or a gap. */
static void add_border(GString *line, const TexGrid *grid, unsigned column, const char *fill,
                       const char *rule) {
    bool ruled, first = column == 0, last = column == grid->columns;
    tex_column(grid->table, column, &ruled);
    if (ruled)
        g_string_append_printf(line, "%s%s%s", first ? "" : fill, rule, last ? "" : fill);
    else if (!first && !last)
        repeat(line, fill, grid->table->equations && column % 2 ? 1 : 2);
}

/* `joints` are for the left edge, the middle and the right edge. */
static void draw_rule(GPtrArray *lines, const TexGrid *grid, const char *joints) {
    GString *line = g_string_new(NULL);
    for (unsigned column = 0; column <= grid->columns; column++) {
        glong which = (column > 0) + (column == grid->columns);
        g_autofree char *joint = g_utf8_substring(joints, which, which + 1);
        add_border(line, grid, column, "─", joint);
        repeat(line, "─", column < grid->columns ? grid->widths[column] : 0);
    }
    g_ptr_array_add(lines, line);
}

/* One line of a row, at a height from its baseline. */
static GString *draw_line(const TexGrid *grid, TexBox **cells, int height) {
    GString *line = g_string_new(NULL);
    for (unsigned column = 0; column < grid->columns; column++) {
        const TexBox *cell = cells[column];
        bool ruled;
        char alignment = tex_column(grid->table, column, &ruled);
        unsigned index = cell->baseline + height;
        unsigned spare = grid->widths[column] - text_width(pen(cell)->str);
        add_border(line, grid, column, " ", "│");
        unsigned end = text_width(line->str) + grid->widths[column];
        repeat(line, " ", alignment == 'r' ? spare : alignment == 'c' ? (spare + 1) / 2 : 0);
        g_string_append(line, index < cell->lines->len ? line_at(cell, index)->str : "");
        pad(line, end);
    }
    add_border(line, grid, grid->columns, " ", "│");
    return line;
}

static void draw_row(GPtrArray *lines, const TexGrid *grid, unsigned row) {
    TexBox **cells = (TexBox **)grid->cells->pdata + (size_t)row * grid->columns;
    int above = 0, below = 0;
    for (unsigned column = 0; column < grid->columns; column++) {
        above = MAX(above, (int)cells[column]->baseline);
        below = MAX(below, (int)(cells[column]->lines->len - cells[column]->baseline));
    }
    if (tex_part(grid->table, row)->ruled)
        draw_rule(lines, grid, row ? "├┼┤" : "┌┬┐");
    for (int height = -above; height < below; height++)
        g_ptr_array_add(lines, draw_line(grid, cells, height));
}

static void draw_table(TexBox *box, const TexNode *table) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)box_free);
    TexGrid grid = {table, cells, tex_column_count(table), {0}};
    for (unsigned i = 0; i < table->parts->len * grid.columns; i++) {
        unsigned column = i % grid.columns;
        const TexNode *node = tex_part(tex_part(table, i / grid.columns), column);
        TexBox *cell = node ? box_of(box->page, node) : box_new(box->page);
        g_ptr_array_add(cells, cell);
        grid.widths[column] = MAX(grid.widths[column], text_width(pen(cell)->str));
    }
    unsigned width = 0;
    for (unsigned column = 0; column < grid.columns; column++)
        width += grid.widths[column];
    if (!fits(box, width))
        return;
    g_autoptr(TexBox) drawn = box_new(box->page);
    g_ptr_array_set_size(drawn->lines, 0);
    for (unsigned row = 0; row < table->parts->len; row++)
        draw_row(drawn->lines, &grid, row);
    if (table->ruled)
        draw_rule(drawn->lines, &grid, "└┴┘");
    drawn->baseline = (drawn->lines->len - 1) / 2;
    add_box(box, drawn);
}

static void add_table(TexBox *box, TexPlace place) {
    bool among_others = !box->page->width && (place.before || place.after);
    add(box, among_others ? "(" : "");
    (box->page->width ? draw_table : write_table)(box, place.node);
    add(box, among_others ? ")" : "");
}

/* On one line, nothing would show where cases end. */
static void add_fenced(TexBox *box, TexPlace place) {
    const char *opening = tex_part(place.node, 0)->text, *closing = tex_part(place.node, 2)->text;
    g_autoptr(TexBox) inner = box_of(box->page, tex_part(place.node, 1));
    bool open_cases =
        inner->lines->len == 1 && *opening == '{' && !*closing && strstr(pen(inner)->str, "; ");
    add_between(box, opening, inner, open_cases ? "}" : closing);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* The keyboard's own signs are spaced as the author spaced them. */
static bool stands_apart(const TexNode *node) {
    if (node->kind == TEX_SCRIPTS || node->kind == TEX_STACK)
        return stands_apart(tex_part(node, 0));
    return (node->kind == TEX_OPERATOR || node->kind == TEX_RELATION) &&
           !strchr("+-*=<>:", *node->text) && !strstr("±∓−–", node->text);
}

static bool is_spaced(const TexNode *before, const TexNode *node) {
    TexKind left = tex_role(before), right = tex_role(node);
    if (left == TEX_OPENING || right == TEX_CLOSING || right == TEX_PUNCTUATION ||
        (left == TEX_PREFIX && before->kind == left))
        return false;
    if (left == TEX_FUNCTION || left == TEX_LARGE)
        return node->spaced || (left == TEX_LARGE && before->kind != left) ||
               (right != TEX_OPENING && right != TEX_FENCED);
    if (right == TEX_FUNCTION || right == TEX_LARGE)
        return node->spaced || !g_str_equal(before->text, "/");
    return node->spaced || stands_apart(before) || stands_apart(node);
}

static void add_row(TexBox *box, TexPlace place) {
    const TexNode *row = place.node;
    for (unsigned i = 0; i < row->parts->len; i++) {
        const TexNode *node = tex_part(row, i), *before = tex_part(row, i - 1);
        const TexNode *after = tex_part(row, i + 1);
        if (before && node->kind != TEX_SPACE && *node->text != ' ' && is_spaced(before, node))
            add_space(box);
        add_node(box,
                 (TexPlace){before ? before : place.before, node, after ? after : place.after});
    }
}

static void add_gap(TexBox *box, TexPlace place) {
    double ems = g_ascii_strtod(place.node->text, NULL);
    if (ems >= 1)
        repeat(pen(box), "  ", (unsigned)ems);
    else if (ems > 0)
        add_space(box);
}

static void add_leaf(TexBox *box, TexPlace place) {
    if (*place.node->text == ' ')
        drop_space(box);
    add(box, place.node->text);
}

static void add_node(TexBox *box, TexPlace place) {
    static void (*const adders[TEX_KINDS])(TexBox *,
                                           TexPlace) = {[TEX_LETTER... TEX_WORDS] = add_leaf,
                                                        [TEX_SPACE] = add_gap,
                                                        [TEX_ROW] = add_row,
                                                        [TEX_FRACTION] = add_fraction,
                                                        [TEX_BINOMIAL] = add_binomial,
                                                        [TEX_ROOT] = add_root,
                                                        [TEX_SCRIPTS] = add_scripts,
                                                        [TEX_STACK] = add_stack,
                                                        [TEX_ACCENT] = add_accent,
                                                        [TEX_OVERLINE] = add_accent,
                                                        [TEX_UNDERLINE] = add_underline,
                                                        [TEX_BOX] = add_boxed,
                                                        [TEX_FENCED] = add_fenced,
                                                        [TEX_TABLE] = add_table};
    adders[place.node->kind](box, place);
}

char *tex_to_line(const TexNode *root) {
    TexPage page = {0};
    g_autoptr(TexBox) box = box_of(&page, root);
    return g_strdup(pen(box)->str);
}

GStrv tex_draw(const TexNode *root, bool display, unsigned width, unsigned *baseline) {
    TexPage page = {.width = width, .display = display};
    g_autoptr(TexBox) box = box_of(&page, root);
    if (box->lines->len == 1 || !fits(box, text_width(pen(box)->str)))
        return NULL;
    GStrv lines = g_new0(char *, box->lines->len + 1);
    for (unsigned i = 0; i < box->lines->len; i++)
        lines[i] = g_strchomp(g_strdup(line_at(box, i)->str));
    *baseline = box->baseline;
    return lines;
}
