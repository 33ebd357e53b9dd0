/* The cross-checks of one C or C++ job.
 *
 * The key comes from the job's *own* build. A check makes another build, runs it, and compares the
 * two runs. checker_try() has three ways to get that other build, and tries them in this order:
 *
 *   shared   one program that holds the snippets of many jobs (share.c)
 *   hosted   the snippet as a shared object, loaded by a program that already has clang's sanitizer
 *   alone    an ordinary program, built from this snippet only
 *
 * The first two are quicker, but are not quite the program that the author wrote. So they can only
 * *clear* a snippet: the check passes if the run finds no fault and gives the same result. In any
 * other case that run is ignored, and the snippet is built alone, which decides the check.
 *
 * While the own build is being made, idle workers may work *ahead* (runner/ahead.h). Each does a
 * *rehearsal* of one check: it makes that check's builds, and runs nothing. The real check takes a
 * rehearsed build only if it would have made exactly the same one. */
#pragma once

#include "runner/ahead.h"
#include "runner/languages/c/messages.h"
#include "runner/languages/c/probe.h"
#include "runner/languages/c/sanitizers.h"

#define MEMORY "-fsanitize=memory,undefined"
#define ADDRESS "-fsanitize=address,undefined,float-cast-overflow"
#define PATTERN_FILL "-ftrivial-auto-var-init=pattern"

typedef struct {
    Worker *worker;
    const Job *job; /* as it is for the run being checked */
    const Executable *own;
    Observation *whole;    /* takes what a compiler finds */
    Observation *seen;     /* of the run being checked: a test's, or else the same */
    GHashTable *builds;    /* what checker_build() has made */
    GHashTable *ready;     /* what rehearsals have made, and no check has asked for yet */
    GPtrArray *trees;      /* the syntax tree of each source, once it is needed */
    char *symbols;         /* from c_read_symbols() */
    GString *messages;     /* of every build so far */
    const char *why_alone; /* why it first needed a build of its own, or NULL */
    bool may_share;
    bool rehearsing;  /* it makes the builds that a check asks for, and runs none of them */
    bool overflowed;  /* the job's own build ran out of stack, so others say nothing about it */
    bool explained;   /* an experiment has shown why results differ */
    const char *unit; /* the further source that is being rewritten; NULL for the code */
} Checker;

/* One of the cross-checks' builds, once it is made. */
typedef struct {
    Build build;
    bool sanitized;
    char *path, *selector; /* the selector is NULL unless the build is shared */
} OtherBuild;

/* ---- checker.c ------------------------------------------------------------------------------ */

/* The job's own build has just been made. */
Checker *checker_new(Worker *worker, const Job *job, const Executable *own, const char *messages,
                     Observation *whole);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

/* A build with the shims that the job needs, for the caller to adjust. */
OtherBuild checker_plan(const Checker *checker, const Toolchain *toolchain,
                        const char *const *flags, bool sanitized);
void other_build_clear(OtherBuild *other);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OtherBuild, other_build_clear)

/* The run of a build shared with other snippets, if it clears this one; or NULL. */
Observation *checker_try_shared(Checker *checker, OtherBuild *other);
/* Builds it for this job alone, and runs it. A build that fails is an observation too. */
Observation *checker_try_alone(Checker *checker, OtherBuild *other);
/* Tries a shared build, then a hosted one, and then builds it alone. */
Observation *checker_try(Checker *checker, OtherBuild *other);
Observation *checker_try_flags(Checker *checker, const Toolchain *toolchain,
                               const char *const *flags);
/* Runs it again, given one more NAME=VALUE. */
Observation *checker_rerun(Checker *checker, const OtherBuild *other, const char *variable);

/* Whether the run contradicts the job's own. */
bool checker_differs(const Checker *checker, const Observation *run);
/* Records the check, with any fault that it found, and any difference as due to that cause. */
void checker_weigh(Checker *checker, const Observation *other, const char *check,
                   const char *cause);
/* The same, where the run differs from the job's own in nothing but that cause. */
void checker_weigh_experiment(Checker *checker, const Observation *run, const char *check,
                              const char *cause);
/* A compiler that can build with that -fsanitize= flag, or NULL. */
const Toolchain *checker_sanitizing(const Checker *checker, const char *flag);

/* ---- checker_builds.c ----------------------------------------------------------------------- */

GHashTable *checker_builds_new(void);
/* Makes that build unless it has been made already, and gives the program's name. If the build
 * fails, it gives NULL, and records why in `failure` unless that is NULL. */
const char *checker_build(Checker *checker, Build build, Observation *failure);
bool checker_has_built(const Checker *checker, Build build);

typedef struct Rehearsal Rehearsal;
Rehearsal *rehearsal_new(Worker *spare, const Job *job, char *symbols, void (*check)(Checker *));
void rehearsal_free(void *data);
/* Makes the rehearsal's builds available to checker_build(). The rehearsal may be NULL. */
void checker_adopt(Checker *checker, Rehearsal *rehearsal);

/* ---- checks.c, experiments.c, causes.c ------------------------------------------------------ */

/* Offers the usual checks for rehearsal, once the source is written. See ahead_withdraw(). */
void c_rehearse_checks(Worker *worker, const Job *job);
/* The checks that need no run, and those of a run of the job's own build that has just ended. */
void checker_check_build(Checker *checker);
void checker_check(Checker *checker, const Job *job, Observation *seen);
/* Rewrites the source of a clang build to trap its faults and to reverse each open order. Returns
 * the new file's name, or NULL if clang could not parse it. */
const char *c_rewrite(Worker *worker, const Job *job, Build build);
void check_rewritten(Checker *checker);
void explain_difference(Checker *checker);
void explain_endlessness(Checker *checker);

/* symbols.c: a line for each symbol of its objects: "imports NAME" or "defines NAME". */
char *c_read_symbols(Worker *worker, const Job *job);

/* tests.c: the job's own build has just been made. */
void c_observe_tests(Worker *worker, const Job *job, Build build, const char *messages,
                     Observation *seen);

/* linkage.c */
void check_types_across_files(Checker *checker);
void check_link_order(Checker *checker);

/* ---- share.c --------------------------------------------------------------------------------- */

bool c_can_share(const Job *job);
void *c_share(Worker *worker, const Job *const *jobs, size_t count);
void c_unshare(void *data);

/* Why the worker's job, whose objects have these symbols, can use no shared build; or NULL. */
const char *c_why_alone(const Worker *worker, const char *symbols);
/* Gives `other` the path and selector of a shared build that holds the job's code, and drew no
 * serious warning about it. Returns why there is none, or else NULL. */
const char *c_find_shared(Worker *worker, OtherBuild *other);
/* As the source of a shared build: the group's code, with every edit of c_rewrite(). */
#define REWRITTEN_SOURCE "rewritten"
