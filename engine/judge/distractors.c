/* Makes the choices of a question with distractors: the answer, and those that differ from it. */
#include "engine/judge/decide.h"

#include "engine/base/text.h"
#include "engine/model/kinds.h"

static void add_answers(Verdict *verdict) {
    const Question *question = verdict->question;
    g_auto(GStrv) texts = verdict_right_texts(verdict);
    unsigned count = kind_rules(question->kind)->takes_several ? g_strv_length(texts) : 1;
    for (unsigned i = 0; i < count; i++)
        choice_add(verdict, texts[i], choice_is_literal(question, texts[i]))->right = true;
}

/* Keeps the choice that was just added, unless an earlier one says the same. */
static bool keep_if_new(Verdict *verdict, const Choice *choice) {
    GPtrArray *choices = verdict->key->choices;
    if (!choice_find_twin(verdict, choice))
        return true;
    g_ptr_array_remove_index(choices, choices->len - 1);
    verdict->collisions++;
    return false;
}

static void drop_mutant(Verdict *verdict, const Option *mutant, const char *why) {
    diagnostics_add(verdict->diagnostics, SEVERITY_WARNING, verdict->question->file, mutant->at,
                    "mutant dropped: %s", why);
}

static void add_mutant(Verdict *verdict, const Option *mutant, const Trial *trial) {
    if (!trial->answer) {
        drop_mutant(verdict, mutant, trial->fault);
        return;
    }
    bool is_right = answers_agree(verdict->question, trial->answer, verdict->answer);
    Choice *choice = choice_add(verdict, trial->answer, true);
    choice->why = g_strdup(mutant->why);
    choice->mutant = g_strdup(trial->code);
    if (!keep_if_new(verdict, choice))
        drop_mutant(verdict, mutant,
                    is_right ? "it gives the right answer" : "it repeats another distractor");
}

/* Among options in words, a bare `undefined` would stand out as the key. So a distractor that is
 * the answer in other words lends it those words. */
static void borrow_distractor_wording(Verdict *verdict, const Option *option) {
    const Program *program = verdict->question->program;
    bool same_thing = option->rule == OPTION_VALUE || option->rule == OPTION_STATEMENTS ||
                      (option->rule == OPTION_OUTCOME && program->snippet.ask == ASK_OUTCOME);
    if (!same_thing || verdict->question->key ||
        (verdict->solved && g_strv_length(verdict->solved) != 1))
        return;
    Choice *right = verdict->key->choices->pdata[0];
    if (right->value)
        return;
    right->value = right->text;
    right->text = g_strdup(option->text);
    right->literal = false;
}

static RegexMatch is_also_right(const Verdict *verdict, const Option *option) {
    const Question *question = verdict->question;
    RegexMatch match =
        (verdict->solved ? solved_has_distractor : option_is_selected)(verdict, option);
    return match == REGEX_NO && question->accept
               ? answer_matches(question, option->text, question->accept)
               : match;
}

static bool add_written(Verdict *verdict, const Option *option) {
    RegexMatch match = is_also_right(verdict, option);
    if (match == REGEX_UNDECIDED)
        return verdict_fail_undecided(verdict, option->at);
    if (match == REGEX_YES) {
        borrow_distractor_wording(verdict, option);
        verdict->collisions++;
        return true;
    }
    keep_if_new(verdict, choice_add_option(verdict, option));
    if (answer_is_a_value(verdict) || solved_is_number(verdict))
        option_warn_of_near_miss(verdict, option);
    return true;
}

static bool is_flat(const char *text) {
    g_autofree char *squeezed = text_squeeze(text);
    return g_str_equal(squeezed, text);
}

/* Whether its white space only separates values: there is never more than one character of it. */
static bool has_no_layout(const char *text) {
    for (; *text; text++)
        if (g_ascii_isspace(text[0]) && g_ascii_isspace(text[1]))
            return false;
    return true;
}

static bool distractors_are_flat_lists(const Verdict *verdict) {
    const GPtrArray *choices = verdict->key->choices;
    bool some_list = false;
    for (unsigned i = 1; i < choices->len; i++) {
        const Choice *choice = choices->pdata[i];
        if (choice->literal && !is_flat(choice->text))
            return false;
        some_list |= choice->literal && strchr(choice->text, ' ') &&
                     !wording_is_phrase(verdict, choice->text);
    }
    return some_list;
}

