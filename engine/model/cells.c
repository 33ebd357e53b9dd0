/* Spreadsheets turn 2.50 into 2.5, 1024 into 1.024, true into TRUE and 1/2 into a date. Each is
 * also a mistake that a student can make, so none of them earns a mark. */
#include "engine/model/cells.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/model/kinds.h"
#include "runner/regex.h"

#include <math.h>
#include <string.h>

/* In six figures, as 1.23457E+11, a long number is off by less than this share. */
static const double ROUNDING = 1e-5;

static bool is_grouped(const char *number) {
    return strpbrk(number, ".,") &&
           regex_occurs("^[-+]?[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})*\\z", number);
}

char *cell_number(const char *cell) {
    char *number = response_plain(cell), *comma = strchr(number, ',');
    if (comma && !is_grouped(number))
        *comma = '.';
    if (decimal_is_valid(number))
        return number;
    g_free(number);
    return g_strdup(cell);
}

bool cell_is_error(const char *cell) {
    return strpbrk(cell, "#:") &&
           regex_occurs("^(#(NAME\\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!)|Err:5\\d\\d)\\z",
                        cell);
}

static bool has_value_of(const char *number, const char *key) {
    if (!decimal_is_valid(number) || !decimal_is_valid(key))
        return false;
    double ratio = g_ascii_strtod(number, NULL) / g_ascii_strtod(key, NULL);
    return decimal_compare(number, key) == 0 ||
           (strstr(number, "E+") && fabs(ratio - 1) < ROUNDING);
}

static bool is_reformatted(const char *cell, const char *key) {
    g_autofree char *number = cell_number(cell);
    g_autoptr(GString) digits = g_string_new(is_grouped(cell) ? cell : "");
    g_string_replace(digits, ".", "", 0);
    g_string_replace(digits, ",", "", 0);
    return has_value_of(number, key) || has_value_of(digits->str, key);
}

/* In one letter case and width, and with no full stop at the end. */
static char *folded(const char *text) {
    g_autofree char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    return g_utf8_casefold(narrow, (gssize)strlen(narrow) - g_str_has_suffix(narrow, "."));
}

static bool is_respelt(const char *cell, const char *key) {
    g_autofree char *folded_cell = folded(cell), *folded_key = folded(key);
    return g_str_equal(folded_cell, folded_key);
}

static bool is_dated(const char *cell, const char *key) {
    return strpbrk(key, "-/") && regex_occurs("^\\d\\d?[-/]\\d\\d?\\z", key) &&
           regex_occurs("^(\\d+[-/.]\\w+[-/.]\\d+|\\d+-[A-Za-z]{3}|[A-Za-z]{3}-\\d+)\\z", cell);
}

bool cell_may_be_rewritten(const char *cell, const Item *item) {
    if (item->choices->len > 0)
        return false;
    g_autofree char *own = item_key(item), *key = response_plain(own),
                    *typed = response_plain(cell);
    /* Where white space counts, only that at the ends can have been lost. */
    if (g_str_equal(typed, key))
        return item->compare != COMPARE_EXACT || !answers_equal(cell, own, false) ||
               g_str_equal(cell, g_strstrip(own));
    return is_reformatted(typed, key) || is_respelt(typed, key) || is_dated(typed, key);
}
