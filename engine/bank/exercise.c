/* Reads the fields that make a question an exercise. */
#include "engine/model/exercise.h"

#include "engine/bank/readers.h"
#include "engine/base/text.h"

enum { MOST_BLANKS = 10, MOST_WRONG = 26 };

static Exercise *exercise_of(void *question) {
    Exercise **exercise = &((Question *)question)->exercise;
    return *exercise ? *exercise : (*exercise = exercise_new());
}

static void add_code(Reader *reader, const Node *node, const Field *field, void *texts) {
    g_autofree char *code = NULL;
    read_hidden_code(reader, node, field, &code);
    texts_append(texts, code ? code : "");
}

/* ---- Tests and budgets ---------------------------------------------------------------------- */

#define IN(member) .offset = offsetof(ExerciseTest, member)

const Form test_form = {
    .name = "test",
    .what = "a test",
    .fields =
        (const Field[]){
            {"run", read_hidden_code, "Statements that run in place of main.", IN(run)},
            {"stdin", read_hidden_code, "Its standard input.", IN(input)},
            {"hidden", read_bool, "It is not shown or tried before the answer.", IN(hidden)},
            {"marks", read_marks, "Its weight among the tests. The default is 1.", IN(marks)},
            {0},
        },
};

void read_tests(Reader *reader, const Node *node, const Field *field, void *question) {
    const GPtrArray *entries = node_entries(reader, node, field);
    if (!entries || node_has_too_many(reader, node, field, MOST_TESTS))
        return;
    bool weighs = false;
    for (unsigned i = 0; i < entries->len; i++) {
        const Node *entry = entries->pdata[i];
        ExerciseTest *test = exercise_add_test(exercise_of(question));
        form_read(reader, entry, &test_form, test);
        test->at = entry->at;
        test->run_at = node_lines_start(node_get(entry, "run"));
        weighs |= test->marks.numerator > 0;
    }
    if (!weighs)
        reader_error(reader, node->at, "every test has `marks: 0`, so no answer could earn any");
}

static void read_most(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    if (g_strcmp0(text, "solution") == 0)
        *(gint64 *)slot = BUDGET_OF_SOLUTION;
    else if (text && !g_ascii_string_to_signed(text, 10, 0, G_MAXINT64, slot, NULL))
        diagnostic_help(
            reader_error(reader, node->at, "`%s` cannot be `%.60s`", field->name, text),
            "write a whole number from 0 up, or `solution` for as many as the solution has");
}

#define MOST(kind) .offset = (kind) * sizeof(gint64), .shape = "most"

const Form budget_form = {
    .name = "budget",
    .what = "a budget",
    .fields =
        (const Field[]){
            {"allocs", read_most, "The most allocations in a test.", MOST(BUDGET_ALLOCS)},
            {"bytes", read_most, "The most bytes allocated in a test.", MOST(BUDGET_BYTES)},
            {"leaks", read_most, "The most blocks that a test leaves unfreed.", MOST(BUDGET_LEAKS)},
            {0},
        },
};

void read_budget(Reader *reader, const Node *node, const Field *field G_GNUC_UNUSED,
                 void *question) {
    Exercise *exercise = exercise_of(question);
    exercise->budget_at = node->at;
    if (form_read(reader, node, &budget_form, exercise->budget) && node->children->len == 0)
        reader_error(reader, node->at, "a budget needs `allocs`, `bytes` or `leaks`");
}

/* ---- Answers -------------------------------------------------------------------------------- */

void read_starter(Reader *reader, const Node *node, const Field *field, void *question) {
    Exercise *exercise = exercise_of(question);
    read_hidden_code(reader, node, field, &exercise->starter);
    exercise->starter_at = node_lines_start(node);
}

static void add_wrong(Reader *reader, const Node *node, const Field *field, void *slot) {
    Exercise *exercise = slot;
    Position at = node_lines_start(node);
    add_code(reader, node, field, &exercise->wrong);
    g_array_append_val(exercise->wrong_at, at);
}

void read_wrong(Reader *reader, const Node *node, const Field *field, void *question) {
    if (!node_has_too_many(reader, node, field, MOST_WRONG))
        read_each(reader, node, field, add_wrong, exercise_of(question));
}

void read_equivalent(Reader *reader, const Node *node, const Field *field, void *question) {
    read_any_texts(reader, node, field, &exercise_of(question)->equivalent);
}

