/* Sanitizers keep their records at fixed addresses, and die as they start if the kernel has put the
 * program there. So the warden turns address randomisation off for them, where it is allowed to. */
#pragma once

#include <stdbool.h>

#define FIXED_ADDRESSES_CURE                                                                       \
    "This system refuses personality(ADDR_NO_RANDOMIZE), as Docker does. Run the container with "  \
    "--security-opt seccomp=unconfined, or set vm.mmap_rnd_bits=28 on the host"

bool addresses_can_be_fixed(void);
/* What to tell a user whose sanitizer does not start: the cure above if it applies, or `usual`. */
const char *sanitizer_cure(const char *usual);
