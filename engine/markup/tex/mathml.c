/* Writes a formula as MathML Core. What Core leaves to style sheets (rules, boxes, the alignment of
 * cells, fonts) has a class of markup.css. */
#include "engine/markup/tex/tex.h"

#include <string.h>

enum { SHORTEST_PIECE = 8 }; /* in nodes */

static void add_node(GString *html, const TexNode *node);

static void add_token(GString *html, const char *tag, const char *attributes, const TexNode *node,
                      const char *text) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append_printf(html, "<%s%s", tag, attributes);
    if (node->font && !g_str_equal(node->font, "roman"))
        g_string_append_printf(html, " class=\"%s\"", node->font);
    g_string_append_printf(html, ">%s</%s>", escaped, tag);
}

static void add_parts(GString *html, const char *tag, const char *attributes, const TexNode *node) {
    g_string_append_printf(html, "<%s%s>", tag, attributes);
    for (unsigned i = 0; i < node->parts->len; i++)
        add_node(html, tex_part(node, i));
    g_string_append_printf(html, "</%s>", tag);
}

/* ---- Tokens --------------------------------------------------------------------------------- */

#define UPRIGHT " mathvariant=\"normal\""
#define LARGE " displaystyle=\"true\""
#define TIGHT " lspace=\"0\" rspace=\"0\" stretchy=\"false\""

static const char *typeset(const TexNode *node) {
    static const char *const forms[][2] = {{"-", "−"}, {"–", "−"}, {"*", "∗"},
                                           {"'", "′"}, {"’", "′"}, {"·", "⋅"}};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        if (g_str_equal(node->text, forms[i][0]))
            return forms[i][1];
    return node->text;
}

/* A browser slants a letter by changing it for another character, which for Greek many fonts lack.
 */
static void add_letter(GString *html, const TexNode *node) {
    bool slanted = node->kind == TEX_LETTER && !node->font;
    if (slanted && !g_ascii_isalpha(*node->text))
        add_token(html, "mi", UPRIGHT " class=\"italic\"", node, node->text);
    else
        add_token(html, "mi", slanted ? "" : UPRIGHT, node, typeset(node));
}

static void add_number(GString *html, const TexNode *node) {
    add_token(html, "mn", "", node, node->text);
}

/* Few fonts have the outer joins, so each is a join with ruled arms of the same height. */
static void add_outer_join(GString *html, const char *sign) {
    static const char arm[] =
        "<mpadded class=\"arm\" width=\"0.4em\"><mphantom><mtext>⋈</mtext></mphantom></mpadded>";
    g_string_append_printf(
        html, "<mrow class=\"join\" aria-label=\"%s\">%s<mtext>⋈</mtext>%s</mrow>", sign,
        g_str_equal(sign, "⟖") ? "" : arm, g_str_equal(sign, "⟕") ? "" : arm);
}

/* The row that holds a sign spaces it, as TeX would. */
static void add_operator(GString *html, const TexNode *node) {
    if (g_strv_contains((const char *[]){"⟕", "⟖", "⟗", NULL}, node->text))
        add_outer_join(html, node->text);
    else
        add_token(html, "mo", TIGHT, node, typeset(node));
}

/* A browser drops the spaces at the ends of a token. */
static void add_words(GString *html, const TexNode *node) {
    g_autoptr(GString) text = g_string_new(node->text);
    if (g_str_has_suffix(text->str, " "))
        g_string_append(g_string_truncate(text, text->len - 1), "\u00a0");
    if (*text->str == ' ')
        g_string_prepend(g_string_erase(text, 0, 1), "\u00a0");
    add_token(html, "mtext", "", node, text->str);
}

static void add_gap(GString *html, const char *ems) {
    if (ems)
        g_string_append_printf(html, "<mspace width=\"%sem\"></mspace>", ems);
}

