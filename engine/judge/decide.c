/* Finds a question's answer in its trials, its statements or its cited key, and then checks that
 * answer against the rest of the question. */
#include "engine/judge/decide.h"

#include "engine/base/decimal.h"
#include "engine/judge/faults.h"
#include "engine/judge/solution.h"
#include "engine/model/kinds.h"

static char *name_toolchains(const Verdict *verdict) {
    g_autoptr(GPtrArray) trials = verdict_trials(verdict, false);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, true);
    /* A solver is named only where nothing else ran. */
    for (unsigned i = verdict->solver && trials->len > 1; i < trials->len; i++)
        names_add_once(names, ((const Trial *)trials->pdata[i])->toolchain_name);
    return names->len > 0 ? g_strjoinv(", ", (GStrv)names->pdata) : NULL;
}

/* ---- The answer ----------------------------------------------------------------------------- */

static bool is_an_option(const Question *question, const Trial *trial) {
    if (faults_may_be_in_probe(trial))
        return false;
    for (unsigned i = 0; trial->seen && i < question->options->len; i++) {
        const Option *option = question->options->pdata[i];
        if (option->rule == OPTION_OUTCOME && option->outcome == trial->outcome)
            return !outcome_is_cut_short(trial->outcome) && trial->outcome != OUTCOME_UNMEASURED;
    }
    return false;
}

static void warn_of_hidden_output(Verdict *verdict, const Trial *trial) {
    if (trial->program->snippet.ask == ASK_OUTPUT &&
        strlen(trial->answer) != g_bytes_get_size(trial->seen->answer))
        diagnostic_help(diagnostics_add(verdict->diagnostics, SEVERITY_WARNING,
                                        verdict->question->file, trial->program->code_at,
                                        "the output has bytes that a screen would not show"),
                        "the answer spells them out, as \\x08 for a backspace, and so must an "
                        "option or a learner");
}

/* A query's rows count in any order, unless it sorts them. */
static void compare_as_rows(Question *question, const Trial *trial) {
    bool by_default = question->compare == COMPARE_WORDS && !kind_rules(question->kind)->is_number;
    if (by_default && trial->seen->tables && trial->program->snippet.ask == ASK_OUTPUT)
        question->compare = trial->seen->ordered ? COMPARE_ORDERED_ROWS : COMPARE_ROWS;
}

static bool answer_by_run(Verdict *verdict) {
    const Trial *trial = verdict->own;
    faults_add_doubts(verdict->diagnostics, verdict->question->file, trial);
    if (trial->answer) {
        verdict->answer = g_strdup(trial->answer);
        warn_of_hidden_output(verdict, trial);
        compare_as_rows(verdict->question, trial);
    } else if (is_an_option(verdict->question, trial)) {
        verdict->answer = g_strdup(outcome_names[trial->outcome]);
    } else {
        faults_add(verdict->diagnostics, verdict->question->file, trial, false);
        return verdict_refuse(verdict, trial->reason, faults_explain(trial));
    }
    return true;
}

static bool solver_says_it_holds(Verdict *verdict, const Statement *statement) {
    int truth = solution_flag(statement->holds);
    g_autofree char *quoted = answer_quote(statement->holds);
    if (truth < 0)
        return verdict_fail(verdict, REASON_NO_ANSWER, statement->at, NULL,
                            "the solver gives %s for `holds`, which is neither true nor false",
                            quoted);
    return truth;
}

static bool statement_holds(Verdict *verdict, unsigned index) {
    const Statement *statement = verdict->question->statements->pdata[index];
    const Trial *trial = verdict->witnesses->pdata[index];
    if (!trial)
        return statement->holds ? solver_says_it_holds(verdict, statement) : statement->truth;
    faults_add_doubts(verdict->diagnostics, verdict->question->file, trial);
    if (!trial->answer) {
        g_autofree char *fault = faults_explain(trial);
        faults_add(verdict->diagnostics, verdict->question->file, trial, false);
        return verdict_refuse(verdict, trial->reason,
                              g_strdup_printf("the witness of statement %u: %s", index + 1, fault));
    }
    RegexMatch match = answer_matches(verdict->question, trial->answer, statement->pattern);
    if (match == REGEX_UNDECIDED)
        return verdict_fail_undecided(verdict, statement->at);
    return (match == REGEX_YES) == statement->truth;
}

