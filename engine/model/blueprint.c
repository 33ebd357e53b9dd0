/* Blueprints, and the two usual ways of marking. */
#include "engine/model/blueprint.h"

#include "engine/model/kinds.h"

Marking marking_plain(void) {
    Marking marking;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        marking.penalty[kind] = fraction_of(0, 1);
    return marking;
}

Marking marking_gate(void) {
    Marking marking;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        marking.penalty[kind] = kind_rules(kind)->gate_penalty;
    return marking;
}

char *marks_describe(Fraction marks) {
    g_autofree char *number = fraction_rounded(marks);
    return g_strdup_printf("%s mark%s", number, g_str_equal(number, "1") ? "" : "s");
}

static void section_free(void *data) {
    Section *section = data;
    g_free(section->title);
    filter_clear(&section->filter);
    g_free(section);
}

Blueprint *blueprint_new(void) {
    Blueprint *blueprint = g_new0(Blueprint, 1);
    blueprint->marking = marking_plain();
    blueprint->sections = g_ptr_array_new_with_free_func(section_free);
    return blueprint;
}

void blueprint_free(Blueprint *blueprint) {
    if (!blueprint)
        return;
    g_free(blueprint->file);
    g_free(blueprint->title);
    g_free(blueprint->instructions);
    g_ptr_array_unref(blueprint->sections);
    g_free(blueprint);
}

bool section_admits(const Section *section, const Entry *entry) {
    Filter rest = section->filter;
    rest.ids = NULL;
    return (!section->filter.ids || entry_place_in(entry, section->filter.ids) >= 0) &&
           filter_passes(&rest, entry) &&
           (!section->worth.numerator || fraction_compare(section->worth, entry->marks) == 0);
}
