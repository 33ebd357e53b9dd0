/* What a learner is told about their code, worded once for the plain and the full screens. */
#pragma once

#include "engine/learner/workspace.h"
#include "engine/markup/styled.h"

const char *workspace_activity(const Workspace *workspace); /* "Running…", or NULL */
void workspace_add_result(Styled *lines, unsigned width, const Workspace *workspace);
void workspace_add_code(Styled *lines, const Workspace *workspace); /* unless it is the starter */
/* Why handing in did not answer the question. */
char *workspace_why_ungraded(const Workspace *workspace);

void assessment_add_evidence(Styled *lines, unsigned width, const Assessment *assessment);
/* The response, which may be NULL, and the solution: side by side if the width allows. */
void solution_add_beside(Styled *lines, unsigned width, const Item *item, const char *response);
