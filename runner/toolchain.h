/* A compiler that was found, what is known of it, and the files built once for it.
 *
 * Asking a compiler about itself takes longer than most commands, so the answers are kept in the
 * toolchain's folder, and are good for as long as the files that it depends on are unchanged. */
#pragma once

#include "runner/runner.h"

typedef struct Language Language;

struct Toolchain {
    const Language *language;
    char *command; /* an absolute path; NULL for a language that runkey carries */
    char *folder;
    const char *name, *version;
    char *identity;
    GStrv readable;           /* what its builds and its programs may read */
    const Toolchain *partner; /* another compiler, for cross-checks; or NULL */
    json_t *facts;
    GRecMutex *lock; /* held while something is being made in the folder */
};

Toolchain *toolchain_open(const Language *language, const char *compiler, const char *parent_folder,
                          GError **error);
void toolchain_pair(Toolchain *toolchain, const Toolchain *partner);
void toolchain_free(Toolchain *toolchain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Toolchain, toolchain_free)

/* ---- For a language's survey, which must learn "name" and "version" ------------------------- */

/* Runs a command, unconfined, and returns its output, trimmed. It is the user's own toolchain, and
 * sees nothing from a bank. */
char *toolchain_ask(const char *const *command, GError **error);

void toolchain_learn(Toolchain *toolchain, const char *fact, const char *value);
/* A change to this file, or its coming into being, makes it another toolchain. */
void toolchain_depend_on(Toolchain *toolchain, const char *path);
void toolchain_let_read(Toolchain *toolchain, const char *path);
/* Lets it read the programs, libraries and headers of PREFIX, given PREFIX/bin/program. */
void toolchain_let_read_prefix(Toolchain *toolchain, const char *program);

/* ---- Afterwards, from any thread ------------------------------------------------------------ */

const char *toolchain_fact(const Toolchain *toolchain,
                           const char *fact); /* "" if it is not known */

/* The path, in the toolchain's folder, for a file made from `source`. */
char *toolchain_path(const Toolchain *toolchain, const char *name, const char *source);
/* Puts an executable file there whole, or not at all. */
bool toolchain_keep(const char *path, const void *data, size_t size, GError **error);
