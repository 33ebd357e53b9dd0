/* A learner's progress, and their goals. */
#pragma once

#include "engine/learner/progress.h"
#include "engine/markup/styled.h"

/* Sentences are wrapped to the width, or not at all for 0. Tables keep within 80 columns. */
void progress_add_lines(Styled *lines, unsigned width, const Progress *progress);
/* Its sentences alone: the scope, today's work, the estimate, and what will not fit. */
void progress_add_summary(Styled *lines, unsigned width, const Progress *progress);
json_t *progress_to_json(const Progress *progress);

/* `scope` is from scope_describe(), and `topics` from scope_topics(). */
void goals_add_lines(Styled *lines, unsigned width, const Goals *goals, const char *scope,
                     Day today);
json_t *goals_to_json(const Goals *goals, GStrv topics);
