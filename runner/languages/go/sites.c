/* Puts each counted allocation on its line, with the compiler's reasons for that line. */
#include "runner/languages/go/heap.h"

#include <math.h>
#include <string.h>

/* Patterns for what the compiler says escapes. */
#define OBJECT "&|new\\(|func literal|\\.\\.\\. argument|\\[\\].*\\}\\z"
#define LITERAL "(?:-?[\\d.]+|\"(?:[^\"\\\\]|\\\\.)*\"|true|false|nil)\\z"
#define MAP "make\\(|map\\["

enum { MOST_ESCAPES = 200 };

/* The fields of a line of the ledger. */
enum { ENTRY = 1, CALLS, ALLOCS, BYTES, OWN_FILE, OWN_LINE, OUTER_FILE, OUTER_LINE, ALLOCATOR };
enum { LIBRARY = ALLOCATOR + 1, INLINED, FIELDS };

/* What each of the runtime's functions allocates, and which escapes can be the reason. */
typedef struct {
    const char *function, *kind, *subject;
} Allocator;

static const Allocator allocators[] = {
    {"\\A(runtime\\.(newobject|mallocgc.*))?\\z", "object", "\\A(?:" OBJECT "|map\\[|make\\(map)"},
    {"\\.convT", "boxed", "\\A(?!" OBJECT "|" LITERAL "|append\\()"},
    {"\\.makeslice", "slice", "\\Amake\\("},
    {"\\.growslice", "append", "\\Aappend\\("},
    {"\\.concat", "concatenation", " \\+ "},
    {"\\.(slice\\w+tostring|stringtoslice|intstring)", "conversion", "\\A\\(?[\\w.\\[\\]]+\\)?\\("},
    {"\\.makemap", "map", "\\A(?:" MAP ")"},
    {"\\.mapassign", "entries", NULL},
    {"\\.makechan", "channel", NULL},
    {"\\.newproc", "goroutine", NULL},
    {"\\.deferproc", "defer", NULL},
    {"", "library", NULL},
};

static const Allocator *allocator_named(const char *function) {
    const Allocator *allocator = allocators;
    while (!regex_occurs(allocator->function, function))
        allocator++;
    return allocator;
}

/* ---- Reasons -------------------------------------------------------------------------------- */

static bool is_at(const EscapeLog *log, GoPosition position, const json_t *place) {
    json_auto_t *its = escape_log_place(log, position);
    return json_equal(its, place);
}

/* Go 1.19 puts a variable of an inlined function at the call, so only its name finds its line. */
static bool is_made_at(const EscapeLog *log, const Flow *flow, const json_t *place) {
    const FlowNote *first = &g_array_index(flow->notes, FlowNote, 0);
    if (is_at(log, flow->at, place))
        return true;
    GStrv lines = g_hash_table_lookup(log->sources, first->at.file);
    GoPosition declared = {first->at.file, json_integer_value(json_object_get(place, "line")), 0};
    if (!flow_is_of_variable(flow) || !lines || declared.line == 0 ||
        declared.line > MIN(first->at.line, g_strv_length(lines)) || !is_at(log, declared, place))
        return false;
    g_auto(GStrv) name = regex_find("\\w*\\z", flow->subject);
    g_autofree char *word = g_strconcat("\\b", name[0], "\\b", NULL);
    return first->inlined && regex_occurs(word, lines[declared.line - 1]);
}

/* A variable may be explained more than once, and a generic function once for each shape. */
static void add_escape(json_t *escapes, const EscapeLog *log, const Flow *flow, GoPosition place) {
    if (flow->in_library && g_array_index(flow->notes, FlowNote, flow->notes->len - 1).in_library)
        return; /* it stays within the library */
    json_auto_t *escape = go_chain(log, flow, place), *heading = json_copy(escape);
    json_object_del(heading, "steps");
    for (size_t i = 0; i < json_array_size(escapes); i++) {
        json_auto_t *old = json_copy(json_array_get(escapes, i));
        json_object_del(old, "steps");
        if (json_equal(old, heading))
            return;
    }
    json_array_append(escapes, escape);
}

/* The runtime knows lines but not columns, so these are all on the line that could be the cause. */
static void add_reasons(json_t *site, const EscapeLog *log, char **fields, const char *subject,
                        bool variables) {
    json_auto_t *outer = go_place(fields[OUTER_FILE], number_in(fields[OUTER_LINE]));
    for (unsigned i = 0; subject && i < log->flows->len; i++) {
        const Flow *flow = &g_array_index(log->flows, Flow, i);
        if (!flow->parameter && flow->in_library == (*fields[LIBRARY] != '\0') &&
            (flow_is_of_variable(flow) ? variables : regex_occurs(subject, flow->subject)) &&
            is_made_at(log, flow, json_object_get(site, "place")) && is_at(log, flow->outer, outer))
            add_escape(json_object_get(site, "escapes"), log, flow, flow->at);
    }
}

