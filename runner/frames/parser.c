/* Builds the tree from the tokens by recursive descent: one function for each rule of the grammar,
 * with the rule above it. In a rule, {x} is any number of x, and x? is one or none. */
#include "runner/frames/syntax.h"

enum { MAX_NESTING = 200, LONGEST_WRITTEN = 60 };

typedef struct {
    Program *program;
    Fault *fault;
    Pass unmarked;
    const Token *next;
    Procedure *within;
    unsigned nesting;
    unsigned here; /* the marked line, until its node has been made */
} Parser;

#define REFUSE(parser, at, ...) fault_raise((parser)->fault, FAULT_COMPILE_ERROR, at, __VA_ARGS__)

/* ---- Tokens and nodes ----------------------------------------------------------------------- */

static bool sees(const Parser *parser, const char *fixed) {
    return parser->next->kind == TOKEN_FIXED && g_str_equal(parser->next->text, fixed);
}

static bool takes(Parser *parser, const char *fixed) {
    bool seen = sees(parser, fixed);
    parser->next += seen;
    return seen;
}

static bool line_goes_on(const Parser *parser) {
    return parser->next->kind != TOKEN_END && parser->next->at.line == parser->next[-1].at.line;
}

static G_NORETURN void expected(const Parser *parser, const char *quote, const char *what) {
    const Token *found = parser->next;
    if (found->kind == TOKEN_END)
        REFUSE(parser, found[-1].at, "expected %s%s%s, but the program ends", quote, what, quote);
    REFUSE(parser, found->at, "expected %s%s%s, but found '%.40s'", quote, what, quote,
           found->kind == TOKEN_TEXT ? "\"" : found->text);
}

static void expect(Parser *parser, const char *fixed) {
    if (!takes(parser, fixed))
        expected(parser, "'", fixed);
}

static void nest(Parser *parser) {
    if (++parser->nesting > MAX_NESTING)
        fault_raise(parser->fault, FAULT_LIMIT, parser->next->at,
                    "the program nests more than %d deep", MAX_NESTING);
}

static Node *node_at(Parser *parser, NodeKind kind, const Token *token) {
    Node *node = program_add_node(parser->program, kind, token);
    node->within = parser->within;
    return node;
}

/* A node for the token that was just taken. */
static Node *node_new(Parser *parser, NodeKind kind) {
    return node_at(parser, kind, parser->next - 1);
}

static Node *add(Node *node, Node *next_part) {
    g_ptr_array_add(node->parts, next_part);
    return node;
}

/* ---- Expressions ---------------------------------------------------------------------------- */

typedef enum { EITHER, BOTH, NEGATION, COMPARISON, SUM, PRODUCT, SIGN } Precedence;

typedef struct {
    const char *spelling;
    Precedence precedence;
    NodeKind kind;
    Operator operation;
} Infix;

static const Infix infixes[] = {
    {"or", EITHER, .kind = NODE_OR},         {"and", BOTH, .kind = NODE_AND},
    {"=", COMPARISON, NODE_OPERATOR, EQUAL}, {"!=", COMPARISON, NODE_OPERATOR, UNEQUAL},
    {"<", COMPARISON, NODE_OPERATOR, LESS},  {"<=", COMPARISON, NODE_OPERATOR, AT_MOST},
    {">", COMPARISON, NODE_OPERATOR, MORE},  {">=", COMPARISON, NODE_OPERATOR, AT_LEAST},
    {"+", SUM, NODE_OPERATOR, ADD},          {"-", SUM, NODE_OPERATOR, SUBTRACT},
    {"*", PRODUCT, NODE_OPERATOR, MULTIPLY}, {"/", PRODUCT, NODE_OPERATOR, DIVIDE},
    {"mod", PRODUCT, NODE_OPERATOR, MODULO},
};

static Node *parse_above(Parser *parser, Precedence lowest);

static Node *parse_expression(Parser *parser) {
    return parse_above(parser, EITHER);
}

