/* Checks that topics' prerequisites exist, and can be learnt in some order. */
#include "engine/bank/lint.h"

typedef struct {
    GHashTable *waiting; /* Topic, by name, until the walk reaches it */
    GPtrArray *trail;    /* Visit */
    GHashTable *open;    /* the names on the trail, each to its place there plus 1 */
    Diagnostics *diagnostics;
} TopicWalk;

typedef struct {
    const Topic *topic;
    GStrv next; /* of its prerequisites */
} Visit;

/* ---- Unknown ones --------------------------------------------------------------------------- */

static bool is_well_formed(const char *name) {
    g_autofree char *rooted = g_strconcat("/", name, NULL);
    g_autofree char *canonical = g_canonicalize_filename(name, "/");
    return g_str_equal(rooted, canonical) && *name != '/';
}

static bool is_folder_of_bank(const Topic *topic, const char *name, bool whole_bank) {
    g_autofree char *file = g_canonicalize_filename(topic->file, NULL);
    g_auto(GStrv) steps = g_strsplit(topic->name, "/", -1);
    unsigned top = g_strv_length(steps), up = 0;
    for (char *slash; (slash = strrchr(file, '/')) && (!whole_bank || up <= top); up++) {
        *slash = '\0';
        g_autofree char *folder = g_strconcat(file, "/", name, NULL);
        if (up >= top && g_file_test(folder, G_FILE_TEST_IS_DIR))
            return true;
    }
    return false;
}

static void check_known(const Topic *topic, const char *const *names, bool whole_bank,
                        Diagnostics *diagnostics) {
    for (GStrv name = topic->prerequisites; name && *name; name++) {
        if (is_well_formed(*name) && is_folder_of_bank(topic, *name, whole_bank))
            continue;
        Diagnostic *error =
            diagnostics_add(diagnostics, SEVERITY_ERROR, topic->file, topic->prerequisites_at,
                            "there is no topic `%s`", *name);
        const char *meant = topic_nearest(names, *name);
        if (meant)
            diagnostic_help(error, "did you mean `%s`?", meant);
        else
            diagnostic_help(error, "name its folder from the top of the bank, as `c/pointers`");
    }
}

/* ---- Circles -------------------------------------------------------------------------------- */

static void report_circle(const TopicWalk *walk, unsigned start) {
    const Topic *last = ((const Visit *)walk->trail->pdata[walk->trail->len - 1])->topic;
    g_autoptr(GString) circle = g_string_new(last->name);
    for (unsigned i = start; i < walk->trail->len; i++)
        g_string_append_printf(circle, " needs %s", ((Visit *)walk->trail->pdata[i])->topic->name);
    diagnostic_help(diagnostics_add(walk->diagnostics, SEVERITY_ERROR, last->file,
                                    last->prerequisites_at,
                                    "these prerequisites go round in a circle: %s", circle->str),
                    "remove one of them, so that some topic can come first");
}

static void enter(TopicWalk *walk, const char *name) {
    unsigned place = GPOINTER_TO_UINT(g_hash_table_lookup(walk->open, name));
    const Topic *topic = g_hash_table_lookup(walk->waiting, name);
    if (place)
        report_circle(walk, place - 1);
    if (!topic)
        return;
    g_hash_table_remove(walk->waiting, name);
    g_ptr_array_add(walk->trail, g_memdup2(&(Visit){topic, topic->prerequisites}, sizeof(Visit)));
    g_hash_table_insert(walk->open, topic->name, GUINT_TO_POINTER(walk->trail->len));
}

static void walk_from(TopicWalk *walk, const char *name) {
    for (enter(walk, name); walk->trail->len > 0;) {
        Visit *visit = walk->trail->pdata[walk->trail->len - 1];
        if (visit->next && *visit->next) {
            enter(walk, *visit->next++);
        } else {
            g_hash_table_remove(walk->open, visit->topic->name);
            g_ptr_array_remove_index(walk->trail, walk->trail->len - 1);
        }
    }
}

void lint_topics(const GPtrArray *topics, bool whole_bank, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) waiting = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) trail = g_ptr_array_new_with_free_func(g_free);
    g_autofree const char **names = g_new0(const char *, topics->len + 1);
    for (unsigned i = 0; i < topics->len; i++) {
        Topic *topic = topics->pdata[i];
        names[i] = topic->name;
        g_hash_table_insert(waiting, topic->name, topic);
    }
    for (unsigned i = 0; i < topics->len; i++) {
        check_known(topics->pdata[i], names, whole_bank, diagnostics);
        walk_from(&(TopicWalk){waiting, trail, open, diagnostics}, names[i]);
    }
}
