/* Topics' notes, for `revise`. Each takes a list of Topic. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdio.h>

void revision_print(const GPtrArray *topics, FILE *stream);
void revision_print_contents(const GPtrArray *topics, FILE *stream); /* names and titles */
json_t *revision_to_json(const GPtrArray *topics);
