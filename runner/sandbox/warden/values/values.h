/* The state of a stopped program, from its memory and its debug information.
 *
 * An Object is something that a pointer can point into: a variable, a heap block or a constant.
 * Each keeps a copy of its bytes, and is shown again only when they change, or when something that
 * it points at does. Showing it makes a tree of Values. A pointer among them is looked up in the
 * table of objects, and gives its type to a heap block that has none, which is then shown too. */
#pragma once

#include <elfutils/libdw.h>
#include <glib.h>
#include <stdbool.h>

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
    bool is_variable;       /* its size is known only in a frame: see type_in_frame() */
    const Printer *printer; /* or NULL */

    /* Private, and read on demand. */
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

/* ---- locations.c ----------------------------------------------------------------------------- */

typedef struct State State;

/* A frame, as a location needs it. `pc` is as the debug information has it, less any load bias. */
typedef struct {
    guint64 pc, cfa;
    guint64 registers[17]; /* by DWARF's numbers: rbp is 6, and rsp 7 */
    guint32 known;         /* a bit for each register that is */
    Dwarf_Die *function;
} Context;

/* The address of a variable, or 0 if it is not in one piece of memory. */
guint64 location_address(State *state, const Context *context, Dwarf_Die *variable);
/* Gathers a variable from registers and pieces. `unset` is 1 for each byte that is nowhere. */
void location_read(State *state, const Context *context, Dwarf_Die *variable, guint64 size,
                   guint8 *bytes, guint8 *unset);

/* ---- show.c: values -------------------------------------------------------------------------- */

/* A typed piece of memory. `unset` is not 0 for each byte where nothing was stored yet. */
typedef struct {
    Type *type;
    guint64 address; /* 0 if it has none */
    const guint8 *bytes, *unset;
} Datum;

typedef struct Value Value;

/* How a language shows one of its own types. */
struct Printer {
    bool (*matches)(Type *plain); /* asked once for each structure, array and pointer type */
    void (*show)(State *state, Datum datum, Value *value);
};

/* What differs between languages. Any member may be left out. */
typedef struct {
    const Printer *printers; /* ends with a row of NULL */
    const char *null;        /* "NULL", "nullptr" or "nil" */
    bool names_are_whole;    /* a type's DW_AT_name needs no declarator or tag, as in Go */
    bool collects_garbage;   /* a block that nothing reaches is dropped, and is no leak */
    /* The name to show for a variable or a static, or NULL to hide it. "&x" shows what it points
     * at, as x. */
    const char *(*variable_name)(Dwarf_Die *variable, const char *name);
    /* Called for a pointer into no known object. It may call state_add_block(). */
    void (*discover)(State *state, guint64 address, Type *target);
} Dialect;

extern const Dialect dialect_c, dialect_cxx;

Datum datum_field(Datum datum, const char *name); /* a missing one is of type void */
Datum datum_element(Datum array, guint64 index);
guint64 datum_number(Datum datum); /* of an integer or a pointer; 0 for a void */
bool datum_is_unset(Datum datum);  /* whether any of its bytes is */
/* Reads memory beyond the object that is being shown, which is then shown again whenever that
 * memory changes. The bytes last until the step ends. A failure gives a datum of type void. */
Datum datum_at(State *state, guint64 address, Type *type);

void show(State *state, Datum datum, Value *value);
void show_plainly(State *state, Datum datum, Value *value); /* as if its type had no printer */
Value *show_member(State *state, Datum datum, Value *parent, const char *name);
void show_elements(State *state, guint64 address, Type *element, guint64 count, Value *value);
/* Makes the value point at the object of type `target` that is at `address`. */
void show_pointer(State *state, guint64 address, Type *target, Value *value);
/* Quotes the text at `address`, of which a long one is cut. */
void show_text(State *state, guint64 address, guint64 length, Value *value);
void value_set(Value *value, const char *format, ...) G_GNUC_PRINTF(2, 3);
Value *value_add(Value *parent, const char *name, const char *type);

/* ---- state.c: objects ------------------------------------------------------------------------ */

/* For a language whose allocations are not reported: a block that a pointer has led to. */
void state_add_block(State *state, guint64 address, Type *type, unsigned line);
/* Hides the heap block that holds `address`, as a part of `value`. A pointer to what is there, of
 * type `type`, is then named after the value. */
void state_fold(State *state, guint64 address, Type *type, const Value *value);
bool state_read(State *state, guint64 address, void *bytes, size_t size);
Types *state_types(State *state);
