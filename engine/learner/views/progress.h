/* A learner's progress, and their goals. */
#pragma once

#include "engine/learner/progress.h"
#include "engine/markup/styled.h"

void progress_add_lines(Styled *lines, const Progress *progress); /* within 80 columns */
json_t *progress_to_json(const Progress *progress);

void goals_add_lines(Styled *lines, const Goals *goals, Day today);
json_t *goals_to_json(const Goals *goals);
