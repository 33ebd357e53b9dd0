/* Markdown with TeX. Nothing in it drives a terminal; its page is well-formed XML that runs and
 * fetches nothing; and text that runkey writes into Markdown is shown as it was. */
#include "engine/markup/markdown.h"

#include "engine/base/text.h"
#include "engine/markup/html.h"
#include "engine/markup/styled.h"
#include "engine/markup/tex/tex.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void check_terminal(const char *markdown, unsigned width) {
    g_autoptr(Styled) styled = styled_new();
    styled->coloured = width % 2;
    styled_add_markdown(styled, markdown, width);
    assert_fit_for_terminal(styled);
}

static GString *page_of(const char *markdown, HtmlStyling styling) {
    GString *html = g_string_new("<body>");
    html_add_markdown(html, markdown, styling);
    return g_string_append(html, "</body>");
}

static void assert_comes_back(const char *text, void (*add)(GString *, const char *)) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    add(markdown, text);
    g_autoptr(GString) page = page_of(markdown->str, HTML_CLASSES);
    g_autofree char *shown = ask_xml(page->str, "/body/p");
    g_autofree char *expected = text_printable(text, -1);
    g_assert_cmpstr(shown, ==, expected);
}

static void check_tex(const char *bytes) {
    g_autofree char *source = text_printable(bytes, -1);
    g_autoptr(Tex) tex = tex_parse(source);
    g_autofree char *text = tex->root ? tex_to_line(tex->root) : g_strdup(tex->fault);
    assert_printable(text);
    assert_printable(tex->portable);
}

bool fuzz_one(const GString *input) {
    check_terminal(input->str, input->len % 90);
    g_autoptr(GString) page = page_of(input->str, input->len % 2);
    assert_inert(page->str);
    g_autofree char *line = g_strndup(input->str, strcspn(input->str, "\t\n"));
    assert_comes_back(line, markdown_add_text);
    assert_comes_back(line, markdown_add_code);
    check_tex(line);
    return true;
}
