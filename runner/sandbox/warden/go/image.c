/* An index of a Go program's debug information. */
#include "runner/sandbox/warden/go/go.h"

#include <dwarf.h>

enum { GO_RUNTIME_TYPE = 0x2904, LONGEST_PROLOGUE = 48 };

const char *go_die_name(Dwarf_Die *die) {
    return dwarf_diename(die) ?: "";
}

bool go_die_slot(Dwarf_Die *variable, gint64 *offset) {
    Dwarf_Attribute location;
    Dwarf_Op *operations;
    size_t count;
    if (dwarf_getlocation(die_location(variable, DW_AT_location, &location), &operations, &count) ||
        count != 1 || operations->atom != DW_OP_fbreg)
        return false;
    *offset = (gint64)operations->number;
    return true;
}

static void put(GHashTable *table, const void *key, const Dwarf_Die *die) {
    g_hash_table_insert(table, (void *)key, g_memdup2(die, sizeof *die));
}

Dwarf_Die *go_image_find(GHashTable *table, guint64 address) {
    return g_hash_table_lookup(table, GSIZE_TO_POINTER(address));
}

static void index_die(GoImage *image, Dwarf_Die *die) {
    int tag = dwarf_tag(die);
    Dwarf_Addr entry;
    if (tag == DW_TAG_subprogram && dwarf_lowpc(die, &entry) == 0)
        put(image->functions, GSIZE_TO_POINTER(entry), die);
    if (tag == DW_TAG_structure_type || tag == DW_TAG_subprogram)
        put(image->named, go_die_name(die), die);
    Dwarf_Attribute attribute;
    Dwarf_Addr descriptor;
    if (dwarf_formaddr(dwarf_attr(die, GO_RUNTIME_TYPE, &attribute), &descriptor) == 0 &&
        descriptor)
        put(image->descriptors, GSIZE_TO_POINTER(image->types + descriptor), die);
}

GoImage *go_image_new(Debuggee *debuggee) {
    GoImage *image = g_new(GoImage, 1);
    *image = (GoImage){debuggee,
                       .packages = g_array_new(false, false, sizeof(Dwarf_Die)),
                       .functions = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                       .descriptors = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                       .named = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                       .types = debuggee_symbol(debuggee, "runtime.types"),
                       .end = debuggee_symbol(debuggee, "runtime.end")};
    Dwarf_Die unit;
    for (Dwarf_CU *next = NULL;
         dwarf_get_units(debuggee->dwarf, next, &next, NULL, NULL, &unit, NULL) == 0;) {
        if (g_str_equal(go_die_name(&unit), "main"))
            g_array_append_val(image->packages, unit);
        EACH_CHILD(&unit, die)
        index_die(image, &die);
    }
    return image;
}

void go_image_free(GoImage *image) {
    g_array_unref(image->packages);
    g_hash_table_unref(image->functions);
    g_hash_table_unref(image->descriptors);
    g_hash_table_unref(image->named);
    g_free(image);
}

gint64 go_image_offset(const GoImage *image, const char *structure, const char *member) {
    Dwarf_Die *found = g_hash_table_lookup(image->named, structure);
    EACH_CHILD(found, die)
    if (g_str_equal(go_die_name(&die), member))
        return (gint64)die_number(&die, DW_AT_data_member_location, 0);
    return -1;
}

guint64 go_frame_size(Debuggee *debuggee, guint64 address) {
    return debuggee_cfa(debuggee, &(Stop){.registers[REGISTER_PC] = address});
}

guint64 go_end_of_prologue(Debuggee *debuggee, Dwarf_Die *function) {
    Dwarf_Addr entry = 0;
    dwarf_lowpc(function, &entry);
    guint64 end = entry;
    for (guint64 at = entry; at < entry + LONGEST_PROLOGUE && dwarf_haspc(function, at) == 1; at++)
        if (go_frame_size(debuggee, at) > go_frame_size(debuggee, end))
            end = at;
    return end;
}
