/* Reads a question. */
#include "engine/bank/readers.h"

/* ---- Sources and explanations --------------------------------------------------------------- */

const Form source_form = {
    .name = "source",
    .what = "a source",
    .fields =
        (const Field[]){
            {"exam", read_text, "The exam's name.", .offset = offsetof(Source, exam)},
            {"year", read_text, "Its year.", .offset = offsetof(Source, year)},
            {"set", read_text, "Its set or session.", .offset = offsetof(Source, set)},
            {"number", read_text, "The question's number there.",
             .offset = offsetof(Source, number)},
            {"url", read_text, "Where it can be read.", .offset = offsetof(Source, url)},
            {"citation", read_text,
             "A book, standard or paper; with `exam`, a remark such as `restated`.",
             .offset = offsetof(Source, citation)},
            {0},
        },
};

static void read_source(Reader *reader, const Node *node, const Field *field, void *slot) {
    Source *source = slot;
    unsigned errors = reader->errors;
    if (node->kind != NODE_MAP)
        read_text(reader, node, field, &source->citation);
    else if (form_read(reader, node, &source_form, source) && reader->errors == errors &&
             !source->exam && !source->url && !source->citation)
        reader_error(reader, node->at, "a source needs `exam`, `url` or `citation`");
}

const Form paragraph_form = {
    .name = "paragraph",
    .what = "a paragraph",
    .fields =
        (const Field[]){
            {"text", read_text, "Markdown.", .offset = offsetof(Paragraph, text), .required = true},
            {"when", read_pattern, "Shown only if this pattern matches the answer.",
             .offset = offsetof(Paragraph, when)},
            {0},
        },
};

static void add_paragraph(Reader *reader, const Node *node, const Field *field, void *list) {
    Paragraph *paragraph = g_new0(Paragraph, 1);
    g_ptr_array_add(list, paragraph);
    if (node->kind == NODE_MAP)
        form_read(reader, node, &paragraph_form, paragraph);
    else
        read_text(reader, node, field, &paragraph->text);
}

static void read_explanation(Reader *reader, const Node *node, const Field *field, void *slot) {
    read_each(reader, node, field, add_paragraph, *(GPtrArray **)slot);
}

/* ---- Params --------------------------------------------------------------------------------- */

enum { MOST_PARAMS = 50 };

static const unsigned longest_step = G_MAXINT;

const Form param_form = {
    .name = "param",
    .what = "a range",
    .fields =
        (const Field[]){
            {"from", read_integer, "The first value.", .offset = offsetof(Param, from),
             .required = true},
            {"to", read_integer, "The highest value.", .offset = offsetof(Param, to),
             .required = true},
            {"step", read_count, "The default is 1.", .offset = offsetof(Param, step),
             .most = &longest_step},
            {0},
        },
};

static bool is_mentioned(const Reader *reader, const char *name) {
    g_autofree char *mention = g_strdup_printf("${%s}", name);
    for (unsigned i = 0; i < reader->nodes->len; i++) {
        const Node *node = reader->nodes->pdata[i];
        if (node->text && strstr(node->text, mention))
            return true;
    }
    return false;
}

