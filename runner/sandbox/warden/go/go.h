/* Stepping a Go program.
 *
 * Go moves stacks, and goroutines change threads, so no frame is known by its address or its
 * thread. A breakpoint at each function's entry pushes an activation on its goroutine's own list,
 * where it is known by its distance from the top of the stack. Breakpoints at lines and at return
 * addresses make the steps, and one in the allocator tells where each heap block begins, and what
 * made it. */
#pragma once

#include "runner/sandbox/warden/values/internal.h"

enum { WORD = 8, REGISTER_GOROUTINE = 14 };

/* ---- image.c: what the debug information holds ---------------------------------------------- */

typedef struct {
    Debuggee *debuggee;
    GArray *packages;        /* Dwarf_Die of each unit of package main */
    GHashTable *functions;   /* Dwarf_Die, by the address of its code */
    GHashTable *descriptors; /* Dwarf_Die of a type, by the address of the runtime's description */
    GHashTable *named;       /* Dwarf_Die of each structure and function, by its name */
    guint64 types, end;      /* where those descriptions begin, and where the statics end */
} GoImage;

GoImage *go_image_new(Debuggee *debuggee);
void go_image_free(GoImage *image);
Dwarf_Die *go_image_find(GHashTable *table, guint64 address);
/* Of a member of one of the runtime's structures, or -1. */
gint64 go_image_offset(const GoImage *image, const char *structure, const char *member);
const char *go_die_name(Dwarf_Die *die); /* "" if it has none */
/* Whether a variable is always at one place in its frame, and that place's offset from the CFA. */
bool go_die_slot(Dwarf_Die *variable, gint64 *offset);

guint64 go_frame_size(Debuggee *debuggee, guint64 address); /* from rsp to the CFA */
/* The first address at which a function has its frame, and so will not start again. */
guint64 go_end_of_prologue(Debuggee *debuggee, Dwarf_Die *function);

/* ---- sites.c: where the program stops ------------------------------------------------------- */

enum { DEEPEST_INLINING = 16 };

typedef struct {
    gint64 offset; /* from the CFA */
    guint64 size;
} GoSlot;

/* A variable that a function literal took from around it. */
typedef struct {
    Dwarf_Die variable;
    guint64 offset; /* in the closure */
} GoCapture;

/* A function that holds some of the snippet's lines, or a statement of `of`. */
typedef struct {
    Dwarf_Die die;
    guint64 entry, frame_size;
    guint64 body;      /* where its arguments are in its frame */
    guint64 described; /* from where the debug information has them there */
    unsigned line;     /* its first, or 0 for a statement */
    bool hidden;      /* a wrapper or a library's function, into which the snippet's were inlined */
    GArray *slots;    /* GoSlot, of each variable and result */
    GArray *captures; /* GoCapture, in order */
} GoFunction;

/* captures.c: fills them, before any breakpoint is in the function. Returns the address from which
 * they are all in its frame, or 0. */
guint64 go_find_captures(Debuggee *debuggee, GoFunction *function);

/* The address of the function's first store outside its frame, if that comes straight after the
 * opening moves; or else G_MAXUINT64. */
guint64 go_first_store(Debuggee *debuggee, Dwarf_Die *function);

/* A breakpoint, which may be for several reasons. */
typedef struct {
    GoFunction *function; /* that it is a line or the entry of, or NULL */
    unsigned line;        /* 0 if it is none of the snippet's */
    unsigned depth;       /* how many inlined calls it is within */
    Dwarf_Die inlined[DEEPEST_INLINING];
    bool is_return;
    unsigned visit; /* the step in which it was last passed */
} GoSite;

typedef struct {
    Debuggee *debuggee;
    GHashTable *table; /* GoSite, by address */
    GPtrArray *functions;
} GoSites;

GoSites *go_sites_new(GoImage *image);
void go_sites_free(GoSites *sites);
GoSite *go_sites_add(GoSites *sites, guint64 address);
GoSite *go_sites_find(const GoSites *sites, guint64 address); /* or NULL */

unsigned go_call_line(Dwarf_Die *inlined);

/* ---- scheduler.c: goroutines, and the runtime's random seeds --------------------------------- */

