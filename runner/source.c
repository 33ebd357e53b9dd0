/* Helpers for source text, tools' messages and command lines. */
#include "runner/source.h"

#include <stdlib.h>
#include <string.h>

static char *end_of(char *text, const char *closer) {
    char *found = strstr(text, closer);
    return found ? found : text + strlen(text);
}

static void blank(char *from, const char *to) {
    for (; from < to; from++)
        *from = *from == '\n' ? '\n' : ' ';
}

/* Returns where the literal ends. Only Go's raw strings go on past a line, and have no escapes. */
static char *blank_literal(char *quote) {
    char *end = quote + 1;
    for (; *end && *end != *quote && (*quote == '`' || *end != '\n'); end++)
        if (*end == '\\' && *quote != '`' && end[1])
            end++;
    blank(quote + 1, end);
    return *end ? end + 1 : end;
}

static char *blank_comment(char *start) {
    char *end = end_of(start + 2, start[1] == '/' ? "\n" : "*/");
    if (*end == '*')
        end += 2;
    blank(start, end);
    return end;
}

char *source_skeleton(const char *code) {
    char *skeleton = g_strdup(code);
    for (char *next = skeleton; *next;) {
        if (next[0] == '/' && (next[1] == '/' || next[1] == '*'))
            next = blank_comment(next);
        else if (strchr("\"'`", *next))
            next = blank_literal(next);
        else
            next++;
    }
    return skeleton;
}

bool source_is_code(const char *code, const char *position) {
    g_autofree char *before = g_strdup_printf("%.*sx", (int)(position - code), code);
    g_autofree char *skeleton = source_skeleton(before);
    return g_str_has_suffix(skeleton, "x");
}

unsigned snippet_line_in(const char *message) {
    g_auto(GStrv) place = regex_find("\\bsnippet\\.\\w+(?::|\\(|\", line )(\\d+)", message);
    return place ? number_in(place[1]) : 0;
}

unsigned number_in(const char *digits) {
    return strtoul(digits, NULL, 10);
}

unsigned line_at(const char *text, const char *position) {
    unsigned line = 1;
    for (; text < position; text++)
        line += *text == '\n';
    return line;
}

char *first_lines(const char *text, unsigned count) {
    const char *end = text;
    while (*end && count > 0)
        count -= *end++ == '\n';
    return g_strndup(text, end - text);
}

GPtrArray *words_new(void) {
    GPtrArray *words = g_ptr_array_new_null_terminated(16, g_free, true);
    words->pdata[0] = NULL; /* GLib 2.74 leaves an empty array without its terminator */
    return words;
}

void words_add(GPtrArray *words, ...) {
    va_list arguments;
    va_start(arguments, words);
    for (const char *word; (word = va_arg(arguments, const char *));)
        g_ptr_array_add(words, g_strdup(word));
    va_end(arguments);
}

void words_add_all(GPtrArray *words, const char *const *list) {
    for (; list && *list; list++)
        g_ptr_array_add(words, g_strdup(*list));
}
