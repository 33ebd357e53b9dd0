/* Reads the values that fields have: texts, words, numbers and lists of them. */
#include "engine/bank/form.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "runner/regex.h"

enum { LONGEST_NAME = 100 };

/* ---- Shapes --------------------------------------------------------------------------------- */

static const char *node_any_text(Reader *reader, const Node *node, const Field *field) {
    if (node->written == WRITTEN_WRONGLY)
        return NULL;
    if (node->kind != NODE_TEXT)
        diagnostic_help(reader_error(reader, node->at, "`%s` takes text here, but YAML reads %s",
                                     field->name, node->kind == NODE_LIST ? "a list" : "a mapping"),
                        QUOTE_IT);
    else if (node->written == WRITTEN_BARE && !*node->text)
        diagnostic_help(reader_error(reader, node->at, "`%s` has no value here", field->name),
                        node->end[strspn(node->end, " \t")] == '#'
                            ? "`#` starts a comment: " QUOTE_IT
                            : "give it one, or remove the line");
    else
        return node->text;
    return NULL;
}

const char *node_text(Reader *reader, const Node *node, const Field *field) {
    const char *text = node_any_text(reader, node, field);
    if (!text || *text)
        return text;
    diagnostic_help(reader_error(reader, node->at, "`%s` is empty here", field->name),
                    node->written == WRITTEN_QUOTED ? "give it a value, or remove the line"
                                                    : "indent the lines that belong to it");
    return NULL;
}

const GPtrArray *node_entries(Reader *reader, const Node *node, const Field *field) {
    if (node->written == WRITTEN_WRONGLY)
        return NULL;
    if (node->kind == NODE_LIST && node->children->len > 0) {
        pitfalls_in_list(reader, node);
        return node->children;
    }
    diagnostic_help(
        reader_error(reader, node->at, "`%s` takes a list of one or more entries", field->name),
        "write each on a line of its own, after `- `");
    return NULL;
}

bool node_has_too_many(Reader *reader, const Node *node, const Field *field, unsigned most) {
    unsigned count = node->kind == NODE_TEXT ? 1 : node->children->len >> (node->kind == NODE_MAP);
    if (count > most)
        reader_error(reader, node->at, "`%s` has %u entries, and the limit is %u", field->name,
                     count, most);
    return count > most;
}

void read_each(Reader *reader, const Node *node, const Field *field, ReadValue *read, void *slot) {
    if (node->kind != NODE_LIST) {
        read(reader, node, field, slot);
        return;
    }
    const GPtrArray *entries = node_entries(reader, node, field);
    for (unsigned i = 0; entries && i < entries->len; i++)
        read(reader, entries->pdata[i], field, slot);
}

/* ---- Texts ---------------------------------------------------------------------------------- */

static void keep(Reader *reader, const Node *node, const char *text, char **slot) {
    if (!text)
        return;
    pitfalls_in_text(reader, node);
    g_free(*slot);
    *slot = g_strdup(text);
}

void read_text(Reader *reader, const Node *node, const Field *field, void *slot) {
    keep(reader, node, node_text(reader, node, field), slot);
    if (node->kind == NODE_TEXT)
        pitfalls_in_prose(reader, node, field->name);
}

void read_any_text(Reader *reader, const Node *node, const Field *field, void *slot) {
    keep(reader, node, node_any_text(reader, node, field), slot);
}

void read_verbatim(Reader *reader, const Node *node, const Field *field, void *slot) {
    (field->required ? read_text : read_any_text)(reader, node, field, slot);
    if (*(char **)slot)
        pitfalls_in_code(reader, node, field->name);
}

static bool is_name(const char *text) {
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (!g_unichar_isalnum(letter) &&
            (c == text || !(strchr("-_.+", *c) || g_unichar_ismark(letter))))
            return false;
    }
    return true;
}

void read_name(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    if (text && strlen(text) > LONGEST_NAME)
        reader_error(reader, node->at, "`%s` is longer than the limit of %d bytes", field->name,
                     LONGEST_NAME);
    else if (text && is_name(text))
        *(char **)slot = g_strdup(text);
    else if (text)
        diagnostic_help(reader_error(reader, node->at, "`%s` must be one word", field->name),
                        "use letters, digits and `-_.+`, and start with a letter or digit");
}

void read_language(Reader *reader, const Node *node, const Field *field, void *slot) {
    read_name(reader, node, field, slot);
    for (char *c = *(char **)slot; c && *c; c++)
        *c = g_ascii_tolower(*c);
}

void read_pattern(Reader *reader, const Node *node, const Field *field, void *slot) {
    read_any_text(reader, node, field, slot);
    char *pattern = *(char **)slot;
    if (!pattern)
        return;
    /* Answers have no final newline, so one that a block adds could never match. */
    if (node->written != WRITTEN_QUOTED && g_str_has_suffix(pattern, "\n"))
        pattern[strlen(pattern) - 1] = '\0';
    g_autofree char *fault = strchr(pattern, '\b') ? g_strdup("YAML reads \"\\b\" as a backspace")
                                                   : regex_fault(pattern);
    if (fault)
        diagnostic_help(
            reader_error(reader, node->at, "`%s` is not a valid pattern: %s", field->name, fault),
            "it is PCRE2, best put in single quotes; `\\` makes the next sign plain text");
}

