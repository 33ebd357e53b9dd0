/* Reads what a solver printed. Every scalar stays text, exactly as it was printed. */
#include "engine/bank/tree.h"

#include "engine/base/text.h"

/* ---- JSON ----------------------------------------------------------------------------------- */

static size_t string_length(const char *quote) {
    size_t length = 1;
    while (quote[length] && quote[length] != '"')
        length += quote[length] == '\\' && quote[length + 1] ? 2 : 1;
    return length + (quote[length] == '"');
}

/* Numbers and booleans are put in quotes first, since a double would lose their digits. YAML is no
 * stand-in for this: it refuses the surrogate pairs that JSON writers print. */
static json_t *read_json(const char *text) {
    g_autoptr(GString) quoted = g_string_new(NULL);
    for (size_t length; *text; text += length) {
        size_t word = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-.");
        length = *text == '"' ? string_length(text) : MAX(word, 1);
        const char *quote = word && !(word == 4 && strncmp(text, "null", 4) == 0) ? "\"" : "";
        g_string_append(g_string_append_len(g_string_append(quoted, quote), text, (gssize)length),
                        quote);
    }
    return json_loadb(quoted->str, quoted->len, JSON_REJECT_DUPLICATES, NULL);
}

/* ---- YAML ----------------------------------------------------------------------------------- */

static json_t *node_to_json(Reader *reader, const Node *node);

static json_t *mapping_to_json(Reader *reader, const Node *map) {
    json_t *object = json_object();
    for (unsigned i = 0; i + 1 < map->children->len; i += 2) {
        const Node *name = map->children->pdata[i];
        if (!name->text)
            reader_error(reader, name->at, "a member's name must be a word");
        else if (json_object_get(object, name->text))
            reader_error(reader, name->at, "`%.60s` is given twice", name->text);
        else
            json_object_set_new(object, name->text,
                                node_to_json(reader, map->children->pdata[i + 1]));
    }
    return object;
}

static json_t *node_to_json(Reader *reader, const Node *node) {
    if (node->kind == NODE_MAP)
        return mapping_to_json(reader, node);
    if (node->kind == NODE_TEXT) {
        pitfalls_in_text(reader, node);
        return node->written == WRITTEN_BARE && !*node->text ? json_null()
                                                             : json_string(node->text);
    }
    json_t *array = json_array();
    for (unsigned i = 0; i < node->children->len; i++)
        json_array_append_new(array, node_to_json(reader, node->children->pdata[i]));
    return array;
}

/* What is only a warning in an author's YAML is an error here, as it may have cut an answer short.
 */
static json_t *read_yaml(const char *text, size_t length, char **fault) {
    g_autoptr(Diagnostics) found = diagnostics_new();
    g_autoptr(Documents) documents = documents_split(text, length);
    g_autoptr(Reader) reader = reader_new("", found);
    if (documents->list->len != 1) {
        *fault =
            g_strdup(documents->list->len ? "there are several documents" : "there is nothing");
        return NULL;
    }
    bool whole;
    const Node *root = reader_parse(reader, &g_array_index(documents->list, Document, 0), &whole);
    json_auto_t *json = whole ? node_to_json(reader, root) : NULL;
    if (found->len == 0)
        return json_incref(json);
    const Diagnostic *first = found->pdata[0];
    *fault = g_strdup_printf("on its line %u, %s", first->at.line, first->message);
    return NULL;
}

json_t *bank_read_solution(GBytes *output, char **fault) {
    size_t length;
    const char *bytes = g_bytes_get_data(output, &length);
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)length);
    json_auto_t *json = strlen(text->str) == length ? read_json(text->str) : NULL;
    if (!json && !(json = read_yaml(text->str, length, fault)))
        return NULL;
    if (json_is_object(json))
        return json_incref(json);
    *fault = g_strdup(json_is_array(json) ? "it is a list" : "it is plain text");
    return NULL;
}
