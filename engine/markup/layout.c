/* Sets a Markdown document as styled lines. A nested block is set on its own, to the width that
 * is left, and then moved in behind its margin. */
#include "engine/markup/styled.h"

#include "engine/base/text.h"
#include "engine/markup/call_tree.h"
#include "engine/markup/document.h"
#include "engine/markup/formula.h"
#include "engine/markup/graph.h"
#include "engine/markup/table.h"
#include "runner/regex.h"

enum { UNWRAPPED_RULE = 40 };

static const Style faint = {.role = ROLE_FAINT};

static void add_blocks(Styled *styled, const Element *parent, unsigned width, bool tight);

static Styled *styled_like(const Styled *other) {
    Styled *styled = styled_new();
    styled->coloured = other->coloured;
    return styled;
}

static unsigned narrower(unsigned width, unsigned by) {
    return width > by ? width - by : MIN(width, 1);
}

/* ---- Sentences ------------------------------------------------------------------------------ */

static void add_image(Styled *styled, const Element *image, Style style) {
    style.figure = image_figure(image);
    const json_t *graph = style.figure ? style.figure->graph : NULL;
    g_autofree char *words = graph ? graph_describe(graph) : element_words(image);
    g_autofree char *text = g_strdup_printf("[%spicture%s%s]", style.figure ? "" : "missing ",
                                            *words ? ": " : "", words);
    styled_add(styled, text, style);
}

/* With no colour to set it apart, code that would pass for punctuation or an aside is quoted. */
static void add_phrase(Styled *styled, const Element *element, Style style) {
    if (element->kind == ELEMENT_IMAGE) {
        add_image(styled, element, style);
        return;
    }
    style.italic |= element->kind == ELEMENT_EMPHASIS;
    style.bold |= element->kind == ELEMENT_STRONG;
    style.underline |= element->kind == ELEMENT_LINK;
    style.role = element->kind == ELEMENT_CODE ? ROLE_CODE : style.role;

    bool quoted = element->kind == ELEMENT_CODE && !styled->coloured &&
                  regex_occurs("^[.,;:!?]+$|^\\([a-z]+ [a-z ]+\\)$", element->text->str);
    g_autofree char *text = g_strdup_printf(quoted ? "‘%s’" : "%s", element->text->str);
    styled_add(styled, element->kind == ELEMENT_BREAK ? "\n" : text, style);
    for (unsigned i = 0; i < element->children->len; i++)
        add_phrase(styled, element_child(element, i), style);
    if (element->kind == ELEMENT_LINK && !link_is_bare(element)) {
        g_autofree char *address = g_strdup_printf(" (%s)", element->target);
        styled_add(styled, address, faint);
    }
}

static Styled *set_phrase(const Styled *like, const Element *element, Style style) {
    Styled *phrase = styled_like(like);
    add_phrase(phrase, element, style);
    return phrase;
}

/* ---- Blocks --------------------------------------------------------------------------------- */

static void add_indented(Styled *styled, const Styled *block, const char *first, const char *rest,
                         Style style) {
    for (unsigned i = 0; i < MAX(block->lines->len, 1); i++) {
        const GArray *line = i < block->lines->len ? block->lines->pdata[i] : NULL;
        g_autofree char *margin = g_strdup(i ? rest : first);
        styled_add(styled, line && line->len ? margin : g_strchomp(margin), style);
        if (line)
            styled_add_spans(styled, line);
        styled_add(styled, "\n", style);
    }
}

static void add_graph(Styled *styled, const Figure *figure, unsigned width) {
    g_autoptr(Styled) inner = styled_like(styled);
    styled_add_graph(inner, figure->graph, width ? narrower(width, 2) : 0);
    add_indented(styled, inner, "┆ ", "┆ ", (Style){.role = ROLE_FAINT, .figure = figure});
}

static void add_words(Styled *styled, Styled **taken, unsigned width) {
    g_autoptr(Styled) phrase = g_steal_pointer(taken);
    if (phrase)
        styled_add_wrapped(styled, phrase, width);
    styled->open = false;
}

/* A graph has lines of its own, wherever it stands in the paragraph. */
static void add_paragraph(Styled *styled, const Element *element, unsigned width) {
    Styled *phrase = NULL;
    for (unsigned i = 0; i < element->children->len; i++) {
        const Element *part = element_child(element, i);
        const Figure *figure = image_figure(part);
        if (figure && figure->graph) {
            add_words(styled, &phrase, width);
            styled_add(styled, i && !element->tight ? "\n" : "", faint);
            add_graph(styled, figure, width);
        } else {
            phrase = phrase ? phrase : styled_like(styled);
            add_phrase(phrase, part, (Style){0});
        }
    }
    add_words(styled, &phrase, width);
}

