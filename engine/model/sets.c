/* Answers that are sets. Each is brought to one spelling, with its members sorted.
 *
 * A bracket may be a member, as in FOLLOW(E) = { ), $ }, or hold a tuple or an inner set. It holds
 * one only if it has a partner, and no comma stands just inside either of them.
 * exchange/out/compare.js follows the same rules. */
#include "engine/model/compare.h"

#include "engine/base/text.h"
#include "runner/regex.h"

#include <string.h>

enum { DEEPEST = 16 }; /* brackets within more than these are plain characters */

#define WORD "[\\w\\x80-\\xff]"
/* It separates the members of a set, since a member may hold any printable character. */
#define BETWEEN "\x1f"

/* A quoted member, a line break, a gap, a word, or one sign. */
static const char token_pattern[] = "(?<![^\\s,({\\[<])(['\"`])[^\\n]{0,80}?\\1(?![^\\s,)}\\]>])|"
                                    "\\n|[^\\S\\n]+|" WORD "+|.";

static const char *const empty_sets[] = {"∅", "Ø", "ø", "φ", "ϕ", "Φ", NULL};
static const char *const empty_words[] = {"empty",   "empty set", "the empty set", "none",
                                          "nothing", "phi",       "set()",         NULL};
static const char *const epsilons[] = {"ϵ", "ɛ", "𝜀", "𝜖", "eps", "epsilon", "Epsilon", NULL};

typedef struct {
    char *text;
    unsigned partner; /* for a bracket that opens, the place of the one that closes; or 0 */
} SetToken;

/* The tokens from `from` up to `to`. */
typedef struct {
    const SetToken *all;
    unsigned from, to;
} TokenRange;

static bool is_one_of(const SetToken *token, const char *signs) {
    return !token->text[1] && strchr(signs, *token->text);
}

static bool is_gap(const SetToken *token) {
    return g_ascii_isspace(*token->text);
}

static TokenRange trimmed(const SetToken *all, unsigned from, unsigned to) {
    while (from < to && is_gap(&all[from]))
        from++;
    while (from < to && is_gap(&all[to - 1]))
        to--;
    return (TokenRange){all, from, to};
}

/* The place after a token, or after all that it holds. */
static unsigned past(const SetToken *all, unsigned place) {
    return MAX(all[place].partner, place) + 1;
}

static unsigned count_of(TokenRange range, const char *signs) {
    unsigned count = 0;
    for (unsigned i = range.from; i < range.to; i = past(range.all, i))
        count += is_one_of(&range.all[i], signs);
    return count;
}

/* ---- Brackets ------------------------------------------------------------------------------- */

static bool opens(TokenRange whole, unsigned place) {
    TokenRange rest = trimmed(whole.all, place + 1, whole.to);
    if (rest.from == rest.to || is_one_of(&whole.all[rest.from], ","))
        return false;
    if (is_one_of(&whole.all[place], "<"))
        return (place == whole.from || is_one_of(&whole.all[place - 1], ",{ \n")) &&
               g_ascii_isalnum(*whole.all[place + 1].text);
    return is_one_of(&whole.all[place], "({[");
}

static bool closes(const SetToken *all, unsigned open, unsigned place) {
    char opener = *all[open].text;
    if (!is_one_of(&all[place], opener == '{'   ? "}"
                                : opener == '<' ? ">"
                                                : ")]") ||
        is_one_of(&all[place - 1], opener == '<' ? "-" : ""))
        return false;
    TokenRange inside = trimmed(all, open + 1, place);
    if (inside.from < inside.to && is_one_of(&all[inside.to - 1], ","))
        return false;
    return opener == '{' || !is_gap(&all[open + 1]) || count_of(inside, ",") > 0;
}

/* Returns how many brackets are left with no partner. */
static unsigned pair_brackets(SetToken *all, TokenRange whole) {
    unsigned open[DEEPEST], depth = 0, single = 0;
    for (unsigned i = whole.from; i < whole.to; i++) {
        all[i].partner = 0;
        single += is_one_of(&all[i], "{}[]");
        if (depth && is_one_of(&all[i], ")]}>") && closes(all, open[depth - 1], i)) {
            all[open[--depth]].partner = i;
            single -= is_one_of(&all[i], "}]") + is_one_of(&all[open[depth]], "{[");
        } else if (depth < DEEPEST && is_one_of(&all[i], "({[<") && opens(whole, i)) {
            open[depth++] = i;
        }
    }
    return single;
}

/* Without the braces around the whole set. "{a}, {b}" has none. */
static TokenRange unwrapped(SetToken *all, unsigned count) {
    TokenRange whole = trimmed(all, 0, count);
    unsigned single = pair_brackets(all, whole), last = whole.to - 1;
    if (whole.to < whole.from + 2)
        return whole;
    bool braced = is_one_of(&all[whole.from], "{") && is_one_of(&all[last], "}");
    bool listed = is_one_of(&all[whole.from], "[") && is_one_of(&all[last], "]");
    if (all[whole.from].partner == last ? !braced && !listed : !braced || !single)
        return whole;
    TokenRange inside = trimmed(all, whole.from + 1, last);
    pair_brackets(all, inside);
    return inside;
}

/* ---- Members -------------------------------------------------------------------------------- */

