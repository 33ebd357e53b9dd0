/* Old questions as YAML that a person would have written. */
#pragma once

#include "engine/exchange/in/old.h"

/* As a question that its listing answers if `by_run`, and otherwise as a cited one. */
GString *yaml_of_question(const OldQuestion *old, const char *file, bool by_run);
GString *yaml_of_category(const Category *category); /* empty if there is nothing to say */