static void add_space(GString *html, const TexNode *node) {
    add_gap(html, node->text);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

static bool awaits_operand(TexKind role) {
    return (role >= TEX_PREFIX && role <= TEX_OPENING) || role == TEX_FUNCTION || role == TEX_LARGE;
}

/* An operator with nothing to its left is a sign, as in -1; and so is the star of (a*). */
static TexKind role_in_row(const TexNode *row, unsigned index) {
    TexKind role = tex_role(tex_part(row, index));
    const TexNode *next = tex_part(row, index + 1);
    if (role == TEX_OPERATOR && next &&
        (next->kind == TEX_CLOSING || next->kind == TEX_PUNCTUATION))
        return TEX_SIGN;
    return role == TEX_OPERATOR && awaits_operand(tex_role(tex_part(row, index - 1))) ? TEX_PREFIX
                                                                                      : role;
}

static const char *gap_between(TexKind left, TexKind right) {
    bool named = left == TEX_FUNCTION || left == TEX_LARGE;
    if (left == TEX_OPENING || right == TEX_CLOSING || right == TEX_PUNCTUATION)
        return NULL;
    if (left == TEX_RELATION || right == TEX_RELATION)
        return left == right ? NULL : "0.28";
    if (left == TEX_OPERATOR || right == TEX_OPERATOR)
        return "0.22";
    bool thin = left == TEX_PUNCTUATION || right == TEX_FUNCTION || right == TEX_LARGE ||
                (named && right != TEX_OPENING);
    return thin ? "0.17" : NULL;
}

static void add_row(GString *html, const TexNode *row) {
    g_string_append(html, "<mrow>");
    for (unsigned i = 0; i < row->parts->len; i++) {
        if (i)
            add_gap(html, gap_between(role_in_row(row, i - 1), role_in_row(row, i)));
        add_node(html, tex_part(row, i));
    }
    g_string_append(html, "</mrow>");
}

/* ---- Structures ----------------------------------------------------------------------------- */

static void add_fraction(GString *html, const TexNode *node) {
    add_parts(html, "mfrac", node->large ? LARGE : "", node);
}

static void add_binomial(GString *html, const TexNode *node) {
    g_string_append(html, "<mrow><mo>(</mo>");
    add_parts(html, "mfrac", " linethickness=\"0\"", node);
    g_string_append(html, "<mo>)</mo></mrow>");
}

static void add_root(GString *html, const TexNode *node) {
    add_parts(html, tex_is_empty(tex_part(node, 1)) ? "msqrt" : "mroot", "", node);
}

static void add_base(GString *html, const TexNode *base, bool stacked) {
    if (stacked && base->kind == TEX_FUNCTION)
        add_token(html, "mo", TIGHT " movablelimits=\"true\"", base, base->text);
    else if (stacked && base->kind == TEX_RELATION)
        add_token(html, "mo", " lspace=\"0\" rspace=\"0\" stretchy=\"true\"", base, base->text);
    else
        add_node(html, base);
}

static void add_scripts(GString *html, const TexNode *node) {
    static const char *const tags[2][4] = {{"mrow", "msub", "msup", "msubsup"},
                                           {"mrow", "munder", "mover", "munderover"}};
    const TexNode *base = tex_part(node, 0), *lower = tex_part(node, 1), *upper = tex_part(node, 2);
    bool stacked = node->kind == TEX_STACK || base->limits;
    const char *tag = tags[stacked][!tex_is_empty(lower) + 2 * !tex_is_empty(upper)];
    g_string_append_printf(html, "<%s%s>", tag,
                           node->kind == TEX_STACK ? " class=\"labelled\"" : "");
    add_base(html, base, stacked);
    if (!tex_is_empty(lower))
        add_node(html, lower);
    if (!tex_is_empty(upper))
        add_node(html, upper);
    g_string_append_printf(html, "</%s>", tag);
}

static void add_accent(GString *html, const TexNode *node) {
    if (node->limits) {
        bool under = g_str_equal(node->text, "⏟");
        add_parts(html, "mrow", under ? " class=\"underbrace\"" : " class=\"overbrace\"", node);
        return;
    }
    g_autofree char *mark = g_utf8_substring(node->text, 0, 1);
    g_string_append(html, "<mover accent=\"true\">");
    add_node(html, tex_part(node, 0));
    g_string_append_printf(html, "<mo%s>%s</mo></mover>",
                           strstr("→←", mark) ? " class=\"small\"" : "", mark);
}

/* Not every font can stretch a bar, so a determinant has borders. */
static void add_fenced(GString *html, const TexNode *node) {
    if (g_str_equal(tex_part(node, 0)->text, "|") && g_str_equal(tex_part(node, 2)->text, "|")) {
        g_string_append(html, "<mrow class=\"bars\">");
        add_node(html, tex_part(node, 1));
        g_string_append(html, "</mrow>");
        return;
    }
    g_string_append(html, "<mrow>");
    for (unsigned i = 0; i < 3; i++) {
        const TexNode *part = tex_part(node, i);
        if (i == 1)
            add_node(html, part);
        else if (*part->text)
            add_token(html, "mo", i ? " form=\"postfix\"" : " form=\"prefix\"", part, part->text);
    }
    g_string_append(html, "</mrow>");
}

static void add_cell(GString *html, const TexNode *table, const TexNode *cell, unsigned column) {
    bool before, after;
    char alignment = tex_column(table, column, &before);
    tex_column(table, column + 1, &after);
    g_string_append_printf(html, "<mtd class=\"%c%s%s\">", alignment, before ? " before" : "",
                           after ? " after" : "");
    if (cell && table->equations && column % 2)
        add_gap(html, gap_between(TEX_LETTER, tex_role(tex_part(cell, 0))));
    if (cell)
        add_node(html, cell);
    g_string_append(html, "</mtd>");
}

static void add_table(GString *html, const TexNode *table) {
    unsigned columns = tex_column_count(table);
    g_string_append_printf(html, "<mtable%s>", table->equations ? " class=\"equations\"" : "");
    for (unsigned i = 0; i < table->parts->len; i++) {
        const TexNode *row = tex_part(table, i);
        g_string_append_printf(html, "<mtr class=\"%s%s\">", row->ruled ? "above" : "",
                               table->ruled && i + 1 == table->parts->len ? " below" : "");
        for (unsigned column = 0; column < columns; column++)
            add_cell(html, table, tex_part(row, column), column);
        g_string_append(html, "</mtr>");
    }
    g_string_append(html, "</mtable>");
}

static void add_node(GString *html, const TexNode *node) {
    static const struct {
        void (*add)(GString *, const TexNode *);
        const char *tag, *attributes;
    } forms[TEX_KINDS] = {
        [TEX_LETTER] = {.add = add_letter},
        [TEX_NUMBER] = {.add = add_number},
        [TEX_SIGN] = {.add = add_letter},
        [TEX_PREFIX... TEX_CLOSING] = {.add = add_operator},
        [TEX_FUNCTION] = {.add = add_letter},
        [TEX_LARGE] = {.add = add_operator},
        [TEX_WORDS] = {.add = add_words},
        [TEX_SPACE] = {.add = add_space},
        [TEX_ROW] = {.add = add_row},
        [TEX_FRACTION] = {.add = add_fraction},
        [TEX_BINOMIAL] = {.add = add_binomial},
        [TEX_ROOT] = {.add = add_root},
        [TEX_SCRIPTS] = {.add = add_scripts},
        [TEX_STACK] = {.add = add_scripts},
        [TEX_ACCENT] = {.add = add_accent},
        [TEX_OVERLINE] = {NULL, "mrow", " class=\"overline\""},
        [TEX_UNDERLINE] = {NULL, "mrow", " class=\"underline\""},
        [TEX_BOX] = {NULL, "mrow", " class=\"boxed\""},
        [TEX_FENCED] = {.add = add_fenced},
        [TEX_TABLE] = {.add = add_table},
    };
    if (forms[node->kind].add)
        forms[node->kind].add(html, node);
    else
        add_parts(html, forms[node->kind].tag, forms[node->kind].attributes, node);
}

/* A browser breaks no line within a formula, so one in a sentence is cut after each relation,
 * operator and comma of its outermost row. */
void tex_add_mathml(GString *html, const TexNode *root, bool display) {
    const char *opening = display       ? "<math display=\"block\">"
                          : root->large ? "<math" LARGE ">"
                                        : "<math>";
    g_string_append(html, opening);
    for (unsigned i = 0, last_cut = 0; i < root->parts->len; i++) {
        TexKind left = i ? role_in_row(root, i - 1) : TEX_OPENING;
        add_gap(html, gap_between(left, role_in_row(root, i)));
        if (!display && left >= TEX_OPERATOR && left <= TEX_PUNCTUATION &&
            i - last_cut >= SHORTEST_PIECE) {
            g_string_append_printf(html, "</math><wbr/>%s", opening);
            last_cut = i;
        }
        add_node(html, tex_part(root, i));
    }
    g_string_append(html, "</math>");
}
