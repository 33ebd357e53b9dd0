/* What the words of a compiler or a sanitizer mean. */
#pragma once

#include "runner/languages/c/build.h"

/* Records why a build failed: a compile error only if the code is to blame. */
void c_read_errors(const char *messages, Observation *seen);

typedef enum {
    PROOF,    /* the warning alone shows that the behaviour is undefined */
    SUSPICION /* it does once builds have been seen to disagree */
} Weight;

/* Records the first warning of that weight as `undefined`. Returns whether there was one. */
bool c_read_warnings(const Job *job, const char *messages, Weight weight, Observation *seen);

/* A ExecutionReader that records a sanitizer's report. */
void c_read_sanitizer(const Execution *run, Observation *seen);
#define STACK_OVERFLOW "stack overflow"
#define WRONG_DELETE                                                                               \
    "an object is deleted as another type, such as a base with no virtual destructor"
#define TYPE_PUN "an object is read through a pointer to another type"

/* refusal.c: records what it means that the job's own build failed with these messages. */
void c_judge_refusal(Worker *worker, const Job *job, Build build, const char *messages,
                     Observation *seen);
#define ONE_COMPILER_ACCEPTS "only one of two compilers accepts it"
