/* The allocation counter. It defines malloc and its kin, so that libc's and libstdc++'s own calls
 * come here too, and hands each request on to glibc unchanged. */
#include "shim.h"

#include <errno.h>
#include <link.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);
void __libc_freeres(void);
extern const char __executable_start[], __etext[];

enum { MOST_TRACED = 20000, NO_SITE = -1, INHERITED = -3 };

typedef struct {
    uintptr_t address;
    size_t size;
    int entry; /* that allocated it, or INHERITED from the process that forked this one */
    int site;
} Block;

/* The live blocks, by open addressing. The table is mapped, so it takes nothing from the heap. */
static Block *blocks;
static size_t capacity, live;
static char locked;
static int tracing;
static uintptr_t loader_start, loader_size;

static void lock(void) {
    while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE))
        syscall(SYS_sched_yield);
}

static void unlock(void) {
    __atomic_clear(&locked, __ATOMIC_RELEASE);
}

static Block *slot_for(uintptr_t address) {
    size_t i = (address >> 4) * 0x9e3779b97f4a7c15U >> 24 & (capacity - 1);
    while (blocks[i].address && blocks[i].address != address)
        i = (i + 1) & (capacity - 1);
    return &blocks[i];
}

static void grow(void) {
    Block *old = blocks;
    size_t old_capacity = capacity;
    capacity = capacity ? capacity * 2 : 128;
    blocks = mmap(NULL, capacity * sizeof(Block), PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].address)
            *slot_for(old[i].address) = old[i];
    if (old)
        munmap(old, old_capacity * sizeof(Block));
}

/* The blocks that follow the gap are put in again, so that no search stops short at it. */
static void vacate(Block *slot) {
    slot->address = 0;
    live--;
    for (size_t i = (slot - blocks + 1) & (capacity - 1); blocks[i].address;
         i = (i + 1) & (capacity - 1)) {
        Block moved = blocks[i];
        blocks[i].address = 0;
        *slot_for(moved.address) = moved;
    }
}

/* ---- Where each allocation comes from ------------------------------------------------------- */

