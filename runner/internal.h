/* The Runner itself, shared by the files that implement runner.h. */
#pragma once

#include "runner/worker.h"

struct Runner {
    char *folder;
    Sandbox *keeper; /* runs nothing: its warden removes a temporary `folder`, come what may */
    unsigned threads;
    GPtrArray *languages;   /* Language */
    GHashTable *toolchains; /* from "language compiler" to Toolchain */

    GMutex lock;        /* guards what follows */
    GPtrArray *workers; /* all that were started; they last from batch to batch */
    GQueue idle;
    GQueue offers;   /* the tasks of ahead.c that have not started */
    unsigned demand; /* how many workers the unfinished jobs and the running tasks could use */
    bool cancelled;
};

/* Also starts tasks, if that leaves workers to spare. The caller holds the lock. */
void runner_add_demand(Runner *runner, int change);

/* An idle worker, or a new one. Give it back when done. */
Worker *runner_borrow_worker(Runner *runner, GError **error);
/* Passes on the worker's error, if it has one. */
bool runner_return_worker(Runner *runner, Worker *worker, GError **error);