/* `solution` and `fill` are read once the code is, since it orders the blanks. */
void read_later(Reader *reader G_GNUC_UNUSED, const Node *node G_GNUC_UNUSED,
                const Field *field G_GNUC_UNUSED, void *slot G_GNUC_UNUSED) {
}

/* A text for each blank, from a mapping of their names, or from one text if there is one blank. */
static GStrv read_fill(Reader *reader, const Node *node, const char *name, GStrv blanks) {
    GStrv texts = NULL;
    if (node->kind != NODE_MAP && !(blanks && blanks[1]))
        add_code(reader, node, &(Field){.name = name}, &texts);
    else if (node->kind != NODE_MAP)
        reader_error(reader, node->at, "`%s` is a mapping, with a text for each blank", name);
    if (node->kind != NODE_MAP)
        return texts;
    for (unsigned i = 0; i < node->children->len; i += 2) {
        const Node *blank = node->children->pdata[i];
        if (!blanks || !blank->text || text_index((const char *const *)blanks, blank->text) < 0)
            diagnostic_help(reader_error(reader, blank->at,
                                         "`%s` names `%.60s`, which is not a blank", name,
                                         blank->text ? blank->text : ""),
                            "a blank is a ${name} in `code`; " QUOTE_IT);
        else if (node_get(node, blank->text) != node->children->pdata[i + 1])
            reader_error(reader, blank->at, "`%s` is given twice", blank->text);
    }
    for (; blanks && *blanks; blanks++)
        if (node_get(node, *blanks))
            add_code(reader, node_get(node, *blanks), &(Field){.name = *blanks}, &texts);
        else
            reader_error(reader, node->at, "`%s` has nothing for the blank `%s`", name, *blanks);
    return texts;
}

/* ---- Blanks --------------------------------------------------------------------------------- */

static bool names_blank(const Node *solution, const char *name) {
    return solution && (solution->kind == NODE_MAP ? node_get(solution, name) != NULL
                                                   : g_str_equal(name, "blank"));
}

bool reader_has_blank(const Reader *reader, const char *name) {
    for (unsigned i = 0; i < reader->nodes->len; i++)
        if (names_blank(node_get(reader->nodes->pdata[i], "solution"), name))
            return true;
    return false;
}

static GStrv find_blanks(Reader *reader, const Node *map, const Program *program) {
    GStrv blanks = NULL;
    for (const char *at = program->snippet.code; (at = strstr(at, "${")); at++) {
        g_autofree char *name = g_strndup(at + 2, strcspn(at + 2, "$}\n"));
        bool is_blank = g_str_equal(name, "blank") || names_blank(node_get(map, "solution"), name);
        if (at[2 + strlen(name)] != '}' || !is_blank)
            continue;
        if (node_get(node_get(map, "params"), name))
            reader_error(reader, node_where(node_get(map, "params"), name),
                         "`%s` names both a param and a blank", name);
        if (!blanks || text_index((const char *const *)blanks, name) < 0)
            texts_append(&blanks, name);
        else
            diagnostic_help(
                reader_error(reader, program->code_at, "the code has ${%s} twice", name),
                "give each blank a name of its own, and make `solution` a mapping of the names");
    }
    return blanks;
}

static void refuse_hidden_blank(Reader *reader, const Node *map, const char *name) {
    const Node *node = node_get(map, name);
    for (unsigned i = 1; node && node->kind == NODE_MAP && i < node->children->len; i += 2) {
        const Node *file = node->children->pdata[i];
        node = file->text && strstr(file->text, "${blank}") ? file : node;
    }
    if (node && node->text && strstr(node->text, "${blank}"))
        form_refuse(reader, map, name, "cannot hold a blank", "move that part into `code`");
}

/* ---- Options -------------------------------------------------------------------------------- */

/* "i = 0 … i < n", for an option that has no text of its own. */
static char *join_fill(GStrv fill) {
    g_auto(GStrv) texts = g_strdupv(fill);
    for (GStrv text = texts; *text; text++)
        g_strstrip(*text);
    return g_strjoinv(" … ", texts);
}

