/* Turns the runner's remarks, and the judge's reasons, into diagnostics. */
#include "engine/judge/faults.h"

#include "engine/base/text.h"
#include "engine/judge/answers.h"

static Position locate(const Program *program, const Remark *remark) {
    if (remark->entry && remark->entry <= program->of_at->len)
        return g_array_index(program->of_at, Position, remark->entry - 1);
    return remark->line ? program_locate(program, remark->line, remark->column) : program->code_at;
}

static unsigned add_remarks(Diagnostics *diagnostics, const char *file, const Trial *trial,
                            RemarkKind kind, Severity severity) {
    unsigned added = 0;
    for (unsigned i = 0; i < trial->seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(trial->seen->remarks, Remark, i);
        if (remark->kind != kind)
            continue;
        g_autofree char *text = text_printable(remark->text, -1);
        diagnostics_add(diagnostics, severity, file, locate(trial->program, remark), "%s", text);
        added++;
    }
    return added;
}

static Position place_of_fault(const Trial *trial) {
    const Observation *seen = trial->seen;
    for (unsigned i = 0; i < seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(seen->remarks, Remark, i);
        if (remark->kind == REMARK_ERROR && (!seen->line || remark->line == seen->line))
            return locate(trial->program, remark);
    }
    return locate(trial->program, &(Remark){.line = seen->line});
}

static void add_result(GString *words, const char *who, const char *verb, GBytes *result) {
    g_autofree char *text = text_from_bytes(result);
    g_autofree char *quoted = answer_quote(text);
    g_string_append_printf(words, "\n%s %s %s", who, verb, quoted);
}

static void add_results(GString *words, const Trial *trial) {
    g_autoptr(GArray) results = trial_differences(trial, trial->toolchain_name);
    for (unsigned i = 0; i < results->len; i++) {
        const Check *check = &g_array_index(results, Check, i);
        add_result(words, check->name, "gives", check->answer);
    }
    if (trial->reason == REASON_CRASH && g_bytes_get_size(trial->seen->output) > 0)
        add_result(words, "before that it", "prints", trial->seen->output);
}

char *faults_explain(const Trial *trial) {
    GString *words = g_string_new(trial->fault);
    if (trial->seen)
        add_results(words, trial);
    g_string_replace(words, "\n", "; ", 0);
    return g_string_free(words, false);
}

bool faults_may_be_in_probe(const Trial *trial) {
    return trial->reason == REASON_COMPILE_ERROR &&
           (!trial->seen->line || trial_ask(trial)->family == FAMILY_STORAGE) &&
           trial->program->snippet.of;
}

static const char *help_to_compile(const Trial *trial) {
    if (faults_may_be_in_probe(trial))
        return trial_ask(trial)->of_help;
    return regex_occurs("implicit-(?:int|function-declaration)\\]", trial->fault)
               ? "declare it; or, for C as it was before 1999, say `flags: [-std=gnu89]`"
               : NULL;
}

void faults_add(Diagnostics *diagnostics, const char *file, const Trial *trial, bool bare) {
    if (!trial->fault || !trial->seen)
        return;
    if (trial->reason == REASON_COMPILE_ERROR &&
        add_remarks(diagnostics, file, trial, REMARK_ERROR, SEVERITY_ERROR) > 0) {
        if (!bare && help_to_compile(trial))
            diagnostic_help(diagnostics->pdata[diagnostics->len - 1], "%s", help_to_compile(trial));
        return;
    }
    g_autoptr(GString) words = g_string_new(trial->fault);
    g_string_replace(words, ": ", "\n", 1);
    if (!bare)
        add_results(words, trial);
    Diagnostic *error =
        diagnostics_add(diagnostics, SEVERITY_ERROR, file, place_of_fault(trial), "%s", words->str);
    if (!bare && trial->help)
        diagnostic_help(error, "%s", trial->help);
}

void faults_add_doubts(Diagnostics *diagnostics, const char *file, const Trial *trial) {
    if (trial->seen && !program_is_excused(trial->program))
        add_remarks(diagnostics, file, trial, REMARK_WARNING, SEVERITY_WARNING);
}
