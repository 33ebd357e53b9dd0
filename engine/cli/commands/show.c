/* runkey show */
#include "engine/cli/cli.h"
#include "engine/markup/exercise.h"
#include "engine/markup/markdown.h"
#include "engine/markup/pager.h"
#include "engine/markup/present.h"
#include "engine/markup/styled.h"
#include "engine/model/label.h"

/* Named one by one, so that a field which items gain later cannot give a key away. */
static json_t *question_to_json(const Item *item, bool hinted) {
    json_t *choices = json_array();
    for (unsigned i = 0; i < item->choices->len; i++)
        json_array_append_new(
            choices, json_pack("{ss}", "text", ((const Choice *)item->choices->pdata[i])->text));
    json_t *files = item->files ? json_array() : NULL;
    for (GStrv file = item->files; file && *file; file++)
        json_array_append_new(files, json_string(*file));
    json_t *json = json_pack(
        "{ss ss* ss* ss* ss* ss ss ss ss* ss ss* ss* so* ss* ss* ss* so}", "id", item->id, "whole",
        item->whole, "title", item->title, "topic", item->topic, "variant", item->variant,
        "difficulty", difficulty_names[item->difficulty], "kind", kind_names[item->kind], "basis",
        basis_names[item->basis], "stem", item->stem, "prompt", item->prompt, "language",
        item->language, "code", item->code, "files", files, "input", item->input, "holds_for",
        item->holds_for, "hint", hinted ? item->hint : NULL, "choices", choices);
    if (item->exercise)
        json_object_set_new(json, "exercise", present_exercise_json(item->exercise));
    figures_add_shown(json);
    return json;
}

static void add_heading(GString *markdown, const Item *item, bool answered) {
    g_auto(ItemLabel) label = item_label(item, answered);
    g_autofree char *marks = fraction_exact(item->marks);
    g_autoptr(GString) facts = g_string_new(item->id);
    if (*label.topic)
        g_string_append_printf(facts, " · %s", label.topic);
    g_string_append_printf(facts, " · %s · %s mark%s", difficulty_names[item->difficulty], marks,
                           g_str_equal(marks, "1") ? "" : "s");
    if (label.name && item->title) {
        markdown_add_inline(g_string_append(markdown, "# "), item->title);
        markdown_end_paragraph(markdown);
    }
    markdown_add_text(markdown, facts->str);
}

/* A part does not repeat what the one before it showed. */
static void add_question(GString *markdown, const Item *item, const Item *previous) {
    g_autoptr(GString) shared = g_string_new(NULL), shown = g_string_new(NULL);
    if (previous) {
        present_shared(shared, item);
        present_shared(shown, previous);
    }
    if (!previous || !g_string_equal(shared, shown))
        present_shared(markdown, item);
    present_asked(markdown, item);
}

static void print_item(const Item *item, const Item *previous, bool hinted, bool answered,
                       bool with_source) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (previous)
        putchar('\n');
    add_heading(markdown, item, answered);
    add_question(markdown, item, previous);
    present_choices(markdown, item);
    if (hinted)
        present_hint(markdown, item);
    if (answered) {
        present_answer(markdown, item);
        present_solution(markdown, item);
    }
    if (with_source) {
        present_hidden(markdown, item);
        present_library(markdown, item);
    } else if (answered) {
        present_hidden_briefly(markdown, item, "add `--source`.");
    }
    markdown_print(markdown->str, stdout);
}

static ExitStatus show(const Call *call, GError **error) {
    g_autoptr(GPtrArray) items = call_items(call, error);
    if (!items)
        return EXIT_TROUBLE;
    bool hinted = call_has(call, "hint"), with_source = call_has(call, "source");
    bool answered = with_source || call_has(call, "answer");
    if (!call_has(call, "json"))
        pager_start();
    json_auto_t *parts = json_array();
    for (unsigned i = 0; i < items->len; i++) {
        const Item *item = items->pdata[i];
        if (call_has(call, "json"))
            json_array_append_new(parts,
                                  answered ? present_json(item) : question_to_json(item, hinted));
        else
            print_item(item, i ? items->pdata[i - 1] : NULL, hinted, answered, with_source);
    }
    const char *id = call_arguments(call)[0];
    if (call_has(call, "json"))
        print_json(g_str_equal(id, ((const Item *)items->pdata[0])->id)
                       ? json_incref(json_array_get(parts, 0))
                       : json_pack("{ss sO}", "id", id, "parts", parts));
    return EXIT_WELL;
}

const Command command_show = {
    .name = "show",
    .audience = FOR_LEARNERS,
    .summary = "Show one question, and its answer if you ask",
    .details = "runkey runs the question's code first, because the choices can depend on the "
               "result. To answer it, use 'runkey check'.",
    .example = "runkey show c-four-ways-to-a-buffer\nrunkey show c-four-ways-to-a-buffer --answer",
    .arguments = "ID",
    .fewest = 1,
    .most = 1,
    .takes = TAKES_BANK | TAKES_JSON | TAKES_RUNS,
    .flags =
        (const Flag[]){
            {"answer", 0, NULL, "Also show the answer, its evidence and the explanation"},
            {"source", 0, NULL, "Like --answer, plus any hidden code, solver and library files"},
            {"hint", 0, NULL, "Also show the hint"},
            {"variant", 0, "N", "Show this variant of a question with params (default: the first)"},
            {0},
        },
    .run = show,
};