static void explain_site(json_t *site, const EscapeLog *log, char **fields) {
    const Allocator *allocator = allocator_named(fields[ALLOCATOR]);
    if (!g_str_equal(fields[INLINED], "true"))
        return;
    add_reasons(site, log, fields, allocator->subject, allocator == allocators);
    if (allocator == allocators && json_array_size(json_object_get(site, "escapes")) == 0)
        add_reasons(site, log, fields, "\\A(?!" LITERAL ")", false);
    if (!*fields[LIBRARY] && g_str_equal(allocator->kind, "slice"))
        json_object_set_new(
            site, "kind",
            json_string(json_array_size(json_object_get(site, "escapes")) ? "slice" : "unsized"));
}

/* ---- Sites ---------------------------------------------------------------------------------- */

static double amount(const json_t *site, const char *name) {
    return json_number_value(json_object_get(site, name));
}

/* A line that only some calls reach has a fraction. */
static void set_amount(json_t *site, const char *name, double value) {
    bool whole = fabs(value - round(value)) < 1e-6;
    json_object_set_new(site, name, whole ? json_integer(llround(value)) : json_real(value));
}

static json_t *site_for(GHashTable *sites, char **fields) {
    const char *kind = *fields[LIBRARY] ? "library" : allocator_named(fields[ALLOCATOR])->kind;
    g_autofree char *function = regex_substitute(
        "\\A[^(\\[]*/|\\[.*\\]", fields[*fields[LIBRARY] ? LIBRARY : ALLOCATOR], "");
    bool named = g_str_equal(kind, "library"), placed = number_in(fields[OWN_LINE]) > 0;
    g_autofree char *key = g_strdup_printf("%d %s %9s %s %s", !placed, fields[OWN_FILE],
                                           fields[OWN_LINE], kind, named ? function : "");
    if (!g_hash_table_contains(sites, key))
        g_hash_table_insert(
            sites, g_strdup(key),
            json_pack("{si so* ss ss* s[]}", "entry", number_in(fields[ENTRY]), "place",
                      placed ? go_place(fields[OWN_FILE], number_in(fields[OWN_LINE])) : NULL,
                      "kind", kind, "function", named ? function : NULL, "escapes"));
    return g_hash_table_lookup(sites, key);
}

/* In the order of the code. */
static json_t *sites_of_entry(const GPtrArray *lines, unsigned entry, const EscapeLog *log) {
    g_autoptr(GHashTable) sites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < lines->len; i++) {
        g_auto(GStrv) fields = g_strsplit(lines->pdata[i], "\t", -1);
        if (g_strv_length(fields) != FIELDS || number_in(fields[ENTRY]) != entry)
            continue;
        json_t *site = site_for(sites, fields);
        double calls = MAX(number_in(fields[CALLS]), 1);
        set_amount(site, "allocs",
                   amount(site, "allocs") + g_ascii_strtod(fields[ALLOCS], NULL) / calls);
        set_amount(site, "bytes",
                   amount(site, "bytes") + g_ascii_strtod(fields[BYTES], NULL) / calls);
        explain_site(site, log, fields);
    }
    json_t *list = json_array();
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(sites), (GCompareFunc)strcmp);
    for (const GList *key = keys; key; key = key->next)
        json_array_append_new(list, g_hash_table_lookup(sites, key->data));
    return list;
}

static double total(const json_t *sites, const char *name) {
    double sum = 0;
    for (size_t i = 0; i < json_array_size(sites); i++)
        sum += amount(json_array_get(sites, i), name);
    return fabs(sum - round(sum)) < 1e-6 ? round(sum) : sum;
}

/* Where the sizes change from call to call, the count is a mean. Each line gets its share of it. */
static void share_bytes(json_t *sites, guint64 bytes) {
    double found = total(sites, "bytes"), so_far = 0, given = 0;
    for (size_t i = 0; i < json_array_size(sites); i++) {
        so_far += amount(json_array_get(sites, i), "bytes");
        double share = round(so_far / found * (double)bytes) - given;
        set_amount(json_array_get(sites, i), "bytes", share);
        given += share;
    }
}

