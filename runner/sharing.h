/* How many programs were cross-checked in shared builds, and why the others were not. The counts
 * are for the whole process, and any thread may add to them. */
#pragma once

#include "runner/json.h"

/* Counts one program. The reason is NULL if shared builds were enough for it. */
void sharing_count(const char *why_alone);
/* {"shared": 60, "alone": {"it has compiler flags": 2}} */
json_t *sharing_to_json(void);
