/* What makes one question poor, though it loads. */
#include "engine/bank/lint.h"

#include "engine/base/text.h"
#include "engine/model/kinds.h"
#include "runner/regex.h"

enum { MOST_LINES = 40, MOST_COLUMNS = 80, TAB_WIDTH = 4 };

/* ---- Options -------------------------------------------------------------------------------- */

/* The one answer that makes the option right, or NULL. */
static const char *sole_answer(const Option *option) {
    if (option->rule == OPTION_TEXT)
        return option->text;
    return option->rule == OPTION_VALUE || option->rule == OPTION_STATEMENTS ? option->value : NULL;
}

static bool both_say(const Question *question, const char *a, const char *b) {
    return a && b && answers_equal_by(question->compare, a, b);
}

static bool options_are_alike(const Question *question, const Option *a, const Option *b) {
    if (a->fill && b->fill)
        return g_strv_equal((const char *const *)a->fill, (const char *const *)b->fill);
    if (a->rule == OPTION_MUTANT && b->rule == OPTION_MUTANT)
        return g_str_equal(a->from, b->from) && g_str_equal(a->to, b->to);
    if (a->rule == OPTION_TEXT && b->rule == OPTION_TEXT && question->compare == COMPARE_WORDS)
        return answers_look_alike(a->text, b->text);
    return both_say(question, a->text, b->text) ||
           (!kind_rules(question->kind)->takes_several &&
            both_say(question, sole_answer(a), sole_answer(b)));
}

static void lint_options(const Question *question, const GPtrArray *options, Severity severity,
                         Diagnostics *diagnostics) {
    for (unsigned i = 1; i < options->len; i++) {
        const Option *option = options->pdata[i];
        unsigned first = 0;
        while (first < i && !options_are_alike(question, options->pdata[first], option))
            first++;
        if (first < i)
            diagnostic_help(diagnostics_add(diagnostics, severity, question->file, option->at,
                                            "option %u is the same as option %u", i + 1, first + 1),
                            "remove it; if white space is the point, say `compare: exact`");
    }
}

/* ---- Code ----------------------------------------------------------------------------------- */

static unsigned line_width(const char *line) {
    unsigned width = text_width(line);
    for (; (line = strchr(line, '\t')); line++)
        width += TAB_WIDTH - 1;
    return width;
}

static void lint_code(const Program *program, const char *file, Diagnostics *diagnostics) {
    g_autofree char *code = g_strchomp(g_strdup(program->snippet.code));
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    unsigned count = g_strv_length(lines), wide = 0;
    if (count > MOST_LINES)
        diagnostic_help(diagnostics_add(diagnostics, SEVERITY_WARNING, file, program->code_at,
                                        "this code has %u lines, which is more than %d", count,
                                        MOST_LINES),
                        "cut it down to the one thing that it teaches, so that it fits a screen");
    while (wide < count && line_width(lines[wide]) <= MOST_COLUMNS)
        wide++;
    if (wide < count)
        diagnostic_help(diagnostics_add(diagnostics, SEVERITY_WARNING, file,
                                        program_locate(program, wide + 1, 1),
                                        "this line of code has %u columns, which is more than %d",
                                        line_width(lines[wide]), MOST_COLUMNS),
                        "break it: code is never wrapped on a screen");
}

/* ---- Prose ---------------------------------------------------------------------------------- */

static bool is_explained(const Question *question) {
    bool each_has_a_reason = question->statements->len > 0;
    for (unsigned i = 0; i < question->statements->len; i++)
        each_has_a_reason &= ((const Statement *)question->statements->pdata[i])->because != NULL;
    return question->explanation->len > 0 || each_has_a_reason;
}

static void lint_early_answer(const Question *question, const char *field, const char *text,
                              Diagnostics *diagnostics) {
    if (text && strstr(text, "${answer}"))
        diagnostic_help(diagnostics_add(diagnostics, SEVERITY_WARNING, question->file, question->at,
                                        "`${answer}` is not replaced in `%s`", field),
                        "that is shown before the answer: use it in `explanation`");
}

static bool says(const char *text, const char *pattern) {
    g_autofree char *anywhere = g_strdup_printf("(?i).*?\\b(?:%s).*", pattern);
    return regex_match_whole(anywhere, text, strlen(text)) != REGEX_NO;
}

/* An option with a `value`, `match` or `outcome` says itself how the run bears on the prompt. */
static bool has_mapped_option(const GPtrArray *options) {
    for (unsigned i = 0; i < options->len; i++)
        if (((const Option *)options->pdata[i])->value ||
            ((const Option *)options->pdata[i])->rule == OPTION_OUTCOME)
            return true;
    return false;
}

static void lint_prompt(const Question *question, Diagnostics *diagnostics) {
    const char *prompt = question->prompt;
    if (!prompt || !question->program || question->exercise ||
        has_mapped_option(question->options) || has_mapped_option(question->distractors))
        return;
    Ask ask = question->program->snippet.ask;
    if (ask == ASK_OUTPUT && language_traits(question->program->language)->gives_rows)
        return;
    bool in_english = says(prompt, "(?:what|which|how|why|where|the|this)\\b");
    /* "It should print the sum. Which line is wrong?" does not ask for the output. */
    g_autofree char *asks = g_strdup_printf(
        ask == ASK_OUTPUT && strchr(prompt, '?')
            ? "(?:%s)(?:(?!\\.\\s)[^?])*\\?|(?:program|code|it) (?:then |also )?prints\\b"
            : "%s",
        ask_traits(ask)->cues);
    if (in_english && !says(prompt, asks))
        diagnostic_help(diagnostics_add(diagnostics, SEVERITY_WARNING, question->file, question->at,
                                        "the run observes `%s`, which the prompt does not ask for",
                                        ask_traits(ask)->name),
                        "say what is observed, as in \"The answer is what the program prints\", or "
                        "give each option the `value` that makes it right");
}

void lint_question(const Question *question, Diagnostics *diagnostics) {
    lint_options(question, question->options, SEVERITY_ERROR, diagnostics);
    lint_options(question, question->distractors, SEVERITY_WARNING, diagnostics);
    g_autoptr(GPtrArray) programs = question_programs(question);
    for (unsigned i = 0; i < programs->len; i++)
        if (programs->pdata[i] != question->solver)
            lint_code(programs->pdata[i], question->file, diagnostics);
    if (!question->model)
        lint_prompt(question, diagnostics);
    lint_early_answer(question, "prompt", question->prompt, diagnostics);
    lint_early_answer(question, "hint", question->hint, diagnostics);
    if (!question->model && !is_explained(question))
        diagnostic_help(diagnostics_add(diagnostics, SEVERITY_WARNING, question->file, question->at,
                                        "`%s` has no explanation", question->id),
                        "add `explanation`: a learner who was wrong will want to know why");
}
