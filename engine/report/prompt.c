/* The author's prompt, or the ask's own question, and then what the answer depends on. */
#include "engine/report/prompt.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"
#include "engine/model/exercise.h"
#include "engine/model/kinds.h"
#include "runner/regex.h"

static GString *new_paragraph(GString *markdown) {
    markdown_end_paragraph(markdown);
    return markdown;
}

static void add_sentence(GString *markdown, const char *sentence) {
    if (sentence)
        g_string_append(new_paragraph(markdown), sentence);
}

static bool has_rule(const GPtrArray *options, OptionRule rule) {
    for (unsigned i = 0; i < options->len; i++)
        if (((const Option *)options->pdata[i])->rule == rule)
            return true;
    return false;
}

static bool offers(const Question *question, OptionRule rule) {
    return has_rule(question->options, rule) || has_rule(question->distractors, rule);
}

static const char *default_question(const Question *question) {
    const Program *program = question->program;
    if (!program)
        return question->statements->len ? "Which of these statements are true?" : "";
    if (question->exercise)
        return question->options->len ? "Which completes the code?" : "";
    Ask ask = program->snippet.ask;
    if (ask == ASK_OUTPUT && language_traits(program->language)->gives_rows)
        return "What is the result of this query?";
    if (ask == ASK_OUTPUT && offers(question, OPTION_OUTCOME))
        return "What is the result of this program?";
    if (ask == ASK_OUTPUT && program->ends_in_crash)
        return "What does this program print before it crashes?";
    if (ask == ASK_OUTPUT && program->snippet.after)
        return "What does this code print?";
    bool each = ask_traits(ask)->each && (program->snippet.of || !ask_traits(ask)->whole);
    return each ? ask_traits(ask)->each : ask_traits(ask)->whole;
}

/* Then the learner cannot see what is printed, and the author's prompt says what is asked. */
static bool output_is_hidden(const Snippet *snippet) {
    return snippet->ask == ASK_OUTPUT &&
           (snippet->after || (snippet->before && regex_occurs("\\bmain\\s*\\(", snippet->before)));
}

/* Whether the prompt ends with the ask's own question, about whichever part of the code. */
static bool ends_with_usual_question(const Question *question) {
    static const char about_output[] =
        "(?i)(?:\\A|[.:]\\s)\\s*what (?:is (?:the output|printed)|(?:does|will) (?:it|this|the)"
        "(?: following)?(?: \\w+)?(?: program| code)? (?:print|output))\\?\\s*\\z";
    const char *any_part = "(?:each|the|this) (?:statement|function|program)";
    g_autofree char *squeezed = text_squeeze(question->prompt);
    g_autofree char *own = regex_substitute(any_part, squeezed, "it");
    g_autofree char *usual = regex_substitute(any_part, default_question(question), "it");
    return (*usual && g_str_has_suffix(own, usual + 1)) || /* its first letter may be small */
           (question->program->snippet.ask == ASK_OUTPUT && regex_occurs(about_output, squeezed));
}

/* An author's prompt may ask for one thing while the run observes another. */
static void add_observed(GString *markdown, const Question *question) {
    Ask ask = question->program->snippet.ask;
    bool indirect = offers(question, OPTION_VALUE) || offers(question, OPTION_MATCH) ||
                    offers(question, OPTION_OUTCOME);
    g_autofree char *sentence = g_strdup_printf(
        "The answer %s %s.", indirect ? "follows from" : "is", ask_traits(ask)->observed);
    if (!question->prompt || ends_with_usual_question(question) ||
        strstr(question->prompt, sentence) || output_is_hidden(&question->program->snippet) ||
        (ask == ASK_OUTPUT && language_traits(question->program->language)->gives_rows))
        return;
    add_sentence(markdown, sentence);
}

static void add_of(GString *markdown, const Snippet *snippet) {
    if (!snippet->of || !ask_traits(snippet->ask)->listed)
        return;
    g_string_append_printf(new_paragraph(markdown), "%s%s: ", ask_traits(snippet->ask)->listed,
                           g_strv_length(snippet->of) > 1 ? ", in order" : "");
    for (char **entry = snippet->of; *entry; entry++) {
        markdown_add_code(markdown, *entry);
        g_string_append(markdown, entry[1] ? ", " : ".");
    }
}

const char *prompt_counting_note(const Program *program) {
    bool warm = language_traits(program->language)->counts_warm &&
                ask_traits(program->snippet.ask)->family == FAMILY_HEAP;
    return warm ? "Counts are per call, and leave out what only the first calls allocate." : NULL;
}

static bool shows_standard_error(const Snippet *snippet, const LanguageTraits *language) {
    const char *names = language->standard_error;
    bool shows = names && regex_occurs(names, snippet->code);
    for (char **file = snippet->files; names && file && *file; file += 2)
        shows |= regex_occurs(names, file[1]);
    return shows;
}

/* What the answer depends on, and the code does not show. */
static void add_terms(GString *markdown, const Program *program) {
    const Snippet *snippet = &program->snippet;
    const LanguageTraits *language = language_traits(program->language);
    add_sentence(markdown, ask_traits(snippet->ask)->terms);
    add_sentence(markdown, prompt_counting_note(program));
    if (snippet->ask == ASK_OUTPUT && shows_standard_error(snippet, language))
        add_sentence(markdown, "Only standard output counts.");
    if (snippet->ask == ASK_ESCAPES && snippet->files)
        add_sentence(markdown, "Lines of the named files do not count.");
    if (snippet->buffering != BUFFERING_LINE)
        g_string_append_printf(new_paragraph(markdown), "Standard output is %s.",
                               snippet->buffering == BUFFERING_NONE ? "unbuffered"
                                                                    : "fully buffered");
    if (program->assumes)
        g_string_append_printf(new_paragraph(markdown), "**Assume:** %s", program->assumes);
}

