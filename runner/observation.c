/* Observations: making them, ranking what is found, and keeping them as bytes. */
#include "runner/observation.h"

#include "runner/source.h"
#include "runner/trace/recording.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ERRORS = 10 };

/* A run that was cut short proves nothing, but what was proved before it still stands. */
static const int ranks[] = {
    [OUTCOME_OK] = 0,        [OUTCOME_UNMEASURED] = 1,
    [OUTCOME_TIMEOUT] = 2,   [OUTCOME_CRASH] = 3,
    [OUTCOME_VARIES] = 4,    [OUTCOME_LIMIT] = 5,
    [OUTCOME_DENIED] = 5,    [OUTCOME_BROKEN] = 5,
    [OUTCOME_UNDEFINED] = 6, [OUTCOME_COMPILE_ERROR] = 7,
};

bool outcome_is_cut_short(Outcome outcome) {
    return ranks[outcome] == ranks[OUTCOME_LIMIT];
}

static const SerialMember measure_members[] = {
    {MEMBER(Measure, allocs, INT64)},      {MEMBER(Measure, frees, INT64)},
    {MEMBER(Measure, bytes, INT64)},       {MEMBER(Measure, leaks, INT64)},
    {MEMBER(Measure, calls, INT64)},       {MEMBER(Measure, depth, INT64)},
    {MEMBER(Measure, address, INT64)},     {MEMBER(Measure, area, INT)},
    {MEMBER(Measure, fastest_ns, DOUBLE)}, {MEMBER(Measure, median_ns, DOUBLE)},
    {MEMBER(Measure, slowest_ns, DOUBLE)}, {0},
};

static const SerialMember remark_members[] = {
    {MEMBER(Remark, kind, INT)},
    {MEMBER(Remark, line, INT)},
    {MEMBER(Remark, column, INT)},
    {MEMBER(Remark, entry, INT)},
    {MEMBER(Remark, text, TEXT)},
    {MEMBER(Remark, blocks, INT64)},
    {MEMBER(Remark, bytes, INT64)},
    {MEMBER(Remark, freed, INT64)},
    {MEMBER(Remark, at_least, BOOL)},
    {MEMBER(Remark, file, TEXT)},
    {0},
};

static const SerialMember activation_members[] = {
    {MEMBER(Activation, level, INT)},
    {MEMBER(Activation, function, TEXT)},
    {0},
};

static const SerialMember check_members[] = {
    {MEMBER(Check, name, TEXT)},
    {MEMBER(Check, answer, BYTES)},
    {0},
};

static const SerialMember members[] = {
    {MEMBER(Observation, outcome, INT)},
    {MEMBER(Observation, own_outcome, INT)},
    {MEMBER(Observation, line, INT)},
    {MEMBER(Observation, exit_status, INT)},
    {MEMBER(Observation, signal, INT)},
    {MEMBER(Observation, records_line, INT)},
    {MEMBER(Observation, cause, TEXT)},
    {MEMBER(Observation, detail, TEXT)},
    {MEMBER(Observation, build, TEXT)},
    {MEMBER(Observation, platform, TEXT)},
    {MEMBER(Observation, answer, BYTES)},
    {MEMBER(Observation, output, BYTES)},
    {MEMBER(Observation, errors, BYTES)},
    {MEMBER(Observation, recording, BYTES)},
    {MEMBER(Observation, more_activations, BOOL)},
    {MEMBER(Observation, unsteady, BOOL)},
    {MEMBER(Observation, records, JSON)},
    {MEMBER(Observation, heap, JSON)},
    {MEMBER(Observation, tables, JSON)},
    {MEMBER(Observation, skipped_checks, JSON)},
    {MEMBER(Observation, ordered, BOOL)},
    {MEMBER(Observation, left_early, BOOL)},
    {MEMBER(Observation, measures, LIST), measure_members},
    {MEMBER(Observation, remarks, LIST), remark_members},
    {MEMBER(Observation, activations, LIST), activation_members},
    {MEMBER(Observation, checks, LIST), check_members},
    {0},
};

static void remark_clear(void *remark) {
    serial_clear(remark_members, remark);
}

static void activation_clear(void *activation) {
    serial_clear(activation_members, activation);
}

static void check_clear(void *check) {
    serial_clear(check_members, check);
}

