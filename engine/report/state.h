/* Reads one state of a trace, as trace_state() gives it, for evidence that has little room. */
#pragma once

#include "runner/json.h"

#include <glib.h>
#include <stdbool.h>

/* A frame's variables, even where its record lies outside the stack. */
const json_t *state_variables(const json_t *state, const json_t *frame);

/* A variable's value in a few characters: "3", "[1, 2]", "&a[2]", "&{key: 4, …}". NULL if unset. */
char *state_brief(const json_t *state, const json_t *variable);
