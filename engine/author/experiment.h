/* What `run` found, as Markdown and as JSON. */
#pragma once

#include "engine/judge/experiment.h"

#include <jansson.h>

void experiment_add_markdown(GString *markdown, const Experiment *experiment);
json_t *experiment_to_json(const Experiment *experiment);
