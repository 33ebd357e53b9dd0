/* A typed answer set against the right one, with the words that differ marked. */
#pragma once

#include "engine/markup/styled.h"

/* White space is a difference only if `exact`. */
void difference_add(Styled *lines, const char *typed, const char *right, bool exact);
