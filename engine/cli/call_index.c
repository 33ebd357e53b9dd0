/* Opens the banks that a command line names. */
#include "engine/cli/cli.h"

#include "engine/base/text.h"

#include <stdio.h>

Index *call_index(const Call *call, const char *const *paths, GError **error) {
    for (const Bank *bank = call_banks(call); bank->path; bank++)
        if (bank->is_personal && !g_file_test(bank->path, G_FILE_TEST_EXISTS)) {
            fail(error, "you have no questions of your own yet; `runkey new --mine` starts one, "
                        "and `runkey import --mine FILE` reads some");
            return NULL;
        }
    return index_open(call_cache_folder(call), call_banks(call), paths, error);
}

/* A learner may never run `lint`, so the first error in their own files is shown with its place. */
static void mention_personal_fault(const Diagnostic *first, unsigned errors) {
    g_autoptr(GString) fault = g_string_new(first->file);
    if (first->at.line)
        g_string_append_printf(fault, ":%u:%u", first->at.line, first->at.column);
    g_string_append_printf(fault, ": %s", first->message);
    g_autofree char *shown = text_printable(fault->str, -1);
    fprintf(
        stderr,
        "%s\nYour own questions have %u error%s, so some are missing: see 'runkey lint --mine'.\n",
        shown, errors, text_plural(errors));
}

void call_mention_faults(const Index *index) {
    const Diagnostics *all = index_diagnostics(index);
    const Diagnostic *first = NULL;
    unsigned personal = 0;
    for (const Bank *bank = index_banks(index); bank->path; bank++)
        for (unsigned i = 0; bank->is_personal && i < all->len; i++) {
            const Diagnostic *found = all->pdata[i];
            if (found->severity == SEVERITY_ERROR && g_str_has_prefix(found->file, bank->path) &&
                personal++ == 0)
                first = found;
        }
    unsigned errors = diagnostics_count(all, SEVERITY_ERROR) - personal;
    if (errors)
        fprintf(stderr,
                "The bank has %u error%s, so questions may be missing: see 'runkey lint'.\n",
                errors, text_plural(errors));
    if (first)
        mention_personal_fault(first, personal);
}

char *call_nearest_topic(const Index *index, const char *name) {
    g_autoptr(GPtrArray) topics = index_topics(index);
    g_autofree const char **names = g_new0(const char *, topics->len + 1);
    for (unsigned i = 0; i < topics->len; i++)
        names[i] = ((const Topic *)topics->pdata[i])->name;
    return g_strdup(g_strv_contains(names, name) ? name : topic_nearest(names, name));
}
