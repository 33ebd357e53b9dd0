/* The readers of the pieces of a question, each in a file of its own. */
#pragma once

#include "engine/bank/form.h"

Question *question_read(Reader *reader, const Node *map); /* NULL after any error */
/* Adds a question for each part of a mapping that has `parts`. */
void parts_read(Reader *reader, const Node *whole, GPtrArray *questions);
extern const char *const fields_of_a_whole[]; /* which no part has */

/* From a mapping that has been checked against a form `with` program_form. */
Program *program_read(Reader *reader, const Node *map);

/* Where a text's first line is. The column is 0 unless its lines are those of the file. */
Position node_lines_start(const Node *text);
void texts_append(GStrv *list, const char *text); /* a copy, to a list that may be NULL */

ReadValue read_hidden_code;      /* char * */
ReadValue read_files, read_uses; /* the Program itself */
ReadValue read_statements;       /* GPtrArray * of Statement */
ReadValue read_options;          /* GPtrArray * of Option */
ReadValue read_key;              /* WrittenKey * */
ReadValue read_solver;           /* the Question itself */
ReadValue read_answer;           /* likewise */
ReadValue read_tolerance;        /* char *: a decimal, or text with a ${name} */

/* Each takes the Question itself. */
ReadValue read_starter, read_tests, read_budget, read_wrong, read_equivalent;
ReadValue read_later; /* does nothing, for a field that is read with others */

/* Reads `solution` and each option's `fill`, and refuses what does not fit an exercise. */
void exercise_settle(Reader *reader, const Node *map, Question *question);
bool reader_has_blank(const Reader *reader, const char *name); /* in any part */

/* Refuses what needs a solver and has none. */
void solver_check(Reader *reader, const Node *map, const Question *question);

/* Checks that each option's rule makes sense for this question. */
void options_check(Reader *reader, const Node *map, const Question *question);

/* Settles the question's kind, and refuses the fields that do not fit it or each other. */
void answering_settle(Reader *reader, const Node *map, Question *question);

/* The entries of a list of choices, or NULL if it is not one or has too many. */
const GPtrArray *node_choices(Reader *reader, const Node *node, const Field *field);
