/* Records a run, step by step. Each active call is a frame. Where its record is drawn depends on
 * the storage policy:
 *
 *   stack   The frame is the record.
 *   static  The frame points at the procedure's one record, among the statics.
 *   heap    The frame points at a heap block, which is shown for as long as anything leads to it.
 *
 * The program's own record is the first frame under every policy. */
#include "runner/frames/machine.h"
#include "runner/trace/recording.h"

#include <string.h>
#include <unistd.h>

/* Each record on the heap is described again at each step. A trace is cut after this many
 * descriptions. */
enum { MOST_ELEMENTS = 64, MOST_DESCRIPTIONS = 150000 };

typedef struct {
    Record *record;
    unsigned line;
    bool begun;    /* it has had a step of a line */
    json_t *frame; /* as it was last shown while waiting at that line, or NULL */
} TracedCall;

struct Tracer {
    Recording *recording;
    int file;
    bool ended;
    GArray *calls;    /* TracedCall */
    GPtrArray *shown; /* Record: under heap storage, those that this step has reached */
    unsigned steps, descriptions;
    unsigned line; /* of the last step, if that was a step of a line */
};

static void call_clear(void *call) {
    json_decref(((TracedCall *)call)->frame);
}

void trace_start(Machine *machine, int file) {
    Tracer *tracer = machine->tracer = g_new0(Tracer, 1);
    tracer->recording = recording_new();
    tracer->file = file;
    tracer->calls = g_array_new(false, false, sizeof(TracedCall));
    g_array_set_clear_func(tracer->calls, call_clear);
    tracer->shown = g_ptr_array_new();
}

static TracedCall *call_at(const Tracer *tracer, unsigned index) {
    return &g_array_index(tracer->calls, TracedCall, index);
}

static bool is_in_frame(const Machine *machine, const Record *record) {
    return machine->policy.storage == STORAGE_STACK || !record->procedure->parent;
}

/* ---- Variables ------------------------------------------------------------------------------ */

static void set_text(json_t *node, const char *member, char *taken) {
    json_object_set_new(node, member, json_string(taken));
    g_free(taken);
}

/* Procedures in different places may have one name, but a record's number is its name's. */
static json_t *id_of(Link link) {
    return json_sprintf("%s#%" G_GUINT64_FORMAT, link.tally->name, link.number);
}

static void reach(Machine *machine, Record *record) {
    if (machine->policy.storage != STORAGE_HEAP || is_in_frame(machine, record) ||
        record->reached == machine->tracer->steps)
        return;
    record->reached = machine->tracer->steps;
    g_ptr_array_add(machine->tracer->shown, record);
}

static json_t *point(Machine *machine, json_t *variable, char *words, Link link) {
    set_text(variable, "points_to", words);
    if (link_dangles(link)) {
        json_object_set_new(variable, "dangling", json_true());
    } else {
        json_object_set_new(variable, "target", id_of(link));
        reach(machine, link.record);
    }
    return variable;
}

static json_t *named(const char *name) {
    return json_pack("{ss}", "name", name);
}

static json_t *add_value(Machine *machine, json_t *variable, Value value);

static json_t *elements_of(Machine *machine, Value array) {
    json_t *elements = json_array();
    for (gint64 i = 0; i < MIN(array.length, MOST_ELEMENTS); i++) {
        json_t *element = json_pack("{so}", "name", json_sprintf("[%d]", (int)i));
        json_array_append_new(elements, add_value(machine, element, array.elements[i]));
    }
    if (array.length > MOST_ELEMENTS)
        json_array_append_new(
            elements, json_pack("{ss so}", "name", "...", "value",
                                json_sprintf("%d more", (int)array.length - MOST_ELEMENTS)));
    return elements;
}

static json_t *add_value(Machine *machine, json_t *variable, Value value) {
    if (value.kind == VALUE_UNSET)
        json_object_set_new(variable, "value", json_null());
    else if (value.kind == VALUE_ARRAY)
        json_object_set_new(variable, "members", elements_of(machine, value));
    else if (value.kind == VALUE_PROCEDURE)
        point(machine, variable, describe_value(value), value.home);
    else if (value.kind == VALUE_TEXT)
        set_text(variable, "value", g_strdup_printf("\"%s\"", value.text));
    else
        set_text(variable, "value", describe_value(value));
    return variable;
}

static void add_alias(Machine *machine, json_t *variable, Place place) {
    g_autoptr(GString) id = g_string_new(NULL);
    point(machine, variable, describe_place(place), place.record);
    g_string_printf(id, "%s/%s", json_text(variable, "target"), place.name);
    if (place.is_element && place.index < MOST_ELEMENTS)
        g_string_append_printf(id, "/[%u]", place.index);
    json_object_set_new(variable, "target", json_string(id->str));
}

