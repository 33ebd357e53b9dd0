/* What probe.c, mark.c and ledger.c share. */
#pragma once

#include "runner/languages/c/c.h"

/* Whether the job's compiler takes that source, given those further flags. */
bool c_accepts(Workshop *workshop, const Job *job, const char *source, const char *const *flags,
               Observation *seen);

/* The job's code with the statement `probe`, which ends in `else`, wherever control leaves the line
 * marked `// here`; or NULL, with the reason in `seen`. */
char *c_probe_marked_line(Workshop *workshop, const Job *job, const char *probe, Observation *seen);
