/* Compares and quotes answers. An `answer` is printable, and `written` is as an author wrote it. */
#pragma once

#include "engine/model/item.h"
#include "runner/regex.h"

char *answer_from_text(const char *written);
bool answer_is_listed(const Question *question); /* it is a list of values, and not a text */
bool answers_agree(const Question *question, const char *a, const char *b);
bool answer_is(const Question *question, const char *answer, const char *written);
/* The same for a choice, whose layout counts: 0, or how closely it shows the answer. */
unsigned answer_fit(const Question *question, const char *answer, const char *choice);
RegexMatch answer_matches(const Question *question, const char *answer, const char *pattern);
/* Whether they differ only in spacing, quotes, commas, letter case, how a number is written, or
 * words around it. */
bool answer_resembles(const char *answer, const char *written);

char *answer_as_number(const char *answer); /* NULL if it is not one */
bool answer_is_between(const char *answer, const char *low, const char *high);
bool answer_range(const Question *question, const char *answer, Range *range); /* by tolerance */

char *answer_abridge(const char *answer); /* its start, on one line */
char *answer_quote(const char *answer);   /* that, for a message */
char *written_key_describe(const WrittenKey *key);