/* The tokens as they were written, with at most one space between two. */
static const char *text_between(const Token *first, const Token *end) {
    g_autoptr(GString) text = g_string_new(NULL);
    const Token *token = first;
    for (Position after = first->at; token < end && text->len < LONGEST_WRITTEN; token++) {
        const char *quote = token->kind == TOKEN_TEXT ? "\"" : "";
        bool apart = token->at.line != after.line || token->at.column != after.column;
        g_string_append_printf(text, "%s%s%s%s", apart ? " " : "", quote, token->text, quote);
        after = token->at;
        after.column += g_utf8_strlen(token->text, -1) + (*quote ? 2 : 0);
    }
    return g_intern_string(g_string_append(text, token < end ? "..." : "")->str);
}

/* list = expression {"," expression} */
static Node *parse_list(Parser *parser, Node *node) {
    do {
        const Token *first = parser->next;
        Node *expression = parse_expression(parser);
        expression->written = text_between(first, parser->next);
        add(node, expression);
    } while (takes(parser, ","));
    return node;
}

static Node *parse_name(Parser *parser) {
    if (parser->next->kind != TOKEN_NAME)
        expected(parser, "", "a name");
    return node_at(parser, NODE_NAME, parser->next++);
}

static Node *parse_number(Parser *parser) {
    Node *node = node_at(parser, NODE_NUMBER, parser->next++);
    if (!g_ascii_string_to_signed(node->text, 10, 0, G_MAXINT64, &node->number, NULL))
        REFUSE(parser, node->at, "%.40s is not an integer that fits in 64 bits", node->text);
    return node;
}

/* use = name {"[" expression "]" | "(" list? ")"} */
static Node *parse_use(Parser *parser) {
    const Token *name = parser->next;
    Node *node = parse_name(parser);
    for (;; nest(parser)) {
        if (takes(parser, "[")) {
            node = add(node_at(parser, NODE_INDEX, name), node);
            add(node, parse_expression(parser));
            expect(parser, "]");
        } else if (takes(parser, "(")) {
            node = add(node_at(parser, NODE_CALL, name), node);
            if (!sees(parser, ")"))
                parse_list(parser, node);
            expect(parser, ")");
        } else {
            return node;
        }
    }
}

static Node *parse_in_brackets(Parser *parser, Node *(*parse)(Parser *)) {
    expect(parser, "(");
    Node *node = parse(parser);
    expect(parser, ")");
    return node;
}

/* -x is read as 0 - x. */
static Node *parse_minus(Parser *parser) {
    Node *node = add(node_new(parser, NODE_OPERATOR), node_new(parser, NODE_NUMBER));
    node->operation = SUBTRACT;
    return add(node, parse_above(parser, SIGN));
}

/* operand = number | text | use | "(" expression ")" | "-" operand | "not" comparison
 *         | "hops" "(" name ")" */
static Node *parse_operand(Parser *parser) {
    const Token *first = parser->next;
    if (first->kind == TOKEN_NUMBER)
        return parse_number(parser);
    if (first->kind == TOKEN_TEXT)
        return node_at(parser, NODE_TEXT, parser->next++);
    if (first->kind == TOKEN_NAME)
        return parse_use(parser);
    if (sees(parser, "("))
        return parse_in_brackets(parser, parse_expression);
    if (takes(parser, "-"))
        return parse_minus(parser);
    if (takes(parser, "not"))
        return add(node_at(parser, NODE_NOT, first), parse_above(parser, NEGATION));
    if (takes(parser, "hops"))
        return add(node_at(parser, NODE_HOPS, first), parse_in_brackets(parser, parse_name));
    expected(parser, "", "a value");
}

static const Infix *take_infix(Parser *parser, Precedence lowest) {
    for (size_t i = 0; i < G_N_ELEMENTS(infixes); i++)
        if (infixes[i].precedence >= lowest && takes(parser, infixes[i].spelling))
            return &infixes[i];
    return NULL;
}

/* expression = operand {infix operand}, with no infix that binds more loosely than `lowest` */
static Node *parse_above(Parser *parser, Precedence lowest) {
    unsigned nesting = parser->nesting;
    nest(parser);
    Node *left = parse_operand(parser);
    for (const Infix *infix, *last = NULL; (infix = take_infix(parser, lowest)); last = infix) {
        left = add(node_new(parser, infix->kind), left);
        left->operation = infix->operation;
        if (last && last->precedence == COMPARISON && infix->precedence == COMPARISON)
            REFUSE(parser, left->at, "join two comparisons with 'and'");
        nest(parser);
        add(left, parse_above(parser, infix->precedence + 1));
    }
    parser->nesting = nesting;
    return left;
}

