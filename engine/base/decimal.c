/* Exact decimal arithmetic, digit by digit as on paper. */
#include "engine/base/decimal.h"

#include <glib.h>
#include <string.h>

#define DIGITS "0123456789"

/* The limit on exponents is beyond any double, yet keeps "1e999999999" from filling memory. */
enum { LARGEST_EXPONENT = 9999 };

/* A view of a decimal's text. */
typedef struct {
    int sign;
    const char *whole, *part; /* the digits before and after the point */
    gint64 whole_length, part_length, exponent;
} Decimal;

static bool parse(const char *text, Decimal *decimal) {
    *decimal = (Decimal){.sign = *text == '-' ? -1 : 1};
    decimal->whole = text + (*text == '-' || *text == '+');
    decimal->whole_length = strspn(decimal->whole, DIGITS);
    text = decimal->whole + decimal->whole_length;
    decimal->part = text + (*text == '.');
    decimal->part_length = strspn(decimal->part, DIGITS);
    text = decimal->part + decimal->part_length;
    if (decimal->whole_length + decimal->part_length == 0)
        return false;
    if (*text != 'e' && *text != 'E')
        return *text == '\0';
    /* GLib would skip a vertical tab here, which it does not count as a space. */
    return text[1] != '\v' && g_ascii_string_to_signed(text + 1, 10, -LARGEST_EXPONENT,
                                                       LARGEST_EXPONENT, &decimal->exponent, NULL);
}

static Decimal parse_valid(const char *text) {
    Decimal decimal;
    bool valid = parse(text, &decimal);
    g_assert(valid);
    return decimal;
}

/* The digit that stands for 10^power. */
static int digit_at(const Decimal *decimal, gint64 power) {
    gint64 place = power - decimal->exponent;
    if (place >= decimal->whole_length || place < -decimal->part_length)
        return 0;
    if (place >= 0)
        return decimal->whole[decimal->whole_length - 1 - place] - '0';
    return decimal->part[-place - 1] - '0';
}

/* The powers of ten that hold both numbers, the units, and a carry. */
typedef struct {
    gint64 lowest, highest;
} Powers;

static Powers powers_of(const Decimal *a, const Decimal *b) {
    gint64 lowest = MIN(a->exponent - a->part_length, b->exponent - b->part_length);
    gint64 highest = MAX(a->exponent + a->whole_length, b->exponent + b->whole_length);
    return (Powers){MIN(lowest, 0), MAX(highest, 0)};
}

/* The sign of a + b. The highest place at which they do not cancel decides it. */
static int sign_of_sum(const Decimal *a, const Decimal *b) {
    Powers powers = powers_of(a, b);
    for (gint64 power = powers.highest; power >= powers.lowest; power--) {
        int sum = a->sign * digit_at(a, power) + b->sign * digit_at(b, power);
        if (sum)
            return sum < 0 ? -1 : 1;
    }
    return 0;
}

/* The sum is written from its last digit to its first, and then turned round. */
static char *add(const Decimal *a, const Decimal *b) {
    int sign = sign_of_sum(a, b), carry = 0;
    Powers powers = powers_of(a, b);
    GString *sum = g_string_new(NULL);
    for (gint64 power = powers.lowest; power <= powers.highest; power++) {
        int column = sign * (a->sign * digit_at(a, power) + b->sign * digit_at(b, power)) + carry;
        carry = column < 0 ? -1 : column / 10;
        int digit = column - 10 * carry;
        if (power == 0 && sum->len)
            g_string_append_c(sum, '.');
        if (power >= 0 || digit || sum->len)
            g_string_append_c(sum, '0' + digit);
    }
    while (sum->len > 1 && sum->str[sum->len - 1] == '0' && sum->str[sum->len - 2] != '.')
        g_string_truncate(sum, sum->len - 1);
    if (sign < 0)
        g_string_append_c(sum, '-');
    return g_strreverse(g_string_free(sum, false));
}

bool decimal_is_valid(const char *text) {
    Decimal decimal;
    return parse(text, &decimal);
}

int decimal_compare(const char *a, const char *b) {
    Decimal left = parse_valid(a), right = parse_valid(b);
    right.sign = -right.sign;
    return sign_of_sum(&left, &right);
}

char *decimal_add(const char *a, const char *b) {
    Decimal left = parse_valid(a), right = parse_valid(b);
    return add(&left, &right);
}

char *decimal_subtract(const char *a, const char *b) {
    Decimal left = parse_valid(a), right = parse_valid(b);
    right.sign = -right.sign;
    return add(&left, &right);
}

/* Halving is multiplying by five and moving the point one place to the left. */
char *decimal_half(const char *text) {
    Decimal tenth = parse_valid(text);
    tenth.exponent--;
    g_autofree char *two = add(&tenth, &tenth);
    g_autofree char *four = decimal_add(two, two);
    Decimal rest = parse_valid(four);
    return add(&tenth, &rest);
}
