/* Opens the bank that a command line names. */
#include "engine/cli/cli.h"

#include "engine/base/text.h"

#include <stdio.h>

Index *call_index(const Call *call, const char *const *paths, GError **error) {
    return index_open(call_cache_folder(call), call_bank(call), paths, error);
}

void call_mention_faults(const Index *index) {
    unsigned errors = diagnostics_count(index_diagnostics(index), SEVERITY_ERROR);
    if (errors)
        fprintf(stderr,
                "The bank has %u error%s, so questions may be missing: see 'runkey lint'.\n",
                errors, text_plural(errors));
}

char *call_nearest_topic(const Index *index, const char *name) {
    g_autoptr(GPtrArray) topics = index_topics(index);
    g_autofree const char **names = g_new0(const char *, topics->len + 1);
    for (unsigned i = 0; i < topics->len; i++)
        names[i] = ((const Topic *)topics->pdata[i])->name;
    return g_strdup(g_strv_contains(names, name) ? name : topic_nearest(names, name));
}

void call_suggest_topics(const Call *call, const Index *index) {
    for (GStrv topic = call_filter(call)->topics; topic && *topic; topic++) {
        g_autofree char *nearest = call_nearest_topic(index, *topic);
        if (nearest && !g_str_equal(nearest, *topic)) {
            g_autofree char *shown = text_printable(nearest, -1);
            fprintf(stderr, "Did you mean '--topic %s'?\n", shown);
        }
    }
}
