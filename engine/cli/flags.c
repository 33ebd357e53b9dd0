/* The flags that commands share, and finding a command or a flag by name. */
#include "engine/cli/flags.h"

#include "engine/base/text.h"
#include "runner/regex.h"

#include <string.h>

#define FILTER(list) .group = TAKES_FILTERS, .filter_field = offsetof(Filter, list)

const SharedFlag shared_flags[] = {
    {{"topic", 0, "TOPIC", "Only this topic, and those below it"}, FILTER(topics)},
    {{"tag", 0, "TAG", "Only questions with this tag"}, FILTER(tags)},
    {{"language", 0, "NAME", "Only questions in this language"}, FILTER(languages)},
    {{"exam", 0, "NAME", "Only questions from this exam, as gate or 'GATE CS'"}, FILTER(exams)},
    {{"year", 0, "YEAR", "Only questions from these years, as 2019 or 2015-2020"}, FILTER(years)},
    {{"difficulty", 0, "LEVEL", "Only WORDS questions"},
     FILTER(difficulties),
     .words = difficulty_names},
    {{"kind", 0, "KIND", "Only WORDS questions"}, FILTER(kinds), .words = kind_names},
    {{"id", 0, "ID", "Only the question with this id"}, FILTER(ids)},
    {{"bank", 0, "PATH…", "Use this bank in place of the usual ones; `shipped` is runkey's own"},
     .group = TAKES_BANK | TAKES_ANYWHERE},
    {{"mine", 0, NULL, "Use your own questions, alone or with each --bank"}, .group = TAKES_BANK},
    {{"json", 0, NULL, "Print JSON"}, .group = TAKES_JSON},
    {{"jobs", 'j', "N", "Run N programs at once (default: one for each core)"},
     .group = TAKES_RUNS},
    {{"no-cache", 0, NULL, "Run every program again, ignoring the cache"}, .group = TAKES_RUNS},
    {{"help", 'h', NULL, "Show this help"}, .group = 0},
    {{NULL, 0, NULL, NULL}, .group = 0},
};

static bool names(const char *word, const Flag *flag) {
    if (word[1] != '-')
        return flag->letter && word[1] == flag->letter && (flag->value || !word[2]);
    size_t length = strcspn(word + 2, "=");
    return strlen(flag->name) == length && strncmp(word + 2, flag->name, length) == 0;
}

const Flag *flags_find(const GPtrArray *flags, const char *word) {
    for (unsigned i = 0; word[0] == '-' && i < flags->len; i++)
        if (names(word, flags->pdata[i]))
            return flags->pdata[i];
    return NULL;
}

bool flag_value_follows(const Flag *flag, const char *word) {
    return flag->value && (word[1] == '-' ? !strchr(word, '=') : !word[2]);
}

GPtrArray *command_flags(const Command *command) {
    GPtrArray *flags = g_ptr_array_new();
    for (const Flag *own = command ? command->flags : NULL; own && own->name; own++)
        g_ptr_array_add(flags, (void *)own);
    for (const SharedFlag *shared = shared_flags; shared->flag.name; shared++) {
        g_autofree char *word = g_strconcat("--", shared->flag.name, NULL);
        bool taken = !command || !shared->group || command->takes & shared->group;
        if (taken && !flags_find(flags, word))
            g_ptr_array_add(flags, (void *)&shared->flag);
    }
    return flags;
}

const SharedFlag *flag_shared(const Flag *flag) {
    for (const SharedFlag *shared = shared_flags; shared->flag.name; shared++)
        if (flag == &shared->flag)
            return shared;
    return NULL;
}

char *flag_help(const Flag *flag) {
    const SharedFlag *shared = flag_shared(flag);
    GString *help = g_string_new(flag->help);
    if (shared && shared->words) {
        g_autofree char *commas = g_strjoinv(", ", (GStrv)shared->words);
        g_autofree char *words = regex_substitute(", (?=[^,]*$)", commas, " or ");
        g_string_replace(help, "WORDS", words, 1);
    }
    return g_string_free(help, false);
}

const Command *command_find(const char *name, GError **error) {
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(1, NULL, true);
    g_ptr_array_add(known, "help");
    for (const Command *const *command = commands; *command; command++) {
        if (g_str_equal((*command)->name, name))
            return *command;
        g_ptr_array_add(known, (void *)(*command)->name);
    }
    const char *nearest = text_nearest((const char *const *)known->pdata, name);
    if (nearest)
        fail_usage(error, "there is no command '%s'; did you mean '%s'?", name, nearest);
    else
        fail_usage(error, "there is no command '%s'", name);
    return NULL;
}
