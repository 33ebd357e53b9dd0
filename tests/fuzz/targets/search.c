/* A search query. Whatever is typed, SQLite takes the query that is made of it, and PCRE2 takes the
 * pattern that finds its words. */
#include "engine/store/search_terms.h"
#include "runner/regex.h"
#include "tests/fuzz/fuzz.h"

#include <sqlite3.h>

enum { LONGEST_QUERY = 500 };

static void assert_sqlite_takes(const char *match) {
    static sqlite3 *database;
    if (!database) {
        sqlite3_open(":memory:", &database);
        sqlite3_exec(database,
                     "CREATE VIRTUAL TABLE words USING fts5(text);"
                     "INSERT INTO words VALUES ('a binary search tree')",
                     NULL, NULL, NULL);
    }
    char *query = sqlite3_mprintf("SELECT count(*) FROM words(%Q)", match), *fault = NULL;
    sqlite3_exec(database, query, NULL, NULL, &fault);
    g_assert_cmpstr(fault, ==, NULL);
    sqlite3_free(query);
}

static bool check_terms(const char *query, bool loosely) {
    g_auto(GStrv) terms = terms_read(query, loosely);
    g_autofree char *match = terms_match(terms), *pattern = terms_pattern(terms);
    g_autofree char *written = terms_write(terms);
    assert_printable(written);
    if (*match)
        assert_sqlite_takes(match);
    for (GStrv term = terms; *term; term++)
        if (term_has_signs(*term))
            g_assert_true(regex_occurs(pattern, *term));
    g_assert_false(*terms == NULL && regex_occurs(pattern, "a binary search tree"));
    return *terms;
}

bool fuzz_one(const GString *input) {
    g_autofree char *query = g_strndup(input->str, LONGEST_QUERY);
    check_terms(query, true);
    return check_terms(query, false);
}
