/* A program before it runs: lexer.c makes tokens, parser.c makes a tree, resolver.c checks it. */
#pragma once

#include "runner/frames/fault.h"
#include "runner/frames/policy.h"

#include <stdbool.h>

typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_TEXT, TOKEN_FIXED, TOKEN_END } TokenKind;

typedef struct {
    TokenKind kind; /* keywords and symbols are TOKEN_FIXED */
    Position at;
    const char *text; /* interned, so it is never freed */
} Token;

/* Beside each kind are the node's parts, in order. */
typedef enum {
    NODE_NUMBER,
    NODE_TEXT,
    NODE_NAME,
    NODE_INDEX,    /* array, index */
    NODE_CALL,     /* procedure, arguments... */
    NODE_HOPS,     /* name */
    NODE_NOT,      /* operand */
    NODE_AND,      /* left, right */
    NODE_OR,       /* left, right */
    NODE_OPERATOR, /* left, right */

    NODE_BLOCK,  /* statements... */
    NODE_ARRAY,  /* name, length, first elements... */
    NODE_ASSIGN, /* target, value */
    NODE_IF,     /* condition, block, and perhaps what follows `else` */
    NODE_WHILE,  /* condition, block */
    NODE_FOR,    /* name, first, last, block */
    NODE_RETURN, /* perhaps a value */
    NODE_PRINT,  /* values... */
    NODE_LINKS,
    NODE_HERE,
} NodeKind;

typedef enum {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MODULO,
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    MORE,
    AT_LEAST
} Operator;

typedef struct Procedure Procedure;

typedef struct {
    NodeKind kind;
    Position at;
    const Procedure *within;
    GPtrArray *parts;    /* Node */
    const char *text;    /* of the token that the node starts from */
    const char *written; /* of an argument: the start of its source text */
    gint64 number;
    Operator operation;
} Node;

typedef enum { DECLARED_PARAMETER, DECLARED_VARIABLE, DECLARED_PROCEDURE } Declared;

/* A name that a procedure declares. Each one gets a slot in that procedure's records. */
typedef struct {
    Declared kind;
    const char *name;
    Position at;
    unsigned slot;
    Pass pass;                  /* of a parameter */
    const Procedure *procedure; /* of a procedure */
} Declaration;

struct Procedure {
    const char *name;
    const Procedure *parent; /* whose text encloses this one; NULL for the program itself */
    GPtrArray *declarations; /* Declaration, by slot; the parameters come first */
    GHashTable *names;       /* the same, by name */
    unsigned parameters;
    unsigned first_line, last_line; /* those of `procedure` and its `end` */
    Node *body;
};

typedef struct {
    GArray *tokens;        /* Token */
    unsigned here;         /* the line marked `// here`, or 0 */
    GPtrArray *nodes;      /* every Node */
    GPtrArray *procedures; /* every Procedure; the first is the program itself */
} Program;

Program *program_new(void);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* These belong to the program that they are added to. */
Node *program_add_node(Program *program, NodeKind kind, const Token *token);
Procedure *program_add_procedure(Program *program, const char *name, const Procedure *parent);

/* The three stages, in order. Each raises a compile error at the first mistake. */
void program_lex(Program *program, const char *utf8, Fault *fault);
void program_parse(Program *program, Pass unmarked, Fault *fault);
void program_resolve(const Program *program, Policy policy, Fault *fault);

/* Found by the resolver where it can be, and otherwise by the call. */
#define WRONG_ARGUMENTS "%s has %u parameter(s), but is given %u"

static inline const Node *part(const Node *node, unsigned index) {
    return index < node->parts->len ? node->parts->pdata[index] : NULL;
}
