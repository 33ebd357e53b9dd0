/* Writes an old question as the YAML that a person would have written. */
#include "engine/exchange/in/old.h"

#include "engine/bank/bank.h"
#include "engine/bank/form.h"
#include "engine/bank/write.h"
#include "engine/exchange/carried.h"
#include "engine/model/program_json.h"

#include <string.h>

/* `name` is NULL for an entry of a list. Prose of several lines ends as a block does. */
static void add_value(GString *yaml, const char *name, json_t *value, unsigned indent) {
    g_autofree char *text = json_is_string(value) ? g_strdup(json_string_value(value)) : NULL;
    if (text && name && strchr(text, '\n') &&
        regex_occurs("^(prompt|hint|explanation|why|notes|model|rubric)$", name))
        substitute(&text, "\\z", "\n");
    if (json_is_integer(value))
        text = json_dumps(value, JSON_ENCODE_ANY);
    size_t start = yaml->len;
    if (json_is_object(value) && !name) {
        yaml_add_fields(yaml, value, indent + 2);
        g_string_overwrite(yaml, MIN(start + indent, yaml->len), "-");
        return;
    }
    g_string_append_printf(yaml, "%*s%s%s", indent, "", name ? name : "-", name ? ":" : "");
    if (text)
        bank_write_text(g_string_append_c(yaml, ' '), text, indent);
    else
        g_string_append(yaml, json_is_true(value)    ? " true\n"
                              : json_is_false(value) ? " false\n"
                                                     : "\n");
    for (size_t i = 0; i < json_array_size(value); i++)
        add_value(yaml, NULL, json_array_get(value, i), indent + 2);
    yaml_add_fields(yaml, value, indent + 2);
}

