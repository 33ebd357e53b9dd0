/* Repairs code that was pasted from a book, a paper or a word processor, so that it builds. */
#pragma once

#include "engine/judge/judge.h"

/* Tries each Program, and changes it only as far as the compiler shows a need: its typography may
 * become plain, and its C may become exam C. Returns a Trial of each as it is left. */
GPtrArray *programs_fit(Judge *judge, const GPtrArray *programs, GError **error);
