/* Finds questions by their words and code. */
#pragma once

#include "engine/store/index.h"

typedef struct {
    GPtrArray *entries; /* Entry, the best first */
    char *instead;      /* what was searched for, if what was typed found nothing; or NULL */
    char *pattern;      /* finds the words in an excerpt */
} Hits;

/* `query` is as the user typed it, with any phrases in double quotes. `filter` may be NULL. */
Hits *search_index(Index *index, const char *query, const Filter *filter, GError **error);
void hits_free(Hits *hits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hits, hits_free)

/* One line of plain text, of about `width` characters, from around the words that were found. It
 * holds only what is shown before the question is answered. */
char *hits_excerpt(const Hits *hits, Index *index, const Entry *entry, unsigned width);
