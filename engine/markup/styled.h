/* Markdown and code as lines of styled text, for a terminal. No span holds a control character. */
#pragma once

#include "engine/model/figure.h"

#include <stdio.h>

/* What the text is. How that looks is up to whoever draws it. */
typedef enum {
    ROLE_PLAIN,
    ROLE_HEADING,
    ROLE_FAINT, /* line numbers, rules, table borders */
    ROLE_CODE,  /* code within a sentence */
    ROLE_KEYWORD,
    ROLE_TYPE,
    ROLE_STRING,
    ROLE_NUMBER,
    ROLE_COMMENT,
    ROLE_DIRECTIVE,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_WARNING,
    ROLE_COUNT,
} Role;

typedef struct {
    Role role;
    bool bold, italic, underline, reverse;
    bool is_html;         /* only in lines that are for a page */
    const Figure *figure; /* that this text stands for, or NULL */
} Style;

typedef struct {
    char *text;
    Style style;
} Span;

typedef struct {
    GPtrArray *lines; /* each a GArray of Span */
    bool coloured;    /* set it if roles will be told apart */
    bool for_page;    /* set it if they are for styled_to_html(), and give a width of 0 */
    bool open;        /* the last line has not ended */
} Styled;

Styled *styled_new(void);
void styled_free(Styled *styled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Styled, styled_free)

/* As on a stream, a newline ends the line, and what is added next starts another. */
void styled_add(Styled *styled, const char *text, Style style);

/* These add whole lines. Prose is wrapped to the width, or not at all for 0. Code is never
 * wrapped. Common TeX between dollar signs becomes Unicode. */
void styled_add_markdown(Styled *styled, const char *markdown, unsigned width);
void styled_add_code(Styled *styled, const char *code, const char *language, bool numbered);
void styled_add_wrapped(Styled *styled, const Styled *text, unsigned width);

/* What the first two do with lines that are for a page. */
void styled_add_page_markdown(Styled *styled, const char *markdown);
void styled_add_page_code(Styled *styled, const char *code, const char *language, bool numbered);
void styled_add_page_details(Styled *styled, const char *summary, const char *markdown, bool open);
void styled_to_html(GString *html, const Styled *styled);

/* Adds a line of another Styled to the open line. */
void styled_add_spans(Styled *styled, const GArray *spans);
void styled_add_repeated(Styled *styled, const char *text, unsigned count, Style style);
unsigned styled_width(const Styled *styled); /* of its widest line */
unsigned spans_width(const GArray *spans);

bool stream_is_screen(FILE *stream); /* a terminal that takes escape codes */

/* Whether the stream is a terminal that wants colour, going by NO_COLOR and TERM. */
bool stream_has_colour(FILE *stream);
/* The width to wrap prose to: a terminal's, up to 100 columns, and 0 for anything else. */
unsigned stream_width(FILE *stream);
Styled *styled_for_stream(FILE *stream); /* empty, and coloured if the stream is */

/* Writes with colour where stream_has_colour(). */
void styled_print(const Styled *styled, FILE *stream);
/* Renders and prints, wrapped to a terminal's width, and unwrapped on a pipe. */
void markdown_print(const char *markdown, FILE *stream);
/* One piece of printable text in a style, with no newline added. */
void style_print(FILE *stream, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
