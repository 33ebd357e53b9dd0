/* Says what is wrong with text that is not YAML, and how to mend it. */
#include "engine/bank/tree.h"

#include <yaml.h>

enum { LARGEST_DOCUMENT_KIB = 128 };

#define INDENT_OR_QUOTE                                                                            \
    "line up the fields and entries of one level, indent every line of a block, and put text "     \
    "that starts with a quote mark or a bracket in single quotes"

#define NO_BREAK_SPACE "YAML does not take this no-break space for a space", "type a plain space"

/* The first row whose text occurs in libyaml's message is used. */
static const struct {
    const char *problem, *help;
} remedies[] = {
    {"tab character", "indent with spaces; code may have tabs after them"},
    {"mapping values are not allowed",
     "put text that holds `: ` in single quotes, or check the indentation of this line"},
    {"cannot start any token", "indent with spaces, not tabs, and put text that starts with `, @ "
                               "or % in single quotes"},
    {"escape", "a backslash is special between double quotes: use single quotes"},
    {"hexdecimal", "a backslash is special between double quotes: use single quotes"},
    {"expected ':'", "a field is written `name: value`, and every line of a block is indented"},
    {"expected ','", "close the bracket; between brackets, put text that holds any of `,[]{}?` "
                     "in single quotes"},
    {"unexpected end of stream", "close the quotes; within single quotes, write ' as ''"},
    {"document start", "start each question with a line of `---`"},
    {"expected key", INDENT_OR_QUOTE},
    {"expected '-'", INDENT_OR_QUOTE},
    {"control characters", "remove it, or write it as an escape between double quotes"},
    {"", QUOTE_IT},
};

static Position position_of(const Document *document, const char *place) {
    Position at = {document->line, 1};
    for (const char *c = document->text; c < place; c = g_utf8_next_char(c))
        at = *c == '\n' ? (Position){at.line + 1, 1} : (Position){at.line, at.column + 1};
    return at;
}

/* libyaml ends a line at these, where no editor or compiler does. */
static const char *find_hidden_break(const Document *document) {
    static const char *const breaks[] = {"\xc2\x85", "\u2028", "\u2029"};
    const char *found = NULL;
    for (unsigned i = 0; i < G_N_ELEMENTS(breaks) && !found; i++)
        found = memmem(document->text, document->length, breaks[i], strlen(breaks[i]));
    return found;
}

bool syntax_check_text(Reader *reader, const Document *document) {
    const char *bad;
    if (document->length > LARGEST_DOCUMENT_KIB << 10)
        reader_error(reader, (Position){document->line, 0},
                     "this document is larger than the limit of %d KiB", LARGEST_DOCUMENT_KIB);
    else if (!g_utf8_validate_len(document->text, document->length, &bad))
        diagnostic_help(reader_error(reader, position_of(document, bad), "this is not UTF-8 text"),
                        "save the file with the encoding UTF-8");
    else if ((bad = find_hidden_break(document)))
        diagnostic_help(reader_error(reader, position_of(document, bad),
                                     "there is an invisible line break here, U+%04X",
                                     g_utf8_get_char(bad)),
                        "remove it, or write it as an escape between double quotes");
    else
        return true;
    return false;
}

/* What was left open is noticed only later, or at the very end, so point at where it began. */
static Position place_of_problem(const Document *document, const yaml_parser_t *parser) {
    if (parser->error == YAML_READER_ERROR)
        return position_of(document, document->text + parser->problem_offset);
    bool left_open =
        parser->problem_mark.line > parser->context_mark.line &&
        (strstr(parser->problem, "expected ':'") || strstr(parser->problem, "expected ','") ||
         strstr(parser->problem, "end of stream"));
    yaml_mark_t mark = left_open ? parser->context_mark : parser->problem_mark;
    return (Position){document->line + mark.line, mark.column + 1};
}

/* What comes along when YAML is copied from a web page or a chat, and is hard to see as a fault. */
static bool report_pasted(Reader *reader, const Document *document, unsigned line) {
    static const struct {
        const char *text, *message, *help;
    } signs[] = {
        {"\n```", "a Markdown fence is not YAML", "remove this line"},
        {"\n\u00a0", NO_BREAK_SPACE},
        {"\n \u00a0", NO_BREAK_SPACE},
        {":\u00a0", NO_BREAK_SPACE},
        {"-\u00a0", NO_BREAK_SPACE},
    };
    g_autofree char *text = g_strdup_printf("\n%.*s", (int)document->length, document->text);
    const char *line_before = text;
    for (unsigned i = document->line + 1; i < line; i++)
        line_before = strchr(line_before + 1, '\n');
    for (unsigned i = 0; i < G_N_ELEMENTS(signs); i++) {
        const char *found = strstr(line_before, signs[i].text);
        Position at = position_of(document, document->text + (found ? found - text : 0));
        if (!found || at.line > line)
            continue;
        diagnostic_help(reader_error(reader, at, "%s", signs[i].message), "%s", signs[i].help);
        return true;
    }
    return false;
}

void syntax_report(Reader *reader, const Document *document, const yaml_parser_t *parser) {
    if (!parser->problem)
        g_error("out of memory");
    Position at = place_of_problem(document, parser);
    if (report_pasted(reader, document, at.line))
        return;
    unsigned i = 0;
    while (!strstr(parser->problem, remedies[i].problem))
        i++;
    diagnostic_help(reader_error(reader, at, "this is not valid YAML: %s%s%s", parser->problem,
                                 parser->context ? " " : "",
                                 parser->context ? parser->context : ""),
                    "%s", remedies[i].help);
}
