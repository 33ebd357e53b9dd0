/* The evidence for an answer, as Markdown: what the run showed, and what it was checked by. */
#include "engine/report/evidence.h"

#include "engine/judge/private.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"

GString *new_paragraph(GString *markdown) {
    markdown_end_paragraph(markdown);
    return markdown;
}

void evidence_add_block(GString *markdown, const char *caption, const char *text) {
    g_string_append_printf(new_paragraph(markdown), "%s:", caption);
    markdown_add_block(markdown, text, NULL, false);
}

enum { MOST_SHOWN_LINES = 100, MOST_SHOWN_BYTES = 8000 };

/* A runaway recursion prints megabytes, which no screen or export should carry. */
static void add_stream(GString *markdown, const char *caption, GBytes *bytes) {
    g_autofree char *text = text_from_bytes(bytes);
    char *end = text;
    for (int lines = 0; *end && lines < MOST_SHOWN_LINES && end - text < MOST_SHOWN_BYTES;
         end = g_utf8_next_char(end))
        lines += *end == '\n';
    bool cut = *end;
    *end = '\0';
    if (*text)
        evidence_add_block(markdown, caption, text);
    if (cut)
        g_string_append_printf(new_paragraph(markdown), "That is only the start of %zu bytes.",
                               g_bytes_get_size(bytes));
}

static void add_output(GString *markdown, const Trial *trial) {
    const Observation *seen = trial->seen;
    bool ended = trial->outcome == OUTCOME_OK;
    if (ended && g_bytes_get_size(seen->output) == 0)
        g_string_append(new_paragraph(markdown), "The program printed nothing.");
    add_stream(markdown, ended ? "The program printed" : "This run printed", seen->output);
    if (ended || !seen->detail)
        add_stream(markdown, "On standard error", seen->errors);
    if (ended && seen->exit_status != 0)
        g_string_append_printf(new_paragraph(markdown), "Its exit status was %d.",
                               seen->exit_status);
}

static void (*const writers[])(GString *, const Trial *) = {
    [ASK_OUTPUT] = add_output,
    [ASK_OUTCOME] = add_output,
    [ASK_ALLOCS] = figures_add_allocations,
    [ASK_FREES] = figures_add_allocations,
    [ASK_BYTES] = figures_add_allocations,
    [ASK_LEAKS] = figures_add_allocations,
    [ASK_CALLS] = figures_add_activations,
    [ASK_DEPTH] = figures_add_activations,
    [ASK_STORAGE] = figures_add_storage,
    [ASK_ESCAPES] = figures_add_escapes,
};

static void add_outcome(GString *markdown, const Trial *trial) {
    g_autofree char *words = trial_describe_outcome(trial);
    words[0] = g_ascii_toupper(words[0]);
    markdown_add_text(new_paragraph(markdown), words);
    if (trial->seen->line)
        g_string_append_printf(markdown, " (line %u)", trial->seen->line);
    g_string_append_c(markdown, '.');
}

static void add_result_row(GString *markdown, const char *who, GBytes *result) {
    g_autofree char *text = text_from_bytes(result);
    g_autofree char *brief = answer_abridge(text);
    g_string_append(markdown, "| ");
    markdown_add_text(markdown, who);
    g_string_append(markdown, " | ");
    if (*brief)
        markdown_add_code(markdown, brief);
    g_string_append(markdown, *brief ? " |\n" : "nothing |\n");
}

static void add_differences(GString *markdown, const Trial *trial) {
    bool first = true;
    for (unsigned i = 0; i < trial->seen->checks->len; i++) {
        const Check *check = &g_array_index(trial->seen->checks, Check, i);
        if (!check->answer)
            continue;
        if (first) {
            g_string_append(new_paragraph(markdown), "| Run | Result |\n|---|---|\n");
            add_result_row(markdown, trial->seen->built_with, trial_own_result(trial));
        }
        add_result_row(markdown, check->name, check->answer);
        first = false;
    }
}

