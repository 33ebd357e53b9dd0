/* Valid YAML that does not say what its author meant: text cut at a `#`, split at a comma, or
 * joined to the next line. It is an error where the other meaning is unlikely, else a warning. */
#include "engine/bank/tree.h"

#include "engine/base/text.h"

static bool is_bare_text(const Node *node) {
    return node->kind == NODE_TEXT && node->written == WRITTEN_BARE && *node->text;
}

/* A comment that is meant stands apart: two spaces before its `#`, and one after. */
static void check_comment(Reader *reader, const Node *node) {
    size_t gap = strspn(node->end, " \t");
    if (node->end[gap] != '#')
        return;
    bool close = gap == 1, glued = !g_ascii_isspace(node->end[gap + 1]);
    if (close || glued)
        diagnostic_help(reader_report(reader, close && glued ? SEVERITY_ERROR : SEVERITY_WARNING,
                                      node->at, "YAML ends this text at the `#`, as a comment"),
                        "put the text in single quotes, or write a comment as `  # …`");
}

static bool has_open_parenthesis(const char *text) {
    int open = 0;
    for (; *text; text++)
        open += (*text == '(') - (*text == ')');
    return open > 0;
}

static void report_split(Reader *reader, const Node *node, bool surely) {
    diagnostic_help(reader_report(reader, surely ? SEVERITY_ERROR : SEVERITY_WARNING, node->at,
                                  "YAML ends the text `%s` at the comma", node->text),
                    "put text that holds a comma in single quotes, or write the list with one "
                    "`- entry` a line");
}

static bool swallowed_an_entry(const Node *node) {
    for (const char *c = node->start; (c = memchr(c, '\n', node->end - c)); c++)
        if (g_str_has_prefix(c + 1 + strspn(c + 1, " "), "- "))
            return true;
    return false;
}

void pitfalls_in_text(Reader *reader, const Node *text) {
    if (!is_bare_text(text))
        return;
    check_comment(reader, text);
    if (text->in_brackets && *text->end == ',' && has_open_parenthesis(text->text))
        report_split(reader, text, true);
    if (swallowed_an_entry(text))
        diagnostic_help(
            reader_error(reader, text->at, "YAML joins the `- ` line below to this text"),
            "line up the dashes of a list, start long text with `|`, or put it in single quotes");
}

/* Outside a literal block, a line break is kept only if an empty line follows it. Between double
 * quotes, one after a backslash is meant to vanish. */
static bool loses_a_line_break(const Node *node) {
    if (node->written == WRITTEN_LITERAL || node->written == WRITTEN_FOLDED)
        return node->written == WRITTEN_FOLDED;
    for (const char *c = node->start; (c = memchr(c, '\n', node->end - c)); c++)
        if (node->written == WRITTEN_BARE || (c[1] != '\n' && !strchr("\n\\", c[-1])))
            return true;
    return false;
}

static bool is_before_directive(const Node *block) {
    const char *next = block->end + strspn(block->end, " \n");
    for (const char *const *word = (const char *const[]){"#include", "#define", "#undef", "#if",
                                                         "#else", "#endif", "#pragma", NULL};
         *word; word++)
        if (strncmp(next, *word, strlen(*word)) == 0)
            return true;
    return false;
}

/* What is left may still compile, as another program. A YAML writer may fold quoted text on
 * purpose, so that is only a warning. */
void pitfalls_in_code(Reader *reader, const Node *text, const char *field) {
    Diagnostic *fault = NULL;
    if (loses_a_line_break(text))
        fault = reader_report(reader,
                              text->written == WRITTEN_QUOTED ? SEVERITY_WARNING : SEVERITY_ERROR,
                              text->at, "YAML joins the lines of `%s` into one", field);
    else if (text->written == WRITTEN_BARE
                 ? text->after_comment
                 : text->written == WRITTEN_LITERAL && is_before_directive(text))
        fault =
            reader_error(reader, text->at, "YAML drops a `#` line of `%s`, as a comment", field);
    if (fault)
        diagnostic_help(fault, "write `%s: |`, and indent every line below it", field);
}

void pitfalls_in_prose(Reader *reader, const Node *text, const char *field) {
    if (!loses_a_line_break(text))
        return;
    g_autofree char *source = g_strndup(text->start, text->end - text->start);
    unsigned in_a_row = 0;
    for (const char *line = source; in_a_row < 2 && (line = strchr(line, '\n'));)
        in_a_row = text_is_rule(++line) ? in_a_row + 1 : 0;
    if (in_a_row == 2)
        diagnostic_help(
            reader_error(reader, text->at, "YAML joins the rules in `%s` into one line", field),
            "write `%s: |`, and indent every line below it", field);
}

static bool is_before_comma(const Node *node, bool spaced) {
    return is_bare_text(node) && node->end[0] == ',' && node->end[1] != ']' &&
           spaced == (bool)g_ascii_isspace(node->end[1]);
}

static bool is_before_thousands(const Node *node) {
    return g_ascii_isdigit(node->end[-1]) && strspn(node->end + 1, "0123456789") == 3;
}

/* In `[1,024, 512]` the two commas are written differently, so they mean different things. */
void pitfalls_in_list(Reader *reader, const Node *list) {
    if (list->written != WRITTEN_IN_BRACKETS)
        return;
    bool some_spaced = false;
    for (unsigned i = 0; i < list->children->len; i++)
        some_spaced |= is_before_comma(list->children->pdata[i], true);
    for (unsigned i = 0; i < list->children->len; i++) {
        const Node *entry = list->children->pdata[i];
        if (is_before_comma(entry, false) && !has_open_parenthesis(entry->text) &&
            (some_spaced || is_before_thousands(entry))) {
            report_split(reader, entry, some_spaced);
            return;
        }
    }
}