static GArray *list_new(size_t size, GDestroyNotify clear) {
    GArray *list = g_array_new(false, true, size);
    g_array_set_clear_func(list, clear);
    return list;
}

Observation *observation_new(void) {
    Observation *seen = g_new0(Observation, 1);
    seen->answer = g_bytes_new_static("", 0);
    seen->output = g_bytes_ref(seen->answer);
    seen->errors = g_bytes_ref(seen->answer);
    seen->measures = list_new(sizeof(Measure), NULL);
    seen->remarks = list_new(sizeof(Remark), remark_clear);
    seen->activations = list_new(sizeof(Activation), activation_clear);
    seen->checks = list_new(sizeof(Check), check_clear);
    return seen;
}

void observation_swap(Observation *a, Observation *b) {
    Observation held = *a;
    *a = *b;
    *b = held;
}

void observation_free(Observation *seen) {
    if (!seen)
        return;
    serial_clear(members, seen);
    g_clear_pointer(&seen->tests, g_ptr_array_unref);
    g_free(seen);
}

GPtrArray *observations_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)observation_free);
}

static void pack_one(GString *packed, const Observation *seen) {
    g_autoptr(GString) one = serial_write(members, seen);
    g_string_append_printf(packed, "%zu ", one->len);
    g_string_append_len(packed, one->str, (gssize)one->len);
}

/* The checksum comes first, so that damage anywhere is noticed. Then come the observation and each
 * of its tests, each after its size. */
GBytes *observation_pack(const Observation *seen) {
    GString *packed = g_string_new(NULL);
    pack_one(packed, seen);
    for (unsigned i = 0; seen->tests && i < seen->tests->len; i++)
        pack_one(packed, seen->tests->pdata[i]);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, packed->str, packed->len);
    return g_string_free_to_bytes(g_string_prepend(packed, sum));
}

static bool unpack_one(const char **next, const char *end, Observation *seen) {
    const char *space = memchr(*next, ' ', end - *next);
    size_t size = space ? strtoul(*next, NULL, 10) : 0;
    if (size == 0 || size >= (size_t)(end - space))
        return false;
    *next = space + 1 + size;
    return serial_read(members, seen, space + 1, size);
}

Observation *observation_unpack(GBytes *packed) {
    size_t size, start = 2 * g_checksum_type_get_length(G_CHECKSUM_MD5);
    const char *data = g_bytes_get_data(packed, &size);
    if (size <= start)
        return NULL;
    const char *next = data + start, *end = data + size;
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, next, size - start);
    g_autoptr(Observation) seen = observation_new();
    bool whole = !memcmp(sum, data, start) && unpack_one(&next, end, seen);
    seen->tests = next < end ? observations_new() : NULL;
    while (whole && next < end) {
        Observation *test = observation_new();
        g_ptr_array_add(seen->tests, test);
        whole = unpack_one(&next, end, test);
    }
    return whole ? g_steal_pointer(&seen) : NULL;
}

bool observation_find(Observation *seen, Outcome outcome, unsigned line, const char *detail,
                      const char *format, ...) {
    if (ranks[outcome] <= ranks[seen->own_outcome])
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_free(seen->cause);
    g_free(seen->detail);
    seen->cause = g_utf8_make_valid(cause, -1);
    seen->detail = detail && *detail ? g_strchomp(g_utf8_make_valid(detail, -1)) : NULL;
    seen->outcome = seen->own_outcome = outcome;
    seen->line = line;
    return true;
}

bool observation_is_settled(const Observation *seen) {
    return ranks[seen->outcome] >= ranks[OUTCOME_LIMIT];
}

Remark remark_place(char **found, RemarkKind kind) {
    if (*found[1])
        return (Remark){kind, .entry = number_in(found[1])};
    return (Remark){kind, number_in(found[2]), number_in(found[3]), .entry = 0};
}

void observation_remark(Observation *seen, Remark place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    for (unsigned i = 0; i < seen->remarks->len; i++) {
        const Remark *old = &g_array_index(seen->remarks, Remark, i);
        if (old->line == place.line && old->column == place.column && old->entry == place.entry &&
            g_strcmp0(old->file, place.file) == 0 && g_strcmp0(old->text, text) == 0)
            return;
    }
    place.file = g_strdup(place.file);
    place.text = g_utf8_make_valid(text, -1);
    g_array_append_val(seen->remarks, place);
}

