/* Reading a command line. GOption would take an answer such as -5 for a flag, and cannot name a
 * near miss. */
#include "engine/base/text.h"
#include "engine/cli/call.h"
#include "engine/cli/flags.h"

#include <string.h>

static bool is_dashed(const char *word) {
    return word[0] == '-' && word[1];
}

size_t skip_shared_flags(const char *const *words) {
    g_autoptr(GPtrArray) flags = command_flags(NULL);
    size_t i = 0;
    for (const Flag *flag; words[i] && (flag = flags_find(flags, words[i]));)
        i += flag_value_follows(flag, words[i]) && words[i + 1] ? 2 : 1;
    return i;
}

bool fail_unknown_flag(GError **error, const Command *command, const char *word) {
    g_autoptr(GPtrArray) flags = command_flags(command);
    g_autofree const char **known = g_new0(const char *, flags->len + 2);
    for (unsigned i = 0; i < flags->len; i++)
        known[i] = ((const Flag *)flags->pdata[i])->name;
    known[flags->len] = command ? NULL : "version";
    g_autofree char *flag = g_strndup(word, strcspn(word, "="));
    const char *nearest = text_nearest(known, flag + strspn(flag, "-"));
    if (nearest)
        return fail_usage(error, "there is no flag '%s'; did you mean '--%s'?", flag, nearest);
    if (command)
        return fail_usage(error, "%s has no flag '%s'", command->name, flag);
    return fail_usage(error, "'%s' cannot come before the command's name", flag);
}

/* ---- Sorting the words ---------------------------------------------------------------------- */

typedef struct {
    const Command *command;
    GPtrArray *flags;     /* const Flag */
    GHashTable *given;    /* the call's */
    GPtrArray *arguments; /* borrowed words */
    const char *dashed;   /* the word that was taken as the dashed argument, or NULL */
    const char *unknown;  /* the first word that was meant as a flag but is none, or NULL */
    const Flag *misused;  /* a flag without its value, or a switch with one; or NULL */
} CommandLine;

static void line_clear(CommandLine *line) {
    g_ptr_array_unref(line->flags);
    g_ptr_array_unref(line->arguments);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CommandLine, line_clear)

/* Like RUNKEY_BANK, --bank may be given to any command, so that an alias can carry it. */
static CommandLine line_new(const Command *command, GHashTable *given) {
    Command with_bank = *command;
    with_bank.takes |= TAKES_ANYWHERE;
    return (CommandLine){.command = command,
                         .flags = command_flags(&with_bank),
                         .given = given,
                         .arguments = g_ptr_array_new_null_terminated(1, NULL, true)};
}

/* `value` is NULL for a switch. */
static void give(GHashTable *given, const Flag *flag, const char *value) {
    GPtrArray *values = g_hash_table_lookup(given, flag->name);
    if (!values) {
        values = g_ptr_array_new_null_terminated(1, g_free, true);
        g_hash_table_insert(given, (void *)flag->name, values);
    }
    if (value)
        g_ptr_array_add(values, g_strdup(value));
}

/* Returns how many words the flag and its value take up. */
static int add_flag(CommandLine *line, const Flag *flag, const char *const *words) {
    const char *word = words[0], *equals = strchr(word, '=');
    bool follows = flag_value_follows(flag, word);
    const char *value = follows ? words[1] : word[1] != '-' ? word + 2 : equals ? equals + 1 : "";
    bool missing = follows && (!value || flags_find(line->flags, value));
    if (missing || (equals && !flag->value)) {
        line->misused = flag;
        return 1;
    }
    give(line->given, flag, flag->value ? value : NULL);
    return follows ? 2 : 1;
}

static void add_argument(CommandLine *line, const char *word) {
    bool is_last = (int)line->arguments->len == line->command->most - 1;
    /* With more words after it, what was taken as the last argument was a misspelt flag. */
    if (!line->unknown && line->dashed && g_str_has_prefix(line->dashed, "--"))
        line->unknown = line->dashed;
    if (is_dashed(word) && line->command->dashed_argument && is_last)
        line->dashed = word;
    else if (is_dashed(word) && !line->unknown)
        line->unknown = word;
    g_ptr_array_add(line->arguments, (void *)word);
}

static void sort_words(CommandLine *line, const char *const *words) {
    while (*words && !g_str_equal(*words, "--")) {
        const Flag *flag = flags_find(line->flags, *words);
        if (flag)
            words += add_flag(line, flag, words);
        else
            add_argument(line, *words++);
    }
    while (*words && *++words)
        g_ptr_array_add(line->arguments, (void *)*words);
}

static bool may_repeat(const Flag *flag) {
    const SharedFlag *shared = flag_shared(flag);
    return !flag->value || g_str_has_suffix(flag->value, "…") ||
           (shared && shared->group == TAKES_FILTERS);
}

static bool check_repeats(const CommandLine *line, GError **error) {
    for (unsigned i = 0; i < line->flags->len; i++) {
        const Flag *flag = line->flags->pdata[i];
        const GPtrArray *values = g_hash_table_lookup(line->given, flag->name);
        for (unsigned j = 1; values && j < values->len && !may_repeat(flag); j++)
            if (!g_str_equal(values->pdata[0], values->pdata[j]))
                return fail_usage(error, "%s takes one --%s, but was given '%s' and '%s'",
                                  line->command->name, flag->name, (const char *)values->pdata[0],
                                  (const char *)values->pdata[j]);
    }
    return true;
}

static bool check_words(const CommandLine *line, GError **error) {
    const Command *command = line->command;
    int count = line->arguments->len;
    bool too_many = command->most != ANY_NUMBER && count > command->most;
    if (line->unknown)
        return fail_unknown_flag(error, command, line->unknown);
    if (line->misused)
        return fail_usage(error, "--%s %s", line->misused->name,
                          line->misused->value ? "needs a value" : "takes no value");
    if (too_many && command->most == 0)
        return fail_usage(error, "%s takes no arguments, but was given '%s'", command->name,
                          (const char *)line->arguments->pdata[0]);
    if (too_many)
        return fail_usage(
            error,
            "%s takes %s, so '%s' is one too many; put quotes around an argument with spaces",
            command->name, command->arguments, (const char *)line->arguments->pdata[command->most]);
    if (count < command->fewest)
        return fail_usage(error, "%s needs %s", command->name, command->arguments);
    return check_repeats(line, error);
}

bool call_parse(Call *call, const Command *command, const char *const *words, GError **error) {
    g_auto(CommandLine) line = line_new(command, call->given);
    sort_words(&line, words);
    call->arguments = g_strdupv((GStrv)line.arguments->pdata);
    return call_has(call, "help") || check_words(&line, error);
}
