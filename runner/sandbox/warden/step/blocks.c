/* Reading what runner/shim/c/blocks.c logs: the heap blocks, and where stdout is. */
#include "runner/shim/c/blocks.h"

#include "runner/sandbox/warden/step/stepper.h"

#include <stdio.h>

#define READ_LOG(stepper, member, to)                                                              \
    debuggee_read((stepper)->program.debuggee, (stepper)->log + offsetof(BlockLog, member), (to),  \
                  sizeof *(to))

static void set_logging(Stepper *stepper, guint32 logging) {
    if (stepper->log)
        debuggee_write(stepper->program.debuggee, stepper->log + offsetof(BlockLog, logging),
                       &logging, sizeof logging);
}

void blocks_start(Stepper *stepper) {
    stepper->log = debuggee_symbol(stepper->program.debuggee, "runkey_blocks");
    debuggee_write(stepper->program.debuggee, stepper->log + offsetof(BlockLog, fill),
                   stepper->fill, sizeof stepper->fill);
    set_logging(stepper, true);
}

void blocks_stop(Stepper *stepper) {
    set_logging(stepper, false);
}

static void take_event(Stepper *stepper, const BlockEvent *event, unsigned line) {
    GArray *blocks = stepper->program.blocks;
    void *address = GSIZE_TO_POINTER(event->address);
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(stepper->numbers, address));
    if (event->is_release && number) {
        g_array_index(blocks, HeapBlock, number - 1).freed = true;
    } else if (!event->is_release && !number) {
        HeapBlock block = {blocks->len + 1, event->address, event->size,
                           event->by_first_thread ? line : 0, .by_library = event->by_library};
        g_array_append_val(blocks, block);
        g_hash_table_insert(stepper->numbers, address, GUINT_TO_POINTER(block.number));
    }
}

bool blocks_update(Stepper *stepper, unsigned line) {
    guint32 logging;
    guint64 count;
    if (!stepper->log)
        return true;
    if (!READ_LOG(stepper, logging, &logging) || !READ_LOG(stepper, count, &count) || !logging)
        return false;
    for (BlockEvent event; stepper->events < MIN(count, BLOCK_EVENTS); stepper->events++)
        if (READ_LOG(stepper, events[stepper->events], &event))
            take_event(stepper, &event, line);
    return true;
}

size_t blocks_buffered_output(const Stepper *stepper) {
    guint64 address, base, next;
    Debuggee *debuggee = stepper->program.debuggee;
    bool known =
        READ_LOG(stepper, output, &address) &&
        debuggee_read(debuggee, address + offsetof(FILE, _IO_write_base), &base, sizeof base) &&
        debuggee_read(debuggee, address + offsetof(FILE, _IO_write_ptr), &next, sizeof next);
    return known && next - base <= G_MAXINT ? next - base : 0;
}
