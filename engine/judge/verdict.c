/* The plain data of a verdict, and how one is refused. */
#include "engine/judge/verdict.h"

#include "engine/base/text.h"

const char *const status_names[] = {"ok", "failed", "skipped", NULL};

Verdict *verdict_new(const Question *question, guint64 variant) {
    Verdict *verdict = g_new0(Verdict, 1);
    verdict->question = question_variant(question, variant);
    verdict->diagnostics = diagnostics_new();
    verdict->witnesses = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    verdict->mutants = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    verdict->truths = g_array_new(false, false, sizeof(bool));
    verdict->key = item_new();
    return verdict;
}

void verdict_free(Verdict *verdict) {
    if (!verdict)
        return;
    trial_free(verdict->solver);
    json_decref(verdict->solution);
    json_decref(verdict->solver_answer);
    g_strfreev(verdict->solved);
    trial_free(verdict->own);
    submission_free(verdict->model);
    g_free(verdict->printed);
    g_ptr_array_unref(verdict->witnesses);
    g_ptr_array_unref(verdict->mutants);
    g_array_unref(verdict->truths);
    item_free(verdict->key);
    question_free(verdict->question);
    g_free(verdict->message);
    g_free(verdict->answer);
    g_free(verdict->toolchain);
    g_ptr_array_unref(verdict->diagnostics);
    g_free(verdict);
}

static void add_present(GPtrArray *all, const GPtrArray *some) {
    for (unsigned i = 0; i < some->len; i++)
        if (some->pdata[i])
            g_ptr_array_add(all, some->pdata[i]);
}

GPtrArray *verdict_trials(const Verdict *verdict, bool with_mutants) {
    GPtrArray *trials = g_ptr_array_new();
    if (verdict->solver)
        g_ptr_array_add(trials, verdict->solver);
    if (verdict->own)
        g_ptr_array_add(trials, verdict->own);
    if (verdict->model)
        g_ptr_array_add(trials, verdict->model->trial);
    add_present(trials, verdict->witnesses);
    if (with_mutants)
        add_present(trials, verdict->mutants);
    return trials;
}

GStrv verdict_right_texts(const Verdict *verdict) {
    const WrittenKey *key = verdict->question->key;
    if (verdict->solved)
        return g_strdupv(verdict->solved);
    return g_strdupv(key && key->texts ? key->texts : (char *[]){verdict->answer, NULL});
}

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

bool verdict_is_valid(Verdict *verdict) {
    for (unsigned i = 0; i < verdict->diagnostics->len; i++) {
        const Diagnostic *mistake = verdict->diagnostics->pdata[i];
        if (mistake->severity == SEVERITY_ERROR)
            return verdict_refuse(verdict, REASON_INVALID, g_strdup(mistake->message));
    }
    return true;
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
                        "the pattern reached its match limit before it could be decided");
}

void names_add_once(GPtrArray *names, const char *name) {
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(name));
}

void names_add_checks(GPtrArray *names, const Observation *seen) {
    for (unsigned i = 0; i < seen->checks->len; i++) {
        g_autofree char *name = text_printable(g_array_index(seen->checks, Check, i).name, -1);
        names_add_once(names, name);
    }
    for (unsigned i = 0; seen->tests && i < seen->tests->len; i++)
        names_add_checks(names, seen->tests->pdata[i]);
}

void names_add_skipped_checks(GPtrArray *names, const Observation *seen) {
    for (size_t i = 0; i < json_array_size(seen->skipped_checks); i++) {
        g_autofree char *text =
            text_printable(json_string_value(json_array_get(seen->skipped_checks, i)), -1);
        names_add_once(names, text);
    }
    for (unsigned i = 0; seen->tests && i < seen->tests->len; i++)
        names_add_skipped_checks(names, seen->tests->pdata[i]);
}
