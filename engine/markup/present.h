/* An item's parts as Markdown, so that every screen, page and export words them alike.
 * A choice and a key continue the open paragraph. The others are paragraphs of their own. */
#pragma once

#include "engine/model/item.h"

/* The prompt, the numbered code, its input, and the toolchain that the answer holds for. */
void present_question(GString *markdown, const Item *item);
/* One choice, without its letter. A literal of several lines is a block. */
void present_choice(GString *markdown, const Choice *choice);
/* All the choices, lettered. */
void present_choices(GString *markdown, const Item *item);
void present_hint(GString *markdown, const Item *item); /* nothing if it has none */

/* The right answer, with its letters where it has any. */
void present_key(GString *markdown, const Item *item);
/* The key, labelled, and the reason for or against each choice that has one. */
void present_answer(GString *markdown, const Item *item);
void present_evidence(GString *markdown, const Item *item);
/* The explanation, any dispute, the basis and the source. */
void present_explanation(GString *markdown, const Item *item);
void present_solution(GString *markdown, const Item *item); /* both of those */

/* For other programs: the stored form, with `evidence` as Markdown and its data beside it. */
json_t *present_json(const Item *item);
