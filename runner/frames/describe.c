/* Values as text, and activation records as the boxes that runner.h describes. */
#include "runner/frames/machine.h"

/* Of a long list, only the ends are described. */
enum { FIRST_RECORDS = 3, LAST_RECORDS = 7, FIRST_SLOTS = 16, FIRST_ELEMENTS = 8 };

static void add_link(GString *text, Link link) {
    g_string_append(text, link.tally->name);
    if (!g_str_equal(link.tally->name, "program"))
        g_string_append_printf(text, "#%" G_GUINT64_FORMAT, link.number);
    if (link_dangles(link))
        g_string_append(text, " (popped)");
}

static void add_value(GString *text, Value value) {
    switch (value.kind) {
    case VALUE_UNSET:
        g_string_append(text, "?");
        break;
    case VALUE_NUMBER:
        g_string_append_printf(text, "%" G_GINT64_FORMAT, value.number);
        break;
    case VALUE_TEXT:
        g_string_append(text, value.text);
        break;
    case VALUE_ARRAY:
        for (gint64 i = 0; i < MIN(value.length, FIRST_ELEMENTS); i++) {
            g_string_append(text, i ? ", " : "[");
            add_value(text, value.elements[i]);
        }
        g_string_append(text, value.length > FIRST_ELEMENTS ? ", ...]" : "]");
        break;
    case VALUE_PROCEDURE:
        g_string_append_printf(text, "%s of ", value.procedure->name);
        add_link(text, value.home);
        break;
    }
}

char *describe_value(Value value) {
    GString *text = g_string_new(NULL);
    add_value(text, value);
    return g_string_free(text, false);
}

char *describe_link(Link link) {
    GString *text = g_string_new(NULL);
    add_link(text, link);
    return g_string_free(text, false);
}

static void print(Machine *machine, const GString *text) {
    fputs(text->str, stdout);
    machine->printed += text->len;
}

void print_value(Machine *machine, Value value, char after) {
    g_autoptr(GString) text = g_string_new(NULL);
    add_value(text, value);
    print(machine, g_string_append_c(text, after));
}

void print_links(Machine *machine) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 1; i < machine->in_use; i++) {
        Record *record = machine->records->pdata[i];
        if (!record->active)
            continue;
        add_link(text, link_to(record));
        add_link(g_string_append(text, " -> "), record->access);
        g_string_append_c(text, '\n');
    }
    print(machine, text);
}

/* ---- Records -------------------------------------------------------------------------------- */

static Place place_within(Record *record, const Value *address) {
    for (unsigned i = 0; i < record->procedure->declarations->len; i++) {
        const Declaration *declaration = record->procedure->declarations->pdata[i];
        const Value *own = &record->slots[i].value;
        guintptr index = ((guintptr)address - (guintptr)own->elements) / sizeof(Value);
        if (own == address)
            return (Place){link_to(record), .name = declaration->name};
        if (own->kind == VALUE_ARRAY && index < (guintptr)own->length)
            return (Place){link_to(record), declaration->name, true, index};
    }
    return (Place){0};
}

Place slot_place(const Machine *machine, Slot *slot) {
    for (unsigned i = 0; slot->target && !slot->place.name && i < machine->in_use; i++)
        slot->place = place_within(machine->records->pdata[i], slot->target);
    return slot->place;
}

char *describe_place(Place place) {
    GString *text = g_string_new(place.name);
    if (place.is_element)
        g_string_append_printf(text, "[%u]", place.index);
    if (place.name)
        add_link(g_string_append(text, " of "), place.record);
    return g_string_free(text, false);
}

static void add_slot(GString *text, const Machine *machine, Slot *slot, Pass pass) {
    if (slot->argument) {
        g_string_append_printf(text, "%s, by %s", slot->argument->written, pass_names[pass]);
    } else if (!slot->target) {
        add_value(text, slot->value);
    } else {
        g_autofree char *place = describe_place(slot_place(machine, slot));
        add_value(text, pass == PASS_REFERENCE ? *slot->target : slot->value);
        g_string_append(text, pass == PASS_REFERENCE ? ", an alias for " : ", to be copied to ");
        g_string_append(text, place);
    }
}

static void add_slots(json_t *values, const Machine *machine, const Record *record) {
    const GPtrArray *declarations = record->procedure->declarations;
    for (unsigned i = 0, added = 0; i < declarations->len; i++) {
        const Declaration *declaration = declarations->pdata[i];
        if (declaration->procedure)
            continue;
        if (added++ == FIRST_SLOTS) {
            json_array_append_new(values, json_pack("{ss}", "name", "..."));
            return;
        }
        g_autoptr(GString) text = g_string_new(NULL);
        add_slot(text, machine, &record->slots[i], declaration->pass);
        json_array_append_new(values,
                              json_pack("{ss ss}", "name", declaration->name, "value", text->str));
    }
}

static json_t *name_of(Link link) {
    g_autofree char *name = describe_link(link);
    return json_string(name);
}

static json_t *describe_record(const Machine *machine, Record *record) {
    g_autoptr(GString) note = g_string_new(record == machine->running ? " (running)" : "");
    if (record->active != 1)
        g_string_append_printf(note, record->active ? " (shared by %u calls)" : " (returned)",
                               record->active);
    json_t *values = record->control.record
                         ? json_pack("[{ss so} {ss so}]", "name", "control link", "link",
                                     name_of(record->control), "name", "access link", "link",
                                     name_of(record->access))
                         : json_array();
    add_slots(values, machine, record);
    return json_pack("{so ss* so}", "name", name_of(link_to(record)), "note",
                     note->len ? note->str + 1 : NULL, "values", values);
}

void describe_records(Machine *machine, unsigned line) {
    json_decref(machine->boxes);
    machine->boxes = json_array();
    machine->boxes_line = line;
    for (unsigned i = 0, left_out = 0; i < machine->in_use; i++) {
        Record *record = machine->records->pdata[i];
        if (i >= FIRST_RECORDS && i + LAST_RECORDS < machine->in_use &&
            record != machine->running) {
            left_out++;
            continue;
        }
        if (left_out)
            json_array_append_new(
                machine->boxes,
                json_pack("{so s[]}", "name", json_sprintf("... %u more", left_out), "values"));
        left_out = 0;
        json_array_append_new(machine->boxes, describe_record(machine, record));
    }
}
