/* What an export must carry for its question to be run again. */
#include "engine/exchange/carried.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/exchange/in/images.h"
#include "engine/exchange/out/lms.h"
#include "engine/exchange/out/template.h"
#include "engine/model/figure.h"
#include "engine/model/program_json.h"

static json_t *rule_of(const Question *question, const Choice *choice) {
    if (choice->literal)
        return json_pack("{ss}", *choice->text ? "text" : "value", choice->text);
    const GPtrArray *options = question->options->len ? question->options : question->distractors;
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        bool is_it = g_strcmp0(option->text, choice->text) == 0;
        if (is_it && option->rule == OPTION_OTHERWISE)
            return json_pack("{sb}", "otherwise", true);
        if (is_it && option->rule == OPTION_OUTCOME)
            return json_pack("{ss}", "outcome", outcome_names[option->outcome]);
        if (is_it && option->rule == OPTION_MATCH)
            return json_pack("{ss}", "match", option->value);
    }
    return json_pack("{ss*}", "value", choice->value);
}

static json_t *options_of(const Question *question, const Item *item) {
    json_t *options = json_object();
    for (unsigned i = 0; i < item->choices->len; i++) {
        g_autoptr(GHashTable) attached = attachments_new();
        g_autofree char *whole = lms_choice(item->choices->pdata[i]);
        g_autofree char *html = attachments_take_embedded(attached, whole);
        g_autoptr(Passage) shown =
            passage_read(html, MARKUP_HTML, (PassageContext){attached, NULL});
        g_autofree char *plain = passage_plain(shown);
        json_object_set_new(options, plain, rule_of(question, item->choices->pdata[i]));
    }
    return options;
}

static json_t *drawings_of(const Item *item) {
    json_auto_t *stored = item_to_json(item), *drawings = json_object();
    json_t *figures = json_object_get(stored, "figures");
    for (void *each = json_object_iter(figures); each;
         each = json_object_iter_next(figures, each)) {
        const Figure *figure = figure_named(json_object_iter_key(each));
        g_autofree char *digest = picture_digest(figure->bytes);
        json_object_set_new(drawings, digest, json_string(figure->source));
    }
    return json_object_size(drawings) ? json_incref(drawings) : NULL;
}

char *carried_digest(const char *template) {
    g_autofree char *printable = text_printable(template, -1);
    g_autofree char *squeezed = text_squeeze(printable);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, squeezed, -1);
}

char *carried_output(const char *output) {
    g_autofree char *lines = regex_substitute("(?m)(?<![ \t\r])[ \t\r]++$", output, "");
    return g_strchomp(text_printable(lines, -1));
}

/* A blank of another name comes back as ${blank}, since its solution is then one text. */
static void add_exercise(json_t *carried, const Question *question, const Item *item) {
    const Exercise *exercise = question->exercise;
    json_auto_t *stored = exercise_to_json(exercise);
    bool is_usual = item->compare != COMPARE_EXACT && item->compare != COMPARE_ROWS;
    json_t *fields = program_to_json(question->program);
    g_autofree char *blank =
        g_strdup_printf("${%s}", exercise->blanks ? *exercise->blanks : "blank");
    g_autoptr(GString) code = g_string_new(question->program->snippet.code);
    g_string_replace(code, blank, "${blank}", 0);
    json_object_update_new(fields,
                           json_pack("{ss? so so sO* ss*}", "code", code->len ? code->str : NULL,
                                     "wrong", texts_to_json(exercise->wrong), "equivalent",
                                     texts_to_json(exercise->equivalent), "budget",
                                     json_object_get(stored, "budget"), "compare",
                                     is_usual ? NULL : compare_rule_names[item->compare]));
    g_autofree char *template = template_write(item), *digest = carried_digest(template);
    json_object_update_new(carried, json_pack("{so ss}", "exercise", fields, "template", digest));
}

static json_t *source_of(const Item *item) {
    if (!item->source_url)
        return json_string(item->source);
    return json_pack("{ss* ss}", "citation",
                     g_str_equal(item->source, item->source_url) ? NULL : item->source, "url",
                     item->source_url);
}

char *carried_write(const Question *question, const Item *item) {
    bool needs_library = question->program && question->program->uses;
    json_t *program = question->program && !needs_library && !question->exercise
                          ? program_to_json(question->program)
                          : NULL;
    bool is_collection = item->compare == COMPARE_SET || item->compare == COMPARE_ROWS;
    json_object_del(program, "code");
    json_auto_t *carried = json_pack("{so* so* sb ss* so* so* so*}", "program", program, "options",
                                     program ? options_of(question, item) : NULL, "exact",
                                     item->compare == COMPARE_EXACT, "compare",
                                     is_collection ? compare_rule_names[item->compare] : NULL,
                                     "source", source_of(item), "drawings", drawings_of(item),
                                     "needs_library", needs_library ? json_true() : NULL);
    if (kind_rules(item->kind)->is_code)
        add_exercise(carried, question, item);
    else if (question->exercise)
        json_object_set_new(carried, "has_blanks", json_true());
    return json_dumps(carried, JSON_COMPACT);
}