/* ---- Words and numbers ---------------------------------------------------------------------- */

static int find_word(Reader *reader, const Node *node, const Field *field, const char *text) {
    const char *const *words = field_words(field);
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(words[i], text) == 0)
            return i;
    Diagnostic *error = reader_error(reader, node->at, "`%s` cannot be `%.60s`", field->name, text);
    const char *nearest = text_nearest(words, text);
    g_autofree char *all = g_strjoinv(", ", (GStrv)words);
    if (nearest)
        diagnostic_help(error, "did you mean `%s`?", nearest);
    else
        diagnostic_help(error, "it is one of %s", all);
    return -1;
}

void read_choice(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    int place = text ? find_word(reader, node, field, text) : -1;
    if (place >= 0)
        *(unsigned *)slot = place;
}

void read_switch(Reader *reader, const Node *node, const Field *field, void *slot) {
    unsigned place = 0;
    read_choice(reader, node, field, &place);
    *(bool *)slot = place == 1;
}

void read_bool(Reader *reader, const Node *node, const Field *field, void *slot) {
    read_switch(reader, node, &(Field){.name = field->name, .words = NAMES("false", "true")}, slot);
}

void read_count(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    guint64 count;
    if (text && g_ascii_string_to_unsigned(text, 10, 1, *field->most, &count, NULL))
        *(unsigned *)slot = count;
    else if (text)
        reader_error(reader, node->at, "`%s` takes a whole number from 1 to %u, not `%.60s`",
                     field->name, *field->most, text);
}

void read_integer(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    if (text && !g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, slot, NULL))
        reader_error(reader, node->at, "`%s` takes a whole number of up to 18 digits, not `%.60s`",
                     field->name, text);
}

void read_decimal(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    g_autofree char *plain = text ? typography_undo(text, "") : NULL;
    if (text && decimal_is_valid(plain))
        *(char **)slot = g_steal_pointer(&plain);
    else if (text)
        diagnostic_help(
            reader_error(reader, node->at, "`%s` takes a number, not `%.60s`", field->name, text),
            "write it as 1500 or 0.25, with no comma and no unit");
}

void read_marks(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    if (text && (!fraction_parse(text, slot) || ((Fraction *)slot)->numerator < 0))
        diagnostic_help(reader_error(reader, node->at, "`%s` cannot be `%.60s`", field->name, text),
                        "write a number such as 2, 0.5 or 1/3, from 0 to a million, with at most 6 "
                        "decimal places");
}

/* ---- Lists ---------------------------------------------------------------------------------- */

static void add_read(Reader *reader, const Node *node, const Field *field, ReadValue *read,
                     GStrvBuilder *list) {
    g_autofree char *text = NULL;
    read(reader, node, field, &text);
    if (text)
        g_strv_builder_add(list, text);
}

static void add_text(Reader *reader, const Node *node, const Field *field, void *list) {
    add_read(reader, node, field, read_text, list);
}

static void add_any_text(Reader *reader, const Node *node, const Field *field, void *list) {
    add_read(reader, node, field, read_any_text, list);
}

static void add_labels(Reader *reader, const Node *node, const Field *field, void *list) {
    const char *text = node_text(reader, node, field);
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
    for (GStrv part = parts; *part; part++) {
        g_autofree char *label = text_squeeze(*part);
        if (!*label)
            reader_error(reader, node->at, "`%s` has an empty entry", field->name);
        else if (!field_words(field) || find_word(reader, node, field, label) >= 0)
            g_strv_builder_add(list, label);
    }
}

static void collect(Reader *reader, const Node *node, const Field *field, ReadValue *add,
                    GStrv *slot) {
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    read_each(reader, node, field, add, list);
    *slot = g_strv_builder_end(list);
}

void read_texts(Reader *reader, const Node *node, const Field *field, void *slot) {
    collect(reader, node, field, add_text, slot);
}

void read_any_texts(Reader *reader, const Node *node, const Field *field, void *slot) {
    collect(reader, node, field, add_any_text, slot);
}

static bool is_empty_list(const Node *node) {
    return node->kind == NODE_LIST && node->children->len == 0;
}

/* An empty list is read as if the field were left out. */
void read_labels(Reader *reader, const Node *node, const Field *field, void *slot) {
    if (field->required || !is_empty_list(node))
        collect(reader, node, field, add_labels, slot);
}

void read_words(Reader *reader, const Node *node, const Field *field, void *slot) {
    if (node->kind == NODE_LIST) {
        if (field->required || !is_empty_list(node))
            read_texts(reader, node, field, slot);
        return;
    }
    const char *text = node_text(reader, node, field);
    if (text && !g_shell_parse_argv(text, NULL, slot, NULL))
        diagnostic_help(reader_error(reader, node->at, "cannot cut `%s` into words", field->name),
                        "close its quotes, or write a list with one word an entry");
}
