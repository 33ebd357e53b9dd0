/* One choice among several. After a regrade, more than one may be right. */
#include "engine/model/kinds.h"

static Grade grade(const Item *item, const char *response) {
    guint32 chosen;
    if (!item_read_letters(item, response, &chosen))
        return GRADE_UNREADABLE;
    return chosen & choices_right(item) ? GRADE_RIGHT : GRADE_WRONG;
}

static char *first_right(const Item *item) {
    guint32 right = choices_right(item);
    return item_write_letters(right & -right);
}

const KindRules kind_mcq = {
    .has_choices = true,
    .gate_penalty = {1, 3},
    .grade = grade,
    .key = first_right,
    .missing_key = choices_missing_key,
    .instruction = "Choose one",
    .adjective = "single-choice",
    .paper_instruction = "choose one",
    .paper_adjective = "single-choice",
    .page_instruction = "Choose one",
};
