/* runkey search */
#include "engine/cli/listing.h"

#include "engine/report/lines.h"
#include "runner/regex.h"

#include <unistd.h>

/* The shell has taken the quotes from around a phrase, so they are put back. */
static char *query_of(const char *const *arguments) {
    GString *query = g_string_new(NULL);
    for (; *arguments; arguments++) {
        const char *quote = regex_occurs("^(?!.*(?:\"|“)).*\\S\\s+\\S", *arguments) ? "\"" : "";
        g_string_append_printf(query, "%s%s%s ", quote, *arguments, quote);
    }
    return g_strchomp(g_string_free(query, false));
}

static void mention_instead(const Hits *hits) {
    g_autoptr(Styled) lines = styled_for_stream(stderr);
    lines_say(lines, stream_width(stderr), STYLE(PLAIN),
              "That found nothing, so this is a search for: %s", hits->instead);
    styled_print(lines, stderr);
}

static ExitStatus search(const Call *call, GError **error) {
    g_autofree char *query = query_of(call_arguments(call));
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_auto(Filter) own = {0};
    const Filter *selection = index ? call_selection(call, index, &own, error) : NULL;
    g_autoptr(Hits) hits = selection ? search_index(index, query, selection, error) : NULL;
    if (!hits)
        return EXIT_TROUBLE;
    bool as_json = call_has(call, "json");
    if (hits->instead && !as_json)
        mention_instead(hits);
    if (hits->entries->len && !as_json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return listing_offer(call, index, hits, error) ? EXIT_WELL : EXIT_TROUBLE;
    listing_print(call, &(Listing){index, selection, hits->entries, hits});
    return EXIT_WELL;
}

const Command command_search = {
    .name = "search",
    .audience = FOR_LEARNERS,
    .summary = "Find questions by their words and code",
    .details =
        "The best match comes first. At a terminal you can pick a question to read or answer. Put "
        "a phrase in quotes. The start of a word is enough. Letter case, accents and English "
        "endings such as -ing are ignored. A word with symbols, such as i++, must match exactly. "
        "If no question has every word, runkey corrects a typo or drops a word, and tells you.",
    .example = "runkey search 'page fault' --exam gate\nrunkey search --language c 'fork()'",
    .arguments = "WORD…",
    .fewest = 1,
    .most = ANY_NUMBER,
    .takes = TAKES_BANK | TAKES_FILTERS | TAKES_JSON,
    .flags = (const Flag[]){SELECTION_FLAGS, {0}},
    .run = search,
};
