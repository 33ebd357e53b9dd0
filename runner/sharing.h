/* The counts behind sharing_to_json(). Any thread may add to them. */
#pragma once

/* Counts one program. The reason is NULL if shared builds were enough for it. */
void sharing_count(const char *why_alone);
