/* Reads options and distractors. */
#include "engine/bank/readers.h"

#include "engine/base/text.h"

/* The outcomes that can be an answer. */
static const char *const answer_outcomes[] = {"ok",    "compile-error", "undefined", "varies",
                                              "crash", "timeout",       NULL};

const GPtrArray *node_choices(Reader *reader, const Node *node, const Field *field) {
    const GPtrArray *entries = node_entries(reader, node, field);
    return entries && !node_has_too_many(reader, node, field, MOST_CHOICES) ? entries : NULL;
}

/* ---- Sets of statements --------------------------------------------------------------------- */

static void add_number(Reader *reader, const Node *node, const Field *field, void *set) {
    static const unsigned most = MOST_CHOICES;
    unsigned number = 0;
    read_count(reader, node, &(Field){.name = field->name, .most = &most}, &number);
    *(guint32 *)set |= 1U << number;
}

/* Written as in an answer: "2 5", or "none". */
static void read_statement_set(Reader *reader, const Node *node, const Field *field, void *slot) {
    guint32 set = 0;
    if (node->kind == NODE_LIST)
        for (unsigned i = 0; i < node->children->len; i++)
            add_number(reader, node->children->pdata[i], field, &set);
    else if (g_strcmp0(node->text, "none") != 0)
        add_number(reader, node, field, &set);
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (unsigned number = 1; number <= MOST_CHOICES; number++)
        if (set >> number & 1)
            g_string_append_printf(numbers, " %u", number);
    g_free(*(char **)slot);
    *(char **)slot = g_strdup(numbers->len ? numbers->str + 1 : "none");
}

/* The highest number in a set that is written as an answer has it, 0 for "none", or else -1. */
static int highest_statement(const char *text) {
    g_autofree char *set = text_squeeze(text);
    if (g_str_equal(set, "none"))
        return 0;
    g_auto(GStrv) numbers = g_strsplit(set, " ", -1);
    guint64 highest = 0;
    for (GStrv number = numbers; *number; number++)
        if (**number == '0' ||
            !g_ascii_string_to_unsigned(*number, 10, highest + 1, G_MAXINT, &highest, NULL))
            return -1;
    return highest ? (int)highest : -1;
}

/* ---- One option ----------------------------------------------------------------------------- */

#define IN(member) .offset = offsetof(Option, member)

const Form mutate_form = {
    .name = "mutate",
    .what = "`mutate`",
    .fields =
        (const Field[]){
            {"from", read_text, "Text that occurs once in the code.", IN(from), .required = true},
            {"to", read_any_text, "What replaces it.", IN(to), .required = true},
            {0},
        },
};

static void read_outcome(Reader *reader, const Node *node, const Field *field, void *outcome) {
    unsigned place = 0;
    read_choice(reader, node, field, &place);
    *(Outcome *)outcome = text_index(outcome_names, answer_outcomes[place]);
}

static void read_otherwise(Reader *reader, const Node *node, const Field *field, void *rule) {
    bool otherwise = false;
    read_bool(reader, node, field, &otherwise);
    *(OptionRule *)rule = otherwise ? OPTION_OTHERWISE : OPTION_TEXT;
}

const Form option_form = {
    .name = "option",
    .what = "an option",
    .fields =
        (const Field[]){
            {"text", read_text, "What the learner sees.", IN(text)},
            {"value", read_any_text, "Right if this is the answer.", IN(value)},
            {"match", read_pattern, "Right if this pattern matches the answer.", IN(value)},
            {"outcome", read_outcome, "Right if the program has this outcome.", IN(outcome),
             .words = answer_outcomes},
            {"statements", read_statement_set, "Right if exactly these statements are true.",
             IN(value), .shape = "numbers"},
            {"otherwise", read_otherwise, "Right if no other option is.", IN(rule),
             .shape = "bool"},
            {"mutate", read_mapping,
             "A change to the code. The changed code's answer is the option's text.", .offset = 0,
             .form = &mutate_form},
            {"fill", read_later, "In an exercise, what goes in each blank.", .shape = "fill"},
            {"why", read_text, "Shown to a learner who chose it.", IN(why)},
            {"pin", read_bool, "Keeps its place in a shuffle.", IN(pinned)},
            {0},
        },
};

static void settle_rule(Reader *reader, const Node *map, Option *option) {
    static const char *const names[] = {[OPTION_TEXT] = "text",
                                        [OPTION_VALUE] = "value",
                                        [OPTION_MATCH] = "match",
                                        [OPTION_OUTCOME] = "outcome",
                                        [OPTION_STATEMENTS] = "statements",
                                        [OPTION_OTHERWISE] = "otherwise",
                                        [OPTION_MUTANT] = "mutate",
                                        NULL};
    const char *rule = form_one_of(
        reader, map, NAMES("value", "match", "outcome", "statements", "otherwise", "mutate"),
        "keep one of them: an option has one rule for when it is right");
    if (rule && !g_str_equal(rule, "otherwise"))
        option->rule = text_index(names, rule);
}

