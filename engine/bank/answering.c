/* Reads written keys, and decides how a question is answered. A field that would be ignored is
 * refused, since its author expects it to change what is right. */
#include "engine/bank/readers.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/model/kinds.h"

const Form range_form = {
    .name = "range",
    .what = "a range",
    .fields =
        (const Field[]){
            {"from", read_decimal, "The lowest number that is right.",
             .offset = offsetof(WrittenKey, from), .required = true},
            {"to", read_decimal, "The highest.", .offset = offsetof(WrittenKey, to),
             .required = true},
            {0},
        },
};

static void read_range(Reader *reader, const Node *node, WrittenKey *key) {
    form_read(reader, node, &range_form, key);
    if (key->from && key->to && decimal_compare(key->from, key->to) > 0)
        diagnostic_help(reader_error(reader, node->at, "no number is in this range"),
                        "`from` is the lower end");
}

void read_key(Reader *reader, const Node *node, const Field *field, void *slot) {
    WrittenKey *key = *(WrittenKey **)slot = g_new0(WrittenKey, 1);
    key->at = node->at;
    if (node_get(node, "from") || node_get(node, "to"))
        read_range(reader, node, key);
    else
        read_texts(reader, node, field, &key->texts);
}

static bool has_choices(const Node *map) {
    return node_get(map, "options") || node_get(map, "distractors");
}

static Kind natural_kind(const Node *map, const Question *question) {
    if (node_get(map, "model"))
        return KIND_WRITTEN;
    if (has_choices(map))
        return KIND_SINGLE;
    if (node_get(map, "solution"))
        return KIND_CODE;
    if (node_get(map, "statements"))
        return KIND_MULTIPLE;
    return question->key && !question->key->texts ? KIND_NUMERIC : KIND_TYPED;
}

static void check_type(Reader *reader, const Node *map, const Question *question) {
    Kind kind = question->kind, natural = natural_kind(map, question);
    const KindRules *rules = kind_rules(kind);
    if (natural == KIND_SINGLE && !rules->has_choices)
        form_refuse(reader, map, "type", "must be mcq or msq where there are options",
                    "remove it, or remove the options");
    else if (natural == KIND_SINGLE && rules->takes_several && node_get(map, "statements"))
        form_refuse(reader, map, "type", "cannot be msq where options name statements",
                    "remove the options, and the statements themselves are the choices");
    else if (natural == KIND_MULTIPLE && kind != natural)
        form_refuse(reader, map, "type", "must be msq for statements with no options",
                    "remove it, or add `options`");
    else if (natural == KIND_NUMERIC && kind != natural)
        form_refuse(reader, map, "type", "must be nat where the key is a range", "remove it");
    else if (natural == KIND_CODE && kind != natural)
        form_refuse(reader, map, "type", "must be code for an exercise with no options",
                    "remove it, or add `options`");
    else if (natural == KIND_TYPED && rules->is_code)
        form_refuse(reader, map, "type", "cannot be code without a `solution`", "add one");
    else if (natural == KIND_TYPED && rules->has_choices)
        form_refuse(reader, map, "type", "says that there are choices, but none are given",
                    "add `options` or `distractors`");
}

static void check_numeric(Reader *reader, const Node *map, const Question *question) {
    const Snippet *snippet = question->program ? &question->program->snippet : NULL;
    if (snippet &&
        (ask_traits(snippet->ask)->in_words || (snippet->of && g_strv_length(snippet->of) > 1)))
        form_refuse(reader, map, "type", "cannot be nat, since the answer is not one number",
                    "remove it, or ask for one count");
    if (question->compare != COMPARE_WORDS)
        form_refuse(reader, map, "compare", "does not go with a number", "remove it");
    if (question->tolerance && decimal_is_valid(question->tolerance) &&
        decimal_compare(question->tolerance, "0") < 0)
        form_refuse(reader, map, "tolerance", "cannot be negative",
                    "remove the sign: it applies both above and below the answer");
    if (question->key && !question->key->texts)
        form_refuse(reader, map, "tolerance", "cannot be used with a range", "widen the range");
    for (GStrv text = question->key ? question->key->texts : NULL; text && *text; text++) {
        g_autofree char *plain = typography_undo(*text, "");
        g_autofree char *number = text_squeeze(plain);
        if (!decimal_is_valid(number) && !strstr(number, "${"))
            diagnostic_help(
                reader_error(reader, question->key->at, "the key `%.60s` is not a number", number),
                "write it as 1500 or 0.25, or a range as {from: 1.4, to: 1.6}");
    }
}

