/* Activation records, and the three ways to store them.
 *
 *   static  Each procedure has one record, which every call of it uses and nothing clears.
 *   stack   A call takes the next place on a stack, and its return gives that place up.
 *   heap    A call gets a new record, which is kept after it returns. */
#include "runner/frames/machine.h"

enum { MAX_DEPTH = 2000, MAX_MIB = 64, MAX_TREE = 200 };

static void record_empty(Record *record) {
    g_clear_pointer(&record->slots, g_free);
    g_clear_pointer(&record->traced_slots, g_free);
    g_clear_pointer(&record->temporaries, g_array_unref);
    g_clear_slist(&record->arrays, g_free);
    *record = (Record){0};
}

static void record_free(void *record) {
    record_empty(record);
    g_free(record);
}

Machine *machine_new(Policy policy, Fault *fault) {
    Machine *machine = g_new0(Machine, 1);
    machine->policy = policy;
    machine->fault = fault;
    machine->records = g_ptr_array_new_with_free_func(record_free);
    machine->fixed = g_hash_table_new(NULL, NULL);
    machine->waiting = g_array_new(false, false, sizeof(Slot));
    machine->tallies = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    machine->tree = json_array();
    return machine;
}

void machine_free(Machine *machine) {
    g_ptr_array_unref(machine->records);
    g_hash_table_unref(machine->fixed);
    g_array_unref(machine->waiting);
    g_hash_table_unref(machine->tallies);
    json_decref(machine->tree);
    json_decref(machine->boxes);
    g_free(machine);
}

/* ---- Where records come from ---------------------------------------------------------------- */

/* Accounts for `count` things of that size, and returns their bytes. */
static size_t reserve(Machine *machine, guint64 count, size_t size, const Node *where) {
    if (count > (((size_t)MAX_MIB << 20) - machine->bytes) / size)
        fault_raise(machine->fault, FAULT_LIMIT, where->at, "the records need more than %d MiB",
                    MAX_MIB);
    machine->bytes += count * size;
    return count * size;
}

static Tally *tally_of(Machine *machine, const char *name) {
    Tally *tally = g_hash_table_lookup(machine->tallies, name);
    if (!tally) {
        tally = g_new0(Tally, 1);
        tally->name = name;
        g_hash_table_insert(machine->tallies, (char *)name, tally);
    }
    return tally;
}

static Record *push(Machine *machine, const Procedure *procedure, const Node *call) {
    unsigned slots = procedure->declarations->len;
    size_t bytes = reserve(machine, 1, sizeof(Record) + slots * sizeof(Slot), call);
    if (machine->in_use == machine->records->len)
        g_ptr_array_add(machine->records, g_new(Record, 1));
    Record *record = machine->records->pdata[machine->in_use++];
    Tally *tally = tally_of(machine, procedure->name);
    *record = (Record){
        .procedure = procedure,
        .tally = tally,
        .number = tally->calls + 1,
        .slots = g_new0(Slot, slots),
        .temporaries = g_array_new(false, false, sizeof(gint64)),
        .bytes = bytes,
    };
    return record;
}

static void pop(Machine *machine) {
    Record *record = machine->records->pdata[--machine->in_use];
    machine->bytes -= record->bytes;
    record_empty(record);
}

static Record *record_for(Machine *machine, const Procedure *procedure, const Node *call) {
    if (machine->policy.storage != STORAGE_STATIC)
        return push(machine, procedure, call);
    if (!g_hash_table_contains(machine->fixed, procedure))
        g_hash_table_insert(machine->fixed, (void *)procedure, push(machine, procedure, call));
    return g_hash_table_lookup(machine->fixed, procedure);
}

/* ---- Calls and returns ---------------------------------------------------------------------- */

static void count_call(Machine *machine, Tally *tally) {
    tally->calls++;
    tally->alive++;
    tally->depth = MAX(tally->depth, tally->alive);
    if (json_array_size(machine->tree) < MAX_TREE)
        json_array_append_new(
            machine->tree, json_pack("{si ss}", "level", machine->depth, "function", tally->name));
    else
        machine->more_calls = true;
    machine->depth++;
}

/* A nested procedure is a value: its code, and the record in which it was declared. */
static void declare_procedures(Record *record) {
    const GPtrArray *declarations = record->procedure->declarations;
    for (unsigned i = 0; i < declarations->len; i++) {
        const Declaration *declaration = declarations->pdata[i];
        if (declaration->procedure)
            record->slots[i].value = (Value){VALUE_PROCEDURE, .procedure = declaration->procedure,
                                             .home = link_to(record)};
    }
}

Record *record_enter(Machine *machine, const Procedure *procedure, Link access, const Node *call) {
    if (machine->depth > MAX_DEPTH)
        CRASH(machine, call, "stack overflow: more than %d calls are active", MAX_DEPTH);
    Record *record = record_for(machine, procedure, call);
    record->access = access;
    record->control = link_to(machine->running);
    record->held = 0;
    record->active++;
    declare_procedures(record);
    count_call(machine, record->tally);
    machine->running = record;
    return record;
}

void record_leave(Machine *machine, Record *caller) {
    machine->running->active--;
    machine->running->tally->alive--;
    machine->running = caller;
    machine->depth--;
    if (machine->policy.storage == STORAGE_STACK)
        pop(machine);
}

/* ---- What a record holds -------------------------------------------------------------------- */

void record_make_array(Machine *machine, Record *record, Value *variable, gint64 length,
                       const Node *where) {
    if (variable->kind == VALUE_ARRAY && variable->length == length)
        return; /* a fixed record still has it from the last call */
    record->bytes += reserve(machine, length, sizeof(Value), where);
    *variable = (Value){VALUE_ARRAY, .elements = g_new0(Value, length), .length = length};
    record->arrays = g_slist_prepend(record->arrays, variable->elements);
}

unsigned record_hold(Record *record, gint64 number) {
    if (record->held == record->temporaries->len)
        g_array_set_size(record->temporaries, record->held + 1);
    g_array_index(record->temporaries, gint64, record->held) = number;
    return record->held++;
}

gint64 record_release(Record *record, unsigned temporary) {
    record->held = temporary;
    return g_array_index(record->temporaries, gint64, temporary);
}

Link link_to(Record *record) {
    return record ? (Link){record, record->tally, record->number} : (Link){0};
}

bool link_dangles(Link link) {
    return link.record && (link.record->tally != link.tally || link.record->number != link.number);
}
