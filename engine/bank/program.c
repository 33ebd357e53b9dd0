/* Reads a program, which is a question's own or a statement's witness, and statements. */
#include "engine/bank/readers.h"
#include "runner/regex.h"

#include <math.h>

static void read_seconds(Reader *reader, const Node *node, const Field *field, void *slot) {
    g_autofree char *seconds = NULL;
    read_decimal(reader, node, field, &seconds);
    double milliseconds = seconds ? g_ascii_strtod(seconds, NULL) * 1000 : 1;
    if (milliseconds >= 1 && milliseconds <= *field->most)
        *(unsigned *)slot = lround(milliseconds);
    else
        reader_error(reader, node->at, "`seconds` takes a number from 0.001 to %u, not `%.60s`",
                     *field->most / 1000, seconds);
}

#define LIMIT(member) .offset = offsetof(Limits, member), .most = &largest_limits.member

const Form limits_form = {
    .name = "limits",
    .what = "`limits`",
    .fields =
        (const Field[]){
            {"seconds", read_seconds, "Wall time.", LIMIT(milliseconds), .shape = "seconds"},
            {"memory", read_count, "In MiB.", LIMIT(memory_mib)},
            {"processes", read_count, "Processes and threads alive at once.", LIMIT(processes)},
            {"output", read_count, "In KiB.", LIMIT(output_kib)},
            {"disk", read_count, "In MiB.", LIMIT(disk_mib)},
            {0},
        },
};

static void read_requirement(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    if (text && requirement_is_valid(text))
        *(char **)slot = g_strdup(text);
    else if (text)
        diagnostic_help(reader_error(reader, node->at, "`requires` cannot be `%.60s`", text),
                        "write a bound on the version in quotes, as '>=1.22' or '>=1.19, <1.25'");
}

#define IN(member) .offset = offsetof(Program, member)

const Form program_form = {
    .name = "program",
    .what = "a program",
    .fields =
        (const Field[]){
            {"language", read_language, "The language of the code.", IN(language),
             .required = true},
            {"code", read_verbatim, "The program, as a block after `code: |`.", IN(snippet.code),
             .required = true, .unless = "solution"},
            {"before", read_hidden_code, "Code that is built ahead of `code`, and not shown.",
             IN(snippet.before)},
            {"after", read_hidden_code, "Code that is built after `code`, and not shown.",
             IN(snippet.after)},
            {"files", read_files, "More files by name, which are shown. Sources are compiled.",
             .offset = 0, .shape = "files"},
            {"uses", read_uses, "Files of the bank's lib folder, put beside the program.",
             .offset = 0, .shape = "texts"},
            {"ask", read_choice, "What to observe. The default is output.", IN(snippet.ask),
             .list_words = ask_words},
            {"of", read_texts, "The statements, functions or lvalues to measure.", IN(snippet.of)},
            {"stdin", read_verbatim, "The program's standard input.", IN(snippet.input)},
            {"flags", read_words, "Compiler flags, from those that are allowed.",
             IN(snippet.flags)},
            {"limits", read_mapping, "What a run may use.", IN(snippet.limits),
             .form = &limits_form},
            {"buffering", read_choice, "How standard output is buffered.", IN(snippet.buffering),
             .words = buffering_names},
            {"dialect", read_choice, "With exam, C is built as exam papers print it.",
             IN(snippet.dialect), .words = dialect_names},
            {"inline", read_bool, "Leave Go's inlining on.", IN(snippet.inlining)},
            {"ends", read_switch, "How the program is meant to end.", IN(ends_in_crash),
             .words = NAMES("normally", "crash")},
            {"silent", read_bool, "The program is meant to print nothing.", IN(silent)},
            {"requires", read_requirement, "A bound on the toolchain's version, as '>=1.22'.",
             IN(requires)},
            {"toolchain", read_text, "The compiler to use, by its bare name.", IN(toolchain)},
            {"assumes", read_text,
             "What the exam assumed about the machine or compiler. Needs `toolchain`.",
             IN(assumes)},
            {0},
        },
};

static Position place_of(const Node *map, const char *name) {
    const Node *value = node_get(map, name);
    return value ? value->at : map->at;
}

static void note_places(const Node *map, Program *program) {
    program->at = map->at;
    program->language_at = place_of(map, "language");
    program->ask_at = place_of(map, "ask");
    program->flags_at = place_of(map, "flags");
    program->toolchain_at = place_of(map, "toolchain");
    program->uses_at = place_of(map, "uses");
    program->before_at = node_lines_start(node_get(map, "before"));
    program->after_at = node_lines_start(node_get(map, "after"));
    const Node *code = node_get(map, "code"), *of = node_get(map, "of");
    if (program->snippet.code) {
        program->code_at = node_text_start(code);
        program->code_is_block = code->written == WRITTEN_LITERAL;
    }
    if (of && of->kind != NODE_LIST)
        g_array_append_val(program->of_at, of->at);
    for (unsigned i = 0; of && of->kind == NODE_LIST && i < of->children->len; i++)
        g_array_append_val(program->of_at, ((const Node *)of->children->pdata[i])->at);
}