/* A call of a GoFunction, or one that was inlined into it. */
typedef struct {
    GoFunction *function;
    Dwarf_Die die;
    guint64 depth; /* of its CFA, below the top of the stack */
    guint64 pc;
    unsigned line, step; /* of its last step */
    unsigned serial;     /* 0 until its call has been shown */
    unsigned inlining;   /* how many inlined calls deep it is */
    bool has_run;        /* any of its lines */
} GoCall;

typedef struct {
    guint64 low, high;
} GoStack;

typedef struct {
    guint64 address, size, descriptor;
    unsigned line;
} GoAllocation;

typedef struct {
    guint64 id;
    unsigned number; /* as shown; 0 until it makes a step */
    GoStack stack;
    GArray *old_stacks;      /* GoStack */
    GArray *calls;           /* GoCall, outermost first */
    GoAllocation allocating; /* with a size only while the allocator is at work */
    guint64 allocator_depth;
} Goroutine;

typedef struct {
    GoImage *image;
    GHashTable *goroutines;
    gint64 id, thread, random; /* offsets in the runtime's g and m */
} GoScheduler;

/* Also patches the runtime, so that every run of a program takes the same steps. */
GoScheduler *go_scheduler_new(GoImage *image);
void go_scheduler_free(GoScheduler *scheduler);
/* Once the runtime has set itself up. */
void go_scheduler_fix_hashes(GoScheduler *scheduler);
void go_scheduler_seed(GoScheduler *scheduler, const Stop *stop, guint64 seed);
Goroutine *go_scheduler_running(GoScheduler *scheduler, const Stop *stop);
/* Where something is now that was at `address` before the stack was copied. */
guint64 goroutine_follow(const Goroutine *goroutine, guint64 address);

/* ---- memory.c: what pointers lead to -------------------------------------------------------- */

typedef struct {
    Program program; /* first, so that a State leads back here */
    State *state;
    GoImage *image;
    GoSites *sites;
    GTree *allocations; /* GoAllocation, by address */
    Goroutine *running;
    GHashTable *synthetic_types; /* Type, by its name and size */
    GArray *no_fields;
} GoMemory;

enum { UNSET_BYTE = 0xa5, MOST_UNSET_BYTES = 256 };

GoMemory *go_memory_new(GoImage *image, GoSites *sites);
void go_memory_free(GoMemory *memory);
GoMemory *go_memory_of(State *state);
/* Returns false if the new block overlaps one that is still shown. The collector may free a block
 * that only dead variables point at. */
bool go_memory_add(GoMemory *memory, GoAllocation allocation);
const GoAllocation *go_memory_find(const GoMemory *memory, guint64 address); /* or NULL */
Type *go_described_type(State *state, guint64 descriptor);                   /* or NULL */
/* A type that the debug information lacks, which only its printer understands. */
Type *go_synthetic_type(State *state, const char *name, guint64 size, const Printer *printer);
/* Without the package, and without the shapes of a generic function. */
const char *go_function_name(const char *name);
bool go_is_generated(const char *name);          /* of a variable that the compiler added */
guint64 go_pointer(State *state, Datum pointer); /* where its target is now */
/* With a count, it points at the first of that many elements. */
void go_show_pointer(State *state, guint64 address, Type *target, guint64 count, Value *value);

/* ---- steps.c -------------------------------------------------------------------------------- */

typedef struct {
    GoSites *sites;
    GoMemory *memory;
    unsigned count, calls, goroutines; /* how many there have been */
    const Goroutine *last;             /* that made a step, and the serial of its call */
    unsigned last_call;
    bool ended;
} GoSteps;

/* Each is for the goroutine that is running. */
void go_steps_arrive(GoSteps *steps, GoSite *site, const Stop *stop);
void go_steps_panic(GoSteps *steps, const Stop *stop);
unsigned go_steps_line(const Goroutine *goroutine); /* of the snippet, or 0 */

/* ---- printers.c, maps.c --------------------------------------------------------------------- */

extern const Printer go_printers[];

void go_show_count(Value *parent, const char *name, guint64 count);
void go_show_buckets(State *state, Datum map, Value *value);
void go_show_groups(State *state, Datum map, Value *value);
