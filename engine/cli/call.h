/* Making a Call. Commands need only cli.h. */
#pragma once

#include "engine/cli/cli.h"

struct Call {
    GStrv arguments;
    GHashTable *given; /* each flag's name to a GPtrArray of its values; empty for a switch */
    Filter filter;
    char *cache_folder, *data_folder, *config_folder;
    GArray *banks; /* Bank */
};

/* `words` is the command line without the program's and the command's names. With --help among
 * them, the rest is not read. */
Call *call_new(const Command *command, const char *const *words, GError **error);
void call_free(Call *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Call, call_free)

/* Fills the call's banks, once it has its flags and folders. */
bool call_choose_banks(Call *call, const Command *command, GError **error);

/* Fills the call's arguments and flags. */
bool call_parse(Call *call, const Command *command, const char *const *words, GError **error);

/* The place of the first word that is neither a shared flag nor the value of one. */
size_t skip_shared_flags(const char *const *words);
/* The error for a word that looks like a flag of the command, or of none for NULL, but is not. */
bool fail_unknown_flag(GError **error, const Command *command, const char *word);
