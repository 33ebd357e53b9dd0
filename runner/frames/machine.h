/* A program while it runs. Each policy is one small part of this machine:
 *
 *   --storage  records.c     where a call's activation record comes from, and where it goes
 *   --scope    scope.c       which link leads from one record to the next in the search for a name
 *   --pass     parameters.c  what a call puts in a parameter's slot
 *
 * evaluator.c walks the tree, and knows none of the policies. describe.c puts records into words,
 * and trace.c records each step. */
#pragma once

#include "runner/frames/syntax.h"

#include <jansson.h>

typedef struct Record Record;
typedef struct Tracer Tracer;
typedef struct Value Value;

/* Counts for all the procedures of one name. */
typedef struct {
    const char *name;
    guint64 calls;
    unsigned alive, depth; /* activations now, and the most there have been at once */
} Tally;

/* A pointer to a record. It also says which record it was, so that we can tell when it dangles. */
typedef struct {
    Record *record;
    const Tally *tally;
    guint64 number;
} Link;

typedef enum { VALUE_UNSET, VALUE_NUMBER, VALUE_TEXT, VALUE_ARRAY, VALUE_PROCEDURE } ValueKind;

struct Value {
    ValueKind kind;
    union {
        gint64 number;
        const char *text;
        struct {
            Value *elements; /* owned by a record */
            gint64 length;
        };
        struct {
            const Procedure *procedure;
            Link home; /* the record that declared it, and so the access link of each call */
        };
    };
};

/* A variable, or an element of one. */
typedef struct {
    Link record;
    const char *name; /* NULL for no place */
    bool is_element;
    unsigned index;
} Place;

/* What a record holds for one declared name. Only parameters use more than `value`. */
typedef struct {
    Value value;
    Value *target;        /* reference, value-result: the caller's variable */
    const Node *argument; /* name, macro, and need until it is used: the caller's expression */
    Record *caller;       /* where that expression's names are looked up */
    Place place;          /* of `target`, once it has been looked for */
} Slot;

struct Record {
    const Procedure *procedure;
    Tally *tally;
    guint64 number;  /* the record of f's second call is f#2; 0 once it has been popped */
    unsigned active; /* calls that are using it: more than one only under static storage */
    Link access;     /* to the record of the procedure whose text encloses this one */
    Link control;    /* to the caller's record */
    Slot *slots;
    GArray *temporaries; /* gint64: a left operand waits here while the right one is evaluated */
    unsigned held;       /* how many of those are in use */
    GSList *arrays;
    size_t bytes;
    Slot *traced_slots; /* a copy, by which a trace tells what changed */
    unsigned reached;   /* the last step of a trace that showed it on the heap */
};

typedef struct {
    Policy policy;
    Fault *fault;

    GPtrArray *records; /* oldest first. Those past `in_use` were popped, and await the next call */
    unsigned in_use;
    GHashTable *fixed; /* static storage: each procedure's one record */
    size_t bytes;
    Record *running;
    unsigned depth;
    GArray *waiting;         /* Slot: arguments, and values to print, until all are evaluated */
    const char *stack_start; /* of the interpreter's own stack */

    GHashTable *tallies; /* by name */
    json_t *tree;        /* the first calls, in preorder */
    bool more_calls;
    json_t *boxes; /* the records at the fault, or when `// here` was first reached; or NULL */
    unsigned boxes_line;
    size_t printed;
    Tracer *tracer; /* or NULL */
} Machine;

#define CRASH(machine, node, ...)                                                                  \
    fault_raise((machine)->fault, FAULT_CRASH, (node)->at, __VA_ARGS__)
#define UNDEFINED(machine, node, ...)                                                              \
    fault_raise((machine)->fault, FAULT_UNDEFINED, (node)->at, __VA_ARGS__)

/* Wherever it appears below, `from` is the record in which the search for a name starts. That is
 * the running record, except inside an argument that is evaluated late. */

/* ---- records.c ------------------------------------------------------------------------------ */

Machine *machine_new(Policy policy, Fault *fault);
void machine_free(Machine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Machine, machine_free)

/* Finds a record for a call, links it, and makes it the running one. */
Record *record_enter(Machine *machine, const Procedure *procedure, Link access, const Node *call);
void record_leave(Machine *machine, Record *caller);

/* Makes one of the record's variables an array. */
void record_make_array(Machine *machine, Record *record, Value *variable, gint64 length,
                       const Node *where);

/* Keeps a number among the record's temporaries, and gives it back. */
unsigned record_hold(Record *record, gint64 number);
gint64 record_release(Record *record, unsigned temporary);

Link link_to(Record *record);
bool link_dangles(Link link);

/* ---- scope.c -------------------------------------------------------------------------------- */

typedef struct {
    Record *record;
    const Declaration *declaration;
    Slot *slot;
    unsigned hops; /* links followed to get there */
} Binding;

Binding scope_find(Machine *machine, Record *from, const Node *name);

/* ---- parameters.c --------------------------------------------------------------------------- */

/* The three steps of a call: in the caller, on entry, and on return. */
Slot argument_prepare(Machine *machine, Record *from, const Node *argument, Pass pass);
void parameter_bind(Machine *machine, Record *record, Slot *slot, Slot prepared, const Node *call);
void parameter_copy_back(const Slot *slot);

/* A name's value, and its place in memory or NULL if it has none, however it was passed. */
Value name_read(Machine *machine, Record *from, const Node *name);
Value *name_locate(Machine *machine, Record *from, const Node *name);

/* ---- evaluator.c ---------------------------------------------------------------------------- */

void machine_run(Machine *machine, const Program *program);

/* An expression's value, which is never unset; and its place in memory, or NULL if it has none. */
Value evaluate(Machine *machine, Record *from, const Node *node);
Value *locate(Machine *machine, Record *from, const Node *node);

/* ---- describe.c ----------------------------------------------------------------------------- */

char *describe_value(Value value);
char *describe_link(Link link);                         /* "f#2" */
char *describe_place(Place place);                      /* "a[1] of f#2" */
Place slot_place(const Machine *machine, Slot *slot);   /* where its target is */
void describe_records(Machine *machine, unsigned line); /* into `boxes` */

void print_value(Machine *machine, Value value, char after);
void print_links(Machine *machine);

/* ---- trace.c -------------------------------------------------------------------------------- */

/* Each step is written at once, so that a run which is stopped from outside has its trace. */
void trace_start(Machine *machine, int file);
void trace_finish(Machine *machine);

/* These do nothing unless a trace was started. Statements that share a line are one step, unless a
 * loop has come round `again`. The result is NULL where a body ends with no `return`. */
void trace_call(Machine *machine);
void trace_line(Machine *machine, const Node *statement, bool again);
void trace_return(Machine *machine, const Value *result);