static void add_heading(Styled *styled, const Element *element, unsigned width) {
    Style style = {.role = element->number <= 2 ? ROLE_HEADING : ROLE_PLAIN, .bold = true};
    g_autoptr(Styled) phrase = set_phrase(styled, element, style);
    styled_add_wrapped(styled, phrase, width);
    if (!styled->coloured && element->number <= 2) {
        unsigned length = styled_width(phrase);
        styled_add_repeated(styled, element->number == 1 ? "═" : "─",
                            width ? MIN(length, width) : length, faint);
    }
}

static void add_quote(Styled *styled, const Element *element, unsigned width) {
    g_autoptr(Styled) inner = styled_like(styled);
    add_blocks(inner, element, narrower(width, 2), false);
    add_indented(styled, inner, "│ ", "│ ", faint);
}

static char *entry_marker(const Element *list, const Element *entry) {
    if (list->marker == MARKER_BULLET)
        return g_strdup("• ");
    if (list->marker == MARKER_LETTER)
        return g_strdup_printf("%c. ", 'A' + entry->number - 1);
    int digits = g_snprintf(NULL, 0, "%u", list->number + list->children->len - 1);
    return g_strdup_printf("%*u. ", digits, entry->number);
}

static void add_list(Styled *styled, const Element *list, unsigned width) {
    for (unsigned i = 0; i < list->children->len; i++) {
        g_autofree char *marker = entry_marker(list, element_child(list, i));
        g_autofree char *margin = g_strnfill(text_width(marker), ' ');
        g_autoptr(Styled) inner = styled_like(styled);
        add_blocks(inner, element_child(list, i), narrower(width, text_width(marker)), list->tight);
        if (i && !list->tight)
            styled_add(styled, "\n", faint);
        add_indented(styled, inner, marker, margin, (Style){.bold = list->marker == MARKER_LETTER});
    }
}

static void add_rule(Styled *styled, G_GNUC_UNUSED const Element *element, unsigned width) {
    styled_add_repeated(styled, "─", width ? width : UNWRAPPED_RULE, faint);
}

static void add_code(Styled *styled, const Element *element, G_GNUC_UNUSED unsigned width) {
    g_autoptr(Styled) code = styled_new();
    const char *text = element->text->str;
    g_autofree char *tree =
        g_strcmp0(element->target, CALL_TREE_FENCE) ? NULL : call_tree_fold(text);
    styled_add_code(code, tree ? tree : text, element->target, element->numbered);
    const char *margin = element->numbered ? "" : "│ ";
    add_indented(styled, code, margin, margin, faint);
}

static void add_table(Styled *styled, const Element *table, unsigned width) {
    const Element *header = element_child(table, 0);
    unsigned columns = header->children->len;
    g_autofree Alignment *alignments = g_new(Alignment, columns);
    for (unsigned column = 0; column < columns; column++)
        alignments[column] = element_child(header, column)->alignment;

    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    for (unsigned i = 0; i < table->children->len * columns; i++) {
        const Element *cell = element_child(element_child(table, i / columns), i % columns);
        g_ptr_array_add(cells, set_phrase(styled, cell, (Style){.bold = i < columns}));
    }
    table_add(styled, cells, alignments, columns, width);
}

static void add_blocks(Styled *styled, const Element *parent, unsigned width, bool tight) {
    static void (*const adders[ELEMENT_COUNT])(Styled *, const Element *, unsigned) = {
        [ELEMENT_PARAGRAPH] = add_paragraph, [ELEMENT_HEADING] = add_heading,
        [ELEMENT_QUOTE] = add_quote,         [ELEMENT_LIST] = add_list,
        [ELEMENT_RULE] = add_rule,           [ELEMENT_BLOCK] = add_code,
        [ELEMENT_TABLE] = add_table};
    for (unsigned i = 0; i < parent->children->len; i++) {
        const Element *block = element_child(parent, i);
        if (i && !tight)
            styled_add(styled, "\n", faint);
        adders[block->kind](styled, block, width);
        styled->open = false;
    }
}

void styled_add_markdown(Styled *styled, const char *markdown, unsigned width) {
    if (styled->for_page) {
        styled_add_page_markdown(styled, markdown);
        return;
    }
    g_autoptr(Element) document = document_parse(markdown);
    formula_draw_all(document, width);
    styled->open = false;
    add_blocks(styled, document, width, false);
}
