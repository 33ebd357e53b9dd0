/* Writes an old question as YAML. */
#include "engine/exchange/in/yaml.h"

#include "engine/bank/write.h"
#include "engine/base/decimal.h"
#include "engine/exchange/in/meaning.h"
#include "engine/exchange/in/regex.h"
#include "engine/model/item.h"

#include <string.h>

/* ---- Values --------------------------------------------------------------------------------- */

/* `lead` is all that stands before the value, as "key: " or "  - text: ". */
static void add(GString *yaml, const char *lead, const char *text) {
    bool is_entry = g_str_has_suffix(lead, "- ");
    if (text)
        bank_write_text(g_string_append(yaml, lead), text, strspn(lead, is_entry ? " " : " -"));
}

static void add_prose(GString *yaml, const char *lead, const char *prose) {
    g_autofree char *lines = prose && strchr(prose, '\n') ? g_strconcat(prose, "\n", NULL) : NULL;
    add(yaml, lead, lines ? lines : prose);
}

static void add_list(GString *yaml, const char *name, const GPtrArray *texts) {
    if (texts->len > 0)
        g_string_append_printf(yaml, "%s:\n", name);
    for (unsigned i = 0; i < texts->len; i++)
        add(yaml, "  - ", texts->pdata[i]);
}

/* ---- Choices -------------------------------------------------------------------------------- */

static bool is_the_output(const OldAnswer *answer) {
    return !answer->outcome && !answer->output && !answer->otherwise;
}

static char *text_of(const OldQuestion *old, const OldAnswer *answer, bool by_run) {
    if (!old_has_choices(old))
        return g_strdup(by_run && answer->outcome ? outcome_names[answer->outcome] : answer->plain);
    return by_run && is_the_output(answer) ? answer_undraw(answer) : g_strdup(answer->markdown);
}

static void add_option(GString *yaml, const OldQuestion *old, const OldAnswer *answer,
                       bool by_run) {
    g_autofree char *text = text_of(old, answer, by_run);
    bool has_rule = by_run && !is_the_output(answer);
    add(yaml, has_rule || answer->feedback ? "  - text: " : "  - ", text);
    if (has_rule) {
        add(yaml, "    outcome: ", answer->outcome ? outcome_names[answer->outcome] : NULL);
        add(yaml, "    value: ", answer->output);
        g_string_append(yaml, answer->otherwise ? "    otherwise: true\n" : "");
    }
    add_prose(yaml, "    why: ", answer->feedback);
}

/* ---- Questions ------------------------------------------------------------------------------ */

static void add_key(GString *yaml, const OldQuestion *old, bool by_run) {
    if (old->low) {
        g_string_append_printf(yaml, "%s: {from: %s, to: %s}\n", by_run ? "published" : "key",
                               old->low, old->high);
        return;
    }
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    const char *tolerance = NULL;
    for (unsigned i = 0; i < old->answers->len; i++) {
        if (!old_answer(old, i)->right)
            continue;
        g_ptr_array_add(texts, text_of(old, old_answer(old, i), by_run));
        tolerance = old_answer(old, i)->tolerance;
    }
    if (texts->len == 1)
        add(yaml, by_run ? "published: " : "key: ", texts->pdata[0]);
    else
        add_list(yaml, by_run ? "published" : "key", texts);
    if (old->kind == KIND_NUMERIC && decimal_compare(tolerance, "0") != 0)
        add(yaml, "tolerance: ", tolerance);
    add(yaml, "accept: ", by_run ? NULL : old->accept);
}

static bool choices_differ_by_spaces(const OldQuestion *old) {
    for (unsigned i = 0; old_has_choices(old) && i < old->answers->len; i++) {
        g_autofree char *one = answer_undraw(old_answer(old, i));
        for (unsigned j = 0; j < i; j++) {
            g_autofree char *other = answer_undraw(old_answer(old, j));
            if (answers_equal(one, other, false) && !g_str_equal(one, other))
                return true;
        }
    }
    return false;
}

static void add_answers(GString *yaml, const OldQuestion *old, bool by_run) {
    if (old->kind == KIND_NUMERIC || old->kind == KIND_MULTIPLE)
        add(yaml, "type: ", kind_names[old->kind]);
    if (old->kind != KIND_NUMERIC && (old->exact || choices_differ_by_spaces(old)))
        add(yaml, "compare: ", "exact");
    if (old_has_choices(old) && (old->shuffles || by_run))
        g_string_append_printf(yaml, "shuffle: %s\n", old->shuffles ? "true" : "false");
    g_string_append(yaml, old_has_choices(old) ? "options:\n" : "");
    for (unsigned i = 0; old_has_choices(old) && i < old->answers->len; i++)
        add_option(yaml, old, old_answer(old, i), by_run);
    add_key(yaml, old, by_run);
}

static void add_listing(GString *yaml, const OldQuestion *old) {
    add_prose(yaml, "prompt: ", old->listing->prompt);
    const Program *program = old->listing->program;
    const Snippet *snippet = &program->snippet;
    add(yaml, "language: ", program->language);
    add(yaml, "dialect: ", snippet->dialect ? dialect_names[snippet->dialect] : NULL);
    add(yaml, "code: ", snippet->code);
    add(yaml, "stdin: ", snippet->input);
    add(yaml, "ask: ", snippet->ask == ASK_OUTPUT ? NULL : ask_names[snippet->ask]);
    g_string_append(yaml, program->silent ? "silent: true\n" : "");
}

static void add_tags(GString *yaml, const OldQuestion *old) {
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    g_ptr_array_extend(tags, old->tags, NULL, NULL);
    if (old->finding && old->finding_kind == NOTE_UNCONFIRMED)
        g_ptr_array_add(tags, "unconfirmed");
    add_list(yaml, "tags", tags);
}

/* Where a question has no name, Moodle gives it its opening words. */
static const char *title_of(const OldQuestion *old) {
    g_autofree char *name = old->name ? regex_replace("\\.\\.\\.$", old->name, "") : NULL;
    bool repeats = !name || g_str_equal(name, old->id) || g_str_has_prefix(name, old->opening) ||
                   (strlen(name) >= 20 && g_str_has_prefix(old->opening, name));
    return repeats ? NULL : old->name;
}

GString *yaml_of_question(const OldQuestion *old, const char *file, bool by_run) {
    g_autofree char *name = g_path_get_basename(file);
    g_autofree char *label = old_label(name);
    g_autofree char *origin = g_strdup_printf("Imported from %s", label ? label : "a file");
    GString *yaml = g_string_new(NULL);
    if (old->finding && old->finding_kind < NOTE_FAULTY)
        g_string_printf(yaml, "# Check this question: %s\n", old->finding);
    add(yaml, "id: ", old->id);
    add(yaml, "title: ", title_of(old));
    add_tags(yaml, old);
    add(yaml, "difficulty: ", old->difficulty);
    add(yaml, "marks: ", old->marks);
    if (by_run)
        add_listing(yaml, old);
    else
        add_prose(yaml, "prompt: ", old->prompt);
    add_answers(yaml, old, by_run);
    add_prose(yaml, "hint: ", old->hint);
    add_prose(yaml, "explanation: ", old->explanation);
    add(yaml, "source: ", old->source ? old->source : origin);
    return yaml;
}

GString *yaml_of_category(const Category *category) {
    GString *yaml = g_string_new(NULL);
    add(yaml, "title: ", category->title);
    add_prose(yaml, "notes: ", category->notes);
    return yaml;
}
