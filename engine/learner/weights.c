/* Shares each section's marks among the questions that it could draw, and sums them by topic. */
#include "engine/learner/weights.h"

#include "engine/bank/bank.h"

#include <string.h>

static GPtrArray *load_papers(const Index *index) {
    g_autoptr(GPtrArray) past = g_ptr_array_new_with_free_func((GDestroyNotify)blueprint_free);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func((GDestroyNotify)blueprint_free);
    g_autoptr(Diagnostics) reported = diagnostics_new();
    g_auto(GStrv) paths = index_blueprints(index);
    for (GStrv path = paths; *path; path++) {
        Blueprint *paper = bank_load_blueprint(*path, reported);
        if (paper)
            g_ptr_array_add(paper->original ? past : others, paper);
    }
    return g_ptr_array_ref(past->len ? past : others);
}

static void *value_for(GHashTable *table, const char *key, size_t size) {
    void *value = g_hash_table_lookup(table, key);
    if (!value)
        g_hash_table_insert(table, (char *)key, value = g_malloc0(size));
    return value;
}

static void add_section(Weights *weights, const Section *section, const Marking *marking,
                        const Index *index) {
    g_autoptr(GPtrArray) entries = index_entries(index, &section->filter);
    for (unsigned i = entries->len; i--;)
        if (!section_admits(section, entries->pdata[i]) ||
            ((const Entry *)entries->pdata[i])->bank->is_personal)
            g_ptr_array_remove_index(entries, i);
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        double chance = section->pick ? MIN((double)section->pick / entries->len, 1) : 1;
        double marks = fraction_value(section->has_marks ? section->marks : entry->marks) * chance /
                       weights->papers;
        TopicWeight *weight = value_for(weights->topics, entry->topic, sizeof *weight);
        weight->marks += marks;
        weight->penalty += marks * fraction_value(marking->penalty[entry->kind]);
        weights->marks += marks;
    }
}

static void keep_shared_words(char *title, const char *other) {
    size_t shared = 0;
    for (size_t i = 0; i == 0 || (title[i - 1] && title[i - 1] == other[i - 1]); i++)
        if (strchr(" ", title[i]) && strchr(" ", other[i])) /* a space, or the end */
            shared = i;
    title[shared] = '\0';
}

Weights *weights_new(const Index *index) {
    g_autoptr(GPtrArray) papers = load_papers(index);
    Weights *weights = g_new0(Weights, 1);
    weights->topics = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    weights->papers = papers->len;
    weights->title = g_strdup(papers->len ? ((Blueprint *)papers->pdata[0])->title : "");
    for (unsigned i = 0; i < papers->len; i++) {
        const Blueprint *paper = papers->pdata[i];
        keep_shared_words(weights->title, paper->title);
        for (unsigned j = 0; j < paper->sections->len; j++)
            add_section(weights, paper->sections->pdata[j], &paper->marking, index);
    }
    return weights;
}

void weights_free(Weights *weights) {
    g_hash_table_unref(weights->topics);
    g_free(weights->title);
    g_free(weights);
}

TopicWeight weights_of(const Weights *weights, const char *topic) {
    const TopicWeight *weight = g_hash_table_lookup(weights->topics, topic);
    return weight ? *weight : (TopicWeight){0};
}

static int compare_sources(const void *a, const void *b) {
    return !*(*(const Entry *const *)a)->exam - !*(*(const Entry *const *)b)->exam;
}

typedef struct {
    Entry *entry;
    double priority;
} WeighedEntry;

static int compare_priorities(const void *left, const void *right) {
    const WeighedEntry *a = left, *b = right;
    return (a->priority < b->priority) - (a->priority > b->priority);
}

/* The Sainte-Laguë method, which shares out seats by votes. Topics with no marks come last. */
void weights_sort(const Weights *weights, GPtrArray *entries) {
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GArray) weighed = g_array_new(false, false, sizeof(WeighedEntry));
    g_ptr_array_sort(entries, compare_sources); /* stable */
    for (unsigned i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        unsigned *earlier = value_for(counts, entry->topic, sizeof *earlier);
        double marks = weights_of(weights, entry->topic).marks, divisor = 2.0 * (*earlier)++ + 1;
        g_array_append_vals(weighed, &(WeighedEntry){entry, marks ? marks / divisor : -divisor}, 1);
    }
    g_array_sort(weighed, compare_priorities);
    for (unsigned i = 0; i < entries->len; i++)
        entries->pdata[i] = g_array_index(weighed, WeighedEntry, i).entry;
}