static void check_key(Reader *reader, const Node *map, const Question *question) {
    const KindRules *rules = kind_rules(question->kind);
    const WrittenKey *key = question->key;
    unsigned count = key->texts ? g_strv_length(key->texts) : 0;
    if (!node_get(map, "source"))
        form_refuse(reader, map, "key", "needs `source`, since no run checks it",
                    "cite the book, standard or exam that it comes from");
    if (!question->prompt && !question->title && !node_get(map, "prompt"))
        form_refuse(reader, map, "key", "needs `prompt`", "write the question that it answers");
    if (!key->texts)
        form_refuse(reader, map, "distractors", "cannot be used with a range", "use `options`");
    if (count > 1 && rules->has_choices && !rules->takes_several)
        form_refuse(reader, map, "key", "has several entries, but only one choice can be made",
                    "add `type: msq`; or, if the brackets are part of the answer, quote it");
    if (count == 1 && rules->is_text && node_get(map, "key")->written == WRITTEN_IN_BRACKETS)
        diagnostic_help(reader_warning(reader, key->at, "YAML reads these brackets as a list"),
                        "if they are part of the answer, put it in single quotes");
}

/* A written question may also have code or a solver, which still runs. With neither, the model
 * answer is the key. */
static void settle_written(Reader *reader, const Node *map, Question *question) {
    for (const char *const *name =
             NAMES("key", "options", "distractors", "statements", "solution", "compare",
                   "tolerance", "accept", "shuffle", "published", "disputed");
         *name; name++)
        form_refuse(reader, map, *name, "does not go with an answer that a person marks",
                    "remove it; the model answer goes in `model`");
    if (!node_get(map, "model"))
        form_refuse(reader, map, "type", "cannot be written without a `model`",
                    "add the answer that would earn full marks");
    if (!node_get(map, "prompt"))
        form_refuse(reader, map, "model", "needs `prompt`", "write the question that it answers");
    if (question->program || question->key || !question->model)
        return;
    question->key = g_new0(WrittenKey, 1);
    question->key->texts = g_strdupv((char *[]){question->model, NULL});
    question->key->at = node_where(map, "model");
}

void answering_settle(Reader *reader, const Node *map, Question *question) {
    if (question->kind == KIND_COUNT)
        question->kind = natural_kind(map, question);
    if (kind_rules(question->kind)->is_written) {
        settle_written(reader, map, question);
        return;
    }
    form_refuse(reader, map, "model", "needs `type: written`", "add that, or remove this field");
    form_refuse(reader, map, "rubric", "needs `type: written`", "add that, or remove this field");
    form_one_of(reader, map, NAMES("options", "distractors"),
                "use `options` to list every choice, or `distractors` to list only the wrong ones");
    check_type(reader, map, question);
    solver_check(reader, map, question);
    if (kind_rules(question->kind)->is_number)
        check_numeric(reader, map, question);
    else
        form_refuse(reader, map, "tolerance", "needs `type: nat`", "add that, or remove it");
    if (question->key && !node_get(map, "code") && !node_get(map, "statements"))
        check_key(reader, map, question);
    if (!question->key)
        form_refuse(reader, map, "accept", "is only for a question with `key`",
                    "remove it: the answer comes from the run");
    else if (has_choices(map))
        form_refuse(reader, map, "accept", "is only for an answer that is typed", "remove it");
    if (!has_choices(map))
        form_refuse(reader, map, "shuffle", "needs `options` or `distractors`", "remove it");
    if (!question->published)
        form_refuse(reader, map, "disputed", "needs `published`", "give the key that is disputed");
}
