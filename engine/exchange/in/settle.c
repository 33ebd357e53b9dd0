/* Brings an old question under runkey's rules, where an answer is either right or wrong. */
#include "engine/exchange/in/old.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/markup/markdown.h"
#include "engine/model/cells.h"

static const char wildcard[] = "(?<!\\\\)\\*";

static bool is_catch_all(const OldQuestion *old, const OldAnswer *answer) {
    return (old->has_wildcards || kind_rules(old->kind)->is_number) &&
           g_str_equal(answer->plain, "*");
}

static unsigned weigh(OldQuestion *old) {
    unsigned right = 0;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        answer->right = answer->weight > (kind_rules(old->kind)->takes_several ? 0 : 99.9);
        right += answer->right;
        if (!answer->plain || (kind_rules(old->kind)->has_choices && !answer->markdown))
            old_note(old, NOTE_FAULTY, "answer %u is empty", i + 1);
        else if (answer->right && is_catch_all(old, answer))
            old_note(old, NOTE_LEFT_OUT, "any answer at all is right");
        else if (answer->weight > 0 && !answer->right)
            old_note(old, NOTE_CHANGED, "an answer that earned part of the marks is now wrong");
        else if (answer->weight < 0 && !kind_rules(old->kind)->takes_several)
            old_note(old, NOTE_CHANGED,
                     "its negative marks are left out: a blueprint's `marking` sets those");
    }
    return right;
}

/* runkey letters the choices itself. */
static void drop_labels(OldQuestion *old) {
    static const char label[] = "^\\\\?[([]?([A-Za-z])\\\\?(?:[]).:] ++|\\))(?=\\S)";
    for (unsigned i = 0; i < old->answers->len; i++) {
        g_auto(GStrv) found = regex_find(label, old_answer(old, i)->plain);
        if (!found || g_ascii_toupper(*found[1]) != (char)('A' + i))
            return;
    }
    for (unsigned i = 0; i < old->answers->len; i++) {
        substitute(&old_answer(old, i)->plain, label, "");
        substitute(&old_answer(old, i)->markdown, label, "");
    }
}

static void settle_choices(OldQuestion *old, unsigned right) {
    if (!old->carried)
        drop_labels(old);
    if (old->answers->len < 2)
        old_note(old, NOTE_FAULTY, "it has only one choice");
    else if (old->answers->len > MOST_CHOICES)
        old_note(old, NOTE_LEFT_OUT, "it has more than %d choices", MOST_CHOICES);
    else if (!kind_rules(old->kind)->takes_several && right > 1)
        old_note(old, NOTE_LEFT_OUT, "it takes one choice, but more than one is right");
    else if (right > 1 && !old->all_or_nothing)
        old_note(old, NOTE_CHANGED,
                 "some of its right choices earned part of the marks, and now earn none");
    for (unsigned i = 0; i < old->answers->len; i++)
        for (unsigned j = 0; j < i; j++)
            if (g_str_equal(old_answer(old, i)->markdown, old_answer(old, j)->markdown) &&
                (old_answer(old, i)->right || old_answer(old, j)->right))
                old_note(old, NOTE_FAULTY, "its right choice is there twice");
}

/* Only a choice has a `why`. */
static void move_feedback(OldQuestion *old) {
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        g_autoptr(GString) label = g_string_new("If you answered ");
        if (is_catch_all(old, answer))
            g_string_append(label, "anything else");
        else
            markdown_add_code(label, answer->plain);
        g_string_append_c(label, ':');
        old_extend(old, "explanation", label->str, g_steal_pointer(&answer->feedback));
    }
}

/* Moodle takes the first answer that matches, so a wrong number cuts short the range of a right one
 * that comes after it. */
static void cut_range(OldQuestion *old, const OldAnswer *key, const OldAnswer *wrong) {
    static const char step[] = "0.000001";
    if (!decimal_is_valid(wrong->plain) || !decimal_is_valid(wrong->tolerance))
        return;
    g_autofree char *from = decimal_subtract(wrong->plain, wrong->tolerance);
    g_autofree char *to = decimal_add(wrong->plain, wrong->tolerance);
    g_autofree char *low =
        old->low ? g_strdup(old->low) : decimal_subtract(key->plain, key->tolerance);
    g_autofree char *high =
        old->high ? g_strdup(old->high) : decimal_add(key->plain, key->tolerance);
    if (decimal_compare(to, low) < 0 || decimal_compare(from, high) > 0)
        return;
    bool is_below = decimal_compare(to, key->plain) < 0;
    if (!is_below && decimal_compare(from, key->plain) <= 0)
        old_note(old, NOTE_FAULTY, "its key is marked wrong by an answer that comes before it");
    text_set(&old->low, is_below ? decimal_add(to, step) : g_steal_pointer(&low));
    text_set(&old->high, is_below ? g_steal_pointer(&high) : decimal_subtract(from, step));
    old_note(old, NOTE_CHANGED, "its range now stops short of %s, which is a wrong answer",
             wrong->plain);
}

