/* Finds and ranks questions. A query that finds nothing is relaxed step by step: its spelling is
 * corrected, its phrases are split into words, and last of all one word is left out. */
#include "engine/store/search.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/store/index_private.h"
#include "engine/store/search_terms.h"

enum { LONGEST_QUERY = 500, SHORTEST_TYPO = 4, SHORTEST_WITH_TWO_TYPOS = 8, LONGEST_TYPO = 30 };

/* Of each column of the table `words`, as in the statement `matching`. */
static const double weights[] = {10, 5, 3, 2, 1, 1};

typedef struct {
    Index *index;
    const Filter *filter;
    GError *error; /* the first failure, after which nothing is found */
} Searcher;

static void check(Searcher *searcher, const Rows *rows) {
    rows_check(rows, searcher->error ? NULL : &searcher->error);
}

/* ---- Ranking -------------------------------------------------------------------------------- */

typedef struct {
    Entry *entry;
    double score;
} Scored;

/* Only from the start of a word, so that `b+` is not found in `ab+c`. */
static double score_signs(Rows *row, const char *term) {
    double score = 0;
    for (unsigned column = 0; column < G_N_ELEMENTS(weights); column++) {
        const char *text = rows_text(row, (int)column + 2);
        double count = 0;
        for (const char *at = text; at && (at = strcasestr(at, term)); at++)
            count += at == text || !g_ascii_isalnum(*term) || !g_ascii_isalnum(at[-1]);
        score += count ? weights[column] * count / (count + 1 + (double)strlen(text) / 200) : 0;
    }
    return score;
}

/* Most ids are in one bank only, and are found without trying each bank's name. */
static Indexed *slot_of(const Index *index, Rows *row) {
    const char *id = rows_text(row, 0), *key = rows_text(row, 1);
    Indexed *slot = id ? g_hash_table_lookup(index->by_id, id) : NULL;
    return slot && g_strcmp0(slot->file->key, key) == 0 ? slot : index_slot(index, key, id);
}

/* Keeps those of `earlier` that the statement finds too, or for NULL all that it finds. */
static GArray *narrow(Searcher *searcher, GArray *earlier, const char *statement,
                      const char *argument, const char *signs) {
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; earlier && i < earlier->len; i++)
        g_hash_table_insert(kept, g_array_index(earlier, Scored, i).entry,
                            &g_array_index(earlier, Scored, i).score);
    GArray *found = g_array_new(false, false, sizeof(Scored));
    g_autoptr(Rows) rows = db_query(searcher->index->db, statement, DB_ARGS(db_text(argument)));
    while (rows_next(rows)) {
        Indexed *slot = slot_of(searcher->index, rows);
        const double *before = g_hash_table_lookup(kept, slot);
        if (!slot || slot->fault ||
            !(earlier ? before != NULL : filter_passes(searcher->filter, &slot->entry)))
            continue;
        double score = signs ? score_signs(rows, signs) : (double)rows_int(rows, 2) / 1e12;
        if (score || !signs)
            g_array_append_vals(found, &(Scored){&slot->entry, score + (before ? *before : 0)}, 1);
    }
    check(searcher, rows);
    if (earlier)
        g_array_unref(earlier);
    return found;
}

static char *like_pattern(const char *term) {
    GString *pattern = g_string_new("%");
    for (; *term; term++)
        g_string_append_c(strchr("%_\\", *term) ? g_string_append_c(pattern, '\\') : pattern,
                          *term);
    return g_string_free(g_string_append_c(pattern, '%'), false);
}

static int best_first(const void *left, const void *right) {
    const Scored *a = left, *b = right;
    return a->score == b->score ? strcmp(a->entry->id, b->entry->id) : a->score < b->score ? 1 : -1;
}

