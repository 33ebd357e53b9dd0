/* Breaks styled lines to a width, by terminal columns. */
#include "engine/markup/styled.h"

#include "engine/base/text.h"

/* How good a place to break is. Code within a sentence is kept whole where it fits. */
typedef enum { BREAK_NEVER, BREAK_IN_WORD, BREAK_IN_CODE, BREAK_BETWEEN_WORDS } Break;

typedef struct {
    const Span *span;
    const char *text;
    unsigned width;
    bool is_short_code; /* it is in code that fits on a line */
} Character;

static GArray *characters_of(const GArray *spans, unsigned width) {
    GArray *characters = g_array_new(false, false, sizeof(Character));
    for (unsigned i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        bool is_short_code = span->style.role == ROLE_CODE && text_width(span->text) <= width;
        for (const char *at = span->text; *at; at = g_utf8_next_char(at)) {
            char alone[8];
            Character character = {span, at, text_width(g_utf8_strncpy(alone, at, 1)),
                                   is_short_code};
            g_array_append_val(characters, character);
        }
    }
    return characters;
}

static Break break_before(const Character *next) {
    const Character *previous = next - 1;
    bool in_code = next->span == previous->span && next->is_short_code;
    if (!next->width)
        return BREAK_NEVER;
    /* Chinese and Japanese have no spaces, and break anywhere but before punctuation. */
    bool wide =
        (next->width > 1 || previous->width > 1) && !g_unichar_ispunct(g_utf8_get_char(next->text));
    if (*next->text == ' ' || wide)
        return in_code ? BREAK_IN_CODE : BREAK_BETWEEN_WORDS;
    return BREAK_IN_WORD;
}

/* How many of the characters go on the next line: at least one, with its combining marks. */
static unsigned count_fitting(const Character *characters, unsigned count, unsigned width) {
    unsigned fitting = 0, used = characters[0].width;
    Break best = BREAK_IN_WORD;
    for (unsigned i = 1; i < count; i++) {
        if (used > width && fitting)
            return fitting;
        Break here = break_before(&characters[i]);
        if (here >= best) {
            best = here;
            fitting = i;
        }
        used += characters[i].width;
    }
    return used > width && fitting ? fitting : count;
}

static void add_line(Styled *styled, const Character *characters, unsigned count) {
    for (unsigned first = 0, last = 0; last < count; last++) {
        if (last + 1 < count && characters[last + 1].span == characters[first].span)
            continue;
        const char *start = characters[first].text, *end = g_utf8_next_char(characters[last].text);
        g_autofree char *text = g_strndup(start, end - start);
        styled_add(styled, text, characters[first].span->style);
        first = last + 1;
    }
    styled->open = false;
}

static void add_broken(Styled *styled, const GArray *spans, unsigned width) {
    g_autoptr(GArray) array = characters_of(spans, width);
    const Character *next = (const Character *)array->data, *end = next + array->len;
    while (next < end) {
        unsigned count = count_fitting(next, end - next, width);
        add_line(styled, next, count);
        for (next += count; next < end && *next->text == ' ';)
            next++;
    }
}

void styled_add_wrapped(Styled *styled, const Styled *text, unsigned width) {
    styled->open = false;
    for (unsigned i = 0; i < text->lines->len; i++) {
        const GArray *line = text->lines->pdata[i];
        if (width && spans_width(line) > width)
            add_broken(styled, line, width);
        else
            styled_add_spans(styled, line);
        styled->open = false;
    }
}
