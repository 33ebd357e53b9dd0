/* Finds which of a fixed list of options the answer selects. */
#include "engine/judge/decide.h"

#include "engine/model/kinds.h"

/* Markdown would take a set's stars for emphasis, and join the rows of a table. */
bool choice_is_literal(const Question *question, const char *text) {
    bool marked_up = *text == '`' || g_str_has_prefix(text, "$\\") || strstr(text, "---");
    return question->program || (rule_is_for_collections(question->compare) && !marked_up);
}

Choice *choice_add(Verdict *verdict, const char *text, bool literal) {
    Choice *choice = g_new0(Choice, 1);
    choice->text = g_strdup(text);
    choice->literal = literal;
    g_ptr_array_add(verdict->key->choices, choice);
    return choice;
}

static const char *value_of(const Option *option) {
    if (option->rule == OPTION_OUTCOME)
        return outcome_names[option->outcome];
    return option->rule == OPTION_VALUE || option->rule == OPTION_STATEMENTS ? option->value : NULL;
}

Choice *choice_add_option(Verdict *verdict, const Option *option) {
    bool literal =
        option->rule == OPTION_TEXT && choice_is_literal(verdict->question, option->text);
    g_autofree char *as_answer = answer_from_text(option->text);
    Choice *choice = choice_add(verdict, literal ? as_answer : option->text, literal);
    choice->value = value_of(option) ? answer_from_text(value_of(option)) : NULL;
    choice->why = g_strdup(option->why);
    choice->pinned = option->pinned || option->rule == OPTION_OTHERWISE;
    return choice;
}

static bool choices_are_alike(const Question *question, const Choice *earlier,
                              const Choice *later) {
    if (answer_fit(question, earlier->text, later->text) &&
        (question->distractors->len > 0 || answers_look_alike(earlier->text, later->text)))
        return true;
    return (earlier->value || later->value || answer_is_listed(question)) &&
           answers_agree(question, earlier->value ? earlier->value : earlier->text,
                         later->value ? later->value : later->text);
}

const Choice *choice_find_twin(const Verdict *verdict, const Choice *choice) {
    const GPtrArray *choices = verdict->key->choices;
    for (unsigned i = 0; i < choices->len && choices->pdata[i] != choice; i++)
        if (choices_are_alike(verdict->question, choices->pdata[i], choice))
            return choices->pdata[i];
    return NULL;
}

/* ---- One option ----------------------------------------------------------------------------- */

static RegexMatch match_of(bool selected) {
    return selected ? REGEX_YES : REGEX_NO;
}

/* Options may differ only in layout or typography, and then the closest is the right one. */
static bool text_fits_best(const Question *question, const Option *option, const char *answer) {
    unsigned fit = answer_fit(question, answer, option->text);
    for (unsigned i = 0; fit && i < question->options->len; i++) {
        const Option *rival = question->options->pdata[i];
        if (rival != option && rival->rule == OPTION_TEXT &&
            answer_fit(question, answer, rival->text) > fit)
            return false;
    }
    return fit > 0;
}

static RegexMatch option_fits(const Question *question, const Option *option, const char *answer) {
    switch (option->rule) {
    case OPTION_TEXT:
        return match_of(text_fits_best(question, option, answer));
    case OPTION_VALUE:
    case OPTION_STATEMENTS:
        return match_of(answer_is(question, answer, option->value));
    case OPTION_MATCH:
        return answer_matches(question, answer, option->value);
    default:
        return REGEX_NO;
    }
}

/* A cited key names an option by its text, whatever the option's rule. */
static RegexMatch option_fits_key(const Question *question, const Option *option, const char *key) {
    g_autofree char *answer = answer_from_text(key);
    return text_fits_best(question, option, answer) ? REGEX_YES
                                                    : option_fits(question, option, answer);
}

static RegexMatch option_is_cited(const Question *question, const Option *option) {
    const WrittenKey *key = question->key;
    if (!key->texts)
        return match_of(answer_is_between(
            option->rule == OPTION_VALUE ? option->value : option->text, key->from, key->to));
    RegexMatch match = REGEX_NO;
    for (char **text = key->texts; *text && match == REGEX_NO; text++)
        match = option_fits_key(question, option, *text);
    return match;
}

RegexMatch option_is_selected(const Verdict *verdict, const Option *option) {
    const Trial *trial = verdict->own;
    if (verdict->question->key)
        return option_is_cited(verdict->question, option);
    if (trial && option->rule == OPTION_OUTCOME)
        return match_of(option->outcome == trial->outcome);
    if (trial && !trial->answer)
        return REGEX_NO; /* what an unsound run printed selects nothing */
    return option_fits(verdict->question, option, verdict->answer);
}

