/* FOLLOW(A) = {b, $}, \d+\.\d+ and S -> A B all mean something else to Markdown. A sign is left to
 * Markdown only where it makes sense there. */
#include "engine/markup/verbatim.h"

#include "engine/base/text.h"
#include "engine/markup/tex/tex.h"

#include <string.h>

#define MASK '%'

enum { SHORT_LINE = 40, LINE_START = 120 }; /* in bytes */
enum { MOST_INNER_FORMULAS = 32 };

/* Whether it has two words in a row, or characters of a script that has no spaces. */
static bool has_prose(const char *text, const char *end) {
    unsigned letters = 0, before = 0;
    for (; text < end; text = g_utf8_find_next_char(text, NULL)) {
        gunichar c = g_utf8_get_char_validated(text, end - text);
        bool letter = g_unichar_validate(c) && (g_unichar_isalpha(c) || g_unichar_ismark(c));
        if (letter && (g_unichar_iswide(c) || (letters > 0 && before > 1)))
            return true;
        before = letter ? before : c == ' ' ? letters : 0;
        letters = letter ? letters + 1 : 0;
    }
    return false;
}

/* ---- Regular expressions -------------------------------------------------------------------- */

/* Markdown needs \. and \) only after a number that starts a line, and \+ and \- only at the start.
 */
static bool is_needless_escape(char before, const char *escaped) {
    bool in_word = g_ascii_isalpha(before) || is_one_of(before, "]+?");
    if (is_one_of(*escaped, ".)"))
        return in_word || g_ascii_isalnum(escaped[1]) || is_one_of(escaped[1], "[(+?");
    if (is_one_of(*escaped, "+-"))
        return in_word;
    return is_one_of(*escaped, "(?{}^/\"'dDwWsSbnt");
}

/* One escape that Markdown has no use for shows that the word's others are not Markdown's. */
static bool is_regular_expression(const char *word, const char *end) {
    for (const char *at = word; at + 1 < end; at++)
        if (*at == '\\') {
            if (is_needless_escape(at > word ? at[-1] : ' ', at + 1))
                return true;
            at++;
        }
    return false;
}

static void mask_escapes(char *word, const char *end) {
    for (char *at = word; at + 1 < end; at++)
        if (*at == '\\' && g_ascii_ispunct(at[1]) && at[1] != '`')
            at[0] = at[1] = MASK;
        else if (at[0] == ']' && at[1] == '(' && at[2] != ')')
            at[1] = MASK;
}

static void mask_regular_expressions(char *text) {
    for (char *word = text; *(word += strspn(word, " \t\n"));) {
        char *end = word + strcspn(word, " \t\n");
        if (is_regular_expression(word, end) && !memchr(word, '`', end - word) &&
            !g_strstr_len(word, end - word, "://"))
            mask_escapes(word, end);
        word = end;
    }
}

/* "[0-9]: a digit" would define a link, and vanish. */
static void mask_definitions(char *text) {
    for (char *line = text; *(line += strspn(line, " \t\n")); line += strcspn(line, "\n")) {
        const char *close = line + strcspn(line, "]\n");
        if (*line == '[' && close[0] == ']' && close[1] == ':' &&
            strncmp(close + 2 + strspn(close + 2, " \t<"), "http", strlen("http")) != 0)
            *line = MASK;
    }
}

/* ---- Dollar signs --------------------------------------------------------------------------- */

/* The next one that is not escaped, or NULL. */
static char *next_dollar(char *text) {
    for (size_t i = 0; text[i]; i++) {
        if (text[i] == '$')
            return text + i;
        i += text[i] == '\\' && text[i + 1];
    }
    return NULL;
}

static bool braces_pair(const char *tex) {
    int depth = 0;
    for (; *tex && depth >= 0; tex++) {
        depth += (*tex == '{') - (*tex == '}');
        tex += *tex == '\\' && tex[1];
    }
    return depth == 0;
}

/* With no command in it, a formula has no words in a row, and neither end is loose. */
static bool reads_as_formula(const char *tex) {
    size_t length = strlen(tex);
    return length && !has_prose(tex, tex + length) && !is_one_of(*tex, ",;)]\"'") &&
           !is_one_of(tex[length - 1], ",;([\"") &&
           !(length > 1 && (is_one_of(tex[length - 1], "=/") || *tex == '/'));
}

