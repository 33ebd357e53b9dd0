/* Brings an old question under runkey's rules, where an answer is either right or wrong. */
#include "engine/exchange/in/old.h"

#include "engine/base/decimal.h"
#include "engine/base/pattern.h"
#include "engine/base/text.h"
#include "engine/exchange/in/regex.h"
#include "engine/markup/markdown.h"
#include "engine/model/cells.h"

#include <string.h>

static const char wildcard[] = "(?<!\\\\)\\*";

static bool is_catch_all(const OldQuestion *old, const OldAnswer *answer) {
    return (old->has_wildcards || old->kind == KIND_NUMERIC) && g_str_equal(answer->plain, "*");
}

static unsigned weigh(OldQuestion *old) {
    unsigned right = 0;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        answer->right = answer->weight > (old->kind == KIND_MULTIPLE ? 0 : 99.9);
        right += answer->right;
        if (!answer->plain || (old_has_choices(old) && !answer->markdown))
            old_refuse(old, NOTE_FAULTY, "answer %u is empty", i + 1);
        else if (answer->right && is_catch_all(old, answer))
            old_refuse(old, NOTE_LEFT_OUT, "any answer at all is right");
        else if (answer->weight > 0 && !answer->right)
            old_change(old, "an answer that earned part of the marks is now wrong");
        else if (answer->weight < 0 && old->kind != KIND_MULTIPLE)
            old_change(old, "its negative marks are left out: a blueprint's `marking` sets those");
    }
    return right;
}

/* runkey letters the choices itself. */
static void drop_labels(OldQuestion *old) {
    static const char label[] = "^\\\\?[([]?([A-Za-z])\\\\?(?:[]).:] ++|\\))(?=\\S)";
    for (unsigned i = 0; i < old->answers->len; i++) {
        g_auto(GStrv) found = regex_groups(label, old_answer(old, i)->plain);
        if (!found || g_ascii_toupper(*found[1]) != (char)('A' + i))
            return;
    }
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        g_autofree char *plain = answer->plain, *markdown = answer->markdown;
        answer->plain = regex_replace(label, plain, "");
        answer->markdown = regex_replace(label, markdown, "");
    }
}

static void settle_choices(OldQuestion *old, unsigned right) {
    drop_labels(old);
    if (old->answers->len < 2)
        old_refuse(old, NOTE_FAULTY, "it has only one choice");
    else if (old->answers->len > MOST_CHOICES)
        old_refuse(old, NOTE_LEFT_OUT, "it has more than %d choices", MOST_CHOICES);
    else if (old->kind == KIND_SINGLE && right > 1)
        old_refuse(old, NOTE_LEFT_OUT, "it takes one choice, but more than one is right");
    else if (right > 1 && !old->all_or_nothing)
        old_change(old, "some of its right choices earned part of the marks, and now earn none");
    for (unsigned i = 0; i < old->answers->len; i++)
        for (unsigned j = 0; j < i; j++)
            if (g_str_equal(old_answer(old, i)->markdown, old_answer(old, j)->markdown) &&
                (old_answer(old, i)->right || old_answer(old, j)->right))
                old_refuse(old, NOTE_FAULTY, "its right choice is there twice");
}

/* Only a choice has a `why`. */
static void move_feedback(OldQuestion *old) {
    for (unsigned i = 0; i < old->answers->len; i++) {
        const OldAnswer *answer = old_answer(old, i);
        g_autoptr(GString) label = g_string_new("If you answered ");
        if (is_catch_all(old, answer))
            g_string_append(label, "anything else");
        else
            markdown_add_code(label, answer->plain);
        old_extend(&old->explanation, g_string_append_c(label, ':')->str, answer->feedback);
    }
}

/* Takes the number. */
static char *plain_number(char *number) {
    g_autofree char *given = number;
    return cell_number(given);
}

static void settle_numbers(OldQuestion *old) {
    const char *tolerance = NULL;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        if (!answer->right)
            continue;
        answer->plain = plain_number(answer->plain);
        answer->tolerance = answer->tolerance ? plain_number(answer->tolerance) : g_strdup("0");
        const char *bad = decimal_is_valid(answer->plain) ? answer->tolerance : answer->plain;
        if (!decimal_is_valid(bad)) {
            old_refuse(old, NOTE_FAULTY, "`%.60s` is not a number: write it as 1500 or 0.25", bad);
            return;
        }
        if (tolerance && decimal_compare(tolerance, answer->tolerance) != 0)
            old_refuse(old, NOTE_LEFT_OUT, "its right answers have different tolerances");
        tolerance = answer->tolerance;
    }
}

/* Takes the bound. */
static void move_bound(char **bound, char *to) {
    g_free(*bound);
    *bound = to;
}

/* Moodle takes the first answer that matches, so a wrong number cuts short the range of a right one
 * that comes after it. */
