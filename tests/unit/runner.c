/* What the runner offers without running anything: its tables, patterns and stored observations. */
#include "runner/observation.h"
#include "runner/regex.h"

static void assert_list(GStrv taken, const char *expected) {
    g_auto(GStrv) list = taken;
    g_autofree char *joined = g_strjoinv("|", list);
    g_assert_cmpstr(joined, ==, expected);
}

static void test_patterns(void) {
    g_assert_false(regex_occurs("a.b|^b", "a\nb"));
    g_assert_true(regex_occurs("(?m)^b.$", "a\nb\377\nc"));
    g_assert_true(regex_occurs(REGEX_UNICODE "\\b\\w$", "\377 é"));
    assert_list(regex_find("(x)?(b)(y)?", "abc"), "b||b|");
    assert_list(regex_split(",(;)?", "a,b,;c,"), "a||b|;|c||");
    g_autoptr(GPtrArray) all = regex_find_all("(a)?b*", "abcb");
    assert_list(g_strdupv(all->pdata[2]), "b|");
    g_assert_cmpuint(all->len, ==, 4);
    g_autofree char *longer = regex_substitute("(\\w)", "a b", "<$1\\$$>");
    g_assert_cmpstr(longer, ==, "<a\\$> <b\\$>");
}

static void test_every_ask_is_whole(void) {
    for (Ask ask = 0; ask < ASK_COUNT; ask++) {
        const AskTraits *row = ask_traits(ask);
        g_assert_true(row->name && row->observed && row->cues);
        g_assert_true(row->needs_of || row->whole);
        g_assert_true(!row->of || (row->each && row->listed && row->of_help));
    }
}

static void test_traits_of_a_language_file(void) {
    Runner *runner = runner_new(NULL, 1);
    Recipe recipe = {g_strdup("zig"),
                     g_strdup("zig"),
                     g_strsplit("zig version", " ", -1),
                     .like = g_strdup("go"),
                     .aliases = g_strsplit("ziglang", " ", -1),
                     .keywords = g_strsplit("fn pub", " ", -1),
                     .standard_error = g_strsplit("std.log", " ", -1)};
    g_assert_true(runner_add_language(runner, g_memdup2(&recipe, sizeof recipe)));
    runner_free(runner);
    const LanguageTraits *zig = language_traits("ZigLang");
    g_assert_cmpstr(zig->syntax->keywords, ==, " fn pub ");
    g_assert_cmpstr(zig->syntax->comment, ==, language_traits("go")->syntax->comment);
    g_assert_true(regex_occurs(zig->standard_error, "std.log.err()"));
    g_assert_false(regex_occurs(zig->standard_error, "std log"));
    g_assert_null(language_traits("cobol")->name);
}

static GBytes *pack_a_sample(void) {
    g_autoptr(Observation) seen = observation_new();
    g_autofree char *detail = g_strnfill(1000, 'x');
    observation_find(seen, OUTCOME_CRASH, 7, detail, "two\nlines");
    bytes_replace(&seen->output, g_bytes_new("a\0\377\n", 4));
    observation_add_check(seen, "agrees", NULL);
    observation_add_check(seen, "prints nothing", seen->errors);
    Measure measure = {.address = G_MAXUINT64, .median_ns = 0.1};
    g_array_append_val(seen->measures, measure);
    return observation_pack(seen);
}

static void test_an_observation_survives(void) {
    g_autoptr(GBytes) packed = pack_a_sample();
    g_autoptr(Observation) seen = observation_unpack(packed);
    g_assert_cmpint(seen->outcome, ==, OUTCOME_CRASH);
    g_assert_cmpstr(seen->cause, ==, "two\nlines");
    g_assert_cmpuint(strlen(seen->detail), ==, 1000);
    g_assert_cmpmem(g_bytes_get_data(seen->output, NULL), g_bytes_get_size(seen->output),
                    "a\0\377\n", 4);
    g_assert_null(g_array_index(seen->checks, Check, 0).answer);
    g_assert_nonnull(g_array_index(seen->checks, Check, 1).answer);
    g_assert_cmpuint(g_array_index(seen->measures, Measure, 0).address, ==, G_MAXUINT64);
    g_assert_cmpfloat(g_array_index(seen->measures, Measure, 0).median_ns, ==, 0.1);
}

static void test_damage_is_noticed(void) {
    size_t size;
    g_autofree char *data = g_bytes_unref_to_data(pack_a_sample(), &size);
    for (size_t i = 0; i < size; i++) {
        g_autoptr(GBytes) cut = g_bytes_new(data, i);
        data[i] ^= 1;
        g_autoptr(GBytes) changed = g_bytes_new(data, size);
        data[i] ^= 1;
        g_assert_null(observation_unpack(cut));
        g_assert_null(observation_unpack(changed));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/runner/patterns", test_patterns);
    g_test_add_func("/runner/every-ask-is-whole", test_every_ask_is_whole);
    g_test_add_func("/runner/traits-of-a-language-file", test_traits_of_a_language_file);
    g_test_add_func("/runner/an-observation-survives", test_an_observation_survives);
    g_test_add_func("/runner/damage-is-noticed", test_damage_is_noticed);
    return g_test_run();
}
