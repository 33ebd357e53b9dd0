/* Finds a question's answer in its trials, its statements or its cited key, and then holds that
 * answer to all else that the question says. Each step returns false once it has refused. */
#include "engine/judge/private.h"

const char *const status_names[] = {"ok", "failed", "skipped", NULL};

bool verdict_refuse(Verdict *verdict, Reason reason, char *message) {
    if (verdict->status != STATUS_OK) {
        g_free(message);
        return false;
    }
    bool blameless = reason == REASON_REQUIRES || reason == REASON_UNCONFIRMED;
    verdict->status = blameless ? STATUS_SKIPPED : STATUS_FAILED;
    verdict->reason = reason;
    verdict->message = message;
    return false;
}

bool verdict_fail(Verdict *verdict, Reason reason, Position at, const char *help,
                  const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Diagnostic *error = diagnostics_add(verdict->diagnostics, SEVERITY_ERROR,
                                        verdict->question->file, at, "%s", message);
    if (help)
        diagnostic_help(error, "%s", help);
    return verdict_refuse(verdict, reason, message);
}

bool verdict_fail_undecided(Verdict *verdict, Position at) {
    return verdict_fail(verdict, REASON_LIMIT, at, "write a pattern that backtracks less",
                        "the pattern reached its match limit, so it decides nothing");
}

Verdict *verdicts_weightiest(Verdict **verdicts, unsigned count) {
    static const int weights[] = {[STATUS_SKIPPED] = 0, [STATUS_OK] = 1, [STATUS_FAILED] = 2};
    Verdict *weightiest = verdicts[0];
    for (unsigned i = 1; i < count; i++)
        if (weights[verdicts[i]->status] > weights[weightiest->status])
            weightiest = verdicts[i];
    return weightiest;
}

/* ---- What ran ------------------------------------------------------------------------------- */

void add_name_once(GPtrArray *names, const char *name) {
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(name));
}

static void note_what_ran(Verdict *verdict) {
    g_autoptr(GPtrArray) trials = findings_trials(verdict->findings, false);
    g_autoptr(GPtrArray) toolchains = g_ptr_array_new_null_terminated(0, g_free, true);
    GPtrArray *checks = g_ptr_array_new_null_terminated(1, g_free, true);
    for (unsigned i = 0; i < trials->len; i++) {
        const Trial *trial = trials->pdata[i];
        add_name_once(toolchains, trial->toolchain_name);
        for (unsigned j = 0; trial->seen && j < trial->seen->checks->len; j++)
            add_name_once(checks, g_array_index(trial->seen->checks, Check, j).name);
    }
    verdict->checks = (GStrv)g_ptr_array_free(checks, false);
    if (toolchains->len > 0)
        verdict->toolchain = g_strjoinv(", ", (GStrv)toolchains->pdata);
}

static bool needed_no_run(const Findings *findings) {
    g_autoptr(GPtrArray) trials = findings_trials(findings, true);
    for (unsigned i = 0; i < trials->len; i++) {
        const Trial *trial = trials->pdata[i];
        if (trial->seen && !trial->cached)
            return false;
    }
    return true;
}

/* ---- The answer ----------------------------------------------------------------------------- */

static bool is_an_option(const Question *question, const Trial *trial) {
    if (trial_probe_may_be_at_fault(trial))
        return false;
    for (unsigned i = 0; trial->seen && i < question->options->len; i++) {
        const Option *option = question->options->pdata[i];
        if (option->rule == OPTION_OUTCOME && option->outcome == trial->outcome)
            return trial->outcome != OUTCOME_LIMIT && trial->outcome != OUTCOME_UNMEASURED;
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

static bool answer_by_run(Verdict *verdict) {
    const Trial *trial = verdict->findings->own;
    trial_add_doubts(verdict->diagnostics, verdict->question->file, trial);
    if (trial->answer) {
        verdict->answer = g_strdup(trial->answer);
        warn_of_hidden_output(verdict, trial);
    } else if (is_an_option(verdict->question, trial)) {
        verdict->answer = g_strdup(outcome_names[trial->outcome]);
    } else {
        trial_add_faults(verdict->diagnostics, verdict->question->file, trial);
        return verdict_refuse(verdict, trial->reason, trial_explain_fault(trial));
    }
    return true;
}

static bool statement_holds(Verdict *verdict, unsigned index) {
    const Statement *statement = verdict->question->statements->pdata[index];
    const Trial *trial = verdict->findings->witnesses->pdata[index];
    if (!trial)
        return statement->truth;
    trial_add_doubts(verdict->diagnostics, verdict->question->file, trial);
    if (!trial->answer) {
        g_autofree char *fault = trial_explain_fault(trial);
        trial_add_faults(verdict->diagnostics, verdict->question->file, trial);
        return verdict_refuse(verdict, trial->reason,
                              g_strdup_printf("the witness of statement %u: %s", index + 1, fault));
    }
    Match match = answer_matches(verdict->question, trial->answer, statement->pattern);
    if (match == MATCH_UNDECIDED)
        return verdict_fail_undecided(verdict, statement->at);
    return (match == MATCH_YES) == statement->truth;
}

static bool answer_by_statements(Verdict *verdict) {
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (unsigned i = 0; i < verdict->question->statements->len; i++) {
        bool holds = statement_holds(verdict, i);
        g_array_append_val(verdict->findings->truths, holds);
        if (holds)
            g_string_append_printf(numbers, "%s%u", numbers->len ? " " : "", i + 1);
    }
    if (verdict->status == STATUS_OK)
        verdict->answer = g_strdup(numbers->len ? numbers->str : "none");
    return verdict->status == STATUS_OK;
}

static bool find_answer(Verdict *verdict) {
    const Question *question = verdict->question;
    if (question->program)
        return answer_by_run(verdict);
    if (question->statements->len > 0)
        return answer_by_statements(verdict);
    verdict->answer = written_key_describe(question->key);
    return true;
}

/* ---- The key -------------------------------------------------------------------------------- */

GStrv verdict_right_texts(const Verdict *verdict) {
    const WrittenKey *key = verdict->question->key;
    return g_strdupv(key && key->texts ? key->texts : (char *[]){verdict->answer, NULL});
}

static bool decide_ranges(Verdict *verdict) {
    const Question *question = verdict->question;
    GPtrArray *ranges = verdict->findings->draft->ranges;
    Range range;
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
    Item *draft = verdict->findings->draft;
    draft->basis = question_basis(question);
    draft->exact = question->exact;
    draft->listed = answer_is_listed(question);
    if (question->kind == KIND_TYPED)
        return true;
    if (question->kind == KIND_NUMERIC)
        return decide_ranges(verdict);
    return question->distractors->len > 0 ? distractors_decide(verdict) : choices_decide(verdict);
}

static void hold_back_if_unconfirmed(Verdict *verdict) {
    for (GStrv tag = verdict->question->tags; tag && *tag; tag++)
        if (g_ascii_strcasecmp(*tag, TAG_UNCONFIRMED) == 0)
            verdict_refuse(verdict, REASON_UNCONFIRMED,
                           g_strdup("it is put to nobody until you check its text and key, and "
                                    "remove the tag `" TAG_UNCONFIRMED "`"));
}

void verdict_decide(Verdict *verdict) {
    note_what_ran(verdict);
    verdict->cached = needed_no_run(verdict->findings);
    if (verdict->status == STATUS_OK && find_answer(verdict) && decide_key(verdict))
        published_audit(verdict);
    hold_back_if_unconfirmed(verdict);
}
