/* Making and freeing questions, and the facts that follow from their fields. */
#include "engine/model/question.h"

#include "engine/model/exercise.h"

#include <string.h>

const char *const basis_names[] = {"run", "witness", "cited", "solved", NULL};
const char *const compare_rule_names[] = {"words", "exact", "set", "rows", "ordered-rows", NULL};
const char *const difficulty_names[] = {"easy", "medium", "hard", NULL};

/* ---- What each struct owns ------------------------------------------------------------------ */

static bool always(G_GNUC_UNUSED const void *owner) {
    return true;
}

static bool is_match(const void *option) {
    return ((const Option *)option)->rule == OPTION_MATCH;
}

const StructLayout program_layout = {
    sizeof(Program),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(Program, language), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Program, snippet.code)},
        {MEMBER_TEXT, MEMBER_OF(Program, snippet.before)},
        {MEMBER_TEXT, MEMBER_OF(Program, snippet.after)},
        {MEMBER_TEXT, MEMBER_OF(Program, snippet.input)},
        {MEMBER_TEXTS, MEMBER_OF(Program, snippet.flags)},
        {MEMBER_TEXTS, MEMBER_OF(Program, snippet.of)},
        {MEMBER_TEXTS, MEMBER_OF(Program, snippet.files)},
        {MEMBER_TEXTS, MEMBER_OF(Program, snippet.uses), .fixed = true},
        {MEMBER_TEXTS, MEMBER_OF(Program, uses), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Program, library), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Program, snippet.package)},
        {MEMBER_TEXT, MEMBER_OF(Program, requires), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Program, toolchain), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Program, assumes)},
        {MEMBER_ARRAY, MEMBER_OF(Program, of_at)},
        {MEMBER_ARRAY, MEMBER_OF(Program, files_at)},
        {0},
    },
};

const StructLayout key_layout = {
    sizeof(WrittenKey),
    (const OwnedMember[]){
        {MEMBER_TEXTS, MEMBER_OF(WrittenKey, texts)},
        {MEMBER_TEXT, MEMBER_OF(WrittenKey, from)},
        {MEMBER_TEXT, MEMBER_OF(WrittenKey, to)},
        {0},
    },
};

const StructLayout option_layout = {
    sizeof(Option),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(Option, text)},
        {MEMBER_TEXT, MEMBER_OF(Option, value), .is_pattern = is_match},
        {MEMBER_TEXT, MEMBER_OF(Option, from)},
        {MEMBER_TEXT, MEMBER_OF(Option, to)},
        {MEMBER_TEXTS, MEMBER_OF(Option, fill)},
        {MEMBER_TEXT, MEMBER_OF(Option, why)},
        {0},
    },
};

const StructLayout statement_layout = {
    sizeof(Statement),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(Statement, text)},
        {MEMBER_STRUCT, MEMBER_OF(Statement, witness), &program_layout, .verbatim = true},
        {MEMBER_TEXT, MEMBER_OF(Statement, pattern), .is_pattern = always},
        {MEMBER_TEXT, MEMBER_OF(Statement, holds)},
        {MEMBER_TEXT, MEMBER_OF(Statement, because)},
        {0},
    },
};

const StructLayout paragraph_layout = {
    sizeof(Paragraph),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(Paragraph, when), .is_pattern = always},
        {MEMBER_TEXT, MEMBER_OF(Paragraph, text)},
        {0},
    },
};

static const StructLayout param_layout = {
    sizeof(Param),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(Param, name), .fixed = true},
        {MEMBER_TEXTS, MEMBER_OF(Param, values), .fixed = true},
        {0},
    },
};

static const StructLayout mention_layout = {
    sizeof(NameMention),
    (const OwnedMember[]){{MEMBER_TEXT, MEMBER_OF(NameMention, name), .fixed = true}, {0}},
};

