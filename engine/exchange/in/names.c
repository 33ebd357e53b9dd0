/* Ids for imported questions. An id follows from the question alone, never from its place in the
 * file, so that a second import finds it again. */
#include "engine/exchange/in/old.h"

enum { LONGEST_SLUG_BYTES = 40 };

/* C and C++ are two topics. */
char *name_slug(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *spelt = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    substitute(&spelt, "(?i)(?<=\\bc)\\+\\+", "pp");
    GString *slug = g_string_new(NULL);
    bool in_word = false;
    for (const char *at = spelt; *at && slug->len < LONGEST_SLUG_BYTES; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool is_letter = g_unichar_isalnum(c) || (in_word && g_unichar_ismark(c));
        if (is_letter && !in_word && slug->len)
            g_string_append_c(slug, '-');
        if (is_letter)
            g_string_append_unichar(slug, g_unichar_tolower(c));
        in_word = is_letter;
    }
    return g_string_free(slug, false);
}

/* An editor may change how accents, quotes and dashes are stored, so they do not count. Ids that
 * users have depend on just which bytes are dropped. */
static char *with_digest(const char *name, const OldQuestion *old) {
    g_autoptr(GString) all = g_string_append(g_string_new(old->topic), old_get(old, "prompt"));
    for (unsigned i = 0; i < old->answers->len; i++)
        g_string_append(all, old_answer(old, i)->plain);
    g_autofree char *bare = g_utf8_normalize(all->str, -1, G_NORMALIZE_NFKC);
    substitute(&bare, "[\\s\\x85\\xa0'\"-]|\xe2\x80.", "");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, bare, -1);
    return g_strdup_printf("%s-%.6s", name, digest);
}

/* Many files have a "Question 1", so a name goes with its category's, or else its file's.
 * The files topic.yaml and *.paper.yaml hold no question, so no id may lead to one. */
static char *natural_id(const OldQuestion *old, const char *file) {
    const char *own = old_get(old, "id"), *name = own ? own : old_get(old, "title");
    if (own && regex_occurs("(*UCP)^(?!topic$|.*\\.paper$)[A-Za-z0-9][\\w.+-]{0,89}$", own))
        return g_strdup(own);
    g_autofree char *stem =
        regex_substitute("(?s)^.*/|\\.\\w*$", *old->topic ? old->topic : file, "");
    g_autofree char *start = regex_substitute("^((?:\\S+ ){4}).*", old->opening, "$1");
    g_autofree char *place = name_slug(stem), *slug = name_slug(name ? name : start);
    g_autofree char *id = g_strconcat(*place ? place : "question", *slug ? "-" : "", slug, NULL);
    return name && *slug ? g_steal_pointer(&id) : with_digest(id, old);
}

/* Gives the question the id, which it takes, and returns how many have been given that one. */
static unsigned give_id(OldQuestion *old, char *id, GHashTable *uses) {
    unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, id)) + 1;
    g_hash_table_insert(uses, g_strdup(id), GUINT_TO_POINTER(count));
    old_set(old, "id", id);
    return count;
}

void old_bank_give_ids(OldBank *bank) {
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < bank->questions->len; i++) {
        OldQuestion *old = bank->questions->pdata[i];
        if (!old->refused)
            give_id(old, natural_id(old, bank->file), uses);
    }
    for (unsigned i = 0; i < bank->questions->len; i++) {
        OldQuestion *old = bank->questions->pdata[i];
        if (old->refused || GPOINTER_TO_UINT(g_hash_table_lookup(uses, old_get(old, "id"))) == 1)
            continue;
        unsigned twin = give_id(old, with_digest(old_get(old, "id"), old), uses);
        if (twin > 1)
            old_set(old, "id", g_strdup_printf("%s-%u", old_get(old, "id"), twin));
    }
}
