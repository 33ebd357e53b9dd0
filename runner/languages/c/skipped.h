/* Saying which cross-checks of C and C++ this machine cannot start, and how to mend that. */
#pragma once

#include "runner/languages/c/build.h"

/* Does nothing if both gcc and clang are installed. */
void c_note_missing_partner(const Job *job, Observation *seen);
void c_note_dead_sanitizer(const Toolchain *toolchain, const char *sanitizer, Observation *seen);
const char *c_sanitizer_cure(const Toolchain *toolchain);