/* ---- The list ------------------------------------------------------------------------------- */

bool answer_is_a_value(const Verdict *verdict) {
    g_autofree char *number = answer_as_number(verdict->answer);
    return verdict->question->program ? answer_is_listed(verdict->question)
                                      : verdict->question->key && number;
}

static bool add_options(Verdict *verdict) {
    const GPtrArray *options = verdict->question->options;
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        RegexMatch match = option_is_selected(verdict, option);
        if (match == REGEX_UNDECIDED)
            return verdict_fail_undecided(verdict, option->at);
        Choice *choice = choice_add_option(verdict, option);
        choice->right = match == REGEX_YES;
        if (!choice->right && answer_is_a_value(verdict))
            option_warn_of_near_miss(verdict, option);
        verdict->collisions += choice_find_twin(verdict, choice) != NULL;
    }
    return true;
}

void option_warn_of_near_miss(Verdict *verdict, const Option *option) {
    const char *written = option->rule == OPTION_VALUE ? option->value : option->text;
    if ((option->rule != OPTION_TEXT && option->rule != OPTION_VALUE) ||
        !answer_resembles(verdict->answer, written))
        return;
    g_autofree char *answer = answer_quote(verdict->answer);
    diagnostic_help(
        diagnostics_add(
            verdict->diagnostics, SEVERITY_WARNING, verdict->question->file, option->at,
            "this option counts as wrong, but is only written differently: the answer is %s",
            answer),
        "if it is meant to be right, give it that `value`");
}

/* "None of these" hides a slip in an option, which would otherwise have failed the question. So a
 * cited key must name its option, even that one. */
static void fall_back_on_otherwise(Verdict *verdict) {
    const GPtrArray *options = verdict->question->options;
    if (choices_right(verdict->key) || verdict->question->key)
        return;
    for (unsigned i = 0; i < options->len; i++) {
        Choice *choice = verdict->key->choices->pdata[i];
        choice->right = ((const Option *)options->pdata[i])->rule == OPTION_OTHERWISE;
        if (!answer_is_a_value(verdict))
            option_warn_of_near_miss(verdict, options->pdata[i]);
    }
}

static bool each_key_has_an_option(Verdict *verdict) {
    const Question *question = verdict->question;
    for (char **key = question->key ? question->key->texts : NULL; key && *key; key++) {
        bool found = false;
        for (unsigned i = 0; i < question->options->len; i++)
            found |= option_fits_key(question, question->options->pdata[i], *key) == REGEX_YES;
        if (!found)
            return verdict_fail(verdict, REASON_NO_OPTION, question->key->at,
                                "write the key as the option's own text",
                                "the key `%s` is not among the options", *key);
    }
    return true;
}

static bool has_enough_right(Verdict *verdict) {
    const Question *question = verdict->question;
    const Option *first = question->options->pdata[0];
    guint32 right = choices_right(verdict->key);
    g_autofree char *answer = answer_quote(verdict->answer);
    if (!right)
        return verdict_fail(
            verdict, REASON_NO_OPTION, first->at,
            "add it, with its layout, or mark \"none of these\" with `otherwise: true`",
            "the answer is %s, which is not among the options", answer);
    g_autofree char *letters = item_write_letters(right);
    if (!kind_rules(question->kind)->takes_several && (right & (right - 1)))
        return verdict_fail(verdict, REASON_SEVERAL_OPTIONS, first->at,
                            "make the options differ, or say `type: msq`; if they differ only in "
                            "white space, say `compare: exact`",
                            "the answer is %s, which selects more than one option: %s", answer,
                            letters);
    return true;
}

static void add_statements(Verdict *verdict) {
    const GPtrArray *statements = verdict->question->statements;
    for (unsigned i = 0; i < statements->len; i++) {
        Choice *choice = choice_add(verdict, ((Statement *)statements->pdata[i])->text, false);
        choice->value = g_strdup_printf("%u", i + 1);
        choice->right = g_array_index(verdict->truths, bool, i);
    }
}

bool choices_decide(Verdict *verdict) {
    if (verdict->question->options->len == 0) {
        add_statements(verdict);
        return true;
    }
    if (!add_options(verdict) || !each_key_has_an_option(verdict))
        return false;
    fall_back_on_otherwise(verdict);
    return has_enough_right(verdict);
}
