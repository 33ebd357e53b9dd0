/* Turning an instructor's words into a decision. A number, a letter or a variant's answer means
 * something only on one paper, so what is ambiguous is refused. */
#pragma once

#include "engine/class/decisions.h"

typedef struct {
    Remedy remedy;
    const char *question; /* an id, or a number on the paper */
    /* The student on whose paper the number and any letters are read, and to whose variant the
     * decision is confined; or NULL. */
    const char *as_on;
    bool every_variant;
    const char *const *answers; /* to accept; ends in NULL */
    const char *reason;         /* or NULL */
} Appeal;

Decision *regrade_decide(const Draw *draw, const Appeal *appeal, GDateTime *now, GError **error);
/* "c-loop (n=3): accept `12`" */
char *decision_describe(const Decision *decision);
