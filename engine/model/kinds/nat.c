/* A number, which is right within any of the key's ranges, or where it is right as text. */
#include "engine/base/decimal.h"
#include "engine/model/kinds.h"

static bool is_in_range(const Item *item, const char *number) {
    for (unsigned i = 0; i < item->ranges->len; i++) {
        const Range *range = item->ranges->pdata[i];
        if (decimal_compare(range->low, number) <= 0 && decimal_compare(number, range->high) <= 0)
            return true;
    }
    return false;
}

static Grade grade(const Item *item, const char *response) {
    g_autofree char *number = response_plain(response);
    bool readable = decimal_is_valid(number);
    if (readable && is_in_range(item, number))
        return GRADE_RIGHT;
    Grade as_text = kind_typed.grade(item, response);
    return as_text == GRADE_WRONG && !readable ? GRADE_UNREADABLE : as_text;
}

static char *key(const Item *item) {
    if (item->ranges->len && item_grade(item, item->answer) != GRADE_RIGHT)
        return g_strdup(((const Range *)item->ranges->pdata[0])->low);
    return kind_typed.key(item);
}

static const char *missing_key(const Item *item) {
    return item->ranges->len ? NULL : "ranges";
}

const KindRules kind_nat = {
    .is_number = true,
    .gate_penalty = {0, 1},
    .grade = grade,
    .key = key,
    .missing_key = missing_key,
    .instruction = "Type a number",
    .adjective = "numeric",
    .paper_instruction = "give a number",
    .paper_adjective = "numeric",
    .page_instruction = "Your number",
};
