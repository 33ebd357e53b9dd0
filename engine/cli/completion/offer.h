/* The values that a flag or an argument can have. */
#pragma once

#include "engine/cli/cli.h"

typedef struct {
    const Command *command; /* NULL until the line names one */
    GPtrArray *banks;       /* the words that choose them, as "--bank=week3", "--mine" */
    const char *word;       /* the one to finish */
    size_t kept;            /* how much of it comes before the value: "--topic=c," */
    GHashTable *printed;
} Offer;

/* Prints the value, once, if it finishes the word. `meaning` may be NULL. */
void offer_value(const Offer *offer, const char *value, const char *meaning);

/* These return whether the name of a file would do too. */
bool offer_for_flag(const Offer *offer, const Flag *flag);
bool offer_for_argument(const Offer *offer, unsigned place);
