/* C and C++, which differ only in their Dialect. */
#pragma once

#include "runner/languages/language.h"

typedef struct {
    const char *file;     /* what the snippet is called in messages */
    const char *standard; /* unless the job names one */
    const char *gcc, *clang;
    bool is_cpp;
} Dialect;

/* gold fails on the next version whenever it has to name a line, as to warn of gets(). */
#define DEBUG_INFO "-gdwarf-4"

/* language.c */
const Dialect *c_dialect(const Toolchain *toolchain);
bool c_is_clang(const Toolchain *toolchain);

/* ---- build.c -------------------------------------------------------------------------------- */

/* The parts of runner/shim/c, as bits. */
enum {
    SHIM_STREAMS = 1 << 0,
    SHIM_ENTRY = 1 << 1,
    SHIM_HEAP = 1 << 2,
    SHIM_CALLS = 1 << 3,
    SHIM_STORAGE = 1 << 4,
    SHIM_SHUFFLE = 1 << 5,
    SHIM_WATCH = 1 << 6,
};

/* What a build refuses. */
typedef enum {
    RIGOUR_USUAL,    /* what the standard forbids, other than GNU's extensions */
    RIGOUR_COMPILER, /* only what the compiler does when left to itself */
    RIGOUR_STANDARD, /* extensions too */
} Rigour;

#define OBJECT_FILE "snippet.o"

typedef struct {
    const Toolchain *toolchain;
    const char *source;       /* a file in the build folder; NULL for the dialect's own */
    const char *program;      /* the file to make */
    const char *const *flags; /* after the job's own, or NULL */
    unsigned shims;
    Rigour rigour;
    bool keeps_object; /* as OBJECT_FILE */
} Build;

/* The standard and the optimisation level where the job names none, and then the job's flags. */
GPtrArray *c_flags(const Job *job);
bool c_is_optimised(const Job *job);
const char *c_standard(const Job *job); /* "-std=gnu17" */
/* Whether the job names a standard or a dialect. */
bool c_chose_rules(const Job *job);

/* Calls the compiler on the source, with `then` as its last arguments. */
bool c_compile(Workshop *workshop, const Job *job, Build build, const char *const *then,
               char **messages, Observation *seen);

/* Returns whether there is now a program. The compiler's words replace `messages`. A limit that the
 * compiler hit is recorded in `seen`; any other failure is the caller's to judge. */
bool c_build(Workshop *workshop, const Job *job, Build build, char **messages, Observation *seen);

/* Whether the toolchain can build and start a program with that -fsanitize= flag. */
bool c_can_sanitize(Workshop *workshop, const Toolchain *toolchain, const char *flag);

/* How to run a program that was built with those shims. The path is borrowed. */
Executable c_executable(const Job *job, const Toolchain *toolchain, const char *path,
                        unsigned linked);

/* ---- exam.c --------------------------------------------------------------------------------- */

/* The job's code as a whole program, with its lines where they were; or NULL, with the reason in
 * `seen`. It leaves a header in the build folder, which c_add_exam_flags() names. */
char *c_complete_exam_code(Workshop *workshop, const Job *job, Observation *seen);
void c_add_exam_flags(GPtrArray *command, const Toolchain *toolchain);
/* Whether the warning is of a size printed with %d, which c_complete_exam_code() has judged. */
bool c_exam_allows_warning(const char *warning);

/* ---- link.c --------------------------------------------------------------------------------- */

void c_survey_link(Toolchain *toolchain);
bool c_can_link_directly(const Job *job, Build build);
bool c_link_directly(Workshop *workshop, Build build, const char *const *inputs);

/* ---- screen.c ------------------------------------------------------------------------------- */

bool c_can_share(const Job *job);
void *c_share(Workshop *workshop, const Job *const *jobs, size_t count);
void c_unshare(void *data);

/* A program that holds the job's code among others', built that way with no word against it; or
 * NULL. It runs the job's code if it is given `selector`, which the caller frees. */
const char *c_screening_program(Workshop *workshop, const Job *job, Build build, char **selector);
/* Whether a program with these symbols means the same once it is renamed to share a build. */
bool c_survives_renaming(const char *symbols);
/* As the source of a shared build: the group's code, with every edit of c_rewrite(). */
#define REWRITTEN_SOURCE "rewritten"

/* ---- probe.c -------------------------------------------------------------------------------- */

/* The shims that observe what the job asks. */
unsigned c_shims(const Job *job);
/* The shims without which the job's source does not link or run. */
unsigned c_bare_shims(const Job *job);
/* The job's code with its probes added; or NULL, with the reason in `seen`. */
char *c_probed_source(Workshop *workshop, const Job *job, Observation *seen);
/* The flags that the shims of that build need. */
void c_add_probe_flags(GPtrArray *command, Build build);

/* ---- ledger.c ------------------------------------------------------------------------------- */

void c_read_ledger(Workshop *workshop, const Job *job, const Executable *executable,
                   const Ending *ending, Observation *seen);
/* The same, and then the allocations by line or the activation tree. */
void c_read_evidence(Workshop *workshop, const Job *job, const Executable *executable,
                     const Ending *ending, Observation *seen);
/* What takes another build: that objects are alive, and the lines of an optimised program. */
void c_complete_probes(Workshop *workshop, const Job *job, Observation *seen);
void c_time_statements(Workshop *workshop, const Job *job, Observation *seen);

/* ---- messages.c ----------------------------------------------------------------------------- */

/* Records why a build failed: a compile error only if the code is to blame. */
void c_read_errors(const char *messages, Observation *seen);

typedef enum {
    PROOF,    /* the warning alone shows that the behaviour is undefined */
    SUSPICION /* it does once builds have been seen to disagree */
} Weight;

/* Records the first warning of that weight as `undefined`. Returns whether there was one. */
bool c_read_warnings(const Job *job, const char *messages, Weight weight, Observation *seen);

/* A Reader that records a sanitizer's report. */
void c_read_sanitizer(Workshop *workshop, const Job *job, const Executable *executable,
                      const Ending *ending, Observation *seen);
#define STACK_OVERFLOW "stack overflow"
#define WRONG_DELETE                                                                               \
    "an object is deleted as another type, such as a base with no virtual destructor"
#define TYPE_PUN "an object is read through a pointer to another type"

/* ---- refusal.c ------------------------------------------------------------------------------ */

/* Records what it means that the job's own build failed with these messages. */
void c_judge_refusal(Workshop *workshop, const Job *job, Build build, const char *messages,
                     Observation *seen);
#define ONE_COMPILER_ACCEPTS "only one of two compilers accepts it"

/* ---- symbols.c ------------------------------------------------------------------------------ */

/* A line for each symbol of OBJECT_FILE: "imports NAME" or "defines NAME". */
char *c_read_symbols(Workshop *workshop);

/* ---- checks.c, experiments.c ---------------------------------------------------------------- */

/* The job's own build has just been made, with `keeps_object`, and run. */
void c_cross_check(Workshop *workshop, const Job *job, const Executable *own, const char *messages,
                   Observation *seen);
/* Rewrites the source of a clang build to trap its faults and to reverse each open order. Returns
 * the new file's name, or NULL if clang could not parse it. */
const char *c_rewrite(Workshop *workshop, const Job *job, Build build);
