/* runkey revise: a topic's notes, traps and revision card. */
#include "engine/cli/cli.h"
#include "engine/judge/figures.h"
#include "engine/learner/views/revision.h"
#include "engine/markup/pager.h"
#include "engine/report/diagnostics.h"

/* A topic takes in those below it, as it does in a filter. */
static GPtrArray *choose_topics(const GPtrArray *topics, const char *name) {
    Filter filter = {.topics = name ? (char *[]){(char *)name, NULL} : NULL};
    GPtrArray *chosen = g_ptr_array_new();
    for (unsigned i = 0; i < topics->len; i++)
        if (filter_passes(&filter, &(Entry){.topic = ((const Topic *)topics->pdata[i])->name}))
            g_ptr_array_add(chosen, topics->pdata[i]);
    return chosen;
}

static void fail_no_topic(const Index *index, bool has_notes, const char *name, GError **error) {
    g_autofree char *nearest = name ? call_nearest_topic(index, name) : NULL;
    if (nearest)
        fail(error, "there are no notes on '%s'; did you mean '%s'?", name, nearest);
    else if (has_notes)
        fail(error, "there are no notes on '%s'; 'runkey revise' lists the topics", name);
    else
        fail(error, "this bank has no notes: they go in a topic.yaml in each folder");
}

static bool draw_figures(const Call *call, const GPtrArray *topics, GError **error) {
    g_autoptr(Judge) judge = call_judge(call, false, error);
    g_autoptr(Diagnostics) faults = diagnostics_new();
    bool drawn = judge && judge_draw_topics(judge, topics, faults, error);
    diagnostics_print(faults, stderr);
    return drawn;
}

static ExitStatus run(const Call *call, GError **error) {
    const char *name = call_arguments(call)[0];
    g_autoptr(Index) index = call_index(call, NULL, error);
    if (!index)
        return EXIT_TROUBLE;
    g_autoptr(GPtrArray) topics = index_topics(index);
    g_autoptr(GPtrArray) chosen = choose_topics(topics, name);
    if (!chosen->len) {
        call_mention_faults(index);
        fail_no_topic(index, topics->len > 0, name, error);
    } else if (call_has(call, "json")) {
        print_json(revision_to_json(chosen));
    } else if (!name || draw_figures(call, chosen, error)) {
        pager_start();
        (name ? revision_print : revision_print_contents)(chosen, stdout);
    }
    return EXIT_WELL;
}

const Command command_revise = {
    .name = "revise",
    .audience = FOR_LEARNERS,
    .summary = "Read a topic's notes, traps and revision card",
    .details =
        "The notes of a topic's subtopics are shown too. With no topic, this lists the topics.",
    .example = "runkey revise c/pointers",
    .arguments = "[TOPIC]",
    .most = 1,
    .takes = TAKES_BANK | TAKES_JSON,
    .run = run,
};
