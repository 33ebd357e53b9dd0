/* The precompiled headers that are kept for a toolchain. */
#pragma once

#include "runner/languages/c/build.h"

typedef struct {
    const Toolchain *toolchain;
    GPtrArray *flags;
    GString *includes;
    bool fenced; /* it starts with fence.h, which must come before any header's own variables */
    bool grew;   /* the search for it has added to the toolchain's folder */
} Precompiled;

/* The file to name to the compiler, or NULL if no header is ready. This counts as a use, and a
 * header is made once it has had enough uses to pay. With gcc, it may hold only the first lines. */
char *header_cache_find(Worker *worker, Precompiled *header, bool is_parsed_again);
