/* Where one worker builds and runs: a sandbox, and three folders within its scratch folder.
 *
 * If the machinery fails, the workshop keeps the first error, and every later step does nothing
 * and reports a failed command. So a language's code reads straight through, and the batch throws
 * away whatever was observed. */
#pragma once

#include "runner/sandbox/sandbox.h"
#include "runner/toolchain.h"

typedef struct {
    Sandbox *sandbox;
    char *build_folder; /* emptied before each job */
    char *run_folder;   /* emptied before each run, and left as it is afterwards */
    char *shelf_folder; /* holds what is built for a whole group of jobs */
    void *shelf;        /* what the language's `share` returned for that group, or NULL */
    unsigned senses;    /* Sense: what the job's own run and its repeats have taken in */
    bool disguised;     /* the job has been run in disguise */
    bool delayed;       /* its own run was kept waiting for long enough to show on a clock */
    Breach mishap;      /* how the machine cut short any step of the job, if it did */
    GError *error;
} Workshop;

Workshop *workshop_new(GError **error);
void workshop_free(Workshop *workshop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workshop, workshop_free)

/* Takes the error. NULL is no failure. */
void workshop_fail(Workshop *workshop, GError *error);
void workshop_empty(Workshop *workshop, const char *folder);

/* `name` is relative to the build folder. */
char *workshop_path(const Workshop *workshop, const char *name);
void workshop_write(Workshop *workshop, const char *name, const char *text);
/* Copies a file that was just built into a toolchain's folder. */
void workshop_keep(Workshop *workshop, const char *name, const char *path);
/* Moves a file that was just built to the shelf, and returns its new path. */
char *workshop_shelve(Workshop *workshop, const char *name);

/* These never return NULL. */
Ending *workshop_launch(Workshop *workshop, const Launch *launch);

typedef struct {
    const Toolchain *toolchain;
    const char *const *command; /* starts with an absolute path */
    const char *const *environment;
    const char *input;
    const char *cache; /* a folder that it may write. Only for a step that sees no snippet */
} Step;

/* Runs a compiler or another tool in the build folder, confined, with a tool's limits. */
Ending *workshop_build(Workshop *workshop, Step step);

/* For a step that sees no snippet, and so can fail only if the toolchain is broken. */
bool workshop_expect_success(Workshop *workshop, const Toolchain *toolchain, const Ending *ending);
