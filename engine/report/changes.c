/* Follows each variable through the start of a trace, and then looks at its last step. A function's
 * variable has a history for each call, and they share a row. */
#include "engine/report/changes.h"

#include "engine/report/state.h"

enum { MOST_STEPS = 400, MOST_ROWS = 8, MOST_HISTORIES = 3, FIRST_VALUES = 5, WIDEST_VALUES = 50 };

#define GAP "…"

typedef struct {
    char *name, *function;
    GPtrArray *values; /* char */
    bool given;        /* its first value is an argument, and so no change */
    size_t step;       /* at which it was last seen */
} ValueHistory;

typedef struct {
    const Trace *trace;
    GPtrArray *histories; /* ValueHistory, in the order in which they began */
    GHashTable *by_key;   /* the same, by the step of their call and their id */
    GArray *calls;        /* size_t: the step at which each active call began */
} ValueWatch;

static void history_free(void *data) {
    ValueHistory *history = data;
    g_free(history->name);
    g_free(history->function);
    g_ptr_array_unref(history->values);
    g_free(history);
}

static const char *last_value(const ValueHistory *history) {
    return history->values->len ? history->values->pdata[history->values->len - 1] : NULL;
}

/* Functions, types, modules and the hidden parts of an activation record are left out. */
static bool is_plain_variable(const json_t *variable) {
    static const char *const definitions[] = {"function", "builtin_function_or_method", "type",
                                              "module", NULL};
    const char *type = json_text(variable, "type");
    return json_text(variable, "name") && !json_flag(variable, "returned") &&
           !json_flag(variable, "record") && !json_flag(variable, "link") &&
           !(type && g_strv_contains(definitions, type));
}

static ValueHistory *history_of(ValueWatch *watch, const json_t *variable, const json_t *frame,
                                size_t call) {
    g_autofree char *key = g_strdup_printf("%zu %d %s", call, !frame, json_text(variable, "id"));
    ValueHistory *history = g_hash_table_lookup(watch->by_key, key);
    if (history)
        return history;
    history = g_new(ValueHistory, 1);
    *history = (ValueHistory){
        g_strdup(json_text(variable, "name")), g_strdup(json_text(frame, "function")),
        g_ptr_array_new_with_free_func(g_free), .given = json_flag(variable, "parameter")};
    g_ptr_array_add(watch->histories, history);
    g_hash_table_insert(watch->by_key, g_steal_pointer(&key), history);
    return history;
}

static void watch_variables(ValueWatch *watch, const json_t *state, size_t step,
                            const json_t *frame, size_t call) {
    const json_t *variable;
    const json_t *variables =
        frame ? state_variables(state, frame) : json_object_get(state, "statics");
    for (size_t i = 0; (variable = json_array_get(variables, i)); i++) {
        g_autofree char *value = is_plain_variable(variable) ? state_brief(state, variable) : NULL;
        if (!value)
            continue;
        ValueHistory *history = history_of(watch, variable, frame, call);
        history->step = step;
        history->given |= step == 0;
        if (g_strcmp0(last_value(history), value) != 0)
            g_ptr_array_add(history->values, g_steal_pointer(&value));
    }
}

static void watch_step(ValueWatch *watch, size_t step) {
    json_auto_t *state = trace_state(watch->trace, step);
    const json_t *frame;
    watch_variables(watch, state, step, NULL, 0);
    for (size_t i = 0; (frame = json_array_get(json_object_get(state, "frames"), i)); i++)
        watch_variables(watch, state, step, frame, g_array_index(watch->calls, size_t, i));
}

/* What is still alive where the steps begin to be skipped may change unseen. */
static void mark_gap(ValueWatch *watch) {
    for (unsigned i = 0; i < watch->histories->len; i++) {
        ValueHistory *history = watch->histories->pdata[i];
        if (history->step == MOST_STEPS - 1 && history->values->len > 1)
            g_ptr_array_add(history->values, g_strdup(GAP));
    }
}

static void watch_trace(ValueWatch *watch) {
    const Trace *trace = watch->trace;
    for (size_t step = 0; step < trace->count; step++) {
        const TraceStep *at = &trace->steps[step];
        g_array_set_size(watch->calls, at->depth);
        if (at->event == TRACE_CALL && at->depth)
            g_array_index(watch->calls, size_t, at->depth - 1) = step;
        bool is_last = step + 1 == trace->count && !trace->cut;
        if (step == MOST_STEPS && !is_last)
            mark_gap(watch);
        if (step < MOST_STEPS || is_last)
            watch_step(watch, step);
    }
}

