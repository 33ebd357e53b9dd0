/* The code that an old question shows, and what the question asks of it. */
#pragma once

#include "engine/exchange/in/passage.h"
#include "engine/model/question.h"

typedef enum {
    ASKS_OUTPUT,       /* what it prints as it stands: only here can a run overrule the key */
    ASKS_OUTPUT_GIVEN, /* the same, on terms that the run may not meet */
    ASKS_UNKNOWN,      /* its words do not tell */
} Asking;

typedef struct {
    const char *obstacle; /* why no run can answer the question; or NULL */
    Program *program;     /* NULL only if there is an obstacle */
    char *prompt;         /* Markdown: the rest of the passage; or NULL */
    Asking asking;
    bool language_is_guessed;
    bool given_main; /* which makes the call that the question names */
} Listing;

/* Names the language of each block that can be run. */
void listing_name_languages(Passage *passage);
/* Takes the code out of the passage. NULL if it shows none. */
Listing *listing_take(Passage *passage);
void listing_free(Listing *listing);
