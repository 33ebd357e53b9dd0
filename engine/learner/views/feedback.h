/* What a learner is told before and after a question, for the plain quiz and the full screen alike.
 * Each function adds whole lines, wrapped to the width. A width of 0 means no wrapping. */
#pragma once

#include "engine/learner/practice.h"
#include "engine/markup/styled.h"

void feedback_add_question(Styled *lines, unsigned width,
                           const Item *item); /* without its choices */
/* How an item is answered: "Choose one", "Type a number". */
const char *feedback_instruction(const Item *item);
/* Why a response could not be read. */
char *feedback_unreadable(const Item *item);

/* How the response, which may be NULL, was assessed; and every choice, or the difference. */
void feedback_add_assessment(Styled *lines, unsigned width, const Item *item, const char *response,
                             const Assessment *assessment);
void feedback_add_solution(Styled *lines, unsigned width, const Item *item);
bool feedback_folds(const Item *item); /* whether any of its evidence is long enough to fold */

/* What `source` shows, in turn. After the last page that the item has comes SOURCE_NONE. */
typedef enum { SOURCE_NONE, SOURCE_HIDDEN, SOURCE_LIBRARY } SourcePage;
SourcePage feedback_next_source(const Item *item, SourcePage page);
void feedback_add_source(Styled *lines, unsigned width, const Item *item, SourcePage page);

#define FEEDBACK_ANSWER_CHANGED "The answer has changed since you last saw this."
/* Says so if the answer has changed, without giving either away. */
void feedback_add_change(Styled *lines, unsigned width, const Turn *turn);
void feedback_add_both_keys(Styled *lines, unsigned width, const Turn *turn); /* after the answer */
/* Once it is answered: the verdict, any change in the answer, the note and the solution. Long
 * evidence is folded if `unfold` is set, which says how to unfold it: "press u". */
void feedback_add_outcome(Styled *lines, unsigned width, const Practice *practice,
                          const char *unfold);
void feedback_add_hint(Styled *lines, unsigned width, const Item *item);
char *feedback_schedule(const Turn *turn); /* "Next review in 3 days.", or "" */
const char *feedback_flag(const Turn *turn);
const char *feedback_noted(const char *note);
/* The answer of an edit, beside the item's own. */
void feedback_add_what_if(Styled *lines, unsigned width, const PrepareJob *job);
void feedback_add_unmet(Styled *lines, unsigned width, unsigned count); /* nothing for 0 */
void feedback_add_tally(Styled *lines, unsigned width, const Tally *tally);