static void check_ask(Reader *reader, const Node *map, const Program *program) {
    Ask ask = program->snippet.ask;
    const AskTraits *traits = ask_traits(ask);
    const Node *written = node_get(map, "ask");
    if (written && (!written->text || g_ascii_strcasecmp(written->text, traits->name) != 0))
        return; /* The ask is misspelt, which has been reported. */
    g_autofree char *misfit = g_strdup_printf("does not go with `ask: %s`", traits->name);
    if (!traits->of)
        form_refuse(reader, map, "of", misfit, "remove it, or say what to measure in `ask`");
    if (traits->needs_of && !node_get(map, "of"))
        diagnostic_help(reader_error(reader, program->ask_at, "`ask: %s` needs `of`", traits->name),
                        "list the %s to observe in `of`", traits->of);
    const Snippet *snippet = &program->snippet;
    if (traits->family == FAMILY_STORAGE && (snippet->before || snippet->after) && snippet->code &&
        !regex_occurs("//\\s*here\\b", snippet->code))
        reader_error(reader, program->ask_at,
                     "`// here` must mark a line of `code`, which is shown");
    if (program->silent && ask != ASK_OUTPUT)
        form_refuse(reader, map, "silent", misfit, "remove it: it is about the output");
    if (program->ends_in_crash && ask == ASK_OUTCOME)
        form_refuse(reader, map, "ends", misfit, "remove it: how the run ends is the answer");
}

Program *program_read(Reader *reader, const Node *map) {
    Program *program = program_new();
    form_fill(reader, map, &program_form, program);
    note_places(map, program);
    check_ask(reader, map, program);
    const LanguageTraits *language = language_traits(program->language);
    if (program->snippet.inlining && program->language && !language->has_inlining)
        form_refuse(reader, map, "inline", "is only for Go", "remove it, or use `flags`");
    if (program->snippet.dialect && program->language && !language->has_dialects)
        form_refuse(reader, map, "dialect", "is only for C", "remove it");
    if (!node_get(map, "toolchain"))
        form_refuse(reader, map, "assumes", "needs `toolchain`",
                    "name a compiler that does what is assumed, or the key would depend on the "
                    "machine");
    return program;
}

/* ---- Statements ----------------------------------------------------------------------------- */

static void read_condition(Reader *reader, const Node *node, const Field *field, void *slot) {
    Statement *statement = slot;
    if (statement->pattern)
        diagnostic_help(reader_error(reader, node->at, "this statement has a second pattern"),
                        "give one `true_if` or one `false_if`");
    read_pattern(reader, node, field, &statement->pattern);
    statement->truth = g_str_equal(field->name, "true_if");
}

const Form witness_form = {
    .name = "witness",
    .what = "a witness",
    .fields =
        (const Field[]){
            {"true_if", read_condition,
             "The claim is true if this pattern matches the witness's answer.", .offset = 0},
            {"false_if", read_condition,
             "The claim is false if this pattern matches the witness's answer.", .offset = 0},
            {0},
        },
    .with = &program_form,
};

static void read_witness(Reader *reader, const Node *node, const Field *field G_GNUC_UNUSED,
                         void *slot) {
    Statement *statement = slot;
    if (form_read(reader, node, &witness_form, statement))
        statement->witness = program_read(reader, node);
}

const Form statement_form = {
    .name = "statement",
    .what = "a statement",
    .fields =
        (const Field[]){
            {"text", read_text, "The claim.", .offset = offsetof(Statement, text),
             .required = true},
            {"witness", read_witness, "A program that settles the claim.", .offset = 0,
             .form = &witness_form},
            {"true_if", read_condition,
             "The claim is true if this pattern matches the witness's answer.", .offset = 0},
            {"false_if", read_condition,
             "The claim is false if this pattern matches the witness's answer.", .offset = 0},
            {"cited", read_bool, "Whether it is true, for a claim that no run can check.",
             .offset = offsetof(Statement, truth)},
            {"holds", read_text, "The solver's ${name} that says whether it is true.",
             .offset = offsetof(Statement, holds)},
            {"because", read_text, "The reason.", .offset = offsetof(Statement, because)},
            {0},
        },
};

static bool has_condition(const Node *map) {
    return node_get(map, "true_if") || node_get(map, "false_if");
}

static void check_statement(Reader *reader, const Node *map) {
    const Node *witness = node_get(map, "witness");
    const char *origin = form_one_of(reader, map, NAMES("witness", "holds", "cited"),
                                     "keep one of them: each says whether the statement is true");
    if (!origin)
        diagnostic_help(reader_error(reader, map->at, "a statement needs `witness` or `cited`"),
                        "give a program that shows it, or `cited: true` or `false` with `because`; "
                        "a solver settles one with `holds`");
    else if (witness && !has_condition(map) && !has_condition(witness))
        diagnostic_help(reader_error(reader, node_where(map, "witness"),
                                     "a witness needs `true_if` or `false_if`"),
                        "give a pattern for the answer that settles the statement");
    else if (!witness && !node_get(map, "because"))
        form_refuse(reader, map, origin, "needs `because`", "give the reason, for the learner");
    for (const char *const *name = NAMES("true_if", "false_if"); *name && !witness; name++)
        form_refuse(reader, map, *name, "needs `witness`", "add the program, or remove this");
}

void read_statements(Reader *reader, const Node *node, const Field *field, void *slot) {
    const GPtrArray *entries = node_choices(reader, node, field);
    for (unsigned i = 0; entries && i < entries->len; i++) {
        const Node *entry = entries->pdata[i];
        Statement *statement = g_new0(Statement, 1);
        statement->at = entry->at;
        g_ptr_array_add(*(GPtrArray **)slot, statement);
        if (form_read(reader, entry, &statement_form, statement))
            check_statement(reader, entry);
    }
}
