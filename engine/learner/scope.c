/* Saves the scope, and applies it. The record keeps one list of lines for all banks: "c/pointers"
 * for a topic of the shipped bank, and "PATH<tab>TOPIC" for any other. A bank with no line is
 * studied whole. */
#include "engine/learner/scope.h"

#include "engine/base/error.h"
#include "engine/base/output.h"
#include "engine/judge/verdict.h"

#include <string.h>

static bool is_within(const char *topic, const char *const *topics) {
    return filter_passes(&(Filter){.topics = (GStrv)topics}, &(Entry){.topic = topic});
}

static GPtrArray *names_new(void) {
    return g_ptr_array_new_null_terminated(1, g_free, true);
}

static GStrv names_end(GPtrArray *names) {
    return (GStrv)g_ptr_array_free(names, false);
}

/* ---- Banks ---------------------------------------------------------------------------------- */

/* A bank that can have a scope. */
typedef struct {
    const Bank *bank;
    char *prefix;      /* of its lines in the record */
    GPtrArray *topics; /* those that have questions */
} ScopedBank;

static void scoped_bank_free(void *data) {
    ScopedBank *scoped = data;
    g_free(scoped->prefix);
    g_ptr_array_unref(scoped->topics);
    g_free(scoped);
}

static bool is_shipped(const Bank *bank) {
    return g_str_equal(bank->name, "shipped");
}

static ScopedBank *scoped_bank_new(const Bank *bank) {
    g_autofree char *path = path_resolve(bank->path);
    g_autofree char *valid = g_utf8_make_valid(path, -1);
    ScopedBank *scoped = g_new(ScopedBank, 1);
    char *prefix = is_shipped(bank) ? g_strdup("") : g_strconcat(valid, "\t", NULL);
    *scoped = (ScopedBank){bank, prefix, names_new()};
    return scoped;
}

/* Entries come by bank, and then by file. */
static GPtrArray *scoped_banks(const Index *index) {
    g_autoptr(GPtrArray) entries = index_entries(index, &(Filter){0});
    GPtrArray *banks = g_ptr_array_new_with_free_func(scoped_bank_free);
    ScopedBank *last = NULL;
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry->bank->is_personal)
            continue;
        if (!last || last->bank != entry->bank)
            g_ptr_array_add(banks, last = scoped_bank_new(entry->bank));
        names_add_once(last->topics, entry->topic);
    }
    return banks;
}

/* The line's topic, or NULL if it is for another bank. */
static const char *topic_in_line(const ScopedBank *scoped, const char *line) {
    const char *topic =
        g_str_has_prefix(line, scoped->prefix) ? line + strlen(scoped->prefix) : NULL;
    return topic && !strchr(topic, '\t') ? topic : NULL;
}

static bool has_topic(const ScopedBank *scoped, const char *name) {
    for (unsigned i = 0; i < scoped->topics->len; i++)
        if (is_within(scoped->topics->pdata[i], (const char *[]){name, NULL}))
            return true;
    return false;
}

/* A topic that is no longer in the bank is ignored, so a scope never empties a quiz. */
static GStrv saved_topics(const ScopedBank *scoped, const Goals *goals) {
    GPtrArray *topics = names_new();
    for (const char *const *line = goals->scope; line && *line; line++) {
        const char *topic = topic_in_line(scoped, *line);
        if (topic && has_topic(scoped, topic))
            names_add_once(topics, topic);
    }
    return names_end(topics);
}

/* ---- Saving --------------------------------------------------------------------------------- */

/* Its first word is enough: "gate". */
static const ScopeChoice *find_choice(const GPtrArray *choices, const char *name) {
    for (unsigned i = 0; i < choices->len; i++) {
        const ScopeChoice *choice = choices->pdata[i];
        if (g_ascii_strncasecmp(choice->name, name, strlen(name)) == 0 &&
            strchr(" ", choice->name[strlen(name)]))
            return choice;
    }
    return NULL;
}

static bool fail_unknown(GError **error, const char *name, const GPtrArray *banks,
                         const GPtrArray *choices) {
    g_autoptr(GPtrArray) known = names_new();
    g_autoptr(GString) offered = g_string_new(NULL);
    for (unsigned i = 0; i < choices->len; i++) {
        const char *title = ((const ScopeChoice *)choices->pdata[i])->name;
        g_ptr_array_add(known, g_ascii_strdown(title, (gssize)strcspn(title, " ")));
        g_string_append_printf(offered, "%s, ", (char *)known->pdata[i]);
    }
    for (unsigned i = 0; i < banks->len; i++)
        for (GStrv topic = (GStrv)((ScopedBank *)banks->pdata[i])->topics->pdata; *topic; topic++) {
            g_ptr_array_add(known, scope_subject(*topic));
            g_ptr_array_add(known, g_strdup(*topic));
        }
    const char *nearest = topic_nearest((const char *const *)known->pdata, name);
    return nearest && *name
               ? fail(error, "there is no topic '%s'; did you mean '%s'?", name, nearest)
               : fail(error, "there is no topic '%s'; give %sor a topic that 'runkey revise' lists",
                      name, offered->str);
}

