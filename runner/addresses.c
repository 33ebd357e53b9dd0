#include "runner/addresses.h"

#include <sys/personality.h>

/* A personality belongs to one thread, so trying it disturbs no other. */
bool addresses_can_be_fixed(void) {
    int former = personality(ADDR_NO_RANDOMIZE);
    return former != -1 && personality(former) != -1;
}

const char *sanitizer_cure(const char *usual) {
    return addresses_can_be_fixed() ? usual : FIXED_ADDRESSES_CURE;
}
