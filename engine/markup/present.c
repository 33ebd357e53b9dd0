/* The wording of a question, its choices, its key and its solution. */
#include "engine/markup/present.h"

#include "engine/markup/evidence.h"
#include "engine/markup/exercise.h"
#include "engine/markup/markdown.h"
#include "engine/markup/verbatim.h"
#include "engine/model/kinds.h"
#include "runner/regex.h"

#include <string.h>

static void add_paragraph(GString *markdown, const char *label, const char *prose) {
    if (!prose || !*prose)
        return;
    markdown_end_paragraph(markdown);
    g_string_append(g_string_append(markdown, label), prose);
    markdown_end_paragraph(markdown);
}

static void add_fact(GString *markdown, const char *before, const char *text, const char *after) {
    markdown_end_paragraph(markdown);
    markdown_add_text(g_string_append(markdown, before), text);
    markdown_end_paragraph(g_string_append(markdown, after));
}

/* `files` has the name and the text of each. One that is not source may be data. */
static void add_files(GString *markdown, const char *folder, GStrv files, const char *language) {
    for (GStrv file = files; file && *file; file += 2) {
        g_autofree char *name = g_strconcat(folder, file[0], NULL);
        bool is_data = regex_occurs("^[^.]*$|\\.(txt|csv|tsv|json|in|dat)$", file[0]);
        markdown_end_paragraph(markdown);
        markdown_add_code(g_string_append(markdown, "File "), name);
        markdown_add_block(g_string_append_c(markdown, ':'), file[1], is_data ? NULL : language,
                           !is_data);
    }
}

void present_program(GString *markdown, const Item *item) {
    if (item->code && item->exercise)
        present_frame(markdown, item);
    else if (item->code)
        markdown_add_block(markdown, item->code, item->language, true);
    add_files(markdown, "", item->files, item->language);
    if (item->exercise)
        present_tests(markdown, item);
    else if (item->input && *item->input) {
        add_paragraph(markdown, "", "Standard input:");
        markdown_add_block(markdown, item->input, NULL, false);
    }
    if (item->holds_for)
        add_fact(markdown, "Toolchain: ", item->holds_for, "");
}

void present_shared(GString *markdown, const Item *item) {
    add_paragraph(markdown, "", item->whole ? item->stem : item->prompt);
    present_program(markdown, item);
}

void present_asked(GString *markdown, const Item *item) {
    add_paragraph(markdown, "", item->whole ? item->prompt : NULL);
}

void present_question(GString *markdown, const Item *item) {
    present_shared(markdown, item);
    present_asked(markdown, item);
}

void present_hint(GString *markdown, const Item *item) {
    add_paragraph(markdown, "**Hint:** ", item->hint);
}

/* ---- Choices -------------------------------------------------------------------------------- */

static bool is_visible(char c) {
    return c && !g_ascii_isspace(c);
}

/* Draws the white space that could be missed or miscounted: all but one space between words, and
 * an empty first or last line. */
static char *show_white_space(const char *text) {
    GString *shown = g_string_new(*text == '\n' ? "↵" : "");
    for (const char *at = text; *at; at++) {
        if (*at == ' ' && !(at > text && is_visible(at[-1]) && is_visible(at[1])))
            g_string_append(shown, "␣");
        else if (*at == '\t')
            g_string_append(shown, "⇥");
        else
            g_string_append_c(shown, *at);
    }
    if (g_str_has_suffix(text, "\n"))
        g_string_append(shown, "↵");
    return g_string_free(shown, false);
}

static void add_literal(GString *markdown, const char *text) {
    g_autofree char *shown = show_white_space(text);
    if (!*text)
        g_string_append(markdown, "*(no output)*");
    else if (strchr(text, '\n'))
        markdown_add_block(markdown, shown, NULL, false);
    else
        markdown_add_code(markdown, shown);
}

void present_choice(GString *markdown, const Choice *choice) {
    if (choice->literal)
        add_literal(markdown, choice->text);
    else if (verbatim_is_drawing(choice->text))
        markdown_add_block(markdown, choice->text, NULL, false);
    else
        markdown_add_inline(markdown, choice->text);
}

static void add_entry(GString *markdown, char letter, const Choice *choice) {
    g_autoptr(GString) body = g_string_new(NULL);
    present_choice(body, choice);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(body->str), "\n", -1);
    g_autofree char *indented = g_strjoinv("\n  ", lines);
    const char *gap = g_strv_length(lines) > 1 ? "\n\n  " : " ";
    g_string_append_printf(markdown, "- **%c.**%s%s\n", letter, gap, indented);
}

