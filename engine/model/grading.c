/* Grading a response against an item's key. What cannot be read for certain is never guessed. */
#include "engine/base/decimal.h"
#include "engine/base/pattern.h"
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/model/item.h"

#include <string.h>

/* ---- Typed answers -------------------------------------------------------------------------- */

static char *plain_words(const char *response) {
    g_autofree char *plain = typography_undo(response, "");
    return text_squeeze(plain);
}

bool item_answers_equal(const Item *item, const char *answer, const char *typed) {
    Matching how = {.exact = item->exact,
                    .listed = item->listed,
                    .any_layout = true,
                    .cited = item->basis == BASIS_CITED};
    return answer_closeness(answer, typed, how) > 0;
}

static bool is_accepted(const Item *item, const char *response) {
    for (GStrv text = item->accepted; text && *text; text++)
        if (item_answers_equal(item, *text, response))
            return true;
    return false;
}

static Grade grade_by_pattern(const char *pattern, const char *response, bool exact) {
    static const Grade grades[] = {
        [MATCH_NO] = GRADE_WRONG, [MATCH_YES] = GRADE_RIGHT, [MATCH_UNDECIDED] = GRADE_UNDECIDED};
    g_autofree char *text = answer_comparable(response, exact);
    return grades[pattern_match(pattern, text, strlen(text))];
}

/* A pattern may spell out its line breaks, so it sees the response both as typed and squeezed. */
static Grade grade_by_accept(const Item *item, const char *response) {
    Grade as_typed = grade_by_pattern(item->accept, response, true);
    if (item->exact || as_typed == GRADE_RIGHT)
        return as_typed;
    Grade squeezed = grade_by_pattern(item->accept, response, false);
    return squeezed == GRADE_WRONG ? as_typed : squeezed;
}

static Grade grade_typed(const Item *item, const char *response) {
    g_autofree char *plain = typography_undo(response, "");
    bool says_none = lists_equal(plain, NO_OUTPUT) || lists_equal(plain, "no output");
    if (is_accepted(item, response) || (says_none && is_accepted(item, "")))
        return GRADE_RIGHT;
    Grade grade = item->accept ? grade_by_accept(item, response) : GRADE_WRONG;
    bool again = item->accept && grade == GRADE_WRONG && !g_str_equal(plain, response);
    return again ? grade_by_accept(item, plain) : grade;
}

/* ---- Numbers -------------------------------------------------------------------------------- */

static bool is_in_range(const Item *item, const char *number) {
    for (unsigned i = 0; i < item->ranges->len; i++) {
        const Range *range = item->ranges->pdata[i];
        if (decimal_compare(range->low, number) <= 0 && decimal_compare(number, range->high) <= 0)
            return true;
    }
    return false;
}

static Grade grade_numeric(const Item *item, const char *response) {
    g_autofree char *number = plain_words(response);
    bool readable = decimal_is_valid(number);
    if (readable && is_in_range(item, number))
        return GRADE_RIGHT;
    Grade as_text = grade_typed(item, response);
    return as_text == GRADE_WRONG && !readable ? GRADE_UNREADABLE : as_text;
}

/* ---- Choices -------------------------------------------------------------------------------- */

/* A letter given twice is refused, since "add" is more likely a word than A, D and D. */
static bool add_letters(const char *word, unsigned choices, guint32 *chosen) {
    for (; *word; word++) {
        unsigned index = g_ascii_toupper(*word) - 'A';
        if (index >= MIN(choices, MOST_CHOICES) || *chosen & 1U << index)
            return false;
        *chosen |= 1U << index;
    }
    return true;
}

bool item_read_letters(const Item *item, const char *response, guint32 *chosen) {
    g_autofree char *text = plain_words(response);
    *chosen = 0;
    if (!*text || (item->kind == KIND_MULTIPLE && g_ascii_strcasecmp(text, NO_CHOICE) == 0))
        return true;
    g_auto(GStrv) words = g_strsplit_set(text, " ,;.()&+", -1);
    guint32 letters = 0;
    for (unsigned i = 0; words[i]; i++) {
        bool joins = letters && words[i + 1] && g_ascii_strcasecmp(words[i], "and") == 0;
        if (!joins && !add_letters(words[i], item->choices->len, &letters))
            return false;
    }
    bool several = letters & (letters - 1);
    if (!letters || (several && item->kind != KIND_MULTIPLE))
        return false;
    *chosen = letters;
    return true;
}

int item_find_choice(const Item *item, const char *written) {
    int by_text = -1, by_value = -1;
    unsigned best = 0;
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        unsigned closeness = answer_closeness(choice->text, written,
                                              (Matching){.exact = item->exact,
                                                         .listed = item->listed && choice->literal,
                                                         .cited = !choice->literal});
        by_text = closeness > best ? (int)i : by_text;
        best = MAX(best, closeness);
        if (choice->value && item_answers_equal(item, choice->value, written))
            by_value = (int)i;
    }
    return best ? by_text : by_value;
}

char *item_write_letters(guint32 chosen) {
    GString *letters = g_string_new(NULL);
    for (int i = 0; i < MOST_CHOICES; i++)
        if (chosen & 1U << i)
            g_string_append_printf(letters, "%s%c", letters->len ? ";" : "", 'A' + i);
    return g_string_free(letters, false);
}

static guint32 right_choices(const Item *item) {
    guint32 right = 0;
    for (unsigned i = 0; i < MIN(item->choices->len, MOST_CHOICES); i++) {
        const Choice *choice = item->choices->pdata[i];
        right |= (guint32)choice->right << i;
    }
    return right;
}

/* After a regrade, a single choice can have more than one right answer. */
static Grade grade_choices(const Item *item, const char *response) {
    guint32 chosen, right = right_choices(item);
    if (!item_read_letters(item, response, &chosen))
        return GRADE_UNREADABLE;
    if (item->kind == KIND_SINGLE)
        return chosen & right ? GRADE_RIGHT : GRADE_WRONG;
    return chosen == right ? GRADE_RIGHT : GRADE_WRONG;
}

/* ---- Any kind ------------------------------------------------------------------------------- */

Grade item_grade(const Item *item, const char *response) {
    static Grade (*const graders[KIND_COUNT])(const Item *, const char *) = {
        [KIND_TYPED] = grade_typed,
        [KIND_NUMERIC] = grade_numeric,
        [KIND_SINGLE] = grade_choices,
        [KIND_MULTIPLE] = grade_choices,
    };
    if (!response)
        return GRADE_BLANK;
    /* A program may print nothing, or only spaces, and then that is its answer. */
    if (answers_equal(response, "", false))
        return item->kind == KIND_TYPED && is_accepted(item, response) ? GRADE_RIGHT : GRADE_BLANK;
    return graders[item->kind](item, response);
}

char *item_key(const Item *item) {
    guint32 right = right_choices(item);
    if (item->kind == KIND_SINGLE)
        return item_write_letters(right & -right);
    if (item->kind == KIND_MULTIPLE)
        return right ? item_write_letters(right) : g_strdup(NO_CHOICE);
    if (item->answer && answers_equal(item->answer, "", item->exact))
        return g_strdup(NO_OUTPUT);
    if (item_grade(item, item->answer) == GRADE_RIGHT)
        return g_strdup(item->answer);
    if (item->kind == KIND_NUMERIC && item->ranges->len)
        return g_strdup(((const Range *)item->ranges->pdata[0])->low);
    return g_strdup(item->accepted && item->accepted[0] ? item->accepted[0] : item->answer);
}
