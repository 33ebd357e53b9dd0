/* What an export must carry for its question to be run again. */
#include "engine/exchange/carried.h"

#include "engine/exchange/in/passage.h"
#include "engine/exchange/out/lms.h"

static json_t *list_of(GStrv texts) {
    json_t *list = texts ? json_array() : NULL;
    for (; texts && *texts; texts++)
        json_array_append_new(list, json_string(*texts));
    return list;
}

static json_t *limit(double value) {
    return value ? json_sprintf("%g", value) : NULL;
}

json_t *program_fields(const Program *program) {
    const Snippet *snippet = &program->snippet;
    const Limits *limits = &snippet->limits;
    json_auto_t *set =
        json_pack("{so* so* so* so* so*}", "seconds", limit(limits->milliseconds / 1000.0),
                  "memory", limit(limits->memory_mib), "processes", limit(limits->processes),
                  "output", limit(limits->output_kib), "disk", limit(limits->disk_mib));
    return json_pack(
        "{ss ss* ss ss* ss* so* so* sO* ss* so* ss* so* ss* ss* ss*}", "language",
        program->language, "dialect", snippet->dialect ? dialect_names[snippet->dialect] : NULL,
        "code", snippet->code, "stdin", snippet->input, "ask",
        snippet->ask ? ask_traits(snippet->ask)->name : NULL, "of", list_of(snippet->of), "flags",
        list_of(snippet->flags), "limits", json_object_size(set) ? set : NULL, "buffering",
        snippet->buffering ? buffering_names[snippet->buffering] : NULL, "inline",
        snippet->inlining ? json_true() : NULL, "ends", program->ends_in_crash ? "crash" : NULL,
        "silent", program->silent ? json_true() : NULL, "requires", program->requires, "toolchain",
        program->toolchain, "assumes", program->assumes);
}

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

char *carried_write(const Question *question, const Item *item) {
    json_t *program = question->program ? program_fields(question->program) : NULL;
    json_t *options = program ? json_object() : NULL;
    json_object_del(program, "code");
    for (unsigned i = 0; program && i < item->choices->len; i++) {
        g_autofree char *html = lms_choice(item->choices->pdata[i]);
        g_autoptr(Passage) shown = passage_read(html, MARKUP_HTML);
        g_autofree char *plain = passage_plain(shown);
        json_object_set_new(options, plain, rule_of(question, item->choices->pdata[i]));
    }
    json_auto_t *carried = json_pack("{so* so* sb ss*}", "program", program, "options", options,
                                     "exact", item->exact, "source", item->source);
    return json_dumps(carried, JSON_COMPACT);
}
