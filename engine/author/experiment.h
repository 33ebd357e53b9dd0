/* What `run` found, as Markdown and as JSON. */
#pragma once

#include "engine/judge/experiment.h"

#include <jansson.h>

Evidence *experiment_evidence(const Experiment *experiment);
json_t *experiment_to_json(const Experiment *experiment);
