/* Reads a query, and writes it again for FTS5 and for PCRE2. */
#include "engine/store/search_terms.h"

#include "engine/base/text.h"
#include "runner/regex.h"

enum { WEIGHT_OF_PHRASE = 2 };

static const char *const filler_words[] = {"a",  "about", "an",        "are", "how", "in",   "is",
                                           "of", "on",    "questions", "the", "to",  "what", NULL};

/* A search for either of a pair finds the other too. */
static const char *const synonyms[][2] = {
    {"1's", "one's"},
    {"2's", "two's"},
    {"bfs", "breadth first"},
    {"bst", "binary search tree"},
    {"cfg", "context free grammar"},
    {"cfl", "context free language"},
    {"coa", "architecture"},
    {"dbms", "databases"},
    {"dfs", "depth first"},
    {"dp", "dynamic programming"},
    {"fcfs", "first come"},
    {"fd", "functional dependency"},
    {"k-map", "karnaugh"},
    {"kmap", "karnaugh"},
    {"kmap", "k-map"},
    {"mst", "minimum spanning tree"},
    {"mux", "multiplexer"},
    {"os", "operating systems"},
    {"pda", "pushdown"},
    {"regex", "regular expression"},
    {"sdt", "syntax directed"},
    {"sjf", "shortest job"},
    {"srtf", "shortest remaining"},
    {"toc", "computation"},
    {"2pl", "two phase locking"},
};

/* Short forms that users type, and how questions write them. A hyphen makes a phrase. */
static const char *const shorthands[][2] = {
    {"’", "'"},
    {"\\bb\\+-?tree", "b+ tree"},
    {"(?<![^\\s\"])(ll|[cs]?lr|lalr)([012])(?![^\\s\"])", "$1($2)"},
    {"(\\b\\d{4} (?:.* )?)set ?(\\d)\\b", "$1set-$2"},
    {"(\\b\\d{4} (?:.* )?)(?:q\\.?|question) ?(\\d+)\\b", "$1question-$2"},
};

static void add_words(GPtrArray *terms, const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (GStrv word = words; *word; word++)
        g_ptr_array_add(terms, regex_substitute("^([A-Za-z]{3,})[?,]$", *word, "$1"));
}

static void drop_filler_words(GPtrArray *terms) {
    for (unsigned i = 0; i < terms->len && terms->len > 1;)
        if (g_strv_contains(filler_words, terms->pdata[i]))
            g_ptr_array_remove_index(terms, i);
        else
            i++;
}

GStrv terms_read(const char *query, bool loosely) {
    g_autofree char *printable = text_printable(query, -1);
    g_autofree char *lower = g_ascii_strdown(printable, -1);
    for (unsigned i = 0; i < G_N_ELEMENTS(shorthands); i++)
        text_set(&lower, regex_substitute(shorthands[i][0], lower, shorthands[i][1]));
    g_autoptr(GPtrArray) found = regex_find_all("(?:\"|“)(.*?\\S.*?)(?:\"|”)(?!\\S)|(\\S+)", lower);
    GPtrArray *terms = g_ptr_array_new_null_terminated(1, g_free, true);
    for (unsigned i = 0; i < found->len; i++) {
        GStrv groups = found->pdata[i];
        g_autofree char *text = text_squeeze(*groups[1] ? groups[1] : groups[0]);
        if (*groups[1] && !loosely)
            g_ptr_array_add(terms, g_steal_pointer(&text));
        else
            add_words(terms, text);
    }
    drop_filler_words(terms);
    return (GStrv)g_ptr_array_free(terms, false);
}

char *terms_write(GStrv terms) {
    GString *text = g_string_new(NULL);
    for (; *terms; terms++) {
        const char *quote = strchr(*terms, ' ') ? "\"" : "";
        g_string_append_printf(text, "%s%s%s%s", text->len ? " " : "", quote, *terms, quote);
    }
    return g_string_free(text, false);
}

/* The punctuation in "flip-flop" and "banker's" does not count as a sign, but that in `n-1`
 * does. */
bool term_has_signs(const char *term) {
    return !regex_occurs(REGEX_UNICODE "^(?:[\\pL\\pN\\pM]++(?:'s?)?(?: |$|-(?=.)))++$", term) ||
           regex_occurs("^\\w{1,2}-\\w{1,2}$", term);
}

/* The words, and then the other ways to write them. */
static GStrv spellings_of(const char *words) {
    g_autoptr(GStrvBuilder) spellings = g_strv_builder_new();
    g_autofree char *bare = regex_substitute("(?<=[a-z]{3})'s?$", words, "");
    g_autofree char *british = regex_substitute("(?<=...)([iy])z(?=[aei])", bare, "$1s");
    g_autofree char *american = regex_substitute("(?<=...)([iy])s(?=[aei])", bare, "$1z");
    g_autofree char *joined = regex_substitute("(?<=[a-z])[ -](?=[a-z])", bare, "");
    g_strv_builder_add(spellings, bare);
    const char *others[] = {british, american, joined};
    for (unsigned i = 0; i < G_N_ELEMENTS(others); i++)
        if (!g_str_equal(others[i], bare))
            g_strv_builder_add(spellings, others[i]);
    for (unsigned i = 0; i < G_N_ELEMENTS(synonyms); i++)
        for (unsigned side = 0; side < 2; side++)
            if (g_str_equal(synonyms[i][side], bare))
                g_strv_builder_add(spellings, synonyms[i][!side]);
    return g_strv_builder_end(spellings);
}

static void add_spellings(GString *match, const char *words) {
    g_auto(GStrv) spellings = spellings_of(words);
    for (GStrv spelling = spellings; *spelling; spelling++)
        g_string_append_printf(match, " OR \"%s\"", *spelling);
}

/* Each alternative that matches adds to the rank. So a whole word beats the start of one, and words
 * that stand together beat words that are apart. */
char *terms_match(GStrv terms) {
    g_autoptr(GString) words = g_string_new(NULL);
    GString *match = g_string_new(NULL);
    unsigned count = 0;
    for (; *terms; terms++) {
        if (term_has_signs(*terms))
            continue;
        g_string_append_printf(words, "%s%s", count ? " " : "", *terms);
        g_string_append_printf(match, "%s(\"%s\"*", count++ ? " AND " : "", *terms);
        add_spellings(match, *terms);
        g_string_append_c(match, ')');
    }
    for (unsigned i = 0; count > 1 && i < WEIGHT_OF_PHRASE; i++)
        add_spellings(match, words->str);
    return g_string_free(match, false);
}

/* A long word may have been found with another ending. */
static void add_pattern(GString *pattern, const char *words) {
    g_autofree char *stem =
        regex_substitute("(?<=[a-z]{4})(?:ations?|ability|able|ing|ies|e[sd]|[esy])$", words, "");
    g_autofree char *gaps = regex_substitute("[ -]", stem, "\\W+");
    g_string_append_printf(pattern, "|\\b%s\\w*", gaps);
}

char *terms_pattern(GStrv terms) {
    GString *pattern = g_string_new(REGEX_UNICODE "(?i)(*FAIL)");
    for (; *terms; terms++) {
        g_autofree char *literal = regex_substitute("[[:punct:]]", *terms, "\\$0");
        g_auto(GStrv) spellings = term_has_signs(*terms) ? NULL : spellings_of(*terms);
        if (!spellings)
            g_string_append_printf(pattern, "|%s%s", g_ascii_isalnum(**terms) ? "\\b" : "",
                                   literal);
        for (GStrv spelling = spellings; spelling && *spelling; spelling++)
            add_pattern(pattern, *spelling);
    }
    return g_string_free(pattern, false);
}
