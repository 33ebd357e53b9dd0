/* What the files of this folder share. */
#pragma once

#include "runner/sandbox/warden/values/values.h"

enum {
    MOST_ELEMENTS = 100, /* shown of one array */
    MOST_LEAVES = 400,   /* shown of one array, with those of its elements */
    MOST_VALUES = 4000,  /* shown of one object */
    MOST_DEPTH = 24,
    MOST_TEXT = 200,
    LARGE_DATUM = 4096, /* a larger one is read only where it is shown */
};

#define EACH_CHILD(parent, child)                                                                  \
    for (Dwarf_Die child, *more_ = dwarf_child(parent, &(child)) ? NULL : &(child); more_;         \
         more_ = dwarf_siblingof(&(child), &(child)) ? NULL : &(child))

#define EACH_OF(Item, item, array)                                                                 \
    for (guint index_ = 0; index_ < (array)->len; index_++)                                        \
        for (__typeof__(Item) *(item) = &g_array_index(array, Item, index_); item; (item) = NULL)

#define EACH_UNIT(state, unit)                                                                     \
    for (Dwarf_CU *at_ = NULL; dwarf_get_units((state)->program->debuggee->dwarf, at_, &at_, NULL, \
                                               NULL, unit, NULL) == 0;)

#define EACH_FIELD(type, field) EACH_OF(Field, field, type_fields(type))

typedef enum { OBJECT_LOCAL, OBJECT_STATIC, OBJECT_BLOCK } ObjectKind;
typedef struct Object Object;
typedef struct ShownFrame ShownFrame;

/* Memory that was read to show an object. */
typedef struct {
    guint64 address, size;
    guint8 *bytes;
} Reading;

/* A pointer within an object. */
typedef struct {
    guint64 slot, address; /* where the pointer is, and where it points */
    Object *target;
    unsigned version; /* the target's, when it was named */
} Edge;

/* An object outlasts its scope, so that a dangling pointer can still name it. */
struct Object {
    ObjectKind kind;
    unsigned serial;
    char *name, *id;
    const char *function; /* that it belongs to, or NULL */
    guint64 address, size;
    Type *type; /* NULL for a block that no pointer has typed */
    Dwarf_Die die;
    ShownFrame *frame; /* of a local */
    unsigned version;  /* goes up when pointers to it must be named again */

    bool is_dead, is_hidden, is_shadowed, is_nameless, is_indirect, is_parameter;
    bool is_queued, is_target;
    bool is_always_stale; /* shown again at each step, even if its bytes are the same */
    json_t *json;
    GArray *readings, *edges; /* Reading, Edge */

    /* Of a block. */
    unsigned line, certainty;
    guint64 header; /* bytes before `address` that are the library's */
    bool is_leaked, by_library;
    Object *owner;    /* of a part, the object that shows it */
    Object *part;     /* if the block is folded, its contents as their owner names them */
    GPtrArray *holds; /* the blocks whose addresses are among its bytes */
    unsigned reached; /* the last search that found it */
    unsigned grace;   /* if unreachable, it has leaked once there are fewer frames than this */
};

typedef struct {
    guint64 pc, end;
    unsigned line;
    GArray *taken; /* the addresses that it takes, once that has been asked */
} CodeRow;

struct ShownFrame {
    StackFrame stack;
    unsigned index, born;   /* `born` is the number of its first step */
    char *function, *title; /* a recursive call has a number in its title: "f #2" */
    unsigned repeats;
    unsigned last_line, furthest; /* `furthest` is the highest other line that has run */
    GPtrArray *objects;
    bool is_dead, is_stale, is_caller, repeats_line;
    json_t *json;
};

struct Value {
    State *state;
    json_t *json;
    Value *parent;
    guint64 address;
    unsigned depth;
};

struct State {
    Program *program;
    const Dialect *dialect;
    Types *types;
    guint64 bias, thread_storage;
    unsigned step;

    GPtrArray *objects, *all_frames; /* own everything that there ever was */
    GPtrArray *frames, *statics, *blocks;
    GPtrArray *revealed; /* the blocks that have a name */
    Object *returned;
    GTree *by_address;
    GHashTable *chunks;       /* the memory that objects were shown from */
    GHashTable *always_stale; /* the objects to show again at the next step, whatever happens */
    GHashTable *scopes;       /* by pc, the variables of the blocks around it */
    GHashTable *dangling;     /* by address, the dead local that a pointer last led to */
    GHashTable *leaves;       /* numbers that were shown before, to be used again */
    GHashTable *symbols;      /* by address, the name of a function, or NULL */
    GHashTable *literals;     /* where those start that a pointer has led to */
    GArray *code;             /* CodeRow: the snippet's line table */
    GHashTable *lines_run;    /* by line, the last step that was at it */
    unsigned nameless;

    GQueue queue;       /* the objects to be shown at this step */
    Object *showing;    /* the one of them that is being shown */
    GArray *old_edges;  /* its pointers, as they were */
    GPtrArray *scratch; /* freed when it has been shown */
    unsigned budget;

