/* Building blocks for reports that are laid out as styled lines. */
#include "engine/report/lines.h"

#include "engine/base/text.h"

#include <math.h>

void lines_printf(Styled *lines, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    styled_add(lines, text, style);
}

void lines_say(Styled *lines, unsigned width, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(Styled) paragraph = styled_new();
    styled_add(paragraph, text, style);
    styled_add_wrapped(lines, paragraph, width);
}

void lines_gap(Styled *lines) {
    lines->open = false;
    if (lines->lines->len && ((GArray *)lines->lines->pdata[lines->lines->len - 1])->len)
        styled_add(lines, "\n", STYLE(PLAIN));
}

void lines_heading(Styled *lines, const char *heading) {
    lines_gap(lines);
    lines_printf(lines, BOLD(HEADING), "%s\n", heading);
}

void lines_hang(Styled *lines, unsigned width, Style style, const char *label,
                const char *markdown) {
    unsigned indent = text_width(label);
    g_autoptr(Styled) body = styled_new();
    body->coloured = lines->coloured;
    body->for_page = lines->for_page;
    styled_add_markdown(body, markdown, width > indent ? width - indent : 0);
    styled_add(lines, label, style);
    for (unsigned i = 0; i < body->lines->len; i++) {
        const GArray *line = body->lines->pdata[i];
        styled_add_repeated(lines, " ", i && line->len ? indent : 0, STYLE(PLAIN));
        styled_add_spans(lines, line);
        lines->open = false;
    }
    lines->open = false;
}

char *lines_cut(const char *text, unsigned columns) {
    if (text_width(text) <= columns)
        return g_strdup(text);
    const char *end = text;
    for (unsigned used = 0;; end = text_next_character(end)) {
        g_autofree char *character = g_strndup(end, text_next_character(end) - end);
        if ((used += text_width(character)) >= columns)
            return g_strdup_printf("%.*s%s", (int)(end - text), text, columns ? "…" : "");
    }
}

void lines_cell(Styled *lines, unsigned columns, Style style, const char *text) {
    g_autofree char *line = text_squeeze(text), *printable = text_printable(line, -1);
    g_autofree char *shown = lines_cut(printable, columns);
    lines_printf(lines, style, "%s%*s", shown, (int)(columns - text_width(shown)), "");
}

void lines_bar(Styled *lines, unsigned columns, Style style, double share) {
    unsigned filled = (unsigned)lround(CLAMP(share, 0, 1) * columns);
    styled_add_repeated(lines, "━", filled, style);
    styled_add_repeated(lines, "─", columns - filled, STYLE(FAINT));
}