static GPtrArray *rank(Searcher *searcher, GStrv terms) {
    g_autofree char *match = terms_match(terms);
    g_autoptr(GArray) found = *match ? narrow(searcher, NULL, "matching", match, NULL) : NULL;
    for (; *terms && (!found || found->len); terms++) {
        g_autofree char *like = like_pattern(*terms);
        if (term_has_signs(*terms))
            found = narrow(searcher, found, "containing", like, *terms);
    }
    if (!found)
        return index_entries(searcher->index, searcher->filter);
    g_array_sort(found, best_first);
    GPtrArray *entries = g_ptr_array_sized_new(found->len);
    for (unsigned i = 0; i < found->len; i++)
        g_ptr_array_add(entries, g_array_index(found, Scored, i).entry);
    return entries;
}

/* ---- Spelling ------------------------------------------------------------------------------- */

static bool is_in_bank(Searcher *searcher, const char *term) {
    g_autofree char *match = terms_match((char *[]){(char *)term, NULL});
    g_autoptr(Rows) rows = db_query(searcher->index->db, "occurs", DB_ARGS(db_text(match)));
    bool occurs = rows_next(rows);
    check(searcher, rows);
    return occurs;
}

static bool is_one_typo_apart(const char *a, const char *b) {
    for (; *a && *a == *b; a++)
        b++;
    return (*a && g_str_equal(a + 1, b)) || (*b && g_str_equal(a, b + 1)) ||
           (*a && *b && g_str_equal(a + 1, b + 1)) ||
           (*a && *b && a[0] == b[1] && a[1] == b[0] && g_str_equal(a + 2, b + 2));
}

static bool is_letter(char c) {
    return g_ascii_isalpha(c) || (guchar)c >= 0x80;
}

/* Counts the words of about the typo's length that share one of its first two letters. */
static void count_lookalikes(GHashTable *counts, const char *text, const char *typo) {
    size_t wanted = strlen(typo);
    for (const char *end = text; text && *end; text = ++end) {
        while (is_letter(*end))
            end++;
        size_t length = end - text;
        if (length >= 3 && length + 2 >= wanted && length <= wanted + 2 &&
            (memchr(typo, g_ascii_tolower(text[0]), 2) ||
             memchr(typo, g_ascii_tolower(text[1]), 2))) {
            char *word = g_ascii_strdown(text, (gssize)length);
            size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, word));
            g_hash_table_insert(counts, word, GSIZE_TO_POINTER(count + 1));
        }
        if (!*end)
            break;
    }
}

static int commonest_first(const void *left, const void *right, void *counts) {
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    gssize more = GPOINTER_TO_INT(g_hash_table_lookup(counts, b)) -
                  GPOINTER_TO_INT(g_hash_table_lookup(counts, a));
    return more ? (int)more : strcmp(a, b);
}

/* FTS5 keeps only stems, so the words are read from the text. */
static char *nearest_word(Searcher *searcher, const char *typo) {
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Rows) rows = db_query(searcher->index->db, "all_words", NULL);
    while (rows_next(rows))
        for (int column = 0; column < (int)G_N_ELEMENTS(weights); column++)
            count_lookalikes(counts, rows_text(rows, column), typo);
    check(searcher, rows);
    unsigned count;
    g_autofree const char **words = (const char **)g_hash_table_get_keys_as_array(counts, &count);
    qsort_r(words, count, sizeof *words, commonest_first, counts);
    for (const char **word = words; *word; word++)
        if (is_one_typo_apart(typo, *word))
            return g_strdup(*word);
    const char *far = strlen(typo) >= SHORTEST_WITH_TWO_TYPOS ? text_nearest(words, typo) : NULL;
    return far && *far == *typo ? g_strdup(far) : NULL; /* "thrashing" is not a typo of "hashing" */
}

/* "pagefault" may be two words. */
static char *split_word(Searcher *searcher, const char *word) {
    for (const char *rest = g_utf8_next_char(word); strlen(rest) >= SHORTEST_TYPO;
         rest = g_utf8_next_char(rest)) {
        g_autofree char *phrase = g_strdup_printf("%.*s %s", (int)(rest - word), word, rest);
        if (rest - word > 2 && is_in_bank(searcher, phrase))
            return g_steal_pointer(&phrase);
    }
    return NULL;
}

