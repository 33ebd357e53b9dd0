/* runkey list */
#include "engine/cli/listing.h"

static ExitStatus list(const Call *call, GError **error) {
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_auto(Filter) own = {0};
    const Filter *selection = index ? call_selection(call, index, &own, error) : NULL;
    if (!selection)
        return EXIT_TROUBLE;
    g_autoptr(GPtrArray) entries = index_entries(index, selection);
    listing_print(call, &(Listing){index, selection, entries, NULL});
    return EXIT_WELL;
}

const Command command_list = {
    .name = "list",
    .audience = FOR_LEARNERS,
    .summary = "List the questions in the bank",
    .details = "Each line has a question's id, topic, kind, difficulty and title. A narrow "
               "terminal leaves out the columns that do not fit.",
    .example = "runkey list --topic go --difficulty easy,medium\n"
               "runkey list --exam gate --year 2015-2020 --mistakes",
    .takes = TAKES_BANK | TAKES_FILTERS | TAKES_JSON,
    .flags = (const Flag[]){SELECTION_FLAGS, {0}},
    .run = list,
};
