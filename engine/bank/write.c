/* Chooses the plainest of YAML's ways to write a text. libyaml's emitter would not do: it refuses a
 * literal block to any code with a tab or a trailing space. */
#include "engine/bank/write.h"

#include "runner/regex.h"

#include <string.h>

/* YAML forbids these, or takes them for line breaks. */
static bool needs_escape(gunichar c) {
    return (g_unichar_iscntrl(c) && c != '\t' && c != '\n') || c == 0x2028 || c == 0x2029 ||
           c == 0xfeff || c == 0xfffe || c == 0xffff;
}

static bool has_escapes(const char *text) {
    for (const char *c = text; *c; c = g_utf8_next_char(c))
        if (needs_escape(g_utf8_get_char(c)))
            return true;
    return false;
}

/* runkey reads every value as text, but other readers would not, so No and 010 are quoted. */
static bool is_plain(const char *text) {
    static const char safe[] = "(?!.*(: | #|\t|[: ]$))([\\w($]|[^\\x00-\\x7f]|-\\d).*";
    static const char converted[] = "(?i)y|n|yes|no|on|off|true|false|null|-?0\\w+|-?\\d*\\.\\d*0|"
                                    "-?\\d[\\d.]*+[_:e-][\\d_:.+-]*+";
    return regex_match_whole(safe, text, strlen(text)) == REGEX_YES &&
           regex_match_whole(converted, text, strlen(text)) == REGEX_NO;
}

static void add_block(GString *yaml, const char *text, unsigned indent) {
    const char *ending = !g_str_has_suffix(text, "\n")    ? "-"
                         : g_str_has_suffix(text, "\n\n") ? "+"
                                                          : "";
    g_string_append_printf(yaml, "|%s%s\n", g_ascii_isspace(*text) ? "2" : "", ending);
    while (*text) {
        int length = strcspn(text, "\n");
        g_string_append_printf(yaml, "%*s%.*s\n", length ? indent + 2 : 0, "", length, text);
        text += length + (text[length] == '\n');
    }
}

static void add_quoted(GString *yaml, const char *text) {
    g_autoptr(GString) doubled = g_string_new(text);
    g_string_replace(doubled, "'", "''", 0);
    g_string_append_printf(yaml, "'%s'\n", doubled->str);
}

static void add_escaped(GString *yaml, const char *text) {
    g_string_append_c(yaml, '"');
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (needs_escape(c))
            g_string_append_printf(yaml, "\\u%04x", c);
        else if (c == '\n' || c == '"' || c == '\\')
            g_string_append_printf(yaml, "\\%c", c == '\n' ? 'n' : (char)c);
        else
            g_string_append_unichar(yaml, c);
    }
    g_string_append(yaml, "\"\n");
}

void bank_write_text(GString *yaml, const char *text, unsigned indent) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    bool lines = strchr(valid, '\n'), blank = !valid[strspn(valid, " \n")];
    if (has_escapes(valid) || (lines && blank))
        add_escaped(yaml, valid);
    else if (lines)
        add_block(yaml, valid, indent);
    else if (is_plain(valid))
        g_string_append_printf(yaml, "%s\n", valid);
    else
        add_quoted(yaml, valid);
}
