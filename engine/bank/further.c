/* Reads what a program has beside its code: `before`, `after`, `files` and `uses`. */
#include "engine/bank/library.h"
#include "engine/bank/readers.h"

static bool is_too_long(Reader *reader, const Node *node, const char *name) {
    bool too_long = node->text && strlen(node->text) > LARGEST_FURTHER_FILE_KIB << 10;
    if (too_long)
        reader_error(reader, node->at, "`%s` is larger than the limit of %d KiB", name,
                     LARGEST_FURTHER_FILE_KIB);
    return too_long;
}

void read_hidden_code(Reader *reader, const Node *node, const Field *field, void *slot) {
    if (!is_too_long(reader, node, field->name))
        read_verbatim(reader, node, field, slot);
}

/* `taken` holds the names so far, each followed by its text if `step` is 2. */
static bool check_name(Reader *reader, const Node *name, char *const *taken, unsigned step) {
    const char *fault = file_name_fault(name->text);
    for (; !fault && taken && *taken; taken += step)
        fault = g_str_equal(*taken, name->text) ? "the program already has one of that name" : NULL;
    if (fault)
        reader_error(reader, name->at, "a file cannot be named `%.60s`: %s", name->text, fault);
    return !fault;
}

void texts_append(GStrv *list, const char *text) {
    unsigned length = *list ? g_strv_length(*list) : 0;
    *list = g_renew(char *, *list, length + 2);
    (*list)[length] = g_strdup(text);
    (*list)[length + 1] = NULL;
}

Position node_lines_start(const Node *text) {
    if (!text || !text->text)
        return (Position){0};
    return text->written == WRITTEN_LITERAL ? node_text_start(text) : (Position){text->at.line, 0};
}

static void add_file(Reader *reader, const Node *name, const Node *content, Program *program) {
    g_autofree char *text = NULL;
    if (!name->text)
        reader_error(reader, name->at, "a file's name is one word, such as `util.c`");
    else if (check_name(reader, name, program->snippet.files, 2))
        read_hidden_code(reader, content, &(Field){.name = name->text}, &text);
    if (!text)
        return;
    texts_append(&program->snippet.files, name->text);
    texts_append(&program->snippet.files, text);
    Position start = node_lines_start(content);
    g_array_append_val(program->files_at, start);
}

void read_files(Reader *reader, const Node *node, const Field *field, void *program) {
    if (node->kind != NODE_MAP)
        diagnostic_help(reader_error(reader, node->at, "`files` is a mapping of names to texts"),
                        "under it write `util.c: |`, and under that the file");
    else if (!node_has_too_many(reader, node, field, MOST_FURTHER_FILES))
        for (unsigned i = 0; i + 1 < node->children->len; i += 2)
            add_file(reader, node->children->pdata[i], node->children->pdata[i + 1], program);
}

static void add_use(Reader *reader, const Node *node, const Field *field, void *slot) {
    Program *program = slot;
    if (node_text(reader, node, field) && check_name(reader, node, program->uses, 1) &&
        check_name(reader, node, program->snippet.files, 2))
        texts_append(&program->uses, node->text);
}

void read_uses(Reader *reader, const Node *node, const Field *field, void *program) {
    if (!node_has_too_many(reader, node, field, MOST_FURTHER_FILES))
        read_each(reader, node, field, add_use, program);
}