const StructLayout question_layout = {
    sizeof(Question),
    (const OwnedMember[]){
        {MEMBER_TEXT, MEMBER_OF(Question, id), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, file), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, topic), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, whole), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, stem)},
        {MEMBER_TEXT, MEMBER_OF(Question, title)},
        {MEMBER_TEXT, MEMBER_OF(Question, prompt)},
        {MEMBER_TEXT, MEMBER_OF(Question, hint)},
        {MEMBER_TEXT, MEMBER_OF(Question, model)},
        {MEMBER_TEXT, MEMBER_OF(Question, rubric)},
        {MEMBER_LIST, MEMBER_OF(Question, explanation), &paragraph_layout},
        {MEMBER_TEXTS, MEMBER_OF(Question, tags), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, source.exam), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, source.year), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, source.set), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, source.number), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, source.url), .fixed = true},
        {MEMBER_TEXT, MEMBER_OF(Question, source.citation), .fixed = true},
        {MEMBER_STRUCT, MEMBER_OF(Question, program), &program_layout, .verbatim = true},
        {MEMBER_LIST, MEMBER_OF(Question, statements), &statement_layout},
        {MEMBER_STRUCT, MEMBER_OF(Question, key), &key_layout},
        {MEMBER_STRUCT, MEMBER_OF(Question, exercise), &exercise_layout, .verbatim = true},
        {MEMBER_STRUCT, MEMBER_OF(Question, solver), &program_layout},
        {MEMBER_TEXT, MEMBER_OF(Question, answer), .fixed = true},
        {MEMBER_LIST, MEMBER_OF(Question, mentions), &mention_layout},
        {MEMBER_LIST, MEMBER_OF(Question, options), &option_layout},
        {MEMBER_LIST, MEMBER_OF(Question, distractors), &option_layout},
        {MEMBER_TEXT, MEMBER_OF(Question, tolerance)},
        {MEMBER_TEXT, MEMBER_OF(Question, accept), .is_pattern = always},
        {MEMBER_STRUCT, MEMBER_OF(Question, published), &key_layout},
        {MEMBER_TEXT, MEMBER_OF(Question, disputed)},
        {MEMBER_LIST, MEMBER_OF(Question, params), &param_layout},
        {MEMBER_TEXT, MEMBER_OF(Question, variant), .fixed = true},
        {0},
    },
};

Program *program_new(void) {
    Program *program = members_new(&program_layout);
    program->of_at = g_array_new(false, true, sizeof(Position));
    program->files_at = g_array_new(false, true, sizeof(Position));
    return program;
}

void program_free(Program *program) {
    members_free(&program_layout, program);
}

Question *question_new(void) {
    Question *question = members_new(&question_layout);
    question->difficulty = DIFFICULTY_MEDIUM;
    question->marks = fraction_of(1, 1);
    return question;
}

void question_free(Question *question) {
    members_free(&question_layout, question);
}

/* ---- What follows from the fields ----------------------------------------------------------- */

GPtrArray *question_programs(const Question *question) {
    GPtrArray *programs = g_ptr_array_new();
    if (question->program)
        g_ptr_array_add(programs, question->program);
    for (unsigned i = 0; i < question->statements->len; i++) {
        const Statement *statement = question->statements->pdata[i];
        if (statement->witness)
            g_ptr_array_add(programs, statement->witness);
    }
    if (question->solver)
        g_ptr_array_add(programs, question->solver);
    return programs;
}

bool question_is_solved(const Question *question) {
    return question->solver && !question->program && !question->statements->len && !question->key;
}

const char *question_language(const Question *question) {
    g_autoptr(GPtrArray) programs = question_programs(question);
    const Program *first = programs->len ? programs->pdata[0] : NULL;
    return first && first != question->solver ? first->language : NULL;
}

Basis question_basis(const Question *question) {
    if (question->program)
        return BASIS_RUN;
    bool all_solved = question->solver && !question->key;
    for (unsigned i = 0; i < question->statements->len; i++) {
        const Statement *statement = question->statements->pdata[i];
        if (statement->witness)
            return BASIS_WITNESS;
        all_solved &= statement->holds != NULL;
    }
    return all_solved ? BASIS_SOLVED : BASIS_CITED;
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