void observation_add_errors(Observation *seen, const GPtrArray *errors, const char *detail) {
    for (unsigned i = 0; i < MIN(errors->len, MOST_ERRORS); i++) {
        char **found = errors->pdata[i];
        Remark place = remark_place(found, REMARK_ERROR);
        observation_remark(seen, place, "%s", found[4]);
        observation_find(seen, OUTCOME_COMPILE_ERROR, place.line, detail, "%s", found[4]);
    }
}

void observation_blame_compiler(Observation *seen, unsigned line, const char *detail) {
    observation_find(seen, OUTCOME_BROKEN, line, detail,
                     "the compiler failed for a reason that is not in the code");
}

void observation_add_activation(Observation *seen, unsigned level, const char *function) {
    Activation activation = {level, g_utf8_make_valid(function, -1)};
    g_array_append_val(seen->activations, activation);
}

static Check *check_named(Observation *seen, const char *name) {
    for (unsigned i = 0; i < seen->checks->len; i++)
        if (g_str_equal(g_array_index(seen->checks, Check, i).name, name))
            return &g_array_index(seen->checks, Check, i);
    Check added = {.name = g_strdup(name)};
    g_array_append_val(seen->checks, added);
    return &g_array_index(seen->checks, Check, seen->checks->len - 1);
}

void observation_add_check(Observation *seen, const char *name, GBytes *differing) {
    Check *check = check_named(seen, name);
    if (differing && !check->answer)
        check->answer = g_bytes_ref(differing);
}

void observation_skip_check(Observation *seen, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!seen->skipped_checks)
        seen->skipped_checks = json_array();
    json_array_append_new(seen->skipped_checks, json_sprintf("%s: %s", name, why));
}

void observation_set_answer(Observation *seen, const char *answer) {
    bytes_replace(&seen->answer, g_bytes_new(answer, strlen(answer)));
}

void observation_refuse_trace(Observation *seen, const char *reason) {
    Recording *recording = recording_new();
    recording_refuse(recording, reason);
    g_bytes_unref(seen->recording);
    seen->recording = recording_finish(recording);
}

void observation_answer_from_measures(Observation *seen, Ask ask) {
    g_autoptr(GString) answer = g_string_new(NULL);
    for (unsigned i = 0; i < seen->measures->len; i++) {
        const Measure *measure = &g_array_index(seen->measures, Measure, i);
        g_string_append(answer, i ? " " : "");
        if (ask_traits(ask)->heading)
            g_string_append_printf(answer, "%" G_GUINT64_FORMAT, ask_count(ask, measure));
        else
            g_string_append(answer, area_names[measure->area]);
    }
    observation_set_answer(seen, answer->str);
}

void observation_answer_from_remarks(Observation *seen) {
    g_autoptr(GString) lines = g_string_new(NULL);
    const Remark *all = (const Remark *)seen->remarks->data;
    for (const Remark *at = all; at < all + seen->remarks->len; at++)
        if (at == all || at->line != at[-1].line || g_strcmp0(at->file, at[-1].file) != 0)
            g_string_append_printf(lines, "%s%s%s%u", at == all ? "" : " ",
                                   at->file ? at->file : "", at->file ? ":" : "", at->line);
    observation_set_answer(seen, lines->len ? lines->str : "none");
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void measure_set_times(Measure *measure, const double *samples, size_t count) {
    g_autofree double *sorted = g_memdup2(samples, count * sizeof *samples);
    qsort(sorted, count, sizeof *sorted, compare_times);
    measure->fastest_ns = sorted[0];
    measure->median_ns = sorted[count / 2];
    measure->slowest_ns = sorted[count - 1];
}

void observation_copy_times(Observation *seen, const Observation *timed) {
    for (unsigned i = 0; i < MIN(seen->measures->len, timed->measures->len); i++) {
        Measure *to = &g_array_index(seen->measures, Measure, i);
        const Measure *from = &g_array_index(timed->measures, Measure, i);
        to->fastest_ns = from->fastest_ns;
        to->median_ns = from->median_ns;
        to->slowest_ns = from->slowest_ns;
    }
}

char *bytes_to_text(GBytes *bytes) {
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    return size ? g_utf8_make_valid(data, size) : g_strdup("");
}
