/* A form is the table of fields that one kind of mapping takes, and says how each is read into a
 * struct. The JSON Schemas are made from these tables. */
#pragma once

#include "engine/bank/tree.h"

#include <jansson.h>

typedef struct Field Field;
typedef struct Form Form;

/* Stores the node's value in `slot`, or reports why it cannot. */
typedef void ReadValue(Reader *reader, const Node *node, const Field *field, void *slot);

struct Field {
    const char *name;
    ReadValue *read;
    const char *help; /* what an editor shows */
    size_t offset;
    bool required;
    const char *unless;                     /* it is not required if this field is there */
    const char *const *words;               /* the values that it may have */
    const char *const *(*list_words)(void); /* likewise, where they come from a table */
    const unsigned *most;                   /* for a count */
    const Form *form;                       /* of the mappings that it takes */
    const char *shape; /* its entry in shapes.json, where `read` is none of those below */
};

struct Form {
    const char *name;    /* in a schema */
    const char *what;    /* "a question" */
    const Field *fields; /* ends with a NULL name */
    const Form *with;    /* a form whose fields may stand in the same mapping, or NULL */
};

extern const Form question_form, source_form, paragraph_form, param_form, range_form;
extern const Form program_form, limits_form, statement_form, witness_form, option_form, mutate_form;
extern const Form solver_form, test_form, budget_form;
extern const Form topic_form, blueprint_form, section_form, marking_form, recipe_form;

const char *const *field_words(const Field *field); /* or NULL */

/* Reads the form's own fields, and reports those that are missing. */
void form_fill(Reader *reader, const Node *map, const Form *form, void *target);
/* The same, and it reports fields that are unknown or given twice. False if it is no mapping. */
bool form_read(Reader *reader, const Node *node, const Form *form, void *target);

/* For a file that is one such mapping. False if there is any error. */
bool form_load(const char *path, const Form *form, void *target, Diagnostics *diagnostics);

/* If the mapping has the field, reports that "`name` `complaint`". */
void form_refuse(Reader *reader, const Node *map, const char *name, const char *complaint,
                 const char *help);
/* The first of the names that the mapping has, or NULL. Any other that it has is an error. */
const char *form_one_of(Reader *reader, const Node *map, const char *const *names,
                        const char *help);

json_t *form_schema(const Form *form, const char *title);

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* ---- Values --------------------------------------------------------------------------------- */

/* These give NULL once they have reported what the node is instead. */
const char *node_text(Reader *reader, const Node *node, const Field *field); /* not empty */
const GPtrArray *node_entries(Reader *reader, const Node *node, const Field *field);

/* Whether a list or a mapping has more than `most` entries, which it reports. */
bool node_has_too_many(Reader *reader, const Node *node, const Field *field, unsigned most);
/* For a field that takes a list or a single entry. Calls `read` with each, and the same slot. */
void read_each(Reader *reader, const Node *node, const Field *field, ReadValue *read, void *slot);

ReadValue read_text;      /* char * */
ReadValue read_any_text;  /* char *, which may be "" */
ReadValue read_verbatim;  /* char *, whose line breaks matter */
ReadValue read_name;      /* char *: one word, for an id */
ReadValue read_language;  /* char *: a name, in lower case */
ReadValue read_pattern;   /* char * */
ReadValue read_decimal;   /* char * */
ReadValue read_texts;     /* GStrv, from a list or one text */
ReadValue read_any_texts; /* GStrv, whose entries may be "" */
ReadValue read_labels;  /* GStrv, likewise, and also cut at commas; each must be one of the field's
                           words */
ReadValue read_words;   /* GStrv, from a list, or from one text cut up as a shell would */
ReadValue read_choice;  /* an enum: the place among the field's words */
ReadValue read_switch;  /* bool: whether it is the second of the field's two words */
ReadValue read_bool;    /* bool */
ReadValue read_count;   /* unsigned, from 1 to the field's most */
ReadValue read_integer; /* gint64 */
ReadValue read_mapping; /* a struct, by the field's form */
ReadValue read_marks;   /* Fraction, not negative */
