/* The evidence for an answer: what the run showed, and what it was checked by. */
#include "engine/report/evidence.h"

#include "engine/base/text.h"
#include "engine/judge/answers.h"
#include "engine/markup/markdown.h"
#include "engine/report/calls.h"
#include "engine/report/changes.h"
#include "engine/report/measures.h"
#include "engine/report/prompt.h"
#include "engine/report/tables.h"

void evidence_add_fact(Evidence *evidence, const char *before, const char *text,
                       const char *after) {
    g_autoptr(GString) markdown = g_string_new(before);
    markdown_add_text(markdown, text);
    evidence_add_prose(evidence, "%s%s", markdown->str, after);
}

static void add_output(Evidence *evidence, const Trial *trial) {
    const Observation *seen = trial->seen;
    bool ended = trial->outcome == OUTCOME_OK;
    if (tables_add_result(evidence, trial))
        return;
    if (ended && g_bytes_get_size(seen->output) == 0)
        evidence_add_prose(evidence, "The program printed nothing.");
    evidence_add_stream(evidence, ended ? "The program printed" : "This run printed", seen->output);
    if (ended || !seen->detail)
        evidence_add_stream(evidence, "On standard error", seen->errors);
    if (ended && seen->exit_status != 0)
        evidence_add_prose(evidence, "Its exit status was %d.", seen->exit_status);
}

static void (*const writers[])(Evidence *, const Trial *) = {
    [FAMILY_BEHAVIOUR] = add_output,
    [FAMILY_HEAP] = measures_add_heap,
    [FAMILY_CALLS] = calls_add,
    [FAMILY_STORAGE] = measures_add_storage,
    [FAMILY_ESCAPES] = measures_add_escapes,
};

static void add_outcome(Evidence *evidence, const Trial *trial) {
    g_autofree char *words = trial_describe_outcome(trial);
    g_autofree char *place = g_strdup_printf(" (line %u).", trial->seen->line);
    words[0] = g_ascii_toupper(words[0]);
    evidence_add_fact(evidence, "", words, trial->seen->line ? place : ".");
}

static void add_differences(Evidence *evidence, const Trial *trial) {
    g_autoptr(GArray) results = trial_differences(trial, trial->built_with);
    if (results->len == 0)
        return;
    json_t *rows = json_array();
    for (unsigned i = 0; i < results->len; i++) {
        const Check *check = &g_array_index(results, Check, i);
        g_autofree char *text = text_from_bytes(check->answer);
        g_autofree char *brief = answer_abridge(text);
        json_array_append_new(rows, json_pack("{ss ss}", "run", check->name, "result", brief));
    }
    json_t *result = evidence_column("result", "Result", "answer");
    evidence_add_table(evidence, json_pack("[oo]", evidence_column("run", "Run", "text"), result),
                       rows);
}

void evidence_add_findings(Evidence *evidence, const Trial *trial, bool with_outcome) {
    if (trial->outcome != OUTCOME_OK && with_outcome)
        add_outcome(evidence, trial);
    if (trial->outcome != OUTCOME_OK && trial->seen->detail)
        evidence_add_text(evidence, NULL, trial->seen->detail);
    writers[trial->answer ? trial_ask(trial)->family : FAMILY_BEHAVIOUR](evidence, trial);
    add_differences(evidence, trial);
    g_autofree char *title =
        !trial->seen->records_line
            ? g_strdup("Records in the hidden code, oldest first:")
            : g_strdup_printf("Records at line %u, oldest first:", trial->seen->records_line);
    if (trial->seen->records)
        evidence_add_memory(evidence, "The activation records", "records", title,
                            json_incref(trial->seen->records));
}

void evidence_add_checks(Evidence *evidence, const Trial *trial) {
    const Observation *seen = trial->seen;
    for (unsigned i = 0; i < seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(seen->remarks, Remark, i);
        g_autofree char *placed = g_strdup_printf("**Doubt on line %u:** ", remark->line);
        if (remark->kind == REMARK_WARNING)
            evidence_add_fact(evidence, remark->line && !remark->file ? placed : "**Doubt:** ",
                              remark->text, "");
    }
    g_autoptr(GString) markdown = g_string_new("Toolchain: ");
    markdown_add_code(markdown, trial->built_with);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    names_add_checks(names, seen);
    for (unsigned i = 0; i < names->len; i++)
        markdown_add_text(g_string_append(markdown, i == 0 ? ". Cross-checks: " : "; "),
                          names->pdata[i]);
    g_ptr_array_set_size(names, 0);
    names_add_skipped_checks(names, seen);
    for (unsigned i = 0; i < names->len; i++)
        markdown_add_text(g_string_append(markdown, ". Not checked: "), names->pdata[i]);
    evidence_add_prose(evidence, "%s.", markdown->str);
}

void evidence_add_trial(Evidence *evidence, const Trial *trial) {
    if (!trial->seen) {
        evidence_add_fact(evidence, "Not run: it ", trial->fault, "");
        return;
    }
    evidence_add_findings(evidence, trial, true);
    evidence_add_checks(evidence, trial);
}

/* ---- Statements ----------------------------------------------------------------------------- */

static void add_witness(Evidence *evidence, const Trial *trial, bool holds) {
    const Program *witness = trial->program;
    evidence_add_prose(evidence, holds ? "An example, not a proof:" : "A counter-example:");
    evidence_add_code(evidence, witness->snippet.code, witness->language);
    if (witness->snippet.input)
        evidence_add_text(evidence, "Its input", witness->snippet.input);
    if (witness->assumes)
        evidence_add_prose(evidence, "**Assume:** %s", witness->assumes);
    evidence_add_trial(evidence, trial);
}

static void add_statement(Evidence *evidence, const Verdict *verdict, unsigned index) {
    const Statement *statement = verdict->question->statements->pdata[index];
    const Trial *trial = verdict->witnesses->pdata[index];
    bool holds = g_array_index(verdict->truths, bool, index);
    g_autofree char *label = prompt_statement_label(verdict->question, index);
    evidence_add_prose(evidence, "**Statement %s is %s** (%s). %s", label, holds ? "true" : "false",
                       basis_names[trial              ? BASIS_WITNESS
                                   : statement->holds ? BASIS_SOLVED
                                                      : BASIS_CITED],
                       statement->text);
    if (statement->because)
        evidence_add_prose(evidence, "%s", statement->because);
    if (trial)
        add_witness(evidence, trial, holds);
}

/* A tree of calls has its own values. */
static void add_own_run(Evidence *evidence, const Verdict *verdict) {
    const Trial *trial = verdict->own;
    if (!trial->trace || trial_ask(trial)->family == FAMILY_CALLS) {
        evidence_add_trial(evidence, trial);
        return;
    }
    evidence_add_findings(evidence, trial, true);
    changes_add(evidence, trial->trace);
    evidence_add_checks(evidence, trial);
}

Evidence *evidence_of_verdict(const Verdict *verdict) {
    Evidence *evidence = evidence_new();
    if (verdict->own)
        add_own_run(evidence, verdict);
    if (verdict->model)
        evidence_add_checks(evidence, verdict->model->trial);
    for (unsigned i = 0; i < verdict->question->statements->len; i++)
        add_statement(evidence, verdict, i);
    return evidence;
}
