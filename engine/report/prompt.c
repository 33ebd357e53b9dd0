/* Words what is asked. It reads the question alone, and never a run, so it cannot give the answer
 * away. */
#include "engine/judge/private.h"

#include "engine/markup/markdown.h"

static const struct {
    const char *whole;    /* the question, without `of` */
    const char *each;     /* and with it */
    const char *listed;   /* what introduces `of` */
    const char *typed;    /* how one value is typed */
    const char *observed; /* what the answer is, for a prompt that the author wrote */
} wordings[] = {
    [ASK_OUTPUT] = {.observed = "what the program prints",
                    .whole = "What does this program print?"},
    [ASK_OUTCOME] = {.observed = "what happens when the program is built and run",
                     .whole = "What happens when this program is built and run?",
                     .typed = "Answer `ok`, `compile-error`, `crash`, `undefined`, `varies` or "
                              "`timeout`."},
    [ASK_ALLOCS] = {.observed = "the number of heap allocations",
                    .whole = "How many heap allocations does this program make?",
                    .each = "How many heap allocations does each statement make?",
                    .listed = "Measured"},
    [ASK_FREES] = {.observed = "the number of heap blocks released",
                   .whole = "How many heap blocks does this program release?",
                   .each = "How many heap blocks does each statement release?",
                   .listed = "Measured"},
    [ASK_BYTES] = {.observed = "the number of bytes allocated on the heap",
                   .whole = "How many bytes does this program allocate on the heap?",
                   .each = "How many bytes does each statement allocate on the heap?",
                   .listed = "Measured"},
    [ASK_LEAKS] = {.observed = "the number of heap blocks never released",
                   .whole = "How many heap blocks does this program never release?",
                   .each =
                       "How many heap blocks does each statement allocate that are never released?",
                   .listed = "Measured"},
    [ASK_CALLS] = {.observed = "the number of calls",
                   .each = "How many times in all is each function called?",
                   .listed = "Counted"},
    [ASK_DEPTH] = {.observed = "the most activations alive at once",
                   .each = "How many activations of each function are alive at once, at the most?",
                   .listed = "Counted"},
    [ASK_STORAGE] = {.observed = "where each object lies at the line marked `// here`",
                     .each = "Where does each object lie at the line marked `// here`?",
                     .listed = "Objects",
                     .typed = "An area is `static`, `stack` or `heap`."},
    [ASK_ESCAPES] = {.observed = "the lines for which the compiler reports an escape",
                     .whole = "For which lines does the compiler report an escape?",
                     .typed = "Give the line numbers in rising order, separated by spaces, or "
                              "`none`."},
};

static bool offers_outcomes(const GPtrArray *options) {
    for (unsigned i = 0; i < options->len; i++)
        if (((const Option *)options->pdata[i])->rule == OPTION_OUTCOME)
            return true;
    return false;
}

static const char *default_question(const Question *question) {
    const Program *program = question->program;
    if (!program)
        return question->statements->len ? "Which of these statements are true?" : "";
    Ask ask = program->snippet.ask;
    if (ask == ASK_OUTPUT &&
        (offers_outcomes(question->options) || offers_outcomes(question->distractors)))
        return "What is the result of this program?";
    if (ask == ASK_OUTPUT && program->ends_in_crash)
        return "What does this program print before it crashes?";
    bool each = wordings[ask].each && (program->snippet.of || !wordings[ask].whole);
    return each ? wordings[ask].each : wordings[ask].whole;
}

static bool has_rule(const GPtrArray *options) {
    for (unsigned i = 0; i < options->len; i++) {
        OptionRule rule = ((const Option *)options->pdata[i])->rule;
        if (rule == OPTION_VALUE || rule == OPTION_MATCH || rule == OPTION_OUTCOME)
            return true;
    }
    return false;
}

/* An author's prompt may ask for one thing while the run observes another. */
static void add_observed(GString *markdown, const Question *question) {
    static const char plainly_output[] =
        "(?i)\\s*what (?:is (?:the output|printed)|(?:does|will) (?:it|this|the)(?: following)?"
        "(?: \\w+)?(?: program| code)? (?:print|output))\\?\\s*";
    Ask ask = question->program->snippet.ask;
    bool indirect = has_rule(question->options) || has_rule(question->distractors);
    g_autofree char *sentence = g_strdup_printf(
        "The answer %s %s.", indirect ? "follows from" : "is", wordings[ask].observed);
    if (!question->prompt || g_str_equal(question->prompt, default_question(question)) ||
        strstr(question->prompt, sentence) ||
        (ask == ASK_OUTPUT &&
         pattern_match(plainly_output, markdown->str, markdown->len) == MATCH_YES))
        return;
    g_string_append(new_paragraph(markdown), sentence);
}

