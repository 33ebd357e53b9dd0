/* The SQLite index of some banks. Opening it refreshes it from the files that changed. */
#pragma once

#include "engine/model/catalog.h"

typedef struct Index Index;

/* The banks end with one that has no path. With no paths, the index covers them
 * all. A path is a folder or one file, which keeps its topics if it lies within one of the banks.
 */
Index *index_open(const char *cache_folder, const Bank *banks, const char *const *paths,
                  GError **error);
void index_free(Index *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Index, index_free)

/* What is wrong in the files, ids used twice included. A question with an error has no entry. */
const Diagnostics *index_diagnostics(const Index *index);

/* Entries are the index's own. Lists of them are the caller's. */
GPtrArray *index_entries(const Index *index, const Filter *filter); /* by file and line */
/* Fails with the nearest id, or with the question's mistakes if it has any. For a question with
 * parts, it gives the first. Any id may start with its bank's name, as mine:q1. */
const Entry *index_find(const Index *index, const char *id, GError **error);

Question *index_load(Index *index, const Entry *entry, GError **error);

GPtrArray *index_topics(const Index *index); /* Topic, by name; the caller's */
GStrv index_blueprints(const Index *index);  /* the paths of its *.paper.yaml files */
/* As `runkey exam` takes it: "gate", or "mine:gate" if an earlier bank has that name too. */
char *index_blueprint_name(const Index *index, const char *path);

const Bank *index_banks(const Index *index);
