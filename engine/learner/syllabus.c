/* Ranks topics by a depth-first walk through their prerequisites. */
#include "engine/learner/syllabus.h"

#include <string.h>

typedef struct {
    GHashTable *topics; /* Topic, by name */
    GTree *ranks;       /* by the name of each folder that has entries */
    int next_rank;
} Ranking;

enum { UNRANKED = -2, BEING_RANKED = -1 };

static void rank_folder(Ranking *ranking, const char *name);

static void rank_with_subfolders(Ranking *ranking, const char *name) {
    g_autofree char *prefix = g_strconcat(name, "/", NULL);
    rank_folder(ranking, name);
    for (GTreeNode *node = g_tree_lower_bound(ranking->ranks, prefix);
         node && g_str_has_prefix(g_tree_node_key(node), prefix); node = g_tree_node_next(node))
        rank_folder(ranking, g_tree_node_key(node));
}

/* Each topic's prerequisites are walked once, which also ends a cycle. */
static void rank_prerequisites(Ranking *ranking, const char *name) {
    const char *slash = strrchr(name, '/');
    g_autofree char *parent = slash ? g_strndup(name, slash - name) : NULL;
    if (parent)
        rank_prerequisites(ranking, parent);
    const Topic *topic = g_hash_table_lookup(ranking->topics, name);
    g_hash_table_remove(ranking->topics, name);
    for (char **needed = topic ? topic->prerequisites : NULL; needed && *needed; needed++)
        rank_with_subfolders(ranking, *needed);
}

static void rank_folder(Ranking *ranking, const char *name) {
    int *rank = g_tree_lookup(ranking->ranks, name);
    if (!rank) {
        rank_prerequisites(ranking, name);
    } else if (*rank == UNRANKED) {
        *rank = BEING_RANKED;
        rank_prerequisites(ranking, name);
        *rank = ranking->next_rank++;
    }
}

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *data) {
    return strcmp(a, b);
}

/* An entry with what it is sorted by, so that a comparison looks nothing up. */
typedef struct {
    Entry *entry;
    const int *rank;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    return a->rank == b->rank ? (int)a->entry->difficulty - (int)b->entry->difficulty
                              : *a->rank - *b->rank;
}

static const int *rank_of(GTree *ranks, const char *topic) {
    int *rank = g_tree_lookup(ranks, topic);
    if (!rank)
        g_tree_insert(ranks, (char *)topic, rank = g_memdup2(&(int){UNRANKED}, sizeof(int)));
    return rank;
}

void syllabus_sort(GPtrArray *entries, const GPtrArray *topics) {
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = topics->len; i--;) /* of two banks' topics of one name, the first wins */
        g_hash_table_insert(by_name, ((Topic *)topics->pdata[i])->name, topics->pdata[i]);

    g_autoptr(GTree) ranks = g_tree_new_full(compare_names, NULL, NULL, g_free);
    g_autoptr(GArray) ranked = g_array_sized_new(false, false, sizeof(Ranked), entries->len);
    for (unsigned i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        g_array_append_vals(ranked, &(Ranked){entry, rank_of(ranks, entry->topic)}, 1);
    }
    Ranking ranking = {by_name, ranks, 0};
    for (GTreeNode *node = g_tree_node_first(ranks); node; node = g_tree_node_next(node))
        rank_folder(&ranking, g_tree_node_key(node));
    g_array_sort(ranked, compare_ranked); /* stable */
    for (unsigned i = 0; i < entries->len; i++)
        entries->pdata[i] = g_array_index(ranked, Ranked, i).entry;
}
