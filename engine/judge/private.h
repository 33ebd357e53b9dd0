/* What the judge's files share. A case goes through them in this order:
 *
 *   lint.c       is it fit to run?
 *   cases.c      which trials does it need?
 *   runs.c       get their observations, from the cache or the runner
 *   trial.c      can each observation be relied on?
 *   verdict.c    what is the answer?
 *   choices.c    which options does that make right, and which distractors stand?
 *   published.c  does the exam's own key agree?
 *   item.c       with prompt.c and evidence.c: the question as it is put, made only on request */
#pragma once

#include "engine/base/pattern.h"
#include "engine/judge/judge.h"
#include "engine/store/cache.h"

/* While a larger work is done in parts, the part that the coming runs stand for. */
typedef struct {
    size_t start, length, whole;
} Part;

struct Judge {
    JudgeSettings settings; /* but for its folders, which were only borrowed */
    Runner *runner;
    Cache *cache; /* NULL for no_cache */
    int cancelled;
    Part part;
};

struct Findings {
    bool quick;
    Trial *own;           /* the question's code, or NULL */
    GPtrArray *witnesses; /* a Trial or NULL for each statement */
    GPtrArray *mutants;   /* a Trial or NULL for each distractor */
    GArray *truths;       /* a bool for each statement */
    Item *draft;          /* the key so far: its choices, in the order shown, and its ranges */
    unsigned collisions;  /* options or distractors that are the same as another */
};

/* judge.c */
void judge_report_progress(const Judge *judge, size_t done, size_t total);

/* lint.c: how many times the text to replace occurs in the code */
unsigned mutant_places(const Option *mutant, const char *code);

/* cases.c: the list is the caller's, but not the trials */
GPtrArray *findings_trials(const Findings *findings, bool with_mutants);

/* trial.c */
bool program_is_excused(const Program *program); /* from varying between builds */
void trial_conclude(Trial *trial);
void trial_skip(Trial *trial);
char *trial_describe_outcome(const Trial *trial); /* "the program crashes: abort" */
GBytes *trial_own_result(const Trial *trial);     /* to set beside a cross-check's */

/* faults.c: the fault, with the results that differ */
char *trial_explain_fault(const Trial *trial);
/* Whether it does not compile, and that may be the doing of `of` and not of the code. */
bool trial_probe_may_be_at_fault(const Trial *trial);

/* answers.c: an `answer` is printable, and `written` is as an author wrote it */
char *answer_from_text(const char *written);
bool answer_is_listed(const Question *question); /* it is a list of values, and not a text */
bool answers_agree(const Question *question, const char *a, const char *b);
bool answer_is(const Question *question, const char *answer, const char *written);
/* The same for a choice, whose layout counts: 0, or how closely it shows the answer. */
unsigned answer_fit(const Question *question, const char *answer, const char *choice);
Match answer_matches(const Question *question, const char *answer, const char *pattern);
char *answer_quote(const char *answer);     /* for a message */
char *answer_as_number(const char *answer); /* NULL if it is not one */
/* Whether they differ only in spacing, quotes, commas, letter case, how a number is written, or
 * words around it. */
bool answer_resembles(const char *answer, const char *written);
bool answer_is_between(const char *answer, const char *low, const char *high);
bool answer_range(const Question *question, const char *answer, Range *range); /* by tolerance */
char *written_key_describe(const WrittenKey *key);

/* verdict.c: the first refusal stands. All three return false, and the last two add an error. */
bool verdict_refuse(Verdict *verdict, Reason reason, char *message); /* takes the message */
bool verdict_fail(Verdict *verdict, Reason reason, Position at, const char *help,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);
bool verdict_fail_undecided(Verdict *verdict, Position at);
void verdict_decide(Verdict *verdict);
/* The first that failed, or else the first that is ok, or else the first. */
Verdict *verdicts_weightiest(Verdict **verdicts, unsigned count);
void add_name_once(GPtrArray *names, const char *name); /* a copy */
GStrv verdict_right_texts(const Verdict *verdict); /* the answer, or each text of a cited key */

/* choices.c */
bool choices_decide(Verdict *verdict);
Choice *choice_add(Verdict *verdict, const char *text, bool literal);
Choice *choice_add_option(Verdict *verdict, const Option *option);
const Choice *choice_find_twin(const Verdict *verdict, const Choice *choice); /* an earlier one */
Match option_is_selected(const Verdict *verdict, const Option *option);
/* In output, 2 for 2.0 may be the very mistake that is tested. In a count or a cited number it is
 * a second right answer. */
bool answer_is_a_value(const Verdict *verdict);
void option_warn_of_near_miss(Verdict *verdict, const Option *option);

/* distractors.c */
bool distractors_decide(Verdict *verdict);

/* published.c */
void published_audit(Verdict *verdict);
bool published_agrees(const Verdict *verdict);

/* wording.c */
/* Whether it has several words that neither the code nor its answer has. */
bool wording_is_phrase(const Verdict *verdict, const char *text);
bool wording_fixes_order(const Verdict *verdict);
bool statements_are_the_choices(const Question *question);
char *wording_statement_label(const Question *question, unsigned index); /* "2", "II" or "B" */

/* prompt.c */
char *prompt_write(const Question *question);

/* evidence.c */
char *evidence_write(const Verdict *verdict); /* NULL for a cited key */
GString *new_paragraph(GString *markdown);
void evidence_add_block(GString *markdown, const char *caption, const char *text);

/* figures.c */
void figures_add_allocations(GString *markdown, const Trial *trial);
void figures_add_escapes(GString *markdown, const Trial *trial);
void figures_add_activations(GString *markdown, const Trial *trial);
void figures_add_storage(GString *markdown, const Trial *trial);
