/* The log of regrading decisions: its file, and what it means for each item. */
#include "engine/class/decisions.h"

#include "engine/base/decimal.h"
#include "engine/base/json.h"
#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/class/stored_json.h"
#include "engine/model/kinds.h"

#define DECISIONS_FILE "decisions.json"
enum { FORMAT = 1 };

const char *const remedy_names[] = {"accept", "all", "drop", "undo", NULL};

void decision_free(Decision *decision) {
    if (!decision)
        return;
    g_free(decision->id);
    g_free(decision->variant);
    g_strfreev(decision->answers);
    g_free(decision->reason);
    g_free(decision->time);
    g_free(decision);
}

/* ---- What they mean ------------------------------------------------------------------------- */

static bool decision_covers(const Decision *decision, const Item *item) {
    return g_str_equal(decision->id, item->id) &&
           (!decision->variant || g_strcmp0(decision->variant, item->variant) == 0);
}

/* The item's choices that are among its answers, as bit i for choice i. */
static guint32 decision_choices(const Decision *decision, const Item *item) {
    guint32 chosen = 0;
    for (unsigned i = 0; i < item->choices->len; i++)
        if (text_index((const char *const *)decision->answers,
                       ((const Choice *)item->choices->pdata[i])->text) >= 0)
            chosen |= 1U << i;
    return chosen;
}

static bool is_same_answer(const Item *item, const char *a, const char *b) {
    if (kind_rules(item->kind)->is_number && decimal_is_valid(a) && decimal_is_valid(b))
        return decimal_compare(a, b) == 0;
    return item_answers_equal(item, a, b);
}

static bool decision_accepts(const Decision *decision, const Item *item, const char *response,
                             guint32 chosen) {
    if (kind_rules(item->kind)->takes_several)
        return chosen == decision_choices(decision, item) &&
               (unsigned)__builtin_popcount(chosen) == g_strv_length(decision->answers);
    if (kind_rules(item->kind)->has_choices)
        return (chosen & decision_choices(decision, item)) != 0;
    for (GStrv answer = decision->answers; *answer; answer++)
        if (is_same_answer(item, *answer, response))
            return true;
    return false;
}

bool ruling_accepts(const Ruling *ruling, const Item *item, const char *response, guint32 chosen) {
    for (unsigned i = 0; i < ruling->accepts->len; i++)
        if (decision_accepts(ruling->accepts->pdata[i], item, response, chosen))
            return true;
    return false;
}

static void apply(Ruling *ruling, Decision *decision) {
    if (decision->remedy == REMEDY_ACCEPT) {
        g_ptr_array_add(ruling->accepts, decision);
        return;
    }
    ruling->dropped = decision->remedy == REMEDY_DROP;
    ruling->to_all = decision->remedy == REMEDY_ALL;
    if (decision->remedy == REMEDY_UNDO)
        g_ptr_array_set_size(ruling->accepts, 0);
}

static void ruling_clear(void *ruling) {
    g_ptr_array_unref(((Ruling *)ruling)->accepts);
}

GArray *decisions_rule(const GPtrArray *decisions, const Draw *draw) {
    GArray *rulings = g_array_new(false, false, sizeof(Ruling));
    g_array_set_clear_func(rulings, ruling_clear);
    for (unsigned item = 0; item < draw->items->len; item++) {
        Ruling ruling = {.accepts = g_ptr_array_new()};
        for (unsigned i = 0; i < decisions->len; i++)
            if (decision_covers(decisions->pdata[i], draw->items->pdata[item]))
                apply(&ruling, decisions->pdata[i]);
        g_array_append_val(rulings, ruling);
    }
    return rulings;
}

/* ---- The file ------------------------------------------------------------------------------- */

static GStrv read_answers(const json_t *list) {
    g_auto(GStrv) answers = g_new0(char *, json_array_size(list) + 1);
    for (size_t i = 0; i < json_array_size(list); i++) {
        answers[i] = g_strdup(json_string_value(json_array_get(list, i)));
        if (!answers[i])
            return NULL;
    }
    return json_is_array(list) ? g_steal_pointer(&answers) : NULL;
}

static Decision *read_decision(json_t *json) {
    const char *remedy, *id, *time, *variant = NULL, *reason = NULL;
    json_t *answers = NULL;
    if (json_unpack(json, "{s:s, s:s, s?s, s?o, s?s, s:s !}", "action", &remedy, "id", &id,
                    "variant", &variant, "answers", &answers, "reason", &reason, "time", &time) ||
        text_index(remedy_names, remedy) < 0)
        return NULL;
    g_autoptr(Decision) decision = g_new(Decision, 1);
    *decision = (Decision){.remedy = text_index(remedy_names, remedy),
                           .id = g_strdup(id),
                           .variant = g_strdup(variant),
                           .answers = read_answers(answers),
                           .reason = g_strdup(reason),
                           .time = g_strdup(time)};
    return decision->answers || decision->remedy != REMEDY_ACCEPT ? g_steal_pointer(&decision)
                                                                  : NULL;
}

static bool read_decisions(const json_t *list, GPtrArray *decisions) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        Decision *decision = read_decision(json_array_get(list, i));
        if (!decision)
            return false;
        g_ptr_array_add(decisions, decision);
    }
    return json_is_array(list);
}

GPtrArray *decisions_load(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, DECISIONS_FILE, NULL);
    g_autoptr(GPtrArray) decisions = g_ptr_array_new_with_free_func((GDestroyNotify)decision_free);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&decisions);
    json_auto_t *json = stored_json_load(path, FORMAT, error);
    if (!json)
        return NULL;
    if (read_decisions(json_object_get(json, "decisions"), decisions))
        return g_steal_pointer(&decisions);
    stored_json_damaged(path, "a decision cannot be read", error);
    return NULL;
}

static json_t *decision_to_json(const Decision *decision) {
    json_t *answers = decision->answers ? texts_to_json(decision->answers) : NULL;
    return json_pack("{s:s, s:s, s:s*, s:o*, s:s*, s:s}", "action", remedy_names[decision->remedy],
                     "id", decision->id, "variant", decision->variant, "answers", answers, "reason",
                     decision->reason, "time", decision->time);
}

bool decisions_save(const GPtrArray *decisions, const char *folder, GError **error) {
    json_t *list = json_array();
    for (unsigned i = 0; i < decisions->len; i++)
        json_array_append_new(list, decision_to_json(decisions->pdata[i]));
    json_auto_t *json = json_pack("{s:i, s:o}", "format", FORMAT, "decisions", list);
    g_autofree char *dump = json_dumps(json, JSON_INDENT(2));
    g_autoptr(GString) text = g_string_append_c(g_string_new(dump), '\n');
    g_autofree char *path = g_build_filename(folder, DECISIONS_FILE, NULL);
    return output_file(path, text, true, error);
}