static void cut_range(OldQuestion *old, const OldAnswer *key, const OldAnswer *wrong) {
    static const char step[] = "0.000001";
    g_autofree char *number = cell_number(wrong->plain);
    g_autofree char *margin = cell_number(wrong->tolerance ? wrong->tolerance : "0");
    if (!decimal_is_valid(number) || !decimal_is_valid(margin))
        return;
    g_autofree char *from = decimal_subtract(number, margin), *to = decimal_add(number, margin);
    g_autofree char *low =
        old->low ? g_strdup(old->low) : decimal_subtract(key->plain, key->tolerance);
    g_autofree char *high =
        old->high ? g_strdup(old->high) : decimal_add(key->plain, key->tolerance);
    if (decimal_compare(to, low) < 0 || decimal_compare(from, high) > 0)
        return;
    bool is_below = decimal_compare(to, key->plain) < 0;
    if (!is_below && decimal_compare(from, key->plain) <= 0)
        old_refuse(old, NOTE_FAULTY, "its key is marked wrong by an answer that comes before it");
    move_bound(&old->low, is_below ? decimal_add(to, step) : g_steal_pointer(&low));
    move_bound(&old->high, is_below ? g_steal_pointer(&high) : decimal_subtract(from, step));
    old_change(old, "its range now stops short of %s, which is a wrong answer", number);
}

static void cut_ranges(OldQuestion *old, unsigned right) {
    for (unsigned i = 0; i < old->answers->len && !old->refusal; i++)
        for (unsigned j = 0; j < i && old_answer(old, i)->right; j++)
            if (!old_answer(old, j)->right)
                cut_range(old, old_answer(old, i), old_answer(old, j));
    if (old->low && right > 1)
        old_refuse(old, NOTE_LEFT_OUT, "a wrong answer overlaps one of its several right ones");
}

/* Adds the answer's pattern, and leaves it as a text that the pattern takes. */
static void add_pattern(GString *pattern, OldAnswer *answer) {
    g_auto(GStrv) pieces = g_regex_split(regex(wildcard), answer->plain, 0);
    GString *example = g_string_new(NULL);
    for (GStrv piece = pieces; piece && *piece; piece++) {
        g_autofree char *literal = regex_replace("\\\\\\*", *piece, "*");
        g_autofree char *escaped = g_regex_escape_string(literal, -1);
        g_string_append_printf(pattern, "%s%s", piece > pieces ? ".*" : "", escaped);
        g_string_append(example, literal);
    }
    g_free(answer->plain);
    answer->plain = g_strstrip(g_string_free(example, false));
}

static bool key_is_accepted(const OldQuestion *old, const OldAnswer *key) {
    return pattern_match(old->accept, key->plain, strlen(key->plain)) == MATCH_YES;
}

/* Moodle takes the first answer that matches, so each wrong one rules out those after it. */
static void settle_patterns(OldQuestion *old) {
    g_autoptr(GString) pattern = g_string_new(NULL), wrong = g_string_new(NULL);
    bool wild = false, cased = false;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        if (!answer->right) {
            add_pattern(g_string_append(wrong, wrong->len ? "|" : ""), answer);
            continue;
        }
        wild |= regex_finds(wildcard, answer->plain);
        cased |= old->ignores_case && regex_finds("[A-Za-z\\x80-\\xff]", answer->plain);
        g_string_append(pattern, pattern->len ? "|" : "");
        if (wrong->len)
            g_string_append_printf(pattern, "(?!(?:%s)$)", wrong->str);
        add_pattern(pattern, answer);
    }
    old->accept = g_strconcat(cased ? "(?i)" : "", pattern->str, NULL);
    for (unsigned i = 0; i < old->answers->len && wrong->len; i++)
        if (old_answer(old, i)->right && !key_is_accepted(old, old_answer(old, i)))
            old_refuse(old, NOTE_FAULTY,
                       "its key is marked wrong by an answer that comes before it");
    if (!wild && !cased)
        g_clear_pointer(&old->accept, g_free);
}

/* Moodle writes seven places, which is more than a mark can have. */
static void settle_marks(OldQuestion *old) {
    if (!old->marks)
        return;
    Fraction marks;
    g_autofree char *given = plain_number(g_steal_pointer(&old->marks));
    g_autofree char *brief = regex_replace("(?<=\\.\\d{4})\\d++$", given, "");
    if (!fraction_parse(brief, &marks) || marks.numerator < 0)
        old_change(old, "its marks are given as `%.60s`, which is no number, so it is worth 1",
                   given);
    else if (marks.numerator != marks.denominator)
        old->marks = decimal_is_valid(brief) ? decimal_add(brief, "0") : g_steal_pointer(&brief);
}

static void settle_difficulty(OldQuestion *old) {
    if (!old->difficulty || text_index(difficulty_names, old->difficulty) >= 0)
        return;
    old_change(old, "its difficulty `%.60s` is not easy, medium or hard, so it is left out",
               old->difficulty);
    g_clear_pointer(&old->difficulty, g_free);
}

void old_settle(OldQuestion *old) {
    settle_marks(old);
    settle_difficulty(old);
    if (!old->prompt)
        old_refuse(old, NOTE_FAULTY, "it has no text");
    unsigned right = old->refusal ? 0 : weigh(old);
    if (right == 0)
        old_refuse(old, NOTE_FAULTY, "no answer is marked as right");
    if (old->refusal)
        return;
    if (old_has_choices(old)) {
        settle_choices(old, right);
        return;
    }
    move_feedback(old);
    if (old->kind == KIND_NUMERIC) {
        settle_numbers(old);
        cut_ranges(old, right);
    } else if (old->has_wildcards) {
        settle_patterns(old);
    }
}
