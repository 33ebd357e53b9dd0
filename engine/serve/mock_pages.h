/* The pages around a mock exam. */
#pragma once

#include "engine/learner/sitting.h"
#include "engine/serve/mock_draw.h"

/* The blueprints and the earlier exams. `open` is the one under way, or NULL. */
HttpReply mock_list_page(const Index *index, const GPtrArray *exams, const Sitting *open);
/* The paper's cover and how far it has come, or why there is no paper. */
HttpReply mock_draw_page(const MockDraw *draw);
HttpReply mock_sitting_page(const Exam *exam);
HttpReply mock_result_page(const Exam *exam);