/* Authors leave out of their distractors the white space that nobody sees, and write a column of
 * values on one line. The answer must not stand out by that, but it keeps any layout. */
static void disguise_spacing(const Verdict *verdict) {
    const GPtrArray *choices = verdict->key->choices;
    for (unsigned i = 0; i < choices->len; i++) {
        Choice *choice = choices->pdata[i];
        if (choice->literal)
            text_set(&choice->text, answer_visible(choice->text + strspn(choice->text, "\n")));
    }
    Choice *answer = choices->pdata[0];
    if (answer->literal && has_no_layout(answer->text) && distractors_are_flat_lists(verdict))
        text_set(&answer->text, text_squeeze(answer->text));
}

static int pinned_last(const void *a, const void *b) {
    return (*(Choice *const *)a)->pinned - (*(Choice *const *)b)->pinned;
}

static bool may_refer_to_others(const Verdict *verdict, const Choice *choice) {
    return !choice->value && !choice->mutant && (choice->literal || !verdict->question->program) &&
           wording_is_phrase(verdict, choice->text);
}

/* A phrase may sum up what is above it, so it goes last: any among a program's answers, and
 * otherwise those that end the list. If every distractor is a phrase, only the last is pinned, or
 * the answer would always come first. */
static void pin_phrases(const Verdict *verdict, unsigned answers) {
    const GPtrArray *choices = verdict->key->choices;
    g_autoptr(GPtrArray) phrases = g_ptr_array_new();
    for (unsigned i = choices->len; i-- > answers;) {
        if (may_refer_to_others(verdict, choices->pdata[i]))
            g_ptr_array_add(phrases, choices->pdata[i]);
        else if (!verdict->question->program)
            break;
    }
    unsigned count = answers + phrases->len < choices->len ? phrases->len : phrases->len > 1;
    for (unsigned i = 0; i < count; i++)
        ((Choice *)phrases->pdata[i])->pinned = true;
}

/* The answers come first in the list, and each is put at a place that follows from the id. */
static void put_in_order(Verdict *verdict, unsigned answers) {
    const Question *question = verdict->question;
    GPtrArray *choices = verdict->key->choices;
    const char *bank_end = strchr(question->id, ':'); /* mine:q1 is ordered as q1 is */
    g_autofree char *label =
        g_strjoin(" ", bank_end ? bank_end + 1 : question->id, question->variant, NULL);
    Random random = random_new(0, label);
    if (question->order != ORDER_SHUFFLED)
        pin_phrases(verdict, answers);
    g_ptr_array_sort(choices, pinned_last);
    if (!wording_fixes_order(verdict)) {
        item_shuffle(verdict->key, &random);
        return;
    }
    unsigned loose = 0;
    while (loose < choices->len && !((const Choice *)choices->pdata[loose])->pinned)
        loose++;
    while (answers--) {
        void *answer = g_ptr_array_steal_index(choices, answers);
        g_ptr_array_insert(choices, (int)(answers + random_below(&random, loose - answers)),
                           answer);
    }
}

bool distractors_decide(Verdict *verdict) {
    const GPtrArray *distractors = verdict->question->distractors;
    const GPtrArray *choices = verdict->key->choices;
    add_answers(verdict);
    unsigned answers = choices->len;
    for (unsigned i = 0; i < distractors->len; i++) {
        const Option *option = distractors->pdata[i];
        const Trial *mutant = verdict->mutants->pdata[i];
        if (mutant && mutant->reason == REASON_BROKEN)
            return verdict_fail(verdict, mutant->reason, option->at, mutant->help, "%s",
                                mutant->fault);
        if (mutant)
            add_mutant(verdict, option, mutant);
        else if (option->rule != OPTION_MUTANT && !add_written(verdict, option))
            return false;
    }
    Position at = ((const Option *)distractors->pdata[0])->at;
    if (choices->len == answers)
        return verdict_fail(verdict, REASON_NO_OPTION, at, "add one that is wrong",
                            "no distractor is left, so there is nothing to choose from");
    if (choices->len > MOST_CHOICES)
        return verdict_fail(verdict, REASON_INVALID, at, NULL, "there are more than %d choices",
                            MOST_CHOICES);
    if (verdict->question->compare == COMPARE_WORDS)
        disguise_spacing(verdict);
    put_in_order(verdict, answers);
    return true;
}
