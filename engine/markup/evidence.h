/* Draws evidence. The terminal and HTML both show the Markdown that this gives. */
#pragma once

#include "engine/model/evidence.h"

void markdown_add_evidence(GString *markdown, const Evidence *evidence);
void markdown_add_evidence_block(GString *markdown, const json_t *block, BlockKind kind);

void markdown_add_tests(GString *markdown, const json_t *block); /* a block of that kind */
/* One table by itself, as for evidence_add_table(). */
void markdown_add_table(GString *markdown, json_t *columns, json_t *rows);
