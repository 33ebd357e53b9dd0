/* Works out what the last word of an unfinished command line is meant to be. */
#include "engine/cli/completion/complete.h"

#include "engine/cli/completion/offer.h"
#include "engine/cli/flags.h"

#include <string.h>

typedef struct {
    Offer offer;
    const Flag *waiting; /* a flag whose value is the next word */
    unsigned arguments;  /* words that are no flag or value, less the command's name */
    bool past_flags;     /* after `--` */
} PartialLine;

/* --bank may be given to any command, and before it. */
static const Flag *find_flag(const PartialLine *line, const char *word) {
    g_autoptr(GPtrArray) own = command_flags(line->offer.command);
    g_autoptr(GPtrArray) shared = command_flags(NULL);
    const Flag *flag = flags_find(own, word);
    return line->past_flags ? NULL : flag ? flag : flags_find(shared, word);
}

static void read_value(PartialLine *line, const Flag *flag, const char *value) {
    if (g_str_equal(flag->name, "bank"))
        g_ptr_array_add(line->offer.banks, g_strconcat("--bank=", value, NULL));
    line->waiting = NULL;
}

static void read_word(PartialLine *line, const char *word) {
    const Flag *flag = find_flag(line, word);
    const char *equals = strchr(word, '=');
    if (line->waiting)
        read_value(line, line->waiting, word);
    else if (flag && g_str_equal(word, "--mine"))
        g_ptr_array_add(line->offer.banks, g_strdup(word));
    else if (flag && equals)
        read_value(line, flag, equals + 1);
    else if (flag)
        line->waiting = flag_value_follows(flag, word) ? flag : NULL;
    else if (g_str_equal(word, "--"))
        line->past_flags = true;
    else if (line->offer.command)
        line->arguments++;
    else
        line->offer.command = command_find(word, NULL);
}

static void offer_flags(const Offer *offer) {
    g_autoptr(GPtrArray) flags = command_flags(offer->command);
    for (unsigned i = 0; i < flags->len; i++) {
        const Flag *flag = flags->pdata[i];
        g_autofree char *word = g_strconcat("--", flag->name, NULL);
        g_autofree char *help = flag_help(flag);
        offer_value(offer, word, help);
    }
    if (!offer->command)
        offer_value(offer, "--version", "Show the version");
}

static void offer_commands(const Offer *offer) {
    for (const Command *const *command = commands; *command; command++)
        offer_value(offer, (*command)->name, (*command)->summary);
    offer_value(offer, "help", "Show a command's flags and an example");
}

static bool finish_word(PartialLine *line) {
    Offer *offer = &line->offer;
    const Flag *flag = find_flag(line, offer->word);
    const char *equals = strchr(offer->word, '=');
    if (line->waiting)
        return offer_for_flag(offer, line->waiting);
    if (flag && flag->value && equals) {
        offer->kept = equals + 1 - offer->word;
        return offer_for_flag(offer, flag);
    }
    if (*offer->word == '-' && !line->past_flags)
        offer_flags(offer);
    else if (offer->command)
        return offer_for_argument(offer, line->arguments);
    else
        offer_commands(offer);
    return false;
}

bool complete(const char *const *words) {
    g_autoptr(GHashTable) printed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) banks = g_ptr_array_new_null_terminated(1, g_free, true);
    PartialLine line = {.offer = {.banks = banks, .printed = printed}};
    for (; words[0] && words[1]; words++)
        read_word(&line, *words);
    line.offer.word = *words ? *words : "";
    return finish_word(&line);
}
