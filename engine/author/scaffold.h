/* The first text of a new question, blueprint or topic. */
#pragma once

#include "engine/model/question.h"

/* What can be scaffolded. Ends in NULL. */
extern const char *const scaffold_kinds[];

/* The languages in which there is an example of a kind, the usual one first. */
GStrv scaffold_languages(const char *kind);
/* `language` is one of those. */
GString *scaffold_example(const char *kind, const char *language, const char *id);

/* A question about a program, of which it writes the language, dialect, flags, code, input, ask,
 * `of` and ending. */
GString *scaffold_wrap(const Program *program, const char *id);
