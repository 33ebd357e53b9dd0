/* Making and freeing questions, and the facts that follow from their fields. */
#include "engine/model/question.h"

#include <string.h>

const char *const basis_names[] = {"run", "witness", "cited", NULL};
const char *const difficulty_names[] = {"easy", "medium", "hard", NULL};

Program *program_new(void) {
    Program *program = g_new0(Program, 1);
    program->of_at = g_array_new(false, true, sizeof(Position));
    return program;
}

void program_free(Program *program) {
    if (!program)
        return;
    g_free(program->language);
    g_free(program->snippet.code);
    g_free(program->snippet.input);
    g_strfreev(program->snippet.flags);
    g_strfreev(program->snippet.of);
    g_free(program->requires);
    g_free(program->toolchain);
    g_free(program->assumes);
    g_array_unref(program->of_at);
    g_free(program);
}

void written_key_free(WrittenKey *key) {
    if (!key)
        return;
    g_strfreev(key->texts);
    g_free(key->from);
    g_free(key->to);
    g_free(key);
}

static void option_free(void *data) {
    Option *option = data;
    g_free(option->text);
    g_free(option->value);
    g_free(option->from);
    g_free(option->to);
    g_free(option->why);
    g_free(option);
}

static void statement_free(void *data) {
    Statement *statement = data;
    g_free(statement->text);
    program_free(statement->witness);
    g_free(statement->pattern);
    g_free(statement->because);
    g_free(statement);
}

static void paragraph_free(void *data) {
    Paragraph *paragraph = data;
    g_free(paragraph->when);
    g_free(paragraph->text);
    g_free(paragraph);
}

static void param_free(void *data) {
    Param *param = data;
    g_free(param->name);
    g_strfreev(param->values);
    g_free(param);
}

static void source_clear(Source *source) {
    g_free(source->exam);
    g_free(source->year);
    g_free(source->set);
    g_free(source->number);
    g_free(source->url);
    g_free(source->citation);
}

Question *question_new(void) {
    Question *question = g_new0(Question, 1);
    question->difficulty = DIFFICULTY_MEDIUM;
    question->marks = fraction_of(1, 1);
    question->explanation = g_ptr_array_new_with_free_func(paragraph_free);
    question->statements = g_ptr_array_new_with_free_func(statement_free);
    question->options = g_ptr_array_new_with_free_func(option_free);
    question->distractors = g_ptr_array_new_with_free_func(option_free);
    question->params = g_ptr_array_new_with_free_func(param_free);
    return question;
}

void question_free(Question *question) {
    if (!question)
        return;
    g_free(question->id);
    g_free(question->file);
    g_free(question->topic);
    g_free(question->title);
    g_free(question->prompt);
    g_free(question->hint);
    g_ptr_array_unref(question->explanation);
    g_strfreev(question->tags);
    source_clear(&question->source);
    program_free(question->program);
    g_ptr_array_unref(question->statements);
    written_key_free(question->key);
    g_ptr_array_unref(question->options);
    g_ptr_array_unref(question->distractors);
    g_free(question->tolerance);
    g_free(question->accept);
    written_key_free(question->published);
    g_free(question->disputed);
    g_ptr_array_unref(question->params);
    g_free(question->variant);
    g_free(question);
}

static const Program *first_witness(const Question *question) {
    for (unsigned i = 0; i < question->statements->len; i++) {
        const Statement *statement = question->statements->pdata[i];
        if (statement->witness)
            return statement->witness;
    }
    return NULL;
}

Basis question_basis(const Question *question) {
    if (question->program)
        return BASIS_RUN;
    return first_witness(question) ? BASIS_WITNESS : BASIS_CITED;
}

const char *question_language(const Question *question) {
    const Program *program = question->program ? question->program : first_witness(question);
    return program ? program->language : NULL;
}

/* A line past the end, where a compiler may place a missing brace, is taken as the last. */
Position program_locate(const Program *program, unsigned line, unsigned column) {
    if (!program->code_is_block || line == 0)
        return program->code_at;
    Position at = {program->code_at.line, 0};
    const char *start = program->snippet.code, *end = strchrnul(start, '\n');
    for (; line > 1 && *end && end[1]; line--, at.line++) {
        start = end + 1;
        end = strchrnul(start, '\n');
    }
    if (line == 1 && column > 0)
        at.column = program->code_at.column + g_utf8_strlen(start, MIN(column - 1, end - start));
    return at;
}

char *source_describe(const Source *source) {
    if (!source->exam)
        return g_strdup(source->citation ? source->citation : source->url);
    GString *text = g_string_new(source->exam);
    if (source->year)
        g_string_append_printf(text, " %s", source->year);
    if (source->set)
        g_string_append_printf(text, ", set %s", source->set);
    if (source->number)
        g_string_append_printf(text, ", question %s", source->number);
    if (source->citation)
        g_string_append_printf(text, " (%s)", source->citation);
    return g_string_free(text, false);
}
