/* One student's paper, or its solutions, as the body of a page. */
#pragma once

#include "engine/class/frozen.h"

/* Renders each item once, however many papers have it. It borrows the record. The judge
 * records the traces for the solutions; with none, they have no steppers. */
typedef struct Typesetter Typesetter;

Typesetter *typesetter_new(const Frozen *frozen, Judge *judge);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

/* One of the draw's items, standing alone, and one of its choices in the item's own order. The
 * toolchain is left to the rules. */
const char *typeset_question(const Typesetter *typesetter, unsigned item);
const char *typeset_choice(const Typesetter *typesetter, unsigned item, unsigned choice);
/* Opens an <article> that starts a sheet of paper, and its <header>. `subtitle` may be NULL. */
void typeset_title(GString *html, const Frozen *frozen, const char *subtitle);
/* The student, name, room and set, with a line to write on for an id or name that is not known. */
void typeset_who(GString *html, const Paper *paper);
/* Whether the answer needs more room than an answer sheet has. */
bool typeset_is_long(const Item *item);
/* The instructions, how answers are marked, and the toolchains. */
void typeset_rules(GString *html, const Typesetter *typesetter, const Paper *paper);

/* Nothing on a paper depends on the key, not even the room left for an answer. */
GString *typeset_paper(const Typesetter *typesetter, const Paper *paper);
/* The keys follow `rulings`, which may be NULL. */
GString *typeset_solutions(const Typesetter *typesetter, const Paper *paper, const GArray *rulings);

/* The two halves of a worked question. The caller closes its <section>. */
void typeset_open_question(GString *html, const Typesetter *typesetter, const Paper *paper,
                           unsigned place, const char *classes);
void typeset_solution(GString *html, const Typesetter *typesetter, const Paper *paper,
                      unsigned place, const GArray *rulings);