static char *respell_term(Searcher *searcher, const char *term) {
    g_auto(GStrv) words = g_strsplit(term, " ", -1);
    for (GStrv word = words; *word; word++) {
        size_t length = strlen(*word);
        if (length < SHORTEST_TYPO || length > LONGEST_TYPO || term_has_signs(*word) ||
            !is_letter(**word) || is_in_bank(searcher, *word))
            continue;
        char *meant = split_word(searcher, *word);
        if (meant || (meant = nearest_word(searcher, *word)))
            text_set(word, meant);
    }
    return g_strjoinv(" ", words);
}

/* ---- Relaxing a query ----------------------------------------------------------------------- */

/* Each takes the terms, and gives those to try next. */
typedef GStrv (*Relaxation)(Searcher *searcher, GStrv terms);

static GStrv respell(Searcher *searcher, GStrv terms) {
    GStrv respelt = g_strdupv(terms);
    for (GStrv term = respelt; *term; term++)
        text_set(term, respell_term(searcher, *term));
    return respelt;
}

static GStrv loosen(G_GNUC_UNUSED Searcher *searcher, GStrv terms) {
    g_autofree char *query = terms_write(terms);
    return terms_read(query, true);
}

/* The query that finds the fewest questions has kept the most specific words. */
static GStrv leave_one_out(Searcher *searcher, GStrv terms) {
    GStrv best = g_strdupv(terms);
    unsigned count = g_strv_length(terms), fewest = G_MAXUINT;
    for (unsigned left_out = 0; count > 1 && left_out < count; left_out++) {
        g_autofree char **rest = g_memdup2(terms, (count + 1) * sizeof *terms);
        memmove(rest + left_out, rest + left_out + 1, (count - left_out) * sizeof *rest);
        g_autoptr(GPtrArray) entries = rank(searcher, rest);
        if (entries->len && entries->len <= fewest) {
            fewest = entries->len;
            g_strfreev(best);
            best = g_strdupv(rest);
        }
    }
    return best;
}

static Hits *search(Index *index, const char *query, const Filter *filter, GError **error) {
    static const Relaxation relaxations[] = {respell, loosen, leave_one_out};
    Searcher searcher = {index, filter, NULL};
    g_auto(GStrv) terms = terms_read(query, false);
    g_autoptr(Hits) hits = g_new0(Hits, 1);
    hits->entries = rank(&searcher, terms);
    for (unsigned i = 0; i < G_N_ELEMENTS(relaxations) && *terms && !hits->entries->len; i++) {
        g_auto(GStrv) earlier = terms;
        terms = relaxations[i](&searcher, earlier);
        if (g_strv_equal((const char *const *)terms, (const char *const *)earlier))
            continue;
        g_ptr_array_unref(hits->entries);
        hits->entries = rank(&searcher, terms);
        hits->instead = hits->entries->len ? terms_write(terms) : NULL;
    }
    hits->pattern = terms_pattern(terms);
    if (!searcher.error)
        return g_steal_pointer(&hits);
    g_propagate_error(error, searcher.error);
    return NULL;
}

Hits *search_index(Index *index, const char *query, const Filter *filter, GError **error) {
    if (strlen(query) > LONGEST_QUERY) {
        fail(error, "a search can be at most %d bytes long", LONGEST_QUERY);
        return NULL;
    }
    Hits *hits = index->db ? search(index, query, filter, NULL) : NULL;
    return hits || !index_repair(index, error) ? hits : search(index, query, filter, error);
}

void hits_free(Hits *hits) {
    if (!hits)
        return;
    g_ptr_array_unref(hits->entries);
    g_free(hits->instead);
    g_free(hits->pattern);
    g_free(hits);
}