static void read_option_fields(Reader *reader, const Node *map, const Field *field,
                               Option *option) {
    unsigned errors = reader->errors;
    if (!form_read(reader, map, &option_form, option))
        return;
    settle_rule(reader, map, option);
    if (option->rule == OPTION_MUTANT) {
        if (g_str_equal(field->name, "options"))
            form_refuse(reader, map, "mutate", "is only for `distractors`",
                        "write `distractors` in place of `options`, and leave the answer out");
        form_refuse(reader, map, "text", "cannot be used with `mutate`",
                    "remove it: a mutant's text is what its run gives");
    } else if (!option->text && option->rule == OPTION_STATEMENTS) {
        g_auto(GStrv) numbers = g_strsplit(option->value, " ", -1);
        option->text = g_strjoinv(", ", numbers);
    } else if (!option->text && !node_get(map, "fill") && reader->errors == errors) {
        diagnostic_help(reader_error(reader, map->at, "an option needs `text`"),
                        "add what the learner sees, as `text: …`");
    }
}

void read_options(Reader *reader, const Node *node, const Field *field, void *slot) {
    const GPtrArray *entries = node_choices(reader, node, field);
    for (unsigned i = 0; entries && i < entries->len; i++) {
        const Node *entry = entries->pdata[i];
        Option *option = g_new0(Option, 1);
        option->at = entry->at;
        g_ptr_array_add(*(GPtrArray **)slot, option);
        if (entry->kind == NODE_MAP)
            read_option_fields(reader, entry, field, option);
        else
            read_text(reader, entry, field, &option->text);
    }
}

/* ---- Options and their question ------------------------------------------------------------- */

/* The answer that makes the option right, where one does and it is the same in every variant. */
static const char *answer_of(const Option *option) {
    const char *answer = option->rule == OPTION_TEXT ? option->text : option->value;
    return answer && option->rule != OPTION_MATCH && !strstr(answer, "${") ? answer : NULL;
}

/* An option that no answer could select would be marked wrong even when it is true. */
static void check_against_statements(Reader *reader, const Option *option, unsigned count) {
    int highest = answer_of(option) ? highest_statement(answer_of(option)) : 0;
    if (highest < 0)
        diagnostic_help(
            reader_error(reader, option->at, "this option does not say which statements it means"),
            "write it as {text: …, statements: [1, 3]}, with [] for none of them");
    else if ((unsigned)highest > count)
        reader_error(reader, option->at, "there is no statement %d: the last is %u", highest,
                     count);
}

static void check_against_outcomes(Reader *reader, const Option *option) {
    g_autofree char *answer = answer_of(option) ? text_squeeze(answer_of(option)) : NULL;
    if (answer && text_index(answer_outcomes, answer) < 0)
        diagnostic_help(
            reader_error(reader, option->at, "this option does not say which outcome it means"),
            "write it as {text: …, outcome: crash}");
}

static void check_option(Reader *reader, const Node *map, const Question *question,
                         const Option *option) {
    if ((option->rule == OPTION_OUTCOME || option->rule == OPTION_MUTANT) && !question->program)
        reader_error(reader, option->at, "`%s` needs a question with `code`",
                     option->rule == OPTION_OUTCOME ? "outcome" : "mutate");
    else if (option->rule == OPTION_STATEMENTS && !node_get(map, "statements"))
        reader_error(reader, option->at, "this option names statements, but there are none");
    else if (question->statements->len > 0)
        check_against_statements(reader, option, question->statements->len);
    else if (question->program && question->program->snippet.ask == ASK_OUTCOME)
        check_against_outcomes(reader, option);
}

void options_check(Reader *reader, const Node *map, const Question *question) {
    const GPtrArray *options = question->options->len ? question->options : question->distractors;
    const Node *list = node_get(map, question->options->len ? "options" : "distractors");
    unsigned fallbacks = 0;
    for (unsigned i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        if (!node_get(map, "solution"))
            form_refuse(reader, list->children->pdata[i], "fill", "needs `solution`",
                        "add one, or write the option as `text`");
        check_option(reader, map, question, option);
        if (option->rule == OPTION_OTHERWISE && fallbacks++)
            reader_error(reader, option->at, "only one option can have `otherwise: true`");
    }
    if (question->options->len == 1)
        form_refuse(reader, map, "options", "has only one entry, so there is no choice",
                    "add more, or remove it to have the answer typed");
}
