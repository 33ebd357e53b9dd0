/* Telling what was never set.
 *
 * A variable is filled with a pattern as its block is entered, and so is a block from malloc. Four
 * bytes of the pattern are no accident, but one byte or a few bits may be a real value. If anything
 * so small was called unset, the program is run again with the opposite pattern. The first run
 * leaves notes of the real values that look like that one, so the second run is never in doubt. */
#include "runner/sandbox/warden/step/stepper.h"

#include <string.h>

enum { PERIOD = 4, LARGEST_FILL = 1 << 20, MOST_FINDINGS = 1 << 20 };

/* Text and small numbers seldom have these bytes, and no pointer is made of them or their
 * opposites. */
static const guint8 pattern[PERIOD] = {0xe7, 0x81, 0xf1, 0xe9};

/* From `step` on, the scalar at `place` does or does not hold a real value that looks like the
 * second run's fill. */
typedef struct {
    guint64 place;
    guint32 step, is_lookalike;
} Finding;

static bool is_second_run(const Stepper *stepper) {
    return stepper->program.debuggee->earlier_notes;
}

void unset_begin(Stepper *stepper) {
    stepper->findings = g_array_new(false, false, sizeof(Finding));
    stepper->lookalikes = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < PERIOD; i++)
        stepper->fill[i] = is_second_run(stepper) ? ~pattern[i] : pattern[i];
    size_t size = 0;
    if (is_second_run(stepper)) {
        const void *notes = g_bytes_get_data(stepper->program.debuggee->earlier_notes, &size);
        g_array_append_vals(stepper->findings, notes, size / sizeof(Finding));
    } else {
        const char *file = elf_rawfile(stepper->program.debuggee->elf, &size);
        stepper->needs_second_run = file && memmem(file, size, pattern, PERIOD);
        g_array_append_vals(stepper->findings, &(Finding){0}, 1); /* notes are never empty */
    }
}

void unset_end(Stepper *stepper) {
    if (stepper->needs_second_run && !is_second_run(stepper))
        stepper->program.debuggee->notes =
            g_bytes_new(stepper->findings->data, stepper->findings->len * sizeof(Finding));
    g_array_unref(stepper->findings);
    g_hash_table_unref(stepper->lookalikes);
}

void unset_fill(Stepper *stepper, guint64 address, guint64 size) {
    if (stepper->only_finds_fault)
        return;
    size = MIN(size, LARGEST_FILL);
    g_autofree guint8 *bytes = g_malloc(size);
    for (guint64 i = 0; i < size; i++)
        bytes[i] = stepper->fill[(address + i) % PERIOD];
    debuggee_write(stepper->program.debuggee, address, bytes, size);
}

/* Returns whether the set changed. */
static bool set_lookalike(Stepper *stepper, guint64 place, bool is_lookalike) {
    return is_lookalike ? g_hash_table_add(stepper->lookalikes, GSIZE_TO_POINTER(place))
                        : g_hash_table_remove(stepper->lookalikes, GSIZE_TO_POINTER(place));
}

void unset_before_step(Stepper *stepper) {
    stepper->program.must_reread = false;
    for (; is_second_run(stepper) && stepper->next_finding < stepper->findings->len;
         stepper->next_finding++) {
        const Finding *found = &g_array_index(stepper->findings, Finding, stepper->next_finding);
        if (found->step > stepper->steps)
            return;
        stepper->program.must_reread |= set_lookalike(stepper, found->place, found->is_lookalike);
    }
}

/* `first` and `second` say whether the scalar looks like each run's fill. */
static bool decide_unset(Stepper *stepper, guint64 place, bool first, bool second) {
    if (is_second_run(stepper))
        return second && !g_hash_table_contains(stepper->lookalikes, GSIZE_TO_POINTER(place));
    Finding found = {place, stepper->steps, second && !first};
    if (set_lookalike(stepper, place, found.is_lookalike) && stepper->findings->len < MOST_FINDINGS)
        g_array_append_val(stepper->findings, found);
    return first;
}

static guint64 place_of(guint64 address, unsigned first_bit, unsigned bits) {
    return (address * 8 + first_bit) << 8 | (bits & 0xff);
}

static size_t count_filled(guint64 address, const guint8 *bytes, size_t size, guint8 flip) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += (bytes[i] ^ flip) == pattern[(address + i) % PERIOD];
    return count;
}

/* A scalar that is only partly set, as through a union, is garbage as a whole. A byte may have been
 * copied from another place in the pattern. */
static bool looks_filled(guint64 address, const guint8 *bytes, size_t size, guint8 flip) {
    return memchr(pattern, bytes[size - 1] ^ flip, PERIOD) ||
           count_filled(address, bytes, size, flip) > 1;
}

bool program_is_unset(Program *program, guint64 address, const void *bytes, size_t size) {
    Stepper *stepper = (Stepper *)program;
    size = MIN(size, sizeof(guint64)); /* the rest of a long double is partly padding */
    if (size == 0)
        return false;
    bool first = looks_filled(address, bytes, size, 0);
    stepper->needs_second_run |=
        first && (size < PERIOD || count_filled(address, bytes, size, 0) < size);
    return decide_unset(stepper, place_of(address, 0, size * 8), first,
                        looks_filled(address, bytes, size, 0xff));
}

bool program_bits_are_unset(Program *program, guint64 address, unsigned first, unsigned count) {
    Stepper *stepper = (Stepper *)program;
    unsigned same = 0;
    count = MIN(count, 64);
    for (guint64 bit = address * 8 + first; bit < address * 8 + first + count; bit++) {
        guint8 byte = 0;
        debuggee_read(program->debuggee, bit / 8, &byte, 1);
        same += !((byte ^ pattern[bit / 8 % PERIOD]) >> bit % 8 & 1);
    }
    stepper->needs_second_run |= same == count;
    return decide_unset(stepper, place_of(address, first, count | 0x80), same == count, same == 0);
}
