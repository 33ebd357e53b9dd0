#include "runner/languages/c/skipped.h"

#include "runner/addresses.h"

void c_note_missing_partner(const Job *job, Observation *seen) {
    const Toolchain *own = job->toolchain;
    if (own->partner)
        return;
    const char *checks = c_is_clang(own) ? "the other compiler"
                         : c_language(own)->is_cpp
                             ? "the other compiler, order of evaluation and traps"
                             : "the other compiler, MSan, order of evaluation and traps";
    observation_skip_check(seen, checks, "there is no working %s on PATH. Install it",
                           own->language->partner(own));
}

const char *c_sanitizer_cure(const Toolchain *toolchain) {
    return sanitizer_cure(
        c_is_clang(toolchain)
            ? "Install its sanitizer libraries, which Debian has in libclang-rt-dev"
            : "Install its sanitizer libraries");
}

void c_note_dead_sanitizer(const Toolchain *toolchain, const char *sanitizer, Observation *seen) {
    observation_skip_check(seen, sanitizer, "%s cannot build and run a program with it. %s",
                           toolchain->name, c_sanitizer_cure(toolchain));
}