    guint64 heap_start, heap_end;
    unsigned search;
    GPtrArray *reached;
    bool has_returned; /* the step before was a return, whose value may now have been stored */
    bool has_nameless, has_renamed, may_leak, statics_are_stale, heap_is_stale;
    json_t *statics_json, *heap_json;
};

/* types.c */
Types *types_new(State *state);
void types_free(Types *types);
void types_index(Types *types, Dwarf_Die *unit); /* learns the namespaces and classes of C++ */
Type *types_void(Types *types);
Type *types_find_class(Types *types, const char *name);
char *types_qualified_name(Types *types, Dwarf_Die *die);
State *type_state(const Type *type);
const Printer *type_printer(Type *type);
Type *type_argument(Type *type, unsigned index); /* of a template */
Type *type_pointer_to(Type *target);
Type *type_unqualified(Type *type);
Type *type_in_frame(State *state, const StackFrame *frame, Type *type);
guint64 die_number(Dwarf_Die *die, unsigned name, guint64 fallback);
bool die_follow(Dwarf_Die *die, unsigned name, Dwarf_Die *result);

/* locations.c: an address is 0 if the variable is not in one piece of memory. Reading gathers it
 * from wherever it is, and sets `unset` for each byte that is nowhere. */
guint64 location_address(State *state, const StackFrame *frame, Dwarf_Die *variable);
void location_read(State *state, const StackFrame *frame, Dwarf_Die *variable, guint64 size,
                   guint8 *bytes, guint8 *unset);
guint64 location_count(State *state, const StackFrame *frame, Dwarf_Attribute *bound);
Dwarf_Attribute *die_location(Dwarf_Die *die, unsigned name, Dwarf_Attribute *result); /* or NULL */

/* objects.c */
GTree *address_tree_new(GDestroyNotify free_value);
void *address_tree_floor(GTree *tree, guint64 address); /* the last at or before it, or NULL */
Object *object_new(State *state, ObjectKind kind, char *name, char *id);
void object_free(void *data);
void object_place(State *state, Object *object, guint64 address, guint64 size);
Object *object_at(State *state, guint64 address); /* that holds it, dead or alive; or NULL */
void object_queue(State *state, Object *object);
void object_rename(State *state, Object *object);
void object_touch(State *state, Object *object); /* marks its frame or area as stale */
void object_end(State *state, Object *object);
void object_forget(Object *object);

/* changes.c */
GHashTable *changes_new(void);
void changes_find(State *state); /* queues each object of which what was shown has changed */
bool object_has_changed(State *state, const Object *object);
const guint8 *object_read(State *state, Object *object, guint64 address, guint64 size);

/* scopes.c */
void scopes_add_statics(State *state, Dwarf_Die *unit);
char *function_name(State *state, Dwarf_Die *function);
bool die_is_in_snippet(Dwarf_Die *die);
void scopes_update(State *state);
void frame_free(void *data);
ShownFrame *frame_holding(State *state, guint64 address);

/* state.c */
typedef void (*ObjectVisitor)(State *state, Object *object);
void state_visit_variables(State *state, ObjectVisitor visit);
void block_reveal(State *state, Object *block);

/* show.c */
GHashTable *leaves_new(void);
void show_rest(Value *value, guint64 count); /* says how many members are left out */
json_t *text_json(const char *text);         /* whether or not it is UTF-8 */
const char *value_name(const Value *value);
Value *value_new(State *state, json_t *json, Value *parent);
guint64 shown_count(Type *element, guint64 count);
Datum datum_part(Datum whole, guint64 offset, Type *type);
Type *field_type_within(const Field *field, guint64 room);
void show_contents(State *state, Object *block, Value *value);

/* code.c */
void code_add_unit(State *state, Dwarf_Die *unit);
void code_clear_row(void *row);
unsigned code_last_line(State *state, Dwarf_Die *function);
bool code_is_between(State *state, unsigned first_line, unsigned end_line);
void code_note_line(State *state, unsigned line); /* that it is about to run */
/* The last step whose line takes the address of that variable, or 0. */
unsigned code_last_taken(State *state, const Object *object);

/* numbers.c */
char *number_text(Type *type, const guint8 *bytes);
char *quoted_text(const guint8 *bytes, size_t length, bool is_cut);

/* pointers.c */
/* What is before `contents` in the block that starts at `address` is the library's own. */
void state_skip_header(State *state, guint64 address, guint64 contents);
bool show_address(State *state, guint64 number, Value *value); /* if an object is there */

/* symbols.c: words for what is no object, in a new string. */
char *symbols_describe(State *state, guint64 address, Type *target);
bool symbols_read_code(State *state, guint64 pc, void *bytes, size_t size);
guint64 symbols_thread_storage(State *state);

/* leaks.c */
void leaks_scan(State *state, Object *object);
void leaks_scan_bytes(State *state, Object *object, const guint8 *bytes, size_t size);
void leaks_find(State *state);

/* returns.c */
void returns_show(State *state, const StackFrame *frame, Value *variables);

/* c.c */
bool c_is_stream(Type *type);
void c_show_stream(State *state, Datum datum, Value *value);
const char *c_variable_name(Dwarf_Die *variable, const char *name);
