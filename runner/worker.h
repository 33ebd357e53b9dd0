/* One thread of a batch builds and runs in a Worker: a sandbox, and three folders within its
 * scratch folder.
 *
 * If the machinery fails, the worker keeps the first error, and every later step does nothing
 * and reports a failed command. So a language's code reads straight through, and the batch throws
 * away whatever was observed. */
#pragma once

#include "runner/sandbox/sandbox.h"
#include "runner/toolchain.h"

typedef struct {
    Sandbox *sandbox;
    char *build_folder;  /* emptied before each job */
    char *run_folder;    /* emptied before each run, and left as it is afterwards */
    char *group_folder;  /* holds what is built for a whole group of jobs */
    const Job *job;      /* the one being observed, or NULL */
    unsigned test;       /* the number, from 1, of its test that is being observed; or 0 */
    bool overran;        /* a run of one of its tests ran out of time */
    void *group;         /* what the language's `share` returned for that group, or NULL */
    unsigned effects;    /* Effect: what the job's own run and its repeats have taken in */
    bool faked;          /* the job has been run on a fake machine */
    bool delayed;        /* its own run was kept waiting for long enough to show on a clock */
    Breach interruption; /* how the machine cut short any step of the job, if it did */
    GError *error;
    Runner *runner;
    GSList *tasks; /* what the job has offered to spare workers: see ahead.h */
} Worker;

Worker *worker_new(GError **error);
void worker_free(Worker *worker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Worker, worker_free)

/* Takes the error. NULL is no failure. */
void worker_fail(Worker *worker, GError *error);
void worker_empty(Worker *worker, const char *folder);

/* `name` is relative to the build folder. */
char *worker_path(const Worker *worker, const char *name);
void worker_write(Worker *worker, const char *name, const char *text);
char *worker_read(const Worker *worker, const char *name, size_t *size); /* or NULL */
/* Copies a file that was just built into a toolchain's folder. */
void worker_keep(Worker *worker, const char *name, const char *path);
/* Moves a file that was just built to the group folder, and returns its new path. */
char *worker_share_file(Worker *worker, const char *name);

/* These never return NULL. */
Ending *worker_launch(Worker *worker, const Launch *launch);

typedef struct {
    const Toolchain *toolchain;
    const char *const *command; /* starts with an absolute path */
    const char *const *environment;
    const char *input;
    const char *cache; /* a folder that it may write. Only for a step that sees no snippet */
} Step;

/* Runs a compiler or another tool in the build folder, confined, with a tool's limits. */
Ending *worker_build(Worker *worker, Step step);

/* For a step that sees no snippet, and so can fail only if the toolchain is broken. */
bool worker_expect_success(Worker *worker, const Toolchain *toolchain, const Ending *ending);
