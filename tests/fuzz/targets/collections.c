/* Sets and tables as answers. The input is a key and a response, with a blank line between them.
 * A key is equal to itself, and so are its plain words, as a set or as rows, in any order. One word
 * more or less is another answer. */
#include "engine/model/compare.h"
#include "runner/regex.h"
#include "tests/fuzz/fuzz.h"

static void check_key(const char *key, const char *response) {
    g_assert_true(sets_equal(key, key));
    g_assert_true(tables_equal(key, key, true));
    sets_equal(key, response);
    g_assert_true(tables_equal(key, response, false) || !tables_equal(key, response, true));
}

/* A number before each word makes it differ from the others, and from words such as `none`. */
static void check_words(const char *text, CompareRule rule, const char *between) {
    g_autoptr(GPtrArray) words = regex_find_all("[A-Za-z0-9]+", text);
    g_autoptr(GString) key = g_string_new("first");
    g_autoptr(GString) reversed = g_string_new("first");
    for (unsigned i = 0; i < words->len; i++) {
        g_autofree char *word = g_strdup_printf("w%u_%s", i, *(GStrv)words->pdata[i]);
        g_string_append(g_string_append(key, between), word);
        g_string_prepend(g_string_prepend(reversed, between), word);
    }
    g_assert_true(answers_equal_by(rule, key->str, reversed->str));
    g_string_append(g_string_append(reversed, between), "more");
    g_assert_false(answers_equal_by(rule, key->str, reversed->str));
    g_assert_false(answers_equal_by(rule, reversed->str, key->str));
}

bool fuzz_one(const GString *input) {
    const char *gap = strstr(input->str, "\n\n");
    g_autofree char *key = g_utf8_make_valid(input->str, gap ? gap - input->str : -1);
    check_key(key, gap ? gap + 2 : "");
    check_words(key, COMPARE_SET, ", ");
    check_words(key, COMPARE_ROWS, "\n");
    return gap;
}
