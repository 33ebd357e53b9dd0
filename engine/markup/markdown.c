/* Escapes text for Markdown. It escapes little more than it must, as people edit the result. */
#include "engine/markup/markdown.h"

#include "engine/base/text.h"
#include "engine/markup/document.h"
#include "engine/markup/verbatim.h"
#include "runner/regex.h"

#include <string.h>

enum { LONGEST_CODE_DELIMITER = 31 /* md4c reads no longer one */ };

static char *one_line(const char *text) {
    return g_strdelimit(text_printable(text, -1), "\n", ' ');
}

static bool ends_word(char c) {
    return c == '\0' || g_ascii_isspace(c);
}

/* The character that would make a heading, list, rule or the like of this line, or NULL. */
static const char *block_marker(const char *line) {
    const char *after_number = line + strspn(line, "0123456789");
    if ((*after_number == '.' || *after_number == ')') && ends_word(after_number[1]))
        return after_number;
    if (!*line)
        return NULL;
    bool bullet = strchr("-+*", *line) && ends_word(line[1]);
    bool rule = !g_ascii_isspace(*line) && !line[strspn(line, "-*_=:| \t")];
    bool definition = *line == '[' && g_str_has_prefix(line + strcspn(line, "]"), "]:");
    return bullet || rule || definition || strchr("#>~", *line) ? line : NULL;
}

static bool is_markup(const char *text, const char *at) {
    switch (*at) {
    case '_':
        return at == text || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(at[1]);
    case '&':
        return at[1] != ' ';
    case '<': /* md4c 0.4.8 takes even "< a:b>" for a link */
        return at[1] != ' ' || at[2 + strcspn(at + 2, " :")] == ':';
    case '!':
        return at[1] == '\0';
    default:
        return strchr("\\`*[]$|#", *at);
    }
}

void markdown_add_text(GString *markdown, const char *text) {
    g_autofree char *line = one_line(text);
    const char *marker = block_marker(line);
    for (const char *at = line; *at; at++) {
        if (g_ascii_isspace(*at) && (at == line || !at[1]))
            g_string_append_printf(markdown, "&#%d;", *at);
        else if (at == marker || is_markup(line, at))
            g_string_append_c(g_string_append_c(markdown, '\\'), *at);
        else
            g_string_append_c(markdown, *at);
    }
}

void markdown_add_inline(GString *markdown, const char *phrase) {
    g_autofree char *line = g_strstrip(g_strdup(phrase));
    if (strchr(line, '\n')) {
        markdown_end_paragraph(markdown);
        g_string_append(markdown, line);
        markdown_end_paragraph(markdown);
        return;
    }
    const char *marker = block_marker(line);
    size_t start = markdown->len;
    g_string_append(markdown, line);
    if (marker)
        g_string_insert_c(markdown, start + (marker - line), '\\');
}

/* The length of the shortest run of backticks that the code lacks. */
static size_t delimiter_length(const char *code) {
    guint64 lengths = 1;
    while ((code = strchr(code, '`'))) {
        size_t run = strspn(code, "`");
        lengths |= run <= LONGEST_CODE_DELIMITER ? (guint64)1 << run : 0;
        code += run;
    }
    return __builtin_ctzll(~lengths);
}

void markdown_add_code(GString *markdown, const char *code) {
    g_autofree char *line = one_line(code);
    size_t length = strlen(line), ticks = delimiter_length(line);
    if (strspn(line, " \t") == length || ticks > LONGEST_CODE_DELIMITER) {
        markdown_add_text(markdown, line);
        return;
    }
    /* An empty image shows nothing, and keeps two delimiters from running together. */
    if (markdown->len && markdown->str[markdown->len - 1] == '`')
        g_string_append(markdown, "![]()");
    g_autofree char *delimiter = g_strnfill(ticks, '`');
    const char *pad = strchr("` ", line[0]) || strchr("` ", line[length - 1]) ? " " : "";
    g_string_append_printf(markdown, "%s%s%s%s%s", delimiter, pad, line, pad, delimiter);
}

char *markdown_words(const char *phrase) {
    if (!strpbrk(phrase, "`*_$[<&\\"))
        return g_strdup(phrase);
    g_autoptr(GString) markdown = g_string_new(NULL);
    markdown_add_inline(markdown, phrase);
    g_autoptr(Element) document = document_parse(markdown->str);
    return element_words(document);
}

void markdown_end_paragraph(GString *markdown) {
    while (markdown->len &&
           (markdown->len < 2 || strcmp(markdown->str + markdown->len - 2, "\n\n") != 0))
        g_string_append_c(markdown, '\n');
}

