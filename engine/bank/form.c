/* Reads a mapping by its form. */
#include "engine/bank/form.h"

#include "engine/base/text.h"

const char *const *field_words(const Field *field) {
    return field->list_words ? field->list_words() : field->words;
}

static GPtrArray *field_names(const Form *form) {
    GPtrArray *names = g_ptr_array_new_null_terminated(48, NULL, true);
    for (; form; form = form->with)
        for (const Field *field = form->fields; field->name; field++)
            g_ptr_array_add(names, (void *)field->name);
    return names;
}

static bool is_left_blank(const Node *value) {
    return value->kind == NODE_TEXT && value->written == WRITTEN_BARE && !*value->text;
}

/* A misspelt field is then read as the one that was meant, so that one typo gives one error. */
static void report_unknown(Reader *reader, const Node *map, unsigned place, const Form *form,
                           const char *const *names) {
    Node *name = map->children->pdata[place];
    Diagnostic *error =
        reader_error(reader, name->at, "%s has no field `%.60s`", form->what, name->text);
    const char *nearest = text_nearest(names, name->text);
    g_autofree char *all = g_strjoinv(", ", (GStrv)names);
    if (name->in_brackets && is_left_blank(map->children->pdata[place + 1])) {
        diagnostic_help(error, "between braces, put text that holds a comma in single quotes, "
                               "and a space after each colon");
    } else if (nearest && !node_get(map, nearest)) {
        diagnostic_help(error, "did you mean `%s`?", nearest);
        g_free(name->text);
        name->text = g_strdup(nearest);
    } else if (map->children->len == 2) {
        diagnostic_help(error, QUOTE_IT "; the fields are %s", all);
    } else {
        diagnostic_help(error, "the fields are %s", all);
    }
}

static void check_name(Reader *reader, const Node *map, unsigned place, const Form *form,
                       const char *const *names) {
    const Node *name = map->children->pdata[place];
    if (name->written == WRITTEN_WRONGLY)
        return;
    if (name->kind != NODE_TEXT) {
        diagnostic_help(reader_error(reader, name->at, "a field's name must be a word"), QUOTE_IT);
        return;
    }
    Position first = node_where(map, name->text);
    if (text_index(names, name->text) < 0)
        report_unknown(reader, map, place, form, names);
    else if (first.line != name->at.line || first.column != name->at.column)
        diagnostic_help(reader_error(reader, name->at, "`%s` is given twice: here and at %s:%u:%u",
                                     name->text, reader->file, first.line, first.column),
                        g_str_equal(name->text, "id") ? "start each question with a line of `---`"
                                                      : "remove one of the two");
}

static bool form_check(Reader *reader, const Node *node, const Form *form) {
    enum { MOST_FIELDS = 200 };
    if (node->written == WRITTEN_WRONGLY)
        return false;
    g_autoptr(GPtrArray) names = field_names(form);
    if (node->kind != NODE_MAP) {
        diagnostic_help(reader_error(reader, node->at, "%s is a mapping of fields, and this is %s",
                                     form->what, node->kind == NODE_LIST ? "a list" : "text"),
                        "write each field as `name: value`, starting with `%s:`",
                        form->fields[0].name);
        return false;
    }
    if (node->children->len > 2 * MOST_FIELDS) {
        reader_error(reader, node->at, "this has more than the limit of %d fields", MOST_FIELDS);
        return false;
    }
    for (unsigned i = 0; i < node->children->len; i += 2)
        check_name(reader, node, i, form, (const char *const *)names->pdata);
    return true;
}

void form_fill(Reader *reader, const Node *map, const Form *form, void *target) {
    for (const Field *field = form->fields; field->name; field++) {
        const Node *value = node_get(map, field->name);
        if (value)
            field->read(reader, value, field, (char *)target + field->offset);
        else if (field->required && !(field->unless && node_get(map, field->unless)))
            diagnostic_help(reader_error(reader, map->at, "%s needs `%s`", form->what, field->name),
                            "add a line `%s: …`", field->name);
    }
}

bool form_read(Reader *reader, const Node *node, const Form *form, void *target) {
    bool is_mapping = form_check(reader, node, form);
    if (is_mapping)
        form_fill(reader, node, form, target);
    return is_mapping;
}

void read_mapping(Reader *reader, const Node *node, const Field *field, void *slot) {
    form_read(reader, node, field->form, slot);
}

void form_refuse(Reader *reader, const Node *map, const char *name, const char *complaint,
                 const char *help) {
    if (node_get(map, name))
        diagnostic_help(reader_error(reader, node_where(map, name), "`%s` %s", name, complaint),
                        "%s", help);
}

const char *form_one_of(Reader *reader, const Node *map, const char *const *names,
                        const char *help) {
    while (*names && !node_get(map, *names))
        names++;
    if (!*names)
        return NULL;
    g_autofree char *complaint = g_strdup_printf("cannot be used with `%s`", *names);
    for (const char *const *other = names + 1; *other; other++)
        form_refuse(reader, map, *other, complaint, help);
    return *names;
}

bool form_load(const char *path, const Form *form, void *target, Diagnostics *diagnostics) {
    g_autoptr(Diagnostics) found = diagnostics_new();
    g_autoptr(Documents) documents = documents_load(path, found);
    g_autoptr(Reader) reader = reader_new(path, found);
    Document document = documents_single(documents, path, found);
    bool whole = false;
    const Node *root = found->len == 0 ? reader_parse(reader, &document, &whole) : NULL;
    if (whole)
        form_read(reader, root, form, target);
    diagnostics_sort(found);
    diagnostics_extend(diagnostics, found);
    return diagnostics_count(found, SEVERITY_ERROR) == 0;
}
