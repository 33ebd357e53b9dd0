/* The runner: programs in, observations out.
 *
 * A Job is a program and what to observe of it. runner_run() builds a batch of jobs on all cores,
 * runs each one confined, and returns one Observation a job. Whatever a program does, from a
 * syntax error to a fork bomb, is an Observation. A GError means that the runner could not work.
 *
 * This header, json.h, regex.h and trace/trace.h are all that the engine sees. Use a Runner from
 * one thread at a time. */
#pragma once

#include "runner/json.h"

#include <glib.h>
#include <stdbool.h>

#define RUNNER_ERROR (runner_error_quark())
GQuark runner_error_quark(void);

typedef enum {
    RUNNER_ERROR_NO_TOOLCHAIN, /* the compiler is missing, or does not work */
    RUNNER_ERROR_CONFINEMENT,  /* the sandbox could not be set up, or broke */
    RUNNER_ERROR_CANCELLED,
} RunnerError;

/* ---- What to run ---------------------------------------------------------------------------- */

typedef enum {
    ASK_OUTPUT,
    ASK_OUTCOME,
    ASK_ALLOCS,
    ASK_FREES,
    ASK_BYTES,
    ASK_LEAKS,
    ASK_CALLS,
    ASK_DEPTH,
    ASK_STORAGE,
    ASK_ESCAPES,
    ASK_COUNT,
} Ask;

/* The asks of one family are observed in one run, and shown together. */
typedef enum {
    FAMILY_BEHAVIOUR, /* what it prints and how it ends, on which every build must agree */
    FAMILY_HEAP,
    FAMILY_CALLS,
    FAMILY_STORAGE,
    FAMILY_ESCAPES,
} AskFamily;

/* A text that does not apply is NULL. */
typedef struct {
    const char *name;
    AskFamily family;
    const char *of; /* what `of` lists, such as "functions"; the answer has a value for each */
    bool needs_of;
    const char *of_help; /* for an author whose `of` does not compile */
    bool in_words;       /* the answer is never a number */
    const char *heading; /* of its column, if it is a count */
    size_t offset;       /* of that count in a Measure */

    const char *whole, *each; /* the question without `of`, and with it */
    const char *listed;       /* what introduces `of` in the question */
    const char *terms;        /* what else the learner must be told */
    const char *typed;        /* how to type the answer */
    const char *observed;     /* what the answer is, for a prompt that the author wrote */
    const char *cues;         /* a pattern for the words by which a prompt asks for it */
} AskTraits;

const AskTraits *ask_traits(Ask ask);
const char *const *ask_words(void); /* their names, by value, ending in NULL */

typedef enum { BUFFERING_LINE, BUFFERING_NONE, BUFFERING_FULL } Buffering;

/* Exam C is C as textbooks and exam papers print it, with implicit int or with no #include. */
typedef enum { DIALECT_STANDARD, DIALECT_EXAM } SourceDialect;

/* The bounds of one run. In a Job, a zero stands for the default. */
typedef struct {
    unsigned milliseconds; /* of wall time, and of CPU time for each process */
    unsigned memory_mib;   /* resident, over all processes */
    unsigned processes;    /* alive at once, threads included */
    unsigned output_kib;
    unsigned disk_mib;
} Limits;

extern const Limits default_limits;
extern const Limits largest_limits;

/* A program and what to observe of it. All zeroes, but for the code, asks for its output. */
typedef struct {
    char *code;
    char *before, *after; /* built around the code, and not counted in its lines; or NULL */
    char *input;          /* standard input; NULL if none was given, which "" is not */
    GStrv flags;          /* each one passed runner_allows_flag(); or NULL */
    Ask ask;
    GStrv of; /* the statements, functions or lvalues to measure, or NULL */
    Buffering buffering;
    SourceDialect dialect;
    bool inlining; /* Go: leave inlining on when counting allocations and escapes */
    Limits limits;
    GStrv files;     /* the name and the text of each further file; sources are compiled with it */
    GStrv uses;      /* likewise, from the bank's lib folder */
    char *package;   /* Go: the files are a module in place of the code, and this folder is run */
    bool calls_kept; /* Go: inlining spares the calls that `of` itself makes */
} Snippet;