/* Whatever no line accounts for gets a row of its own, so that the rows add up to the count. */
static void add_remainder(json_t *sites, unsigned entry, const Measure *measure) {
    enum { SHARED_BLOCK = 16 };
    if (total(sites, "allocs") > (double)measure->allocs)
        json_array_clear(sites);
    double allocs = (double)measure->allocs - total(sites, "allocs");
    double bytes = (double)measure->bytes - total(sites, "bytes");
    if (bytes < 0 || (allocs == 0 && bytes >= SHARED_BLOCK * (double)measure->allocs)) {
        share_bytes(sites, measure->bytes);
        bytes = 0;
    }
    if (allocs == 0 && bytes == 0)
        return;
    json_t *rest =
        json_pack("{si ss s[]}", "entry", entry, "kind", allocs ? "unknown" : "padding", "escapes");
    set_amount(rest, "allocs", allocs);
    set_amount(rest, "bytes", bytes);
    json_array_append_new(sites, rest);
}

static void read_ledger(const Execution *run, Observation *seen) {
    bytes_replace(&seen->answer, g_bytes_ref(run->ending->ledger));
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* This run only explains the counts, so its failure does not change them or the outcome. */
static GPtrArray *run_for_sites(Worker *worker, const Job *job, const Executable *own,
                                const Observation *seen) {
    Executable locating = *own;
    locating.read = read_ledger;
    locating.cross_check = true;
    Breach interruption = worker->interruption;
    g_autoptr(Observation) run = execute_again(worker, job, &locating, "RUNKEY_SITES=1", seen);
    worker->interruption = interruption;
    size_t size;
    const char *ledger = g_bytes_get_data(run->answer, &size);
    g_autofree char *text =
        g_utf8_make_valid(size ? ledger : "", size ? (gssize)strnlen(ledger, size) : 0);
    g_auto(GStrv) split = g_strsplit(text, "\n", -1);
    GPtrArray *lines = words_new();
    words_add_all(lines, (const char *const *)split);
    g_ptr_array_sort(lines, compare_lines);
    return lines;
}

void go_locate_allocations(Worker *worker, const Job *job, const Executable *own, const char *log,
                           Observation *seen) {
    guint64 allocs = 0;
    for (unsigned i = 0; i < seen->measures->len; i++)
        allocs += g_array_index(seen->measures, Measure, i).allocs;
    if (job->quick || seen->outcome != OUTCOME_OK || allocs == 0)
        return;
    g_autoptr(GPtrArray) lines = run_for_sites(worker, job, own, seen);
    g_autoptr(EscapeLog) flows = escape_log_new(log);
    seen->heap = json_pack("{s[]}", "sites");
    for (unsigned i = 0; i < seen->measures->len; i++) {
        json_auto_t *sites = sites_of_entry(lines, i, flows);
        add_remainder(sites, i, &g_array_index(seen->measures, Measure, i));
        json_array_extend(json_object_get(seen->heap, "sites"), sites);
    }
}

/* ---- The compiler's report ------------------------------------------------------------------ */

static int compare_remarks(const void *a, const void *b) {
    const Remark *first = a, *second = b;
    int files = g_strcmp0(first->file, second->file);
    return files                         ? files
           : first->line != second->line ? (int)first->line - (int)second->line
                                         : (int)first->column - (int)second->column;
}

static bool lies_in(GoPosition position, const char *file) {
    json_auto_t *place = go_place(position.file, position.line);
    return g_strcmp0(json_text(place, "file"), file) == 0;
}

static json_t *explain_remarks(const GArray *remarks, const char *text) {
    g_autoptr(EscapeLog) log = escape_log_new(text);
    json_t *escapes = json_array();
    for (unsigned i = 0; i < remarks->len && json_array_size(escapes) < MOST_ESCAPES; i++) {
        const Remark *remark = &g_array_index(remarks, Remark, i);
        for (unsigned j = 0; j < log->flows->len; j++) {
            const Flow *flow = &g_array_index(log->flows, Flow, j);
            if (!flow->parameter && flow->outer.line == remark->line &&
                flow->outer.column == remark->column && lies_in(flow->outer, remark->file))
                add_escape(escapes, log, flow, flow->outer);
        }
    }
    return json_pack("{so}", "escapes", escapes);
}

void go_read_escapes(const char *messages, const char *log, Observation *seen) {
    g_autoptr(GPtrArray) lines =
        regex_find_all(OWN_PLACE "(moved to heap: .*|.* escapes to heap)$", messages);
    for (unsigned i = 0; i < lines->len; i++)
        go_remark(seen, lines->pdata[i], REMARK_ALLOCATION);
    g_array_sort(seen->remarks, compare_remarks);
    observation_answer_from_remarks(seen);
    if (log)
        seen->heap = explain_remarks(seen->remarks, log);
}