/* ---- The table ------------------------------------------------------------------------------ */

/* "0 → 1 → 3 → … → 45" */
static void add_values(GString *text, const GPtrArray *values) {
    size_t start = text->len;
    for (unsigned i = 0; i < values->len; i++) {
        bool full = i >= FIRST_VALUES || text->len - start > WIDEST_VALUES;
        g_string_append(text, i ? " → " : "");
        if (full && i + 2 < values->len) {
            g_string_append(text, GAP);
            i = values->len - 1 - !g_str_equal(values->pdata[values->len - 1], GAP);
        } else {
            g_string_append(text, values->pdata[i]);
        }
    }
}

/* A row, with how many `calls` it covers, and whether the variable `changes` in any. */
static json_t *row_for(json_t *rows, const ValueHistory *history) {
    g_autofree char *key = g_strconcat(history->name, " ", history->function, NULL);
    if (!json_object_get(rows, key))
        json_object_set_new(
            rows, key,
            json_pack("{ss ss* ss}", "name", history->name, "in", history->function, "values", ""));
    return json_object_get(rows, key);
}

static void add_history(json_t *row, const ValueHistory *history) {
    json_int_t count = json_integer_value(json_object_get(row, "calls"));
    g_autoptr(GString) text = g_string_new(json_text(row, "values"));
    if (count < MOST_HISTORIES && text->len < WIDEST_VALUES)
        add_values(g_string_append(text, count ? "; " : ""), history->values);
    else if (!g_str_has_suffix(text->str, "; " GAP))
        g_string_append(text, "; " GAP);
    json_object_set_new(row, "values", json_string(text->str));
    json_object_set_new(row, "calls", json_integer(count + 1));
    if (history->values->len > 1)
        json_object_set_new(row, "changes", json_true());
}

/* Variables that were only set once fill whatever room the others leave. */
static json_t *choose_rows(json_t *all) {
    json_t *rows = json_array(), *row;
    const char *key;
    int room = MOST_ROWS;
    json_object_foreach(all, key, row) room -= json_flag(row, "changes");
    json_object_foreach(all, key, row) {
        if (json_array_size(rows) < MOST_ROWS && (json_flag(row, "changes") || room-- > 0))
            json_array_append(rows, row);
        json_object_del(row, "changes");
    }
    return rows;
}

static json_t *columns_for(const json_t *rows) {
    json_t *columns = json_pack("[oo]", evidence_column("name", "Variable", "code"),
                                evidence_column("values", "Values", "text"));
    const json_t *row, *first = json_object_get(json_array_get(rows, 0), "in");
    for (size_t i = 0; (row = json_array_get(rows, i)) && json_array_size(columns) == 2; i++)
        if (first != json_object_get(row, "in") && !json_equal(first, json_object_get(row, "in")))
            json_array_insert_new(columns, 1, evidence_column("in", "In", "code"));
    return columns;
}

static void add_introduction(Evidence *evidence, const Trace *trace, const json_t *rows) {
    g_autoptr(GString) text = g_string_new("The values that its variables took");
    if (trace->cut || trace->count > MOST_STEPS + 1)
        g_string_append_printf(text, " in the first %zu steps%s",
                               MIN(trace->count, (size_t)MOST_STEPS),
                               trace->cut ? "" : " and at the end");
    bool several = false;
    for (size_t i = 0; i < json_array_size(rows); i++)
        several |= json_integer_value(json_object_get(json_array_get(rows, i), "calls")) > 1;
    evidence_add_prose(evidence, "%s%s:", text->str, several ? ", with `;` between calls" : "");
}

void changes_add(Evidence *evidence, const Trace *trace) {
    g_autoptr(GPtrArray) histories = g_ptr_array_new_with_free_func(history_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) calls = g_array_new(false, true, sizeof(size_t));
    watch_trace(&(ValueWatch){trace, histories, by_key, calls});
    json_auto_t *all = json_object();
    for (unsigned i = 0; i < histories->len; i++) {
        const ValueHistory *history = histories->pdata[i];
        if (history->values->len > history->given)
            add_history(row_for(all, history), history);
    }
    json_auto_t *rows = choose_rows(all);
    if (json_array_size(rows) == 0)
        return;
    add_introduction(evidence, trace, rows);
    evidence_add_table(evidence, columns_for(rows), json_incref(rows));
}
