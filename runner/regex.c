/* The one user of PCRE2. Its JIT compiler is not used, because that ignores the heap limit. */
#include "runner/regex.h"

#include <pcre2.h>
#include <stdlib.h>
#include <string.h>

enum { MATCH_LIMIT = 5000000, HEAP_LIMIT_KIB = 32 * 1024, MOST_REMEMBERED = 512 };

/* The ends are anchored by option, since ^1|12$ takes "123", and $ lets a newline by. */
#define WHOLE                                                                                      \
    (PCRE2_ANCHORED | PCRE2_ENDANCHORED | PCRE2_DOTALL | PCRE2_UTF | PCRE2_NEVER_BACKSLASH_C)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(pcre2_code, pcre2_code_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pcre2_match_data, pcre2_match_data_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pcre2_match_context, pcre2_match_context_free)

/* Each thread keeps what it has compiled. The result is good until the thread's next call. */
static const pcre2_code *compiled(GPrivate *memory, const char *pattern, uint32_t options) {
    GHashTable *codes = g_private_get(memory);
    if (!codes) {
        codes =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pcre2_code_free);
        g_private_set(memory, codes);
    }
    pcre2_code *code = g_hash_table_lookup(codes, pattern);
    if (code)
        return code;
    if (g_hash_table_size(codes) == MOST_REMEMBERED)
        g_hash_table_remove_all(codes);
    code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, options, &(int){0},
                         &(size_t){0}, NULL);
    g_hash_table_insert(codes, g_strdup(pattern), code);
    return code;
}

/* ---- Authors' patterns ---------------------------------------------------------------------- */

char *regex_fault(const char *pattern) {
    int fault;
    size_t offset;
    g_autoptr(pcre2_code) code =
        pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, WHOLE, &fault, &offset, NULL);
    if (code)
        return NULL;
    PCRE2_UCHAR message[256];
    pcre2_get_error_message(fault, message, sizeof message);
    return g_strdup_printf("%s, at character %ld", (const char *)message,
                           MAX(1, g_utf8_strlen(pattern, offset)));
}

/* Each invalid byte becomes U+FFFD, so that a dot matches it. g_utf8_make_valid() would replace
 * NULs as well, and PCRE2_MATCH_INVALID_UTF lets nothing match such a byte. */
static GString *valid_subject(const char *text, size_t length) {
    GString *subject = g_string_sized_new(length);
    const char *end;
    while (!g_utf8_validate_len(text, length, &end)) {
        g_string_append_len(subject, text, end - text);
        g_string_append_unichar(subject, *end ? 0xfffd : 0);
        length -= end + 1 - text;
        text = end + 1;
    }
    return g_string_append_len(subject, text, length);
}

RegexMatch regex_match_whole(const char *pattern, const char *text, size_t length) {
    static GPrivate memory = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
    const pcre2_code *code = compiled(&memory, pattern, WHOLE);
    g_autoptr(pcre2_match_data) data = pcre2_match_data_create(1, NULL);
    g_autoptr(pcre2_match_context) limits = pcre2_match_context_create(NULL);
    if (!code || !data || !limits)
        return REGEX_UNDECIDED;
    pcre2_set_match_limit(limits, MATCH_LIMIT);
    pcre2_set_heap_limit(limits, HEAP_LIMIT_KIB);
    g_autoptr(GString) subject = valid_subject(length ? text : "", length);
    int result = pcre2_match(code, (PCRE2_SPTR)subject->str, subject->len, 0, 0, data, limits);
    if (result >= 0)
        return REGEX_YES;
    return result == PCRE2_ERROR_NOMATCH ? REGEX_NO : REGEX_UNDECIDED;
}

char *regex_escape(const char *text) {
    return g_regex_escape_string(text, -1);
}

/* ---- runkey's own patterns ------------------------------------------------------------------ */

