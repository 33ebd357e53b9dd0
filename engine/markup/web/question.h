/* A question in a browser, as the exported page, a class's exam and the learner's quiz all show it.
 * The page needs html_stylesheet(), and the style sheet and the script below. */
#pragma once

#include "engine/model/item.h"

extern const char engine_markup_web_question_css[], engine_markup_web_question_js[];

/* The prompt, the program and the controls. `number` tells apart the questions of one page. */
void web_add_question(GString *html, const Item *item, unsigned number);

/* The controls alone: choices, a box or an editor. The kind chooses them, so they say nothing of
 * the key. `choices` is the HTML of each choice in the order shown, or NULL for the item's own. */
void web_add_controls(GString *html, const Item *item, unsigned number, const char *const *choices);

/* A response as the controls hold it: "a, c" becomes "A;C". Any other is copied, even NULL. */
char *web_response(const Item *item, const char *response);

/* For after the answer: the right letters and each choice's reason, which answers.mark() reads.
 * It adds nothing for an item without choices. */
void web_add_key(GString *html, const Item *item);

/* Markdown between two pieces of HTML, or nothing if it is NULL or empty. */
void web_add_prose(GString *html, const char *opening, const char *markdown, const char *closing);
/* What a function of present.h writes, likewise, in a <div> that `opening` leaves open. */
void web_add_part(GString *html, const char *opening, void (*present)(GString *, const Item *),
                  const Item *item);
