/* A line from a question that was found. It comes from the prompt, the statements or the code, and
 * never from an option, a hint or an explanation. */
#include "engine/store/search.h"

#include "engine/base/text.h"
#include "engine/markup/styled.h"
#include "engine/store/index_private.h"
#include "runner/regex.h"

/* What a solver will fill in is not known yet, so it is shown as a blank. */
static char *without_names(const char *text, const char *blank) {
    return regex_substitute("\\$\\{[\\w.]+\\}", text ? text : "", blank);
}

static char *plain_prose(const char *markdown) {
    g_autofree char *known = without_names(markdown, "▁"); /* in TeX, _ starts a subscript */
    g_autoptr(Styled) styled = styled_new();
    styled->coloured = true;
    styled_add_markdown(styled, known, 0);
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < styled->lines->len; i++) {
        const GArray *spans = styled->lines->pdata[i];
        for (unsigned j = 0; j < spans->len; j++) {
            const Span *span = &g_array_index(spans, Span, j);
            g_string_append(text, span->style.role == ROLE_FAINT ? " " : span->text);
        }
        g_string_append_c(text, ' ');
    }
    g_string_replace(text, "▁", "_", 0);
    return text_squeeze(text->str);
}

/* The mark that says which line to observe is not always shown with the question. */
static char *plain_code(const char *code) {
    g_autofree char *known = without_names(code, "_");
    g_autofree char *unmarked = regex_substitute("(?m)//[ \\t]*here[ \\t]*$", known, "");
    g_autofree char *printable = text_printable(unmarked, -1);
    return text_squeeze(printable);
}

/* Where the most different words were found within `reach` bytes. Their initials tell them apart.
 */
static size_t densest(const char *text, const GArray *spans, size_t reach) {
    const RegexSpan *span = (const RegexSpan *)(const void *)spans->data;
    size_t start = 0;
    int most = 0;
    for (unsigned first = 0; first < spans->len; first++) {
        guint64 initials = 0;
        for (unsigned i = first; i < spans->len && span[i].start <= span[first].start + reach; i++)
            initials |= (guint64)1 << (g_ascii_tolower(text[span[i].start]) & 63);
        if (__builtin_popcountll(initials) > most) {
            most = __builtin_popcountll(initials);
            start = span[first].start;
        }
    }
    return start;
}

/* It starts at a word, a little before the match. */
static char *cut_around(const char *text, const char *pattern, unsigned width) {
    g_autoptr(GArray) spans = regex_spans(pattern, text);
    const char *match = text + densest(text, spans, width / 3), *start = text;
    while (match - start > width / 2 && g_utf8_strlen(start, -1) >= width) {
        const char *gap = memchr(start, ' ', match - start);
        start = gap ? gap + 1 : match;
    }
    const char *opening = start > text ? "…" : "";
    unsigned room = MAX(width, 3) - (start > text);
    if (g_utf8_strlen(start, -1) <= room)
        return g_strconcat(opening, start, NULL);
    const char *end = g_utf8_offset_to_pointer(start, room - 1);
    const char *gap = memrchr(match, ' ', MAX(end + 1 - match, 0));
    return g_strdup_printf("%s%.*s…", opening, (int)((gap ? gap : end) - start), start);
}

char *hits_excerpt(const Hits *hits, Index *index, const Entry *entry, unsigned width) {
    const Indexed *slot = (const Indexed *)entry;
    g_autoptr(Rows) row = db_query(index->db, "shown_words",
                                   DB_ARGS(db_text(slot->file->key), db_text(entry->own_id)));
    if (!rows_next(row))
        return g_strdup("");
    g_autofree char *prose = plain_prose(rows_text(row, 0));
    g_autofree char *code = plain_code(rows_text(row, 1));
    bool in_code = !regex_occurs(hits->pattern, prose) && regex_occurs(hits->pattern, code);
    return cut_around(in_code || !*prose ? code : prose, hits->pattern, width);
}
