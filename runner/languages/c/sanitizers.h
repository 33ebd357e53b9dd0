/* Starting a sanitizer: whether it works on this machine, and how its programs are run. */
#pragma once

#include "runner/languages/c/build.h"

extern const char *const c_sanitizer_environment[];

/* Whether the toolchain can build and start a program with that -fsanitize= flag. */
bool c_can_sanitize(Worker *worker, const Toolchain *toolchain, const char *flag);
/* What to tell the user if it cannot. */
const char *c_sanitizer_cure(const Toolchain *toolchain);
void c_note_missing_sanitizer(const Toolchain *toolchain, const char *sanitizer, Observation *seen);

/* clang's sanitizers are archives, which take longer to link than a snippet does to compile. So
 * c_can_sanitize() keeps its trial program as a host, which loads and runs the shared object that
 * RUNKEY_HOSTED names. This gives the host for the build's sanitizer, or NULL if there is none. */
char *c_host(Build build);
