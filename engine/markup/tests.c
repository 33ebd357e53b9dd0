/* Draws the `tests` block of evidence: a line for each test, the first failure in full, and the
 * counts where there is a budget. */
#include "engine/base/text.h"
#include "engine/markup/evidence.h"
#include "engine/markup/markdown.h"

#include <string.h>

enum { MOST_OUTPUT_LINES = 20 };

static int number_in(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

static void add_summary(GString *markdown, const json_t *block) {
    const json_t *tests = json_object_get(block, "tests"), *test;
    size_t passed = 0, count = json_array_size(tests);
    int untried = number_in(block, "untried");
    for (size_t i = 0; (test = json_array_get(tests, i)); i++)
        passed += json_flag(test, "passed");
    if (count)
        g_string_append_printf(markdown, "Passed %zu of %zu %stest%s.", passed, count,
                               untried ? "shown " : "", text_plural(count));
    else
        g_string_append(markdown, "Your code builds.");
    if (passed == count && !json_flag(block, "checked"))
        g_string_append(markdown, " The cross-checks are still to come.");
    if (untried)
        g_string_append_printf(markdown, " %d hidden test%s will run when you answer.", untried,
                               text_plural(untried));
    markdown_end_paragraph(markdown);
    for (size_t i = 0; count > 1 && (test = json_array_get(tests, i)); i++) {
        g_string_append_printf(markdown, "- %s Test %d%s ", json_flag(test, "passed") ? "✓" : "✗",
                               number_in(test, "number"),
                               json_flag(test, "hidden") ? " (hidden)" : "");
        markdown_add_text(markdown, json_text(test, "fault") ? json_text(test, "fault") : "passes");
        g_string_append_c(markdown, '\n');
    }
}

static void add_counts(GString *markdown, const json_t *tests) {
    const json_t *test;
    json_t *rows = json_array(), *count;
    const char *name;
    bool with_solution = false;
    for (size_t i = 0; (test = json_array_get(tests, i)); i++)
        json_object_foreach(json_object_get(test, "counts"), name, count) {
            with_solution |= json_object_get(count, "solution") != NULL;
            json_array_append_new(rows, json_pack("{si ss sO}", "test", number_in(test, "number"),
                                                  "name", name, "count", count));
        }
    if (json_array_size(rows) == 0) {
        json_decref(rows);
        return;
    }
    markdown_add_table(
        markdown,
        json_pack("[o o o o* o]", evidence_column("test", "Test", "number"),
                  evidence_column("name", "Count", "text"),
                  evidence_column("count.yours", "Yours", "number"),
                  with_solution ? evidence_column("count.solution", "Solution", "number") : NULL,
                  evidence_column("count.most", "Budget", "number")),
        rows);
}

/* ---- The failure ---------------------------------------------------------------------------- */

static void add_place(GString *markdown, const json_t *place, const char *language) {
    markdown_end_paragraph(markdown);
    size_t start = markdown->len;
    if (json_text(place, "file")) {
        g_string_append_printf(markdown, "Line %d of ", number_in(place, "line"));
        markdown_add_code(markdown, json_text(place, "file"));
    } else if (number_in(place, "line")) {
        g_string_append_printf(markdown, "Your line %d", number_in(place, "line"));
    } else if (number_in(place, "test")) {
        g_string_append_printf(markdown, "In test %d", number_in(place, "test"));
    } else if (json_flag(place, "hidden") || json_text(place, "code")) {
        g_string_append(markdown,
                        json_text(place, "code") ? "In the given code" : "In hidden code");
    }
    const char *text = json_text_or_empty(place, "text"), *code = json_text(place, "code");
    g_string_append(markdown, markdown->len > start && (*text || code) ? ": " : "");
    g_string_append(markdown, text);
    if (code && *code)
        markdown_add_block(markdown, code, language, false);
}

/* The first lines of an output, with a caret under that column of that line if it has one. */
static void add_output(GString *markdown, const char *label, char **lines, int line,
                       unsigned column) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; lines[i] && i <= MOST_OUTPUT_LINES; i++) {
        g_string_append_printf(text, "%s\n", i < MOST_OUTPUT_LINES ? lines[i] : "…");
        if (i == line)
            g_string_append_printf(text, "%*s^\n", (int)column, "");
    }
    markdown_add_labelled(markdown, label, text->str, NULL);
}

/* A tab is drawn, so that it can be told from spaces, and the caret lines up. */
static GStrv lines_of(const char *output, bool exact) {
    GStrv lines = g_strsplit(output, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        GString *shown = g_string_new(exact ? *line : g_strchomp(*line));
        g_string_replace(shown, "\t", "⇥", 0);
        if (exact)
            g_string_replace(shown, " ", "␣", 0);
        text_set(line, g_string_free(shown, false));
    }
    return lines;
}

static unsigned shared_width(const char *a, const char *b) {
    const char *end = a;
    for (; *end && g_utf8_get_char(end) == g_utf8_get_char(b); b = g_utf8_next_char(b))
        end = g_utf8_next_char(end);
    g_autofree char *shared = g_strndup(a, end - a);
    return text_width(shared);
}

static void add_outputs(GString *markdown, const json_t *failure) {
    const char *compare = json_text(failure, "compare");
    bool exact = !g_strcmp0(compare, "exact");
    g_auto(GStrv) expected = lines_of(json_text_or_empty(failure, "expected"), exact);
    g_auto(GStrv) actual = lines_of(json_text_or_empty(failure, "actual"), exact);
    int line = 0, skipped = number_in(failure, "skipped");
    while (expected[line] && actual[line] && g_str_equal(expected[line], actual[line]))
        line++;
    unsigned column =
        expected[line] && actual[line] ? shared_width(expected[line], actual[line]) : 0;
    markdown_end_paragraph(markdown);
    if (skipped)
        g_string_append_printf(markdown, "Both outputs are shown from line %d.", skipped + 1);
    add_output(markdown, "Expected", expected, compare && !actual[line] ? line : -1, column);
    add_output(markdown, "Your output", actual, compare ? line : -1, column);
}

static void add_failure(GString *markdown, const json_t *block, const json_t *failure) {
    const char *language = json_text(block, "language");
    const json_t *test, *place;
    int number = number_in(failure, "number");
    markdown_end_paragraph(markdown);
    if (number)
        g_string_append_printf(markdown, "**Test %d** ", number);
    else
        g_string_append(markdown, "**Your code** ");
    markdown_add_text(markdown, json_text_or_empty(failure, "text"));
    g_string_append_c(markdown, '.');
    for (size_t i = 0; (place = json_array_get(json_object_get(failure, "places"), i)); i++)
        add_place(markdown, place, language);
    for (size_t i = 0; (test = json_array_get(json_object_get(block, "tests"), i)); i++)
        if (number_in(test, "number") == number) {
            markdown_add_labelled(markdown, "The test", json_text(test, "run"), language);
            markdown_add_labelled(markdown, "Input", json_text(test, "input"), NULL);
        }
    if (json_text(failure, "expected"))
        add_outputs(markdown, failure);
    markdown_add_labelled(markdown, "Standard error", json_text(failure, "errors"), NULL);
}

void markdown_add_tests(GString *markdown, const json_t *block) {
    const json_t *failure = json_object_get(block, "failure");
    if (!failure || number_in(failure, "number"))
        add_summary(markdown, block);
    if (failure)
        add_failure(markdown, block, failure);
    add_counts(markdown, json_object_get(block, "tests"));
}
