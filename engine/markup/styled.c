/* Lines of styled text, and code set as such lines. */
#include "engine/markup/styled.h"

#include "engine/base/text.h"
#include "engine/markup/highlight.h"

#include <string.h>

enum { TAB_STOP = 4 };

Styled *styled_new(void) {
    Styled *styled = g_new0(Styled, 1);
    styled->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    return styled;
}

void styled_free(Styled *styled) {
    if (!styled)
        return;
    g_ptr_array_unref(styled->lines);
    g_free(styled);
}

static void span_clear(void *span) {
    g_free(((Span *)span)->text);
}

static GArray *open_line(Styled *styled) {
    if (!styled->open || !styled->lines->len) {
        GArray *line = g_array_new(false, false, sizeof(Span));
        g_array_set_clear_func(line, span_clear);
        g_ptr_array_add(styled->lines, line);
        styled->open = true;
    }
    return styled->lines->pdata[styled->lines->len - 1];
}

/* Adds text without a newline. Tab stops count from `column`, which is moved on. */
static void add_span(Styled *styled, const char *text, size_t length, Style style, size_t *column) {
    GArray *line = open_line(styled);
    if (!length)
        return;
    GString *expanded = g_string_sized_new(length);
    for (const char *end = text + length; text < end; text++) {
        const char *tab = memchr(text, '\t', end - text), *stop = tab ? tab : end;
        size_t start = expanded->len;
        *column += text_width(g_string_append_len(expanded, text, stop - text)->str + start);
        size_t gap = tab ? TAB_STOP - *column % TAB_STOP : 0;
        g_string_append_len(expanded, "    ", gap);
        *column += gap;
        text = stop;
    }
    Span span = {g_string_free(expanded, false), style};
    g_array_append_val(line, span);
}

void styled_add(Styled *styled, const char *text, Style style) {
    g_autofree char *printable = text_printable(text, -1);
    for (const char *at = printable; *at;) {
        size_t length = strcspn(at, "\n");
        add_span(styled, at, length, style, &(size_t){0});
        styled->open = at[length] != '\n';
        at += length + !styled->open;
    }
}

void styled_add_spans(Styled *styled, const GArray *spans) {
    GArray *line = open_line(styled);
    for (unsigned i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        span.text = g_strdup(span.text);
        g_array_append_val(line, span);
    }
}

void styled_add_repeated(Styled *styled, const char *text, unsigned count, Style style) {
    g_autoptr(GString) run = g_string_new(NULL);
    while (count--)
        g_string_append(run, text);
    styled_add(styled, run->str, style);
}

unsigned spans_width(const GArray *spans) {
    unsigned width = 0;
    for (unsigned i = 0; i < spans->len; i++)
        width += text_width(g_array_index(spans, Span, i).text);
    return width;
}

unsigned styled_width(const Styled *styled) {
    unsigned widest = 0;
    for (unsigned i = 0; i < styled->lines->len; i++) {
        unsigned width = spans_width(styled->lines->pdata[i]);
        widest = MAX(widest, width);
    }
    return widest;
}

static int line_number_width(const char *code) {
    unsigned lines = 1;
    for (const char *at = code; (at = strchr(at, '\n')) && *++at;)
        lines++;
    return MAX(2, g_snprintf(NULL, 0, "%u", lines));
}

void styled_add_code(Styled *styled, const char *code, const char *language, bool numbered) {
    if (styled->for_page) {
        styled_add_page_code(styled, code, language, numbered);
        return;
    }
    g_autofree char *printable = text_printable(code, -1);
    g_autoptr(GArray) tokens = highlight(printable, language);
    int digits = line_number_width(printable);
    size_t line = 0, column = 0;
    styled->open = false;
    for (unsigned i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        bool ends = *token->text == '\n';
        if (numbered && !styled->open) {
            g_autofree char *gutter = g_strdup_printf("%*zu │%s", digits, ++line, ends ? "" : " ");
            styled_add(styled, gutter, (Style){.role = ROLE_FAINT});
        }
        add_span(styled, token->text, token->length - ends, (Style){.role = token->role}, &column);
        styled->open = !ends;
        column = ends ? 0 : column;
    }
    styled->open = false;
}
