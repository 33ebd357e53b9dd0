/* Which flags each command has. The parser, the help, the manual and completions all ask here. */
#pragma once

#include "engine/cli/cli.h"

typedef struct {
    Flag flag;
    unsigned group;           /* a TAKES_ bit, or 0 for a flag of every command */
    const char *const *words; /* the only values that it takes, or NULL */
    size_t filter_field;      /* for TAKES_FILTERS, the offset of its list in a Filter */
} SharedFlag;

extern const SharedFlag shared_flags[]; /* ends with a NULL name */

/* The command's own flags and then its shared ones, as const Flag. For NULL, every shared flag. */
GPtrArray *command_flags(const Command *command);

/* The entry of shared_flags that holds this very flag, or NULL if it is a command's own. */
const SharedFlag *flag_shared(const Flag *flag);
char *flag_help(const Flag *flag); /* with a filter's words in place of WORDS */

/* The flag that a word names, as "--jobs", "--jobs=4", "-j" or "-j4"; or NULL. */
const Flag *flags_find(const GPtrArray *flags, const char *word);
/* Whether the flag that this word names takes the next word as its value. */
bool flag_value_follows(const Flag *flag, const char *word);

/* Fails with the nearest command, if there is none of that name. */
const Command *command_find(const char *name, GError **error);
