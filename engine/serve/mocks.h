/* The learner's mock exams in a browser. Their routes are `learner_mock_routes`. */
#pragma once

#include "engine/serve/learner_site.h"

typedef struct WebMocks WebMocks;

WebMocks *web_mocks_new(void); /* opens nothing until a page is asked for */
void web_mocks_free(WebMocks *mocks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebMocks, web_mocks_free)
