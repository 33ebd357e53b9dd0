/* One YAML document as a tree in which every scalar is text, and every node knows its place. */
#pragma once

#include "engine/bank/bank.h"

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef enum {
    WRITTEN_BARE, /* text with no quotes, or a collection by indentation */
    WRITTEN_QUOTED,
    WRITTEN_LITERAL, /* | */
    WRITTEN_FOLDED,  /* > */
    WRITTEN_IN_BRACKETS,
    WRITTEN_WRONGLY, /* that has been reported, so there is no more to say of it */
} Written;

typedef struct {
    NodeKind kind;
    Written written;
    Position at;
    char *text;
    GPtrArray *children; /* Node: a list's entries, or a mapping's names and values in turn */

    const char *start, *end; /* a text's place in the document */
    bool after_comment;      /* one stands between it and the text before it */
    bool in_brackets;        /* it stands within [] or {} */
    size_t weight;           /* its size with every alias written out */
} Node;

/* One document being read. */
typedef struct {
    const char *file;
    Diagnostics *diagnostics;
    unsigned errors;
    GPtrArray *nodes; /* owns them all, since an alias gives a node a second parent */
} Reader;

Reader *reader_new(const char *file, Diagnostics *diagnostics);
void reader_free(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

Diagnostic *reader_report(Reader *reader, Severity severity, Position at, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define reader_error(reader, ...) reader_report(reader, SEVERITY_ERROR, __VA_ARGS__)
#define reader_warning(reader, ...) reader_report(reader, SEVERITY_WARNING, __VA_ARGS__)

/* The root, which is an empty mapping for an empty document. After a syntax error, `whole` is
 * false and the tree is what came before it, or NULL. */
const Node *reader_parse(Reader *reader, const Document *document, bool *whole);

/* A mapping's value for a field, and the place of the field's name. NULL and 0 if it has none. */
const Node *node_get(const Node *map, const char *name);
Position node_where(const Node *map, const char *name);

/* Where the first line of a text starts; for a literal block, at its margin. */
Position node_text_start(const Node *text);

/* In syntax.c: what is wrong with the document's characters, and with its syntax. */
struct yaml_parser_s;
bool syntax_check_text(Reader *reader, const Document *document);
void syntax_report(Reader *reader, const Document *document, const struct yaml_parser_s *parser);

/* In pitfalls.c: text that YAML cut, split or joined in silence. */
void pitfalls_in_text(Reader *reader, const Node *text);
void pitfalls_in_code(Reader *reader, const Node *text, const char *field);
void pitfalls_in_prose(Reader *reader, const Node *text, const char *field);
void pitfalls_in_list(Reader *reader, const Node *list);

#define QUOTE_IT "if it is meant as text, put it in single quotes"
