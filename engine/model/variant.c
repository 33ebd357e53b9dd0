/* Variants. A variant's number is read as one digit for each param, the first param's the lowest,
 * and the question is copied with those values in place of each ${name}. */
#include "engine/model/question.h"

#include <string.h>

/* ---- Numbering ------------------------------------------------------------------------------ */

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

/* ---- Replacing names ------------------------------------------------------------------------ */

/* If the text starts with a declared ${name}, its value, and in `rest` what follows it. */
static const char *value_at(const char *text, GHashTable *values, const char **rest) {
    if (text[0] != '$' || text[1] != '{')
        return NULL;
    size_t length = strcspn(text + 2, "$}");
    if (text[2 + length] != '}')
        return NULL;
    g_autofree char *name = g_strndup(text + 2, length);
    *rest = text + 2 + length + 1;
    return g_hash_table_lookup(values, name);
}

static char *replace_names(const char *text, GHashTable *values, bool in_pattern) {
    if (!text)
        return NULL;
    GString *filled = g_string_new(NULL);
    while (*text) {
        const char *rest, *value = value_at(text, values, &rest);
        if (value) {
            g_autofree char *quoted = in_pattern ? g_regex_escape_string(value, -1) : NULL;
            g_string_append(filled, quoted ? quoted : value);
            text = rest;
        } else {
            g_string_append_c(filled, *text++);
        }
    }
    return g_string_free(filled, false);
}

static char *fill(const char *text, GHashTable *values) {
    return replace_names(text, values, false);
}

/* A value such as `int *` stands for itself in a pattern. */
static char *fill_pattern(const char *pattern, GHashTable *values) {
    return replace_names(pattern, values, true);
}

static GStrv fill_each(GStrv texts, GHashTable *values) {
    if (!texts)
        return NULL;
    GStrv filled = g_new0(char *, g_strv_length(texts) + 1);
    for (unsigned i = 0; texts[i]; i++)
        filled[i] = fill(texts[i], values);
    return filled;
}

/* ---- Copying -------------------------------------------------------------------------------- */

static Program *fill_program(const Program *program, GHashTable *values) {
    if (!program)
        return NULL;
    Program *copy = g_memdup2(program, sizeof *program);
    copy->language = g_strdup(program->language);
    copy->snippet.code = fill(program->snippet.code, values);
    copy->snippet.input = fill(program->snippet.input, values);
    copy->snippet.flags = fill_each(program->snippet.flags, values);
    copy->snippet.of = fill_each(program->snippet.of, values);
    copy->requires = g_strdup(program->requires);
    copy->toolchain = g_strdup(program->toolchain);
    copy->assumes = fill(program->assumes, values);
    copy->of_at = g_array_copy(program->of_at);
    return copy;
}

static WrittenKey *fill_key(const WrittenKey *key, GHashTable *values) {
    if (!key)
        return NULL;
    WrittenKey *copy = g_memdup2(key, sizeof *key);
    copy->texts = fill_each(key->texts, values);
    copy->from = fill(key->from, values);
    copy->to = fill(key->to, values);
    return copy;
}

/* The next three are GCopyFuncs, and a copied list frees its entries as the original does. */
static void *fill_option(const void *original, void *values) {
    const Option *option = original;
    Option *copy = g_memdup2(option, sizeof *option);
    copy->text = fill(option->text, values);
    copy->value = replace_names(option->value, values, option->rule == OPTION_MATCH);
    copy->from = fill(option->from, values);
    copy->to = fill(option->to, values);
    copy->why = fill(option->why, values);
    return copy;
}

static void *fill_statement(const void *original, void *values) {
    const Statement *statement = original;
    Statement *copy = g_memdup2(statement, sizeof *statement);
    copy->text = fill(statement->text, values);
    copy->witness = fill_program(statement->witness, values);
    copy->pattern = fill_pattern(statement->pattern, values);
    copy->because = fill(statement->because, values);
    return copy;
}

static void *fill_paragraph(const void *original, void *values) {
    const Paragraph *paragraph = original;
    Paragraph *copy = g_new(Paragraph, 1);
    copy->when = fill_pattern(paragraph->when, values);
    copy->text = fill(paragraph->text, values);
    return copy;
}

static Source copy_source(const Source *source) {
    return (Source){
        .exam = g_strdup(source->exam),
        .year = g_strdup(source->year),
        .set = g_strdup(source->set),
        .number = g_strdup(source->number),
        .url = g_strdup(source->url),
        .citation = g_strdup(source->citation),
    };
}

Question *question_variant(const Question *question, guint64 number) {
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    char *chosen = choose_values(question->params, number, values);
    Question *copy = g_memdup2(question, sizeof *question);
    copy->id = g_strdup(question->id);
    copy->file = g_strdup(question->file);
    copy->topic = g_strdup(question->topic);
    copy->title = fill(question->title, values);
    copy->prompt = fill(question->prompt, values);
    copy->hint = fill(question->hint, values);
    copy->explanation = g_ptr_array_copy(question->explanation, fill_paragraph, values);
    copy->tags = g_strdupv(question->tags);
    copy->source = copy_source(&question->source);
    copy->program = fill_program(question->program, values);
    copy->statements = g_ptr_array_copy(question->statements, fill_statement, values);
    copy->key = fill_key(question->key, values);
    copy->options = g_ptr_array_copy(question->options, fill_option, values);
    copy->distractors = g_ptr_array_copy(question->distractors, fill_option, values);
    copy->tolerance = fill(question->tolerance, values);
    copy->accept = fill_pattern(question->accept, values);
    copy->published = fill_key(question->published, values);
    copy->disputed = fill(question->disputed, values);
    copy->params = g_ptr_array_new();
    copy->variant = chosen ? chosen : g_strdup(question->variant);
    return copy;
}
