/* Go. The compiler and the linker are called directly, as `go run` would call them; the go command
 * itself only builds the standard library, once for each toolchain. */
#pragma once

#include "runner/languages/language.h"

#define SHIM_PACKAGE "runkey/shim"
#define SHARED_PACKAGE "runkey" /* and a number */

/* A module's files lie in this folder of the build folder. */
#define MODULE_FOLDER "module/"
/* How the name of the code's file ends, where further sources make a module of it. */
#define CODE_FILE "-runkey-snippet.go"
#define STARTER_FILE "runkey-start.go" /* runkey adds it to the package that is measured */
/* In a tool's message, a file of the user's or an entry of `of`, then the line and any column. */
#define OWN_PLACE                                                                                  \
    "(?m)^(?:[^\\s/]*/)*?((?:" MODULE_FOLDER ".*?|snippet)\\.go|of-\\d+):(\\d+):(?:(\\d+):)? "

/* ---- library.c ------------------------------------------------------------------------------ */

/* Adds the paths that the source imports. */
void go_add_imports(GPtrArray *packages, const char *source);

/* Builds whichever of the standard packages are not built yet, and the shim if it is among them.
 * Returns the lines of an importcfg for all that are built, or NULL if `race` is not possible. */
char *go_library(Worker *worker, const Toolchain *toolchain, const GPtrArray *packages, bool race);

/* ---- build.c -------------------------------------------------------------------------------- */

/* One package: the snippet, between two files of the runner's. Either of those may be NULL. */
typedef struct {
    const char *source;
    const char *last;
    const char *first;        /* its variables are initialised before the snippet's */
    const char *const *flags; /* for the compiler, or NULL */
    bool race;
    bool debug; /* with debug information */
} Unit;

/* The lines that -m prints about correct code, which are not errors. */
#define REPORTED                                                                                   \
    "\\d+: |can inline |inlining call |moved to heap: |leaking param|devirtualizing |"             \
    ".* (?:escapes to heap|does not escape)$"

/* These three work in the build folder, by its file `importcfg`. */
Ending *go_run_tool(Worker *worker, const Toolchain *toolchain, const char *tool,
                    const GPtrArray *arguments);
Ending *go_compile(Worker *worker, const Toolchain *toolchain, Unit unit, const char *package,
                   const char *object);
Ending *go_link(Worker *worker, const Toolchain *toolchain, Unit unit, const char *object,
                const char *program);

/* Builds a program, or only compiles if `program` is NULL, and records any failure in `seen`.
 * Returns the compiler's words, or NULL if it failed. */
char *go_build(Worker *worker, const Toolchain *toolchain, Unit unit, const char *program,
               Observation *seen);

/* ---- module.c ------------------------------------------------------------------------------- */

/* Builds the job's code or package as go_build() does, with its statements and what measures them.
 * The compiler's words are those about the job's own package. */
char *go_build_job(Worker *worker, const Job *job, const char *const *flags, bool race,
                   const char *program, Observation *seen);
/* Adds a remark for a match of OWN_PLACE and then the words, unless it is already there. */
void go_remark(Observation *seen, char **found, RemarkKind kind);

/* ---- probe.c -------------------------------------------------------------------------------- */

/* The compiler's flags, as they are shown to the learner. */
GPtrArray *go_flags(const Job *job);
bool go_needs_log(const Job *job); /* to say why each allocation is made */
void go_add_statement(GString *source, unsigned index, const char *statements);
/* The job's code, with a function for each statement of `of`. */
char *go_probed_source(const Job *job);
/* A file of that package, in which the function `starter` measures what the job asks. */
char *go_measuring_file(const Job *job, const char *package, const char *starter);
bool go_has_main(const Job *job); /* judged from its source text */
/* The file that starts the measuring or a test, or NULL if the job needs none. In a shared link it
 * exports RunkeyStart, and so every job has one. */
char *go_starter(const Job *job, bool shared);

/* A line of the ledger: whether the count is steady, and the calls, allocations and bytes. */
#define COUNT_LINE "(?m)^([01]) ([1-9]\\d*) (\\d+) (\\d+)\\n"
GPtrArray *go_ledger_lines(const Ending *ending, const char *pattern);
void go_read_faults(const Executable *executable, const Ending *ending, Observation *seen);

/* How to run what was built. `mode` overrides the shim's own: "once", "timed"; or NULL. */
Executable go_executable(const Job *job, const char *path, const char *mode);

/* ---- trace.c -------------------------------------------------------------------------------- */

void go_trace(Worker *worker, const Job *job, Observation *seen);

/* ---- share.c, checks.c ---------------------------------------------------------------------- */

/* What a job finds in the worker's `group`: a program that holds many snippets, and its own names
 * there. */
typedef struct {
    char path[4096];
    char own[16], other[16]; /* `other` is the unoptimised build, or "" */
    char escapes[];          /* the compiler's log */
} Shared;

bool go_can_share(const Job *job);
/* Returns a GHashTable from each Job that is in the program to its Shared, or NULL. */
void *go_share(Worker *worker, const Job *const *jobs, size_t count);

/* The path of a program of runner/shim/go, which is built when it is first needed. */
char *go_own_tool(Worker *worker, const Toolchain *toolchain, const char *name, const char *source);
/* The flags of the build that the job's own is compared with. */
GPtrArray *go_other_flags(const Job *job);

/* What the runs of one job have in common. Any but the first may be NULL. */
typedef struct {
    const Executable *own;
    const Shared *shared;
    const char *log;      /* the compiler's */
    GHashTable *versions; /* of the source, once the cross-checks have made them */
} GoBuilt;

void go_built_clear(GoBuilt *built);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GoBuilt, go_built_clear)

void go_cross_check(Worker *worker, const Job *job, GoBuilt *built, Observation *seen);

/* ---- tests.c -------------------------------------------------------------------------------- */

/* The job's code with its tests, and with the imports that they all use; or NULL. */
char *go_tested_source(Worker *worker, const Job *job, Observation *seen);
char *go_tests_starter(const Job *job, bool shared);
/* A TestObserver, whose data is a GoBuilt. */
void go_observe_test(Worker *worker, const Job *job, Observation *seen, void *data);
