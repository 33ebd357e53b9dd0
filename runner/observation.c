/* Observations: making them, ranking what is found, and freeing them. */
#include "runner/observation.h"

#include "runner/source.h"

#include <stdlib.h>
#include <string.h>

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

static void remark_clear(void *remark) {
    g_free(((Remark *)remark)->text);
}

static void activation_clear(void *activation) {
    g_free(((Activation *)activation)->function);
}

static void check_clear(void *data) {
    Check *check = data;
    g_free(check->name);
    g_clear_pointer(&check->answer, g_bytes_unref);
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
    g_free(seen->cause);
    g_free(seen->detail);
    g_free(seen->built_with);
    g_free(seen->drawing);
    g_bytes_unref(seen->answer);
    g_bytes_unref(seen->output);
    g_bytes_unref(seen->errors);
    g_array_unref(seen->measures);
    g_array_unref(seen->remarks);
    g_array_unref(seen->activations);
    g_array_unref(seen->checks);
    g_free(seen);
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
            g_str_equal(old->text, text))
            return;
    }
    place.text = g_utf8_make_valid(text, -1);
    g_array_append_val(seen->remarks, place);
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

void observation_set_answer(Observation *seen, const char *answer) {
    g_bytes_unref(seen->answer);
    seen->answer = g_bytes_new(answer, strlen(answer));
}

static char *measure_text(const Measure *measure, Ask ask) {
    const guint64 counts[] = {
        [ASK_ALLOCS] = measure->allocs, [ASK_FREES] = measure->frees, [ASK_BYTES] = measure->bytes,
        [ASK_LEAKS] = measure->leaks,   [ASK_CALLS] = measure->calls, [ASK_DEPTH] = measure->depth,
    };
    if (ask == ASK_STORAGE)
        return g_strdup(area_names[measure->area]);
    return g_strdup_printf("%" G_GUINT64_FORMAT, counts[ask]);
}

void observation_answer_from_measures(Observation *seen, Ask ask) {
    g_autoptr(GString) answer = g_string_new(NULL);
    for (unsigned i = 0; i < seen->measures->len; i++) {
        g_autofree char *text = measure_text(&g_array_index(seen->measures, Measure, i), ask);
        g_string_append_printf(answer, "%s%s", i ? " " : "", text);
    }
    observation_set_answer(seen, answer->str);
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
