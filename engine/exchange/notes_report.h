/* The notes of an import or an export, gravest first. */
#pragma once

#include "engine/exchange/notes.h"

#include <jansson.h>
#include <stdio.h>

/* Under a heading for each kind. Questions of which the same is said are listed together. */
void notes_print(const Notes *notes, FILE *stream);
json_t *notes_to_json(const Notes *notes);
