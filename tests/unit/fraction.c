/* Marks as fractions, and what each grade earns. */
#include "engine/base/fraction.h"
#include "engine/model/assessment.h"
#include "engine/model/blueprint.h"

static void assert_exact(Fraction fraction, const char *expected) {
    g_autofree char *text = fraction_exact(fraction);
    g_assert_cmpstr(text, ==, expected);
}

static void assert_rounded(gint64 numerator, gint64 denominator, const char *expected) {
    g_autofree char *text = fraction_rounded(fraction_of(numerator, denominator));
    g_assert_cmpstr(text, ==, expected);
}

static void test_parse(void) {
    const char *good[][2] = {{"2", "2"},       {"-0.25", "-1/4"},     {"2/6", "1/3"}, {".5", "1/2"},
                             {"1 / 3", "1/3"}, {"1.50000000", "3/2"}, {"010", "10"}};
    const char *bad[] = {"",          "/",         "1/0",   "1/-3",
                         "1/2/3",     "1,5",       "1 1/2", "1000001",
                         "0.0000001", "1/1000001", "1e30",  "-9223372036854775808"};
    Fraction fraction;
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_true(fraction_parse(good[i][0], &fraction));
        assert_exact(fraction, good[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(fraction_parse(bad[i], &fraction));
}

static void test_rounding(void) {
    assert_rounded(2, 1, "2");
    assert_rounded(100, 1, "100");
    assert_rounded(1, 2, "0.5");
    assert_rounded(1, -3, "-0.33");
    assert_rounded(2, 3, "0.67");
    assert_rounded(201, 200, "1.01");
    assert_rounded(-1, 8, "-0.13");
    assert_rounded(-1, 1000, "0");
    assert_rounded(999, 1000, "1");
}

static Fraction draw(Random *random) {
    gint64 numerator = (gint64)random_below(random, 2001) - 1000;
    return fraction_of(numerator, 1 + random_below(random, 1000));
}

static void assert_same(Fraction a, Fraction b) {
    g_assert_cmpint(a.numerator, ==, b.numerator);
    g_assert_cmpint(a.denominator, ==, b.denominator);
}

static void test_laws(void) {
    Random random = random_new(1, "fractions");
    for (int round = 0; round < 20000; round++) {
        Fraction a = draw(&random), b = draw(&random), c = draw(&random), read;
        assert_same(fraction_subtract(fraction_add(a, b), b), a);
        assert_same(fraction_multiply(a, fraction_add(b, c)),
                    fraction_add(fraction_multiply(a, b), fraction_multiply(a, c)));
        double gap = fraction_value(a) - fraction_value(b);
        g_assert_cmpint(fraction_compare(a, b), ==, (gap > 0) - (gap < 0));
        g_autofree char *text = fraction_exact(a);
        g_assert_true(fraction_parse(text, &read));
        assert_same(read, a);
    }
}

static void test_unrelated_denominators_do_not_wrap(void) {
    Fraction sum = fraction_of(0, 1);
    double expected = 0;
    for (int denominator = 1; denominator <= 500; denominator++) {
        sum = fraction_add(sum, fraction_of(1, denominator));
        expected += 1.0 / denominator;
    }
    g_assert_cmpfloat_with_epsilon(fraction_value(sum), expected, 1e-12);
}

static void test_marking(void) {
    Marking gate = marking_gate(), plain = marking_plain();
    Fraction two = fraction_of(2, 1), third = gate.penalty[KIND_SINGLE];
    Assessment right = assessment_of(GRADE_RIGHT), wrong = assessment_of(GRADE_WRONG);
    assert_exact(assessment_marks(&right, two, third), "2");
    assert_exact(assessment_marks(&wrong, two, third), "-2/3");
    assert_exact(assessment_marks(&wrong, two, gate.penalty[KIND_MULTIPLE]), "0");
    assert_exact(assessment_marks(&wrong, two, gate.penalty[KIND_NUMERIC]), "0");
    assert_exact(assessment_marks(&wrong, two, plain.penalty[KIND_SINGLE]), "0");
    for (Grade grade = GRADE_BLANK; grade <= GRADE_UNDECIDED; grade++) {
        Assessment other = assessment_of(grade);
        assert_exact(assessment_marks(&other, two, third), "0");
    }
}

static void test_part_marks(void) {
    g_auto(Assessment) given = {GRADE_WRONG, fraction_of(2, 3), evidence_new()}, read = {0};
    evidence_add_prose(given.evidence, "One test of three failed.");
    g_autofree char *stored = assessment_write(&given);
    g_assert_true(assessment_read(stored, &read));
    g_autofree char *again = assessment_write(&read);
    g_assert_cmpstr(again, ==, stored);
    g_assert_nonnull(read.evidence);
    assert_exact(assessment_marks(&read, fraction_of(2, 1), fraction_of(1, 3)), "4/3");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fraction/parse", test_parse);
    g_test_add_func("/fraction/rounding", test_rounding);
    g_test_add_func("/fraction/laws", test_laws);
    g_test_add_func("/fraction/unrelated-denominators", test_unrelated_denominators_do_not_wrap);
    g_test_add_func("/fraction/marking", test_marking);
    g_test_add_func("/fraction/part-marks", test_part_marks);
    return g_test_run();
}