static bool has_command(const char *tex) {
    for (; (tex = strchr(tex, '\\')); tex++)
        if (g_ascii_isalpha(tex[1]) && g_ascii_isalpha(tex[2]))
            return true;
    return false;
}

/* As in id+id$, ${a}${b} and $x+$y. But x$_1$ and $n$th are TeX. */
static bool is_glued(char before, const char *tex, char after) {
    return ((g_ascii_isalnum(before) || is_one_of(before, ")]+")) && !is_one_of(*tex, "^_(")) ||
           after == '{' || (g_ascii_isalpha(after) && is_one_of(tex[strlen(tex) - 1], "+-*"));
}

static bool has_known_command(const char *tex) {
    for (; (tex = strchr(tex, '\\')); tex += 1 + (tex[1] != '\0'))
        if (tex_knows(tex + 1) && g_ascii_isalpha(tex[2]))
            return true;
    return false;
}

static bool can_be_shown(const char *source) {
    g_autofree char *printable = text_printable(source, -1);
    g_autoptr(Tex) tex = tex_parse(printable);
    return tex->root != NULL;
}

/* What has a command is a formula even if it is faulty, so that its author is told. */
static bool is_formula(char before, const char *start, size_t length, char after, bool display) {
    g_autofree char *tex = g_strndup(start, length);
    bool spaced = g_ascii_isspace(*tex), lines = strchr(tex, '\n');
    if (strchr(tex, '`') || strstr(tex, "\n\n") || (!display && g_ascii_isdigit(after)))
        return false;
    if (!braces_pair(tex) || (!display && spaced != g_ascii_isspace(tex[length - 1])))
        return has_known_command(tex) && !is_one_of(*tex, "},;)]") && after != '{' &&
               (*tex != '{' || braces_pair(tex)) &&
               (tex[strspn(tex, " ")] == '\\' || !has_prose(tex, strchr(tex, '\\')));
    if (has_command(tex) || ((strstr(tex, "^{") || strstr(tex, "_{")) && after != '{'))
        return true;
    if (is_glued(before, tex, after) || (!display && lines && (spaced || strstr(tex, "->"))))
        return false;
    /* People put the comma or the = that follows a formula inside it: $T,$ and $x=$ ___. */
    if (length > 1 && !spaced && is_one_of(tex[length - 1], ",=") && g_ascii_isspace(before) &&
        (!after || g_ascii_isspace(after)))
        tex[length - 1] = '\0';
    g_strstrip(tex);
    bool one_word = spaced && tex[0] && tex[1] && !tex[strspn(tex, G_CSET_a_2_z)];
    return !one_word && reads_as_formula(tex) && can_be_shown(tex);
}

/* The dollar that may end a formula. Those within \text{if $x$} do not. */
static char *closing_dollar(char *tex) {
    char *close = next_dollar(tex), *from = tex;
    for (unsigned i = 0; close && i < MOST_INNER_FORMULAS; i++) {
        const char *words = g_strrstr_len(from, close - from, "\\text");
        char *partner = close + 1 + strcspn(close + 1, "$\n");
        if (!words || memchr(words, '}', close - words) || *partner != '$' || partner == close + 1)
            break;
        close = next_dollar(from = partner + 1);
    }
    return close;
}

/* How many cells a row of a table has, if every bar that is not escaped ends one. */
static unsigned count_cells(const char *line) {
    line += strspn(line, " \t>");
    unsigned cells = 0;
    bool open = false;
    for (line += *line == '|'; *line && *line != '\n'; line++) {
        cells += *line == '|';
        open = *line != '|' && (open || !g_ascii_isspace(*line));
        line += *line == '\\' && line[1] == '|';
    }
    return cells + open;
}

static bool is_table_rule(const char *line) {
    size_t length = strspn(line, "-:|> \t");
    return (!line[length] || line[length] == '\n') && memchr(line, '|', length) &&
           memchr(line, '-', length);
}

/* Follows the lines of the source, to know which of them are rows of a table. */
typedef struct {
    const char *line, *next;
    unsigned columns; /* of the table that the line is in, or 0 */
    bool full;        /* each bar of the line is needed to end a cell */
} RowCursor;

