/* A terminal's view as part of a page. Its Markdown and code are set as HTML as they are added, so
 * that tables, formulas and figures look as they do in any other page. */
#include "engine/markup/html.h"
#include "engine/markup/styled.h"

static void add_html(Styled *styled, GString *html) {
    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(Span));
    g_array_append_val(spans, ((Span){html->str, {.is_html = true}}));
    styled->open = false;
    styled_add_spans(styled, spans);
    styled->open = false;
}

void styled_add_page_markdown(Styled *styled, const char *markdown) {
    g_autoptr(GString) html = g_string_new(NULL);
    html_add_markdown(html, markdown, HTML_CLASSES);
    add_html(styled, html);
}

void styled_add_page_code(Styled *styled, const char *code, const char *language, bool numbered) {
    g_autoptr(GString) html = g_string_new(NULL);
    html_add_code(html, code, language, numbered, HTML_CLASSES);
    add_html(styled, html);
}

void styled_add_page_details(Styled *styled, const char *summary, const char *markdown, bool open) {
    g_autoptr(GString) html = g_string_new(open ? "<details open><summary>" : "<details><summary>");
    html_add_text(html, summary);
    html_add_markdown(g_string_append(html, "</summary>"), markdown, HTML_CLASSES);
    add_html(styled, g_string_append(html, "</details>"));
}

static void add_span(GString *html, const Span *span) {
    static const char *const classes[ROLE_COUNT] = {
        [ROLE_FAINT] = "faint", [ROLE_GOOD] = "good", [ROLE_BAD] = "bad", [ROLE_WARNING] = "bad"};
    Style style = span->style;
    if (style.is_html) {
        g_string_append_printf(html, "<div>%s</div>", span->text);
        return;
    }
    g_string_append_printf(html, "<span class=\"%s%s%s\">", classes[style.role] ?: "",
                           style.bold ? " strong" : "",
                           style.reverse || style.underline ? " marked" : "");
    html_add_text(html, span->text);
    g_string_append(html, "</span>");
}

/* A line that ends in HTML is a label, with the text that hangs from it. */
void styled_to_html(GString *html, const Styled *styled) {
    for (unsigned i = 0; i < styled->lines->len; i++) {
        const GArray *line = styled->lines->pdata[i];
        bool hangs = line->len && g_array_index(line, Span, line->len - 1).style.is_html;
        g_string_append_printf(html, "<div class=\"%s\">", hangs ? "hanging" : "said");
        for (unsigned k = 0; k < line->len; k++)
            add_span(html, &g_array_index(line, Span, k));
        g_string_append(html, "</div>\n");
    }
}
