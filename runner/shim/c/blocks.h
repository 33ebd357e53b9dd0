/* What a traced program's allocator leaves for the tracer to read. */
#pragma once

#include <stdint.h>

enum { BLOCK_EVENTS = 1 << 15 };

typedef struct {
    uint64_t address, size;
    uint8_t is_release, by_library, by_first_thread;
    uint8_t freed; /* an allocation's block has been released since */
} BlockEvent;

typedef struct {
    uint8_t fill[4];  /* by address, for bytes that were never set */
    uint32_t logging; /* the tracer sets these two, and the program clears this if it loses count */
    uint64_t output;  /* stdout */
    uint64_t count;
    BlockEvent events[BLOCK_EVENTS];
} BlockLog;
