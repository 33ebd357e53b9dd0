/* The blueprints that a learner can name. A bank's gate.paper.yaml is named `gate`. */
#pragma once

#include "engine/cli/cli.h"
#include "engine/model/blueprint.h"

/* The path that `name` stands for: itself if there is such a file, or one in the bank. */
char *blueprint_find(const Index *index, const char *name, GError **error);
Blueprint *blueprint_open(const char *path, GError **error); /* prints its mistakes */
void blueprints_print(const Index *index);                   /* names and titles */