static json_t *add_parameter(Machine *machine, json_t *variable, Slot *slot, Pass pass) {
    Place place = slot_place(machine, slot);
    g_autofree char *where = place.name ? describe_place(place) : NULL;
    g_autofree char *caller = slot->caller ? describe_link(link_to(slot->caller)) : NULL;
    if (slot->argument && slot->caller)
        point(machine, variable, g_strdup_printf("%s in %s", slot->argument->written, caller),
              link_to(slot->caller));
    else if (slot->argument)
        json_object_set_new(variable, "value", json_string(slot->argument->written));
    else if (where && pass == PASS_REFERENCE)
        add_alias(machine, variable, place);
    else
        add_value(machine, variable,
                  slot->target && pass == PASS_REFERENCE ? *slot->target : slot->value);

    if (where && pass == PASS_VALUE_RESULT)
        set_text(variable, "note", g_strconcat("to be copied to ", where, NULL));
    else if (pass != PASS_VALUE)
        set_text(variable, "note", g_strconcat("by ", pass_names[pass], NULL));
    json_object_set_new(variable, "parameter", json_true());
    return variable;
}

static json_t *add_variables(Machine *machine, json_t *list, Record *record) {
    const GPtrArray *declarations = record->procedure->declarations;
    for (unsigned i = 0; i < declarations->len; i++) {
        const Declaration *declared = declarations->pdata[i];
        Slot *slot = &record->slots[i];
        if (declared->kind == DECLARED_PARAMETER)
            json_array_append_new(
                list, add_parameter(machine, named(declared->name), slot, declared->pass));
        else if (declared->kind == DECLARED_VARIABLE)
            json_array_append_new(list, add_value(machine, named(declared->name), slot->value));
    }
    return list;
}

/* ---- Records -------------------------------------------------------------------------------- */

static json_t *link_variable(Machine *machine, const char *name, Link link) {
    json_t *variable = json_pack("{ss sb}", "name", name, "link", true);
    return point(machine, variable, describe_link(link), link);
}

/* A record that is no frame has its links as members. Once its call has returned, the control link
 * leads nowhere that matters, and must not keep every caller in the picture. */
static json_t *outlying_record(Machine *machine, Record *record) {
    json_t *members = json_array();
    if (record->active)
        json_array_append_new(members, link_variable(machine, "control link", record->control));
    json_array_append_new(members, link_variable(machine, "access link", record->access));
    json_t *note = record->active > 1 ? json_sprintf("shared by %u calls", record->active)
                   : record->active   ? NULL
                                      : json_string("returned");
    Link link = link_to(record);
    json_t *name =
        machine->policy.storage == STORAGE_HEAP ? id_of(link) : json_string(link.tally->name);
    return json_pack("{so so so* sb so}", "id", id_of(link), "name", name, "note", note, "record",
                     true, "members", add_variables(machine, members, record));
}

static json_t *stacked_record(Machine *machine, Record *record) {
    json_t *variables = json_array();
    json_t *frame = json_pack("{so so}", "id", id_of(link_to(record)), "variables", variables);
    if (record->control.record) {
        json_object_set_new(frame, "note", id_of(link_to(record)));
        json_object_set_new(frame, "control_link", id_of(record->control));
        if (link_dangles(record->access))
            json_array_append_new(variables, link_variable(machine, "access link", record->access));
        else
            json_object_set_new(frame, "access_link", id_of(record->access));
    }
    add_variables(machine, variables, record);
    return frame;
}

static json_t *record_pointer(Machine *machine, Record *record) {
    json_t *variable = json_pack("{ss sb}", "name", "record", "record", true);
    return point(machine, variable, describe_link(link_to(record)), link_to(record));
}

static json_t *frame_of(Machine *machine, const TracedCall *call) {
    Record *record = call->record;
    json_t *frame = is_in_frame(machine, record)
                        ? stacked_record(machine, record)
                        : json_pack("{s[o]}", "variables", record_pointer(machine, record));
    json_object_set_new(frame, "function", json_string(record->procedure->name));
    return frame;
}

/* Whether the record looks as it did when this was last asked. Without that, a step would cost as
 * much as the whole stack. Arrays and procedures can change in ways that their slots do not show.
 */
static bool is_unchanged(Record *record) {
    const GPtrArray *declarations = record->procedure->declarations;
    size_t size = declarations->len * sizeof(Slot);
    bool same =
        !size || (record->traced_slots && !memcmp(record->traced_slots, record->slots, size));
    if (!same) {
        g_free(record->traced_slots);
        record->traced_slots = g_memdup2(record->slots, size);
    }
    for (unsigned i = 0; same && i < declarations->len; i++)
        same = record->slots[i].value.kind < VALUE_ARRAY ||
               ((const Declaration *)declarations->pdata[i])->procedure;
    return same;
}

