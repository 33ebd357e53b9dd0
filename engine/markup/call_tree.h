/* In Markdown, a tree of calls is a fenced block with a line for each call, drawn whole. The
 * terminal and pages each fold it in their own way. */
#pragma once

#include "runner/json.h"

#include <glib.h>

#define CALL_TREE_FENCE "call-tree"
#define CALL_TREE_CUT "…" /* the last line of a drawing that has only the first calls */

/* Adds the drawing of nodes [{level, label}], which are in preorder. */
void call_tree_draw(GString *drawing, const json_t *nodes);

/* A drawing, folded until it fits a screen. */
char *call_tree_fold(const char *drawing);

/* A drawing as nested <details>, closed where the terminal folds a call. */
void call_tree_add_html(GString *html, const char *drawing);