static void add_of(GString *markdown, const Snippet *snippet) {
    if (!snippet->of || !wordings[snippet->ask].listed)
        return;
    g_string_append_printf(new_paragraph(markdown), "%s%s: ", wordings[snippet->ask].listed,
                           g_strv_length(snippet->of) > 1 ? ", in order" : "");
    for (char **entry = snippet->of; *entry; entry++) {
        markdown_add_code(markdown, *entry);
        g_string_append(markdown, entry[1] ? ", " : ".");
    }
}

static bool may_write_to_standard_error(const Program *program) {
    const char *pattern = g_str_equal(program->language, "go")
                              ? ".*(?:(?<![.\\w])print(?:ln)?\\(|\\blog\\.Print|\\bStderr\\b).*"
                              : ".*\\b(?:stderr|perror|cerr|clog|STDERR_FILENO)\\b.*";
    return pattern_match(pattern, program->snippet.code, strlen(program->snippet.code)) != MATCH_NO;
}

/* What the answer depends on, and the code does not show. */
static void add_terms(GString *markdown, const Program *program) {
    const Snippet *snippet = &program->snippet;
    if (snippet->ask == ASK_ESCAPES)
        g_string_append(new_paragraph(markdown),
                        "A line counts if the compiler's `-m` report says \"moved to heap\" or "
                        "\"escapes to heap\" of it. That is a report, not a count of allocations.");
    if (program_is_counted_warm(program))
        g_string_append(new_paragraph(markdown), WARM_COUNTS);
    if (snippet->ask == ASK_OUTPUT && may_write_to_standard_error(program))
        g_string_append(new_paragraph(markdown), "Only standard output counts.");
    if (g_str_equal(program->language, "frames") && strstr(snippet->code, "// here"))
        g_string_append(
            new_paragraph(markdown),
            "`// here` changes nothing. It marks where the solution draws the records.");
    if (snippet->buffering != BUFFERING_LINE)
        g_string_append_printf(new_paragraph(markdown), "Standard output is %s.",
                               snippet->buffering == BUFFERING_NONE ? "unbuffered"
                                                                    : "fully buffered");
    if (program->assumes)
        g_string_append_printf(new_paragraph(markdown), "**Assume:** %s", program->assumes);
}

static void add_statements(GString *markdown, const Question *question) {
    if (statements_are_the_choices(question))
        return;
    for (unsigned i = 0; i < question->statements->len; i++) {
        const Statement *statement = question->statements->pdata[i];
        g_autofree char *label = wording_statement_label(question, i);
        g_string_append_printf(new_paragraph(markdown), "**%s.** %s", label, statement->text);
    }
}

static void add_how_to_type(GString *markdown, const Question *question) {
    const Snippet *snippet = question->program ? &question->program->snippet : NULL;
    if (question->statements->len > 0)
        g_string_append(new_paragraph(markdown),
                        "Give the numbers of the true statements in rising "
                        "order, separated by spaces, or `none`.");
    if (snippet && snippet->of && g_strv_length(snippet->of) > 1)
        g_string_append_printf(new_paragraph(markdown), "Give %u values, separated by spaces.",
                               g_strv_length(snippet->of));
    if (snippet && wordings[snippet->ask].typed)
        g_string_append(new_paragraph(markdown), wordings[snippet->ask].typed);
    if (question->exact)
        g_string_append(new_paragraph(markdown), "White space counts.");
}

char *prompt_write(const Question *question) {
    GString *markdown =
        g_string_new(question->prompt ? question->prompt : default_question(question));
    if (question->program) {
        add_observed(markdown, question);
        add_of(markdown, &question->program->snippet);
        add_terms(markdown, question->program);
    }
    add_statements(markdown, question);
    if (question->kind == KIND_TYPED)
        add_how_to_type(markdown, question);
    return g_strchomp(g_string_free(markdown, false));
}
