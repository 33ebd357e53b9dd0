/* Draws evidence. The terminal and HTML both show the Markdown that this gives. */
#pragma once

#include "engine/model/evidence.h"

void markdown_add_evidence(GString *markdown, const Evidence *evidence);
