/* The allocator of a traced program. While the tracer is looking, it logs each block, fills what is
 * unset, and gives nothing back to glibc, so that a dangling pointer never meets a new block. Each
 * name is weak, since a snippet may have its own. */
#include "blocks.h"
#include "shim.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);
void *_Znwm(size_t size);
extern const char __executable_start[], __etext[];

enum { LARGEST_FILL = 1 << 20, MOST_KEPT = 32 << 20 };

#define WEAK __attribute__((weak))
#define CALLER __builtin_return_address(0)

BlockLog runkey_blocks;
static __thread uint8_t is_first_thread;
static size_t kept;

BEFORE_CONSTRUCTORS static void introduce(void) {
    is_first_thread = 1;
    runkey_blocks.output = (uintptr_t)stdout;
}

/* The tracer reads the log only while no other thread is running. A place is taken at once, and not
 * under a lock, since fork() or a signal handler may come at any point. */
static void log_event(BlockEvent event) {
    uint64_t at = ADD(runkey_blocks.count, 1) - 1;
    if (at < BLOCK_EVENTS && kept < MOST_KEPT)
        runkey_blocks.events[at] = event;
    else
        runkey_blocks.logging = 0;
}

/* The first `set` bytes have their values. */
static void *logged(void *block, size_t size, size_t set, const char *caller) {
    if (!block || !runkey_blocks.logging)
        return block;
    for (unsigned char *byte = block; set < size && set < LARGEST_FILL; set++)
        byte[set] = runkey_blocks.fill[(uintptr_t)(byte + set) % sizeof runkey_blocks.fill];
    log_event((BlockEvent){(uintptr_t)block, size, .by_first_thread = is_first_thread,
                           .by_library = caller < __executable_start || caller >= __etext});
    return block;
}

static BlockEvent *allocation_of(const void *block) {
    size_t count = runkey_blocks.logging && block ? runkey_blocks.count : 0;
    for (size_t i = count < BLOCK_EVENTS ? count : BLOCK_EVENTS; i-- > 0;)
        if (runkey_blocks.events[i].address == (uintptr_t)block &&
            !runkey_blocks.events[i].is_release)
            return &runkey_blocks.events[i];
    return NULL;
}

/* glibc, too, stops a program that frees a block twice. */
static void release(BlockEvent *allocation) {
    if (allocation->freed)
        abort();
    allocation->freed = 1;
    ADD(kept, allocation->size);
    log_event((BlockEvent){allocation->address, .is_release = 1});
}

static void copy(char *to, const char *from, size_t size) {
    while (size-- > 0)
        *to++ = *from++;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved

WEAK void *malloc(size_t size) {
    return logged(__libc_malloc(size), size, 0, CALLER);
}

WEAK void *calloc(size_t count, size_t size) {
    return logged(__libc_calloc(count, size), count * size, count * size, CALLER);
}

WEAK void free(void *block) {
    BlockEvent *allocation = allocation_of(block);
    if (allocation)
        release(allocation);
    else
        __libc_free(block);
}

WEAK void *realloc(void *block, size_t size) {
    BlockEvent *old = allocation_of(block);
    if (!old)
        return logged(__libc_realloc(block, size), size, block ? size : 0, CALLER);
    void *moved = size ? __libc_malloc(size) : NULL;
    if (size && !moved)
        return NULL;
    size_t set = size < old->size ? size : old->size;
    copy(moved, block, set);
    release(old);
    return logged(moved, size, set, CALLER);
}

WEAK void *aligned_alloc(size_t alignment, size_t size) {
    return logged(__libc_memalign(alignment, size), size, 0, CALLER);
}

void *memalign(size_t alignment, size_t size) WEAK __attribute__((alias("aligned_alloc")));

WEAK int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || alignment & (alignment - 1))
        return EINVAL;
    void *block = logged(__libc_memalign(alignment, size), size, 0, CALLER);
    if (block)
        *result = block;
    return block ? 0 : ENOMEM;
}

/* The libraries' own of the rest would look like callers that keep their blocks to themselves. */

static char *duplicate(const char *text, size_t most) {
    size_t length = 0;
    while (length < most && text[length])
        length++;
    char *block = malloc(length + 1);
    if (block) {
        copy(block, text, length);
        block[length] = '\0';
    }
    return block;
}

char *strdup(const char *text);
char *strndup(const char *text, size_t most);

WEAK char *strdup(const char *text) {
    return duplicate(text, SIZE_MAX);
}

WEAK char *strndup(const char *text, size_t most) {
    return duplicate(text, most);
}

/* This is operator new. The library's own knows what to throw. */
WEAK void *_Znwm(size_t size) {
    void *block = malloc(size);
    return block ? block : ((void *(*)(size_t))dlsym(RTLD_NEXT, "_Znwm"))(size);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