static bool add_named(GPtrArray *topics, const char *name, const GPtrArray *banks,
                      const GPtrArray *choices, GError **error) {
    for (unsigned i = 0; *name && i < banks->len; i++)
        if (has_topic(banks->pdata[i], name)) {
            g_autofree char *path = g_canonicalize_filename(name, "/");
            names_add_once(topics, path[1] ? path + 1 : ".");
            return true;
        }
    const ScopeChoice *choice = find_choice(choices, name);
    for (GStrv topic = choice ? choice->topics : NULL; topic && *topic; topic++)
        names_add_once(topics, *topic);
    return choice || fail_unknown(error, name, banks, choices);
}

static bool is_for_any(const GPtrArray *banks, const char *line) {
    for (unsigned i = 0; i < banks->len; i++)
        if (topic_in_line(banks->pdata[i], line))
            return true;
    return false;
}

bool scope_save(Record *record, const Index *index, const char *const *names, GError **error) {
    g_autoptr(GPtrArray) banks = scoped_banks(index);
    g_autoptr(GPtrArray) choices = scope_choices(index);
    g_autoptr(GPtrArray) topics = names_new();
    for (; *names; names++)
        if (!add_named(topics, *names, banks, choices, error))
            return false;
    Goals goals;
    if (!record_goals(record, &goals, error))
        return false;
    g_autoptr(GPtrArray) lines = names_new();
    for (const char *const *line = goals.scope; line && *line; line++)
        if (!is_for_any(banks, *line))
            names_add_once(lines, *line);
    for (unsigned i = 0; i < banks->len; i++)
        for (GStrv topic = (GStrv)topics->pdata; *topic; topic++)
            g_ptr_array_add(lines,
                            g_strconcat(((ScopedBank *)banks->pdata[i])->prefix, *topic, NULL));
    goals.scope = (const char *const *)lines->pdata;
    return record_set_goals(record, &goals, error);
}

/* ---- Following it --------------------------------------------------------------------------- */

bool scope_is_unset(const Index *index, const Goals *goals) {
    g_autoptr(GPtrArray) banks = scoped_banks(index);
    if (banks->len != 1 || !is_shipped(((ScopedBank *)banks->pdata[0])->bank))
        return false;
    g_auto(GStrv) topics = saved_topics(banks->pdata[0], goals);
    return !*topics;
}

GStrv scope_topics(const Index *index, const Goals *goals) {
    g_autoptr(GPtrArray) banks = scoped_banks(index);
    GPtrArray *all = names_new();
    for (unsigned i = 0; i < banks->len; i++) {
        g_auto(GStrv) topics = saved_topics(banks->pdata[i], goals);
        for (GStrv topic = topics; *topic && !is_within("", (const char *const *)topics); topic++)
            names_add_once(all, *topic);
    }
    return names_end(all);
}

char *scope_describe(const Index *index, const Goals *goals) {
    g_auto(GStrv) topics = scope_topics(index, goals);
    if (!*topics)
        return NULL;
    g_autoptr(GPtrArray) choices = scope_choices(index);
    for (unsigned i = 0; i < choices->len; i++) {
        const ScopeChoice *choice = choices->pdata[i];
        if (g_strv_equal((const char *const *)choice->topics, (const char *const *)topics))
            return g_strdup(choice->name);
    }
    return g_strjoinv(", ", topics);
}

static void narrow_bank(GPtrArray *entries, const ScopedBank *scoped, const Goals *goals) {
    g_auto(GStrv) topics = saved_topics(scoped, goals);
    const char *topic = NULL;
    bool is_kept = true;
    for (unsigned i = entries->len; *topics && i--;) {
        const Entry *entry = entries->pdata[i];
        if (g_strcmp0(topic, entry->topic) != 0)
            is_kept = is_within(topic = entry->topic, (const char *const *)topics);
        if (entry->bank == scoped->bank && !is_kept)
            g_ptr_array_remove_index(entries, i);
    }
}

void scope_narrow(GPtrArray *entries, const Index *index, const Goals *goals) {
    g_autoptr(GPtrArray) banks = scoped_banks(index);
    for (unsigned i = 0; i < banks->len; i++)
        narrow_bank(entries, banks->pdata[i], goals);
}
