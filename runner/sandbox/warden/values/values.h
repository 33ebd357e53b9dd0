/* The state of a stopped program, from its memory and its debug information.
 *
 * An Object is something that a pointer can point into: a variable, a heap block or a constant.
 * Each keeps a copy of its bytes, and is shown again only when they change, or when something that
 * it points at does. Showing it makes a tree of Values. A pointer among them is looked up in the
 * table of objects, and gives its type to a heap block that has none, which is then shown too. */
#pragma once

#include "runner/sandbox/warden/step/program.h"

#include <jansson.h>

/* ---- types.c: each type is read once, and lasts as long as the Types ------------------------- */

typedef enum {
    TYPE_VOID, /* also what is incomplete or not understood */
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_CHARACTER,
    TYPE_BOOL,
    TYPE_FLOAT,
    TYPE_COMPLEX,
    TYPE_ENUM,
    TYPE_POINTER,
    TYPE_REFERENCE,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_UNION,
    TYPE_FUNCTION,
} TypeKind;

typedef struct Types Types;
typedef struct Type Type;
typedef struct Printer Printer;

struct Type {
    Types *types;
    TypeKind kind;
    const char *name; /* as the source has it */
    Type *plain;      /* without typedefs and qualifiers: itself, if it has none */
    Dwarf_Die die;    /* of the plain type; an array that was made up has none */
    guint64 size;
    guint64 count; /* of an array */
    bool is_signed;

    /* Private. */
    bool is_variable;      /* its size is known only in a frame */
    Dwarf_Attribute bound; /* of a variable-length array */
    bool is_matched;
    const Printer *printer;
    guint64 weight;
    Type *unqualified;
    Type *target;
    GArray *fields;
    const char *before, *after; /* a declarator stands between these */
};

typedef struct {
    const char *name; /* NULL if it is anonymous or a base class */
    Type *type;
    guint64 offset;
    unsigned first_bit, bits; /* of a bit-field, counted from `offset` */
    bool is_base, is_virtual;
} Field;

Type *types_get(Types *types, Dwarf_Die *die);
Type *types_of(Types *types, Dwarf_Die *owner); /* of a variable, member or function */
Type *type_target(Type *type);                  /* what it points to, or its element */
Type *type_array_of(Type *element, guint64 count);
const GArray *type_fields(Type *type);                 /* Field */
const Field *type_field(Type *type, const char *name); /* or NULL */
bool type_same(const Type *one, const Type *other);

/* ---- show.c: values -------------------------------------------------------------------------- */

typedef struct State State;

/* A typed piece of memory. A large one has no `bytes`, and its parts are read as they are asked
 * for. `unset`, if there is one, is not 0 for each byte that has no value. */
typedef struct {
    Type *type;
    guint64 address; /* 0 if it has none */
    const guint8 *bytes, *unset;
} Datum;

typedef struct Value Value;

/* How a language shows one of its own types. */
struct Printer {
    bool (*matches)(Type *plain); /* asked once for each type that is no number */
    void (*show)(State *state, Datum datum, Value *value);
    bool has_members; /* it shows a structure, whose members a heap block can take as its own */
};

/* What differs between languages. Any member but `null` may be left out. */
typedef struct {
    const Printer *printers; /* ends with a row of NULL */
    const char *null;        /* "NULL", "nullptr" or "nil" */
    bool names_are_whole;    /* a type's DW_AT_name needs no declarator or tag, as in Go */
    bool omits_tags;         /* `struct` is no part of a type's name */
    bool collects_garbage;   /* a block that nothing reaches is dropped, and is no leak */
    bool hides_blocks;       /* a block is the library's own until a shown pointer leads to it */
    char *(*shorten)(char *name); /* takes the name of a type or function, and gives a new one */
    /* The name to show for a variable or a static, or NULL to hide it. "&x" shows what it points
     * at, as x, and hides an x of the same frame. */
    const char *(*variable_name)(Dwarf_Die *variable, const char *name);
    const char *(*function_name)(const char *name);
    bool (*has_statics)(Dwarf_Die *unit);
    /* Whether a variable is there from the call on, whatever line declares it. */
    bool (*is_given)(State *state, const StackFrame *frame, Dwarf_Die *variable);
    bool (*scalar_is_unset)(Program *program, guint64 address, const void *bytes, size_t size);
    bool (*variable_is_unset)(State *state, Dwarf_Die *variable, Datum datum);
    /* Called for a pointer into no known object. It may call state_add_nameless(). */
    void (*discover)(State *state, guint64 address, Type *target);
    /* The whole object of which a pointer's target is a part, whose address it stores. */
    Type *(*dynamic_type)(State *state, guint64 *address, Type *target);
    /* Adds the returned values to a frame's variables, with show_member() and value_mark(). */
    void (*show_returned)(State *state, const StackFrame *frame, Value *variables);
} Dialect;

extern const Dialect dialect_c, dialect_cxx;

Datum datum_field(Datum datum, const char *name); /* a missing one is of type void */
Datum datum_element(Datum array, guint64 index);
guint64 datum_number(Datum datum); /* of an integer or a pointer; 0 for a void */
bool datum_is_unset(Datum datum);  /* by its mask, or as a whole scalar */
/* Reads memory beyond the object that is being shown, which is then shown again whenever that
 * memory changes. The bytes last until the step ends. A failure gives a datum of type void. */
Datum datum_at(State *state, guint64 address, Type *type);

void show(State *state, Datum datum, Value *value);
void show_plainly(State *state, Datum datum, Value *value); /* as if its type had no printer */
Value *show_member(State *state, Datum datum, Value *parent, const char *name);
void show_elements(State *state, guint64 address, Type *element, guint64 count, Value *value);
/* Makes the value point at the object of type `target` that is at `address`. */
void show_pointer(State *state, guint64 address, Type *target, Value *value);
/* The same for the first of `count` elements, whose block is then an array even of one. */
void show_slice(State *state, guint64 address, Type *element, guint64 count, Value *value);
/* Quotes the text at `address`, of which a long one is cut. */
void show_text(State *state, guint64 address, guint64 length, Value *value);
void value_set(Value *value, const char *format, ...) G_GNUC_PRINTF(2, 3);
void value_mark(Value *value, const char *key, json_t *taken); /* any member in recording.h */
Value *value_add(Value *parent, const char *name, const char *type);

/* ---- state.c: objects ------------------------------------------------------------------------ */

/* With no dialect, it is that of C or C++, as the program is. A frame whose `cfa` has changed has
 * moved. A block that overlaps an earlier one replaces it. */
State *state_new(Program *program, const Dialect *dialect);
void state_describe(State *state, json_t *step); /* sets its frames, statics and heap */
void state_free(State *state);

/* Adds an object to the frame whose stack holds it, or else to the statics. It is shown for as
 * long as a pointer leads to it. */
void state_add_nameless(State *state, guint64 address, Type *type);
/* Hides the heap block that holds `address`, as a part of `value`. A pointer to what is there, of
 * type `type`, is then named after the value. */
void state_fold(State *state, guint64 address, Type *type, const Value *value);
bool state_read(State *state, guint64 address, void *bytes, size_t size);
