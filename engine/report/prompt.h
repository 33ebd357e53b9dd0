/* Writes the prompt. It reads the question alone, never a run, so it cannot give the key away. */
#pragma once

#include "engine/model/question.h"

char *prompt_write(const Question *question);
char *prompt_statement_label(const Question *question, unsigned index); /* "2", "II" or "B" */
/* What must be said of how the program's allocations are counted, or NULL. */
const char *prompt_counting_note(const Program *program);
/* The code of a question that has some, less any `// here` that it does not ask about. */
char *prompt_shown_code(const Question *question);