/* Why an entry of `files` or `uses` cannot have that name, or NULL if it can. */
const char *file_name_fault(const char *name);
/* The text that a Remark's `file` names, or NULL if the snippet has none such. */
const char *snippet_text(const Snippet *snippet, const char *file);
/* Whether that text is one that the learner is not shown. */
bool snippet_hides(const Snippet *snippet, const char *file);

typedef enum {
    OUTCOME_OK,
    OUTCOME_COMPILE_ERROR,
    OUTCOME_UNDEFINED,
    OUTCOME_VARIES,
    OUTCOME_CRASH,
    OUTCOME_TIMEOUT, /* only for a patient job; otherwise running out of time is a limit */
    /* The rest are not what the program does, so they are never an answer. */
    OUTCOME_UNMEASURED, /* it ran, but what was asked could not be observed */
    OUTCOME_LIMIT,      /* the program, or its build, used more than it may */
    OUTCOME_DENIED,     /* it wanted input, a file or a system call that a question does not give */
    OUTCOME_BROKEN,     /* a compiler, a sanitizer or the machine failed, for this job alone */
} Outcome;

/* Whether it is one of the last three. Such a run proves nothing, and is not for a cache. */
bool outcome_is_cut_short(Outcome outcome);

typedef struct Toolchain Toolchain;

/* One of several runs of a program that is built once. Each is a process of its own. */
typedef struct {
    const char *run;   /* statements in place of main, or NULL for main itself */
    const char *input; /* or NULL */
} TestRun;

typedef enum { ROWS_AS_QUERY, ROWS_ANY_ORDER, ROWS_SORTED } RowOrder;

typedef struct {
    const Toolchain *toolchain;
    Snippet snippet;     /* borrowed */
    bool quick;          /* one build and one run: no cross-checks, and no evidence by line */
    bool patient;        /* "never ends" may be the answer, so confirm it with a longer run */
    bool timed;          /* also time each measured statement; such a result is not for a cache */
    bool traced;         /* one run that is recorded step by step, and measures nothing */
    Outcome key_outcome; /* for a traced job: how the run ended that it must agree with */

    const TestRun *tests; /* in place of the one run, and of the snippet's `of` and input */
    size_t test_count;
    bool counted;    /* each test also gives the heap's counts, and the lines that allocated */
    bool keeps_main; /* the code may have a main, even where every test has statements in its place
                      */
    RowOrder rows; /* SQL: whether the order of the rows counts, if that is not left to the query */
} Job;

/* ---- What was seen -------------------------------------------------------------------------- */

typedef enum { AREA_NONE, AREA_STATIC, AREA_STACK, AREA_HEAP } Area;

/* The figures for one entry of `of`, or for the whole of main. The ask says which are filled. */
typedef struct {
    guint64 allocs, frees, bytes, leaks; /* Go: allocs and bytes alone */
    guint64 calls, depth;
    guint64 address;
    Area area;
    double fastest_ns, median_ns, slowest_ns; /* for one execution, in a timed job */
} Measure;

guint64 ask_count(Ask ask, const Measure *measure); /* for an ask that has a heading */

typedef enum {
    REMARK_ERROR,      /* the compiler's, or the place of the fault */
    REMARK_WARNING,    /* a doubt about the answer that no run can settle */
    REMARK_ALLOCATION, /* what the line put on the heap */
} RemarkKind;

/* Words about one line of the code. Lines and columns count from 1, and 0 is "not known". */
typedef struct {
    RemarkKind kind;
    unsigned line, column;
    unsigned entry; /* from 1, where it is about that entry of `of` and not the code */
    char *text; /* for an allocation, the compiler's words; or NULL where `blocks` were counted */
    guint64 blocks, bytes, freed;
    bool at_least; /* some blocks could not be traced to a line */
    char *file;    /* "before", "after", one of `files` or `uses`, or NULL for the code */
} Remark;

/* One call in the activation tree, which is listed in preorder. */
typedef struct {
    unsigned level; /* 0 for the root */
    char *function;
} Activation;

/* One cross-check that ran. */
typedef struct {
    char *name;     /* "repeat", "gcc -O2", "ASan and UBSan", "24 shuffled schedules" */
    GBytes *answer; /* what it gave where that differs from the job's own build, or NULL */
} Check;

