/* The wording of an item, as a reader sees it with no colour. */
#include "engine/markup/present.h"

#include "engine/markup/styled.h"

#include <stdlib.h>

static void check(void (*present)(GString *, const Item *), const Item *item,
                  const char *expected) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present(markdown, item);
    char *shown;
    size_t size;
    FILE *stream = open_memstream(&shown, &size);
    markdown_print(markdown->str, stream);
    fclose(stream);
    g_assert_cmpstr(shown, ==, expected);
    free(shown);
}

static void set(char **field, const char *text) {
    g_free(*field);
    *field = g_strdup(text);
}

static void add_choice(Item *item, const char *text, bool literal, bool right) {
    Choice choice = {.text = g_strdup(text), .literal = literal, .right = right};
    g_ptr_array_add(item->choices, g_memdup2(&choice, sizeof choice));
}

static void add_range(Item *item, const char *low, const char *high) {
    Range range = {g_strdup(low), g_strdup(high)};
    g_ptr_array_add(item->ranges, g_memdup2(&range, sizeof range));
}

static void test_question(void) {
    g_autoptr(Item) item = item_new();
    set(&item->prompt, "What does `main` print?");
    set(&item->language, "c");
    set(&item->code, "int *p;\n```\n");
    set(&item->input, "1 2");
    set(&item->holds_for, "gcc 12.2.0 -D_A_ -O0");
    check(present_question, item,
          "What does main print?\n\n 1 │ int *p;\n 2 │ ```\n\n"
          "Standard input:\n\n│ 1 2\n\nToolchain: gcc 12.2.0 -D_A_ -O0\n");
}

static void test_choices_show_white_space(void) {
    g_autoptr(Item) item = item_new();
    const char *const literals[] = {"1 2", "1  2", " 1\t2 ", " ", "", "(no output)", "*p*"};
    for (size_t i = 0; i < G_N_ELEMENTS(literals); i++)
        add_choice(item, literals[i], true, false);
    add_choice(item, "> $2^n$", false, false);
    check(present_choices, item,
          "A. 1 2\nB. 1␣␣2\nC. ␣1⇥2␣\nD. ␣\nE. (no output)\nF. ‘(no output)’\nG. *p*\n"
          "H. > 2ⁿ\n");
}

static void test_choices_of_several_lines(void) {
    g_autoptr(Item) item = item_new();
    add_choice(item, "a \n\nb", true, false);
    add_choice(item, "\na\n", true, false);
    add_choice(item, "This:\n```c\nf();\n```", false, false);
    check(present_choices, item,
          "A. │ a␣\n   │\n   │ b\n\nB. │ ↵\n   │ a\n   │ ↵\n\nC. This:\n\n   │ f();\n");
}

static void test_key_of_choices(void) {
    g_autoptr(Item) item = item_new();
    item->kind = KIND_MULTIPLE;
    add_choice(item, "wrong", false, false);
    check(present_key, item, "none of the choices\n");
    add_choice(item, "1", true, true);
    add_choice(item, "the heap", false, true);
    check(present_key, item, "B. 1 and C. the heap\n");
    item->kind = KIND_SINGLE;
    check(present_key, item, "B. 1 or C. the heap\n");
}

static void test_typed_key(void) {
    g_autoptr(Item) item = item_new();
    set(&item->answer, "a\nb");
    check(present_key, item, "│ a\n│ b\n");
    item->accepted = g_strsplit("heap,free store", ",", -1);
    check(present_key, item, "heap or free store\n");
}

static void test_numeric_key(void) {
    g_autoptr(Item) item = item_new();
    item->kind = KIND_NUMERIC;
    set(&item->answer, "1.0");
    add_range(item, "0.9", "1.1");
    check(present_key, item, "1.0 (accepted: 0.9 to 1.1)\n");
    item->basis = BASIS_CITED;
    add_range(item, "-3", "-3");
    check(present_key, item, "0.9 to 1.1 or -3\n");
}

static void test_solution(void) {
    g_autoptr(Item) item = item_new();
    item->basis = BASIS_CITED;
    item->evidence = evidence_new();
    evidence_add_prose(item->evidence, "- seen");
    set(&item->explanation, "Because.");
    set(&item->disputed, "The exam said B.");
    set(&item->source, "Notes on *p*");
    check(present_solution, item,
          "Because.\n\nDisputed: The exam said B.\n\n• seen\n\n"
          "Basis: cited. The answer comes from the source, and no run has checked it.\n\n"
          "Source: Notes on *p*\n");
}

/* Stored blocks may lack any member but their content, and a user's text in them stays text. */
static void test_stored_evidence(void) {
    g_autofree char *text =
        g_strdup("[{'kind': 'table', 'columns': [{'name': 'a.b', 'heading': 'H'}], 'rows': [{'a': "
                 "{'b': 7}}]},"
                 " {'kind': 'tree', 'nodes': [{'label': '*r*'}, {'level': 99, 'label': 'leaf'}]},"
                 " {'kind': 'memory', 'boxes': [{'name': 'f', 'values': [{'name': 'up', 'link': "
                 "'g'}]}, 1]}]");
    json_auto_t *blocks = json_loads(g_strdelimit(text, "'", '"'), 0, NULL);
    g_autoptr(Item) item = item_new();
    item->evidence = evidence_from_json(blocks);
    json_auto_t *json = present_json(item);
    g_assert_true(json_equal(json_object_get(json, "evidence_blocks"), blocks));
    g_assert_cmpstr(json_text(json, "evidence"), ==,
                    "| H |\n|---|\n| 7 |\n\n```call-tree\n*r*\n└─ leaf\n```\n\n"
                    "```\n+- f\n| up -> g\n+- \n+-\n```\n\n");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/present/question", test_question);
    g_test_add_func("/present/white-space", test_choices_show_white_space);
    g_test_add_func("/present/several-lines", test_choices_of_several_lines);
    g_test_add_func("/present/key-of-choices", test_key_of_choices);
    g_test_add_func("/present/typed-key", test_typed_key);
    g_test_add_func("/present/numeric-key", test_numeric_key);
    g_test_add_func("/present/solution", test_solution);
    g_test_add_func("/present/stored-evidence", test_stored_evidence);
    return g_test_run();
}