/* Whether spaces separate the members, as in "a b c" or "$ ) ,", and not in "A -> B" or "a , b". */
static bool is_spaced(TokenRange set) {
    unsigned words = 1, commas = 0, commas_word = 0;
    for (unsigned i = set.from; i < set.to; i = past(set.all, i)) {
        const SetToken *token = &set.all[i];
        bool first = i == set.from, last = i + 1 == set.to;
        if (is_one_of(token, "\n") || (!first && is_one_of(token, ">") && *token[-1].text == '-'))
            return false;
        words += is_gap(token);
        if (!is_one_of(token, ","))
            continue;
        if (commas++ || !(first || is_gap(token - 1)) || !(last || is_gap(token + 1)))
            return false;
        commas_word = words;
    }
    return !(words == 3 && commas_word == 2);
}

static void add_members(GString *canonical, TokenRange list, bool is_set, bool by_gaps);

static void add_token(GString *canonical, const SetToken *all, unsigned place, bool by_gaps) {
    const char *text = all[place].text;
    unsigned partner = all[place].partner;
    bool quoted = strchr("'\"`", *text) && text[1];
    g_autofree char *bare = g_strndup(text + quoted, strlen(text) - 2UL * quoted);
    if (partner) {
        g_string_append(canonical, text);
        add_members(canonical, trimmed(all, place + 1, partner), *text == '{', by_gaps);
        g_string_append(canonical, all[partner].text);
    } else if (!*bare || g_strv_contains(epsilons, bare)) {
        g_string_append(canonical, "ε");
    } else {
        g_string_append(canonical, g_str_equal(bare, "∅") ? "{}" : bare);
    }
}

/* A gap counts only between two words. */
static char *spell_member(TokenRange member, bool by_gaps) {
    g_autoptr(GString) canonical = g_string_new(NULL);
    for (unsigned i = member.from; i < member.to; i = past(member.all, i))
        add_token(canonical, member.all, i, by_gaps);
    g_autofree char *squeezed = text_squeeze(canonical->str);
    return regex_substitute("(?<!" WORD ") | (?!" WORD ")", squeezed, "");
}

static int compare_members(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A comma that stands where a member should is one. */
static void add_members(GString *canonical, TokenRange list, bool is_set, bool by_gaps) {
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(g_free);
    bool spaced = is_set && by_gaps && is_spaced(list);
    for (TokenRange rest = list; rest.from < rest.to;) {
        unsigned end = past(list.all, rest.from);
        while (end < list.to &&
               !(spaced ? is_gap(&list.all[end]) : is_one_of(&list.all[end], ",\n")))
            end = past(list.all, end);
        g_ptr_array_add(members, spell_member(trimmed(list.all, rest.from, end), by_gaps));
        rest = trimmed(list.all, MIN(end + 1, list.to), list.to);
    }
    if (is_set)
        g_ptr_array_sort(members, compare_members);
    for (unsigned i = 0; i < members->len; i++)
        if (!is_set || i == 0 || !g_str_equal(members->pdata[i], members->pdata[i - 1]))
            g_string_append(g_string_append(canonical, !i       ? ""
                                                       : is_set ? BETWEEN
                                                                : ","),
                            members->pdata[i]);
}

/* ---- Sets ----------------------------------------------------------------------------------- */

/* An option is prose, so a set in it may be written as code or as TeX. */
static char *without_markup(const char *text) {
    static const char *const changes[][2] = {
        {"^\\s*(?:`([^`]+)`|\\$(\\\\.+)\\$)\\s*$", "$1$2"},
        {"\\\\(?:var)?epsilon\\b", "ε"},
        {"\\\\(?:emptyset|varnothing)\\b", "∅"},
        {"\\\\([{}$])", "$1"},
        {"→", "->"},
        {"⟨", "<"},
        {"⟩", ">"},
    };
    char *plain = g_strdup(text);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *before = plain;
        plain = regex_substitute(changes[i][0], before, changes[i][1]);
    }
    return g_strstrip(plain);
}

static char *spell_set(const char *written, bool by_gaps) {
    g_autofree char *text = without_markup(written), *lower = g_ascii_strdown(text, -1);
    if (g_strv_contains(empty_sets, text) || g_strv_contains(empty_words, lower))
        return g_strdup("");
    g_autoptr(GArray) spans = regex_spans(token_pattern, text);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1024);
    g_autofree SetToken *all = g_new0(SetToken, spans->len + 1);
    for (unsigned i = 0; i < spans->len; i++) {
        RegexSpan span = g_array_index(spans, RegexSpan, i);
        all[i].text =
            g_string_chunk_insert_len(texts, text + span.start, (gssize)(span.end - span.start));
    }
    GString *canonical = g_string_new(NULL);
    add_members(canonical, unwrapped(all, spans->len), true, by_gaps);
    return g_string_free(canonical, false);
}

/* "a + b" is three members, unless the answer is the one member a+b. */
bool sets_equal(const char *answer, const char *written) {
    g_autofree char *key = spell_set(answer, true), *parted = spell_set(written, true);
    if (g_str_equal(key, parted))
        return true;
    g_autofree char *joined = regex_occurs(WORD, written) ? spell_set(written, false) : NULL;
    return g_strcmp0(key, joined) == 0;
}
