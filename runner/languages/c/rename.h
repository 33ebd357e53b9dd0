/* Making a C snippet fit to be in one translation unit with others. */
#pragma once

#include "runner/languages/c/probe.h"

/* A snippet's own names end in this, and then in its number. */
#define NAME_SUFFIX "_runkey"

/* Why the job's code cannot be renamed, in words for a report; or NULL if it can. */
const char *c_renaming_obstacle(const Job *job);
/* Whether one of these symbols defines a name that the C library has too. Renaming changes such a
 * program: the compiler may know what its round() does, and the library may call its malloc(). */
bool c_defines_library_name(const char *symbols);

/* The names that each of the library's headers declares, which are read when first needed. */
GHashTable *c_header_names_new(void);
/* The job's code, renamed. It gains a function `statements` if it has any, and a list `functions`
 * of those whose calls are counted. These two names are renamed too. NULL if renaming could change
 * its meaning. */
char *c_renamed_source(Worker *worker, const Job *job, unsigned number, GHashTable *header_names);
