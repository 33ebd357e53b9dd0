/* An item's parts as Markdown, so that every screen, page and export words them alike.
 * A choice and a key continue the open paragraph. The others are paragraphs of their own. */
#pragma once

#include "engine/model/item.h"

/* The numbered code, its files and input, and the toolchain that the answer holds for. */
void present_program(GString *markdown, const Item *item);
/* The prompt and the program. For a part: the stem and the program, and then its own prompt. */
void present_question(GString *markdown, const Item *item);
/* Those two halves of a part. Any other item is all in the first. */
void present_shared(GString *markdown, const Item *item);
void present_asked(GString *markdown, const Item *item);
/* One choice, without its letter. A literal of several lines is a block. */
void present_choice(GString *markdown, const Choice *choice);
/* All the choices, lettered. */
void present_choices(GString *markdown, const Item *item);
void present_hint(GString *markdown, const Item *item); /* nothing if it has none */

/* The right answer, with its letters where it has any. */
void present_key(GString *markdown, const Item *item);
/* The key, labelled, and the reason for or against each choice that has one. */
void present_answer(GString *markdown, const Item *item);
void present_evidence(GString *markdown, const Item *item); /* with the cross-checks */
void present_basis(GString *markdown, const Item *item);    /* with the source */
/* The explanation and any dispute, and then those two. */
void present_solution(GString *markdown, const Item *item);
/* The same less the evidence, for a page that keeps it apart, and folds it if it is long. */
void present_explanation(GString *markdown, const Item *item);
bool present_evidence_is_long(const Item *item);

/* These are for after the answer, and add nothing where nothing was hidden. */
void present_hidden(GString *markdown, const Item *item);  /* `before`, `after` and the solver */
void present_library(GString *markdown, const Item *item); /* the files that they use */
void present_library_names(GString *markdown, const Item *item);
/* For a terminal, where long code would bury the explanation. `how` ends "To read the solver, ". */
void present_hidden_briefly(GString *markdown, const Item *item, const char *how);

/* Whether one of the functions above has anything to add. */
bool item_has_part(const Item *item, void (*present)(GString *, const Item *));

/* For other programs: the stored form, with `evidence` as Markdown and its data beside it. */
json_t *present_json(const Item *item);
