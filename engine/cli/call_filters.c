/* When the filters match no question, lists the values that would match some. */
#include "engine/cli/flags.h"

#include "engine/base/text.h"
#include "engine/report/lines.h"

enum { MOST_VALUES = 40 };

static GStrv *list_of(Filter *filter, const SharedFlag *flag) {
    return &G_STRUCT_MEMBER(GStrv, filter, flag->filter_field);
}

static bool finds_any(const Index *index, const Filter *filter) {
    g_autoptr(GPtrArray) entries = index_entries(index, filter);
    return entries->len > 0;
}

/* The entry's values for that filter, one on each line. */
static const char *values_of(const Entry *entry, const SharedFlag *flag) {
    const struct {
        size_t list;
        const char *values;
    } fields[] = {
        {offsetof(Filter, topics), entry->topic},
        {offsetof(Filter, tags), entry->tags},
        {offsetof(Filter, languages), entry->language},
        {offsetof(Filter, exams), entry->exam},
        {offsetof(Filter, years), entry->year},
        {offsetof(Filter, difficulties), difficulty_names[entry->difficulty]},
        {offsetof(Filter, kinds), kind_names[entry->kind]},
    };
    for (unsigned i = 0; i < G_N_ELEMENTS(fields); i++)
        if (fields[i].list == flag->filter_field)
            return fields[i].values;
    return entry->id;
}

/* Each value, to the number of questions that have it. */
static GHashTable *count_values(const GPtrArray *entries, const SharedFlag *flag) {
    GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < entries->len; i++) {
        g_auto(GStrv) values = g_strsplit(values_of(entries->pdata[i], flag), "\n", -1);
        for (GStrv value = values; *value; value++) {
            int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, *value));
            g_hash_table_insert(counts, g_strdup(*value), GINT_TO_POINTER(count + 1));
        }
    }
    return counts;
}

/* Shortens a long list of topics to their subjects. Only the subject that was asked for keeps its
 * topics. */
static GHashTable *fewer_topics(GHashTable *topics, const char *wanted) {
    GHashTable *subjects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GList) names = g_hash_table_get_keys(topics);
    for (GList *name = names; name; name = name->next) {
        size_t length = strcspn(name->data, "/");
        bool named = g_ascii_strncasecmp(name->data, wanted, length + 1) == 0;
        g_hash_table_insert(subjects, named ? g_strdup(name->data) : g_strndup(name->data, length),
                            NULL);
    }
    g_hash_table_unref(topics);
    return subjects;
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int by_count(const void *a, const void *b, void *counts) {
    int more = GPOINTER_TO_INT(g_hash_table_lookup(counts, *(char *const *)b)) -
               GPOINTER_TO_INT(g_hash_table_lookup(counts, *(char *const *)a));
    return more ? more : by_name(a, b);
}

static void add_values(Styled *lines, const char *opening, const SharedFlag *flag,
                       GHashTable *counts) {
    unsigned count, width = stream_width(stderr);
    g_autofree char **values = (char **)g_hash_table_get_keys_as_array(counts, &count);
    unsigned shown =
        flag->filter_field == offsetof(Filter, years) ? count : MIN(count, MOST_VALUES);
    qsort_r(values, count, sizeof *values, by_count, counts);
    qsort(values, shown, sizeof *values, by_name);
    values[shown] = NULL;
    g_autofree char *joined = g_strjoinv(", ", values);
    g_autofree char *rest = g_strdup_printf(", and %u more", count - shown);
    if (count)
        lines_say(lines, width, STYLE(PLAIN), "%s, --%s can be: %s%s.", opening, flag->flag.name,
                  joined, shown < count ? rest : "");
    else
        lines_say(lines, width, STYLE(PLAIN), "%s, no question has any --%s.", opening,
                  flag->flag.name);
}

static void add_nearest(Styled *lines, const Index *index, const SharedFlag *flag,
                        GHashTable *counts, GStrv wanted) {
    g_autofree const char **values = (const char **)g_hash_table_get_keys_as_array(counts, NULL);
    qsort(values, g_hash_table_size(counts), sizeof *values, by_name);
    bool is_topic = flag->filter_field == offsetof(Filter, topics);
    for (; *wanted && flag->filter_field != offsetof(Filter, years); wanted++) {
        g_autofree char *topic = is_topic ? call_nearest_topic(index, *wanted) : NULL;
        const char *nearest = topic ? topic : topic_nearest(values, *wanted);
        const char *quote = nearest && strchr(nearest, ' ') ? "\"" : "";
        if (nearest && !g_str_equal(nearest, *wanted))
            lines_say(lines, stream_width(stderr), STYLE(PLAIN), "Did you mean '--%s %s%s%s'?",
                      flag->flag.name, quote, nearest, quote);
    }
}

/* `others` is NULL for a filter that finds nothing even alone. */
static void explain(Styled *lines, const Index *index, const SharedFlag *flag, GStrv wanted,
                    const Filter *others) {
    g_autoptr(GPtrArray) entries = index_entries(index, others);
    g_autoptr(GHashTable) counts = count_values(entries, flag);
    if (!others)
        add_nearest(lines, index, flag, counts, wanted);
    if (flag->filter_field == offsetof(Filter, topics) && g_hash_table_size(counts) > MOST_VALUES)
        counts = fewer_topics(counts, *wanted);
    if (entries->len && flag->filter_field != offsetof(Filter, ids))
        add_values(lines, others ? "With the other filters" : "In this bank", flag, counts);
}

/* Explains the filters that match nothing even alone. If there are none, explains each filter given
 * the others. */
void call_explain_filters(const Call *call, const Index *index) {
    Filter given = *call_filter(call);
    if (finds_any(index, &given))
        return;
    g_autoptr(Styled) alone = styled_for_stream(stderr), together = styled_for_stream(stderr);
    for (const SharedFlag *flag = shared_flags; flag->flag.name; flag++) {
        if (flag->group != TAKES_FILTERS || !*list_of(&given, flag))
            continue;
        Filter only = {0}, others = given;
        GStrv wanted = *list_of(&only, flag) = g_steal_pointer(list_of(&others, flag));
        bool finds = finds_any(index, &only);
        explain(finds ? together : alone, index, flag, wanted, finds ? &others : NULL);
    }
    styled_print(alone->lines->len ? alone : together, stderr);
}
