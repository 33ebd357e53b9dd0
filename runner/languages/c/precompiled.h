/* Precompiled headers. They only save time: a build in which one may have had any other effect is
 * made again without it. */
#pragma once

#include "runner/languages/c/build.h"

/* The flags that give the build's source a precompiled header, or NULL if none is ready. */
GPtrArray *precompiled_flags(Worker *worker, const Job *job, Build build);

/* run_compiler(), for a command that compiles the build's source. */
bool precompiled_run(Worker *worker, const Job *job, Build build, const GPtrArray *command,
                     char **messages, Observation *seen);

/* The build's source as clang preprocesses it, or NULL. A copy of it that is named *.ii may get a
 * precompiled header too, if `unit` names the source. It then has no large header left to parse. */
char *precompiled_expand(Worker *worker, const Job *job, Build build);
