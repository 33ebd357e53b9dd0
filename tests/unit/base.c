/* Text, patterns and the seeded generator. */
#include "engine/base/random.h"
#include "engine/base/text.h"
#include "runner/regex.h"

#include <string.h>

static void assert_text(char *text, const char *expected) {
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_printable(void) {
    assert_text(text_printable("é\t日本\n\\n", -1), "é\t日本\n\\n");
    assert_text(text_printable("a\0b", 3), "a\\0b");
    assert_text(text_printable("\x1b[2J\r\x7f", -1), "\\x1b[2J\\x0d\\x7f");
    assert_text(text_printable("\xff\xed\xa0\x80", -1), "\\xff\\xed\\xa0\\x80");
    assert_text(text_printable("é", 1), "\\xc3");
    assert_text(text_printable("\xc2\x9b\xef\xbf\xbf", -1), "\\u009b\\uffff");
    assert_text(text_printable((char[]){'\xe2', '\x80', '\xae'}, 3), "\\u202e");
    g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);
    assert_text(text_from_bytes(empty), "");
}

static void test_any_bytes_become_printable(void) {
    Random random = random_new(1, "bytes");
    for (int round = 0; round < 5000; round++) {
        char bytes[12];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)random_next(&random);
        g_autofree char *text = text_printable(bytes, sizeof bytes);
        g_assert_true(g_utf8_validate(text, -1, NULL));
        for (const char *at = text; *at; at = g_utf8_next_char(at))
            g_assert_true(!g_unichar_iscntrl(g_utf8_get_char(at)) || strchr("\n\t", *at));
        assert_text(text_printable(text, -1), text);
    }
}

static void test_squeeze_and_width(void) {
    assert_text(text_squeeze(" a \t\r\n b\u00a0à \n"), "a b à");
    assert_text(text_squeeze("\xff  \xc3"), "\xff \xc3");
    g_assert_cmpuint(text_width("e\u0301日本\xff"), ==, 6);
}

static void test_nearest(void) {
    const char *words[] = {"distractors", "options", "of", "id", "list", "lint", NULL};
    g_assert_cmpstr(text_nearest(words, "distracters"), ==, "distractors");
    g_assert_cmpstr(text_nearest(words, "OPTOINS"), ==, "options");
    g_assert_cmpstr(text_nearest(words, "lnit"), ==, "lint");
    g_assert_cmpstr(text_nearest(words, "lint"), ==, "lint");
    g_assert_null(text_nearest(words, "banana"));
    g_assert_null(text_nearest(words, ""));
    g_autofree char *long_word = g_strnfill(5000, 'x');
    g_assert_null(text_nearest((const char *[]){long_word, NULL}, long_word + 1));
}

static RegexMatch match(const char *pattern, const char *text) {
    return regex_match_whole(pattern, text, strlen(text));
}

static void test_patterns_match_the_whole_text(void) {
    g_assert_cmpint(match("1|12", "12"), ==, REGEX_YES);
    g_assert_cmpint(match("1|12", "123"), ==, REGEX_NO);
    g_assert_cmpint(match("ok$", "ok\n"), ==, REGEX_NO);
    g_assert_cmpint(match("a.b.", "a\nbé"), ==, REGEX_YES);
    g_assert_cmpint(regex_match_whole("a\\0.b", "a\0\377b", 4), ==, REGEX_YES);
    g_assert_cmpint(match("b", "\377b"), ==, REGEX_NO);
    g_assert_cmpint(regex_match_whole(".*", NULL, 0), ==, REGEX_YES);
}

static void test_faulty_pattern(void) {
    g_assert_null(regex_fault("a(b)"));
    g_autofree char *fault = regex_fault("a(b");
    g_assert_true(g_str_has_prefix(fault, "missing closing parenthesis"));
    g_assert_cmpint(match("a(b", "ab"), ==, REGEX_UNDECIDED);
}

/* More patterns than a thread remembers. */
static void *match_many(G_GNUC_UNUSED void *data) {
    for (int i = 0; i < 1200; i++) {
        g_autofree char *number = g_strdup_printf("%d", i / 2);
        g_assert_cmpint(match(number, number), ==, REGEX_YES);
        g_assert_cmpint(match(number, "-1"), ==, REGEX_NO);
    }
    return NULL;
}

static void test_patterns_on_threads(void) {
    GThread *other = g_thread_new("patterns", match_many, NULL);
    match_many(NULL);
    g_thread_join(other);
}

/* If this fails, old seeds no longer give their papers. */
static void test_seeds_never_change(void) {
    Random random = random_new(0, "");
    g_assert_cmphex(random_next(&random), ==, 0xe220a8397b1dcdaf);
    g_assert_cmphex(random_next(&random), ==, 0x6e789e6aa1b965f4);

    g_auto(GStrv) letters = g_strsplit("a b c d e f g h", " ", -1);
    random = random_new(42, "s001é");
    random_shuffle(&random, &(GPtrArray){(void **)letters, 8});
    assert_text(g_strjoinv("", letters), "cdfahbge");
}

/* A plain remainder would put half of the draws in the lowest third of this bound. */
static void test_draws_are_unbiased(void) {
    guint64 third = (guint64)1 << 62;
    unsigned low = 0;
    for (guint64 seed = 0; seed < 9000; seed++) {
        Random random = random_new(seed, "007");
        low += random_below(&random, 3 * third) < third;
    }
    g_assert_cmpfloat_with_epsilon(low, 3000, 200);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/printable", test_printable);
    g_test_add_func("/text/any-bytes", test_any_bytes_become_printable);
    g_test_add_func("/text/squeeze-and-width", test_squeeze_and_width);
    g_test_add_func("/text/nearest", test_nearest);
    g_test_add_func("/pattern/whole-text", test_patterns_match_the_whole_text);
    g_test_add_func("/pattern/faulty", test_faulty_pattern);
    g_test_add_func("/pattern/threads", test_patterns_on_threads);
    g_test_add_func("/random/seeds-never-change", test_seeds_never_change);
    g_test_add_func("/random/unbiased", test_draws_are_unbiased);
    return g_test_run();
}
