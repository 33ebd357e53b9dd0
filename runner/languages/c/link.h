/* Linking a C or C++ program quickly, with the compiler's own linker. */
#pragma once

#include "runner/languages/c/build.h"

/* link.c: `inputs` are objects and the linker's own options. Returns whether there is a program. */
bool c_link_directly(Worker *worker, const Job *job, Build build, const char *const *inputs);

/* shims.c: adds the objects of the build's shims, and the linker options that they need. */
void c_add_shims(Worker *worker, GPtrArray *command, Build build);

/* stub.c: the shared library with only the symbols in the set `names`, or NULL if it cannot be
 * read. Sets `defines_any` if it defines one of them. */
GString *c_stub_library(const char *path, GHashTable *names, bool *defines_any);
/* A library's own name, given DT_SONAME; or the names of those that it loads, given DT_NEEDED. Any
 * file that is not dynamically linked has none. */
GPtrArray *c_dynamic_names(const char *path, int tag);

/* symbols.c: adds to the set every global name that an object or an archive defines or imports. */
void c_collect_names(const char *path, GHashTable *names);
bool c_archive_defines_any(const char *path, GHashTable *names);
