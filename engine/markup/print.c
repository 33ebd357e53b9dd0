/* Writes styled text to a stream. */
#include "engine/markup/styled.h"

#include "engine/base/text.h"
#include "engine/markup/pager.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, WIDEST_PROSE = 100 };

/* Themes keep red, green, magenta and cyan readable. Blue is lost on black and yellow on white,
 * so blue is not used, and yellow only in bold, for a word or two. */
static const char *const role_codes[ROLE_COUNT] = {
    [ROLE_HEADING] = "1",    [ROLE_FAINT] = "2",   [ROLE_CODE] = "36",   [ROLE_KEYWORD] = "35",
    [ROLE_TYPE] = "36",      [ROLE_STRING] = "32", [ROLE_NUMBER] = "31", [ROLE_COMMENT] = "2;3",
    [ROLE_DIRECTIVE] = "35", [ROLE_GOOD] = "32",   [ROLE_BAD] = "31",    [ROLE_WARNING] = "1;33",
};

bool stream_is_screen(FILE *stream) {
    const char *terminal = g_getenv("TERM");
    return terminal && *terminal && !g_str_equal(terminal, "dumb") &&
           isatty(pager_destination(stream));
}

bool stream_has_colour(FILE *stream) {
    const char *refused = g_getenv("NO_COLOR");
    return !(refused && *refused) && stream_is_screen(stream);
}

Styled *styled_for_stream(FILE *stream) {
    Styled *styled = styled_new();
    styled->coloured = stream_has_colour(stream);
    return styled;
}

static void print_span(FILE *stream, const char *text, Style style, bool coloured) {
    const char *role = role_codes[style.role];
    if (!coloured || !(role || style.bold || style.italic || style.underline || style.reverse)) {
        fputs(text, stream);
        return;
    }
    fprintf(stream, "\033[%s%s%s%s%sm%s\033[0m", role ? role : "0", style.bold ? ";1" : "",
            style.italic ? ";3" : "", style.underline ? ";4" : "", style.reverse ? ";7" : "", text);
}

void styled_print(const Styled *styled, FILE *stream) {
    bool coloured = stream_has_colour(stream);
    for (unsigned i = 0; i < styled->lines->len; i++) {
        const GArray *line = styled->lines->pdata[i];
        for (unsigned j = 0; j < line->len; j++) {
            const Span *span = &g_array_index(line, Span, j);
            print_span(stream, span->text, span->style, coloured);
        }
        fputc('\n', stream);
    }
}

unsigned stream_width(FILE *stream) {
    struct winsize size;
    if (ioctl(pager_destination(stream), TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col ? MIN(size.ws_col, WIDEST_PROSE) : USUAL_WIDTH;
}

void markdown_print(const char *markdown, FILE *stream) {
    g_autoptr(Styled) styled = styled_for_stream(stream);
    styled_add_markdown(styled, markdown, stream_width(stream));
    styled_print(styled, stream);
}

void style_print(FILE *stream, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(text, -1);
    print_span(stream, printable, style, stream_has_colour(stream));
}