static json_t *waiting_frame(Machine *machine, TracedCall *call) {
    reach(machine, call->record);
    if ((is_in_frame(machine, call->record) && !is_unchanged(call->record)) || !call->frame) {
        json_decref(call->frame);
        call->frame = frame_of(machine, call);
        json_object_set_new(call->frame, "line", json_integer(call->line));
    }
    return json_incref(call->frame);
}

static json_t *frames_of(Machine *machine, const Value *result) {
    const Tracer *tracer = machine->tracer;
    json_t *frames = json_array();
    for (unsigned i = 0; i + 1 < tracer->calls->len; i++)
        json_array_append_new(frames, waiting_frame(machine, call_at(tracer, i)));
    TracedCall *running = call_at(tracer, tracer->calls->len - 1);
    json_t *frame = frame_of(machine, running);
    json_decref(g_steal_pointer(&running->frame));
    if (result && result->kind != VALUE_UNSET) {
        json_t *variable = json_pack("{ss sb}", "name", "return value", "returned", true);
        json_array_append_new(json_object_get(frame, "variables"),
                              add_value(machine, variable, *result));
    }
    json_array_append_new(frames, frame);
    return frames;
}

static json_t *statics_of(Machine *machine) {
    json_t *statics = json_array();
    for (unsigned i = 1; machine->policy.storage == STORAGE_STATIC && i < machine->in_use; i++)
        json_array_append_new(statics, outlying_record(machine, machine->records->pdata[i]));
    return statics;
}

/* Each record that is described may reach further ones. */
static json_t *heap_of(Machine *machine) {
    GPtrArray *shown = machine->tracer->shown;
    json_t *heap = json_array();
    for (unsigned i = 0; i < shown->len; i++)
        json_array_append_new(heap, outlying_record(machine, shown->pdata[i]));
    machine->tracer->descriptions += shown->len;
    g_ptr_array_set_size(shown, 0);
    return heap;
}

/* ---- Steps ---------------------------------------------------------------------------------- */

static bool is_tracing(const Machine *machine) {
    return machine->tracer && !machine->tracer->ended;
}

static void save(Tracer *tracer, GBytes *taken) {
    size_t size;
    const void *bytes = g_bytes_get_data(taken, &size);
    tracer->ended |= write(tracer->file, bytes, size) != (ssize_t)size;
    g_bytes_unref(taken);
}

static void add_step(Machine *machine, const char *event, unsigned line, const Value *result) {
    Tracer *tracer = machine->tracer;
    tracer->steps++;
    tracer->line = g_str_equal(event, "line") ? line : 0;
    call_at(tracer, tracer->calls->len - 1)->line = line;
    json_t *step = json_pack("{si ss sI so}", "line", line, "event", event, "printed",
                             (json_int_t)machine->printed, "frames", frames_of(machine, result));
    json_object_set_new(step, "statics", statics_of(machine));
    json_object_set_new(step, "heap", heap_of(machine));
    if (tracer->descriptions > MOST_DESCRIPTIONS)
        recording_cut(tracer->recording, "it has too much data");
    tracer->ended = !recording_add_step(tracer->recording, step);
    save(tracer, recording_take(tracer->recording));
}

void trace_call(Machine *machine) {
    if (!is_tracing(machine))
        return;
    const Procedure *procedure = machine->running->procedure;
    g_array_append_val(machine->tracer->calls, (TracedCall){.record = machine->running});
    if (procedure->parent)
        add_step(machine, "call", procedure->first_line, NULL);
}

void trace_line(Machine *machine, const Node *statement, bool again) {
    if (!is_tracing(machine))
        return;
    TracedCall *call = call_at(machine->tracer, machine->tracer->calls->len - 1);
    if (again || !call->begun || call->line != statement->at.line)
        add_step(machine, "line", statement->at.line, NULL);
    call->begun = true;
}

void trace_return(Machine *machine, const Value *result) {
    if (!is_tracing(machine))
        return;
    GArray *calls = machine->tracer->calls;
    const Procedure *procedure = machine->running->procedure;
    unsigned line = call_at(machine->tracer, calls->len - 1)->line;
    if (!result && procedure->parent)
        line = procedure->last_line;
    if (line)
        add_step(machine, "return", line, result);
    g_array_set_size(calls, calls->len - 1);
}

void trace_finish(Machine *machine) {
    Tracer *tracer = machine->tracer;
    const Fault *fault = machine->fault;
    if (fault->kind != FAULT_NONE && tracer->calls->len && !tracer->ended) {
        if (tracer->line != fault->at.line)
            add_step(machine, "line", fault->at.line, NULL);
        if (fault->kind == FAULT_LIMIT)
            recording_cut(tracer->recording, fault->cause);
        else if (fault->kind == FAULT_UNDEFINED)
            recording_fault(tracer->recording, fault->cause);
    }
    save(tracer, recording_finish(tracer->recording));
    g_array_unref(tracer->calls);
    g_ptr_array_unref(tracer->shown);
    g_clear_pointer(&machine->tracer, g_free);
}