/* ---- Statements ----------------------------------------------------------------------------- */

static Node *parse_block(Parser *parser);

static bool block_ends(const Parser *parser) {
    return parser->next->kind == TOKEN_END || sees(parser, "end") || sees(parser, "else");
}

/* if = "if" expression "then" block ("else" if | ("else" block)? "end") */
static Node *parse_if(Parser *parser) {
    Node *node = node_new(parser, NODE_IF);
    nest(parser);
    add(node, parse_expression(parser));
    expect(parser, "then");
    add(node, parse_block(parser));
    if (takes(parser, "else")) {
        if (line_goes_on(parser) && takes(parser, "if"))
            return add(node, parse_if(parser));
        add(node, parse_block(parser));
    }
    expect(parser, "end");
    return node;
}

/* body = expression "do" block "end" */
static Node *parse_loop_body(Parser *parser, Node *loop) {
    add(loop, parse_expression(parser));
    expect(parser, "do");
    add(loop, parse_block(parser));
    expect(parser, "end");
    return loop;
}

/* for = "for" name ":=" expression "to" body */
static Node *parse_for(Parser *parser) {
    Node *node = node_new(parser, NODE_FOR);
    add(node, parse_name(parser));
    expect(parser, ":=");
    add(node, parse_expression(parser));
    expect(parser, "to");
    return parse_loop_body(parser, node);
}

/* return = "return" expression?, on one line */
static Node *parse_return(Parser *parser) {
    Node *node = node_new(parser, NODE_RETURN);
    if (line_goes_on(parser) && !block_ends(parser) && !sees(parser, ";"))
        add(node, parse_expression(parser));
    return node;
}

/* assignment = ":=" expression, after its target */
static Node *parse_assignment(Parser *parser, Node *target) {
    expect(parser, ":=");
    Node *node = add(node_new(parser, NODE_ASSIGN), target);
    return add(node, parse_expression(parser));
}

/* statement = if | "while" body | for | return | "print" list | "links" | use assignment? */
static Node *parse_statement(Parser *parser) {
    const Token *first = parser->next;
    if (takes(parser, "if"))
        return parse_if(parser);
    if (takes(parser, "while"))
        return parse_loop_body(parser, node_new(parser, NODE_WHILE));
    if (takes(parser, "for"))
        return parse_for(parser);
    if (takes(parser, "return"))
        return parse_return(parser);
    if (takes(parser, "print"))
        return parse_list(parser, node_new(parser, NODE_PRINT));
    if (takes(parser, "links"))
        return node_new(parser, NODE_LINKS);
    if (first->kind != TOKEN_NAME)
        expected(parser, "", "a statement");
    Node *use = parse_use(parser);
    return use->kind == NODE_CALL ? use : parse_assignment(parser, use);
}

/* ---- Declarations --------------------------------------------------------------------------- */

static Declaration *declare(Parser *parser, Declared kind, const Node *name) {
    Procedure *within = parser->within;
    const Declaration *earlier = g_hash_table_lookup(within->names, name->text);
    if (earlier)
        REFUSE(parser, name->at, "%s is already declared, on line %u", name->text,
               earlier->at.line);
    Declaration *declaration = g_new(Declaration, 1);
    *declaration = (Declaration){
        .kind = kind, .name = name->text, .slot = within->declarations->len, .at = name->at};
    g_ptr_array_add(within->declarations, declaration);
    g_hash_table_insert(within->names, (char *)name->text, declaration);
    return declaration;
}

/* array = "[" expression "]" (":=" "[" list "]")?, after its name */
static Node *parse_array(Parser *parser, Node *name) {
    Node *node = add(node_new(parser, NODE_ARRAY), name);
    add(node, parse_expression(parser));
    expect(parser, "]");
    if (takes(parser, ":=")) {
        expect(parser, "[");
        parse_list(parser, node);
        expect(parser, "]");
    }
    return node;
}

