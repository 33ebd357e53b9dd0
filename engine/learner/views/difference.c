/* Texts with as many words are compared word by word, since each stands for one printed value.
 * Otherwise all is marked that lies between their common start and their common end. */
#include "engine/learner/views/difference.h"

#include "engine/base/text.h"
#include "engine/report/lines.h"

#include <string.h>

enum { LABEL_WIDTH = 10 };

typedef struct {
    char *space, *text; /* the white space before it, and itself */
    bool differs;
} Word;

static void word_clear(void *word) {
    g_free(((Word *)word)->space);
    g_free(((Word *)word)->text);
}

static GArray *split(const char *text) {
    GArray *words = g_array_new(false, false, sizeof(Word));
    g_array_set_clear_func(words, word_clear);
    while (*text) {
        size_t space = strspn(text, " \t\n"), length = strcspn(text + space, " \t\n");
        g_array_append_vals(
            words, &(Word){g_strndup(text, space), g_strndup(text + space, length), true}, 1);
        text += space + length;
    }
    return words;
}

/* Unmarks two words if they are the same. */
static bool pair(GArray *left, unsigned i, GArray *right, unsigned j, bool exact) {
    Word *a = &g_array_index(left, Word, i), *b = &g_array_index(right, Word, j);
    bool same = g_str_equal(a->text, b->text) && (!exact || g_str_equal(a->space, b->space));
    a->differs = b->differs = !same;
    return same;
}

static void compare(GArray *a, GArray *b, bool exact) {
    unsigned shorter = MIN(a->len, b->len), start = 0, end = 1;
    while (start < shorter && (pair(a, start, b, start, exact) || a->len == b->len))
        start++;
    while (start + end <= shorter && pair(a, a->len - end, b, b->len - end, exact))
        end++;
}

typedef struct {
    Styled *lines;
    GString *carets; /* to go under the open line */
    Style marked;
} Writer;

static void put(Writer *writer, const char *text, bool differs) {
    styled_add(writer->lines, text, differs ? writer->marked : STYLE(PLAIN));
    for (unsigned columns = text_width(text); columns--;)
        g_string_append_c(writer->carets, differs ? '^' : ' ');
}

static void end_line(Writer *writer) {
    styled_add(writer->lines, "\n", STYLE(PLAIN));
    if (*g_strchomp(writer->carets->str))
        lines_printf(writer->lines, writer->marked, "%*s%s\n", LABEL_WIDTH, "",
                     writer->carets->str);
    g_string_truncate(writer->carets, 0);
}

static void put_space(Writer *writer, const char *space, bool differs) {
    for (; *space; space++) {
        if (differs)
            put(writer, *space == '\n' ? "↵" : *space == '\t' ? "⇥" : "␣", true);
        else if (*space != '\n')
            put(writer, " ", false);
        if (*space == '\n') {
            end_line(writer);
            styled_add_repeated(writer->lines, " ", LABEL_WIDTH, STYLE(PLAIN));
        }
    }
}

static void add_side(Styled *lines, const char *label, const GArray *words, bool exact,
                     Style marked) {
    g_autoptr(GString) carets = g_string_new(NULL);
    Writer writer = {lines, carets, marked};
    lines_cell(lines, LABEL_WIDTH, STYLE(FAINT), label);
    for (unsigned i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        put_space(&writer, word->space, exact && word->differs);
        put(&writer, word->text, word->differs);
    }
    end_line(&writer);
}

void difference_add(Styled *lines, const char *typed, const char *right, bool exact) {
    g_autoptr(GArray) yours = split(typed);
    g_autoptr(GArray) theirs = split(right);
    compare(yours, theirs, exact);
    add_side(lines, "Yours:", yours, exact, BOLD(BAD));
    add_side(lines, "Answer:", theirs, exact, BOLD(GOOD));
}