static void add_doubts(GString *markdown, const Trial *trial) {
    for (unsigned i = 0; i < trial->seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(trial->seen->remarks, Remark, i);
        if (remark->kind != REMARK_WARNING)
            continue;
        g_string_append(new_paragraph(markdown), "**Doubt");
        if (remark->line)
            g_string_append_printf(markdown, " on line %u", remark->line);
        markdown_add_text(g_string_append(markdown, ":** "), remark->text);
    }
}

void trial_add_details(GString *markdown, const Trial *trial) {
    if (trial->outcome != OUTCOME_OK && trial->seen->detail)
        markdown_add_block(markdown, trial->seen->detail, NULL, false);
    writers[trial->answer ? trial->program->snippet.ask : ASK_OUTPUT](markdown, trial);
    add_differences(markdown, trial);
    if (trial->seen->drawing)
        evidence_add_block(markdown, "The activation records", trial->seen->drawing);
}

void trial_add_findings(GString *markdown, const Trial *trial) {
    if (!trial->seen) {
        markdown_add_text(g_string_append(new_paragraph(markdown), "Not run: it "), trial->fault);
        return;
    }
    if (trial->outcome != OUTCOME_OK)
        add_outcome(markdown, trial);
    trial_add_details(markdown, trial);
}

void trial_add_checks(GString *markdown, const Trial *trial) {
    if (!trial->seen)
        return;
    const GArray *checks = trial->seen->checks;
    add_doubts(markdown, trial);
    markdown_add_code(g_string_append(new_paragraph(markdown), "Toolchain: "),
                      trial->seen->built_with);
    for (unsigned i = 0; i < checks->len; i++) {
        g_string_append(markdown, i == 0 ? ". Cross-checks: " : "; ");
        markdown_add_text(markdown, g_array_index(checks, Check, i).name);
    }
    g_string_append(markdown, ".\n");
}

void trial_add_evidence(GString *markdown, const Trial *trial) {
    trial_add_findings(markdown, trial);
    trial_add_checks(markdown, trial);
}

/* ---- Statements ----------------------------------------------------------------------------- */

static void add_experiment(GString *markdown, const Trial *trial, bool holds) {
    const Program *witness = trial->program;
    g_string_append(new_paragraph(markdown),
                    holds ? "An example, not a proof:" : "A counter-example:");
    markdown_add_block(markdown, witness->snippet.code, witness->language, true);
    if (witness->snippet.input)
        evidence_add_block(markdown, "Its input", witness->snippet.input);
    if (witness->assumes)
        g_string_append_printf(new_paragraph(markdown), "**Assume:** %s", witness->assumes);
    trial_add_evidence(markdown, trial);
}

static void add_statement(GString *markdown, const Verdict *verdict, unsigned index) {
    const Statement *statement = verdict->question->statements->pdata[index];
    const Trial *trial = verdict->findings->witnesses->pdata[index];
    bool holds = g_array_index(verdict->findings->truths, bool, index);
    g_autofree char *label = wording_statement_label(verdict->question, index);
    g_string_append_printf(new_paragraph(markdown), "**Statement %s is %s** (%s). %s", label,
                           holds ? "true" : "false",
                           basis_names[trial ? BASIS_WITNESS : BASIS_CITED], statement->text);
    if (statement->because)
        g_string_append(new_paragraph(markdown), statement->because);
    if (trial)
        add_experiment(markdown, trial, holds);
}

char *evidence_write(const Verdict *verdict) {
    GString *markdown = g_string_new(NULL);
    if (verdict->findings->own)
        trial_add_evidence(markdown, verdict->findings->own);
    for (unsigned i = 0; i < verdict->question->statements->len; i++)
        add_statement(markdown, verdict, i);
    return g_string_free(markdown, markdown->len == 0);
}

void evidence_add_trial(Evidence *evidence, const Trial *trial) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    trial_add_evidence(markdown, trial);
    evidence_add_prose(evidence, "%s", markdown->str);
}
