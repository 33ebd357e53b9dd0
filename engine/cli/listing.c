/* Prints entries one a line, or as JSON. */
#include "engine/cli/listing.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/markup/styled.h"
#include "engine/report/diagnostics.h"

/* ---- JSON ----------------------------------------------------------------------------------- */

/* Entries are printed one by one, since a tree of 10,000 takes longer to build than to find. */

static void add_json(GString *text, json_t *value) {
    text_add_json(text, value, JSON_REAL_PRECISION(15));
    json_decref(value);
}

static json_t *text_or_null(const char *text) {
    return *text ? json_string(text) : json_null();
}

static json_t *tags_to_json(const char *lines) {
    g_auto(GStrv) tags = g_strsplit(lines, "\n", -1);
    return texts_to_json(tags);
}

static void add_entry(GString *text, const Entry *entry) {
    g_autofree char *file = text_printable(entry->file, -1);
    const struct {
        const char *before;
        json_t *value;
    } fields[] = {
        {"{\"id\": ", json_string(entry->id)},
        {", \"file\": ", json_string(file)},
        {", \"line\": ", json_integer(entry->line)},
        {", \"topic\": ", json_string(entry->topic)},
        {", \"title\": ", json_string(entry->title)},
        {", \"language\": ", text_or_null(entry->language)},
        {", \"kind\": ", json_string(kind_names[entry->kind])},
        {", \"basis\": ", json_string(basis_names[entry->basis])},
        {", \"difficulty\": ", json_string(difficulty_names[entry->difficulty])},
        {", \"marks\": ", json_real(fraction_value(entry->marks))},
        {", \"variants\": ", json_integer((json_int_t)MIN(entry->variants, G_MAXINT64))},
        {", \"tags\": ", tags_to_json(entry->tags)},
        {", \"exam\": ", text_or_null(entry->exam)},
        {", \"year\": ", text_or_null(entry->year)},
    };
    for (unsigned i = 0; i < G_N_ELEMENTS(fields); i++)
        add_json(g_string_append(text, fields[i].before), fields[i].value);
    g_string_append_c(text, '}');
}

static void print_as_json(const Index *index, const GPtrArray *entries) {
    g_autoptr(GString) text = g_string_new(NULL);
    fputs("{\"questions\": [", stdout);
    for (unsigned i = 0; i < entries->len; i++) {
        add_entry(g_string_assign(text, i ? ",\n  " : "\n  "), entries->pdata[i]);
        fputs(text->str, stdout);
    }
    add_json(g_string_truncate(text, 0), diagnostics_to_json(index_diagnostics(index)));
    printf("],\n \"diagnostics\": %s}\n", text->str);
}

/* ---- The table ------------------------------------------------------------------------------ */

enum { COLUMNS = 5, GAP = 2, WIDEST_COLUMN = 44 };

typedef struct {
    const char *cells[COLUMNS];
} ListingRow;

static ListingRow row_of(const Entry *entry) {
    return (ListingRow){{entry->id, *entry->topic ? entry->topic : ".", kind_names[entry->kind],
                         difficulty_names[entry->difficulty], entry->title}};
}

static void add_cell(GString *text, const char *cell, unsigned width) {
    g_autofree char *printable = text_printable(cell, -1);
    for (char *gap = printable; (gap = strpbrk(gap, "\t\n"));)
        *gap = ' ';
    g_string_append(text, printable);
    if (!width)
        return;
    for (unsigned used = MIN(text_width(printable), width); used < width + GAP; used++)
        g_string_append_c(text, ' ');
}

static void print_row(const ListingRow *row, const unsigned *widths, GString *text) {
    g_string_truncate(text, 0);
    for (unsigned i = 0; i < COLUMNS; i++)
        add_cell(text, row->cells[i], widths[i]);
    puts(g_strchomp(text->str));
}

static void print_as_table(const GPtrArray *entries) {
    unsigned widths[COLUMNS] = {0};
    for (unsigned i = 0; i < entries->len; i++) {
        ListingRow row = row_of(entries->pdata[i]);
        for (unsigned column = 0; column < COLUMNS - 1; column++) {
            unsigned width = text_width(row.cells[column]);
            widths[column] = CLAMP(width, widths[column], WIDEST_COLUMN);
        }
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < entries->len; i++) {
        ListingRow row = row_of(entries->pdata[i]);
        print_row(&row, widths, text);
    }
}

void listing_print(const Call *call, const Index *index, const GPtrArray *entries) {
    if (call_has(call, "json")) {
        print_as_json(index, entries);
        return;
    }
    print_as_table(entries);
    fflush(stdout);
    if (entries->len == 0) {
        fputs("No question was found.\n", stderr);
        call_suggest_topics(call, index);
    }
    call_mention_faults(index);
}