/* variables = "var" variable {"," variable}      variable = name (array | assignment)? */
static void parse_variables(Parser *parser, Node *block) {
    do {
        Node *name = parse_name(parser);
        declare(parser, DECLARED_VARIABLE, name);
        if (takes(parser, "["))
            add(block, parse_array(parser, name));
        else if (sees(parser, ":=") || sees(parser, "="))
            add(block, parse_assignment(parser, name));
    } while (takes(parser, ","));
}

/* A mark is no keyword: `value` and `name` make good names for variables too. */
static Pass parse_mark(Parser *parser) {
    const Token *first = parser->next;
    if (first->kind != TOKEN_NAME)
        return parser->unmarked;
    if (g_str_equal(first->text, "value") && g_str_equal(first[1].text, "-") &&
        g_str_equal(first[2].text, "result")) {
        parser->next += 3;
        return PASS_VALUE_RESULT;
    }
    if (first[1].kind != TOKEN_NAME)
        return parser->unmarked;
    for (Pass pass = 0; pass_names[pass]; pass++) {
        if (g_str_equal(first->text, pass_names[pass])) {
            parser->next++;
            return pass;
        }
    }
    expected(parser, "", "value, reference, value-result, name, need or macro");
}

/* parameters = "(" (mark? name {"," mark? name})? ")" */
static void parse_parameters(Parser *parser) {
    expect(parser, "(");
    if (takes(parser, ")"))
        return;
    do {
        Pass pass = parse_mark(parser);
        declare(parser, DECLARED_PARAMETER, parse_name(parser))->pass = pass;
        parser->within->parameters++;
    } while (takes(parser, ","));
    expect(parser, ")");
}

/* procedure = "procedure" name parameters block "end" */
static void parse_procedure(Parser *parser) {
    Procedure *parent = parser->within;
    Declaration *declaration = declare(parser, DECLARED_PROCEDURE, parse_name(parser));
    parser->within = program_add_procedure(parser->program, declaration->name, parent);
    declaration->procedure = parser->within;
    parser->within->first_line = declaration->at.line;
    parse_parameters(parser);
    parse_block(parser);
    parser->within->last_line = parser->next->at.line;
    expect(parser, "end");
    parser->within = parent;
}

/* The mark becomes a statement after its line, or before it if that line returns. */
static void place_mark(Parser *parser, Node *block) {
    unsigned line = parser->next->at.line;
    bool reached = line > parser->here || parser->next->kind == TOKEN_END ||
                   (line == parser->here && sees(parser, "return"));
    if (parser->here && reached) {
        Node *mark = node_at(parser, NODE_HERE, parser->next);
        mark->at = (Position){parser->here, 1};
        add(block, mark);
        parser->here = 0;
    }
}

/* block = {variables | procedure | statement | ";"} */
static Node *parse_block(Parser *parser) {
    Node *block = node_at(parser, NODE_BLOCK, parser->next);
    if (!parser->within->body)
        parser->within->body = block;
    unsigned nesting = parser->nesting;
    for (place_mark(parser, block); !block_ends(parser); place_mark(parser, block)) {
        nest(parser);
        if (block != parser->within->body && (sees(parser, "var") || sees(parser, "procedure")))
            REFUSE(parser, parser->next->at, "declare this outside 'if', 'while' and 'for'");
        if (takes(parser, "var"))
            parse_variables(parser, block);
        else if (takes(parser, "procedure"))
            parse_procedure(parser);
        else if (!takes(parser, ";"))
            add(block, parse_statement(parser));
        parser->nesting = nesting;
    }
    return block;
}

void program_parse(Program *program, Pass unmarked, Fault *fault) {
    Parser parser = {
        .program = program,
        .fault = fault,
        .unmarked = unmarked,
        .next = &g_array_index(program->tokens, Token, 0),
        .within = program_add_procedure(program, "program", NULL),
        .here = program->here,
    };
    parse_block(&parser);
    if (parser.next->kind != TOKEN_END)
        expected(&parser, "", "a statement");
}