static void move_to(RowCursor *cursor, const char *place) {
    while (cursor->next <= place) {
        const char *line = cursor->line = cursor->next, *end = line + strcspn(line, "\n");
        cursor->next = end + 1;
        if (line + strspn(line, " \t>") == end)
            cursor->columns = 0;
        else if (!cursor->columns && *end && is_table_rule(cursor->next))
            cursor->columns = count_cells(cursor->next);
        cursor->full = cursor->columns && count_cells(line) <= cursor->columns;
    }
}

/* In a parsing table, | $S | id$ | is two cells. */
static bool crosses_cells(const RowCursor *cursor, const char *tex, const char *end) {
    for (; cursor->columns && tex < end; tex++)
        if (*tex == '\n' || (cursor->full && *tex == '|' && tex[-1] != '\\'))
            return true;
    return false;
}

/* Hides a formula's signs from Markdown: its bars, and the + or - that starts a line. Only a
 * display or an environment is trusted to run past what looks like the start of another block. */
static void mask_formula(char *tex, const char *end, bool display, bool quoted) {
    bool whole = display || g_strstr_len(tex, end - tex, "\\begin");
    for (; tex < end && (whole || *tex != '\n'); tex++)
        if (*tex == '\n')
            tex += strspn(tex + 1, quoted ? " \t>" : " \t");
        else if (g_ascii_ispunct(*tex))
            *tex = MASK;
}

static void mask_dollars(char *text, const char *markdown) {
    RowCursor cursor = {.next = markdown};
    for (char *open = text; (open = next_dollar(open));) {
        size_t run = strspn(open, "$");
        char *tex = open + run, *close = run <= 2 ? closing_dollar(tex) : NULL;
        move_to(&cursor, markdown + (open - text));
        if (close && strspn(close, "$") == run && !crosses_cells(&cursor, tex, close) &&
            is_formula(open > text ? open[-1] : ' ', tex, close - tex, close[run], run == 2)) {
            mask_formula(tex, close, run == 2, cursor.line[strspn(cursor.line, " ")] == '>');
            open = close + run;
        } else {
            memset(open, MASK, run);
            open = tex;
        }
    }
}

/* md4c copies a link's address, so a mask there could not be undone. */
static void unmask_addresses(char *masked, const char *markdown) {
    for (const char *at = markdown; *at; at++)
        if (strncmp(at, "](", 2) == 0 || strncmp(at, "://", 3) == 0) {
            size_t length = strcspn(at, " \t\n)>");
            memcpy(masked + (at - markdown), at, length);
            at += length - 1;
        }
}

char *verbatim_mask(const char *markdown) {
    char *masked = g_strdup(markdown);
    mask_definitions(masked);
    mask_dollars(masked, markdown);
    unmask_addresses(masked, markdown);
    mask_regular_expressions(masked);
    return masked;
}

/* ---- Lines ---------------------------------------------------------------------------------- */

/* A rule of a grammar, or a line that is no part of a sentence. */
static bool is_formal(const char *line) {
    line += strspn(line, " \t>");
    size_t length = strcspn(line, "\n");
    g_autofree char *start = g_strndup(line, MIN(length, LINE_START));
    if (text_is_rule(start + is_one_of(*start, "`$")))
        return true;
    bool word = length > 2 && !start[strspn(start, G_CSET_a_2_z G_CSET_A_2_Z)];
    bool punctuated = length && is_one_of(line[length - 1], ".,?!");
    return !word && !punctuated && !strchr(start, '`') && !has_prose(line, line + length);
}

bool verbatim_keeps_break(const char *markdown, const char *newline) {
    const char *line = newline;
    while (line > markdown && line[-1] != '\n')
        line--;
    bool above = is_formal(line), below = is_formal(newline + 1);
    bool finished = newline - line < SHORT_LINE || newline[-1] == ':';
    return (above && below) || ((above || below) && finished) ||
           (text_is_rule(newline + 1) &&
            (is_one_of(newline[-1], ".?") || strcspn(newline + 1, "\n") < SHORT_LINE));
}

bool verbatim_is_drawing(const char *markdown) {
    const char *newline = strchr(markdown, '\n');
    if (!newline || !newline[1] || strpbrk(markdown, "`$\\") || strstr(markdown, "-|") ||
        strstr(markdown, "- |"))
        return false;
    for (const char *line = markdown; *line; line += *line == '\n') {
        if (!is_formal(line) || (line[0] == '-' && line[1] == ' '))
            return false;
        line += strcspn(line, "\n");
    }
    return true;
}