/* A name may be that of any attached file, so one that YAML could misread is put in quotes. */
void yaml_add_fields(GString *yaml, json_t *fields, unsigned indent) {
    const char *name;
    json_t *value;
    json_object_foreach(fields, name, value) {
        if (json_is_null(value) || (json_is_array(value) && !json_array_size(value)))
            continue;
        json_auto_t *text = json_string(name);
        g_autofree char *quoted = json_dumps(text, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
        add_value(yaml, regex_occurs("^\\w[\\w./-]*+\\z", name) ? name : quoted, value, indent);
    }
}

static void copy(json_t *to, const json_t *from, const char *const *names) {
    for (; *names; names++)
        json_object_set(to, *names, json_object_get(from, *names));
}

/* In a run question, an answer that stands for nothing else is the output itself, as plain text. */
static json_t *option_of(const OldQuestion *old, const OldAnswer *answer, bool by_run) {
    const char *outcome = answer->outcome ? outcome_names[answer->outcome] : NULL;
    if (!answer->markdown)
        return json_pack("{s:s}", "text", by_run && outcome ? outcome : answer->plain);
    json_t *rule = json_object_get(json_object_get(old->carried, "options"), answer->plain);
    bool is_prose = !by_run || rule || outcome || answer->output || answer->otherwise;
    json_t *option =
        json_pack("{s:s, s:s*, s:s*, s:o*}", "text", is_prose ? answer->markdown : answer->plain,
                  "outcome", by_run ? outcome : NULL, "value", by_run ? answer->output : NULL,
                  "otherwise", by_run && answer->otherwise ? json_true() : NULL);
    json_object_update(option, by_run ? rule : NULL);
    json_object_set_new(option, "why", json_string(answer->feedback));
    return option;
}

static bool choices_differ_by_spaces(const OldQuestion *old) {
    for (unsigned i = 0; kind_rules(old->kind)->has_choices && i < old->answers->len; i++)
        for (unsigned j = 0; j < i; j++) {
            const char *one = old_answer(old, i)->plain, *other = old_answer(old, j)->plain;
            if (answers_equal(one, other, false) && !g_str_equal(one, other))
                return true;
        }
    return false;
}

static void set_answers(json_t *fields, const OldQuestion *old, bool by_run) {
    const KindRules *kind = kind_rules(old->kind);
    json_auto_t *options = json_array(), *keys = json_array();
    for (unsigned i = 0; i < old->answers->len; i++) {
        json_auto_t *option = option_of(old, old_answer(old, i), by_run);
        json_t *text = json_object_get(option, "text");
        json_array_append(options, json_object_size(option) > 1 ? option : text);
        json_array_append(keys, old_answer(old, i)->right ? text : NULL);
    }
    bool exact = json_flag(old->carried, "exact") || choices_differ_by_spaces(old);
    json_object_update_new(
        fields,
        json_pack(
            "{s:s*, s:s*, s:o*, s:O*, s:o}", "type",
            kind->is_number || kind->takes_several ? kind_names[old->kind] : NULL, "compare",
            exact && !kind->is_number ? "exact" : json_text(old->carried, "compare"), "shuffle",
            kind->has_choices && (old->shuffles || by_run) ? json_boolean(old->shuffles) : NULL,
            "options", kind->has_choices ? options : NULL, by_run ? "published" : "key",
            old->low ? json_pack("{s:s, s:s}", "from", old->low, "to", old->high)
                     : json_incref(json_array_size(keys) > 1 ? keys : json_array_get(keys, 0))));
}

/* Of what an export carries, only a program's own fields are taken. */
static void set_program(json_t *fields, const OldQuestion *old) {
    json_object_set_new(fields, "prompt",
                        old->run_prompt ? json_string(old->run_prompt) : json_null());
    if (old->program)
        json_object_update_new(fields, program_to_json(old->program));
    for (const Field *field = program_form.fields; old->is_exported && field->name; field++)
        copy(fields, json_object_get(old->carried, "program"), NAMES(field->name));
}

static void set_exercise(json_t *fields, const OldQuestion *old) {
    for (const Field *field = program_form.fields; field->name; field++)
        copy(fields, old->exercise, NAMES(field->name));
    copy(fields, old->exercise,
         NAMES("starter", "solution", "wrong", "equivalent", "tests", "budget", "compare"));
}

/* Where a question has no name, Moodle gives it its opening words. */
static bool title_repeats(const OldQuestion *old) {
    g_autofree char *name = regex_substitute("\\.\\.\\.$", old_get(old, "title"), "");
    return g_str_equal(name, old_get(old, "id")) || g_str_has_prefix(name, old->opening) ||
           (strlen(name) >= 20 && g_str_has_prefix(old->opening, name));
}

/* An exercise whose old outputs were wrong is tagged too, since it has no `published` key that
 * would make `verify` fail. */
static bool is_unconfirmed(const OldQuestion *old) {
    return old->finding && (old->finding_kind == NOTE_UNCONFIRMED ||
                            (old->exercise && old->finding_kind == NOTE_WRONG_KEY));
}

GString *old_yaml(const OldQuestion *old, const char *file, bool by_run) {
    g_autofree char *name = g_path_get_basename(file), *label = old_label(name);
    json_auto_t *fields = json_object(), *own = json_deep_copy(old->fields);
    if (old_get(old, "title") && title_repeats(old))
        json_object_del(own, "title");
    if (is_unconfirmed(old))
        json_array_append_new(json_object_get(own, "tags"), json_string(TAG_UNCONFIRMED));
    if (!old_get(old, "source"))
        json_object_set_new(own, "source",
                            json_sprintf("Imported from %s", label ? label : "a file"));
    copy(own, old->carried, NAMES("source"));
    copy(fields, own, NAMES("id", "title", "tags", "difficulty", "marks", "prompt"));
    if (old->exercise)
        set_exercise(fields, old);
    else if (by_run)
        set_program(fields, old);
    if (kind_rules(old->kind)->is_written)
        json_object_set_new(fields, "type", json_string(kind_names[old->kind]));
    else if (!old->exercise)
        set_answers(fields, old, by_run);
    copy(fields, own, by_run ? NAMES("tolerance") : NAMES("tolerance", "accept"));
    copy(fields, own, NAMES("model", "rubric", "hint", "explanation", "source"));
    GString *yaml = g_string_new(NULL);
    if (old->finding && old->finding_kind < NOTE_FAULTY)
        g_string_printf(yaml, "# Check this question: %s\n", old->finding);
    yaml_add_fields(yaml, fields, 0);
    return yaml;
}

static void unlink_picture(void *name, G_GNUC_UNUSED void *bytes, void *yaml) {
    g_autofree char *link = g_strdup_printf("](%s)", (char *)name);
    g_autofree char *words = g_strconcat("] ", name, NULL);
    g_string_replace(yaml, link, words, 0);
}

/* Its pictures have no files yet, so their names stand in for them. */
Question *old_load(const OldQuestion *old, const char *file, bool by_run, char **fault) {
    g_autoptr(GString) yaml = old_yaml(old, file, by_run);
    g_hash_table_foreach(old->pictures, unlink_picture, yaml);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(GPtrArray) questions =
        bank_read_questions(yaml->str, yaml->len, file, "", diagnostics);
    if (questions->len > 0)
        return g_ptr_array_steal_index(questions, 0);
    *fault = g_strdup(((const Diagnostic *)diagnostics->pdata[0])->message);
    return NULL;
}
