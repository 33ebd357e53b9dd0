/* Variants, places in code, requirements, sources and filters. */
#include "engine/model/catalog.h"

#define HEAP(Type, ...) ((Type *)g_memdup2(&(Type){__VA_ARGS__}, sizeof(Type)))

static GStrv list(const char *texts) {
    return g_strsplit(texts, ",", -1);
}

static void add_range(Question *question, const char *name, gint64 from, gint64 to, gint64 step) {
    g_ptr_array_add(question->params, HEAP(Param, g_strdup(name), NULL, from, to, step));
}

static void add_list(Question *question, const char *name, const char *values) {
    g_ptr_array_add(question->params, HEAP(Param, .name = g_strdup(name), .values = list(values)));
}

static void assert_variant(const Question *question, guint64 number, const char *expected) {
    g_autoptr(Question) variant = question_variant(question, number);
    g_assert_cmpstr(variant->variant, ==, expected);
    g_assert_cmpuint(question_variant_count(variant), ==, 1);
}

static void test_numbering(void) {
    g_autoptr(Question) question = question_new();
    assert_variant(question, 5, NULL);
    add_range(question, "n", -2, 5, 3);
    add_list(question, "area", "stack,heap");
    g_assert_cmpuint(question_variant_count(question), ==, 6);
    assert_variant(question, 0, "n=-2, area=stack");
    assert_variant(question, 1, "n=1, area=stack");
    assert_variant(question, 5, "n=4, area=heap");
    assert_variant(question, 6, "n=-2, area=stack");
}

static void test_count_saturates(void) {
    g_autoptr(Question) question = question_new();
    add_range(question, "n", G_MININT64, G_MAXINT64, 1);
    g_assert_cmpuint(question_variant_count(question), ==, G_MAXUINT64);
    assert_variant(question, (guint64)1 << 63, "n=0");
    add_list(question, "m", "a,b");
    g_assert_cmpuint(question_variant_count(question), ==, G_MAXUINT64);
}

static void test_only_declared_names_once(void) {
    g_autoptr(Question) question = question_new();
    add_list(question, "a", "${b}");
    add_list(question, "b", "int *");
    question->prompt = g_strdup("${a} $${b} ${answer} ${x${b}} ${b $b ${");
    question->accept = g_strdup("${b} *p");
    g_autoptr(Question) variant = question_variant(question, 0);
    g_assert_cmpstr(variant->prompt, ==, "${b} $int * ${answer} ${xint *} ${b $b ${");
    g_assert_cmpstr(variant->accept, ==, "int \\* *p");
}

static char *name(void) {
    return g_strdup("${n}");
}

static Program *named_program(void) {
    Program *program = program_new();
    program->language = g_strdup("c");
    program->snippet =
        (Snippet){.code = name(), .input = name(), .flags = list("${n}"), .of = list("${n}")};
    program->assumes = name();
    return program;
}

static Question *named_question(void) {
    Question *q = question_new();
    char **texts[] = {&q->title, &q->prompt, &q->hint, &q->tolerance, &q->accept, &q->disputed};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = name();
    q->program = named_program();
    q->key = HEAP(WrittenKey, .texts = list("${n}"));
    q->published = HEAP(WrittenKey, .from = name(), .to = name());
    g_ptr_array_add(q->options, HEAP(Option, .text = name(), .value = name(), .why = name()));
    g_ptr_array_add(q->distractors, HEAP(Option, .from = name(), .to = name()));
    g_ptr_array_add(q->explanation, HEAP(Paragraph, name(), name()));
    g_ptr_array_add(q->statements, HEAP(Statement, .text = name(), .witness = named_program(),
                                        .pattern = name(), .because = name()));
    add_range(q, "n", 7, 7, 1);
    return q;
}

static void test_names_are_replaced_everywhere(void) {
    Question *original = named_question();
    g_autoptr(Question) q = question_variant(original, 0);
    question_free(original);
    const Snippet *snippet = &q->program->snippet;
    const Option *option = q->options->pdata[0], *mutant = q->distractors->pdata[0];
    const Statement *claim = q->statements->pdata[0];
    const Paragraph *paragraph = q->explanation->pdata[0];
    const char *texts[] = {q->title,
                           q->prompt,
                           q->hint,
                           q->tolerance,
                           q->accept,
                           q->disputed,
                           q->program->assumes,
                           snippet->code,
                           snippet->input,
                           snippet->flags[0],
                           snippet->of[0],
                           q->key->texts[0],
                           q->published->from,
                           q->published->to,
                           option->text,
                           option->value,
                           option->why,
                           mutant->from,
                           mutant->to,
                           paragraph->when,
                           paragraph->text,
                           claim->text,
                           claim->pattern,
                           claim->because,
                           claim->witness->snippet.code};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_cmpstr(texts[i], ==, "7");
}

