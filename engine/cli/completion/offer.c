/* Finds values: in the bank, in the model's lists of names, and in the help. */
#include "engine/cli/completion/offer.h"

#include "engine/author/scaffold.h"
#include "engine/base/text.h"
#include "engine/cli/blueprints.h"
#include "engine/cli/call.h"
#include "engine/cli/flags.h"
#include "runner/regex.h"

#include <stdio.h>
#include <string.h>

/* What the help calls a value that may be a path. */
#define PATH_NAMES "FILE|PATH|DIR|FOLDER|SHEET|SOURCE|BLUEPRINT|COMPILER"
/* Help that lists a flag's values, as "frames: static, stack or heap". */
#define LISTED_VALUES "(?:^|: )((?:[a-z-]+, )*[a-z-]+ or [a-z-]+)(?:;| \\(|$)"

static char *one_line(const char *text) {
    return g_strdelimit(text_printable(text ? text : "", -1), "\t\n", ' ');
}

void offer_value(const Offer *offer, const char *value, const char *meaning) {
    if (!*value || !g_str_has_prefix(value, offer->word + offer->kept) ||
        !g_hash_table_add(offer->printed, g_strdup(value)))
        return;
    g_autofree char *shown = one_line(value);
    g_autofree char *explained = one_line(meaning);
    printf("%.*s%s%s%s\n", (int)offer->kept, offer->word, shown, *explained ? "\t" : "", explained);
}

static void offer_all(const Offer *offer, const char *const *values) {
    for (; *values; values++)
        offer_value(offer, *values, NULL);
}

/* ---- From the bank -------------------------------------------------------------------------- */

static Index *open_bank(const Offer *offer) {
    Command any = {.audience = offer->command ? offer->command->audience : FOR_LEARNERS,
                   .takes = TAKES_BANK};
    g_autoptr(Call) call = call_new(&any, (const char *const *)offer->banks->pdata, NULL);
    return call ? call_index(call, NULL, NULL) : NULL;
}

static void offer_id(const Offer *offer, const Entry *entry) {
    g_autofree char *named = g_strconcat(entry->bank->name, ":", entry->own_id, NULL);
    offer_value(offer, strchr(offer->word + offer->kept, ':') ? named : entry->id, entry->title);
}

static void offer_topics(const Offer *offer, const Entry *entry) {
    g_autofree char *topic = g_strdup(entry->topic);
    for (char *end = strchr(topic, '\0'); end; end = strrchr(topic, '/')) {
        *end = '\0';
        offer_value(offer, topic, NULL);
    }
}

static void offer_tags(const Offer *offer, const Entry *entry) {
    g_auto(GStrv) tags = g_strsplit(entry->tags, "\n", -1);
    offer_all(offer, (const char *const *)tags);
}

static void offer_language(const Offer *offer, const Entry *entry) {
    offer_value(offer, entry->language, NULL);
}

static void offer_exam(const Offer *offer, const Entry *entry) {
    offer_value(offer, entry->exam, NULL);
}

static void offer_year(const Offer *offer, const Entry *entry) {
    offer_value(offer, entry->year, NULL);
}

/* `name` is that of a flag or an argument. */
static void offer_from_entries(const Offer *offer, const char *name) {
    static const struct {
        const char *name;
        void (*offer)(const Offer *offer, const Entry *entry);
    } fields[] = {{"id", offer_id},     {"topic", offer_topics},
                  {"tag", offer_tags},  {"language", offer_language},
                  {"exam", offer_exam}, {"year", offer_year}};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (g_ascii_strcasecmp(name, fields[i].name) != 0)
            continue;
        g_autoptr(Index) index = open_bank(offer);
        g_autoptr(GPtrArray) entries = index ? index_entries(index, &(Filter){0}) : NULL;
        for (unsigned j = 0; entries && j < entries->len; j++)
            fields[i].offer(offer, entries->pdata[j]);
    }
}

static void offer_blueprints(const Offer *offer) {
    g_autoptr(Index) index = open_bank(offer);
    g_auto(GStrv) paths = index ? index_blueprints(index) : NULL;
    for (GStrv path = paths; path && *path; path++) {
        g_autofree char *name = index_blueprint_name(index, *path);
        offer_value(offer, name, NULL);
    }
}

/* ---- Flags and arguments -------------------------------------------------------------------- */

static void offer_from_help(const Offer *offer, const char *help) {
    g_auto(GStrv) parts = regex_find(LISTED_VALUES, help);
    g_auto(GStrv) values = parts ? regex_split(", | or ", parts[1]) : NULL;
    if (values)
        offer_all(offer, (const char *const *)values);
}

static void offer_for_filter(Offer offer, const SharedFlag *filter) {
    const char *comma = strrchr(offer.word + offer.kept, ',');
    if (comma)
        offer.kept = comma + 1 - offer.word;
    if (filter->words)
        offer_all(&offer, filter->words);
    else
        offer_from_entries(&offer, filter->flag.name);
}

bool offer_for_flag(const Offer *offer, const Flag *flag) {
    const SharedFlag *shared = flag_shared(flag);
    if (shared && shared->group == TAKES_FILTERS)
        offer_for_filter(*offer, shared);
    else if (g_str_equal(flag->name, "bank") && offer->word[offer->kept])
        offer_all(offer, (const char *[]){"shipped", "mine", NULL});
    else if (g_str_equal(flag->name, "ask"))
        offer_all(offer, ask_words());
    else
        offer_from_help(offer, flag->help);
    return regex_occurs(PATH_NAMES, flag->value);
}

/* As the help names it, less its brackets: "ID", or "KIND|SOURCE". The last may repeat. */
static char *argument_name(const Command *command, unsigned place) {
    g_autoptr(GString) usage = g_string_new(command->arguments);
    g_string_replace(usage, " | ", "|", 0);
    g_auto(GStrv) names = g_strsplit(usage->str, " ", -1);
    char *name = names[MIN(place, g_strv_length(names) - 1)];
    return g_strdup(g_strstrip(g_strdelimit(name, "[]", ' ')));
}

bool offer_for_argument(const Offer *offer, unsigned place) {
    if (offer->command->most != ANY_NUMBER && (int)place >= offer->command->most)
        return false;
    g_autofree char *name = argument_name(offer->command, place);
    if (g_str_equal(name, "BLUEPRINT"))
        offer_blueprints(offer);
    else if (g_str_equal(name, "KIND|SOURCE"))
        offer_all(offer, scaffold_kinds);
    else
        offer_from_entries(offer, name);
    return regex_occurs(PATH_NAMES, name);
}
