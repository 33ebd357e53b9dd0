/* Any number of choices, of which only the exact set is right. */
#include "engine/model/kinds.h"

static Grade grade(const Item *item, const char *response) {
    guint32 chosen;
    if (!item_read_letters(item, response, &chosen))
        return GRADE_UNREADABLE;
    return chosen == choices_right(item) ? GRADE_RIGHT : GRADE_WRONG;
}

static char *key(const Item *item) {
    guint32 right = choices_right(item);
    return right ? item_write_letters(right) : g_strdup(NO_CHOICE);
}

const KindRules kind_msq = {
    .has_choices = true,
    .takes_several = true,
    .gate_penalty = {0, 1},
    .grade = grade,
    .key = key,
    .missing_key = choices_missing_key,
    .instruction = "Choose all that apply",
    .adjective = "multiple-select",
    .paper_instruction = "choose all that apply, or write “none”",
    .paper_adjective = "multiple-select",
    .page_instruction = "Choose all that are right",
};