typedef struct {
    Outcome outcome;
    char *cause;   /* unless ok, why, in plain words: "signed integer overflow" */
    unsigned line; /* of the code, where the cause has one */
    char *detail;  /* the compiler's, sanitizer's or runtime's own words, or NULL */

    /* What was asked, as the job's own build gave it: the output less its final newline, the
     * outcome's name, or the values joined by spaces. Any bytes. Never NULL, but it means
     * something only if the outcome is ok, a crash, or an outcome was asked. */
    GBytes *answer;

    /* Where the outcome is `varies` only because builds differ, while each run of the job's own
     * build gave the same, this is how those runs ended: ok or crash. Otherwise it is `outcome`. */
    Outcome own_outcome;

    GBytes *output, *errors; /* standard output and error; never NULL */
    int exit_status, signal;
    bool unsteady; /* it read a clock or, if traced, drew on chance, whatever it then printed */

    char *build;      /* "gcc 12.2.0 -std=gnu17 -O0" */
    char *platform;   /* what the language leaves open: "signed char, 4-byte int, ..."; or NULL */
    GArray *measures; /* Measure */
    GArray *remarks;  /* Remark */
    GArray *activations; /* Activation: the first ones only, if `more_activations` */
    bool more_activations;
    GArray *checks;         /* Check */
    json_t *skipped_checks; /* texts: each check that could not start, why, and the cure. Or NULL */

    /* The activation records at `records_line`, oldest first, or NULL. They are a list of boxes,
     * {name, note?, values: [{name, value?, link?}]}, in which a link is the name of a box. */
    json_t *records;
    unsigned records_line;

    GBytes *recording; /* of a traced job, for trace_read(); or NULL */

    json_t *heap; /* Go: what each line allocated, and why; see languages/go/heap.h. Or NULL */

    json_t *tables; /* SQL: the tables that `before` made, and the query's result. Or NULL */
    bool ordered;   /* SQL: the query sorts its rows */

    /* For a job with tests that could be built: an Observation of each, whose answer is its output.
     * The job's own then has only what concerns the build. Otherwise NULL. */
    GPtrArray *tests;
    bool left_early; /* of a test with `run`: it exited before those statements had ended */
} Observation;

/* Every char * above is valid UTF-8, but may hold control characters. */
void observation_free(Observation *seen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Observation, observation_free)

/* Any bytes, such as an output, as valid UTF-8 with no NUL. */
char *bytes_to_text(GBytes *bytes);

/* For a cache. Unpacking gives NULL for damaged bytes. */
GBytes *observation_pack(const Observation *seen);
Observation *observation_unpack(GBytes *packed);

/* The words that users write and read, by value, each list ending in NULL. */
extern const char *const buffering_names[];
extern const char *const dialect_names[];
extern const char *const outcome_names[];
extern const char *const area_names[];

/* ---- Languages and toolchains --------------------------------------------------------------- */

/* For highlighting: three patterns, and two lists of words with a space on each side of each. */
typedef struct {
    const char *comment, *string, *directive; /* in which ^ matches at each line */
    const char *keywords, *types;
} LanguageSyntax;

/* A choice of meaning that the flag --NAME=VALUE makes. */
typedef struct {
    const char *name;
    const char *const *values;
} LanguagePolicy;

/* What is known of a language without its compiler. Patterns are for runner/regex.h, lists end in
 * NULL, and what does not apply is NULL. */
typedef struct {
    const char *name, *title;   /* "cpp", "C++" */
    const char *const *aliases; /* its other names on a fenced block */
    const LanguageSyntax *syntax;
    const char *signs, *signs_against; /* patterns for a program in it, and for what rules it out */
    const char *labels;                /* a pattern for what another tool may call such a program */
    const char *standard_error;        /* a pattern for code that may write there */
    const LanguagePolicy *policies;
    bool signs_are_weak; /* other languages show them too */
    bool counts_warm;    /* heap counts are per call, and leave out the first calls */
    bool has_mark;       /* the comment `// here` marks a line for runkey */
    bool gives_rows;     /* its `before` makes tables, and its output is the rows of a query */
    bool ignores_case;   /* of its keywords and types */
    bool has_inlining, has_dialects, slow_first_build;
} LanguageTraits;

/* By name or alias, in any case. These are the built-in languages, and the language files that
 * are shipped or that a Runner has added. Any other name, or NULL, gets plain traits with no name.
 */
