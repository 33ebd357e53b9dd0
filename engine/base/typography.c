/* Unicode's compatibility forms would not do here: they leave dashes and quotes alone, and they
 * make 2² into 22. */
#include "engine/base/typography.h"

#include <stdbool.h>
#include <string.h>

enum { FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e, PIECE_BYTES = 256 };

const Substitute substitutes[] = {
    {"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63", "-"},
    {"‘’‚‛′´ʼ‹›", "'"},
    {"“”„‟″«»", "\""},
    {"\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "},
    {"\u00ad\u200b\u2060\ufeff", ""},
    {"…", "..."},
    {"。", "."},
    {"、", ","},
    {"【", "["},
    {"】", "]"},
    {"ˆ", "^"},
    {"˜", "~"},
    {"∗", "*"},
    {"→", "->"},
    {"½", "1/2"},
    {"¼", "1/4"},
    {"¾", "3/4"},
    {"©", "(c)"},
    {"®", "(r)"},
    {NULL, NULL},
};

static GHashTable *characters_of(const char *text) {
    GHashTable *characters = g_hash_table_new(NULL, NULL);
    for (; *text; text = g_utf8_next_char(text))
        g_hash_table_add(characters, GUINT_TO_POINTER(g_utf8_get_char(text)));
    return characters;
}

static void add_plain(GString *plain, gunichar c) {
    for (const Substitute *one = substitutes; one->characters; one++)
        if (g_utf8_strchr(one->characters, -1, c)) {
            g_string_append(plain, one->plain);
            return;
        }
    g_string_append_unichar(plain, c >= FIRST_WIDE && c <= LAST_WIDE ? c - FIRST_WIDE + '!' : c);
}

static bool joins_previous(gunichar c) {
    return g_unichar_ismark(c) || g_unichar_iszerowidth(c);
}

/* GLib takes quadratic time to compose, so it is given a piece at a time. */
static char *compose(const char *text) {
    GString *composed = g_string_new(NULL);
    for (const char *end = text; *text; text = end) {
        while (*end && (end - text < PIECE_BYTES || joins_previous(g_utf8_get_char(end))))
            end = g_utf8_next_char(end);
        g_autofree char *piece = g_utf8_normalize(text, end - text, G_NORMALIZE_NFC);
        g_string_append(composed, piece);
    }
    return g_string_free(composed, false);
}

static char *composed_like(const char *text, const char *key) {
    g_autofree char *composed_key = compose(key);
    return g_str_equal(composed_key, key) ? compose(text) : g_strdup(text);
}

char *typography_undo(const char *text, const char *key) {
    if (g_str_is_ascii(text) || !g_utf8_validate(text, -1, NULL) || !g_utf8_validate(key, -1, NULL))
        return g_strdup(text);
    g_autofree char *composed = composed_like(text, key);
    g_autoptr(GHashTable) meant = characters_of(key);
    bool joined = strstr(key, "--") && !strstr(text, "--"); /* two hyphens became one dash */
    GString *plain = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c < 0x80 || g_hash_table_contains(meant, GUINT_TO_POINTER(c)))
            g_string_append_unichar(plain, c);
        else if (joined && g_utf8_strchr("–—", -1, c))
            g_string_append(plain, "--");
        else
            add_plain(plain, c);
    }
    return g_string_free(plain, false);
}