void present_choices(GString *markdown, const Item *item) {
    markdown_end_paragraph(markdown);
    for (unsigned i = 0; item->choices && i < item->choices->len; i++)
        add_entry(markdown, 'A' + i, item->choices->pdata[i]);
    markdown_end_paragraph(markdown);
}

/* ---- The key -------------------------------------------------------------------------------- */

/* Joins two parts of a key. After a block, the word opens a paragraph. */
static void add_conjunction(GString *markdown, const char *word) {
    bool after_block = markdown->len && markdown->str[markdown->len - 1] == '\n';
    g_string_append_printf(markdown, "%s%s ", after_block ? "" : " ", word);
}

static bool has_several_right_sentences(const Item *item) {
    unsigned right = 0, sentences = 0;
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        right += choice->right;
        sentences += choice->right && !choice->literal && g_str_has_suffix(choice->text, ".");
    }
    return right > 1 && sentences > 0;
}

static void list_right_choices(GString *markdown, const Item *item) {
    g_string_append(markdown,
                    kind_rules(item->kind)->takes_several ? "all of these:" : "any of these:");
    markdown_end_paragraph(markdown);
    for (unsigned i = 0; i < item->choices->len; i++)
        if (((const Choice *)item->choices->pdata[i])->right)
            add_entry(markdown, 'A' + i, item->choices->pdata[i]);
}

static void add_right_choices(GString *markdown, const Item *item) {
    unsigned count = 0;
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        if (!choice->right)
            continue;
        if (count++)
            add_conjunction(markdown, kind_rules(item->kind)->takes_several ? "and" : "or");
        g_string_append_printf(markdown, "**%c.** ", 'A' + i);
        present_choice(markdown, choice);
    }
    if (!count)
        g_string_append(markdown, "none of the choices");
}

static void add_ranges(GString *markdown, const GPtrArray *ranges) {
    for (unsigned i = 0; i < ranges->len; i++) {
        const Range *range = ranges->pdata[i];
        if (i)
            add_conjunction(markdown, "or");
        markdown_add_code(markdown, range->low);
        if (!g_str_equal(range->low, range->high))
            markdown_add_code(g_string_append(markdown, " to "), range->high);
    }
}

/* A program gives one number, which is shown before the range that a tolerance puts round it. */
static void add_number(GString *markdown, const Item *item) {
    const Range *first = item->ranges->pdata[0];
    bool tolerant = item->basis != BASIS_CITED && !g_str_equal(first->low, first->high);
    if (tolerant) {
        add_literal(markdown, item->answer);
        g_string_append(markdown, " (accepted: ");
    }
    add_ranges(markdown, item->ranges);
    g_string_append(markdown, tolerant ? ")" : "");
}

static void add_texts(GString *markdown, char *const *texts) {
    for (size_t i = 0; texts[i]; i++) {
        if (i)
            add_conjunction(markdown, "or");
        add_literal(markdown, texts[i]);
    }
}

/* It may open with a list or a table, so it starts a paragraph. */
static void add_model(GString *markdown, const Item *item) {
    add_paragraph(markdown, "", item->model);
    add_paragraph(markdown, "**Rubric:**\n\n", item->rubric);
}

void present_key(GString *markdown, const Item *item) {
    if (kind_rules(item->kind)->is_code)
        markdown_add_block(markdown, item->answer, item->language, true);
    else if (kind_rules(item->kind)->is_written)
        add_model(markdown, item);
    else if (has_several_right_sentences(item))
        list_right_choices(markdown, item);
    else if (kind_rules(item->kind)->has_choices)
        add_right_choices(markdown, item);
    else if (item->ranges->len > 0)
        add_number(markdown, item);
    else if (item->accepted && item->accepted[0])
        add_texts(markdown, item->accepted);
    else
        add_literal(markdown, item->answer);
}

void present_answer(GString *markdown, const Item *item) {
    markdown_end_paragraph(markdown);
    g_string_append(markdown, item->model ? "**Model answer:**" : "**Answer:** ");
    present_key(markdown, item);
    markdown_end_paragraph(markdown);
    for (unsigned i = 0; i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        g_autofree char *label =
            g_strdup_printf("**%s %c:** ", choice->right ? "Why" : "Why not", 'A' + i);
        add_paragraph(markdown, label, choice->why);
    }
}

void present_evidence(GString *markdown, const Item *item) {
    markdown_add_evidence(markdown, item->evidence);
    markdown_end_paragraph(markdown);
}