static void check_param_name(Reader *reader, const Node *map, const Node *name) {
    Position first = node_where(map, name->text);
    if (!*name->text || name->text[strspn(name->text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")])
        reader_error(reader, name->at, "a param's name is made of letters, digits and `_`");
    else if (g_str_equal(name->text, "answer"))
        diagnostic_help(reader_error(reader, name->at, "a param cannot be named `answer`"),
                        "${answer} is what the run gives");
    else if (first.line != name->at.line || first.column != name->at.column)
        reader_error(reader, name->at, "`%s` is given twice: here and at %s:%u:%u", name->text,
                     reader->file, first.line, first.column);
    else if (!is_mentioned(reader, name->text))
        diagnostic_help(reader_warning(reader, name->at, "`%s` is never used", name->text),
                        "write ${%s} where its value belongs", name->text);
}

static Param *read_param(Reader *reader, const char *name, const Node *node) {
    Param *param = g_new(Param, 1);
    *param = (Param){.name = g_strdup(name), .step = 1};
    unsigned errors = reader->errors;
    if (node->kind == NODE_LIST)
        read_any_texts(reader, node, &(Field){.name = name}, &param->values);
    else if (node->kind == NODE_TEXT)
        diagnostic_help(reader_error(reader, node->at, "a param is a list or a range"),
                        "write it as [a, b, c] or {from: 1, to: 9}");
    else if (form_read(reader, node, &param_form, param) && reader->errors == errors &&
             param->from > param->to)
        diagnostic_help(reader_error(reader, node->at, "no number is in this range"),
                        "`from` is the lower end");
    return param;
}

/* The param that "n - 1" or " n " names without being its name; or NULL. */
static const char *param_within(const GPtrArray *params, const char *inside) {
    g_autofree char *names =
        g_strcanon(g_strdup(inside), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_\\", ' ');
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    const char *found = NULL;
    for (unsigned i = 0; i < params->len; i++) {
        const char *name = ((const Param *)params->pdata[i])->name;
        if (g_str_equal(name, inside))
            return NULL;
        found = g_strv_contains((const char *const *)words, name) ? name : found;
    }
    return found;
}

/* With a backslash it is TeX, as in ${n \choose 2}$. */
static void check_mentions(Reader *reader, const Node *node, const GPtrArray *params) {
    for (const char *at = node->text; (at = strchr(at, '$')); at++) {
        size_t length = at[1] == '{' ? strcspn(at + 2, "$}\\\n") : 0;
        g_autofree char *inside =
            length && at[2 + length] == '}' ? g_strndup(at + 2, length) : NULL;
        const char *name = inside ? param_within(params, inside) : NULL;
        if (!name)
            continue;
        diagnostic_help(reader_error(reader, node->at,
                                     "`${%.60s}` is not replaced: only a param's own name is",
                                     inside),
                        "write ${%s} alone, and let the program work out the rest", name);
        return;
    }
}

static void read_params(Reader *reader, const Node *node, const Field *field, void *slot) {
    if (node->kind != NODE_MAP || node->children->len > 2 * MOST_PARAMS) {
        diagnostic_help(
            reader_error(reader, node->at, "`params` is a mapping of up to %d names", MOST_PARAMS),
            "write each as `n: [a, b, c]` or `n: {from: 1, to: 9}`");
        return;
    }
    for (unsigned i = 0; i < node->children->len; i += 2) {
        const Node *name = node->children->pdata[i];
        if (!node_text(reader, name, field))
            continue;
        check_param_name(reader, node, name);
        g_ptr_array_add(*(GPtrArray **)slot,
                        read_param(reader, name->text, node->children->pdata[i + 1]));
    }
    for (unsigned i = 0; i < reader->nodes->len; i++)
        if (((const Node *)reader->nodes->pdata[i])->text)
            check_mentions(reader, reader->nodes->pdata[i], *(GPtrArray **)slot);
}

/* ---- The question --------------------------------------------------------------------------- */

static void read_shuffle(Reader *reader, const Node *node, const Field *field, void *order) {
    bool shuffle = false;
    read_bool(reader, node, field, &shuffle);
    *(ChoiceOrder *)order = shuffle ? ORDER_SHUFFLED : ORDER_KEPT;
}

static void read_rubric(Reader *reader, const Node *node, const Field *field, void *slot) {
    g_auto(GStrv) points = NULL;
    read_texts(reader, node, field, &points);
    GString *rubric = g_string_new(NULL);
    for (GStrv point = points; point && *point; point++)
        g_string_append_printf(rubric, "%s%s\n", node->kind == NODE_LIST ? "- " : "", *point);
    *(char **)slot = g_string_free(rubric, rubric->len == 0);
}

#define IN(member) .offset = offsetof(Question, member)

const Form question_form = {
    .name = "question",
    .what = "a question",
    .fields =
        (const Field[]){
            {"id", read_name,
             "One word. Never change it, since a learner's history is stored under it.", IN(id),
             .required = true},
            {"title", read_text, "A few words for lists.", IN(title)},
            {"prompt", read_text, "What is asked, as Markdown.", IN(prompt)},
            {"hint", read_text, "Shown when the learner asks.", IN(hint)},
            {"explanation", read_explanation,
             "Shown after the answer. ${answer} is replaced by the right answer.", IN(explanation),
             .shape = "paragraphs", .form = &paragraph_form},
            {"tags", read_labels, "Labels, for filters and blueprints.", IN(tags)},
            {"difficulty", read_choice, "The default is medium.", IN(difficulty),
             .words = difficulty_names},
            {"marks", read_marks, "As 2, 0.5 or 1/3. The default is 1.", IN(marks)},
            {"source", read_source, "A citation, or the exam that set it.", IN(source),
             .shape = "citation", .form = &source_form},
            {"statements", read_statements, "Claims. The answer is the numbers of the true ones.",
             IN(statements), .shape = "statements", .form = &statement_form},
            {"key", read_key, "The cited answer of a question without code.", IN(key),
             .shape = "key", .form = &range_form},
            {"model", read_text, "The model answer of a written question, as Markdown.", IN(model)},
            {"rubric", read_rubric, "What a written answer earns its marks for.", IN(rubric),
             .shape = "texts"},
            {"solver", read_solver, "A hidden program, which prints the answer and each ${name}.",
             .offset = 0, .form = &solver_form},
            {"answer", read_answer, "The solver's ${name} that is the key.", .offset = 0},
            {"solution", read_later, "Makes an exercise: the code that goes in ${blank}.",
             .shape = "fill"},
            {"starter", read_starter, "What the learner's editor starts with.", .offset = 0},
            {"tests", read_tests, "Tests. In each, an answer must print what the solution prints.",
             .shape = "tests", .form = &test_form},
            {"budget", read_budget, "The most that any one test may take from the heap.",
             .form = &budget_form},
            {"wrong", read_wrong, "Answers that the tests must reject.", .shape = "texts"},
            {"equivalent", read_equivalent, "Mutants of the solution that may pass the tests.",
             .shape = "texts"},
            {"type", read_choice, "How it is answered.", IN(kind), .words = kind_names},
            {"options", read_options, "All the choices. The answer decides which is right.",
             IN(options), .shape = "options", .form = &option_form},
            {"distractors", read_options, "Wrong choices. The right answer is added to them.",
             IN(distractors), .shape = "distractors", .form = &option_form},
            {"shuffle", read_shuffle,
             "Whether the choices change places. By default only a program's answers do.",
             IN(order), .shape = "bool"},
            {"compare", read_choice,
             "Whether white space counts, or the answer is a set or a table.", IN(compare),
             .words = NAMES("words", "exact", "set", "rows")},
            {"tolerance", read_tolerance, "How far a number may be off, either way.",
             IN(tolerance)},
            {"accept", read_pattern, "A pattern for more typed answers that are right.",
             IN(accept)},
            {"published", read_key,
             "An exam's own key. It is checked against the answer, and never used to grade.",
             IN(published), .shape = "key", .form = &range_form},
            {"disputed", read_text, "Why the published key is wrong.", IN(disputed)},
            {"params", read_params, "Makes variants: each ${name} is replaced.", IN(params),
             .shape = "params", .form = &param_form},
            {"parts", read_later, "Questions that share this prompt, code, solver and variant.",
             .shape = "parts"},
            {0},
        },
    .with = &program_form,
};

static void read_basis(Reader *reader, const Node *map, Question *question) {
    const char *basis =
        form_one_of(reader, map, NAMES("code", "statements", "key"),
                    "keep one of them, since each gives the answer; an exam's own key goes "
                    "in `published`, and code to look at goes in `prompt`");
    if (!node_get(map, "code"))
        form_one_of(reader, map, NAMES("solution", "statements", "key"),
                    "keep one of them: an exercise is marked only by its tests");
    if (node_get(map, "code") || node_get(map, "solution") || (!basis && node_get(map, "language")))
        question->program = program_read(reader, map);
    else if (!basis && !node_get(map, "solver") && !node_get(map, "model") &&
             question->kind != KIND_WRITTEN)
        diagnostic_help(
            reader_error(reader, map->at, "nothing gives this question an answer"),
            "add `language` and `code`, or `solver`, or `statements`, or `key` and `source`");
    else
        for (const Field *field = program_form.fields; field->name; field++)
            form_refuse(reader, map, field->name, "needs `code`",
                        "remove it, or move it to the witness that it is for");
}

Question *question_read(Reader *reader, const Node *map) {
    g_autoptr(Question) question = question_new();
    question->kind = KIND_COUNT; /* until `type` or answering_settle() says which */
    if (map->kind == NODE_LIST &&
        node_get(map->children->len ? map->children->pdata[0] : NULL, "id"))
        diagnostic_help(reader_error(reader, map->at, "questions are not written as a list"),
                        "start each with a line of `---`, in place of its dash");
    else if (form_read(reader, map, &question_form, question)) {
        question->at = node_where(map, "id");
        read_basis(reader, map, question);
        exercise_settle(reader, map, question);
        answering_settle(reader, map, question);
        options_check(reader, map, question);
    }
    return reader->errors ? NULL : g_steal_pointer(&question);
}

GPtrArray *bank_read_document(const Document *document, const char *file, const char *topic,
                              Diagnostics *diagnostics, char **id, Position *id_at) {
    GPtrArray *questions = g_ptr_array_new_with_free_func((GDestroyNotify)question_free);
    g_autoptr(Reader) reader = reader_new(file, diagnostics);
    bool parsed;
    const Node *root = reader_parse(reader, document, &parsed);
    if (parsed && node_get(root, "parts"))
        parts_read(reader, root, questions);
    else if (parsed)
        g_ptr_array_add(questions, question_read(reader, root));
    if (reader->errors)
        g_ptr_array_set_size(questions, 0);
    if (id) {
        *id = node_get(root, "id") ? g_strdup(node_get(root, "id")->text) : NULL;
        *id_at = node_where(root, "id");
    }
    for (unsigned i = 0; i < questions->len; i++) {
        Question *question = questions->pdata[i];
        question->file = g_strdup(file);
        question->topic = g_strdup(topic);
    }
    return questions;
}

GPtrArray *bank_read_questions(const char *text, size_t length, const char *file, const char *topic,
                               Diagnostics *diagnostics) {
    GPtrArray *questions = g_ptr_array_new_with_free_func((GDestroyNotify)question_free);
    g_autoptr(Documents) documents = documents_split(text, length);
    for (unsigned i = 0; i < documents->list->len; i++) {
        const Document *document = &g_array_index(documents->list, Document, i);
        g_ptr_array_extend_and_steal(
            questions, bank_read_document(document, file, topic, diagnostics, NULL, NULL));
    }
    return questions;
}