static void settle_option(Reader *reader, const Node *node, Option *option, GStrv blanks) {
    const Node *fill = node_get(node, "fill");
    for (const char *const *name = NAMES("value", "match", "outcome", "statements", "otherwise");
         *name; name++)
        form_refuse(reader, node, *name, "is not for an exercise",
                    "remove it: an option is right if it passes the tests");
    if (fill)
        option->fill = read_fill(reader, fill, "fill", blanks);
    else if (blanks && blanks[1])
        diagnostic_help(reader_error(reader, option->at, "this option needs `fill`"),
                        "give a text for each blank, as `fill: {%s: …, %s: …}`", blanks[0],
                        blanks[1]);
    else if (option->text)
        texts_append(&option->fill, option->text);
    if (fill && option->text)
        option->rule = OPTION_VALUE; /* its text is then prose */
    else if (!option->text && option->fill)
        option->text = join_fill(option->fill);
}

/* ---- The whole ------------------------------------------------------------------------------ */

static void refuse_without_solution(Reader *reader, const Node *map, const Question *question) {
    for (const char *const *name = NAMES("starter", "tests", "budget", "wrong", "equivalent");
         *name; name++)
        form_refuse(reader, map, *name, "needs `solution`",
                    "add the code that is right: the expected results come from its runs");
    const char *code = question->program ? question->program->snippet.code : NULL;
    if (!reader->errors && code && strstr(code, "${blank}") &&
        !node_get(node_get(map, "params"), "blank") &&
        (!question->solver || reader_has_blank(reader, "blank")))
        diagnostic_help(reader_error(reader, question->program->code_at,
                                     "the code has a ${blank}, but there is no `solution`"),
                        "add `solution`, with what goes in the blank");
}

static void refuse_other_fields(Reader *reader, const Node *map, const Exercise *exercise) {
    for (const char *const *name = NAMES("ask", "of", "ends", "answer", "published"); *name; name++)
        form_refuse(
            reader, map, *name, "is not for an exercise",
            "remove it: an answer must print what the solution prints, within any `budget`");
    form_refuse(reader, map, "distractors", "is not for an exercise",
                "write `options`, with the right one among them");
    for (const char *const *name = NAMES("before", "after", "files"); *name; name++)
        refuse_hidden_blank(reader, map, *name);
    if (node_get(map, "options"))
        form_refuse(reader, map, "starter", "cannot be used with `options`",
                    "remove it: the learner chooses, and writes nothing");
    if (!exercise->blanks || !exercise->blanks[1])
        return;
    if (!node_get(map, "options"))
        form_refuse(reader, map, "solution", "fills several blanks, which needs `options`",
                    "add options that each have a `fill`, or join the blanks into one");
    form_refuse(reader, map, "wrong", "needs a single blank", "make each a wrong option");
}

static void settle_tests(Exercise *exercise, const Program *program) {
    if (exercise->tests->len == 0)
        exercise_add_test(exercise)->at = exercise->solution_at;
    for (unsigned i = 0; i < exercise->tests->len; i++) {
        ExerciseTest *test = exercise->tests->pdata[i];
        if (!test->input)
            test->input = g_strdup(program->snippet.input);
    }
}

void exercise_settle(Reader *reader, const Node *map, Question *question) {
    const Node *solution = node_get(map, "solution"), *options = node_get(map, "options");
    Program *program = question->program;
    if (!solution)
        refuse_without_solution(reader, map, question);
    if (!solution || !program ||
        node_has_too_many(reader, solution, &(Field){.name = "solution"},
                          solution->kind == NODE_MAP ? MOST_BLANKS : G_MAXUINT))
        return;
    Exercise *exercise = exercise_of(question);
    if (!program->snippet.code) {
        program->snippet.code = g_strdup("");
        program->code_at = solution->at;
    }
    exercise->blanks = find_blanks(reader, map, program);
    exercise->solution = read_fill(reader, solution, "solution", exercise->blanks);
    exercise->solution_at =
        solution->text ? node_lines_start(solution) : (Position){solution->at.line, 0};
    if (!exercise->solution && !reader->errors)
        reader_error(reader, solution->at, "`solution` is empty");
    for (unsigned i = 0; i < question->options->len; i++)
        settle_option(reader, options->children->pdata[i], question->options->pdata[i],
                      exercise->blanks);
    settle_tests(exercise, program);
    g_clear_pointer(&program->snippet.input, g_free);
    refuse_other_fields(reader, map, exercise);
    if (!node_get(map, "prompt") && !node_get(map, "title") && !options)
        form_refuse(reader, map, "solution", "needs `prompt`", "say what the code must do");
}
