/* Choosing a bank's entries by filter. */
#include "engine/model/catalog.h"

#include "engine/base/text.h"

typedef bool (*Test)(const char *wanted, const char *value);

static char *fold(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* a folder's name may be any bytes */
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    return g_utf8_casefold(composed, -1);
}

static bool equals_ignoring_case(const char *wanted, const char *value) {
    if (g_str_is_ascii(wanted) && g_str_is_ascii(value))
        return g_ascii_strcasecmp(wanted, value) == 0;
    g_autofree char *a = fold(wanted);
    g_autofree char *b = fold(value);
    return g_str_equal(a, b);
}

static bool is_one_of_lines(const char *wanted, const char *lines) {
    g_auto(GStrv) values = g_strsplit(lines, "\n", -1);
    for (unsigned i = 0; values[i]; i++)
        if (equals_ignoring_case(wanted, values[i]))
            return true;
    return false;
}

/* A shell completes a folder's name with a slash, so empty parts of the path are skipped. */
static bool contains_topic(const char *wanted, const char *topic) {
    g_auto(GStrv) steps = g_strsplit(wanted, "/", -1);
    g_auto(GStrv) folders = g_strsplit(topic, "/", -1);
    GStrv folder = folders;
    for (GStrv step = steps; *step; step++) {
        if (!**step || g_str_equal(*step, "."))
            continue;
        if (!*folder || !equals_ignoring_case(*step, *folder))
            return false;
        folder++;
    }
    return true;
}

static bool starts_folded_name(const char *wanted, const char *exam) {
    static const char gaps[] = " -_";
    const char *start = exam;
    for (; *(wanted += strspn(wanted, gaps)); wanted++, exam++)
        if (g_ascii_tolower(*wanted) != g_ascii_tolower(*(exam += strspn(exam, gaps))))
            return false;
    return exam > start && strchr(" -_/,:(", *exam);
}

/* "gate", "gate-cs" and "gatecs" all name "GATE CS", and "gat" does not. */
static bool starts_name(const char *wanted, const char *exam) {
    if (g_str_is_ascii(wanted) && g_str_is_ascii(exam))
        return starts_folded_name(wanted, exam);
    g_autofree char *a = fold(wanted);
    g_autofree char *b = fold(exam);
    return starts_folded_name(a, b);
}

typedef struct {
    guint64 first, last;
} YearRange;

/* Reads 2015, 2015-2020, 2015-20, 2015- and -2020. */
static bool read_years(const char *text, YearRange *years) {
    static const char digits[] = "0123456789";
    size_t first = strspn(text, digits);
    const char *rest = text + first, *end = rest + strspn(rest, " -.–");
    size_t last = strspn(end, digits);
    if (end[last] || first + last == 0)
        return false;
    guint64 from = first ? g_ascii_strtoull(text, NULL, 10) : 0;
    guint64 to = last ? g_ascii_strtoull(end, NULL, 10) : *rest ? G_MAXUINT64 : from;
    if (first == 4 && last == 2)
        to = from + (to + 100 - from % 100) % 100;
    *years = (YearRange){MIN(from, to), MAX(from, to)};
    return true;
}

/* A question's year may itself be a range, as an academic year is. */
static bool contains_year(const char *wanted, const char *year) {
    YearRange outer, inner;
    return equals_ignoring_case(wanted, year) ||
           (read_years(year, &inner) && read_years(wanted, &outer) && outer.first <= inner.first &&
            inner.last <= outer.last);
}

static bool passes(GStrv list, Test test, const char *value) {
    for (GStrv wanted = list; wanted && *wanted; wanted++)
        if (test(*wanted, value))
            return true;
    return !list;
}

static const char *without_bank(const char *id, const Bank *bank) {
    size_t length = strlen(bank->name);
    return id && strncmp(id, bank->name, length) == 0 && id[length] == ':' ? id + length + 1 : id;
}

int entry_place_in(const Entry *entry, GStrv ids) {
    for (int i = 0; ids && ids[i]; i++) {
        const char *id = without_bank(ids[i], entry->bank);
        if (g_str_equal(id, entry->own_id) ||
            g_strcmp0(id, without_bank(entry->whole, entry->bank)) == 0)
            return i;
    }
    return -1;
}

/* An id that two banks have means the first bank's question, unless it names a bank. */
static bool is_named_in(const Entry *entry, GStrv ids) {
    if (g_str_equal(entry->id, entry->own_id))
        return entry_place_in(entry, ids) >= 0;
    return g_strv_contains((const char *const *)ids, entry->id) ||
           (entry->whole && g_strv_contains((const char *const *)ids, entry->whole));
}

bool filter_passes(const Filter *filter, const Entry *entry) {
    return !filter || ((!filter->among || g_hash_table_contains(filter->among, entry)) &&
                       (!filter->ids || is_named_in(entry, filter->ids)) &&
                       passes(filter->kinds, equals_ignoring_case, kind_names[entry->kind]) &&
                       passes(filter->difficulties, equals_ignoring_case,
                              difficulty_names[entry->difficulty]) &&
                       passes(filter->languages, equals_ignoring_case, entry->language) &&
                       passes(filter->exams, starts_name, entry->exam) &&
                       passes(filter->years, contains_year, entry->year) &&
                       passes(filter->topics, contains_topic, entry->topic) &&
                       passes(filter->tags, is_one_of_lines, entry->tags));
}

bool entry_is_unconfirmed(const Entry *entry) {
    return is_one_of_lines(TAG_UNCONFIRMED, entry->tags);
}

bool filter_is_empty(const Filter *filter) {
    return !filter ||
           !(filter->ids || filter->topics || filter->tags || filter->languages || filter->exams ||
             filter->years || filter->difficulties || filter->kinds || filter->among);
}

void filter_clear(Filter *filter) {
    g_strfreev(filter->ids);
    g_strfreev(filter->topics);
    g_strfreev(filter->tags);
    g_strfreev(filter->languages);
    g_strfreev(filter->exams);
    g_strfreev(filter->years);
    g_strfreev(filter->difficulties);
    g_strfreev(filter->kinds);
    g_clear_pointer(&filter->among, g_hash_table_unref);
    *filter = (Filter){0};
}

const char *topic_nearest(const char *const *names, const char *name) {
    g_autofree char *ending = g_strconcat("/", name, NULL);
    for (const char *const *known = names; *known; known++)
        if (g_str_has_suffix(*known, ending))
            return *known;
    return text_nearest(names, name);
}

void topic_free(Topic *topic) {
    if (!topic)
        return;
    g_free(topic->name);
    g_free(topic->file);
    g_free(topic->title);
    g_strfreev(topic->prerequisites);
    g_free(topic->notes);
    g_strfreev(topic->traps);
    g_free(topic->card);
    g_free(topic);
}