static bool answer_by_statements(Verdict *verdict) {
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (unsigned i = 0; i < verdict->question->statements->len; i++) {
        bool holds = statement_holds(verdict, i);
        g_array_append_val(verdict->truths, holds);
        if (holds)
            g_string_append_printf(numbers, "%s%u", numbers->len ? " " : "", i + 1);
    }
    if (verdict->status == STATUS_OK)
        verdict->answer = g_strdup(numbers->len ? numbers->str : "none");
    return verdict->status == STATUS_OK;
}

static bool find_answer(Verdict *verdict) {
    const Question *question = verdict->question;
    if (question->exercise)
        return true;
    if (question_is_solved(question))
        return solved_find_answer(verdict);
    if (question->program)
        return answer_by_run(verdict) && solved_agrees(verdict);
    if (question->statements->len > 0)
        return answer_by_statements(verdict) && solved_agrees(verdict);
    verdict->answer = written_key_describe(question->key);
    return solved_agrees(verdict);
}

/* ---- The key -------------------------------------------------------------------------------- */

static bool decide_ranges(Verdict *verdict) {
    const Question *question = verdict->question;
    GPtrArray *ranges = verdict->key->ranges;
    Range range;
    const char *tolerance = question->tolerance;
    if (tolerance && (!decimal_is_valid(tolerance) || decimal_compare(tolerance, "0") < 0))
        return verdict_fail(verdict, REASON_NO_ANSWER, question->at, NULL,
                            "`tolerance` is `%.60s`, which is not a number from 0 up", tolerance);
    if (question->key && !question->key->texts) {
        range = (Range){g_strdup(question->key->from), g_strdup(question->key->to)};
        g_ptr_array_add(ranges, g_memdup2(&range, sizeof range));
        return true;
    }
    g_auto(GStrv) texts = verdict_right_texts(verdict);
    for (char **text = texts; *text; text++) {
        g_autofree char *quoted = answer_quote(*text);
        if (!answer_range(question, *text, &range))
            return verdict_fail(verdict, REASON_NO_ANSWER, question->at,
                                "`type: nat` takes one decimal number",
                                "the answer is %s, which is not a number", quoted);
        g_ptr_array_add(ranges, g_memdup2(&range, sizeof range));
    }
    return true;
}

static bool decide_key(Verdict *verdict) {
    const Question *question = verdict->question;
    verdict->key->basis = question_basis(question);
    verdict->key->compare = question->compare;
    verdict->key->listed = answer_is_listed(question);
    if (kind_rules(question->kind)->is_number)
        return decide_ranges(verdict);
    if (!kind_rules(question->kind)->has_choices || question->exercise)
        return true;
    if (verdict->solved)
        return solved_decide_choices(verdict);
    return question->distractors->len > 0 ? distractors_decide(verdict) : choices_decide(verdict);
}

static void complete_key(const Verdict *verdict) {
    const KindRules *rules = kind_rules(verdict->question->kind);
    Item *key = verdict->key;
    key->kind = verdict->question->kind;
    key->answer = g_strdup(verdict->answer);
    key->fixed_order = wording_fixes_order(verdict);
    key->accepted = rules->is_text ? verdict_right_texts(verdict) : NULL;
    key->accept = rules->has_choices ? NULL : g_strdup(verdict->question->accept);
}

static void hold_back_if_unconfirmed(Verdict *verdict) {
    for (GStrv tag = verdict->question->tags; tag && *tag; tag++)
        if (g_ascii_strcasecmp(*tag, TAG_UNCONFIRMED) == 0)
            verdict_refuse(verdict, REASON_UNCONFIRMED,
                           g_strdup("it is not asked until you check its text and key, and "
                                    "remove the tag `" TAG_UNCONFIRMED "`"));
}

void verdict_decide(Verdict *verdict) {
    verdict->toolchain = name_toolchains(verdict);
    if (verdict->status == STATUS_OK && find_answer(verdict) && decide_key(verdict)) {
        published_audit(verdict);
        complete_key(verdict);
    }
    hold_back_if_unconfirmed(verdict);
}