static bool statements_are_the_choices(const Question *question) {
    return kind_rules(question->kind)->takes_several && question->options->len == 0 &&
           question->distractors->len == 0;
}

char *prompt_statement_label(const Question *question, unsigned index) {
    if (statements_are_the_choices(question))
        return g_strdup_printf("%c", 'A' + index);
    static const char *const roman[] = {"I",  "II",  "III",  "IV", "V",
                                        "VI", "VII", "VIII", "IX", "X"};
    bool fits = question->statements->len <= G_N_ELEMENTS(roman);
    for (unsigned i = 0; fits && i < question->options->len; i++)
        if (regex_occurs("\\b(?:II|III|IV)\\b",
                         ((const Option *)question->options->pdata[i])->text))
            return g_strdup(roman[index]);
    return g_strdup_printf("%u", index + 1);
}

static void add_statements(GString *markdown, const Question *question) {
    if (statements_are_the_choices(question))
        return;
    for (unsigned i = 0; i < question->statements->len; i++) {
        const Statement *statement = question->statements->pdata[i];
        g_autofree char *label = prompt_statement_label(question, i);
        g_string_append_printf(new_paragraph(markdown), "**%s.** %s", label, statement->text);
    }
}

#define HOW_TO_TYPE_ROWS                                                                           \
    "with `;` between rows and `,` between cells, as `1, a; 2, b`, or write `no rows`."

static const char *const how_to_type[] = {
    [COMPARE_EXACT] = "White space counts.",
    [COMPARE_SET] = "Write a set in any order, as `{x, y}` or `{}`. Type ε as `eps`, and quote a "
                    "member that is a comma.",
    [COMPARE_ROWS] = "Give the rows in any order, " HOW_TO_TYPE_ROWS,
    [COMPARE_ORDERED_ROWS] = "Give the rows in order, " HOW_TO_TYPE_ROWS,
};

static void add_how_to_type(GString *markdown, const Question *question) {
    const Snippet *snippet = question->program ? &question->program->snippet : NULL;
    if (question->statements->len > 0)
        add_sentence(markdown, "Give the numbers of the true statements in rising "
                               "order, separated by spaces, or `none`.");
    if (snippet && snippet->of && g_strv_length(snippet->of) > 1)
        g_string_append_printf(new_paragraph(markdown), "Give %u values, separated by spaces.",
                               g_strv_length(snippet->of));
    if (snippet)
        add_sentence(markdown, ask_traits(snippet->ask)->typed);
    add_sentence(markdown, how_to_type[question->compare]);
}

/* ---- Exercises ------------------------------------------------------------------------------ */

static const char *what_to_write(const Question *question) {
    const Exercise *exercise = question->exercise;
    if (question->options->len > 0)
        return !exercise->blanks     ? NULL
               : exercise->blanks[1] ? "Each option fills the blanks in order."
                                     : "Each option goes in the blank.";
    if (exercise->blanks)
        return "Write what goes in the blank.";
    if (language_traits(question->program->language)->gives_rows)
        return "Write the query.";
    if (*question->program->snippet.code)
        return "Write what follows the code.";
    const ExerciseTest *first = exercise->tests->pdata[0];
    return first->run || question->program->snippet.after ? "Write the code that the tests call."
                                                          : "Write the whole program.";
}

static void add_task(GString *markdown, const Question *question) {
    add_sentence(markdown, what_to_write(question));
    if (question->compare == COMPARE_EXACT)
        add_sentence(markdown, "White space in the output counts.");
}

char *prompt_write(const Question *question) {
    GString *markdown =
        g_string_new(question->prompt ? question->prompt : default_question(question));
    if (question->program && question->model)
        add_terms(markdown, question->program);
    else if (question->program) {
        (question->exercise ? add_task : add_observed)(markdown, question);
        add_of(markdown, &question->program->snippet);
        add_terms(markdown, question->program);
    }
    add_statements(markdown, question);
    if (kind_rules(question->kind)->is_text)
        add_how_to_type(markdown, question);
    return g_strchomp(g_string_free(markdown, false));
}

/* ---- The mark ------------------------------------------------------------------------------- */

static bool asks_about_mark(const Question *question) {
    const char *names_it = "//\\s*here\\b|`here`|\\bmarked line|\\bline (that is )?marked";
    return ask_traits(question->program->snippet.ask)->family == FAMILY_STORAGE ||
           (question->prompt && regex_occurs(names_it, question->prompt)) ||
           (question->stem && regex_occurs(names_it, question->stem));
}

/* Literals and other comments are passed over, and every line keeps its number. */
char *prompt_shown_code(const Question *question) {
    const Program *program = question->program;
    const LanguageTraits *language = language_traits(program->language);
    if (!language->has_mark || !strstr(program->snippet.code, "here") || asks_about_mark(question))
        return g_strdup(program->snippet.code);
    g_autofree char *mark =
        g_strdup_printf("(?m)[ \\t]*+//[ \\t]*here[ \\t]*$|(?:%s|%s)(*SKIP)(*FAIL)",
                        language->syntax->comment, language->syntax->string);
    return regex_substitute(mark, program->snippet.code, "");
}
