/* The storage probe: says which area an address lies in, from the process's real layout. */
#include "shim.h"

#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { ARGUMENTS_BYTES = 1 << 20 };

/* The runner puts a call of this at the line marked `// here`, for each lvalue of `of`. */
void runkey_locate(int entry, unsigned long object);

/* The build that tells dead objects from live ones has ASan in place of the counter. */
int __asan_address_is_poisoned(const volatile void *address) __attribute__((weak));
#pragma weak runkey_on_heap

/* A thread's own variables are in none of the three areas, though they may lie above its stack. */
static int find_segment(struct dl_phdr_info *file, size_t size, void *address) {
    (void)size;
    for (int i = 0; i < file->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &file->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD &&
            (uintptr_t)address - (file->dlpi_addr + segment->p_vaddr) < segment->p_memsz)
            return SEEN_STATIC;
        if (segment->p_type == PT_TLS &&
            (uintptr_t)address - (uintptr_t)file->dlpi_tls_data < segment->p_memsz)
            return SEEN_NOWHERE;
    }
    return 0;
}

/* Only the live part counts: what lies below `frame` belongs to calls that have returned. */
static int on_stack(const void *address, const void *frame) {
    pthread_attr_t attributes;
    void *lowest;
    size_t size;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0)
        return 0;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
    /* Above the first thread's frames lie the arguments, and last of all the program's name. */
    uintptr_t top = (uintptr_t)lowest + size, name = getauxval(AT_EXECFN);
    if (syscall(SYS_gettid) == syscall(SYS_getpid) && name - top < ARGUMENTS_BYTES)
        top = name;
    return (uintptr_t)address >= (uintptr_t)frame && (uintptr_t)address < top;
}

static int fixed_area(void *address) {
    return runkey_on_heap(address) ? SEEN_HEAP : dl_iterate_phdr(find_segment, address);
}

/* Where the program has made a stack of a block or an array, no one area is the answer. */
static int area_of(void *address, void *frame) {
    int area = fixed_area(address);
    if (fixed_area(frame))
        return SEEN_NOWHERE;
    return area ? area : on_stack(address, frame) ? SEEN_STACK : SEEN_NOWHERE;
}

void runkey_locate(int entry, unsigned long object) {
    LedgerEntry *seen = &runkey_ledger->entries[entry];
    int saved = errno, area = 0;
    if (runkey_on_heap)
        area = area_of((void *)object, __builtin_dwarf_cfa());
    else if (__asan_address_is_poisoned((void *)object))
        area = SEEN_DEAD;
    seen->address = object;
    __atomic_or_fetch(&seen->areas, area, __ATOMIC_RELAXED);
    errno = saved;
}
