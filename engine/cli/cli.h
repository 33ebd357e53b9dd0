/* What a command is, and what it is given. Each file in commands/ defines one Command, named
 * command_FILE, and the build makes the table from those files. */
#pragma once

#include "engine/base/error.h"
#include "engine/judge/judge.h"
#include "engine/store/index.h"

typedef enum {
    EXIT_WELL = 0,
    EXIT_FAULTY = 1, /* a question or file is faulty, or a checked answer is wrong */
    EXIT_TROUBLE = 2,
} ExitStatus;

typedef struct {
    const char *name;  /* without the dashes */
    char letter;       /* or 0 */
    const char *value; /* its name in the help, as "N", or "FLAG…" if it may repeat; or NULL */
    const char *help;
} Flag;

/* Rows for each command that calls call_program(). */
// clang-format off
#define SOURCE_FLAGS \
    {"stdin", 0, "FILE", "The program's standard input"}, \
    {"language", 0, "NAME", "The language: c, cpp, go, python, java, rust, sql or frames"}
#define DIALECT_FLAG \
    {"dialect", 0, "NAME", "C: exam, for code as textbooks and exam papers print it"}
#define POLICY_FLAGS \
    {"storage", 0, "POLICY", "frames: static, stack or heap"}, \
    {"scope", 0, "POLICY", "frames: static or dynamic"}, \
    {"pass", 0, "POLICY", "frames: value, reference, value-result, name, need or macro"}
// clang-format on

/* Flags that many commands share. */
enum {
    TAKES_BANK = 1 << 0,    /* --bank, --mine */
    TAKES_FILTERS = 1 << 1, /* --topic, --tag, --language, --exam, --year, --difficulty, --id … */
    TAKES_JSON = 1 << 2,    /* --json */
    TAKES_RUNS = 1 << 3,    /* --jobs (-j), --no-cache */
    /* Unless banks are named, the personal one is loaded too, as by every command for learners. */
    TAKES_PERSONAL = 1 << 4,
    TAKES_ANYWHERE = 1 << 5, /* what any command accepts, though its help may not list it */
};

typedef enum { FOR_LEARNERS, FOR_INSTRUCTORS, FOR_CI } Audience;

typedef struct Call Call; /* one parsed command line */

enum { ANY_NUMBER = -1 };

typedef struct {
    const char *name;
    Audience audience;
    const char *summary;   /* one line */
    const char *details;   /* a short paragraph for --help, or NULL */
    const char *example;   /* one or more command lines */
    const char *arguments; /* as the help shows them: "ID ANSWER", "[PATH…]" */
    int fewest, most;      /* arguments */
    bool dashed_argument;  /* the last argument may start with a minus sign */
    unsigned takes;
    const Flag *flags; /* ends with a NULL name; or NULL */
    /* If it sets the error, main prints that and takes the exit status from it. */
    ExitStatus (*run)(const Call *call, GError **error);
} Command;

extern const Command *const commands[]; /* ends in NULL */

const char *const *call_arguments(const Call *call); /* ends in NULL */
bool call_has(const Call *call, const char *flag);
const char *call_value(const Call *call, const char *flag);         /* or NULL */
const char *const *call_values(const Call *call, const char *flag); /* all given, or NULL */
/* Leaves `number` alone if the flag was not given. */
bool call_number(const Call *call, const char *flag, guint64 least, guint64 most, guint64 *number,
                 GError **error);
const Filter *call_filter(const Call *call);

/* runkey's own folders under the XDG ones. They may not exist yet. */
const char *call_cache_folder(const Call *call);
const char *call_data_folder(const Call *call);
const char *call_config_folder(const Call *call);
/* From each --bank and --mine, or else RUNKEY_BANK, or else the shipped bank, with the personal one
 * if the command takes it. They end with one that has no path. */
const Bank *call_banks(const Call *call);
const char *call_bank(const Call *call);    /* the path of the first */
char *call_personal_bank(const Call *call); /* its folder, which may not exist yet */
char *call_shipped_bank(GError **error);

/* Opens all the banks as one, or only `paths` if there are any. */
Index *call_index(const Call *call, const char *const *paths, GError **error);
/* Says on standard error that questions may be missing, if the bank has errors. */
void call_mention_faults(const Index *index);
/* The topic that `name` is most likely a misspelling or the last part of, or NULL. */
char *call_nearest_topic(const Index *index, const char *name);
/* If the filters match no question, says on standard error which values would. */
void call_explain_filters(const Call *call, const Index *index);
/* A judge that follows -j, --no-cache, --quick and --time, where the command has them. With
 * `progress`, it shows a bar while standard error is a terminal. */
Judge *call_judge(const Call *call, bool progress, GError **error);
/* The question whose id is the first argument, in its --variant. A faulty one is an error that says
 * why. */
Item *call_item(const Call *call, GError **error);
GPtrArray *call_items(const Call *call, GError **error); /* the same, or each of its parts */

/* The source file that is the first argument, as --language, --ask, --of, --stdin, --flag and the
 * like describe it, where the command has them. */
Program *call_program(const Call *call, Judge *judge, GError **error);
/* The same, but it may also be a Go package's folder or a Go file that is no program. `place` is
 * set to the file, or to the folder from which the snippet's `files` are named. */
Program *call_own_code(const Call *call, Judge *judge, char **place, GError **error);
/* Fills the snippet's `files` and `package`, and returns that folder. */
char *call_read_module(const char *path, Snippet *snippet, GError **error);

/* Writes the value to standard output, and releases it. */
void print_json(json_t *json);