static void settle_numbers(OldQuestion *old, unsigned right) {
    for (unsigned i = 0; i < old->answers->len && !old->refused; i++) {
        OldAnswer *answer = old_answer(old, i);
        text_set(&answer->plain, cell_number(answer->plain));
        text_set(&answer->tolerance, cell_number(answer->tolerance ? answer->tolerance : "0"));
        const char *bad = decimal_is_valid(answer->plain) ? answer->tolerance : answer->plain;
        if (answer->right && !decimal_is_valid(bad))
            old_note(old, NOTE_FAULTY, "`%.60s` is not a number: write it as 1500 or 0.25", bad);
        else if (answer->right && decimal_compare(old_key(old)->tolerance, answer->tolerance) != 0)
            old_note(old, NOTE_LEFT_OUT, "its right answers have different tolerances");
        for (unsigned j = 0; j < i && answer->right && !old->refused; j++)
            if (!old_answer(old, j)->right)
                cut_range(old, answer, old_answer(old, j));
    }
    if (old->low && right > 1)
        old_note(old, NOTE_LEFT_OUT, "a wrong answer overlaps one of its several right ones");
    if (!old->refused && !old->low && decimal_compare(old_key(old)->tolerance, "0") != 0)
        old_set(old, "tolerance", old_label(old_key(old)->tolerance));
}

/* Adds the answer's pattern, and leaves it as a text that the pattern takes. */
static void add_pattern(GString *pattern, OldAnswer *answer) {
    g_auto(GStrv) pieces = regex_split(wildcard, answer->plain);
    for (GStrv piece = pieces; *piece; piece++) {
        g_autofree char *escaped = regex_escape(substitute(piece, "\\\\\\*", "*"));
        g_string_append_printf(pattern, "%s%s", piece > pieces ? ".*" : "", escaped);
    }
    text_set(&answer->plain, g_strstrip(g_strjoinv("", pieces)));
}

/* Moodle takes the first answer that matches, so each wrong one rules out those after it. */
static void settle_patterns(OldQuestion *old) {
    g_autoptr(GString) pattern = g_string_new(NULL), wrong = g_string_new(NULL);
    bool wild = false, cased = false;
    for (unsigned i = 0; i < old->answers->len; i++) {
        OldAnswer *answer = old_answer(old, i);
        GString *list = answer->right ? pattern : wrong;
        wild |= answer->right && regex_occurs(wildcard, answer->plain);
        cased |= answer->right && old->ignores_case &&
                 regex_occurs("[A-Za-z\\x80-\\xff]", answer->plain);
        g_string_append(list, list->len ? "|" : "");
        if (answer->right && wrong->len)
            g_string_append_printf(pattern, "(?!(?:%s)$)", wrong->str);
        add_pattern(list, answer);
    }
    g_string_prepend(pattern, cased ? "(?i)" : "");
    for (unsigned i = 0; i < old->answers->len && wrong->len; i++)
        if (old_answer(old, i)->right && !text_matches(old_answer(old, i)->plain, pattern->str))
            old_note(old, NOTE_FAULTY, "its key is marked wrong by an answer that comes before it");
    old_set(old, "accept", wild || cased ? g_strdup(pattern->str) : NULL);
}

/* Moodle writes seven places, which is more than a mark can have. */
static void settle_marks(OldQuestion *old, const char *written) {
    Fraction marks;
    g_autofree char *given = cell_number(written);
    g_autofree char *brief = regex_substitute("(?<=\\.\\d{4})\\d++$", given, "");
    old_set(old, "marks", NULL);
    if (!fraction_parse(brief, &marks) || marks.numerator < 0)
        old_note(old, NOTE_CHANGED,
                 "its marks are given as `%.60s`, which is not a number, so it is worth 1", given);
    else if (marks.numerator != marks.denominator)
        old_set(old, "marks", decimal_is_valid(brief) ? decimal_add(brief, "0") : g_strdup(brief));
}

static void settle_difficulty(OldQuestion *old, const char *written) {
    g_autofree char *word = g_ascii_strdown(written, -1);
    bool is_known = text_index(difficulty_names, word) >= 0;
    old_set(old, "difficulty", old_label(is_known ? word : NULL));
    if (!is_known)
        old_note(old, NOTE_CHANGED,
                 "its difficulty `%.60s` is not easy, medium or hard, so it is left out", word);
}

/* Moodle has no field for a model answer, so authors put it in the feedback or tell the marker. */
static void settle_model(OldQuestion *old) {
    for (const char *const *field = (const char *[]){"explanation", "rubric", NULL}; *field;
         field++)
        if (!old_get(old, "model") && old_get(old, *field)) {
            old_set(old, "model", g_strdup(old_get(old, *field)));
            old_set(old, *field, NULL);
        }
    if (old_get(old, "model"))
        return;
    old_set(old, "model", g_strdup("(missing: a model answer)"));
    old_note(old, NOTE_UNCONFIRMED, "it has no model answer: write one in `model`");
}

void old_settle(OldQuestion *old) {
    if (old_get(old, "marks"))
        settle_marks(old, old_get(old, "marks"));
    if (old_get(old, "difficulty"))
        settle_difficulty(old, old_get(old, "difficulty"));
    if (!old_get(old, "prompt"))
        old_note(old, NOTE_FAULTY, "it has no text");
    if (kind_rules(old->kind)->is_written)
        settle_model(old);
    if (old->exercise || kind_rules(old->kind)->is_written)
        return;
    unsigned right = old->refused ? 0 : weigh(old);
    if (right == 0)
        old_note(old, NOTE_FAULTY, "no answer is marked as right");
    if (old->refused)
        return;
    if (kind_rules(old->kind)->has_choices)
        settle_choices(old, right);
    else
        move_feedback(old);
    if (kind_rules(old->kind)->is_number)
        settle_numbers(old, right);
    else if (old->has_wildcards)
        settle_patterns(old);
}