/* Only a web address becomes a link. A source that has nothing else is named by its address. */
static void add_source(GString *markdown, const Item *item) {
    const char *url = item->source_url;
    markdown_end_paragraph(markdown);
    g_string_append(markdown, "**Source:** ");
    if (g_strcmp0(item->source, url) != 0) {
        markdown_add_text(markdown, item->source);
        g_string_append(markdown, url ? ": " : "");
    }
    if (url && regex_occurs("(?i)^https?://[^\\s<>]+\\z", url)) {
        g_autofree char *address = g_uri_escape_string(url, "%:/?#[]@!&'()*+,;=", false);
        g_string_append_printf(markdown, "<%s>", address);
    } else if (url) {
        markdown_add_text(markdown, url);
    }
    markdown_end_paragraph(markdown);
}

static unsigned count_lines(const GString *markdown) {
    unsigned lines = 0;
    for (const char *at = markdown->str; *at; at++)
        lines += *at == '\n';
    return lines;
}

bool present_evidence_is_long(const Item *item) {
    enum { MOST_LINES = 16 };
    g_autoptr(GString) evidence = g_string_new(NULL);
    present_evidence(evidence, item);
    return count_lines(evidence) > MOST_LINES;
}

static void add_reasoning(GString *markdown, const Item *item) {
    add_paragraph(markdown, "", item->explanation);
    add_paragraph(markdown, "**Disputed:** ", item->disputed);
}

void present_basis(GString *markdown, const Item *item) {
    static const char *const bases[] = {
        [BASIS_RUN] = "run. The answer is what this program did when it was run.",
        [BASIS_WITNESS] =
            "witness. A witness program is an example or a counter-example, not a proof.",
        [BASIS_CITED] = "cited. The answer comes from the source, and no run has checked it.",
        [BASIS_SOLVED] = "solved. A program worked the answer out from the values shown.",
    };
    add_paragraph(markdown, "**Basis:** ",
                  item->exercise ? "run. Each test expects what the solution gave when it was run."
                  : item->model  ? "a person marks it. No run has checked the model answer."
                                 : bases[item->basis]);
    if (item->source)
        add_source(markdown, item);
}

void present_explanation(GString *markdown, const Item *item) {
    add_reasoning(markdown, item);
    present_basis(markdown, item);
}

void present_solution(GString *markdown, const Item *item) {
    add_reasoning(markdown, item);
    present_evidence(markdown, item);
    present_basis(markdown, item);
}

/* ---- What was hidden ------------------------------------------------------------------------ */

static void add_hidden(GString *markdown, const char *label, const char *code,
                       const char *language) {
    if (!code)
        return;
    add_paragraph(markdown, "", label);
    markdown_add_block(markdown, code, language, true);
}

void present_hidden(GString *markdown, const Item *item) {
    const Program *program = item->program, *solver = item->solver;
    if (item->exercise)
        present_hidden_tests(markdown, item);
    if (program) {
        add_hidden(markdown, "**Before the code:**", program->snippet.before, program->language);
        add_hidden(markdown, "**After the code:**", program->snippet.after, program->language);
    }
    if (solver)
        add_hidden(markdown, "**The solver:**", solver->snippet.code, solver->language);
}

void present_library(GString *markdown, const Item *item) {
    const Program *const programs[] = {item->program, item->solver};
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++)
        if (programs[i])
            add_files(markdown, "lib/", programs[i]->snippet.uses, programs[i]->language);
}

void present_library_names(GString *markdown, const Item *item) {
    const Program *const programs[] = {item->program, item->solver};
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++)
        for (GStrv file = programs[i] ? programs[i]->snippet.uses : NULL; file && *file; file += 2)
            markdown_add_code(g_string_append(names, names->len ? ", " : ""), *file);
    add_paragraph(markdown, "From the bank's library it uses ",
                  names->len ? g_string_append_c(names, '.')->str : NULL);
}

bool item_has_part(const Item *item, void (*present)(GString *, const Item *)) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present(markdown, item);
    return markdown->len > 0;
}

void present_hidden_briefly(GString *markdown, const Item *item, const char *how) {
    enum { MOST_LINES = 40 };
    g_autoptr(GString) hidden = g_string_new(NULL);
    present_hidden(hidden, item);
    if (count_lines(hidden) > MOST_LINES) {
        add_paragraph(markdown, item->solver ? "To read the solver, " : "To read the hidden code, ",
                      how);
        return;
    }
    add_paragraph(markdown, "", hidden->str);
    if (item_has_part(item, present_library))
        add_paragraph(markdown, "To read the library files that it uses, ", how);
}

json_t *present_json(const Item *item) {
    json_t *json = item_to_json(item);
    g_autoptr(GString) markdown = g_string_new(NULL);
    markdown_add_evidence(markdown, item->evidence);
    if (json_object_set(json, "evidence_blocks", json_object_get(json, "evidence")) == 0)
        json_object_set_new(json, "evidence", json_string(markdown->str));
    return json;
}