static _Unwind_Reason_Code note_caller(struct _Unwind_Context *frame, void *callers) {
    uint64_t *next = callers, *end = next + LEDGER_CALLERS;
    uintptr_t address = _Unwind_GetIP(frame) - 1;
    while (next < end && *next)
        next++;
    if (next < end && address >= (uintptr_t)__executable_start && address < (uintptr_t)__etext)
        *next = address - runkey_load_address;
    return next < end ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static int is_same_site(const LedgerSite *a, const LedgerSite *b) {
    for (int i = 0; i < LEDGER_CALLERS; i++)
        if (a->callers[i] != b->callers[i])
            return 0;
    return 1;
}

static int find_site(void) {
    static unsigned traced;
    LedgerSite here = {0};
    if (traced++ >= MOST_TRACED)
        return NO_SITE;
    _Unwind_Backtrace(note_caller, here.callers);
    for (size_t i = 0; i < runkey_ledger->site_count && i < LEDGER_SITES; i++)
        if (is_same_site(&runkey_ledger->sites[i], &here))
            return i;
    uint64_t added = ADD(runkey_ledger->site_count, 1) - 1;
    if (added >= LEDGER_SITES)
        return NO_SITE;
    runkey_ledger->sites[added] = here;
    return added;
}

static int trace(size_t size) {
    int site = tracing ? find_site() : NO_SITE;
    if (site == NO_SITE) {
        runkey_ledger->untraced = 1;
    } else {
        ADD(runkey_ledger->sites[site].blocks, 1);
        ADD(runkey_ledger->sites[site].bytes, size);
    }
    return site;
}

/* ---- Counting ------------------------------------------------------------------------------- */

static void count_allocation(void *address, size_t size) {
    Block block = {(uintptr_t)address, size, runkey_entry, NO_SITE};
    if (block.entry >= 0) {
        LedgerEntry *entry = &runkey_ledger->entries[block.entry];
        ADD(entry->allocs, 1);
        ADD(entry->bytes, size);
        ADD(entry->leaks, 1);
        block.site = trace(size);
    }
    if (++live > capacity / 2)
        grow();
    *slot_for(block.address) = block;
}

/* A leak belongs to the entry that allocated the block, and a release to the one that made it. */
static void count_release(void *address) {
    Block *block = capacity ? slot_for((uintptr_t)address) : NULL;
    if (!block || !block->address)
        return;
    if (runkey_entry >= 0)
        ADD(runkey_ledger->entries[runkey_entry].frees, 1);
    if (block->entry >= 0)
        ADD(runkey_ledger->entries[block->entry].leaks, -1);
    if (block->site != NO_SITE)
        ADD(runkey_ledger->sites[block->site].freed, 1);
    vacate(block);
}

static void *counted(void *address, size_t size) {
    if (address && runkey_entry != BEFORE_SNIPPET) {
        lock();
        count_allocation(address, size);
        unlock();
    }
    return address;
}

static void disown_blocks(void) {
    for (size_t i = 0; i < capacity; i++) {
        blocks[i].entry = INHERITED;
        blocks[i].site = NO_SITE;
    }
    unlock();
}

static int note_loader(struct dl_phdr_info *file, size_t size, void *data) {
    (void)size, (void)data;
    for (int i = 0; file->dlpi_addr == loader_start && i < file->dlpi_phnum; i++)
        if (file->dlpi_phdr[i].p_type == PT_LOAD)
            loader_size = file->dlpi_phdr[i].p_vaddr + file->dlpi_phdr[i].p_memsz;
    return 0;
}

/* The loader's block for a thread is no leak, even if that thread is never joined. */
static void excuse(void *address) {
    lock();
    Block *block = capacity ? slot_for((uintptr_t)address) : NULL;
    if (block && block->address && block->entry >= 0) {
        ADD(runkey_ledger->entries[block->entry].leaks, -1);
        block->entry = BETWEEN_ENTRIES;
    }
    unlock();
}

BEFORE_CONSTRUCTORS static void start_counting(int argc, char **argv, char **env) {
    (void)argc, (void)argv;
    tracing = runkey_wants(env, "RUNKEY_TRACE=1");
    loader_start = getauxval(AT_BASE);
    dl_iterate_phdr(note_loader, NULL);
    pthread_atfork(lock, unlock, disown_blocks);
    atexit(__libc_freeres); /* what libc keeps for itself, as for a thread, is no leak */
}

int runkey_on_heap(const void *address) {
    int found = 0;
    lock();
    for (size_t i = 0; i < capacity; i++)
        found |= blocks[i].address && (uintptr_t)address - blocks[i].address < blocks[i].size;
    unlock();
    return found;
}

/* ---- What the program calls ----------------------------------------------------------------- */

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved

void *malloc(size_t size) {
    return counted(__libc_malloc(size), size);
}

void *calloc(size_t count, size_t size) {
    void *block = counted(__libc_calloc(count, size), count * size);
    if ((uintptr_t)__builtin_return_address(0) - loader_start < loader_size)
        excuse(block);
    return block;
}

/* One release and one allocation, whether or not the block moves. */
void *realloc(void *block, size_t size) {
    lock();
    void *moved = __libc_realloc(block, size);
    if (block && (moved || size == 0))
        count_release(block);
    unlock();
    return counted(moved, size);
}

void free(void *block) {
    if (!block)
        return;
    lock();
    count_release(block);
    unlock();
    __libc_free(block);
}

void *memalign(size_t alignment, size_t size) {
    return counted(__libc_memalign(alignment, size), size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return memalign(alignment, size);
}

void *valloc(size_t size) {
    return memalign(getpagesize(), size);
}

void *pvalloc(size_t size) {
    return valloc((size + getpagesize() - 1) & -(size_t)getpagesize());
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || alignment & (alignment - 1))
        return EINVAL;
    void *block = memalign(alignment, size);
    if (block)
        *result = block;
    return block ? 0 : ENOMEM;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
