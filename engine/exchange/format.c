/* The table of formats, and choosing one. */
#include "engine/exchange/format.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/exchange/in/old.h"
#include "engine/exchange/out/exporter.h"

static const Format formats[] = {
    {"moodle", ".xml", &moodle_exporter, moodle_importer},
    {"gift", ".gift", &gift_exporter, gift_importer},
    {"qti", ".zip", &qti_exporter, NULL},
    {"anki", ".tsv", &anki_exporter, NULL},
    {"json", ".json", &json_exporter, NULL},
    {"html", ".html", &html_exporter, NULL},
    {"aiken", ".aiken", NULL, aiken_importer},
    {"csv", ".csv", NULL, csv_importer},
};

bool text_matches(const char *text, const char *pattern) {
    return regex_match_whole(pattern, text, strlen(text)) == REGEX_YES;
}

char *range_middle(const Range *range, char **tolerance) {
    g_autofree char *width = decimal_subtract(range->high, range->low);
    *tolerance = decimal_half(width);
    return decimal_add(range->low, *tolerance);
}

static bool goes(const Format *format, Direction direction) {
    return direction == DIRECTION_OUT ? format->exporter != NULL : format->importer != NULL;
}

/* Moodle saves both GIFT and Aiken as .txt, so there the name does not tell. */
static const char *implied_name(Direction direction, const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (direction == DIRECTION_IN && g_str_has_suffix(lower, ".txt"))
        return file_is_aiken(path) ? "aiken" : "gift";
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (goes(&formats[i], direction) && g_str_has_suffix(lower, formats[i].extension))
            return formats[i].name;
    return NULL;
}

const Format *format_find(Direction direction, const char *name, const char *path, GError **error) {
    const char *wanted = name ? name : implied_name(direction, path);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (!goes(&formats[i], direction))
            continue;
        if (wanted && g_ascii_strcasecmp(wanted, formats[i].name) == 0)
            return &formats[i];
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", formats[i].name);
    }
    if (name)
        fail_usage(error, "--format takes one of %s, not '%s'", names->str, name);
    else
        fail_usage(error, "the name of %s does not tell its format: give --format, one of %s", path,
                   names->str);
    return NULL;
}
