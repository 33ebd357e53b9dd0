/* Variants. A variant's number is read as one digit for each param, the first param's the lowest,
 * and the question is copied with those values in place of each ${name}. */
#include "engine/model/question.h"

/* Unsigned arithmetic, since the distance between two gint64 may not fit in one. */
guint64 param_count(const Param *param) {
    if (param->values)
        return MAX(1, g_strv_length(param->values));
    if (param->to <= param->from)
        return 1;
    guint64 steps = ((guint64)param->to - (guint64)param->from) / MAX(param->step, 1);
    return steps == G_MAXUINT64 ? steps : steps + 1;
}

static char *param_value(const Param *param, guint64 digit) {
    if (param->values)
        return g_strdup(param->values[digit] ? param->values[digit] : "");
    gint64 value = (gint64)((guint64)param->from + digit * MAX(param->step, 1));
    return g_strdup_printf("%" G_GINT64_FORMAT, value);
}

guint64 question_variant_count(const Question *question) {
    guint64 count = 1;
    for (unsigned i = 0; i < question->params->len; i++)
        if (!g_uint64_checked_mul(&count, count, param_count(question->params->pdata[i])))
            return G_MAXUINT64;
    return count;
}

/* Fills `values`, by name, and returns them in words; or NULL if there are none. */
static char *choose_values(const GPtrArray *params, guint64 number, GHashTable *values) {
    GString *words = g_string_new(NULL);
    for (unsigned i = 0; i < params->len; i++) {
        const Param *param = params->pdata[i];
        char *value = param_value(param, number % param_count(param));
        number /= param_count(param);
        g_string_append_printf(words, "%s%s=%s", i ? ", " : "", param->name, value);
        g_hash_table_insert(values, param->name, value);
    }
    return g_string_free(words, params->len == 0);
}

Question *question_variant(const Question *question, guint64 number) {
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autofree char *chosen = choose_values(question->params, number, values);
    g_autoptr(GPtrArray) no_params = g_ptr_array_new();
    Question variant = *question;
    variant.params = no_params;
    variant.variant = chosen ? chosen : question->variant;
    return members_copy(&question_layout, &variant, values);
}
