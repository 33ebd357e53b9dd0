/* The scopes that a learner is offered. They come from the exams and languages in the banks. */
#include "engine/learner/scope.h"

#include "engine/judge/verdict.h"

#include <string.h>

char *scope_subject(const char *topic) {
    return g_strndup(topic, strcspn(topic, "/"));
}

static void choice_free(void *data) {
    ScopeChoice *choice = data;
    g_free(choice->name);
    g_strfreev(choice->topics);
    g_free(choice);
}

static void add_choice(GPtrArray *choices, const Index *index, const char *name,
                       const char *const *topics) {
    g_autoptr(GPtrArray) entries = index_entries(index, &(Filter){.topics = (GStrv)topics});
    ScopeChoice choice = {g_strdup(name), g_strdupv((GStrv)topics), entries->len};
    g_ptr_array_add(choices, g_memdup2(&choice, sizeof choice));
}

static const char *commonest_exam(const GPtrArray *entries) {
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    const char *commonest = NULL;
    for (unsigned i = 0, most = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (!*entry->exam || entry->bank->is_personal)
            continue;
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, entry->exam)) + 1;
        g_hash_table_insert(counts, (char *)entry->exam, GUINT_TO_POINTER(count));
        if (count > most) {
            most = count;
            commonest = entry->exam;
        }
    }
    return commonest;
}

GPtrArray *scope_choices(const Index *index) {
    g_autoptr(GPtrArray) entries = index_entries(index, &(Filter){0});
    g_autoptr(GPtrArray) examined = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autoptr(GPtrArray) languages = g_ptr_array_new_null_terminated(1, g_free, true);
    const char *exam = commonest_exam(entries);
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_autofree char *subject = scope_subject(entry->topic);
        if (!*subject || entry->bank->is_personal)
            continue;
        if (g_strcmp0(entry->exam, exam) == 0)
            names_add_once(examined, subject);
        if (language_traits(subject)->name)
            names_add_once(languages, subject);
    }
    GPtrArray *choices = g_ptr_array_new_with_free_func(choice_free);
    if (examined->len)
        add_choice(choices, index, exam, (const char *const *)examined->pdata);
    for (GStrv name = (GStrv)languages->pdata; *name; name++)
        add_choice(choices, index, language_traits(*name)->title, (const char *[]){*name, NULL});
    add_choice(choices, index, "Everything", (const char *[]){".", NULL});
    return choices;
}
