/* A question with `parts` is read as one question for each. A part's fields are joined with those
 * of the whole, and the result is read like any other question, so it meets every rule. */
#include "engine/bank/readers.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"
#include "runner/regex.h"

enum { MOST_PARTS = 26 };

const char *const fields_of_a_whole[] = {"id", "params", "solver", "parts", NULL};

/* Only these, the fields above and the fields of a program may be used with `parts`. */
static const char *const shared_fields[] = {"title",      "prompt", "hint", "tags",
                                            "difficulty", "source", NULL};

static bool is_among(const char *const *names, const char *name) {
    return name && g_strv_contains(names, name);
}

static const Field *field_of(const Form *form, const char *name) {
    for (const Field *field = form->fields; name && field->name; field++)
        if (g_str_equal(field->name, name))
            return field;
    return NULL;
}

static bool belongs_in_a_part(const char *name) {
    return field_of(&question_form, name) && !is_among(shared_fields, name) &&
           !is_among(fields_of_a_whole, name);
}

static bool has_any(const Node *map, const char *const *names) {
    while (*names && !node_get(map, *names))
        names++;
    return *names != NULL;
}

/* A part that has its answer from elsewhere only shows the code. */
static bool runs_the_code(const Node *part) {
    return !has_any(part, NAMES("key", "statements")) &&
           (!node_get(part, "answer") ||
            has_any(part, NAMES("ask", "of", "stdin", "after", "code")));
}

/* ---- Joining -------------------------------------------------------------------------------- */

static bool is_inherited(const Node *part, const char *name) {
    if (field_of(&program_form, name) && !runs_the_code(part))
        return false;
    if (is_among(NAMES("parts", "prompt"), name) || belongs_in_a_part(name))
        return false;
    return !name || is_among(fields_of_a_whole, name) || !node_get(part, name);
}

/* The names and values of the part's mapping, borrowed. */
static GPtrArray *join_fields(const Node *whole, const Node *part) {
    GPtrArray *fields = g_ptr_array_new();
    for (unsigned i = 0; i < whole->children->len; i++)
        if (is_inherited(part, ((const Node *)whole->children->pdata[i & ~1U])->text))
            g_ptr_array_add(fields, whole->children->pdata[i]);
    for (unsigned i = 0; i < part->children->len; i++)
        if (!is_among(fields_of_a_whole, ((const Node *)part->children->pdata[i & ~1U])->text))
            g_ptr_array_add(fields, part->children->pdata[i]);
    return fields;
}

/* ---- The stem ------------------------------------------------------------------------------- */

static char *read_field(Reader *reader, const Node *map, const Form *form, const char *name) {
    const Field *field = field_of(form, name);
    char *text = NULL;
    if (node_get(map, name))
        field->read(reader, node_get(map, name), field, &text);
    return text;
}

static void add_listing(GString *stem, const char *label, const char *text, const char *language) {
    if (!text || !*text)
        return;
    markdown_end_paragraph(stem);
    markdown_add_block(g_string_append(stem, label), text, language, language != NULL);
}

/* All that a part which runs the code would show of it. */
static void add_program(GString *stem, Reader *reader, const Node *whole) {
    g_autofree char *language = read_field(reader, whole, &program_form, "language");
    g_autofree char *code = read_field(reader, whole, &program_form, "code");
    g_autofree char *input = read_field(reader, whole, &program_form, "stdin");
    g_autofree char *unmarked = regex_substitute("(?m) *// here *$", code ? code : "", "");
    g_autofree char *tables = read_field(reader, whole, &program_form, "before");
    if (language_traits(language)->gives_rows)
        add_listing(stem, "", tables, language);
    add_listing(stem, "", unmarked, language);
    const Node *files = node_get(whole, "files");
    for (unsigned i = 0; files && files->kind == NODE_MAP && i < files->children->len; i += 2) {
        const Node *name = files->children->pdata[i], *text = files->children->pdata[i + 1];
        g_autoptr(GString) label = g_string_new("File ");
        markdown_add_code(label, name->text ? name->text : "");
        add_listing(stem, g_string_append_c(label, ':')->str, text->text, language);
    }
    add_listing(stem, "Standard input:", input, NULL);
}

static char *read_stem(Reader *reader, const Node *whole, const Node *part) {
    g_autofree char *prompt = read_field(reader, whole, &question_form, "prompt");
    GString *stem = g_string_new(prompt);
    if (!runs_the_code(part))
        add_program(stem, reader, whole);
    return g_string_free(stem, stem->len == 0);
}

/* ---- Parts ---------------------------------------------------------------------------------- */

static void name_part(Question *question, const Node *part, char letter) {
    g_autofree char *title = question->title && !node_get(part, "title") ? question->title : NULL;
    if (title)
        question->title = g_strdup_printf("%s (%c)", g_strchomp(title), letter);
    question->whole = question->id;
    question->id = g_strdup_printf("%s.%c", question->whole, letter);
    question->at = part->at;
}

static Question *read_part(Reader *reader, const Node *whole, const Node *part, char letter) {
    if (part->kind != NODE_MAP) {
        diagnostic_help(reader_error(reader, part->at, "a part is a mapping of fields"),
                        "start each with `- prompt:`");
        return NULL;
    }
    for (const char *const *name = fields_of_a_whole; *name; name++)
        form_refuse(reader, part, *name, "cannot be used in a part",
                    "put it beside `parts`, where all the parts share it; their ids are the "
                    "question's id with .a, .b and so on");
    g_autoptr(GPtrArray) fields = join_fields(whole, part);
    g_autofree char *stem = read_stem(reader, whole, part);
    Node joined = *part;
    joined.children = fields;
    Question *question = question_read(reader, &joined);
    if (question) {
        question->stem = g_steal_pointer(&stem);
        name_part(question, part, letter);
    }
    return question;
}

void parts_read(Reader *reader, const Node *whole, GPtrArray *questions) {
    for (const Field *field = question_form.fields; field->name; field++)
        if (belongs_in_a_part(field->name))
            form_refuse(reader, whole, field->name, "cannot be used with `parts`",
                        "move it into each part that it is for");
    const Node *list = node_get(whole, "parts");
    if (list->kind != NODE_LIST || list->children->len == 0 || list->children->len > MOST_PARTS) {
        diagnostic_help(reader_error(reader, node_where(whole, "parts"),
                                     "`parts` is a list of 1 to %d questions", MOST_PARTS),
                        "start each with `- prompt:`");
        return;
    }
    for (unsigned i = 0; i < list->children->len; i++) {
        Question *question = read_part(reader, whole, list->children->pdata[i], (char)('a' + i));
        if (question)
            g_ptr_array_add(questions, question);
    }
}
