/* What `list` and `search` print. */
#pragma once

#include "engine/cli/call_selection.h"
#include "engine/store/search.h"

typedef struct {
    Index *index;
    const Filter *selection;
    const GPtrArray *entries;
    const Hits *hits; /* the search that found them, or NULL */
} Listing;

/* The entries as a table or as JSON. Faulty questions that had to be left out are mentioned. */
void listing_print(const Call *call, const Listing *listing);

/* For a terminal: a screenful of hits at a time, of which the user picks some to read or answer. */
bool listing_offer(const Call *call, Index *index, const Hits *hits, GError **error);
