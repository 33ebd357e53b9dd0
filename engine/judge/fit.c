/* Each repair is tried on the programs that still fail, and kept where it changes what happens. */
#include "engine/judge/fit.h"

#include "engine/base/typography.h"

typedef bool (*Repair)(Snippet *snippet, const Trial *trial); /* false if it does not apply */

/* Code that compiles keeps its curly quotes, since they are then within its strings. A word
 * processor makes a dash of `--`, and that is all that a dash can be at an expression's end. */
static bool make_plain(Snippet *snippet, const Trial *trial) {
    if (trial->outcome != OUTCOME_COMPILE_ERROR || g_str_is_ascii(snippet->code))
        return false;
    g_autofree char *code = regex_substitute("(?:–|—)(?= *[;,)\\]])", snippet->code, "--");
    g_free(snippet->code);
    snippet->code = typography_undo(code, "");
    return true;
}

static bool choose_exam_c(Snippet *snippet, const Trial *trial) {
    if (!language_traits(trial->program->language)->has_dialects ||
        snippet->dialect == DIALECT_EXAM || trial->outcome == OUTCOME_OK ||
        trial->outcome == OUTCOME_TIMEOUT)
        return false;
    snippet->dialect = DIALECT_EXAM;
    return true;
}

static bool end_alike(const Trial *a, const Trial *b) {
    return a->outcome == b->outcome && g_strcmp0(a->seen->cause, b->seen->cause) == 0;
}

static bool try_repair(Judge *judge, const GPtrArray *programs, GPtrArray *trials, Repair repair,
                       GError **error) {
    g_autoptr(GPtrArray) retrials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    for (unsigned i = 0; i < programs->len; i++) {
        Program *program = programs->pdata[i];
        if (repair(&program->snippet, trials->pdata[i]))
            g_ptr_array_add(retrials, trial_new(program, NULL));
    }
    if (!judge_try(judge, retrials, error))
        return false;
    for (unsigned i = 0; retrials->len > 0; i++) {
        Program *program = programs->pdata[i];
        if (((const Trial *)retrials->pdata[0])->program != program)
            continue;
        g_autoptr(Trial) before = trials->pdata[i];
        trials->pdata[i] = g_ptr_array_steal_index(retrials, 0);
        if (repair == choose_exam_c && end_alike(before, trials->pdata[i]))
            program->snippet.dialect = DIALECT_STANDARD;
    }
    return true;
}

GPtrArray *programs_fit(Judge *judge, const GPtrArray *programs, GError **error) {
    g_autoptr(GPtrArray) trials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    for (unsigned i = 0; i < programs->len; i++)
        g_ptr_array_add(trials, trial_new(programs->pdata[i], NULL));
    bool tried = judge_try(judge, trials, error) &&
                 try_repair(judge, programs, trials, make_plain, error) &&
                 try_repair(judge, programs, trials, choose_exam_c, error);
    return tried ? g_steal_pointer(&trials) : NULL;
}
