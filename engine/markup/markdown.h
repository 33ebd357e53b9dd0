/* Writing Markdown in which users' text stays text, whatever it holds. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* On one line, so both are safe in a heading, a list entry and a table cell. */
void markdown_add_text(GString *markdown, const char *text);
void markdown_add_code(GString *markdown, const char *code);

/* Markdown that is meant as a phrase, so that "> 0" is no quotation and "1. first" no list.
 * Several lines are taken as they are. */
void markdown_add_inline(GString *markdown, const char *phrase);

/* A phrase with its markup taken off, for a header or a row of a list. */
char *markdown_words(const char *phrase);

/* Ends the paragraph, if one is open, so that what is added next starts another. */
void markdown_end_paragraph(GString *markdown);

/* A fenced block, as a paragraph of its own. With a language it is highlighted, and if `numbered`
 * its lines are numbered (the fence then reads ```c numbered). */
void markdown_add_block(GString *markdown, const char *text, const char *language, bool numbered);

/* Prose with the answer in place of each ${answer}, or NULL for NULL. The answer stays text: it is
 * escaped in a sentence, and left as it is in code. In a formula its braces are shown, unless it is
 * itself TeX. */
char *markdown_fill_answer(const char *prose, const char *answer);

/* "Label:" and then the text as a block, or "Label: nothing" if it is empty. Adds nothing for NULL.
 */
void markdown_add_labelled(GString *markdown, const char *label, const char *text,
                           const char *language);