static void test_basis(void) {
    g_autoptr(Question) question = question_new();
    g_ptr_array_add(question->statements, HEAP(Statement, .truth = true));
    g_assert_cmpint(question_basis(question), ==, BASIS_CITED);
    g_assert_null(question_language(question));
    g_ptr_array_add(question->statements, HEAP(Statement, .witness = named_program()));
    g_assert_cmpint(question_basis(question), ==, BASIS_WITNESS);
    g_assert_cmpstr(question_language(question), ==, "c");
}

static void assert_place(Position at, unsigned line, unsigned column) {
    g_assert_cmpuint(at.line, ==, line);
    g_assert_cmpuint(at.column, ==, column);
}

static void test_locate(void) {
    g_autoptr(Program) program = program_new();
    program->snippet.code = g_strdup("one\n\"é\" x\n");
    program->code_at = (Position){10, 3};
    assert_place(program_locate(program, 2, 6), 10, 3);
    program->code_is_block = true;
    assert_place(program_locate(program, 1, 1), 10, 3);
    assert_place(program_locate(program, 2, 6), 11, 7);
    assert_place(program_locate(program, 2, 0), 11, 0);
    assert_place(program_locate(program, 9, 1), 11, 0);
    assert_place(program_locate(program, 0, 0), 10, 3);
}

static void test_requirements(void) {
    const char *met[] = {">=1.22", ">1.9", "<=1.22", "=1", "!=1.21", ">= 1.19, <1.25", "==1.22.5"};
    const char *unmet[] = {">1.22", "<1.22", ">=1.22.6", "!=1.22", ">=1.19,<1.20", ">=2"};
    const char *invalid[] = {"", "1.22", ">=", ">=1.", "=>1", ">=1,", ">=go1.22", ">=1 <2"};
    for (size_t i = 0; i < G_N_ELEMENTS(met); i++)
        g_assert_true(requirement_is_valid(met[i]) && requirement_is_met(met[i], "1.22.5"));
    for (size_t i = 0; i < G_N_ELEMENTS(unmet); i++)
        g_assert_true(requirement_is_valid(unmet[i]) && !requirement_is_met(unmet[i], "1.22.5"));
    for (size_t i = 0; i < G_N_ELEMENTS(invalid); i++)
        g_assert_false(requirement_is_valid(invalid[i]));
    g_assert_true(requirement_is_met(">=1.26.0", "1.26rc1"));
}

static void assert_source(Source source, const char *expected) {
    g_autofree char *text = source_describe(&source);
    g_assert_cmpstr(text, ==, expected);
}

static void test_sources(void) {
    assert_source((Source){.exam = "GATE CS", .year = "2014", .set = "3", .number = "18"},
                  "GATE CS 2014, set 3, question 18");
    assert_source((Source){.exam = "GATE IT", .year = "2007", .citation = "restated"},
                  "GATE IT 2007 (restated)");
    assert_source((Source){.citation = "C11 6.5", .url = "https://example.org"}, "C11 6.5");
    assert_source((Source){0}, NULL);
}

static bool passes(Filter given) {
    g_auto(Filter) filter = given;
    const Entry entry = {.id = "go-1",
                         .own_id = "go-1",
                         .bank = &(Bank){.name = "shipped"},
                         .topic = "go/Évasion",
                         .language = "go",
                         .exam = "GATE",
                         .year = "",
                         .tags = "heap\nescape analysis",
                         .kind = KIND_SINGLE};
    return filter_passes(&filter, &entry);
}

static void test_filters(void) {
    g_assert_true(passes((Filter){0}));
    g_assert_true(passes((Filter){.topics = list("c,GO/")}));
    g_assert_true(passes((Filter){.topics = list("go/e\u0301vasion")}));
    g_assert_false(passes((Filter){.topics = list("g,Évasion,go/Évasion/deep")}));
    g_assert_true(passes((Filter){.tags = list("Escape Analysis"), .exams = list("gate")}));
    g_assert_false(passes((Filter){.tags = list("escape")}));
    g_assert_false(passes((Filter){.ids = list("GO-1")}));
    g_assert_true(passes((Filter){.kinds = list("MCQ"), .difficulties = list("easy")}));
    g_assert_false(passes((Filter){.languages = list("go"), .years = list("2014")}));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/variant/numbering", test_numbering);
    g_test_add_func("/variant/count-saturates", test_count_saturates);
    g_test_add_func("/variant/only-declared-names-once", test_only_declared_names_once);
    g_test_add_func("/variant/replaced-everywhere", test_names_are_replaced_everywhere);
    g_test_add_func("/question/basis", test_basis);
    g_test_add_func("/question/locate", test_locate);
    g_test_add_func("/question/requirements", test_requirements);
    g_test_add_func("/question/sources", test_sources);
    g_test_add_func("/catalog/filters", test_filters);
    return g_test_run();
}