static const pcre2_code *own(const char *pattern) {
    static GPrivate memory = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
    bool unicode = g_str_has_prefix(pattern, REGEX_UNICODE);
    const pcre2_code *code = compiled(&memory, pattern, unicode ? PCRE2_MATCH_INVALID_UTF : 0);
    if (!code)
        g_error("a faulty pattern: %s", pattern);
    return code;
}

typedef struct {
    const pcre2_code *code;
    const char *text;
    size_t length;
    pcre2_match_data *match;
    const size_t *found; /* the start and end of the last match and its groups; NULL at first */
} Search;

static void search_clear(Search *search) {
    pcre2_match_data_free(search->match);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static Search search_for(const char *pattern, const char *text) {
    const pcre2_code *code = own(pattern);
    return (Search){code, text, strlen(text), pcre2_match_data_create_from_pattern(code, NULL),
                    NULL};
}

static bool search_next(Search *search) {
    const size_t *last = search->found;
    search->found = pcre2_get_ovector_pointer(search->match);
    return pcre2_match(search->code, (PCRE2_SPTR)search->text, search->length, last ? last[1] : 0,
                       last && last[0] == last[1] ? PCRE2_NOTEMPTY_ATSTART : 0, search->match,
                       NULL) > 0;
}

/* A group that took no part has the same mark, PCRE2_UNSET, for its start and its end. */
static GStrv search_groups(const Search *search) {
    size_t count = pcre2_get_ovector_count(search->match);
    GStrv groups = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        size_t start = search->found[2 * i], end = search->found[2 * i + 1];
        groups[i] = start < end ? g_strndup(search->text + start, end - start) : g_strdup("");
    }
    return groups;
}

bool regex_occurs(const char *pattern, const char *text) {
    g_auto(Search) search = search_for(pattern, text);
    return search_next(&search);
}

GStrv regex_find(const char *pattern, const char *text) {
    g_auto(Search) search = search_for(pattern, text);
    return search_next(&search) ? search_groups(&search) : NULL;
}

GPtrArray *regex_find_all(const char *pattern, const char *text) {
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(Search) search = search_for(pattern, text);
    while (search_next(&search))
        g_ptr_array_add(found, search_groups(&search));
    return found;
}

GArray *regex_spans(const char *pattern, const char *text) {
    GArray *spans = g_array_new(false, false, sizeof(RegexSpan));
    g_auto(Search) search = search_for(pattern, text);
    while (search_next(&search)) {
        const char *mark = (const char *)pcre2_get_mark(search.match);
        RegexSpan span = {search.found[0], search.found[1], mark ? strtoul(mark, NULL, 10) : 0};
        g_array_append_val(spans, span);
    }
    return spans;
}

/* A first try that lacks room says how much it needs. At the match limit, the text stays as is. */
char *regex_substitute(const char *pattern, const char *text, const char *replacement) {
    uint32_t options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    g_autofree char *result = NULL;
    int count = PCRE2_ERROR_NOMEMORY;
    for (size_t tries = 0, size = strlen(text) + 1; tries < 2 && count == PCRE2_ERROR_NOMEMORY;
         tries++) {
        result = g_realloc(result, size);
        count = pcre2_substitute(own(pattern), (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, options,
                                 NULL, NULL, (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED,
                                 (PCRE2_UCHAR *)result, &size);
    }
    return count < 0 ? g_strdup(text) : g_steal_pointer(&result);
}

GStrv regex_split(const char *pattern, const char *text) {
    GPtrArray *pieces = g_ptr_array_new();
    g_auto(Search) search = search_for(pattern, text);
    size_t done = 0;
    for (; *text && search_next(&search); done = search.found[1]) {
        g_auto(GStrv) groups = search_groups(&search);
        g_ptr_array_add(pieces, g_strndup(text + done, search.found[0] - done));
        for (char **group = groups + 1; *group; group++)
            g_ptr_array_add(pieces, g_strdup(*group));
    }
    if (*text)
        g_ptr_array_add(pieces, g_strdup(text + done));
    g_ptr_array_add(pieces, NULL);
    return (GStrv)g_ptr_array_free(pieces, false);
}