const LanguageTraits *language_traits(const char *name);
const LanguageTraits *language_built_in(size_t index); /* NULL past the last */

typedef struct Runner Runner;

/* `folder` keeps what is built once for each toolchain; with NULL, that lasts only as long as the
 * runner. 0 workers means one for each core. This starts nothing and touches no file. */
Runner *runner_new(const char *folder, unsigned workers);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* A language that is only commands, and so answers output and outcome. In a command, {source},
 * {program} and {root} stand for the source file, the file to build, and what `root` printed. */
typedef struct {
    char *name;
    char *extension; /* without the dot */
    GStrv version;   /* prints the toolchain's version; runs unconfined, on no snippet */
    GStrv root;      /* prints the folder that the toolchain may read; likewise; or NULL */
    GStrv build;     /* or NULL */
    GStrv rebuild;   /* another build, as a cross-check; or NULL */
    GStrv run;
    GStrv flags;      /* those that a question may add to the build; or NULL */
    int crash_status; /* the exit status of an uncaught exception or panic, or 0 */
    char *sample;     /* a program that prints 42, for `doctor`; or NULL */

    char *title; /* these are for its traits, and each may be NULL */
    char *like;  /* a language whose comments and strings it shares */
    GStrv aliases, keywords, types;
    GStrv standard_error;     /* the names by which code writes there */
    char *string, *directive; /* patterns, as in a LanguageSyntax */
} Recipe;

void recipe_free(Recipe *recipe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recipe, recipe_free)

/* Takes a recipe that comes with runkey, for every runner. Call it before there is a second thread.
 */
void language_ship(Recipe *recipe);

/* Takes the recipe. Returns false, and frees it, if a language that cannot be replaced has its
 * name. */
bool runner_add_language(Runner *runner, Recipe *recipe);

/* These answer from tables, and need no compiler. */
GStrv runner_languages(const Runner *runner);
const char *runner_language_of_file(const Runner *runner, const char *path); /* or NULL */
const char *runner_extension(const Runner *runner, const char *language_name);
bool runner_answers(const Runner *runner, const char *language_name, Ask ask);
bool runner_allows_flag(const Runner *runner, const char *language_name, const char *flag);
/* Whether a bank may name this compiler: a bare, known name such as `clang` or `gcc-12`. */
bool runner_allows_compiler(const Runner *runner, const char *language_name, const char *compiler);
/* The language of a compiler that the user named, by name or by path; or NULL. */
const char *runner_language_of_compiler(const Runner *runner, const char *compiler);

/* Finds a compiler by name or path, or the language's default for NULL. The runner owns it. */
const Toolchain *runner_toolchain(Runner *runner, const char *language_name, const char *compiler,
                                  GError **error);

const char *toolchain_name(const Toolchain *toolchain);    /* "gcc 12.2.0", "go1.19.8" */
const char *toolchain_version(const Toolchain *toolchain); /* "12.2.0", "1.19.8" */
/* A digest that changes when the toolchain, its cross-checkers or the runner itself does. */
const char *toolchain_identity(const Toolchain *toolchain);

/* ---- Running -------------------------------------------------------------------------------- */

/* A digest of everything that can change the job's observation. */
char *job_digest(const Job *job);

/* Called on the caller's thread as each job ends, in any order. It takes the observation. */
typedef void (*Observer)(size_t job, Observation *observation, void *data);

bool runner_run(Runner *runner, const Job *jobs, size_t count, Observer observer, void *data,
                GError **error);

/* How many C and C++ programs this process has cross-checked in shared builds, and why the others
 * needed their own: {"shared": 60, "alone": {"it has compiler flags": 2}}. */
json_t *sharing_to_json(void);

/* From any thread: ends what is running, and makes this and every later runner_run() fail. */
void runner_cancel(Runner *runner);

/* One guard of the confinement, tried for real on files and a listener made for the purpose. */
typedef struct {
    const char *name; /* "network" */
    bool held;
    char *detail; /* what was tried, or what went wrong */
} Guard;

GArray *runner_try_guards(Runner *runner, GError **error); /* Guard */
char *runner_describe_confinement(void);                   /* "Landlock ABI 6, seccomp" */
/* A small program in the language, and in `output` what it must print; or NULL. */
const char *runner_sample(const Runner *runner, const char *language_name, const char **output);