static char *fence_for(const char *text) {
    size_t length = 3;
    while ((text = strchr(text, '`'))) {
        size_t run = strspn(text, "`");
        length = MAX(length, run + 1);
        text += run;
    }
    return g_strnfill(length, '`');
}

void markdown_add_block(GString *markdown, const char *text, const char *language, bool numbered) {
    g_autofree char *lines = text_printable(text, -1);
    g_autofree char *fence = fence_for(lines);
    /* Tabs are read back only from a block that names a language. */
    const char *unnamed = numbered || strchr(lines, '\t') ? "text" : "";
    g_autofree char *name = g_strdup(language && *language ? language : unnamed);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+#", '-');

    markdown_end_paragraph(markdown);
    g_string_append_printf(markdown, "%s%s%s\n%s", fence, name, numbered ? " numbered" : "", lines);
    if (markdown->str[markdown->len - 1] != '\n')
        g_string_append_c(markdown, '\n');
    g_string_append_printf(markdown, "%s\n\n", fence);
}

/* ---- The answer ----------------------------------------------------------------------------- */

static const char placeholder[] = "${answer}";

/* A fenced block, a code span, or else the placeholder. */
static const char code_or_placeholder[] =
    "(?s)(?<![\\\\`])(?|(`{3,}+).+?|(`++)[^\n]+?(?:\n[^\n]+?)?\?)(?<!`)\\1(?!`)|\\$\\{answer\\}";

/* The backticks are chosen anew, since the answer may have some. In a block, each of its lines gets
 * the margin of the closing fence. */
static void add_to_code(GString *markdown, const char *code, const char *answer) {
    size_t ticks = strspn(code, "`");
    g_autofree char *written = g_strndup(code + ticks, strlen(code) - 2 * ticks);
    g_auto(GStrv) margin = ticks >= 3 ? regex_find("\n[ \t>]*+\\z", written) : NULL;
    g_autoptr(GString) lines = g_string_new(answer);
    g_autoptr(GString) filled = g_string_new(margin ? written : g_strstrip(written));
    g_string_replace(lines, "\n", margin ? margin[0] : " ", 0);
    g_string_replace(filled, placeholder, lines->str, 0);
    g_autofree char *fence = fence_for(filled->str);
    if (margin)
        g_string_append_printf(markdown, "%s%s%s", fence, filled->str, fence);
    else
        markdown_add_code(markdown, filled->str);
}

static void add_to_formula(GString *markdown, const char *answer) {
    bool is_tex = strchr(answer, '\\') || strstr(answer, "^{") || strstr(answer, "_{");
    for (const char *at = answer; *at; at++) {
        if (!is_tex && strchr("{}$&", *at))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, *at == '\n' ? ' ' : *at);
    }
}

/* Finds the placeholders that are within formulas. Each is replaced by a number of the same length,
 * whose decimal point verbatim_mask() changes only within a formula. */
static char *mask_formulas(const char *prose) {
    g_autoptr(GString) probe = g_string_new(prose);
    for (char *at = probe->str; (at = strstr(at, placeholder));)
        g_string_overwrite(probe, at - probe->str, "1.0000001");
    return verbatim_mask(probe->str);
}

char *markdown_fill_answer(const char *prose, const char *answer) {
    if (!prose || !strstr(prose, placeholder))
        return g_strdup(prose);
    g_autofree char *masked = mask_formulas(prose);
    GString *filled = g_string_new(NULL);
    g_autoptr(GArray) spans = regex_spans(code_or_placeholder, prose);
    size_t done = 0;
    for (unsigned i = 0; i < spans->len; i++) {
        RegexSpan span = g_array_index(spans, RegexSpan, i);
        g_autofree char *found = g_strndup(prose + span.start, span.end - span.start);
        if (!strstr(found, placeholder))
            continue;
        g_string_append_len(filled, prose + done, (gssize)(span.start - done));
        done = span.end;
        if (*found == '`')
            add_to_code(filled, found, answer);
        else if (masked[span.start + 1] != '.')
            add_to_formula(filled, answer);
        else
            markdown_add_text(filled, answer);
    }
    return g_string_free(g_string_append(filled, prose + done), false);
}

void markdown_add_labelled(GString *markdown, const char *label, const char *text,
                           const char *language) {
    if (!text)
        return;
    markdown_end_paragraph(markdown);
    g_string_append_printf(markdown, "%s:%s", label, *text ? "" : " nothing");
    if (*text)
        markdown_add_block(markdown, text, language, false);
}
