/* Compares what authors wrote with what runs gave. Answers are compared as they are shown: in
 * printable form, and less one final newline. */
#include "engine/judge/answers.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/model/kinds.h"

enum { BRIEF_CHARACTERS = 60 };

char *answer_from_text(const char *written) {
    return text_printable(written, strlen(written) - g_str_has_suffix(written, "\n"));
}

bool answer_is_listed(const Question *question) {
    return question->program ? question->program->snippet.ask != ASK_OUTPUT
                             : question->statements->len > 0;
}

static Matching matching_for(const Question *question, bool any_layout) {
    return (Matching){question->compare, answer_is_listed(question), any_layout,
                      question->key != NULL};
}

bool answers_agree(const Question *question, const char *a, const char *b) {
    return answer_is_listed(question) && !rule_is_for_collections(question->compare)
               ? lists_equal(a, b)
               : answers_equal_by(question->compare, a, b);
}

bool answer_is(const Question *question, const char *answer, const char *written) {
    g_autofree char *shown = answer_from_text(written);
    return answer_closeness(answer, shown, matching_for(question, true)) > 0;
}

unsigned answer_fit(const Question *question, const char *answer, const char *choice) {
    g_autofree char *shown = answer_from_text(choice);
    return answer_closeness(answer, shown, matching_for(question, false));
}

/* Unless white space counts, a trailing space must not turn a claim false or pass the key to
 * "none of these", so a pattern is also tried on the squeezed answer. */
RegexMatch answer_matches(const Question *question, const char *answer, const char *pattern) {
    RegexMatch match = regex_match_whole(pattern, answer, strlen(answer));
    if (match != REGEX_NO || question->compare == COMPARE_EXACT)
        return match;
    g_autofree char *squeezed = text_squeeze(answer);
    return regex_match_whole(pattern, squeezed, strlen(squeezed));
}

char *answer_abridge(const char *answer) {
    bool cut = g_utf8_strlen(answer, -1) > BRIEF_CHARACTERS;
    const char *end = cut ? g_utf8_offset_to_pointer(answer, BRIEF_CHARACTERS) : NULL;
    GString *brief = g_string_new_len(answer, cut ? end - answer : -1);
    g_string_replace(brief, "\n", "\\n", 0);
    return g_string_free(g_string_append(brief, cut ? "…" : ""), false);
}

char *answer_quote(const char *answer) {
    g_autofree char *brief = answer_abridge(answer);
    return *brief ? g_strdup_printf("`%s`", brief) : g_strdup("nothing");
}

char *answer_as_number(const char *answer) {
    g_autofree char *number = response_plain(answer);
    return decimal_is_valid(number) ? g_steal_pointer(&number) : NULL;
}

bool answer_is_between(const char *answer, const char *low, const char *high) {
    g_autofree char *number = answer_as_number(answer);
    return number && decimal_compare(low, number) <= 0 && decimal_compare(number, high) <= 0;
}

static char *bare(const char *text) {
    GString *letters = g_string_new(NULL);
    for (; *text; text++)
        if (!strchr(" \t\n`'\",", *text))
            g_string_append_c(letters, g_ascii_tolower(*text));
    return g_string_free(letters, false);
}

static bool look_alike(const char *answer, const char *written) {
    g_autofree char *one = bare(answer);
    g_autofree char *other = bare(written);
    return g_str_equal(one, other) ||
           (decimal_is_valid(other) && answer_is_between(one, other, other));
}

bool answer_resembles(const char *answer, const char *written) {
    /* "It prints 5." and "5 bytes" are 5. */
    g_autofree char *figures =
        regex_substitute(REGEX_UNICODE "\\b[A-Za-z]{2,}\\b[.:]?|\\.$", written, "");
    return look_alike(answer, written) || (*answer && look_alike(answer, figures));
}

bool answer_range(const Question *question, const char *answer, Range *range) {
    g_autofree char *number = answer_as_number(answer);
    const char *tolerance = question->tolerance ? question->tolerance : "0";
    if (number)
        *range = (Range){decimal_subtract(number, tolerance), decimal_add(number, tolerance)};
    return number;
}

char *written_key_describe(const WrittenKey *key) {
    g_autofree char *words =
        key->texts ? g_strjoinv("; ", key->texts) : g_strdup_printf("%s to %s", key->from, key->to);
    return answer_from_text(words);
}
