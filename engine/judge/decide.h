/* The steps from a verdict's trials to its key. A step returns false if the verdict has failed. */
#pragma once

#include "engine/judge/answers.h"
#include "engine/judge/verdict.h"

/* decide.c takes the other steps in turn. */
void verdict_decide(Verdict *verdict);

/* published.c: does the exam's own key agree? */
void published_audit(Verdict *verdict);

/* solved.c: what does the solver's answer make right? Beside another key, does it agree? */
bool solved_find_answer(Verdict *verdict);
bool solved_decide_choices(Verdict *verdict);
bool solved_agrees(Verdict *verdict);
bool solved_is_number(const Verdict *verdict);
RegexMatch solved_has_distractor(const Verdict *verdict, const Option *option);
/* Whether they are one value: 2.0 and $2$, or true and Yes. Never, without a solver's answer. */
bool solved_is_same(const Verdict *verdict, const char *answer, const char *written);

/* distractors.c: which distractors stand beside the answer? */
bool distractors_decide(Verdict *verdict);

/* choices.c: which options does the answer select? */
bool choices_decide(Verdict *verdict);
/* A run's answer is shown as it is, and so is a set or a table. Other text is prose. */
bool choice_is_literal(const Question *question, const char *text);
Choice *choice_add(Verdict *verdict, const char *text, bool literal);
Choice *choice_add_option(Verdict *verdict, const Option *option);
const Choice *choice_find_twin(const Verdict *verdict, const Choice *choice); /* an earlier one */
RegexMatch option_is_selected(const Verdict *verdict, const Option *option);
/* In output, 2 for 2.0 may be the very mistake that is tested. In a count or a cited number it is
 * a second right answer. */
bool answer_is_a_value(const Verdict *verdict);
void option_warn_of_near_miss(Verdict *verdict, const Option *option);

/* wording.c: may the choices be shuffled? A phrase has several words that are in neither the code
 * nor its answer. */
bool wording_is_phrase(const Verdict *verdict, const char *text);
bool wording_fixes_order(const Verdict *verdict);
