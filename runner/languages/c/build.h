/* Building C and C++, which differ only in their CLanguage. */
#pragma once

#include "runner/languages/language.h"

typedef struct {
    const char *file;     /* what the snippet is called in messages */
    const char *standard; /* unless the job names one */
    const char *gcc, *clang;
    bool is_cpp;
} CLanguage;

/* Older linkers and addr2line cannot read all of the DWARF 5 that newer compilers write. */
#define DEBUG_INFO "-gdwarf-4"

/* language.c */
const CLanguage *c_language(const Toolchain *toolchain);
bool c_is_clang(const Toolchain *toolchain);
/* Reports the checks that cannot run unless both gcc and clang are installed. */
void c_note_missing_partner(const Job *job, Observation *seen);

/* ---- build.c --------------------------------------------------------------------------------- */

/* The parts of runner/shim/c, as bits. */
enum {
    SHIM_STREAMS = 1 << 0,
    SHIM_ENTRY = 1 << 1,
    SHIM_HEAP = 1 << 2,
    SHIM_CALLS = 1 << 3,
    SHIM_STORAGE = 1 << 4,
    SHIM_SHUFFLE = 1 << 5,
    SHIM_WATCH = 1 << 6,
    SHIM_BLOCKS = 1 << 7,
};

/* What a build refuses. */
typedef enum {
    RIGOUR_USUAL,    /* what the standard forbids, other than GNU's extensions */
    RIGOUR_COMPILER, /* only what the compiler cannot build */
    RIGOUR_STANDARD, /* extensions too */
} Rigour;

#define OBJECT_FILE "snippet.o"      /* of the latest build */
#define FURTHER_OBJECT "runkey-%u.o" /* from 1, for each further source */

typedef struct {
    const Toolchain *toolchain;
    const char *source;       /* a file in the build folder; NULL for the language's own */
    const char *program;      /* the file to make */
    const char *const *flags; /* after the job's own, or NULL */
    unsigned shims;
    Rigour rigour;
    const char *unit; /* the further source that `source` stands for; NULL for the code */
    bool reversed;    /* the code is linked after the further sources */
    bool hosted;      /* `program` is a shared object, for c_host() to run */
} Build;

/* The standard and the optimisation level where the job names none, and then the job's flags. */
void c_add_flags(GPtrArray *flags, const Job *job);
bool c_is_optimised(const Job *job);
const char *c_standard(const Job *job); /* "-std=gnu17" */
/* Whether the job names a standard or a dialect. */
bool c_chose_rules(const Job *job);

/* The names of its sources: that of the code, and then the further ones. */
GPtrArray *c_sources(const Job *job);

/* Calls the compiler on the source, with `then` as its last arguments. */
bool c_compile(Worker *worker, const Job *job, Build build, const char *const *then,
               char **messages, Observation *seen);

/* Returns whether there is now a program. The compiler's words replace `messages`. A limit that the
 * compiler hit is recorded in `seen`; any other failure is the caller's to judge. Both may be NULL.
 */
bool c_build(Worker *worker, const Job *job, Build build, char **messages, Observation *seen);

/* How to run what that build made. */
Executable c_executable(const Job *job, Build build);

/* ---- exam.c ---------------------------------------------------------------------------------- */

/* The job's code as a whole program, with its lines where they were; or NULL, with the reason in
 * `seen`. It leaves a header in the build folder, which c_add_exam_flags() names. */
char *c_complete_exam_code(Worker *worker, const Job *job, Observation *seen);
void c_add_exam_flags(GPtrArray *command, const Toolchain *toolchain);
/* Whether the warning is of a size printed with %d, which c_complete_exam_code() has judged. */
bool c_exam_allows_warning(const char *warning);

/* ---- trace.c --------------------------------------------------------------------------------- */

/* `shown` is the code as the learner sees it, before exam C was completed. */
void c_trace(Worker *worker, const Job *job, const char *shown, Observation *seen);
